// In a worker that keeps its modules, a test file imports many that do not run again, and so leave no trace.
import { resolve } from 'node:path';
import type { Trace } from '../selection/trace.ts';
import type { WorkerState } from './api.ts';

export class ImportGraph {
  readonly #state: WorkerState;
  /** The project's files that Node loaded without vite, so that nothing says who imports them. */
  readonly #unplaced = new Set<string>();

  constructor(state: WorkerState) {
    this.#state = state;
  }

  /** Undefined where the graph may lack an import: before version 4, and once a mock has stood in for a module. */
  of(testFile: string, { scripts }: Trace): string[] | undefined {
    const { evaluatedModules: modules, config } = this.#state;
    if (!modules || [...modules.idToModuleMap.keys()].some((id) => id.startsWith('mock:'))) return undefined;
    const nodesOf = (file: string) => [...(modules.getModulesByFile(file.replaceAll('\\', '/')) ?? [])];
    for (const { file } of scripts) if (nodesOf(file).every(({ meta }) => meta?.externalize)) this.#unplaced.add(file);
    const reached = new Set([testFile, ...config.setupFiles].flatMap(nodesOf));
    for (const { imports } of reached) {
      for (const id of imports) {
        const imported = modules.getModuleById(id);
        if (imported && !imported.meta?.externalize) reached.add(imported);
      }
    }
    return [...this.#unplaced, ...Array.from(reached, ({ file }) => resolve(file))];
  }
}
