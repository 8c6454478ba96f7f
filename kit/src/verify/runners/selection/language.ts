// The parts of selection that differ from one language to the next.
import type { Change, LineCoverage } from '../runner.ts';
import type { KeptState } from './kept-state.ts';
import type { Dependencies, Memory } from './memory.ts';
import type { ScriptRun } from './trace.ts';

export interface Language {
  /** Whether the change can affect every test, though no trace need show it. */
  isSetting(change: Change): boolean;
  isImportable(path: string): boolean;
  /** Undefined unless the file does the same when loaded, so that only a caller of a changed function can tell. */
  functionEdit(change: Change, isTyped: boolean, scene: Scene): Edit | undefined;
  /** The inputs, by number and with the reason, that may import a changed file although no trace shows it. */
  unseenImports(scene: Scene, numbers: Map<string, number>, edits: Map<string, Edit>): Iterable<[number, string]>;
}

export interface Scene {
  root: string;
  memory: Memory;
  changes: readonly Change[];
}

/** An edit that reaches only into functions. Each language numbers a file's functions in a way of its own. */
export interface Edit {
  /** The functions whose own code changed or that are gone, by their earlier numbers. */
  changed: number[];
  /** For each function that is still the same, its new number. */
  kept: Map<number, number>;
  nameOf(number: number): string | undefined;
  /** Where those of these lines that are in unchanged code have moved to. */
  carry(lines: number[]): number[];
  /** The files that its new imports load, none of which does more than define things. */
  loads?: string[];
  /** Why a unit may notice the names that it adds, to complete "It …". */
  noticedBy?: ((unit: Dependencies) => string | undefined) | undefined;
}

/** Reads what a probe reports as the functions and lines of source files. */
export interface Meter {
  /** Gives the functions that ran, or undefined where they cannot be told. */
  add(path: string, run: ScriptRun): number[] | undefined;
  cover(path: string, lines: Iterable<number>): void;
  lines(): Map<string, LineCoverage>;
  /** Needed only for traces that are `shared`. */
  keptStateOf?(path: string): KeptState | undefined;
}
