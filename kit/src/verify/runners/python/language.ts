// What selection needs to know of Python.
import { join, posix } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import { isConfigOfRunner } from '../files.ts';
import type { Change } from '../runner.ts';
import type { Edit, Language, Scene } from '../selection/language.ts';
import { splitInput } from '../selection/memory.ts';
import { reachable } from '../toolchain/packages.ts';
import { compareFunctions, partsOf } from './edit.ts';

const SETTING =
  /^(pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile|.*\.(lock|pth)|requirements.*|\.python-version|\.env\b.*|sitecustomize\.py)$/;
/** These take effect by being there. */
const MARKS_FOLDER = /^(conftest|__init__)\.py$/;
const FROM_IMPORT = /\bfrom[ \t]+(\.*)[ \t]*([\w.]*)[ \t]*\bimport\b[ \t]*(\([^)]*\)|(?:\\\r?\n|.)*)/g;
const PLAIN_IMPORT = /(?:^|[;:])[ \t]*import[ \t]+((?:\\\r?\n|.)*)/gm;
/** A dotted name in a string may be imported by `mock.patch`, `importorskip` or a framework. */
const QUOTED_NAME = /(?<=["'])[a-z_]\w*(\.\w+)+(?=["':])|(?<=(importorskip|import_module|__import__)\(["'])\w+/gi;

export const PYTHON: Language = {
  isSetting({ path, kind }) {
    const name = posix.basename(path);
    return isConfigOfRunner(path) || SETTING.test(name) || (kind !== 'edited' && MARKS_FOLDER.test(name));
  },
  isImportable: (path) => path.endsWith('.py'),
  functionEdit: ({ path, kind, before, after }) =>
    kind === 'edited' && path.endsWith('.py') ? compareFunctions(before(), after()) : undefined,
  unseenImports,
};

/** A module loads once, so only its first importer's trace shows it. The others are found in the source. */
function* unseenImports(
  { root, memory, changes }: Scene,
  numbers: Map<string, number>,
  edits: Map<string, Edit>,
): Generator<[number, string]> {
  const rest = changes.filter(({ path }) => !edits.has(path));
  if (rest.length === 0) return;
  const loaded = memory.inputs.map(splitInput).flatMap(({ kind, path }) => (kind === 'code' ? path : []));
  const texts = new Map(loaded.map((path) => [path, readTextIfPresent(join(root, path)) ?? '']));
  let importers: Map<string, string[]> | undefined;
  for (const { path, kind } of rest) {
    const isLoaded = numbers.has(`code:${path}`);
    // Asking whether a file is there leaves no trace, and nor does reading it through its package's loader.
    const isUnseen = kind !== 'edited' || !(isLoaded || numbers.has(`data:${path}`));
    const naming = isUnseen ? loaded.filter((file) => texts.get(file)?.includes(posix.basename(path))) : [];
    const starts = isLoaded ? [path, ...naming] : naming;
    if (starts.length > 0) importers ??= importersAmong(texts);
    for (const file of reachable(starts, (each) => importers?.get(each) ?? []))
      yield [numbers.get(`code:${file}`) ?? -1, `loaded ${file}, which may ${isLoaded ? 'import' : 'use'} ${path}`];
  }
}

/** Any folder may be on the path, so a name stands for every file whose path ends in it. */
export function importersAmong(texts: ReadonlyMap<string, string>): Map<string, string[]> {
  const filesByName = new Map<string, string[]>();
  const importers = new Map<string, string[]>();
  const addTo = (map: Map<string, string[]>, key: string, file: string): unknown =>
    map.get(key)?.push(file) ?? map.set(key, [file]);
  for (const file of texts.keys()) for (const name of namesOf(file)) addTo(filesByName, name, file);
  for (const [file, text] of texts) {
    const names = new Set(importsIn(file, text).flatMap(withPackages));
    for (const name of names) for (const imported of filesByName.get(name) ?? []) addTo(importers, imported, file);
  }
  return importers;
}

/** `shop.tax` and `tax`, for `shop/tax.py` or `shop/tax/__init__.py`. */
export function namesOf(path: string): string[] {
  const parts = path.replace(/(\/__init__)?\.py$/, '').split('/');
  return parts.map((_, at) => parts.slice(at).join('.'));
}

function importsIn(file: string, text: string): string[] {
  const folders = posix.dirname(file).split('/');
  const wordsIn = (list = ''): string[] => list.replace(/#.*/g, '').match(/[\w.]+/g) ?? [];
  const from = [...text.matchAll(FROM_IMPORT)].flatMap(([, dots = '', module = '', list]) => {
    const base = [...(dots ? folders.slice(0, folders.length - dots.length + 1) : []), module].filter((part) =>
      /\w/.test(part),
    );
    return [base.join('.'), ...wordsIn(list).map((name) => [...base, name].join('.'))];
  });
  const plain = [...text.matchAll(PLAIN_IMPORT)].flatMap(([, list]) => wordsIn(list));
  return [folders.join('.'), ...from, ...plain, ...(text.match(QUOTED_NAME) ?? [])];
}

function withPackages(name: string): string[] {
  return name.split('.').map((_, at, parts) => parts.slice(0, at + 1).join('.'));
}

/** An assignment to a part of something, or a call for its effect, other than a check. */
const WRITE = /^(?!self\b)([\w.]+)(?:\[.*\]|(?<=\.\w+))\s*[-+|]?=(?!=)|^(global \w+|setattr\(\w+|del [\w.]+[.[])/;
const CALL = /^[\w.]+\(/;

/** All tests share one process, so code that starts to write outside itself can change any of them. */
export function writesNewState({ path, before, after }: Change): boolean {
  if (!path.endsWith('.py')) return false;
  const [was, is] = [before(), after()].map(effectsOf);
  return [...(is ?? [])].some((effect) => !was?.has(effect));
}

function effectsOf(source: string | undefined): Set<string> {
  const parts = partsOf(source) ?? [];
  const outside = parts.flatMap(({ name, head }) => (name ? [] : head.map(({ text }) => text)));
  const variables = new Set(
    outside.flatMap((text) => (/^(import|from) /.test(text) ? text.match(/\w+/g) : text.match(/^\w+/)) ?? []),
  );
  const inside = parts.flatMap(({ body }) =>
    body.flatMap(({ text }) => {
      const [target = '', owner] = WRITE.exec(text) ?? [];
      return target && (!owner || variables.has(owner.split('.')[0] ?? '')) ? target : [];
    }),
  );
  return new Set([...outside.filter((text) => WRITE.test(text) || CALL.test(text)), ...inside]);
}
