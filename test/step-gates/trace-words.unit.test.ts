import { describe, expect, test } from 'vitest';
import { expectPassed, expectRefused, judge } from './rig.ts';

const LETTER = `Claim No. 4471, policy HP-220-B

Your claim for £2,400.00 is not approved. The surveyor found no evidence of storm
damage to the roof. The gutter is not covered, but we will pay £150 towards the call-out.
You may appeal by 30 April 2027 unless you have accepted payment. Allow 3 weeks, and write to claims@example.com.

We do not cover:
- wear and tear

Der Antrag wird nicht genehmigt. 本公司不予理賠。`;

const check = (key, value) =>
  judge({ trace: { [key]: ['text'], source: 'inputs.source' } }, { text: value }, { source: LETTER });

describe('a quote', () => {
  test.each([
    'Your claim for £2,400.00 is not approved.',
    '“Your claim … is not approved”',
    '"The surveyor found no evidence [...] to the roof."',
    '…no evidence of storm damage...',
    'we will pay £150 towards the call-out',
    'policy HP-220-B',
    'Your claim for £2,400.00 is not approved … we will pay £150',
    '「不予理賠」',
  ])('passes: %s', async (quote) => {
    const verdict = await check('quotes', quote);
    expectPassed(verdict);
    expect(verdict.trace).toMatchObject([{ standing: 'confirmed' }]);
  });

  test.each([
    ['approved', 'leaves out "not"'],
    ['Your claim … is … approved', 'leaves out "not"'],
    ['evidence of storm damage to the roof', 'leaves out "no"'],
    ['damage to the roof', 'leaves out "no"'],
    ['The gutter', 'leaves out "not"'],
    ['You may appeal by 30 April 2027', 'leaves out "unless"'],
    ['wear and tear', 'We do not cover'],
    ['genehmigt', 'leaves out "nicht"'],
    ['予理賠', 'leaves out "不"'],
    ['we will pay £150 … The surveyor', 'another order'],
    ['we will gladly pay', 'does not say'],
    ['“…”', 'text is'],
  ])('is refused: %s', async (quote, words) => expectRefused(await check('quotes', quote), words));

  test.each(['with the exception of dogs', 'but not dogs', 'save where they bark', 'which excludes dogs'])(
    'may not drop "%s"',
    async (exception) => {
      const gate = { trace: { quotes: ['text'], source: 'inputs.source' } };
      const source = `The tenant may keep pets, ${exception}.`;
      expectRefused(await judge(gate, { text: 'The tenant may keep pets' }, { source }), 'leaves out');
    },
  );

  test('that is spliced from two sentences is not confirmed', async () => {
    const { trace } = await check('quotes', 'we will pay … 3 weeks');
    expect(trace).toMatchObject([{ standing: 'found', doubt: expect.stringContaining('ellipsis') }]);
  });
});

describe('prose', () => {
  test.each([
    'Refused, but £150 will be paid. An appeal is due by 2027-04-30.',
    'Two things matter:\n1. Claim 4471 (HP-220-B) for 2400 failed.\n2. Appeal by April 30th, in three weeks.',
    'Write to claims@example.com. The excess is [TBD: 250?].',
    'Nothing is paid for the roof.',
  ])('passes: %s', async (prose) => expectPassed(await check('prose', prose)));

  test.each([
    ['They will pay £900.', '£900'],
    ['They will pay $150.', '$150'],
    ['Appeal by 2 May 2027.', '2 May 2027'],
    ['Appeal by 30 May.', '30 May'],
    ['Allow three months.', 'three months'],
    ['It is policy HP-220-C.', 'HP-220-C'],
    ['Write to help@example.com.', 'help@example.com'],
  ])('is refused: %s', async (prose, words) => expectRefused(await check('prose', prose), `has "${words}"`));
});

test.each([
  ['About 25k units.', 'We sold 25 units.', false],
  ['About 25 K units.', 'We sold 25 units.', false],
  ['It cost 3bn.', 'It cost £3.', false],
  ['It cost 2.5M.', 'It cost 2.5k.', false],
  ['It cost 25 grand.', 'It cost 25.', false],
  ['About 25k.', 'It weighs 25 kg.', false],
  ['We sold 25 units.', 'About 25k units.', false],
  ['About 25k units.', 'We sold 25,000 of the units.', true],
  ['About 25k units.', 'We sold 25K units.', true],
  ['It cost 2.5m.', 'It cost £2.5 million.', true],
  ['It is 5m long.', 'It is 5 metres long.', true],
  ['It is 5 metres long.', 'It is 5 m long.', true],
  ['She lives in flat 12B.', 'Flat 12B, High Street', true],
])('a scale is part of a figure in prose: %s against %s', async (text, source, passes) => {
  const verdict = await judge({ trace: { prose: ['text'], source: 'inputs.source' } }, { text }, { source });
  if (passes) expectPassed(verdict);
  else expectRefused(verdict, 'does not say');
});
