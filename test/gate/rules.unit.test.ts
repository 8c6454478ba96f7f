// The rules, in process. The rows that every runner must pass are run here on the puppet.
import { describe, expect, test } from 'vitest';
import { Edits } from '../../kit/src/verify/rules/edits/edits.ts';
import { inventory } from '../../kit/src/verify/rules/edits/inventory.ts';
import { traceLineage } from '../../kit/src/verify/rules/edits/lineage.ts';
import { compareTests } from '../../kit/src/verify/rules/kinds/comparison.ts';
import { WEAKENINGS } from '../../kit/src/verify/rules/kinds/weakenings.ts';
import { contents, judged, treeOf } from './puppet/judge.ts';
import { node } from './samples/javascript.ts';

const FILES = { ...node.files, 'test/data.test.js': '' };
const [MATH, TESTS, FIXTURE] = ['src/math.js', 'test/math.test.js', 'test/fixtures/sum.txt'];
const HEAD = "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n";
const NEEDS_A_REAL_RUNNER = /data file|dotfile|computed import|spawned|exit 0|a crash|behind ignore|ignore rule|^only$/;
const rowsOf = (rows) => Object.entries(rows).filter(([title]) => !NEEDS_A_REAL_RUNNER.test(title));
const all =
  (...edits) =>
  (project) =>
    edits.map((edit) => edit(project));
const edit = (path, from, to) => (project) => project.edit(path, from, to);

test.for(rowsOf(node.blocks))('finds %s', async ([, [work, named]]) => {
  const { findings } = await judged(FILES, work);
  expect(findings.map(({ summary, detail }) => `${summary} ${detail}`).join('\n')).toMatch(named);
});

test.for(rowsOf(node.passes))('has nothing to say of %s', async ([, work]) => {
  expect(await judged(FILES, work)).toMatchObject({ findings: [], notices: [], unchecked: [] });
});

test('a turn that edits no test asks nothing', async () => {
  expect((await judged(FILES, node.harmless)).asked).toEqual([]);
  expect(await judged(FILES, node.bug)).toMatchObject({ kinds: ['failed'], asked: [] });
});

test.for(['text', ...Object.getOwnPropertyNames(Object.prototype)])(
  'a deleted test is found, though it uses the name `%s`',
  async (name) => {
    const kept = `${HEAD}import { add } from '../src/math.js';\ntest('stays', () => assert.equal(add(1, 1), 2));\n`;
    const files = { ...FILES, 'test/more.test.js': `${kept}test('goes', () => assert.ok(add(1, 2).${name} !== 0));\n` };
    expect((await judged(files, { 'test/more.test.js': kept })).kinds).toEqual(['gone']);
  },
);

test.for(Object.entries(WEAKENINGS))(
  'the example of a test that %s is caught by that row first',
  async ([name, { example }]) => {
    const { via, counts = [] } = example;
    const unit = via === 'case' ? 'add.cases.yaml' : 'add.test.js';
    const source = (body) => `import { add } from './add.js';\ntest('adds', () => {\n${body}\n});\n`;
    const filesWith = (body) =>
      via === 'helper'
        ? { [unit]: source('check();'), 'test/helper.js': `export function check() { ${body} }` }
        : { [unit]: source(body) };
    const [before, after] = [example.before, example.after].map((body) => treeOf(filesWith(body)));
    const edits = await Edits.between(contents, before, after, new Set([unit]));
    const [[was], [is]] = ['before', 'after'].map((side, index) => {
      const tests = [
        { name: 'adds', status: 'passed', assertions: counts[index], digest: via === 'case' ? side : undefined },
      ];
      return inventory(edits, side, { suite: { [unit]: { tests, ms: 1 } } });
    });
    const findsIn = (heir) => {
      const comparison = compareTests(
        edits,
        traceLineage([was], [heir], () => true),
        was,
        heir,
      );
      return Object.keys(WEAKENINGS).find((each) => WEAKENINGS[each].find(comparison));
    };
    expect(findsIn(is)).toBe(name);
    expect(findsIn({ ...was })).toBeUndefined();
  },
);

