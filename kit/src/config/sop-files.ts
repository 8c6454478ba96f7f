// The files under sops/. Both halves list them: flows to run them, and the gate to know that there are some.
import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readTextIfPresent } from '../system/files.ts';
import { pluginFile } from '../system/kit.ts';
import { SOP_SUFFIX } from './names.ts';
import { SOPS_FOLDER } from './paths.ts';

/** The saved cases of `NAME.sop.md`, or of the tool `NAME.*`. */
export const CASES_SUFFIX = /\.cases\.(ya?ml|csv|tsv|xlsx)$/;

/** The absolute path of every SOP under `sops/`. */
export function listSops(root: string): string[] {
  return listUnder(join(root, SOPS_FOLDER)).filter((file) => file.endsWith(SOP_SUFFIX));
}

/** What an SOP or a tool shares with its cases: its path, less the ending. */
export function stemOf(file: string): string {
  if (CASES_SUFFIX.test(file)) return file.replace(CASES_SUFFIX, '');
  return file.endsWith(SOP_SUFFIX) ? file.slice(0, -SOP_SUFFIX.length) : file.replace(/\.\w+$/, '');
}

/** Whether there is an SOP or a case of the project's own. The starter, as `bootstrap` wrote it, is sopkit's. */
export function hasOwnSops(root: string): boolean {
  const isStarter = (file: string): boolean =>
    (readTextIfPresent(file) ?? '').replaceAll('\r', '') ===
    readTextIfPresent(pluginFile('kit', 'templates', 'starter', basename(file)));
  return listUnder(join(root, SOPS_FOLDER)).some(
    (file) => CASES_SUFFIX.test(file) || (file.endsWith(SOP_SUFFIX) && !isStarter(file)),
  );
}

export function listUnder(top: string): string[] {
  const search = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return /^\.|^node_modules$|\.cases$/.test(entry.name) ? [] : search(path);
      return entry.name.startsWith('.') ? [] : [path];
    });
  return statSync(top, { throwIfNoEntry: false })?.isDirectory() ? search(top).sort() : [];
}
