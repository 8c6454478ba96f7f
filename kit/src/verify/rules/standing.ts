// Which findings still stand, given what has been explained, listed and mended.
import type { Present } from './facts/facts.ts';
import { beyond, coverFinder, type Finding } from './finding.ts';
import { isBlocking, isExplainable, ruleOf } from './kinds/index.ts';
import type { Listed } from './kinds/rule.ts';

/** The findings that keep a turn from ending. */
export function blockersAmong(findings: Finding[], explanations: readonly { finding: Finding }[]): Finding[] {
  const explanationOf = coverFinder(explanations);
  return findings.filter((finding) => isBlocking(finding) && !(isExplainable(finding) && explanationOf(finding)));
}

export async function mendedAmong<Entry extends Listed>(listed: readonly Entry[], present: Present): Promise<Entry[]> {
  const mended: Entry[] = [];
  for (const entry of listed) if (await ruleOf(entry.finding).isMended(entry, present)) mended.push(entry);
  return mended;
}

/** Leaves out what is listed already, and the undoing of an edit that nobody had accepted. */
export function freshAmong(findings: Finding[], listed: readonly Listed[], mended: readonly Listed[]): Finding[] {
  const isEdit = (finding: Finding): boolean => ruleOf(finding).isUndoneByEdit === true;
  const testOf = ({ unit, file, test }: Finding): string => JSON.stringify([unit ?? file, test]);
  const undone = new Set(
    mended
      .map(({ finding }) => finding)
      .filter(isEdit)
      .map(testOf),
  );
  return beyond(listed, findings).filter((finding) => !(isEdit(finding) && undone.has(testOf(finding))));
}
