import { disputesIn } from '../../data/artifact.ts';
import { isGap } from '../../data/gaps.ts';
import { member } from '../../data/json.ts';
import { parseTyped } from '../../data/json-text.ts';
import { amendableFields, stepOfField } from '../../flow/graph.ts';
import type { Task } from '../../flow/tasks.ts';
import { Exit, UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import type { Run } from '../ledger/run.ts';
import { readArtifact } from '../scope.ts';
import type { Context } from '../steps/context.ts';
import { checkOutput, writeOutput } from '../steps/output.ts';

/** From `FIELD=VALUE` pairs. */
export function parseAmendments(pairs: string[] | undefined): Record<string, string> | undefined {
  const entries = pairs?.map((pair) => {
    const [, field, value] = /^([^=]+?)\s*=\s*(.*)$/s.exec(pair) ?? [];
    if (!field) throw new UserError(`Write --amend FIELD=VALUE; "${pair}" has no "=".`);
    return [field, value];
  });
  return entries && Object.fromEntries(entries);
}

/**
 * Checks a person's rewriting of declared fields against the gates of the step that wrote them. What it gives back
 * carries the change out: that step is visited again with the new result, and all that followed from the old one reruns.
 */
export async function prepareAmendment(
  context: Context,
  approval: Task,
  changes: Record<string, string>,
  by: string,
): Promise<() => void> {
  const { run } = context;
  const { frame, vertex, address } = approval;
  const declared = amendableFields(approval.step);
  const fields = Object.keys(changes).map((name) => {
    const [field, rival] = declared.filter((each) => each === name || each.endsWith(`.${name}`));
    if (field && !rival) return { field, text: changes[name] ?? '' };
    const hint = suggest(name, declared) || 'The SOP declares none: see "amend" in its approval policy.';
    throw new UserError(`"${name}" cannot be amended at "${address}". ${hint}`);
  });
  const [id = '', another] = new Set(fields.map(({ field }) => stepOfField(field)));
  if (another)
    throw new UserError(`Amend "${id}" first and "${another}" afterwards, since one may follow from the other.`);

  const exit = vertex.exits.find(({ kind, to }) => kind === 'amend' && to?.step.id === id);
  const writer = exit?.to && frame.tasks.get(exit.to);
  const result = frame.results.get(id);
  if (!writer?.sha256 || !result || !exit)
    throw new UserError(`"${id}" wrote nothing in this run, so there is nothing to amend.`);
  const data = structuredClone(readArtifact(run, result).data);
  for (const { field, text } of fields) rewrite(data, field, text);

  const disputes = disputesIn(readArtifact(run, result).trace);
  const checked = await checkOutput(context, writer, { data, trace: disputes, by });
  if (!checked.ok) {
    const { message, unchecked } = checked.failure;
    throw new UserError(
      `The gates of "${id}" did not pass the amendment, so nothing changed.\n${message}`,
      unchecked ? Exit.unchecked : Exit.failed,
    );
  }
  return () => {
    run.record({ type: 'left', at: address, exit: exit.index });
    writeOutput(run, frame.tasks.get(writer.vertex) ?? writer, checked.output);
  };
}

/** What an amendable field holds now. */
export function presentValue(run: Run, { frame }: Task, field: string): unknown {
  const result = frame.results.get(stepOfField(field));
  return field
    .split('.')
    .slice(1)
    .reduce(memberNamed, result && run.artifacts.read(result)?.data);
}

function memberNamed(owner: unknown, key: string): unknown {
  return member(owner, Array.isArray(owner) ? Number(key) : key);
}

/** Text stays text, so that amending an id to 007 keeps its zeros. Any other field is read as JSON. */
function rewrite(data: unknown, field: string, text: string): void {
  const keys = field.split('.').slice(1);
  const last = keys.pop() ?? '';
  const owner = keys.reduce(memberNamed, data);
  if (typeof owner !== 'object' || owner === null) throw new UserError(`The result has no place for ${field}.`);
  const old = memberNamed(owner, last);
  if (text.includes('[REDACTED]'))
    throw new UserError(`Part of ${field} is hidden as a secret. Type its whole value in place of [REDACTED].`);
  const value = typeof old === 'string' && !isGap(old) ? text : parseTyped(text, field);
  Object.defineProperty(owner, last, { value, enumerable: true, writable: true, configurable: true });
}
