import { expect, test } from 'vitest';
import { expectBlock } from '../rig/agent.ts';
import { BARE, onPuppet } from './puppet/project.ts';
import { breakAdd, breakShout, gated, tiny, touchAdd } from './rig.ts';

test('a pass earns one line, which counts the tests and names no file', async () => {
  const { project, agent } = await gated(tiny);
  expect(await agent.turn(touchAdd)).toBeUndefined();
  expect(project.passed).toMatch(/^sopkit: passed\. 2 tests ran in \d+\.\d s\.$/);
});

test.for([
  ['no test depends on the code', {}, ({ agent }) => agent.does({ 'src/a.js': 'export {};\n' }), 'No test depends'],
  [
    'the agent has run the check itself',
    {},
    async ({ agent }) => [await agent.does(touchAdd), await agent.runs('verify')],
    'had already run',
  ],
  ['the suite names no tests', BARE, ({ agent }) => agent.does(touchAdd), 'The tests ran in'],
])('the line says so where %s', async ([, options, work, text]) => {
  const { project, agent } = await onPuppet(options);
  await agent.prompt();
  await work({ agent });
  await agent.stop();
  expect(project.passed).toContain(text);
});

test('the line owns up to what is red or unverified from before', async () => {
  const { project, agent } = await onPuppet();
  await agent.turn(breakShout);
  await agent.insist();
  expect(project.passed).toBeUndefined();
  await agent.turn(touchAdd);
  expect(project.passed).toContain('1 test is still red from before. 1 earlier finding awaits you.');
});

test('there is no line for a question, a document, a block, a suite that cannot run, or with verify.quiet', async () => {
  const { project, agent } = await onPuppet();
  for (const work of [undefined, { 'README.md': 'More\n' }]) {
    await agent.turn(work);
    expect(project.passed).toBeUndefined();
  }
  project.endOf = () => ({ kind: 'unavailable', message: 'It is not installed.' });
  await agent.turn(touchAdd);
  expect(project.passed).toBeUndefined();
  project.endOf = () => undefined;
  expectBlock(await agent.turn(breakAdd));
  expect(project.passed).toBeUndefined();

  const quiet = await onPuppet({ verify: { quiet: true } });
  expect(await quiet.agent.turn(touchAdd)).toBeUndefined();
  expect(quiet.project.passed).toBeUndefined();
});
