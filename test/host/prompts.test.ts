// In the default permission mode. With nobody there, a call that the user would be asked about is refused.
import { delimiter, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { FlowProject } from '../flow/rig.ts';
import { toolFromCi } from '../install/rig.ts';
import { done, installPlugin, mcp, runSession } from './host.ts';

const answer = (step) => mcp('submit', { run: 'r', step, answer: {} });

test('a run that /sop-flow started goes on over later turns with no question, as far as a mutation', async () => {
  const pay = { tool: './pay.mjs', mutates: true };
  const project = new FlowProject(
    { greet: { agent: true }, ask: { agent: true }, confirm: { agent: true }, pay },
    { files: { 'sops/pay.mjs': 'export default () => ({});\n' } },
  );
  await project.sopkit(['run', '--run-id', 'other']);
  installPlugin(project);
  const { asked } = await runSession(project, {
    mode: 'default',
    prompts: ['/sop-flow', 'Order 7', 'Yes', 'Try the rest'],
    script: [
      ...[mcp('start', { run_id: 'r' }), answer('greet'), done],
      ...[answer('ask'), done],
      ...[mcp('status', { run: 'r' }), answer('confirm'), mcp('resume', { run: 'r' }), done],
      ...[
        mcp('request_approval', { run: 'r' }),
        mcp('start'),
        mcp('resume', { run: 'other' }),
        mcp('call', { tool: 'sops/pay.mjs' }),
      ],
    ],
  });
  expect(asked.map((tool) => tool.split('__').at(-1))).toEqual(['request_approval', 'start', 'resume', 'call']);
  expect((await project.sopkit(['status', 'r', '--json'])).json.waiting).toMatchObject([
    { step: 'pay', for: 'mutation' },
  ]);
});

test.each(['Bash', 'PowerShell'])('the commands call sopkit from %s with no question', async (tool) => {
  const project = new FlowProject({ greet: { agent: true } });
  const plugin = installPlugin(project);
  const sopkit = (rest) => ({ tool, input: { command: `node "${plugin}/kit/dist/sopkit.cjs" ${rest}` } });
  const write = { tool: 'Write', input: { file_path: project.path('.sopkit/answer.json'), content: '{}' } };
  const { asked, results } = await runSession(project, {
    mode: 'default',
    env: {
      CLAUDE_CODE_USE_POWERSHELL_TOOL: '1',
      PATH: project.env.PATH + delimiter + dirname(toolFromCi('powershell', 'pwsh')),
    },
    prompts: ['/sop-bootstrap', '/sop-flow', '/sop-status'],
    script: [
      ...[sopkit('bootstrap'), done],
      ...[sopkit('run --run-id r'), write, sopkit('submit r greet .sopkit/answer.json'), sopkit('approve r'), done],
      sopkit('status'),
    ],
  });
  expect(results[3]).toContain('OK_FOR_REVIEW');
  expect(results[5]).toContain('Gate:');
  expect(asked, 'only for approve').toEqual([tool]);
});

test('a rule of the user’s that asks for each step outranks the hook', async () => {
  const project = new FlowProject({ greet: { agent: true } });
  installPlugin(project);
  const permissions = { allow: [mcp('start').tool], ask: [mcp('submit').tool] };
  const { asked } = await runSession(project, {
    mode: 'default',
    args: ['--settings', JSON.stringify({ permissions })],
    prompts: ['Greet'],
    script: [mcp('start', { run_id: 'r' }), answer('greet')],
  });
  expect(asked).toEqual([mcp('submit').tool]);
});
