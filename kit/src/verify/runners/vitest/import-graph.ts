// In a worker that keeps its modules, a test file imports many that do not run again, and so leave no trace.
import type { Trace } from '../selection/trace.ts';
import type { EvaluatedModule, WorkerState } from './api.ts';

export class ImportGraph {
  readonly #state: WorkerState;
  /** The project's files that Node loaded without vite, so that nothing says who imports them. */
  readonly #unplaced = new Set<string>();

  constructor(state: WorkerState) {
    this.#state = state;
  }

  get size(): number {
    return this.#modules.size;
  }

  /** Undefined where the graph may lack an import, as it may once a mock has stood in for a module. */
  of(testFile: string, { scripts }: Trace): string[] | undefined {
    const modules = this.#modules;
    if (!modules.has(testFile) || [...modules.keys()].some((id) => id.startsWith('mock:'))) return undefined;
    for (const { file } of scripts) {
      if (!isRunByVite(modules.get(file.replaceAll('\\', '/')))) this.#unplaced.add(file);
    }
    const reached = new Set([testFile, ...this.#state.config.setupFiles]);
    for (const id of reached) for (const imported of modules.get(id)?.imports ?? []) reached.add(imported);
    const files = [...reached].filter((id) => !id.includes('/node_modules/')).map((id) => id.replace(/\?.*/, ''));
    return [...this.#unplaced, ...files];
  }

  /** By id, which for a file is its path with any query. */
  get #modules(): ReadonlyMap<string, EvaluatedModule> {
    return this.#state.evaluatedModules?.idToModuleMap ?? this.#state.moduleCache ?? new Map();
  }
}

function isRunByVite(module: EvaluatedModule | undefined): boolean {
  return (module?.meta ?? module)?.code !== undefined;
}
