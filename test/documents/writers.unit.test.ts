import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isGrid } from '../../kit/src/data/documents/document.ts';
import { readContent } from '../../kit/src/data/documents/formats.ts';
import { readDocument } from '../../kit/src/data/documents/index.ts';
import { withNotice } from '../../kit/src/data/writers/notice.ts';
import { workbookOf } from '../../kit/src/data/writers/xlsx.ts';
import render from '../../kit/src/run/builtins/render.ts';
import writeCsv from '../../kit/src/run/builtins/write-csv.ts';
import writeXlsx from '../../kit/src/run/builtins/write-xlsx.ts';
import { escapeMarkdown } from '../../kit/src/system/markdown.ts';
import { contextOf, read, rowsOf } from './rig.ts';

const partOf = (file, path) => strFromU8(unzipSync(readFileSync(file))[path]);
const APPROVED = { title: 'Approved', text: 'By <Ann> & $& Bo.' };

describe('write-xlsx', () => {
  test('writes typed cells on several sheets, and no formula', async () => {
    const rows = [
      { id: '007', day: '2027-03-04', n: -1234.5, ok: true, note: '=1+1' },
      { id: '8', day: null, n: 0.125, ok: false, note: '2027-02-30' },
    ];
    const { data } = await writeXlsx({ sheets: { 'P&L': rows, Empty: [] } }, contextOf());
    expect(await rowsOf(readFileSync(data.file), { sheet: 'P&L' }, 'a.xlsx')).toEqual(rows);
    const xml = partOf(data.file, 'xl/worksheets/sheet1.xml');
    expect(xml).toContain('<v>46450</v>');
    expect(xml).not.toContain('<f>');
  });

  test('any text comes back as it went in', () => {
    const text = fc
      .array(fc.constantFrom(...'=<>&"\'\n\té台😀', '_x000D_', ']]>'))
      .map((parts) => `a${parts.join('')}z`);
    const property = fc.asyncProperty(fc.array(text, { minLength: 1 }), async (cells) => {
      const bytes = await workbookOf([{ name: 'S', columns: cells, rows: [] }]);
      expect((await readContent({ name: 'a.xlsx', bytes })).blocks.find(isGrid).rows[0].cells).toEqual(cells);
    });
    return fc.assert(property, { seed: 2027, numRuns: 25 });
  });

  test.each([
    [{ rows: [], sheet: 'a/b' }, 'cannot name a sheet'],
    [{ sheets: { a: [], A: [] } }, 'Two sheets'],
    [{ rows: [], sheets: { a: [] } }, 'not both'],
    [{ rows: [{ a: 'x'.repeat(40_000) }] }, 'cell A2'],
    [{ rows: [], file: 'a.csv' }, 'must end in .xlsx'],
  ])('refuses what a workbook cannot hold: %#', (input, words) =>
    expect(writeXlsx(input, contextOf())).rejects.toThrow(words),
  );
});

describe('render', () => {
  const TEMPLATE =
    '# Memo\n\n3. one\n4. **two**\n\n{{ rows }}\n\n{{ address }}\n\n{{ note }} [site](https://example.com) ![a](b.png) <b>\n';
  const note = '<script>x</script> www.example.org {PAGE} \u0007';
  const rendered = async (file) => {
    const input = {
      template: 't.md',
      file,
      rows: [{ item: 'a|b', out: null, n: 1 }],
      address: '1 High St\nLeeds',
      note,
    };
    return (await render(input, contextOf({ 't.md': TEMPLATE }))).data.file;
  };

  test.each(['memo.docx', 'memo.html'])('%s has the template’s structure, and data as text', async (name) => {
    const { text } = await readDocument(await rendered(name));
    const lines = text.split('\n').filter(Boolean);
    expect(lines.slice(0, 8)).toEqual([
      expect.stringMatching(/^DRAFT/),
      'Memo',
      '3. one',
      '4. two',
      'item | out | n',
      'a|b  |     | 1',
      '1 High St',
      'Leeds',
    ]);
    expect(lines[8]).toMatch(/^<script>x<\/script> www\.example\.org \{PAGE\} . site !\[a\]\(b\.png\) <b>$/);
  });

  test('only the author’s link is a link, and nothing is a field, a script or a picture', async () => {
    expect(readFileSync(await rendered('a.html'), 'utf8').match(/<(?:a|img|script)\b[^>]*>/g)).toEqual([
      '<a href="https://example.com">',
    ]);
    expect(partOf(await rendered('a.docx'), 'word/document.xml').match(/<w:(?:hyperlink|fld\w+|instrText)/g)).toEqual([
      '<w:hyperlink',
    ]);
  });

  test.each(['a.md', 'a.html', 'a.docx'])('the notice in %s is all that an approval changes', async (name) => {
    const bytes = readFileSync(await rendered(name));
    const [draft, final] = [
      await read(name, bytes),
      await read(name, Buffer.from(await withNotice(name, bytes, APPROVED))),
    ];
    expect(final.lines[0].text.replace('&lt;', '<')).toMatch(/Approved\.\W+By <Ann> & \$& Bo\.$/);
    expect(final.lines.slice(1)).toEqual(draft.lines.slice(1));
  });
});

test('a page that is not UTF-8 gets no notice, which would spoil its letters', async () => {
  expect(await withNotice('a.html', Buffer.from('<p>Café £5</p>', 'latin1'), APPROVED)).toBeUndefined();
});

test('a workbook gets its notice as a last sheet', async () => {
  const bytes = await workbookOf([{ name: 'S', columns: ['a'], rows: [[1]] }]);
  const { text } = await read('a.xlsx', Buffer.from(await withNotice('a.xlsx', bytes, APPROVED)));
  expect(text).toBe('[Sheet: S]\na\n1\n\n[Sheet: Approved]\nApproved. By <Ann> & $& Bo.');
});

test('a file has the format that its name says, or is refused', async () => {
  const context = contextOf({ 't.md': 'x' });
  for (const file of ['a.xlsx', 'a.XLS', 'a.json', 'a.pdf'])
    expect(() => writeCsv({ rows: [], file }, context)).toThrow('format that its name says');
  for (const file of ['a.xlsx', 'a.doc', 'a.csv'])
    await expect(render({ template: 't.md', file }, context)).rejects.toThrow('format that its name says');
  expect(readFileSync(writeCsv({ rows: [{ a: 1, b: null }], file: 'a.tsv' }, context).data.file, 'utf8')).toBe(
    '\uFEFFa\tb\r\n1\t\r\n',
  );
});

test('a long stretch of spaces is escaped as it stands, and a line break joins its neighbours', () => {
  const spaces = ' '.repeat(1_000_000);
  expect(escapeMarkdown(`a${spaces}b \r\n c`) === `a${spaces}b c`).toBe(true);
});
