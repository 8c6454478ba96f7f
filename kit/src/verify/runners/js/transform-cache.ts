import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { attempt } from '../../../system/errors.ts';
import { shortHash } from '../../../system/hash.ts';

const PREFIX = 'modules-';

/**
 * Names the cache of transformed modules for a run. A runner keys each entry by the module's text, but a transform also
 * depends on the config and on which files exist. So a cache is kept only by partial runs, and only over the same files.
 */
export function cacheNameFor(files: readonly string[], earlier: string | undefined): string {
  const stem = `${PREFIX}${shortHash(files.toSorted().join('\n'))}-`;
  return earlier?.startsWith(stem) ? earlier : stem + randomUUID().slice(0, 8);
}

/** Renames the cache for the files as they are now. Under its old name, an earlier tree would find entries that lead to `added`. */
export function handCacheOn(
  cacheFolder: string,
  earlier: string | undefined,
  files: readonly string[],
  added: ReadonlySet<string>,
): string | undefined {
  const before = files.filter((path) => !added.has(path));
  if (!earlier || cacheNameFor(before, earlier) !== earlier) return earlier;
  const name = cacheNameFor(files, earlier);
  attempt(() => renameSync(join(cacheFolder, earlier), join(cacheFolder, name)));
  return name;
}

/** Every other cache is removed, while the tests run. One that stays is tried again at the next run. */
export function openCache(cacheFolder: string, name: string): string {
  const folder = join(cacheFolder, name);
  mkdirSync(folder, { recursive: true });
  const others = readdirSync(cacheFolder).filter((entry) => entry.startsWith(PREFIX) && entry !== name);
  for (const other of others) rm(join(cacheFolder, other), { recursive: true, force: true }).catch(() => {});
  return folder;
}
