import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { heldConfig } from '../config/config.ts';
import { CONFIG_FILE } from '../config/paths.ts';
import { holdPolicyFile } from '../config/policy.ts';
import { UserError } from '../system/errors.ts';
import { sha256 } from '../system/hash.ts';
import { plural } from '../system/text.ts';
import { recordAcceptances } from './accepted-file.ts';
import { advanceBaseline } from './baseline.ts';
import { type Gate, loadEvidence, withGate } from './gate.ts';
import { listDebts } from './report/messages.ts';
import { ACCEPTED_FILE } from './rules/policy.ts';
import type { Debt } from './state/state.ts';
import { loadTurns, saveTurn } from './state/turns.ts';
import { takeSnapshot } from './tree/snapshot.ts';
import { withPathsOf } from './tree/tree.ts';

/**
 * Accepts all that is listed as unverified. The caller has made sure that a person asks.
 * A project that has the file of accepted findings gets them recorded there for CI, and `record` starts that file.
 * `seen` is the `digestOfDebts` of the list that the person was shown.
 */
export function accept(
  root: string,
  { record = false, seen }: { record?: boolean | undefined; seen?: string } = {},
): Promise<{ accepted: Debt[]; text: string }> {
  return withGate(root, heldConfig(root), { hasDeadline: true }, async (gate) => {
    const accepted = gate.state.debts;
    if (seen !== undefined && seen !== digestOfDebts(accepted)) {
      throw new UserError('What awaits acceptance has changed since you saw it. Look at it again first.');
    }
    if (accepted.length === 0) {
      return {
        accepted,
        text: 'Nothing awaits acceptance. To take the project as it stands, run `sopkit verify --rebaseline`.',
      };
    }
    const isRecorded = record || existsSync(join(root, ACCEPTED_FILE));
    if (isRecorded) {
      recordAcceptances(root, accepted);
      giveToUser(gate, ACCEPTED_FILE);
    }
    if (accepted.some(({ finding }) => finding.file === CONFIG_FILE)) holdPolicyFile(root);
    gate.state.debts = [];
    const evidence = loadEvidence(gate, gate.state.settled);
    if (evidence) advanceBaseline(gate, evidence);
    const recorded = isRecorded ? `\nCommit ${ACCEPTED_FILE}, so that CI accepts them too.` : '';
    return { accepted, text: `Accepted ${plural(accepted.length, 'finding')}:\n${listDebts(accepted)}${recorded}` };
  });
}

export function digestOfDebts(debts: Debt[]): string {
  return sha256(JSON.stringify(debts));
}

/** The slash command is itself a prompt, so a turn may be open while the user's acceptance writes a file. */
function giveToUser({ store, folder }: Gate, path: string): void {
  const now = takeSnapshot(store);
  for (const turn of loadTurns(folder)) {
    const start = store.tree(turn.start);
    if (start) saveTurn(folder, { ...turn, start: store.putTree(withPathsOf(start, now.tree, [path])) });
  }
}
