import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { LOCAL_FOLDER } from '../../config/paths.ts';
import { UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import { LOG_FILE } from './event-log.ts';

export const MANIFEST_FILE = 'run_manifest.json';
export const lockOf = (runDir: string): string => join(runDir, '.lock');

export function runsFolder(root: string): string {
  return join(root, LOCAL_FOLDER, 'runs');
}

export function checkRunId(id: string): string {
  if (/^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,79}$/u.test(id)) return id;
  throw new UserError(`${JSON.stringify(id)} cannot be a run id. Use at most 80 letters, digits, "_", "-" or ".".`);
}

/** `run_20270102_081500_1a2b3c4d`, in local time. */
export function newRunId(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const random = Math.floor(Math.random() * 2 ** 32).toString(16);
  return `run_${local.slice(0, 19).replace(/[-:]/g, '').replace('T', '_')}_${random.padStart(8, '0')}`;
}

/** A folder whose log is empty was left by a process that died before the run began. */
export function holdsRun(folder: string): boolean {
  const log = join(folder, LOG_FILE);
  return (existsSync(log) && statSync(log).size > 0) || existsSync(join(folder, MANIFEST_FILE));
}

/** The runs in a folder. A link is never one, so nothing outside it is listed or pruned. */
export function runDirsIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => (entry.isDirectory() ? [join(folder, entry.name)] : [])).filter(holdsRun);
}

/** `run` is an id, or the path of a run's folder. */
export function findRun(root: string, run: string): string {
  const dir = basename(run) === run ? join(runsFolder(root), run) : resolve(run);
  if (holdsRun(dir)) return dir;
  const ids = runDirsIn(runsFolder(root)).map((each) => basename(each));
  throw new UserError(`There is no run "${run}". ${suggest(run, ids) || 'Run `sopkit status` for the list.'}`);
}

/** What to type for a run in a later command. */
export function handleOf({ dir, id, root }: { dir: string; id: string; root: string }): string {
  return dirname(dir) === runsFolder(root) ? id : dir;
}
