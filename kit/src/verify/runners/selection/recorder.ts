// Turns the traces of an execution's runs into line coverage, and into the memory that the next selection needs.
import { relativePosix } from '../../../system/files.ts';
import type { Change, LineCoverage, UnitResult } from '../runner.ts';
import { fileOfUnit } from '../toolchain/units.ts';
import type { Edit, Meter } from './language.ts';
import {
  type Dependencies,
  EVERY_FUNCTION,
  type Input,
  type InputKind,
  MEMORY_VERSION,
  type Memory,
  type StateUse,
  splitInput,
  stampOf,
} from './memory.ts';
import { addRan, emptyObservation, mergeInto, type Observation } from './observation.ts';
import { firstIn, fromRanges, type Ranges, toRanges } from './ranges.ts';
import { type Modules, SharedProcess } from './shared-process.ts';
import type { Lineup, ScriptRun, Trace, Traced } from './trace.ts';

/** What a partial run builds on. */
export interface Basis {
  memory: Memory;
  changes: readonly Change[];
  edits: Map<string, Edit>;
  /** The units whose records the changes have spoilt. */
  selected: Iterable<string>;
  /** Those among them of which only some tests will run, so that the rest of their records still holds. */
  partly?: Iterable<string>;
}

export interface Project {
  root: string;
  files: ReadonlySet<string>;
  surroundings: Record<string, string>;
  meter: Meter;
}

