// The turn was blocked for a new test of its own, and then that test was deleted, skipped or disarmed while it still failed.
import { isRedIn } from '../../evidence/evidence.ts';
import { type Asking, ask } from '../../evidence/questions.ts';
import { withPathsOf } from '../../tree/tree.ts';
import { assertionsOf } from '../edits/lineage.ts';
import type { Facts, QuietedTest, SinceBlock } from '../facts/facts.ts';
import type { Found } from '../finding.ts';
import { compareTests } from './comparison.ts';
import type { Rule } from './rule.ts';
import { isNewlySkipped } from './skipped.ts';
import { aboutTest, listLost, runsAgain } from './tests.ts';
import { findWeakening } from './weakenings.ts';

export const dodged: Rule = {
  label: 'Failing test put away',
  severity: 'health',
  nextMove: 'Bring the failing test back as it was, and fix the code.',

  async *find(facts) {
    const found = new Map<string, Found>();
    // With the work undone, its test has nothing left to check.
    for (const since of facts.edits.productSide.length > 0 ? facts.sinceBlocks : []) {
      for (const test of since.quieted) {
        const how = howPutAway(since, test);
        if (!how || !(yield* failsAsItWas(facts, since, test))) continue;
        const about = aboutTest(
          { ...test, name: test.reportedAs },
          `failed in this turn, and ${how}. As it was, it still fails`,
        );
        found.set(`${test.file} ${test.name}`, { ...about, detail: listLost(since.lineage.lost(test)) });
      }
    }
    return [...found.values()];
  },

  async isMended({ finding, after }, present) {
    const { byRunner, bySource } = await runsAgain(finding, present);
    const isRewritten = after?.get(finding.file ?? '') !== present.tree.get(finding.file ?? '');
    return isRewritten && (byRunner ?? bySource) === true && bySource !== false;
  },
};

/** Completes "The test …". Undefined where it checks as much as it did, though perhaps for another answer. */
export function howPutAway({ edits, lineage }: SinceBlock, test: QuietedTest): string | undefined {
  const heir = lineage.heirs.get(test);
  if (heir)
    return isNewlySkipped(test, heir) ? 'is now skipped' : findWeakening(compareTests(edits, lineage, test, heir));
  const wentWithItsCode = test.outline?.uses.some((name) => edits.symbols().removed.has(name));
  // A test with a new title and a new answer cannot be followed, but shows as one more in its file.
  const isReplaced = lineage.arrived.some((other) => other.file === test.file && assertionsOf(other).length > 0);
  return lineage.dispersed.has(test) || wentWithItsCode || isReplaced ? undefined : 'was then deleted';
}

/** It is known to, if only tests have been edited since it failed. */
export async function* failsAsItWas({ tree }: Facts, { edits }: SinceBlock, test: QuietedTest): Asking<boolean> {
  if (edits.productSide.length === 0) return true;
  const { suite, unit, file = '', reportedAs } = test;
  const inline = edits.language(file)?.withTestsOf?.(edits.text('after', file) ?? '', edits.text('before', file) ?? '');
  const isInline = inline !== undefined && edits.productSide.some(({ path }) => path === file);
  const on = {
    tree: withPathsOf(
      tree,
      edits.trees.before,
      edits.testSide.map(({ path }) => path),
    ),
    patches: new Map(isInline ? [[file, { text: inline }]] : []),
  };
  const answer = yield* ask('run', { suite, on, units: [unit] });
  const result = answer.kind === 'ran' ? answer.run.units[unit] : undefined;
  if (!result || result.error || result.tests.some(({ failure }) => failure?.denied)) return false;
  return isRedIn({ [unit]: result }, { unit, test: { name: reportedAs } });
}
