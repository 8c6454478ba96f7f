import { CONFIG_FILE } from '../config/paths.ts';
import { holdPolicyFile, readHeldPolicy, readPolicyFile, writeHeldPolicy } from '../config/policy.ts';
import type { Assessment } from './assess.ts';
import { dropMendedDebts } from './debts.ts';
import { type Evidence, totalsOf } from './evidence/evidence.ts';
import type { Gate } from './gate.ts';
import { isUnderWay, loadTurns } from './state/turns.ts';

/** Makes a check's results the ones to compare with. The baseline follows only if nothing is unverified. */
export async function settle(gate: Gate, assessment: Assessment, session?: string): Promise<void> {
  await dropMendedDebts(gate, assessment);
  holdPolicy(gate);
  // An explanation is for its own turn, and must not lie in wait for a later finding.
  if (!othersAtWork(gate, session)) gate.state.explanations = [];
  if (assessment.unchecked.length > 0) return;
  gate.state.settled = assessment.ref;
  const mayBeAnothers = assessment.alreadyRed.length > 0 && othersAtWork(gate, session);
  if (gate.state.debts.length === 0 && !mayBeAnothers) advanceBaseline(gate, assessment.evidence);
}

export function advanceBaseline({ state }: Gate, evidence: Evidence): void {
  const { passed, failed } = totalsOf(evidence);
  state.baseline = { tree: evidence.tree, at: new Date().toISOString(), tests: passed + failed, red: failed };
}

export function othersAtWork({ folder }: Gate, session: string | undefined): boolean {
  return loadTurns(folder).some((turn) => turn.session !== session && isUnderWay(turn));
}

/** A loosened `sopkit.json` that an agent has left behind must not pass for the user's at the next prompt. */
function holdPolicy({ root, state }: Gate): void {
  const held = readHeldPolicy(root);
  const isLoosened = state.debts.some(({ finding }) => finding.kind === 'policy' && finding.file === CONFIG_FILE);
  if (!held) holdPolicyFile(root);
  else if (isLoosened) writeHeldPolicy(root, { text: held.text, unaccepted: readPolicyFile(root) ?? null });
  else if (typeof held.unaccepted === 'string') writeHeldPolicy(root, { text: held.text });
}
