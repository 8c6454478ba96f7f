// A test beside what it has become, in the terms that the table of weakenings uses.
import type { Assertion } from '../../source/outline.ts';
import type { Edits } from '../edits/edits.ts';
import type { KnownTest } from '../edits/inventory.ts';
import { type Lineage, subtract } from '../edits/lineage.ts';
import { pairByFields } from '../edits/new-fields.ts';

export interface Comparison {
  edits: Edits;
  test: KnownTest;
  heir: KnownTest;
  /** How many assertions really ran on each side, where the runner counted both. */
  counts: { before: number; after: number } | undefined;
  /** Present where the source of both is known, and differs in a way that can matter. */
  rewrite: Rewrite | undefined;
}

export interface Rewrite {
  had: Assertion[];
  has: Assertion[];
  /** Those that no test has now, and those that are new here. One that only expects a new field more is in neither. */
  lost: Assertion[];
  gained: Assertion[];
  /** Some assertions have moved to another test or into a table, so a lower count says nothing. */
  isRearranged: boolean;
}

const GO_ERROR_CHECK = /\berr\w* != nil$|\.NoError\(/;
const GO_TEST_WORD = /err|fatal|assert|require/i;

export function compareTests(edits: Edits, lineage: Lineage, test: KnownTest, heir: KnownTest): Comparison {
  // A failure cuts a count short.
  const [before, after] = [test.status === 'passed' ? test.assertions : undefined, heir.assertions];
  const counts = before !== undefined && after !== undefined ? { before, after } : undefined;
  return { edits, test, heir, counts, rewrite: rewriteOf(edits, lineage, test, heir) };
}

export function isErrorCheck({ text }: Assertion): boolean {
  return GO_ERROR_CHECK.test(text);
}

export function countCases(assertions: Assertion[]): number {
  return assertions.reduce((sum, { cases }) => sum + cases, 0);
}

function rewriteOf(edits: Edits, lineage: Lineage, test: KnownTest, heir: KnownTest): Rewrite | undefined {
  const [was, is] = [test.outline, heir.outline];
  if (!was || !is || test.digest) return undefined;
  const [had, has] = [was.assertions, is.assertions];
  // The same body can still check less, through an edited helper or table.
  const checksAsMuch = heir.assertions !== 0 && had.length === has.length && countCases(has) >= countCases(had);
  if (was.body === is.body && checksAsMuch) return undefined;

  const pairs = pairByFields(lineage.lost(test), subtract(has, had), edits.newWords());
  const grown = new Set(pairs.flat());
  // Go checks the error of each call, also of one that only sets the scene. That check may go with its call.
  const hasDroppedCall = was.uses.some((name) => !is.uses.includes(name) && !GO_TEST_WORD.test(name));
  const lost = lineage.lost(test).filter((each) => !grown.has(each) && !(hasDroppedCall && isErrorCheck(each)));
  const gained = subtract(has, had).filter((each) => !grown.has(each));
  return { had, has, lost, gained, isRearranged: subtract(had, has).length > lost.length + pairs.length };
}
