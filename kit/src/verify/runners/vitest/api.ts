// The parts of vitest that sopkit uses, as they are from version 2 on. Optional members came or went in that time.

export interface TaskError {
  name?: string;
  message?: string;
  stack?: string;
  diff?: string;
  cause?: TaskError;
  VITEST_TEST_PATH?: string;
}

export interface Task {
  id: string;
  type: string;
  name: string;
  mode: string;
  fails?: boolean;
  concurrent?: boolean;
  retry?: number;
  repeats?: number;
  suite?: Task;
  file: FileTask;
  tasks?: Task[];
  location?: { line: number };
  meta: { sopkitAssertions?: number };
  result?: { state: string; duration?: number; errors?: TaskError[] | undefined };
  context: { _local?: boolean; expect: Expect; skip(): void };
}

export interface FileTask extends Task {
  filepath: string;
  projectName?: string;
  collectDuration?: number;
  setupDuration?: number;
  environmentLoad?: number;
}

export interface TestRunner {
  onCollectStart?(file: FileTask): unknown;
  importFile(filepath: string, source: string): unknown;
  onBeforeRunTask?(test: Task): unknown;
  onBeforeTryTask?(test: Task, options: { retry: number }): unknown;
  onAfterTryTask?(test: Task, options: unknown): unknown;
  onAfterRunTask?(test: Task): unknown;
  onAfterRunFiles?(files: FileTask[]): unknown;
}
export type TestRunnerClass = new (config: unknown) => TestRunner;

export interface Expect {
  getState(): { assertionCalls: number };
}

export interface Config {
  root: string;
  runner?: string;
  pool: string;
  isolate?: boolean;
  environment: string;
  includeTaskLocation?: boolean;
  allowOnly: boolean;
  bail?: number;
  globalSetup: string[];
  /** Where `include` and `exclude` are looked for, if not in `root`. */
  dir?: string;
  include: string[];
  exclude: string[];
  includeSource?: string[];
  poolOptions?: Record<string, { isolate?: boolean; singleThread?: boolean; singleFork?: boolean } | undefined>;
  snapshotOptions: { updateSnapshot: string };
  coverage: { enabled: boolean };
  browser?: { enabled: boolean };
  typecheck?: { enabled: boolean };
  experimental?: { viteModuleRunner?: boolean };
}

export interface Project {
  config: Config;
  /** `server` before version 3. */
  vite?: Vite;
  server?: Vite;

  createSpecification?(file: string): Specification;
  globFiles?(include: string[], exclude: string[], folder: string): Promise<string[]>;
}

export interface ModuleNode {
  id: string | null;
  file: string | null;
  importedModules: Set<ModuleNode>;
}

export interface Optimizer {
  init(): Promise<void>;
  metadata: { optimized: Record<string, { src?: string }>; depInfoList: { src?: string }[] };
}

export interface Vite {
  moduleGraph: { getModulesByFile(file: string): Set<ModuleNode> | undefined };
  /** From vite 6, each with a graph of its own. */
  environments?: Record<string, Pick<Vite, 'moduleGraph'> & { depsOptimizer?: Optimizer }>;
  config: ViteConfig;
}

export interface ViteConfig {
  root: string;
  configFileDependencies: string[];
  server: { fs: { allow: string[] } };
  /** From vite 6. */
  environments?: Record<string, { optimizeDeps: { include?: string[] } }>;
}

/** A pair of project and file before version 2.1. */
export type Specification = { project?: Project; moduleId?: string; pool?: string; 0?: Project; 1?: string };

export interface Vitest extends Project {
  projects: Project[];
  reporters: object[];
  /** Before version 5, the order of the files depends on the sizes that this has read. */
  cache: { stats?: { populateStats(root: string, specifications: Specification[]): Promise<void> } };
  state: { idMap: Map<string, Task>; getFiles(paths?: string[]): FileTask[]; getUnhandledErrors(): TaskError[] };
  report(hook: string, ...args: unknown[]): Promise<void>;
  globTestSpecifications?(filters: string[]): Promise<Specification[]>;
  globTestFiles(filters: string[]): Promise<Specification[]>;
  runFiles(specifications: Specification[], all: boolean): Promise<unknown>;
  close(): Promise<void>;
}

export interface WorkerState {
  config: { setupFiles: string[] };
  /** From version 4. */
  evaluatedModules?: {
    getModuleById(id: string): EvaluatedModule | undefined;
    idToModuleMap: Map<string, EvaluatedModule>;
  };
  /** Before version 4. */
  moduleCache?: Map<string, EvaluatedModule>;
}

/** It has `code` if vite runs it: in `meta` from version 4. */
export interface EvaluatedModule {
  /** By id. */
  imports?: Set<string>;
  code?: string;
  meta?: { sourceMap?: string; code?: string };
}

export interface VitestNode {
  parseCLI(argv: string[], config: object): { filter: string[]; options: Record<string, unknown> };
  createVitest(mode: 'test', options: object, viteOverrides: object): Promise<Vitest>;
}
