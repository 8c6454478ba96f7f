import { afterEach, expect, test, vi } from 'vitest';
import { watchSchedule } from '../../kit/src/listen/cron.ts';
import { projectWith, runsIn, serve, sop, until } from './rig.ts';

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
