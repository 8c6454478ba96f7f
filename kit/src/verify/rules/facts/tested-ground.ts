// Where in a project its tests already reach, and so where new code is owed tests.
import { unionLines } from '../../evidence/merge.ts';
import type { Change, LineCoverage } from '../../runners/runner.ts';
import { familyOf } from '../../source/index.ts';
import { sourceOf } from '../edits/built.ts';
import { exemptPaths, isProduct, MIGRATION, NOT_PRODUCT } from '../edits/product.ts';
import type { Brief, Facts, Present } from './facts.ts';

export type Lines = Record<string, LineCoverage>;

/** Where a program starts, by its path or by its text. It counts only in a project whose tests load it. */
const PROGRAM = /(^|\/)((cli|main|__main__|seeds?)\.\w+|(bin|scripts?|seeds|seeders|management\/commands)\/[^/]+)$/;
const MAIN_GUARD = /\nif __name__ == ['"]__main__['"]/;
const GO_PROGRAMS = /(^|\/)(cmd|_\w+|examples?|tools?|scripts?|hack|docs?)\/|(^|\/)main\.go$/;
const SOURCE_FOLDER = /^(.*?\/)?(src|lib|app|source)\//;
const TOP_FOLDER = /^((packages|apps|crates)\/)?[^/]+\//;

export function linesOf({ suites, evidence }: Present): Lines {
  return unionLines(suites.map(({ name }) => evidence.suites[name]?.lines ?? {}));
}

export function isRun(lines: Lines, path: string): boolean {
  return !!lines[path]?.covered.length;
}

/**
 * For a source file, the built scripts through which tests may run it: its own copy, or else those of the files around it,
 * since a bundle holds many. Coverage of such a script says nothing of the source's lines.
 */
export function builtCopies({ tree, untracked = [] }: Brief, lines: Lines): (path: string) => string[] {
  const copies = [...Object.keys(lines), ...untracked].flatMap((copy) => {
    const source = sourceOf(copy, tree);
    return source ? [{ copy, source }] : [];
  });
  return (path) => {
    const own = copies.filter(({ source }) => source === path);
    const around = (): typeof copies => copies.filter(({ source }) => rootOf(source) === rootOf(path));
    return path in lines ? [] : (own.length > 0 ? own : around()).map(({ copy }) => copy);
  };
}

/** Code counts if it lies where tests already reach, and is not excluded. */
export function countedPaths({ edits, config, fetched }: Facts, lines: Lines): (path: string) => boolean {
  const covered = Object.keys(lines).filter((path) => isRun(lines, path) && edits.trees.before.has(path));
  const roots = new Set(covered.filter(isProduct).map(rootOf));
  const isExcluded = exemptPaths(config, fetched);
  const isReached = (path: string): boolean => roots.has(rootOf(path)) || isRun(lines, path);
  return (path) => !NOT_PRODUCT.test(path) && !MIGRATION.test(path) && isReached(path) && !isExcluded(path);
}

/** False for a deleted file, a program that no test loads, and a prototype that the user has accepted. */
export function isOwedTests(change: Change, facts: Facts, lines: Lines): boolean {
  return mayBeOwedTests(change, facts, lines) && (change.path in lines || !MAIN_GUARD.test(change.after() ?? ''));
}

/** The same, but true for a Python file that may be a module as well as a program. */
export function mayBeOwedTests({ path, kind, after }: Change, { prototypes }: Facts, lines: Lines): boolean {
  if (kind === 'deleted' || (prototypes?.includes(path) && !isRun(lines, path))) return false;
  return path in lines || !(PROGRAM.test(path) || after()?.startsWith('#!'));
}

/** The folder that holds a body of source, such as `src/` or `packages/cart/`. It is empty for a file at the top. */
export function rootFolderOf(path: string): string {
  return SOURCE_FOLDER.exec(path)?.[0] ?? TOP_FOLDER.exec(path)?.[0] ?? '';
}

/** A root is for one language, since covered Python says nothing about the JavaScript beside it. */
function rootOf(path: string): string {
  // Go keeps its packages side by side, with no folder for source.
  if (path.endsWith('.go') && !GO_PROGRAMS.test(path)) return '*.go';
  return `${rootFolderOf(path)}*${familyOf(path)}`;
}
