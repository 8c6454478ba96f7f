// How the tests stood when the turn began. The user may have changed the tree since the reference was recorded.

import { groupBy } from '../../../system/collections.ts';
import { currentUnits, isPending, isRedIn, redsOf, type Suite, type SuiteEvidence } from '../../evidence/evidence.ts';
import { editedPaths } from '../../evidence/outputs.ts';
import { type Asking, ask } from '../../evidence/questions.ts';
import type { SuiteRun, TestResult, UnitResult } from '../../runners/runner.ts';
import { familyOf } from '../../source/index.ts';
import type { Edits } from '../edits/edits.ts';
import type { Brief, Reference, ResultsBefore } from './facts.ts';

type Units = Record<string, UnitResult>;

interface Inquiry {
  suite: Suite;
  after: SuiteEvidence;
  edits: Edits;
  reference: Reference | undefined;
  /** This suite's part of the reference. */
  stored: SuiteEvidence | undefined;
  /** What differs between the reference's tree and the one that the turn found. */
  drift: ReadonlySet<string>;
}

/** An edit to such a file, outside the tests, cannot change which tests a runner collects. */
const COLLECTS_NOTHING = ['.js', '.py', '.go', '.md'];

export function driftOf({ origin, outputs }: Brief, edits: Edits): Set<string> {
  return new Set(origin.reference ? editedPaths(origin.reference.tree, edits.trees.before, outputs) : []);
}

/** Goes by the reference where that is about the very tree, and asks for a scratch run only of what is in doubt. */
export async function* resultsBefore(known: Omit<Inquiry, 'stored'>): Asking<ResultsBefore> {
  const { suite, after, edits, reference, drift } = known;
  if (edits.all.length === 0)
    return { units: after.units, crashed: after.end.kind === 'crashed', provenGreen: new Set() };

  const stored = reference?.evidence.suites[suite.name] ?? reference?.evidence.suites[suite.formerly ?? ''];
  const inquiry = { ...known, stored };
  const exact = stored && drift.size === 0 ? currentUnits(stored) : {};
  const before: ResultsBefore = {
    units: { ...stored?.units },
    crashed: stored?.end.kind === 'crashed',
    provenGreen: new Set(Object.keys(exact).filter((unit) => !hasRed(exact[unit]))),
  };
  if (after.end.kind === 'unavailable') return before;

  const asked = isAllInDoubt(inquiry) ? 'all' : yield* settleWithoutRunning(inquiry, before.units);
  if (asked.length === 0) return before;
  const answer = yield* ask('run', { suite: suite.name, on: { tree: edits.trees.before }, units: asked });
  if (answer.kind === 'not-run' || !(yield* isFaithful(inquiry, answer.run))) return before;
  return withScratchRun(before, answer.run, asked, after);
}

function isAllInDoubt({ suite, after, edits, stored, drift }: Inquiry): boolean {
  const isUnknown = !stored || (stored.pending === 'all' && Object.keys(stored.units).length === 0);
  const mayHaveLostTests =
    edits.testSide.some(({ kind }) => kind !== 'added') ||
    edits.productSide.some(({ kind, path }) => kind !== 'added' && !COLLECTS_NOTHING.includes(familyOf(path)));
  const mayHaveCrashedBefore = !stored || (drift.size > 0 && stored.end.kind !== 'crashed');
  return (isUnknown && !suite.isCheck && mayHaveLostTests) || (after.end.kind === 'crashed' && mayHaveCrashedBefore);
}

/** Corrects `units` for the doubtful ones that need no run, and gives the rest. */
async function* settleWithoutRunning(inquiry: Inquiry, units: Units): Asking<string[]> {
  const { suite, after, edits, reference } = inquiry;
  const doubtful = doubtfulUnits(inquiry).filter((unit) => !isExact(inquiry, unit));
  if (doubtful.length === 0) return [];

  const unaffected = new Set(yield* ask('unaffected', { suite: suite.name, on: { tree: edits.trees.before } }));
  const wasAbsent = (unit: string): boolean =>
    !edits.trees.before.has(unit) && (edits.touches(unit) || !!reference?.tree.has(unit));
  const unsettled: string[] = [];
  for (const unit of doubtful) {
    if (wasAbsent(unit)) setUnit(units, unit, undefined);
    else if (unaffected.has(unit) && !edits.touches(unit)) setUnit(units, unit, after.units[unit]);
    else unsettled.push(unit);
  }
  return unsettled;
}

function isExact({ stored, after, drift }: Inquiry, unit: string): boolean {
  if (!stored || drift.size > 0 || isPending(stored, unit)) return false;
  // What kept it from loading may have been outside the tree, such as a package that has since been installed.
  const hasBegunToLoad = didNotLoad(stored.units[unit]) && (after.units[unit]?.tests.length ?? 0) > 0;
  return !hasBegunToLoad;
}

