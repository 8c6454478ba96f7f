// What the signs that run tests have in common.
import { type Asking, ask, type Variant } from '../../evidence/questions.ts';
import type { UnitResult } from '../../runners/runner.ts';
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

/** Whether a test fails with one file rewritten, and passes in the same copy without that. */
export async function* failsOnlyWith(facts: Facts, test: KnownTest, path: string, text: string): Asking<boolean> {
  async function* statusOn(on: Variant): Asking<string | undefined> {
    const [result] = (yield* tryOn(facts, on, test.suite, [test.unit])) ?? [];
    return result?.tests.find(({ name }) => name === test.name)?.status;
  }
  const { tree } = facts;
  if ((yield* statusOn({ tree, patches: new Map([[path, { text }]]) })) !== 'failed') return false;
  return (yield* statusOn({ tree })) === 'passed';
}

/** The tests that were red, as the turn began or at one of its blocks, and now pass. */
export async function mendedTests(facts: Facts): Promise<SourcedTest[]> {
  const { lineage, sinceBlocks } = facts;
  const blockedOn = new Set(sinceBlocks.flatMap(({ findings }) => findings.map(({ unit, test }) => `${unit} ${test}`)));
  const wasBlockedOn = ({ unit, name }: KnownTest): boolean => blockedOn.has(`${unit} ${name}`);
  const mended = [...lineage.heirs].flatMap(([test, heir]) =>
    turnedGreen(lineage, test) || wasBlockedOn(heir) ? heir : [],
  );
  const tests = [...mended, ...lineage.arrived.filter(wasBlockedOn)];
  return withSources(
    facts,
    tests.filter(({ status }) => status === 'passed'),
  );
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
