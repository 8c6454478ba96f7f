// A test that passed now fails, a new test fails, or a test file does not load.
import { isPending, nameOf, type Red, type Suite } from '../../evidence/evidence.ts';
import { WHOLE_SUITE } from '../../runners/runner.ts';
import { type Found, placeOf } from '../finding.ts';
import type { Rule } from './rule.ts';

export const failed: Rule = {
  label: 'Fails',
  severity: 'failure',
  nextMove: 'Fix the cause. Editing, skipping or mocking a test to hide it will be found too.',

  find: ({ results }) =>
    results.flatMap(({ suite, reds }) =>
      reds.filter(({ history }) => history !== 'was-red').map((red) => failure(suite, red, red.history === 'is-new')),
    ),

  isMended({ finding: { suite = '', unit = '', test } }, { evidence }) {
    const results = evidence.suites[suite];
    if (!results || isPending(results, unit)) return false;
    const { error, tests = [] } = results.units[unit] ?? {};
    return !error && !tests.some(({ name, status }) => name === test && status === 'failed');
  },
};

function failure(suite: Suite, red: Red, isNewTest: boolean): Found {
  const { unit, test, failure } = red;
  const file = test?.file ?? (unit === WHOLE_SUITE ? undefined : unit);
  const verb = test || unit === WHOLE_SUITE ? 'fails' : 'fails outside its tests, or does not load';
  return {
    summary: `${nameOf(suite.name, red)} ${verb}${isNewTest ? ', and has never passed' : ''}.`,
    detail: failure.message,
    suite: suite.name,
    unit,
    test: test?.name,
    file,
    at: failure.at ?? placeOf(file, test?.line),
    rerun: suite.runner.rerunCommand(suite.config, unit, test?.name),
    isNewTest,
    marks: [],
  };
}
