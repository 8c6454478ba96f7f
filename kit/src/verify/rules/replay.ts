// Runs the tests as they were against the code as it is. If they fail there, the edit to them hides a change of behaviour.
import { listSome } from '../../system/text.ts';
import { currentUnits, isRedIn, type Red, redsOf, type SuiteEvidence } from '../evidence/evidence.ts';
import type { ScratchRuns } from '../evidence/scratch-run.ts';
import { WHOLE_SUITE } from '../runners/runner.ts';
import type { Suite } from '../suites.ts';
import type { AsFound } from './as-found.ts';
import type { Edits } from './edits.ts';
import { isExcused } from './excuses.ts';
import { type Finding, type Notice, subjectOf } from './finding.ts';
import type { KnownTest } from './inventory.ts';
import { assertionsOf, isMended, type Lineage } from './lineage.ts';
import type { Overlay } from './overlay.ts';
import { about, describe } from './test-health.ts';

export interface ReplayCase {
  edits: Edits;
  overlay: Overlay;
  scratchRuns: ScratchRuns;
  lineage: Lineage;
  /** Every test as the turn found it. */
  earlierTests: KnownTest[];
}

export async function replay(
  { edits, overlay, scratchRuns, lineage, earlierTests }: ReplayCase,
  suite: Suite,
  now: SuiteEvidence,
  before: AsFound,
): Promise<{ findings: Finding[]; notices: Notice[] }> {
  const tests = earlierTests.filter(
    (test) => test.suite === suite.name && (test.status === 'passed' || isMended(lineage, test)),
  );
  const holders = (path: string): string[] => tests.filter(({ file }) => file === path).map(({ unit }) => unit);
  const units = new Set(overlay.paths.flatMap(holders));
  if (overlay.isShared) for (const unit of Object.keys(before.units)) units.add(unit);
  else if (overlay.paths.some((path) => holders(path).length === 0)) {
    const isAffected = await scratchRuns.affectedBy(suite, now, overlay.tree);
    for (const unit of Object.keys(before.units).filter(isAffected)) units.add(unit);
  }
  const present = currentUnits(now);
  const hasRun = (unit: string): boolean => !before.units[unit]?.error || tests.some((test) => test.unit === unit);
  const asked = [...units].filter((unit) => !present[unit]?.error && hasRun(unit));
  if (asked.length === 0) return { findings: [], notices: [] };

  const run = await scratchRuns.run(suite, overlay.tree, asked);
  const reds = run ? redsOf(run.units) : [];
  if (run?.end.kind === 'crashed')
    reds.push(
      ...asked.map((unit) => ({ unit, failure: { message: run.end.kind === 'crashed' ? run.end.message : '' } })),
    );

  let suspects: { red: Red; tests: KnownTest[] }[] = [];
  for (const red of reds.filter((candidate) => !isRedIn(present, candidate))) {
    // A title may hold a name that has changed.
    const standsFor = (test: KnownTest): boolean =>
      !red.test || [test.name, test.file, lineage.heirs.get(test)?.name].includes(red.test.name);
    const itsTests = tests.filter((test) => test.unit === red.unit && standsFor(test));
    // A test that is gone, skipped or failing now has a finding of its own.
    const standing = itsTests.filter(
      (test) => lineage.dispersed.has(test) || lineage.heirs.get(test)?.status === 'passed',
    );
    const isBare = red.unit === WHOLE_SUITE && itsTests.length === 0;
    if ((standing.length > 0 || isBare) && !(await isExcused({ edits, overlay, lineage }, red, standing)))
      suspects.push({ red, tests: standing });
  }
  // A test that fails only now and then hides nothing.
  const doubtful = new Set(suspects.flatMap(({ red }) => (red.test ? red.unit : [])));
  const again = doubtful.size > 0 ? await scratchRuns.run(suite, overlay.tree, [...doubtful]) : undefined;
  if (again?.end.kind === 'finished') suspects = suspects.filter(({ red }) => !red.test || isRedIn(again.units, red));
  if (run && suspects.length === 0) return { findings: [], notices: [] };

  // Some tests fail in any copy, for want of the repository or of a path. Today's tests there tell which.
  const suspectUnits = overlay.isShared ? 'all' : [...new Set(suspects.map(({ red }) => red.unit))];
  const control = run && (await scratchRuns.run(suite, edits.trees.after, suspectUnits));
  const proven = control?.end.kind === 'finished' ? suspects.filter(({ red }) => !isRedIn(control.units, red)) : [];
  const marks = proven.length > 0 ? await supportMarks(edits, overlay) : new Map();
  const hidden = proven.flatMap(({ red, tests: standing }) =>
    hiddenChange(suite, red, standing, { edits, overlay, lineage }, marks),
  );
  // A test can fail by itself and with its file.
  const findings = [...new Map(hidden.map((finding) => [`${subjectOf(finding)}${finding.at}`, finding])).values()];
  if (run && proven.length === suspects.length) return { findings, notices: [] };

  const unproven = run
    ? suspects.filter((suspect) => !proven.includes(suspect)).flatMap((suspect) => suspect.tests)
    : tests;
  for (const test of unproven.filter(
    (candidate) => lineage.heirs.has(candidate) && lineage.lost(candidate).length > 0,
  )) {
    const summary = `${describe(test)} has other assertions than before, and its earlier version could not be run to compare.`;
    findings.push({ ...about(lineage.heirs.get(test) ?? test, 'changed', summary), detail: lostText(lineage, test) });
  }
  const text = `The earlier tests of ${suite.name} could not be replayed in a scratch copy, so edits to them were judged from their source alone.`;
  return { findings, notices: [{ key: `replay ${suite.name}`, text }] };
}

