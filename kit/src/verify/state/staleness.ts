// Which unverified findings no longer describe the files. Only a check can say whether they are mended, and until one has,
// there is nothing definite for a person to accept.
import { shortHash } from '../../system/hash.ts';
import type { Store } from '../tree/store.ts';
import { changedPaths, type Tree } from '../tree/tree.ts';
import type { State, Unverified } from './state.ts';

/** `undone`: the change is gone from the files. `edited`: its file has changed again in some other way. */
export type Staleness = 'undone' | 'edited';

/** An unverified finding as a person is offered it. `id` is what they type to accept it alone. */
export type Offered = Unverified & { id: string; stale?: Staleness };

const ID_LENGTH = 6;

export function offerUnverified({ unverified, reference, latest }: State, store: Store, now: Tree): Offered[] {
  if (unverified.length === 0) return [];
  const trees = new Map<string | undefined, Tree | undefined>();
  const treeOf = (id: string | undefined): Tree | undefined => trees.get(id) ?? trees.set(id, store.tree(id)).get(id);
  const isAsIn = (tree: Tree | undefined, paths: string[]): boolean =>
    tree !== undefined && paths.every((path) => tree.get(path) === now.get(path));

  const stalenessOf = (entry: Unverified): Staleness | undefined => {
    const [before, after, { file = '' }] = [treeOf(entry.before), treeOf(entry.after), entry.finding];
    if (!before || !after) return undefined;
    const isOwnFile = before.get(file) !== after.get(file);
    const paths = isOwnFile ? [file] : changedPaths(before, after);
    // The check that left the reference saw these very files, and the finding stood.
    if (isAsIn(after, paths) || isAsIn(treeOf(reference?.tree), paths)) return undefined;
    if (isAsIn(before, paths)) return 'undone';
    return isOwnFile && !isAsIn(treeOf(latest?.tree), paths) ? 'edited' : undefined;
  };
  return unverified.map((entry) => {
    const stale = stalenessOf(entry);
    const id = shortHash(JSON.stringify([entry.finding, entry.at])).slice(0, ID_LENGTH);
    return { ...entry, id, ...(stale && { stale }) };
  });
}
