// At the deadline, a unit has run for far longer than it used to.
import { nameOf } from '../../evidence/evidence.ts';
import { type UnitResult, WHOLE_SUITE } from '../../runners/runner.ts';
import { crashed } from './crashed.ts';
import type { Rule } from './rule.ts';

/** A unit has hung once it has run this many times its usual time, and this much longer. */
const HANG = { factor: 5, marginMs: 1000 };

export const hung: Rule = {
  label: 'Hangs',
  severity: 'failure',
  nextMove: crashed.nextMove,

  find: ({ results }) =>
    results.flatMap(({ suite, before, after: { end } }) =>
      (end.kind === 'timed-out' ? end.running : []).flatMap(({ unit, test, ms }) => {
        const usual = usualMs(unit, before.units);
        if (usual === undefined || ms < usual * HANG.factor || ms < usual + HANG.marginMs) return [];
        const name = nameOf(suite.name, { unit, ...(test && { test: { name: test, status: 'failed' } }) });
        return {
          summary: `${name} hangs: it was stopped after ${seconds(ms)}, and took ${seconds(usual)} before.`,
          suite: suite.name,
          unit,
          rerun: suite.runner.rerunCommand(suite.config, unit, test),
          marks: [],
        };
      }),
    ),

  isMended: crashed.isMended,
};

/** A new unit is measured against the slowest known one. With none known, nothing can be called a hang. */
function usualMs(unit: string, known: Record<string, UnitResult>): number | undefined {
  const times = Object.values(known).map(({ ms }) => ms);
  if (times.length === 0) return undefined;
  return known[unit]?.ms ?? times.reduce((all, time) => (unit === WHOLE_SUITE ? all + time : Math.max(all, time)));
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
