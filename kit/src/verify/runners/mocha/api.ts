// The parts of mocha that sopkit uses, as they are from version 8 on.

/** A test or a hook. An error that no test caught is reported on one that is neither. */
export interface Runnable {
  type?: 'test' | 'hook';
  title: string;
  file?: string;
  parent?: Suite;
  retries(count: number): void;
  isPending(): boolean;
  /** A test that is tried again is a copy. */
  retriedTest?(): Runnable | undefined;
}

export interface Suite {
  title: string;
  root: boolean;
  file?: string;
  parent?: Suite;
  tests: Runnable[];
  suites: Suite[];
  _beforeAll: Runnable[];
  _beforeEach: Runnable[];
  _afterEach: Runnable[];
  _afterAll: Runnable[];
  hasOnly(): boolean;
  once(event: 'require' | 'suite', listener: (added: unknown) => void): void;
  off(event: 'suite', listener: () => void): void;
}

export interface MochaRunner {
  on(event: 'suite' | 'suite end', listener: (suite: Suite) => void): void;
  on(event: 'test' | 'test end' | 'hook' | 'pass', listener: (runnable: Runnable) => void): void;
  on(event: 'fail', listener: (runnable: Runnable, error: MochaError) => void): void;
  abort(): void;
  /** The test that is running. */
  test: Runnable;
  runTest(done: (error?: unknown) => void): void;
}

export type MochaError = Error & { actual?: unknown; expected?: unknown };

export interface Mocha {
  files: string[];
  suite: Suite;
  options: { delay?: boolean };
  loadFilesAsync(): Promise<void>;
  run(done: (failures: number) => void): MochaRunner;
}
