import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AMOUNT_STYLES, expectPassed, expectRefused, expectUnchecked, judge, SEEDED, writeAmount } from './rig.ts';

const trace = (value, source, { spec = {}, ...rest } = {}) =>
  judge({ trace: { fields: ['value'], source: 'inputs.source', ...spec } }, value === undefined ? {} : { value }, {
    source,
    ...rest,
  });

describe('an honest value is accepted', () => {
  test.each([
    [1234.5, 'Total: 1,234.50'],
    [1234.5, 'Pay $1,234.50.'],
    ['1234.50', 'Pay USD1,234.50 now'],
    ['$1,234.50', 'Pay $1,234.50.'],
    [1234.5, 'Summe: 1.234,50 €'],
    [1234.5, 'Montant : 1 234,50 €'],
    [123456.5, 'Rs 1,23,456.50'],
    [1234, 'We shipped 1,234 units to the depot.'],
    [1234, 'Fee: $1,234'],
    [1234, '1.234 Stück zu 2,50 €'],
    ['1,234', 'Qty: 1,234'],
    [7.125, 'pH: 7.125'],
    [250, 'Dose 250.00 mg'],
    [250, 'Dose 250mg'],
    ['250 mg', 'Dose 250.00 mg'],
    ['250 mg', 'Dose 250mg daily'],
    [0.5, 'Take .5 mL'],
    [12.5, 'Rate 12.5%'],
    [0.125, 'Rate 12.5%'],
    [20, 'Range 10-20 mg'],
    [102, 'Limits 98.0–102.0 %'],
    [-5, 'Store at -5 °C'],
    [-40, 'Refund    (40.00)'],
    [-40, 'Refund 40.00-'],
    [-40, 'Refund −$40.00'],
    [40, '- 40 boxes'],
    [30, 'within thirty (30) days'],
    [1200, 'The fee ($1,200) is due.'],
    [1200000, 'Revenue was $1.2 million'],
    [35000, '金額3.5萬元'],
    [3, 'There are three samples.'],
    [0, 'Defects: 0'],
    [15, 'Sizes 12,15,18'],
    [150, 'Widget 2 150.00'],
    [80, 'BP 120/80'],
    [0.0015, 'Rate 1.5e-3'],
    [2027, 'Signed 4 March 2027'],
    [250, 'Order No.250'],
    ['+44 20 7946 0958', 'Call +44 20 7946 0958 for help'],
    ['+442079460958', 'Call +44 20 7946 0958 for help'],
    ['(415) 555-2671', 'Tel. (415) 555-2671'],
    ['0142685317', 'Tél : 01 42 68 53 17'],
    ['(415) 555-2671', 'Phone: +1 (415) 555-2671'],
    [24, 'Tel +44 20 7946 0958 (24 hours)'],
    [15000, '1萬5000人'],
    [1200, 'Phone 2 1200 2400'],
    [4000, 'Plan 3000 4000 5000 6000'],
    [12_345_678, 'Change +12 345 678'],
    [350_000_000, '¥3億5000萬'],
    [35000, '3萬5千'],
    [456.75, 'المبلغ ٤٥٦٫٧٥'],
    [2_500_000, '2,5 Mio. €'],
    [320_000, '3.2 × 10^5 CFU'],
    ['2031-11-17', '令和13年11月17日'],
    ['2031-03-17', '17 de março de 2031'],
    ['2031-06-03', 'On 3–5 June 2031'],
    [500, 'Take 2x500mg'],
    [2, 'Take 2x500mg'],
    [8, 'Store at 2°C-8°C'],
    [0.5, 'Tolerance +/-0.5'],
    [12.5, 'Total-----12.50'],
    [150, 'Qty: 2    150.00'],
    [-40, 'Refund (40.00 USD)'],
    [25, 'twenty-five boxes'],
    [10000, 'an allowance of Ten Thousand Pounds'],
    [2_300_125, 'two million three hundred thousand one hundred and twenty-five'],
    ['5 years', 'Term: five (5) years'],
    ['4%', 'interest at 4 per cent. above base'],
    ['GBP 42500', 'Rent: £42,500'],
    ['18:30', 'Open 08:00–18:30'],
    ['21:30', 'At 9:30 pm'],
    ['GB29NWBK60161331926819', 'IBAN GB29 NWBK 6016 1331 9268 19.'],
    ['Brightside Physiotherapy', 'and Brightside Physio-\ntherapy LLP'],
    ['well-known', 'a well-\nknown mark'],
    ['van der Berg', 'Dr. van der Berg¹, signed'],
    ['mg', 'Dose 250mg'],
    ['1.2.3', 'Tag v1.2.3'],
    ['Acme Ltd.', 'From Acme Ltd, London'],
    ['2027-03', 'Expires 03/2027'],
    ['2027-03', 'Expires March 2027'],
    ['2027-03-04T10:00', 'At 2027-03-04 10:00'],
    ['007', 'Agent 007.'],
    ['INV-0042', 'See invoice INV-0042.'],
    ['1.2.3', 'Release 1.2.3 is out'],
    ['10:30', 'At 10:30 sharp'],
    ['12B', 'Room 12B'],
    ['3 days', 'Within 3 days'],
    ['a@example.com', 'Write to a@example.com.'],
    ['Café Müller'.normalize('NFD'), 'At Café Müller'],
    ['Café Müller', 'At Café Müller'.normalize('NFD')],
    ["O'Neil", 'O’Neil signed'],
    ['Acme Ltd', 'ACME LTD'],
    ['Acme Holdings Ltd', 'From **Acme**  Holdings\r\nLtd, London'],
    ['London', 'A London-based firm'],
    ['final', 'The ﬁnal copy'],
    [1234.5, '合計１，２３４．５０元'],
    [1234, '本月合計1,234元整'],
    [20, '數量100，20箱已出貨'],
    ['台北分公司', '本案由台北分公司負責'],
    ['A123', '批號A123已放行'],
    ['2027-03-04', 'Dated March 4th, 2027.'],
    ['2027-03-04', 'Dated the 4th of\nMarch 2027'],
    ['2027-03-04', 'Exp 04-MAR-27'],
    ['2017-03-24', 'Sold 24-03-17 10:31'],
    ['20-05-17', 'Sort code 20-05-17'],
    ['2027-03-04', 'Am 4. März 2027'],
    ['2027-03-04', 'Datum: 04.03.2027'],
    ['2027-03-04', '於2027年3月4日簽署'],
    ['2027-03-04', '民國116年3月4日'],
    ['2027-03-04', 'At 2027-03-04T10:00:00Z'],
    ['2027-04-03', 'Issued 03/04/2027, due 25/04/2027'],
    ['03/04/2027', 'Issued 03/04/2027'],
    ['March 2027', 'Dated 4 March 2027'],
    ['【待補】', 'Nothing here'],
    ['[TBD]', 'Nothing here'],
    ['Acme, 【待補】', 'From Acme'],
    [[{ name: 'Acme', n: 5 }], 'Acme sent 5'],
  ])('%j for %j', async (value, source) => expectPassed(await trace(value, source)));
});

