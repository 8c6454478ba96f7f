import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture, ImportProject } from './rig.ts';

const FLOW = 'agentic-sop-kit/workflow/flow.json';
const kit = (files = {}) =>
  new ImportProject({ ...fixture('agentic-sop-kit'), 'sopkit.json': { allow: ['echo booked'] }, ...files });
const echo = (id, keys = {}) => ({ id, tool: 'skills/echo/tool.py', in: '$INPUT', out: `$RUN/${id}.json`, ...keys });
/** A kit whose flow has these steps, and whose input is an artifact of `data`. */
const kitOf = (steps, data = {}, files = {}) =>
  kit({
    [FLOW]: { name: 'f', input_default: 'in.json', steps },
    'agentic-sop-kit/in.json': { schema: 'in@1', produced_by: 'test', data, trace: [] },
    ...files,
  });

test('a flow.json runs as it is, with the manifest keys that its scripts read', async () => {
  const project = kit();
  const manifest = await project.run();
  expect(manifest).toMatchObject({ flow: 'ship-crates', state: 'OK_FOR_REVIEW', human_review_required: true });
  expect(manifest.banner).toContain('DRAFT');
  expect(manifest.path_taken).toEqual(['weigh', 'branch_2', 'label', 'label_gate', 'waybill']);
  expect(manifest.steps[0]).toMatchObject({ skill: 'weigh', ok: true, error: null });
  expect(JSON.parse(readFileSync(manifest.steps[0].out, 'utf8')).data.total).toBe(65);
  expect(readFileSync(manifest.final_output, 'utf8')).toBe('pears: 40 kg\nplums: 25 kg\n');
});

test('--flow, --input FILE and --out-base start from the caller’s folder, and tools from the kit root', async () => {
  const project = kit({ 'yard/heavy.txt': 'quince 140\n' });
  const args = ['run', '--flow', `../${FLOW}`, '--input', 'heavy.txt', '--out-base', 'out', '--run-id', 'r', '--json'];
  const { code, json } = await project.sopkit(args, { cwd: 'yard' });
  expect([code, json.path_taken]).toEqual([0, expect.arrayContaining(['book_lorry', 'label'])]);
  expect(project.read('yard/out/r/files/waybill.md')).toBe('quince: 140 kg\n');
  expect(JSON.parse(project.read('yard/out/r/run_manifest.json')).state).toBe('OK_FOR_REVIEW');
});

test('SOPKIT_ROOT names the kit of a flow that is kept elsewhere', async () => {
  const files = Object.entries(fixture('agentic-sop-kit')).map(([file, text]) => [`vendor/${file}`, text]);
  const flow = {
    name: 'f',
    steps: [{ ...echo('a'), tool: 'skills/weigh/tool.py' }],
    input_default: 'inputs/scale.txt',
  };
  const project = new ImportProject({ ...Object.fromEntries(files), 'flow.json': flow });
  const { code } = await project.sopkit(['run', 'flow.json'], { env: { SOPKIT_ROOT: 'vendor/agentic-sop-kit' } });
  expect(code).toBe(0);
});

test('its import reads as prose and gives the same files', async () => {
  const project = kit();
  const { sop, text, said, problems } = await project.import('agentic-sop-kit');
  expect(problems).toEqual([]);
  expect(said).toEqual([expect.stringMatching(/flow\.json:\d+: changed: The arm "book_lorry" runs on into/)]);
  expect(text).toContain("## Weigh\n\nReads the scale's log: one crate a line.");
  expect(text).toContain('- If `total` is above 100, go to Book lorry.\n- Otherwise, go to Label.');
  await project.run(FLOW, '--out-base', 'before');
  await project.run(sop, '--out-base', 'after');
  const filesIn = (base) =>
    readdirSync(project.path(`${base}/r/files`)).map((name) => [name, project.read(`${base}/r/files/${name}`)]);
  expect(filesIn('after')).toEqual(filesIn('before'));
});

