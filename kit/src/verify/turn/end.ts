import { heldConfig } from '../../config/config.ts';
import { type Assessment, assess } from '../assess.ts';
import { othersAtWork, settle } from '../baseline.ts';
import { addDebts } from '../debts.ts';
import { type Gate, withGate } from '../gate.ts';
import { recordCheck } from '../report/history.ts';
import { blockReason, releaseMessage, reminder } from '../report/messages.ts';
import { takeUntold } from '../report/notices.ts';
import { alreadyRedNotice } from '../rules/failures.ts';
import { covers } from '../rules/finding.ts';
import { type Debt, saveState } from '../state/state.ts';
import { isAbandoned, loadTurn, loadTurns, removeTurn, saveTurn, type Turn } from '../state/turns.ts';
import { markHeadLog } from '../tree/reflog.ts';
import { type Snapshot, takeSnapshot } from '../tree/snapshot.ts';
import { changedPaths } from '../tree/tree.ts';
import { newTurn } from './begin.ts';
import { decide } from './decide.ts';
import type { Answer, StopEvent } from './events.ts';
import { originOf, ownPart } from './origin.ts';

const OVERRUN_MS = 60_000;

export interface TurnEnd extends Answer {
  /** What still stood when the retries were spent. */
  gaveUpOn?: Debt[];
}

export async function endTurn(root: string, event: StopEvent): Promise<TurnEnd> {
  const config = heldConfig(root);
  config.verify.timeout = Math.min(config.verify.timeout, event.mostSeconds ?? Number.POSITIVE_INFINITY);
  // The host drops a hook that overruns, and says nothing. This reaches the user through the hook's last resort.
  setTimeout(
    () => {
      throw new Error('The check did not stop at its deadline.');
    },
    config.verify.timeout * 1000 + OVERRUN_MS,
  ).unref();
  return withGate(root, config, { hasDeadline: true }, async (gate) => {
    const last = loadTurn(gate.folder, event.session);
    // Answered since this process began: the hook is registered twice, or two Stops came at once.
    if (last?.answer && last.answer.at > performance.timeOrigin) return { block: last.answer.block };
    const { turn, answer } = await judgeTurn(gate, event, last);
    // The state is saved first, so that a kill in between leaves the turn open and not its findings lost.
    saveState(gate.folder, gate.state);
    saveTurn(gate.folder, {
      ...turn,
      promptedAt: last?.promptedAt,
      stoppedAt: Date.now(),
      answer: { at: Date.now(), block: answer.block },
    });
    return answer;
  });
}

async function judgeTurn(
  gate: Gate,
  event: StopEvent,
  last: Turn | undefined,
): Promise<{ turn: Turn; answer: TurnEnd }> {
  const { root, store, state, limits } = gate;
  const now = takeSnapshot(store);
  const found = await originOf(gate, last, now, event.startedAt);
  const origin = await ownPart(gate, found, now, last, event);
  const reference = last && last.phase !== 'closed' ? last.reference : state.settled;
  const hasChanges = changedPaths(origin.tree, now.tree).some((path) => !state.outputs.includes(path));
  const abandoned = loadTurns(gate.folder).filter((turn) => turn.session !== event.session && isAbandoned(turn));

  const closed = (tree: Snapshot): Turn =>
    event.hasWorkInFlight
      ? { ...newTurn(root, event, tree.id), reference: state.settled, ownsAll: true, promptId: undefined }
      : { ...newTurn(root, event, tree.id), phase: 'closed' };
  const kept = (phase: Turn['phase'], left: Snapshot): Turn => ({
    ...newTurn(root, event, store.putTree(origin.tree)),
    ...(last && { since: { at: last.since.at, headLog: markHeadLog(root) } }),
    phase,
    reference,
    left: left.id,
    transcriptOffset: last?.transcriptOffset ?? 0,
    ownsAll: phase === 'carried' || last?.ownsAll === true,
  });

  if (event.isPlanMode && hasChanges) {
    const message = 'sopkit: in plan mode, changes are not checked. They will be when the next turn ends.';
    return { turn: kept('carried', now), answer: { message } };
  }
  if (!hasChanges && (abandoned.length === 0 || event.isPlanMode)) {
    return { turn: closed(now), answer: { message: tell(gate, [remind(gate, event.session)]) } };
  }

  const assessment = await assess(gate, origin, now);
  const blocks = last?.blocks ?? 0;
  const cap = event.cannotBlock ? blocks : limits.maxFixRetries;
  const decision = decide(assessment.findings, state.explanations, blocks, cap);
  const log = recordCheck(gate, assessment, 'stop');
  if (decision.kind === 'block') {
    const isUnchanged =
      blocks > 0 && last?.left === now.id && assessment.reports.every(({ ran }) => Object.keys(ran).length === 0);
    const block = blockReason(decision.findings, { block: blocks + 1, cap, isUnchanged, log });
    return {
      turn: { ...kept('open', assessment.after), blocks: blocks + 1 },
      answer: { block, message: tell(gate, []) },
    };
  }

  const debts = addDebts(gate, assessment, assessment.findings, 'retries spent');
  const inherited = await inheritFrom(gate, abandoned, assessment);
  await settle(gate, assessment, event.session);
  if (assessment.alreadyRed.length > 0 && inherited.length === 0 && !othersAtWork(gate, event.session)) {
    gate.notices.push(alreadyRedNotice(assessment.alreadyRed));
  }
  const added = [...debts, ...inherited];
  const unchecked = takeUntold(
    state,
    assessment.unchecked.map(({ key, text }) => ({ key: `${key} ${event.session}`, text })),
  );
  const release = releaseMessage(added, unchecked, cap);
  return {
    turn: assessment.unchecked.length > 0 ? kept('carried', assessment.after) : closed(assessment.after),
    answer: {
      message: tell(gate, [release, added.length === 0 ? remind(gate, event.session) : undefined]),
      ...(decision.kind === 'give-up' && { gaveUpOn: debts.filter(({ why }) => why === 'retries spent') }),
    },
  };
}

/** What a session left unchecked when it ended is neither this agent's fault nor the user's, so it is listed. */
async function inheritFrom(gate: Gate, abandoned: Turn[], own: Assessment): Promise<Debt[]> {
  const debts: Debt[] = [];
  for (const turn of own.unchecked.length > 0 ? [] : abandoned) {
    const assessment = await assess(gate, await originOf(gate, turn, own.now), own.now);
    const findings = assessment.findings.filter((finding) => !own.findings.some((mine) => covers(mine, finding)));
    debts.push(...addDebts(gate, assessment, findings, 'session ended'));
    removeTurn(gate.folder, turn);
  }
  return debts;
}

function remind({ state }: Gate, session: string): string | undefined {
  if (state.debts.length === 0 || state.reminded.includes(session)) return undefined;
  state.reminded.push(session);
  return reminder(state.debts);
}

function tell(gate: Gate, messages: (string | undefined)[]): string | undefined {
  const notices = takeUntold(gate.state, gate.notices).map((text) => `sopkit: ${text}`);
  return [...messages, ...notices].filter(Boolean).join('\n') || undefined;
}
