// One SOP's events on disk. Each is a ticket, named for the run that it becomes, in the folder of its stage.
// A ticket moves by a rename, so a kill at any point leaves it in exactly one stage.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ensureLocalFolder } from '../../config/local-folder.ts';
import { LOCAL_FOLDER } from '../../config/paths.ts';
import type { Load } from '../../flow/admission.ts';
import { UserError } from '../../system/errors.ts';
import { readTextIfPresent, writeAtomic } from '../../system/files.ts';
import { shortHash } from '../../system/hash.ts';
import { tryParseJson } from '../../system/json.ts';
import { isLocked } from '../../system/lock.ts';
import { syncToDisk } from '../ledger/line-file.ts';
import { holdsRun, lockOf, MANIFEST_FILE, runsFolder } from '../ledger/locations.ts';
import type { Manifest } from '../manifest.ts';
import type { TriggerEvent } from './event.ts';
import type { Inputs } from './inputs.ts';

const TRIGGERS_FOLDER = 'triggers';
const TICKET_NAME = /^\d{12}-(event_\w+)\.json$/;

/** A `parked` ticket's run has been driven once. A `failed` one's could not be started. */
type Stage = 'queued' | 'running' | 'parked' | 'failed';

export interface Ticket {
  run: string;
  file: string;
}

interface Survey extends Load {
  /** Among the running, those that no process is driving. */
  orphans: Ticket[];
  tickets: Ticket[];
}

export const triggersFolder = (root: string): string => join(root, LOCAL_FOLDER, TRIGGERS_FOLDER);
/** Held by the process that drives the ticket's run. */
export const lockOfTicket = ({ file }: Ticket): string => `${file}.lock`;

/** Every change to a queue is made under this lock. */
export function admissionLock(root: string): string {
  return join(ensureLocalFolder(root, TRIGGERS_FOLDER), '.lock');
}

function hasEnded({ state }: Manifest): boolean {
  return state !== 'RUNNING' && !state.startsWith('WAITING');
}

export class Queue {
  readonly folder: string;
  readonly #root: string;
  readonly #sop: string;

  constructor(root: string, sop: string) {
    this.folder = join(triggersFolder(root), sop);
    this.#root = root;
    this.#sop = sop;
  }

  /** The same event always gives the same id, and an id starts one run. */
  runIdOf({ source, topic, id }: TriggerEvent): string {
    return `event_${shortHash(JSON.stringify([this.#sop, source, topic, id]))}`;
  }

  runDirOf(run: string): string {
    return join(runsFolder(this.#root), run);
  }

  /** Holds copies of the event's files until its run has its own. */
  filesFolderOf(run: string): string {
    return join(this.folder, 'files', run);
  }

  hasSeen(run: string, { queued, running }: Load): boolean {
    return queued.includes(run) || running.includes(run) || holdsRun(this.runDirOf(run));
  }

  hasWork(): boolean {
    return (['running', 'queued', 'parked'] as const).some((stage) => this.list(stage).length > 0);
  }

  /** Oldest first. */
  list(stage: Stage): Ticket[] {
    const folder = join(this.folder, stage);
    return (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap((name) => {
      const run = TICKET_NAME.exec(name)?.[1];
      return run ? { run, file: `${folder}/${name}` } : [];
    });
  }

  add(event: TriggerEvent, inputs: Inputs, last: Ticket | undefined): void {
    const { run } = this.#write('queued', { ...event, inputs }, last);
    for (const earlier of this.list('failed')) if (earlier.run === run) rmSync(earlier.file);
  }

  /** Keeps an event for which there was no room, until someone sends it again. */
  keepForLater(event: TriggerEvent): Ticket {
    const [failed, run] = [this.list('failed'), this.runIdOf(event)];
    return failed.find((ticket) => ticket.run === run) ?? this.#write('failed', event, failed.at(-1));
  }

  /** Once this returns, the event survives the death of the process or the machine. */
  #write(stage: Stage, content: TriggerEvent & { inputs?: Inputs }, last: Ticket | undefined): Ticket {
    const place = String(last ? Number.parseInt(basename(last.file), 10) + 1 : 0).padStart(12, '0');
    const [folder, run] = [join(this.folder, stage), this.runIdOf(content)];
    const [draft, file] = [join(folder, '.draft'), join(folder, `${place}-${run}.json`)];
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, `${JSON.stringify(content)}\n`);
    syncToDisk(draft, 'file');
    renameSync(draft, file);
    syncToDisk(folder, 'folder');
    return { run, file };
  }

  read({ file }: Ticket): TriggerEvent & { inputs: Inputs } {
    const content = Object(tryParseJson(readTextIfPresent(file)));
    if (!content.inputs) throw new UserError('Its file is damaged.');
    return content;
  }

  move(ticket: Ticket, stage: Stage): Ticket {
    const file = join(this.folder, stage, basename(ticket.file));
    mkdirSync(dirname(file), { recursive: true });
    renameSync(ticket.file, file);
    return { ...ticket, file };
  }

  /** Also lets go of each parked ticket whose run has ended, and wakes each whose wait has timed out. */
  survey(): Survey {
    const load = { parked: [] as string[], approvals: 0 };
    const resumed: string[] = [];
    for (const ticket of this.list('parked')) {
      const dir = this.runDirOf(ticket.run);
      const manifest = tryParseJson(readTextIfPresent(join(dir, MANIFEST_FILE))) as Manifest | undefined;
      if (isLocked(lockOf(dir))) resumed.push(ticket.run);
      else if (!manifest || hasEnded(manifest)) this.#retire(ticket, manifest?.updated_at);
      else if (isOverdue(manifest)) this.move(ticket, 'running');
      else {
        load.parked.push(ticket.run);
        if (manifest.state === 'WAITING_APPROVAL') load.approvals++;
      }
    }
    const [tickets, running] = [this.list('queued'), this.list('running')];
    const lastEnd = this.#lastEnd();
    return {
      ...load,
      tickets,
      queued: tickets.map(({ run }) => run),
      running: [...running.map(({ run }) => run), ...resumed],
      orphans: running.filter((ticket) => !isLocked(lockOfTicket(ticket))),
      rested: lastEnd ? Math.max(0, Date.now() - Date.parse(lastEnd)) / 1000 : Number.POSITIVE_INFINITY,
    };
  }

  #lastEnd(): string {
    const [file, now] = [join(this.folder, 'last-end'), new Date().toISOString()];
    const lastEnd = readTextIfPresent(file) ?? '';
    if (lastEnd <= now) return lastEnd;
    // The clock was put back. The cooldown counts from now, and not from when the clock gets there again.
    writeAtomic(file, now);
    return now;
  }

  #retire({ file }: Ticket, endedAt = ''): void {
    if (endedAt > this.#lastEnd()) writeAtomic(join(this.folder, 'last-end'), endedAt);
    rmSync(file);
  }
}

function isOverdue({ waiting }: Manifest): boolean {
  return waiting.some(
    (wait) => wait.deadline && Date.parse(wait.deadline) <= Date.now() && !(wait.for !== 'answer' && wait.escalated),
  );
}
