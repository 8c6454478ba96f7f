// A lock is an open file that the system keeps to one holder, and lets go of when that process ends, however it ends.
// Lock libraries tell a dead holder by its process id or its age. An id means nothing in another pid namespace, which is
// where each command of a sandboxed agent runs, and an age is wrong after the clock jumps.
import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  rmdirSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { attempt, codeOf, Exit, UserError } from './errors.ts';

const POLL_MS = { first: 20, longest: 250 };
const WINDOWS = process.platform === 'win32';
/** The flag with which `open` itself takes the lock: libuv's UV_FS_O_EXLOCK, and BSD's O_EXLOCK. Linux has none. */
const EXCLUSIVE_OPEN = WINDOWS
  ? 0x1000_0000
  : /darwin|bsd/.test(process.platform)
    ? 0x20 | constants.O_NONBLOCK
    : undefined;
/** Windows also gives EPERM, for a file that its last holder is deleting. */
const HELD_CODES = WINDOWS ? ['EBUSY', 'EPERM'] : ['EAGAIN'];

const heldHere = new Set<string>();
const fileOf = (lock: string): string => join(lock, 'held');

/** Runs `work` while nobody else holds `lock`, which is a folder's path. A free lock is taken before this returns. */
export async function withLock<T>(lock: string, waitMs: number, work: () => Promise<T> | T): Promise<T> {
  const deadline = performance.now() + waitMs;
  let descriptor = take(lock);
  for (let pause = POLL_MS.first; descriptor === undefined; pause = Math.min(pause * 1.5, POLL_MS.longest)) {
    if (performance.now() >= deadline) {
      throw new UserError(`Another sopkit process is still working (it holds ${lock}). Try again.`, Exit.unchecked);
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
    descriptor = take(lock);
  }
  heldHere.add(lock);
  try {
    return await work();
  } finally {
    heldHere.delete(lock);
    release(lock, descriptor);
  }
}

/** Writes nothing. The file is there only while the lock is held, or after its holder was killed. */
export function isLocked(lock: string): boolean {
  if (heldHere.has(lock)) return true;
  if (!existsSync(fileOf(lock))) return false;
  const opened = openLocked(fileOf(lock), constants.O_RDONLY);
  if (typeof opened === 'number') closeSync(opened);
  return opened === 'held';
}

/** Undefined where someone holds it. */
function take(lock: string): number | undefined {
  if (heldHere.has(lock)) return undefined;
  const file = fileOf(lock);
  for (;;) {
    makeFolder(lock);
    const opened = openLocked(file, constants.O_RDWR | constants.O_CREAT);
    if (opened === 'held') return undefined;
    if (opened === 'gone') continue;
    // The last holder may have removed the file between this process opening it and locking it.
    if (WINDOWS || fstatSync(opened).ino === statSync(file, { throwIfNoEntry: false })?.ino) return opened;
    closeSync(opened);
  }
}

/** For its owner alone, as is any folder above it that has to be made. */
function makeFolder(lock: string): void {
  try {
    mkdirSync(lock, { recursive: true, mode: 0o700 });
  } catch (error) {
    // Node looks at a folder that exists already, and the last holder may remove it just then.
    if (codeOf(error) !== 'ENOENT') throw error;
    mkdirSync(lock, { recursive: true, mode: 0o700 });
  }
}

/** Only the holder may remove the file. Windows removes no open file, so there it is safe, and needed, to close first. */
function release(lock: string, descriptor: number): void {
  if (WINDOWS) closeSync(descriptor);
  attempt(() => unlinkSync(fileOf(lock)));
  if (!WINDOWS) closeSync(descriptor);
  attempt(() => rmdirSync(lock));
}

function openLocked(file: string, flags: number): number | 'held' | 'gone' {
  let descriptor: number;
  try {
    descriptor = openSync(file, flags | (EXCLUSIVE_OPEN ?? 0), 0o600);
  } catch (error) {
    if (HELD_CODES.includes(codeOf(error) ?? '')) return 'held';
    if (codeOf(error) === 'ENOENT') return 'gone';
    throw error;
  }
  let isMine = false;
  try {
    isMine = EXCLUSIVE_OPEN !== undefined || flock(descriptor, flags === constants.O_RDONLY ? '-s' : '-x', file);
    return isMine ? descriptor : 'held';
  } finally {
    if (!isMine) closeSync(descriptor);
  }
}

/**
 * Node has no flock(2), so flock(1) is lent the open file. The lock belongs to that open file, and so stays with this
 * process when the program has ended.
 */
function flock(descriptor: number, sharedOrExclusive: '-s' | '-x', file: string): boolean {
  // Loaded late, because an idle hook imports this file and takes no lock.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { status, stderr, error } = spawnSync('flock', ['-n', sharedOrExclusive, '3'], {
    stdio: ['ignore', 'ignore', 'pipe', descriptor],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    encoding: 'utf8',
  });
  if (status === 0 || (status === 1 && !stderr)) return status === 0;
  const reason =
    codeOf(error) === 'ENOENT' ? 'Install the program flock, from util-linux or BusyBox.' : (error?.message ?? stderr);
  throw new UserError(
    `${file} cannot be locked, so sopkit cannot tell whether another process is working. ${reason}`.trim(),
    Exit.unchecked,
  );
}
