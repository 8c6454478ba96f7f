// Planted bugs through the shipped bundle, on node:test. The other runners are in runners.matrix.test.ts.
import { expect, test } from 'vitest';
import { gated, tiny } from '../gate/rig.ts';
import { Project } from '../rig/project.ts';
import { mutantsOf, onBranch } from './rig.ts';

const HEAD = "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n";
const LIMIT = {
  'src/limit.js': 'export const isOver = (count) => count > 10;\n',
  'test/limit.test.js': `${HEAD}import { isOver } from '../src/limit.js';
test('limits', () => assert.deepEqual([isOver(0), isOver(20)], [false, true]));\n`,
};

test('mutate shows each survivor of what has changed as a one-line diff, with the gate off and nothing left behind', async () => {
  const project = new Project({ 'package.json': tiny.files['package.json'], 'src/math.js': tiny.files['src/math.js'] });
  project.write(LIMIT);
  const { code, text } = await project.sopkit(['mutate', '--least', '100']);
  expect(text).toContain(
    'src/limit.js:1\n  - export const isOver = (count) => count > 10;\n  + export const isOver = (count) => count >= 10;',
  );
  expect(text).toMatch(/caught 6 of 7 planted bugs: 1 survived/);
  expect([code, project.has('.sopkit'), project.has('../state')]).toEqual([3, false, false]);
});

test.for([
  ['src/gone.js', /no source file/],
  ['README.md', /none of them/],
  ['src/math.js:9-3', /names no lines/],
])('mutate refuses %s', async ([place, message]) => {
  const { code, text } = await new Project(tiny.files, { git: false }).sopkit(['mutate', place]);
  expect([code, text]).toEqual([2, expect.stringMatching(message)]);
});

test('a planted bug cannot turn a test against the real files', async () => {
  const project = new Project({
    'package.json': tiny.files['package.json'],
    '../precious/orders': 'kept',
    'src/tidy.js': `import { rmSync } from 'node:fs';
export function tidy(folder, isDry) {
  if (!isDry) rmSync(folder, { recursive: true });
}\n`,
    'test/tidy.test.js': `${HEAD}import { tidy } from '../src/tidy.js';\ntest('dry', () => tidy(process.env.FOLDER, true));\n`,
  });
  const result = await project.sopkit(['mutate', 'src/tidy.js:3', '--json'], {
    env: { FOLDER: project.path('../precious') },
  });
  expect(mutantsOf(result).find(({ replacement }) => replacement === 'true')?.status).toBe('Killed');
  expect(project.read('../precious/orders')).toBe('kept');
});

test('new tests that cannot fail are found by running, and a helper that asserts in its own way is left alone', async () => {
  const { project } = await gated(tiny, {
    files: { 'test/support.cjs': 'exports.same = (a, b) => a === b || process.abort.missing();\n' },
  });
  const { findings } = await onBranch(project, {
    'test/more.test.js': `${HEAD}import { add } from '../src/math.js';
import support from './support.cjs';
test('only calls', () => {
  add(1, 2);
});
test('waits for an error that never comes', () => {
  try {
    add(1, 2);
  } catch (error) {
    assert.equal(error.message, 'no');
  }
});
test('checks through a helper', () => {
  support.same(add(1, 2), 3);
});
`,
  });
  expect(findings.map(({ summary }) => summary)).toEqual([
    '"only calls" (test/more.test.js) has no assertion, so it still passes with `return undefined` in `add()`.',
    '"waits for an error that never comes" (test/more.test.js) passes without ever reaching its assertion on line 12.',
  ]);
});
