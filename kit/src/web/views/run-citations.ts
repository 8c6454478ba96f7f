// A run's traces, each tied to the pinned file and the line that it points at.
import { basename, join } from 'node:path';
import type { TraceEntry } from '../../data/artifact.ts';
import type { Document } from '../../data/documents/document.ts';
import { formatOf } from '../../data/documents/formats.ts';
import { readDocument } from '../../data/documents/index.ts';
import { standingResults } from '../../run/draft.ts';
import type { Run } from '../../run/ledger/run.ts';
import { UserError } from '../../system/errors.ts';
import { readBytesIfPresent } from '../../system/files.ts';
import { sha256, shortHash } from '../../system/hash.ts';

export interface PinnedFile {
  name: string;
  id: string;
  digest: string;
  /** By the number of each line that a value was traced to. */
  cited: Map<number, TraceEntry[]>;
  /** What was read from a file that is not plain text. */
  document?: Document | undefined;
}

/** A folder may hold thousands. The values of the rest still show their lines, with no link. */
const MOST_DOCUMENTS = 50;
const LINE = /(?:^|, )line (\d+)/;

export class Citations {
  readonly traces: { step: string; entries: TraceEntry[] }[];
  readonly files: PinnedFile[];
  readonly #places = new Map<TraceEntry, { file: PinnedFile; line: number }>();

  static async of(run: Run): Promise<Citations> {
    const citations = new Citations(run);
    const cited = citations.files.filter(({ name, cited }) => cited.size > 0 && !isPlainText(name));
    for (const file of cited.slice(0, MOST_DOCUMENTS)) file.document = await readPinned(run, file);
    return citations;
  }

  private constructor(run: Run) {
    this.traces = standingResults(run).map((result) => ({
      step: result.address,
      entries: run.artifacts.read(result)?.trace ?? [],
    }));
    this.files = Object.entries(run.state.start.pinned)
      .filter(([name]) => name.startsWith('inputs/'))
      .map(([name, digest]) => ({ name, id: shortHash(name), digest, cited: new Map() }));
    // A trace knows its source by name alone, so of two files with one name, neither is pointed into.
    const byName = new Map<string, PinnedFile | undefined>();
    for (const file of this.files) byName.set(basename(file.name), byName.has(basename(file.name)) ? undefined : file);
    for (const entry of this.traces.flatMap(({ entries }) => entries)) {
      const [file, line] = [byName.get(entry.source), Number(LINE.exec(entry.locator)?.[1])];
      if (!file || !line || entry.path === undefined) continue;
      if (!file.cited.get(line)?.push(entry)) file.cited.set(line, [entry]);
      this.#places.set(entry, { file, line });
    }
  }

  /** The id of the entry's line, if the page shows its file. */
  linkTo(entry: TraceEntry | undefined): string | undefined {
    const { file, line = 0 } = (entry && this.#places.get(entry)) ?? {};
    return file && (file.document || isPlainText(file.name)) ? lineId(file, line) : undefined;
  }
}

export function lineId({ id }: PinnedFile, line: number): string {
  return `line-${id}-${line}`;
}

function isPlainText(name: string): boolean {
  return formatOf({ name }).name === 'text';
}

/** Undefined for a file that has been altered, or that can no longer be read on this machine. */
export async function readPinned(
  run: Run,
  { name, digest }: Pick<PinnedFile, 'name' | 'digest'>,
): Promise<Document | undefined> {
  const file = join(run.dir, name);
  if (sha256(readBytesIfPresent(file) ?? '') !== digest) return undefined;
  try {
    return await readDocument(file, { runDir: run.dir });
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
