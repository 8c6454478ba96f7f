import { writeAtomic } from '../../system/files.ts';
import { turnFile } from '../state/files.ts';
import type { Turn } from '../state/turns.ts';
import { type TurnEvent, transition } from './transition.ts';

/** The one writer of a turn's record. */
export function advanceTurn(folder: string, last: Turn | undefined, event: TurnEvent): void {
  const turn = transition(last, event);
  if (turn && turn !== last) writeAtomic(turnFile(folder, turn.session), JSON.stringify(turn));
}
