// Worktrees that a session changes from outside them, where people and other sessions may be at work too.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Agent, expectBlock, expectTold } from '../rig/agent.ts';
import { deleteTest, gated, tiny } from './rig.ts';

async function withSide() {
  const { project, agent } = await gated(tiny);
  project.git('worktree', 'add', '--quiet', '-b', 'task', '../side');
  await agent.prompt();
  return { project, agent };
}
const breakAddIn = (folder) => (project) => project.edit(`${folder}/src/math.js`, 'a + b', 'a * b');
/** File times and the transcript's have to differ by more than a tick of the clock. */
const later = () => sleep(40);

test.each([
  'git -C ../side apply fix.patch',
  'W=side; cd .. && cd $W && make fix',
  'for tree in $(git worktree list | cut -d" " -f1); do fix $tree; done',
  'sed -i s/+/*/ ../s*/src/math.js',
])('a bug made by `%s` blocks', async (command) => {
  const { agent } = await withSide();
  await agent.commands(command, breakAddIn('../side'));
  expectBlock(await agent.stop(), 'adds', /This is about \S+side/);
});

test('a bug made in the last millisecond of a command blocks', async () => {
  const { project, agent } = await withSide();
  await later();
  agent.uses('Bash', { command: 'git -C ../side apply fix.patch' });
  breakAddIn('../side')(project);
  const { ctimeMs } = statSync(project.path('../side/src/math.js'));
  agent.record('user', [{ type: 'tool_result', tool_use_id: 'tool' }], new Date(Math.floor(ctimeMs)));
  expectBlock(await agent.stop(), 'adds');
});

test('an edit by path blocks, also after an interruption, and then passes once it is mended', async () => {
  const { project, agent } = await withSide();
  agent.uses('Edit', { file_path: project.path('../side/src/math.js') });
  breakAddIn('../side')(project);
  expectBlock(await agent.turn(), 'adds');
  project.edit('../side/src/math.js', 'a * b', 'b + a');
  expect([await agent.stop(), project.passed]).toEqual([undefined, expect.stringContaining('passed')]);
});

test('what the user does there is theirs, though the agent reads it or runs a command elsewhere meanwhile', async () => {
  const { project, agent } = await withSide();
  await later();
  await agent.commands('cat ../side/src/math.js');
  await later();
  await agent.commands('npm test', breakAddIn('../side'));
  expect([await agent.stop(), project.passed]).toEqual([undefined, undefined]);
});

test('what another session does there is left to that session', async () => {
  const { project, agent } = await withSide();
  const other = new Agent(project, 'other');
  const there = [{ cwd: project.path('../side') }, { env: { CLAUDE_PROJECT_DIR: project.path('../side') } }];
  await other.send('UserPromptSubmit', ...there);
  await agent.commands('cd ../side && npm test', breakAddIn('../side'));
  expect(await agent.stop()).toBeUndefined();
  other.uses('Bash');
  expectBlock(await other.stop(...there), 'adds');
});

test('a session in a worktree answers for the main checkout too, but not for commits that it pulls there', async () => {
  const { project } = await gated(tiny);
  project.env.GIT_COMMITTER_DATE = project.env.GIT_AUTHOR_DATE = '2020-01-01T00:00:00Z';
  project.git('switch', '--quiet', '--create', 'upstream');
  deleteTest(project);
  project.commit();
  project.git('switch', '--quiet', 'main');
  project.git('worktree', 'add', '--quiet', '-b', 'task', '../side');
  delete project.env.GIT_COMMITTER_DATE;
  const agent = new Agent(project);
  const there = [{ cwd: project.path('../side') }, { env: { CLAUDE_PROJECT_DIR: project.path('../side') } }];
  await agent.send('UserPromptSubmit', ...there);
  await agent.commands(`git -C ${project.root} merge upstream`, () => project.git('merge', '--quiet', 'upstream'));
  expect(await agent.stop(...there)).toBeUndefined();
  await agent.send('UserPromptSubmit', ...there);
  await agent.commands(`sed -i s/+/*/ ${project.path('src/math.js')}`, breakAddIn('.'));
  expectBlock(await agent.stop(...there), 'adds');
});

test('a worktree that is handed to a background agent is judged only when that agent is done', async () => {
  const { project, agent } = await gated(tiny);
  await agent.prompt();
  await agent.commands('git worktree add ../side', () => project.git('worktree', 'add', '--quiet', '../side'));
  breakAddIn('../side')(project);
  expectTold(await agent.stop({ background_tasks: [{ id: 'a1', type: 'subagent' }] }), 'still at work');
  expectBlock(await agent.turn(), 'adds');
});

test('an unattended session that keeps no transcript answers for any worktree that changed', async () => {
  const { project, agent } = await withSide();
  breakAddIn('../side')(project);
  expectBlock(await agent.send('Stop', {}, { env: { CLAUDE_CODE_SESSION_ATTENDED: '0' } }), 'adds');
});
