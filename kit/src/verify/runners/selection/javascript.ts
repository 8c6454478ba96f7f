// What selection needs to know of JavaScript and TypeScript.
import { join } from 'node:path';
import type * as Babel from '@babel/types';
import { attempt } from '../../../system/errors.ts';
import { readText } from '../../../system/files.ts';
import { isJavaScript } from '../../source/index.ts';
import type { Change } from '../runner.ts';
import type { Additions } from './additions.ts';
import { compareFunctions, type FunctionEdit } from './edit.ts';
import { keptStateOf } from './kept-state.ts';
import type { Edit, Language, Scene } from './language.ts';
import { QuietModules } from './quiet-modules.ts';
import { lineOf, structureOf } from './structure.ts';
import { isSetting } from './surroundings.ts';
import { isImportable, unseenImports } from './unseen-imports.ts';
import { witnessTest } from './witnesses.ts';

export const JAVASCRIPT: Language = { isSetting, isImportable, functionEdit, unseenImports };

/** Each suite of a workspace asks about the same change. */
const untypedEdits = new WeakMap<Change, FunctionEdit | undefined>();

/** Where units see each other's module state, code that starts to write to some can change any of them. */
export function widenToSharers(
  units: Map<string, string>,
  sharing: readonly string[],
  changes: readonly Change[],
): void {
  const cause = sharing.find((unit) => units.has(unit));
  if (!cause || !changes.some((change) => writesNewState(change, sharing.includes(change.path)))) return;
  for (const unit of sharing) if (!units.has(unit)) units.set(unit, `shares module state with ${cause}`);
}

/** No record says what a test file's own code does, so any edit of one that writes to a global or an import counts. */
function writesNewState({ path, before, after }: Change, isUnit: boolean): boolean {
  const [was, is] = [before(), after()].map((text) => structureOf(text, path)).map((each) => each && keptStateOf(each));
  if (isUnit && [was, is].some((state) => state?.writesOutside)) return true;
  return [...(is?.written ?? [])].some((name) => !was?.written.has(name));
}

function functionEdit(change: Change, typed: boolean, scene: Scene): Edit | undefined {
  if (!typed && !untypedEdits.has(change)) untypedEdits.set(change, compare(change, false));
  const edit = typed ? compare(change, true) : untypedEdits.get(change);
  const reach = edit && reachOf(edit.additions, change.path, scene);
  return (
    reach && {
      changed: edit.changed,
      kept: edit.kept,
      nameOf: (number) => edit.before.functions[number]?.name,
      carry: (lines) => carry(edit, new Set(lines)),
      ...reach,
    }
  );
}

function compare({ path, kind, before, after }: Change, typed: boolean): FunctionEdit | undefined {
  if (kind !== 'edited' || !isJavaScript(path)) return undefined;
  const [beforeText = '', afterText = ''] = [before(), after()];
  const [old, fresh] = [beforeText, afterText].map((text) => structureOf(text || undefined, path));
  return old && fresh && compareFunctions([old, beforeText], [fresh, afterText], typed);
}

/** Undefined if a new import may do something as it loads. */
function reachOf(additions: Additions, path: string, scene: Scene): Pick<Edit, 'loads' | 'noticedBy'> | undefined {
  const { root, changes } = scene;
  const modules = new QuietModules(path, (file) => {
    const change = changes.find((each) => each.path === file);
    return change ? change.after() : attempt(() => readText(join(root, file)));
  });
  if (!additions.loads.every((specifier) => modules.add(specifier))) return undefined;
  const exports = modules.exportsOf(additions.bindings);
  const gain = {
    path,
    exports,
    importsMore: additions.bindings.some(({ from }) => from),
    loadsMore: additions.loads.length > 0,
  };
  const canBeSeen = exports.length > 0 || gain.importsMore;
  return {
    loads: [...modules.bindings.keys()],
    noticedBy: canBeSeen ? witnessTest(gain, scene) : undefined,
  };
}

function carry({ before, after, kept, additions }: FunctionEdit, lines: ReadonlySet<number>): number[] {
  const isOld = (statement: Babel.Node): boolean => !additions.nodes.has(statement);
  return [...kept].flatMap(([from, to]) => {
    const isListed = before.functions[from]?.statements.map((node) => lines.has(lineOf(node))) ?? [];
    const statements = after.functions[to]?.statements.filter(isOld) ?? [];
    return statements.filter((_, index) => isListed[index]).map(lineOf);
  });
}
