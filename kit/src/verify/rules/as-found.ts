// How the tests stood when the turn began. The user may have changed the tree since the last recorded results.
import { currentUnits, type Evidence, isPending, isRedIn, redsOf, type SuiteEvidence } from '../evidence/evidence.ts';
import type { ScratchRuns } from '../evidence/scratch-run.ts';
import type { SuiteRun, UnitResult } from '../runners/runner.ts';
import { familyOf } from '../source/index.ts';
import type { Debt } from '../state/state.ts';
import type { Suite } from '../suites.ts';
import { changedPaths, type Tree } from '../tree/tree.ts';
import type { Edits } from './edits.ts';

export interface AsFound {
  units: Record<string, UnitResult>;
  crashed: boolean;
  /** Units with no recorded result that did not load in the copy. They excuse nothing, but their tests were there. */
  unloaded?: Record<string, UnitResult>;
}

export interface Inquiry {
  edits: Edits;
  scratchRuns: ScratchRuns;
  /** The last results from before the turn. */
  reference: Evidence | undefined;
  /** Files that the tests write, whose changes mean nothing. */
  outputs: readonly string[];
}

/** Goes by recorded results where they are of the very tree, and runs a scratch copy only for what is in doubt. */
export async function asFound(inquiry: Inquiry, suite: Suite, now: SuiteEvidence): Promise<AsFound> {
  const { edits, scratchRuns, reference } = inquiry;
  if (edits.all.length === 0) return { units: now.units, crashed: now.end.kind === 'crashed' };

  const recorded = reference?.suites[suite.name];
  const recordedTree = edits.store.tree(reference?.tree);
  const found: AsFound = { units: { ...recorded?.units }, crashed: recorded?.end.kind === 'crashed' };
  const drift =
    recordedTree && changedPaths(recordedTree, edits.trees.before).filter((path) => !inquiry.outputs.includes(path));
  const isExact = (unit: string): boolean => !!recorded && drift?.length === 0 && !isPending(recorded, unit);
  if (now.end.kind === 'unavailable') return found;

  const isUnknown = !recorded || (recorded.pending === 'all' && Object.keys(recorded.units).length === 0);
  const mayHaveLostTests =
    isUnknown &&
    !suite.isCheck &&
    edits.all.some(
      (change) =>
        change.kind !== 'added' &&
        (edits.testSide.includes(change) || !['.js', '.py', '.go', '.md'].includes(familyOf(change.path))),
    );
  const hasNewCrash = now.end.kind === 'crashed' && !found.crashed && !(recorded && drift?.length === 0);
  let asked: string[] | 'all' = 'all';
  if (!mayHaveLostTests && !hasNewCrash) {
    const doubtful = doubtfulUnits(found.units, now, edits, drift).filter((unit) => !isExact(unit));
    if (doubtful.length === 0) return found;
    const isAffected = await scratchRuns.affectedBy(suite, now, edits.trees.before);
    const isUntouched = (unit: string): boolean => !isAffected(unit) && !edits.touches(unit);
    for (const unit of doubtful.filter(isUntouched)) setUnit(found, unit, now.units[unit]);
    // A test file that was not there when the turn began needs no run.
    const isAbsent = (unit: string): boolean =>
      !edits.trees.before.has(unit) && (edits.touches(unit) || !!recordedTree?.has(unit));
    for (const unit of doubtful.filter(isAbsent)) setUnit(found, unit, undefined);
    asked = doubtful.filter((unit) => !isUntouched(unit) && !isAbsent(unit));
    if (asked.length === 0) return found;
  }

  const run = await scratchRuns.run(suite, edits.trees.before, asked);
  if (!run || !(await isFaithful(inquiry, suite, run, recordedTree))) return found;
  if (run.end.kind === 'crashed')
    return { ...found, crashed: now.end.kind === 'crashed' && alike(run.end.message, now.end.message) };
  for (const unit of asked === 'all' ? Object.keys({ ...found.units, ...run.units }) : asked) {
    const result = run.units[unit];
    const [error, liveError] = [result?.error, now.units[unit]?.error];
    // What does not load in the copy may only lack something there, unless it fails in the same way for real.
    if (!error || (liveError && alike(error.message, liveError.message))) setUnit(found, unit, result);
    else if (result && !(unit in found.units)) found.unloaded = { ...found.unloaded, [unit]: result };
  }
  return { ...found, crashed: false };
}

