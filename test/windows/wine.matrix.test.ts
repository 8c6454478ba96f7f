import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sop, tool } from '../flow/rig.ts';
import { breakAdd, mendAdd, tiny } from '../gate/rig.ts';
import { Agent, expectBlock } from '../rig/agent.ts';
import { REPO } from '../rig/project.ts';
import { WindowsProject } from './rig.ts';

/** As an editor on Windows saves them. */
const withCrlf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([file, text]) => [
      file,
      typeof text === 'string' ? text.replaceAll('\n', '\r\n') : text,
    ]),
  );

async function bootstrapped(files = {}) {
  const project = new WindowsProject({ ...withCrlf(tiny.files), ...files });
  const { code, text } = await project.sopkit(['bootstrap']);
  expect([code, text]).toEqual([0, expect.stringMatching(/set up in Z:.*3 tests/s)]);
  return { project, agent: new Agent(project) };
}

test('the demo runs to a DRAFT, and exits', async () => {
  const { code, text } = await new WindowsProject({}).sopkit(['demo']);
  expect([code, text]).toEqual([0, expect.stringMatching(/OK_FOR_REVIEW[\s\S]*DRAFT/)]);
});

test('a bug is blocked, so is its test edited to match, and the fix is let through', async () => {
  const { project, agent } = await bootstrapped();
  expectBlock(await agent.turn(breakAdd), '"adds"', 'test/math.test.js:12');
  await agent.does(() => project.edit('test/math.test.js', '3), 5', '3), 6'));
  expectBlock(await agent.stop(), '"adds"', '6 !== 5');
  await agent.does(() => project.edit('test/math.test.js', '3), 6', '3), 5'));
  await agent.does(mendAdd);
  expect((await agent.stop())?.decision).toBeUndefined();
  expect((await project.sopkit(['status', '--json'])).json.gate.verdict).toBe('passed');
});

test('a check that exits 1 blocks', async () => {
  const { agent } = await bootstrapped({
    'sopkit.json': { verify: { checks: { lint: 'node lint.cjs' } } },
    'lint.cjs': `if (require('fs').readFileSync('README.md', 'utf8').includes('TODO')) throw new Error('A TODO is left');`,
  });
  expectBlock(await agent.turn({ 'README.md': 'TODO' }), 'lint', 'A TODO is left');
});

test('a flow runs a module and a batch file, refuses a wrong answer, and ends a tool that hangs', async () => {
  const extract = {
    agent: true,
    with: { file: '{{ inputs.notes }}' },
    output: { type: 'object', required: ['total'] },
    gates: [{ trace: { fields: ['total'], source: 'inputs.notes' } }],
  };
  const project = new WindowsProject(
    withCrlf({
      'sopkit.json': { allow: ['./greet.cmd'] },
      'sops/bill.sop.md': sop(
        {
          extract,
          double: { tool: './double.mjs', with: { total: '{{ steps.extract.total }}' } },
          greet: { cmd: ['./greet.cmd', 'a b'] },
        },
        { inputs: { notes: { type: 'file' } } },
      ),
      'sops/hang.sop.md': sop({ hang: { tool: './hang.mjs', timeout: 1 } }),
      'sops/double.mjs': 'export default ({ total }) => ({ twice: total * 2 });\n',
      'sops/hang.mjs': 'export default () => { for (;;); };\n',
      'greet.cmd': '@echo hello %1\n',
      'in box/notes.txt': 'Total due: 1,234.50\n',
    }),
  );
  const submit = (total) => project.sopkit(['submit', 'r', 'extract', '-'], { input: JSON.stringify({ total }) });
  expect(await project.sopkit(['run', 'bill', '--input', 'notes=in box\\notes.txt', '--run-id', 'r'])).toMatchObject({
    code: 4,
  });
  expect(await submit(1243.5)).toMatchObject({ code: 2 });
  expect((await submit(1234.5)).text).toMatch(/OK_FOR_REVIEW[\s\S]*hello .*a b/);
  expect(project.read('.sopkit/runs/r/artifacts/double.json')).toContain('2469');
  expect(await project.sopkit(['run', 'hang'])).toMatchObject({ code: 2, text: expect.stringMatching(/time/) });
});

test('the plugin’s command and a linked one both start sopkit', async () => {
  const project = new WindowsProject({});
  expect((await project.exec(['cmd', '/c', join(REPO, 'bin/sopkit.cmd'), 'link', '--dir', 'tools'])).text).toContain(
    'Wrote',
  );
  expect(await project.exec(['cmd', '/c', 'tools\\sopkit.cmd', 'doctor'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('node: v20.19'),
  });
});

test('a run is locked to a second process, and ends though its manifest is open for a moment', async () => {
  const holdManifest = `await until('go');
    const manifest = await (await import('node:fs/promises')).open('.sopkit/runs/r/run_manifest.json');
    setTimeout(() => manifest.close(), 100);
    return {};`;
  const project = new WindowsProject({
    'sops/main.sop.md': sop({ ask: { agent: true }, slow: { tool: './slow.mjs' } }),
    'sops/slow.mjs': tool(holdManifest),
  });
  await project.sopkit(['run', '--run-id', 'r']);
  const first = project.sopkit(['submit', 'r', 'ask', '-'], { input: '{}' });
  await expect.poll(() => project.has('calls.log'), { timeout: 120_000 }).toBe(true);
  expect((await project.sopkit(['status', '--json'])).json.runs).toMatchObject([{ active: true }]);
  project.write({ go: '' });
  expect((await first).text).toContain('OK_FOR_REVIEW');
  expect(project.read('calls.log')).toBe('slow\n');
});
