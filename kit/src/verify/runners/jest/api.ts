// The parts of jest that sopkit uses, as they are from version 29 on.

export interface ProjectConfig {
  displayName?: { name: string };
  rootDir: string;
  cacheDirectory: string;
  testRunner: string;
  testEnvironment: string;
  resolver?: string;
  transform: [pattern: string, transformer: string, options: Record<string, unknown>][];
  /** Added by sopkit: the framework that `testRunner` named before sopkit wrapped it. */
  sopkitFramework?: string;
}

export interface Test {
  path: string;
  context: { config: ProjectConfig };
}

export interface Sequencer {
  sort(tests: Test[]): Test[] | Promise<Test[]>;
}
export type SequencerClass = new (options: unknown) => Sequencer;

export interface AssertionResult {
  ancestorTitles: string[];
  title: string;
  status: string;
  failureMessages: string[];
  location?: { line: number } | null;
  numPassingAsserts: number;
  /** Set by sopkit for `test.failing`, as jest 30 does by itself. */
  failing?: boolean;
}

export interface FileResult {
  testResults: AssertionResult[];
  testExecError?: { message?: string; stack?: string | null };
  failureMessage?: string | null;
  perfStats: { runtime: number };
}

export interface Block {
  name: string;
  parent?: Block;
  failing?: boolean;
  concurrent?: boolean;
  errors: unknown[];
}

export interface Environment {
  global: typeof globalThis;
  handleTestEvent?(event: { name: string; test?: Block }, state: unknown): unknown;
}
