// Turns the traces of a session's runs into line coverage, and into the memory that the next selection needs.
import { relativePosix } from '../../../system/files.ts';
import type { Change, LineCoverage, UnitResult } from '../runner.ts';
import { Coverage } from './coverage.ts';
import type { FunctionEdit } from './edit.ts';
import {
  type Dependencies,
  EVERY_FUNCTION,
  type Input,
  type InputKind,
  MEMORY_VERSION,
  type Memory,
  splitInput,
  stampOf,
} from './memory.ts';
import { fromRanges, type Ranges, toRanges } from './ranges.ts';
import type { Child, Lineup, ScriptRun, Trace } from './trace.ts';

/** What a partial run builds on. */
export interface Basis {
  memory: Memory;
  changes: readonly Change[];
  edits: Map<string, FunctionEdit>;
  /** The units whose records the changes have spoilt. */
  selected: Iterable<string>;
}

export interface Project {
  root: string;
  files: ReadonlySet<string>;
  surroundings: Record<string, string>;
  readScript(source: string): string;
}

/** One or more traces of the same unit or process. */
interface Observed {
  inputs: Set<number>;
  ran: Map<number, Set<number> | typeof EVERY_FUNCTION>;
  children: Child[];
  opaque?: string | undefined;
  ended?: boolean;
}

export class Recorder {
  readonly #project: Project;
  readonly #memory: Memory;
  readonly #numbers: Map<Input, number>;
  readonly #coverage: Coverage;
  readonly #changed: ReadonlySet<string>;
  readonly #paths = new Map<string, string>();
  readonly #suite = emptyObservation();
  readonly #units = new Map<string, Observed>();
  readonly #children = new Map<string, Observed>();
  /** The `code` inputs that an earlier run measured, and that are still the same. */
  readonly #measured: ReadonlySet<number>;

  constructor(project: Project, basis?: Basis) {
    this.#project = project;
    this.#coverage = new Coverage(project.root, project.readScript);
    this.#changed = new Set(basis?.changes.map(({ path }) => path));
    this.#memory = copyOf(basis?.memory, project.surroundings);
    this.#numbers = new Map(this.#memory.inputs.map((input, number) => [input, number]));
    if (basis) this.#bringUpToDate(basis);
    this.#measured = new Set(Object.keys(this.#memory.covered).map(Number));
  }

  /** A unit that was asked for and is not planned is gone. */
  plan(asked: readonly string[], lineup: Lineup): void {
    const memory = this.#memory;
    for (const unit of asked) delete memory.units[unit];
    for (const group of ['sharing', 'typeTests'] as const) {
      memory[group] = [...memory[group].filter((unit) => unit in memory.units), ...(lineup[group] ?? [])];
    }
    for (const unit of lineup.units) memory.units[unit] = null;
    memory.typed ||= lineup.typed ?? false;
  }

