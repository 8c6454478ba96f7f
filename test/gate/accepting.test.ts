import { expect, test } from 'vitest';
import { deleteTest, gated, gateOf, tiny } from './rig.ts';

test('a person accepts one finding alone, and never one whose file has changed since it was checked', async () => {
  const { project, agent } = await gated(tiny);
  const accept = (...args) => project.asPerson(['accept', ...args]);
  await agent.turn(() => {
    deleteTest(project);
    project.edit('test/text.test.js', "test('shouts'", "test.skip('shouts'");
  });
  await agent.runs('explain', 'The user asked');
  await agent.stop();
  const { baseline, unverified } = await gateOf(project);
  const { id } = unverified.find(({ finding }) => finding.kind === 'skipped');
  expect(await accept('nonsense')).toMatchObject({ code: 2, text: expect.stringContaining(`[${id}]`) });
  expect((await agent.types('sop-accept', id)).systemMessage).toContain('1 finding is still unverified');

  project.edit('test/math.test.js', 'add(2, 3), 5', 'add(2, 4), 6');
  expect(await accept('test/math.test.js')).toMatchObject({ code: 2, text: expect.stringContaining('edited since') });
  project.git('checkout', 'test/math.test.js');
  expect(await accept()).toMatchObject({ code: 2, text: expect.stringContaining('undone since') });
  expect((await gateOf(project)).baseline).toEqual(baseline);

  await agent.stop();
  await project.sopkit(['verify']);
  expect(await gateOf(project)).toMatchObject({ verdict: 'passed', unverified: [] });
  expect(JSON.parse(project.read('.sopkit/acceptances.jsonl')).findings).toEqual([
    { summary: expect.stringContaining('shouts'), reason: 'The user asked' },
  ]);
});
