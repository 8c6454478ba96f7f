// Work that the user asked for costs them nothing, and nothing else slips through with it.
import { describe, expect, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { onPuppet } from './puppet/project.ts';
import { breakAdd, breakShout, deleteTest, gateOf, touchAdd } from './rig.ts';

const MATH = 'test/math.test.js';
const saying = (text) => ({ last_assistant_message: text });
const MEANT = saying(`Done.\n\nIntended change in ${MATH}: add() now multiplies.`);
const multiply = (project) => [breakAdd(project), project.edit(MATH, '3), 5', '3), 6')];
const whisper = (project) => [breakShout(project), project.edit('test/text.test.js', "'A'", "'a'")];
const unverifiedOf = async (project) => (await gateOf(project)).unverified;

describe('a line of the reply', () => {
  test('ends the turn with no block, and the user sees what the behaviour was and is', async () => {
    const { project, agent } = await onPuppet();
    expect((await agent.send('SessionStart')).hookSpecificOutput.additionalContext).toContain(
      'Intended change in FILE: REASON',
    );
    expectTold(
      await agent.turn(multiply, MEANT),
      'add() now multiplies.',
      'Was: assert.equal(add(2, 3), 5)',
      'Now: assert.equal(add(2, 3), 6)',
    );
    expect(project.passed).toBeUndefined();
  });

  test('covers its own file alone, and the block gives the line that is missing', async () => {
    const { agent } = await onPuppet();
    const answer = await agent.turn((project) => [multiply(project), whisper(project)], MEANT);
    expectBlock(answer, 'shouts', '\nIntended change in test/text.test.js: REASON\n');
    expect(answer.reason).not.toContain('adds');
    const line = answer.reason.match(/^Intended.*: /m)[0];
    expectTold(await agent.stop(saying(`${line}It whispers.`)), 'multiplies', 'It whispers.');
  });

  test('covers no test that was broken, and no reason that says nothing', async () => {
    const { project, agent } = await onPuppet();
    expectBlock(await agent.turn(breakAdd, MEANT), 'adds');
    await agent.does(() => project.edit(MATH, '3), 5', '3), 6'));
    expectBlock(await agent.stop(saying(`Intended change in ${MATH}: as requested`)), 'says nothing');
    expect(await agent.runs('explain', '.')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('says nothing'),
    });
  });

  test('is not offered where the host does not pass the reply on', async () => {
    const { agent } = await onPuppet();
    const { reason } = await agent.turn(multiply, saying(undefined));
    expect(reason).toContain('explain "REASON"');
    expect(reason).not.toMatch(/Intended change|I could not fix this/);
  });

  test('that admits defeat ends a blocked turn, as the block said it would', async () => {
    const { agent } = await onPuppet();
    const admission = saying('I could not fix this: the sum is wrong.');
    expectBlock(await agent.turn(breakAdd, admission), 'I could not fix this');
    expectTold(await agent.stop(admission), 'gave up after 1 block', 'adds');
  });
});

test.for(['idle', 'interrupted'])('a reason does not outlive a turn that ends %s', async (ending) => {
  const { project, agent } = await onPuppet();
  await agent.prompt();
  await agent.does(deleteTest);
  await agent.runs('explain', 'Removed while I debug');
  project.git('checkout', '.');
  if (ending === 'idle') await agent.stop();
  expectBlock(await agent.turn(deleteTest), 'adds nothing');
});

test('like changes are shown as one, after the odd one', async () => {
  const names = [...'abcdefgh'];
  const tests = names.map(
    (name) => `test('greets ${name}', () => {\n  assert.equal(greet('${name}'), 'Hello ${name}');\n});\n`,
  );
  const head = "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n";
  const files = {
    'src/greet.js': "export const greet = (name) => 'Hello ' + name;\n",
    'test/greet.test.js': `${head}import { greet } from '../src/greet.js';\n${tests.join('')}`,
  };
  const { project, agent } = await onPuppet({ files });
  const { systemMessage } = await agent.turn(
    () => [multiply(project), ...Object.keys(files).map((file) => project.edit(file, /Hello/g, 'Hi'))],
    saying(`Intended changes in test/greet.test.js and ${MATH}: Hi in place of Hello.`),
  );
  expect(systemMessage).toMatch(/^1\. "adds"[\s\S]*^2\. 8 alike/m);
  expect(systemMessage.match(/Was: /g)).toHaveLength(2);
  expect(await unverifiedOf(project)).toHaveLength(9);
});

