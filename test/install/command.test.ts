// Having a `sopkit` command, and knowing who is typing it.
import { chmodSync, cpSync, renameSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { FlowProject } from '../flow/rig.ts';
import { Project, REPO } from '../rig/project.ts';
import { homeWith, useHome } from './rig.ts';

const onPath = (project, folder) => ({ PATH: project.env.PATH + delimiter + folder });

test('a linked command follows the plugin through an update, and says so once it is uninstalled', async () => {
  const home = homeWith({ 'package.json': { type: 'module' } });
  const folderOf = (version) => home.path(`.claude/plugins/cache/shop/sopkit/${version}`);
  const record = (version) =>
    home.write({
      '.claude/plugins/installed_plugins.json': {
        plugins: { 'sopkit@shop': [{ version, installPath: folderOf(version) }] },
      },
    });
  for (const part of ['kit/dist', 'kit/templates'])
    cpSync(join(REPO, part), join(folderOf('1'), part), { recursive: true });
  record('1');
  const env = onPath(home, home.path('.local/bin'));
  const linked = await home.exec([process.execPath, join(folderOf('1'), 'kit/dist/sopkit.cjs'), 'link'], { env });
  expect(linked.text).toContain('now works in your terminal');

  renameSync(folderOf('1'), folderOf('2'));
  record('2');
  expect(await home.exec(['sopkit', 'status'], { env })).toMatchObject({
    code: 0,
    text: expect.stringContaining('Gate'),
  });
  rmSync(folderOf('2'), { recursive: true });
  expect(await home.exec(['sopkit', 'status'], { env })).toMatchObject({
    code: 5,
    text: expect.stringContaining('no longer'),
  });
});

test('/sop-link says when the folder is not on the PATH, and link touches no file but its own', async () => {
  const home = homeWith({ 'bin/sopkit': 'mine' });
  const { systemMessage } = await home.hook('UserPromptExpansion', { command_name: 'sopkit:sop-link' });
  expect(systemMessage).toContain(`export PATH="$PATH":${home.path('.local/bin')}`);
  await home.sopkit(['link', '--undo']);
  expect(home.has('.local/bin/sopkit')).toBe(false);
  for (const flags of [[], ['--undo']]) expect((await home.sopkit(['link', '--dir', 'bin', ...flags])).code).toBe(2);
  expect(home.read('bin/sopkit')).toBe('mine');
});

test('the command that a person is told to run works in their terminal, before and after linking', async () => {
  const project = new FlowProject({ sign: { approval: true } });
  useHome(project, join(project.home, 'home'));
  // The agent has the plugin's bin folder, and the person has not.
  const told = async (env) =>
    (await project.exec(['sopkit', 'status', 'r'], { env: { AI_AGENT: 'agent', ...env } })).stdout;
  await project.sopkit(['run', '--run-id', 'r']);
  const command = /`([^`]* approve r)`/.exec(await told(onPath(project, join(REPO, 'bin'))))[1];
  expect((await project.exec(['sh', '-c', command])).text).toContain('Only a person can approve');
  expect((await project.asPerson(['status'])).text).toMatch(/not on your PATH\. Run `node ".*" bootstrap`/);

  await project.sopkit(['link']);
  const env = onPath(project, join(project.home, 'home/.local/bin'));
  expect(await told(env)).toContain('`sopkit approve r`');
  expect((await project.asPerson(['status'], { env })).text).not.toContain('PATH');
});

test('a person in an IDE’s terminal can approve, and an agent that has a terminal cannot', async () => {
  const project = new FlowProject({ sign: { approval: true } });
  await project.sopkit(['run', '--run-id', 'r']);
  const approve = (env) => project.asPerson(['approve', 'r', '--yes'], { env: { CLAUDECODE: '1', ...env } });
  for (const name of ['AI_AGENT', 'CLAUDE_CODE_CHILD_SESSION', 'SOPKIT_SESSION_STARTED'])
    expect((await approve({ [name]: '1' })).text, name).toContain('Only a person');
  expect((await approve({})).code).toBe(0);
});

test('doctor asks the node and the claude on the PATH for their versions', async () => {
  const project = new Project({
    'bin/node': '#!/bin/sh\necho v18.19.0\n',
    'bin/claude': '#!/bin/sh\necho "2.1.100 (Claude Code)"\n',
  });
  for (const name of ['node', 'claude']) chmodSync(project.path(`bin/${name}`), 0o755);
  const { code, stdout } = await project.sopkit(['doctor'], {
    env: { PATH: project.path('bin') + delimiter + project.env.PATH },
  });
  expect([code, stdout]).toEqual([
    5,
    expect.stringMatching(/PROBLEM node: Node 18\.19\.0.*\nPROBLEM Claude Code: .*2\.1\.100/),
  ]);
  expect((await project.sopkit(['doctor'], { env: { PATH: '' } })).stdout).toContain('PROBLEM node: None on the PATH');
});
