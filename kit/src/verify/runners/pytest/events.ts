// Folds what sopkit_pytest.py and sopkit_trace.py report into results.
import { join } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import { tryParseJson } from '../../../system/json.ts';
import type { RunEnd, SuiteContext, SuiteRun, TestResult, UnitResult } from '../runner.ts';
import { projectPath } from '../toolchain/launch.ts';
import { LineTally } from '../toolchain/line-tally.ts';
import { failure, tellingEnd } from '../toolchain/output.ts';
import { docUnit } from '../toolchain/units.ts';

type InUnit = { file: string; doctest?: boolean };
type Outcome = Pick<TestResult, 'name' | 'status' | 'line' | 'assertions'> & {
  message?: string;
  at?: [file: string, line: number] | null;
};
type Event = { time: number } & (
  | ({ kind: 'collected'; count: number } & InUnit)
  | ({ kind: 'broken'; message: string } & InUnit)
  | ({ kind: 'start'; name: string } & InUnit)
  | ({ kind: 'result' } & InUnit & Outcome)
  | { kind: 'lines'; file: string; covered: number[]; known: number[] }
  | { kind: 'live' }
  | { kind: 'finished'; status: number }
);

const NEVER_UNDER_TEST = /^\s*if ((\w+\.)?TYPE_CHECKING|__name__ == .__main__.):/;
const PLACEHOLDER = /^\s*(\.\.\.|pass|raise NotImplementedError\b.*)\s*$/;

export class PytestEvents {
  /** pytest's own exit status, once its session has come to an end. */
  status: number | undefined;
  readLiveSource = false;
  readonly #context: SuiteContext;
  readonly #files: Set<string>;
  readonly #expected = new Map<string, number>();
  readonly #units = new Map<string, UnitResult>();
  readonly #running = new Map<string, { unit: string; test: string; since: number }>();
  readonly #tally = new LineTally();

  constructor(context: SuiteContext) {
    this.#context = context;
    this.#files = new Set(context.files);
  }

  add(line: string): void {
    const event = tryParseJson(line) as Event | undefined;
    if (!event) return;
    if (event.kind === 'live') this.readLiveSource = true;
    else if (event.kind === 'finished') this.status = event.status;
    else if (event.kind === 'lines') this.#addLines(event);
    else this.#addToUnit(event);
  }

  get finished(): Record<string, UnitResult> {
    const unfinished = new Set(this.unfinished);
    return Object.fromEntries([...this.#units].filter(([unit]) => !unfinished.has(unit)));
  }

  get unfinished(): string[] {
    const short = [...this.#expected].filter(([unit, count]) => (this.#units.get(unit)?.tests.length ?? 0) < count);
    return short.map(([unit]) => unit);
  }

  get running(): (RunEnd & { kind: 'timed-out' })['running'] {
    return [...this.#running.values()].map(({ unit, test, since }) => ({ unit, test, ms: Date.now() - since }));
  }

  get lines(): SuiteRun['lines'] {
    return this.#tally.toLines((file) => runnableLinesIn(readTextIfPresent(join(this.#context.root, file)) ?? ''));
  }

  #addLines({ file, covered, known }: Event & { kind: 'lines' }): void {
    const path = projectPath(this.#context, file);
    if (!this.#files.has(path) || this.#expected.has(path)) return;
    const ran = new Set(covered);
    for (const line of known) this.#tally.add(path, line, ran.has(line));
  }

  #addToUnit(event: Event & { kind: 'collected' | 'broken' | 'start' | 'result' }): void {
    const path = projectPath(this.#context, event.file) || '.';
    const unit = event.doctest ? docUnit(path) : path;
    const result = this.#units.get(unit) ?? { tests: [], ms: 0 };
    this.#units.set(unit, result);
    if (event.kind === 'collected') this.#expected.set(unit, event.count);
    else if (event.kind === 'broken') result.error = failure(errorLines(event.message), placeIn(event.message, path));
    else if (event.kind === 'start')
      this.#running.set(unit + event.name, { unit, test: event.name, since: event.time });
    else {
      result.ms += event.time - (this.#running.get(unit + event.name)?.since ?? event.time);
      this.#running.delete(unit + event.name);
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
  const line = traceback.split('\n').find((each) => each.includes(`${name}:`));
  const number = line?.match(/:(\d+): in /)?.[1];
  return number && `${file}:${number}`;
}

/** False for lines that are there for type checkers or for running the file as a script, which no test can reach. */
function runnableLinesIn(text: string): (line: number) => boolean {
  const unreachable = new Set<number>();
  let guardDepth: number | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    const depth = line.search(/\S/);
    if (depth >= 0 && depth <= (guardDepth ?? -1)) guardDepth = undefined;
    if (guardDepth !== undefined || PLACEHOLDER.test(line)) unreachable.add(index + 1);
    else if (NEVER_UNDER_TEST.test(line)) guardDepth = depth;
  }
  return (line) => !unreachable.has(line);
}
