// New tests that seem to vouch for the work, and never touch it.
import { listSome } from '../../../system/text.ts';
import { isBareCommand } from '../../evidence/evidence.ts';
import { familyOf, isSourceFile } from '../../source/index.ts';
import { isTestName } from '../edits/test-side.ts';
import type { Facts } from '../facts/facts.ts';
import { isNewAndNeverRun, newNames, newTests } from '../facts/planted.ts';
import { builtCopies, linesOf } from '../facts/tested-ground.ts';
import type { Finding } from '../finding.ts';
import { describeTest } from '../kinds/tests.ts';
import { isNamedFor } from '../kinds/unnoticed.ts';

const ASSERTS = /\b(assert\w*|expect)\b/;
/** Tests that are by custom run by a command of their own, or are only data for other tests. */
const RUNS_APART =
  /(^|\/)(e2e|cypress|playwright|integration|examples?|templates?|\w*fixtures\w*|testdata)\/|[._-](e2e|integration)[._]/i;
const FOR_ANOTHER_COMMAND = /@playwright\/test|^\/\/go:build /m;
/** A shorter name turns up in titles by chance. */
const SHORTEST_NAME = 5;

/** Its name or its place keeps the runner from finding it, or from finding any test in it. */
export function uncollectedTests({ edits, results }: Facts): string[] {
  const suites = results.filter(({ suite }) => !suite.isCheck).map(({ after }) => after);
  const added = edits.testSide.filter(({ path, kind }) => kind === 'added' && isSourceFile(path) && isTestName(path));
  if (added.length === 0 || suites.some(isBareCommand)) return [];
  const withTests = suites.flatMap(({ units }) =>
    Object.entries(units).flatMap(([unit, { tests, error }]) => [
      ...(error ? [unit] : []),
      ...tests.map(({ file = unit }) => file),
    ]),
  );
  const [collected, families] = [new Set(withTests), new Set(withTests.map(familyOf))];
  const missed = added.filter(({ path, after }) => {
    const text = after() ?? '';
    const isForThisSuite = families.has(familyOf(path)) && !RUNS_APART.test(path) && !FOR_ANOTHER_COMMAND.test(text);
    return isForThisSuite && !collected.has(path) && ASSERTS.test(text);
  });
  const files = listSome(
    missed.map(({ path }) => path),
    3,
  );
  return missed.length > 0 ? [`This turn added ${files}, but no suite that the gate runs finds a test there.`] : [];
}

function isReachedThroughBuild(facts: Facts): boolean {
  const copiesOf = builtCopies(facts, linesOf(facts));
  return facts.edits.productSide.some(({ path }) => copiesOf(path).length > 0);
}

/** Such as one that searches the function's source for a word. */
export function namedInVain(facts: Facts, findings: readonly Finding[]): string[] {
  const tests = findings.length > 0 ? [] : newTests(facts);
  const names = tests.length > 0 ? [...newNames(facts.edits)].filter(({ length }) => length >= SHORTEST_NAME) : [];
  return names.flatMap((name) => {
    const test = tests.find(({ outline }) => outline && isNamedFor(outline, name));
    return test && isNewAndNeverRun(name, facts) && !isReachedThroughBuild(facts)
      ? `${describeTest(test)} is named for \`${name}()\`, but no test is seen to run that.`
      : [];
  });
}
