import { expect, test } from 'vitest';
import { FlowProject, tool } from '../flow/rig.ts';
import { answersTo, answerTo, Orders } from './rig.ts';

const failsOn = (condition) => ({ 'sops/t.mjs': tool(`if (${condition}) throw new Error('no'); return input;`) });
const mapOf = (count, more = {}) => ({
  tool: './t.mjs',
  map_over: JSON.stringify(Array.from({ length: count }, (_, n) => ({ n }))),
  ...more,
});

test('an item that lacks a fact waits for a person, who answers one and leaves one out, and the draft says both', async () => {
  const project = new Orders(4);
  await project.start();
  const { text } = await project.answer(
    answersTo([0, 1, 2, 3], (n) => ({ ...answerTo(n), ...(n % 2 && { quantity: '[TBD]' }) })),
  );
  expect(text).toMatch(
    /WAITING_APPROVAL[\s\S]*2 of 4 items done, 2 set aside[\s\S]*extract\.1: .*KX-1001[\s\S]*extract\.3/,
  );

  project.write({ 'known.json': { order: 'PO-7001', quantity: 55 }, 'short.json': {} });
  expect((await project.asAgent(['submit', 'r', 'extract.1', 'known.json'])).text).toContain('only a person');
  expect((await project.asAgent(['approve', 'r', '--leave-out'])).code).not.toBe(0);
  expect((await project.person('approve')).text).toContain('Add --retry or --leave-out');
  expect((await project.person('submit', 'extract.1', 'short.json')).text).toContain('nothing changed');
  await project.person('submit', 'extract.1', 'known.json');
  await project.person('approve', '--leave-out');

  const { state, banner, draft, tampered } = await project.status();
  expect([state, tampered, banner]).toEqual(['OK_FOR_REVIEW', [], expect.stringContaining('1 item was left out.')]);
  expect(draft.exceptions).toMatchObject([
    { step: 'extract.1', settled: 'answered' },
    { step: 'extract.3', settled: 'left out' },
  ]);
  const { items, left_out } = project.data('extract');
  expect([items.map(({ quantity }) => quantity), left_out]).toMatchObject([[100, 55, 102], [{ index: 3 }]]);
  expect((await project.sopkit(['report', 'r'])).stdout).toContain('"extract.3" was left out');
});

test('resume tries a failed item within its budget, or once its tool is mended, and a person may always', async () => {
  const project = new FlowProject({ all: mapOf(3) }, { files: failsOn('input.n === 1') });
  const triesOfIt = () => project.calls().filter((name) => name === 'all.1').length;
  expect((await project.run()).json).toMatchObject({ state: 'WAITING_APPROVAL', batches: [{ done: 2, set_aside: 1 }] });
  await project.on('resume');
  await project.on('resume');
  expect(triesOfIt()).toBe(2);
  const typed = { command_name: 'sopkit:sop-approve', command_args: 'r --retry', expansion_type: 'slash_command' };
  await project.hook('UserPromptExpansion', { ...typed, prompt: '/sop-approve r --retry', command_source: 'plugin' });
  await project.on('resume');
  expect(triesOfIt()).toBe(3);
  project.write(failsOn('false'));
  expect((await project.on('resume')).json).toMatchObject({ state: 'OK_FOR_REVIEW', draft: { exceptions: [] } });
  expect(project.calls()).toHaveLength(6);
});

test.for([
  ['its later items may rely on a mutation', mapOf(3, { mutates: true }), 'input.n === 1', 2],
  ['no item works at all', mapOf(200, { concurrency: 1 }), 'true', 21],
])('a failure still ends the map where %s', async ([, all, condition, calls]) => {
  const project = new FlowProject({ all }, { files: failsOn(condition) });
  expect([(await project.run(['--allow-mutations'])).json.state, project.calls().length]).toEqual(['FAILED', calls]);
});

function eachOf(numbers, steps) {
  const files = { 'rows.csv': ['n', ...numbers, ''].join('\n') };
  return new FlowProject(steps, { frontMatter: { inputs: { n: { type: 'number' } } }, files });
}

test('many bad rows do not end a batch whose good rows are waiting further on', async () => {
  const numbers = Array.from({ length: 50 }, (_, n) => n % 2);
  const project = eachOf(numbers, { a: { set: { r: '{{ 1 / inputs.n }}' } }, sign: { approval: true } });
  const { json } = await project.run(['--each', 'rows.csv']);
  expect(json).toMatchObject({ state: 'WAITING_APPROVAL', batches: [{ set_aside: 25 }] });
});

test('no answer stands in for an approval, and no amendment sets its item aside', async () => {
  const project = eachOf([1, 2], {
    a: { set: { n: '{{ inputs.n }}' } },
    b: { set: { r: '{{ 1 / steps.a.n }}' } },
    sign: { approval: { amend: ['a.n'] }, with: { r: '{{ 1 / (inputs.n - 2) }}' } },
  });
  await project.run(['--each', 'rows.csv']);
  project.write({ 'yes.json': { approved: true } });
  expect((await project.person('submit', 'each.1/sign', 'yes.json')).text).toContain('An approval takes no answer');
  const amended = await project.person('approve', '--step', 'each.0/sign', '--amend', 'n=0');
  expect(amended.text).toContain('would fail, so nothing changed');
  expect((await project.status()).batches).toMatchObject([{ done: 0, set_aside: 1 }]);
});
