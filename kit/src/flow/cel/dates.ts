// Dates in expressions. The library's own functions read the machine's time zone, and take 30 February for 2 March.
import { addToDate, DAY_MS, isoDate, onClockOf, readIso } from '../../data/calendar.ts';
import { attempt } from '../../system/errors.ts';
import { describe, gapHint, type Operation, ValueError } from './operators.ts';

/** By name and number of arguments. */
export const DATE_FUNCTIONS: Record<string, Operation> = {
  'days/2': (from, to) => (read(to).instant.getTime() - read(from).instant.getTime()) / DAY_MS,
  'add_days/2': (date, days) => shift(date, 0, whole(days)),
  'add_months/2': (date, months) => shift(date, whole(months), 0),
  'timestamp/1': (value) => (typeof value === 'number' ? fromSeconds(value) : read(value).instant),
};

const FIELDS: Record<string, (clock: Date) => number> = {
  getFullYear: (clock) => clock.getUTCFullYear(),
  getMonth: (clock) => clock.getUTCMonth(),
  getDate: (clock) => clock.getUTCDate(),
  getDayOfMonth: (clock) => clock.getUTCDate() - 1,
  getDayOfWeek: (clock) => clock.getUTCDay(),
  getDayOfYear: (clock) => Math.floor((clock.getTime() - Date.UTC(clock.getUTCFullYear(), 0)) / DAY_MS),
  getHours: (clock) => clock.getUTCHours(),
  getMinutes: (clock) => clock.getUTCMinutes(),
};

/** The method of a timestamp that takes that many arguments, where the library's would depend on the machine. */
export function dateMethod(name: string, argumentCount: number): Operation | undefined {
  const field = Object.hasOwn(FIELDS, name) ? FIELDS[name] : undefined;
  const isSoundInLibrary = argumentCount === 0 && name !== 'getDayOfYear';
  if (!field || argumentCount > 1 || isSoundInLibrary) return undefined;
  return (date, zone = 'UTC') => {
    const { instant } = read(date);
    const clock = attempt(() => onClockOf(String(zone), instant));
    if (!clock) throw new ValueError(`needs a time zone such as Asia/Taipei, and got ${describe(zone)}.`);
    return BigInt(field(clock));
  };
}

function read(value: unknown): { day: Date; instant: Date } {
  if (value instanceof Date) return { day: value, instant: value };
  const date = typeof value === 'string' ? readIso(value) : undefined;
  if (date) return date;
  throw new ValueError(`needs a real date such as 2027-03-04, and got ${describe(value)}.${gapHint(value)}`);
}

function fromSeconds(seconds: number): Date {
  const date = new Date(seconds * 1000);
  written(date);
  return date;
}

function whole(value: unknown): number {
  if (Number.isInteger(value)) return value as number;
  throw new ValueError(`needs a whole number, and got ${describe(value)}.${gapHint(value)}`);
}

function shift(value: unknown, months: number, days: number): string {
  return written(addToDate(read(value).day, months, days));
}

function written(date: Date): string {
  const text = isoDate(date);
  if (!text) throw new ValueError('gives a date outside the years 0 to 9999.');
  return text;
}
