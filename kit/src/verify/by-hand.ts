// The gate's operations for the command line and the MCP server.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig, parseConfig } from '../config/config.ts';
import { CONFIG_FILE, findBootstrappedRoot } from '../config/paths.ts';
import { holdPolicyFile, policyInForce, readPolicyFile } from '../config/policy.ts';
import { Exit, UserError } from '../system/errors.ts';
import { redact } from '../system/redact.ts';
import { clip } from '../system/text.ts';
import { type Assessment, assess } from './assess.ts';
import { advanceBaseline, othersAtWork, settle } from './baseline.ts';
import { dropMendedDebts } from './debts.ts';
import type { GatherOptions } from './evidence/gather.ts';
import { type Gate, type GateOptions, type Progress, withGate } from './gate.ts';
import { recordCheck } from './report/history.ts';
import { type Outcome, outcomeOf } from './report/outcome.ts';
import { covers, type Finding, isExplainable } from './rules/finding.ts';
import { isUnderWay, loadTurns, removeTurn, type Turn } from './state/turns.ts';
import { takeSnapshot } from './tree/snapshot.ts';
import { originOf } from './turn/origin.ts';

const LONGEST_REASON = 1000;
const MOST_EXPLANATIONS = 2000;

export function requireGate(start: string = process.cwd()): string {
  const root = findBootstrappedRoot(start);
  if (root && (policyInForce(root) !== undefined || existsSync(join(root, CONFIG_FILE)))) return root;
  throw new UserError(
    `The gate is off: there is no ${CONFIG_FILE} in ${start} or above it. Run \`sopkit bootstrap\`.`,
    Exit.unchecked,
  );
}

/** The check that the Stop hook makes. A pass advances the baseline, and nothing else does. */
export function verify(
  root: string,
  options: { all?: boolean | undefined } & Pick<GateOptions, 'onProgress' | 'signal'>,
): Promise<Outcome> {
  return withGate(root, loadConfig(root), options, async (gate) => {
    const assessment = await assessNow(gate, { all: options.all, retryRed: true });
    const log = recordCheck(gate, assessment, 'verify');
    if (assessment.findings.length === 0 && !othersAtWork(gate, undefined)) await settle(gate, assessment);
    else await dropMendedDebts(gate, assessment);
    return outcomeOf(gate, assessment, log);
  });
}

/** Records the first baseline. With one already there, it changes nothing and gives undefined. */
export function recordFirstBaseline(root: string, onProgress?: Progress): Promise<Outcome | undefined> {
  return withGate(root, loadConfig(root), { onProgress }, async (gate) => {
    const hasHistory = gate.state.settled !== undefined || gate.state.debts.length > 0;
    return hasHistory ? undefined : baselineAsItIs(gate, 'bootstrap');
  });
}

/** For a person only: takes the project and its policy as they stand, whatever was found in them. */
export function rebaseline(root: string, onProgress?: Progress): Promise<Outcome> {
  return withGate(root, parseConfig(readPolicyFile(root) ?? '{}'), { onProgress }, async (gate) => {
    Object.assign(gate.state, { debts: [], explanations: [], outputs: [] });
    const outcome = await baselineAsItIs(gate, 'verify');
    for (const turn of loadTurns(gate.folder)) removeTurn(gate.folder, turn);
    holdPolicyFile(root);
    return outcome;
  });
}

async function baselineAsItIs(gate: Gate, trigger: 'bootstrap' | 'verify'): Promise<Outcome> {
  const now = takeSnapshot(gate.store);
  const assessment = await assess(gate, { tree: now.tree, reference: undefined, at: Date.now() }, now, { all: true });
  gate.state.settled = assessment.ref;
  if (assessment.unchecked.length === 0) advanceBaseline(gate, assessment.evidence);
  return outcomeOf(gate, { ...assessment, findings: [] }, recordCheck(gate, assessment, trigger));
}

/** Gives the agent's reason for the findings that exist now. `refused` are those that no reason can cover. */
export function explain(
  root: string,
  reason: string,
  signal?: AbortSignal,
): Promise<{ explained: Finding[]; refused: Finding[] }> {
  if (!reason.trim())
    throw new UserError('Give the reason: sopkit explain "what the user asked for, and why the tests had to change".');
  return withGate(root, loadConfig(root), { hasDeadline: true, signal }, async (gate) => {
    const { findings } = await assessNow(gate, {});
    const { state } = gate;
    const explained = findings.filter(isExplainable);
    const isNew = (finding: Finding): boolean => !state.explanations.some((given) => covers(given.finding, finding));
    const kept = clip(redact(reason.trim()), LONGEST_REASON);
    const given = (explained.some(isNew) ? explained.filter(isNew) : explained).map((finding) => ({
      finding,
      reason: kept,
    }));
    state.explanations = [...given, ...state.explanations].slice(0, MOST_EXPLANATIONS);
    return { explained, refused: findings.filter((finding) => !isExplainable(finding)) };
  });
}

async function assessNow(gate: Gate, options: GatherOptions): Promise<Assessment> {
  const now = takeSnapshot(gate.store);
  return assess(gate, await originOf(gate, callersTurn(gate), now), now, options);
}

function callersTurn({ folder }: Gate): Turn | undefined {
  const turns = loadTurns(folder).filter(isUnderWay);
  return turns.find(({ session }) => session === process.env.CLAUDE_CODE_SESSION_ID) ?? turns[0];
}
