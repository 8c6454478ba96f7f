// Adds a check to the regression log, and keeps what its runners printed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureLocalFolder } from '../../config/local-folder.ts';
import { readLimits } from '../../loop/limits.ts';
import { writeAtomic } from '../../system/files.ts';
import { totalsOf } from '../evidence/evidence.ts';
import type { Harness } from '../evidence/harness.ts';
import type { Notice } from '../rules/finding.ts';
import { changedPaths } from '../tree/tree.ts';
import type { Assessment } from './assessment.ts';
import { type HistoryEntry, LOG_FILE, readHistory, slowdown } from './history.ts';
import { verdictOf } from './outcome.ts';
import { keepSurvivors } from './survivors.ts';

const OUTPUT_FILE = 'test-output.log';
const MOST_NAMED = 20;

export interface Recorded {
  /** The path of the runners' output. */
  log: string | undefined;
  /** What the log as a whole now shows. */
  notices: Notice[];
}

export function recordCheck(
  { root, log, store }: Harness,
  assessment: Assessment,
  trigger: 'stop' | 'verify' | 'bootstrap',
): Recorded {
  const { keepLog, slowdownFactor } = readLimits(process.env);
  const folder = ensureLocalFolder(root);
  const output = join(folder, OUTPUT_FILE);
  if (!log.isEmpty) log.writeTo(folder, OUTPUT_FILE);
  if (assessment.planted) keepSurvivors(root, assessment.planted, (path) => store.text(assessment.now.tree, path));
  const history = [...readHistory(root, keepLog - 1), entryFor(assessment, trigger)];
  writeAtomic(join(folder, LOG_FILE), history.map((entry) => `${JSON.stringify(entry)}\n`).join(''));

  const slowed = slowdown(history, slowdownFactor);
  const notices = slowed
    ? [
        {
          key: `slower ${slowed.since}`,
          text: `The tests have slowed from ${slowed.from.toFixed(1)} s to ${slowed.to.toFixed(1)} s.`,
        },
      ]
    : [];
  return { log: existsSync(output) ? output : undefined, notices };
}

function entryFor(
  { origin, now, evidence, findings, unchecked, reports, cutOff }: Assessment,
  trigger: string,
): HistoryEntry {
  const { ms, ...tests } = totalsOf(evidence);
  const files = Object.values(evidence.suites).flatMap(({ lines }) => Object.values(lines ?? {}));
  const [covered, missed] = [
    files.reduce((sum, file) => sum + file.covered.length, 0),
    files.reduce((sum, file) => sum + file.missed.length, 0),
  ];
  return {
    ts: new Date().toISOString(),
    trigger,
    verdict: verdictOf(tests.failed - cutOff, findings, unchecked.length),
    tree: now.id,
    changed: changedPaths(origin.tree, now.tree).slice(0, MOST_NAMED),
    findings: findings.slice(0, MOST_NAMED).map(({ summary }) => summary),
    flaky: reports.flatMap(({ flaky }) => flaky).slice(0, MOST_NAMED),
    tests,
    coverage: covered + missed > 0 ? Math.round((1000 * covered) / (covered + missed)) / 10 : undefined,
    seconds: Math.round(performance.now()) / 1000,
    suite_seconds: Math.round(ms) / 1000,
  };
}
