// An agent that moves a submodule answers for what that breaks. It did not write the code, so it owes it no tests.
import { join } from 'node:path';
import { git, gitList } from '../../system/git.ts';
import { submodulesAt, treeAtCommit } from './commits.ts';
import { headMoves, isAuthoring } from './reflog.ts';
import type { Store } from './store.ts';
import { changedPaths, type Tree } from './tree.ts';

/** The changed files that are as a commit has them which a submodule fetched. */
export function fetchedInSubmodules(store: Store, start: Tree, now: Tree): string[] {
  const changed = changedPaths(start, now);
  return submodulesAt(store.root, 'HEAD').flatMap(([folder]) => {
    const inside = changed.filter((path) => path.startsWith(`${folder}/`));
    if (inside.length === 0 || !isAtFetchedCommit(join(store.root, folder))) return [];
    const committed = treeAtCommit(store, now, 'HEAD', `${folder}/`);
    return inside.filter((path) => committed.get(path) === now.get(path));
  });
}

function isAtFetchedCommit(root: string): boolean {
  const head = git(root, ['rev-parse', 'HEAD']);
  const isMadeHere = headMoves(root).some((move) => move.to === head && isAuthoring(move));
  return !isMadeHere && gitList(root, ['rev-list', '--max-count=1', 'HEAD', '--not', '--remotes']).length === 0;
}
