import { scheduleOf } from '../flow/schedule.ts';
import type { TriggerOf } from '../flow/triggers.ts';
import { newEvent } from '../run/triggers/event.ts';
import type { Memory, Watcher } from './watcher.ts';

/** Times that were missed give one event, for the latest of them. */
export function watchSchedule(trigger: TriggerOf<'cron'>, memory: Memory): Watcher {
  const schedule = scheduleOf(trigger);
  return async (deliver) => {
    const now = new Date();
    const since = memory.read();
    // After the clock is put back, the schedule goes on from now. A time that comes round again has its run already.
    if (typeof since !== 'number' || since > now.getTime()) return memory.write(now.getTime());
    const first = schedule.nextRun(new Date(since));
    if (!first || first > now) return;
    // `previousRuns` gives times before the whole second that it is given, so it is given the next one.
    const [latest = first] = schedule.previousRuns(1, new Date(Math.floor(now.getTime() / 1000 + 1) * 1000));
    const time = (latest > first && latest <= now ? latest : first).toISOString();
    if (await deliver({ ...newEvent('cron', trigger.expression, { time }, time), time })) memory.write(now.getTime());
  };
}
