// Chooses a Python suite's test files, and the tests within them.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isWithin } from '../../scripts/step.ts';
import { isSourceFile } from '../../source/index.ts';
import type { Change, SomeUnits, SuiteContext, UnitResult } from '../runner.ts';
import type { Edit } from '../selection/language.ts';
import { choose } from '../selection/select.ts';
import { docUnit, fileOfUnit } from '../toolchain/units.ts';
import { namesOf, PYTHON, writesNewState } from './language.ts';
import type { PythonMemory } from './records.ts';
import { testsThatRan } from './test-index.ts';

export interface Chosen extends SomeUnits {
  edits: Map<string, Edit>;
  /** For each unit that was chosen only for the functions that it ran, the tests that need not run. */
  omitted: Map<string, string[]>;
}

/** Files that Python, and no native library, would read. */
const PROSE =
  /\.(md|mdx|rst|adoc|s?css|vue|svelte)$|(^|\/)(LICENSE|NOTICE|AUTHORS|CODEOWNERS)[^/]*$|^\.(github|claude)\//;
/** A file that takes less runs as a whole, since its tests may rely on each other. */
const WORTH_SPLITTING_MS = 50;

export function chooseTests(
  { root, files, earlier }: SuiteContext,
  memory: PythonMemory,
  surroundings: Record<string, string>,
  changes: readonly Change[],
): Chosen | { all: string } {
  const results = earlier?.units ?? {};
  const { selection, edits, byFunction } = choose({ language: PYTHON, root, memory, results, surroundings, changes });
  if ('all' in selection) return selection;
  const inputs = new Set<string>(memory.inputs);
  const mayHoldTests = testFileTest(memory);
  const added = new Set(changes.flatMap(({ path, kind }) => (kind === 'added' ? path : [])));
  const isNewFolder = (folder: string): boolean => !files.some((file) => isWithin(folder, file) && !added.has(file));
  for (const change of changes) {
    const { path, kind } = change;
    const isLoaded = inputs.has(`code:${path}`);
    if (!(isLoaded || inputs.has(`data:${path}`) || isSourceFile(path) || PROSE.test(path) || mayHoldTests(path)))
      return { all: `native code may read ${path}` };
    if (kind === 'added' && isSought(path, memory, isNewFolder)) return { all: `an import may now find ${path}` };
    if ((isLoaded || mayHoldTests(path)) && writesNewState(change))
      return { all: `${path} now changes something that all tests share` };
    const isUnit = path in memory.units || docUnit(path) in memory.units;
    if (kind !== 'deleted' && !edits.has(path) && !isUnit && mayHoldTests(path)) selection.units.set(path, 'is new');
  }
  // A file's tests and its doctests are collected together.
  for (const [unit, reason] of [...selection.units])
    for (const twin of [fileOfUnit(unit), docUnit(fileOfUnit(unit))])
      if (twin in results && !selection.units.has(twin)) selection.units.set(twin, reason);

  const omitted = new Map<string, string[]>();
  const isChanged = (path: string, line: number): boolean => edits.get(path)?.changed.includes(line) ?? false;
  for (const unit of byFunction) {
    const [index, result] = [memory.tests[unit], results[unit]];
    if (!index || !result) continue;
    const affected = testsThatRan(index, isChanged, edits.keys());
    const isWhole = affected.size === 0 || result.ms < WORTH_SPLITTING_MS;
    omitted.set(unit, isWhole ? [] : notAmong(affected, result, index.names));
  }
  return { ...selection, edits, omitted };
}

/** A red test runs with the others, since it may have been mended outside the tree. */
function notAmong(affected: ReadonlySet<string>, { tests }: UnitResult, traced: string[]): string[] {
  const settled = new Set(tests.flatMap(({ name, status }) => (status === 'failed' ? [] : name)));
  return traced.filter((name) => settled.has(name) && !affected.has(name));
}

/** Plugins collect other kinds of file, which are known only by those that are units already. */
function testFileTest({ patterns, units }: PythonMemory): (path: string) => boolean {
  const extensions = new Set(Object.keys(units).map((unit) => posix.extname(fileOfUnit(unit))));
  let matches: ((path: string) => boolean) | undefined;
  return (path) => {
    matches ??= picomatch(
      patterns.map((pattern) => `**/${pattern}`),
      { dot: true },
    );
    return matches(path) || (!path.endsWith('.py') && extensions.has(posix.extname(path)));
  };
}

/** Whether a new file, or a new folder that holds it, has the name of a module that was looked for. */
function isSought(path: string, { sought }: PythonMemory, isNewFolder: (folder: string) => boolean): boolean {
  if (!path.endsWith('.py')) return false;
  const places = [path];
  for (let folder = posix.dirname(path); folder !== '.' && isNewFolder(folder); folder = posix.dirname(folder))
    places.push(folder);
  return places.flatMap(namesOf).some((name) => sought.includes(name));
}
