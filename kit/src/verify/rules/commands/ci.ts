// A step of CI that tested or linted, and can no longer fail.
import type { Change } from '../../runners/runner.ts';
import { ciSteps } from '../../scripts/ci.ts';
import { programOf, purposeOf } from '../../scripts/programs.ts';
import type { Step } from '../../scripts/step.ts';
import type { Edits, Side } from '../edits/edits.ts';

/** Completes "The file …". */
export function swallowedInCi(edits: Edits, { path, kind }: Change): string | undefined {
  if (kind !== 'edited') return undefined;
  const checksOn = (side: Side): Step[] =>
    ciSteps(path, { paths: [...edits.trees[side].keys()], read: (file) => edits.text(side, file) }).filter((step) =>
      ['tests', 'lint'].includes(purposeOf(step)),
    );
  const [before, after] = [checksOn('before'), checksOn('after')];
  const count = (steps: Step[], like: Step, isIgnored: boolean): number =>
    steps.filter((step) => programOf(step) === programOf(like) && (step.fate === 'ignored') === isIgnored).length;
  const swallowed = after.find(
    (step) =>
      step.fate === 'ignored' &&
      count(after, step, true) > count(before, step, true) &&
      count(after, step, false) < count(before, step, false),
  );
  return swallowed && `makes CI check less: it now passes whatever \`${swallowed.words.join(' ')}\` does`;
}
