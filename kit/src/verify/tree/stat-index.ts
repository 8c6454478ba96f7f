// The idle Stop hook loads this, so it imports only what Node has already loaded.
import { join } from 'node:path';
import { readTextIfPresent, writeAtomic } from '../../system/files.ts';
import { tryParseJson } from '../../system/json.ts';

/** What the file system said about each path when the tree was last read, so that only what moved is read again. */
export interface StatIndex {
  tree: string;
  /** Folders end in a slash, and the root is the empty path. */
  paths: string[];
  /** One for each path. */
  stamps: number[];
  /** What the walk left out, folders with their slash. */
  ignored: string[];
  /** Files that git tracks although a rule ignores them. */
  forced: string[];
}

/** Equal to no stamp. */
export const UNSETTLED = -1;

export function readStatIndex(folder: string): StatIndex | undefined {
  const index = tryParseJson(readTextIfPresent(join(folder, 'index.json'))) as Partial<StatIndex> | undefined;
  const isWhole =
    typeof index?.tree === 'string' &&
    [index.paths, index.stamps, index.ignored, index.forced].every(Array.isArray) &&
    index.paths?.[0] === '';
  return isWhole ? (index as StatIndex) : undefined;
}

export function writeStatIndex(folder: string, index: StatIndex): void {
  writeAtomic(join(folder, 'index.json'), JSON.stringify(index));
}
