// Gaps and dates in expressions.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { evaluate } from '../../kit/src/flow/expression.ts';

afterEach(() => vi.unstubAllEnvs());

describe.each(['[TBD]', '【待補】', ' [tbd: ask the bank] '])('the gap %j', (gap) => {
  const scope = { x: gap, y: gap, names: ['a', gap], rows: [{ v: 'a' }, { v: gap }], rates: { a: 1 } };

  test.each([
    "x == 'blocked'",
    "x != 'blocked'",
    'x == y',
    'x != null',
    "x in ['a', 'b']",
    'x in rates',
    "'b' in names",
    "'block' in x",
    "names == ['a', 'b']",
    "x.contains('block')",
    "x.trim().lowerAscii().startsWith('no')",
    "string(x).matches('^no')",
    "x + '-1' == 'a-1'",
    "names.join(', ').contains('block')",
    "(true ? 'no ' + x : '') == 'no way'",
    'size(bytes(x)) > 0',
    'size(x) > 0',
    'x.size() == 0',
    'has(x.flag)',
    'has(rates[x])',
    "x == 'a' ? 1 : 2",
    "rows.filter(r, r.v == 'a')",
    "rows.exists(r, r.v == 'b')",
    "rows.all(r, r.v != 'b')",
    "x == 'a' || true",
    "x == 'a' || is_gap(rates)",
  ])('decides nothing in %s', (source) => expect(evaluate(source, scope).error).toContain('is_gap()'));

  test.each([
    ["is_gap(x) || x == 'blocked'", true],
    ["x == 'blocked' || is_gap(x)", true],
    ['x > 5 && !is_gap(x)', false],
    ["x == '[TBD]'", true],
    ["'【待補】' != x", false],
    ["'a' in names", true],
    ["size(rows.filter(r, !is_gap(r.v) && r.v == 'a'))", 1],
    ['has(rows[1].v)', true],
    ["'Due ' + x", `Due ${gap}`],
    ['x.trim()', gap.trim()],
  ])('may be asked for or passed on in %s', (source, value) =>
    expect(evaluate(source, scope)).toEqual({ ok: true, value }),
  );
});

test.each(['UTC', 'Asia/Taipei', 'America/New_York', 'Pacific/Chatham'])('dates mean the same in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  const expected = {
    "days('2027-03-01', '2027-03-31T00:00')": 30,
    "days('2027-03-13 12:00', '2027-03-15 00:00:00')": 1.5,
    "days('2027-03-01T08:00+08:00', '2027-03-01T19:00-0500')": 1,
    "timestamp('2027-03-14T02:30:00.250')": '2027-03-14T02:30:00.250Z',
    "timestamp('2027-07-01T00:00:00Z').getDayOfYear()": 181,
    "timestamp('2027-03-13T18:30:00Z').getHours('Asia/Taipei')": 2,
    "timestamp('2027-01-01T02:00:00Z').getFullYear('America/New_York')": 2026,
    'timestamp(86400).getDate()': 2,
    "add_months('2028-01-31T23:30', 1)": '2028-02-29',
  };
  expect(Object.fromEntries(Object.keys(expected).map((each) => [each, evaluate(each, {}).value]))).toEqual(expected);
});

test.each([
  '2027-02-29',
  '2027-04-31T10:00:00Z',
  '2027-13-01',
  '2027-03-00',
  '2027-03-04T25:00',
  '2027-03-045',
  '2027-03-04 or so',
])('%s is no date to any function', (date) => {
  for (const source of ['add_days(d, 0)', 'add_months(d, 1)', "days(d, '2027-01-01')", 'timestamp(d)'])
    expect(evaluate(source, { d: date }).error, source).toContain('needs a real date');
});

test('days undoes add_days', () => {
  const dates = fc.date({ min: new Date('0100-01-01'), max: new Date('9000-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, fc.integer({ min: -30_000, max: 30_000 }), (date, n) => {
      expect(evaluate('days(d, add_days(d, n))', { d: date.toISOString().slice(0, 10), n }).value).toBe(n);
    }),
    { seed: 1 },
  );
});
