// A test that passed now fails, a new test fails, or a test file does not load.
import { isPending, nameOf, type Suite } from '../../evidence/evidence.ts';
import { WHOLE_SUITE } from '../../runners/runner.ts';
import type { Lineage } from '../edits/lineage.ts';
import type { RedHistory, SuiteFacts } from '../facts/facts.ts';
import { type Found, placeOf } from '../finding.ts';
import type { Rule } from './rule.ts';
import { shiftOf } from './tests.ts';

/** What is said after "fails". A test with any other history is not the turn's to answer for. */
const REMARKS: Partial<Record<RedHistory, string>> = {
  'was-green': '',
  'is-new': ', and has never passed',
  'is-edited': ', since the tests were edited. As they were, they pass',
  'was-unknown': '. Its service was down before, so it is not known to have been red',
};

export const failed: Rule = {
  label: 'Fails',
  severity: 'failure',
  nextMove: 'Fix the cause. Do not edit, skip or mock a test to hide it.',

  find: ({ results, lineage }) =>
    results.flatMap(({ suite, reds }) => reds.flatMap((red) => failure(suite, red, lineage) ?? [])),

  isMended({ finding: { suite = '', unit = '', test } }, { evidence }) {
    // Another runner may have taken the file over since.
    const results =
      evidence.suites[suite] ??
      Object.values(evidence.suites).find(({ units }) => unit !== WHOLE_SUITE && unit in units);
    if (!results || isPending(results, unit)) return false;
    const { error, tests = [] } = results.units[unit] ?? {};
    return !error && !tests.some(({ name, status }) => name === test && status === 'failed');
  },
};

function failure(suite: Suite, red: SuiteFacts['reds'][number], { heirs }: Lineage): Found | undefined {
  const { unit, test, failure, history } = red;
  const remark = REMARKS[history];
  if (remark === undefined) return undefined;
  const edit = history === 'is-edited' && [...heirs].find(([, heir]) => heir.unit === unit && heir.name === test?.name);
  const file = test?.file ?? (unit === WHOLE_SUITE ? undefined : unit);
  const verb = test || unit === WHOLE_SUITE ? 'fails' : 'fails outside its tests, or does not load';
  return {
    summary: `${nameOf(suite.name, red)} ${verb}${remark}.`,
    detail: failure.message,
    suite: suite.name,
    unit,
    test: test?.name,
    file,
    at: failure.at ?? placeOf(file, test?.line),
    rerun: suite.runner.rerunCommand(suite.config, unit, test?.name),
    isNewTest: history === 'is-new',
    mayBeMeant: history === 'is-edited' || history === 'was-unknown' || undefined,
    shift: edit ? shiftOf(...edit) : undefined,
    marks: [],
  };
}
