// Folds the events of `go test -json` into results.
import { join, posix } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import { tryParseJson } from '../../../system/json.ts';
import type { Failure, RunEnd, SuiteContext, TestResult, UnitResult } from '../runner.ts';
import { projectPath } from '../toolchain/launch.ts';
import { failure, tellingEnd } from '../toolchain/output.ts';
import type { GoPackage } from './packages.ts';

interface Event {
  Action: string;
  Package?: string;
  Test?: string;
  Output?: string;
  Elapsed?: number;
  /** Of a package that is being built, and of one that could not be. */
  ImportPath?: string;
  FailedBuild?: string;
}

interface Progress {
  since: number;
  tests: TestResult[];
  running: Map<string, { since: number; output: Excerpt; paused: boolean }>;
  output: Excerpt;
  /** The test binary printed its verdict, which it does only after the last test. */
  concluded: boolean;
}

const KEPT_OUTPUT = 4000;
const STATUSES: Record<string, TestResult['status']> = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|FAIL|SKIP):|coverage: |FAIL\t|ok {2}\t|exit status)/;

/** The end of some output, or the start of a panic, which a long dump of goroutines follows. */
class Excerpt {
  text = '';
  #panicked = false;

  add(output: string): void {
    if (FRAMING.test(output)) return;
    if (!this.#panicked && /^(panic|fatal error): /.test(output)) [this.#panicked, this.text] = [true, ''];
    if (!this.#panicked) this.text = (this.text + output).slice(-KEPT_OUTPUT);
    else if (this.text.length < KEPT_OUTPUT) this.text += output;
  }
}

export class GoEvents {
  readonly units: Record<string, UnitResult> = {};
  /** What the compiler said, by package, and under '' where Go before 1.24 does not say which. */
  readonly #builds = new Map<string, string>();
  readonly #started = new Map<GoPackage, Progress>();
  readonly #packages: Map<string, GoPackage>;
  readonly #context: SuiteContext;

  constructor(context: SuiteContext, packages: GoPackage[]) {
    this.#context = context;
    this.#packages = new Map(packages.map((each) => [each.importPath, each]));
  }

  add(line: string): void {
    const event = line.startsWith('{') ? (tryParseJson(line) as Event | undefined) : plainEvent(line);
    if (event?.Action === 'build-output') {
      const key = event.ImportPath ?? '';
      this.#builds.set(key, `${this.#builds.get(key) ?? ''}${event.Output}`.slice(0, KEPT_OUTPUT));
    }
    const owner = this.#packages.get(event?.Package ?? '');
    if (!event || !owner) return;
    const progress = this.#started.get(owner) ?? newProgress();
    this.#started.set(owner, progress);
    if (event.Test) this.#addToTest(owner, progress, event, event.Test);
    else if (event.Action in STATUSES) this.#finish(owner, progress, event);
    else if (/^(PASS|FAIL)\n$/.test(event.Output ?? '')) progress.concluded = true;
    else progress.output.add(event.Output ?? '');
  }

  get running(): (RunEnd & { kind: 'timed-out' })['running'] {
    return [...this.#started].flatMap(([{ folder: unit }, progress]) => {
      const active = [...progress.running].findLast(([, { paused }]) => !paused);
      return { unit, ...(active && { test: nameOf(active[0]) }), ms: Date.now() - (active?.[1] ?? progress).since };
    });
  }

  #addToTest(owner: GoPackage, progress: Progress, { Action, Output }: Event, id: string): void {
    if (Action === 'run') progress.running.set(id, { since: Date.now(), output: new Excerpt(), paused: false });
    const test = progress.running.get(id);
    if (Output) (test?.output ?? progress.output).add(Output);
    if (test && (Action === 'pause' || Action === 'cont')) test.paused = Action === 'pause';
    const status = STATUSES[Action];
    if (!test || !status) return;
    progress.running.delete(id);
    const name = nameOf(id);
    if (status !== 'failed') {
      progress.tests.push({ name, status });
      return;
    }
    const said = test.output.text.trim() && this.#failureOf(owner, test.output.text);
    const subtest = progress.tests.find((each) => each.status === 'failed' && each.name.startsWith(`${name} > `));
    // A parent fails with its subtest, and a panic there is printed under the parent.
    if (subtest && said && subtest.failure?.message === 'Failed.') subtest.failure = said;
    else if (said || !subtest) progress.tests.push({ name, status, failure: said || failure('Failed.') });
    if (subtest && progress.tests.at(-1)?.name !== name) progress.tests.push({ name, status: 'passed' });
  }

