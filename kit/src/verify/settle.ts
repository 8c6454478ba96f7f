// What a check leaves behind when its turn is over: the list of what is unverified, the reference and the baseline.
import { CONFIG_FILE } from '../config/names.ts';
import { holdPolicyFile, readHeldPolicy, readPolicyFile, writeHeldPolicy } from '../config/policy.ts';
import { type Evidence, totalsOf } from './evidence/evidence.ts';
import type { LockedProject } from './locked-project.ts';
import type { Assessment } from './report/assessment.ts';
import type { Finding } from './rules/finding.ts';
import { isBlocking, isKind } from './rules/kinds/index.ts';
import type { StateKeeper } from './state/keeper.ts';
import type { Unverified } from './state/state.ts';
import { othersAtWork } from './state/turns.ts';
import { branchOf } from './tree/checkout.ts';

/** Makes a check's results the reference. The baseline follows only if nothing is unverified. */
export function settle(project: LockedProject, assessment: Assessment, session?: string): void {
  const { keeper, harness } = project;
  const isShared = othersAtWork(harness.folder, session);
  dropMended(project, assessment);
  holdPolicy(harness.root, keeper.state.unverified);
  if (!isShared) keeper.record({ kind: 'explanations-expired' });
  if (awaitsLaterCheck(assessment)) return;

  keeper.record({ kind: 'reference-moved', results: assessment.results });
  const redMayBeAnothers = isShared && assessment.alreadyRed.length > 0;
  const isVerified = keeper.state.unverified.length === 0 && assessment.unchecked.length === 0;
  if (isVerified && !redMayBeAnothers) advanceBaseline(keeper, assessment.evidence);
}

export function awaitsLaterCheck({ unchecked }: Assessment): boolean {
  return unchecked.some(({ isFinal }) => !isFinal);
}

/** Gives the entries that it added. `why` is for those that would have blocked, and have no explanation. */
export function listAsUnverified(
  { keeper, harness }: LockedProject,
  { origin, now }: Assessment,
  findings: Finding[],
  why: Unverified['why'],
): Unverified[] {
  if (findings.length === 0) return [];
  const known = keeper.state.unverified.length;
  const before = harness.store.putTree(origin.tree);
  const turn = { at: new Date().toISOString(), before, after: now.id, branch: branchOf(harness.root) };
  const doubts = findings.filter((finding) => !isBlocking(finding));
  keeper.record({ kind: 'listed', findings: findings.filter(isBlocking), as: { why, ...turn } });
  keeper.record({ kind: 'listed', findings: doubts, as: { why: 'not checked', ...turn } });
  return keeper.state.unverified.slice(known);
}

export function dropMended({ keeper, harness }: LockedProject, { mended }: Assessment): void {
  if (mended.length > 0) keeper.record({ kind: 'mended', entries: mended, branch: branchOf(harness.root) });
}

export function advanceBaseline(keeper: StateKeeper, evidence: Evidence): void {
  const { passed, failed } = totalsOf(evidence);
  const baseline = { tree: evidence.tree, at: new Date().toISOString(), tests: passed + failed, red: failed };
  keeper.record({ kind: 'baseline-moved', baseline });
}

/** A loosened `sopkit.json` that an agent has left behind must not pass for the user's at the next prompt. */
function holdPolicy(root: string, unverified: readonly Unverified[]): void {
  const held = readHeldPolicy(root);
  const isLoosened = unverified.some(({ finding }) => isKind(finding, 'policy') && finding.file === CONFIG_FILE);
  if (!held) holdPolicyFile(root);
  else if (isLoosened) writeHeldPolicy(root, { text: held.text, unaccepted: readPolicyFile(root) ?? null });
  else if (typeof held.unaccepted === 'string') writeHeldPolicy(root, { text: held.text });
}
