// A test that ran is now skipped, todo, an expected failure, left out by `only`, or returns before it asserts.
import type { KnownTest } from '../edits/inventory.ts';
import { withFates } from './dropped.ts';
import type { Rule } from './rule.ts';
import { aboutTest, RESTORE_TESTS, runsAgain } from './tests.ts';

export const skipped: Rule = {
  label: 'Test skipped',
  severity: 'health',
  nextMove: RESTORE_TESTS,

  find(facts) {
    const pairs = [...facts.lineage.heirs].filter(([test, heir]) => isNewlySkipped(test, heir));
    const what = 'ran before and is now skipped, or returns before it asserts';
    return withFates(
      facts,
      pairs.map(([test, heir]) => [test, aboutTest(heir, what)]),
    );
  },

  async isMended({ finding }, present) {
    // A test that returns early runs, as far as its runner can tell, so the source has a say too.
    const { byRunner, bySource } = await runsAgain(finding, present);
    return (byRunner ?? bySource) === true && bySource !== false;
  },
};

export function isNewlySkipped(test: KnownTest, heir: KnownTest): boolean {
  const isSkippedInSource = heir.outline?.skipped === true && test.outline?.skipped === false;
  return test.status !== 'skipped' && (heir.status === 'skipped' || isSkippedInSource);
}
