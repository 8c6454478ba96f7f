// Puts the checks together: from a turn's edits and the results on its tree, to findings.
import { currentUnits, type Evidence, type Red, redsOf } from '../evidence/evidence.ts';
import { unionLines } from '../evidence/merge.ts';
import { ScratchRuns } from '../evidence/scratch-run.ts';
import type { Gate } from '../gate.ts';
import { WHOLE_SUITE } from '../runners/runner.ts';
import type { Snapshot } from '../tree/snapshot.ts';
import { changedPaths, type Tree, withPathsOf } from '../tree/tree.ts';
import { type AsFound, asFound, withDebts } from './as-found.ts';
import { checkCoverage } from './coverage.ts';
import { Edits } from './edits.ts';
import { checkFailures, type History } from './failures.ts';
import { covers, type Finding, isFailure, type Notice } from './finding.ts';
import { inventory, type KnownTest, type UnitsBySuite, writtenTests } from './inventory.ts';
import { isMended, type Lineage, traceLineage } from './lineage.ts';
import { buildOverlay } from './overlay.ts';
import { checkPolicy } from './policy.ts';
import { replay } from './replay.ts';
import { checkTestHealth } from './test-health.ts';
import { checkNewTools } from './untested-tools.ts';

/** What a change is measured from. */
export interface Origin {
  tree: Tree;
  /** The last results from before the change, which may be about an older tree. */
  reference: Evidence | undefined;
  at: number;
  /** A branch in CI, where the file of accepted findings is a reviewer's to judge. */
  isBranch?: boolean;
}

export interface Judgement {
  findings: Finding[];
  notices: Notice[];
  alreadyRed: string[];
}

export async function judge(gate: Gate, origin: Origin, now: Snapshot, evidence: Evidence): Promise<Judgement> {
  const { outputs, debts } = gate.state;
  const edits = new Edits(
    gate.store,
    withPathsOf(origin.tree, now.tree, outputs),
    now.tree,
    testFiles(evidence, origin.reference),
  );
  const scratchRuns = new ScratchRuns(gate, now);
  const suites = [];
  for (const suite of gate.suites) {
    const present = evidence.suites[suite.name];
    if (!present) continue;
    const found = await asFound({ edits, scratchRuns, reference: origin.reference, outputs }, suite, present);
    suites.push({ suite, present, before: withDebts(found, suite.name, debts) });
  }

  const tested = suites.filter(({ suite }) => !suite.isCheck);
  const policy = await checkPolicy(edits, gate, origin.isBranch);
  const overlay = await buildOverlay(edits, policy.drivers);
  const [earlierUnits, presentUnits]: [UnitsBySuite, UnitsBySuite] = [{}, {}];
  for (const { suite, present, before } of tested) {
    const current = currentUnits(present);
    // With nothing to replay, a result that was carried over has nothing to tell, and most are.
    const matters = ([unit]: [string, unknown]): boolean =>
      overlay.paths.length > 0 || current[unit] !== before.units[unit] || edits.touches(unit);
    const telling = (units: AsFound['units']): AsFound['units'] =>
      Object.fromEntries(Object.entries(units).filter(matters));
    presentUnits[suite.name] = telling(current);
    earlierUnits[suite.name] = comparable(
      { ...before, units: telling(before.units) },
      present.end.kind === 'finished',
      current,
    );
  }
  const earlierTests = await inventory(edits, 'before', earlierUnits);
  const lineage = traceLineage(
    earlierTests,
    await inventory(edits, 'after', presentUnits),
    ({ file }) => !file || edits.touches(file),
  );
  const history = await historyOf(
    edits,
    lineage,
    Object.fromEntries(suites.map(({ suite, before }) => [suite.name, before])),
  );

  const failures = suites.map(({ suite, present, before }) => checkFailures(suite, present, before, history));
  const parts = [await checkTestHealth(edits, lineage)];
  // Tests that are known to have passed on the very same code need no replay.
  const recordedTree = gate.store.tree(origin.reference?.tree);
  const mayFailAsTheyWere =
    edits.productSide.length > 0 ||
    debts.some(({ finding }) => isFailure(finding)) ||
    earlierTests.some((test) => isMended(lineage, test)) ||
    (recordedTree !== undefined && changedPaths(recordedTree, origin.tree).some((path) => !outputs.includes(path)));
  if (mayFailAsTheyWere) {
    for (const { suite, present, before } of overlay.paths.length > 0 ? tested : []) {
      if (present.end.kind !== 'finished') continue;
      parts.push(await replay({ edits, overlay, scratchRuns, lineage, earlierTests }, suite, present, before));
    }
  }
  const findings = [
    ...failures.flatMap((part) => part.findings),
    ...checkNewTools(edits, evidence),
    ...policy.findings,
    ...parts.flatMap((part) => part.findings),
  ];
  // A failing test stops short of lines that it will run once it passes.
  const isComplete = tested.every(({ present }) => present.end.kind === 'finished');
  const isBroken = (finding: Finding): boolean =>
    isFailure(finding) && !finding.isNewTest && !debts.some((debt) => covers(debt.finding, finding));
  if (isComplete && !findings.some(isBroken)) {
    const lines = unionLines(tested.map(({ present }) => present.lines ?? {}));
    const hasNewRules = edits.all.some(({ path }) => path.endsWith('.gitignore'));
    const hidden = hasNewRules
      ? (await import('./hidden-sources.ts')).hiddenSources(edits, now.ignored, origin.at)
      : [];
    findings.push(...(await checkCoverage(edits, lines, gate.config.verify.coverage, hidden)));
  }
  return {
    findings,
    notices: parts.flatMap((part) => part.notices),
    alreadyRed: failures.flatMap((part) => part.alreadyRed),
  };
}

