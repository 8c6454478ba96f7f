// The gate at the end of an agent's turn: block it, or let it go and say what is unverified.
import { heldConfig } from '../config/config.ts';
import { mayRetry } from '../loop/budget.ts';
import { readLimits } from '../loop/limits.ts';
import { assess } from './assess.ts';
import { awaitCommit, dropCommitted } from './committed.ts';
import { editedPaths } from './evidence/outputs.ts';
import { dropOldReasons, recordIntendedChanges } from './explanations.ts';
import { checkLeftovers, findLeftovers, type Leftover } from './leftovers.ts';
import { type LockedProject, withProject } from './locked-project.ts';
import type { Assessment } from './report/assessment.ts';
import {
  alreadyRedNotice,
  blockReason,
  noticeLine,
  PLAN_MODE,
  PUT_OFF,
  releaseMessage,
  reminder,
} from './report/messages.ts';
import { passedLine, ranNothing } from './report/passed.ts';
import { recordCheck } from './report/record.ts';
import type { Notice } from './rules/finding.ts';
import { blockersAmong } from './rules/standing.ts';
import { awaitsLaterCheck, listAsUnverified, settle } from './settle.ts';
import type { StateKeeper } from './state/keeper.ts';
import type { Unverified } from './state/state.ts';
import { loadTurn, othersAtWork, type Turn } from './state/turns.ts';
import { type Snapshot, takeSnapshot } from './tree/snapshot.ts';
import { advanceTurn } from './turn/advance.ts';
import { startedTickOf, tick } from './turn/clock.ts';
import type { Answer, StopEvent } from './turn/events.ts';
import { setJobWorkAside } from './turn/job-work.ts';
import { momentOf } from './turn/moment.ts';
import { originOfStop, referenceOf } from './turn/origin.ts';
import { admitsDefeat, intendedChanges } from './turn/reply.ts';
import { mayPutOff, type TurnEvent, wasAnsweredMeanwhile } from './turn/transition.ts';

const OVERRUN_MS = 60_000;

export interface TurnEnd extends Answer {
  /** What still stood when the retries were spent. */
  gaveUpOn?: Unverified[];
}

export async function endTurn(root: string, event: StopEvent): Promise<TurnEnd> {
  const startedTick = startedTickOf(event);
  const config = heldConfig(root);
  config.verify.timeout = Math.min(config.verify.timeout, event.mostSeconds ?? Number.POSITIVE_INFINITY);
  // The host drops a hook that overruns, and says nothing. An uncaught error, the hook reports to the user.
  const overrun = setTimeout(
    () => {
      throw new Error('The check did not stop at its deadline.');
    },
    config.verify.timeout * 1000 + OVERRUN_MS,
  ).unref();

  return withProject(root, config, { hasDeadline: true, clearsAtExit: !!event.relayedBy }, async (project) => {
    const { folder } = project.harness;
    const last = loadTurn(folder, event.session);
    // The hook is registered twice, or two Stops came at once. A block that a subagent got is that subagent's alone.
    if (wasAnsweredMeanwhile(last, startedTick, tick()))
      return event.hasWorkInFlight ? {} : { block: last?.answer?.block };
    const { ending, answer } = await judgeTurn(project, event, last);
    // The state is saved first, so that a kill in between leaves the turn open and not its findings lost.
    project.keeper.save();
    advanceTurn(folder, last, ending);
    return answer;
  }).finally(() => clearTimeout(overrun));
}

