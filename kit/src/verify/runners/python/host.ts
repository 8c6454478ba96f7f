// A Python process that runs tests, and the files through which it is given orders and reports.
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeAtomic } from '../../../system/files.ts';
import { shortHash } from '../../../system/hash.ts';
import { distFile } from '../../../system/kit.ts';
import type { ProgramResult } from '../../../system/process.ts';
import { EventLog } from '../js/event-log.ts';
import { eventsFile } from '../js/protocol.ts';
import type { SuiteContext } from '../runner.ts';
import { freshBytecode } from '../toolchain/bytecode.ts';
import { folderOf, launch } from '../toolchain/launch.ts';
import { virtualenvOf } from './environment.ts';
import type { Event, Plan, Request } from './protocol.ts';

export interface Framework {
  /** As messages call it. */
  name: string;
  /** The shell line that runs the suite. `folder` is empty, and is removed afterwards. */
  command(context: SuiteContext, folder: string): string;
  env?: Record<string, string>;
  /** Whether it can load its tests once, and run them in several requests. */
  serves?: boolean;
  /** What its output says when it is not installed, and what to tell the user then. */
  missing: { sign: RegExp; message: string };
}

const MODULES = ['site', 'base', 'trace', 'probe', 'state', 'tests', 'pytest', 'unittest'];
/** Events are looked for at a hundredth of the time waited so far, within these bounds. */
const POLL_MS = { least: 2, most: 100 };
const TEARDOWN_MS = 10_000;

export class Host {
  plan: Plan | undefined;
  /** Set once it has ended. */
  result: ProgramResult | undefined;
  readonly #folder: string;
  readonly #events: EventLog<Event>;
  readonly #stop = new AbortController();
  readonly #ended: Promise<unknown>;
  #requests = 0;

  /** It starts at once, and loads none of the project until it is given its first request. */
  constructor(context: SuiteContext, framework: Framework) {
    this.#folder = mkdtempSync(join(context.tempFolder, 'python-'));
    this.#events = new EventLog(this.#folder);
    const signal = AbortSignal.any([this.#stop.signal, ...(context.signal ? [context.signal] : [])]);
    const env = { ...environmentOf(context, this.#folder), ...framework.env };
    this.#ended = launch({ ...context, signal }, { command: framework.command(context, this.#folder), env }).then(
      (result) => {
        this.result = result;
      },
    );
  }

  /** Ends when the request has been served, or the process has ended. `plan` counts only the first time. */
  async run(plan: Plan, request: Request, onEvents: (events: Event[]) => void): Promise<void> {
    if (!this.plan) this.#send('plan', plan);
    this.plan ??= plan;
    this.#send(`${this.#requests++}`, request);
    for (const started = performance.now(); ; ) {
      const hasEnded = !!this.result;
      const events = [...this.#events.fresh()];
      if (events.length > 0) onEvents(events);
      if (hasEnded || events.some(({ kind }) => kind === 'served')) return;
      await Promise.race([
        this.#ended,
        sleep(Math.min(POLL_MS.least + (performance.now() - started) / 100, POLL_MS.most)),
      ]);
    }
  }

  /** One that has loaded the project gets to clean up after it. */
  async close(): Promise<void> {
    if (this.plan && !this.result) {
      this.#send(`${this.#requests++}`, null);
      await Promise.race([this.#ended, sleep(TEARDOWN_MS, undefined, { ref: false })]);
    }
    this.#stop.abort();
    await this.#ended;
    this.#events.close();
  }

  #send(name: string, order: Plan | Request | null): void {
    writeAtomic(join(this.#folder, `${name}.json`), JSON.stringify(order));
  }
}

function environmentOf(context: SuiteContext, folder: string): Record<string, string | undefined> {
  const { root, liveRoot, suite, cacheFolder } = context;
  const environment = liveRoot && virtualenvOf(liveRoot, suite);
  return {
    ...freshBytecode(context),
    // With the suite's own folder, as `python -m` has it.
    PYTHONPATH: [installModules(cacheFolder), suite.env.PYTHONPATH ?? process.env.PYTHONPATH, folderOf(context)]
      .filter(Boolean)
      .join(delimiter),
    PYTHONDONTWRITEBYTECODE: undefined,
    HYPOTHESIS_STORAGE_DIRECTORY: join(cacheFolder, 'hypothesis'),
    SOPKIT_ROOT: root,
    SOPKIT_LIVE_ROOT: liveRoot,
    SOPKIT_EVENTS: eventsFile(folder),
    SOPKIT_ORDERS: folder,
    // Left alone, uv and Poetry would install the scratch copy, or make a new environment for it.
    ...(liveRoot && { UV_NO_SYNC: '1' }),
    ...(environment && { VIRTUAL_ENV: environment, UV_PROJECT_ENVIRONMENT: environment }),
  };
}

/** Gives their folder. It lasts, so that Python compiles them only once. */
function installModules(cacheFolder: string): string {
  const sources = MODULES.map((name) => readFileSync(distFile(`sopkit_${name}.py`), 'utf8'));
  const folder = join(cacheFolder, `python-${shortHash(sources.join())}`);
  for (const [at, name] of MODULES.entries()) {
    const file = join(folder, name === 'site' ? 'sitecustomize.py' : `sopkit_${name}.py`);
    if (!existsSync(file)) writeAtomic(file, sources[at] ?? '');
  }
  return folder;
}
