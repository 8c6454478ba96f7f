import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../../system/errors.ts';
import { isInside } from '../../system/files.ts';
import type { Call } from '../call.ts';

/** The sheet that `run --each` keeps among the run's files. */
export const EACH_SHEET = 'results.csv';
/** In the run's folder, until it has ended for good: copies of what the items of a map wrote. */
export const SPARES_FOLDER = '.spares';

/** Where tools put what they write. It is apart from the ledger, so that no name can replace an artifact. */
export function filesFolder(runDir: string): string {
  return join(runDir, 'files');
}

/** The start of the name of a file that a call writes, where the SOP gives none. */
export function fileStem({ step, index }: Call): string {
  return index === undefined ? step : `${step}.item${index}`;
}

/** The place for a file that a call is about to write, which no other item of its map may then have. */
export function placeForCall(call: Call, runDir: string, name: string): string {
  const file = placeInRun(runDir, name);
  call.reserve?.(file);
  return file;
}

/** The place for a file whose name may come from data. Refuses one that leads out, by `..` or by a link. */
export function placeInRun(runDir: string, name: string): string {
  const folder = filesFolder(runDir);
  const file = resolve(folder, name.replaceAll('\\', '/'));
  mkdirSync(folder, { recursive: true });
  let existing = dirname(file);
  while (!existsSync(existing)) existing = dirname(existing);
  if (name.includes('\0') || !isInside(realpathSync(folder), realpathSync(existing))) {
    throw new UserError(`${JSON.stringify(name)} is outside the run's folder. Give a plain name, such as "memo.md".`);
  }
  mkdirSync(dirname(file), { recursive: true });
  return file;
}
