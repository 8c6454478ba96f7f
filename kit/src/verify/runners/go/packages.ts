// The project's Go packages, as `go list` describes them, and which of them a change can affect.
import { posix } from 'node:path';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import type { ProgramResult } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import type { Change, Selection, SuiteContext } from '../runner.ts';
import { ask, projectPath } from '../toolchain/launch.ts';
import { affectedPackages, anyMentions, type Owner, reachable } from '../toolchain/packages.ts';

export interface GoPackage {
  importPath: string;
  /** Its folder in the project, which is also its unit. */
  folder: string;
  /** Whether the suite's patterns name it, and it has tests. */
  isTested: boolean;
  imports: string[];
  testImports: string[];
  sources: string[];
  testFiles: string[];
  embedded: string[];
}

const LISTS = [
  'Imports',
  'TestImports',
  'XTestImports',
  'GoFiles',
  'TestGoFiles',
  'XTestGoFiles',
  'EmbedFiles',
] as const;
type Listed = { ImportPath: string; Dir?: string; Match?: string[] } & { [key in (typeof LISTS)[number]]?: string[] };

const EVERY_PACKAGE = './...';
const REACHES_OUT = /"os\/exec"|"go\/(parser|build)"|go\/packages"|["/]\.\.["/]|os\.(Getwd|Chdir)|runtime\.Caller/;

export function goCommand(suite: SuiteConfig): string {
  return suite.command?.replace(/\s+test$/, '') ?? 'go';
}

/** A suite's arguments are its package patterns, which start with a dot, and flags for `go test`. */
export function splitArgs({ args }: SuiteConfig): { patterns: string[]; flags: string[] } {
  const isPattern = (arg: string, index: number): boolean =>
    /^\.(\/|$)/.test(arg) && !/^-(run|skip|bench|coverpkg)$/.test(args[index - 1] ?? '');
  const patterns = args.filter(isPattern);
  return { patterns: patterns.length ? patterns : [EVERY_PACKAGE], flags: args.filter((arg, i) => !isPattern(arg, i)) };
}

export async function listPackages(context: SuiteContext): Promise<GoPackage[] | ProgramResult> {
  const { patterns, flags } = splitArgs(context.suite);
  const choosesFiles = flags.filter(
    (flag, i) => /^--?(tags|race|mod)\b/.test(flag) || /^--?(tags|mod)$/.test(flags[i - 1] ?? ''),
  );
  const fields = `-json=ImportPath,Dir,Match,${LISTS.join()}`;
  const args = ['list', '-e', fields, ...choosesFiles, ...new Set([...patterns, EVERY_PACKAGE])];
  const result = await ask(context, shellLine(goCommand(context.suite), args));
  if ('failure' in result) return result.failure;
  const listed: Listed[] = JSON.parse(`[${result.answer.replace(/^\}\r?\n\{/gm, '},{')}]`);
  return listed.flatMap(({ Dir, ...entry }) => {
    if (!Dir) return [];
    const paths = (...lists: (string[] | undefined)[]): string[] =>
      lists.flatMap((names) => names ?? []).map((name) => projectPath(context, name, Dir));
    const testFiles = paths(entry.TestGoFiles, entry.XTestGoFiles);
    return {
      importPath: entry.ImportPath,
      folder: projectPath(context, Dir) || '.',
      isTested:
        testFiles.length > 0 && patterns.some((pattern) => entry.Match?.includes(pattern.replace(/(?<=\w)\/$/, ''))),
      imports: entry.Imports ?? [],
      testImports: [...(entry.TestImports ?? []), ...(entry.XTestImports ?? [])],
      sources: paths(entry.GoFiles),
      testFiles,
      embedded: paths(entry.EmbedFiles),
    };
  });
}

export function select(context: SuiteContext, packages: GoPackage[], changes: readonly Change[]): Selection {
  const byPath = new Map(packages.map((each) => [each.importPath, each]));
  const folders = new Set(packages.map(({ folder }) => folder));
  const tested = packages.filter(({ isTested }) => isTested);
  const graph = tested.map(({ importPath, folder, testImports, testFiles }) => {
    const paths = reachable([importPath, ...testImports], (path) => byPath.get(path)?.imports ?? []);
    const used = [...paths].flatMap((path) => byPath.get(path) ?? []);
    const files = [...testFiles, ...used.flatMap(({ sources }) => sources)];
    const reachesOut = (): boolean => anyMentions(context.root, files, REACHES_OUT);
    return { id: folder, builtFrom: new Set(used.map((each) => each.folder)), reachesOut };
  });

  const ownerOf = ({ path }: Change): Owner | undefined => {
    const embedders = packages.filter(({ embedded }) => embedded.includes(path));
    if (embedders.length > 0)
      return embedders.length === 1 && embedders[0] ? { id: embedders[0].folder, testsOnly: false } : undefined;
    const dataOf = /^(.*?)\/?(?<![^/])testdata\//.exec(path)?.[1];
    const id = dataOf === undefined ? posix.dirname(path) : dataOf || '.';
    if (!folders.has(id) || (dataOf === undefined && !path.endsWith('.go'))) return undefined;
    return { id, testsOnly: dataOf !== undefined || path.endsWith('_test.go') };
  };

  const affected = affectedPackages(graph, changes, ownerOf);
  if ('all' in affected) return affected;
  const gone = Object.keys(context.earlier?.units ?? {}).filter(
    (unit) => !tested.some(({ folder }) => folder === unit),
  );
  return { units: new Map([...affected.packages, ...gone.map((unit) => [unit, 'has no tests left'] as const)]) };
}
