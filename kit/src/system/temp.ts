import { lstatSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from './errors.ts';

/** A lasting folder in the temp folder that only this user can open. Undefined where someone else made it first. */
export function ownTempFolder(purpose: string): string | undefined {
  const uid = process.getuid?.();
  const folder = join(tmpdir(), `sopkit-${purpose}-${uid ?? 'cache'}`);
  return attempt(() => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const stats = lstatSync(folder);
    return uid === undefined || (stats.uid === uid && !(stats.mode & 0o077)) ? folder : undefined;
  });
}
