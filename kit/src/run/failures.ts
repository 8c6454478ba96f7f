// What becomes of a failure: another attempt, a jump, or the end of the run.
import type { Failure } from '../flow/events.ts';
import type { Exit } from '../flow/graph.ts';
import { subtree, type Task } from '../flow/tasks.ts';
import { mayRetry } from '../loop/budget.ts';
import { describeStall, essenceOf, findStall } from '../loop/stall.ts';
import { shortHash } from '../system/hash.ts';
import { redact, whileHiding } from '../system/redact.ts';
import { plural } from '../system/text.ts';
import type { Run } from './ledger/run.ts';
import { secretsOf } from './secrets.ts';

export function failureOf(task: Task, message: string, more: Partial<Failure> = {}): Failure {
  return { step: task.address, gate_type: null, message: redact(message), artifact: null, ...more };
}

/** A message may quote a secret that only the run's data gives away. */
function withoutSecrets(run: Run, failure: Failure): Failure {
  return { ...failure, message: whileHiding(secretsOf(run), () => redact(failure.message)) };
}

export function failTask(run: Run, task: Task, given: Failure): void {
  const failure = withoutSecrets(run, given);
  const at = task.address;
  if (failure.spent || failure.unchecked) run.record({ type: 'failed', at, failure });
  else if (!failure.fatal && hasRetryLeft(task)) run.record({ type: 'failed', at, failure, retry: true });
  else {
    const signature = signatureOf(failure);
    run.record({ type: 'failed', at, signature, failure: { ...failure, ...spentBy(run, task, failure, signature) } });
  }
}

/** The step goes on waiting for a better answer, until the cap or a stall fails it. */
export function refuseAnswer(run: Run, task: Task, given: Failure, answer: string): void {
  const failure = withoutSecrets(run, given);
  // The answer is part of the signature: two different answers that a gate refuses in the same words are no stall.
  const signature = signatureOf(failure, answer);
  const spent = spentBy(run, task, failure, signature);
  // Asking a role's command again would repeat its mutation, which only a person may allow.
  const mayNotRepeat = task.mutates && task.status === 'running';
  run.record({ type: 'refused', at: task.address, failure, signature });
  if (spent || mayNotRepeat)
    run.record({
      type: 'failed',
      at: task.address,
      failure: { ...failure, ...(spent && { ...spent, lasting: true }) },
    });
}

/** How many times a step's failure may be sent back for a fix. */
export function capOf(run: Run, { step }: Task): number {
  return (step.agent ? step.retry : undefined) ?? run.state.start.max_fix_retries;
}

function signatureOf({ gate_type, message }: Failure, answer = ''): string {
  // Stripping timestamps from a long answer is slow and seldom matters, so such an answer is hashed as it is.
  return shortHash(`${gate_type} ${essenceOf(message)} ${answer.length < 100_000 ? essenceOf(answer) : answer}`);
}

function spentBy(
  run: Run,
  task: Task,
  { message }: Failure,
  signature: string,
): Pick<Failure, 'spent' | 'message'> | undefined {
  const earlier = run.state.strikes.get(task.address) ?? [];
  const stall = findStall([...earlier, signature], run.state.start.stall_window);
  if (stall) return { spent: stall, message: `${message}\nStalled: ${describeStall(stall)}.` };
  const cap = capOf(run, task);
  if (mayRetry(earlier.length, cap)) return undefined;
  return { spent: 'exhausted', message: `${message}\nThe cap of ${plural(cap, 'fix retry', 'fix retries')} is spent.` };
}

/** A map retries item by item, and whatever has mutated is never retried. */
function hasRetryLeft(task: Task): boolean {
  if (task.map || task.retries >= (task.step.retry ?? 0)) return false;
  return ![...subtree(task)].some(({ mutates }) => mutates);
}

export function failureExitOf({ vertex, item }: Task): Exit | undefined {
  return item === undefined ? vertex.exits.find(({ kind }) => kind === 'failure') : undefined;
}

/** The nearest map or sub-flow step around a failed task that has a `retry` or an `on_failure` to offer. */
export function handlerAround(task: Task): Task | undefined {
  let around = task.failure?.fatal ? undefined : task.parent;
  while (around && !hasRetryLeft(around) && !failureExitOf(around)) around = around.parent;
  return around;
}
