// The suites that give no verdict on a turn. "Could not check" is an answer of its own, and never a pass.
import { clip, clipOutput, listSome, plural } from '../../system/text.ts';
import { currentUnits, isBareCommand, nameOf, neverBegan } from '../evidence/evidence.ts';
import { WHOLE_SUITE } from '../runners/runner.ts';
import type { Facts, SuiteFacts } from './facts/facts.ts';
import type { Finding, Unchecked } from './finding.ts';
import { isKind } from './kinds/index.ts';

const LONGEST_ERROR = 400;
const NO_SUITE: Unchecked = {
  key: 'no suite',
  text: 'The project has no tests that sopkit can find. Name a command under verify.suites in sopkit.json.',
};

export function findUnchecked(facts: Facts, findings: readonly Finding[]): Unchecked[] {
  if (facts.results.every(isEmptyAndImplicit)) return [NO_SUITE];
  const hasHung = ({ suite }: SuiteFacts): boolean =>
    findings.some((each) => isKind(each, 'hung') && each.suite === suite.name);
  return facts.results.flatMap((each) =>
    hasHung(each) ? [] : (unfinished(each, facts) ?? cutOff(each, facts) ?? blind(each, facts) ?? []),
  );
}

/** The tests that were red before the turn. They do not block, since the tests beside them still show a new failure. */
export function findAlreadyRed(facts: Facts): string[] {
  return facts.results
    .filter((each) => !blind(each, facts))
    .flatMap(({ suite, reds }) =>
      reds.filter(({ history }) => history === 'was-red').map((red) => nameOf(suite.name, red)),
    );
}

/** Every suite is as broken as it was, and loads no test. The turn is then unverified, and no test could run its lines. */
export function loadsNoTest(facts: Facts): boolean {
  const suites = facts.results.filter(({ suite }) => !suite.isCheck);
  return suites.length > 0 && suites.every((each) => blind(each, facts) && !hasLoadedTest(each.after));
}

function hasLoadedTest(results: SuiteFacts['after']): boolean {
  const tests = Object.values(currentUnits(results)).flatMap((unit) => (neverBegan(unit) ? [] : unit.tests));
  // A JUnit report shows a file that does not load as a test with the file's name.
  return tests.some((test) => test.status !== 'failed' || test.name !== test.file);
}

export function cutOffTests({ reds }: SuiteFacts): SuiteFacts['reds'] {
  return reds.filter(({ history }) => history === 'is-cut-off' || history === 'was-cut-off');
}

function cutOff(results: SuiteFacts, { evidence }: Facts): Unchecked | undefined {
  const { suite, after, isCutOff } = results;
  const tests = cutOffTests(results);
  const failure = isCutOff && after.end.kind === 'crashed' ? after.end : tests[0]?.failure;
  if (!failure) return undefined;
  const who =
    listSome(
      tests.map((red) => nameOf(suite.name, red)),
      3,
    ) || suite.name;
  return {
    key: `cut off ${suite.name} ${evidence.tree}`,
    text: `${who} cannot reach a service. Start it, and run \`sopkit verify\`. ${clip(failure.message, LONGEST_ERROR)}`,
    // With no passing result to be compared with, waiting for the service would show no more of this turn.
    isFinal: !isCutOff && !tests.some(({ history }) => history === 'is-cut-off'),
  };
}

function isEmptyAndImplicit({ suite, after }: SuiteFacts): boolean {
  const isEmpty = Object.values(after.units).every(({ tests, error }) => !error && tests.length === 0);
  return suite.isImplicit && after.end.kind === 'finished' && isEmpty;
}

function unfinished({ suite: { name }, after }: SuiteFacts, { config, evidence }: Facts): Unchecked | undefined {
  const { end, pending, units } = after;
  if (end.kind === 'unavailable')
    return { key: `unavailable ${name}`, blindSuite: name, text: `${name} cannot run: ${end.message}` };
  if (end.kind !== 'timed-out') return undefined;
  const isDivisible = pending !== 'all' && !pending.includes(WHOLE_SUITE);
  const rest = isDivisible ? ` ${plural(pending.length, 'part')} of it will run at the next stop.` : '';
  return {
    key: `late ${name} ${evidence.tree} ${pending.length} ${Object.keys(units).length}`,
    text: `${name} did not finish in ${config.verify.timeout} s.${rest} Run \`sopkit verify\`, which has no deadline, or raise verify.timeout in sopkit.json.`,
  };
}

/** A suite that was broken before the turn, in a way that would hide any new failure. */
function blind({ suite, before, after, reds }: SuiteFacts, { evidence, unverified }: Facts): Unchecked | undefined {
  const { name } = suite;
  // What an earlier turn was let off never counts as already red, but it hides as much.
  const listed = unverified.map(({ finding }) => finding).filter((finding) => finding.suite === name);
  const hasCrashedBefore = before.crashed || listed.some((finding) => isKind(finding, 'crashed'));
  const isOld = ({ history, unit, test }: SuiteFacts['reds'][number]): boolean =>
    history === 'was-red' ||
    listed.some((each) => isKind(each, 'failed') && each.unit === unit && each.test === test?.name);
  const key = `blind ${name} ${evidence.tree}`;
  if (after.end.kind === 'crashed' && hasCrashedBefore) {
    return {
      key,
      blindSuite: name,
      text: `${name} crashes, as it did before: ${clipOutput(after.end.message, LONGEST_ERROR)}`,
    };
  }
  const [first] = reds;
  if (!first || !reds.every(isOld)) return undefined;
  if (isBareCommand(after)) {
    const orReport = suite.isCheck ? '' : ', or have it write JUnit XML and name that as "junit" in sopkit.json';
    const text = `${name} was failing before, and gives only an exit code, so a new failure would not show. Make it pass${orReport}.`;
    return { key, text, isFinal: true };
  }
  if (hasLoadedTest(after) || suite.isImplicit) return undefined;
  return {
    key,
    blindSuite: name,
    text: `No test of ${name} loads, and none did before: ${clip(first.failure.message, LONGEST_ERROR)}`,
  };
}
