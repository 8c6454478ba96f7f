// The one check behind the Stop hook, `verify`, `explain` and CI: gather evidence, then answer the judge until it is done.
import { Answers } from './evidence/answers.ts';
import type { Evidence, SuiteEvidence } from './evidence/evidence.ts';
import type { GatherOptions } from './evidence/gather.ts';
import { headStart } from './evidence/head-start.ts';
import { editedPaths } from './evidence/outputs.ts';
import type { Seedbed } from './evidence/planted.ts';
import { answerAll } from './evidence/questions.ts';
import { type Gathered, gatherOnStillTree } from './evidence/still-tree.ts';
import type { LockedProject } from './locked-project.ts';
import type { reviewSuites } from './outdated-suites.ts';
import type { Assessment } from './report/assessment.ts';
import type { Origin, Present } from './rules/facts/facts.ts';
import type { Unchecked } from './rules/finding.ts';
import { type Judgement, judge } from './rules/judge.ts';
import { isBlocking, isExplainable, isFailure } from './rules/kinds/index.ts';
import { freshAmong, mendedAmong } from './rules/standing.ts';
import { troublesOf } from './rules/troubles.ts';
import { forgiveUndoing } from './rules/undoing.ts';
import { isManifest } from './runners/files.ts';
import { asMemory, untrackedInputs } from './runners/selection/memory.ts';
import { isSourceFile } from './source/index.ts';
import { hasSubmodules } from './tree/checkout.ts';
import type { Snapshot } from './tree/snapshot.ts';
import { changedPaths } from './tree/tree.ts';

/** Planted bugs get this long, or as long as the tests took. */
const PLANTING_MS = { least: 2000, inCi: 60_000 };

export interface AssessOptions extends GatherOptions {
  /** The turn has given no reason, so any finding will block it. */
  stopsAtFinding?: boolean | undefined;
}

export async function assess(
  project: LockedProject,
  origin: Origin,
  snapshot: Snapshot,
  options: AssessOptions = {},
): Promise<Assessment> {
  const { config, suites, harness, keeper } = project;
  const mayPlant = config.verify.plantBugs && keeper.state.latest?.tree !== snapshot.id;
  const changes = mayPlant ? harness.store.changes(origin.tree, snapshot.tree) : [];
  const seedbed = await headStart(harness, suites, snapshot, changes, origin.reference?.evidence);
  const beside = { ...project, harness: { ...harness, isCrowded: !!seedbed } };
  return assessIn(beside, origin, snapshot, options, seedbed).finally(() => seedbed?.close());
}

async function assessIn(
  project: LockedProject,
  origin: Origin,
  snapshot: Snapshot,
  options: AssessOptions,
  seedbed: Seedbed | undefined,
): Promise<Assessment> {
  const { config, suites, harness, keeper } = project;
  const { store } = harness;
  const startedAt = performance.now();
  const { evidence, reports, now, after, outputs, restless } = await gatherFor(project, origin, snapshot, options);
  const results = { id: store.put(evidence), tree: evidence.tree };
  keeper.record({ kind: 'checked', results, outputs });

  const { unverified, prototypes } = keeper.state;
  const present: Present = { config, suites, contents: store, tree: now.tree, ignored: now.ignored, evidence };
  const plantingMs = Math.max(origin.isBranch ? PLANTING_MS.inCi : PLANTING_MS.least, performance.now() - startedAt);
  const answers = new Answers(harness, { now, evidence, suites, plantingMs, seedbed }, options.retryRed === true);
  const given = {
    ...present,
    origin,
    reports,
    outputs,
    unverified,
    prototypes,
    fetched: await fetchedSince(project, origin, now),
    untracked: Object.values(evidence.suites).flatMap(untrackedIn),
    stopsAtFinding: options.stopsAtFinding,
  };
  const judgement = await answerAll(judge(given), (question) => answers.to(question));

  const listed = unverified.map((entry) => ({
    entry,
    finding: entry.finding,
    before: store.tree(entry.before),
    after: store.tree(entry.after),
  }));
  const mended = await mendedAmong(listed, present);
  const fresh = freshAmong(judgement.findings, listed, mended);
  const { findings, notices } = isUndo(project, origin, snapshot)
    ? forgiveUndoing(fresh, now.id)
    : { findings: fresh, notices: [] };
  // The failure that the tests stopped at may be older than the turn, or one that a reason can cover.
  const isCertain = findings.some((finding) => isFailure(finding) && !isExplainable(finding));
  if ((evidence.isCutShort && !isCertain) || (judgement.isPartial && !findings.some(isBlocking)))
    return assessIn(project, origin, snapshot, { ...options, stopsAtFailure: false, stopsAtFinding: false }, seedbed);
  const unchecked: Unchecked[] = [...judgement.unchecked];
  if (restless) unchecked.push({ key: `moved ${after.id}`, text: `${restless} changed while the tests ran.` });
  if (answers.ranOutOfTime && !unchecked.some(({ isFinal }) => !isFinal)) {
    unchecked.push({ key: `late ${now.id}`, text: 'Time ran out before the earlier tests could be replayed.' });
  }
  const { outdated, notices: unrun } = await review(project, origin, { now, evidence }, judgement);
  return {
    ...judgement,
    origin,
    now,
    after,
    evidence,
    results,
    reports,
    findings,
    mended: mended.map(({ entry }) => entry),
    notices: [...keeper.losses, ...notices, ...judgement.notices, ...unrun],
    outdated,
    unchecked,
  };
}

