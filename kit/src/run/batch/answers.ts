// Many answers in one submit. Each is gated by itself.
import { parseAnswer } from '../../data/answer.ts';
import { isRecord } from '../../data/json.ts';
import { batchOf, keyOf } from '../../flow/addresses.ts';
import type { Task } from '../../flow/tasks.ts';
import { UserError } from '../../system/errors.ts';
import { listSome } from '../../system/text.ts';
import { failTask } from '../failures.ts';
import { takeAnswer } from '../steps/answer.ts';
import type { Context } from '../steps/context.ts';

export interface Receipt {
  batch: string;
  taken: number;
  refused: number;
  /** Keys that name no item which waits for the agent. */
  ignored: string[];
}

/** By key. Empty where `name` is not a batch that waits for the agent. */
export function itemsWaitingIn({ run }: Context, name: string): Map<string, Task> {
  const own = [...run.state.waiting].filter(
    ({ address, asked }) => asked?.for === 'answer' && !asked.person && address !== name && batchOf(address) === name,
  );
  return new Map(own.map((task) => [keyOf(task.address), task]));
}

export async function takeAnswers(context: Context, batch: string, text: string): Promise<Receipt> {
  const waiting = itemsWaitingIn(context, batch);
  const parsed = parseAnswer(text);
  const example = `{"${[...waiting.keys()][0]}": ANSWER, …}`;
  const nothingTaken = (why: string): UserError => new UserError(`${why} Nothing was taken, and no attempt is spent.`);
  if (!parsed.ok) throw nothingTaken(parsed.error);
  const answers = parsed.value.data;
  if (!isRecord(answers) || !Object.keys(answers).some((key) => waiting.has(key)))
    throw nothingTaken(`"${batch}" takes an object of answers by index, as in ${example}, for items that wait.`);

  const receipt: Receipt = { batch, taken: 0, refused: 0, ignored: [] };
  for (const [key, answer] of Object.entries(answers)) {
    const task = waiting.get(key);
    if (!task) {
      receipt.ignored.push(key);
      continue;
    }
    const checked = await takeAnswer(context, task, JSON.stringify(answer));
    // One source that cannot be read must not cost the other answers.
    if (!checked.ok && checked.failure.unchecked) failTask(context.run, task, checked.failure);
    receipt[checked.ok ? 'taken' : 'refused']++;
  }
  return receipt;
}

export function describeReceipt({ taken, refused, ignored }: Receipt): string {
  return [
    `Answers taken: ${taken}.`,
    refused > 0 && `Not taken: ${refused}.`,
    ignored.length > 0 && `Ignored, since no such item waits: ${listSome(ignored, 10)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
