import type * as core from 'zod/v4/core';
import { safeParse } from 'zod/v4/core';
import english from 'zod/v4/locales/en.js';
import { suggest } from './suggest.ts';

export interface ShapeProblem {
  path: PropertyKey[];
  message: string;
  /** The first key of the object at `path` that it may not have. */
  unknownKey?: string | undefined;
  isWrongType?: boolean;
}

export type Shaped<T> = { ok: true; value: T } | { ok: false; problems: ShapeProblem[] };

const { localeError } = english();

/** Checks a value that a person wrote, and words every problem for them. */
export function checkShape<S extends core.$ZodType>(schema: S, value: unknown): Shaped<core.output<S>> {
  const result = safeParse(schema, value, { error: word });
  return result.success
    ? { ok: true, value: result.data }
    : { ok: false, problems: result.error.issues.flatMap(flatten) };
}

export function describeProblem({ path, message }: ShapeProblem): string {
  return path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message;
}

const word: core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'This is required.';
  if (issue.code === 'invalid_type')
    return `This must be ${nounOf(issue.expected)}, not ${nounOf(typeOf(issue.input))}.`;
  if (issue.code !== 'unrecognized_keys') return localeError(issue);
  const known = Object.keys((issue.inst as core.$ZodObject)._zod.def.shape);
  const sentences = issue.keys.flatMap((key) => [`Unknown key "${key}".`, suggest(key, known)]);
  return sentences.filter((sentence, at) => sentence && !sentences.includes(sentence, at + 1)).join(' ');
};

const NOUNS: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  null: 'empty',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'text',
};

function nounOf(type: string): string {
  return NOUNS[type] ?? type;
}

function typeOf(value: unknown): string {
  if (typeof value === 'number') return String(value);
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

/** Of a union's alternatives, reports the one whose type the value has. */
function flatten(issue: core.$ZodIssue): ShapeProblem[] {
  if (issue.code === 'invalid_union') {
    const isMismatch = ({ code, path }: core.$ZodIssue): boolean =>
      path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
    const meant = issue.errors.filter((issues) => !issues.some(isMismatch)).sort((a, b) => a.length - b.length)[0];
    if (meant) return meant.flatMap(flatten).map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
    const messages = issue.errors.flat().map(({ message }) => message);
    if (messages.length > 0)
      return [{ path: issue.path, message: [...new Set(messages)].join(' Or: '), isWrongType: true }];
  }
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys') return [{ path, message, unknownKey: issue.keys[0] }];
  return [{ path, message, ...(issue.code === 'invalid_type' && { isWrongType: true }) }];
}
