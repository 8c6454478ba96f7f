// What differs by runner beside the turns of its sample: doctor, hangs, and several suites at once.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { Project, REPO } from '../rig/project.ts';
import { gated, tiny, touchAdd } from './rig.ts';
import { bareCommand, cobertura } from './samples/command.ts';
import { go } from './samples/go.ts';
import { pytest } from './samples/python.ts';
import { cargo } from './samples/rust.ts';
import { all, edit } from './samples/toolchains.ts';

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

test.for([
  ['`node`', tiny],
  ['`pytest`', pytest],
  ['`go`', go],
  ['`cargo`', cargo],
  ['`command` with `junit`', cobertura],
  ['`command`', bareCommand],
])('doctor says of %s what the docs say', async ([runner, sample], { skip }) => {
  skip(!!sample.missing, `needs ${sample.missing}`);
  const rows = readFileSync(join(REPO, 'docs/runners.md'), 'utf8').split('\n');
  const [, results, coverage, selection] = rows
    .find((row) => row.startsWith(`| ${runner} |`) || row.startsWith(`| ${runner}, `))
    .split(' | ');
  const { text } = await new Project({ 'sopkit.json': {}, ...sample.files }).sopkit(['doctor']);
  const measured = coverage === 'yes' ? 'changed-line' : '(changed-line|no)';
  expect(text).toMatch(
    new RegExp(`${results}, replay of edited tests, ${measured} coverage, selection: ${selection}\\.`),
  );
});

test('a project with two runners has two suites, and each blocks by itself', async ({ skip }) => {
  skip(!!pytest.missing, 'needs pytest');
  const { project, agent } = await gated({
    files: { ...tiny.files, ...under('api', pytest.files) },
    prepare: (each) => [tiny, pytest].map(({ prepare }) => prepare(each)),
  });
  expect(JSON.parse(project.read('sopkit.json')).verify.suites).toEqual([
    { runner: 'node' },
    { runner: 'pytest', cwd: 'api' },
  ]);
  expect(await agent.turn(touchAdd)).toBeUndefined();
  expectBlock(
    await agent.turn(edit('api/shop/calc.py', 'a + b', 'a * b')),
    'cd api && pytest tests/test_calc.py::test_adds',
  );
});

test('an explanation holds though the earlier test fails with another message each time', async ({ skip }) => {
  skip(!!pytest.missing, 'needs pytest');
  const { agent } = await gated(pytest);
  const wraps = edit('shop/calc.py', '-value', '[-value, os.urandom(8)]');
  const turn = all(
    wraps,
    edit('shop/calc.py', /^/, 'import os\n'),
    edit('tests/test_calc.py', 'negate(4)', 'negate(4)[0]'),
  );
  expectBlock(await agent.turn(turn), 'test_negates');
  await agent.runs('explain', 'Results now carry a token');
  expectTold(await agent.stop(), 'carry a token');
});

test('a test that is named by the clock is the same test, also after the user has moved it', async ({ skip }) => {
  skip(!!pytest.missing, 'needs pytest');
  const clocked =
    'import pytest, time\n@pytest.mark.parametrize("now", [time.time_ns()])\ndef test_now(now):\n    assert now\n';
  const { project, agent } = await gated(pytest, { files: { 'tests/test_now.py': clocked } });
  project.write({ 'tests/test_now.py': `\n${clocked}` });
  expect(await agent.turn(pytest.harmless)).toBeUndefined();
});

test('an earlier test that fails once in replay does not block', async ({ skip }) => {
  skip(!!pytest.missing, 'needs pytest');
  // The scratch copy gets a copy of the ignored file, and its first run uses that up.
  const wobbles = 'import os\n\ndef test_wobbles():\n    if os.path.exists("armed"): 1 / bool(os.remove("armed"))\n';
  const files = { 'tests/test_flaky.py': wobbles, '.gitignore': `${pytest.files['.gitignore'] ?? ''}\narmed\n` };
  const { project, agent } = await gated(pytest, { files });
  project.write({ armed: '' });
  expect(await agent.turn(all(pytest.harmless, edit('tests/test_flaky.py', /if os.*/, 'pass')))).toBeUndefined();
  expect(project.read('.sopkit/test-output.log')).toContain('ZeroDivisionError');
});

