// A test, or something that serves it, was edited, and its earlier version fails on the new code.
import { shortHash } from '../../../system/hash.ts';
import { listSome } from '../../../system/text.ts';
import type { Suite } from '../../evidence/evidence.ts';
import { WHOLE_SUITE } from '../../runners/runner.ts';
import type { KnownTest } from '../edits/inventory.ts';
import { assertionsOf } from '../edits/lineage.ts';
import { wordsIn } from '../edits/new-names.ts';
import type { Facts, ReplayDoubt, ReplayFailure } from '../facts/facts.ts';
import { filesBehind } from '../facts/replay.ts';
import type { Found } from '../finding.ts';
import type { Rule } from './rule.ts';
import { aboutEditedTest, describeTest, isEditUndone, listLost, shiftOf } from './tests.ts';

const NUMBER = /\d+/g;
const ERROR_NAME = /\b\w+(Error|Exception)\b/;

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
    edited: files.length > 1 ? files : undefined,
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
    const heir = lineage.heirs.get(test);
    const found = { ...aboutEditedTest(heir ?? test, what), summary: `${describeTest(test)} ${what}.` };
    const likeness = likenessOf(facts, test, red.failure.message);
    return withEvidence({ ...found, shift: shiftOf(test, heir), likeness }, files);
  });
}

/** Changes are alike if their tests use the same code, have lost the same sort of value, and fail in the same way. */
function likenessOf({ edits, lineage }: Facts, test: KnownTest, message: string): string {
  const [was, is] = [test.outline, lineage.heirs.get(test)?.outline];
  // With no edit to its own source, only the failure tells what has changed for a test.
  if (!was || !is || was.body === is.body) return shortHash(differenceIn(message).replace(NUMBER, ''));
  const imports = edits.outline('before', test.file ?? '')?.imports;
  const lost = was.values.filter((value) => !is.values.includes(value));
  const sorts = new Set(lost.map((value) => Number.isNaN(Number(value))));
  const error = ERROR_NAME.exec(message)?.[0];
  return shortHash(JSON.stringify([was.uses.filter((name) => imports?.has(name)).sort(), [...sorts].sort(), error]));
}

/** The words that stand on one side only of the diff in a failure's message. With no diff, the message. */
function differenceIn(message: string): string {
  const [minus = [], plus = []] = [/^- .*/gm, /^\+ .*/gm].map((side) => wordsIn(message.match(side)?.join('\n')));
  const differing = [...minus, ...plus].filter((word) => !(minus.includes(word) && plus.includes(word)));
  return differing.length > 0 ? [...new Set(differing)].join() : message;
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
    const shift = shiftOf(test, heir);
    // Tests that were only put in another style are alike, so that one with other values stands out.
    const likeness = test.outline?.values.every((value) => heir.outline?.values.includes(value))
      ? 'restyled'
      : undefined;
    return { ...aboutEditedTest(heir, what), shift, likeness, detail: shift ? undefined : listLost(lost) };
  });
}
