import type { Change } from '../runners/runner.ts';
import { isSourceFile, languageOf } from '../source/index.ts';
import type { Outline } from '../source/outline.ts';
import type { Store } from '../tree/store.ts';
import type { Tree } from '../tree/tree.ts';
import { helpersFor } from './helpers.ts';
import { newlyWritten } from './new-fields.ts';
import { withNewNames } from './new-names.ts';
import { findTestSide } from './test-side.ts';

export type Side = 'before' | 'after';

export interface SymbolChanges {
  /** Declared in the product's code before, and nowhere in the changed files now. */
  removed: Set<string>;
  added: Set<string>;
  /** The removed ones that live on under another name, with the same code or in the same place. */
  renamed: Set<string>;
}

/** What one turn changed, with the views of it that the checks share. */
export class Edits {
  readonly store: Store;
  readonly trees: Record<Side, Tree>;
  readonly all: Change[];
  /** Tests and what serves them: fixtures, snapshots, mocks, set-up and the runner's config. */
  readonly testSide: Change[];
  readonly productSide: Change[];
  readonly #outlines = new Map<string, Promise<Outline | undefined>>();
  #newWords: Set<string> | undefined;
  #symbols: Promise<SymbolChanges> | undefined;

  constructor(store: Store, before: Tree, after: Tree, testFiles: ReadonlySet<string>) {
    this.store = store;
    this.trees = { before, after };
    this.all = store.changes(before, after);
    const testSide = findTestSide(this.all, testFiles, {
      paths: after.keys(),
      read: (path) => store.text(after, path),
    });
    this.testSide = this.all.filter((change) => testSide.has(change));
    this.productSide = this.all.filter((change) => !testSide.has(change));
  }

  touches(path: string | undefined): boolean {
    return path !== undefined && this.trees.before.get(path) !== this.trees.after.get(path);
  }

  text(side: Side, path: string): string | undefined {
    return this.store.text(this.trees[side], path);
  }

  outline(side: Side, path: string): Promise<Outline | undefined> {
    const key = `${side} ${path}`;
    const outline = this.#outlines.get(key) ?? this.#read(side, path);
    this.#outlines.set(key, outline);
    return outline;
  }

  symbols(): Promise<SymbolChanges> {
    this.#symbols ??= this.#compareSymbols();
    return this.#symbols;
  }

  /** The words that the turn wrote into the product's code. */
  newWords(): Set<string> {
    this.#newWords ??= newlyWritten(this.productSide.filter(({ path }) => isSourceFile(path)));
    return this.#newWords;
  }

  async #read(side: Side, path: string): Promise<Outline | undefined> {
    const text = isSourceFile(path) ? this.text(side, path) : undefined;
    const language = text === undefined ? undefined : await languageOf(path);
    const project = { paths: () => this.trees[side].keys(), read: (other: string) => this.text(side, other) };
    return language?.outline(text ?? '', path, helpersFor(path, language, project));
  }

  async #compareSymbols(): Promise<SymbolChanges> {
    const declared = async (side: Side): Promise<Outline['symbols']> => {
      const outlines = await Promise.all(this.productSide.map(({ path }) => this.outline(side, path)));
      return outlines.flatMap((outline) => outline?.symbols ?? []);
    };
    const [before, after] = [await declared('before'), await declared('after')];
    const onlyIn = (these: Outline['symbols'], those: Outline['symbols']): Outline['symbols'] => {
      // A function does not live on in a field of the same name.
      const [names, code] = [namesOf(those), namesOf(those.filter(({ isField }) => !isField))];
      return these.filter(({ name, isField }) => !(isField ? names : code).has(name));
    };
    const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
    const addedShapes = new Set(added.map(({ shape }) => shape));
    const names = { removed: namesOf(removed), added: namesOf(added) };
    const inPlace = (removed.length > 0 && added.length > 0 ? this.productSide : [])
      .filter(({ path, kind }) => kind === 'edited' && isSourceFile(path))
      .flatMap((change) => withNewNames(change.before() ?? '', change.after() ?? '', names).replaced);
    const withSameCode = namesOf(removed.filter(({ shape }) => addedShapes.has(shape)));
    return { ...names, renamed: new Set([...withSameCode, ...inPlace]) };
  }
}

function namesOf(symbols: Outline['symbols']): Set<string> {
  return new Set(symbols.map(({ name }) => name));
}

export async function outlineOf(path: string, text: string | undefined): Promise<Outline | undefined> {
  return text === undefined ? undefined : (await languageOf(path))?.outline(text, path);
}
