// Tells the files that test from the files that are tested.
import { posix } from 'node:path';
import type { Change } from '../runners/runner.ts';
import { isSourceFile } from '../source/index.ts';

const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|__\w*(tests|mocks|snapshots|fixtures)__|fixtures|snapshots|testdata|golden)\//i;
const TEST_NAME =
  /([._-](test|spec|test-d)s?\.\w+|\.(snap|snapshot|golden|ambr))$|(^|\/)(test_[^/]*\.py|conftest\.py|tests?\.\w+)$|\w(Tests?|Spec)\.(java|kt|cs|scala|php|swift)$/;
const SAVED_CASES = /\.cases(\.(ya?ml|csv|tsv)$|\/)/;
const SUPPORT_NAME =
  /(^|\/)((vitest|jest|tests?)[._-]?(setup|utils?|helpers?)|setup[._-]?(tests?|vitest|jest)|run[_-]?tests?)\.\w+$/i;
const RUNNER_CONFIG =
  /(^|\/)((vitest|jest)\.(config|workspace|projects)\.[\w.]+|\.mocharc\.\w+|\.?pytest\.(ini|toml)|phpunit\.xml)$/;
const VITE_CONFIG = /(^|\/)vite\.config\.\w+$/;
/** Only code that serves tests imports a test runner or calls its mocks. */
const RUNNER_USE = /(from|require\(|import)\s*['"](vitest|node:test|@jest\/globals)['"]|\bjest\.(mock|doMock|spyOn)\(/;
const PROSE_OR_MANIFEST =
  /\.(md|mdx|rst|lock)$|(^|\/)(package(-lock)?\.json|Cargo\.toml|pyproject\.toml|go\.(mod|sum)|\.[^/]*)$/i;
/** More changed data files than this are not worth a search of the whole project. */
const MOST_SEARCHED = 20;

export function isTestPath(path: string): boolean {
  return [SAVED_CASES, TEST_FOLDER, TEST_NAME, SUPPORT_NAME, RUNNER_CONFIG].some((pattern) => pattern.test(path));
}

export function isTestName(path: string): boolean {
  return TEST_NAME.test(path) && !path.endsWith('conftest.py');
}

export function isRunnerConfig(path: string): boolean {
  return RUNNER_CONFIG.test(path) || VITE_CONFIG.test(path);
}

/** `testFiles` are those that a runner has named. */
export function findTestSide(
  changes: Change[],
  testFiles: ReadonlySet<string>,
  project: { paths: Iterable<string>; read(path: string): string | undefined },
): Set<Change> {
  const testSide = new Set(changes.filter((change) => servesTests(change, testFiles)));
  const data = changes.filter(
    (change) =>
      !testSide.has(change) &&
      change.kind === 'edited' &&
      !isSourceFile(change.path) &&
      !PROSE_OR_MANIFEST.test(change.path),
  );
  if (data.length === 0 || data.length > MOST_SEARCHED || changes.length === 1) return testSide;

  // A data file is a fixture, wherever it lies, if only tests name it.
  const code = [...project.paths].filter(isSourceFile);
  const isTest = (path: string): boolean => testFiles.has(path) || isTestPath(path);
  for (const change of data) {
    const names = (path: string): boolean => project.read(path)?.includes(posix.basename(change.path)) ?? false;
    if (code.some((path) => isTest(path) && names(path)) && !code.some((path) => !isTest(path) && names(path))) {
      testSide.add(change);
    }
  }
  return testSide;
}

function servesTests(change: Change, testFiles: ReadonlySet<string>): boolean {
  if (isTestPath(change.path)) return true;
  if (!isSourceFile(change.path)) return false;
  const text = change.before() ?? change.after() ?? '';
  if (VITE_CONFIG.test(change.path)) {
    // An alias can point the tests at other code.
    const hasNewAlias = !!change.after()?.includes('alias') && !change.before()?.includes('alias');
    return hasNewAlias || /\btest\s*:/.test(text + change.after());
  }
  if (keepsTestsInline(change.path, text)) return false;
  return testFiles.has(change.path) || RUNNER_USE.test(text);
}

/** Product code with its tests in the same file. */
export function keepsTestsInline(path: string, text: string): boolean {
  return path.endsWith('.rs') || text.includes('import.meta.vitest');
}
