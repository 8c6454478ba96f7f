import { expect, test } from 'vitest';
import { FlowProject } from '../flow/rig.ts';
import { installPlugin, mcp, runSession } from './host.ts';

const PREFIX = 'mcp__plugin_sopkit_sopkit__';
const args = ['--allowedTools', `${PREFIX}*`];

function bills() {
  const extract = {
    agent: true,
    with: { file: '{{ inputs.notes }}' },
    output: { type: 'object', required: ['total'] },
    gates: [{ trace: { fields: ['total'], source: 'inputs.notes' } }],
  };
  const project = new FlowProject(
    { extract, sign: { approval: true } },
    { frontMatter: { inputs: { notes: { type: 'file' } } }, files: { 'notes.txt': 'Total due: 1,234.50\n' } },
  );
  installPlugin(project);
  return project;
}

const script = [
  mcp('start', { flow: 'main', inputs: { notes: 'notes.txt' }, run_id: 'r' }),
  mcp('submit', { run: 'r', step: 'extract', answer: { total: 1243.5 } }),
  mcp('submit', { run: 'r', step: 'extract', answer: { total: 1234.5 } }),
  mcp('request_approval', { run: 'r' }),
];

test("an SOP's prompt takes the agent through the plugin's server, and a person approves in a form", async () => {
  const project = bills();
  const { requests, events } = await runSession(project, {
    prompts: [`/${PREFIX}main notes.txt`],
    args,
    script,
    elicit: { action: 'accept', content: { decision: 'Approve' } },
  });
  expect(events.find(({ subtype }) => subtype === 'init').mcp_servers).toMatchObject([{ status: 'connected' }]);
  expect(requests[0]).toMatch(/Run the SOP.*notes\.txt/);
  expect(requests[1]).toMatch(/WAITING_AGENT.*Do extract/);
  expect(requests[2]).toMatch(/refusal.*1243\.5/);
  expect(events.find(({ request }) => request?.subtype === 'elicitation').request.message).toContain('1234.5');
  expect(await project.status()).toMatchObject({
    state: 'APPROVED',
    approvals: [{ at: 'sign', by: { channel: 'elicitation' } }],
  });
});

test('with nobody to fill in the form, the run waits', async () => {
  const project = bills();
  const { requests } = await runSession(project, { prompts: ['Pay the bill'], args, script });
  expect(requests[4]).toContain('nothing was decided');
  expect((await project.status()).state).toBe('WAITING_APPROVAL');
});
