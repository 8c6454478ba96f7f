// The operations that move an existing run on: resume, submit and cancel.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readSourceText } from '../data/source-file.ts';
import type { Failure } from '../flow/events.ts';
import { isSetAside, type Task } from '../flow/tasks.ts';
import { personAtTerminal, startedByAgent } from '../system/actor.ts';
import { Exit, UserError } from '../system/errors.ts';
import { writeAtomic } from '../system/files.ts';
import { redact } from '../system/redact.ts';
import { listSome } from '../system/text.ts';
import { localPerson } from './approvals/person.ts';
import { policyOf } from './approvals/policy.ts';
import { itemsWaitingIn, type Receipt, takeAnswers } from './batch/answers.ts';
import { fingerprintOf, spentError } from './budget.ts';
import { type DriverOptions, withRun } from './driver.ts';
import { CANCEL_FILE, type Executor, endRun } from './executor.ts';
import { failTask, failureOf } from './failures.ts';
import { handleOf } from './ledger/locations.ts';
import type { Run } from './ledger/run.ts';
import type { Manifest } from './manifest.ts';
import { evidenceFileOf } from './steps/agent.ts';
import { takeAnswer, takePersonsAnswer } from './steps/answer.ts';
import type { Context } from './steps/context.ts';
import { isFile } from './tools/imports.ts';

export interface ResumeOptions extends DriverOptions {
  /** It counts for nothing in a process that an agent started. */
  allowMutations?: boolean | undefined;
}

/** `dir` is a run's folder: see `findRun`. A run that waits or has finished is left exactly as it is. */
export function resumeRun(dir: string, options: ResumeOptions = {}): Promise<Manifest> {
  return withRun(dir, options, (executor) => carryOn(executor, options));
}

export async function carryOn(executor: Executor, { allowMutations }: ResumeOptions): Promise<void> {
  const { run } = executor.context;
  const { state } = run;
  if (state.ended && state.ended.state !== 'FAILED') return;
  if (state.ended) reopen(run);
  if (allowMutations && !startedByAgent() && !state.mutationsAllowed) run.record({ type: 'mutations-allowed' });
  catchUp(executor.context);
  recallItems(executor.context);
  await takeEvidence(executor.context);
  await executor.drive();
}

function reopen(run: Run): void {
  const { failure, fingerprint } = run.state.ended ?? {};
  const harm = [...run.state.failed].find((task) => task.failure?.beyondRepair)?.failure;
  if (harm)
    throw new UserError(`${harm.message} Start a new run, with \`--reuse ${handleOf(run)}\` to keep the answers.`);
  if (failure?.spent) {
    const isMended = fingerprintOf(run) !== fingerprint;
    if (!isMended && !personAtTerminal()) throw spentError(handleOf(run), failure);
    run.record({ type: 'released', by: isMended ? 'a change to a tool' : 'a person at the terminal' });
  }
  run.artifacts.doubt(run.state.results);
  run.record({ type: 'resumed' });
}

/** Items that were set aside get what a failed run gets from `resume`: the attempts that are left, or more once a tool has changed. */
function recallItems({ run }: Context): void {
  const aside = run.state.ended ? [] : [...run.state.waiting].filter(isSetAside);
  const fingerprint = aside.length > 0 ? fingerprintOf(run) : undefined;
  for (const { address: at, asked, failure, step } of aside) {
    const isMended = asked?.tool !== fingerprint;
    const mayWorkNow = !failure?.spent && (!failure?.fatal || failure.unchecked) && !step.mutates;
    if (isMended || mayWorkNow) run.record({ type: 'recalled', at, ...(isMended && { mended: true }) });
  }
}

/** There is no daemon, so whoever next holds a run deals with what happened since: a crash, or a deadline. */
export function catchUp({ run, config }: Context): void {
  const { state } = run;
  if (state.ended) return;
  if (state.running.size > 0) {
    run.artifacts.doubt(state.results);
    run.record({ type: 'resumed' });
  }
  for (const task of [...state.waiting]) {
    const { asked, address: at, step } = task;
    if (state.ended || !asked?.deadline || asked.escalated || Date.parse(asked.deadline) > Date.now()) continue;
    if (asked.for === 'answer')
      failTask(run, task, failureOf(task, `No answer came within the timeout of ${step.timeout} s.`));
    else if (policyOf(step, config).on_timeout === 'escalate') run.record({ type: 'escalated', at });
    else endRun(run, 'CANCELLED', { reason: `Nobody decided "${at}" within its timeout of ${step.timeout} s.` });
  }
}

