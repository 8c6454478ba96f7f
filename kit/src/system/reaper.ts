// After kill -9 this process can end nothing. So one shell waits on a pipe from it, and ends the groups last named there.
// Windows needs none: there, Node puts its children in a job that ends with it.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

const SCRIPT = 'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done';

const groups = new Set<number>();
let pipe: Socket | undefined;

export function startReaper(): void {
  if (process.platform === 'win32') return;
  const reaper = spawn('/bin/sh', ['-c', SCRIPT], { cwd: '/', detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  reaper.on('error', () => {}).unref();
  pipe = (reaper.stdin as Socket).on('error', () => {}).unref();
}

/** Has the process group that `pid` leads end with this process, however that ends. */
export function tieGroup(pid: number): void {
  groups.add(pid);
  tellReaper();
}

/** For a group that has gone, since its id may be given to a stranger. */
export function untieGroup(pid: number): void {
  if (groups.delete(pid)) tellReaper();
}

function tellReaper(): void {
  pipe?.write(`${[...groups].join(' ')}\n`);
}
