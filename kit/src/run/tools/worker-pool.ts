// Starting a process costs as much as a thousand quick calls. So quick tools queue up in one worker, and another worker
// is started only when calls have been kept waiting.
import { distFile } from '../../system/kit.ts';
import { failure, type ToolResult } from '../call.ts';
import { type Job, Worker, type WorkerLaunch } from './worker.ts';

const MAX_WORKERS = 16;
/** A tool is quick while its calls take no longer than this. */
const QUICK_MS = 3;
/** How long a call waits for a busy worker before another is started. */
const PATIENCE_MS = 40;

export class WorkerPool {
  readonly #launch: WorkerLaunch;
  readonly #workers = new Set<Worker>();
  readonly #quick = new Set<string>();
  readonly #watched = new WeakSet<AbortSignal>();
  #waiting: Job[] = [];
  #growth: NodeJS.Timeout | undefined;
  #closed = false;
  #patienceMs = PATIENCE_MS;

  /** The workers run JS and TS tools, unless `other` starts another kind. */
  constructor(root: string, other?: Omit<WorkerLaunch, 'cwd'>) {
    this.#launch = { command: [process.execPath, '--no-warnings', distFile('tool-worker.cjs')], cwd: root, ...other };
  }

  warm(): void {
    if (this.#workers.size === 0 && !this.#closed) this.#start();
  }

  run(job: Omit<Job, 'settle'>): Promise<ToolResult> {
    const { signal } = job.call;
    if (signal && !this.#watched.has(signal)) {
      this.#watched.add(signal);
      signal.addEventListener('abort', () => this.#abort(signal), { once: true });
    }
    return new Promise((settle) => {
      this.#waiting.push({ ...job, settle });
      this.#assign();
    });
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#growth);
    for (const worker of this.#workers) worker.close();
  }

  #abort(signal: AbortSignal): void {
    for (const worker of this.#workers) {
      if (worker.jobs[0]?.call.signal === signal) worker.stop({ kind: 'aborted' });
    }
    this.#assign();
  }

  #assign(): void {
    this.#waiting = this.#waiting.filter((job) => !this.#place(job));
    if (this.#waiting.length === 0) {
      clearTimeout(this.#growth);
      this.#growth = undefined;
    } else if ([...this.#workers].every((worker) => worker.ready)) {
      this.#growth ??= setTimeout(() => this.#grow(), this.#patienceMs);
    }
  }

  #place(job: Job): boolean {
    if (this.#closed || job.call.signal?.aborted) {
      job.settle(failure(`${job.name} was stopped.`));
      return true;
    }
    this.warm();
    const live = [...this.#workers].filter((worker) => !worker.ending);
    const { file } = job.request;
    const worker =
      (this.#quick.has(file) ? live.find(({ jobs }) => jobs[0]?.call.step === job.call.step) : undefined) ??
      live.find(({ jobs }) => jobs.length === 0);
    worker?.take(job);
    return worker !== undefined;
  }

  /** Doubles the pool at most, so that one slow start does not set off a dozen processes. */
  #grow(): void {
    this.#growth = undefined;
    const { size } = this.#workers;
    for (let more = Math.min(this.#waiting.length, size, MAX_WORKERS - size); more > 0; more--) this.#start();
    if (this.#workers.size > size) this.#assign();
  }

  #start(): void {
    const startedAt = performance.now();
    const worker: Worker = new Worker(this.#launch, {
      progress: (finished) => {
        if (finished) this.#quick[finished.ms <= QUICK_MS ? 'add' : 'delete'](finished.job.request.file);
        // A worker that takes a second to import its tool is not worth starting for less than a second's work.
        else if (this.#launch.loadsTool) this.#patienceMs = Math.max(PATIENCE_MS, performance.now() - startedAt);
        this.#assign();
      },
      lost: (unstarted) => {
        this.#workers.delete(worker);
        this.#waiting.unshift(...unstarted);
        this.#assign();
      },
    });
    this.#workers.add(worker);
  }
}
