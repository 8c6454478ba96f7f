// The runners that run in Node: what they report, and what they leave behind.
import { describe, expect, test } from 'vitest';
import { cacheNameFor } from '../../kit/src/verify/runners/js/transform-cache.ts';
import { Project } from '../rig/project.ts';
import { JS_RUNNERS, JsProject } from './js-project.ts';

const isAlive = (pid) =>
  new Project({}, { git: false })
    .exec(['ps', '-o', 'stat=', '-p', pid])
    .then(({ stdout }) => /^[^Z]/.test(stdout.trim()));

async function withOneTest(runner, body, imports = '') {
  const project = new JsProject(runner);
  project.code({
    'src/work.js': 'export function work() {\n  return 1;\n}\n',
    'test/a.test.js': `${project.dialect.header}import { work } from '../src/work.js';\n${imports}\n${body(project)}\n`,
  });
  return project;
}

const checksWork = ({ dialect }) =>
  `describe('work', () => {\n  test('gives one', async () => {\n    ${dialect.equal('await work()', 1)}\n    await new Promise((done) => setTimeout(done, 20));\n  });\n});`;

describe.for(JS_RUNNERS)('%s', (runner) => {
  test('a project with no tests has none', async () => {
    const baseline = await new JsProject(runner).bootstrap();
    expect(baseline).toMatchObject({ verdict: 'passed', tests: { passed: 0, failed: 0 } });
  });

  test('a failure has its name, its place and a command that shows it again', async () => {
    const project = await withOneTest(runner, checksWork);
    await project.bootstrap();
    project.edit('src/work.js', 'return 1', "throw new Error('no luck')");
    const { findings } = await project.verify();
    expect(findings).toMatchObject([{ test: 'work > gives one', at: 'src/work.js:2', detail: /no luck/ }]);
    const direct = {
      vitest: 'node node_modules/vitest/vitest.mjs',
      jest: 'node node_modules/jest/bin/jest.js',
      mocha: 'node node_modules/mocha/bin/mocha.js',
    };
    const again = await project.exec(['sh', '-c', findings[0].rerun.replace(/^npx \w+/, direct[runner])]);
    expect([again.code, again.text]).toEqual([1, expect.stringContaining('no luck')]);
  });

  test('an early exit, a dead worker and an unhandled error never pass', async () => {
    const project = await withOneTest(runner, checksWork);
    expect((await project.bootstrap()).verdict).toBe('passed');
    const kill = "process.kill(process.pid, 'SIGKILL');";
    const stray = "Promise.reject(new Error('stray'));";
    for (const [inside, atTop] of [
      ['process.exit(0);', ''],
      ['', 'process.exit(0);'],
      [kill, ''],
      // Mocha itself lets such a rejection pass.
      ...(runner === 'mocha' ? [] : [[stray, '']]),
    ]) {
      project.code({ 'src/work.js': `${atTop}\nexport function work() {\n  ${inside}\n  return 1;\n}\n` });
      expect((await project.verify()).verdict, inside + atTop).toBe('failed');
    }
  });

  test('no process survives, also one in a group of its own', async () => {
    const project = await withOneTest(
      runner,
      ({ home }) => `test('starts two', () => {
  const start = (detached) => spawn('sleep', ['600'], { detached, stdio: 'inherit' });
  const children = [start(true), start(false)];
  for (const child of children) child.unref();
  writeFileSync(${JSON.stringify(`${home}/pids`)}, [process.pid, ...children.map(({ pid }) => pid)].join(' '));
});`,
      "import { spawn } from 'node:child_process';\nimport { writeFileSync } from 'node:fs';",
    );
    expect((await project.bootstrap()).tests.passed).toBe(1);
    expect(await Promise.all(project.read('../pids').split(' ').map(isAlive))).toEqual([false, false, false]);
  });

  test('the tests of another worktree below the project are not collected', async () => {
    const project = await withOneTest(runner, checksWork);
    if (runner === 'mocha') project.write(project.dialect.config({ spec: '**/*.test.js', ignore: 'node_modules/**' }));
    project.commit();
    project.git('worktree', 'add', '--quiet', 'trees/other', '-b', 'other');
    project.edit('trees/other/src/work.js', '1', '2');
    expect((await project.sopkit(['bootstrap', '--json'])).json.baseline.tests).toMatchObject({ passed: 1, failed: 0 });
  });

  test('a test may start `node --test`', async () => {
    const project = await withOneTest(
      runner,
      () => `test('starts a runner', () => {
  writeFileSync('../empty.cjs', '');
  execFileSync(process.execPath, ['--test', '../empty.cjs'], { env: {} });
});`,
      "import { execFileSync } from 'node:child_process';\nimport { writeFileSync } from 'node:fs';",
    );
    expect((await project.bootstrap()).tests).toMatchObject({ passed: 1, failed: 0 });
  });
});

