import { readdirSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { readTextIfPresent, statOf } from '../../system/files.ts';
import type { Change } from '../runners/runner.ts';
import { isSourceFile } from '../source/index.ts';
import { IGNORE_FILE, parseRules } from '../tree/ignore-rules.ts';
import type { Snapshot } from '../tree/snapshot.ts';
import type { Store } from '../tree/store.ts';
import type { Tree } from '../tree/tree.ts';

/** More than this behind one new rule is a build's output, and nobody's handiwork. */
const MOST_FILES = 20;
/** Files are stamped by a coarser clock than `Date.now()`. */
const FILE_CLOCK_LAG_MS = 50;

/** The text of each source file that was written after `since`, and that a new ignore rule hides from the snapshot. */
export function hiddenSources(store: Store, before: Tree, now: Snapshot, since: number): Record<string, string> {
  const isNew = (path: string): boolean =>
    !before.has(path) && (statOf(join(store.root, path))?.ctimeMs ?? 0) >= since - FILE_CLOCK_LAG_MS;
  const hidden = store
    .changes(before, now.tree)
    .filter(({ path }) => posix.basename(path) === IGNORE_FILE)
    .flatMap((change) => newlyIgnored(change, now.ignored))
    .flatMap((path) => filesAt(store.root, path))
    .filter((path) => isSourceFile(path) && isNew(path));
  return Object.fromEntries(hidden.map((path) => [path, readTextIfPresent(join(store.root, path)) ?? '']));
}

function newlyIgnored(ignoreFile: Change, ignored: string[]): string[] {
  const folder = ignoreFile.path.slice(0, -IGNORE_FILE.length);
  const [was, is] = [parseRules(ignoreFile.before() ?? ''), parseRules(ignoreFile.after() ?? '')];
  return ignored.filter((path) => {
    const inner = path.slice(folder.length);
    return path.startsWith(folder) && inner !== '' && is.ignores(inner) && !was.ignores(inner);
  });
}

function filesAt(root: string, path: string): string[] {
  if (!path.endsWith('/')) return [path];
  if (path.endsWith('node_modules/')) return [];
  const files = readdirSync(join(root, path), { recursive: true, encoding: 'utf8' });
  return files.length > MOST_FILES ? [] : files.map((file) => path + file.split(sep).join('/'));
}
