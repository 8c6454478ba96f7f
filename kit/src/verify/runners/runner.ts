// The one interface between the gate and a test runner. Paths are from the project root, with forward slashes.
import type { SuiteConfig, SuiteDraft } from '../../config/verify-config.ts';

export interface Runner {
  /** The suite that a step of the project's test command amounts to, if that step starts this runner. */
  recognise(invocation: Invocation): SuiteDraft | undefined;
  /** The suite that the files of `folder` suggest, where no test command has named one for this runner. */
  detect(folder: string): SuiteDraft | undefined;
  /** Whether a suite in `outer` also runs the tests of the project in `inner`, below it. Without this, it does. */
  reaches?(outer: string, inner: string): boolean;
  /** What this suite gets in this project, for `doctor`. */
  inspect(root: string, suite: SuiteConfig): Promise<Support> | Support;
  /** Starts nothing that `select` or `run` may turn out not to need, unless that saves time. */
  open(context: SuiteContext): Execution;
  /** Starts the runner while the agent works, for `open` to take over. It must load none of the project's code. */
  warm?(context: WarmContext): Promise<void>;
  /** Caches of the toolchain's own, keyed by content, that it cannot build without. A scratch run may write there. */
  buildCaches?(root: string, suite: SuiteConfig): Promise<string[]>;
  /** A shell line, from the project root, that runs one unit or test again. */
  rerunCommand(suite: SuiteConfig, unit: string, test?: string): string;
}

/** One program that a test command starts. */
export interface Invocation {
  /** The program and its arguments. */
  words: string[];
  /** What came before them and only starts them, such as `uv run`. */
  launcher: string[];
  /** Whether some word is made as the command runs, as `$(go list ./...)` is. */
  isComputed: boolean;
  /** The text of a file of the project, by its path from where the program runs. */
  read(path: string): string | undefined;
}

export interface Support {
  /** Why the suite cannot run here, and how to install what it needs. */
  missing?: string;
  /** Whether results name each test, and not only the suite. */
  tests: boolean;
  coverage: boolean;
  /** In a few words: "by function run", "by package", "whole suite". */
  selection: string;
  /** Why it gets less than its runner usually does, as a sentence. */
  limit?: string | undefined;
}

export interface SuiteContext {
  /** The tree to test: the project, or a scratch copy of it. */
  root: string;
  /** Set for a scratch copy: the project itself. Code loaded from there must be avoided, or reported. */
  liveRoot?: string;
  suite: SuiteConfig;
  /** Every file of the tree. */
  files: readonly string[];
  /** What the last run of this suite left, if it is to be built on. */
  earlier?: { units: Record<string, UnitResult>; memory: unknown };
  /** Shared by the suites that run on one tree: the files that Node, with no loader, has been seen to compile. */
  compiled?: Set<string> | undefined;
  /** An empty folder outside the tree, removed afterwards. */
  tempFolder: string;
  /** A folder outside the tree that lasts between runs, for build caches. */
  cacheFolder: string;
  /** Another runner works beside this one, so no processor is free for what may not be needed. */
  isCrowded?: boolean | undefined;
  /** When to give up, as `Date.now()` counts. */
  deadline: number;
  /** Gives up sooner, as at the deadline. */
  signal?: AbortSignal | undefined;
  /** Gets all of the runner's output. */
  log(chunk: Buffer | string): void;
  progress(finishedUnits: number, totalUnits?: number): void;
}

export interface WarmContext extends Pick<SuiteContext, 'root' | 'suite' | 'tempFolder' | 'cacheFolder'> {
  /** What the last run of this suite left. */
  memory: unknown;
}

export interface Execution {
  /** The units that `changes`, made since `context.earlier`, can affect. When in doubt, more. */
  select(changes: readonly Change[]): Promise<Selection> | Selection;
  /**
   * May be called again, to confirm a failure, and should then be cheap. A unit that is asked for but is gone, or that
   * the runner's config no longer collects, is simply absent from the result. Writes nothing into the tree by itself:
   * no snapshot, report or cache.
   */
  run(units: readonly string[] | 'all'): Promise<SuiteRun>;
  /** A run is likely to follow, so starts the runner. Source files may still change until then, but not its config. */
  start?(): void;
  /** Leaves no process behind. */
  close(): Promise<void> | void;
}

