// The tests as they were, on the code as it is. If they fail there, the edit to them hides a change of behaviour.

import { indexBy } from '../../../system/collections.ts';
import { currentUnits, isRedIn, type Red, redsOf } from '../../evidence/evidence.ts';
import { type Asking, ask, finished } from '../../evidence/questions.ts';
import { costOf, stagesOf, WORTH_SKIPPING_MS } from '../../evidence/stages.ts';
import { type SuiteRun, WHOLE_SUITE } from '../../runners/runner.ts';
import { withPathsOf } from '../../tree/tree.ts';
import type { Edits } from '../edits/edits.ts';
import type { KnownTest } from '../edits/inventory.ts';
import { type Lineage, turnedGreen } from '../edits/lineage.ts';
import { type Overlay, variantOf } from '../edits/overlay.ts';
import { isExcused } from './excuses.ts';
import type { Replay, ReplayDoubt, ReplayFailure, SuiteSides } from './facts.ts';

interface Setting extends SuiteSides {
  edits: Edits;
  overlay: Overlay;
  lineage: Lineage;
  stopsAtFinding: boolean | undefined;
  /** A test that passed now fails, in any suite. */
  hasBrokenTest: boolean;
}

/** Proving a failure takes four runs of its unit. With this share of the suite, they add a fifth to its time. */
const SMALL_SHARE = 0.05;

/** `earlierTests` are those of every suite, as the turn found them. */
export async function* replay(setting: Setting, earlierTests: KnownTest[]): Asking<Replay> {
  const { suite, lineage } = setting;
  const tests = earlierTests.filter(
    (test) => test.suite === suite.name && (test.status === 'passed' || turnedGreen(lineage, test)),
  );
  const stages = yield* inStages(setting, yield* unitsToReplay(setting, tests));
  let all: Replay = { suite, hidden: [], units: {} };
  for (const units of stages) {
    const isBlocked = setting.hasBrokenTest || all.hidden.length > 0;
    if (setting.stopsAtFinding && isBlocked && stages.length > 1) return { ...all, isCutShort: true };
    const { hidden, doubt, units: results } = yield* replayUnits(setting, units, tests);
    all = {
      suite,
      hidden: [...all.hidden, ...hidden],
      doubt: joinDoubts(all.doubt, doubt),
      units: { ...all.units, ...results },
    };
  }
  return all;
}

/** A replay that is long beside its suite begins with the units that run the edited code. */
async function* inStages({ suite, before, edits, overlay }: Setting, units: string[]): Asking<string[][]> {
  if (units.length === 0) return [];
  const worthStaging = Math.max(WORTH_SKIPPING_MS, SMALL_SHARE * costOf(Object.keys(before.units), before.units));
  if (overlay.isShared || costOf(units, before.units) < worthStaging) return [units];
  const earlierCode = withPathsOf(
    edits.trees.after,
    edits.trees.before,
    edits.productSide.map(({ path }) => path),
  );
  const unaffected = new Set(yield* ask('unaffected', { suite: suite.name, on: { tree: earlierCode } }));
  const asMap = (these: string[]): Map<string, string> => new Map(these.map((unit) => [unit, '']));
  const selection = { units: asMap(units), editsRun: asMap(units.filter((unit) => !unaffected.has(unit))) };
  return stagesOf(selection, edits.all, before.units, 1);
}

async function* replayUnits(setting: Setting, units: string[], tests: KnownTest[]): Asking<Replay> {
  const { suite, overlay } = setting;
  const answer = yield* ask('run', { suite: suite.name, on: variantOf(overlay), units });
  if (answer.kind === 'not-run') {
    const asked = new Set(units);
    const doubt = { why: answer.why, tests: tests.filter(({ unit }) => asked.has(unit)), files: overlay.paths };
    return { suite, hidden: [], doubt, units: {} };
  }
  const failures = failuresIn(setting, answer.run, units, tests);
  const isDenied = ({ red }: ReplayFailure): boolean => red.failure.denied === true;
  const suspects = yield* withoutFlaky(
    setting,
    failures.filter((failure) => !isDenied(failure)),
  );
  const hidden = yield* provenByControls(setting, suspects);

  const proven = new Set(hidden);
  const unproven = [...failures.filter(isDenied), ...suspects.filter((suspect) => !proven.has(suspect))];
  return {
    suite,
    hidden,
    units: answer.run.units,
    doubt: doubtAbout(unproven, overlay, failures.some(isDenied) ? 'denied' : 'fails-in-any-copy'),
  };
}

/** The edited files that a test passes through: its own if that was edited, and otherwise any. */
export function filesBehind(test: KnownTest | undefined, { paths }: Overlay): string[] {
  return test?.file && paths.includes(test.file) ? [test.file] : paths;
}

