// An event, whichever way it came.
import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { isRecord } from '../../data/json.ts';
import { parseJson } from '../../data/json-text.ts';
import { type TriggerType, triggerSchema } from '../../flow/triggers.ts';
import { UserError } from '../../system/errors.ts';
import { tryParseJson } from '../../system/json.ts';
import { checkShape, describeProblem } from '../../system/shape.ts';
import { suggest } from '../../system/suggest.ts';
import { clip } from '../../system/text.ts';

export const MOST_EVENT_BYTES = 2 ** 20;
const MOST_NAME = 1000;

export const SOURCES: TriggerType[] = triggerSchema.def.options.flatMap(({ def }) => def.shape.type.def.values);

export interface TriggerEvent {
  source: TriggerType;
  topic: string;
  /** With the source and the topic, it tells a repeated delivery from a new event. */
  id: string;
  /** When sopkit took it, or when the schedule came due. */
  time: string;
  /** What the sender calls this kind of event, as GitHub does: `push`, `issues`. */
  name?: string;
  payload: unknown;
}

const name = z.string().check(z.minLength(1), z.maxLength(MOST_NAME));
/** Other keys are the broker's own. */
const lineSchema = z.object({
  source: z.optional(z.string()),
  topic: name,
  id: z.nullish(z.union([name, z.number()])),
  name: z.optional(z.unknown()),
  payload: z.optional(z.unknown()),
});

export function newEvent(source: TriggerType, topic: string, payload: unknown, id?: string): TriggerEvent {
  return { source, topic, id: id || randomUUID(), time: new Date().toISOString(), payload: payload ?? null };
}

export function sourceNamed(given: string): TriggerType {
  const source = SOURCES.find((each) => each === given.trim().toLowerCase());
  if (source) return source;
  throw new UserError(`There is no source "${clip(given, 40)}". ${suggest(clip(given, 40), SOURCES)}`);
}

/** Brokers pass text. Text that is JSON is read as JSON, and other text stays text. */
export function readPayload(text: string): unknown {
  return tryParseJson(text) === undefined ? text : parseJson(text, 'The payload');
}

/** `source` is for a line that names none. */
export function readEventLine(line: string, source: TriggerType | undefined): TriggerEvent {
  const fix = 'Write one event a line, such as {"source":"mqtt","topic":"a/b","payload":1}.';
  const value = parseJson(line, 'The line', fix);
  if (!isRecord(value)) throw new UserError(`The line is not a JSON object. ${fix}`);
  const shaped = checkShape(lineSchema, value);
  if (!shaped.ok) throw new UserError(`${shaped.problems.map(describeProblem).join(' ')} ${fix}`);
  const { source: named = source, topic, id, name: kind, payload } = shaped.value;
  if (named === undefined) throw new UserError('The line has no "source". Add one, or give --source.');
  const data = typeof payload === 'string' ? readPayload(payload) : payload;
  return {
    ...newEvent(sourceNamed(named), topic, data, id?.toString()),
    ...(typeof kind === 'string' && { name: kind }),
  };
}
