// What an approval amounts to, the decisions that are refused, and who is told.
import { describe, expect, test } from 'vitest';
import { ECHO, FlowProject, sop, tool } from './rig.ts';

const DRAFT = { set: { text: 'Pay on Friday' } };
const SIGN = { approval: true };
const decide = (project, verb, ...args) => project.asPerson([verb, 'r', '--yes', ...args]);
const approve = async (project, ...args) => (await decide(project, 'approve', ...args)).text;

describe('an approval that has seen the final result', () => {
  test('approves the run once every approver has, and says who is left until then', async () => {
    const signs = { ...SIGN, needs: ['draft'] };
    const project = new FlowProject(
      { draft: DRAFT, legal: signs, finance: signs },
      { frontMatter: { version: '2.1' } },
    );
    await project.run();
    expect(await approve(project, '--step', 'legal')).toContain('Still waiting for a person: "finance".');
    expect(await approve(project)).toContain('That approves the run.');
    // A script that approves the step and then the DRAFT goes on working.
    expect(await decide(project, 'approve')).toMatchObject({
      code: 0,
      text: expect.stringContaining('already approved'),
    });
    const manifest = await project.status();
    expect(manifest).toMatchObject({ state: 'APPROVED', human_review_required: false, version: '2.1', tampered: [] });
    expect(manifest.approvals.map(({ at }) => at)).toEqual(['legal', 'finance']);
    expect((await project.sopkit(['report', 'r'])).stdout).toMatch(/Approved by \S+\.\s+SOP: \S+, version 2\.1/);
  });

  test('may be the last step of a sub-flow', async () => {
    const files = { 'sops/inner.sop.md': sop({ draft: DRAFT, sign: SIGN }) };
    const project = new FlowProject({ inner: { flow: 'inner' } }, { files });
    await project.run();
    await approve(project);
    expect((await project.status()).state).toBe('APPROVED');
  });

  test.each([
    ['a step ran after it', { draft: DRAFT, sign: SIGN, more: DRAFT }, () => {}],
    [
      'another strand wrote after it was asked for',
      { draft: DRAFT, sign: SIGN, late: { agent: true, needs: [] } },
      (project) => project.submit('late', { n: 1 }),
    ],
    [
      'a file was added after it was asked for',
      { draft: DRAFT, sign: SIGN },
      (project) => project.write({ [project.inRun('files/extra.md')]: 'Pay twice' }),
    ],
    [
      'another approver asked for changes',
      {
        draft: DRAFT,
        other: { ...SIGN, on_failure: 'drop', next: 'end' },
        drop: { next: 'end' },
        sign: { ...SIGN, needs: ['draft'] },
      },
      (project) => decide(project, 'reject', '--step', 'other', '--changes', 'No'),
    ],
  ])('is not one, where %s', async (_, steps, meanwhile) => {
    const project = new FlowProject(steps);
    await project.run();
    await meanwhile(project);
    expect(await approve(project, '--step', 'sign')).toContain('its DRAFT still needs approval');
    expect(await project.status()).toMatchObject({ state: 'OK_FOR_REVIEW', decided_by: [] });
  });
});

describe('a decision that would fail the run', () => {
  const memo = { set: { text: '{{ steps.note.text }}.' }, gates: ['residual'] };
  const sign = { approval: { amend: ['note.text'] } };

  test.each([
    ['before', { note: DRAFT, memo: { ...ECHO, with: memo.set, gates: memo.gates }, sign }],
    ['after', { note: DRAFT, sign, memo }],
  ])('is refused, where an amendment trips a step %s the approval', async (_, steps) => {
    const project = new FlowProject(steps);
    await project.run();
    const log = project.events();
    expect(await approve(project, '--amend', 'note.text=Payment date [TBD]')).toContain('"memo" would fail');
    expect(project.events()).toEqual(log);
    await approve(project, '--amend', 'note.text=Pay today');
    expect(project.data('memo')).toEqual({ text: 'Pay today.' });
  });

  test('is found without running a mutation, or a tool that waits for the approval', async () => {
    const project = new FlowProject({ note: DRAFT, sign, send: ECHO, pay: { ...ECHO, mutates: true } });
    await project.run(['--allow-mutations']);
    await approve(project, '--amend', 'note.text=Pay today');
    expect(project.calls()).toEqual(['send', 'pay']);
  });

  test('is refused, where the work has gone back as often as it may, or would go back for nothing', async () => {
    const project = new FlowProject({ note: DRAFT, sign: { ...SIGN, on_failure: { goto: 'note', max_revisits: 2 } } });
    const sendBack = async (why) => (await decide(project, 'reject', '--changes', why)).text;
    await project.run();
    await sendBack('Shorter');
    expect(await sendBack('Shorter')).toContain('would fail the run, so nothing changed');
    await sendBack('Kinder');
    const log = project.events();
    expect(await sendBack('Longer')).toContain('max_revisits');
    expect(project.events()).toEqual(log);
    expect((await project.status()).waiting).toMatchObject([{ step: 'sign', can_request_changes: false }]);
  });
});

