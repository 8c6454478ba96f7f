import { rmSync } from 'node:fs';
import { surplus } from '../loop/retention.ts';
import type { Run } from './ledger/run.ts';
import { listRuns, type RunSummary } from './list.ts';

export interface PruneOptions {
  /** How many of the newest finished runs stay. */
  keep: number;
  /** Approved runs may go too. */
  approved?: boolean | undefined;
  /** So may any run that a person decided or signed, or that mutated. */
  records?: boolean | undefined;
  runsFolder?: string | undefined;
}

const FINISHED: RunSummary['state'][] = ['OK_FOR_REVIEW', 'REJECTED', 'FAILED', 'CANCELLED'];

/**
 * Never a run that waits, is half done or was tampered with, and never a folder that is not a run. Oldest first.
 * `records` are as old, and stay because they show what was decided or done.
 */
export async function prunableRuns(
  root: string,
  { keep, approved, records: recordsGo, runsFolder }: PruneOptions,
): Promise<{ prunable: RunSummary[]; records: RunSummary[] }> {
  const states = approved || recordsGo ? [...FINISHED, 'APPROVED'] : FINISHED;
  const finished = (await listRuns(root, runsFolder)).filter(
    ({ state, active, tampered }) => !active && tampered.length === 0 && states.includes(state),
  );
  const old = surplus(
    finished.map((run) => ({ run, name: run.run_id, time: Date.parse(run.updated_at) })),
    keep,
  ).map(({ run }) => run);
  if (old.length === 0 || recordsGo) return { prunable: old, records: [] };

  const { Run } = await import('./ledger/run.ts');
  const records = new Set(old.filter((run) => run.state !== 'APPROVED' && isRecord(new Run(run.run_dir))));
  return { prunable: old.filter((run) => !records.has(run)), records: [...records] };
}

/** A mutation counts from when it begins, since one that failed may have had its effect. */
function isRecord({ log, state }: Run): boolean {
  return log.entries.some((entry) => {
    if (entry.type === 'decided' || entry.type === 'voted') return true;
    const begins = entry.type === 'began' || (entry.type === 'asked' && entry.for === 'answer');
    return begins && state.tasks.get(entry.at)?.mutates === true;
  });
}

/** Removes the runs that were shown, less any that has moved on since. Gives those that it removed. */
export async function removeRuns(root: string, shown: RunSummary[], options: PruneOptions): Promise<RunSummary[]> {
  const stamp = ({ run_dir, updated_at }: RunSummary): string => `${run_dir} ${updated_at}`;
  const current = new Set((await prunableRuns(root, options)).prunable.map(stamp));
  const removed = shown.filter((run) => current.has(stamp(run)));
  for (const { run_dir } of removed) rmSync(run_dir, { recursive: true, force: true });
  return removed;
}
