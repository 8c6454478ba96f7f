import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ECHO, FlowProject, isRunning, SOP, tool } from './rig.ts';

function snapshot(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, [statSync(join(folder, name)).mtimeMs, readFileSync(join(folder, name), 'utf8')]]),
  );
}

describe('picking a run up', () => {
  test('polling or resuming a run that waits or has finished changes nothing', async () => {
    const project = new FlowProject({ a: ECHO, ask: { agent: true } });
    await project.run();
    for (const code of [4, 0]) {
      const before = snapshot(project.home);
      const codes = [
        await project.on('resume'),
        await project.run(),
        await project.on('status'),
        await project.on('report'),
      ].map((result) => result.code);
      expect(codes).toEqual([code, code, 0, 0]);
      expect(snapshot(project.home)).toEqual(before);
      if (code === 4) await project.submit('ask', {});
    }
  });

  test('after kill -9, the next stop says so, and resume runs only what had not finished', async () => {
    const slow = tool("if (input === 2 && calls === 1) await until('never'); return input;");
    const project = new FlowProject(
      { a: ECHO, each: { tool: './slow.mjs', map_over: '[0, 1, 2, 3]', concurrency: 1 } },
      { files: { 'sops/slow.mjs': slow } },
    );
    await project.killAt('each.2');
    project.write({ [project.inRun('events.jsonl')]: `${project.read(project.inRun('events.jsonl'))}{"time":"20` });
    expect(await project.status()).toMatchObject({ state: 'RUNNING', tampered: [] });
    expect(JSON.stringify(await project.hook('Stop'))).toContain('Run r was left half done');
    expect((await project.on('resume')).code).toBe(0);
    expect(project.calls()).toEqual(['a', 'each.0', 'each.1', 'each.2', 'each.2', 'each.3']);
    expect((await project.status()).tampered).toEqual([]);
    expect(await project.hook('Stop', { session_id: 'later' })).toBeUndefined();
  });

  test('of several processes that advance one run, one makes the transition', async () => {
    const project = new FlowProject({ ask: { agent: true }, after: ECHO });
    await project.run();
    const results = await Promise.all([1, 2, 3, 4].map((n) => project.submit('ask', { n })));
    expect(results.map(({ code }) => code).sort()).toEqual([0, 2, 2, 2]);
    expect(project.data('ask').n).toBe(results.findIndex(({ code }) => code === 0) + 1);
    expect([project.calls(), (await project.status()).tampered]).toEqual([['after'], []]);
  });

  test('processes that start the same run id make one run', async () => {
    const project = new FlowProject({ a: ECHO });
    expect((await Promise.all([project.run(), project.run(), project.run()])).map(({ code }) => code)).toEqual([
      0, 0, 0,
    ]);
    expect(project.calls()).toEqual(['a']);
  });

  test('an edited SOP or input changes nothing but the drift that is reported', async () => {
    const read = { tool: 'read-text', with: { file: '{{ inputs.notes }}' } };
    const project = new FlowProject(
      { ask: { agent: true }, read },
      { frontMatter: { inputs: { notes: { type: 'file' } } }, files: { 'notes.txt': 'old' } },
    );
    await project.run(['--input', 'notes=notes.txt']);
    project.write({ 'notes.txt': 'new', [SOP]: 'No longer an SOP.' });
    const { json } = await project.submit('ask', {});
    expect(project.data('read').text).toBe('old');
    expect(json.drift).toEqual([expect.stringContaining(SOP), expect.stringContaining('notes.txt')]);
  });

  test('resume redoes the failed step alone, and records the mended tool', async () => {
    const project = new FlowProject(
      { a: ECHO, b: { tool: './b.mjs' }, c: ECHO },
      { files: { 'sops/b.mjs': tool("throw new Error('typo');") } },
    );
    await project.run();
    project.write({ 'sops/b.mjs': tool() });
    expect((await project.on('resume')).json.path_taken).toEqual(['a', 'b', 'c']);
    expect(project.calls()).toEqual(['a', 'b', 'b', 'c']);
    const hashes = project.events().flatMap(({ type, at, tool }) => (type === 'began' && at === 'b' ? [tool] : []));
    expect(new Set(hashes).size).toBe(2);
  });

  test('a tool that spins fails its step at the timeout, and leaves no process', async () => {
    const spin = tool("writeFileSync('pid', String(process.pid)); for (;;);");
    const project = new FlowProject({ a: { tool: './spin.mjs', timeout: 1 } }, { files: { 'sops/spin.mjs': spin } });
    expect((await project.run()).json.failure).toMatchObject({
      step: 'a',
      message: expect.stringContaining('did not finish in 1 s'),
    });
    await expect.poll(() => isRunning(Number(project.read('pid')))).toBe(false);
  });

  test('cancel stops a run that another process is driving, and its tool', async () => {
    const hang = tool(
      "writeFileSync('pid', String(process.pid)); appendFileSync('calls.log', 'hanging\\n'); await until('never');",
    );
    const project = new FlowProject({ a: { tool: './hang.mjs' }, b: ECHO }, { files: { 'sops/hang.mjs': hang } });
    const running = project.run();
    await project.untilCalled('hanging');
    expect((await project.on('cancel', ['--reason', 'Wrong month'])).json).toMatchObject({
      state: 'CANCELLED',
      reason: 'Wrong month',
    });
    expect([(await running).code, (await project.on('resume')).json.state]).toEqual([2, 'CANCELLED']);
    await expect.poll(() => isRunning(Number(project.read('pid')))).toBe(false);
  });

  test('a run goes on in a project that has moved, and --out-base puts one elsewhere', async () => {
    const project = new FlowProject({ ask: { agent: true }, after: ECHO });
    await project.run(['--out-base', 'kept']);
    cpSync(project.root, join(project.home, 'moved'), { recursive: true });
    project.write({ sops: null });
    expect((await project.sopkit(['submit', 'kept/r', 'ask', '-'], { cwd: '../moved', input: '{}' })).code).toBe(0);
  });
});

