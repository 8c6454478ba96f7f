// A column of a decision table holds one kind of value, which its cells show.
import { isoDate, readIso } from '../../data/calendar.ts';
import type { Literal } from './cells.ts';

export type Kind = 'number' | 'date' | 'boolean' | 'text';

/** A date is held as its ISO text, which sorts as the days do. */
export type Value = number | boolean | string;

export const NOUNS: Record<Kind, string> = {
  number: 'a number',
  date: 'a date such as 2027-03-04',
  boolean: 'true or false',
  text: 'text',
};

/** A code with leading zeros, such as 007, is text. */
const NUMBER = /^[-+−]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const TRUTH = /^(?:true|false)$/i;
const TRUTH_IN_WORDS = /^(?:true|false|yes|no)$/i;

/** Among other words, "true" is a word too. In a condition, a column of only yes and no is one of true and false. */
export function kindOfColumn(literals: Literal[], role: 'condition' | 'result'): Kind {
  const truth = role === 'condition' ? TRUTH_IN_WORDS : TRUTH;
  const bare = literals.filter(({ isQuoted }) => !isQuoted).map(({ text }) => text);
  if (bare.some((text) => NUMBER.test(text))) return 'number';
  if (bare.some((text) => DATE.test(text))) return 'date';
  const isAllTruth = bare.length > 0 && bare.length === literals.length && bare.every((text) => truth.test(text));
  return isAllTruth ? 'boolean' : 'text';
}

/** Undefined where the literal is not of that kind. */
export function valueOfLiteral({ text, isQuoted }: Literal, kind: Kind): Value | undefined {
  if (kind !== 'number') return valueOfInput(text, kind);
  return !isQuoted && NUMBER.test(text) ? Number(text.replace('−', '-')) : undefined;
}

/** Undefined where the input is not of that kind. Text never passes for a number. */
export function valueOfInput(input: unknown, kind: Kind): Value | undefined {
  if (typeof input === 'number' || typeof input === 'boolean') return typeof input === kind ? input : undefined;
  if (typeof input !== 'string' || kind === 'number') return undefined;
  if (kind === 'boolean') return TRUTH_IN_WORDS.test(input) ? /^[ty]/i.test(input) : undefined;
  if (kind === 'text') return input;
  const day = readIso(input)?.day;
  return day && isoDate(day);
}
