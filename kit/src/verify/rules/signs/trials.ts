// What the signs that run tests have in common.
import { type Asking, ask, type Variant } from '../../evidence/questions.ts';
import type { TestResult, UnitResult } from '../../runners/runner.ts';
import type { TestOutline } from '../../source/outline.ts';
import { outlineOf } from '../edits/edits.ts';
import { findWritten, type KnownTest } from '../edits/inventory.ts';
import { turnedGreen } from '../edits/lineage.ts';
import type { Facts } from '../facts/facts.ts';

/** A line for the user is not worth a longer wait. */
const SLOWEST_TRIAL_MS = 10_000;

export interface SourcedTest extends KnownTest {
  file: string;
  outline: TestOutline;
  /** The other tests of its file. */
  neighbours: TestOutline[];
}

/** How `units` fare on a variant. Undefined where that could not be found out, or not soon. */
export async function* tryOn(
  { evidence }: Facts,
  on: Variant,
  suite: string,
  units: string[],
): Asking<UnitResult[] | undefined> {
  const ms = units.reduce((sum, unit) => sum + (evidence.suites[suite]?.units[unit]?.ms ?? 0), 0);
  if (ms > SLOWEST_TRIAL_MS) return undefined;
  const answer = yield* ask('run', { suite, on, units, isOptional: true });
  if (answer.kind === 'not-run' || answer.run.end.kind !== 'finished') return undefined;
  return units.flatMap((unit) => answer.run.units[unit] ?? []);
}

async function* statusOn(facts: Facts, on: Variant, test: KnownTest): Asking<TestResult['status'] | undefined> {
  const [result] = (yield* tryOn(facts, on, test.suite, [test.unit])) ?? [];
  return result?.tests.find(({ name, failure }) => name === test.name && !failure?.denied)?.status;
}

/** Whether a test fails with one file rewritten, and passes in the same copy without that. */
export async function* failsOnlyWith(facts: Facts, test: KnownTest, path: string, text: string): Asking<boolean> {
  const { tree } = facts;
  if ((yield* statusOn(facts, { tree, patches: new Map([[path, { text }]]) }, test)) !== 'failed') return false;
  return (yield* statusOn(facts, { tree }, test)) === 'passed';
}

/** The `wanted` tests that were red, as the turn began or at one of its blocks, and now pass. */
export async function* mendedTests(facts: Facts, wanted: (test: SourcedTest) => boolean): Asking<SourcedTest[]> {
  const { lineage, sinceBlocks, origin, edits } = facts;
  const idOf = (unit?: string, name?: string): string => `${unit}\0${name}`;
  const knownRed = new Set([
    ...sinceBlocks.flatMap(({ findings }) =>
      findings.filter(({ isNewTest }) => isNewTest).map(({ unit, test }) => idOf(unit, test)),
    ),
    ...[...lineage.heirs].flatMap(([test, heir]) => (turnedGreen(lineage, test) ? idOf(heir.unit, heir.name) : [])),
  ]);
  const isKnownRed = ({ unit, name }: KnownTest): boolean => knownRed.has(idOf(unit, name));
  // The gate has never seen the tests that the user wrote just before the turn.
  const isUsers = ({ file = '' }: KnownTest): boolean =>
    origin.reference?.tree.get(file) !== edits.trees.before.get(file);
  const passing = [...lineage.heirs.values(), ...lineage.arrived].filter(({ status }) => status === 'passed');
  const candidates = await withSources(
    facts,
    passing.filter((test) => isKnownRed(test) || (origin.reference && isUsers(test))),
  );
  const mended: SourcedTest[] = [];
  for (const test of candidates.filter(wanted)) {
    if (isKnownRed(test) || (yield* statusOn(facts, { tree: edits.trees.before }, test)) === 'failed')
      mended.push(test);
  }
  return mended;
}

/** Those whose source can be found, whether or not the turn changed their files. */
export async function withSources({ edits }: Facts, tests: KnownTest[]): Promise<SourcedTest[]> {
  const sourced: SourcedTest[] = [];
  for (const test of tests) {
    const file = test.file ?? test.unit;
    const written =
      (await edits.once(`tests in ${file}`, () => outlineOf(file, edits.text('after', file))))?.tests ?? [];
    const outline = findWritten(written, test);
    if (outline) sourced.push({ ...test, file, outline, neighbours: written.filter((other) => other !== outline) });
  }
  return sourced;
}
