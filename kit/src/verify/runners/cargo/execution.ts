import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { ProgramResult } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import type { Change, Execution, RunEnd, Selection, SuiteContext, SuiteRun } from '../runner.ts';
import { crashed, folderOf, launch, succeeded, wasNotFound } from '../toolchain/launch.ts';
import { LineReader } from '../toolchain/output.ts';
import { buildEnvironment, dropStaleBuilds, withLockfile } from './build-folder.ts';
import { findLlvmTools, instrumentation, readCoverage } from './coverage.ts';
import { Transcript } from './transcript.ts';
import { argumentsFor, cargoCommand, readWorkspace, select, type Workspace } from './workspace.ts';

export const INSTALL_RUST = 'cargo is not installed, or is not on the PATH. Get it from https://rustup.rs.';
const CANNOT_BUILD =
  /^error: (failed to (download|get `.*` as a dependency)|linker `.*` not found|toolchain .* is not installed|rustup could not).*/m;
const LONGEST_DIAGNOSTIC = 2 ** 20;
/** The transcript needs cargo's plain wording, and the harness's. */
const PLAIN = {
  CARGO_TERM_QUIET: 'false',
  CARGO_TERM_VERBOSE: 'false',
  CARGO_TERM_COLOR: 'never',
  RUST_BACKTRACE: '0',
  RUST_TEST_NOCAPTURE: undefined,
};

export class CargoExecution implements Execution {
  readonly #context: SuiteContext;
  #workspace: ReturnType<typeof readWorkspace> | undefined;
  #tools: ReturnType<typeof findLlvmTools> | undefined;
  #isFresh = false;

  constructor(context: SuiteContext) {
    this.#context = context;
    this.#tools = context.liveRoot ? undefined : findLlvmTools(folderOf(context), context.suite);
  }

  async select(changes: readonly Change[]): Promise<Selection> {
    const workspace = await this.#read();
    return 'crates' in workspace ? select(this.#context, workspace, changes) : { all: 'cargo metadata failed' };
  }

  async run(units: readonly string[] | 'all'): Promise<SuiteRun> {
    const workspace = await this.#read();
    if (!('crates' in workspace)) return { end: endWithoutTests(workspace), units: {} };
    return withLockfile(this.#context, workspace, () => this.#test(workspace, units));
  }

  async close(): Promise<void> {
    await this.#tools;
  }

  #read(): ReturnType<typeof readWorkspace> {
    this.#workspace ??= readWorkspace(this.#context);
    return this.#workspace;
  }

  async #test(workspace: Workspace, units: readonly string[] | 'all'): Promise<SuiteRun> {
    const context = this.#context;
    if (!this.#isFresh) await dropStaleBuilds(context, workspace);
    this.#isFresh = true;
    const tools = await this.#tools;
    const profiles = mkdtempSync(join(context.tempFolder, 'cargo-'));
    const coverage = tools && instrumentation(context, profiles);
    const line = shellLine(cargoCommand(context.suite), [
      ...['test', '--no-fail-fast', '--message-format=json', ...(coverage?.args ?? [])],
      ...argumentsFor(context, workspace, units).filter(
        (arg) => !/^(-q|--quiet|-v|--verbose|--no-?capture|--no-fail-fast)$/.test(arg),
      ),
    ]);
    const transcript = new Transcript(context, workspace);
    const reader = new LineReader((text) => transcript.add(text), LONGEST_DIAGNOSTIC);
    // Cargo names a target on one stream and the target reports on the other, so only one pipe keeps them in order.
    const env = { ...PLAIN, ...buildEnvironment(context), ...coverage?.env };
    const result = await launch(context, { command: `${line} 2>&1`, env, onOutput: (chunk) => reader.write(chunk) });

    if (result.kind === 'timed-out') {
      return { end: { kind: 'timed-out', running: transcript.running(reader.pending) }, units: transcript.units };
    }
    transcript.finishTarget();
    if (!transcript.hasRun && !succeeded(result)) return this.#notBuilt(result, transcript, units);
    const lines = tools && (await readCoverage(context, tools, profiles, transcript));
    return {
      end: result.kind === 'exited' ? { kind: 'finished' } : crashed('cargo test', result, 'before its tests finished'),
      units: transcript.units,
      ...(lines && { lines }),
      ...(context.liveRoot && { readLiveSource: workspace.usesLiveTree }),
    };
  }

  /** One target that does not compile keeps cargo from running any, so the others share its error and are not gone. */
  #notBuilt(result: ProgramResult, { units: broken }: Transcript, asked: readonly string[] | 'all'): SuiteRun {
    const [first] = Object.values(broken);
    const end = endWithoutTests(result);
    if (!first || end.kind === 'unavailable') return { end, units: {} };
    const others = asked === 'all' ? Object.keys(this.#context.earlier?.units ?? {}) : asked;
    const waiting = others.filter((unit) => this.#context.earlier?.units[unit]?.tests.length ?? true);
    return {
      end: { kind: 'finished' },
      units: { ...Object.fromEntries(waiting.map((unit) => [unit, first])), ...broken },
    };
  }
}

function endWithoutTests(result: ProgramResult): RunEnd {
  if (result.kind === 'timed-out') return { kind: 'timed-out', running: [] };
  if (wasNotFound(result)) return { kind: 'unavailable', message: INSTALL_RUST };
  const missing = CANNOT_BUILD.exec(result.tail)?.[0];
  if (missing)
    return { kind: 'unavailable', message: `cargo lacks what it needs to build. Try \`cargo fetch\`. ${missing}` };
  return crashed(
    'cargo',
    { ...result, tail: result.tail.replace(/^(\{|.*"reason":).*\n/gm, '') },
    'before it ran a test',
  );
}
