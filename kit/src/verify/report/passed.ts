// The one line that a pass earns, so that the user can tell a working gate from a dead one.
import { groupBy } from '../../system/collections.ts';
import { plural } from '../../system/text.ts';
import { currentUnits, totalsOf } from '../evidence/evidence.ts';
import { type BugCount, countBugs } from '../mutation/planting.ts';
import { isUnparsedCode } from '../rules/edits/unparsed.ts';
import { isSourceFile } from '../source/index.ts';
import { changedPaths } from '../tree/tree.ts';
import type { Assessment } from './assessment.ts';

export interface PassFacts {
  seconds: number;
  /** An earlier check, such as the agent's own `verify`, ran the tests on these very files. */
  wasChecked: boolean;
  /** How many findings of earlier turns are still listed. */
  unverified: number;
  /** The names of the type checks and linters, which run no test. */
  checks: string[];
}

/** Undefined for a turn that changed no code and needed no test. */
export function passedLine(whole: Assessment, facts: PassFacts): string | undefined {
  const assessment = { ...whole, reports: whole.reports.filter(({ suite }) => !facts.checks.includes(suite)) };
  const { origin, now, evidence } = assessment;
  const hasChangedCode = changedPaths(origin.tree, now.tree).some((path) => isSourceFile(path) || isUnparsedCode(path));
  if (!hasChangedCode && ranNothing(assessment)) return undefined;
  const red = totalsOf(evidence).failed;
  return [
    'sopkit: passed.',
    whatRan(assessment, facts),
    assessment.planted && whatWasCaught(countBugs(assessment.planted.bugs)),
    red > 0 && `${plural(red, 'test is', 'tests are')} still red from before.`,
    facts.unverified > 0 && `${plural(facts.unverified, 'earlier finding awaits', 'earlier findings await')} you.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function ranNothing({ reports }: Assessment): boolean {
  return reports.every(({ ran }) => Object.keys(ran).length === 0);
}

function whatWasCaught({ caught, survived, untried }: BugCount): string | undefined {
  const tried = caught + survived;
  // A bug is known to be caught sooner than to have survived, so the share alone would flatter.
  const rest = untried > 0 ? `, and ${untried} more went untried` : '';
  if (tried > 0) return `The tests caught ${caught} of ${plural(tried, 'planted bug')}${rest}.`;
  return untried > 0 ? 'No planted bug could be tried in time.' : undefined;
}

function whatRan(assessment: Assessment, { seconds, wasChecked }: PassFacts): string {
  if (ranNothing(assessment))
    return wasChecked ? 'The tests had already run on these files.' : 'No test depends on what changed.';
  // A suite has a second report if the tree moved under its first run, as when its build rewrites tracked files.
  const tests = [...groupBy(assessment.reports, ({ suite }) => suite)].flatMap(([suite, reports]) => {
    const results = assessment.evidence.suites[suite];
    return Object.entries(results ? currentUnits(results) : {}).flatMap(([unit, { tests, carried }]) =>
      reports.some(({ ran }) => typeof ran === 'string' || unit in ran) ? tests.slice(carried) : [],
    );
  });
  const count = tests.filter(({ status }) => status !== 'skipped').length;
  // A suite that gives only an exit code names no tests.
  return `${count > 0 ? plural(count, 'test') : 'The tests'} ran in ${seconds.toFixed(1)} s.`;
}
