// How the gate and the processes that run tests talk: through files in one folder. A line that was appended survives a
// hang or a kill, passes through any launcher, and cannot be disturbed by what a test does to its standard streams.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunEnd, UnitResult } from '../runner.ts';
import type { Lineup, Traced } from '../selection/trace.ts';

export const PLAN_VARIABLE = 'SOPKIT_TEST_PLAN';

/** What each process is told, as JSON in `PLAN_VARIABLE`. */
export interface Plan {
  root: string;
  /** Set for a scratch copy: the project itself. */
  liveRoot?: string | undefined;
  /** Where the events and requests of this execution go. */
  folder: string;
  server?: ServerOptions | undefined;
  /** The unit that this whole process runs. */
  unit?: string;
  /** Names a process that a test started. */
  child?: string;
}

/** For a server: the program that loads the project's runner and stays warm between runs. */
export interface ServerOptions {
  /** The folder of the runner's package. */
  home: string;
  args: string[];
  /** Outside the tree, and kept between runs. */
  cacheFolder: string;
  /** It was started while the agent works. So it loads only installed packages, until its input ends. */
  isAhead?: boolean;
  /** As in `SuiteContext`. */
  isCrowded?: boolean | undefined;
}

/** `list` only plans: it tells which of `units` the runner collects. `close` runs any global teardown. */
export interface Request {
  kind: 'list' | 'run' | 'close';
  units: readonly string[] | 'all';
  /** Whether the runner has collected each of them before, under the same config. */
  known?: boolean;
  /** Also runs the units that come before these: see `Lineup.ordered`. */
  withEarlier?: boolean;
}

export type TestEvent =
  | ({ type: 'planned' } & Lineup)
  | { type: 'started'; unit: string; test?: string; at: number }
  /** Replaces an earlier result of the same unit. */
  | { type: 'result'; unit: string; result: UnitResult }
  | ({ type: 'trace' } & Traced)
  /** A test started a process in a group of its own, which ending the runner would leave behind. */
  | { type: 'detached'; pid: number }
  | { type: 'ended'; end: RunEnd };

export const eventsFile = (folder: string): string => join(folder, 'events.jsonl');
/** Names the folder for transformed modules: see `cacheNameFor`. A server may have started before that is known. */
export const cachePointer = (folder: string): string => join(folder, 'module-cache');
export const requestFile = (folder: string): string => join(folder, 'request.json');

// Taken now, since a test may mock or fake any of them.
const [append, exists, read] = [appendFileSync, existsSync, readFileSync];
const { stringify } = JSON;
const { now } = Date;

export function readPlan(): Plan {
  return JSON.parse(process.env[PLAN_VARIABLE] ?? '');
}

/** The scripts that ran are kept there too, since most are the same as in the last run. */
export function moduleCacheOf({ folder }: Plan): string {
  return exists(cachePointer(folder)) ? read(cachePointer(folder), 'utf8') : folder;
}

export function emit(plan: Plan, event: TestEvent): void {
  append(eventsFile(plan.folder), `\n${stringify(event)}\n`);
}

export function emitStart(plan: Plan, unit: string, test?: string): void {
  emit(plan, { type: 'started', unit, test, at: now() });
}
