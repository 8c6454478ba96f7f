// A new test that passes whatever the code does: it cannot fail, never reaches its assertion, or runs none of the project's code.

import { groupBy } from '../../../system/collections.ts';
import { type Bug, isCaught } from '../../mutation/planting.ts';
import { testKey } from '../../runners/runner.ts';
import { familyOf } from '../../source/index.ts';
import type { TestOutline } from '../../source/outline.ts';
import { outlineOf } from '../edits/edits.ts';
import type { KnownTest } from '../edits/inventory.ts';
import type { Facts } from '../facts/facts.ts';
import { isNewAndNeverRun, newNames, newTests } from '../facts/planted.ts';
import type { Rule } from './rule.ts';
import { aboutEditedTest } from './tests.ts';

/** One test of the source, with each run of it, as for the rows of a table. */
interface Written {
  test: KnownTest;
  outline: TestOutline;
  runs: KnownTest[];
  source: string;
  /** It uses nothing of the project. */
  standsAlone: boolean;
}

/** How a test says that running to its end, or compiling, is all that it checks. */
const IS_SMOKE_TEST =
  /(not|n't|never|no|without)[ _]?\w*[ _]?(throw|rais|crash|panic|fail|error|exception|hang|block|reject|leak)|smoke|no-?_?op|idempoten|tolerat|graceful|safe|compil|\btypes?\b|type-?check|\bif it (throws|raises)|\b(pass(es)?|valid|ok)\b|accept|allow|ignor|\brace/i;
/** Go's fuzz targets commonly look only for a panic. Each seed runs as a subtest, under the target's name. */
const FUZZ_TARGET = /^Fuzz(?![a-z])/;
/** These are met only when something is wrong. */
const NOT_MEANT_TO_RUN =
  /\b(fail\w*|unreachable|assert_never|throw|raise)\b|assert\W+[fF]alse|^if\b|expect\((true|false)\)/;
/** The type checker judges such a test, and it need run nothing. */
const CHECKS_TYPES = /\b(expectTypeOf|assertType|expectType|assert_type|satisfies)\b|@ts-expect-error/;
const TEST_LIBRARY = /^(vitest|@jest\/globals|chai|mocha|(node:)?(test|assert)|pytest|unittest)\b/;
const THROWS = /\b(throw|raise|panic)\b/;
const REPLACES_CODE = /\b(mock|patch|stub|spyOn)/i;

/** Each gives what completes "The test …", where that is so. */
const FLAWS: ((written: Written, facts: Facts) => string | undefined)[] = [cannotFail, neverAsserts, runsNoProjectCode];

export const hollow: Rule = {
  label: 'New test that checks nothing',
  severity: 'health',
  nextMove: "Have each new test call the project's own code, and assert on what that gives or does.",

  find: (facts) =>
    unproven(facts).flatMap((written) => {
      const flaw = FLAWS.map((find) => find(written, facts)).find(Boolean);
      return flaw && !isSmokeTest(written, facts) ? [aboutEditedTest(written.test, flaw)] : [];
    }),

  // Its body is its mark.
  async isMended({ finding: { file = '', test = '', marks } }, { contents, tree }) {
    const tests =
      (await outlineOf(file, contents.text(tree, file)))?.tests.filter(({ name }) => test.includes(name)) ?? [];
    return tests.every(
      ({ body, assertions, isSelfContained }) => !marks.includes(body) && assertions.length > 0 && !isSelfContained,
    );
  },
};

/** They check only that nothing is thrown. That is the user's to know, and no fault. */
export function smokeTests(facts: Facts): KnownTest[] {
  return unproven(facts)
    .filter((written) => isSmokeTest(written, facts) && (written.outline.triesToAssert || !saysItIsSmoke(written)))
    .map(({ test }) => test);
}

function isSmokeTest(written: Written, facts: Facts): boolean {
  const hasCall = written.outline.calls.foreign.length > 0;
  return !!cannotFail(written, facts) && hasCall && (saysItIsSmoke(written) || leansOnThrowing(written, facts));
}

function saysItIsSmoke({ test, source }: Written): boolean {
  if (FUZZ_TARGET.test(test.name)) return true;
  const comments = source.match(/(\/\/|#|""").*/g) ?? [];
  return IS_SMOKE_TEST.test([test.name.split(' > ').at(-1), ...comments].join('\n'));
}

/** It never meant to assert, and what it calls may be there to throw: it gives nothing back, or is older code that throws. */
function leansOnThrowing({ outline }: Written, { planted, edits }: Facts): boolean {
  const called = planted?.bugs.filter(({ routine }) => outline.calls.foreign.includes(routine?.name ?? '')) ?? [];
  const mayThrow = ({ path, routine }: Bug): boolean =>
    !routine?.givesValue || (!newNames(edits).has(routine.name) && THROWS.test(edits.text('after', path) ?? ''));
  return !outline.triesToAssert && called.length > 0 && called.every(mayThrow);
}

/** The new tests that have not shown, by failing for an emptied function, that they check something. */
function unproven(facts: Facts): Written[] {
  const { edits, planted, config } = facts;
  if (!config.verify.plantBugs) return [];
  const catchers = new Set(planted?.bugs.flatMap((bug) => (bug.emptiedTo && isCaught(bug) ? bug.caughtBy : [])));
  const byOutline = groupBy(newTests(facts), ({ file, outline }) => `${outline?.line} ${outline?.name} ${file}`);
  return [...byOutline.values()].flatMap((runs): Written[] => {
    const [test] = runs;
    if (!test?.outline || test.outline.skipped || runs.some(({ unit, name }) => catchers.has(testKey(unit, name))))
      return [];
    const lines = edits.once(`lines ${test.file}`, () => edits.text('after', test.file ?? '')?.split('\n') ?? []);
    const source = lines.slice(test.outline.line - 1, test.outline.endLine).join('\n');
    return CHECKS_TYPES.test(source)
      ? []
      : [{ test, outline: test.outline, runs, source, standsAlone: standsAlone(test, source, facts) }];
  });
}

function standsAlone({ file = '', outline }: KnownTest, source: string, { edits }: Facts): boolean {
  if (!outline?.isSelfContained || !['.js', '.py'].includes(familyOf(file))) return false;
  const words = new Set(source.match(/[\w$]+/g));
  const imports = [...(edits.outline('after', file)?.imports ?? [])].filter(([, from]) => !TEST_LIBRARY.test(from));
  // An import may be named as a type, or be there for its effects on what looks built in.
  return !imports.some(([name, from]) => words.has(name) || from.endsWith('#'));
}

function cannotFail({ outline, runs, standsAlone }: Written, { planted }: Facts): string | undefined {
  if (outline.assertions.length > 0) return undefined;
  // A helper or a library that the source does not show may assert, so only a planted bug can tell.
  const missed = planted?.bugs.find(
    ({ emptiedTo, routine, missedBy }) =>
      emptiedTo &&
      outline.calls.foreign.includes(routine?.name ?? '') &&
      runs.some(({ unit, name }) => missedBy.includes(testKey(unit, name))),
  );
  const proof = missed ? `, so it still passes with \`${missed.emptiedTo}\` in \`${missed.routine?.name}()\`` : '';
  if (outline.triesToAssert && (missed || standsAlone))
    return `cannot fail: each of its assertions is swallowed or always true${proof}`;
  const hasAsserted = runs.some(({ assertions }) => assertions);
  return !hasAsserted && (missed || standsAlone) ? `has no assertion${proof}` : undefined;
}

function neverAsserts({ test, outline, runs }: Written, { evidence }: Facts): string | undefined {
  const coverage = evidence.suites[test.suite]?.lines?.[test.file ?? ''];
  const [first] = outline.assertions;
  if (!coverage || !first || runs.some(({ assertions }) => assertions)) return undefined;
  const isUnreached = outline.assertions.every(({ line, text }) => {
    const isOwn = line >= outline.line && line <= outline.endLine;
    return isOwn && coverage.missed.includes(line) && !NOT_MEANT_TO_RUN.test(text);
  });
  return isUnreached ? `passes without ever reaching its assertion on line ${first.line}` : undefined;
}

function runsNoProjectCode({ test, outline, standsAlone }: Written, facts: Facts): string | undefined {
  const { edits, planted } = facts;
  const file = test.file ?? '';
  const imports = edits.outline('after', file)?.imports;
  if (standsAlone) return "runs none of the project's code";
  const copied = outline.calls.own.find((name) => !imports?.has(name) && isNewAndNeverRun(name, facts));
  if (copied) return `calls its own copy of \`${copied}()\`, and no test runs the real one`;
  const mocked = planted?.bugs.find(({ emptiedTo, status, routine: { name = '' } = {} }) => {
    const isCalled = imports?.has(name) && outline.calls.foreign.includes(name);
    return emptiedTo && status === 'unreached' && isCalled && newNames(edits).has(name);
  });
  const isReplaced = mocked && REPLACES_CODE.test(edits.text('after', file) ?? '');
  return isReplaced ? `calls a stand-in for \`${mocked.routine?.name}()\`, and no test runs the real one` : undefined;
}
