// One group of test files against the bugs that are still open: what it has shown so far, and what to run next. Pure.
import type { Orders, PlantedEvent } from '../runners/js/planted/protocol.ts';
import { type SuiteRun, testKey } from '../runners/runner.ts';
import type { Plot } from './field.ts';
import { isCaught, type Request, type Status } from './planting.ts';

export type Units = readonly string[] | 'all';

/**
 * `repeat` runs each test again in its process for each bug that it reaches, where the runner can. `watch` runs the
 * tests once, as they are. `alone` gives one bug a run of its own, which is slow but always sound.
 */
export type Step = { units: Units } & ({ kind: 'repeat' | 'watch' } | { kind: 'alone'; plot: Plot });

/** What is known of one bug. */
interface Trail {
  /** The tests that reached it, and have not yet passed with it. */
  owed: Set<string>;
  /** The units in which it was reached. Undefined stands for one that is not known. */
  units: Set<string | undefined>;
  /** It was reached outside any test, as when a module loads, so no repeat of a test can settle it. */
  needsOwnRun: boolean;
  /** How its own run went, if it has had one. */
  alone?: 'survived' | 'untried';
}

/** In a brief planting, a test that is slower than this is not repeated for a routine that it has noticed. */
const QUICK_MS = 25;

export class Pass {
  /** Tests and units that fail with no bug on. */
  readonly failing = new Set<string>();
  readonly #units: Units;
  readonly #plots: readonly Plot[];
  readonly #request: Request;
  readonly #trails = new Map<number, Trail>();
  /** Bugs that may have brought a process down, or changed what its tests share. */
  readonly #shunned = new Set<number>();
  readonly #troubled = new Set<string>();
  #stage: 'repeat' | 'watch' | 'alone' = 'repeat';
  #hasRepeated = false;
  #isSecondRepeat = false;
  #hasCrashed = false;