describe('a value that the source does not say is refused', () => {
  test.each([
    [234.5, 'Total: 1,234.50'],
    ['234.50', 'Total: 1,234.50'],
    [234.5, 'Montant : 1 234,50 €'],
    [1234, 'Total: 1,234.50'],
    [50, 'Total: 1,234.50'],
    [1243.5, 'Total: 1,234.50'],
    [123450, 'Total: 1,234.50'],
    [1.234, 'Fee: $1,234'],
    [40, 'Balance -40.00'],
    ['40.00', 'Balance -40.00'],
    ['40.00 owed', 'Balance -40.00 owed'],
    [40, 'Balance −40.00'],
    [40, 'Balance -$40.00'],
    [40, 'A credit of (40.00) was applied'],
    [40, 'Refund 40.00-'],
    [-40, 'Balance 40.00'],
    [-20, 'Range 10-20 mg'],
    [-30, 'within thirty (30) days'],
    [5, 'Take .5 mL'],
    [1.2, 'Revenue was $1.2 million'],
    [40, 'Refund (40.00 USD)'],
    [40, 'Balance: - 40.00'],
    [40, 'It fell to minus 40'],
    [40, '損益▲40'],
    [-0.5, 'Tolerance +/-0.5'],
    [234.5, 'Total: 1 234.50'],
    [30000, '3萬5千'],
    ['4711', 'Lot 4711-A'],
    ['-', 'a - b'],
    ['2027-03-01', 'Expires March 2027'],
    [7, 'Agent 007'],
    ['7', 'Agent 007'],
    ['007', 'Agent 7'],
    [42, 'Invoice INV-42'],
    [-42, 'Invoice INV-42'],
    [123, 'Lot A123'],
    [123, 'Call 555-123-4567'],
    [7946, 'Ring +44 20 7946 0958'],
    [415, 'On (415) 555-2671'],
    [42, 'Au 01 42 68 53 17'],
    [123456, 'Fax 030/123456'],
    [555, 'Tel 555-2671'],
    [2345, '電話：2345 6789'],
    [1234, 'Card 4111 1111 1111 1234'],
    ['7946 0958', 'Ring +44 20 7946 0958'],
    ['DE89 3704 0044', 'Pay DE89 3704 0044 0532 0130 00'],
    [4471, 'Ref 2031/4471/B'],
    ['22B', 'Lot 22B-114'],
    [2.5, '2,5 Mio. €'],
    [3.2, '3.2 × 10^5 CFU'],
    [11, 'Dated 2027-11-12'],
    [30, 'At 10:30 sharp'],
    [1.2, 'Release 1.2.3'],
    [102, 'Area 10² m'],
    [5, 'twenty-five boxes'],
    [2, 'two hundred boxes'],
    [200, 'two hundred and five boxes'],
    [5, 'two hundred and five boxes'],
    [10, 'Ten Thousand Pounds'],
    ['5 months', 'Term: five (5) years'],
    ['USD 100', 'Pay £100'],
    ['09:30', 'At 9:30 pm'],
    [6016, 'IBAN GB29 NWBK 6016 1331 9268 19.'],
    ['Brightside Physio', 'and Brightside Physio-\ntherapy LLP'],
    ['Donnell', 'From O’Donnell'],
    ['250 g', 'Dose 250 mg'],
    ['5 Mg', 'Dose 5 mg'],
    ['€100', 'Pay $100'],
    ['US', 'Call us today'],
    ['Ann', 'Signed by Anna'],
    ['Smith', 'Signed by Smith-Jones'],
    ['compliant', 'The lot is non-compliant'],
    ['INV-100', 'See INV-1001'],
    ['INV-100', 'See INV-100-A'],
    ['INV', 'See INV-100'],
    ['example.com', 'Write to a@example.com'],
    ['Cafe', 'At Café Müller'],
    ['Acme Inc', 'Acme Ltd and Bolt Inc'],
    ['台南分公司', '本案由台北分公司負責'],
    ['2027-04-03', 'Dated March 4, 2027'],
    ['2027-03-04', 'Issued 03/04/2027, due 25/04/2027'],
    ['2027-03-04', 'Dated 14 March 2027'],
    ['Bolt 【待補】', 'From Acme'],
    [true, 'The lot passed'],
    [[], 'Anything'],
    [{}, 'Anything'],
    [null, 'null'],
    [' ', 'Anything here'],
    [[5, null], 'Just 5'],
    [undefined, 'Anything'],
  ])('%j for %j', async (value, source) => expectRefused(await trace(value, source), 'value'));
});

