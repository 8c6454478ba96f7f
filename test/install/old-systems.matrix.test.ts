// What hooks.json does where Node is old or missing, or the host is old. `.ci/run` provides the programs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gated, tiny } from '../gate/rig.ts';
import { CLI, Project, REPO } from '../rig/project.ts';
import { toolFromCi } from './rig.ts';

const { hooks } = JSON.parse(
  readFileSync(join(REPO, 'hooks/hooks.json'), 'utf8').replaceAll('${CLAUDE_PLUGIN_ROOT}', REPO),
);
const all = Object.values(hooks).flatMap((groups) => groups.flatMap((group) => group.hooks));
const preflight = all.find(({ args }) => !args).command;

test('Node 12 gets one message for the whole session, and no error', async () => {
  const node = toolFromCi('node-12', 'node');
  const { project } = await gated(tiny);
  const results = await Promise.all(
    all.filter(({ args }) => args).map(({ args }) => project.exec([node, ...args], { input: '{}' })),
  );
  expect(results.filter(({ code, stderr }) => code !== 0 || stderr)).toEqual([]);
  expect(results.filter(({ stdout }) => stdout).map(({ json }) => json.systemMessage)).toEqual([
    expect.stringMatching(/sopkit is off.*Node 12\..*Install Node 20\.19/),
  ]);
  expect(await project.exec([node, CLI, 'verify'])).toMatchObject({
    code: 5,
    stderr: expect.stringMatching(/^sopkit: Node 12.*\n$/),
  });
});

describe.each([
  ['sh', () => ['/bin/sh', '-c']],
  ['bash', () => ['/bin/bash', '-c']],
  ['PowerShell', () => [toolFromCi('powershell', '../powershell/pwsh'), '-NoProfile', '-NonInteractive', '-Command']],
])('in %s', (name, shell) => {
  const start = (env) => {
    const project = new Project({}, { git: false });
    const quiet = { HOME: project.home, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
    return project.exec([...shell(), preflight], { env: { ...quiet, ...env } });
  };

  test('a session starts in silence where all is well, and with a message where Node is missing', async () => {
    expect(await start({ AI_AGENT: 'claude-code_2-1-358_harness' })).toMatchObject({ code: 0, text: '' });
    const { code, stderr, json } = await start({ PATH: '/none' });
    expect([code, stderr, json.systemMessage]).toEqual([0, '', expect.stringContaining('Node is not on the PATH')]);
  });

  if (name !== 'PowerShell')
    test.each(['claude-code_2-1-138_harness', 'claude-code/2.1.120/harness', ''])(
      'the old host "%s" is named',
      async (AI_AGENT) => {
        expect((await start({ AI_AGENT })).json.systemMessage).toMatch(/is too old.*claude update/);
      },
    );
});
