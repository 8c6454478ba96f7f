// The state holds copies of a project's files, secrets among them, so it must not outlast the project for long.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureLocalFolder } from '../../config/local-folder.ts';
import { LAST_PATH_FILE, stateFolder, stateHome } from '../../config/paths.ts';
import { attempt } from '../../system/errors.ts';
import { readTextIfPresent, removeFolder, statOf, writeAtomic } from '../../system/files.ts';
import { STATE_FILE } from './files.ts';

const DAY_MS = 86_400_000;
/** A project that is missing may have moved, or be on a disk that is not mounted. Its list of findings waits longest. */
const KEPT_DAYS = { copies: 14, findings: 180 };
const SWEPT_FILE = 'swept';

export function notePath({ root, folder }: { root: string; folder: string }): void {
  if (folder !== stateFolder(root)) return;
  for (const file of [folder, ensureLocalFolder(root)].map((place) => join(place, LAST_PATH_FILE))) {
    if (readTextIfPresent(file) !== root) writeAtomic(file, root);
  }
}

/** Looks once a day. */
export function sweepDeletedProjects(): void {
  const today = String(Math.floor(Date.now() / DAY_MS));
  if (!existsSync(stateHome()) || readTextIfPresent(stateHome(SWEPT_FILE)) === today) return;
  writeAtomic(stateHome(SWEPT_FILE), today);
  for (const name of readdirSync(stateHome())) attempt(() => sweepIfDeleted(stateHome(name)));
}

function sweepIfDeleted(folder: string): void {
  const root = readTextIfPresent(join(folder, LAST_PATH_FILE));
  if (!root || stateFolder(root) !== folder || existsSync(root)) return;
  const inside = (names: string[]): string[] => names.map((name) => join(folder, name));
  const kept = inside([STATE_FILE, LAST_PATH_FILE]);
  const idleDays = (Date.now() - Math.max(...kept.map((file) => statOf(file)?.mtimeMs ?? 0))) / DAY_MS;
  if (idleDays > KEPT_DAYS.findings) removeFolder(folder);
  else if (idleDays > KEPT_DAYS.copies)
    inside(readdirSync(folder))
      .filter((path) => !kept.includes(path))
      .forEach(removeFolder);
}
