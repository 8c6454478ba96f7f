// Tells a real failure from a flaky one, by running it once more.
import type { Execution, SuiteRun, UnitResult } from '../runners/runner.ts';
import { isRedIn, type Red } from './evidence.ts';
import { unionLines } from './merge.ts';
import { costOf } from './stages.ts';

/** Confirming gets this share of the run's own time, and at least this long. */
const BUDGET = { share: 0.1, leastMs: 1000 };

/**
 * Gives those of `reds` that pass the second time, and corrects `run` for them. Where several units ran the same edit and
 * failed, the quickest stands for all, and so do the quickest few where very many failed. If one is flaky, the rest run too.
 */
export async function confirm(
  execution: Execution,
  run: SuiteRun,
  reds: Red[],
  editsRun?: ReadonlyMap<string, string>,
): Promise<Red[]> {
  if (reds.length === 0 || run.end.kind !== 'finished') return [];
  const msOf = (unit: string): number => run.units[unit]?.ms ?? 0;
  const failing = [...new Set(reds.map(({ unit }) => unit))].sort((a, b) => msOf(a) - msOf(b));
  const witnessOf = (unit: string): string =>
    (editsRun?.has(unit) && failing.find((other) => editsRun.get(other) === editsRun.get(unit))) || unit;

  let left = Math.max(BUDGET.leastMs, BUDGET.share * costOf(Object.keys(run.units), run.units));
  const witnesses = [...new Set(failing.map(witnessOf))].filter((unit, at) => {
    left -= costOf([unit], run.units);
    return at === 0 || left >= 0;
  });
  const runAgain = async (units: string[]): Promise<SuiteRun['units']> => {
    const { units: results, memory, lines } = await execution.run(units);
    // A test that passes this time has gone further than it did before.
    if (reds.some((red) => passes(results, red)) && memory && lines && run.lines)
      Object.assign(run, { memory, lines: unionLines([run.lines, lines]) });
    return results;
  };
  const again = await runAgain(witnesses);
  const isInDoubt = reds.some((red) => passes(again, red));
  const unconfirmed = isInDoubt ? failing.filter((unit) => !(unit in again)) : [];
  if (unconfirmed.length > 0) Object.assign(again, await runAgain(unconfirmed));

  const flaky = reds.filter((red) => passes(again, red));
  for (const { unit, test } of flaky) {
    const second = again[unit];
    const namesake = second?.tests.find(({ name }) => name === test?.name);
    const first = run.units[unit];
    if (test && first && namesake) {
      run.units[unit] = { ...first, tests: first.tests.map((each) => (each === test ? namesake : each)) };
    } else if (second) run.units[unit] = second;
  }
  return flaky;
}

export function passes(units: Record<string, UnitResult>, red: Red): boolean {
  const result = units[red.unit];
  if (!result || isRedIn(units, red)) return false;
  return !red.test || result.tests.some(({ name, status }) => name === red.test?.name && status === 'passed');
}
