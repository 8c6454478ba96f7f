// What selection remembers between checks.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { shortHash } from '../../../system/hash.ts';
import type { Ranges } from './ranges.ts';

export const MEMORY_VERSION = 1;
const LARGEST_HASHED = 4 * 2 ** 20;

/**
 * Something that a test can depend on: a file as `code` or as `data`, whether a `path` exists, the names in a `folder`,
 * or everything in a `tree`.
 */
export type InputKind = 'code' | 'data' | 'path' | 'folder' | 'tree';
export type Input = `${InputKind}:${string}`;

export interface Memory {
  version: typeof MEMORY_VERSION;
  /** See `surroundingsOf`. */
  surroundings: Record<string, string>;
  /** Records refer to inputs by their place in this list. */
  inputs: Input[];
  /** For each input whose changes the gate does not report, such as an ignored file, how it last looked. */
  stamps: Record<number, string>;
  /** What the config, plugins and global set-up depend on. */
  suite: Dependencies;
  /** Null for a unit that has not run to its end on this tree. */
  units: Record<string, Dependencies | null>;
  /** For each `code` input, the lines that some unit has run. */
  covered: Record<number, Ranges>;
  /** These three are as in `Lineup`. */
  sharing: string[];
  typeTests: string[];
  typed: boolean;
  /** Why the traces cannot be trusted, if the probe failed its own test. */
  blindSpot?: string | undefined;
  /** The cache of transformed modules that goes with these records. */
  moduleCache?: string | undefined;
}

export interface Dependencies {
  inputs: Ranges;
  /** Those of them that a new import may load. The unit has not run since, and a compiler may drop that import. */
  assumed?: Ranges | undefined;
  /** For each `code` input, the functions that ran, as `Structure` numbers them. `EVERY_FUNCTION` where unknown. */
  ran: Record<number, Ranges>;
  /** As in `Trace`. */
  opaque?: string | undefined;
  /** For a unit that shares its process. */
  state?: Record<keyof StateUse, Ranges> | undefined;
}

/** The stores of kept state that a unit touches. A module's store is its input's number plus one. */
export interface StateUse {
  reads: Set<number>;
  writes: Set<number>;
  /** What the modules that it imports write as they load, whichever unit happened to load them. */
  writesOnLoad: Set<number>;
}

export const EVERY_FUNCTION = '*';

export function asMemory(stored: unknown): Memory | undefined {
  const memory = stored as Partial<Memory> | undefined;
  const tables = [
    memory?.surroundings,
    memory?.stamps,
    memory?.suite,
    memory?.units,
    memory?.covered,
    memory?.sharing,
    memory?.typeTests,
  ];
  const whole = Array.isArray(memory?.inputs) && tables.every((table) => typeof table === 'object' && table !== null);
  return whole && memory?.version === MEMORY_VERSION ? (memory as Memory) : undefined;
}

export function splitInput(input: Input): { kind: InputKind; path: string } {
  const colon = input.indexOf(':');
  return { kind: input.slice(0, colon) as InputKind, path: input.slice(colon + 1) };
}

/** The files of the project's folder that tests load or read, and that the tree does not hold. */
export function untrackedInputs({ stamps, inputs }: Memory): string[] {
  return Object.entries(stamps).flatMap(([number, stamp]) => {
    const { kind, path } = splitInput(inputs[Number(number)] ?? 'path:');
    const isFile = (kind === 'code' || kind === 'data') && stamp !== 'absent' && stamp !== 'folder';
    return isFile && !path.startsWith('../') ? path : [];
  });
}

/** The inputs, by number, whose stamps no longer hold. */
export function movedInputs(root: string, { stamps, inputs }: Memory): number[] {
  const numbers = Object.keys(stamps).map(Number);
  return numbers.filter((number) => inputs[number] && stampOf(root, inputs[number]) !== stamps[number]);
}

/** Differs whenever the input does. */
export function stampOf(root: string, input: Input): string {
  const { kind, path } = splitInput(input);
  try {
    if (kind === 'folder') return shortHash(readdirSync(join(root, path)).sort().join('/'));
    const stats = statSync(join(root, path));
    if (stats.isDirectory()) return 'folder';
    if (kind === 'path') return 'file';
    // A build rewrites many files as they were.
    const isHashed = stats.isFile() && stats.size <= LARGEST_HASHED;
    return isHashed ? shortHash(readFileSync(join(root, path))) : `${stats.size}:${stats.ctimeMs}`;
  } catch {
    return 'absent';
  }
}
