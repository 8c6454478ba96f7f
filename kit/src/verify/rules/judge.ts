// From a case to a judgement. Pure: what it cannot know, it asks, and whoever drives it finds the answer.
import type { Asking } from '../evidence/questions.ts';
import type { Planting } from '../mutation/planting.ts';
import { establishFacts } from './facts/establish.ts';
import type { Brief, Facts } from './facts/facts.ts';
import { beyond, type Finding, type Notice, type Unchecked } from './finding.ts';
import { isExplainable, isFailure, RULES } from './kinds/index.ts';
import { findNotices } from './notes.ts';
import { findSigns } from './signs/index.ts';
import { cutOffTests, findAlreadyRed, findUnchecked } from './unchecked.ts';

export interface Judgement {
  findings: Finding[];
  notices: Notice[];
  unchecked: Unchecked[];
  alreadyRed: string[];
  planted: Planting | undefined;
  /** How many tests and suites are red only because a service is down. */
  cutOff: number;
  /** There may be more findings, since a replay stopped at the first. */
  isPartial: boolean;
}

export async function* judge(given: Brief): Asking<Judgement> {
  const facts = yield* establishFacts(
    given,
    given.unverified.some(({ finding }) => isFailure(finding)),
  );
  let findings: Finding[] = [];
  for (const [kind, rule] of Object.entries(RULES)) {
    const result = rule.find(facts, { findings, isGreen: isGreen(facts, findings) });
    const found = Array.isArray(result) ? result : yield* result;
    findings = findings.concat(found.map((each) => ({ kind, ...each })));
  }
  const signs = isGreen(facts, findings) ? yield* findSigns(facts, findings) : [];
  return {
    findings,
    notices: [...signs, ...findNotices(facts, findings)],
    unchecked: findUnchecked(facts, findings),
    alreadyRed: findAlreadyRed(facts),
    planted: facts.planted,
    cutOff: facts.results.reduce((sum, each) => sum + cutOffTests(each).length + Number(each.isCutOff === true), 0),
    isPartial: facts.replays.some(({ isCutShort }) => isCutShort),
  };
}

function isGreen({ results, unverified }: Facts, findings: Finding[]): boolean {
  const hasFinished = results.every(
    (each) =>
      each.suite.isCheck ||
      (each.after.end.kind === 'finished' && !each.reds.some(({ history }) => history === 'is-cut-off')),
  );
  return (
    hasFinished &&
    beyond(
      unverified,
      findings.filter((finding) => !isExplainable(finding)),
    ).length === 0
  );
}
