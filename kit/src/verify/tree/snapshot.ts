import { readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { isFresh, isSettled, stampOf } from '../../system/files.ts';
import { gitList } from '../../system/git.ts';
import { readStatIndex, UNSETTLED, writeStatIndex } from './stat-index.ts';
import { blobId, type Store } from './store.ts';
import type { Entry, Tree } from './tree.ts';
import { walk } from './walk.ts';

export interface Snapshot {
  id: string;
  tree: Tree;
  /** What is on disk but not in the tree. Folders end in a slash. */
  ignored: string[];
}

/** A larger file is known by its stamp alone, and its earlier versions are not kept. */
export const LARGEST_KEPT_BYTES = 8 * 2 ** 20;
/** Past this many files to read, it pays to ask git which contents it already has. */
const MANY_FILES = 50;

/** Reads the project as it is now, and keeps enough to rebuild it later. */
export function takeSnapshot(store: Store): Snapshot {
  const { root, folder } = store;
  const startedAt = Date.now();
  const index = readStatIndex(folder);
  const earlier = store.tree(index?.tree);
  const seen = new Map<string, Stats>();
  if (index && earlier && isFresh(root, index, seen)) return { id: index.tree, tree: earlier, ignored: index.ignored };

  const { found, ignored, forced, isUntouched } = walk(root, folder, earlier && index, seen);
  const tree = new Map<string, Entry>();
  const unread: [string, Stats][] = [];
  for (const [path, stats] of found) {
    if (stats.isDirectory()) continue;
    const entry = isUntouched(path, stats) ? earlier?.get(path) : undefined;
    if (entry) tree.set(path, entry);
    else unread.push([path, stats]);
  }
  const inGit = new Set(unread.length > MANY_FILES ? committedBlobs(root) : []);
  for (const [path, stats] of unread) {
    const content = read(join(root, path), stats);
    const id = blobId(content ?? Buffer.from(`unread ${stampOf(stats)}`));
    if (content && !inGit.has(id)) store.putBlob(content, id);
    tree.set(path, kindOf(stats) + id);
  }

  const id = store.putTree(tree);
  const stamps = [...found.values()].map((stats) => (isSettled(stats, startedAt) ? stampOf(stats) : UNSETTLED));
  if (!store.isReadOnly) writeStatIndex(folder, { tree: id, paths: [...found.keys()], stamps, ignored, forced });
  return { id, tree, ignored };
}

function kindOf(stats: Stats): string {
  if (stats.isSymbolicLink()) return 'l';
  return stats.mode & 0o100 ? 'x' : 'f';
}

function read(file: string, stats: Stats): Buffer | undefined {
  if (stats.size > LARGEST_KEPT_BYTES) return undefined;
  try {
    return stats.isSymbolicLink() ? readlinkSync(file, 'buffer') : readFileSync(file);
  } catch {
    // It has gone since the walk, or is not ours to read.
    return undefined;
  }
}

function committedBlobs(root: string): string[] {
  return gitList(root, ['ls-tree', '-r', '-z', 'HEAD']).map((record) => record.split(/[ \t]/)[2] ?? '');
}
