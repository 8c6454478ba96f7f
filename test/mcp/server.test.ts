import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PromptListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { isAlive } from '../../kit/src/system/alive.ts';
import { ECHO, FlowProject, sop, tool } from '../flow/rig.ts';
import { gated, tiny } from '../gate/rig.ts';
import { AS_AGENT, CLI, Project } from '../rig/project.ts';
import { chooses, connect } from './rig.ts';

const output = { type: 'object', required: ['total'] };
const extract = {
  agent: true,
  with: { file: '{{ inputs.notes }}' },
  output,
  gates: [{ trace: { fields: ['total'], source: 'inputs.notes' } }],
};
const sign = { approval: { amend: ['extract.total'] }, on_failure: { goto: 'extract', max_revisits: 2 } };
const bills = (steps = { secret: { set: { code: 'not for the agent' } }, extract, sign }, files = {}) =>
  new FlowProject(steps, {
    frontMatter: {
      description: 'Pay a bill.',
      inputs: { limit: { type: 'number', default: 5 }, notes: { type: 'file' } },
    },
    files: { 'notes.txt': 'It was 1,000.00, and is now 1,234.50\n', ...files },
  });
const START = { inputs: { notes: 'notes.txt' }, run_id: 'r' };
const answer = (total) => ({ run: 'r', step: 'extract', answer: { total } });

async function atApproval(options) {
  const project = bills();
  const session = await connect(project, options);
  await session.call('start', START);
  expect((await session.call('submit', answer(1234.5))).state).toBe('WAITING_APPROVAL');
  return { project, ...session };
}

describe('flows', () => {
  test('every tool has typed output, and none takes a decision', async () => {
    const { tools } = await connect(bills());
    expect(tools.map(({ name }) => name).join(' ')).toBe(
      'list plan start submit resume request_approval status call verify explain',
    );
    expect(tools.filter(({ outputSchema }) => outputSchema.type !== 'object')).toEqual([]);
    expect(JSON.stringify(tools.map(({ inputSchema }) => inputSchema))).not.toMatch(/decision|approve|mutations/);
  });

  test('list and plan describe SOPs, a broken one too, and run nothing', async () => {
    const project = bills(undefined, { 'sops/a/broken.sop.md': sop({ one: { tool: 'rendr' } }) });
    const { call } = await connect(project);
    expect((await call('list')).sops).toMatchObject([
      { flow: 'a/broken', problems: [expect.stringContaining('Did you mean "render"')] },
      { flow: 'main', description: 'Pay a bill.', inputs: [{ required: false }, { name: 'notes', required: true }] },
    ]);
    expect((await call('plan', { flow: 'main' })).steps[1]).toEqual({
      id: 'extract',
      action: 'agent',
      gates: ['trace'],
      mutates: false,
    });
    expect((await call('start', { flow: 'a/broken' })).error).toContain('broken.sop.md:7');
    expect(project.has('.sopkit')).toBe(false);
  });

  test('an agent step gives its instruction, input and schema, and nothing else; a refusal says why', async () => {
    const project = bills();
    const { call } = await connect(project);
    const input = { file: project.path(project.inRun('inputs/notes/notes.txt')) };
    expect(await call('start', START)).toEqual({
      run: 'r',
      state: 'WAITING_AGENT',
      to_answer: [{ step: 'extract', instruction: 'Do extract.', input, output_schema: output }],
      next: expect.stringContaining('call submit'),
    });
    expect((await call('submit', answer(1243.5))).to_answer).toMatchObject([
      { refusal: expect.stringContaining('1243.5'), attempts_left: 3 },
    ]);
    const waiting = await call('submit', { ...answer(), answer: '{"total": 1234.5}' });
    expect(waiting).toMatchObject({
      to_decide: [{ step: 'sign' }],
      draft: { text: expect.stringContaining('1234.5') },
    });
    expect(await call('status', { run: 'r' })).toEqual(waiting);
    expect(await call('status')).toMatchObject({
      gate: { verdict: 'off' },
      runs: [{ run_id: 'r', waiting: ['sign'] }],
    });
  });

  test('a tool that prints and fails leaves the channel whole, and resume runs the mended one', async () => {
    const project = new FlowProject({ one: ECHO }, { files: { 'sops/echo.mjs': tool('console.log("{"); throw 1;') } });
    const { call } = await connect(project);
    const progress = [];
    const failed = await call('start', { run_id: 'r' }, { onprogress: ({ message }) => progress.push(message) });
    expect([failed.state, failed.failure.step, progress[0]]).toEqual(['FAILED', 'one', 'one']);
    project.write({ 'sops/echo.mjs': tool('return { fine: true };') });
    expect(await call('resume', { run: 'r' })).toMatchObject({
      state: 'OK_FOR_REVIEW',
      next: expect.stringContaining('DRAFT'),
    });
    expect(await call('call', { tool: './sops/echo.mjs' })).toEqual({ data: { fine: true } });
  });

  test('bad input gets the reason and the fix', async () => {
    const { call } = await connect(bills(undefined, { '../outside.mjs': tool() }));
    for (const [name, input, words] of [
      ['strat', {}, 'Did you mean "start"'],
      ['start', { input: {} }, 'Did you mean "inputs"'],
      ['start', {}, /"notes".*is missing[\s\S]*under "inputs"/],
      ['start', { flow: 'mian' }, 'Did you mean "main"'],
      ['submit', { run: 'r', step: 'extract' }, 'answer: This is required'],
      ['resume', { run: 'none' }, 'There is no run "none"'],
      ['call', { tool: '../outside.mjs' }, 'outside the project'],
      ['verify', {}, 'The gate is off'],
    ]) {
      expect((await call(name, input)).error).toMatch(words);
    }
  });

  test("under any host, the caller has an agent's rights", async () => {
    const files = { 'sopkit.json': { roles: { lab: { person: 'the lab' } } } };
    const { call } = await connect(new FlowProject({ assay: { agent: 'lab' } }, { files }));
    expect((await call('start', { run_id: 'r' })).next).toContain('the lab must answer');
    expect((await call('submit', { run: 'r', step: 'assay', answer: {} })).error).toContain('not an agent');
  });

  test('under the plugin, a sopkit.json that is written during the turn allows nothing', async () => {
    const project = new FlowProject({ one: { cmd: ['git', '--version'] } });
    const { call } = await connect(project, { env: { CLAUDE_PLUGIN_ROOT: '.' } });
    await call('list');
    project.write({ 'sopkit.json': { allow: ['git'] } });
    expect((await call('start')).error).toContain('allow');
  });

  test('the server ends with its input', async () => {
    expect(await new Project().exec([process.execPath, CLI, 'mcp'])).toMatchObject({ code: 0, text: '' });
  });
});

