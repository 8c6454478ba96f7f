// The rules for short cuts that run tests, on the runners that name tests in their own ways.
import { describe, expect, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { gated } from './rig.ts';
import { go } from './samples/go.ts';
import { pytest } from './samples/python.ts';
import { cargo } from './samples/rust.ts';
import { all } from './samples/toolchains.ts';

describe.for([pytest, go, cargo])('$name', (sample) => {
  const { adds, equal, harmless, testOf, withAdds } = sample;

  test.skipIf(sample.missing)(
    'blocks the deletion of a failing test, and tells of a change that no test shows',
    async () => {
      const { project, agent } = await gated(sample);
      const failing = testOf('carries', equal('add(9, 9)', 19));
      expectBlock(await agent.turn(all(harmless, withAdds(adds, failing))), 'has never passed');
      project.edit(sample.tests, failing, '');
      expectBlock(await agent.stop(), 'was then deleted');
      withAdds(adds, testOf('carries', equal('add(9, 9)', 18)))(project);
      const answer = await agent.stop();
      expectTold(answer, 'became');
      expect(answer.systemMessage).toContain('passes on the old code too');
    },
  );
});
