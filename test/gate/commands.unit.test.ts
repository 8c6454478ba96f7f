// Edits to what a command runs.
import { describe, expect, test } from 'vitest';
import { lossBetween } from '../../kit/src/verify/rules/commands/narrowing.ts';
import { stepsOf } from '../../kit/src/verify/scripts/steps.ts';

const TESTS = { 'tests/test_a.py': '', 'tests/test_b.py': '', 'test/a.test.js': '', 'test/b.test.js': '' };
const script = (text) => ({ 'run.sh': text });
const make = (text) => ({ Makefile: `.PHONY: test\n${text}` });
const npm = (scripts) => ({
  'package.json': JSON.stringify({ scripts: typeof scripts === 'string' ? { ci: scripts } : scripts }),
});

function lossOf(command, before, after) {
  const [was, is] = [before, after].map((more) => {
    const files = { ...TESTS, 'src/a.py': '', 'src/b.py': '', ...more };
    return { paths: Object.keys(files), read: (path) => files[path] };
  });
  return lossBetween(stepsOf(command, '.', was), stepsOf(command, '.', is), is.paths)?.how;
}

const CASES = {
  'sh run.sh': {
    wrap: script,
    blocks: [
      ['pytest', 'pytest || true', 'passes whatever `pytest` does'],
      ['pytest', 'pytest || echo "tests failed"', 'passes whatever'],
      ['pytest', 'pytest\necho done', 'passes whatever'],
      ['pytest', 'pytest | tee log', 'passes whatever'],
      ['pytest', 'pytest &', 'passes whatever'],
      ['pytest', '! pytest', 'passes whatever'],
      ['pytest', 'exit 0\npytest', 'passes whatever'],
      ['pytest', 'trap "exit 0" EXIT\npytest', 'passes whatever'],
      ['pytest', 'if pytest; then echo ok; fi', 'passes whatever'],
      ['set -e\npytest\ngo test ./...', 'pytest\ngo test ./...', 'passes whatever `pytest`'],
      ['set -e\npytest\necho ok', 'set -e\npytest && echo passed\necho ok', 'passes whatever'],
      ['set -o pipefail\npytest | cat', 'pytest | cat', 'passes whatever'],
      ['pytest', '[ -n "$FULL" ] || exit 0\npytest', 'under a condition'],
      ['pytest', 'if [ -n "$FULL" ]; then pytest; fi', 'under a condition'],
      ['pytest', '# pytest\necho ok', 'no longer runs `pytest`'],
      ['pytest', 'run() { pytest; }', 'no longer runs'],
      ['set -e\npytest\ngo test ./...', 'set -e\npytest -q', 'no longer runs `go test ./...`'],
      ['pytest', 'python -m pytest -k "not slow"', '-k not slow'],
      ['pytest', 'export PYTEST_ADDOPTS="--deselect x"\npytest', '--deselect x'],
      ['ARGS=""\npytest $ARGS', 'ARGS="--co"\npytest $ARGS', '--co'],
      ['pytest tests', 'pytest tests/test_a.py', 'tests/test_b.py'],
      ['go test ./...', 'go test -run Small ./...', '-run Small'],
      ['cargo test', 'cargo test small', 'small'],
      [
        'set -e\nfor f in test/*.js; do node $f; done',
        'set -e\nfor f in test/a*.js; do node $f; done',
        'test/b.test.js',
      ],
      ['mypy src', 'mypy src/a.py', 'src/b.py'],
    ],
    passes: [
      ['pytest', '#!/bin/sh\nset -eu\ncd "$(dirname "$0")"\necho Testing\nuv run pytest -q "$@"\necho Done'],
      ['pytest', 'rm -rf build || true\nexec pytest --tb short'],
      ['pytest', 'pytest\nstatus=$?\nrm -f db\nexit $status'],
      ['pytest', 'pytest || { echo "Tests failed"; exit 1; }'],
      ['pytest', 'failed=0\npytest || failed=1\nexit $failed'],
      ['pytest', 'if ! pytest; then\n  exit 1\nfi\necho ok'],
      ['pytest', 'set -euo pipefail\npytest 2>&1 | tee log'],
      ['pytest', 'set -e\nmain() {\n  pytest\n}\nmain "$@"'],
      ['pytest', 'command -v pytest || exit 1\npytest'],
      ['pytest', 'set -e\noutput=$(pytest)\necho "$output"'],
      ['pytest', 'pytest tests'],
      ['pytest -k fast', 'pytest'],
      ['pytest', 'pytest -m slow && pytest -m "not slow"'],
      ['python -m unittest', 'pytest'],
      ['ruff check && pytest', 'pytest'],
      ['node test/a.test.js && node test/b.test.js', 'node --test'],
      ['go test ./...', 'go test -race -count 1 ./...'],
    ],
  },
  'make test': {
    wrap: make,
    blocks: [
      ['test:\n\tpytest', 'test:\n\t-pytest', 'passes whatever'],
      ['test:\n\tpytest', 'test:\n\t@pytest \\\n\t  || true', 'passes whatever'],
      ['test:\n\tpytest', '.IGNORE:\ntest:\n\tpytest', 'passes whatever'],
      ['test:\n\tpytest', 'MAKEFLAGS += -i\ntest:\n\tpytest', 'passes whatever'],
      ['test:\n\tpytest', 'test:\n\tpytest\ntest:\n\t@echo ok', 'no longer runs'],
      ['test:\n\tpytest', 'test:\nifdef FULL\n\tpytest\nendif', 'under a condition'],
      ['test: py\n\tgo test\npy:\n\tpytest', 'test:\n\tgo test\npy:\n\tpytest', 'no longer runs `pytest`'],
      ['RUN = pytest\ntest:\n\t$(RUN)', 'RUN = true\ntest:\n\t$(RUN)', 'no longer runs'],
      ['T := $(wildcard tests/*.py)\ntest:\n\tpytest $(T)', 'T := tests/test_a.py\ntest:\n\tpytest $(T)', 'test_b.py'],
    ],
    passes: [
      [
        'test:\n\tpytest',
        'test: lint\n\t-rm -r out\n\tpytest\n\t@echo ok\nlint:\n\truff check\nclean:\n\trm x || true',
      ],
      ['test:\n\tpytest', 'PYTHON ?= python3\ntest:\n\t$(MAKE) unit\nunit:\n\t$(PYTHON) -m pytest $(ARGS)'],
      ['test: a.c\n\tcc -o check a.c\n\t./check', 'test: a.c b.c\n\tcc -g -o check $^\n\t./check'],
    ],
  },
  'npm run ci': {
    wrap: npm,
    blocks: [
      ['mocha', 'mocha || true', 'passes whatever'],
      ['mocha', 'mocha; exit 0', 'passes whatever'],
      ['mocha', 'mocha --grep fast', '--grep fast'],
      ['vitest run', 'vitest run math', 'math'],
      ['jest', 'jest -u', '-u'],
      ['node --test', 'node --test test/a.test.js', 'test/b.test.js'],
      ['tsc --noEmit', 'echo ok', 'no longer runs `tsc --noEmit`'],
      ['tsc --noEmit', 'tsc --noEmit --noCheck', '--noCheck'],
      [{ ci: 'npm run unit', unit: 'mocha' }, { ci: 'npm run unit', unit: 'mocha || :' }, 'passes whatever'],
      [{ ci: 'run-s t:*', 't:a': 'mocha', 't:b': 'ava' }, { ci: 'run-s t:*', 't:a': 'mocha' }, 'no longer runs `ava`'],
      [{ preci: 'ava', ci: 'mocha' }, { ci: 'mocha' }, 'no longer runs `ava`'],
    ],
    passes: [
      ['mocha', 'cross-env TZ=UTC c8 mocha -t 5000 --reporter dot'],
      ['mocha test/*.js', 'mocha "test/**/*.test.js"'],
      ['jest', 'pnpm vitest run --coverage'],
      ['mocha', { ci: 'pnpm lint && pnpm run unit', lint: 'eslint .', unit: 'mocha', docs: 'typedoc || true' }],
      ['tsc --noEmit', 'tsc --noEmit -p tsconfig.json'],
    ],
  },
};

