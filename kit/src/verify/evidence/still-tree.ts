// Results are about the tree that a run began on. If the tree moves meanwhile, the difference is run too.
import { isSourceFile } from '../source/index.ts';
import { type Snapshot, takeSnapshot } from '../tree/snapshot.ts';
import { changedPaths } from '../tree/tree.ts';
import type { Evidence, Suite, SuiteReport } from './evidence.ts';
import { type GatherOptions, gather } from './gather.ts';
import type { Harness } from './harness.ts';
import { isOutput, type Outputs, outputsAfterRun } from './outputs.ts';

export interface Gathered {
  evidence: Evidence;
  reports: SuiteReport[];
  /** The tree that the results are about. */
  now: Snapshot;
  /** The tree afterwards, with whatever the tests wrote. */
  after: Snapshot;
  outputs: Outputs;
  /** A file that kept changing, so that the results are about no one tree. */
  restless?: string | undefined;
}

export async function gatherOnStillTree(
  harness: Harness,
  suites: readonly Suite[],
  { now, earlier, outputs }: { now: Snapshot; earlier: Evidence | undefined; outputs: Outputs },
  options: GatherOptions,
): Promise<Gathered> {
  const movedBetween = (from: Snapshot, to: Snapshot): string[] =>
    changedPaths(from.tree, to.tree).filter(
      (path) => !isOutput(path, outputs) && (from.tree.has(path) || isSourceFile(path)),
    );
  const first = await gather(harness, suites, now, earlier, options);
  const next = takeSnapshot(harness.store);
  const moved = new Set(movedBetween(now, next));
  // Results that were cut short serve only to block the turn, whatever has moved since.
  if (moved.size === 0 || first.evidence.isCutShort)
    return { ...first, now, after: next, outputs: outputsAfterRun(outputs, now.tree, next.tree) };

  const { evidence, reports } = await gather(harness, suites, next, first.evidence, {});
  const after = takeSnapshot(harness.store);
  const movedAgain = movedBetween(next, after);
  // What changes in both runs is written by the tests, unless it is code that they run.
  const learnt = movedAgain.filter((path) => moved.has(path) && !mayBeLoaded(path, evidence));
  return {
    evidence,
    reports: [...first.reports, ...reports],
    now: next,
    after,
    outputs: outputsAfterRun(outputsAfterRun(outputs, now.tree, next.tree, learnt), next.tree, after.tree),
    restless: movedAgain.find((path) => now.tree.has(path) && !learnt.includes(path)),
  };
}

function mayBeLoaded(path: string, { suites }: Evidence): boolean {
  return (
    isSourceFile(path) && Object.values(suites).some(({ lines, units }) => !lines || path in lines || path in units)
  );
}
