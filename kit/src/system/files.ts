import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { codeOf } from './errors.ts';

/** UTF-8, less any byte-order mark. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

export function readText(file: string): string {
  return decode(readFileSync(file));
}

export function readBytesIfPresent(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

export function readTextIfPresent(file: string): string | undefined {
  const bytes = readBytesIfPresent(file);
  return bytes && decode(bytes);
}

/** Undefined where the text is absent or is not JSON. */
export function tryParseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** Readers see the old content or the new, never a part. Creates the folder. */
export function writeAtomic(file: string, content: string | Uint8Array, mode?: number): void {
  mkdirSync(dirname(file), { recursive: true });
  // Processes in two pid namespaces may have one id.
  const draft = `${file}.${Math.random().toString(36).slice(2)}.tmp`;
  try {
    writeFileSync(draft, content, { mode });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** The path from `root` to `file`, with forward slashes on every system. */
export function relativePosix(root: string, file: string): string {
  return relative(root, file).split(sep).join('/');
}

/** True for `folder` itself too. Compares the paths as written and follows no link. */
export function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path !== '..' && !path.startsWith(`..${sep}`) && !isAbsolute(path);
}

/** No program can set a file's change time back, so an edit that keeps size and mtime still moves the stamp. */
export function stampOf({ ctimeMs, mtimeMs, size, ino }: Stats): number {
  return (ctimeMs % 2 ** 32) + (mtimeMs % 2 ** 20) * Math.SQRT2 + size * Math.PI + (ino % 2 ** 20) * Math.E;
}

export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
}

/** File times move in ticks, so a second write within the tick of the first would leave the stamp as it is. */
export function isSettled({ ctimeMs }: Stats, now: number): boolean {
  const tickMs = ctimeMs % 1000 === 0 ? 2000 : 20;
  return ctimeMs < now - tickMs;
}

/** Paths from a folder, and the stamp of each. */
export interface Stamped {
  paths: string[];
  stamps: number[];
}

/** True if none of the paths has been touched. `seen` collects what was read, for a walk that follows. */
export function isFresh(root: string, { paths, stamps }: Stamped, seen?: Map<string, Stats>): boolean {
  return paths.every((path, position) => {
    const stats = statOf(`${root}/${path}`);
    if (stats) seen?.set(path, stats);
    return stats !== undefined && stampOf(stats) === stamps[position];
  });
}
