// Whether the steps that a command has now check as much as those that it had. Pure.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { listSome } from '../../../system/text.ts';
import { programOf, purposeOf } from '../../scripts/programs.ts';
import { worse } from '../../scripts/shell.ts';
import type { Step } from '../../scripts/step.ts';
import { isTestName, isTestPath } from '../edits/test-side.ts';

const COMPARES = /^(\[|diff|cmp|grep)$/;
const FILTER =
  /^(-[kgm]|-t(?! \d)|-(run|skip|short)|-D(test|skipTests|maven\.test\.\S+)|--(f?grep|filter|tests|skip|testNamePattern|test-(name|skip)-pattern|test-only|exclude|ignore(-glob)?|deselect|testPath(Ignore)?Patterns?|changed\w*|onlyChanged|lf|last-failed|shard|lib|bins?|doc))( |$)/;
const DISARMS =
  /^--(co|collect-only|no-run|dry-run|list(Tests)?|help|version|exit-zero|noCheck|update|updateSnapshot|(snapshot-update|test-update-snapshots)|dangerouslyIgnoreUnhandledErrors)( |$)/;
const FILTERS_BY_PROGRAM = new Map(
  Object.entries({
    vitest: /^(-u|--project|--dir)( |$)|^(?!run$|watch$)\w[\w-]*$/,
    jest: /^(-[uo]|--selectProjects)( |$)|^\w[\w-]*$/,
    cargo: /^(-p|--package|--test)( |$)|^(?!test$|nextest$|run$)\w[\w:]*$/,
    gradle: /^-x /,
    gradlew: /^-x /,
  }),
);
const TAKES_NO_VALUE = /^(-[vqxsu]+|--(test|run|ci|verbose|quiet|coverage|noEmit|strict|no-[\w-]+)|-race|--)$/;

export interface Loss {
  /** Completes "The command …". */
  how: string;
  trail: string[];
}

/** `paths` are the project's files now. */
export function lossBetween(before: Step[], after: Step[], paths: readonly string[]): Loss | undefined {
  const working = before.filter((step) => step.fate !== 'ignored' && doesWork(step));
  // With no tests in it, as in a type check, each program is a check.
  const hasTests = working.some(runsTests);
  const isCheck = (step: Step): boolean => (hasTests ? runsTests(step) : doesWork(step));
  const isSame = (a: Step, b: Step): boolean => show(a) === show(b) && a.folder === b.folder;
  const fresh = after.filter((step) => isCheck(step) && !before.some((earlier) => isSame(earlier, step)));

  const checks = working.filter(isCheck);
  for (const step of checks) {
    const candidates =
      [
        after.filter((each) => isSame(each, step)),
        fresh.filter((each) => programOf(each) === programOf(step)),
        // Another runner in its place.
        fresh.filter((each) => !checks.some((earlier) => programOf(earlier) === programOf(each))),
      ].find((found) => found.length > 0) ?? [];
    const heirs = candidates.filter(({ fate }) => worse(fate, step.fate) === step.fate);
    const [heir = candidates[0]] = heirs;
    const loss = (how: string): Loss => ({ how, trail: [...step.trail, ...(heir?.trail ?? [])] });
    if (!heir) return loss(`no longer runs \`${show(step)}\``);
    if (heirs.length === 0 && heir.fate === 'ignored') return loss(`now passes whatever \`${show(heir)}\` does`);
    if (heirs.length === 0) return loss(`now runs \`${show(heir)}\` only under a condition`);

    const had = before.flatMap(filtersOf);
    const added = heirs.map((each) => filtersOf(each).filter((filter) => !had.includes(filter)));
    // Several filtered runs are the parts of one.
    const isSplit = heirs.length > checks.length;
    if (!isSplit && added.every((filters) => filters.length > 0))
      return loss(`now passes \`${added[0]?.[0]}\` to ${programOf(heir)}`);
    const others = after.filter((each) => isCheck(each) && each.fate !== 'ignored');
    const dropped = isSame(heir, step)
      ? []
      : droppedFiles(step, heirs, others, hasTests ? paths.filter(isTestPath) : paths);
    if (dropped.length > 0) return loss(`no longer reaches ${listSome(dropped, 3)}`);
  }
  return undefined;
}

function show({ words }: Step): string {
  return words.join(' ');
}

function doesWork(step: Step): boolean {
  return COMPARES.test(programOf(step)) || !['nothing', 'housekeeping'].includes(purposeOf(step));
}

function runsTests(step: Step): boolean {
  return COMPARES.test(programOf(step)) ? step.trail.some(isTestPath) : purposeOf(step) === 'tests';
}

/** Each flag with the value that follows it, and each other word alone. */
function argumentsOf({ words, env }: Step): string[] {
  const passed = [env.PYTEST_ADDOPTS, env.GOFLAGS, env.NODE_OPTIONS].flatMap((text) => text?.split(/\s+/) ?? []);
  const found: string[] = [];
  for (const word of [...words.slice(1), ...passed]) {
    const last = found.at(-1) ?? '';
    if (/^-\S+$/.test(last) && !TAKES_NO_VALUE.test(last) && !word.startsWith('-'))
      found.push(`${found.pop()} ${word}`);
    else found.push(word.replace(/^(-[\w.-]+)=/, '$1 '));
  }
  return found;
}

function filtersOf(step: Step): string[] {
  const program = programOf(step);
  const patterns = COMPARES.test(program)
    ? []
    : [DISARMS, ...(runsTests(step) ? [FILTER, FILTERS_BY_PROGRAM.get(program)] : [])];
  return argumentsOf(step).filter((argument) => patterns.some((pattern) => pattern?.test(argument)));
}

/** A step that names no files is taken to find every test by itself. */
function droppedFiles(step: Step, heirs: Step[], others: Step[], paths: readonly string[]): string[] {
  const reached = heirs.map((heir) => namedFiles(heir, paths));
  if (reached.some((files) => files.length === 0)) return [];
  const kinds = new Set(reached.flat().map((path) => posix.extname(path)));
  const named = namedFiles(step, paths);
  const had = named.length > 0 ? named : namedFiles({ ...step, words: ['', '.'] }, paths);
  const kept = new Set(others.flatMap((other) => namedFiles(other, paths)));
  const isRun = (path: string): boolean =>
    !runsTests(step) || isTestName(path) || step.words.some((word) => posix.join(step.folder, word) === path);
  return had.filter((path) => kinds.has(posix.extname(path)) && isRun(path) && !kept.has(path));
}

function namedFiles({ words, folder }: Step, paths: readonly string[]): string[] {
  const patterns = words
    .filter(
      (word, position) =>
        word && !word.startsWith('-') && !/^(-[cr]|--(config|import|require))$/.test(words[position - 1] ?? ''),
    )
    // `test` is more often a subcommand than a folder.
    .filter(
      (word, position) =>
        position > 1 || word.includes('/') || word.includes('.') || (position === 1 && word !== 'test'),
    )
    .map((word) => posix.join(folder, word.replace(/::.*|\.\.\.$/, '')).replace(/\/$/, ''));
  const isMatch = picomatch(patterns.flatMap((pattern) => (pattern === '.' ? '**' : [pattern, `${pattern}/**`])));
  return paths.filter((path) => isMatch(path));
}
