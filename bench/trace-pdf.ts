// What tracing adds to the reading of a PDF of 100 pages, in the CPU time of whole commands.
// Run with: npx tsx bench/trace-pdf.ts
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pdfOf } from '../test/rig/pdf.ts';

const CLI = resolve('kit/dist/sopkit.cjs');
const [PAGES, ROWS_A_PAGE, REPEATS] = [100, 40, 5];
const REPORT_USAGE = 'process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())));';

const lines = Array.from({ length: PAGES * ROWS_A_PAGE }, (_, at) => ({
  code: `HX-${at}`,
  qty: 1 + (at % 50),
  amount: (100 + ((at * 7919) % 90_000)) / 100,
}));
const pages = Array.from({ length: PAGES }, (_, page) => {
  const rows = lines.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE);
  return [
    ['Code', 'Description', 'Qty', 'Amount'],
    ...rows.map(({ code, qty, amount }) => [code, 'Hex bolts, zinc plated', String(qty), amount.toFixed(2)]),
    ...(page === PAGES - 1 ? [['Date: 14 March 2027', '', 'Total due', '1,234,567.00']] : []),
  ].flatMap((cells, row) => cells.map((text, column) => [40 + column * 140, 800 - row * 16, text]));
});

/** A gap is not looked for, so the first answer has the gate read the PDF and no more. */
const ANSWERS = {
  'read only': { total: '[TBD]' },
  'a total and a date': { total: 1234567, date: '2027-03-14' },
  'all 12,000 values': { lines },
};

function measure(answer: object): number {
  const cwd = mkdtempSync(join(tmpdir(), 'sopkit-bench-'));
  const gates = `gates: [{ trace: { fields: [${Object.keys(answer)}], source: "'./a.pdf'" } }]`;
  const files = {
    'a.pdf': pdfOf(...pages),
    'answer.json': JSON.stringify(answer),
    'flow.sop.md': `## Read\n\`\`\`yaml step\nagent: true\n${gates}\n\`\`\`\n`,
    'usage.cjs': REPORT_USAGE,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const options = {
    cwd,
    env: { PATH: process.env.PATH, SOPKIT_STATE_DIR: join(cwd, 'state') },
    encoding: 'utf8',
  } as const;
  spawnSync(process.execPath, [CLI, 'run', 'flow.sop.md', '--run-id', 'r'], options);
  const submit = ['--require', './usage.cjs', CLI, 'submit', 'r', 'read', 'answer.json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, submit, options);
  rmSync(cwd, { recursive: true });
  if (status !== 0) throw new Error(stdout + stderr);
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  return (user + system) / 1000;
}

const rounds = Array.from({ length: REPEATS }, () => Object.values(ANSWERS).map(measure));
const least = Object.keys(ANSWERS).map((_, at) => Math.min(...rounds.map((round) => round[at] ?? 0)));
console.log('| Traced | CPU (ms) | Of reading |\n|---|--:|--:|');
for (const [at, name] of Object.keys(ANSWERS).entries()) {
  const ms = least[at] ?? 0;
  console.log(`| ${name} | ${Math.round(ms)} | ${(ms / (least[0] ?? 1)).toFixed(2)}x |`);
}
