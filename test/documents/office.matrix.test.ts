// With LibreOffice, Chromium, Tesseract and poppler: what they write opens here, and what is written here opens in them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readDocument } from '../../kit/src/data/documents/index.ts';
import { Project } from '../rig/project.ts';
import { runSteps } from '../tools/rig.ts';
import { pdf, printed, read, rowsOf, stream } from './rig.ts';

const run = (project, program, ...args) => execFileSync(program, args, { cwd: project.root, stdio: 'pipe' }).toString();
const convert = (project, format, ...args) =>
  run(
    project,
    'soffice',
    `-env:UserInstallation=${pathToFileURL(project.home)}/office`,
    '--headless',
    '--convert-to',
    format,
    '--outdir',
    'converted',
    ...args,
  );

const ROWS = [
  { code: '007', day: '2027-03-04', name: 'Müller 台北', amount: 1234.5 },
  { code: '008', day: '2027-03-05', name: '=1+1', amount: -40 },
];

test('what LibreOffice writes is read', async () => {
  const cells = [Object.keys(ROWS[0]), ...ROWS.map(Object.values)].map((row) => `<tr><td>${row.join('<td>')}`);
  const project = new Project(
    {
      'book.csv': 'day,rate,n,twice\n2027-03-04,7.5%,0.1,=C2*3\n',
      'letter.html': `<meta charset=utf-8><ol><li>First<li>Second</ol><table width=100% cellpadding=8>${cells.join('')}</table>`,
    },
    { git: false },
  );
  const bytesOf = (name) => readFileSync(project.path(`converted/${name}`));
  convert(project, 'xlsx', '--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true', 'book.csv');
  expect(await rowsOf(bytesOf('book.xlsx'), {}, 'a.xlsx')).toEqual([
    { day: '2027-03-04', rate: 0.075, n: 0.1, twice: 0.3 },
  ]);
  convert(project, 'docx:MS Word 2007 XML', 'letter.html');
  convert(project, 'pdf', 'converted/letter.docx');
  for (const name of ['letter.docx', 'letter.pdf']) {
    expect((await read(name, bytesOf(name))).text).toMatch(/1\. +First\s+2\. +Second/);
    expect(await rowsOf(bytesOf(name), {}, name)).toEqual(ROWS);
  }
});

test('approved copies open in LibreOffice and poppler, with text as text', async () => {
  const memo = (file) => ({ tool: 'render', with: { template: 't.md', rows: ROWS, file } });
  const steps = {
    word: memo('memo.docx'),
    print: memo('memo.pdf'),
    book: { tool: 'write-xlsx', with: { sheets: { Lines: ROWS } } },
  };
  const { project, code, error } = await runSteps(
    steps,
    { 'sops/t.md': '# Memo\n\n1. One\n2. Two\n\n{{ rows }}\n' },
    { args: ['--run-id', 'r'] },
  );
  expect(code, error).toBe(0);
  await project.asPerson(['approve', 'r', '--yes']);
  await project.sopkit(['export', 'r', '--out', 'out']);
  convert(project, 'csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,true,true,false,false,false,-1', 'out/book.xlsx');
  expect(project.read('converted/book-Lines.csv')).toContain(
    '"007",2027-03-04,"Müller 台北",1234.5\n"008",2027-03-05,"=1+1",-40',
  );
  expect(project.read('converted/book-Approved.csv')).toContain('Approved. By');
  convert(project, 'pdf', 'out/memo.docx');
  for (const file of ['converted/memo.pdf', 'out/memo.pdf']) {
    expect(run(project, 'pdftotext', '-layout', file, '-')).toMatch(
      /^\s*Approved\. By.*Memo.*2\.\s+Two.*Müller +台北 +1234\.5.*=1\+1 +-40/s,
    );
  }
});

test('a photo and a scanned PDF are read by Tesseract, and marked as such', async () => {
  const rows = [
    ['Description', 'Quantity', 'Amount'],
    ['Hex bolts', '200', '90.00'],
    ['Washers', '400', '20.00'],
  ];
  const project = new Project({ 'a.pdf': pdf([printed([50, 250, 400], 100, rows)]) }, { git: false });
  for (const format of ['-png', '-gray']) run(project, 'pdftoppm', format, '-r', '216', '-singlefile', 'a.pdf', 'page');
  const pixels = readFileSync(project.path('page.pgm')).subarray(-1800 * 2400);
  const picture = stream(
    '/Subtype /Image /Width 1800 /Height 2400 /ColorSpace /DeviceGray /BitsPerComponent 8',
    pixels,
  );
  project.write({ 'scan.pdf': pdf(['600 0 0 800 0 0 cm /I Do'], { objects: [picture] }) });
  for (const name of ['page.png', 'scan.pdf']) {
    const { text, lines, notes } = await readDocument(project.path(name));
    expect(text.split('\n').map((line) => line.split(/ {2,}/))).toEqual(rows);
    expect([lines[0].scanned, notes]).toEqual([true, [expect.stringContaining('Tesseract')]]);
    expect(lines[1].pieces[2].box[0] / lines[1].page.width).toBeCloseTo(400 / 600);
  }

  const stamp = 'Signed electronically, envelope 0F3A9C21-77B0-4D55-9E10-5C2B7A6D8E44';
  const text = `BT /F 10 Tf 50 780 Td (${stamp}) Tj ET BT /F 10 Tf 50 686 Td (Hex bolts) Tj ET`;
  project.write({ 'stamped.pdf': pdf([`q 600 0 0 800 0 0 cm /I Do Q ${text}`], { objects: [picture] }) });
  const stamped = await readDocument(project.path('stamped.pdf'));
  expect(stamped.text.match(/Signed|Hex bolts|Washers/g)).toEqual(['Signed', 'Hex bolts', 'Washers']);
});

test('a PDF that unpacks without end is refused', () =>
  expect(read('a.pdf', pdf([Buffer.alloc(300 * 2 ** 20, ' ')]))).rejects.toThrow('unpacks to more than the limit'));
