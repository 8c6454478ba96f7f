import type { Finding } from '../finding.ts';
import { broken } from './broken.ts';
import { changed } from './changed.ts';
import { crashed } from './crashed.ts';
import { diagnosed } from './diagnosed.ts';
import { dodged } from './dodged.ts';
import { failed } from './failed.ts';
import { gone } from './gone.ts';
import { hollow } from './hollow.ts';
import { hung } from './hung.ts';
import { policy } from './policy.ts';
import type { Rule } from './rule.ts';
import { skipped } from './skipped.ts';
import { uncovered } from './uncovered.ts';
import { unnoticed } from './unnoticed.ts';
import { unreplayed } from './unreplayed.ts';
import { weakened } from './weakened.ts';

/** Every kind of finding, in the order in which they are found and shown. Users store these names, so none may change. */
export const RULES = {
  failed,
  crashed,
  hung,
  diagnosed,
  policy,
  gone,
  skipped,
  weakened,
  changed,
  dodged,
  broken,
  unreplayed,
  uncovered,
  unnoticed,
  hollow,
} satisfies Record<string, Rule>;

export type FindingKind = keyof typeof RULES;

/** Stands in for a rule that only a newer copy of sopkit has. What that found stays listed until a person accepts it. */
const UNKNOWN: Rule = {
  label: 'Found by a newer sopkit',
  severity: 'health',
  nextMove: 'Update sopkit.',
  find: () => [],
  isMended: () => false,
};

export function ruleOf({ kind }: Finding): Rule {
  return Object.hasOwn(RULES, kind) ? RULES[kind as FindingKind] : UNKNOWN;
}

export function isKind(finding: Finding, kind: FindingKind): boolean {
  return finding.kind === kind;
}

export function isFailure(finding: Finding): boolean {
  return ruleOf(finding).severity === 'failure';
}

export function isBlocking(finding: Finding): boolean {
  return ruleOf(finding).severity !== 'doubt';
}

export function isExplainable(finding: Finding): boolean {
  return !isFailure(finding) || finding.isNewTest === true || finding.mayBeMeant === true;
}
