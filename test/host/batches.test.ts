import { expect, test } from 'vitest';
import { answersTo, Orders, shownIn } from '../batch/rig.ts';
import { done, installPlugin, mcp, runSession } from './host.ts';
import { SUBTASK } from './model.ts';

/** Answers the items that the last tool result showed. */
const submit =
  (more = {}) =>
  (sent) => {
    const shown = shownIn(sent.slice(sent.lastIndexOf('"tool_result"')));
    return mcp('submit', { run: 'r', step: 'extract', answer: answersTo([...new Set(shown)]), ...more });
  };

test('/sop-flow takes 200 items to a DRAFT in three tool calls, with no prompt', async () => {
  const project = new Orders(200);
  installPlugin(project);
  const script = [mcp('start', { run_id: 'r' }), submit(), submit(), done];
  await runSession(project, { prompts: ['/sop-flow'], script, mode: 'default' });
  expect(await project.status()).toMatchObject({ state: 'OK_FOR_REVIEW', batches: [{ done: 200 }] });
});

test('the plugin’s subagent answers its share of a batch', async () => {
  const project = new Orders(10);
  installPlugin(project);
  const share = { share: '2/2' };
  const input = { subagent_type: 'sopkit:batch-worker', description: 'Share', prompt: `${SUBTASK}: run r, share 2/2` };
  await runSession(project, {
    prompts: ['/sop-flow'],
    script: [mcp('start', { run_id: 'r' }), { tool: 'Agent', input: { ...input, run_in_background: false } }, done],
    subagentScript: [mcp('status', { run: 'r', ...share }), submit(share), done],
    mode: 'default',
  });
  expect((await project.status()).waiting.map(({ step }) => step)).toEqual([0, 2, 4, 6, 8].map((n) => `extract.${n}`));
});
