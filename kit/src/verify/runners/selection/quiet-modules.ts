// A module that only defines things, and imports only more of its kind, can be loaded at any point, and no test can tell.
import { isBuiltin } from 'node:module';
import { scriptFiles } from '../../source/modules.ts';
import { type Binding, bindingsOf, isQuiet, sourceOf } from './additions.ts';
import { structureOf } from './structure.ts';
import { HOISTED_CALL } from './syntax.ts';

/** To parse more would cost as much as the tests that it might spare. */
const MOST_MODULES = 60;

/** A file's text, or undefined where there is no such file. */
type Read = (path: string) => string | undefined;

/** What the new imports of one file load. */
export class QuietModules {
  /** By path, each that has been taken in. */
  readonly bindings = new Map<string, Binding[]>();
  readonly #path: string;
  readonly #read: Read;

  constructor(path: string, read: Read) {
    this.#path = path;
    this.#read = read;
  }

  /** Takes in all that an import loads. False unless all of that is quiet. `importers` lead to it, the nearest first. */
  add(specifier: string, importers = [this.#path]): boolean {
    const paths = this.#resolve(importers[0] ?? '', specifier);
    return isBuiltin(specifier) || (paths.length > 0 && paths.every((path) => this.#addFile(path, importers)));
  }

  /** What these bindings of a file export, through any modules that have been taken in. */
  exportsOf(bindings: Binding[], path = this.#path): string[] {
    return bindings.flatMap(({ local, exported, from = '' }) => {
      if (exported || local) return exported ?? [];
      return this.#resolve(path, from).flatMap((each) => this.exportsOf(this.bindings.get(each) ?? [], each));
    });
  }

  #addFile(path: string, importers: string[]): boolean {
    // What a cycle's modules see of each other depends on which is loaded first.
    if (importers.includes(path)) return false;
    if (this.bindings.has(path)) return true;
    const text = this.bindings.size < MOST_MODULES ? this.#read(path) : undefined;
    const file = structureOf(text, path)?.file;
    if (!file || file.errors?.length || !file.program.body.every(isQuiet) || HOISTED_CALL.test(text ?? ''))
      return false;
    this.bindings.set(path, file.program.body.flatMap(bindingsOf));
    return file.program.body.flatMap(sourceOf).every((specifier) => this.add(specifier, [path, ...importers]));
  }

  /** Every file that it may mean. Only a runner's config says where an alias leads. */
  #resolve(importer: string, specifier: string): string[] {
    const candidates = specifier.startsWith('.') ? scriptFiles(importer, specifier) : [];
    return [...new Set(candidates)].filter((path) => this.#read(path) !== undefined);
  }
}
