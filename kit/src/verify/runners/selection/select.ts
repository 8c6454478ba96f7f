// Decides which units a set of changes can affect.
import type { Change, Selection, UnitResult } from '../runner.ts';
import type { Edit, Language } from './language.ts';
import { type Dependencies, EVERY_FUNCTION, type InputKind, type Memory, movedInputs, splitInput } from './memory.ts';
import { firstIn } from './ranges.ts';

export interface Situation {
  language: Language;
  root: string;
  memory: Memory;
  results: Record<string, UnitResult>;
  surroundings: Record<string, string>;
  changes: readonly Change[];
  /** Files that are known to compile as they are now, for this suite too. */
  compiled?: ReadonlySet<string> | undefined;
}

export interface Choice {
  selection: Selection;
  /** By path, the edits that reach only into functions. */
  edits: Map<string, Edit>;
  /** The chosen units of which nothing has changed but functions, so that only the tests which ran those can tell. */
  byFunction: Set<string>;
}

/** Why a unit runs, to complete "It …". `edit` names the edited function that it ran, if that is why. */
interface Reason {
  text: string;
  edit?: string;
  isByFunction?: boolean;
}

const VERBS: Record<InputKind, string> = {
  code: 'loaded',
  data: 'read',
  path: 'looked for',
  folder: 'listed',
  tree: 'read files under',
};

/** Chooses among the units that `memory` knows. New ones are the runner's to find. */
export function choose(situation: Situation): Choice {
  const { language, memory, surroundings, changes } = situation;
  const all = (reason: string): Choice => ({ selection: { all: reason }, edits: new Map(), byFunction: new Set() });
  const moved = Object.keys(surroundings).find((name) => surroundings[name] !== memory.surroundings[name]);
  if (moved) return all(`${moved} changed`);
  const setting = changes.find(language.isSetting);
  if (setting) return all(`${setting.path} changed`);

  const numbers = new Map(memory.inputs.map((input, number) => [input as string, number]));
  const edits = new Map<string, Edit>();
  for (const change of changes) {
    const isTypeScript = memory.typed && /\.[cm]?tsx?$/.test(change.path);
    const isUnit = change.path in memory.units;
    const input = numbers.get(`code:${change.path}`);
    const isLoaded = input !== undefined && !isOnlyAssumed(memory, input);
    const edit = isLoaded && !isUnit ? language.functionEdit(change, isTypeScript, situation) : undefined;
    if (edit) edits.set(change.path, edit);
    else if (isTypeScript && !isUnit && (change.kind !== 'added' || /\bdeclare\b/.test(change.after() ?? ''))) {
      return all(`the tests check types, and ${change.path} may have changed some`);
    }
  }

  const affected = affectedInputs(situation, numbers, edits);
  const explain = (dependencies: Dependencies): Reason | undefined => {
    const input = firstIn(dependencies.inputs, [...affected.keys()]);
    if (input !== undefined) return { text: affected.get(input) ?? '' };
    for (const { noticedBy } of edits.values()) {
      const text = noticedBy?.(dependencies);
      if (text) return { text };
    }
    for (const [path, { nameOf, changed }] of edits) {
      const ran = dependencies.ran[numbers.get(`code:${path}`) ?? -1];
      if (ran === EVERY_FUNCTION) return { text: `loaded ${path}` };
      const number = firstIn(ran, changed);
      if (number === undefined) continue;
      const name = nameOf(number);
      return {
        text: `ran ${name ? `${name}()` : 'a function'} in ${path}`,
        edit: `${path}#${number}`,
        isByFunction: true,
      };
    }
    return dependencies.opaque === undefined ? undefined : { text: dependencies.opaque, isByFunction: true };
  };
  const suiteWide = explain(memory.suite);
  if (suiteWide) return all(`the suite's config or global set-up ${suiteWide.text}`);

  const reasons = [...chooseUnits(situation, explain)];
  const units = new Map(reasons.map(([unit, { text }]) => [unit, text]));
  const editsRun = new Map(reasons.flatMap(([unit, { edit }]) => (edit ? [[unit, edit] as const] : [])));
  addOneLoaderEach(units, situation, [...edits.keys()], numbers);
  const compiled = changes.find(({ path }) => language.isImportable(path));
  if (compiled) for (const unit of memory.typeTests) units.set(unit, `tests types, which ${compiled.path} may change`);
  const byFunction = new Set(reasons.flatMap(([unit, { isByFunction }]) => (isByFunction ? unit : [])));
  return { selection: { units, editsRun }, edits, byFunction };
}

function chooseUnits(
  { memory, results, changes }: Situation,
  explain: (dependencies: Dependencies) => Reason | undefined,
): Map<string, Reason> {
  const changed = new Map(changes.map(({ path, kind }) => [path, { text: `was ${kind}` }]));
  const units = new Map<string, Reason>();
  for (const unit of Object.keys({ ...results, ...memory.units })) {
    const dependencies = unit in results ? memory.units[unit] : undefined;
    const reason =
      changed.get(unit) ?? (dependencies ? explain(dependencies) : { text: 'has no record of a whole run' });
    if (reason) units.set(unit, reason);
  }
  return units;
}

/** An edit that no test runs can still keep its file from compiling, so the quickest unit that loads it runs. */
function addOneLoaderEach(
  units: Map<string, string>,
  { memory, results, compiled }: Situation,
  paths: string[],
  numbers: Map<string, number>,
): void {
  for (const path of paths) {
    const loads = (unit: string): boolean => wasSeenToLoad(memory.units[unit], numbers.get(`code:${path}`) ?? -1);
    if (compiled?.has(path) || [...units.keys()].some(loads)) continue;
    const [quickest] = Object.keys(memory.units)
      .filter(loads)
      .sort((a, b) => (results[a]?.ms ?? 0) - (results[b]?.ms ?? 0));
    if (quickest) units.set(quickest, `checks that ${path} still loads`);
  }
}

function wasSeenToLoad(unit: Dependencies | null | undefined, input: number): boolean {
  return firstIn(unit?.assumed, [input]) === undefined && firstIn(unit?.inputs, [input]) !== undefined;
}

/** Then none of the units that may load it is sure to show that it still loads, so all of them run. */
function isOnlyAssumed({ units }: Memory, input: number): boolean {
  const all = Object.values(units);
  return (
    all.some((unit) => firstIn(unit?.assumed, [input]) !== undefined) && !all.some((unit) => wasSeenToLoad(unit, input))
  );
}

/** The inputs that have changed for all who use them, each with the reason to give. */
function affectedInputs(
  situation: Situation,
  numbers: Map<string, number>,
  edits: Map<string, Edit>,
): Map<number, string> {
  const { language, root, memory, changes } = situation;
  const affected = new Map<number, string>();
  const add = (number: number | undefined): void => {
    const input = memory.inputs[number ?? -1];
    if (number === undefined || !input) return;
    const { kind, path } = splitInput(input);
    affected.set(number, `${VERBS[kind]} ${path || '.'}`);
  };
  for (const { path } of changes) {
    if (!edits.has(path)) add(numbers.get(`code:${path}`));
    add(numbers.get(`data:${path}`));
    const parts = path.split('/');
    for (let depth = 0; depth <= parts.length; depth++) add(numbers.get(`tree:${parts.slice(0, depth).join('/')}`));
  }
  movedInputs(root, memory).forEach(add);
  for (const [number, reason] of language.unseenImports(situation, numbers, edits))
    if (!affected.has(number)) affected.set(number, reason);
  return affected;
}
