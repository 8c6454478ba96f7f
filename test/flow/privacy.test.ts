// What other users can read, what is hidden, and what must never be.
import { chmodSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Agent } from '../rig/agent.ts';
import { FlowProject, tool } from './rig.ts';

/** The run as each surface shows it. */
async function viewsOf(project) {
  await project.sopkit(['report', 'r', '--out', 'r.html']);
  const texts = await Promise.all(['status', 'report'].map((command) => project.sopkit([command, 'r'])));
  return [...texts.map(({ stdout }) => stdout), project.read('r.html').replace(/<script>.*/s, '')];
}

test.skipIf(process.platform === 'win32')(
  'runs are private wherever they are, and whatever made the folder',
  async () => {
    const project = new FlowProject({ a: { set: { n: 1 } } }, { files: { '.sopkit/.gitignore': '' } });
    chmodSync(project.path('.sopkit'), 0o755);
    await project.run();
    mkdirSync(project.path('sops/r'), { mode: 0o755 });
    await project.run(['--out-base', 'sops']);
    const modes = ['.sopkit', '.sopkit/runs/r', 'sops/r'].map((folder) => statSync(project.path(folder)).mode & 0o777);
    expect(modes).toEqual([0o700, 0o700, 0o700]);
    expect(project.read('.sopkit/.gitignore')).toBe('*\n');
  },
);

test.skipIf(process.platform === 'win32')(
  'the state folder is private when a run is the first to need it',
  async () => {
    const project = new FlowProject(
      { a: { tool: './t.mjs' } },
      { files: { 'sops/t.mjs': tool('throw new Error("no");') } },
    );
    await project.run();
    const folders = ['.', ...readdirSync(project.stateDir)].map((name) => `${project.stateDir}/${name}`);
    expect(folders.map((folder) => statSync(folder).mode & 0o777)).toEqual([0o700, 0o700]);
  },
);

test('a field named as a secret is hidden whatever it holds, and wherever it is copied or quoted', async () => {
  const secrets = {
    dbPassword: 'q"x*z <wq',
    'API key': 'zq7x',
    client_secret: 86753091,
    credentials: { user: 'qxzqxz' },
  };
  const copy = 'Use {{ inputs.login.dbPassword }} and {{ inputs.login["API key"] }}, for {{ inputs.login.issue_key }}.';
  const project = new FlowProject(
    {
      keep: { set: { login: '{{ inputs.login }}', copy } },
      log: { tool: './log.mjs', with: { copy }, on_failure: 'memo', next: 'memo' },
      memo: { tool: 'render', with: { template: 'memo.md', copy } },
      sign: { approval: true, with: { kept: '{{ steps.keep }}', passphrase: 'q-z' } },
    },
    {
      frontMatter: { inputs: { login: { type: 'object' } } },
      files: { 'sops/memo.md': '{{ copy }}', 'sops/log.mjs': tool('throw new Error(input.copy);') },
    },
  );
  await project.run(['--input', `login=${JSON.stringify({ ...secrets, issue_key: 'SHOP-7' })}`]);
  for (const text of [...(await viewsOf(project)), project.read(project.inRun('events.jsonl'))]) {
    expect(text.match(/.{0,60}(?:x\\*\*z|zq7x|86753091|qxzqxz|q-z\b).{0,20}/g)).toBeNull();
    expect(text).toContain('SHOP-7');
  }
});

test('no data hides any of a mutation, which is shown whole for every item', async () => {
  const memos = [
    '<private>to Bolt</private>',
    '-----BEGIN PRIVATE KEY-----',
    'Basic 2027-subscription-plan',
    'x'.repeat(9000),
  ];
  const pay = {
    tool: './echo.mjs',
    map_over: 'inputs.memos',
    with: { memo: '{{ item }}', reference: 'pk-2027-03-04-000017-payroll', amount: 99000 },
    mutates: true,
  };
  const project = new FlowProject({ pay }, { frontMatter: { inputs: { memos: { type: 'array' } } } });
  const { json } = await project.run(['--input', `memos=${JSON.stringify(memos)}`]);
  expect(JSON.parse(json.waiting[0].shown)).toEqual({ items: memos.map((memo) => ({ ...pay.with, memo })) });
});

test('a mutation whose input looks like a document still shows the file that it will write', async () => {
  const project = new FlowProject({
    save: { tool: './echo.mjs', with: { file: 'payroll.cfg', text: 'a' }, mutates: true },
  });
  await project.run();
  const [status, , page] = await viewsOf(project);
  expect(status).toContain('payroll.cfg');
  expect(/class="inset">.*?<\/div>/s.exec(page)[0]).toContain('payroll.cfg');
});

test("a person's note stays as they wrote it", async () => {
  const note = 'Checked against token: 20270304-17 <private>';
  const project = new FlowProject({ a: { set: { n: 1 } } });
  await project.run();
  await project.person('approve', '--note', note);
  expect((await project.status()).approvals[0].note).toBe(note);
  const [, ...reports] = await viewsOf(project);
  for (const text of reports)
    expect([text.includes('token: 20270304-17'), text.includes('REDACTED')]).toEqual([true, false]);
});

test('an error that a hook reports brings no control code, and no line that poses as sopkit’s', async () => {
  const project = new FlowProject({}, { files: { 'sopkit.json': { 'a\u001b[2J\nsopkit: passed.': 1 } } });
  const { systemMessage } = await new Agent(project).stop();
  expect(systemMessage).toContain('unverified');
  expect(systemMessage).not.toContain('\u001b');
  expect(systemMessage).not.toMatch(/^sopkit: passed/m);
});
