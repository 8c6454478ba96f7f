// Finds the units that can tell that a module has gained names, although they call none of the new functions.
import { posix } from 'node:path';
import { computesImports } from '../../../data/imports.ts';
import { escapeRegExp } from '../../../system/text.ts';
import type { Scene } from './language.ts';
import { type LoadedFile, loadedFilesOf } from './loaded-files.ts';
import type { Dependencies } from './memory.ts';
import { firstIn } from './ranges.ts';
import { type Taker, takersByAlias, takersOf } from './takers.ts';

export interface Gain {
  path: string;
  exports: string[];
  /** Whether it imports a name that it did not. */
  importsMore: boolean;
  /** Whether it loads a module that it did not. */
  loadsMore: boolean;
}

/** A module that has the new exports, with the files that import it by its name. */
interface Gainer {
  file: LoadedFile;
  takers: Taker[];
}

/** A mock's factory runs only once something loads its module. */
const MOCKS = /\.(doM|m)ock\(/;
/** Under these, a mock that lacks an imported name keeps the importer from loading. */
const LINKS_MOCKS = /\bmock\.module\b|mockModule|esmock|replaceEsm|quibble/;
/** The language itself, or a compiler's interop, looks for these on any module. */
const SOUGHT = /^(default|then|__\w+)$/;
const HAS_DEFAULT = /\b(export|as)\s+default\b/;

/** Gives a test that says why a unit can tell, to complete "It …". */
export function witnessTest(gain: Gain, scene: Scene): (unit: Dependencies) => string | undefined {
  const { path, exports } = gain;
  const files = loadedFilesOf(scene);
  const own = files.filter((file) => file.path === path);
  const byAlias = exports.length > 0 ? takersByAlias(files, scene.root) : [];
  const gainers = exports.length > 0 ? gainersFrom([...own, ...handingOn(byAlias)], files, scene.root) : [];

  const what = exports.length > 0 ? `the new export ${exports[0]} of ${path}` : `a new import in ${path}`;
  const witnesses = [...mockers(gain, files), ...onlookers(gain, gainers, byAlias, files)];
  const reasons = new Map(witnesses.map((file) => [file.input, `loaded ${file.path}, which may see ${what}`]));
  for (const folder of new Set(gainers.map(({ file }) => posix.dirname(file.path)))) {
    const input = scene.memory.inputs.indexOf(`folder:${folder === '.' ? '' : folder}`);
    if (input >= 0) reasons.set(input, `listed ${folder}, and may see ${what}`);
  }
  const telling = [...reasons.keys()];
  return (unit) => {
    if (!hasAny(unit, own)) return undefined;
    const input = firstIn(unit.inputs, telling);
    if (input !== undefined) return reasons.get(input);
    const gainer = gainers.find((each) => isLoadedByPath(each, unit));
    return gainer && `loaded ${gainer.file.path}`;
  };
}

/** `first`, and each index that hands all their names on. */
function gainersFrom(first: LoadedFile[], files: LoadedFile[], root: string): Gainer[] {
  const found = new Set(first);
  const gainers: Gainer[] = [];
  for (const file of found) {
    const takers = takersOf(file.path, files, root);
    gainers.push({ file, takers });
    for (const index of handingOn(takers)) found.add(index);
  }
  return gainers;
}

function handingOn(takers: Taker[]): LoadedFile[] {
  return takers.flatMap(({ file, names }) => (names === 'handed on' ? file : []));
}

function mockers({ importsMore, loadsMore }: Gain, files: LoadedFile[]): LoadedFile[] {
  return files.filter(
    ({ source: { text } }) => (importsMore && LINKS_MOCKS.test(text)) || (loadsMore && MOCKS.test(text)),
  );
}

/** The files that can see one of the new exports. */
function onlookers({ path, exports }: Gain, gainers: Gainer[], byAlias: Taker[], files: LoadedFile[]): LoadedFile[] {
  if (exports.length === 0) return [];
  const modules = gainers.map(({ file }) => file);
  if (exports.some((name) => SOUGHT.test(name))) return modules;
  const taking = (takers: Taker[], seen: string[]): LoadedFile[] =>
    takers.flatMap(({ file, names }) =>
      names === 'all' || (names !== 'handed on' && names.some((name) => seen.includes(name))) ? file : [],
    );
  // An index that gets one name from two modules may fail to load.
  const indexes = modules.filter((file) => file.path !== path);
  const hasRival = indexes.length > 0 && exportsAny(files, exports);
  return [
    ...taking(byAlias, exports),
    // Where a module has no default export, interop gives all the others in its place.
    ...gainers.flatMap(({ file, takers }) =>
      taking(takers, HAS_DEFAULT.test(file.source.text) ? exports : [...exports, 'default']),
    ),
    ...files.filter(({ source }) => computesImports(source.text)),
    ...(hasRival ? indexes : []),
  ];
}

function exportsAny(files: LoadedFile[], names: string[]): boolean {
  const name = `(?:${names.map(escapeRegExp).join('|')})(?![\\w$])`;
  const exporting = new RegExp(String.raw`\bexport\s*(?:(?:[\w*]+\s+){1,3}|(?:\w+\s*)?\{(?:[^}]*?[\s,])?)${name}`);
  return files.some(({ source }) => exporting.test(source.text));
}

/** A framework that loads a module by its path may look for any name in it. */
function isLoadedByPath({ file, takers }: Gainer, unit: Dependencies): boolean {
  if (!hasAny(unit, [file])) return false;
  // A unit that shares its process also has the modules that other units imported.
  return unit.state
    ? takers.length === 0
    : !hasAny(
        unit,
        takers.map((taker) => taker.file),
      );
}

function hasAny({ inputs }: Dependencies, files: LoadedFile[]): boolean {
  return (
    firstIn(
      inputs,
      files.map(({ input }) => input),
    ) !== undefined
  );
}
