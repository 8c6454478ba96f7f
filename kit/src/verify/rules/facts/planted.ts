// Where bugs are planted after a turn: in its new code, and in what its doubtful tests call.
import { posix } from 'node:path';
import { Tally } from '../../../system/collections.ts';
import type { Suite } from '../../evidence/evidence.ts';
import { type Asking, ask } from '../../evidence/questions.ts';
import { canPlant } from '../../mutation/languages/index.ts';
import type { Planting, Target } from '../../mutation/planting.ts';
import { type Change, testKey } from '../../runners/runner.ts';
import { familyOf } from '../../source/index.ts';
import { sourceOf } from '../edits/built.ts';
import type { Edits } from '../edits/edits.ts';
import type { KnownTest } from '../edits/inventory.ts';
import { newLines } from '../edits/new-lines.ts';
import { exemptPaths, isGenerated, isProduct } from '../edits/product.ts';
import type { Facts } from './facts.ts';
import { linesOf } from './tested-ground.ts';

type Known = Omit<Facts, 'planted'>;

/** A line that may begin a function. It spares most turns the parsing that tells. */
const MAY_DECLARE =
  /\b(function|def|func|fn)\b|=>|^\s*(?!if\b|for\b|while\b|switch\b|return\b)[\w$#* ]+(<.*>)?\((.*\{)?\s*$/;
/** How many files are emptied for the sake of doubtful tests alone. */
const MOST_BORROWED = 10;

export async function* plantedIn(facts: Known): Asking<Planting | undefined> {
  const { config, edits, results } = facts;
  const isSound = results.every(
    ({ suite, after, reds }) =>
      suite.isCheck || (after.end.kind === 'finished' && reds.every(({ history }) => history === 'was-red')),
  );
  if (!config.verify.plantBugs || !isSound) return undefined;
  const counts = plantablePaths(facts);
  const changes = edits.productSide.filter(
    (change) => change.kind !== 'deleted' && counts(change.path) && !isGenerated(change),
  );
  const tests = newTests(facts);
  if (tests.length === 0 && !(changes.some(mayAddFunction) && addsFunction(edits, changes))) return undefined;

  const { renamed, added } = edits.symbols();
  const written = newLines(
    edits.productSide.filter(({ path }) => canPlant(path)),
    renamed.size > 0 ? new Set([...renamed, ...added]) : renamed,
  );
  const files: Record<string, Target> = {};
  for (const { path } of changes)
    files[path] = { lines: written.get(path)?.map(({ line }) => line) ?? [], emptied: [] };
  const doubtful = tests.filter(isDoubtful);
  for (const [path, emptied] of calledBy(doubtful, facts, counts))
    files[path] = { lines: files[path]?.lines ?? [], emptied };
  if (Object.keys(files).length === 0) return undefined;

  const likely = new Set([
    ...tests.map(({ unit }) => unit),
    ...edits.testSide.map(({ path }) => path),
    ...changes.map(({ path }) => posix.dirname(path)),
  ]);
  const watched = doubtful.map(({ unit, name }) => testKey(unit, name));
  return yield* ask('planted', { files, likely: [...likely], watched, isBrief: true });
}

/** Those that pass, and were written in this turn. */
export function newTests({ lineage, edits }: Known): KnownTest[] {
  return lineage.arrived.filter(({ status, outline, file }) => status === 'passed' && outline && edits.touches(file));
}

/** The names of the functions that the turn wrote. One that was only renamed or moved is as tested as it ever was. */
export function newNames(edits: Edits): Set<string> {
  const { added, removed, renamed } = edits.symbols();
  const wasRenaming = renamed.size > 0 && removed.size >= added.size;
  return wasRenaming ? new Set() : added;
}

/** A function of the turn's own, which no test reaches: its file is never loaded, or its planted bugs are never met. */
export function isNewAndNeverRun(name: string, facts: Facts): boolean {
  const { edits, planted } = facts;
  if (!newNames(edits).has(name)) return false;
  const declares = ({ path }: Change): boolean =>
    !!edits.outline('after', path)?.symbols.some((symbol) => symbol.isFunction && symbol.name === name);
  const homes = edits.productSide.filter(declares).map(({ path }) => path);
  const loaded = Object.keys(linesOf(facts));
  const isUnloaded = (path: string): boolean =>
    !loaded.includes(path) && loaded.some((other) => familyOf(other) === familyOf(path));
  const bugs = planted?.bugs.filter(({ routine }) => routine?.name === name) ?? [];
  if (bugs.length > 0) return bugs.every(({ status }) => status === 'unreached');
  return homes.length > 0 && homes.every(isUnloaded);
}

/** Its source shows no assertion that is sure to run and can fail. */
function isDoubtful({ outline, assertions }: KnownTest): boolean {
  return outline?.assertions.length === 0 || assertions === 0;
}

function plantablePaths({ config, results, fetched, tree }: Known): (path: string) => boolean {
  const isExcluded = exemptPaths(config, fetched);
  // A suite's build would write over the bugs in its output.
  const isRebuilt = (path: string, { config: { builds } }: Suite): boolean => !!builds && !!sourceOf(path, tree);
  const isRun = (path: string): boolean =>
    results.some(
      ({ suite, after: { lines } }) =>
        canPlant(path, suite.config.runner) && (!lines || path in lines) && !isRebuilt(path, suite),
    );
  return (path) => isRun(path) && isProduct(path) && !isExcluded(path);
}

function mayAddFunction({ before, after }: Change): boolean {
  const earlier = new Tally(before()?.split('\n') ?? []);
  return (after() ?? '').split('\n').some((line) => !earlier.take(line) && MAY_DECLARE.test(line));
}

function addsFunction(edits: Edits, changes: Change[]): boolean {
  const [before = [], after = []] = (['before', 'after'] as const).map((side) =>
    edits.productSide.flatMap(
      ({ path }) => edits.outline(side, path)?.symbols.filter(({ isFunction }) => isFunction) ?? [],
    ),
  );
  const names = newNames(edits);
  const declaresNewName = ({ path }: Change): boolean =>
    !!edits.outline('after', path)?.symbols.some(({ name, isFunction }) => isFunction && names.has(name));
  // A new method often has the name of one in another class.
  return after.length > before.length || changes.some(declaresNewName);
}

/** By file, the functions that these tests call by name. */
function calledBy(
  tests: KnownTest[],
  { results, edits }: Known,
  counts: (path: string) => boolean,
): [string, string[]][] {
  const names = [...new Set(tests.flatMap(({ outline }) => outline?.calls.foreign ?? []))].filter((name) =>
    /^\w+$/.test(name),
  );
  if (names.length === 0) return [];
  const families = new Set(tests.map(({ file = '' }) => familyOf(file)));
  const loaded = new Set(
    results.flatMap(({ after }) => (after.lines ? Object.keys(after.lines) : [...edits.trees.after.keys()])),
  );
  const declaration = new RegExp(
    `(?:\\b(?:function\\*?|def|fn|const|func(?: \\(.*?\\))?|async|static) |^[ \\t]+(?=\\w+\\(.*\\{$))(${names.join('|')})\\b`,
    'gm',
  );
  return [...loaded]
    .filter((path) => families.has(familyOf(path)) && counts(path))
    .map((path): [string, string[]] => [
      path,
      Array.from((edits.text('after', path) ?? '').matchAll(declaration), ([, name = '']) => name),
    ])
    .filter(([, declared]) => declared.length > 0)
    .slice(0, MOST_BORROWED);
}
