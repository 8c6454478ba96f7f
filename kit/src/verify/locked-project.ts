import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { stateFolder } from '../config/paths.ts';
import type { Config } from '../config/schema.ts';
import { attempt } from '../system/errors.ts';
import { removeFolder } from '../system/files.ts';
import { withLock } from '../system/lock.ts';
import type { Suite } from './evidence/evidence.ts';
import type { Harness, Progress } from './evidence/harness.ts';
import { OutputLog } from './evidence/output-log.ts';
import { lockOf } from './state/files.ts';
import { StateKeeper } from './state/keeper.ts';
import { sweep } from './state/sweep.ts';
import { loadSuites } from './suites.ts';
import { Store } from './tree/store.ts';

export interface CheckOptions {
  /** Whether `verify.timeout` applies. A person or CI waits for as long as it takes. */
  hasDeadline?: boolean;
  onProgress?: Progress | undefined;
  /** Stops the tests. The work then throws, so nothing is recorded. */
  signal?: AbortSignal | undefined;
  /** Stops the tests as the deadline would, so that what has finished is recorded. */
  pause?: AbortSignal | undefined;
  /** This process sends its answer to another, and then ends. So nobody need wait while scratch copies are removed. */
  clearsAtExit?: boolean;
  /** In place of the project's own state folder. */
  folder?: string;
}

/** A project for as long as one operation has it to itself. Only the operations in this folder see the whole of it. */
export interface LockedProject {
  config: Config;
  suites: Suite[];
  harness: Harness;
  keeper: StateKeeper;
}

/** Just inside what a timer can hold. */
const NO_DEADLINE_MS = 2 ** 31 - 2 ** 20;
const LONGEST_WAIT_MS = 3_600_000;

/** If `work` throws or is killed, the project's state is as it was. */
export async function withProject<T>(
  root: string,
  config: Config,
  options: CheckOptions,
  work: (project: LockedProject) => Promise<T>,
): Promise<T> {
  const { folder = stateFolder(root), onProgress = () => {}, signal, pause } = options;
  const allowedMs = options.hasDeadline ? config.verify.timeout * 1000 : NO_DEADLINE_MS;
  const deadline = Date.now() + allowedMs;
  const store = new Store(root, folder);
  const workFolder = join(folder, 'work');
  const clearWork = (): void => removeFolder(workFolder);
  const made: string[] = [];
  const tempFolder = (): string => {
    mkdirSync(workFolder, { recursive: true });
    const fresh = mkdtempSync(join(workFolder, 't'));
    made.push(fresh);
    return fresh;
  };
  // The lock is gone by then, and the next check may have folders of its own beside these.
  if (options.clearsAtExit) process.on('exit', () => made.map((each) => attempt(() => removeFolder(each))));
  const harness: Harness = {
    root,
    folder,
    store,
    deadline,
    signal,
    pause,
    log: new OutputLog(),
    onProgress,
    tempFolder,
  };

  return withLock(lockOf(folder), Math.min(allowedMs, LONGEST_WAIT_MS), async () => {
    clearWork();
    const keeper = new StateKeeper(store);
    const { suites, ...found } = await loadSuites(config.verify, store, keeper.state);
    keeper.record({ kind: 'suites-found', ...found });
    try {
      const result = await work({ config, suites, harness, keeper });
      keeper.save();
      sweep(store, keeper.state);
      return result;
    } finally {
      if (!options.clearsAtExit) clearWork();
    }
  });
}
