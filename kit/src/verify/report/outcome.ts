// A check's result, as `verify` gives it to a person, a script or CI.
import { listSome, plural } from '../../system/text.ts';
import type { Assessment } from '../assess.ts';
import { type Totals, totalsOf } from '../evidence/evidence.ts';
import type { SuiteReport } from '../evidence/gather.ts';
import type { Gate } from '../gate.ts';
import type { Finding } from '../rules/finding.ts';
import type { Debt } from '../state/state.ts';
import { listDebts, listFindings } from './messages.ts';
import { type Verdict, verdictOf } from './verdict.ts';

export interface Outcome {
  verdict: Verdict;
  tree: string;
  tests: Omit<Totals, 'ms'>;
  findings: Finding[];
  already_red: string[];
  /** From earlier turns, awaiting a fix or `accept`. */
  unverified: Debt[];
  unchecked: string[];
  notices: string[];
  suites: { name: string; ran: SuiteReport['ran']; flaky: string[]; missed_by_selection: string[] }[];
  log?: string | undefined;
}

const HEADLINES: Record<Verdict, string> = {
  passed: 'Passed',
  failed: 'Failed',
  health: 'No test fails, but there are health findings',
  unchecked: 'Could not check',
};
const MOST_LISTED = 30;

export function outcomeOf(gate: Gate, assessment: Assessment, log?: string): Outcome {
  const { findings, alreadyRed, unchecked, reports } = assessment;
  const { ms: _, ...tests } = totalsOf(assessment.evidence);
  const { debts } = gate.state;
  return {
    verdict: verdictOf(tests.failed, [...findings, ...debts.map(({ finding }) => finding)], unchecked.length),
    tree: assessment.now.id,
    tests,
    findings,
    already_red: alreadyRed,
    unverified: debts,
    unchecked: unchecked.map(({ text }) => text),
    notices: [...new Set(gate.notices.map(({ text }) => text))],
    suites: reports.map(({ suite, ran, flaky, missedBySelection }) => ({
      name: suite,
      ran,
      flaky,
      missed_by_selection: missedBySelection,
    })),
    log,
  };
}

export function headline({ verdict, tests }: Pick<Outcome, 'verdict' | 'tests'>): string {
  const counts = Object.entries(tests).flatMap(([status, count]) => (count > 0 ? [`${count} ${status}`] : []));
  return counts.length > 0 ? `${HEADLINES[verdict]}: ${counts.join(', ')}.` : `${HEADLINES[verdict]}.`;
}

export function describeOutcome(outcome: Outcome): string {
  const { findings, already_red: red, unverified, suites, verdict, log } = outcome;
  const missed = suites.flatMap((suite) => suite.missed_by_selection);
  return [
    headline(outcome),
    ...suites.map(({ name, ran }) => {
      if (typeof ran === 'string') return `${name}: ran everything (${ran}).`;
      const units = Object.keys(ran);
      return units.length > 0
        ? `${name}: ran ${listSome(units, 4)}.`
        : `${name}: nothing that it depends on has changed.`;
    }),
    findings.length > 0 && `\n${listFindings(findings, Number.POSITIVE_INFINITY, MOST_LISTED)}`,
    red.length > 0 && `\nAlready red: ${listSome(red, MOST_LISTED)}.`,
    unverified.length > 0 &&
      `\nUnverified until fixed or accepted:\n${listDebts(unverified, Number.POSITIVE_INFINITY, MOST_LISTED)}`,
    missed.length > 0 &&
      `\nSelection would have missed ${plural(missed.length, 'failure')}: ${listSome(missed, MOST_LISTED)}.`,
    ...outcome.unchecked,
    ...outcome.notices,
    verdict === 'failed' && log && `Test output: ${log}`,
  ]
    .filter(Boolean)
    .join('\n');
}
