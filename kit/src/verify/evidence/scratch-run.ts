import type { Snapshot } from '../tree/snapshot.ts';
import type { Tree } from '../tree/tree.ts';
import type { Suite, SuiteEvidence } from './evidence.ts';
import { withExecution } from './execution.ts';
import type { Harness } from './harness.ts';
import type { ScratchRun } from './questions.ts';
import type { ScratchBench } from './scratch-bench.ts';

/** Answers "what would the tests say about that other tree?" without touching the project. */
export class ScratchRuns {
  readonly #harness: Harness;
  readonly #now: Snapshot;
  #bench: Promise<ScratchBench> | undefined;

  constructor(harness: Harness, now: Snapshot) {
    this.#harness = harness;
    this.#now = now;
  }

  async run(suite: Suite, tree: Tree, units: readonly string[] | 'all'): Promise<ScratchRun> {
    return (await this.bench()).run(suite, tree, units);
  }

  bench(): Promise<ScratchBench> {
    this.#bench ??= import('./scratch-bench.ts').then(({ ScratchBench }) =>
      ScratchBench.open(this.#harness, this.#now),
    );
    return this.#bench;
  }

  /** A test for the units that could fare otherwise on `tree` than `present` says they do now. */
  async affectedBy(suite: Suite, present: SuiteEvidence, tree: Tree): Promise<(unit: string) => boolean> {
    if (present.end.kind !== 'finished') return () => true;
    const changes = this.#harness.store.changes(this.#now.tree, tree);
    const setting = { tree: this.#now.tree, earlier: present };
    const selection = await withExecution(this.#harness, suite, setting, async (execution) =>
      execution.select(changes),
    );
    return (unit) => 'all' in selection || selection.units.has(unit) || !(unit in present.units);
  }
}
