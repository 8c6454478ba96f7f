// From an event to a run's inputs. The payload reaches a run in no other way.
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { isRecord, member, type Outcome } from '../../data/json.ts';
import { evaluateCondition, resolveBindings } from '../../flow/expression.ts';
import { isPath, settleInputs } from '../../flow/input-values.ts';
import type { Flow } from '../../flow/model.ts';
import { bindingsOf, type Trigger } from '../../flow/triggers.ts';
import { isInside } from '../../system/files.ts';
import type { TriggerEvent } from './event.ts';

export type Inputs = Record<string, unknown>;

/** Their events start on this machine. A folder that another chose could bring the whole project into a run. */
const LOCAL_SOURCES: TriggerEvent['source'][] = ['manual', 'filesystem', 'cron'];

/** The value is undefined where the trigger's condition is false. */
export function inputsFor(
  root: string,
  flow: Flow,
  trigger: Trigger,
  event: TriggerEvent,
): Outcome<Inputs | undefined> {
  const { payload, ...envelope } = event;
  const scope = { payload, event: envelope };
  const wanted = evaluateCondition(trigger.when ?? 'true', scope);
  if (!wanted.ok) return wanted;
  if (!wanted.value) return { ok: true, value: undefined };

  const bound = resolveBindings(bindingsOf(trigger, flow.inputs), scope);
  if (!bound.ok) return bound;
  const inputs = bound.value;
  if (!isRecord(inputs)) return { ok: false, error: "The payload must be an object of the SOP's inputs." };
  const isChosenBySender = (name: string): boolean =>
    isPath(flow.inputs[name]?.type) && inputs[name] !== null && inputs[name] !== member(trigger.with, name);
  const whyForbidden = (name: string): string | never[] => {
    if (flow.inputs[name]?.type === 'folder' && !LOCAL_SOURCES.includes(event.source))
      return `The input "${name}" is a folder, which no sender may choose. Write its path under the trigger's "with".`;
    if (mayRead(root, event, inputs[name])) return [];
    return `The input "${name}" names a file outside the project, or a hidden one, which no event may do.`;
  };
  const problems = [
    ...settleInputs(flow.inputs, inputs).problems,
    ...Object.keys(inputs).filter(isChosenBySender).flatMap(whyForbidden),
  ];
  return problems.length > 0 ? { ok: false, error: problems.join(' ') } : { ok: true, value: inputs };
}

/** A sender must not be able to pull any file of this machine into a run. A watched file is one that the SOP chose. */
function mayRead(root: string, { source, topic }: TriggerEvent, path: unknown): boolean {
  if (typeof path !== 'string') return true;
  const file = resolve(root, path);
  if (source === 'filesystem' && file === resolve(root, topic)) return true;
  const real = existsSync(file) ? realpathSync.native(file) : file;
  return isInside(root, real) && !/[/\\]\./.test(real.slice(root.length));
}
