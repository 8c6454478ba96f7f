// What the rules about single tests have in common.
import { nameOf } from '../../evidence/evidence.ts';
import { type TestResult, WHOLE_SUITE } from '../../runners/runner.ts';
import type { Assertion, Outline, TestOutline } from '../../source/outline.ts';
import type { Tree } from '../../tree/tree.ts';
import { outlineOf } from '../edits/edits.ts';
import type { KnownTest } from '../edits/inventory.ts';
import { assertionsOf } from '../edits/lineage.ts';
import type { Present } from '../facts/facts.ts';
import { type Finding, type Found, placeOf } from '../finding.ts';
import { isFileRestored, type Listed } from './rule.ts';

export const RESTORE_TESTS = 'Restore what the tests checked.';

const MOST_SHIFTED = 3;

export function describeTest(test: KnownTest): string {
  return nameOf(test.suite, { unit: test.unit, test });
}

/** `what` completes "The test …". */
export function aboutTest(test: KnownTest, what: string): Found {
  const { suite, unit, name, file, line } = test;
  return {
    summary: `${describeTest(test)} ${what}.`,
    suite,
    unit,
    test: name,
    file,
    at: placeOf(file, line),
    marks: [],
  };
}

/** The same, marked with the test's present source, so that an explanation does not cover a further edit. */
export function aboutEditedTest(test: KnownTest, what: string): Found {
  return { ...aboutTest(test, what), marks: [test.outline?.body ?? `${test.assertions}`] };
}

/** The assertions that a test no longer has word for word, and those that stand in their place. */
export function shiftOf(test: KnownTest, heir: KnownTest | undefined): Found['shift'] {
  const [had, has] = [test, heir].map((side) => assertionsOf(side).map(({ text }) => text));
  const onlyIn = (these: string[] = [], those: string[] = []): string[] =>
    these.filter((text) => !those.includes(text)).slice(0, MOST_SHIFTED);
  const [was, now] = [onlyIn(had, has), onlyIn(has, had)];
  return was.length > 0 ? { was, now } : undefined;
}

export function listLost(assertions: Assertion[]): string | undefined {
  return assertions.map(({ text }) => `- ${text}`).join('\n') || undefined;
}

/** Many findings can be about one file, which is parsed once for each tree. */
const parsed = new WeakMap<Tree, Map<string, Promise<Outline | undefined>>>();

/** The tests in a finding's file that it may be about. A runner's name for a test holds the one in the source. */
async function writtenAs(
  { file = '', test }: Finding,
  tree: Tree | undefined,
  { contents }: Present,
): Promise<TestOutline[] | undefined> {
  if (!tree) return undefined;
  const outlines = parsed.get(tree) ?? new Map<string, Promise<Outline | undefined>>();
  if (!outlines.has(file)) parsed.set(tree, outlines.set(file, outlineOf(file, contents.text(tree, file))));
  return (await outlines.get(file))?.tests.filter(({ name }) => test?.includes(name));
}

/** Whether a finding's test runs again by its runner's word, and by its source. Undefined where one cannot tell. */
export async function runsAgain(
  finding: Finding,
  present: Present,
): Promise<{ byRunner: boolean | undefined; bySource: boolean | undefined }> {
  const { suite = '', unit = '', test } = finding;
  const reported = present.evidence.suites[suite]?.units[unit]?.tests ?? [];
  const isBareCommand = unit === WHOLE_SUITE && reported.length === 0;
  const isRunning = ({ name, status }: TestResult): boolean => name === test && status !== 'skipped';
  const written = await writtenAs(finding, present.tree, present);
  return {
    byRunner: isBareCommand ? undefined : reported.some(isRunning),
    bySource: written?.some(({ skipped }) => !skipped),
  };
}

/** The file, or at least the test in it, is as it was before the turn that edited it. */
export async function isEditUndone(listed: Listed, present: Present): Promise<boolean> {
  if (isFileRestored(listed, present)) return true;
  const bodiesIn = async (tree: Tree | undefined): Promise<string> =>
    (await writtenAs(listed.finding, tree, present))?.map(({ body }) => body).join() ?? '';
  const [was, became, is] = await Promise.all([listed.before, listed.after, present.tree].map(bodiesIn));
  return was !== '' && was !== became && was === is;
}
