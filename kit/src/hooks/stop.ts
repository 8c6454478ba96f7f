import { stateFolder } from '../config/paths.ts';
import { loadTurn } from '../verify/state/turns.ts';
import { endTurn } from '../verify/stop.ts';
import type { Answer, StopEvent } from '../verify/turn/events.ts';

export async function checkTurn(root: string, event: StopEvent): Promise<Answer> {
  const since = loadTurn(stateFolder(root), event.session)?.since.at ?? 0;
  const answer = await endTurn(root, event);
  if (!answer.gaveUpOn?.length) return answer;
  const card = (await import('../handoff/blocked-gate.ts')).writeGateCard(root, answer.gaveUpOn, since);
  return { message: `${answer.message}\nWhat was tried: ${card}` };
}
