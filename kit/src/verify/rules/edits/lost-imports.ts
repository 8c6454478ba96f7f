// Imports that the turn has left with nothing behind them.
import { posix } from 'node:path';
import { familyOf, isSourceFile } from '../../source/index.ts';
import { resolveImport } from '../../source/modules.ts';
import type { Edits, Side } from './edits.ts';

export interface LostImport {
  importer: string;
  module: string;
  /** Absent where the whole module has gone. */
  name?: string;
}

const stemOf = (path: string): string => posix.join(posix.dirname(path), posix.basename(path).replace(/\..*/, ''));

/** Reads other files only if the turn has taken an export away. */
export function lostImports(edits: Edits): LostImport[] {
  const { after } = edits.trees;
  const lost = new Map(edits.all.flatMap(({ path }) => lossOf(edits, path).map((names) => [path, names] as const)));
  if (lost.size === 0) return [];

  const families = new Set([...lost.keys()].map(familyOf));
  const words = [...lost].flatMap(([path, names]) => (after.has(path) ? names : moduleNameOf(path)));
  const importers = [...after.keys()].filter((path) => {
    const text = isSourceFile(path) && families.has(familyOf(path)) && edits.text('after', path);
    return text && words.some((word) => text.includes(word));
  });
  return importers.flatMap((importer) =>
    (edits.outline('after', importer)?.linkage?.imported ?? []).flatMap(
      (entry) => lostBy(edits, lost, importer, entry) ?? [],
    ),
  );
}

function lostBy(edits: Edits, lost: Map<string, string[]>, importer: string, entry: string): LostImport | undefined {
  const at = entry.lastIndexOf('#');
  const [from, name] = [entry.slice(0, at), entry.slice(at + 1)];
  const resolved = (side: Side, specifier: string): string =>
    resolveImport(importer, specifier, edits.trees[side]) ?? '';
  const deleted = (specifier: string): LostImport | undefined => {
    const module = resolved('before', specifier);
    return lost.has(module) && !isUnderNewRoot(edits, specifier) ? { importer, module } : undefined;
  };
  const home = resolved('after', from);
  // Python imports a package's module as it does a name.
  const submodule = importer.endsWith('.py') ? `${from.replace(/(?<!\.)$/, '.')}${name}` : undefined;
  if (submodule && resolved('after', submodule)) return undefined;
  if (!home) return deleted(from) ?? (submodule ? deleted(submodule) : undefined);
  if (lost.get(home)?.includes(name)) return { importer, module: home, name };
  const isOffered = home !== importer && edits.outline('after', home)?.linkage?.mayExport(name) !== false;
  return submodule && !isOffered ? deleted(submodule) : undefined;
}

/** The folder that such imports start from is a setting, which the turn may have moved with the module. */
function isUnderNewRoot({ all }: Edits, specifier: string): boolean {
  const ending = specifier.includes('/') ? specifier.slice(1) : `/${specifier.replaceAll('.', '/')}`;
  const isThere = (path: string): boolean => `/${stemOf(path)}`.replace(/\/(index|__init__)$/, '').endsWith(ending);
  return !specifier.startsWith('.') && all.some(({ kind, path }) => kind === 'added' && isThere(path));
}

/** One list if the file is a module that has been deleted or has lost exports, and otherwise none. */
function lossOf(edits: Edits, path: string): string[][] {
  const was = edits.outline('before', path)?.linkage;
  if (!was) return [];
  if (!edits.trees.after.has(path)) {
    // It may now be built from a file beside it, such as `parser.pyx`.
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
