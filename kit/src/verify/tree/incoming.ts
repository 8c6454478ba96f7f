// Commits that already existed, or were fetched, are not the agent's. HEAD's reflog tells them from its own.
import { applyPatch, structuredPatch } from 'diff';
import { gitList } from '../../system/git.ts';
import { type CommitChange, checkedOutChanges, commitChanges, submodulesAt, treeAtCommit } from './commits.ts';
import { type Merged, openMerges, squashedMerges } from './merges.ts';
import { branchMoves, hasMergedSince, headMoves, isAuthoring, type RefMove } from './reflog.ts';
import type { Store } from './store.ts';
import { changedPaths, type Entry, type Tree, withPathsOf } from './tree.ts';

export interface Since {
  at: number;
  headLog: number;
  /** When the session began. What was committed in another worktree after that may be its subagents' work. */
  sessionAt: number;
}

/**
 * `start`, plus whatever checkouts, pulls and merges have brought into the work tree since.
 * `agentCommits` gives more commits that are known to be an agent's.
 */
export function withIncoming(store: Store, start: Tree, now: Tree, since: Since, agentCommits: () => string[]): Tree {
  const { root } = store;
  const moves = headMoves(root, since.headLog);
  const logged = joinRebases(moves.filter((move) => move.from !== move.to && !isAuthoring(move)));
  const open = openMerges(root, since.at);
  const maySquash = logged.length + open.length === 0 && hasMergedSince(root, since.at);
  const squashed = maySquash ? squashedMerges(store, start, now) : [];
  const incoming = [...logged, ...open, ...squashed];

  // The commit that concludes a squash holds the other side's work, so only commits on that side count as the agent's.
  const onHead = new Set(squashed.length > 0 ? gitList(root, ['rev-list', `--max-count=${moves.length}`, 'HEAD']) : []);
  const local = [...logged.filter(({ action }) => !action.startsWith('pull')), ...open, ...squashed];
  const elsewhere = incoming.length > 0 ? [...madeElsewhere(root, since, local), ...agentCommits()] : [];
  const own = new Set([...moves.filter(isAuthoring).map(({ to }) => to), ...elsewhere]);
  const ownChanges = [...own].filter((commit) => !onHead.has(commit)).flatMap((commit) => commitChanges(root, commit));
  const ownPaths = new Set(ownChanges.map(({ path }) => path));
  const ownVersions = new Set(ownChanges.map(({ path, to }) => `${path}\0${to}`));

  const tree = new Map(start);
  for (const { from, to } of incoming) {
    // A soft reset moves HEAD and leaves the file, and a merge of the agent's branch brings the agent's work.
    const stored = commitChanges(root, from, to).filter(
      (change) => start.get(change.path) !== now.get(change.path) && !ownVersions.has(`${change.path}\0${change.to}`),
    );
    for (const [index, change] of checkedOutChanges(store, stored).entries()) {
      const { path } = change;
      const isUnedited = [change.from, stored[index]?.from].includes(tree.get(path));
      const entry = isUnedited ? change.to : merge(store, tree.get(path), change, ownPaths.has(path));
      if (entry) tree.set(path, entry);
      else tree.delete(path);
    }
  }
  return withSubmoduleUpdates(store, tree, now, ownPaths);
}

/** Commits made in this repository since the session began, but not in this checkout before the turn. */
function madeElsewhere(root: string, since: Since, merges: Merged[]): string[] {
  const isRecent = ({ at }: { at: number }): boolean => at + 1000 > since.sessionAt;
  const logged = branchMoves(root).filter(isAuthoring).filter(isRecent);
  // A branch that is deleted once it is merged takes its log with it, and then the commits' dates must tell.
  const madeHere = headMoves(root).filter(isAuthoring);
  const isRewritten = ({ at, subject }: Commit): boolean =>
    madeHere.some((move) => Math.abs(move.at - at) <= 1000 && move.action.endsWith(`: ${subject}`));
  const dated = merges
    .flatMap((merged) => unfetchedCommits(root, merged))
    .filter((commit) => isRecent(commit) && !isRewritten(commit));
  const earlier = new Set(headMoves(root, 0, since.headLog).map(({ to }) => to));
  return [...logged.map(({ to }) => to), ...dated.map(({ id }) => id)].filter((id) => !earlier.has(id));
}

interface Commit {
  id: string;
  /** When it was first written, which a rebase or a cherry-pick keeps. */
  at: number;
  subject: string;
}

function unfetchedCommits(root: string, { from, to }: Merged): Commit[] {
  const range = ['--ignore-missing', to, '--not', from, '--remotes', 'FETCH_HEAD', '--'];
  return gitList(root, ['log', '--no-merges', '--no-show-signature', '--format=%H %at %s', ...range]).map((line) => {
    const [id = '', seconds, ...words] = line.split(' ');
    return { id, at: Number(seconds) * 1000, subject: words.join(' ') };
  });
}

/** `git submodule update` only brings files into line with what HEAD records. That is the agent's if it made the record. */
function withSubmoduleUpdates(store: Store, start: Tree, now: Tree, ownPaths: Set<string>): Tree {
  const changed = changedPaths(start, now);
  let tree = start;
  for (const [folder, pinned] of changed.length > 0 ? submodulesAt(store.root, 'HEAD') : []) {
    const inside = changed.filter((path) => path.startsWith(`${folder}/`));
    if (inside.length === 0 || ownPaths.has(folder)) continue;
    const recorded = treeAtCommit(store, now, pinned, `${folder}/`);
    tree = withPathsOf(
      tree,
      now,
      inside.filter((path) => recorded.get(path) === now.get(path)),
    );
  }
  return tree;
}

/** A rebase takes the local commits off and puts them back, which is one move. */
function joinRebases(moves: RefMove[]): RefMove[] {
  const joined: RefMove[] = [];
  for (const move of moves) {
    const last = joined.at(-1);
    if (last?.to === move.from && /^[^:]*\((pick|continue)\)/.test(move.action)) last.to = move.to;
    else joined.push({ ...move });
  }
  return joined;
}

/** Lays an incoming change on a file that was already edited. If it does not fit, the file stays its editor's. */
function merge(store: Store, edited: Entry | undefined, change: CommitChange, isOwn: boolean): Entry | undefined {
  const [mine, base, theirs] = [edited, change.from, change.to].map(
    (entry) => entry && store.bytes(change.path, entry)?.toString(),
  );
  const hasText = mine !== undefined && base !== undefined && theirs !== undefined;
  const merged = hasText && applyPatch(mine, structuredPatch('', '', base, theirs, '', '', { context: 1 }));
  if (merged === false) return isOwn ? edited : change.to;
  return `${edited?.[0]}${store.putBlob(Buffer.from(merged))}`;
}
