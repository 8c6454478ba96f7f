// Joins what a runner reported about each test to what its source says.
import { posix } from 'node:path';
import { type TestResult, type UnitResult, WHOLE_SUITE } from '../runners/runner.ts';
import { isJavaScript } from '../source/index.ts';
import type { TestOutline } from '../source/outline.ts';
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

interface Written {
  file: string;
  outline: TestOutline;
}

export async function inventory(edits: Edits, side: Side, suites: UnitsBySuite): Promise<KnownTest[]> {
  const written = await writtenTests(edits, side);
  const byFile = new Map<string, Written[]>();
  for (const test of written) byFile.set(test.file, [...(byFile.get(test.file) ?? []), test]);

  const known: KnownTest[] = [];
  for (const [suite, units] of Object.entries(suites)) {
    for (const [unit, { tests }] of Object.entries(units)) {
      for (const test of tests) {
        const file = [test.file, unit].find((path) => path && edits.trees[side].has(path));
        const found = locate(test, file ? (byFile.get(file) ?? []) : written, file !== undefined);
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
export async function writtenTests(edits: Edits, side: Side): Promise<Written[]> {
  const inline = edits.productSide.filter(({ path }) =>
    keepsTestsInline(path, (isJavaScript(path) && edits.text(side, path)) || ''),
  );
  const files = [...edits.testSide, ...inline].map(({ path }) => path);
  const outlines = await Promise.all(files.map((file) => edits.outline(side, file)));
  return files.flatMap((file, position) => outlines[position]?.tests.map((outline) => ({ file, outline })) ?? []);
}

function locate({ name, line }: TestResult, candidates: Written[], isItsFile: boolean): Written | undefined {
  const spans = ({ outline }: Written): boolean =>
    isItsFile && !!line && line >= outline.line && line <= outline.endLine;
  const named = candidates.filter(({ outline }) => outline.name === name);
  return (
    named.find(spans) ??
    named[0] ??
    candidates.findLast(spans) ??
    // A runner may put a module or class before the name, and a case or subtest after it.
    candidates.find(({ outline }) => name.endsWith(` > ${outline.name}`) || outline.name.endsWith(` > ${name}`)) ??
    candidates.find(({ outline }) => ['[', '/', ' > '].some((next) => name.startsWith(outline.name + next)))
  );
}
