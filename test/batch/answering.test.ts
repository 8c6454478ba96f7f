import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FlowProject, sop, tool } from '../flow/rig.ts';
import { connect } from '../mcp/rig.ts';
import { Project, REPO } from '../rig/project.ts';
import { answersTo, answerTo, Orders, shownIn } from './rig.ts';

test('200 items take two submits, and no item or instruction is printed twice', async () => {
  const project = new Orders(200);
  const outputs = [(await project.start()).text];
  while (outputs.at(-1).includes('WAITING_AGENT'))
    outputs.push((await project.answer(answersTo(shownIn(outputs.at(-1))))).text);
  const printed = outputs.slice(0, -1).join('');
  expect([outputs.length, shownIn(printed).length, printed.match(/Do extract/g).length]).toEqual([3, 200, 1]);
  expect(outputs.join('').length).toBeLessThan(30_000);
  expect(project.data('extract').items).toEqual(Array.from({ length: 200 }, (_, n) => answerTo(n)));
});

test('each answer is gated alone, only a refused one comes back, and a slip in the file costs nothing', async () => {
  const project = new Orders(3);
  await project.start();
  expect((await project.answer([answerTo(0)])).text).toContain('an object of answers by index');
  const { code, text } = await project.answer({ ...answersTo([0, 2, 9]), 1: answerTo(2) });
  expect([code, shownIn(text.replace(/^ {4}.*/gm, ''))]).toEqual([2, [1]]);
  expect(text).toMatch(/Answers taken: 2\. Not taken: 1\. Ignored, since no such item waits: 9[\s\S]*3 attempts left/);
  expect((await project.answer(answersTo([1]))).code).toBe(0);
});

test('a handout fits the host’s output, however long the items are', async () => {
  const items = Array.from({ length: 40 }, (_, n) => `${n} ${'長'.repeat(500)}`);
  const project = new FlowProject({ ask: { agent: true, map_over: JSON.stringify(items) } });
  const { stdout } = await project.asAgent(['run', 'main']);
  expect(Buffer.byteLength(stdout)).toBeLessThan(30_000);
  expect(stdout).toContain('with 14 items to answer now');
});

test('agents with shares see each item once between them, by shell and by MCP', async () => {
  const project = new Orders(5);
  await project.start();
  const { call } = await connect(project);
  const { to_answer: own } = await call('status', { run: 'r', share: '2/2' });
  expect(own.map(({ step, instruction }) => [step, instruction])).toEqual([
    ['extract.1', 'Do extract.'],
    ['extract.3', undefined],
  ]);
  const after = await call('submit', { run: 'r', step: 'extract', share: '2/2', answer: answersTo([1, 3]) });
  expect([after.to_answer, after.next]).toEqual([undefined, expect.stringContaining('No item of share 2/2 waits')]);
  const rest = shownIn((await project.asAgent(['status', 'r', '--share', '1/2'])).text);
  expect([rest, (await project.answer(answersTo(rest), '--share', '1/2')).code]).toEqual([[0, 2, 4], 0]);
});

test('items that are answered together still keep to the concurrency of their map', async () => {
  const overlaps = `if (existsSync('busy')) throw new Error('overlap'); writeFileSync('busy', '');
    await new Promise((wake) => setTimeout(wake, 60)); (await import('node:fs')).rmSync('busy'); return {};`;
  const inner = '## sign\n```yaml step\napproval: true\n```\n## send\n```yaml step\ntool: ./send.mjs\n```\n';
  const files = { 'sops/inner.sop.md': inner, 'sops/send.mjs': tool(overlaps) };
  const project = new FlowProject({ all: { flow: 'inner', map_over: '[{}, {}, {}]', concurrency: 1 } }, { files });
  // None of them holds a slot while it waits for a person.
  expect((await project.run()).json.waiting).toHaveLength(3);
  expect((await project.person('approve')).text).toContain('For a whole batch, give all/sign');
  expect((await project.person('approve', '--step', 'all/sign')).text).toContain('Approved 3 items');
  expect((await project.status()).state).toBe('OK_FOR_REVIEW');
});

test('a map that was half answered in format 1 opens as it was, and is finished as a batch', async () => {
  const project = new Project({}, { git: false });
  const frozen = join(REPO, 'test/fixtures/frozen-batches');
  cpSync(join(frozen, 'sops'), project.path('sops'), { recursive: true });
  cpSync(join(frozen, 'runs'), project.path('.sopkit/runs'), { recursive: true });
  let { json } = await project.sopkit(['status', 'batch', '--json']);
  expect([json.format, json.state, json.tampered, json.waiting.length]).toEqual([1, 'WAITING_AGENT', [], 8]);
  while (json.state === 'WAITING_AGENT') {
    const input = JSON.stringify(Object.fromEntries(json.waiting.map(({ input: { n } }) => [n - 1, n * 2])));
    ({ json } = await project.asAgent(['submit', 'batch', 'ask', '-', '--json'], { input }));
  }
  expect(JSON.parse(json.draft.text).items).toEqual(Array.from({ length: 12 }, (_, at) => 2 * at + 2));
});

test('a request for changes reaches the agent inside each item’s sub-flow', async () => {
  const steps = {
    all: { flow: 'sub', map_over: '[{}, {}]' },
    sign: { approval: true, on_failure: { goto: 'all', max_revisits: 1 } },
  };
  const project = new FlowProject(steps, { files: { 'sops/sub.sop.md': sop({ ask: { agent: true } }) } });
  await project.run();
  await project.submit('all/ask', { 0: 1, 1: 2 });
  await project.person('reject', '--changes', 'Use euros');
  expect((await project.status()).waiting.map(({ feedback }) => feedback)).toEqual(['Use euros', 'Use euros']);
});
