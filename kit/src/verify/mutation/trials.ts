// Carries out the steps of passes in one suite's scratch execution, and ends a run that a planted bug has hung.
import { writeFileSync } from 'node:fs';
import { EventLog } from '../runners/js/event-log.ts';
import { activeFile, ordersFile, type PlantedEvent, REPEAT, WATCH } from '../runners/js/planted/protocol.ts';
import type { Execution, SuiteRun } from '../runners/runner.ts';
import type { Pass, Step } from './pass.ts';
import type { Obstacle } from './planting.ts';

/** Gives `work` a confined execution on the planted files. `signal` ends its processes, and `work` then throws. */
export type OpenExecution = (
  signal: AbortSignal,
  work: (execution: Execution) => Promise<object>,
) => Promise<object | Obstacle>;

const POLL_MS = 10;
/** A bug's own run has hung once it takes this many times as long as any sound run did, and some more. */
const HUNG = { times: 3, moreMs: 2000 };

type Trying = Extract<PlantedEvent, { type: 'trying' }> & { due: number };

export class Trials {
  obstacle: Obstacle | undefined;
  readonly #folder: string;
  readonly #events: EventLog<PlantedEvent>;
  readonly #budgetMs: number;
  #deadline: number | undefined;
  #hasTestsBegun = false;
  #longestRunMs = 0;

  constructor(folder: string, budgetMs: number) {
    this.#folder = folder;
    this.#events = new EventLog(folder);
    this.#budgetMs = budgetMs;
  }

  get hasTime(): boolean {
    return performance.now() < (this.#deadline ?? Number.POSITIVE_INFINITY);
  }

  /** Each pass is made when the one before has ended. An execution lasts for as long as it need not be ended. */
  async take(passes: Iterator<Pass, void>, open: OpenExecution): Promise<void> {
    let pass = passes.next().value;
    let obstacle: Obstacle | undefined;
    const nextStep = (): Step | undefined => {
      while (pass && !pass.next()) pass = passes.next().value;
      return this.hasTime && !obstacle ? pass?.next() : undefined;
    };
    while (nextStep()) {
      const stop = new AbortController();
      const opened = await open(stop.signal, async (execution) => {
        for (let step = nextStep(); step && pass; step = nextStep())
          obstacle = await this.#run(step, pass, execution, stop);
        return {};
      }).catch((error) => {
        if (error !== stop.signal.reason || !stop.signal.aborted) throw error;
      });
      if (typeof opened === 'string') obstacle = opened;
    }
    this.obstacle ??= obstacle;
  }

  close(): void {
    this.#events.close();
  }

  /** The runner gets as long again to start, since it can take longer over that than over its tests. */
  #beginBudget(): void {
    if (!this.#hasTestsBegun) this.#deadline = performance.now() + this.#budgetMs;
    this.#hasTestsBegun = true;
  }

  async #run(step: Step, pass: Pass, execution: Execution, stop: AbortController): Promise<Obstacle | undefined> {
    const startedAt = performance.now();
    this.#deadline ??= startedAt + this.#budgetMs;
    const active = step.kind === 'alone' ? step.plot.id : step.kind === 'repeat' ? REPEAT : WATCH;
    writeFileSync(activeFile(this.#folder), String(active));
    writeFileSync(ordersFile(this.#folder), JSON.stringify(pass.orders()));
    // What a run that was ended had still to say.
    Array.from(this.#events.fresh());

    const trying = new Map<string | undefined, Trying>();
    let wasReached = false;
    const catchUp = (): void => {
      for (const event of this.#events.fresh()) {
        this.#beginBudget();
        if (step.kind === 'alone') wasReached ||= event.type === 'reached' && event.id === active;
        else pass.observe(event);
        if (event.type === 'trying') trying.set(event.worker, { ...event, due: performance.now() + event.mostMs });
        else trying.delete(event.worker);
      }
    };
    const watch = (): void => {
      catchUp();
      const hung = [...trying.values()].find(({ due }) => due < performance.now());
      const isOverdue =
        step.kind === 'alone' && performance.now() - startedAt > this.#longestRunMs * HUNG.times + HUNG.moreMs;
      if (hung) pass.record(hung.id, 'timeout', hung.test);
      if (hung) pass.shun([hung.id]);
      if (isOverdue) pass.finishAlone(step.plot, undefined, wasReached);
      if (!hung && !isOverdue && this.hasTime && !pass.isSettled()) return;
      clearInterval(timer);
      stop.abort();
    };
    const timer = setInterval(watch, POLL_MS);
    const run = await execution.run(step.units).finally(() => clearInterval(timer));
    catchUp();

    const obstacle = obstacleIn(run);
    if (obstacle) return obstacle;
    if (run.end.kind === 'timed-out') this.#deadline = 0;
    else if (step.kind === 'alone') pass.finishAlone(step.plot, run, wasReached);
    else if (trying.size > 0) pass.shun([...trying.values()].map(({ id }) => id));
    else if (run.end.kind === 'crashed' && !pass.hasTriedBugs) return 'crashed';
    else pass.finish(run);
    if (step.kind !== 'alone') this.#longestRunMs = Math.max(this.#longestRunMs, performance.now() - startedAt);
    return undefined;
  }
}

function obstacleIn({ end, readLiveSource }: SuiteRun): Obstacle | undefined {
  if (readLiveSource) return 'loads-live-code';
  return end.kind === 'unavailable' ? 'unavailable' : undefined;
}
