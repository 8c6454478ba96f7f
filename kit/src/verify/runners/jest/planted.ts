// Takes each test through its planted bugs by way of jest-circus's retries, so that its hooks run every time.
import { ENDLESS_RETRIES } from '../js/planted/index.ts';
import type { Rounds } from '../js/planted/rounds.ts';
import type { Switchboard } from '../js/planted/switchboard.ts';
import { testKey } from '../runner.ts';
import type { Block, Environment } from './api.ts';

export function addRounds(
  environment: Environment,
  board: Switchboard,
  unit: string,
  nameOf: (test: Block) => string,
): void {
  board.beginFile(unit, environment.global);
  const roundsOf = new WeakMap<Block, Rounds | undefined>();
  const { handleTestEvent, global } = environment;
  environment.handleTestEvent = (event, state) => {
    const { name, test } = event;
    if (name === 'run_start' && board.isRepeating) {
      Object.assign(global, { [Symbol.for('RETRY_TIMES')]: ENDLESS_RETRIES, [Symbol.for('RETRY_IMMEDIATELY')]: true });
    } else if (name === 'run_finish' || name === 'test_skip') board.rest();
    else if (name === 'test_start' && test && !test.concurrent && !test.failing) {
      if (!roundsOf.has(test)) roundsOf.set(test, board.roundsFor(unit, nameOf(test)));
      roundsOf.get(test)?.enter();
    } else if (name === 'test_done' && test && board.isRepeating) {
      const hasFailed = test.errors.length > 0;
      const rounds = roundsOf.get(test);
      if (!rounds && hasFailed)
        board.emit({ type: 'test', test: testKey(unit, nameOf(test)), passed: false, reached: [] });
      // Jest tries again for as long as there is an error.
      test.errors = rounds?.leave(hasFailed) ? ['There is another planted bug to try.'] : [];
    }
    return handleTestEvent?.call(environment, event, state);
  };
}
