// The runs of one test in its process: first as it is, and then with each bug that it reached.
// A test may not bear repeating, and a bug may leave damage behind, so a run with no bug on follows each. If that control
// fails, the failure before it counts for nothing. If it takes another course than the first run, no later pass does.
import { type Attempt, type Orders, type PlantedEvent, REPEAT } from './protocol.ts';

/** A bug that makes a test pass this many times the switches that it did, and some more, has made it loop for ever. */
const RUNAWAY = { times: 100, more: 10_000 };
/** The gate ends a process whose test takes this many times as long as it did, and some more. */
const HUNG = { times: 5, moreMs: 1000 };

// Taken now, since a test may fake it.
const now = performance.now.bind(performance);

/** What the tests of one process share. */
export interface Board {
  readonly orders: Orders;
  readonly settled: Set<number>;
  attempt: Attempt | undefined;
  isDisturbed: boolean;
  emit(event: PlantedEvent): void;
  rest(): void;
}

type Outcome = Extract<PlantedEvent, { type: 'tried' }>['outcome'];
/** A control knows how its bug fared. With no outcome, the test did not reach the bug that time. */
type Stage =
  { kind: 'first' } | { kind: 'bug'; id: number } | { kind: 'control'; id: number; outcome: Outcome | undefined };

export class Rounds {
  readonly #board: Board;
  readonly #test: string;
  #stage: Stage = { kind: 'first' };
  #waiting: number[] = [];
  #first = { steps: 0, course: 0, ms: 0 };
  #startedAt = 0;
  readonly #caughtIn = new Set<number | undefined>();

  constructor(board: Board, test: string) {
    this.#board = board;
    this.#test = test;
  }

  /** Before each run. */
  enter(): void {
    const [stage, { steps, ms }] = [this.#stage, this.#first];
    const mostSteps = stage.kind === 'first' ? Number.POSITIVE_INFINITY : steps * RUNAWAY.times + RUNAWAY.more;
    if (stage.kind !== 'first')
      this.#board.emit({ type: 'trying', id: stage.id, test: this.#test, mostMs: ms * HUNG.times + HUNG.moreMs });
    this.#board.attempt = {
      active: stage.kind === 'bug' ? stage.id : REPEAT,
      reached: new Set(),
      steps: 0,
      mostSteps,
      course: 0,
    };
    this.#startedAt = now();
  }

  /** Whether the present run, if it passes, is the last. */
  get isLast(): boolean {
    const waiting = this.#stage.kind === 'first' ? [...(this.#board.attempt?.reached ?? [])] : this.#waiting;
    return this.#stage.kind !== 'bug' && !waiting.some((id) => this.#isWanted(id));
  }

  /** After each run. True if there is to be another. */
  leave(hasFailed: boolean): boolean {
    const [board, stage] = [this.#board, this.#stage];
    const { attempt } = board;
    board.attempt = undefined;
    if (!attempt) return false;
    if (stage.kind === 'bug') {
      const outcome = attempt.steps > attempt.mostSteps ? 'timeout' : hasFailed ? 'killed' : 'passed';
      this.#stage = { kind: 'control', id: stage.id, outcome: attempt.reached.has(stage.id) ? outcome : undefined };
      return true;
    }
    if (stage.kind === 'first') this.#noteFirst(attempt, hasFailed);
    else this.#noteControl(stage, attempt, hasFailed);

    this.#waiting = hasFailed ? [] : this.#waiting.filter((id) => this.#isWanted(id));
    const id = this.#waiting.shift();
    if (id !== undefined) this.#stage = { kind: 'bug', id };
    else if (stage.kind !== 'first') board.rest();
    return id !== undefined;
  }

  #noteFirst({ steps, course, reached }: Attempt, hasFailed: boolean): void {
    this.#first = { steps, course, ms: now() - this.#startedAt };
    this.#waiting = [...reached].sort((a, b) => a - b);
    this.#board.emit({ type: 'test', test: this.#test, passed: !hasFailed, reached: this.#waiting });
  }

  #noteControl({ id, outcome }: Stage & { kind: 'control' }, { course }: Attempt, hasFailed: boolean): void {
    const board = this.#board;
    const counts = outcome === 'passed' ? !board.isDisturbed : !hasFailed;
    if (!board.isDisturbed && (hasFailed || course !== this.#first.course)) {
      board.isDisturbed = true;
      board.emit({ type: 'disturbed', id });
    }
    if (!outcome || !counts) return;
    board.emit({ type: 'tried', outcome, id, test: this.#test });
    if (outcome === 'passed') return;
    board.settled.add(id);
    this.#caughtIn.add(board.orders.bugs[id]?.routine);
  }

  #isWanted(id: number): boolean {
    const { orders, settled } = this.#board;
    const bug = orders.bugs[id];
    if (this.#first.ms > orders.quickMs && this.#caughtIn.has(bug?.routine)) return false;
    return !settled.has(id) || (!!bug?.empties && orders.watched.includes(this.#test));
  }
}
