import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { specifiersIn } from '../../data/imports.ts';
import { readText, statOf } from '../../system/files.ts';

export const MODULE = /\.[cm]?[jt]s$/;
export const TYPESCRIPT = /\.[cm]?ts$/;
export const RELATIVE = /^\.{1,2}(?:\/|$)/;
/** `import a.b, c as d`, or `from .a import (b, c)`, wherever a statement can start. */
const PYTHON_IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\p{L}\w.]+?)[ \t]*)?\bimport\b[ \t]*(\([^)]*\)|[^\n;]*)/gmu;
/** Any word that could be the path of a script, as in `. "$dir/lib.sh"` or `require_relative 'rules'`. */
const PATH_WORD = /[\w.-]+(?:\/[\w.-]+)*/g;
/** A larger file is a compiled program, whose text names nothing. */
const MOST_SCRIPT_BYTES = 2 ** 20;

/** The files that `file` loads besides those that its text names by a path. */
export type FindMore = (file: string, text: string) => string[];

/** A file, and the local files that it imports, directly or not. */
export function withImports(start: string, findMore?: FindMore): string[] {
  const files = new Set([start]);
  for (const file of files) {
    const isParsed = MODULE.test(file) || extname(file) === '.py';
    const isScript = extname(file) === extname(start) && statSync(file).size <= MOST_SCRIPT_BYTES;
    if (!isParsed && !isScript) continue;
    const text = readText(file);
    const ownImports = importsOf(file, text, dirname(start));
    // Node and Python look for a linked file's imports beside the file that it leads to.
    const isLinked = [file, start].some((each) => statOf(each)?.isSymbolicLink());
    const atTarget = isLinked ? importsOf(realpathSync(file), text, dirname(realpathSync(start))) : [];
    for (const each of [...ownImports, ...atTarget, ...(findMore?.(file, text) ?? [])]) files.add(each);
  }
  return [...files];
}

/** By its ending, or with none, by its `#!` line. */
export function languageOf(file: string, text: string): 'javascript' | 'python' | undefined {
  const interpreter = extname(file) === '' ? (/^#!.*/.exec(text)?.[0] ?? '') : '';
  if (MODULE.test(file) || /\bnode\b/.test(interpreter)) return 'javascript';
  return extname(file) === '.py' || /\bpython/.test(interpreter) ? 'python' : undefined;
}

function importsOf(file: string, text: string, toolFolder: string): string[] {
  const folder = dirname(file);
  const language = languageOf(file, text);
  if (language === 'javascript') {
    const paths = specifiersIn(text).filter((specifier) => RELATIVE.test(specifier));
    return paths.flatMap((path) => spellings(resolve(folder, path)).find(isFile) ?? []);
  }
  if (language !== 'python') return scriptsNamedIn(file, text, folder);
  return pythonImportsIn(text)
    .flatMap(({ level, paths }) => {
      const base = level === 0 ? toolFolder : resolve(folder, '../'.repeat(level - 1));
      return paths.map((path) => join(base, path));
    })
    .filter(isFile);
}

/** For each module, its leading dots, and every file that importing it may run: `a.b` runs `a` first. */
export function pythonImportsIn(text: string): { level: number; paths: string[] }[] {
  const code = text.replace(/\\\r?\n/g, ' ').replace(/(?<=^|\s)#.*/gm, '');
  return [...code.matchAll(PYTHON_IMPORT)].flatMap(([, from = '', names = '']) =>
    names.split(',').map((listed) => {
      const name = /[\p{L}\w.]+/u.exec(listed)?.[0] ?? '';
      const parts = `${from}.${name}`.split('.').filter(Boolean);
      const stems = parts.map((_, at) => parts.slice(0, at + 1).join('/'));
      const level = from.length - from.replace(/^\.+/, '').length;
      const own = level > 0 ? ['__init__.py'] : [];
      return { level, paths: [...own, ...stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`])] };
    }),
  );
}

/** For the languages whose imports sopkit cannot read: each script of the same kind that the text names, from `folder`. */
export function scriptsNamedIn(file: string, text: string, folder: string): string[] {
  const ending = extname(file) || '.sh';
  // The first part of a word may be a variable that holds the folder.
  const words = [...new Set(text.match(PATH_WORD))].flatMap((word) => [word, word.slice(word.indexOf('/') + 1)]);
  return words.map((word) => resolve(folder, word.endsWith(ending) ? word : word + ending)).filter(isFile);
}

/** The files that an import may mean, as TypeScript lets it be written. */
export function spellings(path: string): string[] {
  const endings = ['.ts', '.mts', '.js', '.mjs', '.cjs', '.json', '/index.ts', '/index.js'];
  return [path, path.replace(/js$/, 'ts'), ...endings.map((ending) => path + ending)];
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
