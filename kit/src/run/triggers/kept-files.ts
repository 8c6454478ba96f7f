// The files and folders that an event gives as inputs are copied when it arrives, since they may be replaced while it waits.
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isPath } from '../../flow/input-values.ts';
import { type Flow, MOST } from '../../flow/model.ts';
import { attempt } from '../../system/errors.ts';
import { isInside } from '../../system/files.ts';
import { listFolder } from '../folder-input.ts';
import { syncToDisk } from '../ledger/line-file.ts';
import { isFile } from '../tools/imports.ts';
import type { Inputs } from './inputs.ts';

/** An event that is sent again keeps its first copies. What is missing or too large is for the run to refuse. */
export function keepFiles(folder: string, root: string, flow: Flow | undefined, inputs: Inputs): void {
  if (existsSync(folder)) return;
  const kept = Object.entries(inputs).flatMap(([name, value]) => {
    const path = typeof value === 'string' ? resolve(root, value) : '';
    const type = flow?.inputs[name]?.type;
    const names = path && isPath(type) ? namesToKeep(path, type === 'folder') : undefined;
    return names ? [{ name, path, names, isFolder: type === 'folder' }] : [];
  });
  if (kept.length === 0) return;
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  const folders = new Set<string>();
  const makeFolder = (path: string): void => {
    mkdirSync(path, { recursive: true });
    for (let each = path; isInside(draft, each); each = dirname(each)) folders.add(each);
  };
  for (const { name, path, names, isFolder } of kept) {
    const top = join(draft, encodeURIComponent(name));
    if (isFolder) makeFolder(top);
    for (const inner of names) {
      const copy = join(top, inner);
      makeFolder(dirname(copy));
      copyFileSync(join(path, inner), copy, constants.COPYFILE_FICLONE);
      // The original may be read-only, and syncing opens the copy for writing.
      chmodSync(copy, 0o600);
      syncToDisk(copy, 'file');
    }
  }
  for (const each of folders) syncToDisk(each, 'folder');
  renameSync(draft, folder);
}

/** The files to copy, from `path`: a file's own name there is empty. Undefined where a run could not take it. */
function namesToKeep(path: string, isFolder: boolean): string[] | undefined {
  if (!isFolder) return isReadable(path) && statSync(path).size <= MOST.inputBytes ? [''] : undefined;
  const listed = attempt(() => listFolder(path));
  return listed?.ok && listed.value.every((name) => isReadable(join(path, name))) ? listed.value : undefined;
}

/** Each copy, by its input's name. */
export function keptFiles(folder: string): Record<string, string> {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return Object.fromEntries(names.map((name) => [decodeURIComponent(name), join(folder, name)]));
}

function isReadable(file: string): boolean {
  try {
    accessSync(file, constants.R_OK);
    return isFile(file);
  } catch {
    return false;
  }
}