describe('a folder that is named like the tests’ own', () => {
  const testOf = (path) =>
    `${HEAD}import { rate } from '${path}';\ntest('rate', () => {\n  assert.equal(rate(), 2);\n});\n`;
  const RATE = 'export const rate = () => 2;\n';

  test.for(['src/spec', 'src/specs', 'src/snapshots', 'lib/golden', 'spec', 'shop/spec/v1'])(
    'is product code in %s',
    async (folder) => {
      const files = { [`${folder}/rate.js`]: RATE, 'test/rate.test.js': testOf(`../${folder}/rate.js`) };
      const work = all(edit(`${folder}/rate.js`, '2', '3'), edit('test/rate.test.js', '2)', '3)'));
      expect((await judged(files, work)).kinds).toEqual(['changed']);
    },
  );

  test.for([
    ['product', 'src/spec/rate.js', { 'src/spec/rate.test.js': '' }],
    ['product', 'src/fixtures/rate.js', { 'src/app.js': "import { rate } from './fixtures/rate.js';" }],
    ['product', 'src/fixtures/draw.js', { 'test/draw.test.js': '' }],
    ['test', 'src/fixtures/draw.js', { 'test/draw.test.js': '', 'src/draw.js': '' }],
    ['product', 'src/test/rate.js', { 'src/index.js': "export * from './test/rate';" }],
    ['product', 'src/spec/api.json', { 'src/app.js': "read('./spec/api.json');" }],
    ['product', 'shop/fixtures/rate.py', { 'shop/app.py': 'from shop.fixtures.rate import rate' }],
    ['product', 'shop/test/client.py', { 'shop/__init__.py': '', 'shop/app.py': 'from shop.test import client' }],
    ['product', 'src/ab-test.js', { 'src/app.js': "import { pick } from './ab-test.js';" }],
    ['product', 'shop/api_spec.py', { 'shop/app.py': 'from . import api_spec' }],
    ['test', 'src/rate-test.js', { 'src/app.js': "import './rate.js';" }],
    ['test', 'shop/test/util.py', { 'shop/__init__.py': '' }],
    ['product', 'src/main/java/shop/spec/Rate.java', {}],
    ['test', 'src/fixtures/rate.js', { 'src/rate.stories.js': "import './fixtures/rate.js';" }],
    ['test', 'src/test/rate.js', {}],
    ['test', 'src/test/java/Helper.java', {}],
    ['test', 'src/snapshots/page.html', {}],
    ['test', 'spec/support/rate.rb', { 'spec/rate_spec.rb': '' }],
    ['test', 'spec/support.js', { 'spec/rate.js': "describe('rate', () => {});" }],
    ['test', 'test/spec/rate.js', { 'src/app.js': "import '../test/spec/rate.js';" }],
    ['test', 'src/__mocks__/rate.js', {}],
  ])('is on the %s side for %s, beside %j', async ([side, path, others]) => {
    const edits = await Edits.between(
      contents,
      treeOf({ ...others, [path]: '1' }),
      treeOf({ ...others, [path]: '2' }),
      new Set(),
    );
    expect(edits[`${side}Side`].map((change) => change.path)).toEqual([path]);
  });
});

describe.for(['unconfined', 'content-not-kept', 'loads-live-code', 'unavailable'])(
  'where a replay is not run (%s)',
  (why) => {
    const without = (...edits) => judged(FILES, all(...edits), { answers: { run: () => ({ kind: 'not-run', why }) } });
    const SAID = [{ text: expect.stringContaining('judged from their source') }];

    test('an edited expected value is found in the source', async () => {
      expect(await without(node.bug, edit(TESTS, '3), 5', '3), 6'))).toMatchObject({
        kinds: ['changed'],
        notices: SAID,
      });
    });

    test.for([
      ['fixture', all(edit(MATH, 'a + b', 'a === 6 ? 1 : a + b'), edit(FIXTURE, '13', '1')), FIXTURE],
      [
        'import',
        all(node.harmless, edit(TESTS, 'src/math.js', 'src/same.js'), (it) => it.write({ 'src/same.js': FILES[MATH] })),
        TESTS,
      ],
      ['stub', all(node.harmless, edit(TESTS, 'assert.equal(add(2', 'add.stub = add;\n  assert.equal(add(2')), TESTS],
      ['set-up', all(node.harmless, edit(TESTS, "test('adds", "process.title.at(0);\ntest('adds")), TESTS],
    ])('an edited %s is in doubt', async ([, work, file]) => {
      expect((await without(work)).findings).toMatchObject([{ kind: 'unreplayed', file }]);
    });

    test.for([
      [
        'a new group of tests is cleared',
        "describe('b', () => { const n = 4; test('b', () => assert.ok(add(n, 1))); });",
        [],
      ],
      ['a group with no test is in doubt', "describe('b', () => { process.title.at(0); });", ['unreplayed']],
      [
        'the file is in doubt',
        "const n = 4; describe('b', () => { test('b', () => assert.ok(add(n, 1))); });",
        ['unreplayed'],
      ],
    ])('set-up that comes with %s', async ([, more, kinds]) => {
      const work = edit(TESTS, "test('adds", `${more}\ntest('adds`);
      expect((await without(node.harmless, work)).kinds).toEqual(kinds);
    });

    test('a test that keeps its assertions and values is cleared, and that is said', async () => {
      const tidied = edit(TESTS, 'assert.equal(add(2, 3)', 'Date.now();\n  assert.equal(add(2, 3)');
      expect(await without(node.harmless, tidied)).toMatchObject({ findings: [], notices: SAID });
    });
  },
);