/** The units whose earlier state decides a finding. */
function doubtfulUnits({ stored, after, edits, drift }: Inquiry): string[] {
  const current = currentUnits(after);
  const editedByBoth = new Set(
    edits.all.flatMap(({ path, kind }) => (kind !== 'added' && drift.has(path) ? path : [])),
  );
  const running = (result: UnitResult | undefined): string[] =>
    result?.tests.filter(({ status }) => status !== 'skipped').map(({ name }) => name) ?? [];
  const isDoubtful = (unit: string): boolean => {
    const [was, is] = [stored?.units[unit], current[unit]];
    if (isPending(after, unit)) return false;
    if (hasRed(is) || editedByBoth.has(unit) || is?.tests.some(({ file }) => editedByBoth.has(file ?? ''))) return true;
    const stillRunning = new Set(running(is));
    return running(was).some((name) => !stillRunning.has(name));
  };
  const deletedUnrecorded = edits.testSide.flatMap(({ path, kind }) =>
    kind === 'deleted' && editedByBoth.has(path) ? path : [],
  );
  return [...new Set([...Object.keys({ ...stored?.units, ...current }).filter(isDoubtful), ...deletedUnrecorded])];
}

/**
 * A copy can load the live code unseen, through a workspace link or a stale build. So before it excuses a failure,
 * it must also show the reference's tree passing as it really did.
 */
async function* isFaithful({ suite, reference, stored }: Inquiry, run: SuiteRun): Asking<boolean> {
  if (!reference || !stored) return true;
  const known = currentUnits(stored);
  const excused = redsOf(run.units).filter((red) => red.unit in known && !isRedIn(known, red));
  if (excused.length === 0) return true;
  const units = [...new Set(excused.map(({ unit }) => unit))];
  const control = yield* ask('run', { suite: suite.name, on: { tree: reference.tree }, units });
  if (control.kind === 'not-run' || control.run.end.kind !== 'finished') return false;
  return !excused.some((red) => isRedIn(control.run.units, red));
}

function withScratchRun(
  before: ResultsBefore,
  run: SuiteRun,
  asked: string[] | 'all',
  after: SuiteEvidence,
): ResultsBefore {
  if (run.end.kind === 'crashed') {
    return { ...before, crashed: after.end.kind === 'crashed' && areAlike(run.end.message, after.end.message) };
  }
  const [units, unloaded]: [Units, Units] = [{ ...before.units }, {}];
  for (const unit of asked === 'all' ? Object.keys({ ...units, ...run.units }) : asked) {
    const result = run.units[unit];
    const [error, liveError] = [result?.error, after.units[unit]?.error];
    // What does not load in the copy may only lack something there, unless it fails in the same way for real.
    const isTrue = !error || (!error.denied && liveError !== undefined && areAlike(error.message, liveError.message));
    if (isTrue) setUnit(units, unit, result && withoutDenials(result));
    else if (result && !(unit in units)) unloaded[unit] = result;
  }
  return { ...before, units, unloaded, crashed: false };
}

/** A test that failed only because the copy refused it something is not known to have been red. */
function withoutDenials(result: UnitResult): UnitResult {
  const tests = result.tests.map((test) => (test.failure?.denied ? asPassed(test) : test));
  return { ...result, tests };
}

/** What an agent broke and was let off counts as passing, so that it never turns into "already red". */
export function withoutUnverifiedFailures(before: ResultsBefore, suite: Suite, { unverified }: Brief): ResultsBefore {
  const findings = unverified.map(({ finding }) => finding).filter((finding) => finding.suite === suite.name);
  const units = { ...before.units };
  for (const [unit, failures] of groupBy(findings, ({ kind, unit }) => (kind === 'failed' ? unit : undefined))) {
    const [result, names] = [units[unit], new Set(failures.map(({ test }) => test))];
    if (!result) continue;
    const tests = result.tests.map((test) => (names.has(test.name) ? asPassed(test) : test));
    units[unit] = { ...result, tests, error: names.has(undefined) ? undefined : result.error };
  }
  return { ...before, units, crashed: before.crashed && !findings.some(({ kind }) => kind === 'crashed') };
}

/** Its count of assertions goes, since the failure cut that short. */
function asPassed(test: TestResult): TestResult {
  return { ...test, status: 'passed', assertions: undefined };
}

function hasRed(result: UnitResult | undefined): boolean {
  return !!result && (!!result.error || result.tests.some(({ status }) => status === 'failed'));
}

function didNotLoad(result: UnitResult | undefined): boolean {
  return !!result?.error && result.tests.length === 0;
}

function setUnit(units: Units, unit: string, result: UnitResult | undefined): void {
  if (result) units[unit] = result;
  else delete units[unit];
}

const NUMBER_OR_PATH = /[\d.]+|\S*[/\\]\S*/g;
const COMPARED_LENGTH = 200;

/** Times, counts and paths differ from run to run, and a long message may be cut at either end. */
function areAlike(a: string, b: string): boolean {
  const gist = (message: string): string => message.replace(NUMBER_OR_PATH, '').replace(/\s+/g, ' ');
  const [gistA, gistB] = [gist(a), gist(b)];
  return (
    gistA.slice(0, COMPARED_LENGTH) === gistB.slice(0, COMPARED_LENGTH) ||
    gistA.slice(-COMPARED_LENGTH) === gistB.slice(-COMPARED_LENGTH)
  );
}
