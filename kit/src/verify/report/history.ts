// The regression log: one line for each check, the newest few hundred.
import { join } from 'node:path';
import * as z from 'zod/mini';
import { LOCAL_FOLDER } from '../../config/paths.ts';
import { readTextIfPresent } from '../../system/files.ts';
import { tryParseJson } from '../../system/json.ts';
import { VERDICTS } from './verdict.ts';

export const LOG_FILE = 'regression_log.jsonl';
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
