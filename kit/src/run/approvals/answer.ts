// A person's answer to a step that is theirs. The surface that calls this vouches that it came from a person.

import { isSetAside } from '../../flow/tasks.ts';
import { UserError } from '../../system/errors.ts';
import { catchUp } from '../advance.ts';
import { withRun } from '../driver.ts';
import { answerSchemaOf } from '../steps/agent.ts';
import { takePersonsAnswer } from '../steps/answer.ts';
import { MOVED_ON } from './decide.ts';
import { localPerson } from './person.ts';
import { describeRemaining } from './remaining.ts';

export interface PersonsAnswer {
  step: string;
  /** The hash of the question that the person was shown. */
  subject: string;
  /** Makes the answer, once the step's schema is known. */
  read(schema: Record<string, unknown> | undefined): unknown;
}

export async function answerAsPerson(dir: string, { step, subject, read }: PersonsAnswer): Promise<string> {
  let outcome = '';
  await withRun(dir, {}, async (executor) => {
    const { context } = executor;
    const { run } = context;
    catchUp(context);
    const task = run.state.tasks.get(step);
    const asked = !run.state.ended && task?.status === 'waiting' ? task.asked : undefined;
    const by = task && isSetAside(task) ? localPerson('page').name : asked?.person;
    if (!task || !by || asked?.hash !== subject) throw new UserError(MOVED_ON);
    await takePersonsAnswer(context, task, { data: read(answerSchemaOf(task)), trace: [] }, by);
    await executor.drive();
    outcome = `Answered "${step}". ${describeRemaining(run)}`.trim();
  });
  return outcome;
}
