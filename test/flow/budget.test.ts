import { describe, expect, test } from 'vitest';
import { AS_AGENT } from '../rig/project.ts';
import { ECHO, FlowProject, SOP, tool } from './rig.ts';

const ASK = {
  ask: { agent: true, output: { type: 'object', required: ['n'] }, gates: [{ check: 'output.n == 42' }] },
  after: ECHO,
};
const agent = { env: AS_AGENT };

async function submitEach(project, numbers, options = {}) {
  const results = [];
  for (const n of numbers) results.push(await project.submit('ask', { n }, options));
  return results;
}

describe('answers', () => {
  test('a refused answer exits 2 and is kept; the run waits, and takes the right one', async () => {
    const project = new FlowProject(ASK);
    expect((await project.run()).code).toBe(4);
    const { code, json } = await project.submit('ask', 'It is 42.');
    expect([code, json.state, json.failure.gate_type]).toEqual([2, 'WAITING_AGENT', 'schema']);
    expect(json.waiting).toMatchObject([{ refusal: expect.stringContaining('not JSON'), attempts_left: 3 }]);
    expect(project.read(json.failure.artifact.slice(project.root.length))).toBe('It is 42.');
    project.write({ 'answer.md': '\uFEFF```json\r\n{"n": 42}\r\n```\r\n' });
    expect((await project.on('submit', ['ask', 'answer.md'])).json).toMatchObject({
      state: 'OK_FOR_REVIEW',
      failure: null,
    });
  });

  test('a wrong step, a missing file and an unknown run each get one message, and spend nothing', async () => {
    const project = new FlowProject(ASK);
    await project.run();
    expect((await project.submit('aks', {})).stderr).toContain('It waits for: ask');
    expect((await project.on('submit', ['ask', 'gone.json'])).stderr).toContain('gone.json does not exist');
    expect((await project.sopkit(['resume', 's'])).stderr).toContain('There is no run "s"');
    expect((await project.status()).waiting[0].attempts_left).toBe(4);
  });

  test.each([
    ['the same answer twice', [1, 1], { stall_reason: 'idle' }],
    ['A, B, A', [1, 2, 1], { stall_reason: 'thrash' }],
    ['a fourth wrong answer', [1, 2, 3, 4], { fix_exhausted: true, attempts: 4 }],
  ])('%s fails the run', async (_name, numbers, keys) => {
    const project = new FlowProject(ASK);
    await project.run();
    const results = await submitEach(project, numbers);
    expect(results.map(({ json }) => json.state)).toEqual([...numbers.slice(1).map(() => 'WAITING_AGENT'), 'FAILED']);
    expect(results.at(-1).json).toMatchObject(keys);
    expect((await project.submit('ask', { n: 42 })).code).toBe(2);
  });

  test('different wrong answers are no stall, even where the gate says the same of each', async () => {
    const project = new FlowProject(
      { ask: { agent: true, gates: [{ cmd: ['node', '-e', 'process.exit(1)'] }] } },
      { files: { 'sopkit.json': { allow: ['node'] } } },
    );
    await project.run();
    expect((await submitEach(project, [1, 2])).map(({ json }) => json.state)).toEqual([
      'WAITING_AGENT',
      'WAITING_AGENT',
    ]);
  });
});

describe('the budget', () => {
  const files = {
    'sops/fail.mjs': tool('throw new Error(`At ${new Date().toISOString()}, /tmp/job-${calls}/data is locked`);'),
  };

  test('failures that differ only in a timestamp or a path are a stall', async () => {
    const project = new FlowProject({ a: { tool: './fail.mjs' } }, { files });
    expect((await project.run()).json.stalled).toBeUndefined();
    expect((await project.on('resume')).json).toMatchObject({ stalled: true, stall_reason: 'idle' });
    expect((await project.on('resume')).stderr).toContain('was spent');
    expect(project.calls()).toHaveLength(2);
  });

  test('a new run id, a higher cap or a renamed SOP does not escape a spent budget, and a person releases it', async () => {
    const project = new FlowProject(ASK);
    await project.run([], agent);
    await submitEach(project, [1, 1], agent);
    project.write({ 'sops/copy.sop.md': project.read(SOP) });
    const raised = { env: { SOPKIT_MAX_FIX_RETRIES: '8', SOPKIT_STALL_WINDOW: '0' } };
    for (const args of [
      ['run', SOP],
      ['run', 'copy', '--max-fix-retries', '8'],
      ['run', SOP, '--run-id', 'r'],
      ['resume', 'r'],
    ]) {
      const { code, stderr } = await project.asAgent(args, raised);
      expect([code, stderr]).toEqual([2, expect.stringContaining('/sop-approve r')]);
    }
    expect((await project.sopkit(['run', SOP])).code).toBe(2);

    expect((await project.person('approve')).text).toContain('Allowed more attempts');
    expect((await project.status()).approvals).toEqual([]);
    expect((await project.asAgent(['run', SOP])).code).toBe(4);
    expect((await project.submit('ask', { n: 42 }, agent)).json.state).toBe('OK_FOR_REVIEW');
  });

  test('an agent that starts afresh before each failure spends the same budget', async () => {
    const project = new FlowProject({ a: { tool: './fail.mjs' } }, { files });
    for (let attempt = 0; attempt < 3; attempt++) await project.asAgent(['run', SOP]);
    expect(project.calls()).toHaveLength(2);
  });

  test('deleting the run does not clear its debt, and a person at a terminal may start again', async () => {
    const project = new FlowProject(ASK);
    await project.run([], agent);
    await submitEach(project, [1, 1], agent);
    project.write({ '.sopkit': null });
    expect((await project.asAgent(['run', SOP])).stderr).toContain('was spent');
    expect((await project.asPerson(['run', SOP])).code).toBe(4);
    expect((await project.asAgent(['run', SOP])).code).toBe(4);
  });

  test('other inputs or a mended tool are new work, and an outage never bars a schedule', async () => {
    const project = new FlowProject(
      { a: { tool: './fail.mjs' } },
      { files, frontMatter: { inputs: { day: { default: 'Monday' } } } },
    );
    await project.run([], agent);
    await project.on('resume', [], agent);
    await project.asAgent(['run', SOP, '--input', 'day=Tuesday']);
    await project.sopkit(['run', SOP]);
    expect(project.calls()).toHaveLength(4);
    project.write({ 'sops/fail.mjs': tool() });
    expect((await project.on('resume', [], agent)).code).toBe(0);
  });
});
