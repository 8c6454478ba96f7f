// What a test depends on, and so which changes run it again. Each test makes its changes one after another.
import { describe, expect, test } from 'vitest';
import { JS_RUNNERS } from '../runners/js-project.ts';
import { MATH, mathProject, ranAfter } from './math-project.ts';

const FS = "import { existsSync, readdirSync, readFileSync } from 'node:fs';";

describe.for(JS_RUNNERS)('%s', (runner) => {
  test('an edit inside a function runs the tests that ran it, and top-level code runs all that load it', async () => {
    const project = await mathProject(runner);
    const edit = (from, to) => ranAfter(project, () => project.edit('src/math.js', from, to));
    expect(await ranAfter(project, { 'README.md': '# Other\n', 'docs/new.md': 'New.\n' })).toEqual({});
    // The helper moves every later function down by one.
    const helper = 'function sum(a, b) {\n  return a + b;\n}\n\n';
    const withHelper = MATH.replace('a + b', 'sum(a, b)').replace('export function add', `${helper}$&`);
    expect(await ranAfter(project, () => project.code({ 'src/math.js': withHelper }))).toEqual({
      add: 'ran add() in src/math.js',
    });
    expect(await edit('a * BASE', 'BASE * a')).toEqual({ scale: 'ran scale() in src/math.js' });
    expect(Object.values(await edit('return 0', 'return 1'))).toEqual(['checks that src/math.js still loads']);
    expect(await edit('= 10', '= 5 + 5')).toEqual({ add: 'loaded src/math.js', scale: 'loaded src/math.js' });
    project.edit('src/math.js', 'a + b', 'a - b');
    expect(await project.verify()).toMatchObject({ ran: { add: 'ran sum() in src/math.js' }, failing: ['add'] });
  });

  test('files that are read, listed, looked for, ignored by git or turned into text', async () => {
    const project = await mathProject(runner, (project) => {
      project.write({ 'data/a.txt': 'a', 'build/out.txt': 'one' });
      return {
        'test/read.test.js': project.testOf(
          FS,
          "readFileSync('data/a.txt', 'utf8')[0] + readFileSync('build/out.txt').length",
          'a3',
        ),
        'test/look.test.js': project.testOf(FS, "readdirSync('data').length > 0 && !existsSync('flags/off')", true),
        'test/text.test.js': project.testOf(
          "import { spare } from '../src/math.js';",
          "String(spare).includes('0')",
          true,
        ),
      };
    });
    expect(await ranAfter(project, { 'data/a.txt': 'ab' })).toEqual({ read: 'read data/a.txt' });
    expect(await ranAfter(project, { 'data/b.txt': 'b' })).toEqual({ look: 'listed data' });
    expect(await ranAfter(project, { 'build/out.txt': 'two', 'README.md': '' })).toEqual({
      read: 'read build/out.txt',
    });
    project.write({ 'flags/off': '' });
    project.edit('src/math.js', 'return 0', 'return 1');
    expect(await project.verify()).toMatchObject({
      ran: { look: 'looked for flags/off', text: 'read src/math.js' },
      failing: ['look', 'text'],
    });
  });

  test('a Node process or thread is traced, and any other program depends on everything', async () => {
    const run = "import { execFileSync } from 'node:child_process';";
    const project = await mathProject(runner, (project) => ({
      'src/cli.cjs':
        "function greet() {\n  return 'hi';\n}\nprocess.stdout.write(greet() + (process.env.NODE_OPTIONS ?? ''));\n",
      'src/job.cjs': 'function code() {\n  return 7;\n}\nprocess.exitCode = code();\n',
      'test/cli.test.js': project.testOf(
        run,
        "String(execFileSync(process.execPath, ['src/cli.cjs'], { env: {} }))",
        'hi',
      ),
      'test/job.test.js': project.testOf(
        "import { Worker } from 'node:worker_threads';",
        "await new Promise((done) => new Worker('./src/job.cjs').on('exit', done))",
        7,
      ),
      'test/cat.test.js': project.testOf(run, "String(execFileSync('cat', ['README.md']))[0]", '#'),
    }));
    const cat = 'started cat, which cannot be traced';
    expect(await ranAfter(project, { 'README.md': '# Other\n' })).toEqual({ cat });
    project.edit('src/cli.cjs', "'hi'", "'ho'");
    project.edit('src/job.cjs', '7', '8');
    expect(await project.verify()).toMatchObject({
      ran: { cat, cli: 'ran greet() in src/cli.cjs', job: 'ran code() in src/job.cjs' },
      failing: ['cli', 'job'],
    });
  });

  test('new and deleted files: tests, and modules that an import was waiting for', async () => {
    const project = await mathProject(runner, (project) => ({
      'test/optional.test.js': project.testOf(
        'const name = `../src/${"plug"}in.js`;',
        `await (async () => ${project.load('name')}.value)().catch(() => 'none')`,
        'none',
      ),
    }));
    project.code({ 'test/more.test.js': project.testOf('', '1 + 1', 2) });
    const { ran } = await project.verify();
    expect(Object.keys(ran).sort()).toEqual(['more', 'optional']);
    expect(ran.more).toBe('is new');
    project.code({ 'src/plugin.js': "export const value = 'some';\n", 'src/math.js': null });
    expect((await project.verify()).failing).toEqual(['add', 'optional', 'scale']);
  });

  test('changed lines are judged rightly after a partial run', async () => {
    const project = await mathProject(runner);
    const steps = (name) => [1, 2, 3, 4, 5, 6, 7].map((n) => `    ${name} += ${n} - ${n};\n`).join('');
    project.edit(
      'src/math.js',
      '  return a + b',
      `  /* v8 ignore next 9 */\n  if (a > 5) {\n${steps('a')}  }\n  return a + b`,
    );
    expect((await project.verify()).findings).toMatchObject([{ kind: 'uncovered', summary: /7 changed lines.*6-12/ }]);
    project.edit('src/math.js', 'a > 5', 'a < 5');
    expect((await project.verify()).verdict).toBe('passed');
    // The lines of add() change only in their spelling, and stay covered through a run that leaves its tests out.
    project.write({ 'src/math.js': project.read('src/math.js').replace(/\d - \d/g, '($&)') });
    project.edit('src/math.js', 'a * BASE', 'BASE * a');
    const outcome = await project.verify();
    expect(outcome.ran).not.toHaveProperty('add');
    expect(outcome.findings).toEqual([]);
  });
});

