import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makePrivateFolder, writeAtomic } from '../system/files.ts';
import { LOCAL_FOLDER } from './paths.ts';

/** Creates a folder under `.sopkit/`, which ignores itself in git and is for its owner alone. */
export function ensureLocalFolder(root: string, ...path: string[]): string {
  const top = makePrivateFolder(join(root, LOCAL_FOLDER));
  const ignoreFile = join(top, '.gitignore');
  // A full disk may have left it empty.
  if (!statSync(ignoreFile, { throwIfNoEntry: false })?.size) writeAtomic(ignoreFile, '*\n');
  const folder = join(top, ...path);
  mkdirSync(folder, { recursive: true });
  return folder;
}
