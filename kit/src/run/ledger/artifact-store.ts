import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { TraceEntry } from '../../data/artifact.ts';
import type { Address } from '../../flow/events.ts';
import type { Result } from '../../flow/tasks.ts';
import { readBytesIfPresent } from '../../system/files.ts';
import { sha256 } from '../../system/hash.ts';
import { syncToDisk } from './line-file.ts';
import type { Relocate } from './relocation.ts';

export interface Artifact {
  schema: string;
  produced_by: string;
  data: unknown;
  trace: TraceEntry[];
  notes?: string[];
  /** The start of the document that `data.file` names. */
  preview?: string;
}

/** Nobody reads a longer artifact by eye, so it is not indented. */
const READABLE_CHARACTERS = 200_000;

/** From the run's folder. */
export function artifactName({ address, visit, archived }: Pick<Result, 'address' | 'visit' | 'archived'>): string {
  return `artifacts/${address}${archived ? `.visit${visit}` : ''}.json`;
}

/** One file for each visit to a step. A file counts only once the log has its digest. */
export class ArtifactStore {
  readonly #runDir: string;
  readonly #relocate: Relocate;
  readonly #folders = new Set<string>();
  readonly #texts = new Map<string, string>();
  readonly #parsed = new Map<string, Artifact>();
  readonly #unsynced = new Set<string>();

  constructor(runDir: string, relocate: Relocate) {
    this.#relocate = relocate;
    this.#runDir = runDir;
  }

  pathOf(result: Pick<Result, 'address' | 'visit' | 'archived'>): string {
    return join(this.#runDir, artifactName(result));
  }

  /** Gives the digest. */
  write(address: Address, artifact: Artifact): string {
    const compact = JSON.stringify(artifact);
    const text = `${compact.length > READABLE_CHARACTERS ? compact : JSON.stringify(artifact, null, 2)}\n`;
    const path = this.pathOf({ address, visit: 0, archived: false });
    if (!this.#folders.has(dirname(path))) mkdirSync(dirname(path), { recursive: true });
    this.#folders.add(dirname(path));
    writeFileSync(path, text);
    this.#unsynced.add(path);
    const digest = sha256(text);
    this.#texts.set(digest, text);
    return digest;
  }

  isIntact(result: Result): boolean {
    const bytes = readBytesIfPresent(this.pathOf(result));
    return bytes !== undefined && sha256(bytes) === result.sha256;
  }

  /** Undefined where the file is no longer what the log says. Callers share the value, and must not change it. */
  read(result: Result): Artifact | undefined {
    const known = this.#parsed.get(result.sha256);
    if (known) return known;
    const content = this.#texts.get(result.sha256) ?? readBytesIfPresent(this.pathOf(result));
    if (content === undefined || (typeof content !== 'string' && sha256(content) !== result.sha256)) return undefined;
    const artifact: Artifact = JSON.parse(this.#relocate(content.toString()));
    this.#parsed.set(result.sha256, artifact);
    this.#texts.delete(result.sha256);
    return artifact;
  }

  /** Both names exist while `commit` writes the log, so a crash at any moment leaves the one that the log expects. */
  archive(results: Result[], commit: () => void): void {
    const moves = results.map((result) => [this.pathOf({ ...result, archived: false }), this.pathOf(result)] as const);
    for (const [from, to] of moves) copyFileSync(from, to);
    commit();
    for (const [from, to] of moves) {
      rmSync(from);
      this.#unsynced.delete(from);
      this.#unsynced.add(to);
    }
  }

  /** For artifacts that a process may have written and not synced before it died. */
  doubt(results: Result[]): void {
    for (const result of results) this.#unsynced.add(this.pathOf(result));
  }

  sync(): void {
    for (const path of this.#unsynced) syncToDisk(path, 'file');
    for (const folder of new Set([...this.#unsynced].map(dirname))) syncToDisk(folder, 'folder');
    this.#unsynced.clear();
  }
}
