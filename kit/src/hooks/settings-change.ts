import { weakensHooks } from '../config/host-settings.ts';
import { stateFolder } from '../config/paths.ts';
import { readTextIfPresent } from '../system/files.ts';
import { loadTurn } from '../verify/state/turns.ts';
import type { Answer } from '../verify/turn/events.ts';
import type { EventOf } from './events.ts';

/** Once the host has taken up such settings, no hook of ours runs to object. */
export function guardSettings(root: string, { session, file }: EventOf<'settings-change'>): Answer {
  if (!file || loadTurn(stateFolder(root), session)?.phase !== 'open' || !weakensHooks(readTextIfPresent(file)))
    return {};
  const block = `sopkit: ${file} would turn the regression gate off in the middle of a turn, so it was not applied. The user can make this change between turns.`;
  return { block, message: block };
}
