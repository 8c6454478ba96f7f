// Runs a selection with its likeliest failures first, so that a turn which is certain to be blocked need not wait for the rest.
import { posix } from 'node:path';
import type { Change, SomeUnits, UnitResult } from '../runners/runner.ts';

/** Less than this is worth waiting for, to give the agent every failure at once. */
export const WORTH_SKIPPING_MS = 2000;
/** What a unit costs beyond its own time: a process or a worker to start. */
const START_MS = 100;
const FIRST_STAGE = 2;
const GROWTH = 4;

export function costOf(units: readonly string[], results: Record<string, UnitResult>): number {
  return units.reduce((sum, unit) => sum + START_MS + (results[unit]?.ms ?? 0), 0);
}

/** The units in groups that grow, each to be run only if those before it have passed. */
export function stagesOf(
  { units, editsRun }: SomeUnits,
  changes: readonly Change[],
  results: Record<string, UnitResult>,
  firstStage = FIRST_STAGE,
): string[][] {
  const stemOf = (path: string): string => posix.basename(path).replace(/^test_|(_test)?\..*/g, '');
  const [paths, stems] = [new Set(changes.map(({ path }) => path)), new Set(changes.map(({ path }) => stemOf(path)))];
  const likelihood = (unit: string): number =>
    [paths.has(unit), stems.has(stemOf(unit)), editsRun?.has(unit), true].findIndex(Boolean);
  const rest = [...units.keys()].sort(
    (a, b) => likelihood(a) - likelihood(b) || costOf([a], results) - costOf([b], results),
  );
  const stages: string[][] = [];
  for (let size = firstStage; rest.length > 0; size *= GROWTH) {
    stages.push(rest.splice(0, costOf(rest.slice(size), results) < WORTH_SKIPPING_MS ? rest.length : size));
  }
  return stages;
}
