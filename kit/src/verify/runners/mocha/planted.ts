// Takes each test through its planted bugs by way of mocha's retries. A hook that fails ends its suite, so no bug is on in one.
import { ENDLESS_RETRIES, findSwitchboard } from '../js/planted/index.ts';
import type { Rounds } from '../js/planted/rounds.ts';
import type { MochaRunner, Runnable } from './api.ts';

export function addRounds(
  runner: MochaRunner,
  unitOf: (test: Runnable) => string,
  nameOf: (test: Runnable) => string,
): void {
  const board = findSwitchboard();
  if (!board?.isRepeating) return;
  const roundsOf = new WeakMap<Runnable, Rounds | undefined>();
  const { runTest } = runner;
  runner.runTest = (done) => {
    const { test } = runner;
    const original = test.retriedTest?.() ?? test;
    const rounds = roundsOf.get(original) ?? board.roundsFor(unitOf(test), nameOf(test));
    roundsOf.set(original, rounds);
    rounds?.enter();
    runTest.call(runner, (error) => {
      if (test.isPending()) board.rest();
      const goesOn = !test.isPending() && rounds?.leave(!!error);
      test.retries(goesOn ? ENDLESS_RETRIES : 0);
      done(goesOn ? new Error('There is another planted bug to try.') : error);
    });
  };
}
