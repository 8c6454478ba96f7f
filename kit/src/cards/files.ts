// The names of the cards that sopkit leaves when it gives up. Every run loads this, so it is kept light.
import { join } from 'node:path';
import { CARDS_FOLDER, LOCAL_FOLDER } from '../config/paths.ts';

export const GATE_CARD = 'gate.md';

export function runCardFile(root: string, runId: string): string {
  return join(root, LOCAL_FOLDER, CARDS_FOLDER, `run-${runId}.md`);
}
