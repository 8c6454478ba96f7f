import type { Change } from '../../runners/runner.ts';
import { familyOf, isSourceFile, languageOf } from '../../source/index.ts';
import type { Language, Outline } from '../../source/outline.ts';
import type { Tree } from '../../tree/tree.ts';
import { helpersFor } from './helpers.ts';
import { newlyWritten } from './new-fields.ts';
import { withNewNames } from './new-names.ts';
import { findTestSide } from './test-side.ts';

export type Side = 'before' | 'after';

/** The text behind a tree's entries. An entry names its content, so reading one is a lookup and has no effect. */
export interface Contents {
  text(tree: Tree, path: string): string | undefined;
  changes(from: Tree, to: Tree): Change[];
}

export interface SymbolChanges {
  /** Declared in the product's code before, and nowhere in the changed files now. */
  removed: Set<string>;
  added: Set<string>;
  /** The removed ones that live on under another name, with the same code or in the same place. */
  renamed: Set<string>;
}

type Symbols = Outline['symbols'];

/** What changed between two trees, with the views of it that rules share. */
export class Edits {
  readonly contents: Contents;
  readonly trees: Record<Side, Tree>;
  readonly all: Change[];
  /** Tests and what serves them: fixtures, snapshots, mocks, set-up and the runner's config. */
  readonly testSide: Change[];
  readonly productSide: Change[];
  readonly #languages = new Map<string, Language | undefined>();
  readonly #workedOut = new Map<string, unknown>();

  /** Loads the parsers of the changed files, so that no rule has to wait. `testFiles` are those that a runner has named. */
  static async between(contents: Contents, before: Tree, after: Tree, testFiles: ReadonlySet<string>): Promise<Edits> {
    const edits = new Edits(contents, before, after, testFiles);
    for (const { path } of edits.all) edits.#languages.set(familyOf(path), await languageOf(path));
    return edits;
  }

  private constructor(contents: Contents, before: Tree, after: Tree, testFiles: ReadonlySet<string>) {
    this.contents = contents;
    this.trees = { before, after };
    this.all = contents.changes(before, after);
    const testSide = findTestSide(this.all, {
      testFiles,
      paths: [...new Set([...before.keys(), ...after.keys()])],
      read: (path) => contents.text(after.has(path) ? after : before, path),
    });
    this.testSide = this.all.filter((change) => testSide.has(change));
    this.productSide = this.all.filter((change) => !testSide.has(change));
  }

  touches(path: string | undefined): boolean {
    return path !== undefined && this.trees.before.get(path) !== this.trees.after.get(path);
  }

  text(side: Side, path: string): string | undefined {
    return this.contents.text(this.trees[side], path);
  }

  /** Only for a file in the language of a changed one. For any other, use `outlineOf`. */
  language(path: string): Language | undefined {
    if (isSourceFile(path) && !this.#languages.has(familyOf(path))) throw new Error(`No parser is loaded for ${path}.`);
    return this.#languages.get(familyOf(path));
  }

  outline(side: Side, path: string): Outline | undefined {
    return this.once(`outline ${side} ${path}`, () => {
      const language = this.language(path);
      const text = language && this.text(side, path);
      if (!language || text === undefined) return undefined;
      const project = { paths: () => this.trees[side].keys(), read: (other: string) => this.text(side, other) };
      return language.outline(text, path, helpersFor(path, language, project));
    });
  }

  symbols(): SymbolChanges {
    return this.once('symbols', () => compareSymbols(this));
  }

  /** The words that were written into the product's code. */
  newWords(): Set<string> {
    return this.once('new words', () => newlyWritten(this.productSide.filter(({ path }) => isSourceFile(path))));
  }

  /** For a view of these edits that is costly, and wanted more than once. */
  once<T>(name: string, workOut: () => T): T {
    if (!this.#workedOut.has(name)) this.#workedOut.set(name, workOut());
    return this.#workedOut.get(name) as T;
  }
}

function compareSymbols(edits: Edits): SymbolChanges {
  const declared = (side: Side): Symbols =>
    edits.productSide.flatMap(({ path }) => edits.outline(side, path)?.symbols ?? []);
  const [before, after] = [declared('before'), declared('after')];
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
  const names = { removed: namesOf(removed), added: namesOf(added) };
  if (removed.length === 0 || added.length === 0) return { ...names, renamed: new Set() };

  const addedShapes = new Set(added.map(({ shape }) => shape));
  const withSameCode = namesOf(removed.filter(({ shape }) => addedShapes.has(shape)));
  const inSamePlace = edits.productSide
    .filter(({ path, kind }) => kind === 'edited' && isSourceFile(path))
    .flatMap((change) => withNewNames(change.before() ?? '', change.after() ?? '', names).replaced);
  return { ...names, renamed: new Set([...withSameCode, ...inSamePlace]) };
}

function onlyIn(these: Symbols, those: Symbols): Symbols {
  // A function does not live on in a field of the same name.
  const [anyName, codeName] = [namesOf(those), namesOf(those.filter(({ isField }) => !isField))];
  return these.filter(({ name, isField }) => !(isField ? anyName : codeName).has(name));
}

function namesOf(symbols: Symbols): Set<string> {
  return new Set(symbols.map(({ name }) => name));
}

export async function outlineOf(path: string, text: string | undefined): Promise<Outline | undefined> {
  return text === undefined ? undefined : (await languageOf(path))?.outline(text, path);
}
