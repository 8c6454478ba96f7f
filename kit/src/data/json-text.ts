import { UserError } from '../system/errors.ts';
import { tryParseJson } from '../system/json.ts';
import { findJsonFault } from '../system/json-fault.ts';
import { findNonJson } from './json.ts';

/** Strings are matched only to be passed over. */
const LONG_NUMBER = /"(?:[^"\\]+|\\.)*"|(?<![\d.eE+-])(-?\d{16,})(?![\d.eE])/g;

/** Refuses JSON that parsing would change in silence. `fix` is added where the text is not JSON at all. */
export function parseJson(text: string, subject: string, fix = ''): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { line, reason } = findJsonFault(text, error);
    const place = text.includes('\n') ? ` on line ${line},` : '';
    throw new UserError(`${subject} is not JSON:${place} ${reason}. ${fix}`.trim());
  }
  const long = findRoundedInteger(text);
  const fault = long ? `${long} has more digits than a JSON number keeps. Put it in quotes` : findNonJson(value);
  if (fault) throw new UserError(`${subject}: ${fault}.`);
  return value;
}

/** What a person typed for a value: JSON if it is, and text otherwise. */
export function parseTyped(text: string, subject: string): unknown {
  return tryParseJson(text) === undefined ? text : parseJson(text, subject);
}

function findRoundedInteger(json: string): string | undefined {
  if (!/(?:^|[:,[])\s*-?\d{16}/.test(json)) return undefined;
  for (const [, digits] of json.matchAll(LONG_NUMBER)) {
    if (digits && String(Number(digits)) !== digits) return digits;
  }
  return undefined;
}