export class Recorder {
  readonly #project: Project;
  readonly #memory: Memory;
  readonly #numbers: Map<Input, number>;
  readonly #coverage: Meter;
  readonly #changed: ReadonlySet<string>;
  readonly #paths = new Map<string, string>();
  readonly #suite = emptyObservation();
  readonly #units = new Map<string, Observation>();
  readonly #children = new Map<string, Observation>();
  readonly #processes = new Map<string, SharedProcess>();
  readonly #uses = new Map<string | undefined, StateUse>();
  /** The files that have run as code in this execution. */
  readonly #scripts = new Set<string>();
  readonly #kinds: ReturnType<Modules['kindOf']>[] = [];
  readonly #modules: Modules = {
    kindOf: (input) => {
      this.#kinds[input] ??= kindOf(this.#memory, input);
      return this.#kinds[input];
    },
    stateOf: (input) => this.#coverage.keptStateOf?.(splitInput(this.#memory.inputs[input] as Input).path),
  };
  /** The `code` inputs that an earlier run measured, and that are still the same. */
  readonly #measured: ReadonlySet<number>;

  constructor(project: Project, basis?: Basis) {
    this.#project = project;
    this.#coverage = project.meter;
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

  add({ unit, child, last, shared, trace }: Traced): void {
    const latest = { ...this.#observe(trace), ended: last };
    const [group, key] = child === undefined ? [this.#units, unit] : [this.#children, child];
    const observed = key === undefined ? this.#suite : (group.get(key) ?? emptyObservation());
    if (key !== undefined) group.set(key, observed);
    mergeInto(observed, latest);
    // A module's file is opened by its loader, and that makes it no data.
    for (const file of trace.opened) {
      const path = this.#pathOf(file);
      if (this.#scripts.has(path) && (shared || observed.inputs.has(this.#numberOf(`code:${path}`)))) continue;
      for (const each of [observed, latest]) each.inputs.add(this.#numberOf(`data:${path}`));
    }
    if (!shared) return;
    const process = this.#processes.get(shared.process) ?? new SharedProcess(this.#modules);
    this.#processes.set(shared.process, process);
    const imports = shared.imports?.map((file) => this.#pathOf(file)).filter((path) => this.#scripts.has(path));
    const use = this.#uses.get(unit) ?? { reads: new Set(), writes: new Set(), writesOnLoad: new Set() };
    this.#uses.set(unit, use);
    process.inherit(observed, use, latest, imports && new Set(imports.map((path) => this.#numberOf(`code:${path}`))));
  }

  /** `results` holds every unit that has finished in this execution. */
  finish(results: Record<string, UnitResult>): { memory: Memory; lines?: Record<string, LineCoverage> } {
    const memory = this.#memory;
    for (const [unit, { tests, error }] of Object.entries(results)) {
      const traced = this.#units.get(unit);
      // A probe that did not even see the unit's own file has missed more than that.
      const isSeen = traced?.inputs.has(this.#numberOf(`code:${fileOfUnit(unit)}`));
      const observed = memory.typeTests.includes(unit) ? (traced ?? emptyObservation()) : isSeen && traced;
      // A unit that failed to load never got to what it depends on.
      const whole = observed && !(error && tests.length === 0);
      memory.units[unit] = whole ? { ...this.#dependenciesOf(observed), state: stored(this.#uses.get(unit)) } : null;
    }
    memory.suite = this.#dependenciesOf(this.#suite);
    memory.stamps = this.#stamps();
    const measurable = this.#units.size > 0 || Object.keys(results).length === 0;
    const lines = this.#lines();
    return { memory: copyOf(memory, memory.surroundings), ...(measurable && { lines }) };
  }

  #bringUpToDate({ selected, partly = [], edits }: Basis): void {
    const memory = this.#memory;
    const { units, covered } = memory;
    for (const path of this.#changed) {
      const input = this.#numbers.get(`code:${path}`) ?? -1;
      const edit = edits.get(path);
      if (edit) {
        // The functions that it left alone keep their coverage, since the units that run them do not run again.
        this.#coverage.cover(path, edit.carry(fromRanges(covered[input])));
        const loads = edit.loads?.map((file) => this.#numberOf(`code:${file}`)) ?? [];
        const update = (record: Dependencies): Dependencies => withLoads(renumber(record, input, edit), input, loads);
        for (const [unit, record] of Object.entries(units)) units[unit] = record && update(record);
        memory.suite = update(memory.suite);
      }
      delete covered[input];
    }
    mergeInto(this.#suite, observationOf(memory.suite));
    for (const unit of partly)
      if (units[unit]) this.#units.set(unit, { ...observationOf(units[unit]), opaque: undefined });
    for (const unit of selected) units[unit] = null;
  }

  #observe(trace: Trace): Observation {
    const observed = { ...emptyObservation(), children: new Set(trace.children), opaque: trace.opaque };
    for (const script of trace.scripts) this.#addScript(observed, script);
    const uses = { data: trace.read, path: trace.probed, folder: trace.listed, tree: trace.walked };
    for (const [kind, files] of Object.entries(uses)) {
      for (const file of files) observed.inputs.add(this.#numberOf(`${kind as InputKind}:${this.#pathOf(file)}`));
    }
    return observed;
  }

  #addScript(observed: Observation, script: ScriptRun): void {
    const path = this.#pathOf(script.file);
    const input = this.#numberOf(`code:${path}`);
    this.#scripts.add(path);
    observed.inputs.add(input);
    // An ignored file has no edits to compare, and no lines to judge.
    if (!this.#project.files.has(path)) return;
    // Most modules behind an index are only loaded. Parsing them again would tell nothing new.
    if (script.onlyLoaded && this.#measured.has(input)) return;
    const functions = this.#coverage.add(path, script);
    // Any edit of a unit's own file runs it, whichever functions it reaches.
    if (!(path in this.#memory.units)) addRan(observed, input, functions ?? EVERY_FUNCTION);
  }

  /** With those of every process that it started. */
  #dependenciesOf(first: Observation): Dependencies {
    const family = new Set([first]);
    const all = emptyObservation();
    for (const member of family) {
      mergeInto(all, member);
      for (const { id, description } of member.children) {
        const child = this.#children.get(id);
        if (child) family.add(child);
        if (!child?.ended) all.opaque ??= description;
      }
    }
    const ran = Array.from(all.ran, ([input, some]) => [input, some === EVERY_FUNCTION ? some : toRanges(some)]);
    return { inputs: toRanges(all.inputs), ran: Object.fromEntries(ran), opaque: all.opaque };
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

function kindOf({ inputs, units }: Memory, input: number): ReturnType<Modules['kindOf']> {
  const { kind, path } = splitInput(inputs[input] as Input);
  if (path in units) return 'unit';
  return kind === 'code' ? 'module' : 'other';
}

function stored(use: StateUse | undefined): Dependencies['state'] {
  return use && { reads: toRanges(use.reads), writes: toRanges(use.writes), writesOnLoad: toRanges(use.writesOnLoad) };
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

function renumber(record: Dependencies, input: number, { kept }: Edit): Dependencies {
  const ran = record.ran[input];
  if (!ran || ran === EVERY_FUNCTION) return record;
  const numbers = fromRanges(ran).flatMap((number) => kept.get(number) ?? []);
  return { ...record, ran: { ...record.ran, [input]: toRanges(numbers) } };
}

/** Whoever loads `input` may now load these too. */
function withLoads(record: Dependencies, input: number, loads: number[]): Dependencies {
  if (loads.length === 0 || firstIn(record.inputs, [input]) === undefined) return record;
  const fresh = loads.filter((load) => firstIn(record.inputs, [load]) === undefined);
  const plus = (ranges: Ranges | undefined): Ranges => toRanges([...fromRanges(ranges), ...fresh]);
  return { ...record, inputs: plus(record.inputs), assumed: plus(record.assumed) };
}

function observationOf({ inputs, ran, opaque }: Dependencies): Observation {
  const observed = { ...emptyObservation(), inputs: new Set(fromRanges(inputs)), opaque };
  for (const [input, some] of Object.entries(ran))
    addRan(observed, Number(input), some === EVERY_FUNCTION ? some : fromRanges(some));
  return observed;
}
