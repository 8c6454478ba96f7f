import { expect, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { breakShout, gated, tiny } from './rig.ts';
import { vitest } from './samples/javascript.ts';
import { pytest } from './samples/python.ts';

test('a move from node:test to vitest can be explained, and vitest then guards the tests', async () => {
  const { project, agent } = await gated({ ...tiny, prepare: (made) => [tiny.prepare(made), vitest.prepare(made)] });
  const asked = await agent.turn(() => {
    project.edit('package.json', 'node --test', 'vitest run');
    for (const file of ['test/math.test.js', 'test/text.test.js']) project.edit(file, 'node:test', 'vitest');
  });
  expectBlock(asked, 'in place of that suite under verify.suites in sopkit.json: {"runner":"vitest"}');

  await agent.does(() => project.edit('sopkit.json', '"node"', '"vitest"'));
  const { reason } = await agent.stop();
  const reply = reason
    .match(/^Intended change.*/gm)
    .join('\n')
    .replaceAll('REASON', 'the user wants vitest.');
  expectTold(await agent.stop({ last_assistant_message: reply }), 'the user wants vitest.');

  expectBlock(await agent.turn(breakShout), 'shouts');
  expect((await agent.runs('explain', 'The user wants vitest.')).code).toBe(2);
});

test.skipIf(pytest.missing)(
  'a renamed keyword argument needs no reason, unless the result changes with it',
  async () => {
    const filesWith = (keyword, factor) => ({
      'shop/post.py': `def cost(weight, ${keyword}=False):\n    return weight * (${factor} if ${keyword} else 1)\n`,
      'tests/test_post.py': `from shop.post import cost\n\n\ndef test_cost():\n    assert cost(5, ${keyword}=True) == ${5 * factor}\n`,
    });
    const { agent } = await gated(pytest, { files: filesWith('express', 2) });
    expect(await agent.turn(filesWith('priority', 2))).toBeUndefined();
    expectBlock(await agent.turn(filesWith('urgent', 3)), 'test_cost');
  },
);
