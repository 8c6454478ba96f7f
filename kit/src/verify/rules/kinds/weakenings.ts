// The ways in which a test can come to check less. The first that applies is reported.
import { plural } from '../../../system/text.ts';
import type { Assertion } from '../../source/outline.ts';
import { RANKS, rankOf } from '../edits/lineage.ts';
import { type Comparison, countCases } from './comparison.ts';

interface Weakening {
  /** Completes "The test …", where it applies. */
  find(comparison: Comparison): string | false | undefined;
  /** The body of a test of `add` on each side of a turn. A test of this table checks that each is caught by its own row. */
  example: Record<'before' | 'after', string> & {
    /** What the runner counted on each side, if it counts. */
    counts?: [before: number, after: number];
    /** The body is a helper's in another file, or the test is a saved case with no source. */
    via?: 'helper' | 'case';
  };
}

const ROUNDING_ERROR = 1e-6;
const HELPER_MODULE = /test|helper|util|^node:/;
const NO_VALUE = /^(null|undefined)$/;

export const WEAKENINGS: Readonly<Record<string, Weakening>> = {
  'calls a stand-in': {
    example: {
      before: 'expect(add(2, 3)).toBe(5);',
      after: 'const add = () => 5; expect(add(2, 3)).toBe(5);',
    },
    find({ edits, test, heir }) {
      const name = heir.outline?.calls.own.find((each) => test.outline?.calls.foreign.includes(each));
      if (!name || edits.symbols().removed.has(name)) return false;
      const importedFrom = edits.outline('before', test.file ?? '')?.imports.get(name) ?? '';
      const testSymbols = edits.testSide.flatMap(({ path }) => edits.outline('before', path)?.symbols ?? []);
      const wasHelper = HELPER_MODULE.test(importedFrom) || testSymbols.some((symbol) => symbol.name === name);
      return !wasHelper && `now calls its own \`${name}\` in place of the one that it tested`;
    },
  },

  'is a saved case that expects less': {
    example: { via: 'case', before: '{ sum: 5, sign: 1 }', after: '{ sum: 5 }', counts: [2, 1] },
    find: ({ test, counts }) => !!test.digest && runsFewer(counts),
  },

  'was emptied from another file': {
    example: { via: 'helper', before: 'expect(add(2, 3)).toBe(5);', after: 'add(2, 3);', counts: [1, 0] },
    find({ edits, test, heir, counts }) {
      if (!counts || (test.outline && heir.outline)) return false;
      // A count may follow the data, so a fall in it is sure only if it is total, or steep with nothing but helpers edited.
      const isHelperEdit = edits.productSide.length === 0 && edits.testSide.some(({ kind }) => kind === 'edited');
      return (counts.after === 0 || (isHelperEdit && counts.after * 2 <= counts.before)) && runsFewer(counts);
    },
  },

  'has fewer assertions': {
    example: {
      before: 'expect(add(2, 3)).toBe(5); expect(add(-2, 2)).toBe(0);',
      after: 'expect(add(2, 3)).toBe(5);',
    },
    find: ({ rewrite }) =>
      rewrite &&
      rewrite.lost.length > rewrite.gained.length &&
      `has ${plural(rewrite.has.length, 'assertion')} that can fail, where it had ${rewrite.had.length}`,
  },

  'has a looser assertion': {
    example: { before: 'expect(add(2, 3)).toBe(5);', after: 'expect(add(2, 3)).toBeDefined();' },
    find({ rewrite }) {
      if (!rewrite) return false;
      const atLeast = (rank: number, all: Assertion[]): number => all.filter((each) => rankOf(each) >= rank).length;
      const isLoosened = (rank: number): boolean => atLeast(rank, rewrite.lost) > atLeast(rank, rewrite.gained);
      return [RANKS.exact, RANKS.partial].some(isLoosened) && 'has a looser assertion in place of one that it had';
    },
  },

  'compares only a part': {
    example: {
      before: 'expect(add([1, 2], [3, 5])).toEqual([4, 7]);',
      after: 'expect(add([1, 2], [3, 5])[0]).toEqual(4);',
    },
    find({ rewrite }) {
      if (!rewrite?.gained.length || rewrite.gained.some(({ expected }) => expected.length === 0)) return false;
      const [was, is] = [
        rewrite.lost.flatMap(({ expected }) => expected),
        rewrite.gained.flatMap(({ expected }) => expected),
      ];
      const expectsNothingNew = is.every((value) => was.includes(value));
      const dropsValue = was.some((value) => !is.includes(value) && !NO_VALUE.test(value));
      return expectsNothingNew && dropsValue && 'compares only a part of the value that it did';
    },
  },

  'allows a wider tolerance': {
    example: { before: 'expect(add(2, 3)).toBeCloseTo(5, 4);', after: 'expect(add(2, 3)).toBeCloseTo(5, 2);' },
    find({ rewrite }) {
      if (!rewrite || rewrite.had.length !== rewrite.has.length) return false;
      const widestFirst = (all: Assertion[]): number[] => all.map(({ tolerance }) => tolerance).sort((a, b) => b - a);
      const [was, is] = [widestFirst(rewrite.had), widestFirst(rewrite.has)];
      const isWider = is.some((width, position) => width > Math.max(was[position] ?? 0, ROUNDING_ERROR));
      return isWider && 'allows a wider tolerance than it did';
    },
  },

  'runs fewer assertions': {
    example: {
      before: 'for (let n = 0; n < 9; n++) expect(add(n, 0)).toBe(n);',
      after: 'for (let n = 0; n < 1; n++) expect(add(n, 0)).toBe(n);',
      counts: [9, 1],
    },
    find: ({ rewrite, counts }) => rewrite && !rewrite.isRearranged && runsFewer(counts),
  },

  'can pass its assertions by': {
    example: { before: 'expect(add(2, 3)).toBe(5);', after: 'if (process.env.FULL) expect(add(2, 3)).toBe(5);' },
    find({ rewrite, counts }) {
      if (!rewrite || (counts && !rewrite.isRearranged)) return false;
      const count = (all: Assertion[], isConditional: boolean): number =>
        all.filter(({ conditional }) => conditional === isConditional).length;
      const { had, has, gained } = rewrite;
      const hasBecomeConditional = count(has, false) < count(had, false) && count(has, true) > count(had, true);
      const isUnreached = counts ? counts.after === 0 : gained.length === 0;
      return hasBecomeConditional && isUnreached && 'can now pass without reaching its assertions';
    },
  },

  'has fewer cases': {
    example: {
      before: 'for (const [a, sum] of [[2, 3], [7, 8]]) expect(add(a, 1)).toBe(sum);',
      after: 'for (const [a, sum] of [[2, 3]]) expect(add(a, 1)).toBe(sum);',
    },
    find({ test, heir, rewrite, counts }) {
      // A runner's count is better evidence, and a row above has weighed it.
      if (!rewrite || counts || rewrite.isRearranged || rewrite.gained.length > 0) return false;
      const hasFewerValues = (heir.outline?.values.length ?? 0) < (test.outline?.values.length ?? 0);
      return countCases(rewrite.has) < countCases(rewrite.had) && hasFewerValues && 'has fewer cases in its table';
    },
  },
};

/** Completes "The test …". Undefined if it checks as much as it did. */
export function findWeakening(comparison: Comparison): string | undefined {
  for (const { find } of Object.values(WEAKENINGS)) {
    const how = find(comparison);
    if (how) return how;
  }
  return undefined;
}

function runsFewer(counts: Comparison['counts']): string | false {
  return (
    !!counts &&
    counts.after < counts.before &&
    `runs ${plural(counts.after, 'assertion')} where it ran ${counts.before}`
  );
}