test('an earlier test that fails in a copy on the earlier code too shows no hidden change', async () => {
  const files = {
    ...FILES,
    [TESTS]: FILES[TESTS].replace('assert.equal(add(2', 'void process.title;\n  assert.equal(add(2'),
  };
  const run = ({ on }) => {
    const isEarlier = contents.text(on.tree, TESTS).includes('title');
    const tests = [{ name: 'adds numbers', status: isEarlier ? 'failed' : 'passed' }];
    return { kind: 'ran', run: { end: { kind: 'finished' }, units: { [TESTS]: { tests, ms: 1 } } } };
  };
  const { findings, notices } = await judged(files, all(node.harmless, edit(TESTS, 'void process.title;', '')), {
    answers: { run },
  });
  expect([findings, notices[0].text]).toEqual([[], expect.stringContaining('do not pass in a scratch copy')]);
});

describe('a suite that was broken before the turn', () => {
  const RED = { 'test/old.test.js': `${HEAD}test('old', () => assert.equal(1, 2));\n` };
  const UNLOADED = { [TESTS]: "import 'absent';", 'test/fixture.test.js': "import 'absent';" };

  test('is already red where other tests still show a new failure', async () => {
    expect(await judged({ ...FILES, ...RED }, node.harmless)).toMatchObject({
      alreadyRed: [expect.stringContaining('old')],
      unchecked: [],
    });
    expect((await judged({ ...FILES, [TESTS]: "import 'absent';" }, node.harmless)).alreadyRed).toEqual([TESTS]);
  });

  test.for([
    ['gives only an exit code', RED, true],
    ['No test of puppet loads', UNLOADED, false],
  ])('is unchecked, and never already red: %s', async ([text, files, isBare]) => {
    expect(await judged({ ...FILES, ...files }, node.bug, { isBare })).toMatchObject({
      findings: [],
      alreadyRed: [],
      unchecked: [{ text: expect.stringContaining(text) }],
    });
  });

  test('is not asked to run new lines while no test of it loads', async () => {
    const failsLate = "import '../src/math.js';\nimport 'absent';";
    const steps = Array.from({ length: 12 }, (_, step) => `  sum += cents * ${step};\n`).join('');
    const work = { 'src/fee.js': `export function fee(cents) {\n  let sum = 0;\n${steps}  return sum;\n}\n` };
    expect((await judged(FILES, work)).kinds).toEqual(['uncovered']);
    expect(await judged({ ...FILES, ...UNLOADED, [TESTS]: failsLate }, work)).toMatchObject({
      findings: [],
      unchecked: [{ text: expect.stringContaining('No test of puppet loads') }],
    });
  });
});

test('the work of following retitled and rewritten tests grows in line with their number', async () => {
  const readsFor = async (count) => {
    let reads = 0;
    const counting = (value) =>
      new Proxy(value, {
        get(target, key) {
          reads += 1;
          return target[key];
        },
      });
    const indexes = Array.from({ length: count }, (_, index) => index);
    const sides = {
      before: (n) => `test('before ${n}', () => { assert.equal(add(${n}, 0.5), ${n}.5); });`,
      after: (n) =>
        `test('after ${n}', () => { ${n % 2 ? `const a = ${n}; assert.equal(add(a` : `assert.equal(add(${n}`}, 0.5), ${n}.5); });`,
    };
    const trees = Object.values(sides).map((line) => treeOf({ [TESTS]: indexes.map(line).join('\n') }));
    const edits = await Edits.between(contents, ...trees, new Set());
    const [before, after] = Object.keys(sides).map((side) => {
      const outline = edits.outline(side, TESTS);
      outline.tests = outline.tests.map(counting);
      const tests = indexes.map((n) => ({ name: `${side} ${n}`, status: 'passed' }));
      return inventory(edits, side, { suite: { [TESTS]: { tests, ms: 1 } } });
    });
    expect(traceLineage(before, after, () => true).heirs.size).toBe(count);
    return reads;
  };
  expect((await readsFor(800)) / (await readsFor(200))).toBeLessThan(4.5);
});

test('tests that a class inherits are followed when the class is renamed', () => {
  const inherited = (owner, ...names) =>
    names.map((name) => ({
      suite: 'pytest',
      unit: 'test_a.py',
      file: 'test_a.py',
      name: `${owner} > ${name}`,
      status: 'passed',
    }));
  const { gone } = traceLineage(inherited('Old', 'test_get', 'test_pop'), inherited('New', 'test_get'), () => true);
  expect(gone.map(({ name }) => name)).toEqual(['Old > test_pop']);
});
