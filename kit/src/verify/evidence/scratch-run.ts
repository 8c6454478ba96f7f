import type { Gate } from '../gate.ts';
import type { SuiteRun } from '../runners/runner.ts';
import type { Suite } from '../suites.ts';
import type { Snapshot } from '../tree/snapshot.ts';
import type { Tree } from '../tree/tree.ts';
import type { SuiteEvidence } from './evidence.ts';
import type { ScratchBench } from './scratch-bench.ts';
import { withSession } from './session.ts';

export type NotRun = 'unconfined' | 'content-not-kept' | 'loads-live-code' | 'unavailable' | 'timed-out';
export type ScratchRun = { kind: 'ran'; run: SuiteRun } | { kind: 'not-run'; why: NotRun };

/** Answers "what would the tests say about that other tree?" without touching the project. */
export class ScratchRuns {
  readonly #gate: Gate;
  readonly #now: Snapshot;
  #bench: Promise<ScratchBench> | undefined;

  constructor(gate: Gate, now: Snapshot) {
    this.#gate = gate;
    this.#now = now;
  }

  /** Undefined where the run proves nothing: it could not be set up, ran out of time, or loaded the live code. */
  async run(suite: Suite, tree: Tree, units: readonly string[] | 'all'): Promise<SuiteRun | undefined> {
    const result = await this.attempt(suite, tree, units);
    return result.kind === 'ran' ? result.run : undefined;
  }

  async attempt(suite: Suite, tree: Tree, units: readonly string[] | 'all'): Promise<ScratchRun> {
    this.#bench ??= import('./scratch-bench.ts').then(({ ScratchBench }) => new ScratchBench(this.#gate, this.#now));
    return (await this.#bench).run(suite, tree, units);
  }

  /** A test for the units that could fare otherwise on `tree` than `present` says they do now. */
  async affectedBy(suite: Suite, present: SuiteEvidence, tree: Tree): Promise<(unit: string) => boolean> {
    if (present.end.kind !== 'finished') return () => true;
    const changes = this.#gate.store.changes(this.#now.tree, tree);
    const setting = { tree: this.#now.tree, earlier: present };
    const selection = await withSession(this.#gate, suite, setting, async (session) => session.select(changes));
    return (unit) => 'all' in selection || selection.units.has(unit) || !(unit in present.units);
  }
}
