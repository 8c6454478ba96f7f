// How badly each suite has fared, for telling whether it is run in the wrong way.
import { currentUnits, type Evidence, redsOf, type Suite } from '../evidence/evidence.ts';
import type { Finding } from './finding.ts';
import type { Judgement } from './judge.ts';
import { isFailure, isKind } from './kinds/index.ts';

/** Some test is red or gone; or none runs any more; or none could run before the turn either. */
export type Trouble = 'fails' | 'lost' | 'blind';

export function troublesOf(suites: readonly Suite[], evidence: Evidence, judgement: Judgement): Map<Suite, Trouble> {
  const troubles = new Map<Suite, Trouble>();
  for (const suite of suites.filter(({ isCheck, isImplicit }) => !isCheck && !isImplicit)) {
    const results = evidence.suites[suite.name];
    const units = results ? currentUnits(results) : {};
    const fails = redsOf(units).length > 0 || judgement.findings.some((each) => mayComeFromCommand(each, suite.name));
    const hasRunTest = Object.values(units).some(({ tests }) => tests.length > 0);
    if (judgement.unchecked.some(({ blindSuite }) => blindSuite === suite.name)) troubles.set(suite, 'blind');
    else if (fails) troubles.set(suite, hasRunTest ? 'fails' : 'lost');
  }
  return troubles;
}

/** Whether running `suite` in the wrong way could cause the finding. */
export function mayComeFromCommand(finding: Finding, suite: string): boolean {
  return finding.suite === suite && (isFailure(finding) || isKind(finding, 'gone'));
}
