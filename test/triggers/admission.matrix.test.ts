import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { APPROVAL, payloadsIn, projectWith, runsIn, send, sop, until } from './rig.ts';

const MANUAL = [{ type: 'manual' }];
const events = (...payloads) => payloads.map((payload) => ({ source: 'manual', topic: 'act', payload }));
const cancelFirstWaiting = (project) =>
  project.sopkit(['cancel', runsIn(project).find(({ state }) => state.startsWith('WAITING')).run_id]);

/** Its tool notes each start and end, and does not end until the file `go` exists. */
const gatedProject = (admission) =>
  projectWith(sop(MANUAL, { admission }, 'tool: ./work.mjs\nwith: { n: "{{ inputs.payload }}" }'), {
    'sops/work.mjs': `import { appendFileSync, existsSync } from 'node:fs';
      export default async ({ n }) => {
        appendFileSync('work.log', '+\\n');
        while (!existsSync('go')) await new Promise((done) => setTimeout(done, 20));
        appendFileSync('work.log', '-\\n');
        return { n };
      };`,
    'work.log': '',
  });

test('across processes, no more runs are under way than the cap, and a repeated id starts one', async () => {
  const project = gatedProject({ max_concurrent: 2 });
  const senders = [1, 2, 3].map((n) => send(project, [...events(n), { ...events(0)[0], id: 'same' }]));
  await until(async () => {
    expect(project.read('work.log')).toBe('+\n+\n');
    expect((await project.sopkit(['trigger', '--list', '--json'])).json.sops).toMatchObject([
      { running: 2, queued: 2 },
    ]);
  });
  project.write({ go: '' });
  const outcomes = (await Promise.all(senders)).flatMap((sender) => sender.outcomes);
  expect(outcomes.filter((outcome) => outcome === 'duplicate')).toHaveLength(2);
  expect(payloadsIn(project).sort()).toEqual([0, 1, 2, 3]);
  let underWay = 0;
  for (const mark of project.read('work.log').match(/[+-]/g)) {
    underWay += mark === '+' ? 1 : -1;
    expect(underWay).toBeLessThanOrEqual(2);
  }
});

test('drop discards an event while no slot is free', async () => {
  const project = gatedProject({ policy: 'drop' });
  const first = send(project, events(1));
  await until(() => expect(project.read('work.log')).toBe('+\n'));
  expect((await send(project, events(2))).outcomes).toEqual(['dropped']);
  project.write({ go: '' });
  await first;
  await send(project, events(3));
  expect(payloadsIn(project)).toEqual([1, 3]);
});

test('a run that was killed in a step is taken up by the next process, as the same run', async () => {
  const project = gatedProject({});
  let child;
  const input = JSON.stringify(events(1)[0]);
  const killed = project.sopkit(['trigger'], { input, onStart: (started) => (child = started) });
  await until(() => expect(project.read('work.log')).toBe('+\n'));
  child.kill('SIGKILL');
  project.write({ go: '' });
  const [id] = /event_\w+/.exec((await killed).stdout);
  await send(project, []);
  expect(runsIn(project)).toMatchObject([{ run_id: id, state: 'OK_FOR_REVIEW' }]);
});

test.each([
  [{}, [1, 2, 3], [1, 2, 3]],
  [{ max_pending_approvals: 2 }, [1, 2], [1, 2, 3]],
  [{ policy: 'hold', max_concurrent: 5 }, [1], [1, 2]],
  [{ policy: 'coalesce' }, [1], [1]],
])('under %j, runs that wait for a person let %j start, and %j once one ends', async (admission, before, after) => {
  const project = projectWith(sop(MANUAL, { admission }, APPROVAL));
  await send(project, events(1, 2, 3));
  expect(payloadsIn(project)).toEqual(before);
  await cancelFirstWaiting(project);
  await send(project, []);
  expect(payloadsIn(project)).toEqual(after);
});

test('an approval that has timed out no longer holds the queue', async () => {
  const project = projectWith(sop(MANUAL, { admission: { policy: 'hold' } }, `${APPROVAL}\ntimeout: 1`));
  await send(project, events(1, 2));
  await until(async () => {
    await send(project, []);
    expect(payloadsIn(project)).toEqual([1, 2]);
  });
  expect(runsIn(project)[0].state).toBe('CANCELLED');
});

test("a cooldown drops events after a run's end, and only delays one that was already queued", async () => {
  const project = projectWith(sop(MANUAL, { admission: { policy: 'hold', cooldown: 3600 } }, APPROVAL));
  await send(project, events(1, 2));
  await cancelFirstWaiting(project);
  expect((await send(project, events(3))).outcomes).toEqual(['dropped']);
  expect(payloadsIn(project)).toEqual([1]);
  project.edit('sops/act.sop.md', '3600', '0');
  await send(project, []);
  expect(payloadsIn(project)).toEqual([1, 2]);
});

