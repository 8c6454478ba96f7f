import { renameSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { watchSchedule } from '../../kit/src/listen/cron.ts';
import { payloadsIn, projectWith, runsIn, serve, sop, until } from './rig.ts';

afterEach(() => vi.useRealTimers());

/** The times of the events that a look at each of `clock` gives. */
async function firings(trigger, clock, hasRoom = () => true) {
  let kept;
  const memory = { file: '', read: () => kept, write: (value) => (kept = value) };
  const times = [];
  for (const now of clock) {
    vi.setSystemTime(now);
    await watchSchedule({ type: 'cron', ...trigger }, memory)(async ({ time }) => hasRoom(now) && times.push(time) > 0);
  }
  return times.map((time) => time.slice(0, 16));
}

test('a schedule fires once at its time in its zone, and once for all the times that were missed', async () => {
  const clock = ['01T00:00:00', '01T00:59:59.9', '01T01:00:00.2', '01T01:00:00.7', '05T12:00:00', '05T12:00:01'];
  const daily = { expression: '0 9 * * *', timezone: 'Asia/Taipei' };
  expect(
    await firings(
      daily,
      clock.map((time) => `2030-01-${time}Z`),
    ),
  ).toEqual(['2030-01-01T01:00', '2030-01-05T01:00']);
});

test.each([
  ['30 2 * * *', '2030-03-10'],
  ['30 1 * * *', '2030-11-03'],
])('"%s" fires once on %s, when the clocks change', async (expression, day) => {
  const clock = Array.from({ length: 48 }, (_, index) => Date.parse(`${day}T04:00:01Z`) + index * 600_000);
  expect(await firings({ expression, timezone: 'America/New_York' }, clock)).toHaveLength(1);
});

test('a schedule goes on after the clock is put back', async () => {
  const clock = ['2031-06-01T08:00Z', '2030-01-01T08:00Z', '2030-01-01T09:00Z', '2030-01-02T09:00Z'];
  const times = await firings({ expression: '0 9 * * *', timezone: 'UTC' }, clock);
  expect(times).toEqual(['2030-01-01T09:00', '2030-01-02T09:00']);
});

test('a time that found the queue full is offered again', async () => {
  const clock = ['2030-01-01T08:00Z', '2030-01-01T09:00Z', '2030-01-01T09:05Z'];
  const times = await firings({ expression: '0 9 * * *', timezone: 'UTC' }, clock, (now) => now === clock[2]);
  expect(times).toEqual(['2030-01-01T09:00']);
});

test('two servers start one run for each time', async () => {
  const project = projectWith(sop([{ type: 'cron', expression: '* * * * * *' }]));
  await Promise.all([serve(project), serve(project)]);
  await until(() => expect(runsIn(project).length).toBeGreaterThanOrEqual(3));
  const times = payloadsIn(project).map(({ time }) => time);
  expect(times).toEqual([...new Set(times)]);
});

test('a file that is created, changed, renamed or deleted starts one run, even if nothing was listening', async () => {
  const project = projectWith(sop([{ type: 'filesystem', path: 'in (new)' }]), { 'in (new)/old.csv': 'was here' });
  const seen = [];
  const expectNext = (change) => {
    seen.push(change);
    return until(() => expect(payloadsIn(project)).toEqual(seen));
  };
  const [a, b] = ['in (new)/三月/a.csv', 'in (new)/b.csv'];
  const { kill } = await serve(project);
  project.write({
    'in (new)/~$a.xlsx': '',
    'in (new)/.hidden': '',
    'in (new)/c.csv.part': '',
    'other.csv': '',
    [a]: '1',
  });
  await expectNext({ event: 'created', path: a });
  project.write({ [a]: '12' });
  await expectNext({ event: 'modified', path: a });
  await kill();
  renameSync(project.path(a), project.path(b));
  await serve(project);
  await expectNext({ event: 'renamed', path: b, from: a });
  project.write({ [b]: null });
  await expectNext({ event: 'deleted', path: b });
});

test('a watched file becomes an input, from a folder that does not exist yet and is outside the project', async () => {
  const trigger = {
    type: 'filesystem',
    path: '../drop/*.csv',
    events: ['created'],
    with: { file: '{{ payload.path }}' },
  };
  const project = projectWith(sop([trigger], { inputs: { file: { type: 'file' } } }, 'set: { ok: true }'));
  await serve(project);
  project.write({ '../drop/a.txt': 'no', '../drop/a.csv': 'a,b' });
  await until(() => expect(runsIn(project)).toMatchObject([{ state: 'OK_FOR_REVIEW' }]));
  const [{ run_id, inputs }] = runsIn(project);
  expect(project.read(`.sopkit/runs/${run_id}/${inputs.file}`)).toBe('a,b');
});

test('runs that write into their own watched folder come to a stop', async () => {
  const echo = `import { writeFileSync } from 'node:fs';
export default () => {
  writeFileSync(\`in/\${Date.now()}.txt\`, 'again');
  return {};
};\n`;
  const project = projectWith(sop([{ type: 'filesystem', path: 'in' }], {}, 'tool: ./echo.mjs'), {
    'sops/echo.mjs': echo,
    'in/old.txt': '',
  });
  const server = await serve(project);
  await until(() => expect(project.has('.sopkit/triggers')).toBe(true));
  project.write({ 'in/first.txt': 'go' });
  await until(() => expect(server.log()).toContain('may be starting one another'));
  expect(runsIn(project)).toHaveLength(11);
});
