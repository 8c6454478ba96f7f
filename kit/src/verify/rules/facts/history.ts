// Whether a test that is red now was red, green or not there when the turn began.
import { currentUnits, isRedIn, type Red, redsOf } from '../../evidence/evidence.ts';
import type { Edits } from '../edits/edits.ts';
import { type KnownTest, writtenTests } from '../edits/inventory.ts';
import { assertionsOf, type Lineage } from '../edits/lineage.ts';
import type { RedHistory, SuiteFacts, SuiteSides } from './facts.ts';

export function withHistories(sides: SuiteSides[], edits: Edits, lineage: Lineage): SuiteFacts[] {
  const forebears = new Map([...lineage.heirs].map(([test, heir]) => [idOf(heir), test]));
  const inheritors = findInheritors(edits, lineage);

  const historyOf = ({ suite, before }: SuiteSides, red: Red): RedHistory => {
    const { unit, test } = red;
    if (isRedIn(before.units, red)) return 'was-red';
    const forebear = test && forebears.get(idOf({ suite: suite.name, unit, name: test.name }));
    if (forebear?.isUnreached || forebear?.status === 'skipped') return 'is-new';
    if (forebear) return forebear.status === 'failed' ? 'was-red' : 'was-green';

    // A JUnit report shows a file that does not load as a test with the file's name.
    const wasThere = test
      ? edits.trees.before.has(test.name)
      : unit in before.units || !edits.touches(unit) || edits.trees.before.has(unit);
    const hasInherited = inheritors.has(test ? `${test.file ?? unit}\0${test.name}` : unit);
    return suite.isCheck || wasThere || hasInherited ? 'was-green' : 'is-new';
  };
  return sides.map((each) => ({
    ...each,
    reds: redsOf(currentUnits(each.after)).map((red) => ({ ...red, history: historyOf(each, red) })),
  }));
}

function idOf({ suite, unit, name }: Pick<KnownTest, 'suite' | 'unit' | 'name'>): string {
  return `${suite}\0${unit}\0${name}`;
}

/** The tests, and their files, that have taken over an assertion of a vanished test. They are not new, whatever they are called. */
function findInheritors(edits: Edits, lineage: Lineage): Set<string> {
  const orphaned = new Set([...lineage.gone, ...lineage.dispersed].flatMap(assertionsOf).map(({ shape }) => shape));
  const inheritors = writtenTests(edits, 'after').filter(({ outline }) =>
    outline.assertions.some(({ shape }) => orphaned.has(shape)),
  );
  return new Set(inheritors.flatMap(({ file, outline }) => [file, `${file}\0${outline.name}`]));
}
