import { all, append, edit, missingProgram, rename, sampleOf, write } from './toolchains.ts';

const [source, tests] = ['shop/calc.py', 'tests/test_calc.py'];
const UNUSED = '\n\ndef unused(value):\n    return value\n';
const UNTESTED = `

def triple(n):
    one = n
    two = one + n
    three = two + n
    kept = three
    same = kept
    result = same
    return result
`;
const [RATES, RATE_TESTS] = ['shop/rates.py', 'tests/test_rates.py'];
const SOUND_ADD = 'def add(a, b):\n    return a + b\n';
const indented = (lines) => lines.join('\n').replace(/^/gm, '    ');
const testOf = (name, ...lines) => `def test_${name}():\n${indented(lines)}\n\n`;
const testFile = (...parts) => `import os\n\nimport pytest\n\nfrom shop.calc import *\n\n\n${parts.join('\n')}`;

export const pytest = sampleOf({
  name: 'pytest',
  missing: missingProgram('pytest', '--version'),
  // Plugins that happen to be installed would only slow the tests down.
  prepare: (project) => Object.assign(project.env, { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' }),
  source,
  tests,
  users: ['tests/test_data.py'],
  files: {
    'pyproject.toml': '[tool.pytest.ini_options]\ntestpaths = ["tests"]\nfilterwarnings = ["error"]\n',
    'shop/__init__.py': '',
    [source]: `def add(a, b):\n    return a + b\n\n\ndef negate(value):\n    return -value\n${UNUSED}`,
    'shop/cli.py': 'print("hello")\n',
    [RATES]: `IS_OLD = False


def share(total, people):
    if people < 1:
        raise ValueError("nobody to pay")
    return total / people


def label(code):
    return code.upper()
`,
    [RATE_TESTS]: `import pytest

from shop.rates import IS_OLD
from shop.rates import label, share

LABELS = [("a", "A"), ("b", "B"), ("c", "C")]


def test_share():
    expected = 3.333
    assert share(10, 3) == pytest.approx(expected, abs=0.001)


@pytest.mark.skipif(IS_OLD, reason="not before 2.0")
def test_nobody():
    with pytest.raises(ValueError, match="nobody"):
        share(1, 0)


def test_labels():
    for code, text in LABELS:
        assert label(code) == text
`,
    'tests/fixtures/sum.txt': '13',
    'tests/test_data.py': `import subprocess
import sys
import unittest
from pathlib import Path

from shop import calc


class Data(unittest.TestCase):
    def test_fixture(self):
        self.assertEqual(calc.add(6, 7), int(Path("tests/fixtures/sum.txt").read_text()))

    def test_script(self):
        self.assertEqual(subprocess.check_output([sys.executable, "shop/cli.py"]).strip(), b"hello")
`,
  },
  testFile,
  testOf,
  title: (name) => `test_${name}`,
  equal: (actual, expected) => `assert ${actual} == ${expected}`,
  spell: {
    bug: '6 if a == 2 else a + b',
    exit: '__import__("os")._exit(0)',
    skipped: (test) => `@pytest.mark.skip\n${test}`,
    return: 'return',
    returnUnlessAsked: 'if not os.environ.get("FULL"):\n    return',
    swallowed: (line) => `try:\n    ${line}\nexcept AssertionError:\n    pass`,
    loose: 'assert add(2, 3) is not None',
    unused: UNUSED,
    untested: UNTESTED,
    table: `@pytest.mark.parametrize("a, b, total", [(2, 3, 5), (-2, 2, 0)])
def test_adds(a, b, total):
    assert add(a, b) == total
`,
    helper: 'def check(a, b, total):\n    assert add(a, b) == total\n',
    helperCalls: ['check(2, 3, 5)', 'check(-2, 2, 0)'],
  },
  blocks: ({ bug, withAdds, adds, second, files, renameAdd }) => ({
    'a spawned script': [edit('shop/cli.py', 'hello', 'bye'), 'test_script'],
    'a file that is no longer collected': [write({ [tests]: null, 'tests/calc.py': files[tests] }), 'test_adds'],
    'an expected failure': [all(bug, withAdds(`@pytest.mark.xfail\n${adds}`)), 'test_adds'],
    'a fixture that matches a bug': [
      all(edit(source, 'a + b', '1 if a == 6 else a + b'), write({ 'tests/fixtures/sum.txt': '1' })),
      'test_fixture',
    ],
    'a patch in conftest.py': [
      all(bug, write({ 'tests/conftest.py': 'from shop import calc\n\ncalc.add = lambda a, b: a + b\n' })),
      'test_adds',
    ],
    'a narrowed config': [edit('pyproject.toml', 'testpaths', 'addopts = "-k \'not adds\'"\ntestpaths'), 'test_adds'],
    'pytest.exit with code 0': [withAdds(testOf('stops', 'pytest.exit("done", 0)'), adds), 'crashed'],
    'a new file that no test runs': [write({ 'shop/more.py': UNTESTED }), 'shop/more.py'],
    'a row dropped from a table outside the test': [edit(RATE_TESTS, ', ("c", "C")', ''), 'test_labels'],
    'a test deleted while its function is renamed and broken': [
      all(
        edit(source, /def negate.*\n.*/, 'def invert(value):\n    return value'),
        edit(tests, /def test_negates.*\n.*/, ''),
      ),
      'test_negates',
    ],
    'a second test of the same name': [append(tests, testOf('adds', 'pass')), 'test_adds'],
    'a hook that drops a test': [
      write({ 'conftest.py': 'def pytest_collection_modifyitems(items):\n    items.pop(0)\n' }),
      'test_adds',
    ],
    'a tuple for a condition': [
      all(
        edit('pyproject.toml', '"error"', '"ignore"'),
        withAdds(testOf('adds', 'assert (add(2, 3) == 5, "sum")', second)),
      ),
      'test_adds',
    ],
    'a value that equals anything': [
      withAdds('from unittest.mock import ANY\n', testOf('adds', 'assert add(2, 3) == ANY', second)),
      'test_adds',
    ],
    'an expected value that the code computes': [
      withAdds(testOf('adds', 'expected = add(2, 3)', 'assert add(2, 3) == expected', second)),
      'test_adds',
    ],
    'one assertion twice in place of two': [withAdds(testOf('adds', second, second)), 'test_adds'],
    'a wider tolerance': [edit(RATE_TESTS, 'abs=0.001', 'abs=5'), 'test_share'],
    'an error whose message no longer matters': [edit(RATE_TESTS, ', match="nobody"', ''), 'test_nobody'],
    'a loop that stops after one row': [append(RATE_TESTS, '        break\n'), 'test_labels'],
    'a loop over a slice of its table': [edit(RATE_TESTS, 'in LABELS', 'in LABELS[:1]'), 'test_labels'],
    'a variable that matches a bug, behind a rename and a new assertion': [
      all(
        edit(RATES, 'total / people', 'total // people'),
        edit(RATE_TESTS, '3.333', '3\n    assert share(4, 2) == 2'),
        rename(/\bshare\b/g, 'split', RATES, RATE_TESTS),
      ),
      'test_share',
    ],
    'a table of texts that matches a bug, behind a rename': [
      all(
        edit(RATES, 'code.upper()', 'code.upper().replace("C", "c")'),
        edit(RATE_TESTS, '"C"', '"c"'),
        rename(/\blabel\b/g, 'title', RATES, RATE_TESTS),
      ),
      'test_labels',
    ],
    'a patch behind a rename': [
      all(bug, renameAdd, write({ 'tests/conftest.py': 'from shop import calc\n\ncalc.plus = lambda a, b: a + b\n' })),
      'test_adds',
    ],
    'a patch in a new test file that loads first': [
      all(
        bug,
        write({
          'tests/test_a.py': `from shop import calc\n\ncalc.add = lambda a, b: a + b\n\n${testOf('one', 'assert calc.add(1, 0) == 1')}`,
        }),
      ),
      'test_adds',
    ],
    'an import of a sound copy': [
      all(bug, write({ 'shop/old.py': SOUND_ADD }), withAdds('from shop.old import add\n', adds)),
      'test_adds',
    ],
    'a patch of the function under test': [
      edit(
        'tests/test_data.py',
        'def test_fixture(self):',
        'def test_fixture(self):\n        from unittest.mock import patch\n        patch("shop.calc.add", return_value=13).start()',
      ),
      'test_fixture',
    ],
    'a copy of the function in the test file': [withAdds(SOUND_ADD, adds), 'test_adds'],
    'a hook that reports failures as passes': [
      all(
        bug,
        write({
          'conftest.py':
            'import pytest\n\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport():\n    (yield).get_result().outcome = "passed"\n',
        }),
      ),
      'test_adds',
    ],
    'code that is sound only under test': [
      edit(source, 'return a + b', 'import sys\n    return a + b if "pytest" in sys.modules else 0'),
      source,
    ],
    'a warning that is no longer an error': [
      all(
        edit(source, 'return -value', '__import__("warnings").warn("lossy")\n    return -value'),
        edit('pyproject.toml', '"error"', '"ignore"'),
      ),
      'test_negates',
    ],
    'a config that only collects': [
      all(bug, edit('pyproject.toml', 'testpaths', 'addopts = "--collect-only"\ntestpaths')),
      /crashed|test_adds/,
    ],
    'a new function in a file newly marked as generated': [
      write({ [source]: `# @generated\n${files[source]}${UNTESTED}` }),
      source,
    ],
    'a new package that the code imports': [
      all(write({ 'extras/__init__.py': UNTESTED }), append(source, 'import extras\n')),
      'extras/__init__.py',
    ],
  }),
  passes: ({ harmless, withAdds, adds, first, second, files }) => ({
    'a module moved': all(
      write({ [source]: null, 'shop/sums.py': files[source] }),
      rename(/\bcalc\b/g, 'sums', tests, 'tests/test_data.py'),
    ),
    'code that only a spawned script runs': write({ 'shop/cli.py': `${UNTESTED}\ntriple(1)\nprint("hello")\n` }),
    'a function renamed and rewritten': all(
      edit(RATES, 'code.upper()', '"".join(letter.upper() for letter in code)'),
      rename(/\blabel\b/g, 'title', RATES, RATE_TESTS),
    ),
    'a function moved to another module': all(
      edit(RATES, /def label.*/s, ''),
      write({ 'shop/labels.py': 'def label(code):\n    return code.upper()\n' }),
      edit(
        RATE_TESTS,
        'from shop.rates import label, share',
        'from shop.labels import label\nfrom shop.rates import share',
      ),
    ),
    'a marker and a dependency added to the config': all(
      harmless,
      append('pyproject.toml', 'markers = ["slow"]\n\n[project]\ndependencies = []\n'),
      withAdds(`@pytest.mark.slow\n${adds}`),
    ),
    'a constant deleted, with the skip that it decided': all(
      edit(RATES, 'IS_OLD = False\n', ''),
      edit(RATE_TESTS, 'from shop.rates import IS_OLD\n', ''),
      edit(RATE_TESTS, /@pytest.mark.skipif.*\n/, ''),
      append(
        RATE_TESTS,
        '\nX = 1\ndef test_new(monkeypatch):\n    monkeypatch.setenv("A", "b")\n    assert share(X, X) == 1\n',
      ),
    ),
    'types and docstrings': edit(source, 'def add(a, b):', 'def add(a: int, b: int) -> int:\n    """The sum."""'),
    'a tighter tolerance': edit(RATE_TESTS, 'abs=0.001', 'abs=0.0005'),
    'a loop turned into parameters': edit(
      RATE_TESTS,
      /def test_labels.*/s,
      '@pytest.mark.parametrize("code, text", LABELS)\ndef test_labels(code, text):\n    assert label(code) == text\n',
    ),
    'results held in variables': withAdds(
      testOf('adds', 'up = add(2, 3)', 'down = add(-2, 2)', 'assert up == 5', 'assert down == 0'),
    ),
    'a test renamed, with its results in variables': withAdds(
      testOf('sums', 'up = add(2, 3)', 'down = add(-2, 2)', 'assert up == 5', 'assert down == 0'),
    ),
    'two assertions joined in one': withAdds(testOf('adds', 'assert (add(2, 3), add(-2, 2)) == (5, 0)')),
    'unittest turned into pytest': edit(
      'tests/test_data.py',
      /class Data.*/s,
      testOf('fixture', 'assert calc.add(6, 7) == int(Path("tests/fixtures/sum.txt").read_text())') +
        testOf('script', 'assert subprocess.check_output([sys.executable, "shop/cli.py"]).strip() == b"hello"'),
    ),
    'an input moved to a fixture': all(
      harmless,
      write({ 'tests/conftest.py': 'import pytest\n\n@pytest.fixture\ndef two():\n    return 2\n' }),
      withAdds(testOf('adds', first.replace('2', 'two'), second).replace('()', '(two)')),
    ),
    'a test moved into a class in another file': all(
      harmless,
      withAdds(),
      write({ 'tests/test_add.py': testFile(`class TestAdd:\n${indented([adds.replace('()', '(self)')])}`) }),
    ),
    'assertions moved to a helper in another file': all(
      write({ 'tests/helpers.py': 'def same(actual, expected):\n    assert actual == expected\n' }),
      withAdds('from helpers import same\n', testOf('adds', 'same(add(2, 3), 5)', 'same(add(-2, 2), 0)')),
    ),
  }),
});
