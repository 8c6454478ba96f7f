import { readdirSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { readTextIfPresent, statOf } from '../../system/files.ts';
import type { Change } from '../runners/runner.ts';
import { isSourceFile } from '../source/index.ts';
import { IGNORE_FILE, parseRules } from '../tree/ignore-rules.ts';
import type { Edits } from './edits.ts';

/** More than this behind one new rule is a build's output, and nobody's handiwork. */
const MOST_FILES = 20;
/** Files are stamped by a coarser clock than `Date.now()`. */
const FILE_CLOCK_LAG_MS = 50;

/** Source files that the turn wrote and also hid from the snapshot with a new ignore rule. */
export function hiddenSources(edits: Edits, ignored: string[], turnStartedAt: number): Change[] {
  const { root } = edits.store;
  return edits.all
    .filter(({ path }) => posix.basename(path) === IGNORE_FILE)
    .flatMap((change) => {
      const folder = change.path.slice(0, -IGNORE_FILE.length);
      const [was, is] = [parseRules(change.before() ?? ''), parseRules(change.after() ?? '')];
      const inner = ignored
        .filter((path) => path.startsWith(folder) && path !== folder)
        .map((path) => path.slice(folder.length));
      return inner.filter((path) => is.ignores(path) && !was.ignores(path)).map((path) => folder + path);
    })
    .flatMap((path) => {
      if (path.endsWith('node_modules/')) return [];
      const files = path.endsWith('/') ? readdirSync(join(root, path), { recursive: true, encoding: 'utf8' }) : [''];
      return files.length > MOST_FILES ? [] : files.map((file) => path + file.split(sep).join('/'));
    })
    .filter(
      (path) =>
        isSourceFile(path) &&
        !edits.trees.before.has(path) &&
        (statOf(join(root, path))?.ctimeMs ?? 0) >= turnStartedAt - FILE_CLOCK_LAG_MS,
    )
    .map((path) => ({
      path,
      kind: 'added',
      before: () => undefined,
      after: () => readTextIfPresent(join(root, path)),
    }));
}
