// The idle Stop hook loads this, so it imports only what Node has already loaded.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCAL_FOLDER } from '../config/paths.ts';
import { isLocked } from '../system/lock.ts';

/** One file for each unfinished run, so that finding them never means reading the finished ones. */
export interface PendingMark {
  dir: string;
  /** What to type for the run. */
  handle: string;
  /** Completes "Run ID …". */
  says: string;
  /** The run's lock. While it is held, a process is advancing the run. */
  lock?: string;
}

const MOST_NAMED = 3;

export function pendingFolder(root: string): string {
  return join(root, LOCAL_FOLDER, 'pending');
}

/** The runs that wait or were left half done. */
export function pendingRuns(root: string): PendingMark[] {
  const folder = pendingFolder(root);
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .flatMap((name) => readMark(join(folder, name)) ?? [])
    .filter(({ dir, lock }) => existsSync(dir) && !(lock && isLocked(lock)));
}

/** One line on them. */
export function pendingRunNotice(root: string): string | undefined {
  const marks = pendingRuns(root);
  if (marks.length === 0) return undefined;
  const named = marks.slice(-MOST_NAMED).map(({ handle, says }) => `Run ${handle} ${says}.`);
  const more = marks.length - named.length;
  return [...named, ...(more > 0 ? [`\`sopkit status\` lists ${more} more.`] : [])].join(' ');
}

function readMark(file: string): PendingMark | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    // Its run finished just now.
    return undefined;
  }
}
