// A suite that ran before now dies, exits before its tests finish, or leaves no fresh report.
import { WHOLE_SUITE } from '../../runners/runner.ts';
import { failed } from './failed.ts';
import type { Rule } from './rule.ts';

export const crashed: Rule = {
  label: 'Crashes',
  severity: 'failure',
  nextMove: failed.nextMove,

  find: ({ results }) =>
    results.flatMap(({ suite, before, isCutOff, after: { end, pending } }) => {
      if (end.kind !== 'crashed' || before.crashed || isCutOff) return [];
      const unit = pending === 'all' ? WHOLE_SUITE : (pending[0] ?? WHOLE_SUITE);
      return {
        summary: `${suite.name} crashed, or ended before its tests had finished.`,
        detail: end.message,
        suite: suite.name,
        rerun: suite.runner.rerunCommand(suite.config, unit),
        marks: [],
      };
    }),

  isMended: ({ finding }, { evidence }) => evidence.suites[finding.suite ?? '']?.end.kind === 'finished',
};
