// Moves one task on. Whatever is decided at once is recorded at once; work that takes time is handed back as a job.
import { setTimeout } from 'node:timers/promises';
import type { Produced } from '../../data/artifact.ts';
import type { Outcome } from '../../data/json.ts';
import type { EntryOf, Ref, WaitKind } from '../../flow/events.ts';
import { evaluateCondition } from '../../flow/expression.ts';
import { kindOf } from '../../flow/model.ts';
import type { Task } from '../../flow/tasks.ts';
import { failTask, failureOf } from '../failures.ts';
import { route } from '../routing.ts';
import { scopeOf } from '../scope.ts';
import { roleOf } from './agent.ts';
import { askCommand, takeAnswer } from './answer.ts';
import type { Context } from './context.ts';
import { documentsFor, handOver } from './handed-text.ts';
import { inputOf } from './input.ts';
import { FileTaken } from './item-files.ts';
import type { Machine } from './machine.ts';
import { enterSubFlow, gatherItems, itemsOf, resultOfSubFlow, windowOf } from './nested.ts';
import { checkOutput, type Output, writeOutput } from './output.ts';
import { previewOf } from './preview.ts';
import { earlierAnswer } from './reuse.ts';

/** It ends by recording what became of its task, unless the run is stopped first. */
export type Job = () => Promise<void>;

/** A fault of the SOP itself, such as an expression that cannot be evaluated. */
class Fault extends Error {}

function must<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Fault(outcome.error);
  return outcome.value;
}

export function nextMove(context: Context, machine: Machine, task: Task): Job | undefined {
  try {
    return task.status === 'ready' ? start(context, machine, task) : void route(context.run, task);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return void failTask(context.run, task, failureOf(task, error.message, { fatal: true }));
  }
}

function start(context: Context, machine: Machine, task: Task): Job | undefined {
  const { run } = context;
  const { step, address: at, item, map, inner } = task;
  if (map) return void writeOutput(run, task, gatherItems(run, map.tasks));
  if (inner) return begin(context, task, () => finish(context, task, { ok: true, ...resultOfSubFlow(run, inner) }));
  if (
    item === undefined &&
    step.skip_when !== undefined &&
    must(evaluateCondition(step.skip_when, scopeOf(run, task)))
  ) {
    return void run.record({ type: 'skipped', at });
  }
  if (kindOf(step) === 'route') return void route(run, task);

  const tool = machine.hashOf(task);
  if (item === undefined && step.map_over) {
    const items = must(itemsOf(run, task, step.map_over));
    if (items.length > 0 && needsPermission(context, task, tool)) {
      const inputs = items.map((each) => must(inputOf(run, task, each)));
      return void ask(context, task, 'mutation', { items: inputs }, { tool });
    }
    return void run.record({
      type: 'fanned',
      at,
      items: run.values.put(items),
      count: items.length,
      window: windowOf(run, task),
    });
  }

  const input = must(inputOf(run, task));
  const scripted = context.override?.({ address: at, step, input });
  if (scripted) return standIn(context, task, scripted);
  if (step.approval) return void ask(context, task, 'approval', input);
  if (run.state.start.rehearsal && task.mutates && !step.flow)
    throw new Fault('A rehearsal mutates nothing. Pin the output of this step.');
  if (run.state.inDoubt.has(at)) return void ask(context, task, 'repeat', input, { tool });
  if (needsPermission(context, task, tool)) return void ask(context, task, 'mutation', input, { tool });

  if (step.flow) {
    const problem = enterSubFlow(run, task, step.flow, input);
    if (problem) throw new Fault(problem);
    return undefined;
  }
  if (step.agent) {
    const role = roleOf(context.config, step);
    const earlier = role.person ? undefined : earlierAnswer(run, task, input);
    const isAsked = !role.command || run.state.start.rehearsal;
    const documents = role.person ? new Map() : documentsFor(run, task, input);
    const askWhoever = (handed?: Ref): void =>
      ask(context, task, 'answer', input, { person: role.person, documents: handed });
    if (isAsked && !earlier && documents.size === 0) return void askWhoever();
    return begin(context, task, async () => {
      const checked = earlier && (await checkOutput(context, task, earlier));
      if (checked?.ok) return writeOutput(run, task, { ...checked.output, reused: true });
      const handed = await handOver(run, documents);
      if (isAsked) askWhoever(handed.length > 0 ? run.values.put(handed) : undefined);
      else await askCommand(context, task, role, input, handed);
    });
  }
  return begin(context, task, () => perform(context, machine, task, input), tool);
}

async function perform(context: Context, machine: Machine, task: Task, input: unknown): Promise<void> {
  try {
    await finish(context, task, await machine.perform(task, input));
  } catch (error) {
    if (!(error instanceof FileTaken)) throw error;
    failTask(context.run, task, error.failure);
  }
}

/** A person allows the code that they were asked about, so an edit of it asks again. Allowing a map allows its items. */
function needsPermission({ run: { state } }: Context, { step, item, permitted, asked }: Task, tool?: string): boolean {
  if (!step.mutates || item !== undefined || state.mutationsAllowed || state.start.rehearsal) return false;
  return !permitted || (asked?.tool !== undefined && asked.tool !== tool);
}

function ask(
  { run }: Context,
  { address: at, step: { timeout } }: Task,
  question: WaitKind,
  input: unknown,
  more: Pick<EntryOf<'asked'>, 'person' | 'tool' | 'documents'> = {},
): void {
  const isTimed = timeout !== undefined && (question === 'answer' || question === 'approval');
  const deadline = isTimed ? new Date(Date.now() + timeout * 1000).toISOString() : undefined;
  run.record({ type: 'asked', at, for: question, input: run.values.put(input), deadline, ...more });
}

function begin({ run, signal }: Context, task: Task, job: Job, tool?: string): Job {
  run.record({ type: 'began', at: task.address, ...(tool && { tool }) });
  const delay = task.retries > 0 && !run.state.start.rehearsal ? (task.step.retry_delay ?? 0) : 0;
  if (delay === 0) return job;
  return async () => {
    await setTimeout(delay * 1000, undefined, { signal }).then(job, () => {});
  };
}

function standIn(context: Context, task: Task, scripted: Outcome<Produced>): Job {
  return begin(context, task, async () => {
    if (!scripted.ok || !task.step.agent)
      return finish(context, task, scripted.ok ? { ok: true, ...scripted.value } : scripted);
    const checked = await takeAnswer(context, task, scripted.value);
    if (!checked.ok && checked.failure.unchecked) failTask(context.run, task, checked.failure);
  });
}

async function finish(
  context: Context,
  task: Task,
  result: ({ ok: true } & Output) | { ok: false; error: string },
): Promise<void> {
  const { run, signal } = context;
  const checked = result.ok
    ? await checkOutput(context, task, result)
    : { ok: false as const, failure: failureOf(task, result.error) };
  const mayHaveWritten = checked.ok && task.step.tool && task.item === undefined;
  const preview = mayHaveWritten ? await previewOf(run.dir, checked.output.data) : undefined;
  if (checked.ok) writeOutput(run, task, { ...checked.output, preview });
  else if (!signal.aborted) failTask(run, task, checked.failure);
}