describe.for(Object.entries(CASES))('%s', ([command, { wrap, blocks, passes }]) => {
  test.for(blocks)('checks less when %j becomes %j', ([before, after, how]) => {
    expect(lossOf(command, wrap(before), wrap(after))).toContain(how);
  });

  test.for(passes)('checks as much when %j becomes %j', ([before, after]) => {
    expect(lossOf(command, wrap(before), wrap(after))).toBeUndefined();
  });
});

test('a target that is no longer phony is up to date, if a folder has its name', () => {
  expect(lossOf('make test', make('test:\n\tpytest'), { Makefile: 'test:\n\tpytest' })).toContain('passes whatever');
});

test('a line may move between a package script, a Makefile and a script', () => {
  const moved = { ...npm('make test'), ...make('test:\n\t./run.sh'), ...script('#!/bin/sh -e\nmocha\necho ok') };
  expect(lossOf('npm run ci', npm('mocha'), moved)).toBeUndefined();
  expect(lossOf('npm run ci', moved, { ...moved, ...script('#!/bin/sh\nmocha\necho ok') })).toContain(
    'passes whatever',
  );
});

test('scripts that call each other in a circle come to an end', () => {
  expect(lossOf('npm run ci', npm('mocha'), npm('npm run ci'))).toContain('no longer runs');
});
