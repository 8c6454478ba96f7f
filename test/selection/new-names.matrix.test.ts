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

test('an alias of any name may lead to the module', async () => {
  const project = await mathProject('vitest', (project) => ({
    'vitest.config.js': "export default { resolve: { alias: { sums: '/src/math.js' } } };\n",
    'test/alias.test.js': project.testOf(
      "import * as sums from 'sums';\nimport { add } from '../src/math.js';",
      'add(Object.keys(sums).length, 0)',
      4,
    ),
  }));
  project.code({ 'src/math.js': MATH + HALF });
  expect(await project.verify()).toMatchObject({ failing: ['alias'], ran: { alias: expect.stringContaining('half') } });
});
