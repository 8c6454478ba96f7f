import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { breakAdd, gated, mendAdd, runsOf, tiny, touchAdd } from '../gate/rig.ts';
import { Project } from '../rig/project.ts';
import { card } from './rig.ts';

const stamps = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);
const check = (project, ...args) => project.sopkit(['handoff', 'check', ...args]);
const sop = (step) => `## Ask\nGive a total.\n\`\`\`yaml step\n${step}\n\`\`\`\n`;

test('init writes a card that is well formed, whose contract is still to fill in, and never overwrites', async () => {
  const project = new Project();
  expect((await project.sopkit(['handoff', 'init', '--goal', '匯入三月發票'])).code).toBe(0);
  expect(project.read('handoff.md')).toMatch(/state: planned[\s\S]*匯入三月發票/);
  expect((await check(project)).code).toBe(0);
  const { diagnostics } = (await check(project, '--contract', '--json')).json;
  expect(diagnostics.filter(({ code }) => code === 'CONTRACT-003')).toHaveLength(5);

  project.write({ 'handoff.md': 'mine' });
  expect(await project.sopkit(['handoff', 'init'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(project.read('handoff.md')).toBe('mine');
  expect((await project.sopkit(['handoff', 'init', '--force'])).code).toBe(0);
  expect(project.read('handoff.md')).toContain('## Goal');
  await project.sopkit(['handoff', 'init', 'notes/']);
  expect((await check(project, 'notes')).code).toBe(0);
});

test("init fills in the changed files, the gate's verdict and tree, and the runs that wait", async () => {
  const { project } = await gated(tiny, { files: { 'sops/ask.sop.md': sop('agent: true') } });
  touchAdd(project);
  await project.sopkit(['verify']);
  await project.sopkit(['run', 'ask', '--run-id', 'r1']);
  const { tree } = (await project.sopkit(['status', '--json'])).json.gate;
  await project.sopkit(['handoff', 'init', 'notes/card.md']);
  const text = project.read('notes/card.md');
  for (const fact of ['`src/math.js`', 'result: passed', `tree: ${tree}`, 'Run r1 waits', '`sopkit resume r1`'])
    expect(text).toContain(fact);
  expect((await check(project, 'notes/card.md')).stdout).toContain('CHECK-OK');
});

test('a card that says verified is believed only while the gate has a pass for the present files', async () => {
  const { project } = await gated(tiny);
  project.write({
    'handoff.md': card({ Verification: '- command: `touch ran`\n- result: passed' }),
    'loop-log.jsonl': '{}\n',
  });
  expect((await check(project)).stdout).toContain('the gate has a pass');

  breakAdd(project);
  const [before, runs] = [stamps(project.home), runsOf(project)];
  const unchecked = await check(project);
  expect(unchecked).toMatchObject({ code: 1, stdout: expect.stringMatching(/STATE-003.*not checked.*src\/math\.js/) });
  expect(stamps(project.home)).toEqual(before);
  expect([runsOf(project), project.has('ran')]).toEqual([runs, false]);

  await project.sopkit(['verify']);
  expect((await check(project)).stdout).toMatch(/STATE-003.*red tests/);
  expect((await project.sopkit(['handoff', 'status'])).stdout).toContain('STATE-003');
  mendAdd(project);
  await project.sopkit(['verify']);
  project.edit(
    'handoff.md',
    'state: verified\n- previous_state: in_progress',
    'state: closed\n- previous_state: verified',
  );
  expect((await check(project)).code).toBe(0);
});

test('a card that is missing, huge or not text gets one clear error', async () => {
  const files = {
    'big.md': 'x'.repeat(2 ** 18 + 1),
    'wide.md': Buffer.from(card(), 'utf16le'),
    'bom.md': `\uFEFF${card()}`,
  };
  const project = new Project(files, { git: false });
  for (const [name, message] of [
    ['gone.md', 'no card'],
    ['big.md', 'limit'],
    ['wide.md', 'UTF-8'],
    ['.', 'no handoff.md'],
  ])
    expect(await check(project, name)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect((await check(project, 'bom.md')).code).toBe(0);
});

test("status gives the card's own last events in file order, and survives a torn line", async () => {
  const line = (round, loop = 'loop-contract.md') =>
    JSON.stringify({
      ts: `2030-01-0${9 - round}`,
      loop,
      round,
      actor: 'executor',
      result: { status: 'pass', reason: '4 of 4' },
    });
  const log = [line(0), line(1), line(2), line(3), line(4, 'other.md'), '{"ts":"2030-01-01","rou'].join('\r\n');
  const project = new Project({ 'loop-contract.md': card(), 'loop-log.jsonl': log }, { git: false });
  const { code, stdout } = await project.sopkit(['handoff', 'status']);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /verified, durable mode[\s\S]*round 3 executor pass \(4 of 4\)[\s\S]*line 6[\s\S]*pull request/,
  );
  expect(stdout).not.toContain('round 2');
  const { events } = (await project.sopkit(['handoff', 'status', '--all', '--json'])).json;
  expect(events.map(({ round }) => round)).toEqual([1, 2, 3]);
});

const offered = async (project, source = 'startup') =>
  (await project.hook('SessionStart', { source }))?.hookSpecificOutput.additionalContext ?? '';

test('when the gate gives up it leaves a blocked card, which is offered until the tests are mended', async () => {
  const { project, agent } = await gated(tiny);
  await agent.turn(breakAdd);
  const { answer } = await agent.insist();
  const file = project.path('.sopkit/handoff/gate.md');
  expect(answer.systemMessage).toContain(file);
  const text = project.read('.sopkit/handoff/gate.md');
  expect(text).toMatch(
    /state: blocked[\s\S]*adds[\s\S]*Attempt 1 changed `src\/math\.js`[\s\S]*Attempt 4 changed nothing/,
  );
  expect((await check(project, '--json')).json).toMatchObject({ file, ok: true, state: 'blocked' });
  for (const source of ['startup', 'compact']) expect(await offered(project, source)).toContain(file);

  await agent.turn(mendAdd);
  expect(await offered(project)).not.toContain(file);
  expect(project.has('.sopkit/handoff/gate.md')).toBe(false);
});

test('a run that stalls leaves a blocked card, also with no gate, until a later run of its SOP ends well', async () => {
  const project = new Project({ 'sops/ask.sop.md': sop('agent: true\noutput: { type: object, required: [total] }') });
  expect(await offered(project)).toBe('');
  await project.sopkit(['run', 'ask', '--run-id', 'r1']);
  for (const _ of [1, 2, 3, 4]) await project.sopkit(['submit', 'r1', 'ask', '-'], { input: '{"sum": 1}' });
  const name = '.sopkit/handoff/run-r1.md';
  expect(project.read(name)).toMatch(/Tried `ask`.*total[\s\S]*stalled[\s\S]*sopkit resume r1/);
  expect((await check(project, name)).code).toBe(0);
  expect(await offered(project)).toContain(project.path(name));

  project.edit('sops/ask.sop.md', '[total]', '[sum]');
  await project.sopkit(['run', 'ask', '--run-id', 'r2']);
  expect(await offered(project)).toContain(name);
  await project.sopkit(['submit', 'r2', 'ask', '-'], { input: '{"sum": 1}' });
  expect(await offered(project)).toBe('');
});

test("a session is told of the project's own card until it is closed", async () => {
  const { project } = await gated(tiny, { files: { 'handoff.md': card() } });
  expect(await offered(project)).toContain('is a handoff card (verified)');
  project.edit('handoff.md', 'state: verified', 'state: closed');
  expect(await offered(project)).not.toContain('handoff.md');
});
