// A test was deleted, or is no longer collected.
import { posix } from 'node:path';
import { groupBy } from '../../../system/collections.ts';
import type { Edits } from '../edits/edits.ts';
import type { KnownTest } from '../edits/inventory.ts';
import type { Lineage } from '../edits/lineage.ts';
import { compareUnparsed, isUnparsedCode } from '../edits/unparsed.ts';
import type { Facts } from '../facts/facts.ts';
import { withFates } from './dropped.ts';
import type { Rule } from './rule.ts';
import { aboutTest, RESTORE_TESTS, runsAgain } from './tests.ts';

export const gone: Rule = {
  label: 'Test removed',
  severity: 'health',
  nextMove: RESTORE_TESTS,

  find(facts) {
    const lost = vanishedTests(facts).filter((test) => !wentWithItsCode(facts.edits, test));
    return withFates(
      facts,
      lost.map((test) => [test, aboutTest(test, `no longer runs: ${whyGone(facts.edits, test)}`)]),
    );
  },

  async isMended({ finding }, present) {
    const { byRunner, bySource } = await runsAgain(finding, present);
    return byRunner ?? bySource ?? false;
  },
};

/** Tests that were removed together with the code that they tested. */
export function retiredTests(facts: Facts): KnownTest[] {
  return vanishedTests(facts).filter((test) => wentWithItsCode(facts.edits, test));
}

function vanishedTests({ edits, lineage }: Facts): KnownTest[] {
  // With no parser, a retitled test cannot be followed. It is taken for one if no assertion went and as many tests came.
  const isReshuffle = compareUnparsed(edits).lost.size === 0 && lineage.arrived.length >= lineage.gone.length;
  const isRetitled = ({ file }: KnownTest): boolean => isReshuffle && isUnparsedCode(file) && edits.touches(file);
  const hasTwin = twinFinder(lineage);
  return lineage.gone.filter((test) => test.status !== 'skipped' && !isRetitled(test) && !hasTwin(test));
}

/** Whether another test of the same file and group was written just as a test was, and still passes as it was written. */
function twinFinder({ heirs }: Lineage): (test: KnownTest) => boolean {
  const keyOf = ({ file, outline }: KnownTest): string | undefined =>
    outline && JSON.stringify([file, outline.name.split(' > ').slice(0, -1), outline.body]);
  const kept = [...heirs].filter(([test, heir]) => heir.status === 'passed' && keyOf(test) === keyOf(heir));
  const byKey = groupBy(
    kept.map(([test]) => test),
    keyOf,
  );
  // The rows of a table share their outline, and are no twins.
  return (test) => byKey.get(keyOf(test) ?? '')?.some(({ outline }) => outline !== test.outline) ?? false;
}

function whyGone(edits: Edits, { file }: KnownTest): string {
  if (file && !edits.trees.after.has(file)) return 'its file was deleted, or renamed so that it is not collected';
  return edits.touches(file) ? 'it was removed, or rewritten with other assertions' : 'the runner no longer reports it';
}

function wentWithItsCode(edits: Edits, { subject, outline, file = '' }: KnownTest): boolean {
  if (compareUnparsed(edits).retired.has(file)) return true;
  if (subject) return !edits.trees.after.has(subject);
  if (!outline) return false;
  const { removed, renamed } = edits.symbols();
  const imports = edits.outline('before', file)?.imports;
  const isDeleted = (module: string): boolean =>
    edits.productSide.some(
      ({ kind, path }) => kind === 'deleted' && posix.parse(path).name === posix.parse(module).name,
    );
  return outline.uses.some((name) => {
    const [module = '', exported = name] = imports?.get(name)?.split('#') ?? [];
    if (removed.has(exported) || removed.has(name)) return !renamed.has(exported) && !renamed.has(name);
    // A default or whole-module import has a name of the test's own choosing.
    return module !== '' && removed.size > renamed.size && isDeleted(module);
  });
}