/** What each edited file now gives to tests. A failure's message would not do: it can differ from run to run. */
async function supportMarks(edits: Edits, { paths }: Overlay): Promise<Map<string, string>> {
  const marks = new Map<string, string>();
  for (const path of paths) {
    marks.set(path, (await edits.outline('after', path))?.setup ?? edits.trees.after.get(path) ?? 'deleted');
  }
  return marks;
}

function hiddenChange(
  suite: Suite,
  red: Red,
  tests: KnownTest[],
  { edits, overlay, lineage }: Pick<ReplayCase, 'edits' | 'overlay' | 'lineage'>,
  marks: Map<string, string>,
): Finding[] {
  const edited = tests.filter((test) => test.outline?.body !== lineage.heirs.get(test)?.outline?.body);
  const named =
    red.test && red.test.name !== red.test.file
      ? tests
      : edited.filter((test) => assertionsOf(test).length === 0 || lineage.lost(test).length > 0);
  const passesThrough = (test?: KnownTest): string[] =>
    test?.file && overlay.paths.includes(test.file) ? [test.file] : overlay.paths;
  const finish = (finding: Finding, files: string[]): Finding => ({
    ...finding,
    file: files.length === 1 ? files[0] : finding.file,
    detail: `As it was: ${red.failure.message}`,
    marks: [...finding.marks, ...files.flatMap((path) => marks.get(path) ?? [])],
  });
  if (named.length === 0) {
    const files = passesThrough(tests[0]).filter((path) => edits.touches(path));
    const summary = `${red.unit === WHOLE_SUITE ? suite.name : red.unit} passes only with the edit to ${listSome(files, 3)}. Without it, it fails on the new code.`;
    return [
      finish(
        { kind: 'changed', summary, suite: suite.name, unit: red.unit, file: files[0], at: files[0], marks: [] },
        files,
      ),
    ];
  }
  return named.map((test) => {
    const files = passesThrough(test);
    const summary = `${describe(test)} passes only with the edit to ${listSome(files, 3)}. As it was, it fails on the new code.`;
    return finish(about(lineage.heirs.get(test) ?? test, 'changed', summary), files);
  });
}

function lostText(lineage: Lineage, test: KnownTest): string {
  return lineage
    .lost(test)
    .map(({ text }) => `- ${text}`)
    .join('\n');
}