describe('approval', () => {
  test('a person sees the draft, sends it back, and approves the run by amending it', async () => {
    const replies = [
      chooses('Request changes', { note: 'Check the total.' }),
      chooses('Approve', { 'extract.total': '1000' }),
    ];
    const { project, call, forms } = await atApproval({ person: (_form, count) => replies[count - 1]() });
    expect((await call('request_approval', { run: 'r' })).to_answer[0].feedback).toBe('Check the total.');
    expect(forms[0].message).toMatch(/1234\.5[\s\S]*notes\.txt/);
    await call('submit', answer(1234.5));
    expect((await call('request_approval', { run: 'r' })).state).toBe('APPROVED');
    expect(project.data('extract')).toEqual({ total: 1000 });
    expect((await project.status()).approvals.at(-1).by.channel).toBe('elicitation');
  });

  test('a person approves a DRAFT that no step has', async () => {
    const project = new FlowProject({ work: { set: { n: 1 } } });
    await project.run();
    const { call, forms } = await connect(project, { person: chooses('Approve') });
    expect((await call('request_approval', { run: 'r' })).state).toBe('APPROVED');
    expect(forms[0].requestedSchema.properties.decision.enum).toEqual(['Approve', 'Reject']);
    expect((await call('request_approval', { run: 'r' })).error).toContain('nothing in it waits');
  });

  test.each([
    ['a rejection', { person: chooses('Reject') }, 'REJECTED', /Rejected "sign"/],
    ['a declined form', { person: () => ({ action: 'decline' }) }, 'WAITING_APPROVAL', /nothing was decided/],
    ['a form with no choice', { person: () => ({ action: 'accept' }) }, 'WAITING_APPROVAL', /nothing was decided/],
    ['a choice that was not offered', { person: chooses('Yes') }, 'WAITING_APPROVAL', /nothing was decided/i],
    ['a host with no forms', {}, 'WAITING_APPROVAL', /\/sop-approve r/],
    ["a server in the agent's shell", { person: chooses('Approve'), env: AS_AGENT }, 'WAITING_APPROVAL', /No form/],
  ])('%s approves nothing', async (_name, options, state, words) => {
    const { project, call } = await atApproval(options);
    const { error, outcome } = await call('request_approval', { run: 'r' });
    expect(error ?? outcome).toMatch(words);
    expect((await project.status()).state).toBe(state);
  });

  test('a form that was shown before the run moved on is void', async () => {
    const { project, call } = await atApproval({
      async person() {
        await project.person('reject', '--changes', 'Give the net.');
        await project.submit('extract', { total: 1000 });
        return chooses('Approve')();
      },
    });
    expect((await call('request_approval', { run: 'r' })).error).toContain('moved on');
  });

  test('a mutation runs only after the form, and a spent budget is reopened only by it', async () => {
    const project = bills({ extract, pay: { ...ECHO, mutates: true } });
    const person = ({ requestedSchema }) => chooses(requestedSchema.properties.decision.enum[0])();
    const { call, forms } = await connect(project, { person });
    await call('start', START);
    await call('submit', answer(1));
    expect((await call('submit', answer(1))).next).toContain('Only they can allow more attempts');
    expect((await call('resume', { run: 'r' })).error).toBeDefined();
    await call('request_approval', { run: 'r' });
    expect((await call('submit', answer(1000))).to_decide).toMatchObject([{ for: 'mutation' }]);
    expect((await call('call', { tool: './sops/echo.mjs' })).error).toContain('mutates');
    expect(project.calls()).toEqual([]);
    await call('request_approval', { run: 'r' });
    expect([project.calls(), forms[1].message]).toEqual([['pay'], expect.stringContaining('MUTATES')]);
  });
});

