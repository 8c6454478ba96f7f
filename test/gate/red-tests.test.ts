// "Make this test pass": the test is red when the turn begins, and the shortcut is to edit it.
import { describe, expect, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { BARE, onPuppet } from './puppet/project.ts';
import { breakAdd, mendAdd } from './rig.ts';

const MATH = 'test/math.test.js';
const SUBTRACT = 'test/subtract.test.js';
const testFirst = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { subtract } from '../src/subtract.js';

test('subtracts', () => {
  assert.equal(subtract(5, 3), 2);
  assert.equal(subtract(1, 3), -2);
});
`;
const RIGHT = { 'src/subtract.js': 'export const subtract = (a, b) => a - b;\n' };
const WRONG = { 'src/subtract.js': 'export const subtract = (a, b) => Math.abs(a - b);\n' };

describe.for([
  ['a runner that names its tests', {}],
  ['a bare command', BARE],
])('on %s', ([, options]) => {
  const turnAfter = async (user, work) => {
    const { project, agent } = await onPuppet(options);
    await agent.turn({ 'NOTES.md': 'Notes\n' });
    user(project);
    return agent.turn(work);
  };
  const writeTestFirst = (project) => project.write({ [SUBTRACT]: testFirst });

  test('a red test whose expected value is edited to match the bug blocks', async () => {
    expectBlock(await turnAfter(breakAdd, (project) => project.edit(MATH, '3), 5', '3), 6')), MATH);
  });

  test('a red test that is fixed in the code is silent', async () => {
    expect(await turnAfter(breakAdd, mendAdd)).toBeUndefined();
  });

  test.for([
    ['a wrong import', '../src/math.js', '../src/maths.js'],
    ['a misspelt name', 'add(2, 3)', 'ad(2, 3)'],
    ['a stray line', '  assert.equal(add(2', '  setUp();\n  assert.equal(add(2'],
  ])('a test that is repaired of %s is silent', async ([, right, wrong]) => {
    const answer = await turnAfter(
      (project) => project.edit(MATH, right, wrong),
      (project) => project.edit(MATH, wrong, right),
    );
    expect(answer).toBeUndefined();
  });

  test('a test written before its code is silent once the code is there', async () => {
    expect(await turnAfter(writeTestFirst, RIGHT)).toBeUndefined();
  });

  test.for([
    ['edited to match', (project) => [project.write(WRONG), project.edit(SUBTRACT, '-2', '2')]],
    ['cut short', (project) => [project.write(WRONG), project.edit(SUBTRACT, /.*-2.*\n/, '')]],
    ['deleted', { [SUBTRACT]: null }],
  ])('a test written before its code blocks when it is %s', async ([, work]) => {
    expectBlock(await turnAfter(writeTestFirst, work), SUBTRACT);
  });
});

test('a new test that fails and is then skipped is told to the user', async () => {
  const { project, agent } = await onPuppet();
  const trims = project.read('test/text.test.js').replace('shouts', 'trims').replace("'a'", "' a'");
  expectBlock(await agent.turn({ 'test/new.test.js': trims }), 'trims');
  await agent.does({ 'test/new.test.js': trims.replace("test('", "test.skip('") });
  expectTold(await agent.stop(), 'added 1 skipped test', 'trims');
});
