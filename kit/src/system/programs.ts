import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';

/** Every place that has a program of this name, in the order in which starting it from `cwd` would look. */
export function findPrograms(name: string, cwd: string): string[] {
  const folders = basename(name) === name ? (process.env.PATH ?? '').split(delimiter) : [cwd];
  const endings = process.platform === 'win32' ? ['', ...(process.env.PATHEXT ?? '.EXE;.CMD').split(';')] : [''];
  return folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending))).filter(isExecutable);
}

export function findProgram(name: string, cwd: string): string | undefined {
  return findPrograms(name, cwd)[0];
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
