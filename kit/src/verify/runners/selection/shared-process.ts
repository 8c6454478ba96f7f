// A unit that shares its process also depends on what earlier units left there: the modules that they loaded, and
// whatever they worked out and kept. Its own trace shows neither, so it inherits those parts of theirs.
import type { KeptState } from './kept-state.ts';
import { EVERY_FUNCTION } from './memory.ts';
import { emptyObservation, mergeInto, type Observation } from './observation.ts';

export interface Modules {
  /** Whether an input is a module, a unit's own file, or something else. */
  kindOf(input: number): 'module' | 'unit' | 'other';
  /** Undefined for a module that cannot be parsed, or is not the project's. */
  stateOf(input: number): KeptState | undefined;
}

export class SharedProcess {
  readonly #modules: Modules;
  /** For each module, the trace in which it was loaded. */
  readonly #loads = new Map<number, Observation>();
  /** For each module that keeps state, all that the units which have changed it depend on. */
  readonly #kept = new Map<number, Observation>();
  readonly #spread = emptyObservation();
  #spreadsAll = false;

  constructor(modules: Modules) {
    this.#modules = modules;
  }

  /** `latest` is the unit's newest trace, and `unit` all that it depends on so far, which this adds to. */
  inherit(unit: Observation, latest: Observation, imports: ReadonlySet<number> | undefined): void {
    const { kindOf, stateOf } = this.#modules;
    const isNoUnit = (input: number): boolean => kindOf(input) !== 'unit';
    const isImported = (input: number): boolean => imports?.has(input) ?? kindOf(input) === 'module';
    const loads = new Set([...this.#loads].flatMap(([module, load]) => (isImported(module) ? load : [])));
    for (const load of loads) mergeInto(unit, load, (input) => kindOf(input) === 'other' || isImported(input));
    for (const input of imports ?? []) unit.inputs.add(input);
    for (const input of latest.inputs) {
      if (kindOf(input) !== 'module' || this.#loads.has(input)) continue;
      this.#loads.set(input, latest);
      this.#spreadsAll ||= stateOf(input)?.spreaders.has(0) ?? false;
    }

    const modulesOf = (group: 'keepers' | 'fillers' | 'spreaders'): number[] =>
      [...latest.ran].flatMap(([input, ran]) => {
        const functions = stateOf(input)?.[group];
        const hasRun =
          ran === EVERY_FUNCTION ? group !== 'spreaders' : [...ran].some((number) => functions?.has(number));
        return hasRun ? input : [];
      });
    for (const store of [...modulesOf('keepers').map((input) => this.#storeOf(input)), this.#spread])
      mergeInto(unit, store);
    const filled = modulesOf('fillers').map((input) => this.#storeOf(input));
    if (this.#spreadsAll || modulesOf('spreaders').length > 0) filled.push(this.#spread);
    for (const store of filled) mergeInto(store, unit, isNoUnit);
  }

  #storeOf(module: number): Observation {
    const store = this.#kept.get(module) ?? emptyObservation();
    this.#kept.set(module, store);
    return store;
  }
}
