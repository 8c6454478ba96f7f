// `run --reuse`: the answers of an earlier run, each under the question that it answered.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { disputesIn, type Produced } from '../../data/artifact.ts';
import { batchOf } from '../../flow/addresses.ts';
import type { Task } from '../../flow/tasks.ts';
import { UserError } from '../../system/errors.ts';
import { isInside } from '../../system/files.ts';
import { sha256 } from '../../system/hash.ts';
import { findTampering } from '../integrity.ts';
import { Run } from '../ledger/run.ts';
import { readArtifact } from '../scope.ts';
import { isFile } from '../tools/imports.ts';
import { assignmentOf } from './agent.ts';
import { inputOf } from './input.ts';

/** It is pinned in the new run, so the earlier one may be pruned meanwhile. */
export const REUSE_FILE = 'reuse.json';

/** By the digest of the question, and then by the step that was asked it. */
type Answers = Record<string, Record<string, Produced>>;

const MAY_BE_A_PATH = /^[^\0\n]{1,500}$/;

const kept = new WeakMap<Run, Answers>();

/** The text of `REUSE_FILE`, for a run that reuses the one in `dir`. */
export function answersOf(dir: string): string {
  const run = new Run(dir);
  const tampered = findTampering(run).join(' ');
  if (tampered) throw new UserError(`Run ${run.id} was tampered with, so its answers cannot be reused. ${tampered}`);
  if (run.state.start.rehearsal) throw new UserError(`Run ${run.id} is a rehearsal, so its answers were scripted.`);
  const writers = new Map(run.log.entries.flatMap((entry) => (entry.type === 'wrote' ? [[entry.at, entry.by]] : [])));
  const answers: Answers = {};
  for (const task of run.state.tasks.values()) {
    const { step, frame, item, map, asked, sha256: digest } = task;
    // What a person gave or corrected is their word on that run.
    const isAgents = [undefined, step.agent === true ? 'default' : step.agent].includes(writers.get(task.address));
    if (!digest || map || !mayCarryOver(task) || asked?.person || !isAgents) continue;
    const result = item === undefined ? frame.results.get(step.id) : undefined;
    const input = asked ? { ok: true as const, value: run.values.get(asked.input) } : inputOf(run, task);
    if (result?.archived || !input.ok) continue;
    const question = questionOf(run, task, input.value);
    if (!question) continue;
    const { data, trace } = result ? readArtifact(run, result) : run.values.get<Produced>(digest);
    answers[question] = { ...answers[question], [batchOf(task.address)]: { data, trace: disputesIn(trace) } };
  }
  return JSON.stringify(answers);
}

/** Each is offered once: an answer that the gates now refuse is asked for anew. */
export function earlierAnswer(run: Run, task: Task, input: unknown): Produced | undefined {
  if (!run.state.start.reuses || !mayCarryOver(task) || task.failure || task.asked) return undefined;
  const answers: Answers = kept.get(run) ?? JSON.parse(readFileSync(join(run.dir, REUSE_FILE), 'utf8'));
  kept.set(run, answers);
  const bySteps = Object.entries(answers[questionOf(run, task, input) ?? ''] ?? {});
  // Two reviewers may be asked the same, so a step takes another's answer only if that one is gone, as after a rename.
  const isGone = (batch: string): boolean => !task.frame.graph.byId.has(batch.split('/').at(-1) ?? '');
  const found = bySteps.find(([batch]) => batch === batchOf(task.address)) ?? bySteps.find(([batch]) => isGone(batch));
  return found?.[1];
}

/** What a user said in a conversation belongs to that conversation. */
function mayCarryOver({ step, mutates }: Task): boolean {
  return step.agent !== undefined && !step.intents && !mutates;
}

/** A file of the run counts by its content. Undefined where the input names any other file or folder, which may have changed. */
function questionOf(run: Run, task: Task, input: unknown): string | undefined {
  const { instruction, output_schema, feedback } = assignmentOf(run, task, input);
  let namesLiveFile = false;
  const given = JSON.stringify(input, (_key, value) => {
    const file = typeof value === 'string' && MAY_BE_A_PATH.test(value) ? resolve(run.root, value) : undefined;
    if (!file || !existsSync(file)) return value;
    namesLiveFile ||= !isInside(run.dir, file);
    return !namesLiveFile && isFile(file) ? { file: sha256(readFileSync(file)) } : value;
  });
  return namesLiveFile
    ? undefined
    : sha256(JSON.stringify([task.step.agent, instruction, output_schema, feedback, given]));
}
