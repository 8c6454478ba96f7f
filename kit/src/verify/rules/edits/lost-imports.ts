// Imports that the turn has left with nothing behind them.
import { posix } from 'node:path';
import { familyOf, isSourceFile } from '../../source/index.ts';
import { resolveImport } from '../../source/modules.ts';
import type { Edits } from './edits.ts';

export interface LostImport {
  importer: string;
  module: string;
  /** Absent where the whole module has gone. */
  name?: string;
}

/** A deleted module that these lie beside may be built from them, as `parser.pyx` or `parser.ts.in` is. */
const stemOf = (path: string): string => posix.join(posix.dirname(path), posix.basename(path).replace(/\..*/, ''));

/** Reads other files only if the turn has taken an export away. */
export function lostImports(edits: Edits): LostImport[] {
  const { before, after } = edits.trees;
  const lost = new Map(edits.all.flatMap(({ path }) => lossOf(edits, path).map((names) => [path, names] as const)));
  if (lost.size === 0) return [];

  const families = new Set([...lost.keys()].map(familyOf));
  const words = [...lost].flatMap(([path, names]) => (after.has(path) ? names : moduleNameOf(path)));
  const importers = [...after.keys()].filter((path) => {
    const text = isSourceFile(path) && families.has(familyOf(path)) && edits.text('after', path);
    return text && words.some((word) => text.includes(word));
  });
  return importers.flatMap((importer) =>
    (edits.outline('after', importer)?.linkage?.imported ?? []).flatMap((entry): LostImport[] => {
      const at = entry.lastIndexOf('#');
      const [from, name] = [entry.slice(0, at), entry.slice(at + 1)];
      // Python imports a package's module as it does a name.
      const inner = importer.endsWith('.py') ? [`${from}${from.endsWith('.') ? '' : '.'}${name}`] : [];
      for (const specifier of [...inner, from]) {
        const [was = '', is] = [before, after].map((tree) => resolveImport(importer, specifier, tree));
        if (!is && lost.has(was) && !isOfferedByPackage(edits, importer, specifier, entry))
          return [{ importer, module: was }];
        if (is) return specifier === from && lost.get(is)?.includes(name) ? [{ importer, module: is, name }] : [];
      }
      return [];
    }),
  );
}

/** `from package import name` may find a name where it found a module. */
function isOfferedByPackage(edits: Edits, importer: string, specifier: string, entry: string): boolean {
  const [from = '', name = ''] = entry.split('#');
  const home = specifier !== from && resolveImport(importer, from, edits.trees.after);
  return !!home && home !== importer && edits.outline('after', home)?.linkage?.mayExport(name) !== false;
}

/** One list if the file is a module that has been deleted or has lost exports, and otherwise none. */
function lossOf(edits: Edits, path: string): string[][] {
  const was = edits.outline('before', path)?.linkage;
  if (!was) return [];
  if (!edits.trees.after.has(path)) {
    return edits.all.some((other) => other.kind === 'added' && stemOf(other.path) === stemOf(path)) ? [] : [[]];
  }
  const is = edits.outline('after', path)?.linkage;
  const names = is ? was.exported.filter((name) => name !== '*' && !is.mayExport(name)) : [];
  return names.length > 0 ? [names] : [];
}

function moduleNameOf(path: string): string {
  const name = posix.basename(stemOf(path));
  return name === 'index' || name === '__init__' ? posix.basename(posix.dirname(path)) : name;
}
