// Preloaded into each Node process or thread that a test starts.
import { existsSync } from 'node:fs';
import { emit, PLAN_VARIABLE, type Plan, readPlan } from '../protocol.ts';
import { atExit } from './intercept.ts';
import { probeFor } from './probe.ts';
import { PRELOAD_OPTION } from './processes.ts';

const FIRST_REPORT_MS = 1;
const SLOWEST_REPORT_MS = 1000;

const plan = process.env[PLAN_VARIABLE] ? readPlan() : undefined;
if (plan?.child && existsSync(plan.folder)) {
  // The process sees the environment that the test gave it.
  delete process.env[PLAN_VARIABLE];
  process.env.NODE_OPTIONS = process.env.NODE_OPTIONS?.replace(PRELOAD_OPTION, '').trim();
  if (!process.env.NODE_OPTIONS) delete process.env.NODE_OPTIONS;
  // The process of `node --test` has no inspector. With no last trace, its test counts as untraced.
  if (!process.execArgv.includes('--test')) follow(plan, plan.child);
}

function follow(plan: Plan, child: string): void {
  const probe = probeFor(plan);
  probe.noteArguments();
  probe.cover(globalThis);
  const report = (last: boolean): void => {
    try {
      emit(plan, { type: 'trace', child, last, trace: probe.take() });
    } catch {
      // It has outlived the run, or dropped its rights. With no last trace, its test counts as untraced.
    }
  };
  atExit(() => report(true));
  // A server is usually killed, with no chance of a last word.
  const schedule = setTimeout;
  const reportAfter = (ms: number): void => {
    schedule(() => {
      report(false);
      reportAfter(Math.min(ms * 4, SLOWEST_REPORT_MS));
    }, ms).unref();
  };
  reportAfter(FIRST_REPORT_MS);
}
