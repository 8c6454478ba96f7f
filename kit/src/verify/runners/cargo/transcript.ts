// Folds what `cargo test --message-format=json` prints, with both streams in order, into results.
import { basename } from 'node:path';
import { tryParseJson } from '../../../system/json.ts';
import type { Failure, RunEnd, SuiteContext, TestResult, UnitResult } from '../runner.ts';
import { projectPath } from '../toolchain/launch.ts';
import { detached, failure, tellingEnd } from '../toolchain/output.ts';
import { docUnit } from '../toolchain/units.ts';
import { moduleFileOf, type Workspace } from './workspace.ts';

interface BuildMessage {
  reason: string;
  target?: { src_path: string };
  profile?: { test: boolean };
  executable?: string | null;
  message?: {
    level: string;
    rendered: string;
    spans: { file_name: string; line_start: number; is_primary: boolean }[];
  };
}

interface Target {
  unit: string;
  since: number;
  tests: Map<string, TestResult>;
  output: string;
  /** How many runs of the standard harness have begun and not given their summary. Undefined with another harness. */
  open?: number;
  /** A test whose name is printed and whose verdict is not. */
  awaited?: string | undefined;
  /** The failed test whose captured output is being printed. */
  quoted?: { test: TestResult; text: string } | undefined;
}

const KEPT_OUTPUT = 4000;
const STATUSES: Record<string, TestResult['status']> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };
const TEST_LINE = /test (\S+|\S.* - (?:.* )?\(line \d+\))(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/;

export class Transcript {
  readonly units: Record<string, UnitResult> = {};
  /** Every program built, to read coverage from. */
  readonly programs = new Set<string>();
  readonly #unitOfProgram = new Map<string, string>();
  readonly #context: SuiteContext;
  readonly #workspace: Workspace;
  readonly #files: Set<string>;
  #building = true;
  #target: Target | undefined;

  constructor(context: SuiteContext, workspace: Workspace) {
    this.#context = context;
    this.#workspace = workspace;
    this.#files = new Set(context.files);
  }

  /** False until a test program has been started. */
  get hasRun(): boolean {
    return Object.values(this.units).some(({ error, tests }) => !error || tests.length > 0);
  }

  add(line: string): void {
    if (this.#building) {
      if (line.startsWith('{')) this.#addBuildMessage(tryParseJson(line) as BuildMessage | undefined);
      return;
    }
    const unit = this.#unitAnnouncedBy(line);
    if (unit) {
      this.finishTarget();
      this.#target = { unit, since: Date.now(), tests: new Map(), output: '' };
    } else if (this.#target) this.#addTestLine(this.#target, line);
  }

  /** `pending` is the line that was left unfinished. */
  running(pending: string): (RunEnd & { kind: 'timed-out' })['running'] {
    const target = this.#target;
    if (!target) return [];
    const id = TEST_LINE.exec(pending)?.[1] ?? target.awaited;
    // On several threads, a test is named only when it ends.
    const done = new Set([...target.tests.values()].map(({ file, name }) => `${file}${name}`));
    const waiting = this.#context.earlier?.units[target.unit]?.tests.find(
      ({ file, name }) => !done.has(`${file}${name}`),
    );
    const test = id ? this.#identify(target.unit, id).name : waiting?.name;
    return [{ unit: target.unit, ...(test && { test }), ms: Date.now() - target.since }];
  }

  finishTarget(): void {
    if (!this.#target) return;
    const { unit, since, output, open } = this.#target;
    const tests = [...this.#target.tests.values()];
    const unexplained = /^error: (doc)?test failed/m.test(output) && !tests.some(({ status }) => status === 'failed');
    const what = open ? 'The test program exited before its tests finished.' : 'The test program failed.';
    const error = open || unexplained ? failure(`${what}\n${tellingEnd(output)}`) : undefined;
    this.units[unit] = { tests, ms: Date.now() - since, ...(error && { error }) };
    this.#target = undefined;
    this.#context.progress(Object.keys(this.units).length);
  }

  #addBuildMessage(built: BuildMessage | undefined): void {
    if (built?.reason === 'build-finished') this.#building = false;
    if (!built?.target) return;
    const unit = projectPath(this.#context, built.target.src_path);
    if (built.executable) this.programs.add(built.executable);
    if (built.executable && built.profile?.test) this.#unitOfProgram.set(basename(built.executable), unit);
    if (built.message?.level !== 'error' || unit.startsWith('../')) return;
    const span = built.message.spans.find(({ is_primary }) => is_primary);
    const error = failure(built.message.rendered, span && this.#place(span.file_name, span.line_start));
    this.units[unit] ??= { tests: [], ms: 0, error };
  }

  #unitAnnouncedBy(line: string): string | undefined {
    const program = / {5}Running .*\((.+)\)$/.exec(line)?.[1];
    if (program) return this.#unitOfProgram.get(basename(program));
    const name = / {3}Doc-tests (\S+)$/.exec(line)?.[1]?.replaceAll('-', '_');
    const library = name && this.#workspace.crates.find((crate) => crate.library?.name === name)?.library;
    return library ? docUnit(library.file) : undefined;
  }

  #addTestLine(target: Target, line: string): void {
    target.output = `${target.output}${line}\n`.slice(-KEPT_OUTPUT);
    const heading = target.tests.get(/^---- (.+) stdout ----$/.exec(line)?.[1] ?? '');
    if (target.quoted && !heading && line !== 'failures:') {
      target.quoted.text = `${target.quoted.text}${line}\n`.slice(-KEPT_OUTPUT);
      return;
    }
    if (target.quoted) target.quoted.test.failure = this.#failureOf(target.quoted.text);
    target.quoted = heading && { test: heading, text: '' };

    if (/^running \d+ tests?$/.test(line)) target.open = (target.open ?? 0) + 1;
    if (line.startsWith('test result: ') && target.open) target.open -= 1;
    const [, id = target.awaited, rest = line] = (line.includes(' ... ') && TEST_LINE.exec(line.slice(-1000))) || [];
    if (!id) return;
    // What a test prints past the capture comes between its name and its verdict.
    const status = STATUSES[/^(ok|FAILED|ignored)\b/.exec(rest)?.[1] ?? /(ok|FAILED)$/.exec(rest)?.[1] ?? ''];
    target.awaited = status ? undefined : id;
    if (!status) return;
    const test = { ...this.#identify(target.unit, detached(id)), status };
    target.tests.set(detached(id), status === 'failed' ? { ...test, failure: failure('Failed.') } : test);
  }

  #identify(unit: string, id: string): Pick<TestResult, 'name' | 'file' | 'line'> {
    const [, source, item, line] = /^(.+) - (?:(.*) )?\(line (\d+)\)$/.exec(id) ?? [];
    if (source) {
      const file = projectPath(this.#context, source, this.#workspace.folder);
      return { name: `example of ${item ?? basename(file)}`, file, line: Number(line) };
    }
    const { file, rest } = moduleFileOf(this.#files, unit, id.split('::'));
    return { name: rest.join(' > '), file };
  }

  #failureOf(output: string): Failure {
    const panic = [...output.matchAll(/^thread .* panicked at (.+):(\d+):\d+:$/gm)].at(-1);
    const said = output
      .slice(panic ? panic.index + panic[0].length : 0)
      .replace(/^(note: run with|stack backtrace:).*/ms, '');
    return failure(detached(said), panic?.[1] && this.#place(panic[1], Number(panic[2])));
  }

  #place(path: string, line: number): string | undefined {
    const file = projectPath(this.#context, path, this.#workspace.folder);
    return this.#files.has(file) ? `${file}:${line}` : undefined;
  }
}