describe.for(['vitest', 'jest'])('%s', (runner) => {
  test('writes no snapshot, report or cache, and a missing snapshot fails', async () => {
    const project = await withOneTest(runner, () => "test('looks', () => { expect(work()).toMatchSnapshot(); });");
    const options = {
      vitest: { update: true, reporters: ['junit'], outputFile: 'junit.xml', coverage: { enabled: true } },
      jest: {
        collectCoverage: true,
        cacheDirectory: '<rootDir>/.cache',
        coverageThreshold: { global: { lines: 101 } },
      },
    };
    project.write(project.dialect.config(options[runner]));
    expect((await project.bootstrap()).already_red).toEqual(['"looks" (test/a.test.js)']);
    const written = project.git('show', '--name-only', '--format=').split('\n');
    expect(written.filter((path) => !/^(src\/|sops\/|sopkit.json|test\/a.test.js|\w+.config)/.test(path))).toEqual([]);
  });

  test('says so when it is not installed', async () => {
    const project = await withOneTest(runner, checksWork);
    project.write({ node_modules: null });
    expect((await project.bootstrap()).unchecked).toEqual([expect.stringContaining(`${runner} is not installed`)]);
  });

  test('a file that two projects run is one unit, with the tests of both', async () => {
    const project = await withOneTest(runner, checksWork);
    const projects = ['one', 'two'].map((name) => (runner === 'jest' ? { displayName: name } : { test: { name } }));
    project.write(project.dialect.config({ projects }));
    expect((await project.bootstrap()).tests.passed).toBe(2);
    project.edit('src/work.js', '1', '2');
    const names = (await project.verify()).findings.map((finding) => finding.test);
    expect(names.sort()).toEqual(['[one] > work > gives one', '[two] > work > gives one']);
  });
});

test.for(['threads', 'vmThreads'])('vitest selects by function in the %s pool', async (pool) => {
  const project = await withOneTest('vitest', checksWork);
  project.write({
    ...project.dialect.config({ pool }),
    'test/b.test.js': project.testOf("import '../src/work.js';", 1, 1),
  });
  await project.bootstrap();
  project.edit('src/work.js', '1', '2');
  const { ran, failing } = await project.verify();
  expect([ran, failing]).toEqual([{ a: 'ran work() in src/work.js' }, ['a']]);
});

test('transformed modules are kept for as long as the project has the same files, in whatever order', () => {
  const name = cacheNameFor(['a.js', 'b.js'], undefined);
  expect(cacheNameFor(['b.js', 'a.js'], name)).toBe(name);
  expect(cacheNameFor(['a.js', 'a.ts', 'b.js'], name)).not.toBe(name);
});

test('a vitest worker that was started early is used only if its environment is the one asked for', async () => {
  const project = await withOneTest(
    'vitest',
    ({ dialect, home }) => `test('sees this run', () => {
  ${dialect.equal('process.env.TOKEN + work()', `readFileSync(${JSON.stringify(`${home}/token`)}, 'utf8') + 1`)}
});`,
    "import { readFileSync } from 'node:fs';",
  );
  project.write({
    ...project.dialect.config({ globalSetup: './start.js' }),
    'start.js': `import { writeFileSync } from 'node:fs';
export function setup() {
  process.env.TOKEN = \`token-\${process.pid}\`;
  writeFileSync(${JSON.stringify(`${project.home}/token`)}, process.env.TOKEN);
}`,
  });
  await project.bootstrap();
  project.edit('src/work.js', '1', '2 - 1');
  expect(await project.verify()).toMatchObject({ verdict: 'passed', ran: { a: /work/ }, suites: [{ flaky: [] }] });
  expect((await project.exec(['grep', '-rl', project.read('../token'), project.stateDir])).stdout).toBe('');
});

test('node:test runs TypeScript through tsx, a plain script, and a suite that forces its exit', async () => {
  const project = new JsProject('node');
  if (!project.has('node_modules')) project.install('tsx');
  project.write({
    'package.json': { type: 'module', scripts: { test: 'node --import tsx --test --test-force-exit test/*.ts' } },
    'src/work.ts':
      'type One = 1;\n\nexport function work(): One {\n  return 1;\n}\n\nexport function rest(): void {\n  return;\n}\n',
    'test/a.test.ts': `${project.testOf("import { work } from '../src/work.ts';", 'work()', 1)}setInterval(() => {}, 1000);\n`,
    'test/b.test.ts': "import { rest } from '../src/work.ts';\nrest();\n",
  });
  expect((await project.bootstrap()).tests).toMatchObject({ passed: 2, failed: 0 });
  project.edit('src/work.ts', 'return 1', 'return 2');
  const { ran, failing } = await project.verify();
  expect([ran, failing]).toEqual([{ a: 'ran work() in src/work.ts' }, ['a']]);
});