async function judgeTurn(
  project: LockedProject,
  event: StopEvent,
  last: Turn | undefined,
): Promise<{ ending: TurnEvent; answer: TurnEnd }> {
  const { harness, keeper } = project;
  const { root, store } = harness;
  const now = takeSnapshot(store);
  dropOldReasons(keeper, harness.folder, last);
  dropCommitted(project, now.tree);
  const origin = await originOfStop(store, keeper, last, now, event);
  const reference = referenceOf(last, keeper.state);
  const hasChanges = editedPaths(origin.tree, now.tree, keeper.state.outputs).length > 0;
  setJobWorkAside(store, last, origin.tree, keeper.state);
  const leftovers = await findLeftovers(project, event.session, now);

  const carried = (left: Snapshot): TurnEvent & { kind: 'carried' } => {
    return {
      kind: 'carried',
      moment: momentOf(root, event),
      start: store.idOf(origin.tree) ?? store.putTree(origin.tree),
      left: left.id,
      reference,
    };
  };
  const closed = ({ id: tree }: Snapshot): TurnEvent => {
    const moment = momentOf(root, event);
    return event.hasWorkInFlight
      ? { kind: 'handed-on', moment, tree, reference: keeper.state.reference }
      : { kind: 'closed', moment, tree };
  };
  if (event.isPlanMode && hasChanges) return { ending: carried(now), answer: { message: PLAN_MODE } };
  if (event.hasWorkInFlight && hasChanges && mayPutOff(last, Date.now())) {
    const message = last?.waitingSince === undefined ? PUT_OFF : undefined;
    return { ending: { ...carried(now), kind: 'put-off' }, answer: { message } };
  }
  if (!hasChanges && (leftovers.length === 0 || event.isPlanMode)) {
    return { ending: closed(now), answer: { message: tell(keeper, [remind(keeper, event.session)], keeper.losses) } };
  }

  const blocks = last?.blocks ?? 0;
  const reply = event.lastMessage ?? '';
  const intended = intendedChanges(reply, () => new Set([...origin.tree.keys(), ...now.tree.keys()]));
  const isLastStop = event.cannotBlock || (blocks > 0 && admitsDefeat(reply));
  const cap = isLastStop ? blocks : readLimits(process.env).maxFixRetries;
  const lastChecked = keeper.state.latest?.tree;
  // A turn that may end now needs all its results, so that whatever it broke is listed.
  const stopsAtFailure = mayRetry(blocks, cap);
  const stopsAtFinding = stopsAtFailure && intended.length === 0 && keeper.state.explanations.length === 0;
  const assessment = await assess(project, origin, now, { stopsAtFailure, stopsAtFinding });
  const { log, notices: trends } = recordCheck(harness, assessment, 'stop');
  const notices = [...assessment.notices, ...trends];
  recordIntendedChanges(keeper, assessment.findings, intended, last);
  const findings = blockersAmong(assessment.findings, keeper.state.explanations);
  if (findings.length > 0 && mayRetry(blocks, cap)) {
    const isUnchanged = blocks > 0 && last?.left === now.id && ranNothing(assessment);
    const reason = blockReason(findings, {
      block: blocks + 1,
      cap,
      isUnchanged,
      isCutShort: assessment.evidence.isCutShort || assessment.isPartial,
      log,
      readsReplies: event.lastMessage !== undefined,
      outdated: assessment.outdated,
      hasEmptyReason: intended.some(({ reason }) => !reason),
    });
    return {
      ending: { ...carried(assessment.after), kind: 'blocked', reason, findings },
      answer: { block: reason, message: tell(keeper, [], notices) },
    };
  }
  const answer = await release(project, { ...assessment, notices }, { ...event, cap, leftovers });
  if (hasChanges && hasPassed(assessment) && !project.config.verify.quiet) {
    answer.passed = passedLine(assessment, {
      seconds: (tick() - startedTickOf(event)) / 1000,
      wasChecked: lastChecked === assessment.evidence.tree,
      unverified: keeper.state.unverified.length,
      checks: project.suites.flatMap(({ name, isCheck }) => (isCheck ? name : [])),
    });
  }
  return { ending: awaitsLaterCheck(assessment) ? carried(assessment.after) : closed(assessment.after), answer };
}

function hasPassed({ findings, unchecked }: Assessment): boolean {
  return findings.length === 0 && unchecked.length === 0;
}

/** Lets the turn end, and lists whatever stands. */
async function release(
  project: LockedProject,
  assessment: Assessment,
  { session, isUnattended, cap, leftovers }: StopEvent & { cap: number; leftovers: Leftover[] },
): Promise<TurnEnd> {
  const { keeper, harness } = project;
  if (!awaitsLaterCheck(assessment))
    keeper.record({ kind: 'stepped', from: harness.store.idOf(assessment.origin.tree), to: assessment.after.id });
  const own = listAsUnverified(project, assessment, assessment.findings, 'retries spent');
  const inherited = await checkLeftovers(project, awaitsLaterCheck(assessment) ? [] : leftovers, assessment);
  settle(project, assessment, session);
  if (!isUnattended) awaitCommit(project, own, assessment.now.tree);

  const listed = [...own, ...inherited.listed];
  const unchecked = keeper.takeUntold(
    assessment.unchecked.map(({ key, text }) => ({ key: `${key} ${session}`, text })),
  );
  const hasOtherCause = inherited.listed.length + inherited.notices.length > 0;
  // With another agent about, a test that this turn found red may be that agent's doing.
  const isRedOld = assessment.alreadyRed.length > 0 && !hasOtherCause && !othersAtWork(harness.folder, session);
  const notices = [
    ...assessment.notices,
    ...inherited.notices,
    ...(isRedOld ? [alreadyRedNotice(assessment.alreadyRed)] : []),
  ];
  const mayCommit = keeper.state.unverified.every(({ shownOn }) => shownOn);
  const messages = [
    releaseMessage(listed, unchecked, { cap, mayCommit }),
    listed.length === 0 ? remind(keeper, session) : undefined,
  ];
  return { message: tell(keeper, messages, notices), gaveUpOn: own.filter(({ why }) => why === 'retries spent') };
}

function remind(keeper: StateKeeper, session: string): string | undefined {
  const text = keeper.state.reminded.includes(session) ? undefined : reminder(keeper.state.unverified);
  if (text) keeper.record({ kind: 'reminded', session });
  return text;
}

function tell(keeper: StateKeeper, messages: (string | undefined)[], notices: Notice[]): string | undefined {
  return [...messages, ...keeper.takeUntold(notices).map(noticeLine)].filter(Boolean).join('\n') || undefined;
}