/** What an agent broke and was let off counts as passing, so that it never turns into "already red". */
export function withDebts(found: AsFound, suite: string, debts: Debt[]): AsFound {
  const units = { ...found.units };
  let { crashed } = found;
  for (const { finding } of debts.filter((debt) => debt.finding.suite === suite)) {
    const result = units[finding.unit ?? ''];
    if (finding.kind === 'crashed') crashed = false;
    if (finding.kind !== 'failed' || !result || !finding.unit) continue;
    const tests = result.tests.map((test) =>
      test.name === finding.test ? { ...test, status: 'passed' as const, assertions: undefined } : test,
    );
    units[finding.unit] = finding.test === undefined ? { ...result, error: undefined } : { ...result, tests };
  }
  return { ...found, units, crashed };
}

/** The units whose earlier state decides a finding. */
function doubtfulUnits(
  recorded: AsFound['units'],
  now: SuiteEvidence,
  edits: Edits,
  drift: string[] | undefined,
): string[] {
  const current = currentUnits(now);
  const editedByBoth = new Set(
    edits.all.filter(({ path, kind }) => kind !== 'added' && drift?.includes(path)).map(({ path }) => path),
  );
  const ran = (result: UnitResult | undefined): string[] =>
    result?.tests.filter(({ status }) => status !== 'skipped').map(({ name }) => name) ?? [];
  const isDoubtful = (unit: string): boolean => {
    const [was, is] = [recorded[unit], current[unit]];
    if (isPending(now, unit)) return false;
    if (is && redsOf({ [unit]: is }).length > 0) return true;
    if (editedByBoth.has(unit) || is?.tests.some(({ file }) => editedByBoth.has(file ?? ''))) return true;
    const running = new Set(ran(is));
    return ran(was).some((name) => !running.has(name));
  };
  const deletedNewTests = edits.testSide
    .filter(({ path, kind }) => kind === 'deleted' && editedByBoth.has(path))
    .map(({ path }) => path);
  return [...new Set([...Object.keys({ ...recorded, ...current }).filter(isDoubtful), ...deletedNewTests])];
}

/**
 * A copy can load the live code unseen, through a workspace link or a stale build. So before it excuses a failure,
 * it must also show the recorded tree passing as recorded.
 */
async function isFaithful(
  { scratchRuns, reference }: Inquiry,
  suite: Suite,
  run: SuiteRun,
  recordedTree: Tree | undefined,
): Promise<boolean> {
  const recorded = reference?.suites[suite.name];
  if (!recorded || !recordedTree) return true;
  const passed = currentUnits(recorded);
  const excused = redsOf(run.units).filter((red) => red.unit in passed && !isRedIn(passed, red));
  if (excused.length === 0) return true;
  const control = await scratchRuns.run(suite, recordedTree, [...new Set(excused.map(({ unit }) => unit))]);
  return control?.end.kind === 'finished' && !excused.some((red) => isRedIn(control.units, red));
}

function setUnit(found: AsFound, unit: string, result: UnitResult | undefined): void {
  if (result) found.units[unit] = result;
  else delete found.units[unit];
}

/** Times and counts differ from run to run, and a long message is cut at a different place. */
function alike(a: string, b: string): boolean {
  const gist = (message: string): string => message.replace(/[\d.]+|\S*[/\\]\S*/g, '').replace(/\s+/g, ' ');
  const [gistA, gistB] = [gist(a), gist(b)];
  return gistA.slice(0, 200) === gistB.slice(0, 200) || gistA.slice(-200) === gistB.slice(-200);
}
