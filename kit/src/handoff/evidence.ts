// What the regression gate knows about the work that a card describes.
import { dirname } from 'node:path';
import { findBootstrappedRoot } from '../config/paths.ts';
import { relativePosix } from '../system/files.ts';
import { listSome, plural } from '../system/text.ts';
import type { GateStatus } from '../verify/status.ts';
import { filesOf } from './card-file.ts';

/** The gate of the card's project, or else of the working folder's. Writing the card or its log is no change to the work. */
export async function gateFor(card: string): Promise<GateStatus | undefined> {
  const root = findBootstrappedRoot(dirname(card)) ?? findBootstrappedRoot(process.cwd());
  if (!root) return undefined;
  const { gateStatus } = await import('../verify/status.ts');
  return gateStatus(
    root,
    filesOf(card).map((file) => relativePosix(root, file)),
  );
}

/** Completes "The card says verified, but …". */
export function objectionOf({ verdict, changed, unverified }: GateStatus): string | undefined {
  const fix = 'Run `sopkit verify`.';
  const summaries = unverified.map(({ finding }) => finding.summary);
  return {
    passed: undefined,
    failed: `the gate found red tests in these files. Fix them. ${fix}`,
    changed: `the gate has not checked the present files (changed: ${listSome(changed, 4)}). ${fix}`,
    'no baseline': `the gate has never passed here. ${fix}`,
    unverified:
      summaries.length > 0
        ? `the gate lists ${plural(summaries.length, 'finding')} to fix or accept: ${listSome(summaries, 2)}`
        : `the gate's last check of these files was not a pass. ${fix}`,
  }[verdict];
}
