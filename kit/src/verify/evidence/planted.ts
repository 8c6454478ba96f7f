// Gives planting the scratch copy and the confinement that every run on the gate's own initiative has.
import { realpathSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Ground, plantBugs, variablesFor } from '../mutation/plant.ts';
import type { Planting, Request } from '../mutation/planting.ts';
import type { OpenExecution } from '../mutation/trials.ts';
import type { Execution } from '../runners/runner.ts';
import type { Snapshot } from '../tree/snapshot.ts';
import type { Tree } from '../tree/tree.ts';
import { type Evidence, isRedForReal, type Suite } from './evidence.ts';
import type { Harness } from './harness.ts';
import { OutputLog } from './output-log.ts';
import type { ScratchBench } from './scratch-bench.ts';
import { withoutUnusedFolders } from './unused-folders.ts';

type Variables = Record<string, string>;
type Work = (execution: Execution) => Promise<object>;

export interface PlantingPlan {
  suites: readonly Suite[];
  evidence: Evidence | undefined;
  budgetMs: number;
}

/** A runner that has been started in the copy, and waits to be given its work. */
interface Waiting {
  suite: Suite;
  variables: Variables;
  stop: AbortController;
  give(work: Work): void;
  ended: ReturnType<OpenExecution>;
}

/** Where one planting is made. */
export class Seedbed {
  readonly now: Snapshot;
  readonly #harness: Harness;
  readonly #bench: ScratchBench;
  readonly #folder: string;
  #starting: Promise<void> | undefined;
  #waiting: Waiting | undefined;
  #hasBegun = false;

  constructor(harness: Harness, now: Snapshot, bench: ScratchBench) {
    this.now = now;
    this.#harness = harness;
    this.#bench = bench;
    this.#folder = realpathSync.native(harness.tempFolder());
  }

  /**
   * Makes the copy and starts the suite's runner there, while the project's own tests run. `path` is a file to plant in, and
   * `tree` is as much of the project as the tests are expected to need.
   */
  startAhead(suite: Suite, path: string, tree: Tree): void {
    // Whatever goes wrong here, the planting will meet again, and report.
    this.#starting = this.#start(suite, path, tree).catch(() => {});
  }

  async plant(request: Request, plan: PlantingPlan): Promise<Planting> {
    await this.#starting;
    this.#hasBegun = true;
    const ahead = this.#waiting?.suite;
    const results = ahead && plan.evidence?.suites[ahead.name];
    const whole = this.now.tree;
    const part = withoutUnusedFolders(whole, results?.memory, [...Object.keys(request.files), ...request.likely]);
    const planting = await this.#plantIn((suite) => (suite === ahead ? part : whole), request, plan);
    // The records do not show all that a test needs, such as a folder to write in.
    const isHampered = planting.obstacle || planting.failingInCopy.some((key) => !isRedForReal(key, plan.evidence));
    return part.size < whole.size && isHampered ? this.#plantIn(() => whole, request, plan) : planting;
  }

  #plantIn(treeOf: (suite: Suite) => Tree, request: Request, plan: PlantingPlan): Promise<Planting> {
    const { suites, evidence, budgetMs } = plan;
    const { store } = this.#harness;
    const grounds = suites.map((suite): Ground => {
      const results = evidence?.suites[suite.name];
      return {
        runner: suite.config.runner,
        env: suite.config.env,
        results: results?.end.kind === 'finished' ? results : undefined,
        executionOn: (files, variables) => {
          const tree = new Map(treeOf(suite));
          for (const [path, text] of Object.entries(files))
            tree.set(path, (tree.get(path)?.[0] ?? 'f') + store.putBlob(Buffer.from(text)));
          return (stop, work) => this.#takeOver(suite, tree, variables, stop, work);
        },
      };
    });
    const project = { paths: [...this.now.tree.keys()], read: (path: string) => store.text(this.now.tree, path) };
    return plantBugs(request, { ...project, grounds, folder: this.#folder, budgetMs });
  }

  /** Ends a runner that was started in vain. */
  async close(): Promise<void> {
    await this.#starting;
    const waiting = this.#waiting;
    this.#waiting = undefined;
    waiting?.give(async () => ({}));
    await waiting?.ended.catch(() => {});
  }

  async #start(suite: Suite, path: string, tree: Tree): Promise<void> {
    // Copying keeps this process busy, so the project's own tests get under way first.
    await Promise.all([this.#bench.untilProven(), setImmediate()]);
    const variables = await variablesFor([path], this.#folder, suite.config.env);
    const stop = new AbortController();
    let give: Waiting['give'] = () => {};
    const given = new Promise<Work>((resolve) => {
      give = resolve;
    });
    await new Promise<unknown>((started) => {
      const ended = this.#open(suite, tree, variables, stop.signal, async (execution) => {
        execution.start?.();
        this.#waiting = { suite, variables, stop, give, ended };
        started(undefined);
        return (await given)(execution);
      });
      ended.then(started, started);
    });
  }

  async #takeOver(
    suite: Suite,
    tree: Tree,
    variables: Variables,
    stop: AbortSignal,
    work: Work,
  ): ReturnType<OpenExecution> {
    const waiting = this.#waiting;
    if (waiting?.suite !== suite || !isDeepStrictEqual(waiting.variables, variables) || !this.#bench.hold(tree)) {
      await this.close();
      return this.#open(suite, tree, variables, stop, work);
    }
    this.#waiting = undefined;
    stop.addEventListener('abort', () => waiting.stop.abort(stop.reason));
    waiting.give(work);
    return waiting.ended;
  }

  #open(suite: Suite, tree: Tree, variables: Variables, stop: AbortSignal, work: Work): ReturnType<OpenExecution> {
    const wired = { ...suite, config: { ...suite.config, env: { ...suite.config.env, ...variables } } };
    const signal = this.#harness.signal ? AbortSignal.any([stop, this.#harness.signal]) : stop;
    // Only the runner that starts ahead is opened while the project's own tests run.
    const isCrowded = !this.#hasBegun;
    // Failures that were planted would only mislead whoever reads the log.
    const quiet = { ...this.#harness, signal, isCrowded, log: new OutputLog(), onProgress: () => {} };
    return this.#bench.withExecution(wired, tree, work, { harness: quiet, writable: [this.#folder] });
  }
}
