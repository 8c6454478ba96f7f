// A whole `sopkit run` on a long PDF and on a large workbook, each beside the library that people would use by itself.
// Run with: npx tsx bench/documents.ts. It needs Chromium, GNU time, and a python3 with openpyxl (or name one in PYTHON).
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printToPdf } from '../kit/src/data/writers/pdf.ts';
import { workbookOf } from '../kit/src/data/writers/xlsx.ts';

const CLI = resolve('kit/dist/sopkit.cjs');
const [PAGES, LINES_TO_A_PAGE, ROWS] = [100, 40, 100_000];
const folder = mkdtempSync(join(tmpdir(), 'sopkit-bench-'));

const COLUMNS = ['Invoice', 'Date', 'Supplier', 'Qty', 'Net', 'Tax'];
function row(at: number): (string | number)[] {
  const date = new Date(Date.UTC(2027, 0, 1 + (at % 365))).toISOString().slice(0, 10);
  const cents = (at * 7919) % 1_000_000;
  return [
    `INV-${String(at).padStart(6, '0')}`,
    date,
    `Supplier ${at % 997} Ltd`,
    1 + (at % 40),
    cents / 100,
    Math.round(cents / 5) / 100,
  ];
}

function writeSop(name: string, step: object): void {
  writeFileSync(
    join(folder, name),
    `---\ndescription: A benchmark.\n---\n## Read\n\`\`\`yaml step\n${JSON.stringify(step)}\n\`\`\`\n`,
  );
}

async function writePdf(): Promise<void> {
  const pages = Array.from({ length: PAGES }, (_, page) => {
    const rows = [COLUMNS, ...Array.from({ length: LINES_TO_A_PAGE }, (_, line) => row(page * LINES_TO_A_PAGE + line))];
    return `<table width=100% style="break-after: page">${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`;
  });
  writeFileSync(join(folder, 'long.pdf'), await printToPdf(pages.join('')));
  const lines = pages
    .map((_, page) => row(page * LINES_TO_A_PAGE + 7))
    .map(([invoice, date, , , net]) => ({ invoice, date, net }));
  writeSop('pdf.sop.md', {
    set: { lines },
    gates: [{ trace: { fields: ['lines'], partial: ['lines'], source: "'long.pdf'" } }],
  });
  const url = (path: string): string => JSON.stringify(pathToFileURL(resolve(path)));
  const script = [
    readFileSync('kit/src/data/documents/pdf-polyfills.ts', 'utf8').replace(/'(core-js[^']+)'/g, (_, path) =>
      url(`node_modules/${path}`),
    ),
    `import { extractText } from ${url('node_modules/unpdf/dist/index.mjs')};`,
    `import { readFileSync } from 'node:fs';`,
    `await extractText(new Uint8Array(readFileSync('long.pdf')));`,
  ];
  writeFileSync(join(folder, 'pdfjs.mjs'), script.join('\n'));
}

async function writeWorkbook(): Promise<void> {
  const rows = Array.from({ length: ROWS }, (_, at) => row(at));
  writeFileSync(join(folder, 'large.xlsx'), await workbookOf([{ name: 'Sheet', columns: COLUMNS, rows }]));
  writeSop('xlsx.sop.md', { tool: 'read-table', with: { file: 'large.xlsx' } });
}

function measure([program = '', ...args]: string[]): { seconds: number; megabytes: number } {
  const { status, stdout, stderr } = spawnSync('time', ['-f', '%U %S %M', program, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${program} failed: ${stdout}${stderr}`);
  const [user = 0, system = 0, kilobytes = 0] = (stderr.trim().split('\n').at(-1) ?? '').split(' ').map(Number);
  return { seconds: user + system, megabytes: kilobytes / 1024 };
}

/** The two take turns, so that a busy machine slows both. */
function compare(title: string, ours: string[], peer: string, theirs: string[], rounds: number): void {
  // The first run of a new bundle fills its code cache.
  measure(ours);
  const results = Array.from({ length: rounds }, () => [measure(ours), measure(theirs)]);
  const [a, b] = [0, 1].map(
    (side) => results.flatMap((pair) => pair[side] ?? []).sort((x, y) => x.seconds - y.seconds)[rounds >> 1],
  );
  if (!a || !b) return;
  const show = ({ seconds, megabytes }: typeof a): string =>
    `${seconds.toFixed(2)} s of CPU, ${Math.round(megabytes)} MB`;
  console.log(`${title}: sopkit ${show(a)}; ${peer} ${show(b)}; ratio ${(a.seconds / b.seconds).toFixed(2)}`);
}

try {
  const { PYTHON = 'python3', ONLY = '' } = process.env;
  const sopkit = (sop: string): string[] => [process.execPath, CLI, 'run', sop];
  if ('pdf'.includes(ONLY)) {
    await writePdf();
    compare(
      `A PDF of ${PAGES} pages, read and traced`,
      sopkit('pdf.sop.md'),
      'pdf.js',
      [process.execPath, 'pdfjs.mjs'],
      5,
    );
  }
  if ('xlsx'.includes(ONLY)) {
    await writeWorkbook();
    const openpyxl =
      "import openpyxl; list(openpyxl.load_workbook('large.xlsx', read_only=True, data_only=True).active.values)";
    compare(`A workbook of ${ROWS} rows`, sopkit('xlsx.sop.md'), 'openpyxl', [PYTHON, '-c', openpyxl], 3);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
