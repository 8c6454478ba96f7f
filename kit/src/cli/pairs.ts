import { parseJson } from '../data/json-text.ts';
import { UserError } from '../system/errors.ts';
import { tryParseJson } from '../system/json.ts';

/** Reads each `NAME=VALUE` of an option where nothing declares a type: as JSON if it is JSON, and otherwise as text. */
export function parsePairs(flag: string, pairs: string[] = []): Record<string, unknown> {
  const entries = pairs.map((pair) => {
    const [, name, text = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new UserError(`Write ${flag} NAME=VALUE; "${pair}" has no name.`);
    return [name, tryParseJson(text) === undefined ? text : parseJson(text, `"${name}"`)];
  });
  return Object.fromEntries(entries);
}
