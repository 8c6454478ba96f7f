// A test, or a helper that asserts for tests, checks less than it did.
import { shortHash } from '../../../system/hash.ts';
import { plural } from '../../../system/text.ts';
import type { Assertion, TestOutline } from '../../source/outline.ts';
import type { Edits } from '../edits/edits.ts';
import { compareUnparsed } from '../edits/unparsed.ts';
import type { Facts } from '../facts/facts.ts';
import type { Found } from '../finding.ts';
import { compareTests, isErrorCheck } from './comparison.ts';
import type { Rule } from './rule.ts';
import { isNewlySkipped } from './skipped.ts';
import { aboutEditedTest, isEditUndone, listLost, RESTORE_TESTS } from './tests.ts';
import { findWeakening } from './weakenings.ts';

export const weakened: Rule = {
  label: 'Test weakened',
  severity: 'health',
  nextMove: RESTORE_TESTS,

  find(facts, soFar) {
    const found = [...guttedHelpers(facts.edits), ...weakenedTests(facts)];
    const reported = new Set([...soFar.findings.filter(({ test }) => test), ...found].map(({ file }) => file));
    return [...found, ...thinnedUnparsedFiles(facts.edits).filter(({ file }) => !reported.has(file))];
  },

  isMended: isEditUndone,
  isUndoneByEdit: true,
};

function weakenedTests({ edits, lineage }: Facts): Found[] {
  const found: Found[] = [];
  // The rows of a table share their source, so one finding speaks for all.
  const reported = new Set<TestOutline>();
  for (const [test, heir] of lineage.heirs) {
    const stillRuns = test.status !== 'skipped' && heir.status === 'passed' && !isNewlySkipped(test, heir);
    if (!stillRuns || (heir.outline && reported.has(heir.outline))) continue;
    const weakening = findWeakening(compareTests(edits, lineage, test, heir));
    if (!weakening) continue;
    if (heir.outline) reported.add(heir.outline);
    found.push({ ...aboutEditedTest(heir, weakening), likeness: weakening, detail: listLost(lineage.lost(test)) });
  }
  return found;
}

/** A helper serves tests in other files. Those were not edited, so nothing else compares their assertions. */
function guttedHelpers(edits: Edits): Found[] {
  const pins = (assertion: Assertion): boolean => assertion.strength === 'exact' && !isErrorCheck(assertion);
  return edits.testSide.flatMap(({ path }) => {
    const [before, after] = [edits.outline('before', path), edits.outline('after', path)];
    if (!before || !after || before.tests.length > 0) return [];
    return after.symbols.flatMap(({ name, shape }) => {
      const had = before.assertionsOf(name).filter(pins);
      if (had.length === 0 || after.assertionsOf(name).some(pins)) return [];
      const summary = `The test helper ${name} (${path}) has no exact assertion left.`;
      return { summary, detail: listLost(had), file: path, test: name, at: path, marks: [shape] };
    });
  });
}

function thinnedUnparsedFiles(edits: Edits): Found[] {
  const { lost, retired, hasNewCode } = compareUnparsed(edits);
  const thinned = hasNewCode ? [] : [...lost].filter(([file]) => !retired.has(file));
  return thinned.map(([file, lines]) => ({
    summary: `${file} has lost ${plural(lines.length, 'assertion')}, and nothing takes their place.`,
    detail: lines.map((line) => `- ${line}`).join('\n'),
    file,
    at: file,
    marks: lines.map(shortHash),
  }));
}