  add({ unit, child, last, trace }: { unit?: string; child?: string; last?: boolean; trace: Trace }): void {
    const [group, key] = child === undefined ? [this.#units, unit] : [this.#children, child];
    const observed = key === undefined ? this.#suite : (group.get(key) ?? emptyObservation());
    if (key !== undefined) group.set(key, observed);
    observed.ended ||= last;
    observed.opaque ??= trace.opaque;
    observed.children.push(...trace.children);
    for (const script of trace.scripts) this.#addScript(observed, script);
    const note = (kind: InputKind, files: string[]): void => {
      for (const file of files) observed.inputs.add(this.#numberOf(`${kind}:${this.#pathOf(file)}`));
    };
    const isScript = (file: string): boolean =>
      observed.inputs.has(this.#numbers.get(`code:${this.#pathOf(file)}`) ?? -1);
    note('data', [...trace.read, ...trace.opened.filter((file) => !isScript(file))]);
    note('path', trace.probed);
    note('folder', trace.listed);
    note('tree', trace.walked);
  }

  /** `results` holds every unit that has finished in this session. */
  finish(results: Record<string, UnitResult>): { memory: Memory; lines?: Record<string, LineCoverage> } {
    const memory = this.#memory;
    for (const [unit, { tests, error }] of Object.entries(results)) {
      const observed = this.#units.get(unit) ?? (memory.typeTests.includes(unit) ? emptyObservation() : undefined);
      // A unit that failed to load never got to what it depends on.
      const whole = observed && !(error && tests.length === 0);
      memory.units[unit] = whole ? this.#dependenciesOf(observed) : null;
    }
    for (const input of fromRanges(memory.suite.inputs)) this.#suite.inputs.add(input);
    this.#suite.opaque ??= memory.suite.opaque;
    memory.suite = this.#dependenciesOf(this.#suite);
    memory.stamps = this.#stamps();
    const measurable = this.#units.size > 0 || Object.keys(results).length === 0;
    const lines = this.#lines();
    return { memory: copyOf(memory, memory.surroundings), ...(measurable && { lines }) };
  }

  #bringUpToDate({ selected, edits }: Basis): void {
    const { units, covered } = this.#memory;
    for (const unit of selected) units[unit] = null;
    for (const path of this.#changed) {
      const input = this.#numbers.get(`code:${path}`) ?? -1;
      const edit = edits.get(path);
      if (edit) {
        this.#coverage.carryOver(path, edit, fromRanges(covered[input]));
        for (const [unit, record] of Object.entries(units)) {
          const ran = record?.ran[input];
          if (record && ran) units[unit] = { ...record, ran: { ...record.ran, [input]: renumber(ran, edit) } };
        }
      }
      delete covered[input];
    }
  }

  #addScript(observed: Observed, script: ScriptRun): void {
    const path = this.#pathOf(script.file);
    const input = this.#numberOf(`code:${path}`);
    observed.inputs.add(input);
    // An ignored file has no edits to compare, and no lines to judge.
    if (!this.#project.files.has(path)) return;
    // Most modules behind an index are only loaded. Parsing them again would tell nothing new.
    if (script.onlyLoaded && this.#measured.has(input)) return;
    const functions = this.#coverage.add(path, script);
    // Any edit of a unit's own file runs it, whichever functions it reaches.
    if (path in this.#memory.units) return;
    const ran = observed.ran.get(input);
    if (!functions || ran === EVERY_FUNCTION) observed.ran.set(input, EVERY_FUNCTION);
    else if (functions.length > 0) observed.ran.set(input, new Set([...(ran ?? []), ...functions]));
  }

  /** With those of every process that it started. */
  #dependenciesOf(first: Observed): Dependencies {
    const family = new Set([first]);
    let opaque: string | undefined;
    for (const member of family) {
      opaque ??= member.opaque;
      for (const { id, description } of member.children) {
        const child = this.#children.get(id);
        if (child) family.add(child);
        if (!child?.ended) opaque ??= description;
      }
    }
    const ran: Dependencies['ran'] = {};
    for (const [input, functions] of [...family].flatMap((member) => [...member.ran])) {
      const unknown = functions === EVERY_FUNCTION || ran[input] === EVERY_FUNCTION;
      ran[input] = unknown ? EVERY_FUNCTION : toRanges([...fromRanges(ran[input]), ...functions]);
    }
    return { inputs: toRanges([...family].flatMap(({ inputs }) => [...inputs])), ran, opaque };
  }

  #lines(): Record<string, LineCoverage> {
    const lines = this.#coverage.lines();
    // A process that was killed may have run more than it reported, so no line of its files is known to be missed.
    const cutShort = new Set([...this.#children.values()].flatMap(({ ended, inputs }) => (ended ? [] : [...inputs])));
    const { covered } = this.#memory;
    for (const [path, file] of lines) {
      const input = this.#numberOf(`code:${path}`);
      covered[input] = toRanges([...fromRanges(covered[input]), ...file.covered]);
      if (cutShort.has(input)) file.missed = [];
    }
    return Object.fromEntries(lines);
  }

  #stamps(): Memory['stamps'] {
    const { root, files } = this.#project;
    const stamps: Memory['stamps'] = {};
    for (const [number, input] of this.#memory.inputs.entries()) {
      const { kind, path } = splitInput(input);
      const reported = kind === 'tree' || ((kind === 'code' || kind === 'data') && files.has(path));
      if (!reported) stamps[number] = stampOf(root, input);
    }
    return stamps;
  }

  #numberOf(input: Input): number {
    const number = this.#numbers.get(input) ?? this.#memory.inputs.push(input) - 1;
    this.#numbers.set(input, number);
    return number;
  }

  #pathOf(file: string): string {
    const path = this.#paths.get(file) ?? relativePosix(this.#project.root, file);
    this.#paths.set(file, path);
    return path;
  }
}

function emptyObservation(): Observed {
  return { inputs: new Set(), ran: new Map(), children: [] };
}

/** Deep enough to be changed without touching `memory`. */
function copyOf(memory: Memory | undefined, surroundings: Memory['surroundings']): Memory {
  return {
    stamps: {},
    suite: { inputs: '', ran: {} },
    sharing: [],
    typeTests: [],
    typed: false,
    ...memory,
    version: MEMORY_VERSION,
    surroundings,
    inputs: [...(memory?.inputs ?? [])],
    units: { ...memory?.units },
    covered: { ...memory?.covered },
  };
}

function renumber(ran: Ranges, { kept }: FunctionEdit): Ranges {
  return toRanges(fromRanges(ran).flatMap((number) => kept.get(number) ?? []));
}
