// Folds the events of one run into results.
import type { RunEnd, SuiteContext, TestResult, UnitResult } from '../runner.ts';
import { projectPath } from '../toolchain/launch.ts';
import { failure, tellingEnd } from '../toolchain/output.ts';
import { docUnit } from '../toolchain/units.ts';
import type { Event, InUnit, Outcome } from './protocol.ts';

export function unitOf(context: SuiteContext, { file, doctest }: InUnit): string {
  const path = projectPath(context, file) || '.';
  return doctest ? docUnit(path) : path;
}

export class Results {
  /** Whether the runner came to its end in good order. Undefined until it has come to one. */
  isOrderly: boolean | undefined;
  readLiveSource = false;
  readonly #context: SuiteContext;
  readonly #known: Record<string, UnitResult>;
  /** For each unit, how many of its tests have yet to finish. */
  readonly #left = new Map<string, number>();
  readonly #units = new Map<string, UnitResult>();
  readonly #running = new Map<string, { unit: string; test: string; since: number }>();

  /** The tests that the run leaves out keep the results that `known` has for them. */
  constructor(context: SuiteContext, known: Record<string, UnitResult>) {
    this.#context = context;
    this.#known = known;
  }

  add(event: Event): void {
    if (event.kind === 'live') this.readLiveSource = true;
    else if (event.kind === 'finished') this.isOrderly = event.isOrderly;
    else if (event.kind === 'collected') for (const each of event.units) this.#expect(each);
    else if (event.kind === 'broken' || event.kind === 'start' || event.kind === 'result') this.#addToUnit(event);
  }

  get finished(): Record<string, UnitResult> {
    const finished = [...this.#units].filter(([unit]) => !this.#left.get(unit));
    return Object.fromEntries(
      finished.map(([unit, result]) => [
        unit,
        result.carried ? { ...result, ms: Math.max(result.ms, this.#known[unit]?.ms ?? 0) } : result,
      ]),
    );
  }

  get unfinished(): string[] {
    return [...this.#left].flatMap(([unit, left]) => (left ? unit : []));
  }

  get running(): (RunEnd & { kind: 'timed-out' })['running'] {
    return [...this.#running.values()].map(({ unit, test, since }) => ({ unit, test, ms: Date.now() - since }));
  }

  /** Each worker of a parallel run collects the same tests. */
  #expect({ count, omitted, ...place }: InUnit & { count: number; omitted: string[] }): void {
    const unit = unitOf(this.#context, place);
    if (this.#left.has(unit)) return;
    const names = new Set(omitted);
    const tests = this.#known[unit]?.tests.filter(({ name }) => names.has(name)) ?? [];
    this.#left.set(unit, count);
    this.#units.set(unit, {
      ...this.#units.get(unit),
      tests,
      ms: 0,
      ...(tests.length > 0 && { carried: tests.length }),
    });
  }

  #addToUnit(event: Event & { kind: 'broken' | 'start' | 'result' }): void {
    const [unit, path] = [unitOf(this.#context, event), unitOf(this.#context, { file: event.file })];
    const result = this.#units.get(unit) ?? { tests: [], ms: 0 };
    this.#units.set(unit, result);
    if (event.kind === 'broken') result.error = failure(errorLines(event.message), placeIn(event.message, path));
    else if (event.kind === 'start')
      this.#running.set(unit + event.name, { unit, test: event.name, since: event.time });
    else {
      result.ms += event.time - (this.#running.get(unit + event.name)?.since ?? event.time);
      this.#running.delete(unit + event.name);
      this.#left.set(unit, Math.max(0, (this.#left.get(unit) ?? 0) - 1));
      result.tests.push({ ...this.#testOf(event), ...(event.doctest && { file: path }) });
    }
  }

  #testOf({ name, status, line, assertions, message, at }: Outcome): TestResult {
    const place = at ? `${projectPath(this.#context, at[0])}:${at[1]}` : undefined;
    return {
      name,
      status,
      ...(line && { line }),
      ...(assertions !== undefined && { assertions }),
      ...(status === 'failed' && { failure: failure(message ?? 'Failed.', place) }),
    };
  }
}

/** pytest marks the lines that state an error with an E, below the traceback. */
function errorLines(traceback: string): string {
  return traceback.match(/(?<=^E {3}).*/gm)?.join('\n') ?? tellingEnd(traceback);
}

function placeIn(traceback: string, file: string): string | undefined {
  const name = file.slice(file.lastIndexOf('/') + 1);
  const line = traceback.split('\n').find((each) => each.includes(`${name}:`) || each.includes(`${name}"`));
  const number = line?.match(/(?<=:)\d+(?=: in )|(?<=", line )\d+/)?.[0];
  return number && `${file}:${number}`;
}
