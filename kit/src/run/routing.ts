// Where control goes when a step is over.
import { member, type Outcome } from '../data/json.ts';
import { asText, evaluateCondition, resolveBindings } from '../flow/expression.ts';
import { type Exit, regionOf } from '../flow/graph.ts';
import { isConversation } from '../flow/intents.ts';
import type { Task } from '../flow/tasks.ts';
import { describeStall, essenceOf, findStall } from '../loop/stall.ts';
import { shortHash } from '../system/hash.ts';
import { clip, plural } from '../system/text.ts';
import { exitOfIntent } from './conversation.ts';
import { failTask, failureOf } from './failures.ts';
import type { Run } from './ledger/run.ts';
import { readArtifact, scopeOf } from './scope.ts';

const FEEDBACK_CHARACTERS = 20_000;

/** Takes the first case of `next` that is true. */
export function route(run: Run, task: Task): void {
  const exit = chooseExit(run, task);
  if (exit.ok) takeExit(run, task, exit.value);
  else failTask(run, task, failureOf(task, exit.error, { fatal: true }));
}

function chooseExit(run: Run, task: Task): Outcome<Exit> {
  const chosen = exitOfIntent(run, task);
  if (chosen) return { ok: true, value: chosen };
  const cases = task.vertex.exits.filter(({ kind }) => kind === 'sequence' || kind === 'next');
  for (const exit of cases) {
    const when = exit.jump?.when;
    const holds = when === undefined ? undefined : evaluateCondition(when, scopeOf(run, task));
    if (holds && !holds.ok) return holds;
    if (!holds || holds.value) return { ok: true, value: exit };
  }
  const tried = cases.map(({ jump }) => `\`${jump?.when}\``).join(', ');
  return { ok: false, error: `No case of next is true: ${tried}. Add a last case with no "when".` };
}

/** `reason` is why the step failed, or what the person asked for. A backward jump is held to its bound. */
export function takeExit(run: Run, task: Task, exit: Exit, reason?: string): void {
  const feedback = feedbackFor(run, task, exit, reason);
  if (!feedback.ok) {
    failTask(run, task, failureOf(task, feedback.error, { fatal: true }));
    return;
  }
  const signature = exit.back ? signatureOfWork(task, exit, feedback.value) : undefined;
  const spent = signature && whySpent(run, task, exit, signature);
  if (spent) {
    const message = `${spent.message} The last reason: ${clip(feedback.value ?? '', 1000)}`;
    failTask(run, task, failureOf(task, message, { spent: spent.kind, fatal: true, lasting: true }));
    return;
  }
  run.record({
    type: 'left',
    at: task.address,
    exit: exit.index,
    ...(feedback.value !== undefined && { feedback: run.values.put(feedback.value) }),
    ...(signature && { signature }),
  });
}

/** Why taking this exit would fail the run, if it would. */
export function whyStuck(run: Run, task: Task, exit: Exit, reason?: string): string | undefined {
  const feedback = feedbackFor(run, task, exit, reason);
  if (!feedback.ok) return feedback.error;
  return exit.back ? whySpent(run, task, exit, signatureOfWork(task, exit, feedback.value))?.message : undefined;
}

function feedbackFor(run: Run, task: Task, { jump, back, kind }: Exit, reason?: string): Outcome<string | undefined> {
  if (jump?.feedback === undefined)
    return { ok: true, value: reason ?? (back && kind !== 'intent' ? defaultFeedback(run, task) : undefined) };
  const written = resolveBindings(jump.feedback, scopeOf(run, task));
  return written.ok ? { ok: true, value: [asText(written.value), reason].filter(Boolean).join('\n') } : written;
}

/** The step's own result. A step that only routes has none, so the last result before it is used. */
function defaultFeedback(run: Run, { frame, step, sha256 }: Task): string {
  const result = frame.results.get(sha256 ? step.id : (frame.written.at(-1) ?? ''));
  if (!result) return `"${step.id}" sent this back.`;
  const { data } = readArtifact(run, result);
  const stated = [member(data, 'feedback'), member(data, 'reason')].find((text) => text && typeof text === 'string');
  return stated ? String(stated) : clip(asText(data), FEEDBACK_CHARACTERS);
}

/** Equal at two jumps if the revisit between them changed nothing. */
function signatureOfWork({ frame }: Task, { to }: Exit, feedback = ''): string {
  const results = [...(to ? regionOf(to) : [])].map(({ step }) => frame.results.get(step.id));
  return shortHash(
    `${results.map((result) => (result?.archived ? '' : result?.sha256)).join()} ${essenceOf(feedback)}`,
  );
}

function whySpent(
  run: Run,
  { frame }: Task,
  exit: Exit,
  signature: string,
): { kind: 'idle' | 'thrash' | 'exhausted'; message: string } | undefined {
  const earlier = frame.revisits.get(exit) ?? [];
  const { goto, max_revisits: bound = 0 } = exit.jump ?? {};
  // A first jump has nothing to be compared with, and in a conversation a user may well ask the same thing twice.
  const stall =
    earlier.length > 0 &&
    !isConversation(run.procedure) &&
    findStall([...earlier, signature], run.state.start.stall_window);
  if (stall) return { kind: stall, message: `Stalled: revisiting "${goto}" changed nothing; ${describeStall(stall)}.` };
  if (earlier.length < bound) return undefined;
  return {
    kind: 'exhausted',
    message: `The work went back to "${goto}" ${plural(bound, 'time')}, which is its max_revisits.`,
  };
}
