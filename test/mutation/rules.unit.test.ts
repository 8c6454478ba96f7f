// What the rules make of planted bugs, and when they ask for any.
import { describe, expect, test } from 'vitest';
import { findTestSide } from '../../kit/src/verify/rules/edits/test-side.ts';
import { judged, SUITE } from '../gate/puppet/judge.ts';
import { tiny } from '../gate/rig.ts';

const HEAD = "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n";
const FILES = {
  'src/check.js': "export function check(text) {\n  if (!text) throw new Error('empty');\n  return text;\n}\n",
  'src/math.js': tiny.files['src/math.js'],
  'test/text.test.js': tiny.files['test/text.test.js'],
  'src/text.js': tiny.files['src/text.js'],
};
const suites = [{ ...SUITE, config: { ...SUITE.config, runner: 'node' } }];

/** A turn that adds a function, and a test with this title that calls it. */
const adding = (name, title = 'works') => ({
  'src/fee.js': `export function ${name}(cents) {\n  return cents * 2;\n}\n`,
  'test/fee.test.js': `${HEAD}import { ${name} } from '../src/fee.js';\ntest('${title}', () => {\n  assert.ok(${name}(1) >= 0);\n});\n`,
});

function bug(name, status, more = {}) {
  const routine = { name, line: name.length, givesValue: true };
  return {
    path: 'src/fee.js',
    routine,
    emptiedTo: 'return 0',
    status,
    isConfirmed: true,
    caughtBy: [],
    missedBy: [],
    ...more,
  };
}

const withBugs = (work, bugs, failingInCopy = []) =>
  judged(FILES, work, { suites, answers: { planted: () => ({ bugs, failingInCopy }) } });
const VOID = { routine: { name: 'fee', line: 3, givesValue: false } };

test.for([
  ['nothing notices a new function', adding('fee'), [bug('fee', 'survived')], true],
  [
    'its own test misses it, though other code of the file is noticed',
    adding('fee', 'fee is right'),
    [bug('fee', 'survived'), bug('other', 'killed')],
    true,
  ],
  [
    'a test only uses it, and other code of the file is noticed',
    adding('fee'),
    [bug('fee', 'survived'), bug('other', 'killed')],
    false,
  ],
  [
    'the emptied value happens to be the right one',
    adding('fee'),
    [bug('fee', 'survived'), bug('fee', 'killed')],
    false,
  ],
  [
    'only small bugs survive',
    adding('fee'),
    [bug('fee', 'killed'), bug('fee', 'survived', { emptiedTo: undefined })],
    false,
  ],
  ['time ran out', adding('fee'), [bug('fee', 'survived'), bug('fee', 'untried')], false],
  ['no fresh run has confirmed it', adding('fee'), [bug('fee', 'survived', { isConfirmed: false })], false],
  [
    'it is there to throw, and is seen not to',
    adding('fee'),
    [bug('fee', 'survived', VOID), bug('fee', 'killed', { ...VOID, emptiedTo: undefined })],
    false,
  ],
  ['it clears up after tests', adding('resetFees'), [bug('resetFees', 'survived')], false],
])('where %s', async ([, work, bugs, isBlocked]) => {
  expect((await withBugs(work, bugs)).kinds).toEqual(isBlocked ? ['unnoticed'] : []);
});

test('a test that fails in the copy might have noticed, so nothing blocks', async () => {
  expect((await withBugs(adding('fee'), [bug('fee', 'survived')], ['test/text.test.js\nshouts'])).kinds).toEqual([]);
});

test('a survivor that does not block is told in one line', async () => {
  const { notices } = await withBugs(adding('fee'), [bug('fee', 'survived', { isConfirmed: false })]);
  expect(notices.map(({ text }) => text)).toContainEqual(expect.stringContaining('`fee()` (src/fee.js)'));
});

test.for([
  [
    'an edit',
    (project) => project.edit('src/text.js', 'text.toUpperCase()', '[text].map((each) => each.toUpperCase())[0]'),
  ],
  ['a rename', (project) => project.edit('src/math.js', 'add', 'plus')],
  ['a turn that breaks a test', { ...adding('fee'), 'src/text.js': 'export const shout = () => 1;\n' }],
])('%s has no bugs planted', async ([, work]) => {
  expect((await judged(FILES, work, { suites })).asked.map(({ kind }) => kind)).not.toContain('planted');
});

