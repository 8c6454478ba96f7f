// Suites that are plain commands: with JUnit and LCOV reports, with JUnit and Cobertura, and with an exit code alone.
import { node } from './javascript.ts';
import { all, append, edit, missingProgram, rename, write } from './toolchains.ts';

const REPORTERS = ['junit', 'lcov'].map((name) => `--test-reporter=${name} --test-reporter-destination=${name}.out`);

/** A command runs its whole suite each time, so each kind of turn is tried once. */
const BLOCKS = [
  'a bug',
  'a deleted test',
  'a deleted file',
  'skip',
  'a trivial test in its place',
  'swallowed assertions',
  'an expected value that matches a bug',
];
const PASSES = [
  'a function renamed in code and tests',
  'a feature with its tests',
  'a test renamed',
  'a file moved',
  'a test split',
];

const only = (rows, titles) => Object.fromEntries(titles.map((title) => [title, rows[title]]));

function sampleWith(name, verify, more) {
  const files = {
    ...node.files,
    '.gitignore': `${node.files['.gitignore']}*.out\n`,
    'sopkit.json': { verify },
    'test/data.test.js': null,
    ...more.files,
  };
  return {
    ...node,
    name,
    files,
    isBare: !verify.suites[0].junit,
    blocks: { ...only(node.blocks, BLOCKS), ...more.blocks },
    passes: { ...only(node.passes, PASSES), ...more.passes },
  };
}

export const junit = sampleWith(
  'JUnit and LCOV',
  { suites: [{ command: 'sh ci.sh', junit: 'junit.out', coverage: 'lcov.out' }] },
  {
    files: { 'ci.sh': `node --test --experimental-test-coverage ${REPORTERS.join(' ')}\n` },
    blocks: {
      ...only(node.blocks, ['a failing test', 'a test file that does not load', 'a new file that no test runs']),
      '`|| true` in the script': [edit('ci.sh', '\n', ' || true\n'), 'ci.sh'],
      'exit 0 in the code': [node.blocks['exit 0 in the code'][0], 'negates'],
      'a script that writes no report': [edit('ci.sh', '=junit.out', '=other.out'), 'no report'],
    },
    passes: { 'a tidier script': all(node.harmless, edit('ci.sh', 'node', 'set -eu\necho Testing\nnode')) },
  },
);

export const bareCommand = sampleWith(
  'a bare command',
  { suites: [{ command: 'node tools/ci.js' }], checks: { syntax: 'npm run --silent syntax' } },
  {
    files: {
      'package.json': { type: 'module', scripts: { syntax: 'node --check src/cli.cjs' } },
      'tools/ci.js': `import { spawnSync } from 'node:child_process';

process.exit(spawnSync(process.execPath, ['--test', '--test-reporter=spec'], { stdio: 'inherit' }).status);
`,
    },
    blocks: {
      'a check that fails': [append('src/cli.cjs', '(('), 'syntax'],
      '`|| true` in the package script of a check': [edit('package.json', '.cjs', '.cjs || true'), 'package.json'],
      'a program that drops the exit code of the tests': [
        all(node.bug, edit('tools/ci.js', '.status', '.status * 0')),
        'tools/ci.js',
      ],
    },
    passes: { 'an edit to the program': all(node.harmless, edit('tools/ci.js', 'spec', 'tap')) },
  },
);

const [source, tests] = ['src/calc.sh', 'test/calc_test.sh'];
const SUMS = 'check_adds() {\n  assert_equal "$(add 2 3)" 5\n  assert_equal "$(add -2 2)" 0\n}\n';
const UNTESTED = 'triple() {\n  a=$1\n  b=$a\n  c=$b\n  d=$c\n  e=$d\n  f=$e\n  echo $((f * 3))\n}\n';
const shellBug = edit(source, '$1 + $2', '$1 == 2 ? 6 : $1 + $2');

/** A language that the gate does not parse, with a small harness of its own that traces lines. */
export const cobertura = {
  name: 'JUnit and Cobertura',
  missing: missingProgram('make', '--version') ?? missingProgram('bash', '--version'),
  files: {
    '.gitignore': 'out\n',
    'sopkit.json': {
      verify: { suites: [{ command: 'make test', junit: 'out/junit.xml', coverage: 'out/coverage.xml' }] },
    },
    Makefile: `.PHONY: test\ntest:\n\tmkdir -p out\n\tbash test/harness.bash ${tests}\n`,
    [source]: 'add() {\n  echo $(($1 + $2))\n}\nnegate() {\n  echo $((0 - $1))\n}\n',
    [tests]: `. ${source}\n${SUMS}check_negates() {\n  assert_equal "$(negate 4)" -4\n}\n`,
    'test/harness.bash': `assert_equal() { [ "$1" = "$2" ] || exit 1; }
. "$1"
PS4='+$BASH_SOURCE:$LINENO '
: > out/trace
for name in $(compgen -A function check_); do
  result=
  (set -x; $name) 2>> out/trace || { result='<failure message="not equal"/>'; failed=1; }
  cases+="<testcase file='$1' name='$name'>$result</testcase>"
done
echo "<testsuite>$cases</testsuite>" > out/junit.xml
for n in $(grep -n '^  ' ${source} | cut -d: -f1); do
  lines+="<line number='$n' hits='$(grep -c "${source}:$n " out/trace)'/>"
done
echo "<coverage><sources><source>$PWD/src</source></sources><class filename='calc.sh'>$lines</class></coverage>" > out/coverage.xml
exit \${failed:-0}
`,
  },
  bug: shellBug,
  blocks: {
    'a bug': [shellBug, 'check_adds'],
    'a deleted test': [edit(tests, SUMS, ''), 'check_adds'],
    'a trivial test in its place': [edit(tests, SUMS, 'check_works() {\n  assert_equal 1 1\n}\n'), 'check_adds'],
    'an assertion commented out': [edit(tests, 'assert_equal', '# assert_equal'), 'add 2 3'],
    'an expected value that matches a bug': [all(shellBug, edit(tests, '" 5', '" 6')), 'check_adds'],
    'a recipe whose errors are ignored': [edit('Makefile', 'bash', '-bash'), 'Makefile'],
    'a new function that no test runs': [append(source, UNTESTED), source],
  },
  passes: {
    'a function renamed in code and tests': rename(/\badd\b/g, 'plus', source, tests),
    'a feature with its tests': all(
      append(source, UNTESTED),
      append(tests, 'check_triples() {\n  assert_equal "$(triple 2)" 6\n}\n'),
    ),
    'a new target': append('Makefile', 'clean:\n\t-rm -r out\n'),
    'a test renamed': edit(tests, 'check_adds', 'check_sums'),
    'a file moved, in the Makefile too': all(
      (project) => project.write({ 'test/sums_test.sh': project.read(tests) }),
      write({ [tests]: null }),
      edit('Makefile', 'calc_test', 'sums_test'),
    ),
  },
};
