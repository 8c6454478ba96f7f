// The names in the state folder. The idle Stop hook loads this, so it imports only what Node has already loaded.
import { join } from 'node:path';
import { sessionFileName, TURNS_FOLDER } from '../../config/paths.ts';

export const STATE_FILE = 'state.json';

export function turnFile(folder: string, session: string): string {
  return join(folder, TURNS_FOLDER, `${sessionFileName(session)}.json`);
}

export function lockOf(folder: string): string {
  return join(folder, 'lock');
}
