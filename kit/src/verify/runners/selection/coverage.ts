// Reads each script run as the functions and lines of its source file, and gathers the lines.
import { join } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import type { LineCoverage } from '../runner.ts';
import { type KeptState, keptStateOf } from './kept-state.ts';
import type { Meter } from './language.ts';
import { executionOf, mapScript, type ScriptMap } from './script-map.ts';
import { structureOf } from './structure.ts';
import type { ScriptRun } from './trace.ts';

export class Coverage implements Meter {
  readonly #root: string;
  readonly #readScript: (source: string) => string;
  readonly #maps = new Map<string, ScriptMap | undefined>();
  /** The modules behind an index run the same way for hundreds of units. */
  readonly #lastRuns = new Map<string, { ranges: string; functions: number[] }>();
  readonly #states = new Map<string, KeptState>();
  readonly #files = new Map<string, { executable: Set<number>; covered: Set<number> }>();

  constructor(root: string, readScript: (source: string) => string) {
    this.#root = root;
    this.#readScript = readScript;
  }

  /** Gives the functions that ran, or undefined where the script cannot be traced back to its source. */
  add(path: string, run: ScriptRun): number[] | undefined {
    const key = `${run.source} ${path}`;
    const map = this.#mapOf(key, path, run.source);
    if (!map) return undefined;
    const ranges = run.functions.join(';');
    const last = this.#lastRuns.get(key);
    if (last?.ranges === ranges) return last.functions;
    const { functions, lines } = executionOf(map, run);
    this.cover(path, lines);
    this.#lastRuns.set(key, { ranges, functions });
    return functions;
  }

  /** Only of a file that is the project's own, and that has run. */
  keptStateOf(path: string): KeptState | undefined {
    if (!this.#states.has(path)) {
      const structure = this.#files.has(path)
        ? structureOf(readTextIfPresent(join(this.#root, path)), path)
        : undefined;
      if (!structure) return undefined;
      this.#states.set(path, keptStateOf(structure));
    }
    return this.#states.get(path);
  }

  cover(path: string, lines: Iterable<number>): void {
    const { covered } = this.#fileOf(path);
    for (const line of lines) covered.add(line);
  }

  /** A file that was loaded but cannot be measured has no lines in either list. */
  lines(): Map<string, LineCoverage> {
    const sorted = (lines: Iterable<number>): number[] => [...lines].sort((a, b) => a - b);
    return new Map(
      Array.from(this.#files, ([path, { executable, covered }]) => [
        path,
        { covered: sorted(covered), missed: sorted(executable).filter((line) => !covered.has(line)) },
      ]),
    );
  }

  #mapOf(key: string, path: string, source: string): ScriptMap | undefined {
    if (this.#maps.has(key)) return this.#maps.get(key);
    const text = readTextIfPresent(join(this.#root, path));
    const structure = structureOf(text, path);
    const map = structure && mapScript(this.#readScript(source), text ?? '', path, structure);
    const { executable } = this.#fileOf(path);
    for (const { statements } of map ?? []) for (const { line } of statements) executable.add(line);
    this.#maps.set(key, map);
    return map;
  }

  #fileOf(path: string): { executable: Set<number>; covered: Set<number> } {
    const file = this.#files.get(path) ?? { executable: new Set<number>(), covered: new Set<number>() };
    this.#files.set(path, file);
    return file;
  }
}
