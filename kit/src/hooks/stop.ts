import { stateFolder } from '../config/paths.ts';
import { loadTurn } from '../verify/state/turns.ts';
import { endTurn } from '../verify/stop.ts';
import type { Answer } from '../verify/turn/events.ts';
import type { EventOf } from './events.ts';

/** `roots` are all of the session's trees, its own project first. */
export async function checkTurn(root: string, [home = root]: string[], event: EventOf<'stop'>): Promise<Answer> {
  const startedAt = home === root ? undefined : loadTurn(stateFolder(home), event.session)?.promptedAt;
  const since = loadTurn(stateFolder(root), event.session)?.since.at ?? 0;
  const answer = await endTurn(root, { ...event, startedAt });
  if (!answer.gaveUpOn?.length) return answer;
  const card = (await import('../handoff/blocked-gate.ts')).writeGateCard(root, answer.gaveUpOn, since);
  return { message: `${answer.message}\nWhat was tried: ${card}` };
}
