// A host's sandbox lets the agent's shell read the gate's state, and not write it. Its commands then work on a copy in the
// temp folder. Hooks run outside the sandbox and never read that copy, so nothing in it can change their verdict.
import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { UserError } from '../system/errors.ts';
import { readTextIfPresent, stampOf, statOf, writeAtomic } from '../system/files.ts';
import { tryParseJson } from '../system/json.ts';
import { ownTempFolder } from '../system/temp.ts';
import { stateFolder } from './paths.ts';

/** What is large and remade at need, belongs to a running process, or is a secret. */
const NOT_COPIED = new Set(['cache', 'work', 'lock', 'webhook-secret']);
/** In the copy: the stamp that each real file had when it was copied. */
const STAMPS_FILE = 'copied.json';

let isInUse = false;

export function isOnStateCopy(): boolean {
  return isInUse;
}

/** From now on, this process and its children keep their state in the copy, which starts as `root`'s stands. */
export function useStateCopy(root: string): void {
  const real = stateFolder(root);
  const home = ownTempFolder('state');
  if (!home) throw new UserError(`Neither ${real} nor ${tmpdir()} can hold sopkit's state. Use its MCP tools.`);
  process.env.SOPKIT_STATE_DIR = home;
  isInUse = true;
  follow(real, stateFolder(root));
}

/** Applies what has happened to `real` since the last time. What earlier commands wrote to other files stays. */
function follow(real: string, copy: string): void {
  const record = join(copy, STAMPS_FILE);
  const copied = new Map(tryParseJson(readTextIfPresent(record)) as [string, number][] | undefined);
  const present = new Map(existsSync(real) ? stampsIn(real, '') : []);
  for (const path of copied.keys()) if (!present.has(path)) rmSync(join(copy, path), { force: true });
  for (const [path, stamp] of present) {
    const target = join(copy, path);
    if (copied.get(path) === stamp && existsSync(target)) continue;
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(join(real, path), target, constants.COPYFILE_FICLONE);
  }
  writeAtomic(record, JSON.stringify([...present]));
}

function stampsIn(top: string, folder: string): [path: string, stamp: number][] {
  return readdirSync(join(top, folder)).flatMap((name): [string, number][] => {
    const path = join(folder, name);
    const stats = NOT_COPIED.has(path) || name.endsWith('.tmp') ? undefined : statOf(join(top, path));
    if (stats?.isDirectory()) return stampsIn(top, path);
    return stats?.isFile() ? [[path, stampOf(stats)]] : [];
  });
}
