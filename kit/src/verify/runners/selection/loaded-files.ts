// The text of each file that a suite has loaded, as it was when the records were made.
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isSettled, readTextIfPresent, stampOf, statOf } from '../../../system/files.ts';
import { isJavaScript } from '../../source/index.ts';
import type { Scene } from './language.ts';
import { type Memory, splitInput } from './memory.ts';
import { mentionsIn, type Taking, takingsIn } from './takings.ts';

export interface LoadedFile {
  /** Its number in `Memory`. */
  input: number;
  path: string;
  /** Empty for data that is no JavaScript. */
  source: Source;
}

class Source {
  readonly text: string;
  #mentions: string[] | undefined;
  #takings: Taking[] | undefined;

  constructor(text = '') {
    this.text = text;
  }

  mentions(): string[] {
    this.#mentions ??= mentionsIn(this.text);
    return this.#mentions;
  }

  takings(): Taking[] {
    this.#takings ??= takingsIn(this.text);
    return this.#takings;
  }
}

/** A standby holds them for minutes. */
const MOST_CHARACTERS_AHEAD = 5_000_000;
const NO_SOURCE = new Source();

/** By absolute path. The suites of a workspace load the same files, and a standby reads them before the check. */
const sources = new Map<string, { stamp: number; source: Source }>();

/** One check asks several times. */
const filesByMemory = new WeakMap<Memory, LoadedFile[]>();

/** What an edit has brought to one of them is run only by the units that this edit selects. */
export function loadedFilesOf({ root, memory, changes }: Scene): LoadedFile[] {
  const files = filesByMemory.get(memory) ?? [...onDisk(root, memory)];
  filesByMemory.set(memory, files);
  const changed = new Map(changes.map((change) => [change.path, change]));
  return files.map((file) => {
    const before = file.source === NO_SOURCE ? undefined : changed.get(file.path)?.before();
    return before === undefined ? file : { ...file, source: new Source(before) };
  });
}

/** Stops once `signal` says that the check has come. */
export async function readAhead(root: string, memory: Memory, signal: AbortSignal): Promise<void> {
  let left = MOST_CHARACTERS_AHEAD;
  for (const { source } of onDisk(root, memory)) {
    source.mentions();
    source.takings();
    left -= source.text.length;
    await setImmediate();
    if (left < 0 || signal.aborted) return;
  }
}

function* onDisk(root: string, { inputs }: Memory): Generator<LoadedFile> {
  for (const [input, { kind, path }] of inputs.map(splitInput).entries()) {
    if (kind !== 'code' && kind !== 'data') continue;
    yield { input, path, source: kind === 'code' || isJavaScript(path) ? sourceAt(join(root, path)) : NO_SOURCE };
  }
}

function sourceAt(file: string): Source {
  const [stats, known] = [statOf(file), sources.get(file)];
  if (stats && known?.stamp === stampOf(stats)) return known.source;
  const isLasting = stats?.isFile() && isSettled(stats, Date.now());
  const source = new Source(readTextIfPresent(file));
  if (stats && isLasting) sources.set(file, { stamp: stampOf(stats), source });
  return source;
}
