// A module that gains a function reruns the tests that can tell, and no others.
import { describe, expect, test } from 'vitest';
import { JS_RUNNERS } from '../runners/js-project.ts';
import { MATH, mathProject } from './math-project.ts';

const HALF = 'export function half(a) {\n  return a / 2;\n}\n';
const INDEX = "export * from './math.js';\n";

const halfTest = (project, from) => project.testOf(`import { half } from '${from}';`, 'half(4)', 2);

describe.for(JS_RUNNERS)('%s', (runner) => {
  test('a new export runs its own test, and later edits find their tests', async () => {
    const project = await mathProject(runner);
    project.code({ 'src/math.js': `${HALF}\n${MATH}`, 'test/half.test.js': halfTest(project, '../src/math.js') });
    const outcome = await project.verify();
    expect(outcome.verdict).toBe('passed');
    expect(Object.values(outcome.ran).sort()).toEqual(['checks that src/math.js still loads', 'is new']);
    project.edit('src/math.js', 'a + b', 'a - b');
    project.edit('src/math.js', 'a / 2', 'a / 3');
    const { failing, ran } = await project.verify();
    expect([failing, Object.keys(ran).sort()]).toEqual(Array(2).fill(['add', 'half']));
  });

  test('a new export that no test runs is untested', async () => {
    const project = await mathProject(runner);
    project.code({ 'src/math.js': `export const fee = (a) => {\n${'  a *= 2;\n'.repeat(6)}  return a;\n};\n${MATH}` });
    expect((await project.verify()).findings).toMatchObject([{ kind: 'uncovered' }]);
  });

  test('the tests that take the whole module, or ask for the new name, run and fail', async () => {
    const project = await mathProject(runner, (project) => {
      const all = project.dialect.isCommonJs
        ? "const math = require('../src/math.js');"
        : "import * as math from '../src/math.js';";
      return {
        'test/keys.test.js': project.testOf(all, "Object.keys(math).includes('ha' + 'lf')", false),
        'test/asks.test.js': project.testOf(all, 'typeof math.half', 'undefined'),
        'test/computed.test.js': project.testOf(
          "const file = ['..', 'src', 'math.js'].join('/');",
          `'half' in ${project.load('file')}`,
          false,
        ),
      };
    });
    project.code({ 'src/math.js': MATH + HALF });
    expect((await project.verify()).failing).toEqual(['asks', 'computed', 'keys']);
  });
});

describe.for(['vitest', 'node'])('%s, behind an index', (runner) => {
  const behindIndex = (files = (_project) => ({})) =>
    mathProject(runner, (project) => ({
      'src/index.js': INDEX,
      'test/index.test.js': project.testOf("import * as lib from '../src/index.js';", 'lib.add(1, 1)', 2),
      'test/other.test.js': project.testOf("import { scale } from '../src/index.js';", 'scale(1)', 10),
      ...files(project),
    }));

  test.for(["export * from './half.js';", "export { half } from './half.js';"])(
    'after `%s`, only what can see the name runs, and then all depend on the new file',
    async (line) => {
      const project = await behindIndex((project) => ({
        'test/keys.test.js': project.testOf(
          "import * as lib from '../src/index.js';",
          'Object.keys(lib).length < 9',
          true,
        ),
      }));
      project.code({
        'src/half.js': HALF,
        'src/index.js': `${INDEX}${line}\n`,
        'test/half.test.js': halfTest(project, '../src/half.js'),
      });
      const { verdict, ran } = await project.verify();
      expect([verdict, Object.keys(ran).sort()]).toEqual(['passed', ['half', 'keys']]);
      expect(ran.keys).toBe('loaded test/keys.test.js, which may see the new export half of src/index.js');
      project.code({ 'src/half.js': `${HALF}throw new Error('Broken');\n` });
      expect((await project.verify()).failing).toEqual(['half', 'index', 'keys', 'other']);
    },
  );

  test('a new import that does something as it loads, however far off, runs every importer', async () => {
    const project = await behindIndex((project) => ({
      'test/flag.test.js': project.testOf("import '../src/index.js';", 'typeof globalThis.flag', 'undefined'),
    }));
    project.code({
      'src/flag.js': 'globalThis.flag = 1;\nexport const one = 1;\n',
      'src/half.js': `import { one } from './flag.js';\n${HALF.replace('2', '(one + one)')}`,
      'src/index.js': `${INDEX}export { half } from './half.js';\n`,
    });
    expect((await project.verify()).failing).toEqual(['flag']);
  });

  test('a name that an index already gets from another module reaches those who import it', async () => {
    const project = await behindIndex((project) => ({
      'src/half.js': HALF,
      'src/index.js': `${INDEX}export * from './half.js';\n`,
      'test/half.test.js': halfTest(project, '../src/index.js'),
    }));
    project.code({ 'src/math.js': MATH + HALF.replace('2', '3') });
    expect((await project.verify()).failing).toContain('half');
  });
});

test('a package that loads a module by its path may look for the new name', async () => {
  const project = await mathProject('node', (project) => ({
    'src/index.js': INDEX,
    'node_modules/loader/index.js':
      'exports.count = async (name) => Object.keys(await import(`../../src/${name}.js`)).length;\n',
    'test/loaded.test.js': project.testOf("import { count } from 'loader';", "await count('index')", 4),
  }));
  project.code({ 'src/math.js': MATH + HALF });
  expect((await project.verify()).failing).toEqual(['loaded']);
});

