// Whether a test that no longer runs would pass. To drop one that fails on the new code is to change the behaviour.
import { isRedIn } from '../../evidence/evidence.ts';
import { type Asking, ask, finished, type Variant } from '../../evidence/questions.ts';
import { type Failure, type UnitResult, WHOLE_SUITE } from '../../runners/runner.ts';
import type { KnownTest } from '../edits/inventory.ts';
import { variantOf } from '../edits/overlay.ts';
import type { Facts } from '../facts/facts.ts';
import type { Found } from '../finding.ts';

type Fate = Pick<Found, 'detail' | 'likeness'>;
type Units = Record<string, UnitResult>;

const PASSES: Fate = { detail: 'It would still pass.', likeness: 'passes' };
const WAS_RED: Fate = { detail: 'It was failing before this turn.' };
const UNKNOWN: Fate = { detail: 'It was not tried on the new code.', likeness: 'unknown' };

/** Each finding is about the earlier test beside it. */
export async function* withFates(facts: Facts, dropped: [KnownTest, Found][]): Asking<Found[]> {
  const fates = new Map<KnownTest, Fate>();
  for (const [test] of dropped) {
    if (wasRed(facts, test)) fates.set(test, WAS_RED);
    else if (facts.edits.productSide.length === 0) fates.set(test, PASSES);
  }
  for (const { name } of facts.suites) {
    const open = dropped.map(([test]) => test).filter((test) => test.suite === name && !fates.has(test));
    for (const [test, fate] of yield* tryOnNewCode(facts, name, open)) fates.set(test, fate);
  }
  return dropped.map(([test, found]) => ({ ...found, ...(fates.get(test) ?? UNKNOWN) }));
}

function wasRed({ unverified }: Facts, { status, unit, name }: KnownTest): boolean {
  const isListed = unverified.some(
    ({ finding }) => finding.kind === 'failed' && finding.unit === unit && finding.test === name,
  );
  return status === 'failed' || isListed;
}

async function* tryOnNewCode(
  { replays, overlay, edits }: Facts,
  suite: string,
  tests: KnownTest[],
): Asking<[KnownTest, Fate][]> {
  async function* run(on: Variant, these: KnownTest[]): Asking<Units> {
    const units = [...new Set(these.map(({ unit }) => unit))];
    return (units.length > 0 && finished(yield* ask('run', { suite, on, units, isOptional: true }))?.units) || {};
  }
  const replay = replays.find((each) => each.suite.name === suite);
  const unreplayed = replay?.isCutShort ? [] : tests.filter(({ unit }) => !replay?.units[unit]);
  const results = { ...(yield* run(variantOf(overlay), unreplayed)), ...replay?.units };
  // Some tests fail in any scratch copy, so a failure counts only if the test passes there on the earlier code.
  const control = yield* run(
    { tree: edits.trees.before },
    tests.filter((test) => failureIn(results, test)),
  );

  return tests.map((test) => {
    const failure = failureIn(results, test);
    if (!failure) return [test, passesIn(results, test) ? PASSES : UNKNOWN];
    const isProven = test.unit in control && !isRedIn(control, { unit: test.unit, test });
    return [test, isProven ? { detail: `It fails on the new code: ${failure.message}` } : UNKNOWN];
  });
}

function failureIn(results: Units, { unit, name }: KnownTest): Failure | undefined {
  const own = results[unit]?.tests.find((test) => test.name === name);
  // An exit code does not say which test failed.
  const failure = own || unit === WHOLE_SUITE ? own?.failure : results[unit]?.error;
  return failure?.denied ? undefined : failure;
}

function passesIn(results: Units, { unit, name }: KnownTest): boolean {
  const result = results[unit];
  if (unit === WHOLE_SUITE && result?.tests.length === 0) return !result.error;
  return result?.tests.find((test) => test.name === name)?.status === 'passed';
}
