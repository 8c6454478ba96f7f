// Steps that hold other work: maps and sub-flows.
import { resolve } from 'node:path';
import type { Produced } from '../../data/artifact.ts';
import { isRecord, type Outcome, show } from '../../data/json.ts';
import { evaluate } from '../../flow/expression.ts';
import { isPath, settleInputs } from '../../flow/input-values.ts';
import { flowLabel, includedFile, MOST } from '../../flow/model.ts';
import { concurrencyOf } from '../../flow/slots.ts';
import { type Frame, finalResult, type Task } from '../../flow/tasks.ts';
import { listFolder } from '../folder-input.ts';
import type { Run } from '../ledger/run.ts';
import { readArtifact, scopeOf, sopDirOf } from '../scope.ts';

export function itemsOf(run: Run, task: Task, expression: string): Outcome<unknown[]> {
  const items = evaluate(expression, scopeOf(run, task));
  if (!items.ok) return items;
  const { value } = items;
  if (!Array.isArray(value))
    return { ok: false, error: `map_over needs a list, and \`${expression}\` is ${show(value)}.` };
  if (value.length <= MOST.mapItems) return { ok: true, value };
  return { ok: false, error: `The limit is ${MOST.mapItems} items, and \`${expression}\` has ${value.length}.` };
}

/** Enough for several subagents to have a full turn each, and few enough that a submit stays quick. */
const WINDOW = 400;

/** How many items may wait for the agent at once. A `timeout` runs from when an item is asked, so it rules out asking ahead. */
export function windowOf({ procedure }: Run, task: Task): number {
  const steps = task.step.flow ? Object.values(procedure.flows).flatMap((flow) => flow.steps) : [task.step];
  const isPaced = task.mutates || task.step.concurrency || steps.some(({ agent, timeout }) => agent && timeout);
  return isPaced ? concurrencyOf(task) : WINDOW;
}

/** In the order of the items, whichever finished first. */
export function gatherItems(run: Run, items: Task[]): Produced {
  const results = items.flatMap(({ sha256 }) => (sha256 ? run.values.get<Produced>(sha256) : []));
  const leftOut = items.flatMap((task) => {
    const { item: index, leftOut: why } = task;
    if (!why) return [];
    return { index, item: scopeOf(run, task).item, why: why.failure?.message ?? '', by: why.decision.by.name };
  });
  const trace = results.flatMap((result, index) =>
    result.trace.map((entry) =>
      entry.path === undefined
        ? entry
        : { ...entry, path: `items[${index}]${/^\[|^$/.test(entry.path) ? '' : '.'}${entry.path}` },
    ),
  );
  const notes = results.flatMap((result) => result.notes ?? []);
  const data = { items: results.map((result) => result.data), count: results.length };
  return { schema: 'map@1', data: leftOut.length > 0 ? { left_out: leftOut, ...data } : data, trace, notes };
}

/** Starts the sub-flow of a `flow` step. Gives the reason where it cannot. */
export function enterSubFlow(run: Run, task: Task, flow: string, given: unknown): string | undefined {
  const [file, name] = [includedFile(task.frame.file, flow), flowLabel(flow)];
  const specs = run.procedure.flows[file]?.inputs ?? {};
  if (!isRecord(given)) return `${name} takes named inputs, and was given ${show(given)}. Name them under "with".`;
  const { values, problems } = settleInputs(specs, given);
  if (problems.length > 0) return `In ${name}: ${problems.join(' ')}`;
  for (const [input, { type }] of Object.entries(specs)) {
    const base = Object.hasOwn(given, input) ? sopDirOf(run, task.frame) : resolve(run.root, file, '..');
    if (!isPath(type) || typeof values[input] !== 'string') continue;
    const path = resolve(base, values[input]);
    const listed = type === 'folder' ? listFolder(path) : undefined;
    if (listed && !listed.ok) return `In ${name}: The input "${input}" ${listed.error}`;
    values[input] = listed ? listed.value.map((inner) => resolve(path, inner)) : path;
  }
  run.record({ type: 'entered', at: task.address, flow: file, inputs: run.values.put(values) });
  return undefined;
}

/** A sub-flow's result is its last artifact. */
export function resultOfSubFlow(run: Run, inner: Frame): Produced {
  const result = finalResult(inner);
  return result ? readArtifact(run, result) : { data: {}, trace: [] };
}