test('a pipe waits for a full queue that moves, and keeps the events for one that does not', async () => {
  const moving = projectWith(sop(MANUAL, { admission: { max_queued: 1 } }));
  expect((await send(moving, events(1, 2, 3, 4, 5))).code).toBe(0);
  expect(payloadsIn(moving)).toEqual([1, 2, 3, 4, 5]);
  const stuck = projectWith(sop(MANUAL, { admission: { policy: 'hold', max_queued: 1 } }, APPROVAL));
  const outcomes = ['started', 'queued', 'full', 'full'];
  expect(await send(stuck, events(1, 2, 3, 4))).toMatchObject({ code: 5, outcomes });

  const kept = async () => (await stuck.sopkit(['trigger', '--list', '--json'])).json.sops[0].failed;
  const sendAgain = async () =>
    stuck.sopkit(['trigger'], { input: (await kept()).map((file) => stuck.read(file)).join('') });
  expect((await sendAgain()).stdout).toContain('Its event is kept');
  expect(await kept()).toHaveLength(2);
  stuck.edit('sops/act.sop.md', 'hold', 'parallel');
  expect((await sendAgain()).code).toBe(0);
  expect([payloadsIn(stuck), await kept()]).toEqual([[1, 2, 3, 4], []]);
});

test('events are kept while their SOP has a problem, and listed if it is renamed', async () => {
  const text = sop(MANUAL, {}, 'tool: ./missing.mjs');
  const project = projectWith(text);
  expect(await send(project, events(1))).toMatchObject({ code: 2, outcomes: ['queued'] });
  project.write({ 'sops/act.sop.md': null });
  expect((await project.sopkit(['trigger', '--list'])).stdout).toMatch(/act\.sop\.md[\s\S]*1 event queued[\s\S]*gone/);
  project.write({ 'sops/act.sop.md': text, 'sops/missing.mjs': 'export default () => ({});' });
  await send(project, []);
  expect(payloadsIn(project)).toEqual([1]);
});

test('a step that mutates waits for a person, and an agent cannot allow it', async () => {
  const project = projectWith(sop(MANUAL, {}, 'tool: ./act.mjs\nmutates: true'), {
    'sops/act.mjs': 'export default () => ({});',
  });
  const input = JSON.stringify(events(1)[0]);
  await project.sopkit(['trigger'], { input });
  await project.asAgent(['trigger', '--allow-mutations'], { input });
  await project.sopkit(['trigger', '--allow-mutations'], { input });
  expect(runsIn(project).map(({ state }) => state)).toEqual(['WAITING_APPROVAL', 'WAITING_APPROVAL', 'OK_FOR_REVIEW']);
});

test('a queued event runs on the file as it was when the event came, even if that is gone', async () => {
  const front = { inputs: { file: { type: 'file' } }, admission: { policy: 'hold' } };
  const project = projectWith(sop([{ type: 'manual' }], front, APPROVAL));
  for (const day of ['mon', 'tue']) {
    project.write({ 'export.csv': day });
    await send(project, [{ source: 'manual', topic: 'act', payload: { file: 'export.csv' } }]);
  }
  project.write({ 'export.csv': null });
  await project.sopkit(['cancel', runsIn(project)[0].run_id]);
  await send(project, []);
  const read = runsIn(project).map(({ run_id }) => project.read(`.sopkit/runs/${run_id}/inputs/file/export.csv`));
  expect(read).toEqual(['mon', 'tue']);
  expect(readdirSync(project.path('.sopkit/triggers/sops/act.sop.md/files'))).toEqual([]);
});

test('a queued event runs on the folder as it was when the event came', async () => {
  const front = { inputs: { batch: { type: 'folder' } }, admission: { policy: 'hold' } };
  const project = projectWith(sop([{ type: 'mqtt', topic: 'a', with: { batch: 'in' } }], front, APPROVAL));
  for (const day of ['mon', 'tue']) {
    project.write({ 'in/deep/a.csv': day });
    await send(project, [{ source: 'mqtt', topic: 'a' }]);
  }
  project.write({ 'in/deep/a.csv': 'wed', 'in/late.csv': 'wed' });
  await project.sopkit(['cancel', runsIn(project)[0].run_id]);
  await send(project, []);
  const [, { run_id, inputs }] = runsIn(project);
  expect(inputs.batch).toEqual(['inputs/batch/deep/a.csv']);
  expect(project.read(`.sopkit/runs/${run_id}/${inputs.batch[0]}`)).toBe('tue');
});

test('a sender cannot choose a folder, and a manual event can', async () => {
  const triggers = [{ type: 'webhook', path: '/a', with: { batch: 'in/{{ payload.batch }}' } }, { type: 'manual' }];
  const project = projectWith(sop(triggers, { inputs: { batch: { type: 'folder' } } }, APPROVAL), { 'in/b/a.csv': '' });
  const { outcomes } = await send(project, [
    ...['..', 'b'].map((batch) => ({ source: 'webhook', topic: '/a', payload: { batch } })),
    ...['..', 'in/b'].map((batch) => ({ source: 'manual', topic: 'act', payload: { batch } })),
  ]);
  expect(outcomes).toEqual(['refused', 'refused', 'refused', 'started']);
});