describe('gates', () => {
  const data = { id: 7, note: '【待補】', rows: [1.5, '2'], total: 3.5, wrong: 4 };
  const gated = (type, args) => echo('a', { gate: { type, args } });
  test.each([
    ['schema_gate', { required: ['id', 'note'] }, { required: ['name'] }],
    ['recompute_gate', { op: 'sum', over: 'rows', equals: 'total' }, { op: 'sum', over: 'rows', equals: 'wrong' }],
    ['residual_gate', { required: ['id'] }, { required: ['note'] }],
  ])('%s passes and fails', async (type, good, bad) => {
    const project = kitOf([gated(type, good), { ...gated(type, bad), id: 'b', out: '$RUN/b.json' }], data);
    const { code, json } = await project.sopkit(['run', '--json']);
    expect([code, json.state, json.failed_step, json.path_taken]).toEqual([2, 'FAILED', 'b', ['a']]);
    expect(json.failure).toMatchObject({ step: 'b', gate_type: expect.stringContaining(type.replace('_gate', '')) });
  });

  test('cmd_gate judges the exit and the output, and without it a failing command stops nothing', async () => {
    const command = (id, cmd, gate) => ({ id, cmd, out: `$RUN/${id}.json`, gate });
    const steps = [
      command('a', 'echo one | cat; exit 3'),
      command('b', 'echo two', { type: 'cmd_gate' }),
      command('c', 'echo two', { type: 'cmd_gate', args: { stdout_contains: 'three' } }),
    ];
    const project = kitOf(steps, {}, { 'sopkit.json': { allow: ['sh -c', 'echo'] } });
    expect((await project.run()).failed_step).toBe('c');
    expect(project.data('a')).toMatchObject({ exit: 3, stdout: 'one\n' });
  });

  test('trace_gate reads the real input, whatever trace the tool claims', async () => {
    const project = kit();
    project.edit('agentic-sop-kit/skills/weigh/tool.py', '"weights": weights', '"weights": [41]');
    project.edit('agentic-sop-kit/lib/kit.py', '"trace": []', '"trace": [{"value": "41", "source": "scale.txt"}]');
    expect((await project.run()).failure).toMatchObject({ step: 'weigh', message: expect.stringContaining('41') });
  });
});

describe('jumps back', () => {
  const COUNT = `import json, os, sys
open("calls", "a").write("x")
json.dump({"schema": "n@1", "produced_by": "n", "data": {"n": os.path.getsize("calls")}, "trace": []}, open(sys.argv[4], "w"))`;
  const loop = (jump) => {
    const cases = [
      { when: { path: 'n', op: '<', value: 3 }, goto: 'draft', ...jump },
      { default: true, goto: 'done' },
    ];
    const steps = [
      echo('draft', { tool: 'count.py' }),
      { branch: '$RUN/draft.json', cases },
      echo('done', { in: '$RUN/draft.json' }),
    ];
    return kitOf(steps, {}, { 'agentic-sop-kit/count.py': COUNT });
  };

  test('repeat until the case is false, and archive each visit', async () => {
    const project = loop({ back: true, max_revisits: 2 });
    const { state, topology } = await project.run();
    expect([state, project.data('done'), project.data('draft.visit1')]).toEqual(['OK_FOR_REVIEW', { n: 3 }, { n: 1 }]);
    expect(topology.back_edges).toHaveLength(1);
  });

  test('fail once the bound is spent', async () => {
    expect((await loop({ back: true, max_revisits: 1 }).run()).state).toBe('FAILED');
  });

  test('with no bound are refused by run, and bounded in sight by import', async () => {
    const project = loop({});
    const { code, text } = await project.sopkit(['run', '--plan']);
    expect([code, text]).toEqual([2, expect.stringMatching(/flow\.json:\d+: .*cycle with no bound/)]);
    const imported = await project.import(FLOW);
    expect([imported.problems, imported.text]).toEqual([[], expect.stringContaining('max_revisits: 3')]);
  });
});

test('a branch may read the input itself, and with no match the run fails', async () => {
  const cases = [{ when: { path: 'a.b', op: 'in', value: ['x', 'y'] }, goto: 'then' }];
  const steps = [{ branch: '$INPUT', cases }, echo('then')];
  expect((await kitOf(steps, { a: { b: 'y' } }).run()).state).toBe('OK_FOR_REVIEW');
  expect((await kitOf(steps, {}).run()).state).toBe('FAILED');
});

