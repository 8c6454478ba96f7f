// Changed lines that no test runs.
import picomatch from 'picomatch';
import type { VerifyConfig } from '../../config/verify-config.ts';
import { shortHash } from '../../system/hash.ts';
import { listSome, plural } from '../../system/text.ts';
import type { Change, LineCoverage } from '../runners/runner.ts';
import { familyOf, isSourceFile } from '../source/index.ts';
import { type Edits, outlineOf } from './edits.ts';
import type { Finding } from './finding.ts';
import { gistOf, type NewLine, newLines } from './new-lines.ts';
import { isTestPath } from './test-side.ts';

type Lines = Record<string, LineCoverage>;

/** Code that tests are not expected to run. */
const NOT_PRODUCT =
  /\.d\.[cm]?ts$|[.-](config|stories|bench|gen|generated|pb)\.\w+$|(^|\/)(\.[^/]+|setup\.py|build\.rs|noxfile\.py)$/;
/** Where a program starts. Like one with a `#!` line, it counts only in a project whose tests load it. */
const PROGRAM = /(^|\/)((cli|main|__main__)\.\w+|bin\/[^/]+)$/;
const GO_PROGRAMS = /(^|\/)(cmd|_\w+|examples?|tools?|scripts?|hack|docs?)\/|(^|\/)main\.go$/;
/** A line that logs, or raises or hands back an error, works nothing out. */
const ONLY_REPORTS =
  /^\s*((throw|raise)\b|(\w+\.)?_?(console|s?log|logg(er|ing))\.\w+\(|(panic|eprintln|bail|warn|error)!?\(|return (Err\(|(.*, )?(err$|errors\.New\(|fmt\.Errorf\()))/;
const GENERATED = /@generated|Code generated .* DO NOT EDIT/;
/** How many files that no test loads are read to work out the project's own level. */
const MOST_UNLOADED = 200;

/** `hidden` are new source files that the turn put behind an ignore rule. */
export async function checkCoverage(
  edits: Edits,
  lines: Lines,
  policy: VerifyConfig['coverage'],
  hidden: Change[],
): Promise<Finding[]> {
  const roots = sourceRoots(edits, lines);
  const isExcluded = policy.exclude.length > 0 ? picomatch(policy.exclude, { dot: true }) : () => false;
  const isReached = (path: string): boolean => roots.has(rootOf(path)) || !!lines[path]?.covered.length;
  const counts = (path: string): boolean => isProduct(path) && isReached(path) && !isExcluded(path);
  const changes = [...edits.productSide, ...hidden].filter(({ path }) => isSourceFile(path) || path in lines);
  const isUnloadedProgram = ({ path, after }: Change): boolean =>
    !(path in lines) && (PROGRAM.test(path) || !!after()?.startsWith('#!'));
  const judged = changes.filter(
    (change) => change.kind !== 'deleted' && counts(change.path) && !isUnloadedProgram(change),
  );
  // Fully covered files cannot fail the check, and most turns end here.
  const mostMissed = judged.reduce(
    (sum, { path }) => sum + (lines[path]?.missed.length ?? Number.POSITIVE_INFINITY),
    0,
  );
  if (mostMissed <= policy.slack) return [];

  const { renamed, added } = await edits.symbols();
  const fresh = newLines(changes, renamed.size > 0 ? new Set([...renamed, ...added]) : renamed);
  const files = [];
  for (const change of judged) {
    const text = change.after() ?? '';
    if ([change.before() ?? text, text].every((side) => GENERATED.test(side.slice(0, 500)))) continue;
    const { covered, missed } = lines[change.path] ?? (await unloaded(change.path, text));
    const written = fresh.get(change.path) ?? [];
    // To retouch a line that no test runs adds no untested code.
    const source = text.split('\n');
    const owed = written.filter(({ line, isRetouched }) => !isRetouched && !ONLY_REPORTS.test(source[line - 1] ?? ''));
    files.push({ path: change.path, text, covered: among(written, covered), missed: among(owed, missed) });
  }
  const changed = tally(files);
  if (changed.missed <= policy.slack || percent(changed) >= policy.changedLines) return [];

  const others = [...edits.trees.after.keys()].filter(
    (path) => counts(path) && !(path in lines) && !edits.touches(path),
  );
  const unloadedLines = await Promise.all(
    others.slice(0, MOST_UNLOADED).map((path) => unloaded(path, edits.text('after', path))),
  );
  const loadedLines = Object.entries(lines).flatMap(([path, file]) => (counts(path) ? [file] : []));
  const [whole, freshLoaded] = [
    tally([...loadedLines, ...unloadedLines]),
    tally(files.filter(({ path }) => path in lines)),
  ];
  const level = percent({ covered: whole.covered - freshLoaded.covered, missed: whole.missed - freshLoaded.missed });
  const needed = Math.floor(Math.min(policy.changedLines, level));
  if (percent(changed) >= needed) return [];

  const detail = `Tests ran ${changed.covered} of the ${changed.covered + changed.missed} changed lines of code, and ${needed}% must run.`;
  return files
    .filter(({ missed }) => missed.length > 0)
    .sort((a, b) => b.missed.length - a.missed.length)
    .map(({ path, text, missed }, position) => ({
      kind: 'uncovered',
      summary: `${path} has ${plural(missed.length, 'changed line')} that no test runs: ${listSome(ranges(missed), 8)}.`,
      detail: position === 0 ? detail : undefined,
      file: path,
      at: `${path}:${missed[0]}`,
      marks: lineMarks(text, missed),
    }));
}

/** Names lines by what they say, so that they are still known after the lines above them change. */
export function lineMarks(text: string, numbers: number[]): string[] {
  const lines = text.split('\n');
  return [...new Set(numbers.map((line) => shortHash(gistOf(lines[line - 1] ?? '')).slice(0, 8)))];
}

export async function unloaded(path: string, text: string | undefined): Promise<LineCoverage> {
  return { covered: [], missed: (await outlineOf(path, text))?.executableLines ?? [] };
}

function among(lines: NewLine[], numbers: number[]): number[] {
  const wanted = new Set(numbers);
  return lines.map(({ line }) => line).filter((line) => wanted.has(line));
}

function isProduct(path: string): boolean {
  return !isTestPath(path) && !NOT_PRODUCT.test(path);
}

/** Where tests already reach: the roots of the covered files that the turn found. */
function sourceRoots(edits: Edits, lines: Lines): Set<string> {
  const covered = Object.keys(lines).filter((path) => lines[path]?.covered.length && edits.trees.before.has(path));
  return new Set(covered.filter(isProduct).map(rootOf));
}

/** A root is for one language, since covered Python says nothing about the JavaScript beside it. */
function rootOf(path: string): string {
  // Go keeps its packages side by side, with no folder for source.
  if (path.endsWith('.go') && !GO_PROGRAMS.test(path)) return '*.go';
  const folder =
    /^(.*?\/)?(src|lib|app|source)\//.exec(path)?.[0] ?? /^((packages|apps)\/)?[^/]+\//.exec(path)?.[0] ?? '';
  return `${folder}*${familyOf(path)}`;
}

function tally(files: LineCoverage[]): { covered: number; missed: number } {
  const sum = (key: keyof LineCoverage): number => files.reduce((total, file) => total + file[key].length, 0);
  return { covered: sum('covered'), missed: sum('missed') };
}

function percent({ covered, missed }: { covered: number; missed: number }): number {
  return covered + missed > 0 ? (100 * covered) / (covered + missed) : 100;
}

function ranges(numbers: number[]): string[] {
  const starts = numbers.filter((line, position) => numbers[position - 1] !== line - 1);
  const ends = numbers.filter((line, position) => numbers[position + 1] !== line + 1);
  return starts.map((start, position) => (start === ends[position] ? `${start}` : `${start}-${ends[position]}`));
}
