import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CASES, files, SOP } from '../authoring/rig.ts';
import { Project } from '../rig/project.ts';
import { done, installPlugin, runSession } from './host.ts';

test('/sop-new reads its skill, writes and tests an SOP with no question about permission, and /sop-status reports', async () => {
  const project = new Project({ ...files, [SOP]: null, [CASES]: null });
  const plugin = installPlugin(project);
  const read = (path) => ({ tool: 'Read', input: { file_path: join(plugin, 'skills/sop-author', path) } });
  const write = (file) => ({ tool: 'Write', input: { file_path: project.path(file), content: files[file] } });
  const sopkit = (rest) => ({ tool: 'Bash', input: { command: `node "${plugin}/kit/dist/sopkit.cjs" ${rest}` } });
  const { requests, events, asked } = await runSession(project, {
    prompts: ['/sop-new Refunds over 100 are signed.', '/sop-status', 'Audit it'],
    script: [
      ...[read('SKILL.md'), read('references/steps.md'), write(SOP), write(CASES), sopkit('test refund'), done],
      ...[sopkit('status'), done],
      ...[{ tool: 'Skill', input: { skill: 'sopkit:sop-audit' } }, done],
    ],
    args: ['--allowedTools', 'Skill'],
  });
  expect(asked).toEqual([]);
  expect(events.find(({ subtype }) => subtype === 'init').skills).toEqual(
    expect.arrayContaining(['sopkit:sop-author', 'sopkit:sop-audit', 'sopkit:build-or-not']),
  );
  expect(requests[0]).toContain('Refunds over 100 are signed.');
  expect(requests[2]).toContain('What a step runs');
  expect(requests[5]).toContain('2 cases passed');
  expect(requests[7]).toContain('Runs: none');
  expect(requests[9]).toMatch(/Audit a workflow.*stands for `node \\"\//);
});
