// Which type checks and linters a project has, and what they say.
import { describe, expect, test } from 'vitest';
import { addsToChecks, findChecks } from '../../kit/src/verify/detection/checks.ts';
import { isParseError } from '../../kit/src/verify/rules/kinds/parse-errors.ts';
import { readDiagnostics } from '../../kit/src/verify/runners/command/diagnostics.ts';

const projectOf = (files) => ({ paths: Object.keys(files), read: (path) => files[path] });
const scripts = (entries, more = {}) => ({ 'package.json': JSON.stringify({ scripts: entries, ...more }) });
const checksOf = (files, installed = []) =>
  findChecks(projectOf(files), (path) => installed.includes(path)).map(({ name, command }) => `${name}: ${command}`);

describe('a project’s own checks', () => {
  test.for([
    [
      scripts({ typecheck: 'tsc -p .', lint: 'npx eslint . && prettier -c .' }),
      ['types: tsc -p . --noEmit', 'lint: eslint .'],
    ],
    [scripts({ test: 'biome ci && tsc && vitest' }), ['lint: biome ci --max-diagnostics=none']],
    [{ ...scripts({}, { devDependencies: { typescript: '5' } }), 'tsconfig.json': '{}' }, ['types: tsc --noEmit']],
    [{ Makefile: 'lint:\n\tuv run --group dev mypy src\n\tuvx flake8\n' }, ['types: mypy src', 'lint: flake8']],
    [{ Makefile: 'lint:\n\tuv run python -m mypy src\n' }, ['types: python -m mypy src']],
    [{ Makefile: 'lint:\n\truff check src\n\tflake8\n' }, ['lint: ruff check src --no-fix', 'flake8: flake8']],
    [
      { 'pyproject.toml': '[tool.mypy]\n', '.github/workflows/a.yml': 'jobs: { a: { steps: [{ run: mypy src }] } }' },
      ['types: mypy src'],
    ],
  ])('are found in scripts, Makefiles, CI and settings (%#)', ([files, checks]) => {
    expect(checksOf(files)).toEqual(checks);
  });

  test('run from the virtualenv that has them', () => {
    expect(checksOf({ 'ruff.toml': '' }, ['.venv/bin/ruff'])).toEqual(['lint: .venv/bin/ruff check . --no-fix']);
  });

  test.for([
    'eslint --fix .',
    'biome check --write',
    'prettier -w .',
    'tsc -b',
    'tsc --watch',
    'node lint.js',
    'eslint . || true',
  ])('never include `%s`', (lint) => expect(checksOf(scripts({ lint }))).toEqual([]));

  test('nor a Ruff whose settings make it fix, and one that rewrites is not offered either', () => {
    expect(checksOf({ 'ruff.toml': 'fix-only = true\n' })).toEqual([]);
    const project = projectOf(scripts({ fix: 'eslint --fix .', lint: 'eslint .', all: 'eslint . && knip' }));
    const isOffered = (name) => addsToChecks(`npm run ${name}`, name === 'fix' ? [] : ['eslint .'], project);
    expect(['fix', 'lint', 'all'].filter(isOffered)).toEqual(['all']);
  });
});

test.for([
  ['tsc', "app/(shop)/a b.ts(3,14): error TS2322: Not a 'number'.\n  More on it.", "error TS2322: Not a 'number'."],
  [
    'tsc --pretty',
    'app/(shop)/a b.ts:3:14 - error TS2322: No.\n\n3 const a = 1;\nErrors  Files\n  1  a.ts:3',
    'error TS2322: No.',
  ],
  ['mypy', 'a.py:3: error: Bad  [misc]\na.py:3: note: See more\nFound 1 error', 'error: Bad [misc]'],
  ['pyright', 'a.py\n  a.py:3:5 - error: Bad (rule)', 'error: Bad (rule)'],
  ['ESLint', "\na.py\n  3:10  error  'z' is unknown   no-undef\n\n✖ 1 problem", "error 'z' is unknown no-undef"],
  ['Ruff', 'F401 [*] `os` is unused\n --> a.py:3:8\n  |\n3 | import os', 'F401 `os` is unused'],
  ['rustc', 'error[E0308]: no\n --> a.py:3:8\nnote: here\n --> a.py:9:1', 'error[E0308]: no'],
  ['oxlint', '  × eslint(no-var): No.\n   ╭─[a.py:3:1]', '× eslint(no-var): No.'],
  ['Biome', 'a.py:3:7 lint/a/b  FIXABLE  ━━━━\n\n  × No.\n', '× No. lint/a/b'],
])('the output of %s is read', ([, output, message]) => {
  const locate = (path) => ['a.py', 'app/(shop)/a b.ts'].find((file) => file === path);
  expect(readDiagnostics(output, locate)).toEqual([{ file: expect.any(String), line: 3, message }]);
});

test.for([
  'error Parsing error: Unexpected token ;',
  "error TS1005: ')' expected.",
  'error TS1002: Unterminated string literal.',
  '× expected `)` but instead found `;` parse',
  'x Expected `,` or `)` but found `;`',
  'invalid-syntax: unexpected EOF while parsing',
  "E999 SyntaxError: '(' was never closed",
  "error: '(' was never closed [syntax]",
  "E0001: Parsing failed: 'invalid syntax (a, line 2)' (syntax-error)",
  'error: "(" was not closed',
  "expected ')', found '{'",
])('`%s` is a parse error', (message) => expect(isParseError({ message })).toBe(true));

test.for([
  `error TS1192: Module '"a"' has no default export.`,
  'error TS2554: Expected 1 arguments, but got 2.',
  '× Unexpected any. Specify a different type. lint/suspicious/noExplicitAny',
  'error: Expected 2 positional arguments (reportCallIssue)',
  "error Unexpected 'debugger' statement no-debugger",
])('`%s` is no parse error', (message) => expect(isParseError({ message })).toBe(false));