export interface Change {
  path: string;
  kind: 'added' | 'edited' | 'deleted';
  /** On either side. */
  isLink?: boolean;
  /** The file's text on either side, read on demand. Undefined where it is absent, or was too large to keep. */
  before(): string | undefined;
  after(): string | undefined;
}

/** Each reason is for a person: "ran chunk() in src/chunk.ts". Units include new and deleted ones. */
export type Selection = { all: string } | SomeUnits;

export interface SomeUnits {
  units: Map<string, string>;
  /** For each unit that is known to run an edited function, a name for that function. */
  editsRun?: Map<string, string>;
  /** Set if they may be run a few at a time: each run is then cheap to start, and its `memory` covers the earlier ones. */
  isDivisible?: boolean;
  /** Set if the records must follow an edit even where no unit runs. A run of no units does that. */
  movesRecords?: boolean;
}

export interface SuiteRun {
  end: RunEnd;
  /** The units that finished. */
  units: Record<string, UnitResult>;
  /** Which lines this run executed, for each project file that it loaded. Absent where that cannot be measured. */
  lines?: Record<string, LineCoverage>;
  /** JSON that later selection needs, for the whole suite: `context.earlier.memory` brought up to date. */
  memory?: unknown;
  /** True if a scratch run loaded code from `liveRoot`, outside its installed dependencies. */
  readLiveSource?: boolean;
  /** As `Support.limit`, for the user to be told once. */
  limit?: string | undefined;
}

export type RunEnd =
  | { kind: 'finished' }
  /** It died, exited before its tests finished, or left no fresh report. */
  | { kind: 'crashed'; message: string }
  /** `unfinished` is every unit still to run, if the runner knows them. */
  | { kind: 'timed-out'; running: { unit: string; test?: string; ms: number }[]; unfinished?: string[] }
  /** The runner or the project's dependencies are not installed. The message says what to install. */
  | { kind: 'unavailable'; message: string };

/** The one unit of a runner that cannot run a part of its suite. */
export const WHOLE_SUITE = '*';

/** A unit is the least that a runner can be asked to run: a test file, a Go package, a cargo target. */
export interface UnitResult {
  tests: TestResult[];
  /** A failure that belongs to no test: the unit did not load or compile, a hook threw, a bare command failed. */
  error?: Failure;
  ms: number;
  /** For a check that failed and said where. It then has no `error`, since only what is new among these counts. */
  diagnostics?: Diagnostic[];
  /** How many of `tests`, from the first, were not affected, and so kept their results when the others last ran. */
  carried?: number;
  /** For a unit that is an SOP: the project's tools that it uses. */
  tools?: ToolUse[];
}

/** One complaint of a type checker or a linter. */
export interface Diagnostic {
  file: string;
  line: number;
  message: string;
  isWarning?: boolean;
}

export interface ToolUse {
  name: string;
  file: string;
  sop: string;
  /** Whether a case ran it. */
  ran: boolean;
}

export interface TestResult {
  /** The same from run to run, with groups joined by " > ". Two tests may share a name. */
  name: string;
  /** Todo, expected failures and tests left out by `only` are all skipped. */
  status: 'passed' | 'failed' | 'skipped';
  /** Where it is defined, if known. No `file` means the unit itself. */
  file?: string;
  line?: number;
  /** How many assertions ran, where the runner can count them. */
  assertions?: number;
  /** For a test that is data: a digest of all but its name, and the file that it tests. Its count is then exact. */
  digest?: string;
  subject?: string;
  failure?: Failure;
}

/** Names a test within its suite. */
export function testKey(unit: string, test: string): string {
  return `${unit}\n${test}`;
}

export interface Failure {
  /** At most 2,000 characters, with no colour codes and no stack. The gate redacts it. */
  message: string;
  /** `path:line` in the project. */
  at?: string;
  /** In a scratch run: it may be confinement's doing, so it proves nothing. */
  denied?: boolean;
}

/** Line numbers of the original source, from 1. Lines that hold no code are in neither list. */
export interface LineCoverage {
  covered: number[];
  missed: number[];
}

/** In `node_modules`. Each package manager rewrites one of these when it installs, which changes no file of the tree. */
export const INSTALL_RECORDS = ['.package-lock.json', '.modules.yaml', '.yarn-state.yml', '.yarn-integrity'];
