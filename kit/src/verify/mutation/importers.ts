// With no record of what each test runs, the files that import some code, at any remove, are the ones that can reach it.
import { posix } from 'node:path';
import { computesImports, specifiersIn } from '../../data/imports.ts';
import { tryParseJson } from '../../system/json.ts';
import { isJavaScript } from '../source/index.ts';
import type { Project } from './reach.ts';

const COMMENTS = /\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm;
const HANDS_ON = /\bexport\s+(type\s+)?(\*|\{[^}]*\})\s*from\s*(['"]).*?\3;?/g;
const EXPORTED = /\bexport\s+(?:async\s+)?(?:function\*?|const|let|class|enum)\s+([\w$]+)/g;
/** Ways of exporting and importing in which a name cannot be followed. */
const HIDES_NAMES = /\bexport\s+(default|\{|\*|const\s*[[{])|\bexports\b/;
const TAKES_ALL = /\*\s*as\b|\b(require|import)\s*\(/;
const STARTS_PROGRAMS = /\b(child_process|execa|worker_threads)\b/;

/** Any name at all. */
type Names = Set<string> | undefined;

/** The runner keeps those of them that are test files. */
export function importersOf(origins: string[], { paths, read }: Project): string[] {
  const code = new Map(paths.filter(isJavaScript).map((path) => [path, (read(path) ?? '').replace(COMMENTS, '')]));
  const packages = paths.filter((path) => posix.basename(path) === 'package.json');
  const ownPackages = new Map(
    packages.map((path) => [Object(tryParseJson(read(path))).name, path.slice(0, -'package.json'.length)]),
  );
  const importers = new Map<string, string[]>();
  for (const [path, text] of code) {
    const keys = specifiersIn(text).map((specifier) => keyOf(specifier, path, ownPackages));
    for (const key of STARTS_PROGRAMS.test(text) || computesImports(text) ? [...keys, 'anything'] : keys) {
      importers.set(key, [...(importers.get(key) ?? []), path]);
    }
  }

  // By file, the names that it gives the planted code under. An index hands on far more than its importers use.
  const reached = new Map<string, Names>(origins.map((path) => [path, exportsOf(code.get(path) ?? '')]));
  const queue = [...origins];
  for (const path of queue) {
    const names = reached.get(path);
    for (const importer of keysOf(path, ownPackages).flatMap((key) => importers.get(key) ?? [])) {
      const text = code.get(importer) ?? '';
      const given = namesGivenBy(text, names);
      if (given?.size === 0 && !uses(text, names)) continue;
      const known = reached.get(importer);
      if (reached.has(importer) && (!known || (given && [...given].every((name) => known.has(name))))) continue;
      reached.set(importer, given && new Set([...given, ...(known ?? [])]));
      queue.push(importer);
    }
  }
  return [...reached.keys()];
}

/** What a file passes the planted code on as, given the names under which it can import that. */
function namesGivenBy(text: string, names: Names): Names {
  const isIndex = text.replace(HANDS_ON, '').trim() === '';
  if (isIndex) return names && withAliases(names, text);
  if (uses(text, names)) return exportsOf(text);
  return TAKES_ALL.test(text) && /\bexports?\b/.test(text) ? names : new Set();
}

function uses(text: string, names: Names): boolean {
  return !names || STARTS_PROGRAMS.test(text) || (text.match(/[\w$]+/g) ?? []).some((word) => names.has(word));
}

function exportsOf(text: string): Names {
  return HIDES_NAMES.test(text) ? undefined : new Set(Array.from(text.matchAll(EXPORTED), ([, name = '']) => name));
}

function withAliases(names: Set<string>, index: string): Set<string> {
  const aliases = Array.from(index.matchAll(/([\w$]+)\s+as\s+([\w$]+)/g)).filter(([, name = '']) => names.has(name));
  return new Set([...names, ...aliases.map(([, , alias = '']) => alias)]);
}

/** A relative specifier names a path. Any other may be an alias, so only its last word is trusted. */
function keyOf(specifier: string, importer: string, ownPackages: Map<string, string>): string {
  if (specifier.startsWith('.')) return `path ${bare(posix.join(posix.dirname(importer), specifier))}`;
  const own = [...ownPackages.keys()].find((name) => specifier === name || specifier.startsWith(`${name}/`));
  return own ? `package ${own}` : `name ${posix.basename(bare(specifier))}`;
}

function keysOf(path: string, ownPackages: Map<string, string>): string[] {
  const inPackages = [...ownPackages].flatMap(([name, folder]) => (path.startsWith(folder) ? `package ${name}` : []));
  return [`path ${bare(path)}`, `name ${posix.basename(bare(path))}`, ...inPackages, 'anything'];
}

function bare(path: string): string {
  return path.replace(/\.[cm]?[jt]sx?$/, '').replace(/(^|\/)index$|\/$/, '') || '.';
}
