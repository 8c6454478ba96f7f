import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decode, makePrivateFolder, readBytesIfPresent, writeAtomic } from '../../system/files.ts';
import { gitBytes } from '../../system/git.ts';
import { shortHash } from '../../system/hash.ts';
import type { Change } from '../runners/runner.ts';
import { changedPaths, type Entry, type Tree } from './tree.ts';

/** A prompt hook writes without the lock, so what it has only just written is left alone. */
const SWEEP_GRACE_MS = 5000;

export function blobId(content: Uint8Array): string {
  return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
}

/** Keeps earlier trees and results outside the project. Everything is named by its content, so damage shows. */
export class Store {
  readonly root: string;
  readonly folder: string;
  /** For a look that leaves no trace: nothing that is put is kept. */
  readonly isReadOnly: boolean;
  readonly #objects = new Map<string, unknown>();
  readonly #trees = new Map<string, Tree>();
  readonly #texts = new Map<Entry, string | undefined>();

  constructor(root: string, folder: string, isReadOnly = false) {
    this.isReadOnly = isReadOnly;
    this.root = root;
    this.folder = folder;
    // It holds copies of the user's files, secrets among them.
    makePrivateFolder(folder);
  }

  put(value: unknown): string {
    const text = JSON.stringify(value);
    const id = shortHash(text);
    if (!this.isReadOnly) writeAtomic(join(this.folder, 'objects', id), text);
    return id;
  }

  /** Undefined where the object is lost or torn. */
  get<T>(id: string | undefined): T | undefined {
    if (id === undefined) return undefined;
    if (!this.#objects.has(id)) {
      const bytes = readBytesIfPresent(join(this.folder, 'objects', id));
      if (bytes && shortHash(bytes) === id) this.#objects.set(id, JSON.parse(bytes.toString()));
    }
    return this.#objects.get(id) as T | undefined;
  }

  putTree(tree: Tree): string {
    const id = this.put([...tree.keys()].sort().map((path) => [path, tree.get(path)]));
    this.#trees.set(id, tree);
    return id;
  }

  /** Of a tree that this store has given out or taken in. It costs no hashing. */
  idOf(tree: Tree): string | undefined {
    return [...this.#trees].find(([, known]) => known === tree)?.[0];
  }

  tree(id: string | undefined): Tree | undefined {
    if (id !== undefined && !this.#trees.has(id)) {
      const entries = this.get<[string, Entry][]>(id);
      if (entries) this.#trees.set(id, new Map(entries));
    }
    return id === undefined ? undefined : this.#trees.get(id);
  }

  putBlob(content: Uint8Array, id = blobId(content)): string {
    if (!this.isReadOnly && !existsSync(this.#blobFile(id))) writeAtomic(this.#blobFile(id), content);
    return id;
  }

  /** Undefined for a file that was too large to keep. */
  bytes(path: string, entry: Entry): Buffer | undefined {
    const id = entry.slice(1);
    for (const file of [this.#blobFile(id), join(this.root, path)]) {
      const bytes = readBytesIfPresent(file);
      if (bytes && blobId(bytes) === id) return bytes;
    }
    return gitBytes(this.root, ['cat-file', 'blob', id]);
  }

  text(tree: Tree, path: string): string | undefined {
    const entry = tree.get(path);
    if (entry && !this.#texts.has(entry)) {
      const bytes = this.bytes(path, entry);
      this.#texts.set(entry, bytes && decode(bytes));
    }
    return entry && this.#texts.get(entry);
  }

  changes(from: Tree, to: Tree): Change[] {
    return changedPaths(from, to).map((path) => ({
      path,
      kind: !from.has(path) ? 'added' : to.has(path) ? 'edited' : 'deleted',
      isLink: [from, to].some((tree) => tree.get(path)?.startsWith('l')),
      before: () => this.text(from, path),
      after: () => this.text(to, path),
    }));
  }

  objectCount(): number {
    return this.#list('objects').length;
  }

  /** Removes every object that is not named, and every blob that none of `trees` holds. */
  sweep(trees: string[], others: string[]): void {
    const keep = new Set([...trees, ...others]);
    for (const id of trees) for (const entry of this.tree(id)?.values() ?? []) keep.add(entry.slice(1));
    for (const kind of ['objects', 'blobs']) {
      for (const name of this.#list(kind).filter((id) => !keep.has(id))) {
        const file = join(this.folder, kind, name);
        const age = Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
        if (age > SWEEP_GRACE_MS) rmSync(file, { force: true });
      }
    }
  }

  #list(kind: string): string[] {
    return existsSync(join(this.folder, kind)) ? readdirSync(join(this.folder, kind)) : [];
  }

  #blobFile(id: string): string {
    return join(this.folder, 'blobs', id);
  }
}
