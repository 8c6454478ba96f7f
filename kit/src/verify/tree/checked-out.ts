// Git may store a file with other bytes than the work tree has: other line endings, an LFS pointer, or what a filter made.
// Trees here are of the work tree's bytes, so what comes from a commit is converted first.

import { join } from 'node:path';
import { readBytesIfPresent, statOf } from '../../system/files.ts';
import { git, gitBytes } from '../../system/git.ts';
import { LARGEST_KEPT_BYTES } from './snapshot.ts';
import { blobId, type Store } from './store.ts';
import type { Entry } from './tree.ts';

/** A file as a commit has it. */
export interface Stored {
  path: string;
  entry: Entry | undefined;
}

type Conversion = 'filter' | 'crlf';

const FILTERING_ATTRIBUTES = ['filter', 'ident', 'working-tree-encoding'];
const LFS_POINTER = /^version https:\/\/git-lfs\S+\n(?:.*\n)*?size (\d+)/;
const LARGEST_POINTER_BYTES = 1024;

/** The entry that each of `files` would have in the work tree at `root`. Converted contents go into `store`. */
export function asCheckedOut(store: Store, root: string, files: Stored[]): (Entry | undefined)[] {
  const regular = files.filter(({ entry }) => entry !== undefined && !entry.startsWith('l'));
  const conversions = conversionsOf(root, [...new Set(regular.map(({ path }) => path))]);
  const converted = new Set(regular.filter(({ path }) => conversions.has(path)));
  const blobs = readBlobs(root, [...converted].map(idOf));

  return files.map((file) => {
    const blob = converted.has(file) ? blobs.get(idOf(file)) : undefined;
    if (!blob) return file.entry;
    const content = conversions.get(file.path) === 'crlf' ? withCrlf(blob) : filtered(root, file, blob);
    // Where there is none, the id is that of no content, so a replay that needs the file says that it could not run.
    return `${file.entry?.[0]}${content ? store.putBlob(content) : blobId(Buffer.from(`unread ${idOf(file)}`))}`;
  });
}

function idOf({ entry = '' }: Stored): string {
  return entry.slice(1);
}

function withCrlf(blob: Buffer): Buffer {
  const isLeftAlone = blob.includes('\r') || blob.includes('\0');
  return isLeftAlone ? blob : Buffer.from(blob.toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
}

function filtered(root: string, file: Stored, blob: Buffer): Buffer | undefined {
  if ((lfsSize(blob) ?? 0) > LARGEST_KEPT_BYTES) return undefined;
  const prefix = git(root, ['rev-parse', '--show-prefix']) ?? '';
  return gitBytes(root, ['cat-file', '--filters', `--path=${prefix}${file.path}`, idOf(file)]);
}

/** Undefined for anything but a pointer. */
function lfsSize(bytes: Buffer | undefined): number | undefined {
  const size = LFS_POINTER.exec(bytes?.toString('latin1', 0, LARGEST_POINTER_BYTES) ?? '')?.[1];
  return size === undefined ? undefined : Number(size);
}

/** Each file's present bytes have the last word: an editor may have saved it with LF, and LFS may never have fetched it. */
function conversionsOf(root: string, paths: string[]): Map<string, Conversion> {
  const conversions = new Map<string, Conversion>();
  if (paths.length === 0) return conversions;
  const isAutoCrlf = /^(true|input|yes|on|1)$/i.test(git(root, ['config', 'core.autocrlf']) ?? '');
  const attributes = attributesOf(root, paths);
  for (const path of paths) {
    const own = attributes.get(path) ?? {};
    const isSet = (name: string): boolean => own[name] !== undefined && own[name] !== 'unset';
    const file = join(root, path);
    const present = (): Buffer | undefined =>
      (statOf(file)?.size ?? 0) > LARGEST_KEPT_BYTES ? undefined : readBytesIfPresent(file);
    if (FILTERING_ATTRIBUTES.some(isSet)) {
      if (lfsSize(present()) === undefined) conversions.set(path, 'filter');
    } else if (own.text !== 'unset' && (isAutoCrlf || isSet('text') || isSet('eol')) && present()?.includes('\r\n')) {
      conversions.set(path, 'crlf');
    }
  }
  return conversions;
}

function attributesOf(root: string, paths: string[]): Map<string, Record<string, string>> {
  const attributes = new Map<string, Record<string, string>>();
  const output = gitBytes(root, ['check-attr', '-z', '--all', '--stdin'], paths.join('\0'))?.toString() ?? '';
  for (const [, path = '', name = '', value = ''] of output.matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g))
    attributes.set(path, { ...attributes.get(path), [name]: value });
  return attributes;
}

function readBlobs(root: string, ids: string[]): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>();
  const output = ids.length > 0 ? gitBytes(root, ['cat-file', '--batch'], `${ids.join('\n')}\n`) : undefined;
  // Each is a line `ID blob SIZE`, the content and a line break, or else the line `ID missing`.
  for (let at = 0; output && at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const [id = '', , size] = output.toString('latin1', at, start - 1).split(' ');
    if (size) blobs.set(id, output.subarray(start, start + Number(size)));
    at = size ? start + Number(size) + 1 : start;
  }
  return blobs;
}