/** The earlier units whose tests should be in today's results. One that broke or never ran has lost nothing yet. */
function comparable(before: AsFound, isFinished: boolean, present: AsFound['units']): AsFound['units'] {
  const entries = Object.entries({ ...before.unloaded, ...before.units }).flatMap(([unit, result]) => {
    if (!(unit in present)) return isFinished ? [[unit, result] as const] : [];
    const reported = new Set(present[unit]?.tests.filter(({ status }) => status !== 'skipped').map(({ name }) => name));
    // A failure can keep other tests from being reached: a set-up that throws, a parent test, a panic.
    const isCutShort = present[unit]?.error !== undefined;
    if (isCutShort && result.error && unit !== WHOLE_SUITE && result.tests.length === 0) return [];
    const failed = redsOf({ [unit]: present[unit] ?? result }).map(({ test }) => test?.name);
    const isReached = (name: string): boolean =>
      !isCutShort && !failed.some((parent) => name.startsWith(`${parent} > `) || name.startsWith(`${parent}/`));
    return [
      [unit, { ...result, tests: result.tests.filter(({ name }) => reported.has(name) || isReached(name)) }] as const,
    ];
  });
  return Object.fromEntries(entries);
}

async function historyOf(edits: Edits, lineage: Lineage, before: Record<string, AsFound>): Promise<History> {
  const idOf = ({ suite, unit, name }: Pick<KnownTest, 'suite' | 'unit' | 'name'>): string =>
    `${suite}\0${unit}\0${name}`;
  const forebears = new Map(
    [...lineage.heirs].filter(([, heir]) => heir.status === 'failed').map(([test, heir]) => [idOf(heir), test]),
  );
  const written = await writtenTests(edits, 'after');
  const earlierShapes = new Set(
    (await writtenTests(edits, 'before')).flatMap(({ outline }) => outline.assertions.map(({ shape }) => shape)),
  );
  const orphaned = new Set(
    [...lineage.gone, ...lineage.dispersed].flatMap(
      ({ outline }) => outline?.assertions.map(({ shape }) => shape) ?? [],
    ),
  );
  return {
    statusBefore(suite: string, { unit, test }: Red) {
      const forebear = test && forebears.get(idOf({ suite, unit, name: test.name }));
      if (forebear) return forebear.status === 'skipped' || forebear.isUnreached ? undefined : forebear.status;
      // A JUnit report shows a file that does not load as a test of that name.
      if (test && edits.trees.before.has(test.name)) return 'passed';
      if (!test && (unit in (before[suite]?.units ?? {}) || !edits.touches(unit) || edits.trees.before.has(unit)))
        return 'passed';
      // A test that has taken over the assertions of one that passed is not new, whatever it is called.
      const heirs = written.filter(
        ({ file, outline }) => file === (test?.file ?? unit) && (!test || outline.name === test.name),
      );
      const inherits = heirs.some(({ outline }) =>
        outline.assertions.some(({ shape }) => earlierShapes.has(shape) && orphaned.has(shape)),
      );
      return inherits ? 'passed' : undefined;
    },
  };
}

function testFiles(...results: (Evidence | undefined)[]): Set<string> {
  const units = results
    .flatMap((evidence) => Object.values(evidence?.suites ?? {}))
    .flatMap((suite) => Object.entries(suite.units));
  return new Set(
    units.flatMap(([unit, { tests }]) => (tests.length > 0 ? [unit, ...tests.flatMap(({ file }) => file ?? [])] : [])),
  );
}
