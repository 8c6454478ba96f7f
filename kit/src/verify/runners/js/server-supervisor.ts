import type { ChildProcess } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import { writeAtomic } from '../../../system/files.ts';
import { describeEnding, type Launch, type ProgramResult, runProgram } from '../../../system/process.ts';
import type { RunEnd, SuiteContext } from '../runner.ts';
import { isWaiting } from '../toolchain/warmed.ts';
import { withOutput } from './failure.ts';
import { environmentOf, nodeCommand } from './launch.ts';
import { emit, type Plan, type Request, requestFile, type ServerOptions, type TestEvent } from './protocol.ts';
import type { Supervisor } from './supervisor.ts';

export interface Server {
  /** What follows `node` on its command line. */
  words: string[];
  /** Set where tests run in the server itself, which cannot then serve another run. */
  runsOnce?: boolean;
}

export async function launchOf(server: Server, suite: SuiteConfig, plan: Plan): Promise<Launch> {
  return {
    command: [...(await nodeCommand(suite)), ...server.words],
    cwd: resolve(plan.root, suite.cwd),
    env: environmentOf(suite, plan),
  };
}

/** Keeps one server process, and hands it each request. */
export class ServerSupervisor implements Supervisor {
  readonly #server: Server;
  readonly #options: ServerOptions;
  readonly #context: SuiteContext;
  readonly #plan: Plan;
  #warmed: ChildProcess | undefined;
  #running: AbortController | undefined;
  #waiting = false;
  #hasRun = false;

  constructor(server: Server, options: ServerOptions, context: SuiteContext, plan: Plan, warmed?: ChildProcess) {
    this.#warmed = warmed;
    this.#server = server;
    this.#options = options;
    this.#context = context;
    this.#plan = plan;
  }

  warm(): void {
    if (this.#running) return;
    const running = new AbortController();
    this.#running = running;
    this.#hasRun = false;
    void this.#start(running.signal).then((result) => {
      if (this.#running !== running) return;
      this.#running = undefined;
      if (this.#waiting) emit(this.#plan, { type: 'ended', end: this.#endOf(result) });
    });
  }

  send(request: Request): void {
    this.#waiting = true;
    writeAtomic(requestFile(this.#plan.folder), JSON.stringify(request));
    this.warm();
    this.#hasRun ||= request.kind === 'run';
  }

  needsClosing(): boolean {
    return this.#running !== undefined && this.#hasRun;
  }

  observe(event: TestEvent): void {
    if (event.type !== 'ended') return;
    this.#waiting = false;
    if (this.#server.runsOnce && this.#hasRun) this.stop();
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    rmSync(requestFile(this.#plan.folder), { force: true });
  }

  async #start(signal: AbortSignal): Promise<ProgramResult> {
    const { suite, log } = this.#context;
    const launch = await launchOf(this.#server, suite, { ...this.#plan, server: this.#options });
    const started = !signal.aborted && this.#warmed && isWaiting(this.#warmed) ? this.#warmed : undefined;
    if (started) this.#warmed = undefined;
    const input = started && JSON.stringify(this.#options);
    return runProgram({ ...launch, input, signal, onOutput: (chunk) => log(chunk) }, started);
  }

  #endOf(result: ProgramResult): RunEnd {
    const headline = `${this.#context.suite.runner} ${describeEnding(result)}`;
    if (result.kind === 'not-started') return { kind: 'unavailable', message: `${headline}.` };
    return { kind: 'crashed', message: withOutput(`${headline} before its tests finished.`, result.tail) };
  }
}
