// Part of `npm run lint`: holds the imports of kit/src to the layers that docs/architecture.md describes.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import glob from 'fast-glob';

const SOURCE = 'kit/src';

/** Lowest first. A folder imports only from the lines above its own. */
const LAYERS = [
  ['system', 'loop'],
  ['data'],
  ['flow'],
  ['config'],
  ['cards', 'formats', 'step-gates'],
  ['interop', 'run', 'verify'],
  ['authoring', 'handoff', 'setup'],
  ['web'],
  ['listen', 'mcp', 'hooks'],
  ['cli'],
];

/** The same within verify/, where `.` is its top files. A folder that is not named, such as runners/, lies below all of these. */
const GATE_LAYERS = [['evidence'], ['rules'], ['state', 'detection'], ['report', 'turn'], ['.']];

/** These decide, and others act. Nothing that they load may touch a file or start a process. */
const PURE = ['flow/', 'loop/', 'verify/rules/', 'verify/turn/transition.ts', 'verify/state/changes.ts'];
const ACTING = /^node:(?:fs|child_process|net|http|worker_threads)\b/;

const IMPORT = /^(?:import|export) (?<isType>type )?(?:[^;']*? from )?'(?<at>[^']+)'|\bimport\('(?<lazily>[^']+)'\)/gm;

interface Import {
  from: string;
  /** A path from kit/src, or a package. */
  to: string;
  isType: boolean;
}

const files = glob.sync('**/*.{ts,mts,tsx}', { cwd: SOURCE }).sort();
const imports = files.flatMap(importsOf);
const own = imports.filter(({ to }) => files.includes(to));
const faults = [...unlistedFolders(), ...upwardImports(), ...upwardImportsInGate(), ...folderCycles(), ...impurities()];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

function importsOf(from: string): Import[] {
  return [...readFileSync(`${SOURCE}/${from}`, 'utf8').matchAll(IMPORT)].map(({ groups = {} }) => {
    const specifier = groups.at ?? groups.lazily ?? '';
    const to = specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : specifier;
    return { from, to, isType: groups.isType !== undefined };
  });
}

function topFolder(file: string): string {
  return file.split('/')[0] ?? '';
}

function layerOf(file: string): number {
  return LAYERS.findIndex((folders) => folders.includes(topFolder(file)));
}

function unlistedFolders(): string[] {
  const unlisted = new Set(files.filter((file) => layerOf(file) < 0).map(topFolder));
  return [...unlisted].map((folder) => `${folder}/ is in no layer. Add it to scripts/check-layers.ts.`);
}

function upwardImports(): string[] {
  return own
    .filter(({ from, to }) => topFolder(from) !== topFolder(to) && layerOf(to) >= layerOf(from))
    .map(({ from, to }) => `${from} imports ${to}, which is not in a lower layer.`);
}

function upwardImportsInGate(): string[] {
  const layerInGate = (file: string): number => {
    const folder = topFolder(posix.dirname(posix.relative('verify', file)));
    return GATE_LAYERS.findIndex((folders) => folders.includes(folder));
  };
  return own
    .filter(({ from, to }) => [from, to].every((file) => topFolder(file) === 'verify'))
    .filter(({ from, to }) => layerInGate(to) > layerInGate(from))
    .map(({ from, to }) => `${from} imports ${to}, which is in a higher layer of the gate.`);
}

/** Among the folders that stand side by side, at any depth. */
function folderCycles(): string[] {
  const edges = own.flatMap((each) => {
    const [from, to] = [each.from.split('/').slice(0, -1), each.to.split('/').slice(0, -1)];
    const parting = from.findIndex((name, depth) => name !== to[depth]);
    if (parting < 0 || parting >= to.length) return [];
    return [{ from: from.slice(0, parting + 1).join('/'), to: to.slice(0, parting + 1).join('/'), cause: each }];
  });
  const pairs = [...new Map(edges.map((edge) => [`${edge.from} ${edge.to}`, edge])).values()];
  return pairs
    .filter(({ from, to }) => routesFrom(to, pairs).has(from))
    .map(({ from, to, cause }) => `${from}/ and ${to}/ are in a cycle: ${cause.from} imports ${cause.to}.`);
}

function impurities(): string[] {
  const loads = imports.filter(({ isType }) => !isType);
  const isPure = (file: string): boolean => PURE.some((folder) => file.startsWith(folder));
  return loads
    .filter(({ from, to }) => isPure(from) && !isPure(to))
    .flatMap(({ from, to }) => {
      const route = [...routesFrom(to, loads)].find(([reached]) => ACTING.test(reached))?.[1];
      return route ? [`${from} must be pure, and loads ${route.join(' → ')}.`] : [];
    });
}

/** Everything that `start` leads to, each with the shortest way there. */
function routesFrom(start: string, edges: { from: string; to: string }[]): Map<string, string[]> {
  const routes = new Map([[start, [start]]]);
  for (const [at, route] of routes) {
    for (const { to } of edges.filter(({ from }) => from === at)) if (!routes.has(to)) routes.set(to, [...route, to]);
  }
  return routes;
}
