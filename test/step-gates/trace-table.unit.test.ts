import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AMOUNT_STYLES, expectPassed, expectRefused, expectUnchecked, judge, SEEDED, writeAmount } from './rig.ts';

const CSV = 'id,name,amount,tax,due\n007,Café,"1,234.50",246.90,4 March 2027\n008,Bolt,(40.00),8.00,\n';
const FIRST = { id: '007', name: 'Café', amount: 1234.5, tax: 246.9, due: '2027-03-04' };
const SECOND = { id: '008', name: 'Bolt', amount: -40, tax: 8, due: '【待補】' };

const trace = (rows, source = CSV, spec = {}, name = 'source.csv') =>
  judge({ trace: { rows: 'rows', source: 'inputs.source', key: 'id', ...spec } }, { rows }, { source, name });

describe('rows that differ from the source are refused', () => {
  test.each([
    [
      'the tax as the amount',
      { amount: 246.9 },
      'line 2, column amount says "1,234.50". The value given is in column tax',
    ],
    ["another row's amount", { amount: -40 }, 'rows[0].amount (id "007") is -40'],
    ['7 for 007', { id: 7 }, 'is not in source.csv'],
    ['"7" for 007', { id: '7' }, 'lacks the row of source.csv, line 2: id "007"'],
    ['a gap where the source has a value', { amount: '【待補】' }, 'says "1,234.50"'],
    ['null where the source has a value', { amount: null }, 'is null'],
    ['a cell left out of one row', { amount: undefined }, 'is missing'],
    ['a currency that the source lacks', { amount: '€1,234.50' }, 'amount'],
    ['day and month swapped', { due: '2027-04-03' }, 'says "4 March 2027"'],
    ['an invented column', { amout: 1 }, 'no column "amout". Did you mean "amount"?'],
  ])('%s', async (_name, change, words) => expectRefused(await trace([{ ...FIRST, ...change }, SECOND]), words));

  test.each([
    ['an empty cell filled in', [FIRST, { ...SECOND, due: '2027-03-05' }], 'is empty. Give 【待補】'],
    ['a row doubled', [FIRST, SECOND, FIRST], 'rows[2] (id "007") doubles rows[0]'],
    ['a row doubled in place of another', [FIRST, FIRST], 'line 3'],
    ['no rows', [], 'lacks the row'],
    ['no list', null, 'must be a list'],
    ['rows with no key', [{ name: 'Café' }, { name: 'Bolt' }], 'needs "id"'],
    ['rows that are not objects', ['007', '008'], 'must be an object'],
  ])('%s', async (_name, rows, words) => expectRefused(await trace(rows), words));

  test('0 for an empty cell', async () => expectRefused(await trace([{ id: 'a', n: 0 }], 'id,n\na,\n'), 'is empty'));
  test('12 for the key 12B', async () => expectRefused(await trace([{ id: 12 }], 'id,n\n12B,5\n')));
  test('1.1 for the key 1.10', async () => expectRefused(await trace([{ id: '1.1' }], 'id,n\n1.10,5\n')));
});

const SAVED = {
  'semicolons and decimal commas':
    'id;name;amount;tax;due\n007;Café;1.234,50;246,90;04.03.2027\n008;Bolt;-40,00;8,00;\n',
  tabs: 'id\tname\tamount\ttax\tdue\n007\tCafé\t1,234.50\t246.9\t2027-03-04\n008\tBolt\t-40\t8\t\n',
  'a title': `Invoices, March\nExported:,2027-04-01\n\n${CSV}`,
  'a padded title': `Invoices,,,,\n,,,,\n${CSV}`,
  'empty rows': CSV.replaceAll('\n', '\n\n,,,,\n'),
  'other letter case': CSV.replace('id,name,amount', 'ID, Name ,Amount (USD)'),
  'CRLF and a byte-order mark': `\uFEFF${CSV.replaceAll('\n', '\r\n')}`,
  'CR alone': CSV.replaceAll('\n', '\r'),
  'sep=': `sep=,\n${CSV}`,
  'a space after each comma': CSV.replace(/,(?!234)/g, ', '),
  'an empty first column': CSV.replace(/^(?=.)/gm, ','),
  'a total and a note': `${CSV}Total,,"1,194.50",254.90,\n\nPrinted by the ledger system\n`,
  'a subtotal, tax and total': `${CSV}Subtotal,,"1,194.50",,\nVAT 20%,,238.90,,\nTotal,,"1,433.40",,\n`,
  'a closing balance': `${CSV},Totals,"1,194.50",254.90,\nClosing balance,,,12.00,\n`,
  'a repeated header': CSV.replace('008', 'id,name,amount,tax,due\n008'),
  'a row of units': CSV.replace('007', ',,$,$,\n007'),
  'a Markdown fence': `\`\`\`csv\n${CSV}\`\`\`\n`,
  'guarded zeros': CSV.replace('007', '="007"'),
  'decomposed accents': CSV.normalize('NFD'),
};

