// The regression log: one line for each check, the newest few hundred.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { ensureLocalFolder } from '../../config/local-folder.ts';
import { LOCAL_FOLDER } from '../../config/paths.ts';
import { readTextIfPresent, tryParseJson, writeAtomic } from '../../system/files.ts';
import type { Assessment } from '../assess.ts';
import { totalsOf } from '../evidence/evidence.ts';
import type { Gate } from '../gate.ts';
import { changedPaths } from '../tree/tree.ts';
import { VERDICTS, verdictOf } from './verdict.ts';

const LOG_FILE = 'regression_log.jsonl';
const OUTPUT_FILE = 'test-output.log';
const MOST_NAMED = 20;
/** The last three checks are compared with the five before. A suite that slows by under a second is noise. */
const SLOWDOWN = { recent: 3, earlier: 5, leastSeconds: 1 };

const entrySchema = z.object({
  ts: z.string(),
  trigger: z.string(),
  verdict: z.enum(VERDICTS),
  tree: z.string(),
  changed: z.array(z.string()),
  findings: z.array(z.string()),
  flaky: z.array(z.string()),
  tests: z.object({ passed: z.number(), failed: z.number(), skipped: z.number() }),
  /** The share of lines that ran, in the files that tests load. */
  coverage: z.optional(z.number()),
  /** What this check took, and what the whole of every suite would. */
  seconds: z.number(),
  suite_seconds: z.number(),
});

export type HistoryEntry = z.output<typeof entrySchema>;

/** Oldest first. A torn line is passed over. */
export function readHistory(root: string, newest: number): HistoryEntry[] {
  const lines =
    readTextIfPresent(join(root, LOCAL_FOLDER, LOG_FILE))
      ?.trimEnd()
      .split('\n') ?? [];
  return lines.slice(-newest).flatMap((line) => entrySchema.safeParse(tryParseJson(line)).data ?? []);
}

/** Logs a check, and gives the path of the runners' output. */
export function recordCheck(
  gate: Gate,
  assessment: Assessment,
  trigger: 'stop' | 'verify' | 'bootstrap',
): string | undefined {
  const folder = ensureLocalFolder(gate.root);
  const output = join(folder, OUTPUT_FILE);
  if (!gate.log.isEmpty) gate.log.writeTo(folder, OUTPUT_FILE);
  const history = [...readHistory(gate.root, gate.limits.keepLog - 1), entryFor(assessment, trigger)];
  writeAtomic(join(folder, LOG_FILE), history.map((entry) => `${JSON.stringify(entry)}\n`).join(''));

  const slowed = slowdown(history, gate.limits.slowdownFactor);
  if (slowed)
    gate.notices.push({
      key: `slower ${slowed.since}`,
      text: `The tests have slowed from ${slowed.from.toFixed(1)} s to ${slowed.to.toFixed(1)} s.`,
    });
  return existsSync(output) ? output : undefined;
}

function entryFor({ origin, now, evidence, findings, unchecked, reports }: Assessment, trigger: string): HistoryEntry {
  const { ms, ...tests } = totalsOf(evidence);
  const files = Object.values(evidence.suites).flatMap(({ lines }) => Object.values(lines ?? {}));
  const [covered, missed] = [
    files.reduce((sum, file) => sum + file.covered.length, 0),
    files.reduce((sum, file) => sum + file.missed.length, 0),
  ];
  return {
    ts: new Date().toISOString(),
    trigger,
    verdict: verdictOf(tests.failed, findings, unchecked.length),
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

/** `since` is the same for every check that sees one slowdown, so that it is told once. */
export function slowdown(
  history: HistoryEntry[],
  factor: number,
): { from: number; to: number; since: string } | undefined {
  const checks = history.filter(
    (entry, position) => entry.verdict !== 'unchecked' && entry.tree !== history[position + 1]?.tree,
  );
  const window = checks.slice(-SLOWDOWN.recent - SLOWDOWN.earlier);
  if (factor <= 1 || window.length < SLOWDOWN.recent + SLOWDOWN.earlier) return undefined;
  const median = (entries: HistoryEntry[]): number =>
    entries.map((entry) => entry.suite_seconds).sort((a, b) => a - b)[entries.length >> 1] ?? 0;
  const [from, to] = [median(window.slice(0, SLOWDOWN.earlier)), median(window.slice(SLOWDOWN.earlier))];
  if (to < from * factor || to < from + SLOWDOWN.leastSeconds) return undefined;
  const lastQuick = window.findLast((entry) => entry.suite_seconds < (from + to) / 2);
  return { from, to, since: lastQuick?.ts ?? '' };
}