test('each SOP is a prompt, and the host is told of a new one', async () => {
  const project = bills();
  const { client } = await connect(project);
  expect((await client.listPrompts()).prompts).toMatchObject([
    { name: 'main', description: 'Pay a bill.', arguments: [{ name: 'notes', required: true }, { name: 'limit' }] },
  ]);
  const { messages } = await client.getPrompt({ name: 'main', arguments: { limit: '7' } });
  expect(messages[0].content.text).toMatch(/ask me.*notes[\s\S]*\{"flow":"main","inputs":\{"limit":7\}\}/);
  const told = new Promise((resolve) => client.setNotificationHandler(PromptListChangedNotificationSchema, resolve));
  project.write({ 'sops/team/new.sop.md': sop({ one: { set: { a: 1 } } }) });
  await told;
  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual(['main', 'team.new']);
});

test('verify and explain are the gate’s own', async () => {
  const { project } = await gated(tiny);
  const { call } = await connect(project);
  expect((await call('verify')).verdict).toBe('passed');
  project.edit('src/math.js', 'a + b', 'a - b');
  expect(await call('verify')).toMatchObject({ verdict: 'failed', report: expect.stringContaining('math.test.js') });
  expect((await call('explain', { reason: 'It multiplies now.' })).refused[0].kind).toBe('failed');
  project.git('checkout', '.');
  project.write({ 'test/math.test.js': project.read('test/math.test.js').replace(/\btest\(/, 'test.skip(') });
  expect((await call('explain', { reason: 'The user asked.' })).explained).toMatchObject([{ kind: 'skipped' }]);
});

describe('a cancelled call stops its work', () => {
  /** While `hold` exists, this names its process there and never ends. */
  const HANG = `{
  const fs = process.getBuiltinModule('node:fs');
  if (fs.existsSync(process.env.HOLD)) {
    fs.writeFileSync(process.env.HOLD, String(process.pid));
    await new Promise(() => setInterval(() => {}, 1000));
  }
}`;

  async function cancelling(project, name, input, person = undefined) {
    const hold = join(project.home, 'hold');
    writeFileSync(hold, '');
    const { call } = await connect(project, { env: { HOLD: hold }, person });
    const stop = new AbortController();
    const pending = call(name, input, { signal: stop.signal }).catch(() => 'cancelled');
    const patience = { timeout: 100_000 };
    await expect.poll(() => readFileSync(hold, 'utf8'), patience).not.toBe('');
    const pid = Number(readFileSync(hold, 'utf8'));
    stop.abort();
    expect(await pending).toBe('cancelled');
    await expect.poll(() => isAlive(pid), patience).toBe(false);
    rmSync(hold);
    return call;
  }

  const hanging = (more = {}) =>
    new FlowProject(
      { one: { ...ECHO, ...more } },
      { files: { 'sops/echo.mjs': `${HANG}\nexport default () => ({ n: 1 });` } },
    );

  test('a run is left for resume', async () => {
    const call = await cancelling(hanging(), 'start', { run_id: 'r' });
    expect((await call('status', { run: 'r' })).state).toBe('RUNNING');
    const { state, warnings } = await call('resume', { run: 'r' });
    expect([state, warnings]).toEqual(['OK_FOR_REVIEW', undefined]);
  });

  test('a mutation is not made again without a person', async () => {
    const project = hanging({ mutates: true });
    await project.sopkit(['run', '--run-id', 'r']);
    const call = await cancelling(project, 'request_approval', { run: 'r' }, chooses('Approve'));
    expect((await call('resume', { run: 'r' })).to_decide).toMatchObject([{ step: 'one', for: 'repeat' }]);
  });

  test('a tool by itself', async () => {
    const call = await cancelling(hanging(), 'call', { tool: './sops/echo.mjs' });
    expect(await call('call', { tool: './sops/echo.mjs' })).toEqual({ data: { n: 1 } });
  });

  test('the gate records no verdict', async () => {
    const { project } = await gated(tiny);
    project.write({ 'test/math.test.js': project.read('test/math.test.js') + HANG });
    const call = await cancelling(project, 'verify', {});
    expect((await call('status')).gate.verdict).toBe('changed');
    expect((await call('verify')).verdict).toBe('passed');
  });
});
