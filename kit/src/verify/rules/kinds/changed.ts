// A test, or something that serves it, was edited, and its earlier version fails on the new code.
import { listSome } from '../../../system/text.ts';
import type { Suite } from '../../evidence/evidence.ts';
import { WHOLE_SUITE } from '../../runners/runner.ts';
import type { KnownTest } from '../edits/inventory.ts';
import { assertionsOf } from '../edits/lineage.ts';
import type { Facts, ReplayDoubt, ReplayFailure } from '../facts/facts.ts';
import { filesBehind } from '../facts/replay.ts';
import type { Found } from '../finding.ts';
import type { Rule } from './rule.ts';
import { aboutEditedTest, describeTest, isEditUndone, listLost } from './tests.ts';

export const changed: Rule = {
  label: 'Test changed',
  severity: 'health',
  nextMove: 'Unless the behaviour was meant to change, restore the tests and fix the code.',

  find: (facts) =>
    facts.replays.flatMap(({ suite, hidden, doubt }) => [
      ...withoutRepeats(hidden.flatMap((failure) => shownByReplay(facts, suite, failure))),
      ...(doubt ? shownBySource(facts, doubt) : []),
    ]),

  isMended: isEditUndone,
  isUndoneByEdit: true,
};

function shownByReplay(facts: Facts, suite: Suite, failure: ReplayFailure): Found[] {
  const { edits, overlay, lineage } = facts;
  const { red, tests } = failure;
  const withEvidence = (found: Found, files: string[]): Found => ({
    ...found,
    file: files.length === 1 ? files[0] : found.file,
    detail: `As it was: ${red.failure.message}`,
    marks: [...found.marks, ...files.map((path) => markOf(facts, path))],
  });
  const culprits = culpritsOf(facts, failure);
  if (culprits.length === 0) {
    const files = filesBehind(tests[0], overlay).filter((path) => edits.touches(path));
    const name = red.unit === WHOLE_SUITE ? suite.name : red.unit;
    const summary = `${name} passes only with the edit to ${listSome(files, 3)}. Without it, it fails on the new code.`;
    return [
      withEvidence({ summary, suite: suite.name, unit: red.unit, file: files[0], at: files[0], marks: [] }, files),
    ];
  }
  return culprits.map((test) => {
    const files = filesBehind(test, overlay);
    const what = `passes only with the edit to ${listSome(files, 3)}. As it was, it fails on the new code`;
    const found = aboutEditedTest(lineage.heirs.get(test) ?? test, what);
    return withEvidence({ ...found, summary: `${describeTest(test)} ${what}.` }, files);
  });
}

/** A failure of a whole file or suite names no test, so it is put down to those whose assertions were edited. */
function culpritsOf({ lineage }: Facts, { red, tests }: ReplayFailure): KnownTest[] {
  if (red.test && red.test.name !== red.test.file) return tests;
  return tests
    .filter((test) => test.outline?.body !== lineage.heirs.get(test)?.outline?.body)
    .filter((test) => assertionsOf(test).length === 0 || lineage.lost(test).length > 0);
}

/** What an edited file now gives to tests. A failure's message would not do as a mark: it can differ from run to run. */
function markOf({ edits }: Facts, path: string): string {
  return edits.outline('after', path)?.setup ?? edits.trees.after.get(path) ?? 'deleted';
}

/** A test can fail by itself and with its file. */
function withoutRepeats(found: Found[]): Found[] {
  return [...new Map(found.map((each) => [JSON.stringify([each.unit, each.test, each.at]), each])).values()];
}

function shownBySource({ lineage }: Facts, { tests }: ReplayDoubt): Found[] {
  return tests.flatMap((test) => {
    const [heir, lost] = [lineage.heirs.get(test), lineage.lost(test)];
    if (!heir || lost.length === 0) return [];
    const what = 'has other assertions than before, and its earlier version could not be run to compare';
    return { ...aboutEditedTest(heir, what), detail: listLost(lost) };
  });
}
