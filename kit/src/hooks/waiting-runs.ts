import { join } from 'node:path';
import { LOCAL_FOLDER } from '../config/paths.ts';
import { pendingRunNotice } from '../run/pending.ts';
import { readTextIfPresent, writeAtomic } from '../system/files.ts';

/** A run may wait for days, so a session hears of it once, and again when the list changes. */
export function untoldRuns(root: string, session: string): string | undefined {
  const notice = pendingRunNotice(root);
  const file = join(root, LOCAL_FOLDER, 'last-notice');
  if (!notice || readTextIfPresent(file) === `${session}\n${notice}`) return undefined;
  writeAtomic(file, `${session}\n${notice}`);
  return `sopkit: ${notice}`;
}