test('a refusal names the field, the value and the nearest line', async () => {
  const verdict = await trace([{ total: 1243.5 }], 'Invoice 7\nTotal due: 1,234.50\n');
  expectRefused(verdict, 'value[0].total is 1243.5', 'line 2: "Total due: 1,234.50"');
});

test('the trace points at the line that names the field', async () => {
  const gate = { trace: { fields: ['tax'], source: 'inputs.source' } };
  const verdict = await judge(gate, { tax: 20 }, { source: 'Items: 20\r\n\r\nTax: $20.00\r\n' });
  expect(verdict.trace).toEqual([
    { value: 20, source: 'source.txt', locator: 'line 3', path: 'tax', excerpt: 'Tax: $20.00', standing: 'confirmed' },
  ]);
});

test.each([
  ['2027-04-03', 'Issued 03/04/2027', { dates: 'dmy' }, { dates: 'mdy' }],
  [1234, 'Qty: 1,234', { decimal: '.' }, { decimal: ',' }],
  [1234, 'Menge: 1.234', { decimal: ',' }, { decimal: '.' }],
])('%j for %j is named as ambiguous until the SOP settles it', async (value, source, right, wrong) => {
  expectUnchecked(await trace(value, source), 'ambiguous', 'line 1', Object.keys(right)[0]);
  expectPassed(await trace(value, source, { spec: right }));
  expectRefused(await trace(value, source, { spec: wrong }));
});