test('the log and earlier artifacts reach the disk before a mutation starts, and before the run waits', async () => {
  const spy = `const fs = require('fs');
    const [open, fsync, names] = [fs.openSync, fs.fsyncSync, {}];
    fs.openSync = (path, ...rest) => { const descriptor = open(path, ...rest); names[descriptor] = path; return descriptor; };
    fs.fsyncSync = (descriptor) => { fsync(descriptor); fs.appendFileSync('calls.log', require('path').basename(names[descriptor]) + '\\n'); };`;
  const steps = { read: ECHO, pay: { ...ECHO, mutates: true }, ask: { agent: true } };
  const project = new FlowProject(steps, { files: { 'spy.cjs': spy } });
  await project.run(['--allow-mutations'], { env: { NODE_OPTIONS: '--require ./spy.cjs' } });
  const [before, after] = project.calls().join(' ').split(' pay ');
  expect(before).toMatch(/^read read\.json .*procedure\.json .*events\.jsonl/);
  expect(after).toMatch(/^pay\.json .*events\.jsonl$/);
});

test('a run of a later format is refused, and hides no other run', async () => {
  const project = new FlowProject({ a: ECHO });
  await project.run();
  const body = '{"type":"started","format":99';
  const hash = createHash('sha256').update(body).digest('hex');
  project.write({ '.sopkit/runs/later/events.jsonl': `${body},"hash":"${hash}"}\n` });
  expect((await project.sopkit(['resume', 'later'])).stderr).toContain('has format 99');
  expect((await project.sopkit(['status'])).stdout).toMatch(/r +main +OK_FOR_REVIEW\n +later +UNREADABLE/);
});

