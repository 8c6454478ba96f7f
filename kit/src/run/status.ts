// Looking at runs. Nothing here writes, or waits for a lock.
import { basename } from 'node:path';
import { isLocked } from '../system/lock.ts';
import { needsOf } from './approvals/remaining.ts';
import { findTampering } from './integrity.ts';
import { EventLog } from './ledger/event-log.ts';
import { lockOf } from './ledger/locations.ts';
import { Run, UnreadableRun } from './ledger/run.ts';
import type { RunSummary } from './list.ts';
import { decidersOf, type Manifest, manifestOf, stateNameOf } from './manifest.ts';

export interface Inspection {
  run: Run;
  tampered: string[];
}

const UNREADABLE = {
  state: 'UNREADABLE',
  ...{ flow: '', sop: '', title: '', version: null, started_at: '', updated_at: '' },
  ...{ waiting: [], needs: [], decided_by: [], decided_at: null },
} satisfies Partial<RunSummary>;

/** Opens a run, and checks its folder against its log. */
export function inspectRun(dir: string): Inspection {
  const run = new Run(dir);
  const tampered = findTampering(run);
  // A process that is advancing the run is ahead of the log that was just read.
  const isMoving = tampered.length > 0 && (isLocked(lockOf(dir)) || new EventLog(dir).head !== run.log.head);
  return { run, tampered: isMoving ? [] : tampered };
}

export function runStatus(dir: string): Manifest {
  const { run, tampered } = inspectRun(dir);
  return manifestOf(run, tampered);
}

export function summarise(dir: string): RunSummary {
  const place = { run_id: basename(dir), run_dir: dir, active: isLocked(lockOf(dir)) };
  try {
    const { run, tampered } = inspectRun(dir);
    const { state, log } = run;
    const { file, flow } = state.main;
    const decided_by = decidersOf(run, tampered);
    return {
      ...place,
      flow: flow.name,
      sop: file,
      title: flow.title,
      version: flow.version ?? null,
      state: stateNameOf(run, tampered),
      started_at: state.start.time,
      updated_at: (log.entries.at(-1) ?? state.start).time,
      waiting: state.ended ? [] : [...state.waiting].map(({ address }) => address),
      needs: tampered.length > 0 ? [] : needsOf(run),
      decided_by,
      decided_at: decided_by.length > 0 ? (state.verdicts.at(-1)?.time ?? null) : null,
      tampered,
    };
  } catch (error) {
    // One folder that cannot be opened must not hide the others. `status RUN` shows why.
    const tampered = error instanceof UnreadableRun ? [error.message] : [];
    return { ...place, ...UNREADABLE, tampered };
  }
}
