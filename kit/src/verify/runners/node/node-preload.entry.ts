// Loaded before each test file of a node:test suite.
import { isMainThread } from 'node:worker_threads';
import { atExit } from '../js/probe/intercept.ts';
import { probeFor } from '../js/probe/probe.ts';
import { readPlan } from '../js/protocol.ts';
import { WHOLE_SUITE } from '../runner.ts';
import { type Report, saveReport } from './report.ts';
import { shareState } from './shared-state.ts';
import { watchTests } from './watch-tests.ts';

// Threads, and the files that `node --test` starts, inherit this preload.
if (isMainThread && !process.env.NODE_TEST_CONTEXT) {
  const plan = readPlan();
  // A process that a test forks would inherit these, and take itself for the test file.
  process.execArgv = process.execArgv.filter((arg) => !/node-(preload\.cjs|reporter\.mjs)$/.test(arg));
  const report: Report = { tests: [], usesRunner: false, complete: false };
  // `node --test` itself has no inspector to ask, and runs no test in this process.
  const isWhole = plan.unit === WHOLE_SUITE;
  const watch = isWhole ? { takeAssertions: () => undefined, declared: () => [] } : watchTests(plan);
  shareState({ plan, report, watch });
  let drained = false;
  process.on('beforeExit', () => {
    drained = true;
  });
  const probe = isWhole ? undefined : probeFor(plan);
  probe?.noteArguments();
  probe?.cover(globalThis);
  atExit(() => {
    probe?.reportUnit(plan.unit ?? '');
    const usesRunner = report.usesRunner || watch.declared().length > 0;
    const isUnwatched = !isWhole && report.tests.length > 0 && watch.declared().length === 0;
    saveReport(plan, { ...report, usesRunner, isUnwatched, complete: usesRunner ? report.complete : drained });
  });
}
