// The files that an event gives as inputs are copied when it arrives, since they may be replaced while it waits.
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
import { join, resolve } from 'node:path';
import { type Flow, MOST } from '../../flow/model.ts';
import { syncToDisk } from '../ledger/line-file.ts';
import { isFile } from '../tools/imports.ts';
import type { Inputs } from './inputs.ts';

/** An event that is sent again keeps its first copies. A file that is missing or too large is for the run to refuse. */
export function keepFiles(folder: string, root: string, flow: Flow | undefined, inputs: Inputs): void {
  if (existsSync(folder)) return;
  const files = Object.entries(inputs).flatMap(([name, value]) => {
    const file = flow?.inputs[name]?.type === 'file' && typeof value === 'string' ? resolve(root, value) : '';
    return isReadable(file) && statSync(file).size <= MOST.inputBytes ? [{ name, file }] : [];
  });
  if (files.length === 0) return;
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  for (const { name, file } of files) {
    const copy = join(draft, encodeURIComponent(name));
    copyFileSync(file, copy, constants.COPYFILE_FICLONE);
    // The original may be read-only, and syncing opens the copy for writing.
    chmodSync(copy, 0o600);
    syncToDisk(copy, 'file');
  }
  syncToDisk(draft, 'folder');
  renameSync(draft, folder);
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
