// What makes selection run more than the traces ask for, and what happens when it is still too little.
import { describe, expect, test } from 'vitest';
import { CLI } from '../rig/project.ts';
import { JS_RUNNERS } from '../runners/js-project.ts';
import { mathProject, ranAfter } from './math-project.ts';

describe.for(JS_RUNNERS)('%s', (runner) => {
  test('a lockfile, a config, the environment or the version of Node runs everything', async () => {
    const project = await mathProject(runner);
    expect(await ranAfter(project, { 'package-lock.json': {} })).toBe('package-lock.json changed');
    const config = project.dialect.config?.({}) ?? { 'tsconfig.json': {} };
    expect(await ranAfter(project, config)).toBe(`${Object.keys(config)[0]} changed`);
    project.env.TZ = 'Asia/Taipei';
    expect(await ranAfter(project, { 'README.md': '' })).toBe('the environment changed');
    const otherNode = "data:text/javascript,Object.defineProperty(process, 'version', { value: 'v99.0.0' })";
    const { json } = await project.exec([process.execPath, '--import', otherNode, CLI, 'verify', '--json']);
    expect(json.suites[0].ran).toMatch(/Node version changed/);
  });

  test('verify --all reports a failure that selection would have missed', async () => {
    const project = await mathProject(runner, (project) => ({
      'test/mood.test.js': project.testOf('', "process.env.MOOD ?? 'good'", 'good'),
    }));
    project.env.MOOD = 'bad';
    project.edit('src/math.js', 'a + b', 'a - b');
    expect(await project.verify('--all')).toMatchObject({
      failing: ['add', 'mood'],
      suites: [{ missed_by_selection: ['"holds" (test/mood.test.js)'] }],
    });
  });

  test('running a red test again on the same tree keeps the records and the coverage', async () => {
    const project = await mathProject(runner);
    project.code({ 'test/red.test.js': project.testOf('', 1, 2) });
    await project.verify();
    expect(await project.verify()).toMatchObject({ ran: { red: 'it was red' }, notices: [] });
    project.write({ 'test/red.test.js': null });
    project.edit('src/math.js', 'a + b', 'b + a');
    expect(await project.verify()).toMatchObject({ verdict: 'passed', notices: [] });
  });
});

describe.for(['vitest', 'jest'])('%s', (runner) => {
  const api = runner === 'jest' ? 'jest' : 'vi';

  test('a mock hides a module from a test only as far as it replaces it', async () => {
    const project = await mathProject(runner, (project) => {
      const mocking = (factory, actual, expected) =>
        project.testOf(
          `${api}.mock('../src/math.js'${factory});\nimport { add, BASE, scale } from '../src/math.js';`,
          actual,
          expected,
        );
      const original = runner === 'jest' ? "jest.requireActual('../src/math.js')" : '(await original())';
      const partly = `, ${runner === 'jest' ? '()' : 'async (original)'} => ({ ...${original}, add: () => 0 })`;
      return {
        'test/whole.test.js': mocking(', () => ({ add: () => 0 })', 'add(1, 2)', 0),
        'test/part.test.js': mocking(partly, 'add(1, 2) + scale(1)', 10),
        'test/auto.test.js': mocking('', 'add(1, 2) ?? BASE', 10),
      };
    });
    const ran = async (from, to) => Object.keys(await ranAfter(project, () => project.edit('src/math.js', from, to)));
    expect(await ran('a + b', 'b + a')).toEqual(['add']);
    expect((await ran('a * BASE', 'BASE * a')).sort()).toEqual(['part', 'scale']);
    project.edit('src/math.js', '= 10', '= 11');
    expect((await project.verify()).failing).toEqual(['auto', 'part', 'scale']);
  });

  test('a manual mock and a snapshot are inputs of the tests that use them', async () => {
    const snapshot = 'test/__snapshots__/looks.test.js.snap';
    const project = await mathProject(runner, (project) => {
      const guide =
        runner === 'jest' ? 'Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing' : 'Vitest Snapshot v1';
      project.write({ [snapshot]: `// ${guide}\n\nexports[\`looks 1\`] = \`1\`;\n` });
      return {
        'src/__mocks__/math.js': 'export function add() {\n  return 7;\n}\n',
        'test/manual.test.js': project.testOf(
          `${api}.mock('../src/math.js');\nimport { add } from '../src/math.js';`,
          'add()',
          7,
        ),
        'test/looks.test.js': `${project.dialect.header}test('looks', () => { expect(1).toMatchSnapshot(); });\n`,
      };
    });
    project.edit('src/__mocks__/math.js', '7', '8');
    project.edit(snapshot, '`1`', '`2`');
    const { ran, failing } = await project.verify();
    expect([Object.keys(ran).sort(), failing]).toEqual([
      ['looks', 'manual'],
      ['looks', 'manual'],
    ]);
  });
});

const PRELOADED = {
  'setup/each.js': "import { limit } from './limit.js';\nglobalThis.LIMIT = limit();\n",
  'setup/limit.js': 'export function limit() {\n  return 1;\n}\n',
};

test.for([
  ['node', { 'sopkit.json': { verify: { suites: [{ runner: 'node', args: ['--import', './setup/each.js'] }] } } }],
  [
    'vitest',
    {
      'sopkit.json': { verify: { suites: [{ runner: 'vitest', env: { NODE_OPTIONS: '--import ./setup/each.js' } }] } },
    },
  ],
  [
    'vitest',
    {
      'vitest.config.js':
        "const execArgv = ['--import', './setup/each.js'];\nexport default { test: { execArgv, poolOptions: { forks: { execArgv } } } };\n",
    },
  ],
])('%s follows what Node preloads through %j', async ([runner, files]) => {
  const project = await mathProject(runner, (project) => {
    project.write(files);
    return { ...PRELOADED, 'test/limit.test.js': project.testOf('', 'LIMIT', 1) };
  });
  project.edit('setup/limit.js', '1', '2');
  expect((await project.verify()).failing).toEqual(['limit']);
});

test('node:test follows a mocked method, and a new file that takes over a require', async () => {
  const project = await mathProject('node', (project) => ({
    'src/words/index.json': '"folder"',
    'src/clock.js': 'export const clock = {\n  now() {\n    return 1;\n  },\n};\n',
    'test/words.test.js': project.testOf(
      "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);",
      "require('../src/words')",
      'folder',
    ),
    'test/spy.test.js': project.testOf(
      "import { mock } from 'node:test';\nimport { clock } from '../src/clock.js';\nmock.method(clock, 'now');",
      'clock.now()',
      1,
    ),
  }));
  project.write({ 'src/words.json': '"file"' });
  project.edit('src/clock.js', '1', '2');
  const { ran, failing } = await project.verify();
  expect([Object.keys(ran).sort(), failing]).toEqual([
    ['spy', 'words'],
    ['spy', 'words'],
  ]);
});

test('node:test runs as a whole where a flag ties its files together', async () => {
  const project = await mathProject('node', (project) => {
    project.write({ 'sopkit.json': { verify: { suites: [{ runner: 'node', args: ['--test-shard=1/1'] }] } } });
    return {};
  });
  project.edit('src/math.js', 'a + b', 'a - b');
  expect(await project.verify()).toMatchObject({ ran: 'the suite can only run as a whole', verdict: 'failed' });
});
