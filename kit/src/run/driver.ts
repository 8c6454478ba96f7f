// Holds a run for one operation: takes its lock, refuses one that was tampered with, and leaves the folder in order.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runCardFile } from '../cards/files.ts';
import { loadConfig } from '../config/config.ts';
import { ensureLocalFolder } from '../config/local-folder.ts';
import { member } from '../data/json.ts';
import type { Entry } from '../flow/events.ts';
import { UserError } from '../system/errors.ts';
import { readTextIfPresent, writeAtomic } from '../system/files.ts';
import { shortHash } from '../system/hash.ts';
import { tryParseJson } from '../system/json.ts';
import { withLock } from '../system/lock.ts';
import { recordSpentBudget } from './budget.ts';
import { CANCEL_FILE, type DriveOptions, Executor } from './executor.ts';
import { approvalRecord, findBreakInLog, findTampering, snapshotFiles } from './integrity.ts';
import { handleOf, lockOf, MANIFEST_FILE } from './ledger/locations.ts';
import { Run } from './ledger/run.ts';
import { SPARES_FOLDER } from './ledger/run-files.ts';
import { type Manifest, manifestOf } from './manifest.ts';
import { type PendingMark, pendingFolder } from './pending.ts';
import { evidenceFileOf } from './steps/agent.ts';

export const LOCK_WAIT_MS = 60_000;

export interface DriverOptions extends DriveOptions {
  /** Is told of each entry as it is logged. */
  onEntry?: ((entry: Entry, run: Run) => void) | undefined;
  /** How long to wait for another process that holds the run. */
  waitMs?: number | undefined;
}

export type Operation = (executor: Executor) => Promise<void> | void;

/** Carries out an operation on an open run, and leaves its folder in order. */
export type OperateOn = (run: Run, operate: Operation) => Promise<Manifest>;

/** Takes a run's lock for `work`. `notify` is told afterwards, since its command may well want the run itself. */
export async function holdRun<T>(
  dir: string,
  options: DriverOptions,
  work: (operateOn: OperateOn) => Promise<T> | T,
): Promise<T> {
  let tell: (() => Promise<void>) | undefined;
  const operateAndNote: OperateOn = (run, operate) =>
    operateOn(run, options, (executor) => {
      const [command, known] = [executor.context.config.notify, run.log.entries.length];
      if (command) tell = async () => (await import('./notify.ts')).notify(command, run, run.log.entries.slice(known));
      return operate(executor);
    });
  try {
    return await withLock(lockOf(dir), options.waitMs ?? LOCK_WAIT_MS, () => work(operateAndNote));
  } finally {
    await tell?.();
  }
}

export function withRun(
  dir: string,
  options: DriverOptions & { evenIfTampered?: boolean },
  operate: Operation,
): Promise<Manifest> {
  return holdRun(dir, options, (operateOn) => {
    const run = new Run(dir);
    const tampered = findTampering(run);
    // Nothing can be added to a broken chain.
    if (tampered.length > 0 && !(options.evenIfTampered && !findBreakInLog(run))) {
      const fix = 'Undo the edit, or start a new run. An output is changed by running its step again, never by hand.';
      throw new UserError(`Run ${run.id} was tampered with, so it cannot go on. ${tampered.join(' ')} ${fix}`);
    }
    return operateOn(run, operate);
  });
}

/** The caller holds the lock. An operation that records nothing leaves every file as it was. */
async function operateOn(run: Run, options: DriverOptions, operate: Operation): Promise<Manifest> {
  const before = run.log.head;
  let marked = false;
  run.onEntry = (entry) => {
    if (!marked)
      markPending(run, {
        says: `was left half done; \`sopkit resume ${handleOf(run)}\` finishes it`,
        lock: lockOf(run.dir),
      });
    marked = true;
    options.onEntry?.(entry, run);
  };
  try {
    await operate(new Executor(run, loadConfig(run.root), options));
    return await rest(run, before);
  } catch (error) {
    // What was logged before the operation was refused, such as a timeout, still has to be saved.
    if (error instanceof UserError && run.log.head !== before && run.state.running.size === 0) await rest(run, before);
    throw error;
  } finally {
    run.close();
  }
}

async function rest(run: Run, before: string): Promise<Manifest> {
  const { state, log, dir } = run;
  const manifestFile = join(dir, MANIFEST_FILE);
  const isCurrent = (): boolean => member(tryParseJson(readTextIfPresent(manifestFile)), 'log_head') === log.head;
  if (log.head === before && isCurrent()) return manifestOf(run);

  if (!state.ended) {
    const files = snapshotFiles(run);
    run.record({ type: 'paused', ...(files && { files }) });
  }
  if (state.start.rehearsal || (state.ended && state.decisions.length === 0)) run.flush();
  else run.sync();
  for (const index of state.decisions.keys()) {
    const [name, text] = approvalRecord(run, index);
    if (!existsSync(join(dir, name))) writeAtomic(join(dir, name), text);
  }
  for (const task of state.waiting)
    if (task.asked?.person) mkdirSync(dirname(evidenceFileOf(run, task)), { recursive: true });
  if (state.ended) rmSync(join(dir, CANCEL_FILE), { force: true });
  if (state.ended && state.name !== 'FAILED') rmSync(join(dir, SPARES_FOLDER), { recursive: true, force: true });
  recordSpentBudget(run);
  const manifest = manifestOf(run);
  writeAtomic(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`);
  markPending(run, state.ended ? undefined : { says: describePending(manifest) });
  if (state.start.rehearsal || handleOf(run) !== run.id) return manifest;
  if (state.ended?.failure?.spent) (await import('./blocked-card.ts')).writeRunCard(run, manifest);
  else rmSync(runCardFile(run.root, run.id), { force: true });
  return manifest;
}

function describePending({ state, waiting, handle }: Manifest): string {
  const [first] = state === 'RUNNING' ? [] : waiting;
  if (!first) return `was left half done; \`sopkit resume ${handle}\` finishes it`;
  if (first.for !== 'answer') return `waits for approval at "${first.step}" (/sop-approve ${handle})`;
  if (first.intents) return `waits for your reply at "${first.step}"`;
  return `waits for ${first.person ?? 'the agent'} to answer "${first.step}"`;
}

function markPending(run: Run, mark: Pick<PendingMark, 'says' | 'lock'> | undefined): void {
  if (run.state.start.rehearsal) return;
  const file = join(pendingFolder(run.root), `${run.id}-${shortHash(handleOf(run))}.json`);
  if (!mark) {
    rmSync(file, { force: true });
    return;
  }
  ensureLocalFolder(run.root);
  writeAtomic(file, JSON.stringify({ dir: run.dir, handle: handleOf(run), ...mark } satisfies PendingMark));
}
