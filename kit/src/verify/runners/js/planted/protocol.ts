// How the gate and the processes that run planted bugs talk: through three files in one folder.
import { join } from 'node:path';

/** Names the folder, in a run whose source holds planted bugs. */
export const PLANTED_VARIABLE = 'SOPKIT_PLANTED';

/** The id of the one bug that is on for the whole run, or else one of these. */
export const activeFile = (folder: string): string => join(folder, 'active');
/** Each test that passes is run again in its process, once for each bug that it reached. */
export const REPEAT = -1;
/** The tests run once, and the bugs that they reach are noted. */
export const WATCH = -2;

export const ordersFile = (folder: string): string => join(folder, 'orders.json');

export interface Orders {
  /** The bugs that need no more trying. */
  settled: number[];
  /** By id: the number of the routine that a bug is in, and whether it empties that. */
  bugs: { routine: number; empties: boolean }[];
  /** Tests that meet each emptying that they reach, even one that another test has caught. See `testKey`. */
  watched: string[];
  /** A test that is slower than this is not run again for a routine in which it has caught a bug. */
  quickMs: number;
}

/** Appended to `events.jsonl`. `worker` names a process or thread, and any event from it ends what it was trying. */
export type PlantedEvent = { worker?: string } & (
  | { type: 'reached'; id: number; unit?: string | undefined }
  /** A test ran with no bug on. */
  | { type: 'test'; test: string; passed: boolean; reached: number[] }
  | { type: 'trying'; id: number; test: string; mostMs: number }
  | { type: 'tried'; id: number; test: string; outcome: 'killed' | 'timeout' | 'passed' }
  /** After this bug, what the tests of a file share was no longer the same. */
  | { type: 'disturbed'; id: number }
  | { type: 'idle' }
);

/** One run of a test in its process. */
export interface Attempt {
  active: number;
  reached: Set<number>;
  steps: number;
  mostSteps: number;
  /** A digest of the switches that it passed, in order. */
  course: number;
}