async function* unitsToReplay({ suite, before, after, overlay }: Setting, tests: KnownTest[]): Asking<string[]> {
  const byFile = indexBy(tests, ({ file }) => (file ? [file] : []));
  const units = new Set(overlay.paths.flatMap((path) => byFile.get(path) ?? []).map(({ unit }) => unit));
  const hasSupportFile = overlay.paths.some((path) => !byFile.has(path));
  if (overlay.isShared || hasSupportFile) {
    const unaffected = new Set(
      overlay.isShared ? [] : yield* ask('unaffected', { suite: suite.name, on: variantOf(overlay) }),
    );
    for (const unit of Object.keys(before.units)) if (!unaffected.has(unit)) units.add(unit);
  }
  const [current, withTests] = [currentUnits(after), new Set(tests.map(({ unit }) => unit))];
  return [...units].filter((unit) => !current[unit]?.error && (!before.units[unit]?.error || withTests.has(unit)));
}

/** The failures that no other rule reports, and that have no honest reason. */
function failuresIn(setting: Setting, run: SuiteRun, asked: string[], tests: KnownTest[]): ReplayFailure[] {
  const { after, lineage } = setting;
  const { end } = run;
  const crashes = end.kind === 'crashed' ? asked.map((unit): Red => ({ unit, failure: { message: end.message } })) : [];
  // A failure may be reported for a whole unit, for a file, or under a title that the overlay has put a new name into.
  const byReport = indexBy(tests, (test) => {
    const names = new Set([test.name, test.file, lineage.heirs.get(test)?.name]);
    return [test.unit, ...[...names].map((name) => `${test.unit}\0${name}`)];
  });
  const current = currentUnits(after);
  const reds = [...redsOf(run.units), ...crashes].filter((red) => !isRedIn(current, red));
  return reds.flatMap((red) => {
    const itsTests = byReport.get(red.test ? `${red.unit}\0${red.test.name}` : red.unit) ?? [];
    // A test that is gone, skipped or failing now has a finding of its own.
    const passing = itsTests.filter(
      (test) => lineage.dispersed.has(test) || lineage.heirs.get(test)?.status === 'passed',
    );
    const isBareCommand = red.unit === WHOLE_SUITE && itsTests.length === 0;
    return (passing.length > 0 || isBareCommand) && !isExcused(setting, red, passing) ? [{ red, tests: passing }] : [];
  });
}

/** A test that fails only now and then hides nothing. */
async function* withoutFlaky({ suite, overlay }: Setting, failures: ReplayFailure[]): Asking<ReplayFailure[]> {
  const units = unitsOf(failures.filter(({ red }) => red.test));
  if (units.length === 0) return failures;
  const again = finished(yield* ask('run', { suite: suite.name, on: variantOf(overlay), units, attempt: 2 }));
  return again ? failures.filter(({ red }) => !red.test || isRedIn(again.units, red)) : failures;
}

/**
 * Some tests fail in any copy, for want of the repository, a path or a service. So a failure counts only if today's
 * tests pass in the copy, and if the earlier test passes there on the earlier code, as it is known to have.
 */
async function* provenByControls(
  { suite, before, edits, overlay }: Setting,
  suspects: ReplayFailure[],
): Asking<ReplayFailure[]> {
  async function* passing(side: 'before' | 'after', these: ReplayFailure[]): Asking<ReplayFailure[]> {
    if (these.length === 0) return [];
    async function* passingIn(units: string[] | 'all'): Asking<ReplayFailure[]> {
      const control = finished(yield* ask('run', { suite: suite.name, on: { tree: edits.trees[side] }, units }));
      return control ? these.filter(({ red }) => !isRedIn(control.units, red)) : [];
    }
    const alone = yield* passingIn(unitsOf(these));
    // Where tests share state, one may pass only in the company of the others.
    return overlay.isShared && alone.length < these.length ? yield* passingIn('all') : alone;
  }
  const wasGreen = ({ red }: ReplayFailure): boolean => before.provenGreen.has(red.unit);
  const passingToday = yield* passing('after', suspects);
  const passingThen = new Set(yield* passing('before', passingToday.filter(wasGreen)));
  return passingToday.filter((suspect) => !wasGreen(suspect) || passingThen.has(suspect));
}

function doubtAbout(failures: ReplayFailure[], overlay: Overlay, why: ReplayDoubt['why']): ReplayDoubt | undefined {
  if (failures.length === 0) return undefined;
  const files = failures.flatMap(({ tests }) =>
    tests.length > 0 ? tests.flatMap((test) => filesBehind(test, overlay)) : overlay.paths,
  );
  return { why, tests: failures.flatMap(({ tests }) => tests), files: [...new Set(files)] };
}

function joinDoubts(a: ReplayDoubt | undefined, b: ReplayDoubt | undefined): ReplayDoubt | undefined {
  return a && b
    ? { why: b.why, tests: [...a.tests, ...b.tests], files: [...new Set([...a.files, ...b.files])] }
    : (a ?? b);
}

function unitsOf(failures: ReplayFailure[]): string[] {
  return [...new Set(failures.map(({ red }) => red.unit))];
}
