// To commit an explained change, once one has been shown it, is to accept it on this machine. CI still wants its record.
import { git } from '../system/git.ts';
import type { LockedProject } from './locked-project.ts';
import type { Finding } from './rules/finding.ts';
import { isFailure, isKind } from './rules/kinds/index.ts';
import { advanceBaseline } from './settle.ts';
import type { Unverified } from './state/state.ts';
import { treeAtCommit } from './tree/commits.ts';
import type { Store } from './tree/store.ts';
import { changedPaths, type Tree } from './tree/tree.ts';

/** For entries that a person is about to be shown. What is committed already was committed without their knowing. */
export function awaitCommit({ keeper, harness }: LockedProject, shown: Unverified[], now: Tree): void {
  const candidates = shown.filter(({ why, finding }) => why === 'explained' && !needsAccepting(finding));
  const head = candidates.length > 0 ? headOf(harness.store) : undefined;
  if (!head) return;
  const committed = new Set(committedAmong(candidates, harness.store, head, now));
  keeper.record({ kind: 'shown', entries: candidates.filter((entry) => !committed.has(entry)), head });
}

export function dropCommitted({ keeper, harness }: LockedProject, now: Tree): void {
  const { unverified } = keeper.state;
  const head = unverified.some(({ shownOn }) => shownOn) ? headOf(harness.store) : undefined;
  const waiting = unverified.filter(({ shownOn }) => shownOn && shownOn !== head);
  if (!head || waiting.length === 0) return;
  const committed = new Set(committedAmong(waiting, harness.store, head, now));
  if (committed.size === 0) return;
  const remaining = unverified.filter((entry) => !committed.has(entry));
  keeper.record({ kind: 'accepted', remaining });
  const reference = remaining.length === 0 && keeper.results(keeper.state.reference);
  if (reference) advanceBaseline(keeper, reference.evidence);
}

/** A red test is not finished work, and a looser policy gives the agent rights. */
function needsAccepting(finding: Finding): boolean {
  return isFailure(finding) || isKind(finding, 'policy');
}

function headOf({ root }: Store): string | undefined {
  return git(root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
}

function committedAmong(entries: Unverified[], store: Store, head: string, now: Tree): Unverified[] {
  const tree = treeAtCommit(store, now, head);
  return entries.filter(({ finding: { file = '' }, ...entry }) => {
    const [before, after] = [store.tree(entry.before), store.tree(entry.after)];
    if (!before || !after) return false;
    const paths = before.get(file) === after.get(file) ? changedPaths(before, after) : [file];
    // A later turn may have worked on in the same file, and was checked for that.
    const holdsChange = (path: string): boolean =>
      tree.get(path) !== before.get(path) && [after, now].some((side) => side.get(path) === tree.get(path));
    return paths.every(holdsChange);
  });
}
