import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { heldConfig } from '../config/config.ts';
import { ACCEPTED_FILE, CONFIG_FILE } from '../config/paths.ts';
import { holdPolicyFile } from '../config/policy.ts';
import { UserError } from '../system/errors.ts';
import { sha256 } from '../system/hash.ts';
import { plural } from '../system/text.ts';
import { withProject } from './locked-project.ts';
import { listUnverified } from './report/listing.ts';
import { advanceBaseline } from './settle.ts';
import { recordAcceptances } from './state/accepted-file.ts';
import type { Unverified } from './state/state.ts';
import { loadTurns } from './state/turns.ts';
import { takeSnapshot } from './tree/snapshot.ts';
import type { Store } from './tree/store.ts';
import { withPathsOf } from './tree/tree.ts';
import { advanceTurn } from './turn/advance.ts';

/**
 * Accepts all that is listed as unverified. The caller has made sure that a person asks.
 * A project that has the file of accepted findings gets them recorded there for CI, and `record` starts that file.
 * `seen` is the `digestOfUnverified` of the list that the person was shown.
 */
export function accept(
  root: string,
  { record = false, seen }: { record?: boolean | undefined; seen?: string } = {},
): Promise<{ accepted: readonly Unverified[]; text: string }> {
  return withProject(root, heldConfig(root), { hasDeadline: true }, async ({ keeper, harness }) => {
    const accepted = keeper.state.unverified;
    if (seen !== undefined && seen !== digestOfUnverified(accepted)) {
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
      giveToUser(harness.store, ACCEPTED_FILE);
    }
    if (accepted.some(({ finding }) => finding.file === CONFIG_FILE)) holdPolicyFile(root);
    keeper.record({ kind: 'accepted' });
    const reference = keeper.results(keeper.state.reference);
    if (reference) advanceBaseline(keeper, reference.evidence);
    const recorded = isRecorded ? `\nCommit ${ACCEPTED_FILE}, so that CI accepts them too.` : '';
    return {
      accepted,
      text: `Accepted ${plural(accepted.length, 'finding')}:\n${listUnverified(accepted)}${recorded}`,
    };
  });
}

export function digestOfUnverified(unverified: readonly Unverified[]): string {
  return sha256(JSON.stringify(unverified));
}

/** The slash command is itself a prompt, so a turn may be open while the user's acceptance writes a file. */
function giveToUser(store: Store, path: string): void {
  const now = takeSnapshot(store);
  for (const turn of loadTurns(store.folder)) {
    const found = store.tree(turn.start);
    const start = found && store.putTree(withPathsOf(found, now.tree, [path]));
    if (start) advanceTurn(store.folder, turn, { kind: 'start-moved', at: Date.now(), start });
  }
}
