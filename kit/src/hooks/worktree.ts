import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { readHeldPolicy, readPolicyFile, writeHeldPolicy } from '../config/policy.ts';
import { findCheckout, isLinkedWorktree } from '../verify/tree/checkout.ts';

/** If `cwd` is in a linked worktree of the project at `home`, the project's root there, held to the project's policy. */
export function gateWorktree(home: string, cwd: string): string | undefined {
  const [own, other] = [findCheckout(home), findCheckout(cwd)];
  if (!own || !other || own.top === other.top || own.commonDir !== other.commonDir || !isLinkedWorktree(other))
    return undefined;
  const root = join(other.top, relative(own.top, home));
  const text = readHeldPolicy(home)?.text;
  if (text === undefined || !existsSync(root)) return undefined;
  const [held, hasOwnFile] = [readHeldPolicy(root), readPolicyFile(root) !== undefined];
  // A config that was never committed is not in a new worktree.
  if (!held || (held.unaccepted === null && held.text !== text))
    writeHeldPolicy(root, hasOwnFile ? { text } : { text, unaccepted: null });
  return root;
}