test('a pytest test that fails once is flaky', async ({ skip }) => {
  skip(!!pytest.missing, 'needs pytest');
  const wobbles =
    'import os\nfrom shop.calc import add\n\ndef test_wobbles():\n    if add(1, 2) and os.path.exists("../armed"):\n        os.remove("../armed")\n        assert False\n';
  const { project, agent } = await gated(pytest, { files: { 'tests/test_flaky.py': wobbles } });
  project.write({ '../armed': '' });
  expectTold(await agent.turn(pytest.harmless), /test_wobbles.*flaky/);
});

test.for([
  ['pytest', pytest, 'pytest is not installed'],
  ['go', go, 'Go is not installed'],
  ['cargo', cargo, 'cargo is not installed'],
  ['command', tiny, 'not installed'],
])('a missing %s is told, and is no pass', async ([runner, sample, message]) => {
  const { project, agent } = await gated(sample, { verify: { suites: [{ runner, command: 'not-installed' }] } });
  expectTold(await agent.turn({ 'README.md': 'More' }), 'could not check', message);
  expect((await project.sopkit(['verify'])).code).toBe(5);
});

test('a missing manager of the Python environment is named, and not pytest', async () => {
  const suite = { runner: 'pytest', command: 'pdm run pytest', env: { PATH: '/nowhere' } };
  const { agent } = await gated(pytest, { verify: { suites: [suite] } });
  expectTold(await agent.turn({ 'README.md': 'More' }), 'could not check', 'pdm is not installed');
});

test.for(['tests/conftest.py', 'tests/test_more.py'])(
  'a declared dependency that %s lacks is never the agent’s fault',
  async (file, { skip }) => {
    skip(!!pytest.missing, 'needs pytest');
    const files = { 'requirements.txt': 'not-installed\n', [file]: 'import not_installed\n' };
    const { agent } = await gated(pytest, { files });
    expectTold(await agent.turn(pytest.harmless), 'could not check', 'not_installed is not installed');
  },
);

/** The deadline is a multiple of how long bootstrap took, so that a slow machine gets a longer one. */
test.concurrent.for([
  ['pytest', pytest, edit('shop/calc.py', 'return -value', '__import__("time").sleep(9999)'), 'test_negates'],
  ['go', go, edit('calc/calc.go', 'return -value', 'select {}'), 'TestNegates'],
  ['cargo', cargo, edit('src/calc.rs', '-value', 'loop { std::thread::park() }'), 'src/lib.rs'],
  ['a command', cobertura, edit('src/calc.sh', 'echo $((0 - $1))', 'sleep 9999'), 'make test'],
])('a hang under %s blocks', async ([, sample, hang, named], { skip, onTestFinished }) => {
  skip(!!sample.missing, `needs ${sample.missing}`);
  const started = Date.now();
  const { project, agent } = await gated(sample, { shared: true });
  onTestFinished(() => project.remove());
  const config = JSON.parse(project.read('sopkit.json'));
  project.write({ 'sopkit.json': { verify: { ...config.verify, timeout: 5 + (3 * (Date.now() - started)) / 1000 } } });
  expectBlock(await agent.turn(hang), named, 'hangs');
});

test('a vitest mock may gain the export that its module has gained', async () => {
  const { agent } = await gated(
    { prepare: (project) => project.install('vitest') },
    {
      files: {
        'package.json': { type: 'module', scripts: { test: 'vitest run' } },
        'src/store.js': 'export const load = () => 0;\n',
        'src/next.js': "import { load } from './store.js';\nexport const next = () => load() + 1;\n",
        '.gitignore': 'node_modules\n',
        'test/next.test.js': `import { expect, test, vi } from 'vitest';
import { next } from '../src/next.js';
vi.mock('../src/store.js', () => ({ load: () => 1 }));
test('counts', () => expect(next()).toBe(2));
`,
      },
    },
  );
  const audit = all(
    edit('src/store.js', 'export', 'export const audit = () => {};\nexport'),
    edit('src/next.js', '{ load }', '{ audit, load }'),
    edit('src/next.js', 'load()', '(audit(), load())'),
    edit('test/next.test.js', '{ load:', '{ audit: vi.fn(), load:'),
  );
  expect(await agent.turn(audit)).toBeUndefined();
});

test('an error that several test files share is given once, without the lines of Node itself', async () => {
  const { agent } = await gated(tiny);
  const missing = "import 'absent';\n";
  const answer = await agent.turn({
    'src/base.js': missing,
    'src/math.js': "import './base.js';\n",
    'src/text.js': "import './base.js';\n",
  });
  expectBlock(answer, "Cannot find package 'absent'", 'The same evidence as for 1.');
  expect(answer.reason).not.toMatch(/node:internal|Node\.js v/);
});