test.each(Object.entries(SAVED))('a table saved with %s gives the result of the clean one', async (_name, source) => {
  expectPassed(await trace([SECOND, FIRST], source));
  expectPassed(await trace([SECOND, FIRST], source, { key: undefined }));
  expectRefused(await trace([SECOND, { ...FIRST, amount: 1234.51 }], source), 'is 1234.51');
});

test('a time may be given whole or as its day, and not as another time', async () => {
  const source = '| id | at |\n|---|---|\n| a | 2027-03-04 10:30 |\n';
  for (const at of ['2027-03-04', '2027-03-04T10:30']) expectPassed(await trace([{ id: 'a', at }], source));
  for (const at of ['2027-03-05', '2027-03-04T10:31']) expectRefused(await trace([{ id: 'a', at }], source));
});

test('JSON and JSON Lines are tables too', async () => {
  const rows = [FIRST, { ...SECOND, due: null }];
  expectPassed(await trace([SECOND, FIRST], JSON.stringify({ invoices: rows }), {}, 'source.json'));
  const lines = rows.map((row) => JSON.stringify(row)).join('\n\n');
  expectRefused(await trace([FIRST], lines, {}, 'source.jsonl'), 'line 3');
});

test('the trace gives the cell of each value, counting the lines inside cells', async () => {
  const verdict = await trace(
    [
      { id: 'b', n: 2 },
      { id: 'a', n: 1 },
    ],
    'id,note,n\na,"x\ny",1\n\nb,z,2.00\n',
  );
  expect(verdict.trace).toHaveLength(4);
  expect(verdict.trace[1]).toEqual({
    value: 2,
    standing: 'confirmed',
    source: 'source.csv',
    locator: 'line 5, column n',
    path: 'rows[0].n',
    excerpt: '2.00',
  });
});

test('a key may repeat or span columns, and fields may be renamed or added', async () => {
  const source = 'Order,Line,Qty\nA,1,5\nA,2,6\n';
  const rows = [
    { id: 'A', line: 2, qty: 6, kind: 'x' },
    { id: 'A', line: 1, qty: 5, kind: 'y' },
  ];
  const spec = { columns: { id: 'Order' }, ignore: ['kind'] };
  expectPassed(await trace(rows, source, spec));
  expectPassed(await trace(rows, source, { ...spec, key: ['id', 'line'] }));
  expectRefused(await trace([rows[0], rows[0]], source, spec));
});

test.each([
  ['"1,234"', 1234, '"12,345.50"', 12345.5, { decimal: '.' }],
  ['"1,234"', 1.234, '"2,5"', 2.5, { decimal: ',' }],
  ['03/04/2027', '2027-04-03', '25/04/2027', '2027-04-25', { dates: 'dmy' }],
  ['03/04/2027', '2027-03-04', '04/25/2027', '2027-04-25', { dates: 'mdy' }],
])('%s as %j is settled by its column or the SOP, and otherwise named', async (cell, v, clear, other, setting) => {
  const source = `id,v\na,${cell}\n`;
  expectUnchecked(await trace([{ id: 'a', v }], source), 'line 2, column v', 'ambiguous');
  expectUnchecked(await trace([{ v }], source, { key: 'v' }), 'ambiguous');
  expectPassed(await trace([{ id: 'a', v }], source, setting));
  expectPassed(
    await trace(
      [
        { id: 'a', v },
        { id: 'b', v: other },
      ],
      `${source}b,${clear}\n`,
    ),
  );
  expectPassed(await trace([{ id: 'a', v: cell.replaceAll('"', '') }], source));
});

test('7.125 is a decimal between commas, and in doubt between semicolons', async () => {
  expectPassed(await trace([{ id: 'a', v: 7.125 }], 'id,v\na,7.125\n'));
  expectRefused(await trace([{ id: 'a', v: 7125 }], 'id,v\na,7.125\n'));
  expectUnchecked(await trace([{ id: 'a', v: 7.125 }], 'id;v\na;7.125\n'), 'ambiguous');
  expectPassed(await trace([{ id: 'a', v: 7125 }], 'id;v;w\na;7.125;2,5\n'));
});

test.each([
  ['', 'is empty'],
  ['id,n\na,1,234\nb,2\nc,3\n', 'line 2 has 3 cells'],
  ['id,n\na,"1\nb,2\n', 'line 2: a quote opens'],
  ['id,n,n\na,1,2\n', 'two columns are named "n"'],
  ['code,n\na,1\n', 'no column "id"'],
  ['a,1\nb,2\n', 'no header row'],
  ['id,n\na,1\nTotal,3\n', 'line 3 looks like a total'],
])('the table %j cannot be checked against', async (source, words) =>
  expectUnchecked(await trace([{ id: 'a' }], source), words),
);