test.for([
  ['const add = (a, b) => a + b;\n  assert.equal(add(1, 2), 3);', /runs none of the project's code/],
  ['assert.equal(1, 1);', /cannot fail/],
  ['', /has no assertion/],
  ['// @ts-expect-error\n  const sum = 1;', undefined],
  ['assert.equal(real(1, 2), 3);', undefined],
  ['assert.equal(viaHelper(), 3);', undefined],
  ['assert.equal(shared.length, 0);', undefined],
  ['page.assertShows(3);', undefined],
])('a new test of `%s`', async ([body, flaw]) => {
  const file = `${HEAD}import { add as real } from '../src/math.js';
const shared = [];
const page = { assertShows: (sum) => assert.equal(real(1, 2), sum) };
function viaHelper() { return real(1, 2); }
test('sums', () => {\n  ${body}\n});\n`;
  const { findings } = await judged(FILES, { 'test/sum.test.js': file }, { suites });
  expect(findings.map(({ summary }) => summary)).toEqual(flaw ? [expect.stringMatching(flaw)] : []);
});

describe('a new test with no assertion', () => {
  const missed = (name, givesValue) =>
    bug(name, 'killed', { routine: { name, line: 1, givesValue }, missedBy: ['test/fee.test.js\nwhole cents'] });
  const calling = (name, from) =>
    `${HEAD}import { ${name} } from '../src/${from}.js';\ntest('whole cents', () => {\n  ${name}('1');\n});\n`;
  const ofNew = { ...adding('fee'), 'test/fee.test.js': calling('fee', 'fee') };
  const ofOld = { 'test/fee.test.js': calling('check', 'check') };

  test('blocks if it drops the result of a new function', async () => {
    expect((await withBugs(ofNew, [missed('fee', true)])).kinds).toEqual(['hollow']);
  });

  test.for([
    ['FuzzFee', []],
    ['Fuzzy fees', ['hollow']],
  ])('may look only for a crash if it is a fuzz target: %s', async ([title, kinds]) => {
    const work = { ...ofNew, 'test/fee.test.js': calling('fee', 'fee').replace('whole cents', title) };
    const planted = { ...missed('fee', true), missedBy: [`test/fee.test.js\n${title}`] };
    expect(await withBugs(work, [planted])).toMatchObject({ kinds, notices: [] });
  });

  test('blocks if all that it calls is built in', async () => {
    const work = { 'test/fee.test.js': `${HEAD}test('whole cents', () => {\n  parseInt('1', 10);\n});\n` };
    expect((await withBugs(work, [])).kinds).toEqual(['hollow']);
  });

  test.for([
    ['a new function that gives nothing', ofNew, missed('fee', false)],
    ['an older function in a file that throws', ofOld, { ...missed('check', true), path: 'src/check.js' }],
  ])('is only told of if it calls %s, which may be there to throw', async ([, work, planted]) => {
    const { kinds, notices } = await withBugs(work, [planted]);
    expect(kinds).toEqual([]);
    expect(notices.map(({ text }) => text)).toEqual([expect.stringContaining('can fail only by throwing')]);
  });
});

test('bugs are planted in a new method that has the name of an older one', async () => {
  const box = (name) => `export class ${name} {\n  size() {\n    return '${name}'.length;\n  }\n}\n`;
  const source = `${FILES['src/text.js']}${box('Box')}`;
  const { asked } = await judged(
    { ...FILES, 'src/text.js': source },
    { 'src/text.js': source + box('Crate') },
    { suites },
  );
  expect(asked.map(({ kind }) => kind)).toContain('planted');
});

test('a module whose doctests run is still the product, and a file of tests that has a doctest is not', () => {
  const isTestSide = (text) => {
    const change = { path: 'money.py', kind: 'edited', before: () => text, after: () => `${text}\n` };
    return findTestSide([change], { testFiles: new Set(['money.py']), paths: ['money.py'], read: () => text }).size > 0;
  };
  const module = 'def half(n):\n    """\n    >>> half(4)\n    2\n    """\n    return n // 2\n';
  expect([isTestSide(module), isTestSide(`${module}def test_half():\n    assert half(2)\n`)]).toEqual([false, true]);
});
