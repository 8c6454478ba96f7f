import type { Outcome } from '../../data/json.ts';
import { asText, resolveBindings } from '../../flow/expression.ts';
import type { Task } from '../../flow/tasks.ts';
import type { Run } from '../ledger/run.ts';
import { scopeOf } from '../scope.ts';

export interface CommandInput {
  command: string[];
  /** Goes to its standard input, as JSON. */
  with?: unknown;
}

/**
 * What a task is given, with its bindings filled. An item of a map that has no `with` is given the item.
 * `item` is for a map that has not begun: it gives what that item will be given.
 */
export function inputOf(run: Run, task: Task, item?: unknown): Outcome<unknown> {
  const { set, cmd, with: named } = task.step;
  const scope = item === undefined ? scopeOf(run, task) : { ...scopeOf(run, task), item };
  if (!cmd)
    return (set ?? named)
      ? resolveBindings(set ?? named, scope)
      : { ok: true, value: scope.item === undefined ? {} : scope.item };
  const filled = resolveBindings({ command: cmd, ...(named && { with: named }) }, scope);
  if (!filled.ok) return filled;
  const input = filled.value as { command: unknown[] };
  // A binding that is a whole list gives one argument for each element.
  return { ok: true, value: { ...input, command: input.command.flat().map(asText) } satisfies CommandInput };
}
