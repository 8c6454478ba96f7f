import type { Asking } from '../../evidence/questions.ts';
import type { Tree } from '../../tree/tree.ts';
import type { Facts, Present } from '../facts/facts.ts';
import type { Finding, Found } from '../finding.ts';

/** All that the gate knows about one kind of finding. */
export interface Rule {
  /** A few words, for the page. */
  label: string;
  /**
   * A `failure` blocks, and no reason covers it unless the test is new. A `health` finding blocks until it is explained.
   * A `doubt` is nobody's fault: it never blocks, and is listed as unverified.
   */
  severity: 'failure' | 'health' | 'doubt';
  /** What a blocked agent should do. Rules may share one, and it is said once. */
  nextMove: string;
  /** Pure. A rule that needs more evidence is an `async function*`, and gets it with `yield* ask(…)`. */
  find(facts: Facts, soFar: SoFar): Found[] | Asking<Found[]>;
  /** Whether a finding that an earlier turn left unverified has been put right. */
  isMended(listed: Listed, present: Present): boolean | Promise<boolean>;
  /** To undo such a finding is another edit to the same test, which must not be reported in its turn. */
  isUndoneByEdit?: boolean;
}

/** What the rules earlier in the list have found. */
export interface SoFar {
  findings: readonly Finding[];
  /** Every suite has finished, and the turn has broken no test. Only then does it mean much what the tests ran. */
  isGreen: boolean;
}

/** An unverified finding, with the trees that its turn found and left, unless they have been lost. */
export interface Listed {
  finding: Finding;
  before: Tree | undefined;
  after: Tree | undefined;
}

/** The turn changed the finding's file, and that file is now as it was before. */
export function isFileRestored({ finding: { file = '' }, before, after }: Listed, { tree }: Present): boolean {
  return before !== undefined && before.get(file) !== after?.get(file) && before.get(file) === tree.get(file);
}
