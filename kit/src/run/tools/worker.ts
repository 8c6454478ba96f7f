import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { unwrap } from '../../data/artifact.ts';
import { isRecord } from '../../data/json.ts';
import { describeStop } from '../../system/command.ts';
import { tryParseJson } from '../../system/json.ts';
import { type Ending, killGroup, type Launch, startProgram } from '../../system/process.ts';
import { type Call, cleanLog, failure, type ToolResult } from '../call.ts';
import type { FunctionRequest, Reply, Request, ScriptRequest } from './worker-protocol.ts';

export interface Job {
  name: string;
  request: Request | ScriptRequest | FunctionRequest;
  call: Call;
  settle(result: ToolResult): void;
}

export interface WorkerLaunch extends Launch {
  /** It talks in lines on its standard input and output. Only Node can use the channel that Node offers, on Windows. */
  overPipes?: boolean;
  /** It imports its tool as it starts, so its first job's time runs from then. */
  loadsTool?: boolean;
}

export interface WorkerEvents {
  /** The worker has started, or has finished a job after that many milliseconds. */
  progress(finished?: { job: Job; ms: number }): void;
  /** The worker has gone. It never began these jobs. */
  lost(unstarted: Job[]): void;
}

const TAIL_CHARACTERS = 16_384;
/** How long to wait for the last output of a worker whose pipes another process still holds. */
const DRAIN_MS = 250;

/** One process that runs its jobs in order. So whatever stops it, the first job is the one to blame. */
export class Worker {
  readonly jobs: Job[] = [];
  ready = false;
  /** It takes no more jobs. */
  ending: Ending | undefined;
  readonly #child: ChildProcess;
  readonly #launch: WorkerLaunch;
  readonly #events: WorkerEvents;
  #outbox: Job['request'][] = [];
  #output = '';
  #startedAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #gone = false;

  constructor(launch: WorkerLaunch, events: WorkerEvents) {
    this.#events = events;
    this.#launch = launch;
    const child = startProgram(launch, launch.overPipes ? [] : ['ipc']);
    this.#child = child;
    child.stdin?.on('error', () => {});
    if (!launch.overPipes) child.stdin?.end();
    else if (child.stdout) {
      // What the interpreter prints as it starts is no reply.
      createInterface(child.stdout).on('line', (line) => {
        const reply = tryParseJson(line);
        if (isRecord(reply)) this.#receive(reply as Reply);
      });
    }
    for (const stream of launch.overPipes ? [child.stderr] : [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.#output = (this.#output + text).slice(-TAIL_CHARACTERS);
      });
    }
    child.on('message', (reply: Reply) => this.#receive(reply));
    child.on('error', (error) => this.#bury({ kind: 'not-started', reason: error.message }));
    child.on('exit', (code, signal) => {
      const ending: Ending =
        code === null ? { kind: 'killed', signal: signal ?? 'a signal' } : { kind: 'exited', code };
      this.ending ??= ending;
      child.on('close', () => this.#bury(ending));
      setTimeout(() => this.#bury(ending), DRAIN_MS).unref();
    });
  }

  take(job: Job): void {
    if (this.jobs.push(job) === 1 && (this.ready || this.#launch.loadsTool)) this.#begin();
    // Jobs that are given together travel together.
    if (this.#outbox.push(job.request) > 1) return;
    setImmediate(() => {
      const requests = this.#outbox.splice(0);
      if (this.#launch.overPipes) this.#child.stdin?.write(`${JSON.stringify(requests)}\n`);
      else this.#child.send(requests, () => {});
    });
  }

  stop(ending: Ending): void {
    this.ending ??= ending;
    killGroup(this.#child);
  }

  /** Ends it without waiting to hear that it has gone. */
  close(): void {
    this.stop({ kind: 'aborted' });
    this.#bury({ kind: 'aborted' });
  }

  #begin(): void {
    clearTimeout(this.#timer);
    const [job] = this.jobs;
    this.#startedAt = performance.now();
    if (job) this.#timer = setTimeout(() => this.stop({ kind: 'timed-out' }), job.call.timeoutMs);
  }

  #receive(reply: Reply): void {
    // A reply that crosses the kill is too late: its job is the one that ran out of time.
    if (this.ending?.kind === 'timed-out') return;
    const job = 'ready' in reply ? undefined : this.jobs.shift();
    const ms = performance.now() - this.#startedAt;
    this.ready = true;
    this.#begin();
    if (job && 'value' in reply) {
      const log = this.#takeOutput();
      job.settle({ ok: true, ...unwrap(reply.value), ...(log && { log: cleanLog(log) }) });
    } else if (job && 'error' in reply) {
      // What it printed comes by another pipe, which is read in this turn of the event loop.
      setImmediate(() => job.settle(failure(`${job.name} ${reply.error}`, this.#takeOutput())));
    }
    this.#events.progress(job && { job, ms });
  }

  #takeOutput(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }

  #bury(ending: Ending): void {
    if (this.#gone) return;
    this.#gone = true;
    this.ending ??= ending;
    clearTimeout(this.#timer);
    for (const stream of this.#child.stdio) stream?.destroy();
    const job = this.jobs.shift();
    if (job) {
      const early = this.ending.kind === 'exited' ? ' before it returned' : '';
      job.settle(failure(`${job.name} ${describeStop(this.ending, job.call.timeoutMs)}${early}.`, this.#takeOutput()));
    }
    this.#events.lost(this.jobs.splice(0));
  }
}