describe.for(['vitest', 'jest'])('%s', (runner) => {
  const config = (project, options) => project.dialect.config(options);

  test('what a global set-up loads or reads runs everything, and its teardown runs', async () => {
    const project = await mathProject(runner, (project) => {
      const log = JSON.stringify(`${project.home}/torn-down`);
      const start = "const start = () => { process.env.SEED = readFileSync('seed.txt', 'utf8') + seed(); };";
      const stop = `const stop = () => writeFileSync(${log}, '');`;
      const imports = "import { readFileSync, writeFileSync } from 'node:fs';\nimport { seed } from '../src/seed.js';";
      const isJest = runner === 'jest';
      project.write({
        'seed.txt': '1',
        ...config(project, { globalSetup: './setup/start.js', ...(isJest && { globalTeardown: './setup/stop.js' }) }),
      });
      return {
        'src/seed.js': 'export function seed() {\n  return 1;\n}\n',
        'setup/start.js': `${imports}\n${start}\n${stop}\n${isJest ? 'module.exports = start;' : 'export { start as setup, stop as teardown };'}\n`,
        'setup/stop.js': `${imports}\n${stop}\nmodule.exports = stop;\n`,
      };
    });
    expect(project.has('../torn-down')).toBe(true);
    expect(await ranAfter(project, () => project.edit('src/math.js', 'a + b', 'b + a'))).toHaveProperty('add');
    expect(await ranAfter(project, { 'seed.txt': '2' })).toMatch(/global set-up read seed.txt/);
    expect(await ranAfter(project, () => project.edit('src/seed.js', '1', '2'))).toMatch(/set-up read src\/seed.js/);
  });

  test('set-up files, mocks, and a new file that takes over an import', async () => {
    const project = await mathProject(runner, (project) => {
      project.write(config(project, { setupFiles: ['./setup/each.js'] }));
      return {
        'setup/each.js': 'function limit() {\n  return 1;\n}\nglobalThis.LIMIT = limit();\n',
        'src/name/index.js': "export const name = 'folder';\n",
        'test/name.test.js': project.testOf("import { name } from '../src/name';", 'name', 'folder'),
      };
    });
    const ran = await ranAfter(project, () => project.edit('setup/each.js', '1', '2'));
    expect(Object.keys(ran).sort()).toEqual(['add', 'name', 'scale']);
    expect(await ranAfter(project, { '__mocks__/left-pad.js': '' })).toBe('__mocks__/left-pad.js changed');
    project.code({ 'src/name.js': "export const name = 'file';\n" });
    expect((await project.verify()).failing).toEqual(['name']);
  });
});

