// A person's answer to a step that is theirs. The surface that calls this vouches that it came from a person.
import { Exit, UserError } from '../../system/errors.ts';
import { catchUp } from '../advance.ts';
import { withRun } from '../driver.ts';
import { answerSchemaOf } from '../steps/agent.ts';
import { checkOutput, writeOutput } from '../steps/output.ts';
import { MOVED_ON } from './decide.ts';
import { describeRemaining } from './remaining.ts';

export interface PersonsAnswer {
  step: string;
  /** The hash of the question that the person was shown. */
  subject: string;
  /** Makes the answer, once the step's schema is known. */
  read(schema: Record<string, unknown> | undefined): unknown;
}

/** The retry budget bounds an agent. An answer that the gates refuse here spends none of it, and changes nothing. */
export async function answerAsPerson(dir: string, { step, subject, read }: PersonsAnswer): Promise<string> {
  let outcome = '';
  await withRun(dir, {}, async (executor) => {
    const { context } = executor;
    const { run } = context;
    catchUp(context);
    const task = run.state.tasks.get(step);
    const asked = !run.state.ended && task?.status === 'waiting' ? task.asked : undefined;
    if (!task || !asked?.person || asked.hash !== subject) throw new UserError(MOVED_ON);
    const data = read(answerSchemaOf(task));
    const checked = await checkOutput(context, task, { data, trace: [], by: asked.person });
    if (!checked.ok) {
      const { message, unchecked } = checked.failure;
      throw new UserError(
        `This answer was not taken, and nothing changed.\n${message}`,
        unchecked ? Exit.unchecked : Exit.failed,
      );
    }
    writeOutput(run, task, checked.output);
    await executor.drive();
    outcome = `Answered "${step}". ${describeRemaining(run)}`.trim();
  });
  return outcome;
}
