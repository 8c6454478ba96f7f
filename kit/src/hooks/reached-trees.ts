// Other worktrees that the session has changed without being in them when a hook fired: by a file's path, with `git -C`,
// or between a `cd` there and a `cd` back. People and other sessions work in those too, so a change there is this
// session's only if it was made while one of its tool calls ran, and that call points at the worktree.
import { basename, dirname, resolve } from 'node:path';
import { stateFolder } from '../config/paths.ts';
import { isInside } from '../system/files.ts';
import { findCheckout, otherCheckouts } from '../verify/tree/checkout.ts';
import type { WritingCall } from '../verify/turn/events.ts';
import type { HookEvent } from './events.ts';
import { peekAtTurn, recordVisit } from './visits.ts';

/** `git worktree list` in a loop, a pattern such as `../fix-*`, or a bare `..`: each can lead to any worktree. */
const POINTS_ANYWHERE = /\bworktrees?\b(?![\\/][\w.-]+(?![\w.*-]))|\.\.[\\/]\S*\*|[\s"'\\/]\.\.[\\/]?(?![^\s;&|)"'])/;

/** A file's time comes from a clock that may be this far behind. */
const CLOCK_TICK_MS = 20;

/** Records a visit to each, so that the session's next Stop judges it. */
export async function recordReachedTrees(home: string, event: HookEvent): Promise<undefined> {
  const checkout = findCheckout(home);
  const others = checkout ? otherCheckouts(checkout) : [];
  if (!checkout || others.length === 0) return;
  const calls = await callsOfTurn(home, event);
  for (const top of others) {
    const pointing = calls.filter((call) => pointsAt(call, top, [checkout.top, ...others], checkout.top));
    const root = pointing.length > 0 && (await import('./worktree.ts')).gatedRootAt(home, top);
    if (!root || root === home) continue;
    const since = await firstChange(root, pointing, event.session);
    if (since !== undefined) recordVisit(home, event.session, { root, since });
  }
}

async function callsOfTurn(home: string, event: HookEvent): Promise<WritingCall[]> {
  const { phase, transcriptOffset = 0, promptedAt, stoppedAt = 0 } = peekAtTurn(home, event.session);
  if (event.kind === 'subagent-end') return (await event.transcript?.callsSince(0)) ?? [];
  // A Stop has seen the calls of a turn that it closed.
  if (promptedAt === undefined || (event.kind !== 'stop' && phase !== 'open')) return [];
  const calls = await event.transcript?.callsSince(transcriptOffset);
  if (calls || !('isUnattended' in event && event.isUnattended)) return calls ?? [];
  // With no record and no person, whatever has changed in any worktree is taken to be the agent's.
  const from = Math.max(promptedAt, stoppedAt);
  return [
    { file: undefined, text: 'git worktree', isCommand: true, cwd: undefined, from, to: Number.POSITIVE_INFINITY },
  ];
}

function pointsAt({ file, text, isCommand, cwd }: WritingCall, top: string, tops: string[], ownTop: string): boolean {
  // Worktrees often lie inside the main checkout, so the innermost one holds a path.
  const holds = (path: string): boolean =>
    isInside(top, path) && !tops.some((inner) => inner !== top && isInside(top, inner) && isInside(inner, path));
  if (file) return holds(file) || findCheckout(dirname(resolve(cwd ?? ownTop, file)))?.top === top;
  const words = text.replaceAll(ownTop, ' ');
  if (words.includes(basename(top))) return true;
  return isCommand && ((cwd !== undefined && holds(cwd)) || POINTS_ANYWHERE.test(words));
}

/** When the first of the calls began that changed something at `root`. */
async function firstChange(root: string, calls: WritingCall[], session: string): Promise<number | undefined> {
  const [{ othersAtWork }, { timesOfChange }] = await Promise.all([
    import('../verify/state/turns.ts'),
    import('../verify/tree/walk.ts'),
  ]);
  // Where another session is at work, what changes during a command is likelier its doing, and its own Stop judges that.
  const isShared = othersAtWork(stateFolder(root), session);
  // A transcript's times are cut to whole milliseconds, and a file's are not.
  const times = isShared || calls[0]?.file ? [] : timesOfChange(root).map(Math.floor);
  return calls.find(({ file, from, to }) => file || times.some((at) => at >= from - CLOCK_TICK_MS && at <= to))?.from;
}
