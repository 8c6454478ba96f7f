import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { relativePosix } from '../../system/files.ts';
import type { HostEvent, Reach } from './events.ts';

/** What the turn that began at `offset` can have written, as paths from the project's root. */
export async function reachOf(root: string, { transcript }: HostEvent, offset: number): Promise<Reach> {
  const reach = (await transcript?.reachSince(offset)) ?? 'anything';
  if (reach === 'anything') return reach;
  const files = reach.map((file) => resolve(root, file));
  return files.map((file) => relativePosix(root, existsSync(file) ? realpathSync.native(file) : file));
}
