// What a run still needs of people.

import { policyInForce } from '../../config/policy.ts';
import { member } from '../../data/json.ts';
import type { WaitKind } from '../../flow/events.ts';
import { plainTitle } from '../../flow/model.ts';
import type { Task } from '../../flow/tasks.ts';
import { tryParseJson } from '../../system/json.ts';
import { listSome } from '../../system/text.ts';
import type { Run } from '../ledger/run.ts';

/** One thing that only a person can settle now. */
export interface Need {
  /** `attempts` is permission to go past a spent retry budget. */
  for: WaitKind | 'draft' | 'attempts';
  /** The step's title. */
  at?: string;
  /** Who is asked for an answer. */
  person?: string;
  /** Past this time, it is too late. */
  until?: string;
}

const MOST_NAMED = 5;

export function needsOf(run: Run): Need[] {
  const { start, ended, name, waiting, tasks } = run.state;
  if (start.rehearsal) return [];
  if (name === 'OK_FOR_REVIEW') return [{ for: 'draft' }];
  if (ended) {
    const spent = ended.failure?.spent && tasks.get(ended.failure.step);
    return spent ? [{ for: 'attempts', at: plainTitle(spent.step) }] : [];
  }
  return [...waiting].flatMap((task) => {
    const { asked, step } = task;
    if (!asked || (asked.for === 'answer' && !asked.person)) return [];
    const until = lapseOf(run, task);
    return {
      for: asked.for,
      at: plainTitle(step),
      ...(asked.person && { person: asked.person }),
      ...(until && { until }),
    };
  });
}

/** When a waiting step stops taking a decision. One that escalates never does. */
export function lapseOf({ root }: Run, { asked, step }: Task): string | undefined {
  if (!asked?.deadline) return undefined;
  const { approval } = step;
  // Read with no check of its shape, since `status` has no time to load the config's schema.
  const named = (name: string): unknown => member(member(tryParseJson(policyInForce(root)?.trim()), 'policies'), name);
  const policy = typeof approval === 'string' ? named(approval) : approval;
  return member(policy, 'on_timeout') === 'escalate' ? undefined : asked.deadline;
}

/** For a person who has just approved a step: whether that was the end of it. */
export function describeRemaining(run: Run): string {
  const { name, ended, main } = run.state;
  if (name === 'APPROVED') return 'That approves the run.';
  if (name === 'OK_FOR_REVIEW') return 'The run then did more work, so its DRAFT still needs approval.';
  if (ended) return `The run then ended as ${name}.`;
  const waiting = needsOf(run).map(({ at }) => `"${at}"`);
  const later = main.graph.vertices
    .filter((vertex) => vertex.step.approval && !main.tasks.has(vertex) && !main.walk.isUnreachable(vertex))
    .map(({ step }) => `"${plainTitle(step)}"`);
  return [
    waiting.length > 0 && `Still waiting for a person: ${listSome([...new Set(waiting)], MOST_NAMED)}.`,
    later.length > 0 && `Approvals further on: ${listSome(later, MOST_NAMED)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
