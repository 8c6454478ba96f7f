import type { Gate } from '../gate.ts';
import type { SuiteRun } from '../runners/runner.ts';
import type { Suite } from '../suites.ts';
import type { Scratch } from '../tree/scratch.ts';
import type { Snapshot } from '../tree/snapshot.ts';
import type { Tree } from '../tree/tree.ts';
import type { SuiteEvidence } from './evidence.ts';
import { withSession } from './session.ts';

/** Answers "what would the tests say about that other tree?" without touching the project. */
export class ScratchRuns {
  readonly #gate: Gate;
  readonly #now: Snapshot;
  #scratch: Scratch | undefined;

  constructor(gate: Gate, now: Snapshot) {
    this.#gate = gate;
    this.#now = now;
  }

  /** Undefined where the run proves nothing: it could not be set up, ran out of time, or loaded the live code. */
  async run(suite: Suite, tree: Tree, units: readonly string[] | 'all'): Promise<SuiteRun | undefined> {
    const { Scratch } = await import('../tree/scratch.ts');
    this.#scratch ??= new Scratch(this.#gate.store, this.#now, this.#gate.tempFolder());
    if (!this.#scratch.hold(tree)) return undefined;
    const setting = { tree, scratchRoot: this.#scratch.root };
    const run = await withSession(this.#gate, suite, setting, (session) => session.run(units));
    return run.readLiveSource || run.end.kind === 'unavailable' || run.end.kind === 'timed-out' ? undefined : run;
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