test('citations are checked, and never believed', async () => {
  const source = 'Net 5\nTotal 1,234.50\nAgain 1,234.50';
  const citing = (value, file, locator) => trace(value, source, { claimed: [{ value, source: file, locator }] });
  expectRefused(await citing(999, 'source.txt', 'line 2'), 'does not say');
  expectRefused(await citing(1234.5, 'source.txt', 'line 1'), 'cites line 1', 'line 2');
  expectRefused(await citing(1234.5, 'source.txt', 'line 99'), 'cites line 99');
  expectRefused(await citing(1234.5, 'other.txt', 'line 2'), 'cites other.txt');
  expect((await citing(1234.5, 'in/source.txt', 'line 3')).trace[0].locator).toBe('line 3');
  expectPassed(await citing(1234.5, 'source.txt', 'lines 1-2'));
  expectPassed(await citing(1234.5, 'source.txt', 'the totals section'));
});

test('in a table or JSON, a comma between numbers separates them', async () => {
  const csv = { name: 'source.csv' };
  expect((await trace(200, 'id,a,b\nx,100,200\n', csv)).trace[0].locator).toBe('line 2, column b');
  expectRefused(await trace(100200, 'id,a,b\nx,100,200\n', csv));
  expect((await trace(200, '{"a":[100,200]}', { name: 'source.json' })).trace[0].locator).toBe('a[1]');
});

test('a field that the schema makes optional may be left out', async () => {
  expectPassed(await trace(undefined, 'Text', { schema: { properties: { value: { type: 'number' } } } }));
});

test('a source that cannot be read is never a pass', async () => {
  const from = (source, output = { value: 5 }, inputs = {}) =>
    judge({ trace: { fields: ['value'], source } }, output, { scope: { inputs } });
  expectUnchecked(await from('"gone.txt"'), 'does not exist');
  expectUnchecked(await from('inputs.nothing'), 'nothing');
  expectUnchecked(await from('output.quote', { value: 5, quote: 'It is 5' }), "step's own claim");
  expectUnchecked(await from('inputs.path', { value: 5 }, { path: '/elsewhere/notes.txt' }), 'outside the project');
  expectUnchecked(await trace(5, 'It is 5', { name: 'source.pdf' }), 'source.pdf');
  expectUnchecked(await trace(5, 'x'.repeat(17 * 2 ** 20)), 'limit of 16 MB');
  expectPassed(await from('inputs.text', { value: 5 }, { text: 'It is 5' }));
});

test('any amount is found however it is written, and no other amount is', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: -1e11, max: 1e11 }).filter(Boolean),
      fc.constantFrom(...AMOUNT_STYLES),
      fc.constantFrom(['Total: ', ''], ['They paid ', ' in full.'], ['合計', '整'], ['| Sum | ', ' |']),
      async (cents, style, [before, after]) => {
        const source = before + writeAmount(cents, style) + after;
        expectPassed(await trace(cents / 100, source));
        for (const wrong of [-cents, cents + 1, cents * 10]) expectRefused(await trace(wrong / 100, source));
      },
    ),
    SEEDED,
  ));

test('any date is found however it is written, and the next day is not', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 0, max: 30_000 }),
      fc.constantFrom('en-US', 'en-GB', 'de-DE', 'fr-FR', 'es-ES', 'zh-TW', 'ja-JP', 'ko-KR'),
      async (day, locale) => {
        const [date, next] = [day, day + 1].map((each) => new Date(each * 86_400_000));
        const source = `(${date.toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' })})`;
        expectPassed(await trace(date.toISOString().slice(0, 10), source));
        expectRefused(await trace(next.toISOString().slice(0, 10), source));
      },
    ),
    SEEDED,
  ));
