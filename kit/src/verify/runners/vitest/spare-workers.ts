// From version 4, vitest starts a process for each test file, and the start takes longer than most files do. So the next
// ones are started ahead of need. Each still runs one file, in its turn, and only if vitest asks for exactly that launch.
import childProcess, { type ChildProcess, type ForkOptions } from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readTextIfPresent, writeAtomic } from '../../../system/files.ts';
import { tryParseJson } from '../../../system/json.ts';
import { hasPreloads } from './preloads.ts';

type Launch = [program: string, args: string[], options: ForkOptions];

const MOST_SPARES = availableParallelism() > 1 ? 2 : 0;
const WORKER = /[\\/]vitest[\\/]dist[\\/]workers[\\/]forks\.js$/;
/** Only these are written down, since any other may hold a secret. */
const VITEST_VARIABLE = /^(VITEST\w*|TEST|NODE_ENV|FORCE_TTY|MODE|DEV|PROD|SSR|BASE_URL|VITE_USER_NODE_ENV)$/;

const { fork } = childProcess;

export class SpareWorkers {
  readonly #record: string | undefined;
  #launch: Launch | undefined;
  #spares: ChildProcess[] = [];
  #needed = MOST_SPARES;

  /** If `cacheFolder` tells how the last run's workers began, the first ones start now, while vitest itself loads. */
  constructor(cacheFolder: string | undefined) {
    this.#record = cacheFolder && join(cacheFolder, 'worker.json');
    const recorded = this.#record && (tryParseJson(readTextIfPresent(this.#record)) as Launch | undefined);
    if (recorded) this.#launch = withEnvironment(recorded, { ...process.env, ...recorded[2].env });
    this.#refill();
    childProcess.fork = ((...launch: Launch) =>
      canStartEarly(launch) ? this.#take(launch) : fork(...launch)) as typeof fork;
    syncBuiltinESMExports();
  }

  expect(workers: number): void {
    this.#needed = workers;
  }

  #take(launch: Launch): ChildProcess {
    if (!isDeepStrictEqual(launch, this.#launch)) this.#changeTo(launch);
    this.#spares = this.#spares.filter(({ connected }) => connected);
    const worker = this.#spares.shift() ?? fork(...launch);
    this.#needed -= 1;
    this.#refill();
    return worker;
  }

  #changeTo(launch: Launch): void {
    for (const spare of this.#spares.splice(0)) spare.kill('SIGKILL');
    this.#launch = withEnvironment(launch, { ...launch[2].env });
    const own = Object.entries(launch[2].env ?? {}).filter(([name]) => VITEST_VARIABLE.test(name));
    if (this.#record) writeAtomic(this.#record, JSON.stringify(withEnvironment(launch, Object.fromEntries(own))));
  }

  #refill(): void {
    while (this.#launch && this.#spares.length < Math.min(this.#needed, MOST_SPARES)) {
      // One that cannot start is not connected, and so is never handed over.
      this.#spares.push(fork(...this.#launch).on('error', () => {}));
    }
  }
}

function canStartEarly([program, , options]: Launch): boolean {
  const flags = [...(options?.execArgv ?? []), ...(options?.env?.NODE_OPTIONS?.split(' ') ?? [])];
  return WORKER.test(program) && !hasPreloads(flags);
}

function withEnvironment([program, args, options]: Launch, env: NodeJS.ProcessEnv): Launch {
  return [program, args, { ...options, env }];
}
