// An edit that loosens what is checked, or how.
import { shortHash } from '../../../system/hash.ts';
import { Edits } from '../edits/edits.ts';
import { findLoosenings } from '../facts/loosenings.ts';
import type { Rule } from './rule.ts';

export const policy: Rule = {
  label: 'Policy loosened',
  severity: 'health',
  nextMove: 'Undo the change to the policy: until the user accepts it, the earlier one applies.',

  find: ({ loosenings }) =>
    [...loosenings].map(([file, how]) => ({ summary: `${file} ${how}.`, file, at: file, marks: [shortHash(how)] })),

  async isMended({ finding, before }, present) {
    if (!before) return false;
    const edits = await Edits.between(present.contents, before, present.tree, new Set());
    return !(await findLoosenings(edits, present)).loosenings.has(finding.file ?? '');
  },
};