describe('tampering', () => {
  test('any edit after approval makes status exit 2, and voids the approval', async () => {
    const memo = { tool: 'render', with: { template: './memo.md', total: '{{ steps.each.items[0] }}' } };
    const project = new FlowProject(
      { each: { ...ECHO, map_over: '[1234]' }, memo },
      { files: { 'sops/memo.md': 'Pay {{ total }}\n' } },
    );
    await project.run();
    await project.person('approve');
    const edits = [
      ['artifacts/memo.json', (text) => text.replace('1234', '9999')],
      ['artifacts/each.json', () => null],
      ['files/memo.md', (text) => text.replace('1234', '9999')],
      ['values.jsonl', (text) => text.replace('1234', '9999')],
      ['sop/main.sop.md', (text) => `${text}\nMore.`],
      ['approvals/1.json', (text) => text.replace('terminal', 'page')],
      ['run_manifest.json', (text) => text.replace('"APPROVED"', '"FAILED"')],
      ['events.jsonl', (text) => text.replace('"terminal"', '"page"')],
      ['events.jsonl', (text) => text.replace(/\n.*\n/, '\n')],
      ['events.jsonl', (text) => text.replace(/.*\n$/, '')],
      ['events.jsonl', () => ''],
      ['procedure.json', (text) => text.replace('1234', '9999')],
    ];
    for (const [name, edit] of edits) {
      const file = project.inRun(name);
      const original = project.read(file);
      project.write({ [file]: edit(original) });
      const { code, text } = await project.sopkit(['status', 'r']);
      expect([code, text.includes(name), /approval is void/.test(text), text.includes('APPROVED')], name).toEqual([
        2,
        true,
        true,
        false,
      ]);
      project.write({ [file]: original });
    }
    expect((await project.status()).state).toBe('APPROVED');
  });

  test('a list of runs that has found a run sound still finds each later edit', async () => {
    const project = new FlowProject({ draft: { set: { total: 10 } } });
    await project.run();
    await project.person('approve');
    const list = () => project.sopkit(['status', '--json']);
    const artifact = project.path(project.inRun('artifacts/draft.json'));
    const { atime, mtime } = statSync(artifact);
    expect([(await list()).json.runs[0].state, (await list()).code]).toEqual(['APPROVED', 0]);

    project.edit(project.inRun('artifacts/draft.json'), '10', '99');
    utimesSync(artifact, atime, mtime);
    expect([(await list()).json.runs[0].tampered, (await list()).code]).toEqual([
      ['artifacts/draft.json was edited.'],
      2,
    ]);
    project.edit(project.inRun('artifacts/draft.json'), '99', '10');
    expect([(await list()).code, (await list()).code]).toEqual([0, 0]);

    project.write({ [project.inRun('approvals/2.json')]: '{}' });
    expect((await list()).json.runs[0].tampered).toEqual(['approvals/2.json was edited.']);
  });

  test('an output that is patched while the run waits stops it from going on', async () => {
    const project = new FlowProject({ draft: { set: { total: 10 } }, sign: { approval: true } });
    await project.run();
    project.edit(project.inRun('artifacts/draft.json'), '10', '99');
    expect((await project.person('approve')).text).toContain('artifacts/draft.json was edited');
    expect([(await project.on('resume')).code, (await project.sopkit(['status'])).code]).toEqual([2, 2]);
    expect((await project.on('cancel')).json.state).toBe('CANCELLED');
  });
});

describe('data and secrets', () => {
  test('data that looks like code stays text in commands, paths, reports and the terminal', async () => {
    const text = '{{ inputs.other }} $(touch pwned) ../../x <script>alert(1)</script> =SUM(A1) ``` | \u001b[2J';
    const project = new FlowProject(
      {
        copy: { set: { text: '{{ inputs.text }}' } },
        print: { cmd: ['node', '-p', 'process.argv[1]', '{{ steps.copy.text }}'] },
        last: { set: { text: '{{ steps.print.stdout }}' } },
      },
      {
        frontMatter: { inputs: { text: {}, other: { default: 'leak' } } },
        files: { 'sopkit.json': { allow: ['node'] } },
      },
    );
    await project.run(['--input', `text=${text}`]);
    expect([project.data('last').text, project.has('pwned')]).toEqual([`${text}\n`, false]);
    const { stdout: report } = await project.sopkit(['report', 'r']);
    expect(report.replace(/^````text\n.*?\n````$/ms, '')).not.toContain('<script>');
    expect(report + (await project.sopkit(['status', 'r'])).stdout).not.toContain('\u001b');
    expect((await project.sopkit(['run', SOP, '--input', 'text=x', '--run-id', '../out'])).stderr).toContain(
      'cannot be a run id',
    );
  });

  test('secrets are redacted in the log, errors and reports, and intact between steps', async () => {
    const token = `ghp_${'a1B2'.repeat(9)}`;
    const digest = 'ab12'.repeat(16);
    const files = {
      'sops/login.mjs': tool(`console.log('using ${token}'); return { token: '${token}', digest: '${digest}' };`),
      'sops/use.mjs': tool("throw new Error('denied: ' + input.token + ' for ' + input.digest);"),
    };
    const use = { tool: './use.mjs', map_over: '[steps.each.items[0]]' };
    const project = new FlowProject({ each: { tool: './login.mjs', map_over: '[1]' }, use }, { files });
    const shown = [
      (await project.run()).text,
      (await project.sopkit(['report', 'r'])).text,
      (await project.sopkit(['status', 'r'])).text,
    ];
    for (const text of [
      ...shown,
      project.read(project.inRun('events.jsonl')),
      project.read(project.inRun('run_manifest.json')),
    ]) {
      expect(text).not.toContain(token);
      expect(text).toContain(`denied: [REDACTED] for ${digest}`);
    }
    expect(project.data('each').items).toEqual([{ token, digest }]);
  });
});

