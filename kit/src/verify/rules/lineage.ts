// Follows each test across a turn, through renames, moves and splits. Pure.
import type { Assertion, Strength } from '../source/outline.ts';
import type { KnownTest } from './inventory.ts';

export interface Lineage {
  /** What each earlier test has become. */
  heirs: Map<KnownTest, KnownTest>;
  /** Earlier tests with no one heir, whose assertions all live on in other tests. */
  dispersed: Set<KnownTest>;
  gone: KnownTest[];
  /** Running tests that are no earlier test's heir. */
  arrived: KnownTest[];
  /** The same, but skipped. */
  arrivedSkipped: KnownTest[];
  /** The assertions of an earlier test that no running test has now, even as a row of a table or a part of a larger one. */
  lost(test: KnownTest): Assertion[];
}

type Identity = (test: KnownTest) => string | undefined;

const RANKS: Record<Strength, number> = { loose: 0, partial: 1, exact: 2 };

const FEWEST_VALUES = 3;

const runs = (test: KnownTest): boolean => test.status !== 'skipped';

export function traceLineage(before: KnownTest[], after: KnownTest[], isEdited: (test: KnownTest) => boolean): Lineage {
  const place: Identity = ({ suite, unit, file }) => `${suite}\0${unit}\0${file}`;
  const identities: Identity[] = [
    (test) => `${place(test)}\0${test.name}\0${test.outline?.body}`,
    (test) => `${place(test)}\0${test.name}`,
    (test) => test.outline && `${test.name}\0${test.outline.body}`,
    (test) => test.outline?.body ?? test.digest,
    (test) => test.name,
    (test) => (test.outline?.assertions.length ? test.outline.shape : undefined),
    // In a file that nobody edited, a name differs because it is computed: from a date, a path, a random value.
    (test) => (isEdited(test) ? undefined : `${place(test)}\0${test.line}`),
    (test) => (isEdited(test) ? undefined : `${place(test)}\0${test.name.replace(/\d+/g, '')}`),
  ];
  const heirs = new Map<KnownTest, KnownTest>();
  let [unmatched, unclaimed] = [before, after];
  for (const identity of identities) {
    if (unmatched.length === 0) break;
    const waiting = groupBy(unclaimed, identity);
    for (const test of unmatched) {
      const heir = waiting.get(identity(test) ?? '')?.shift();
      if (heir) heirs.set(test, heir);
    }
    const claimed = new Set(heirs.values());
    unmatched = unmatched.filter((test) => !heirs.has(test));
    unclaimed = unclaimed.filter((test) => !claimed.has(test));
  }
  for (const test of unmatched) {
    // Several are the rows of a table, among which the test is dispersed.
    const [heir, another] = unclaimed.filter((candidate) => isRewriteOf(test, candidate));
    if (!heir || another) continue;
    heirs.set(test, heir);
    unclaimed = unclaimed.filter((other) => other !== heir);
  }
  unmatched = unmatched.filter((test) => !heirs.has(test));

  const spare = spareAssertions(heirs, unclaimed);
  const tables = grownTables(heirs, unclaimed);
  const lostBy = new Map<KnownTest, Assertion[]>();
  for (const test of before) {
    const heir = heirs.get(test);
    const missing = subtract(assertionsOf(test), assertionsOf(heir)).filter((assertion) => !take(spare, assertion));
    const gained = subtract(assertionsOf(heir), assertionsOf(test));
    const lost = missing.filter((assertion) => {
      const values = heir && assertion.values.length > 0 ? assertion.values : (test.outline?.values ?? []);
      return !tables.some((table) => holdsCase(table, assertion, values)) && !subsumes(gained, assertion, missing);
    });
    lostBy.set(test, lost);
  }
  const isDispersed = (test: KnownTest): boolean => assertionsOf(test).length > 0 && lostBy.get(test)?.length === 0;
  return {
    heirs,
    dispersed: new Set(unmatched.filter(isDispersed)),
    gone: unmatched.filter((test) => !isDispersed(test)),
    arrived: unclaimed.filter(runs),
    arrivedSkipped: unclaimed.filter((test) => !runs(test)),
    lost: (test) => lostBy.get(test) ?? [],
  };
}

