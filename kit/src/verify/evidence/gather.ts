import { join } from 'node:path';
import { statOf } from '../../system/files.ts';
import { shortHash } from '../../system/hash.ts';
import { INSTALL_RECORDS, type Selection, type SuiteRun } from '../runners/runner.ts';
import type { Snapshot } from '../tree/snapshot.ts';
import { confirm, passes } from './confirm.ts';
import {
  currentUnits,
  type Evidence,
  isRedIn,
  nameOf,
  type Red,
  redsOf,
  type Suite,
  type SuiteEvidence,
  type SuiteReport,
} from './evidence.ts';
import type { Harness } from './harness.ts';
import { mergeRun } from './merge.ts';
import { withSession } from './session.ts';

export interface GatherOptions {
  /** Run everything, and report what selection would have missed. */
  all?: boolean | undefined;
  /** Run what is red again even on an unchanged tree, since its cause may lie outside the tree. */
  retryRed?: boolean | undefined;
}

/** Brings `earlier` up to date for `now`, running as little as is safe. */
export async function gather(
  harness: Harness,
  suites: readonly Suite[],
  now: Snapshot,
  earlier: Evidence | undefined,
  options: GatherOptions,
): Promise<{ evidence: Evidence; reports: SuiteReport[] }> {
  const evidence: Evidence = { tree: now.id, suites: {} };
  const reports: SuiteReport[] = [];
  for (const suite of suites) {
    const report: SuiteReport = { suite: suite.name, ran: {}, flaky: [], missedBySelection: [] };
    evidence.suites[suite.name] = await gatherSuite(harness, suite, now, earlier, options, report);
    reports.push(report);
  }
  return { evidence, reports };
}

async function gatherSuite(
  harness: Harness,
  suite: Suite,
  now: Snapshot,
  earlier: Evidence | undefined,
  options: GatherOptions,
  report: SuiteReport,
): Promise<SuiteEvidence> {
  const key = keyOf(harness.root, suite);
  const last = earlier?.suites[suite.name];
  const usable = last?.key === key ? last : undefined;
  const changes = harness.store.changes(harness.store.tree(earlier?.tree) ?? now.tree, now.tree);
  const wasRed = redsOf(last?.units ?? {});
  const isForced = options.all || (options.retryRed && (wasRed.length > 0 || usable?.end.kind !== 'finished'));
  if (usable && changes.length === 0 && !isForced && !canGoOn(usable)) return usable;

  return withSession(harness, suite, { tree: now.tree, earlier: usable }, async (session) => {
    let selection: Selection;
    if (!usable) selection = { all: last ? 'its config, dependencies or Node version changed' : 'no earlier results' };
    else if (usable.pending === 'all' || usable.end.kind === 'crashed')
      selection = { all: 'its last run did not finish' };
    else {
      // Also with no changes, since a runner builds its records of a partial run on its selection.
      selection = await session.select(changes);
      if ('all' in selection && changes.length === 0) selection = { units: new Map() };
      if ('units' in selection) {
        for (const unit of usable.pending) selection.units.set(unit, 'its last run did not finish');
        if (options.retryRed) for (const { unit } of wasRed) selection.units.set(unit, 'it was red');
      }
    }
    const chosen = 'units' in selection ? selection.units : undefined;
    const asked = chosen && !options.all ? [...chosen.keys()] : 'all';
    const isNew = (red: Red): boolean => !isRedIn(last?.units ?? {}, red);
    const run: SuiteRun = asked.length === 0 ? { end: { kind: 'finished' }, units: {} } : await session.run(asked);
    const editsRun = 'units' in selection ? selection.editsRun : undefined;
    const flaky = await confirm(session, run, redsOf(run.units).filter(isNew), editsRun);
    if (changes.length === 0 && usable)
      flaky.push(...redsOf(currentUnits(usable)).filter((red) => passes(run.units, red)));

    report.ran = 'all' in selection ? selection.all : options.all ? 'asked for' : Object.fromEntries(selection.units);
    report.flaky = flaky.map((red) => nameOf(suite.name, red));
    report.missedBySelection = redsOf(run.units)
      .filter((red) => chosen && !chosen.has(red.unit) && isNew(red))
      .map((red) => nameOf(suite.name, red));
    return mergeRun(usable ?? (last && { ...last, memory: undefined }), {
      key,
      asked,
      run,
      changed: new Set(changes.map(({ path }) => path)),
    });
  });
}

/** Whether running again on the same tree could tell more. */
function canGoOn({ end, pending, units }: SuiteEvidence): boolean {
  if (end.kind === 'unavailable') return true;
  return (
    end.kind === 'timed-out' &&
    (end.running.length === 0 ||
      (pending !== 'all' && pending.length > end.running.length && Object.keys(units).length > 0))
  );
}

function keyOf(root: string, { config }: Suite): string {
  const installs = ['.', config.cwd].flatMap((folder) =>
    INSTALL_RECORDS.map((mark) => statOf(join(root, folder, 'node_modules', mark))?.mtimeMs),
  );
  return shortHash(JSON.stringify([config, process.version, installs]));
}