  #finish(owner: GoPackage, progress: Progress, event: Event): void {
    this.#started.delete(owner);
    const definitions = definitionsIn(this.#context.root, owner.testFiles);
    const tests = progress.tests.map((test) => ({ ...test, ...definitions.get(test.name.split(' > ')[0] ?? '') }));
    const error = this.#errorOf(owner, progress, event);
    this.units[owner.folder] = { tests, ms: (event.Elapsed ?? 0) * 1000, ...(error && { error }) };
    this.#context.progress(Object.keys(this.units).length, this.#packages.size);
  }

  #errorOf(owner: GoPackage, { tests, running, output, concluded }: Progress, event: Event): Failure | undefined {
    const failed = event.Action === 'fail';
    const build = this.#builds.get(event.FailedBuild ?? '');
    if (failed && build && tests.length + running.size === 0) {
      const [, file, line] = /^(?:vet: )?(\S.*?\.go):(\d+)/m.exec(build) ?? [];
      return failure(build.replace(/^#.*\n/gm, ''), file && `${projectPath(this.#context, file)}:${line}`);
    }
    const said = this.#failureOf(owner, [...running.values()].map((test) => test.output.text).join('') + output.text);
    const last = [...running].findLast(([, { paused }]) => !paused)?.[0];
    if (concluded && !last) {
      return failed && !tests.some(({ status }) => status === 'failed')
        ? failure(said.message || 'Failed.', said.at)
        : undefined;
    }
    // A TestMain that has never run its tests here is opting out, as one for integration tests does.
    const hadTests = tests.length + running.size > 0 || !!this.#context.earlier?.units[owner.folder]?.tests.length;
    if (!failed && !hadTests) return undefined;
    const when = last ? `during ${nameOf(last)}` : 'before its tests finished';
    return failure(`The test program exited ${when}.\n${said.message}`, said.at);
  }

  #failureOf({ folder }: GoPackage, output: string): Failure {
    const [message = '', stack = ''] = output.split(/\n+goroutine \d+ /, 2);
    const frames = Array.from(
      stack.matchAll(/^\t(.+\.go):(\d+)/gm),
      ([, file = '', line]) => `${projectPath(this.#context, file)}:${line}`,
    );
    const logged = /^\s+([^\s/]+\.go:\d+): /m.exec(message)?.[1];
    const at = frames.find((frame) => !frame.startsWith('../')) ?? (logged && posix.join(folder, logged));
    return failure(tellingEnd(message.replace(/^ {4}/gm, '')), at);
  }
}

function newProgress(): Progress {
  return { since: Date.now(), tests: [], running: new Map(), output: new Excerpt(), concluded: false };
}

/** Before 1.24, Go reports builds in plain text among the events. */
function plainEvent(line: string): Event {
  const failed = /^FAIL\t(\S+) \[(build|setup) failed\]/.exec(line)?.[1];
  return failed ? { Action: 'fail', Package: failed } : { Action: 'build-output', Output: `${line}\n` };
}

function nameOf(id: string): string {
  return id.replaceAll('/', ' > ');
}

function definitionsIn(root: string, files: string[]): Map<string, { file: string; line: number }> {
  const definitions = new Map<string, { file: string; line: number }>();
  for (const file of files) {
    for (const [index, text] of (readTextIfPresent(join(root, file)) ?? '').split('\n').entries()) {
      const name = /^func ((?:Test|Example|Fuzz)[^(\s]*)\(/.exec(text)?.[1];
      if (name) definitions.set(name, { file, line: index + 1 });
    }
  }
  return definitions;
}