describe('notify', () => {
  const TELL = `import { appendFileSync, existsSync, readFileSync } from 'node:fs';
const news = JSON.parse(readFileSync(0, 'utf8'));
appendFileSync('told', JSON.stringify({ ...news, isHeld: existsSync(news.run_dir + '/.lock') }) + '\\n');`;

  test('is told once of each wait and each ending, when the run is free again', async () => {
    const files = { 'sopkit.json': { notify: [process.execPath, 'tell.mjs'] }, 'tell.mjs': TELL };
    const project = new FlowProject(
      { each: { agent: true, map_over: '[1, 2]', concurrency: 1 }, sign: SIGN, more: DRAFT },
      { files },
    );
    await project.run();
    await project.on('resume');
    for (const item of [0, 1]) await project.submit(`each.${item}`, {});
    await approve(project);
    await decide(project, 'reject');
    expect(
      project
        .read('told')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { event: 'waiting', run_id: 'r', state: 'WAITING_AGENT', needs_person: false, isHeld: false },
      { event: 'waiting', needs_person: true, text: 'Run r of main: A person must approve “sign”.', isHeld: false },
      { event: 'ended', state: 'OK_FOR_REVIEW', needs_person: true },
      { event: 'ended', state: 'REJECTED', needs_person: false },
    ]);
  });

  test('that fails is reported, and the run stands', async () => {
    const project = new FlowProject({ draft: DRAFT }, { files: { 'sopkit.json': { notify: 'exit 3' } } });
    expect(await project.run()).toMatchObject({ code: 0, stderr: expect.stringContaining('exited with code 3') });
  });
});

test('status picks runs by SOP, state and period, and writes them as a sheet', async () => {
  const files = { 'sops/other.sop.md': sop({ a: { tool: './bad.mjs' } }), 'sops/bad.mjs': tool('throw 1;') };
  const project = new FlowProject({ draft: DRAFT }, { files, frontMatter: { version: '=1+1' } });
  await project.run();
  await project.sopkit(['run', 'main', '--run-id', 'open']);
  await project.sopkit(['run', 'other', '--run-id', 'broken']);
  await project.asPerson(['reject', 'r', '--yes', '--reason', 'Wrong month'], { env: { USER: 'clerk' } });
  expect((await project.status()).reason).toBe('clerk rejected the DRAFT: Wrong month');

  const picked = async (...args) =>
    (await project.sopkit(['status', '--json', ...args])).json.runs.map(({ run_id }) => run_id).sort();
  const year = new Date((await project.status()).started_at).getFullYear();
  expect(await picked('--sop', 'main', '--until', `${year}`)).toEqual(['open', 'r']);
  expect(await picked('--state', 'waiting', '--since', `${year}-01-01`)).toEqual(['open']);
  expect(await picked('--since', `${year + 1}`)).toEqual([]);
  expect((await project.sopkit(['status', '--since', '2027-02-30'])).text).toContain('is no day');
  expect((await project.sopkit(['status', '--state', 'aproved'])).text).toContain('Did you mean "APPROVED"?');

  await project.sopkit(['status', '--state', 'rejected', '--out', 'register.csv']);
  expect(project.read('register.csv')).toMatch(/^\uFEFFRun,SOP,Version.*\r\nr,main,'=1\+1,REJECTED,.*,clerk,.*\r\n$/);
});
