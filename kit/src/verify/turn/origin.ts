// Where a turn, or a check by hand, is measured from.
import { CONFIG_FILE } from '../../config/paths.ts';
import { git } from '../../system/git.ts';
import type { Origin } from '../rules/facts/facts.ts';
import type { StateKeeper } from '../state/keeper.ts';
import type { EvidenceRef, State } from '../state/state.ts';
import { loadTurns, type Turn } from '../state/turns.ts';
import { treeAtCommit } from '../tree/commits.ts';
import { hasMergedSince, headLog, markHeadLog, readMoves } from '../tree/reflog.ts';
import type { Snapshot } from '../tree/snapshot.ts';
import type { Store } from '../tree/store.ts';
import { changedPaths, type Tree, withPathsOf } from '../tree/tree.ts';
import type { StopEvent } from './events.ts';
import { reachOf } from './transcript.ts';

/** `startedAt` is when the turn began, for a tree that it entered later: a new worktree has no record of its own. */
export async function originOf(
  store: Store,
  keeper: StateKeeper,
  turn: Turn | undefined,
  now: Snapshot,
  startedAt?: number,
): Promise<Origin> {
  const { state } = keeper;
  const start = store.tree(turn?.start);
  const reference = keeper.results(referenceOf(turn, state));
  if (!turn || !start) {
    const tree = reference?.tree ?? lastCommit(store.root, now.tree, startedAt);
    return { tree, reference, at: Date.parse(state.baseline?.at ?? '') || 0 };
  }
  const hasMoved = markHeadLog(store.root) !== turn.since.headLog || hasMergedSince(store.root, turn.since.at);
  const tree = hasMoved
    ? (await import('../tree/incoming.ts')).withIncoming(store, start, now.tree, turn.since)
    : start;
  const blockedTree = turn.blockedOn && store.tree(turn.left);
  const lastBlock = blockedTree && { tree: blockedTree, findings: turn.blockedOn ?? [] };
  return { tree, reference, at: turn.since.at, lastBlock };
}

export function referenceOf(turn: Turn | undefined, state: State): EvidenceRef | undefined {
  return turn && turn.phase !== 'closed' ? turn.reference : state.reference;
}

/** Leaves out what the transcript shows that this agent cannot have written. */
export async function ownPart(
  store: Store,
  origin: Origin,
  now: Snapshot,
  turn: Turn | undefined,
  event: StopEvent,
): Promise<Origin> {
  if (turn?.ownsAll || changedPaths(origin.tree, now.tree).length === 0) return origin;
  const reach = await reachOf(store.root, event, turn?.transcriptOffset ?? 0);
  if (reach === 'anything') return origin;
  if (reach.length === 0) return { ...origin, tree: now.tree };
  // A formatter or watcher may spread one edit to other files, so the transcript's paths narrow the turn only while another agent shares the tree.
  const isShared = loadTurns(store.folder).some(
    (other) => other.session !== event.session && (other.phase === 'open' || other.touchedAt > origin.at),
  );
  return isShared ? { ...origin, tree: withPathsOf(now.tree, origin.tree, reach) } : origin;
}

function lastCommit(root: string, now: Tree, startedAt: number | undefined): Tree {
  const moves = startedAt === undefined ? [] : readMoves(headLog(root));
  const move = moves.findLast(({ at }) => at + 1000 <= (startedAt ?? 0)) ?? moves[0];
  const commit = move?.to ?? git(root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
  if (!commit) return now;
  const tree = new Map(treeAtCommit(root, now, commit));
  // An uncommitted config is how a project starts, and nobody's change to it.
  const config = now.get(CONFIG_FILE);
  return config && !tree.has(CONFIG_FILE) ? tree.set(CONFIG_FILE, config) : tree;
}
