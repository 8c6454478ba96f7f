// The one check behind the Stop hook, `verify`, `explain` and CI: gather evidence, then answer the judge until it is done.
import { Answers } from './evidence/answers.ts';
import type { Evidence } from './evidence/evidence.ts';
import type { GatherOptions } from './evidence/gather.ts';
import { editedPaths } from './evidence/outputs.ts';
import { answerAll } from './evidence/questions.ts';
import { type Gathered, gatherOnStillTree } from './evidence/still-tree.ts';
import type { LockedProject } from './locked-project.ts';
import type { Assessment } from './report/assessment.ts';
import type { Origin, Present } from './rules/facts/facts.ts';
import type { Unchecked } from './rules/finding.ts';
import { judge } from './rules/judge.ts';
import { freshAmong, mendedAmong } from './rules/standing.ts';
import type { Snapshot } from './tree/snapshot.ts';

export async function assess(
  project: LockedProject,
  origin: Origin,
  snapshot: Snapshot,
  options: GatherOptions = {},
): Promise<Assessment> {
  const { config, suites, harness, keeper } = project;
  const { store } = harness;
  const { evidence, reports, now, after, outputs, restless } = await gatherFor(project, origin, snapshot, options);
  const results = { id: store.put(evidence), tree: evidence.tree };
  keeper.record({ kind: 'checked', results, outputs });

  const { unverified } = keeper.state;
  const present: Present = { config, suites, contents: store, tree: now.tree, ignored: now.ignored, evidence };
  const answers = new Answers(harness, { now, evidence, suites }, options.retryRed === true);
  const judgement = await answerAll(judge({ ...present, origin, reports, outputs, unverified }), (question) =>
    answers.to(question),
  );

  const listed = unverified.map((entry) => ({
    entry,
    finding: entry.finding,
    before: store.tree(entry.before),
    after: store.tree(entry.after),
  }));
  const mended = await mendedAmong(listed, present);
  const unchecked: Unchecked[] = [...judgement.unchecked];
  if (restless) unchecked.push({ key: `moved ${after.id}`, text: `${restless} changed while the tests ran.` });
  if (answers.ranOutOfTime && !unchecked.some(({ isFinal }) => !isFinal)) {
    unchecked.push({ key: `late ${now.id}`, text: 'Time ran out before the earlier tests could be replayed.' });
  }
  return {
    origin,
    now,
    after,
    evidence,
    results,
    reports,
    findings: freshAmong(judgement.findings, listed, mended),
    mended: mended.map(({ entry }) => entry),
    notices: [...keeper.losses, ...judgement.notices],
    unchecked,
    alreadyRed: judgement.alreadyRed,
  };
}

function gatherFor(
  { suites, harness, keeper }: LockedProject,
  origin: Origin,
  snapshot: Snapshot,
  options: GatherOptions,
): Promise<Gathered> {
  const { outputs } = keeper.state;
  const latest = keeper.results(keeper.state.latest);
  if (latest && editedPaths(latest.tree, snapshot.tree, outputs).length === 0) {
    // What the tests wrote last time is no reason to run them again, so the tree counts as the one that they found.
    const now = { ...snapshot, id: latest.evidence.tree, tree: latest.tree };
    return gatherOnStillTree(harness, suites, { now, earlier: latest.evidence, outputs }, options);
  }
  // Going back to the reference reruns all that the whole turn can affect, so no line stays covered by a test that has since gone.
  const earlier = latest && isUnfinished(latest.evidence) ? latest.evidence : origin.reference?.evidence;
  return gatherOnStillTree(harness, suites, { now: snapshot, earlier, outputs }, options);
}

function isUnfinished({ suites }: Evidence): boolean {
  return Object.values(suites).some(({ end }) => end.kind === 'timed-out' || end.kind === 'unavailable');
}
