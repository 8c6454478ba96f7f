// `trace: { prose }`: every figure, date and identifier in a free text is in the source.
import { readDate } from '../data/dates.ts';
import { GAP_PATTERN } from '../data/gaps.ts';
import { overlaps, type Span } from '../data/marks/layout.ts';
import { IS_CURRENCY, mayBeSameUnit, powerOf, scaled } from '../data/numbers.ts';
import { TextIndex } from '../data/text-index.ts';
import type { Figure, Occurrence } from '../data/value-index.ts';
import type { TextSource } from './trace-source.ts';

/** Something that the prose states, and where the source does. */
export interface Mention {
  written: string;
  at: Occurrence | undefined;
}

const NOT_STATED = new RegExp(String.raw`${GAP_PATTERN}|^[ \t#]*\d{1,2}[.)] `, 'gm');
/** An address on the web or for mail, or anything with a digit in it. */
const IDENTIFIER = /https?:\/\/[^\s)>"]*\w|[\w.+-]+@[\w.-]*\w|(?<![\w./-])(?=[\w./-]{0,60}\d)\w(?:[\w./-]*\w)?/g;
const PERIOD = /^(hour|day|week|month|year)s?$/i;
const MEASURE_IN_M = /^(?:mm?|(?:milli)?met(?:re|er)s?|min(?:ute)?s?|months?|miles?)$/;
/** A writer counts things in words, as in "two points remain", and such a count is their own. */
const LARGEST_COUNT = 12;
/** A leap year, to read a day and month that come without one. */
const ANY_YEAR = 2000;

export function findMentions(prose: string, { index: source }: TextSource): Mention[] {
  const lines = prose.replace(NOT_STATED, ' ').split(/\r\n?|\n/);
  const own = new TextIndex(
    lines.map((text) => ({ text, locator: '' })),
    true,
    {},
  );
  const figures = own.values.figuresIn(0, own.text.length);
  const addresses = [...own.text.matchAll(IDENTIFIER)]
    .map(({ 0: written, index: start }) => ({ written, start, end: start + written.length }))
    .filter((name) => /[@:]/.test(name.written) || !figures.some((figure) => overlaps(figure, name)));
  const stated = figures.filter((figure) => !addresses.some((name) => overlaps(figure, name)));
  return [
    ...stated.flatMap((figure) => mentionOf(figure, own.text, source) ?? []),
    ...addresses.map(({ written }) => ({ written, at: source.findPhrase(written)[0] })),
  ];
}

function mentionOf(figure: Figure, text: string, source: TextIndex): Mention | undefined {
  const { kind, value, unit = '', ambiguous = [value] } = figure;
  const hasUnit = IS_CURRENCY.test(unit) || PERIOD.test(unit) || unit === '%' || powerOf(unit) !== undefined;
  // The word after a number is taken for its unit, whatever it is.
  const bare = text
    .slice(figure.start, figure.end)
    .replace(/(?<=\d) \p{L}+$/u, (word) => (word === ` ${unit}` ? '' : word));
  const written = hasUnit && !bare.includes(unit) ? `${bare} ${unit}` : bare;
  if (!/\d/.test(written) && !hasUnit && Number(value) <= LARGEST_COUNT) return undefined;

  const day = kind === 'number' ? dayWithoutYear(text, figure) : undefined;
  if (day) return { written: day.written, at: findDay(day.monthAndDay, source) };
  // "A refund of 40" is fair for -40.
  const values = kind === 'number' ? ambiguous.flatMap((each) => [each, `-${each}`.replace('--', '')]) : ambiguous;
  const found = values.flatMap((each) => findFigure(each, unit, source))[0];
  return { written, at: found ?? source.findPhrase(written)[0] };
}

/** `25k` is `25K` or `25,000`, and never `25`. */
function findFigure(value: string, unit: string, source: TextIndex): Occurrence[] {
  const power = powerOf(unit);
  const asWritten = source.values
    .find(value)
    .filter(({ unit: other = '' }) => isSameScale(unit, other) && !clashes(unit, other));
  if (asWritten.length > 0 || power === undefined) return asWritten;
  return source.values.find(scaled(value, power)).filter(({ unit: other = '' }) => powerOf(other) === undefined);
}

/** `5m` may also be short for the metres or minutes that the other side spells out. */
function isSameScale(a: string, b: string): boolean {
  return powerOf(a) === powerOf(b) || [a, b].every((unit) => MEASURE_IN_M.test(unit));
}

/** `$150` is not `£150`, nor `3 weeks` `3 days`, nor `20%` `£20`. A bare number may be any of them. */
function clashes(a: string, b: string): boolean {
  const [first, second] = [a, b].map((unit) =>
    IS_CURRENCY.test(unit) ? 'money' : unit === '%' ? unit : PERIOD.exec(unit)?.[1]?.toLowerCase(),
  );
  if (!first || !second) return false;
  return first !== second || (first === 'money' && !mayBeSameUnit(a, b));
}

/** `2 May`, `May 2nd` or `2. Mai`, around a number. */
function dayWithoutYear(text: string, { start }: Span): { written: string; monthAndDay: string } | undefined {
  const before = /\p{Lu}\p{L}+\.? $/u.exec(text.slice(Math.max(0, start - 12), start))?.[0];
  const [, day, after] =
    /^(\d\d?(?:st|nd|rd|th|er|\.(?= ))?)(?![\d.,]?\d)( (?:of |de )?\p{L}+)?/u.exec(text.slice(start, start + 24)) ?? [];
  // In "30 may apply", the word is a verb.
  for (const written of [after && after !== ' may' && day + after, before && day && before + day]) {
    const date = written ? readDate(`${written} ${ANY_YEAR}`)?.dmy : undefined;
    if (written && date) return { written, monthAndDay: date.slice(4) };
  }
  return undefined;
}

function findDay(monthAndDay: string, source: TextIndex): Occurrence | undefined {
  const date = [...source.values.values()].find((value) => value.slice(4) === monthAndDay);
  if (date) return source.values.find(date)[0];
  const days = source.values.find(String(Number(monthAndDay.slice(-2))));
  return days.find((day) => dayWithoutYear(source.text, day)?.monthAndDay === monthAndDay);
}