test.each([
  ['a read before its write', [echo('a', { reads: ['total'] }), echo('b', { writes: ['total'] })], /"total"/],
  ['two writers', [echo('a', { writes: ['total'] }), echo('b', { writes: ['total'] })], /"total"/],
  [
    'a goto to nowhere',
    [echo('first'), { branch: '$RUN/first.json', cases: [{ default: true, goto: 'frist' }] }],
    /Did you mean "first"/,
  ],
  ['a step of no kind', [{ id: 'a' }], /none of "tool", "cmd" and "branch"/],
  ['an unknown gate', [echo('a', { gate: { type: 'mood_gate' } })], /gate\.type/],
  ['a key that may hold the run back', [echo('a', { needs_approval: true })], /"needs_approval".*hold the run back/],
  ['a command that is not allowed', [{ cmd: 'git push', out: '$RUN/a.json' }], /not in "allow"/],
])('--plan exits 2 and gives the line of %s', async (_what, steps, message) => {
  const { code, json } = await kitOf(steps).sopkit(['run', '--plan', '--json']);
  expect([code, json.problems[0].file, json.problems[0].message]).toEqual([2, FLOW, expect.stringMatching(message)]);
  expect(json.problems[0].line).toBeGreaterThan(4);
});

test('schema_ref refuses an artifact with another tag', async () => {
  const steps = [echo('a', { schema_ref: 'echo@1' }), echo('b', { schema_ref: 'crates@1' })];
  expect((await kitOf(steps).run()).failed_step).toBe('b');
});

test('a step that mutates runs only with --allow-mutations', async () => {
  const project = kitOf([{ cmd: 'echo booked', out: '$RUN/a.json', mutates: true }]);
  expect((await project.sopkit(['run'])).code).toBe(4);
  expect((await project.sopkit(['run', '--allow-mutations'])).code).toBe(0);
});

test('--stall-window and --max-fix-retries bound the reruns of one id', async () => {
  const project = kitOf([echo('a', { gate: { type: 'schema_gate', args: { required: ['id'] } } })]);
  const again = async (id, ...flags) => (await project.asAgent(['run', '--run-id', id, '--json', ...flags])).json;
  expect(await again('spent', '--max-fix-retries', '1', '--stall-window', '0')).toMatchObject({
    fix_attempt: 1,
    max_fix_retries: 1,
  });
  expect(await again('spent', '--max-fix-retries', '1', '--stall-window', '0')).toMatchObject({ fix_exhausted: true });
  project.edit(FLOW, '"id"\n', '"name"\n');
  expect(await again('stuck', '--stall-window', '1')).toMatchObject({ stalled: true, stall_reason: 'idle' });
});

test('--prune keeps the newest runs of the output base', async () => {
  const project = kitOf([{ cmd: 'echo booked', out: '$RUN/a.json' }]);
  for (const id of ['old', 'new']) await project.sopkit(['run', '--out-base', 'out', '--run-id', id]);
  const { code } = await project.sopkit(['run', '--prune', '--out-base', 'out'], {
    env: { SOPKIT_STATE_KEEP_RUNS: '1' },
  });
  expect([code, project.has('out/old'), project.has('out/new')]).toEqual([0, false, true]);
});

test('--graph draws a flow.json', async () => {
  expect((await kit().sopkit(['run', FLOW, '--graph'])).stdout).toMatch(/^flowchart TD\n.*weigh[\s\S]*otherwise/);
});

test('a misspelt argument of a gate stops the run, and a remark beside it does not', async () => {
  const gate = { type: 'cmd_gate', args: { stdout_contain: 'OK', comment: 'It says OK.' } };
  const project = new ImportProject({ 'flow.json': { name: 'f', steps: [{ cmd: 'echo', out: '$RUN/a.json', gate }] } });
  expect((await project.import('flow.json')).notes.map(({ kind }) => kind)).toEqual(['unresolved', 'dropped']);
});
