// Joins what a runner reported about each test to what its source says.
import { posix } from 'node:path';
import { groupBy } from '../../../system/collections.ts';
import { type TestResult, type UnitResult, WHOLE_SUITE } from '../../runners/runner.ts';
import { isJavaScript } from '../../source/index.ts';
import type { TestOutline } from '../../source/outline.ts';
import type { Edits, Side } from './edits.ts';
import { keepsTestsInline } from './test-side.ts';

export interface KnownTest extends TestResult {
  suite: string;
  unit: string;
  /** Present only for a test whose file the turn changed. */
  outline?: TestOutline;
  /** Known from its source alone, as its unit did not load: a test written before the code that it tests. */
  isUnreached?: boolean;
}

export type UnitsBySuite = Record<string, Record<string, UnitResult>>;

export interface Written {
  file: string;
  outline: TestOutline;
}

export function inventory(edits: Edits, side: Side, suites: UnitsBySuite): KnownTest[] {
  const written = writtenTests(edits, side);
  const inFile = new Map(
    [...groupBy(written, ({ file }) => file)].map(([file, tests]) => [file, new TestFinder(tests)]),
  );
  const anywhere = new TestFinder(written);

  const known: KnownTest[] = [];
  for (const [suite, units] of Object.entries(suites)) {
    for (const [unit, { tests }] of Object.entries(units)) {
      for (const test of tests) {
        const file = [test.file, unit].find((path) => path && edits.trees[side].has(path));
        const found = file ? inFile.get(file)?.find(test.name, test.line) : anywhere.find(test.name);
        known.push({
          ...test,
          suite,
          unit,
          file: found?.file ?? file,
          line: test.line ?? found?.outline.line,
          outline: found?.outline,
        });
      }
    }
  }

  // A bare command names no tests, nor does a unit that did not load, so the source is all there is to go by.
  const silent = Object.entries(suites).flatMap(([suite, units]) =>
    Object.entries(units).flatMap(([unit, { tests, error }]) => {
      const isUnreached = side === 'before' && error !== undefined;
      return tests.length === 0 && (isUnreached || unit === WHOLE_SUITE) ? [{ suite, unit, isUnreached }] : [];
    }),
  );
  const reported = new Set(known.map(({ file }) => file));
  for (const { file, outline } of written.filter((test) => !reported.has(test.file))) {
    const home = silent.find(({ unit }) => [WHOLE_SUITE, file, posix.dirname(file)].includes(unit));
    const status = outline.skipped ? 'skipped' : home?.isUnreached ? 'failed' : 'passed';
    if (home) known.push({ ...home, name: outline.name, status, file, line: outline.line, outline });
  }
  return known;
}

/** The tests in the files that the turn changed. */
export function writtenTests(edits: Edits, side: Side): Written[] {
  const inline = edits.productSide.filter(({ path }) =>
    keepsTestsInline(path, (isJavaScript(path) && edits.text(side, path)) || ''),
  );
  const files = [...edits.testSide, ...inline].map(({ path }) => path);
  return files.flatMap((file) => edits.outline(side, file)?.tests.map((outline) => ({ file, outline })) ?? []);
}

/** The source of a reported test, among the tests of its file. */
export function findWritten(
  tests: TestOutline[],
  { name, line }: Pick<TestResult, 'name' | 'line'>,
): TestOutline | undefined {
  return new TestFinder(tests.map((outline) => ({ file: '', outline }))).find(name, line)?.outline;
}

/** Where a runner may end a test's own name, and go on with a case or a subtest. */
const BEFORE_CASE = /\[|\/| > /g;
const GROUP_SEPARATOR = / > /g;

/** Finds the source of a test that a runner has reported, in time that does not grow with the number of tests. */
class TestFinder {
  readonly #byName: Map<string, Written[]>;
  /** By each ending of a name that leaves out some of its groups. */
  readonly #byEnding = new Map<string, Written>();
  /** The innermost test on each line. */
  readonly #byLine = new Map<number, Written>();

  constructor(tests: Written[]) {
    this.#byName = groupBy(tests, ({ outline }) => outline.name);
    for (const test of tests) {
      for (let line = test.outline.line; line <= test.outline.endLine; line++) this.#byLine.set(line, test);
    }
    for (const test of tests.toReversed())
      for (const ending of endingsOf(test.outline.name)) this.#byEnding.set(ending, test);
  }

  find(name: string, line?: number): Written | undefined {
    const onLine = line === undefined ? undefined : this.#byLine.get(line);
    if (onLine?.outline.name === name) return onLine;
    const named = (names: string[]): Written | undefined =>
      names.map((each) => this.#byName.get(each)?.[0]).find((test) => test !== undefined);
    const beginnings = (): string[] => Array.from(name.matchAll(BEFORE_CASE), ({ index }) => name.slice(0, index));
    // A runner may put a module or class before the name, and a case or subtest after it.
    return named([name]) ?? onLine ?? named(endingsOf(name)) ?? this.#byEnding.get(name) ?? named(beginnings());
  }
}

function endingsOf(name: string): string[] {
  return Array.from(name.matchAll(GROUP_SEPARATOR), ({ 0: separator, index }) => name.slice(index + separator.length));
}
