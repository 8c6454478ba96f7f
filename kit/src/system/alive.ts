import { readlinkSync } from 'node:fs';
import { attempt } from './errors.ts';

/** Whether a process of this pid namespace exists. It may be another user's. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Where this process's ids have their meaning. Only Linux has more than one such place, as each sandbox is one. */
export function pidNamespace(): string | undefined {
  return attempt(() => readlinkSync('/proc/self/ns/pid'));
}

/** For an id that another process recorded. One from another namespace cannot be looked up, so it is not known to be gone. */
export function isKnownGone(pid: number, namespace: string | undefined): boolean {
  return (namespace === undefined || namespace === pidNamespace()) && !isAlive(pid);
}
