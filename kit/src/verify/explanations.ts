// The agent's reasons for what it changed on purpose, from `explain` or from its reply.
import type { Finding } from './rules/finding.ts';
import { isExplainable } from './rules/kinds/index.ts';
import type { StateKeeper } from './state/keeper.ts';
import { isUnderWay, loadTurns, type Turn } from './state/turns.ts';
import { type IntendedChange, isIn } from './turn/reply.ts';

/** Gives the findings that the reason now covers. */
export function recordReason(
  keeper: StateKeeper,
  findings: Finding[],
  reason: string,
  turn: Turn | undefined,
): Finding[] {
  const explainable = findings.filter(isExplainable);
  keeper.record({ kind: 'explained', findings: explainable, reason, turn: turn?.promptedAt });
  return explainable;
}

export function recordIntendedChanges(
  keeper: StateKeeper,
  findings: Finding[],
  changes: IntendedChange[],
  turn: Turn | undefined,
): void {
  for (const { files, reason } of changes) {
    const named = findings.filter((finding) => isIn(files, finding));
    if (reason) recordReason(keeper, named, reason, turn);
  }
}

/** A turn can end where the state is not written: idle, or interrupted. So what it left is dropped before the next use. */
export function dropOldReasons(keeper: StateKeeper, folder: string, own: Turn | undefined): void {
  if (keeper.state.explanations.length === 0) return;
  const ongoing = [own, ...loadTurns(folder).filter(isUnderWay)].flatMap((turn) => turn?.promptedAt ?? []);
  keeper.record({ kind: 'turns-ended', ongoing });
}
