import type { Answer, StopEvent } from '../verify/turn/events.ts';
import { endIdleTurn } from '../verify/turn/idle.ts';

export async function stopIn(root: string, event: StopEvent): Promise<Answer> {
  if (endIdleTurn(root, event)) return {};
  (await import('../system/code-cache.ts')).cacheCompiledCode('stop');
  return (await import('./stop.ts')).checkTurn(root, event);
}