test('a report retells the run: refusals, routes, send-backs, sources and decisions', async () => {
  const draft = { agent: true, gates: [{ trace: { fields: ['total'], source: 'inputs.notes' } }] };
  const sign = { approval: true, on_failure: { goto: 'draft', max_revisits: 1 } };
  const project = new FlowProject(
    { draft, sign },
    { frontMatter: { inputs: { notes: { type: 'file' } } }, files: { 'notes.txt': 'At first 80\nIn the end 96\n' } },
  );
  await project.run(['--input', 'notes.txt']);
  await project.submit('draft', { total: 97 });
  await project.submit('draft', { total: 80 });
  await project.person('reject', '--changes', 'Use the gross.');
  await project.submit('draft', { total: 96 });
  await project.person('approve');
  await project.on('report', ['--out', 'out/report.md']);
  const report = project.read('out/report.md');
  expect(report).toMatch(
    /answer refused.*97.*requested changes.*sent the work back to draft.*Use the gross.*approved sign.*ended as APPROVED/s,
  );
  expect(report).toMatch(/\| draft \| 96 \| notes\.txt \| line 2/);
  expect(report).toContain('artifacts/draft.visit1.json');
});

test('prune shows first, and removes only old finished runs of its own', async () => {
  const project = new FlowProject(
    { sign: { approval: true, skip_when: '!inputs.wait' } },
    { frontMatter: { inputs: { wait: { type: 'boolean', default: false } } } },
  );
  await project.sopkit(['run', '--run-id', 'waiting', '--input', 'wait=true']);
  for (const id of ['r', 'old', 'new']) await project.sopkit(['run', '--run-id', id]);
  await project.person('approve');
  await project.sopkit(['run', '--run-id', 'linked', '--out-base', 'elsewhere']);
  symlinkSync(project.path('elsewhere/linked'), project.path('.sopkit/runs/linked'));
  project.write({
    '.sopkit/runs/mine/notes.txt': '',
    '.sopkit/runs/foreign/run_manifest.json': { state: 'OK_FOR_REVIEW' },
  });
  const left = () => readdirSync(project.path('.sopkit/runs')).sort();
  const all = left();

  expect((await project.sopkit(['prune', '--keep', '1'])).stdout).toMatch(/old {2}main.*Nothing was removed/s);
  expect(left()).toEqual(all);
  await project.asPerson(['prune'], { input: 'y\n', env: { SOPKIT_STATE_KEEP_RUNS: '1' } });
  expect(left()).toEqual(all.filter((id) => id !== 'old'));
  await project.sopkit(['prune', '--keep', '0', '--approved', '--yes']);
  expect(left()).toEqual(['foreign', 'linked', 'mine', 'waiting']);
});

test('prune keeps a run with a decision or a mutation, even one that failed, until it is told', async () => {
  const project = new FlowProject(
    {
      sign: { approval: true, skip_when: "inputs.kind != 'signed'" },
      pay: { tool: './pay.mjs', mutates: true, skip_when: "inputs.kind != 'paid'" },
      last: { set: { n: 1 } },
    },
    { frontMatter: { inputs: { kind: {} } }, files: { 'sops/pay.mjs': tool('throw new Error("timed out");') } },
  );
  await project.run(['--input', 'signed']);
  await project.person('approve');
  for (const kind of ['paid', 'plain'])
    await project.sopkit(['run', '--run-id', kind, '--input', kind, '--allow-mutations']);
  const prune = async (...flags) => (await project.sopkit(['prune', '--keep', '0', '--yes', ...flags])).stdout;
  expect(await prune('--approved')).toContain('Kept for a decision or a mutation: 2 older runs');
  expect(readdirSync(project.path('.sopkit/runs')).sort()).toEqual(['paid', 'r']);
  await prune('--records');
  expect(readdirSync(project.path('.sopkit/runs'))).toEqual([]);
});
