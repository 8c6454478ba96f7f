import { basename, join, resolve } from 'node:path';
import { type Entry, RUN_FORMAT, type RunEvent } from '../../flow/events.ts';
import type { Procedure } from '../../flow/model.ts';
import { RunState } from '../../flow/run-state.ts';
import { UserError } from '../../system/errors.ts';
import { readBytesIfPresent } from '../../system/files.ts';
import { sha256 } from '../../system/hash.ts';
import { ArtifactStore } from './artifact-store.ts';
import { EventLog, LOG_FILE } from './event-log.ts';
import { syncToDisk } from './line-file.ts';
import { relocation } from './relocation.ts';
import { ValueStore } from './value-store.ts';

export const PROCEDURE_FILE = 'procedure.json';
export const INPUTS_FILE = 'inputs.json';

/** The log or a pinned file is so damaged that the run has no state to show. */
export class UnreadableRun extends UserError {}

/** A run's folder, open. Anyone may read one; only the holder of its lock may `record`. */
export class Run {
  readonly dir: string;
  readonly id: string;
  /** The project. */
  readonly root: string;
  readonly procedure: Procedure;
  /** A file input is the path of its pinned copy. */
  readonly inputs: Record<string, unknown>;
  readonly state: RunState;
  readonly log: EventLog;
  readonly values: ValueStore;
  readonly artifacts: ArtifactStore;
  onEntry: ((entry: Entry, run: Run) => void) | undefined;
  /** Every place where the run has been advanced. */
  readonly #dirs: Set<string>;
  #pinsSynced = false;

  /** A new run passes what it has just written, to save reading it back. A copy outside the project is told its `root`. */
  constructor(dir: string, fresh?: { log: EventLog; procedure: Procedure }, root?: string) {
    this.dir = dir;
    this.id = basename(dir);
    this.log = fresh?.log ?? new EventLog(dir);
    const [start, ...rest] = this.log.entries;
    if (start?.type !== 'started') throw this.#unreadable(LOG_FILE);
    if (!(start.format <= RUN_FORMAT)) {
      throw new UserError(
        `Run ${this.id} has format ${start.format}, and this sopkit reads ${RUN_FORMAT}. Update sopkit.`,
      );
    }
    const readPinned = <T>(name: string): T => {
      const bytes = readBytesIfPresent(join(dir, name));
      if (!bytes || sha256(bytes) !== start.pinned[name]) throw this.#unreadable(name);
      return JSON.parse(bytes.toString());
    };
    this.root = root ?? resolve(dir, start.root);
    this.procedure = fresh?.procedure ?? readPinned(PROCEDURE_FILE);
    this.#dirs = new Set([start.dir, ...rest.flatMap((entry) => (entry.type === 'moved' ? entry.dir : []))]);
    const relocate = relocation(this.#dirs, dir);
    this.values = new ValueStore(dir, relocate);
    this.artifacts = new ArtifactStore(dir, relocate);
    this.state = new RunState(this.procedure, start);
    for (const entry of rest) this.state.apply(entry);
    this.inputs = readPinned(INPUTS_FILE);
    for (const [name, { type }] of Object.entries(this.state.main.flow.inputs)) {
      const value = this.inputs[name];
      if (type === 'file' && typeof value === 'string') this.inputs[name] = join(dir, value);
      if (type === 'folder' && Array.isArray(value)) this.inputs[name] = value.map((copy) => join(dir, copy));
    }
  }

  record(event: RunEvent): void {
    if (!this.#dirs.has(this.dir)) {
      this.#dirs.add(this.dir);
      this.record({ type: 'moved', dir: this.dir });
    }
    const entry = this.log.append(event);
    const archived = this.state.apply(entry);
    if (archived.length > 0) this.artifacts.archive(archived, () => this.flush());
    this.onEntry?.(entry, this);
  }

  /** What an entry names is written before the entry is. */
  flush(): void {
    this.values.file.flush();
    this.log.file.flush();
  }

  /** Before a side effect, and before waiting. */
  sync(): void {
    this.artifacts.sync();
    for (const name of this.#pinsSynced ? [] : Object.keys(this.state.start.pinned)) {
      syncToDisk(join(this.dir, name), 'file');
    }
    this.values.file.flush(true);
    this.log.file.flush(true);
    if (!this.#pinsSynced) syncToDisk(this.dir, 'folder');
    this.#pinsSynced = true;
  }

  close(): void {
    this.values.file.close();
    this.log.file.close();
  }

  #unreadable(name: string): UnreadableRun {
    return new UnreadableRun(
      `Run ${this.id} was tampered with: ${name} is not as it was written. Any approval is void.`,
    );
  }
}
