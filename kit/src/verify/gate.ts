import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { stateFolder } from '../config/paths.ts';
import { type Limits, readLimits } from '../loop/limits.ts';
import { removeFolder } from '../system/files.ts';
import { withLock } from '../system/lock.ts';
import type { Evidence } from './evidence/evidence.ts';
import { OutputLog } from './evidence/output-log.ts';
import type { Notice } from './rules/finding.ts';
import { lockOf } from './state/files.ts';
import { type EvidenceRef, loadState, type State, saveState } from './state/state.ts';
import { sweep } from './state/sweep.ts';
import { loadSuites, type Suite } from './suites.ts';
import { Store } from './tree/store.ts';

export type Progress = (suite: string, finishedUnits: number, totalUnits?: number) => void;

export interface GateOptions {
  /** Whether `verify.timeout` applies. A person or CI waits for as long as it takes. */
  hasDeadline?: boolean;
  onProgress?: Progress | undefined;
  /** Stops the tests. The work then throws, so nothing is recorded. */
  signal?: AbortSignal | undefined;
  /** In place of the project's own state folder. */
  folder?: string;
}

/** One project's gate, held for the length of one check. */
export interface Gate {
  root: string;
  folder: string;
  config: Config;
  limits: Limits;
  suites: Suite[];
  store: Store;
  /** Saved when the work is done. */
  state: State;
  deadline: number;
  signal: AbortSignal | undefined;
  log: OutputLog;
  notices: Notice[];
  onProgress: Progress;
  /** A fresh, empty folder that lasts until the work is done. */
  tempFolder(): string;
}

/** Just inside what a timer can hold. */
const NO_DEADLINE_MS = 2 ** 31 - 2 ** 20;

/** Runs `work` with the project's state to itself. If `work` throws or is killed, the state is as it was. */
export async function withGate<T>(
  root: string,
  config: Config,
  options: GateOptions,
  work: (gate: Gate) => Promise<T>,
): Promise<T> {
  const { folder = stateFolder(root), onProgress = () => {} } = options;
  const allowedMs = options.hasDeadline ? config.verify.timeout * 1000 : NO_DEADLINE_MS;
  const deadline = Date.now() + allowedMs;
  const store = new Store(root, folder);
  return withLock(lockOf(folder), Math.min(allowedMs, 3_600_000), async () => {
    const workFolder = join(folder, 'work');
    const clearWork = (): void => removeFolder(workFolder);
    clearWork();
    const { state, isLost } = loadState(root, folder);
    const gate: Gate = {
      root,
      folder,
      config,
      limits: readLimits(process.env),
      suites: await loadSuites(config.verify, store, state),
      store,
      state,
      deadline,
      signal: options.signal,
      log: new OutputLog(),
      notices: isLost ? [lostBaseline()] : [],
      onProgress,
      tempFolder() {
        mkdirSync(workFolder, { recursive: true });
        return mkdtempSync(join(workFolder, 't'));
      },
    };
    try {
      const result = await work(gate);
      saveState(folder, gate.state);
      sweep(store, gate.state);
      return result;
    } finally {
      clearWork();
    }
  });
}

/** Undefined, with a notice, where the results or their tree are damaged. */
export function loadEvidence(gate: Gate, ref: EvidenceRef | undefined): Evidence | undefined {
  if (!ref) return undefined;
  const evidence = gate.store.get<Evidence>(ref.id);
  if (evidence && gate.store.tree(evidence.tree)) return evidence;
  if (ref.id === gate.state.settled?.id) gate.notices.push(lostBaseline());
  return undefined;
}

function lostBaseline(): Notice {
  return {
    key: `lost ${Math.round(performance.timeOrigin)}`,
    text: 'The baseline was damaged or lost, so the whole suite ran and a new one starts here. Anything that was listed as unverified may no longer be.',
  };
}
