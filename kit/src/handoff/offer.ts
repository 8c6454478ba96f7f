// What a new or compacted session is told of the cards in its project.
import { rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GATE_CARD } from '../cards/files.ts';
import { holdsRun, MANIFEST_FILE, runDirsIn, runsFolder } from '../run/ledger/locations.ts';
import { UserError } from '../system/errors.ts';
import { readTextIfPresent } from '../system/files.ts';
import { tryParseJson } from '../system/json.ts';
import { sopkitCommand } from '../system/kit.ts';
import { loadState } from '../verify/state/state.ts';
import { blockedCards, cardIn, openCard } from './card-file.ts';
import { stateOf } from './diagnose.ts';

const MOST_OFFERED = 3;

/** Removes each of sopkit's own cards whose trouble is over. Nothing of a card's text is passed on. */
export function offerCards(root: string): string | undefined {
  const blocked = blockedCards(root).filter((file) => {
    const stands = stillStands(root, file);
    if (!stands) rmSync(file, { force: true });
    return stands;
  });
  const lines = blocked.slice(0, MOST_OFFERED).map((file) => {
    const what = basename(file) === GATE_CARD ? 'The regression gate gave up earlier' : 'A run is blocked';
    return `${what}. What was tried, what still fails and the next action are in ${file}. Read it before you go on with that work.`;
  });
  const own = cardIn(root);
  const state = own && openState(own);
  if (state)
    lines.push(`${own} is a handoff card (${state}). To take that work up, run \`${sopkitCommand()} handoff status\`.`);
  return lines.join('\n') || undefined;
}

function stillStands(root: string, file: string): boolean {
  if (basename(file) === GATE_CARD) return loadState(root).state.unverified.some(({ why }) => why === 'retries spent');
  const id = /^run-(.+)\.md$/.exec(basename(file))?.[1];
  if (!id) return true;
  const dir = join(runsFolder(root), id);
  if (!holdsRun(dir)) return false;
  // A later run of the same SOP that reached its end shows that the cause was mended.
  const sop = manifestIn(dir)?.sop;
  const since = statSync(file).mtimeMs;
  return !runDirsIn(runsFolder(root))
    .filter((other) => statSync(other).mtimeMs > since)
    .map(manifestIn)
    .some((later) => later?.sop === sop && later?.final_output);
}

function manifestIn(dir: string): { sop?: string; final_output?: string | null } | undefined {
  return Object(tryParseJson(readTextIfPresent(join(dir, MANIFEST_FILE))));
}

/** A file that only shares a card's name has no state, and is none of sopkit's business. */
function openState(file: string): string | undefined {
  try {
    const state = stateOf(openCard(file));
    return state === 'closed' ? undefined : state;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
