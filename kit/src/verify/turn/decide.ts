// What the gate does at a Stop. Pure.
import { mayRetry } from '../../loop/budget.ts';
import { covers, type Finding, isExplainable } from '../rules/finding.ts';
import type { Explanation } from '../state/state.ts';

export type Decision =
  | { kind: 'block'; findings: Finding[] }
  | { kind: 'give-up' }
  /** Nothing stands in the way, though a finding may have been explained, or a suite not checked. */
  | { kind: 'release' };

export function decide(findings: Finding[], explanations: Explanation[], blocks: number, cap: number): Decision {
  const standing = unexplained(findings, explanations);
  if (standing.length === 0) return { kind: 'release' };
  return mayRetry(blocks, cap) ? { kind: 'block', findings: standing } : { kind: 'give-up' };
}

export function unexplained(findings: Finding[], explanations: Explanation[]): Finding[] {
  return findings.filter(
    (finding) => !isExplainable(finding) || !explanations.some((given) => covers(given.finding, finding)),
  );
}
