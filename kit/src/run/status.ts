// Looking at runs. Nothing here writes, or waits for a lock.
import { isLocked } from '../system/lock.ts';
import { findTampering } from './integrity.ts';
import { EventLog } from './ledger/event-log.ts';
import { lockOf } from './ledger/locations.ts';
import { Run } from './ledger/run.ts';
import { type Manifest, manifestOf } from './manifest.ts';

export interface Inspection {
  run: Run;
  tampered: string[];
}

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
