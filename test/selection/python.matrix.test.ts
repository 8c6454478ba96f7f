// What a Python test depends on, with the real runners. To try another Python, put it first on the PATH.
import { describe, expect, test } from 'vitest';
import { missingProgram } from '../gate/samples/toolchains.ts';
import { PythonProject, testFile } from '../runners/python-project.ts';

const CALC = 'def add(a, b):\n    return a + b\n\n\ndef double(n):\n    return n * 2\n';
const BASE = {
  'calc.py': CALC,
  'tests/test_add.py': testFile('from calc import add', 'add(1, 2) == 3'),
  'tests/test_double.py': testFile('from calc import double', 'double(2) == 4'),
};

async function started(runner, files) {
  const project = new PythonProject(runner, { ...BASE, ...files });
  expect((await project.bootstrap()).tests).toMatchObject({ failed: 0 });
  return project;
}

const breakDouble = (project) => project.edit('calc.py', 'n * 2', 'n * 3');

describe.for(['pytest', 'unittest'])('%s', { timeout: 120_000 }, (runner) => {
  test('runs the files that ran an edited function, wherever it has moved, and none for a document', async () => {
    const project = await started(runner);
    project.edit('README.md', 'Hi', 'Hello');
    expect((await project.verify()).ran).toEqual({});
    project.edit('calc.py', 'return a + b', '# Sum.\n    total = a + b\n\n    return total');
    expect(await project.verify()).toMatchObject({ ran: { add: 'ran add() in calc.py' }, findings: [] });
    breakDouble(project);
    const outcome = await project.verify();
    expect([outcome.ran, outcome.failing]).toEqual([{ double: 'ran double() in calc.py' }, ['double']]);
  });

  test('runs only the affected tests of a slow file, and keeps the others’ results', async () => {
    const header = `import os, time\nfrom calc import *\ndef log(name):\n    time.sleep(0.05)\n    with open(os.environ["RUN_LOG"], "a") as file:\n        return file.write(name)`;
    const project = await started(runner, {
      'tests/test_big.py': testFile(header, 'log("a") and add(1, 1)', 'log("d") and double(1)'),
    });
    project.edit('calc.py', 'n * 2', '2 * n');
    expect((await project.verify()).tests).toMatchObject({ passed: 4 });
    project.edit('calc.py', 'a + b', 'b + a');
    expect((await project.verify()).tests).toMatchObject({ passed: 4 });
    expect(project.read('../ran')).toBe('adda');
  });

  test('follows what one test leaves in memory for another', async () => {
    const kept = `import functools
from calc import double

TABLE = {}
_lazy = None

@functools.lru_cache
def cached():
    return double(2)

def tabled():
    if not TABLE:
        TABLE[2] = double(2)
    return TABLE[2]

def lazy():
    global _lazy
    _lazy = _lazy or double(2)
    return _lazy

def memoized(function):
    results = []
    def wrapper():
        results or results.append(function())
        return results[0]
    return wrapper

@memoized
def wrapped():
    return double(2)

class Single:
    @classmethod
    def get(cls):
        if not hasattr(cls, "value"):
            cls.value = double(2)
        return cls.value
`;
    const ways = { cached: 'cached', lazy: 'lazy', single: 'Single.get', tabled: 'tabled', wrapped: 'wrapped' };
    const files = Object.entries(ways).flatMap(([name, call]) => [
      [`tests/test_a_${name}.py`, testFile('import kept', `kept.${call}()`)],
      [`tests/test_z_${name}.py`, testFile('import kept', `kept.${call}() == 4`)],
    ]);
    const project = await started(runner, { 'kept.py': kept, ...Object.fromEntries(files) });
    breakDouble(project);
    const { failing, ran } = await project.verify();
    expect(failing).toEqual(['double', ...Object.keys(ways).map((name) => `z_${name}`)]);
    expect(ran).not.toHaveProperty('add');
  });

  test('follows a class’s set-up, a child process, a file read and a module that another file loaded', async () => {
    const project = await started(runner, {
      'limits.py': 'MOST = 5\n',
      'notes.md': 'four',
      'tests/test_a.py': testFile('import limits', 'limits.MOST'),
      'tests/test_limit.py': testFile('from limits import MOST', 'MOST == 5'),
      'tests/test_notes.py': testFile('from pathlib import Path', 'Path("notes.md").read_text() == "four"'),
      'tests/test_child.py': testFile(
        'import subprocess, sys',
        'subprocess.check_output([sys.executable, "-c", "import calc; print(calc.double(2))"]).strip() == b"4"',
      ),
      'tests/test_git.py': testFile('import subprocess', 'subprocess.check_output(["git", "--version"])'),
      'tests/test_class.py': `${testFile('import calc, time', 'time.sleep(0.06) or self.four', 'self.four == 4')}\n    @classmethod\n    def setUpClass(cls):\n        cls.four = calc.double(2)\n`,
    });
    breakDouble(project);
    project.write({ 'limits.py': 'MOST = 6\n', 'notes.md': 'five' });
    const { failing, ran } = await project.verify();
    expect(failing).toEqual(['child', 'class', 'double', 'limit', 'notes']);
    expect(ran.git).toBe('started git, which cannot be traced');
    expect(ran).not.toHaveProperty('add');
  });

  test('finds a new test file, and runs everything for what no trace can show', async () => {
    const optional = 'try:\n    import fast\nexcept ImportError:\n    fast = None';
    const project = await started(runner, { 'tests/test_optional.py': testFile(optional, 'not fast or fast.OK') });
    project.write({ 'tests/test_more.py': testFile('import calc', 'calc.add(2, 2) == 4') });
    expect(await project.verify()).toMatchObject({ ran: { more: 'is new' }, tests: { passed: 4 } });
    project.write({ 'rates.parquet': 'x' });
    expect((await project.verify()).ran).toBe('native code may read rates.parquet');
    project.write({ 'fast.py': 'OK = False\n' });
    expect(await project.verify()).toMatchObject({ ran: 'an import may now find fast.py', failing: ['optional'] });
  });

  test('does not blame an edit for a test that fails only without the files before it', async () => {
    const project = await started(runner, {
      'tests/test_a.py': testFile('import os', 'os.environ.setdefault("READY", "1")'),
      'tests/test_z.py': testFile('import os, calc', 'os.environ["READY"] and calc.double(2) == 4'),
    });
    project.edit('calc.py', 'n * 2', '2 * n');
    expect((await project.verify()).findings).toEqual([]);
  });
});

