// Drives a run until it ends or must wait.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Ending, RunEvent } from '../flow/events.ts';
import { mustWaitItsTurn } from '../flow/slots.ts';
import type { Task } from '../flow/tasks.ts';
import { readTextIfPresent } from '../system/files.ts';
import { approvalsOfFinalResult } from './approvals/final.ts';
import { fingerprintOf } from './budget.ts';
import { failTask, failureExitOf, handlerAround } from './failures.ts';
import { snapshotFiles } from './integrity.ts';
import type { Run } from './ledger/run.ts';
import { takeExit } from './routing.ts';
import { roleOf } from './steps/agent.ts';
import type { Context, Override } from './steps/context.ts';
import { Machine } from './steps/machine.ts';
import { type Job, nextMove } from './steps/next-move.ts';
import { maySetAside, setAside } from './steps/set-aside.ts';
import type { WorkerPool } from './tools/worker-pool.ts';

/** Another process asks the one that holds a run to stop by writing its reason to this file. */
export const CANCEL_FILE = '.cancel';
const CANCEL_POLL_MS = 100;
/** A bound on the whole run, since the `concurrency` of maps inside maps multiplies. */
const MOST_JOBS = 256;

export interface DriveOptions {
  override?: Override | undefined;
  /** Workers that the caller started early, so that they boot while the SOP is read. */
  workers?: WorkerPool | undefined;
  /** Starts no program, and leaves the run for `resume` at the first step that needs one. For a caller with little time. */
  startNothing?: boolean | undefined;
  /** Picks out further steps to leave for `resume`. */
  holds?: ((task: Task) => boolean) | undefined;
  /** Stops the tools that are running, and leaves the run for `resume`. */
  signal?: AbortSignal | undefined;
}

export class Executor {
  readonly context: Context;
  readonly #machine: Machine;
  readonly #stop = new AbortController();
  readonly #startNothing: boolean;
  readonly #holds: DriveOptions['holds'];
  #jobs = 0;
  #fingerprint: string | undefined;
  #wake = (): void => {};
  #crash: { error: unknown } | undefined;

  constructor(run: Run, config: Config, { override, workers, startNothing = false, holds, signal }: DriveOptions = {}) {
    if (signal?.aborted) this.#stop.abort();
    signal?.addEventListener('abort', () => this.#stop.abort());
    this.context = { run, config, override, signal: this.#stop.signal };
    this.#machine = new Machine(this.context, workers);
    this.#startNothing = startNothing;
    this.#holds = holds;
  }

  async drive(): Promise<void> {
    const { run, signal } = this.context;
    const cancelFile = join(run.dir, CANCEL_FILE);
    let isCancelled = false;
    const heedCancel = (): void => {
      isCancelled ||= existsSync(cancelFile);
      if (isCancelled) this.#stop.abort();
    };
    const poll = setInterval(heedCancel, CANCEL_POLL_MS);
    try {
      heedCancel();
      while (!run.state.ended) {
        this.#launch(this.#decide());
        if (this.#jobs > 0) await this.#nextCompletion();
        else if (signal.aborted || !this.#handleFailure()) break;
      }
      if (this.#crash) throw this.#crash.error;
      // While the agent is at work, to write every row again would make each submit slower than the last.
      if (run.state.start.each && run.state.name !== 'WAITING_AGENT' && !run.state.files)
        (await import('./batch/results.ts')).writeResults(run);
      if (isCancelled) endRun(run, 'CANCELLED', { reason: readTextIfPresent(cancelFile) || undefined });
      else if (!run.state.ended && run.state.main.walk.complete) endRun(run, 'OK_FOR_REVIEW');
    } catch (error) {
      this.#stop.abort();
      throw error;
    } finally {
      clearInterval(poll);
      await this.#machine.close();
    }
  }

  /** After a failure that its own step cannot handle, what is under way finishes and nothing else starts. */
  #decide(): Map<Task, Job> {
    const { run, signal } = this.context;
    const jobs = new Map<Task, Job>();
    this.#divertFailures();
    for (const task of run.state.due) {
      if (signal.aborted || this.#jobs + jobs.size >= MOST_JOBS) break;
      if (task.status === 'ready' && (run.state.failed.size > 0 || this.#isLeftForLater(task))) continue;
      if (task.status === 'ready' && mustWaitItsTurn(task)) continue;
      const job = nextMove(this.context, this.#machine, task);
      if (job) jobs.set(task, job);
      this.#divertFailures();
    }
    return jobs;
  }

  #isLeftForLater(task: Task): boolean {
    const { step } = task;
    if (this.#holds?.(task)) return true;
    if (!this.#startNothing) return false;
    return Boolean(
      step.agent ? roleOf(this.context.config, step).command : (step.tool ?? step.cmd ?? step.mcp ?? step.gates),
    );
  }

  #divertFailures(): void {
    const { run } = this.context;
    for (const task of run.state.failed) {
      const exit = task.failure?.fatal ? undefined : failureExitOf(task);
      if (exit) takeExit(run, task, exit, task.failure?.message);
      else if (maySetAside(run, task)) {
        this.#fingerprint ??= fingerprintOf(run);
        setAside(run, task, this.#fingerprint);
      }
    }
  }

  #launch(jobs: Map<Task, Job>): void {
    const { run } = this.context;
    if ([...jobs.keys()].some(({ mutates }) => mutates)) run.sync();
    else run.flush();
    for (const job of jobs.values()) {
      this.#jobs++;
      void job()
        .catch((error: unknown) => {
          this.#crash ??= { error };
          this.#stop.abort();
        })
        .then(() => {
          // Jobs that end together are logged with one write.
          if (--this.#jobs > 0) setImmediate(this.#wake);
          else this.#wake();
        });
    }
  }

  #nextCompletion(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  /** Passes the earliest failure to the step around it, or ends the run. False where there is none. */
  #handleFailure(): boolean {
    const { run } = this.context;
    const failed = [...run.state.failed].sort((a, b) => a.address.localeCompare(b.address, 'en', { numeric: true }));
    const unhandled = failed.find((task) => !handlerAround(task));
    const task = unhandled ?? failed[0];
    if (!task?.failure) return false;
    const around = unhandled ? undefined : handlerAround(task);
    if (around) failTask(run, around, { ...task.failure, message: `${task.address}: ${task.failure.message}` });
    else endRun(run, 'FAILED', { failure: task.failure, fingerprint: fingerprintOf(run) });
    return true;
  }
}

export function endRun(run: Run, state: Ending, more: Partial<Extract<RunEvent, { type: 'ended' }>> = {}): void {
  // Only a finished run's files are sealed. A failed run may be resumed, and its tools may then rewrite them.
  const files = state === 'OK_FOR_REVIEW' ? snapshotFiles(run) : undefined;
  const approvals = state === 'OK_FOR_REVIEW' ? approvalsOfFinalResult(run, files) : [];
  run.record({ type: 'ended', state, ...(files && { files }), ...(approvals.length > 0 && { approvals }), ...more });
}