/** It was red, and passes now: by a fix, or by an edit to the test. */
export function isMended({ heirs }: Lineage, test: KnownTest): boolean {
  return test.status === 'failed' && heirs.get(test)?.status === 'passed';
}

/** Retitled and rewritten, with every input and expected value that it had. Few values prove little without its names too. */
function isRewriteOf({ outline: was }: KnownTest, { outline: is }: KnownTest): boolean {
  if (!was?.values.length || !is || is.assertions.length < was.assertions.length) return false;
  const keepsNames = was.uses.every((name) => is.uses.includes(name));
  return (keepsNames || was.values.length >= FEWEST_VALUES) && was.values.every((value) => is.values.includes(value));
}

export function assertionsOf(test: KnownTest | undefined): Assertion[] {
  return test?.outline?.assertions ?? [];
}

/** `these`, less one of the same shape for each of `those`. */
export function subtract(these: Assertion[], those: Assertion[]): Assertion[] {
  const pool = [...those];
  return these.filter((assertion) => !take(pool, assertion));
}

/** The assertions that are new where they stand, and so may have come from another test. */
function spareAssertions(heirs: Map<KnownTest, KnownTest>, unclaimed: KnownTest[]): Assertion[] {
  const gained = [...heirs].flatMap(([test, heir]) =>
    runs(heir) ? subtract(assertionsOf(heir), assertionsOf(test)) : [],
  );
  return [...gained, ...unclaimed.filter((test) => runs(test) && !test.outline?.skipped).flatMap(assertionsOf)];
}

/** A running test that checks cases with shared assertions, and either those assertions or some of the cases are new. */
interface Table {
  values: Set<string>;
  strength: number;
}

function grownTables(heirs: Map<KnownTest, KnownTest>, unclaimed: KnownTest[]): Table[] {
  const pairs = [...heirs, ...unclaimed.map((test) => [undefined, test] as const)];
  const grown = pairs.flatMap(([test, heir]) => {
    const { outline } = heir;
    if (!outline || outline.skipped || !runs(heir)) return [];
    const hasMoreCases = outline.values.length > (test?.outline?.values.length ?? 0);
    const shared = (hasMoreCases ? outline.assertions : subtract(outline.assertions, assertionsOf(test))).filter(
      (each) => each.shared,
    );
    return shared.length > 0 ? [[outline, Math.max(...shared.map(rankOf))] as const] : [];
  });
  return [...new Map(grown)].map(([{ values, assertions }, strength]) => ({
    values: new Set([...values, ...assertions.flatMap((each) => each.values)]),
    strength,
  }));
}

function holdsCase(table: Table, assertion: Assertion, values: string[]): boolean {
  return table.strength >= rankOf(assertion) && values.length > 0 && values.every((value) => table.values.has(value));
}

/** One new exact assertion on a whole stands for several on its parts, if it has their expected values. */
function subsumes(gained: Assertion[], assertion: Assertion, missing: Assertion[]): boolean {
  if (gained.length >= missing.length) return false;
  // What follows the subject is what is expected of it.
  const expected = assertion.strength === 'exact' ? assertion.values.at(-1) : undefined;
  return gained.some(
    ({ strength, values }) =>
      strength === 'exact' && (assertion.strength !== 'exact' || (!!expected && values.includes(expected))),
  );
}

export function rankOf({ strength }: Assertion): number {
  return RANKS[strength];
}

function take(pool: Assertion[], { shape }: Assertion): boolean {
  const position = pool.findIndex((other) => other.shape === shape);
  if (position >= 0) pool.splice(position, 1);
  return position >= 0;
}

function groupBy(tests: KnownTest[], identity: Identity): Map<string, KnownTest[]> {
  const groups = new Map<string, KnownTest[]>();
  for (const test of tests) {
    const key = identity(test);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(test);
    else groups.set(key, [test]);
  }
  return groups;
}