test('every test that uses a shared fixture depends on what it ran', { timeout: 60_000 }, async () => {
  const project = await started('pytest', {
    'tests/conftest.py':
      'import calc, pytest\n\n@pytest.fixture(scope="session")\ndef four():\n    return calc.double(2)\n',
    'tests/test_a.py': 'def test_first(four):\n    assert four\n',
    'tests/test_z.py': 'def test_last(request):\n    assert request.getfixturevalue("four") == 4\n',
  });
  breakDouble(project);
  expect((await project.verify()).failing).toEqual(['double', 'z']);
});

test('what a fixture writes into a shared one ties no test to the first', { timeout: 60_000 }, async () => {
  const project = await started('pytest', {
    'tests/conftest.py':
      'import pytest\n\n@pytest.fixture(autouse=True)\ndef fill(doctest_namespace):\n    doctest_namespace["a"] = 1\n',
  });
  project.edit('calc.py', 'a + b', 'b + a');
  expect((await project.verify()).ran).toEqual({ add: 'ran add() in calc.py' });
});

test('under --doctest-modules, an edited test file runs alone', { timeout: 60_000 }, async () => {
  const project = await started('pytest', { 'pytest.ini': '[pytest]\naddopts = --doctest-modules\npythonpath = .\n' });
  project.edit('tests/test_add.py', 'add(1, 2) == 3', 'add(1, 2) == 3 and add(2, 2) == 4');
  expect((await project.verify()).ran).toEqual({ add: 'was edited' });
  breakDouble(project);
  expect((await project.verify()).failing).toEqual(['double']);
});

test('everything runs where the probe fails its own test', { timeout: 60_000 }, async () => {
  const project = new PythonProject('pytest', {
    ...BASE,
    'blind.py': 'import _io, builtins\nbuiltins.open = _io.open\n',
    'pytest.ini': '[pytest]\naddopts = -p blind\n',
  });
  await project.bootstrap();
  project.edit('README.md', 'Hi', 'Hello');
  expect((await project.verify()).ran).toMatch(/^sopkit cannot see a file read on Python 3/);
});

test('pytest-xdist’s workers are traced too', { timeout: 120_000 }, async ({ skip }) => {
  skip(!!missingProgram('python3', '-c', 'import xdist'), 'needs pytest-xdist');
  const project = await started('pytest', { 'pytest.ini': '[pytest]\naddopts = -p xdist.plugin -n 2\n' });
  breakDouble(project);
  const { ran, failing, tests } = await project.verify();
  expect([ran, failing, tests.passed]).toEqual([{ double: 'ran double() in calc.py' }, ['double'], 1]);
});

test('a cache is watched though its module loads before the runner does', { timeout: 60_000 }, async () => {
  const script = 'import kept, unittest\nunittest.TextTestRunner().run(unittest.defaultTestLoader.discover("tests"))\n';
  const project = await started('unittest', {
    'sopkit.json': { verify: { suites: [{ runner: 'unittest', command: 'python3 run.py' }] } },
    'run.py': script,
    'kept.py': 'import calc, functools\n\n@functools.lru_cache\ndef four():\n    return calc.double(2)\n',
    'tests/test_a.py': testFile('import kept', 'kept.four()'),
    'tests/test_z.py': testFile('import kept', 'kept.four() == 4'),
  });
  breakDouble(project);
  expect((await project.verify()).failing).toEqual(['double', 'z']);
});

test('a script that names its encoding can start the tests', async () => {
  const project = await started('unittest', {
    'sopkit.json': { verify: { suites: [{ runner: 'unittest', command: 'python3 run.py' }] } },
    'run.py':
      '# coding: utf8\nimport unittest\nunittest.TextTestRunner().run(unittest.defaultTestLoader.discover("tests"))\n',
  });
  breakDouble(project);
  expect((await project.verify()).failing).toEqual(['double']);
});
