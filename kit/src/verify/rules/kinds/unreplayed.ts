// An edit to the tests that could hide a change of behaviour, where neither a replay nor the source can tell.
import { describeNotRun } from '../../evidence/questions.ts';
import type { Outline } from '../../source/outline.ts';
import type { KnownTest } from '../edits/inventory.ts';
import { hasMoreMocks, keepsAll } from '../facts/excuses.ts';
import type { Facts, ReplayDoubt } from '../facts/facts.ts';
import type { Found } from '../finding.ts';
import { isFileRestored, type Rule } from './rule.ts';

export const unreplayed: Rule = {
  label: 'Not replayed',
  severity: 'doubt',
  nextMove: 'Tell the user why the tests had to change.',

  find(facts, soFar) {
    const reported = new Set(soFar.findings.map(({ file }) => file));
    const found = new Map<string, Found>();
    for (const { doubt } of facts.replays) {
      // With more time the replay can still be made, so the turn is carried over instead.
      if (!doubt || doubt.why === 'timed-out') continue;
      for (const file of doubt.files.filter((path) => !reported.has(path) && !isClearedBySource(facts, doubt, path))) {
        const summary = `The edit to ${file} may hide a change of behaviour. The earlier tests could not be replayed, because ${describeDoubt(doubt)}.`;
        found.set(file, { summary, file, at: file, marks: [facts.tree.get(file) ?? 'deleted'] });
      }
    }
    return [...found.values()];
  },

  isMended: isFileRestored,
  isUndoneByEdit: true,
};

/** Completes "They could not be replayed, because …". */
export function describeDoubt({ why }: ReplayDoubt): string {
  if (why === 'denied') return 'they use a service, or write outside their scratch copy';
  return why === 'fails-in-any-copy' ? 'they do not pass in a scratch copy' : describeNotRun(why);
}

/** A file of tests whose set-up, imports and mocks are as they were but for names, and whose tests have kept their assertions and values. */
function isClearedBySource({ edits, lineage }: Facts, doubt: ReplayDoubt, file: string): boolean {
  const [before, after] = [edits.outline('before', file), edits.outline('after', file)];
  if (!before?.tests.length || (after && !keepsSetup(before, after))) return false;
  const hasMovedCode = edits.productSide.some(({ kind }) => kind === 'deleted');
  const isRedirected = ([name, from]: [string, string]): boolean => (after?.imports.get(name) ?? from) !== from;
  if (hasMoreMocks(edits) || (!hasMovedCode && [...before.imports].some(isRedirected))) return false;
  const keepsValues = (test: KnownTest): boolean => {
    const [was, is] = [test.outline, lineage.heirs.get(test)?.outline];
    return !was || !is || keepsAll(was.values, is.values);
  };
  return doubt.tests.every((test) => test.file !== file || keepsValues(test));
}

/** A new group of tests may bring set-up of its own. */
function keepsSetup(before: Outline, after: Outline): boolean {
  const earlierNames = new Set(before.tests.map(({ name }) => name));
  return before.setupShape === after.setupShape || before.setup === after.setupOf(earlierNames);
}
