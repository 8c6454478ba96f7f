import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCAL_FOLDER } from './paths.ts';

/** Creates a folder under `.sopkit/`, which ignores itself in git. */
export function ensureLocalFolder(root: string, ...path: string[]): string {
  const folder = join(root, LOCAL_FOLDER, ...path);
  mkdirSync(folder, { recursive: true });
  const ignoreFile = join(root, LOCAL_FOLDER, '.gitignore');
  if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, '*\n');
  return folder;
}
