// Tests that are gone, skipped or weakened.
import { shortHash } from '../../system/hash.ts';
import { listSome, plural } from '../../system/text.ts';
import { nameOf } from '../evidence/evidence.ts';
import type { Assertion } from '../source/outline.ts';
import type { Edits } from './edits.ts';
import { type Finding, type Notice, placeOf } from './finding.ts';
import type { KnownTest } from './inventory.ts';
import { assertionsOf, type Lineage, rankOf, subtract } from './lineage.ts';
import { pairByFields } from './new-fields.ts';
import { compareUnparsed, isUnparsedCode } from './unparsed.ts';

const ROUNDING_ERROR = 1e-6;
const ERROR_CHECK = /\berr\w* != nil$|\.NoError\(/;

export async function checkTestHealth(
  edits: Edits,
  lineage: Lineage,
): Promise<{ findings: Finding[]; notices: Notice[] }> {
  const findings = await guttedHelpers(edits);
  const judged = new Set<KnownTest['outline']>();
  const retired: KnownTest[] = [];
  const unparsed = compareUnparsed(edits);
  const isReshuffle = unparsed.lost.size === 0 && lineage.arrived.length >= lineage.gone.length;
  for (const test of lineage.gone) {
    if (test.status === 'skipped') continue;
    if (isUnparsedCode(test.file) && edits.touches(test.file) && isReshuffle) continue;
    if (unparsed.retired.has(test.file ?? '') || (await wentWithItsCode(edits, test))) retired.push(test);
    else findings.push(about(test, 'gone', `${describe(test)} no longer runs: ${whyGone(edits, test)}.`));
  }
  for (const [test, heir] of lineage.heirs) {
    if (test.status === 'skipped') continue;
    if (heir.status === 'skipped' || (heir.outline?.skipped && test.outline?.skipped === false)) {
      findings.push(
        about(heir, 'skipped', `${describe(heir)} ran before and is now skipped, or returns before it asserts.`),
      );
    } else if (heir.status === 'passed') {
      // The rows of a table share their source, so one finding speaks for all.
      const how =
        heir.outline && judged.has(heir.outline)
          ? undefined
          : ((await standIn(edits, test, heir)) ?? weakening(edits, lineage, test, heir));
      if (how) judged.add(heir.outline);
      const lost = lineage.lost(test).map(({ text }) => `- ${text}`);
      if (how)
        findings.push({
          ...about(heir, 'weakened', `${describe(heir)} ${how}.`),
          detail: lost.join('\n') || undefined,
        });
    }
  }
  for (const [file, lines] of unparsed.hasNewCode ? [] : unparsed.lost) {
    if (unparsed.retired.has(file) || findings.some((finding) => finding.file === file)) continue;
    const summary = `${file} has lost ${plural(lines.length, 'assertion')}, and nothing takes their place.`;
    const detail = lines.map((line) => `- ${line}`).join('\n');
    findings.push({ kind: 'weakened', summary, detail, file, at: file, marks: lines.map(shortHash) });
  }
  // A test that found a bug may have been switched off before it ever passed.
  const shelved = lineage.arrivedSkipped.filter(({ outline }) => outline?.skipped && outline.assertions.length > 0);
  return {
    findings,
    notices: [
      ...noticeOf(retired, `${plural(retired.length, 'test')} went with the code under test`),
      ...noticeOf(shelved, `This turn added ${plural(shelved.length, 'skipped test')}`),
    ],
  };
}

function noticeOf(tests: KnownTest[], headline: string): Notice[] {
  const text = `${headline}: ${listSome(tests.map(describe), 5)}.`;
  return tests.length > 0 ? [{ key: text, text }] : [];
}

export function describe(test: KnownTest): string {
  return nameOf(test.suite, { unit: test.unit, test });
}

export function about(test: KnownTest, kind: Finding['kind'], summary: string): Finding {
  const { suite, unit, name, file, line, outline, assertions } = test;
  const marks = kind === 'gone' || kind === 'skipped' ? [] : [outline?.body ?? `${assertions}`];
  return { kind, summary, suite, unit, test: name, file, at: placeOf(file, line), marks };
}

function whyGone(edits: Edits, { file }: KnownTest): string {
  if (file && !edits.trees.after.has(file)) return 'its file was deleted, or renamed so that it is not collected';
  return edits.touches(file) ? 'it was removed, or rewritten with other assertions' : 'the runner no longer reports it';
}

async function wentWithItsCode(edits: Edits, test: KnownTest): Promise<boolean> {
  if (test.subject) return !edits.trees.after.has(test.subject);
  if (!test.outline || !test.file) return false;
  const { removed, renamed } = await edits.symbols();
  const imports = (await edits.outline('before', test.file))?.imports ?? {};
  const deleted = edits.productSide.filter(({ kind }) => kind === 'deleted').map(({ path }) => stem(path));
  return test.outline.uses.some((name) => {
    const [module = '', exported = name] = imports[name]?.split('#') ?? [];
    if (removed.has(exported) || removed.has(name)) return !renamed.has(exported) && !renamed.has(name);
    // A default or whole-module import has a name of the test's own choosing.
    return module !== '' && deleted.includes(stem(module)) && removed.size > renamed.size;
  });
}

function stem(path: string): string {
  return path.replace(/^.*\//, '').replace(/\.\w+$/, '');
}

/** Completes "The test …", if it has stopped calling the code and calls a function of its own under that name. */
async function standIn(
  edits: Edits,
  { outline: was, file = '' }: KnownTest,
  { outline: is }: KnownTest,
): Promise<string | undefined> {
  const name = is?.calls.own.find((each) => was?.calls.foreign.includes(each));
  if (!name || (await edits.symbols()).removed.has(name)) return undefined;
  const source = (await edits.outline('before', file))?.imports[name] ?? '';
  const helpers = await Promise.all(edits.testSide.map(({ path }) => edits.outline('before', path)));
  const wasHelper =
    /test|helper|util|^node:/.test(source) ||
    helpers.some((each) => each?.symbols.some((symbol) => symbol.name === name));
  return wasHelper ? undefined : `now calls its own \`${name}\` in place of the one that it tested`;
}

/** Completes "The test …", or undefined if it checks as much as it did. */
function weakening(edits: Edits, lineage: Lineage, test: KnownTest, heir: KnownTest): string | undefined {
  const [ran, runs] = [test.status === 'passed' ? test.assertions : undefined, heir.assertions];
  const isCounted = ran !== undefined && runs !== undefined;
  const runsFewer = isCounted && runs < ran ? `runs ${plural(runs, 'assertion')} where it ran ${ran}` : undefined;
  if (test.digest) return runsFewer;
  if (!test.outline || !heir.outline) {
    // Its own file is as it was, and a count may follow the data, so only an emptied test is sure.
    const isHelperEdit = edits.testSide.some(({ kind }) => kind === 'edited') && edits.productSide.length === 0;
    return runs === 0 || (isHelperEdit && runs !== undefined && ran !== undefined && runs * 2 <= ran)
      ? runsFewer
      : undefined;
  }
  const [had, has] = [assertionsOf(test), assertionsOf(heir)];
  const cases = (assertions: Assertion[]): number => assertions.reduce((sum, each) => sum + each.cases, 0);
  if (test.outline.body === heir.outline.body && runs !== 0 && had.length === has.length && cases(has) >= cases(had))
    return undefined;

  const grown = pairByFields(lineage.lost(test), subtract(has, had), edits.newWords());
  const hasGrown = (assertion: Assertion): boolean => grown.some((pair) => pair.includes(assertion));
  const lost = lineage.lost(test).filter((each) => !hasGrown(each) && !wentWithItsCall(each, test, heir));
  const gained = subtract(has, had).filter((each) => !hasGrown(each));
  if (lost.length > gained.length) {
    return `has ${plural(has.length, 'assertion')} that can fail, where it had ${had.length}`;
  }
  const isLoosened = (rank: number): boolean => {
    const atLeast = (assertions: Assertion[]): number => assertions.filter((each) => rankOf(each) >= rank).length;
    return atLeast(lost) > atLeast(gained);
  };
  if (isLoosened(2) || isLoosened(1)) return 'has a looser assertion in place of one that it had';
  if (comparesLess(lost, gained)) return 'compares only a part of the value that it did';

  const [wasAllowed = [], isAllowed = []] = [had, has].map((all) =>
    all.map(({ tolerance }) => tolerance).sort((a, b) => b - a),
  );
  if (
    had.length === has.length &&
    isAllowed.some((width, rank) => width > Math.max(wasAllowed[rank] ?? 0, ROUNDING_ERROR))
  )
    return 'allows a wider tolerance than it did';

  const sure = (assertions: Assertion[]): number => assertions.filter(({ conditional }) => !conditional).length;
  const isBypassed = sure(has) < sure(had) && has.length - sure(has) > had.length - sure(had);
  const isRearranged = subtract(had, has).length > lost.length + grown.length;
  if (isCounted && !isRearranged) return runsFewer;
  if (isBypassed && (isCounted ? runs === 0 : gained.length === 0))
    return 'can now pass without reaching its assertions';
  const hasLostRows =
    gained.length === 0 &&
    !isRearranged &&
    cases(has) < cases(had) &&
    heir.outline.values.length < test.outline.values.length;
  return hasLostRows ? 'has fewer cases in its table' : undefined;
}

function comparesLess(lost: Assertion[], gained: Assertion[]): boolean {
  const [was = [], is = []] = [lost, gained].map((all) => all.flatMap(({ expected }) => expected));
  const isWrittenOut = gained.length > 0 && gained.every(({ expected }) => expected.length > 0);
  const isDropped = (value: string): boolean => !is.includes(value) && !/^(null|undefined)$/.test(value);
  return isWrittenOut && is.every((value) => was.includes(value)) && was.some(isDropped);
}

/** Go checks the error of each call, also of one that only sets the scene. */
function wentWithItsCall({ text }: Assertion, { outline: was }: KnownTest, { outline: is }: KnownTest): boolean {
  const isDropped = (name: string): boolean => !is?.uses.includes(name) && !/err|fatal|assert|require/i.test(name);
  return ERROR_CHECK.test(text) && !!was?.uses.some(isDropped);
}

/** A helper that serves tests in other files, which have no outline to compare unless they too were edited. */
async function guttedHelpers(edits: Edits): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { path } of edits.testSide.filter(({ kind }) => kind === 'edited')) {
    const [before, after] = [await edits.outline('before', path), await edits.outline('after', path)];
    if (!before || !after || before.tests.length > 0) continue;
    for (const { name, shape } of after.symbols) {
      const pins = ({ strength, text }: Assertion): boolean => strength === 'exact' && !ERROR_CHECK.test(text);
      const had = before.assertionsOf(name).filter(pins);
      if (had.length === 0 || after.assertionsOf(name).some(pins)) continue;
      const detail = had.map(({ text }) => `- ${text}`).join('\n');
      const summary = `The test helper ${name} (${path}) has no exact assertion left.`;
      findings.push({ kind: 'weakened', summary, detail, file: path, test: name, at: path, marks: [shape] });
    }
  }
  return findings;
}
