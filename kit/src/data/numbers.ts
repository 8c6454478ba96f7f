// Numbers as people write them, read exactly. A value is a decimal string in one spelling, so equal values are ===.
import Big from 'big.js';

export type DecimalMark = '.' | ',';

/** The value under each decimal mark with which the text makes sense. */
export type NumberReadings = { [Mark in DecimalMark]?: string | undefined };

export interface Quantity {
  readings: NumberReadings;
  /** The currency or unit written with it, if any. */
  unit: string;
}

const CODES =
  'USD EUR GBP JPY CNY RMB TWD NTD HKD SGD CHF CAD AUD NZD INR KRW SEK NOK DKK PLN CZK BRL MXN ZAR MYR RM THB';
export const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}|${CODES.replaceAll(' ', '|')})`;
export const IS_CURRENCY = new RegExp(`^(?:${CURRENCY}|[元円])$`, 'u');
/** These are written with a decimal point, which settles `$1,234`. */
const POINT_CURRENCY = /^(?:(?:US|NT|HK|S|A|AU)?\$|[£¥₹₩元円]|USD|GBP|JPY|CNY|RMB|TWD|NTD|HKD)$/;
export const UNIT = String.raw`(?:\p{Sc}|[%‰]|°?[a-zA-Zμ]{1,12}(?:/[a-zA-Zμ]{1,6})?[²³]?|[元円])`;

/** Powers of ten. The single letters count only after a currency, since `5m` is also metres. */
const SCALES: Record<string, number> = {
  ...{ thousand: 3, million: 6, billion: 9, trillion: 12, lakh: 5, lakhs: 5, crore: 7, crores: 7 },
  ...{ tsd: 3, mio: 6, millionen: 6, millions: 6, millones: 6, mrd: 9, milliarden: 9, milliard: 9, milliards: 9 },
  ...{ 千: 3, 萬: 4, 万: 4, 億: 8, 亿: 8 },
};
const MONEY_SCALES: Record<string, number> = { k: 3, m: 6, mm: 6, b: 9, bn: 9 };
/** These too may multiply a number, but are not sure enough to be read into its value. */
const LOOSE_SCALES: Record<string, number> = { hundred: 2, grand: 3, mn: 6, mln: 6, mil: 6, bln: 9, tn: 12, trn: 12 };

const PLAIN = /^-?(?:0|[1-9]\d*)(?:\.(?:\d{1,2}|\d{4,}))?$/;
const WRITTEN = new RegExp(
  String.raw`^(?<before>[-+(]?) ?(?<currency>${CURRENCY})? ?(?<sign>[-+(]?)(?<digits>[.,]?\d(?:[\d.,' ]*\d)?)` +
    String.raw`(?<exponent>[eE][-+]?\d{1,3})?(?<close>\)?) ?(?<unit>${UNIT}|[千萬万億亿][元円]?)?(?<after>[-)]?)$`,
  'u',
);
const GROUPED: Record<DecimalMark, RegExp> = {
  '.': /^(0|[1-9]\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|)(?:\.(\d+))?$/,
  ',': /^(0|[1-9]\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};
/** `80.-` is a round price, and not a negative one. */
const NO_CENTS = /(?<=\d)[.,]--?(?= |$)/;
const LONGEST = 80;

export function canonical(value: number | string | Big): string {
  const text = String(value);
  if (text.includes('e')) return new Big(value).toFixed();
  if (!text.endsWith('0')) return text;
  return (text.includes('.') ? text.replace(/\.?0+$/, '') : text).replace(/^-0$/, '0');
}

/** Reads normalised text that is one number. `007` is none: leading zeros make it a name. */
export function readQuantity(text: string): Quantity | undefined {
  if (text.length > LONGEST) return undefined;
  if (PLAIN.test(text)) {
    const value = canonical(text);
    return { readings: { '.': value, ',': text.includes('.') ? undefined : value }, unit: '' };
  }
  const parts = WRITTEN.exec(text.replace(NO_CENTS, ''))?.groups;
  if (!parts) return undefined;
  const { before, currency = '', sign, digits = '', exponent = '', close, unit: suffix = '', after } = parts;
  const signs = `${before}${sign}${close}${after}`;
  // Whether a credit is negative depends on the ledger.
  if (!['', '+', '-', '()'].includes(signs) || /^(CR|DR)$/i.test(suffix)) return undefined;
  const word = suffix.toLowerCase().replace(/(?<=.)[元円]$/, '');
  const scale = ownValue(SCALES, word) ?? (currency ? ownValue(MONEY_SCALES, word) : undefined);
  const unit = currency || (scale ? '' : suffix);
  const read = (mark: DecimalMark): string | undefined => {
    const [, whole, fraction = '0'] = GROUPED[mark].exec(digits) ?? [];
    if (whole === undefined) return undefined;
    const value = `${signs === '-' || signs === '()' ? '-' : ''}${whole.replace(/\D/g, '') || 0}.${fraction}`;
    return canonical(exponent || scale ? new Big(value + exponent).times(10 ** (scale ?? 0)) : value);
  };
  const point = read('.');
  const comma = point && POINT_CURRENCY.test(unit) && /[.,]/.test(digits) ? undefined : read(',');
  return (point ?? comma) ? { readings: { '.': point, ',': comma }, unit } : undefined;
}

/** The power of ten that a unit may stand for, as the `k` of `25k` does. */
export function powerOf(unit: string): number | undefined {
  return ownValue(MONEY_SCALES, unit.toLowerCase()) ?? ownValue(LOOSE_SCALES, unit.toLowerCase());
}

export function scaled(value: string, power: number): string {
  return canonical(new Big(value).times(10 ** power));
}

function ownValue<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Signs that stand for one currency alone, as `$` and `¥` do not. */
const CODE_OF_SIGN: Record<string, string> = {
  '£': 'GBP',
  '€': 'EUR',
  '₹': 'INR',
  '₩': 'KRW',
  US$: 'USD',
  NT$: 'TWD',
  HK$: 'HKD',
};

export function isSameUnit(a: string, b = ''): boolean {
  return (ownValue(CODE_OF_SIGN, a) ?? a) === (ownValue(CODE_OF_SIGN, b) ?? b);
}

/** Signs that several currencies share, each with those currencies. */
const SHARED_SIGNS: [sign: RegExp, currencies: RegExp][] = [
  [/^\$$/, /\$$|^(?:[A-Z]{2}D|MXN)$/],
  [/^[¥元円]$/, /^(?:[¥元円]|JPY|CNY|RMB|TWD|NTD|NT\$)$/],
];

/** `$` may be `USD`, though a source that says one does not say the other. */
export function mayBeSameUnit(a: string, b: string): boolean {
  const covers = (sign: string, unit: string): boolean =>
    SHARED_SIGNS.some(([shared, currencies]) => shared.test(sign) && currencies.test(unit));
  return isSameUnit(a, b) || covers(a, b) || covers(b, a);
}

/** `12%` may honestly be given as 12 or as 0.12. */
export function valuesWithUnit(value: string, unit: string): string[] {
  return unit === '%' ? [value, canonical(new Big(value).times('0.01'))] : [value];
}
