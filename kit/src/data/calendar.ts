// The calendar, for reading dates from sources and for reckoning with them. Nothing here reads the machine's time zone.

export const DAY_MS = 86_400_000;

const ISO_DATE = String.raw`(\d{4})-(\d\d)-(\d\d)`;
const ISO_TIME = String.raw`([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?`;
const ISO_OFFSET = String.raw`Z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?`;
const ISO = new RegExp(`^${ISO_DATE}(?:[T ]${ISO_TIME} ?(?:${ISO_OFFSET}|UTC|GMT)?)?$`, 'i');

/** Midnight in UTC. Undefined for a day that the calendar does not have, such as 30 February. */
export function calendarDay(year: number, month: number, day: number): Date | undefined {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date : undefined;
}

/** `day` is the date as it is written, whatever its offset. A time with no offset is in UTC. */
export function readIso(text: string): { day: Date; instant: Date } | undefined {
  const [, year, month, date, hour = 0, minute = 0, second = 0, sign, offsetHours = 0, offsetMinutes = 0] =
    ISO.exec(text.trim()) ?? [];
  const day = calendarDay(Number(year), Number(month), Number(date));
  if (!day) return undefined;
  const offset = (sign === '-' ? -1 : 1) * (Number(offsetHours) * 60 + Number(offsetMinutes));
  const seconds = (Number(hour) * 60 + Number(minute) - offset) * 60 + Number(second);
  return { day, instant: new Date(day.getTime() + Math.round(seconds * 1000)) };
}

/** Undefined outside the years 0 to 9999. */
export function isoDate(date: Date): string | undefined {
  return /^\d{4}-\d\d-\d\d/.exec(date.toJSON() ?? '')?.[0];
}

/** A month after 31 January is the last day of February. */
export function addToDate(from: Date, months: number, days: number): Date {
  const date = new Date(from);
  date.setUTCMonth(from.getUTCMonth() + months + 1, 0);
  date.setUTCDate(Math.min(from.getUTCDate(), date.getUTCDate()) + days);
  return date;
}

/** A date whose UTC fields are what a clock in `zone` shows at `instant`. Throws a RangeError for an unknown zone. */
export function onClockOf(zone: string, instant: Date): Date {
  const named = instant.toLocaleString('en', { timeZone: zone, timeZoneName: 'longOffset' });
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /GMT([+-])(\d\d):(\d\d)(?::(\d\d))?/.exec(named) ?? [];
  const offset = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
  return new Date(instant.getTime() + (sign === '-' ? -offset : offset) * 1000);
}
