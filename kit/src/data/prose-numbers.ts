// The numbers that running text states, which are fewer than the digits in it.
import { findNumberWords } from './number-words.ts';
import { CURRENCY, type Quantity, readQuantity, UNIT } from './numbers.ts';

export interface FoundQuantity extends Quantity {
  start: number;
  end: number;
}

/** What a character of the text is already part of. A date's year is a number too. */
export const Taken = { byDate: 1, byName: 2 } as const;

const LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}_]`;
/** A hyphen is no sign in a range, in `+/-` or in a row of leaders. */
const MINUS = String.raw`(?:(?<![\d)%/-]|°[CF])-|(?<=: )- |[Mm]inus |[負负▲△] ?)`;
const NUMBER = new RegExp(
  String.raw`(?:(?<!${LETTER}|\d)|(?<=[\d\s]x))(?<minus>${MINUS})?(?<currency>${CURRENCY} ?-?)?` +
    String.raw`(?<digits>(?:(?<![^\s(-])\.)?\d+(?:[.,']\d+)*(?:(?:[eE]| ?[x×] ?10\^)[-+]?\d{1,3}(?!\w))?)`,
  'gu',
);
/** Digits that are part of a name or of a longer number. */
const PART_BEFORE = new RegExp(String.raw`(?:(?<!°)${LETTER}\d*[-/]|\d-\d+-|\d[.,'萬万億亿]|\b0x)$`, 'u');
const PART_AFTER = new RegExp(
  String.raw`^(?:(?!x\d|[ck]?m[23]\b)${LETTER}+\d|-\d+-\d|-[A-Z]+\b|[A-Z]+-\d+\b(?![.,]\d)|_|\p{No}|[萬万億亿]\d)`,
  'u',
);
/** The two characters on each side, as in `555-123-4567` and `2031/4471/B`. */
const BETWEEN_PARTS = /^\d(?:- -\d|\/ \/[A-Z])/;
/** `3億5000萬`, `3萬5千`. */
const MYRIADS =
  /(?<![\d.,])(?:\d[\d,]*(?:[億亿]|千?[萬万])){1,2}\d[\d,]*(?:千?[萬万]|千|(?=[元円])|(?<=\d{3})(?![.,]?\d))/g;
const SUFFIX = new RegExp(`^ ?(?:[千萬万億亿]|${UNIT}(?!${LETTER}))`, 'u');
const CURRENCY_AFTER = new RegExp(`^ ?${CURRENCY}`, 'u');
const SPACED_GROUPS = /^(?: \d{3})+(?:[.,]\d+)?(?!\d)/;

/** `text` is normalised. `taken` has an entry of `Taken`, or zero, for each character. */
export function* findQuantities(text: string, taken: Uint8Array): Generator<FoundQuantity> {
  let skipTo = 0;
  for (const { index: start, 0: whole, groups } of text.matchAll(NUMBER)) {
    const { minus, currency = '', digits = '' } = groups ?? {};
    const end = start + whole.length;
    if (start < skipTo || (taken[end - 1] && !(taken[end - 1] === Taken.byDate && /^\d{4}$/.test(whole)))) continue;
    const before = text.slice(Math.max(0, start - 20), start);
    const after = text.slice(end, end + 40);
    if ((whole === digits && PART_BEFORE.test(before)) || PART_AFTER.test(after)) continue;
    if (BETWEEN_PARTS.test(`${before.slice(-2)} ${after.slice(0, 2)}`)) continue;
    const number = `${minus ? '-' : ''}${currency}${digits.replace(/ ?[x×] ?10\^/, 'e')}`;

    const groupsAfter = /^\d{1,3}$/.test(digits) ? (SPACED_GROUPS.exec(after)?.[0] ?? '') : '';
    if (groupsAfter) {
      const rest = after.slice(groupsAfter.length);
      yield* readAt(number + groupsAfter, before, rest, start, end + groupsAfter.length);
      // `Widget 2 150.00` may be two numbers. `1 234,50`, `$1 234` and `Total: 1 234` are one.
      const isOne = whole !== digits || /,\d\d?$|^ 0/.test(groupsAfter) || /(?:[:=]|total) $/i.test(before);
      if (isOne || CURRENCY_AFTER.test(rest)) skipTo = end + groupsAfter.length;
      if (skipTo > start) continue;
    }
    const found = readAt(number, before, after, start, end);
    yield* found.length > 0 ? found : readList(digits, end - digits.length);
  }
  for (const { 0: whole, index: start } of text.matchAll(MYRIADS)) {
    const parts =
      whole
        .replaceAll(',', '')
        .replace(/千(?=[萬万])/g, '000')
        .match(/\d+\D?/g) ?? [];
    const size = parts.reduce((sum, part) => sum + Number(readQuantity(part)?.readings['.']), 0);
    const value = String(/[-負负▲△]\p{Sc}?$/u.test(text.slice(Math.max(0, start - 2), start)) ? -size : size);
    yield { readings: { '.': value, ',': value }, unit: '', start, end: start + whole.length };
  }
  for (const { value, start, end } of findNumberWords(text)) {
    // As a contract has it: `five (5) years`.
    const after = text.slice(end, end + 40).replace(/^ \([\d,]+\)/, '');
    yield { readings: { '.': value, ',': value }, unit: suffixOf(after)?.trim() ?? '', start, end };
  }
}

function suffixOf(after: string): string | undefined {
  return /^ per ?cent\b/i.test(after) ? '%' : SUFFIX.exec(after)?.[0];
}

/** One reading, or two where brackets may or may not mean a negative amount. */
function readAt(number: string, before: string, after: string, start: number, end: number): FoundQuantity[] {
  const read = (opening: string, closing: string): FoundQuantity[] => {
    const quantity = readQuantity(opening + number + closing);
    if (!quantity) return [];
    // Spreading it would be several times slower, and a text may have a million numbers.
    return [
      { readings: quantity.readings, unit: quantity.unit, start: start - opening.length, end: end + closing.length },
    ];
  };
  if (/^-(?:\s|$)/.test(after) && /[.,]\d\d$/.test(number)) return read('', '-');
  const suffix = suffixOf(after);
  const withUnit = suffix ? read('', suffix) : [];
  const positive = withUnit.length > 0 ? withUnit : read('', '');
  const closing = `${CURRENCY_AFTER.exec(after)?.[0] ?? ''})`;
  if (!before.endsWith('(') || !after.startsWith(closing) || number.includes('-')) return positive;

  const negative = read('(', closing);
  const inSentence = /\p{L} ?\($/u.test(before) && /^(?: ?\p{L}|[.,;])/u.test(after.slice(closing.length));
  if (/^\d+$/.test(number) && closing === ')') return inSentence ? positive : [...positive, ...negative];
  return inSentence && !/^\d.*[.,]\d\d$/.test(number) ? [...positive, ...negative] : negative;
}

/** `12,15,18` makes no sense as one number. */
function readList(digits: string, start: number): FoundQuantity[] {
  if (!digits.includes(',')) return [];
  return [...digits.matchAll(/[^,]+/g)].flatMap(({ 0: part, index }) =>
    readAt(part, '', '', start + index, start + index + part.length),
  );
}