const tables = fc.record({
  rows: fc.uniqueArray(
    fc.record({
      id: fc.integer({ min: 0, max: 999 }).map((n) => String(n).padStart(4, '0')),
      name: fc.string({ unit: fc.constantFrom(...'ab;,"\té台 |'), minLength: 1 }).map((text) => `N${text}n`),
      cents: fc.integer({ min: -1e9, max: 1e9 }),
    }),
    { selector: ({ id }) => id, minLength: 2, maxLength: 8 },
  ),
  style: fc.constantFrom(...AMOUNT_STYLES),
  delimiter: fc.constantFrom(',', ';', '\t'),
  newline: fc.constantFrom('\n', '\r\n'),
  title: fc.constantFrom('', 'Report\n', '\uFEFFReport, March; final\n\n'),
  key: fc.constantFrom('id', undefined),
});

test('any table passes in any order, and fails with any one fault', () =>
  fc.assert(
    fc.asyncProperty(tables, async ({ rows, style, delimiter, newline, title, key }) => {
      const records = rows.map(({ id, name, cents }) => [id, name, writeAmount(cents, style)]);
      const source =
        title + stringify([['ID', 'Name', 'Amount'], ...records], { delimiter, record_delimiter: newline });
      const [first, ...rest] = rows.map(({ id, name, cents }) => ({ id, name, amount: cents / 100 })).reverse();
      expectPassed(await trace([first, ...rest], source, { key }));
      const faults = [[], [first, first], [{ ...first, amount: first.amount + 1 }], [first, { ...first, id: 'new' }]];
      for (const fault of faults) expectRefused(await trace([...fault, ...rest], source, { key }));
    }),
    SEEDED,
  ));

describe('totals among the rows', () => {
  const ROWS = [
    { id: 'a', n: 10.5 },
    { id: 'b', n: 20 },
    { id: 'c', n: 4 },
  ];

  test.each([
    'id,n\na,10.50\nb,20\nSubtotal A,30.50\nc,4\nSubtotal B,4\nGrand Total,34.50',
    'id,n\na,10.50\nb,20\nNorth Total,30.50\nc,4\nSouth Total,4\nGrand Total,34.50',
    'area,id,n\nNorth,a,10.50\nNorth,b,20\nNorth Total,,30.50\nSouth,c,4\nSouth Total,,4',
    'area,id,n\nNorth,a,10.50\nNorth,b,20\nNorth,Subtotal,30.50\nSouth,c,4\nSouth,Subtotal,4',
    'id;n\na;10,50\nb;20,-\nZwischensumme;30,50\nc;4\nZwischensumme;4\nGesamt;34,50',
    'id,n\na,10.50\nb,20\n小計,30.50\nc,4\n合計,34.50',
    'id,n\na,10.50\nb,20\nc,4\nTotal (3 invoices),34.50',
    'id,n\nTotal,34.50\na,10.50\nb,20\nc,4',
    'id|n\n---|---:\na|10.50\nb|20\nc|4\n(3 rows)',
  ])('are no records in %j', async (source) => {
    expectPassed(await trace(ROWS, source, { key: undefined }));
    expectRefused(await trace([...ROWS, { id: 'Subtotal', n: 30.5 }], source), 'is not in');
  });

  test.each([
    ['id,n\na,10.5\nTotal,7\nb,20\nc,4', { id: 'Total', n: 7 }],
    ['id,n\na,10.5\nTotal Energies,10.5\nb,20\nc,4', { id: 'Total Energies', n: 10.5 }],
    ['id,n\na,10.5\nb,20\nTotal Energies,30.5\nc,4\nTotal,65', { id: 'Total Energies', n: 30.5 }],
  ])('a record stays one in %j', async (source, row) => expectPassed(await trace([...ROWS, row], source)));

  test.each(['Total cholesterol', ''])('a sum that is labelled %j needs the SOP to say', async (id) => {
    const source = `id,n\na,10.5\nb,20\nc,4\n${id},34.5`;
    expectUnchecked(await trace(ROWS, source), 'line 5', 'totals: skip or totals: keep');
    expectPassed(await trace(ROWS, source, { totals: 'skip' }));
    expectPassed(await trace([...ROWS, { id, n: 34.5 }], source, { totals: 'keep' }));
  });

  test('a table that is only a summary keeps its rows', async () => {
    const rows = [
      { id: 'Subtotal', n: 100 },
      { id: 'Tax', n: 20 },
      { id: 'Total', n: 120 },
    ];
    expectPassed(await trace(rows, 'id,n\nSubtotal,100\nTax,20\nTotal,120'));
  });

  test('a wrong subtotal may hide a missing row', async () =>
    expectUnchecked(await trace(ROWS, 'id,n\na,10.5\nb,20\nSubtotal,31\nc,4'), 'line 4 looks like a total'));
});

test('a written date and time may be given in ISO form', async () => {
  const source = 'id,at\na,6/26/2031 2:05 PM\n';
  expectPassed(await trace([{ id: 'a', at: '2031-06-26T14:05:00' }], source));
  expectRefused(await trace([{ id: 'a', at: '2031-06-26T02:05:00' }], source));
});
