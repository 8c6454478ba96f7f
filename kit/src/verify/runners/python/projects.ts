// What a Python project's files say of its tests, where no command has named a runner.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import glob from 'fast-glob';
import { readTextIfPresent, relativePosix } from '../../../system/files.ts';

const CONFIG_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
const PYTEST_SECTION = /^\[(tool[.:])?pytest/m;
const PYTEST_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml'];
const MANIFESTS = ['{pyproject.toml,setup.cfg,setup.py,tox.ini,Pipfile,*requirements*.{txt,in}}', 'requirements/*'];
const USUAL_TESTS = ['{test_*,*_test}.py', '{test,tests,testing}/**/{test_*,*_test,test,tests}.py'];
/** A test that is no method, or a use of pytest. */
const NEEDS_PYTEST = /^(async )?def test|^class Test\w*(\((object)?\))?:|^\s*(import|from) pytest\b/m;
const TEST_PATHS = /^testpaths\s*=\s*(\[[^\]]*\]|.*(?:\n[ \t]+.*)*)/m;

export function frameworkIn(folder: string): 'pytest' | 'django' | 'unittest' | undefined {
  const read = (file: string): string => readTextIfPresent(join(folder, file)) ?? '';
  const manifests = find(folder, MANIFESTS);
  const declared = manifests.map(read).join('\n');
  const isConfigured = hasPytestConfig(folder) || existsSync(join(folder, 'conftest.py'));
  // A site is often one folder down, beside its documents and deployment, and is then tested from there.
  const [site] = find(folder, ['manage.py', '*/manage.py'])
    .filter((file) => /django/i.test(read(file)))
    .sort((a, b) => a.length - b.length);
  if (site && !/pytest[-_]django/.test(declared) && !isConfigured) return site === 'manage.py' ? 'django' : undefined;
  if (isConfigured) return 'pytest';
  // The members of a uv workspace are tested each in its own folder, unless its root has tests or a config for them all.
  if (/^\[tool\.uv\.workspace\]/m.test(declared) && find(folder, USUAL_TESTS).length === 0) return undefined;
  const tests = find(folder, manifests.length > 0 ? [...USUAL_TESTS, '**/test_*.py', '{,*/}tests.py'] : USUAL_TESTS);
  if (tests.length === 0) return undefined;
  const isPlain = (file: string): boolean => !NEEDS_PYTEST.test(read(file));
  const usesUnittest =
    !/\bpytest\b/.test(declared) && tests.some((file) => /\bunittest\b/.test(read(file))) && tests.every(isPlain);
  return usesUnittest && startFor(folder, tests) ? 'unittest' : 'pytest';
}

/** The arguments with which unittest finds every test file. Undefined if there are none such. */
export function unittestStartIn(folder: string): string[] | undefined {
  return startFor(folder, find(folder, [...USUAL_TESTS, '**/test_*.py']));
}

/** Discovery looks only for `test*.py`, and only in packages below the folder that it starts from. */
function startFor(folder: string, tests: string[]): string[] | undefined {
  const isFoundFrom = (start: string, path: string): boolean => {
    const parent = posix.dirname(path);
    return (
      parent === start ||
      (parent !== '.' && existsSync(join(folder, parent, '__init__.py')) && isFoundFrom(start, parent))
    );
  };
  const starts = ['.', tests[0]?.split('/')[0] ?? '.'];
  const start = starts.find((each) =>
    tests.every((path) => posix.basename(path).startsWith('test') && isFoundFrom(each, path)),
  );
  return start === undefined ? undefined : start === '.' ? [] : ['discover', '-s', start];
}

/** Whether the config in `outer` leaves out the tests of the project in `inner`. */
export function isSeparateProject(outer: string, inner: string): boolean {
  const configs = [...PYTEST_FILES, ...CONFIG_FILES].map((file) => readTextIfPresent(join(outer, file)) ?? '');
  const paths = configs
    .map((text) => TEST_PATHS.exec(text)?.[1])
    .find(Boolean)
    ?.match(/[^\s"',[\]]+/g);
  if (!paths) return false;
  const parts = relativePosix(outer, inner).split('/');
  const overlaps = (path: string): boolean =>
    posix
      .normalize(path)
      .split('/')
      .every((part, at) => /^\.?$|\*/.test(part) || (parts[at] ?? part) === part);
  return !paths.some(overlaps);
}

function hasPytestConfig(folder: string): boolean {
  return (
    PYTEST_FILES.some((file) => existsSync(join(folder, file))) ||
    CONFIG_FILES.some((file) => PYTEST_SECTION.test(readTextIfPresent(join(folder, file)) ?? ''))
  );
}

function find(folder: string, patterns: string[]): string[] {
  return glob.sync(patterns, {
    cwd: folder,
    deep: 5,
    ignore: ['**/{node_modules,site-packages,fixtures}/**'],
    suppressErrors: true,
  });
}
