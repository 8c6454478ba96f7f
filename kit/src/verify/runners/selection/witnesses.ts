// Finds the units that can tell that a module has gained names, although they call none of the new functions.
import { isBuiltin } from 'node:module';
import { join, posix, resolve } from 'node:path';
import { computesImports } from '../../../data/imports.ts';
import { statOf } from '../../../system/files.ts';
import { escapeRegExp } from '../../../system/text.ts';
import { ancestorsOf } from '../toolchain/folders.ts';
import { findPackage, readManifest } from '../toolchain/manifest.ts';
import type { Edit, Scene } from './language.ts';
import { type LoadedFile, loadedFilesOf } from './loaded-files.ts';
import { firstIn } from './ranges.ts';
import { specifierTest } from './specifiers.ts';

export interface Gain {
  path: string;
  exports: string[];
  /** Whether it also imports a name that it did not. */
  importsMore: boolean;
}

/** Under these, a mock that lacks an imported name keeps the importer from loading. */
const LINKS_MOCKS = /\bmock\.module\b|mockModule|esmock|replaceEsm|quibble/;
/** The language itself, or a compiler's interop, looks for these on any module. */
const SOUGHT = /^(default|then|__\w+)$/;
/** A path from the importer, or by custom from the root of the source. */
const PATH = /^(\.|[@~]\/[\w-])/;
const HAS_DEFAULT = /\b(export|as)\s+default\b/;

export function witnessesOf(gain: Gain, scene: Scene): Edit['noticedBy'] {
  const { path, exports, importsMore } = gain;
  const { root, memory } = scene;
  const files = [...loadedFilesOf(scene)];
  const what = exports.length > 0 ? `the new export ${exports[0]} of ${path}` : `a new import in ${path}`;
  /** By input, what to say of a unit that has it. */
  const witnesses = new Map<number, string>();
  const add = (file: LoadedFile): unknown => witnesses.set(file.input, `loaded ${file.path}, which may see ${what}`);
  const own = files.filter((file) => file.path === path);
  if (exports.some((name) => SOUGHT.test(name))) own.forEach(add);
  if (importsMore) files.filter(({ source: { text } }) => LINKS_MOCKS.test(text)).forEach(add);
  if (exports.length > 0) files.filter(({ source: { text } }) => computesImports(text)).forEach(add);

  const isAlias = aliasTest(root);
  /** The module and each index that hands all its names on, with the files that import them. */
  const gainers = new Map<LoadedFile, number[]>(exports.length > 0 ? own.map((file) => [file, []]) : []);
  for (const [gainer, importers] of gainers) {
    const names = namesTest(root, gainer.path);
    for (const file of files) {
      const mayLead = (specifier: string): boolean => names(file.path, specifier) || isAlias(file.path, specifier);
      if (!file.source.mentions().some(mayLead)) continue;
      for (const { specifier, names: namesTaken } of file.source.takings()) {
        if (!mayLead(specifier)) continue;
        const isNamed = names(file.path, specifier);
        if (isNamed) importers.push(file.input);
        const taken = namesTaken();
        // Where a module has no default export, interop gives all the others in its place.
        const seen = isNamed && !HAS_DEFAULT.test(gainer.source.text) ? [...exports, 'default'] : exports;
        if (taken === 'handed on') gainers.set(file, gainers.get(file) ?? []);
        else if (taken === 'all' || taken.some((name) => seen.includes(name))) add(file);
      }
    }
    const folder = memory.inputs.indexOf(`folder:${posix.dirname(gainer.path).replace(/^\.$/, '')}`);
    witnesses.set(folder, `listed the folder of ${gainer.path}, and may see ${what}`);
  }
  // An index that gets one name from two modules may fail to load.
  const exporting = new RegExp(String.raw`\bexport\b[^;=()]*?[\s,{](${exports.map(escapeRegExp).join('|')})(?![\w$])`);
  const indexes = [...gainers.keys()].slice(1);
  if (indexes.length > 0 && files.some(({ source: { text } }) => exporting.test(text))) indexes.forEach(add);

  return ({ inputs, state }) => {
    const has = (some: number[]): boolean => firstIn(inputs, some) !== undefined;
    if (!has(own.map(({ input }) => input))) return undefined;
    // A unit that shares its process also has the modules that other units imported.
    const isImported = (importers: number[]): boolean => (state ? importers.length > 0 : has(importers));
    // A framework that loads a module by its path may look for any name in it.
    const unimported = [...gainers].find(([{ input }, importers]) => has([input]) && !isImported(importers));
    return unimported ? `loaded ${unimported[0].path}` : witnesses.get(firstIn(inputs, [...witnesses.keys()]) ?? NaN);
  };
}

/** A test for the specifiers that point to `path`, or to its package if it is named like the entry of one. */
function namesTest(root: string, path: string): (importer: string, specifier: string) => boolean {
  const home = ancestorsOf(resolve(root, path)).find((folder) => statOf(join(folder, 'package.json'))) ?? root;
  const { name } = readManifest(home);
  const mayMean = specifierTest(path);
  const isEntry = /^(index|mod|main)\./.test(posix.basename(path));
  return (importer, specifier) =>
    mayMean(importer, specifier) ||
    (isEntry && specifier === name) ||
    (/^[./]+$/.test(specifier) && resolve(root, importer, '..', specifier) === home);
}

/** A test for the specifiers that may lead to any file of the project: all but paths, and the names of installed packages. */
function aliasTest(root: string): (importer: string, specifier: string) => boolean {
  const answers = new Map<string, boolean>();
  return (importer, specifier) => {
    if (PATH.test(specifier)) return false;
    if (!answers.has(specifier)) {
      const home = findPackage(/^(@[^/]*\/)?[^/]*/.exec(specifier)?.[0] ?? '', resolve(root, importer, '..'));
      answers.set(specifier, !isBuiltin(specifier) && !home?.includes('node_modules'));
    }
    return answers.get(specifier) === true;
  };
}
