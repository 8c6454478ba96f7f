/** The units that a runner is about to run, and what it knows of them beforehand. */
export interface Lineup {
  units: string[];
  /** Those that see each other's module state. */
  sharing?: string[];
  /** Whether they always run in one order, so that one may rely on what an earlier one has done. */
  ordered?: boolean;
  /** Those that a type checker judges, which no probe can follow. */
  typeTests?: string[];
  /** Whether a type error in a module fails the tests that load it. */
  typed?: boolean;
}

/** With neither `unit` nor `child`, the trace holds for the whole suite. A unit or child may send several. */
export interface Traced {
  trace: Trace;
  unit?: string;
  child?: string;
  /** Set on the trace that a child sends as it exits. */
  last?: boolean;
  /** Set where the unit shares its process, and so its modules, with others. */
  shared?: {
    process: string;
    /** Every file that the unit imports, directly or not, if the runner knows. */
    imports?: string[] | undefined;
  };
}

/** What a process did while it ran one unit. Paths are absolute, and none is in an installed package. */
export interface Trace {
  scripts: ScriptRun[];
  /** Files whose content or size was asked for, or whose functions were turned into text. */
  read: string[];
  /** Files that a module loader read. Those that did not become scripts are data. */
  opened: string[];
  /** Paths that were only checked for existence. */
  probed: string[];
  listed: string[];
  /** Folders that were read with all that is under them. */
  walked: string[];
  /** The Node processes and threads that were started. Each sends traces of its own. */
  children: Child[];
  /** Set if something ran that cannot be traced, to complete "It …": "started git". */
  opaque?: string | undefined;
}

export interface Child {
  id: string;
  /** As in `Trace.opaque`, for when the child never sends its last trace. */
  description: string;
}

export interface ScriptRun {
  file: string;
  /** Names the text that V8 compiled, which the probe keeps in a file. */
  source: string;
  /** True if nothing ran but the top level. */
  onlyLoaded: boolean;
  /** For each function, triples of start, end and whether it ran: first the function itself, then its blocks. */
  functions: number[][];
}

/** The function that vitest or jest opens before a module's first line, which its source map does not count. */
export const WRAPPER = /^('use strict';async \([^)]*\)=>\{\{|\(\{"Object\.<anonymous>":function\([^)]*\)\{)/;