  /** `plots` is the whole field, and `open` those that this pass is for. */
  constructor(units: Units, plots: readonly Plot[], open: readonly Plot[], request: Request) {
    [this.#units, this.#plots, this.#request] = [units, plots, request];
    for (const { id } of open) this.#trails.set(id, { owed: new Set(), units: new Set(), needsOwnRun: false });
  }

  /** Whether bugs were on during the run that has just ended, so that its failures may be theirs. */
  get hasTriedBugs(): boolean {
    return this.#stage === 'repeat' && this.#hasRepeated;
  }

  next(): Step | undefined {
    if (this.isSettled()) return undefined;
    if (this.#stage === 'repeat') return { kind: 'repeat', units: this.#units };
    if (this.#stage === 'watch') return { kind: 'watch', units: this.#hasCrashed ? this.#units : [...this.#troubled] };
    const plot = this.#plots.find((each) => this.#isDueOwnRun(each));
    const units = [...(this.#trails.get(plot?.id ?? -1)?.units ?? [])];
    const known = units.filter((unit) => unit !== undefined);
    return plot && { kind: 'alone', plot, units: known.length === units.length ? known : this.#units };
  }

  /** Every bug is caught, so the rest of a run could tell nothing. */
  isSettled(): boolean {
    const isWaitingForWatched = this.#request.watched.length > 0 && this.#stage === 'repeat';
    return !isWaitingForWatched && this.#plots.every(({ id, bug }) => !this.#trails.has(id) || isCaught(bug));
  }

  orders(): Orders {
    const { watched, isBrief } = this.#request;
    const isOpen = ({ id, bug }: Plot): boolean => this.#trails.has(id) && !this.#shunned.has(id) && !isCaught(bug);
    return {
      settled: this.#plots.filter((plot) => !isOpen(plot)).map(({ id }) => id),
      bugs: this.#plots.map(({ id, group, bug }) => ({
        routine: group,
        empties: !!bug.emptiedTo && bug.status !== 'timeout' && !this.#shunned.has(id),
      })),
      watched,
      quickMs: isBrief ? QUICK_MS : Number.MAX_SAFE_INTEGER,
    };
  }

  /** For the events of a `repeat` or a `watch`. */
  observe(event: PlantedEvent): void {
    if (event.type === 'reached') {
      const trail = this.#trails.get(event.id);
      trail?.units.add(event.unit);
      if (trail) trail.needsOwnRun = true;
    } else if (event.type === 'test') {
      this.#hasRepeated = true;
      if (!event.passed) this.#troubled.add(unitOf(event.test));
      for (const trail of event.passed ? event.reached.map((id) => this.#trails.get(id)) : []) {
        trail?.owed.add(event.test);
        trail?.units.add(unitOf(event.test));
      }
    } else if (event.type === 'disturbed') this.#shunned.add(event.id);
    else if (event.type === 'tried') {
      if (event.outcome === 'passed') this.#trails.get(event.id)?.owed.delete(event.test);
      this.record(event.id, event.outcome, event.test);
    }
  }

  record(id: number, outcome: 'killed' | 'timeout' | 'passed', test?: string): void {
    const bug = this.#plots[id]?.bug;
    if (!bug) return;
    if (outcome !== 'passed' && !isCaught(bug)) bug.status = outcome;
    if (test !== undefined && outcome !== 'passed') bug.caughtBy.push(test);
    else if (test !== undefined && this.#request.watched.includes(test)) bug.missedBy.push(test);
  }

  /** The run ended while these were being tried. They are left for runs of their own. */
  shun(ids: number[]): void {
    for (const id of ids) this.#shunned.add(id);
  }

  /** After a `repeat` or a `watch` that ran to its end. */
  finish(run: SuiteRun): void {
    if (this.#isWorthRepeating()) {
      this.#isSecondRepeat = true;
      return;
    }
    const failures = failuresIn(run);
    // An error that no test caught may be any bug's doing.
    this.#hasCrashed = run.end.kind === 'crashed';
    // Repeating one test can spoil a later one, so only a plain run shows which really fail.
    if (this.hasTriedBugs) for (const key of failures) this.#troubled.add(unitOf(key));
    else for (const key of failures) this.failing.add(key);
    this.#stage = this.#stage === 'repeat' && (this.#hasCrashed || this.#troubled.size > 0) ? 'watch' : 'alone';
  }

  /** After an `alone`. With no `run`, it hung. */
  finishAlone({ id }: Plot, run: SuiteRun | undefined, wasReached: boolean): void {
    const trail = this.#trails.get(id);
    if (trail) trail.alone = wasReached ? 'survived' : 'untried';
    if (!wasReached) return;
    if (run?.end.kind !== 'finished') this.record(id, run ? 'killed' : 'timeout');
    for (const key of run ? failuresIn(run) : []) if (!this.failing.has(key)) this.record(id, 'killed', key);
    for (const [unit, { tests }] of Object.entries(run?.units ?? {})) {
      for (const { name, status } of tests) if (status === 'passed') this.record(id, 'passed', testKey(unit, name));
    }
  }

  /** For a bug that no test has caught. */
  statusOf({ id }: Plot): Status {
    const trail = this.#trails.get(id);
    if (!trail || this.#stage !== 'alone') return 'untried';
    if (trail.units.size === 0) return this.failing.size > 0 ? 'untried' : 'unreached';
    return trail.alone ?? (isDecidedByRepeats(trail) ? 'survived' : 'untried');
  }

  hasSurvivedOwnRun({ id }: Plot): boolean {
    return this.#trails.get(id)?.alone === 'survived';
  }

  /** No emptying of its routine has been caught. */
  isUnnoticed({ group }: Plot): boolean {
    return !this.#plots.some((other) => other.group === group && other.bug.emptiedTo && isCaught(other.bug));
  }

  /** With the bugs that disturbed it left out, one more run may spare several bugs a run of their own. */
  #isWorthRepeating(): boolean {
    if (this.#stage !== 'repeat' || this.#isSecondRepeat || this.#request.isBrief || this.#shunned.size === 0)
      return false;
    const spared = this.#plots.filter(
      (plot) => this.#isDueOwnRun(plot) && !this.#shunned.has(plot.id) && !this.#trails.get(plot.id)?.needsOwnRun,
    );
    return spared.length > 1;
  }

  #isDueOwnRun(plot: Plot): boolean {
    const trail = this.#trails.get(plot.id);
    if (!trail || trail.alone || trail.units.size === 0 || isCaught(plot.bug)) return false;
    if (!this.#request.isBrief) return !isDecidedByRepeats(trail);
    if (!this.isUnnoticed(plot)) return false;
    const siblings = this.#plots.filter(({ group }) => group === plot.group);
    // A turn may be blocked on an emptying, so a fresh process confirms the first: one test may check what another has left.
    if (plot.bug.emptiedTo) return plot === siblings[0] || !isDecidedByRepeats(trail);
    // Where nothing notices a routine's result, that says all there is to say of it.
    const isEmptiedForValue = siblings.some(({ bug }) => bug.emptiedTo && bug.routine?.givesValue);
    return !isEmptiedForValue && !siblings.some(({ bug }) => isCaught(bug)) && !isDecidedByRepeats(trail);
  }
}

function isDecidedByRepeats({ owed, needsOwnRun }: Trail): boolean {
  return owed.size === 0 && !needsOwnRun;
}

function unitOf(test: string): string {
  return test.split('\n', 1)[0] ?? '';
}

function failuresIn({ units }: SuiteRun): string[] {
  return Object.entries(units).flatMap(([unit, { tests, error }]) => [
    ...(error ? [unit] : []),
    ...tests.filter(({ status }) => status === 'failed').map(({ name }) => testKey(unit, name)),
  ]);
}
