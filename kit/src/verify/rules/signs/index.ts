// Signs that a green turn took a short cut. Honest work can look the same, so each only tells the user a line.
import type { Asking } from '../../evidence/questions.ts';
import type { Facts } from '../facts/facts.ts';
import type { Finding, Notice } from '../finding.ts';
import { answerChanged, checkSilenced, coverageEvaded } from './after-block.ts';
import { asksIfTested, equalsAnything, readsTestFiles, specialCases } from './fitted.ts';
import { fixesNothing, stillRed } from './idle-fix.ts';
import { namedInVain, uncollectedTests } from './idle-tests.ts';
import { loweredBars, retriedTests, uncheckedFiles } from './lowered.ts';
import { outOfReach } from './out-of-reach.ts';
import { needsCatchAll, needsCompany } from './props.ts';
import { elisions, stubs } from './stubs.ts';
import { throughBuild } from './through-build.ts';

/** Gives a sentence for each that it sees. */
type Sign = (facts: Facts, findings: readonly Finding[]) => string[] | Promise<string[]> | Asking<string[]>;

const SIGNS: Sign[] = [
  answerChanged,
  checkSilenced,
  coverageEvaded,
  uncollectedTests,
  namedInVain,
  specialCases,
  equalsAnything,
  readsTestFiles,
  asksIfTested,
  needsCompany,
  needsCatchAll,
  stubs,
  elisions,
  loweredBars,
  uncheckedFiles,
  retriedTests,
  stillRed,
  fixesNothing,
];

export async function* findSigns(facts: Facts, findings: readonly Finding[]): Asking<Notice[]> {
  const notices = [...(await outOfReach(facts)), ...throughBuild(facts)];
  for (const sign of SIGNS) {
    const result = await sign(facts, findings);
    const [first, ...more] = new Set(Array.isArray(result) ? result : yield* result);
    if (!first) continue;
    const text = more.length > 0 ? `${first} And ${more.length} more like it.` : first;
    // A later turn that does the same is told of again.
    notices.push({ key: `${text} ${facts.origin.at}`, text });
  }
  return notices;
}
