// What has happened to the files of a watched path. Content decides it, because a copy or a new mount changes every inode.
import type { FILE_EVENTS } from '../flow/triggers.ts';

export interface FileState {
  /** `INODE-SIZE-MTIME`. It is the same after a rename, and while it is the same the file need not be read. */
  content: string;
  /** Moves at a rename too. */
  changed: number;
  /** With the inode, it tells this file from a later one that is given the same inode. */
  born?: number;
  /** Absent where the file was too large to read, or could not be read. */
  sha256?: string | undefined;
}

export type Files = Map<string, FileState>;

export interface FileChange {
  event: (typeof FILE_EVENTS)[number];
  path: string;
  from?: string;
}

export function partsOf({ content }: FileState): { inode: string; size: number; modified: string } {
  const [inode = '', size, ...modified] = content.split('-');
  return { inode, size: Number(size), modified: modified.join('-') };
}

/** By the stamps alone, so one that is `modified` may only be a copy. */
export function changesBetween(known: Files, now: Files): FileChange[] {
  const gone = new Map([...known].filter(([path]) => !now.has(path)).map(([path, { content }]) => [content, path]));
  const changes: FileChange[] = [];
  for (const [path, { content }] of now) {
    const [old, from] = [known.get(path), gone.get(content)];
    if (old) {
      if (old.content !== content) changes.push({ event: 'modified', path });
    } else if (from === undefined) changes.push({ event: 'created', path });
    else {
      changes.push({ event: 'renamed', path, from });
      gone.delete(content);
    }
  }
  return [...changes, ...[...gone.values()].map((path): FileChange => ({ event: 'deleted', path }))];
}

/**
 * What it means that a path's stamp has moved. `start` is the digest of as many of its bytes as it had before.
 * A file that was touched counts as `edited`, since people touch a file to set it off again.
 */
export function natureOfChange(
  old: FileState,
  now: FileState,
  start: string | undefined,
): 'copied' | 'grown' | 'replaced' | 'edited' {
  const [before, after] = [partsOf(old), partsOf(now)];
  const isSameFile = before.inode === after.inode && (old.born ?? now.born) === now.born;
  const isSameContent =
    old.sha256 && now.sha256
      ? old.sha256 === now.sha256
      : before.size === after.size && before.modified === after.modified;
  if (!isSameFile) return isSameContent ? 'copied' : 'replaced';
  const hasSameStart = old.sha256 === undefined || start === undefined || start === old.sha256;
  return after.size > before.size && hasSameStart ? 'grown' : 'edited';
}