/** A file is taken once: an accepted one lives on as the artifact, and a refused one under `refused/`. */
async function takeEvidence(context: Context): Promise<void> {
  const { run } = context;
  for (const task of run.state.ended ? [] : [...run.state.waiting]) {
    const file = evidenceFileOf(run, task);
    if (!task.asked?.person || !isFile(file)) continue;
    await answer(context, task, readSourceText(file), task.asked.person);
    run.sync();
    rmSync(file);
  }
}

async function answer(context: Context, task: Task, text: string, by?: string): Promise<Failure | undefined> {
  const checked = await takeAnswer(context, task, text, by);
  if (checked.ok) return undefined;
  if (!checked.failure.unchecked) return checked.failure;
  const message = `The answer to "${task.address}" could not be checked, so it is neither taken nor refused.`;
  throw new UserError(`${message}\n${checked.failure.message}`, Exit.unchecked);
}

export interface Submitted {
  manifest: Manifest;
  /** Why a gate refused the one answer, if one did. */
  refusal?: Failure | undefined;
  /** What became of the answers to a batch. */
  receipt?: Receipt;
}

/**
 * Hands in the answer to an agent step, or the answers to the items of a batch, and goes on. A person may also hand in the
 * result of an interrupted mutation that did take effect, or of an item that was set aside.
 */
export async function submitAnswer(
  dir: string,
  step: string,
  text: string,
  options: DriverOptions = {},
): Promise<Submitted> {
  const outcome: Omit<Submitted, 'manifest'> = {};
  const manifest = await withRun(dir, options, async (executor) => {
    const { context } = executor;
    catchUp(context);
    if (context.run.state.failed.size > 0) await executor.drive();
    if (!context.run.state.ended && itemsWaitingIn(context, step).size > 0) {
      outcome.receipt = await takeAnswers(context, step, text);
    } else {
      const task = awaitingAnswer(context.run, step);
      const by = task.asked?.for === 'repeat' ? 'a person at the terminal' : task.asked?.person;
      if (isSetAside(task)) await takePersonsAnswer(context, task, text, localPerson('terminal').name);
      else outcome.refusal = await answer(context, task, text, by);
    }
    await executor.drive();
  });
  return { manifest, ...outcome };
}

function awaitingAnswer(run: Run, step: string): Task {
  const { state } = run;
  const { failure } = state.ended ?? {};
  if (failure?.spent) throw spentError(handleOf(run), failure);
  if (state.ended)
    throw new UserError(`Run ${run.id} is ${state.name}, so it takes no answer. ${failure?.message ?? ''}`.trim());
  const open = [...state.waiting].filter(({ asked }) => asked?.for === 'answer').map(({ address }) => address);
  const task = state.tasks.get(step);
  if (task?.status === 'waiting' && task.asked?.for === 'repeat') {
    if (personAtTerminal()) return task;
    throw new UserError(`Only a person can say that "${step}" took effect, in their own terminal.`);
  }
  if (task && isSetAside(task)) {
    if (personAtTerminal()) return task;
    throw new UserError(`"${step}" is set aside, so only a person can answer it. Tell the user that the run waits.`);
  }
  if (!task || !open.includes(step)) {
    const instead = open.length > 0 ? `It waits for: ${listSome(open, 10)}.` : `It is ${state.name}.`;
    throw new UserError(`Run ${run.id} is not waiting for an answer to "${step}". ${instead}`);
  }
  if (task.asked?.person && startedByAgent()) {
    throw new UserError(
      `"${step}" is for ${task.asked.person} to answer, not an agent. Tell the user that the run waits.`,
    );
  }
  return task;
}

/** Stops a run for good. If another process is driving it, that one stops its tools first. */
export async function cancelRun(dir: string, given?: string, options: DriverOptions = {}): Promise<Manifest> {
  const request = join(dir, CANCEL_FILE);
  // A person's own words are kept as they are.
  const reason = given && !personAtTerminal() ? redact(given) : given;
  writeAtomic(request, reason ?? '');
  try {
    return await withRun(dir, { ...options, evenIfTampered: true }, ({ context: { run } }) => {
      if (run.state.name === 'CANCELLED') return;
      if (run.state.ended)
        throw new UserError(`Run ${run.id} is already ${run.state.name}, so there is nothing to cancel.`);
      endRun(run, 'CANCELLED', reason ? { reason } : {});
    });
  } finally {
    rmSync(request, { force: true });
  }
}