test.for(['sums', '@/index'])('the alias %s may lead to the module', async (alias) => {
  const project = await mathProject('vitest', (project) => ({
    'vitest.config.js': `export default { resolve: { alias: { '${alias}': '/src/math.js' } } };\n`,
    'test/alias.test.js': project.testOf(
      `import * as sums from '${alias}';\nimport { add } from '../src/math.js';`,
      'add(Object.keys(sums).length, 0)',
      4,
    ),
  }));
  project.code({ 'src/math.js': MATH + HALF });
  expect(await project.verify()).toMatchObject({ failing: ['alias'], ran: { alias: expect.stringContaining('half') } });
});

/** Its test is slow, so that it is never the one that checks that a file still loads. */
const slowTest = (project, imports, actual, expected) =>
  project.testOf(imports, `await new Promise((done) => setTimeout(done, 600)).then(async () => ${actual})`, expected);
const CONFIG = 'export interface Config {}\nglobalThis.flag = 1;\nexport const url = "";\n';

test.for([
  {
    name: 'a mock that a compiler lifts out of a function',
    before: { 'src/lib.ts': INDEX, 'src/db.js': 'export const count = () => 3;\n' },
    after: {
      'src/lib.ts': `${INDEX}export * from './fake.js';\n`,
      'src/fake.js': "export function fake() {\n  vi.mock('./db.js', () => ({ count: () => 0 }));\n}\n",
    },
    slow: ["import '../src/lib.ts';\nimport { count } from '../src/db.js';", 'count()', 3],
  },
  {
    name: 'a re-export that held only types',
    before: { 'src/config.ts': CONFIG, 'src/lib.ts': `${INDEX}export { type Config } from './config.ts';\n` },
    after: { 'src/lib.ts': `${INDEX}export { type Config, url } from './config.ts';\n` },
    slow: ["import '../src/lib.ts';", 'typeof flag', 'undefined'],
  },
  {
    name: 'an import that closes a cycle',
    before: {
      'src/index.js': "export * from './lib.ts';\nexport const RATE = 2;\n",
      'src/lib.ts': INDEX,
      'src/cart.js': "import { add } from './index.js';\nexport const total = () => add(1, 1);\n",
    },
    after: { 'src/math.js': `import { RATE } from './index.js';\n${MATH}export const rate = () => RATE;\n` },
    slow: ["import '../src/lib.ts';\nimport { total } from '../src/cart.js';", 'total()', 2],
  },
  {
    name: 'an import that wakes a mock’s factory',
    before: { 'src/lib.ts': INDEX, 'src/half.js': HALF },
    after: { 'src/lib.ts': `${INDEX}export { half } from './half.js';\n` },
    slow: [
      "import { vi } from 'vitest';\nimport '../src/lib.ts';\nconst half = vi.fn();\nvi.mock('../src/half.js', () => ({ half }));",
      1,
      1,
    ],
  },
  {
    name: 'a package that is given the path of a module which the test imports too',
    before: {
      'src/lib.ts': INDEX,
      'node_modules/loader/index.js': 'exports.count = async (file) => Object.keys(await import(file)).length;\n',
    },
    after: { 'src/math.js': MATH + HALF },
    slow: ["import '../src/math.js';\nimport { count } from 'loader';", "count(process.cwd() + '/src/math.js')", 4],
  },
])('$name is not missed', async ({ before, after, slow }) => {
  const project = await mathProject('vitest', (project) => ({
    ...before,
    'test/quick.test.js': project.testOf("import { add } from '../src/lib.ts';", 'add(1, 2)', 3),
    'test/slow.test.js': slowTest(project, ...slow),
  }));
  project.code(after);
  expect((await project.verify()).failing).toEqual(['slow']);
});

test('an import that the compiler drops does not stand for a test that loads its module', async () => {
  const money = 'export interface Money {}\nexport const zero = () => 0;\n';
  const project = await mathProject('vitest', (project) => ({
    'src/money.ts': money,
    'src/lib.ts': INDEX,
    'test/one.test.js': project.testOf("import { add } from '../src/lib.ts';", 'add(1, 2)', 3),
    'test/two.test.js': project.testOf("import { add } from '../src/lib.ts';", 'add(2, 2)', 4),
    'test/slow.test.js': slowTest(project, "import { zero } from '../src/money.ts';", 'zero()', 0),
  }));
  project.code({ 'src/lib.ts': `import { Money } from './money.ts';\n${INDEX}export type Price = Money;\n` });
  expect((await project.verify()).verdict).toBe('passed');
  project.code({ 'src/money.ts': `${money}export const CODES = new Map(['EUR']);\n` });
  expect((await project.verify()).failing).toEqual(['slow']);
});

test.for([
  ["{ include: ['./test/**/*.test.js', './src/**/*.test.js'] }", 'src/deep/test/late.test.js'],
  ["{ dir: 'test' }", 'test/src/late.test.js'],
  ['{}', 'src/[id]/.hidden/late.test.js'],
])('under %s, vitest finds the new %s', async ([config, path]) => {
  const project = await mathProject('vitest', () => ({ 'vitest.config.js': `export default { test: ${config} };\n` }));
  project.code({ [path]: project.testOf('', '1 + 1', 3) });
  expect((await project.verify()).findings).toMatchObject([{ kind: 'failed', unit: path }]);
});