/** A clone in CI cannot tell what was fetched from what the branch's author pushed. */
async function fetchedSince({ harness: { store } }: LockedProject, origin: Origin, now: Snapshot): Promise<string[]> {
  if (origin.isBranch || !hasSubmodules(store.root)) return [];
  return (await import('./tree/fetched.ts')).fetchedInSubmodules(store, origin.tree, now.tree);
}

/** Whether every file is back as one of the last turns found it. To drop a test that was written first, and is red, is more. */
function isUndo({ keeper, harness }: LockedProject, origin: Origin, now: Snapshot): boolean {
  const { trail, unverified } = keeper.state;
  const hasRedStep = unverified.some(({ finding }) => isFailure(finding) && isExplainable(finding));
  if (!trail?.starts.includes(now.id) || hasRedStep) return false;
  return trail.end === harness.store.idOf(origin.tree);
}

async function gatherFor(
  { suites, harness, keeper }: LockedProject,
  origin: Origin,
  snapshot: Snapshot,
  options: GatherOptions,
): Promise<Gathered> {
  const { outputs } = keeper.state;
  const stored = keeper.results(keeper.state.latest);
  const isUnchanged = !!stored && editedPaths(stored.tree, snapshot.tree, outputs).length === 0;
  // What the tests wrote last time is no reason to run them again, so the tree counts as the one that they found.
  const now = isUnchanged ? { ...snapshot, id: stored.evidence.tree, tree: stored.tree } : snapshot;
  if (isUnchanged && stored.evidence.isCutShort && options.stopsAtFailure) {
    return { evidence: stored.evidence, reports: [], now, after: snapshot, outputs };
  }
  const latest = stored?.evidence.isCutShort ? undefined : stored?.evidence;
  // Going back to the reference reruns all that the whole turn can affect, so no line stays covered by a test that has since gone.
  const earlier = latest && (isUnchanged || isUnfinished(latest)) ? latest : origin.reference?.evidence;
  // A suite that needs several checks to finish must keep what each of them ran.
  const stopsAtFailure = options.stopsAtFailure && !!earlier && !hasTimedOut(earlier);
  return gatherOnStillTree(harness, suites, { now, earlier, outputs }, { ...options, stopsAtFailure });
}

/** A survey of the project takes time, so it is made only where the way to run the tests may have changed. */
async function review(
  project: LockedProject,
  origin: Origin,
  { now, evidence }: Pick<Gathered, 'now' | 'evidence'>,
  judgement: Judgement,
): ReturnType<typeof reviewSuites> {
  const earlier = origin.reference?.tree ?? origin.tree;
  const changed = changedPaths(earlier, now.tree);
  const troubles = troublesOf(project.suites, evidence, judgement);
  const isWorthIt =
    changed.some(isManifest) ||
    [...troubles.values()].some((trouble) => trouble !== 'fails' || !changed.every(isSourceFile));
  if (!isWorthIt) return { outdated: [], notices: [] };
  return (await import('./outdated-suites.ts')).reviewSuites(project, earlier, now, troubles);
}

function untrackedIn(results: SuiteEvidence): string[] {
  const memory = asMemory(results.memory);
  return memory ? untrackedInputs(memory) : [];
}

function hasTimedOut({ suites }: Evidence): boolean {
  return Object.values(suites).some(({ end }) => end.kind === 'timed-out');
}

function isUnfinished({ suites }: Evidence): boolean {
  return Object.values(suites).some(({ end }) => end.kind === 'timed-out' || end.kind === 'unavailable');
}