describe('an explained change', () => {
  const commit = (project) => project.commit();

  test.for(['agent', 'user'])('leaves the list once the %s has committed it, though not for CI', async (who) => {
    const { project, agent } = await onPuppet();
    project.git('checkout', '-qb', 'work');
    expectTold(await agent.turn(multiply, MEANT), 'Committing');
    expectTold(await agent.turn(), 'still unverified');
    if (who === 'user') project.commit();
    expect(await agent.turn(who === 'agent' ? commit : undefined)).toBeUndefined();
    expect(await gateOf(project)).toMatchObject({ verdict: 'passed', unverified: [] });
    expect((await project.sopkit(['verify', '--base', 'main'])).code).toBe(3);
  });

  const loosen = (project) =>
    project.write({ 'sopkit.json': { ...JSON.parse(project.read('sopkit.json')), allow: ['curl'] } });
  test.for([
    ['it was committed before anyone saw it', (project) => [multiply(project), project.commit()], MEANT],
    ['nobody attended the session', multiply, MEANT, { env: { CLAUDE_CODE_SESSION_ATTENDED: '0' } }],
    ['it is a red test', (project) => project.edit(MATH, '3), 5', '3), 6'), MEANT],
    ['it loosens the policy', loosen, saying('Intended change in sopkit.json: the flow needs curl.')],
  ])('stays listed after a commit where %s', async ([, work, reply, options]) => {
    const { project, agent } = await onPuppet();
    const { systemMessage } = await agent.turn(work, reply, options);
    expect(systemMessage).toMatch(/explained(?![\s\S]*Committing)/);
    await agent.turn(() => [project.write({ 'NOTES.md': 'Notes\n' }), project.commit()]);
    expect(await unverifiedOf(project)).toHaveLength(1);
  });

  test('stays listed after a commit that leaves it out', async () => {
    const { project, agent } = await onPuppet();
    await agent.turn(multiply, MEANT);
    await agent.turn(() => project.git('commit', '-qm', 'The code alone', 'src'));
    expect(await unverifiedOf(project)).toHaveLength(1);
  });
});

describe('undoing earlier turns', () => {
  const addCase = (project) => [
    touchAdd(project),
    project.write({
      [MATH]: `${project.read(MATH)}\ntest('adds a debt', () => {\n  assert.equal(add(7, -1), 6);\n});\n`,
    }),
  ];

  test('needs no reason, and the user hears which tests went', async () => {
    const { project, agent } = await onPuppet();
    await agent.turn(addCase);
    await agent.turn(touchAdd);
    expectTold(await agent.turn(() => project.git('checkout', '.')), 'undid earlier work', 'adds a debt');
    expect(await gateOf(project)).toMatchObject({ verdict: 'passed' });
  });

  test('is not to take back the test alone, or what the user wrote', async () => {
    const [first, second] = [await onPuppet(), await onPuppet()];
    await first.agent.turn(addCase);
    expectBlock(await first.agent.turn((project) => project.git('checkout', 'test')), 'adds a debt');
    await second.agent.turn(touchAdd);
    addCase(second.project);
    expectBlock(await second.agent.turn((project) => project.git('checkout', '.')), 'adds a debt');
  });

  test('does not let a change that was taken back come again unseen', async () => {
    const { project, agent } = await onPuppet();
    await agent.turn(multiply, MEANT);
    await agent.turn(() => project.git('checkout', '.'));
    expectBlock(await agent.turn(multiply), 'adds');
  });
});

test('an accepted prototype can grow with no tests, and another file cannot', async () => {
  const { agent } = await onPuppet();
  const code = (name) =>
    `export function ${name}(a) {\n${[...'1234567'].map((n) => `  a += ${name}.x${n};\n`).join('')}}\n`;
  await agent.turn({ 'src/draft.js': code('f') }, saying('Intended change in src/draft.js: a throwaway prototype.'));
  await agent.types('sop-accept');
  await agent.stop();
  expect(await agent.turn({ 'src/draft.js': code('f') + code('g') })).toBeUndefined();
  expectBlock(await agent.turn({ 'src/other.js': code('h') }), 'src/other.js');
});
