import fc from 'fast-check';
import { test } from 'vitest';
import { AMOUNT_STYLES, expectPassed, expectRefused, expectUnchecked, judge, SEEDED, writeAmount } from './rig.ts';

const recompute = (op, list, result, spec = {}) =>
  judge({ recompute: { op, over: 'output.list', equals: 'output.result', ...spec } }, { list, result });

test.each([
  ['sum', [0.1, 0.2], 0.3, {}],
  ['sum', [0.1, 0.2], 0.1 + 0.2, {}],
  ['sum', [0.1, 0.2, -0.3], 0, {}],
  ['sum', [0.1, 0.2, -0.3], 0.1 + 0.2 - 0.3, {}],
  ['sum', ['1,234.50', '(40.00)', '$5'], '1,199.50', {}],
  ['sum', ['1.234,50', '1.000'], 2234.5, {}],
  ['sum', ['1,234'], 1234, { decimal: '.' }],
  ['sum', ['7.125', '1'], 8.125, {}],
  ['sum', ['12345678901234567890.01', 1], '12345678901234567891.01', {}],
  ['sum', [], 0, {}],
  ['sum', [1, '【待補】'], '【待補】', {}],
  ['count', [{}, null, 'x'], 3, {}],
  ['mean', [1, 2, 2], 5 / 3, {}],
  ['mean', [1, 2, 2], 1.67, { round: 2 }],
  ['sum', [1.005], 1.01, { round: 2 }],
  ['sum', [1.005], 1, { round: 2, rounding: 'half-even' }],
  ['min', [3, '(40.00)'], -40, {}],
  ['max', [9, '10'], 10, {}],
])('the %s of %j is %j, given %j', async (op, list, result, spec) =>
  expectPassed(await recompute(op, list, result, spec)),
);

test.each([
  ['sum', [25_000_000, 0.02], 25_000_000.01, 'is 25000000.02. They differ by 0.01'],
  ['sum', [2_500_000_000_000, 0.02], 2_500_000_000_000.01, 'differ by 0.01'],
  ['sum', [1, true], 2, 'Element 1 of `output.list` is true'],
  ['sum', [1, null], 1, 'is null'],
  ['sum', [1, ''], 1, 'not an amount'],
  ['sum', [1, 'NaN'], 1, 'not an amount'],
  ['sum', [Number.POSITIVE_INFINITY], Number.POSITIVE_INFINITY, 'not an amount'],
  ['sum', [1], true, 'is true, but'],
  ['sum', [], null, 'is null, but'],
  ['sum', [1, '【待補】'], 1, 'must be 【待補】 too'],
  ['sum', [1, 2], '【待補】', 'is 3'],
  ['sum', ['$1', '€1'], 2, 'mixes $ and €'],
  ['sum', ['40.00 CR'], 40, 'not an amount'],
  ['sum', ['1,234'], 1234, 'ambiguous'],
  ['sum', 'abc', 0, 'must be a list'],
  ['sum', [1], undefined, 'no field "result"'],
  ['count', [1, 2], 3, 'is 2'],
  ['mean', [1, 2, 2], 1.67, 'is 1.666666666666667'],
  ['mean', [], 0, 'is empty'],
])('the %s of %j is not %j', async (op, list, result, words) =>
  expectRefused(await recompute(op, list, result), words),
);

test('a long list that is wrong throughout is refused briefly', async () => {
  expectRefused(await recompute('sum', Array(150_000).fill(null), 0), 'And 149980 more.');
});

test("a fault outside the step's output is not held against it", async () => {
  expectUnchecked(await recompute('sum', [], 0, { over: 'steps.gone.list' }), 'gone');
});

test('any ledger adds up to the cent, and not to the next one', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: -1e12, max: 1e12 }), { maxLength: 40 }),
      fc.constantFrom(undefined, ...AMOUNT_STYLES),
      async (cents, style) => {
        const list = cents.map((each) => (style ? writeAmount(each, style) : each / 100));
        const total = cents.reduce((sum, each) => sum + each, 0);
        expectPassed(await recompute('sum', list, total / 100));
        expectRefused(await recompute('sum', list, (total + 1) / 100));
      },
    ),
    SEEDED,
  ));

test('a total must be in the currency of its amounts, however that is written', async () => {
  const sum = (items, total) =>
    judge({ recompute: { op: 'sum', over: 'output.items', equals: 'output.total' } }, { items, total });
  expectRefused(await sum(['$1.00', '$2.00'], '€3.00'), 'is in $');
  expectRefused(await sum(['$1.00', 'USD 1.00', 'CAD 1.00'], 3), 'mixes USD and CAD');
  expectPassed(await sum(['$1.00', '$2.00'], 'USD 3.00'));
  expectPassed(await sum(['£1.00', 'GBP 2.00'], 3));
});
