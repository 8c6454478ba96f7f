// Takes each test through its planted bugs by way of vitest's retries, so that its hooks and fixtures run every time.
import { ENDLESS_RETRIES } from '../js/planted/index.ts';
import type { Rounds } from '../js/planted/rounds.ts';
import type { Switchboard } from '../js/planted/switchboard.ts';
import type { FileTask, Task, TestRunnerClass } from './api.ts';
import { nameOf } from './results.ts';

/** Vitest tries again only a test that has an error. */
const AGAIN = { message: 'There is another planted bug to try.' };

export function withRounds(
  Base: TestRunnerClass,
  board: Switchboard,
  unitOf: (file: FileTask) => string,
): TestRunnerClass {
  const roundsOf = new WeakMap<Task, Rounds | undefined>();
  const hasFailed = ({ result }: Task): boolean => !!result?.errors?.some((error) => error !== AGAIN);

  return class extends Base {
    override onCollectStart(file: FileTask): unknown {
      board.beginFile(unitOf(file));
      return super.onCollectStart?.(file);
    }

    override onBeforeRunTask(test: Task): unknown {
      const rounds = board.roundsFor(unitOf(test.file), nameOf(test));
      if (rounds && !test.concurrent && !test.fails && !test.repeats) {
        roundsOf.set(test, rounds);
        test.retry = ENDLESS_RETRIES;
      }
      return super.onBeforeRunTask?.(test);
    }

    override onBeforeTryTask(test: Task, options: { retry: number }): unknown {
      const rounds = roundsOf.get(test);
      if (rounds && test.result && options.retry > 0) {
        const goesOn = rounds.leave(hasFailed(test));
        test.result.errors = undefined;
        if (!goesOn) {
          roundsOf.delete(test);
          // The one way out of a test that keeps failing. It throws.
          test.context.skip();
        }
      }
      rounds?.enter();
      return super.onBeforeTryTask?.(test, options);
    }

    override async onAfterTryTask(test: Task, options: unknown): Promise<void> {
      await super.onAfterTryTask?.(test, options);
      if (test.result && roundsOf.get(test)?.isLast === false)
        Object.assign(test.result, { state: 'fail', errors: [...(test.result.errors ?? []), AGAIN] });
    }

    override onAfterRunTask(test: Task): unknown {
      roundsOf.get(test)?.leave(hasFailed(test));
      return super.onAfterRunTask?.(test);
    }

    override onAfterRunFiles(files: FileTask[]): unknown {
      board.rest();
      return super.onAfterRunFiles?.(files);
    }
  };
}
