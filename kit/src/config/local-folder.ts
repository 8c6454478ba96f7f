import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../system/errors.ts';
import { writeAtomic } from '../system/files.ts';
import { LOCAL_FOLDER } from './paths.ts';

/** Creates a folder under `.sopkit/`, which ignores itself in git and is for its owner alone. */
export function ensureLocalFolder(root: string, ...path: string[]): string {
  const top = join(root, LOCAL_FOLDER);
  const folder = join(top, ...path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A copy or an earlier version may have left it open.
  if (statSync(top).mode & 0o077) attempt(() => chmodSync(top, 0o700));
  const ignoreFile = join(top, '.gitignore');
  // A full disk may have left it empty.
  if (!statSync(ignoreFile, { throwIfNoEntry: false })?.size) writeAtomic(ignoreFile, '*\n');
  return folder;
}
