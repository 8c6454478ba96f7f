import fc from 'fast-check';
import { expect, test } from 'vitest';
import match from '../../kit/src/run/builtins/match.ts';

const matched = (left, right, ...by) => match({ left, right, by }).data;
const amounts = (...list) => list.map((amount) => ({ amount }));

test('rows pair within a tolerance in decimal and in days, and the rest is left on each side', () => {
  const left = [
    { amount: 10, date: '2027-02-27' },
    { amount: 5, date: '2027-03-01' },
  ];
  const right = [
    { Amount: 5, Date: '2027-03-05' },
    { Amount: 10.01, Date: '2027-03-02' },
  ];
  const by = [
    { left: 'amount', right: 'Amount', within: 0.01 },
    { left: 'date', right: 'Date', within: 3 },
  ];
  expect(matched(left, right, ...by)).toEqual({
    pairs: [{ left: left[0], right: right[1], differences: { amount: 0.01, date: 3 }, alternatives: 0 }],
    left: [left[1]],
    right: [right[0]],
    count: 1,
  });
});

test('a payment made twice pairs once, and says that there was a choice', () => {
  const { pairs, right } = matched(amounts(9), amounts(9, 9), 'amount');
  expect([pairs.map(({ alternatives }) => alternatives), right]).toEqual([[1], amounts(9)]);
});

test('the closest row wins, unless that would leave another without a partner', () => {
  const near = { field: 'amount', within: 3 };
  expect(matched(amounts(4), amounts(2, 4), near).right).toEqual(amounts(2));
  expect(matched(amounts(1, 4), amounts(4, 7), near).count).toBe(2);
});

test('a gap pairs with nothing, not even a gap', () => {
  expect(matched(amounts('[TBD]', null, ''), amounts('[TBD]', null, ''), 'amount').count).toBe(0);
});

test.for([
  [amounts('17'), 'amount', 'Convert one'],
  [[{ amout: 17 }], 'amount', 'Did you mean "amout"?'],
  [amounts('4 March'), { field: 'amount', within: 1 }, 'needs numbers, or dates'],
])('lists that could never pair are an error: %j', ([right, by, said]) => {
  expect(() => matched(amounts(17), right, by)).toThrow(said);
});

test('twenty thousand equal fees pair without comparing each with each', () => {
  const fees = Array.from({ length: 20_000 }, () => ({ amount: 2.5 }));
  expect(matched(fees, fees, { field: 'amount', within: 0.01 }).count).toBe(20_000);
});

test('every row is used once, every pair fits, and no pairing has more pairs', () => {
  const list = fc.array(fc.record({ a: fc.nat(6), b: fc.nat(3) }), { maxLength: 6 });
  const fits = (x, y) => Math.abs(x.a - y.a) <= 2 && Math.abs(x.b - y.b) <= 1;
  const most = ([first, ...rest], right) =>
    first
      ? Math.max(
          most(rest, right),
          ...right.map((y, at) => (fits(first, y) ? 1 + most(rest, right.toSpliced(at, 1)) : 0)),
        )
      : 0;
  const numbered = (rows) => rows.map((row, id) => ({ ...row, id }));
  const holds = (left, right) => {
    const result = matched(left, right, { field: 'a', within: 2 }, { field: 'b', within: 1 });
    expect(result.pairs.every((pair) => fits(pair.left, pair.right))).toBe(true);
    expect(result.count).toBe(most(left, right));
    for (const [side, given] of Object.entries({ left, right }))
      expect([...result.pairs.map((pair) => pair[side]), ...result[side]].sort((x, y) => x.id - y.id)).toEqual(given);
  };
  fc.assert(fc.property(list.map(numbered), list.map(numbered), holds), { seed: 3, numRuns: 400 });
});
