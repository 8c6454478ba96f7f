import { CONFIG_FILE, stateFolder } from '../../config/paths.ts';
import { readHeldPolicy, refreshHeldPolicy } from '../../config/policy.ts';
import { statOf } from '../../system/files.ts';
import { isLocked } from '../../system/lock.ts';
import { lockOf } from '../state/files.ts';
import { loadState } from '../state/state.ts';
import { sweep } from '../state/sweep.ts';
import { isUnderWay, loadTurn, loadTurns, saveTurn, type Turn } from '../state/turns.ts';
import { markHeadLog } from '../tree/reflog.ts';
import { takeSnapshot } from '../tree/snapshot.ts';
import { Store } from '../tree/store.ts';
import { changedPaths, type Tree, withPathsOf } from '../tree/tree.ts';
import type { HostEvent, PromptEvent } from './events.ts';

/** Records the tree and the policy as the turn finds them. Takes no lock, since another session's suite may hold it. */
export async function beginTurn(root: string, event: PromptEvent): Promise<undefined> {
  const folder = stateFolder(root);
  const last = loadTurn(folder, event.session);
  // A prompt typed while the turn is still running.
  if (last?.phase === 'open' && event.promptId !== undefined && event.promptId === last.promptId) return;
  // The gate's own block, which must not restart the count.
  const [headline] = last?.answer?.block?.split('\n') ?? [];
  if (headline && event.text?.includes(headline)) return;

  const store = new Store(root, folder);
  const now = takeSnapshot(store);
  const start = last ? await withoutUncheckedWork(store, last, now.tree, event) : now.tree;
  const unchecked = changedPaths(start, now.tree);
  const isContested = (): boolean =>
    loadTurns(folder).some((turn) => turn.session !== event.session && isUnderWay(turn));
  if (!readHeldPolicy(root) || !(unchecked.includes(CONFIG_FILE) || isContested())) refreshHeldPolicy(root);
  if (!readHeldPolicy(root)) return;

  const { state } = loadState(root);
  const turn: Turn = {
    ...newTurn(root, event, now.id),
    reference: state.latest?.tree === now.id ? state.latest : state.settled,
    ownsAll: event.isNotice || (last?.phase === 'open' && last.ownsAll),
    promptedAt: Date.now(),
    stoppedAt: last?.stoppedAt,
  };
  if (last && unchecked.length > 0) {
    turn.start = store.putTree(start);
    turn.reference = last.phase === 'closed' ? state.settled : last.reference;
    turn.since = last.phase === 'carried' ? { ...turn.since, at: last.since.at } : last.since;
    turn.ownsAll = true;
  }
  saveTurn(folder, turn);
  // Turns that only ask questions never reach the rest of the gate.
  if (!isLocked(lockOf(folder))) sweep(store, state);
}

/** The present tree, less whatever the session's agent has changed that no Stop has judged. */
async function withoutUncheckedWork(store: Store, last: Turn, now: Tree, event: PromptEvent): Promise<Tree> {
  const start = store.tree(last.start) ?? now;
  if (event.isNotice) return start;
  if (last.phase === 'closed') return now;
  if (last.phase === 'carried') return withPathsOf(start, now, changedPaths(store.tree(last.left) ?? now, now));
  // It was interrupted, and the user may have worked on since.
  if (last.ownsAll) return start;
  const { reachSoFar } = await import('./transcript.ts');
  const reach = await reachSoFar(store.root, event.transcript, last.transcriptOffset);
  return reach === 'anything' ? start : withPathsOf(now, start, reach);
}

export function newTurn(root: string, { session, promptId, transcript }: HostEvent, start: string): Turn {
  const now = Date.now();
  return {
    session,
    promptId,
    phase: 'open',
    start,
    since: { at: now, headLog: markHeadLog(root) },
    transcriptOffset: (transcript && statOf(transcript)?.size) || 0,
    ownsAll: false,
    blocks: 0,
    pid: process.ppid,
    touchedAt: now,
  };
}

/** The session will not come back, so whichever stops here next lists what it left unchecked. */
export function endSession(root: string, { session }: HostEvent): undefined {
  const turn = loadTurn(stateFolder(root), session);
  if (turn && turn.phase !== 'closed') saveTurn(stateFolder(root), { ...turn, sessionEnded: true });
}
