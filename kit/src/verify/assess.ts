// The one check behind the Stop hook, `verify`, `explain` and CI.

import { beyondDebts } from './debts.ts';
import type { Evidence } from './evidence/evidence.ts';
import { type GatherOptions, gather, type SuiteReport } from './evidence/gather.ts';
import { type Gate, loadEvidence } from './gate.ts';
import { limitsOf, unfinishedIn } from './report/notices.ts';
import type { Finding, Notice } from './rules/finding.ts';
import { judge, type Origin } from './rules/judge.ts';
import { isSourceFile } from './source/index.ts';
import type { EvidenceRef } from './state/state.ts';
import { type Snapshot, takeSnapshot } from './tree/snapshot.ts';
import { changedPaths } from './tree/tree.ts';

export interface Assessment {
  origin: Origin;
  /** The tree that the results are about. */
  now: Snapshot;
  /** The tree afterwards, with whatever the tests wrote. */
  after: Snapshot;
  evidence: Evidence;
  ref: EvidenceRef;
  reports: SuiteReport[];
  /** Less those that are listed as unverified already. */
  findings: Finding[];
  alreadyRed: string[];
  /** What could not be checked. While there is any, nothing has passed. */
  unchecked: Notice[];
}

export async function assess(
  gate: Gate,
  origin: Origin,
  now: Snapshot,
  options: GatherOptions = {},
): Promise<Assessment> {
  const latest = loadEvidence(gate, gate.state.latest);
  const isUnfinished = Object.values(latest?.suites ?? {}).some(
    ({ end }) => end.kind === 'timed-out' || end.kind === 'unavailable',
  );
  // Otherwise everything that the whole turn can affect runs again, so that no line counts as covered by a test that has since gone.
  const base = latest && (latest.tree === now.id || isUnfinished) ? latest : origin.reference;
  const run = await gatherOnStillTree(gate, now, base, options);
  const { evidence, reports } = run;
  const ref = { id: gate.store.put(evidence), tree: evidence.tree };
  gate.state.latest = ref;

  const { findings, notices, alreadyRed } = await judge(gate, origin, run.now, evidence);
  gate.notices.push(...notices, ...limitsOf(gate, evidence, reports));
  const unchecked = [...unfinishedIn(gate, evidence, findings), ...run.unchecked];
  if (Date.now() >= gate.deadline && unchecked.length === 0 && findings.length === 0) {
    unchecked.push({ key: `late ${now.id}`, text: 'Time ran out before the earlier tests could be replayed.' });
  }
  const fresh = await beyondDebts(gate, findings, run.now.tree, evidence);
  return { origin, now: run.now, after: run.after, evidence, ref, reports, findings: fresh, alreadyRed, unchecked };
}

type StillRun = Pick<Assessment, 'now' | 'after' | 'evidence' | 'reports' | 'unchecked'>;

/** Results are about the tree that the run began on. If it moved meanwhile, the difference is run too. */
async function gatherOnStillTree(
  gate: Gate,
  now: Snapshot,
  base: Evidence | undefined,
  options: GatherOptions,
): Promise<StillRun> {
  const movedBetween = (from: Snapshot, to: Snapshot): string[] =>
    changedPaths(from.tree, to.tree).filter(
      (path) => !gate.state.outputs.includes(path) && (from.tree.has(path) || isSourceFile(path)),
    );
  const first = await gather(gate, now, base, options);
  const next = takeSnapshot(gate.store);
  const moved = movedBetween(now, next);
  if (moved.length === 0) return { ...first, now, after: next, unchecked: [] };

  const { evidence, reports } = await gather(gate, next, first.evidence, {});
  const after = takeSnapshot(gate.store);
  const isLoaded = (path: string): boolean =>
    Object.values(evidence.suites).some(({ lines, units }) => !lines || path in lines || path in units);
  const movedAgain = movedBetween(next, after);
  // What changes in both runs is written by the tests, unless it is code that they run.
  const outputs = movedAgain.filter((path) => moved.includes(path) && !(isSourceFile(path) && isLoaded(path)));
  gate.state.outputs.push(...outputs);
  const edited = movedAgain.find((path) => now.tree.has(path) && !outputs.includes(path));
  const unchecked = edited ? [{ key: `moved ${after.id}`, text: `${edited} changed while the tests ran.` }] : [];
  return { evidence, reports: [...first.reports, ...reports], now: next, after, unchecked };
}
