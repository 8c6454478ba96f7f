// Plays a case's pins and script to a run, and notes where the run does not go along with them.

import { type Produced, unwrap } from '../../data/artifact.ts';
import { isRecord, type Outcome } from '../../data/json.ts';
import { batchOf } from '../../flow/addresses.ts';
import type { Address, Entry } from '../../flow/events.ts';
import { includedFile, kindOf, type Procedure, type Step } from '../../flow/model.ts';
import type { Case, Cue } from '../../formats/cases-schema.ts';
import type { Override } from '../../run/steps/context.ts';
import { suggest } from '../../system/suggest.ts';
import { indent } from '../../system/text.ts';

export type Visit = Parameters<Override>[0];

export class Script {
  readonly problems: string[] = [];
  /** The approval at which the person rejects the run. */
  rejectedAt: Address | undefined;
  readonly #pins: Record<string, unknown>;
  readonly #unused: Cue[];
  /** The answers that have been given, and not yet judged by their gates. */
  readonly #playing = new Map<Address, Cue>();

  constructor({ pins = {}, script = [] }: Case) {
    this.#pins = pins;
    this.#unused = [...script];
  }

  /** Undefined lets the step run, or wait. */
  play({ address, step, input }: Visit): Outcome<Produced> | undefined {
    const cue = this.#cueFor(address, step);
    if (!cue) return undefined;
    if (cue.decision === 'reject') {
      this.rejectedAt = address;
      return undefined;
    }
    if (cue.decision === 'changes') return { ok: false, error: cue.note ?? 'Changes were requested.' };
    if (cue.decision) return produce({ approved: true, by: ['rehearsal'], note: cue.note ?? null });
    if (cue.error) return { ok: false, error: cue.error };
    this.#playing.set(address, cue);
    if (!step.cmd) return produce(cue.answer);
    const printed = isRecord(cue.answer) ? cue.answer : { stdout: String(cue.answer) };
    return produce({ command: (input as { command: string[] }).command, exit: 0, stdout: '', stderr: '', ...printed });
  }

  observe(entry: Entry): void {
    if (entry.type !== 'wrote' && entry.type !== 'refused' && entry.type !== 'failed') return;
    const cue = this.#playing.get(entry.at);
    if (!cue) return;
    this.#playing.delete(entry.at);
    const { refused } = cue;
    if (entry.type === 'wrote') {
      if (refused) this.problems.push(`The gates of "${entry.at}" passed an answer that they should refuse.`);
      return;
    }
    const { message, unchecked } = entry.failure;
    if (unchecked) return;
    if (!refused) this.problems.push(`The gates of "${entry.at}" refused its answer:\n${indent(message)}`);
    else if (refused !== true && !message.includes(refused)) {
      this.problems.push(`The refusal at "${entry.at}" should hold "${refused}", and is:\n${indent(message)}`);
    }
  }

  get unused(): string[] {
    return this.#unused
      .slice(0, 1)
      .map(({ step }) => `The script has a line for "${step}" that the run never asked for.`);
  }

  #cueFor(address: Address, step: Step): Cue | undefined {
    const names = [address, batchOf(address)];
    const pinned = names.find((name) => Object.hasOwn(this.#pins, name));
    const [next] = names.map((name) => this.#unused.findIndex((cue) => cue.step === name)).filter((at) => at >= 0);
    // A line below a send-back is for the visit that follows it, where a pin can serve until then.
    const isForLater = pinned && this.#unused.slice(0, next).some(({ decision }) => decision === 'changes');
    if (next !== undefined && !isForLater) return this.#unused.splice(next, 1)[0];
    if (pinned === undefined) return undefined;
    const value = this.#pins[pinned];
    return step.approval ? { step: pinned, decision: value as Cue['decision'] } : { step: pinned, answer: value };
  }
}

function produce(data: unknown): Outcome<Produced> {
  // An answer that cites its lines comes in an envelope.
  const cited = unwrap(data);
  return { ok: true, value: cited.trace.length > 0 ? cited : { data, trace: [] } };
}

/** The step that an address names, and the flow that has it. */
export function stepAt({ main, flows }: Procedure, address: Address): Outcome<{ step: Step; file: string }> {
  let found: { step: Step; file: string } | undefined;
  for (const id of batchOf(address).split('/')) {
    const file: string = found ? includedFile(found.file, found.step.flow ?? '') : main;
    const steps = flows[file]?.steps ?? [];
    const step = steps.find((each) => each.id === id);
    if (!step) {
      const ids = steps.map((each) => each.id);
      return { ok: false, error: `There is no step "${address}". ${suggest(id, ids)}`.trim() };
    }
    found = { step, file };
  }
  return found ? { ok: true, value: found } : { ok: false, error: 'Name a step.' };
}

/** What is wrong with the steps that a case names, before it runs. */
export function checkCase(procedure: Procedure, { pins = {}, script = [], expect }: Case): string[] {
  const fault = (address: Address, why: (step: Step) => string | false = () => false): string[] => {
    const found = stepAt(procedure, address);
    const message = found.ok ? why(found.value.step) : found.error;
    return message ? [message] : [];
  };
  const routes = (step: Step): string | false =>
    kindOf(step) === 'route' && `"${step.id}" only routes, so it gives nothing.`;
  const problems = [
    ...Object.entries(pins).flatMap(([address, value]) =>
      fault(address, (step) =>
        step.approval
          ? value !== 'approve' && value !== 'reject' && `Pin the approval "${address}" as approve or reject.`
          : routes(step),
      ),
    ),
    ...script.flatMap(({ step: address, decision }) =>
      fault(address, (step) => {
        if (!step.approval) return decision ? `"${address}" is no approval. Give it an "answer".` : routes(step);
        if (decision === 'changes' && !step.on_failure)
          return `"${address}" has no on_failure to send the work back by.`;
        return !decision && `"${address}" is an approval. Give it a "decision".`;
      }),
    ),
    ...[...(expect?.path ?? []), ...Object.keys(expect?.steps ?? {})].flatMap((address) => fault(address)),
  ];
  return [...new Set(problems)];
}
