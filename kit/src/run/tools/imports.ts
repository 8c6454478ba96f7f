import { existsSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { specifiersIn } from '../../data/imports.ts';
import { readText } from '../../system/files.ts';

export const MODULE = /\.[cm]?[jt]s$/;
export const TYPESCRIPT = /\.[cm]?ts$/;
const RELATIVE = /^\.{1,2}\//;
const PYTHON_IMPORT = /^[ \t]*(?:from|import)[ \t]+(\w+)/gm;

/** A file, and the local files that it imports, directly or not. */
export function withImports(start: string): string[] {
  const files = new Set([start]);
  for (const file of files) {
    const python = extname(file) === '.py';
    if (!python && !MODULE.test(file)) continue;
    const text = readText(file);
    const names = python
      ? Array.from(text.matchAll(PYTHON_IMPORT), ([, name = '']) => name)
      : specifiersIn(text).filter((specifier) => RELATIVE.test(specifier));
    for (const name of names) {
      const path = resolve(dirname(file), name);
      const imported = (python ? [`${path}.py`] : spellings(path)).find(isFile);
      if (imported) files.add(imported);
    }
  }
  return [...files];
}

/** The files that an import may mean, as TypeScript lets it be written. */
export function spellings(path: string): string[] {
  const endings = ['.ts', '.mts', '.js', '.mjs', '/index.ts', '/index.js'];
  return [path, path.replace(/js$/, 'ts'), ...endings.map((ending) => path + ending)];
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
