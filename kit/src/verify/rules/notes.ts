// Rules that only tell the user a line. None blocks, and none is listed as unverified.
import { listSome, plural } from '../../system/text.ts';
import { diagnosticsOf, isBareCommand } from '../evidence/evidence.ts';
import { describeObstacle } from '../mutation/planting.ts';
import { LONGEST_TRACED } from '../source/index.ts';
import type { KnownTest } from './edits/inventory.ts';
import type { Facts } from './facts/facts.ts';
import type { Finding, Notice } from './finding.ts';
import { abandonedLinter } from './kinds/diagnosed.ts';
import { retiredTests } from './kinds/gone.ts';
import { smokeTests } from './kinds/hollow.ts';
import { isKind } from './kinds/index.ts';
import { isParseError } from './kinds/parse-errors.ts';
import { describeTest } from './kinds/tests.ts';
import { barelyTested } from './kinds/unnoticed.ts';
import { describeDoubt } from './kinds/unreplayed.ts';

/** A plain text is told once. A notice is told again whenever its key differs. */
type Note = (facts: Facts, findings: readonly Finding[]) => (string | Notice)[];

const NOTES: Readonly<Record<string, Note>> = {
  'tests went with their code': (facts) =>
    aboutTests(retiredTests(facts), (count) => `${plural(count, 'test')} went with the code under test`),

  // A test that found a bug may have been switched off before it ever passed.
  'new tests are skipped': (facts) =>
    aboutTests(tellingSkips(facts), (count) => `This turn added ${plural(count, 'skipped test')}`),

  'edits were judged from their source': ({ replays, evidence }, findings) =>
    replays.flatMap(({ suite, doubt }) => {
      const isSaid = findings.some(
        (finding) => isKind(finding, 'unreplayed') && doubt?.files.includes(finding.file ?? ''),
      );
      if (!doubt || isSaid) return [];
      const text = `The earlier tests of ${suite.name} could not be replayed, because ${describeDoubt(doubt)}. Edits to them were judged from their source alone.`;
      return { key: `replay ${suite.name} ${evidence.tree}`, text };
    }),

  'a check runs a linter that the project has left': (facts) =>
    facts.results.flatMap((each) => {
      const linter = abandonedLinter(each, facts);
      return linter
        ? `${each.suite.name} runs ${linter}, which no package.json or config file names any more, so what it reports does not block. Replace it under verify.checks in sopkit.json.`
        : [];
    }),

  'a check has older complaints': ({ results, origin }, findings) =>
    results.flatMap(({ suite: { name }, after }) => {
      const count = diagnosticsOf(after.units).length;
      // The check that first met them has said so, or has blocked for them.
      const wereKnown = diagnosticsOf(origin.reference?.evidence.suites[name]?.units).length > 0;
      if (count === 0 || wereKnown || findings.some(({ suite }) => suite === name)) return [];
      return {
        key: `older ${name}`,
        text: `${name} already reports ${plural(count, 'problem')}. Only new ones will block.`,
      };
    }),

  'a check cannot parse an edited file': (facts, findings) =>
    facts.results.flatMap((each) => {
      const { name } = each.suite;
      const errors = abandonedLinter(each, facts) ? [] : diagnosticsOf(each.after.units).filter(isParseError);
      return [...new Set(errors.map(({ file }) => file))]
        .filter(
          (path) => facts.edits.touches(path) && !findings.some(({ suite, file }) => suite === name && file === path),
        )
        .map((path) => `${name} cannot parse ${path}, and could not before, so it may miss new problems there.`);
    }),

  'new code is barely tested': barelyTested,

  'new tests only check that nothing is thrown': (facts) =>
    aboutTests(smokeTests(facts), (count) => `This turn added ${plural(count, 'test')} that can fail only by throwing`),

  'bugs cannot be planted': ({ planted }) =>
    planted?.obstacle
      ? [`Bugs could not be planted to try the new tests, because ${describeObstacle(planted.obstacle)}.`]
      : [],

  'a file is too large to follow': ({ edits, results }) =>
    edits.all.flatMap(({ path, after }) =>
      results.some(({ after: { lines } }) => lines?.[path]) && (after()?.length ?? 0) > LONGEST_TRACED
        ? `${path} is too large to follow by function. Its tests run, but its untested lines are not found.`
        : [],
    ),

  'tests are flaky': ({ reports }) =>
    reports.flatMap(({ flaky }) =>
      flaky.map((name) => `${name} is flaky: it failed and then passed on the same files.`),
    ),

  'a suite cannot be measured': ({ results }) =>
    results.flatMap(({ suite: { name, isCheck, isImplicit }, after }) => {
      if (isCheck || isImplicit || after.end.kind !== 'finished' || Object.keys(after.units).length === 0) return [];
      if (after.limit) return after.limit;
      if (isBareCommand(after)) {
        return `${name} gives only an exit code, so the gate cannot measure coverage or tell one failure from another. Have it write JUnit XML, and name that as "junit" in sopkit.json.`;
      }
      return after.lines ? [] : `Coverage cannot be measured for ${name}, so untested new lines will not be found.`;
    }),
};

export function findNotices(facts: Facts, findings: readonly Finding[]): Notice[] {
  return Object.values(NOTES)
    .flatMap((note) => note(facts, findings))
    .map((told) => (typeof told === 'string' ? { key: told, text: told } : told));
}

/** A test that skips itself as it runs is mostly for another platform. It matters where no other tries the new code. */
function tellingSkips({ lineage, edits }: Facts): KnownTest[] {
  const isOnlyCalledThere = (name: string): boolean =>
    edits.symbols().added.has(name) && !lineage.arrived.some(({ outline }) => outline?.calls.foreign.includes(name));
  return lineage.arrivedSkipped.filter(
    ({ outline }) => outline?.assertions.length && (outline.skipped || outline.calls.foreign.some(isOnlyCalledThere)),
  );
}

function aboutTests(tests: KnownTest[], headline: (count: number) => string): string[] {
  return tests.length > 0 ? [`${headline(tests.length)}: ${listSome(tests.map(describeTest), 5)}.`] : [];
}