describe('vitest', () => {
  test('files that share module state run together, also to confirm a failure', async () => {
    const project = await mathProject('vitest', (project) => {
      project.write(project.dialect.config({ isolate: false, fileParallelism: false }));
      return {
        'src/state.js': 'export const seen = [];\nexport function visit() {\n  return 1;\n}\n',
        // Vitest runs the larger file first.
        'test/first.test.js': `${project.testOf("import { visit } from '../src/state.js';", 'visit()', 1)}//${'-'.repeat(99)}\n`,
        'test/second.test.js': project.testOf("import { seen } from '../src/state.js';", 'seen.length', 0),
      };
    });
    project.edit('src/state.js', 'return 1', 'return seen.push(1)');
    expect(await project.verify()).toMatchObject({
      ran: { second: 'shares module state with test/first.test.js' },
      failing: ['second'],
      suites: [{ flaky: [] }],
    });
  });

  test('TypeScript, raw imports, patterns of imports and what the config imports', async () => {
    const project = await mathProject('vitest', (project) => ({
      'limit.js': 'export const limit = 5000;\n',
      'vitest.config.js': "import { limit } from './limit.js';\nexport default { test: { testTimeout: limit } };\n",
      'src/pick.ts': `interface Named {\n  name: string;\n}\n\nexport const names = (all: Named[]): string[] => all.map((one) => one.name);\nexport const count = (all: Named[]): number => all.length;\n`,
      'src/plugins/a.js': '',
      'test/names.test.ts': project.testOf("import { names } from '../src/pick';", "names([{ name: 'a' }])[0]", 'a'),
      'test/count.test.ts': project.testOf("import { count } from '../src/pick';", 'count([])', 0),
      'test/raw.test.js': project.testOf("import text from '../README.md?raw';", 'text[0]', '#'),
      'test/glob.test.js': project.testOf('', "Object.keys(import.meta.glob('../src/plugins/*.js')).length", 1),
    }));
    const retype = () => {
      project.edit('src/pick.ts', 'name: string;', 'name: string;\n  age?: number;');
      project.edit('src/pick.ts', 'one.name', '`${one.name}`');
    };
    expect(await ranAfter(project, retype)).toEqual({ names: 'ran names() in src/pick.ts' });
    expect(Object.keys(await ranAfter(project, { 'README.md': '# Other\n' }))).toEqual(['raw']);
    expect(await ranAfter(project, () => project.edit('limit.js', '5000', '6000'))).toMatch(/config.* read limit.js/);
    project.write({ 'src/plugins/b.js': '' });
    expect((await project.verify()).failing).toEqual(['glob']);
  });
});

test('node:test follows a JSON module, which no loader is seen to read', async () => {
  const project = await mathProject('node', (project) => ({
    'src/rate.json': '{ "eur": 2 }',
    'test/rate.test.js': project.testOf("import rate from '../src/rate.json' with { type: 'json' };", 'rate.eur', 2),
  }));
  project.write({ 'src/rate.json': '{ "eur": 3 }' });
  const { ran, failing } = await project.verify();
  expect([Object.keys(ran), failing]).toEqual([['rate'], ['rate']]);
});
