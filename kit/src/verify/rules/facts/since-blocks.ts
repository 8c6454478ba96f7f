// What the agent did about each block of this turn.
import { isRedIn } from '../../evidence/evidence.ts';
import { Edits, type Side } from '../edits/edits.ts';
import { findWritten, type KnownTest, writtenTests } from '../edits/inventory.ts';
import { traceLineage } from '../edits/lineage.ts';
import type { Brief, SinceBlock } from './facts.ts';

export async function followBlocks({ origin, contents, tree, evidence }: Brief): Promise<SinceBlock[]> {
  const followed: SinceBlock[] = [];
  for (const { tree: then, findings } of origin.blocks ?? []) {
    const ownReds = findings.filter(({ isNewTest }) => isNewTest);
    const edits = await Edits.between(contents, then, tree, new Set(ownReds.flatMap(({ file }) => file ?? [])));
    const earlier = knownBySource(edits, 'before');
    const quieted = ownReds.flatMap(({ suite = '', unit = '', test: name = '', file }) => {
      // Some runners name a package or a target, and no file.
      const inFile = earlier.filter((test) => test.file === file || !then.has(file ?? ''));
      const outline =
        name &&
        findWritten(
          inFile.flatMap((test) => test.outline ?? []),
          { name },
        );
      const test = inFile.find((each) => each.outline === outline);
      const isRed = isRedIn(evidence.suites[suite]?.units ?? {}, { unit, test: { name } });
      return test && !isRed ? [Object.assign(test, { suite, unit, reportedAs: name })] : [];
    });
    const lineage = traceLineage(earlier, knownBySource(edits, 'after'), () => true);
    followed.push({ findings, edits, lineage, quieted: [...new Set(quieted)] });
  }
  return followed;
}

function knownBySource(edits: Edits, side: Side): KnownTest[] {
  return writtenTests(edits, side).map(({ file, outline }) => {
    const { name, line, skipped } = outline;
    return { suite: '', unit: file, file, name, line, outline, status: skipped ? 'skipped' : 'passed' };
  });
}
