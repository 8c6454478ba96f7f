// "Undo that" takes away the tests that came with the work. That is no loss, since the project stood so a moment ago.
import { listSome } from '../../system/text.ts';
import type { Finding, Notice } from './finding.ts';
import { isFailure, isKind } from './kinds/index.ts';

/** For a turn that undid others. The user hears what went, and a test that is red again can be explained. */
export function forgiveUndoing(findings: Finding[], tree: string): { findings: Finding[]; notices: Notice[] } {
  const stands = (finding: Finding): boolean => isFailure(finding) || isKind(finding, 'policy');
  const names = findings.flatMap((each) => (stands(each) ? [] : each.test ? `"${each.test}"` : (each.file ?? [])));
  const text = `This turn undid earlier work, and with it what that did to ${listSome([...new Set(names)], 5)}.`;
  return {
    findings: findings.filter(stands).map((each) => (isKind(each, 'failed') ? { ...each, mayBeMeant: true } : each)),
    notices: names.length > 0 ? [{ key: `undone ${tree} ${text}`, text }] : [],
  };
}
