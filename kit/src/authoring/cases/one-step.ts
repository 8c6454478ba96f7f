// `sopkit test --step`: one step by itself, with its bindings resolved from a case or from a real run.
import { resolve } from 'node:path';
import { batchOf } from '../../flow/addresses.ts';
import type { Address } from '../../flow/events.ts';
import { describeAction } from '../../flow/mermaid.ts';
import { kindOf } from '../../flow/model.ts';
import { showData } from '../../run/draft.ts';
import { describeProblems, type Plan } from '../../run/plan.ts';
import { readArtifact } from '../../run/scope.ts';
import { assignmentOf, describeAssignment } from '../../run/steps/agent.ts';
import { printable } from '../../run/text/printable.ts';
import { UserError } from '../../system/errors.ts';
import { redact } from '../../system/redact.ts';
import { indent } from '../../system/text.ts';
import { soundPlan } from '../faults.ts';
import { openRun, scriptOf } from './from-run.ts';
import { readCases, type SavedCase, withDefaults } from './read.ts';
import { type Director, rehearse } from './rehearse.ts';
import { stepAt } from './script.ts';
import { subjectOf } from './subjects.ts';

interface StepOptions {
  /** Shows what the step would be given, and does not run it. */
  preview?: boolean | undefined;
  /** Keeps the cases whose names hold it. */
  only?: string | undefined;
  /** Laid over the inputs of each case. */
  inputs?: ((plan: Plan) => Record<string, unknown>) | undefined;
}

export interface StepTrial {
  step: Address;
  action: string;
  /** The case or run that led to the step. */
  from: string;
  input: unknown;
  /** What an agent would be told. */
  assignment?: string;
  /** Why it was not run. */
  not_run?: string;
  output?: unknown;
  error?: string;
}

export async function tryStepOfCase(
  root: string,
  sop: string,
  address: Address,
  options: StepOptions,
): Promise<StepTrial> {
  const plan = await soundPlan(root, sop);
  const { cases, defaults, problems } = await readCases(
    root,
    subjectOf(sop).caseFiles,
    plan.procedure.flows[plan.procedure.main]?.inputs,
  );
  if (problems.length > 0) throw new UserError(describeProblems(problems));
  const chosen = cases.filter(({ name }) => name.includes(options.only ?? ''));
  if (options.only !== undefined && chosen.length === 0)
    throw new UserError(`No case has "${options.only}" in its name.`);
  const bare = withDefaults({ name: '', file: sop, line: 1 }, defaults);
  const given = options.inputs?.(plan);
  const starts = (chosen.length > 0 ? chosen : [bare]).map((saved) => ({
    from: saved.name ? `the case "${saved.name}"` : 'the inputs',
    saved: { ...saved, inputs: { ...saved.inputs, ...given } },
  }));
  return firstToReach(plan, address, starts, options);
}

/** Every other step gives what it gave in the run, so nothing else runs. */
export async function tryStepOfRun(dir: string, address: Address, options: StepOptions): Promise<StepTrial> {
  const run = openRun(dir);
  const sop = resolve(run.root, run.procedure.main);
  const plan = await soundPlan(run.root, sop);
  const script = scriptOf(run, () => true).filter(({ step }) => stepAt(plan.procedure, step).ok);
  const saved = { name: run.id, file: sop, line: 1, inputs: run.inputs, script };
  return firstToReach(plan, address, [{ from: `run ${run.id}`, saved }], options);
}

async function firstToReach(
  plan: Plan,
  address: Address,
  starts: { from: string; saved: SavedCase }[],
  { preview = false }: StepOptions,
): Promise<StepTrial> {
  const found = stepAt(plan.procedure, address);
  if (!found.ok) throw new UserError(found.error);
  if (kindOf(found.value.step) === 'route')
    throw new UserError(`"${address}" only routes. Check it with a case's expected path.`);
  let why = '';
  for (const { from, saved } of starts) {
    const { trial, problems } = await runUpTo(plan, saved, address, preview);
    if (trial) return { ...trial, from };
    why ||= `With ${from}: ${problems.join('\n') || 'the run ends without it.'}`;
  }
  throw new UserError(
    `Nothing reaches "${address}". ${why}\nGive --input, write a case that reaches it, or name a run with --from.`,
  );
}

async function runUpTo(
  plan: Plan,
  saved: SavedCase,
  target: Address,
  preview: boolean,
): Promise<{ trial: Omit<StepTrial, 'from'> | undefined; problems: string[] }> {
  const stop = { ok: false, error: 'The trial is over.' } as const;
  let trial: Omit<StepTrial, 'from'> | undefined;
  let isOver = false;
  const director: Director = {
    visit(visit, proceed, runAnyway) {
      const { address, step, input } = visit;
      if (trial) return !isOver && address.startsWith(`${trial.step}/`) ? proceed(visit) : stop;
      if (address !== target && batchOf(address) !== target) return proceed(visit);
      trial = { step: address, action: describeAction(step), input };
      const unfit = step.mutates ? 'it mutates' : step.approval && 'a person decides it';
      const reason = preview ? 'this is a preview' : unfit;
      if (reason) trial.not_run = reason;
      // An agent step has nothing to run but its gates, on the answer that the case gives.
      if (step.agent) return reason ? undefined : proceed(visit);
      return reason ? stop : runAnyway(visit);
    },
    observe(entry, run) {
      const task = run.state.tasks.get(trial?.step ?? '');
      if (!trial || !task || isOver || !('at' in entry) || entry.at !== trial.step) return;
      if (task.step.agent) trial.assignment ??= describeAssignment(assignmentOf(run, task, trial.input));
      if (entry.type === 'asked') trial.not_run ??= 'it waits for an answer';
      if ('failure' in entry && !trial.not_run) trial.error = entry.failure.message;
      if (entry.type === 'wrote') {
        const result = run.state.results.findLast(({ address }) => address === entry.at);
        trial.output = (result ? readArtifact(run, result) : run.values.get<{ data: unknown }>(entry.sha256)).data;
      }
      isOver = ['wrote', 'failed', 'refused', 'asked'].includes(entry.type);
    },
  };
  const { problems } = await rehearse(plan, { ...saved, expect: {} }, { director });
  return { trial, problems };
}

export function describeTrial({ step, action, from, input, assignment, not_run, output, error }: StepTrial): string {
  const parts = [
    `Step "${step}" (${action}), from ${from}.`,
    assignment ? `The agent is told:\n${indent(redact(assignment))}` : `Input:\n${indent(showData(input))}`,
    output !== undefined && `Result, which passed its gates:\n${indent(showData(output))}`,
    error && `It failed:\n${indent(error)}`,
    not_run && `It was not run, because ${not_run}.`,
  ];
  return printable(parts.filter(Boolean).join('\n\n'));
}
