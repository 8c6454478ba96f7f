// A module that only defines things, and imports only more of its kind, can be loaded at any point without a test being any the wiser.
import { isBuiltin } from 'node:module';
import { scriptFiles } from '../../source/modules.ts';
import { type Binding, bindingsOf, isQuiet, sourceOf } from './additions.ts';
import { structureOf } from './structure.ts';

/** To parse more would cost as much as the tests that it might spare. */
const MOST_MODULES = 60;

/** A file's text, or undefined where there is no such file. */
type Read = (path: string) => string | undefined;

export class QuietModules {
  /** By path, each that has been taken in. */
  readonly bindings = new Map<string, Binding[]>();
  readonly #read: Read;

  constructor(read: Read) {
    this.#read = read;
  }

  /** Takes in all that an import loads. False unless all of that is quiet. */
  add(importer: string, specifier: string): boolean {
    const paths = this.#resolve(importer, specifier);
    return isBuiltin(specifier) || (paths.length > 0 && paths.every((path) => this.#addFile(path)));
  }

  /** What these bindings of `path` export, through any modules that have been taken in. */
  exportsOf(path: string, bindings: Binding[], seen = new Set([path])): string[] {
    return bindings.flatMap(({ local, exported, from }) => {
      if (exported || local) return exported ?? [];
      const paths = this.#resolve(path, from ?? '').filter((each) => !seen.has(each) && seen.add(each));
      return paths.flatMap((each) => this.exportsOf(each, this.bindings.get(each) ?? [], seen));
    });
  }

  #addFile(path: string): boolean {
    if (this.bindings.has(path)) return true;
    const file = this.bindings.size < MOST_MODULES ? structureOf(this.#read(path), path)?.file : undefined;
    if (!file || file.errors?.length || !file.program.body.every(isQuiet)) return false;
    this.bindings.set(path, file.program.body.flatMap(bindingsOf));
    return file.program.body.flatMap(sourceOf).every((specifier) => this.add(path, specifier));
  }

  /** Every file that it may mean. Only a runner's config says where an alias leads. */
  #resolve(importer: string, specifier: string): string[] {
    const candidates = specifier.startsWith('.') ? scriptFiles(importer, specifier) : [];
    return [...new Set(candidates)].filter((path) => this.#read(path) !== undefined);
  }
}
