// Inside a test's process: says which planted bug is on, and takes a test through the bugs that it reaches.
import fs from 'node:fs';
import { threadId } from 'node:worker_threads';
import { tryParseJson } from '../../../../system/json.ts';
import { testKey } from '../../runner.ts';
import { eventsFile, PLAN_VARIABLE } from '../protocol.ts';
import { type Attempt, activeFile, type Orders, ordersFile, type PlantedEvent, REPEAT } from './protocol.ts';
import { Rounds } from './rounds.ts';

const INSTALLED = Symbol.for('sopkit.switchboard');
/** A bug that is met this often in a run of its own has made the code loop for ever. */
const MOST_STEPS = 10_000_000;
const ENDLESS = 'The planted bug makes this loop for ever.';

// Taken now, since a test may mock or fake any of them.
const { openSync, readFileSync, writeSync } = fs;
const { stringify } = JSON;
const { imul } = Math;
const worker = `${process.pid}.${threadId}`;

/** The one of this thread. A sandbox may load this module many times, but it shares Node's own modules. */
export function openSwitchboard(folder: string): Switchboard {
  if (!(INSTALLED in fs)) Object.defineProperty(fs, INSTALLED, { value: new Switchboard(folder) });
  return Reflect.get(fs, INSTALLED);
}

export class Switchboard {
  orders: Orders = { settled: [], bugs: [], watched: [], quickMs: 0 };
  /** The bugs that some test has caught. */
  settled = new Set<number>();
  /** A test has been seen to take another course than at first, so what the tests of this file share has changed. */
  isDisturbed = false;
  /** While a test is being taken through its bugs. */
  attempt: Attempt | undefined;
  readonly #folder: string;
  readonly #events: number;
  #unit: string | undefined;
  #active = REPEAT;
  #activeSteps = 0;
  #reported = new Set<number>();

  constructor(folder: string) {
    this.#folder = folder;
    this.#events = openSync(eventsFile(folder), 'a');
    this.beginFile(Object(tryParseJson(process.env[PLAN_VARIABLE])).unit);
  }

  /** Planted code asks this at each switch. */
  isOn(id: number): boolean {
    const { attempt } = this;
    if (attempt) {
      if (++attempt.steps > attempt.mostSteps) throw new Error(ENDLESS);
      attempt.reached.add(id);
      attempt.course = (imul(attempt.course, 31) + id + 1) | 0;
      return id === attempt.active;
    }
    if (!this.#reported.has(id)) {
      this.#reported.add(id);
      this.emit({ type: 'reached', id, unit: this.#unit });
    }
    if (id !== this.#active) return false;
    if (++this.#activeSteps > MOST_STEPS) throw new Error(ENDLESS);
    return true;
  }

  /** A process may serve several runs. `realm` is where the file's code will run, if that is a sandbox. */
  beginFile(unit: string | undefined, realm: object = globalThis): void {
    Object.defineProperty(realm, 'sopkitSwitchboard', { value: this, configurable: true });
    this.#unit = unit;
    this.#active = Number(readFileSync(activeFile(this.#folder), 'utf8'));
    [this.#activeSteps, this.#reported, this.isDisturbed] = [0, new Set(), false];
    if (!this.isRepeating) return;
    this.orders = JSON.parse(readFileSync(ordersFile(this.#folder), 'utf8'));
    const kills = readFileSync(eventsFile(this.#folder), 'utf8').matchAll(/"outcome":"(?:killed|timeout)","id":(\d+)/g);
    this.settled = new Set([...this.orders.settled, ...Array.from(kills, ([, id]) => Number(id))]);
  }

  get isRepeating(): boolean {
    return this.#active === REPEAT;
  }

  /** Also after a test that its runner left in the middle of its rounds. */
  rest(): void {
    this.attempt = undefined;
    this.emit({ type: 'idle' });
  }

  /** Undefined where tests run only once. */
  roundsFor(unit: string, test: string): Rounds | undefined {
    if (this.attempt) this.rest();
    this.#unit = unit;
    return this.isRepeating ? new Rounds(this, testKey(unit, test)) : undefined;
  }

  emit(event: PlantedEvent): void {
    writeSync(this.#events, `${stringify({ ...event, worker })}\n`);
  }
}
