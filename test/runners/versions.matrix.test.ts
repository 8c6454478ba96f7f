// A few rows that lean on each runner's insides. CI repeats them with the oldest and the newest versions that are claimed.
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { Project, REPO } from '../rig/project.ts';
import { mathProject, ranAfter } from '../selection/math-project.ts';

const PACKAGES = process.env.RUNNER_PACKAGES ?? join(REPO, 'node_modules');
const manifestOf = (runner) => JSON.parse(readFileSync(join(PACKAGES, runner, 'package.json'), 'utf8'));
const majorOf = (runner) => Number.parseInt(manifestOf(runner).version, 10);

describe.for(['vitest', 'jest', 'mocha'])('%s', (runner) => {
  test.runIf(process.env.RUNNER_END)('is at that end of the versions which the docs claim', () => {
    const row = new RegExp(`^\\| ${runner} \\| (?<oldest>\\d+) (to|and) (?<newest>\\d+) \\|`, 'm');
    const claimed = row.exec(readFileSync(join(REPO, 'docs/selection.md'), 'utf8')).groups;
    expect(majorOf(runner)).toBe(Number(claimed[process.env.RUNNER_END]));
  });

  test('selects by function and by file read, finds a new test, and names a failure', async () => {
    const project = await mathProject(runner, (project) => ({
      'test/read.test.js': project.testOf(
        "import { readFileSync } from 'node:fs';",
        "readFileSync('README.md')[0]",
        35,
      ),
    }));
    expect(await ranAfter(project, { 'README.md': '# Other\n' })).toEqual({ read: 'read README.md' });
    project.edit('src/math.js', 'a + b', 'a - b');
    project.code({ 'test/new.test.js': project.testOf("import { add } from '../src/math.js';", 'add(1, 0)', 1) });
    const { ran, findings } = await project.verify();
    expect(ran).toEqual({ add: 'ran add() in src/math.js', new: 'is new' });
    expect(findings).toMatchObject([{ kind: 'failed', test: 'holds', unit: 'test/add.test.js' }]);
  });

  test('runs a test again in its process for each planted bug', async () => {
    const project = await mathProject(runner, () => ({}));
    project.code({
      'src/count.js': 'export function count(to) {\n  let n = 0;\n  while (n < to) n++;\n  return n > 9 ? 9 : n;\n}\n',
      'test/count.test.js': project.testOf("import { count } from '../src/count.js';", 'count(3)', 3),
    });
    const { mutants } = (await project.sopkit(['mutate', '--json'])).json.files['src/count.js'];
    const statusOf = (wanted) => mutants.find(({ replacement }) => replacement === wanted).status;
    // In a run of its own, an endless loop would end in an error and count as killed.
    expect(['n <= to', 'n--', 'n >= 9'].map(statusOf)).toEqual(['Killed', 'Timeout', 'Survived']);
  });

  // The installed runner poses as a later one, which the oldest cannot.
  test.skipIf(process.env.RUNNER_END === 'oldest')(
    'an unknown version is named, and its own reporter tells a new failure from an old one',
    async () => {
      const { bin } = manifestOf(runner);
      const program = pathToFileURL(join(realpathSync(join(PACKAGES, runner)), bin[runner] ?? bin));
      const project = await mathProject(runner, (project) => {
        project.write({ node_modules: null });
        project.write({
          [`node_modules/${runner}/package.json`]: { version: '99.0.0', bin: { [runner]: 'bin.mjs' } },
          [`node_modules/${runner}/bin.mjs`]: `import '${program}';\n`,
        });
        return {};
      });
      project.edit('src/math.js', 'a * BASE', '0');
      await project.sopkit(['verify']);
      project.edit('src/math.js', 'a + b', 'a - b');
      const { ran, findings } = await project.verify();
      expect(ran).toContain(`${runner} 99.0.0`);
      expect(findings).toContainEqual(expect.objectContaining({ test: 'holds', unit: 'test/add.test.js' }));
      expect((await project.sopkit(['doctor'])).text).toContain('this is 99.0.0');
    },
  );
});

test.runIf(majorOf('vitest') >= 5)('vitest selects by function without vite’s module runner', async () => {
  const project = await mathProject('vitest', (project) =>
    project.dialect.config({ experimental: { viteModuleRunner: false } }),
  );
  project.edit('src/math.js', 'a + b', 'a - b');
  const { ran, failing } = await project.verify();
  expect([ran, failing]).toEqual([{ add: 'ran add() in src/math.js' }, ['add']]);
});

test.runIf(process.env.RUNNER_END)(
  'bun test names a new failure beside an old one, and finds untested lines',
  async () => {
    const fee = 'export function fee(n) {\n  return n * 2;\n}\n';
    const project = new Project({
      'package.json': { scripts: { test: 'bun test' } },
      'src/fee.js': fee,
      'test/fee.test.js': `import { describe, expect, test } from 'bun:test';
import { fee } from '../src/fee.js';
describe('fee', () => {
  test('doubles', () => expect(fee(2)).toBe(4));
  test('was red', () => expect(1).toBe(2));
});
`,
    });
    project.git('worktree', 'add', '--quiet', 'trees/other', '-b', 'other');
    project.env.PATH = `${join(PACKAGES, '.bin')}:${project.env.PATH}`;
    expect((await project.sopkit(['bootstrap', '--json'])).json.baseline.tests).toMatchObject({ passed: 1, failed: 1 });
    const findings = async () => (await project.sopkit(['verify', '--json'])).json.findings;
    project.edit('src/fee.js', '* 2', '* 3');
    expect(await findings()).toMatchObject([{ kind: 'failed', test: expect.stringContaining('doubles') }]);
    const steps = Array.from({ length: 9 }, (_, at) => `  n = n * ${at} + 1;\n`).join('');
    project.write({ 'src/fee.js': `${fee}export function more(n) {\n${steps}  return n;\n}\n` });
    expect(await findings()).toMatchObject([{ kind: 'uncovered', file: 'src/fee.js' }]);
  },
);
