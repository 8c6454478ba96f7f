// How often a text trace refuses a right answer, and how often it passes a value from the wrong place.
// Run with: npx tsx bench/trace-accuracy.ts FOLDER [--list]
// FOLDER holds documents, each with its right answer beside it: `a.pdf` and `a.json`.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse, resolve } from 'node:path';
import { isRecord } from '../kit/src/data/json.ts';
import { runGates } from '../kit/src/step-gates/index.ts';
import { openText, type TextSource } from '../kit/src/step-gates/trace-source.ts';

type Answer = Record<string, unknown>;

// The PDF reader looks for its font tables beside the bundle.
Object.assign(globalThis, { __dirname: resolve(import.meta.dirname, '../kit/dist') });

const [folder = '.', flag] = process.argv.slice(2);
/** Dates that read two ways are a matter of convention, which is not what is measured. */
const SPEC = { source: 'inputs.file', dates: 'dmy' } as const;
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
/** The gate keeps what it has read in the folder of its run. */
const RUN_DIR = mkdtempSync(join(tmpdir(), 'sopkit-bench-'));

const counts = new Map<string, Record<string, number>>();

function count(field: string, outcome: string): void {
  for (const name of [field, 'all']) {
    const row = counts.get(name) ?? {};
    counts.set(name, { ...row, [outcome]: (row[outcome] ?? 0) + 1 });
  }
}

function trace(file: string, field: string, value: unknown): ReturnType<typeof runGates> {
  const root = resolve(folder);
  const gates = [{ trace: { ...SPEC, fields: [field] } }];
  const scope = { inputs: { file }, steps: {} };
  return runGates({
    gates,
    output: { [field]: value },
    scope,
    root,
    runDir: RUN_DIR,
    sopDir: root,
    allow: [],
    timeoutMs: 0,
  });
}

/** Every other value of the same sort in the document: an amount with cents, a date, or a code of five digits or more. */
function othersLike(right: unknown, { layout }: TextSource): unknown[] {
  const tokens = Array.from({ length: layout.length }, (_, line) => layout.tokens(line)).flat();
  const others = tokens.flatMap((token): unknown[] => {
    const written = layout.textOf(token);
    if (typeof right === 'number')
      return token.kind === 'number' && /[.,]\d\d$/.test(written) ? [Number(token.value)] : [];
    if (ISO_DATE.test(String(right))) return ISO_DATE.test(token.value) ? [token.value] : [];
    return token.kind !== 'date' && /^[\w/-]*\d{5}[\w/-]*$/.test(written) && !String(right).includes(written)
      ? [written]
      : [];
  });
  return [...new Set(others)].filter((other) => other !== right);
}

/** The list without each of its rows, and with each field of two neighbours swapped. */
function spoil(rows: Answer[]): unknown[] {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const shorter = rows.length > 1 ? rows.map((_, at) => rows.toSpliced(at, 1)) : [];
  const swapped = rows.slice(1).flatMap((next, at) => {
    const row = rows[at] ?? {};
    return Object.keys(row)
      .map((key): [Answer, Answer] => [
        { ...row, [key]: next[key] },
        { ...next, [key]: row[key] },
      ])
      .filter(([first]) => !same(first, row) && !same(first, next))
      .map((pair) => rows.toSpliced(at, 2, ...pair));
  });
  return [...shorter, ...swapped];
}

async function measure(file: string, answer: Answer): Promise<void> {
  const source = await openText({ file }, SPEC);
  const list = (...words: unknown[]): unknown => flag === '--list' && console.log(parse(file).base, ...words);
  for (const [field, right] of Object.entries(answer)) {
    const rows = Array.isArray(right) ? right.filter(isRecord) : undefined;
    // The true values of a data set are not always printed on the page.
    if ((rows?.flatMap(Object.values) ?? [right]).some((value) => source.find(value).length === 0)) {
      count(field, 'absent');
      list('absent', field, JSON.stringify(right));
      continue;
    }
    const verdict = await trace(file, field, right);
    count(field, 'right');
    if (verdict.kind !== 'passed') {
      count(field, 'refused');
      list('refused', verdict.message);
    } else if (verdict.trace.every(({ standing }) => standing === 'confirmed')) count(field, 'confirmed');
    for (const wrong of rows ? spoil(rows) : othersLike(right, source)) {
      const outcome = await trace(file, field, wrong);
      count(field, 'wrong');
      if (outcome.kind !== 'passed') continue;
      count(field, 'passed');
      if (outcome.trace.every(({ standing }) => standing === 'confirmed')) count(field, 'passedConfirmed');
      list(
        'passed',
        field,
        JSON.stringify(wrong),
        outcome.trace[0]?.standing,
        rows ? '' : outcome.trace[0]?.excerpt?.replace(/\s+/g, ' '),
      );
    }
  }
}

const files = readdirSync(folder).filter((name) => !name.endsWith('.json'));
for (const name of files) {
  const answer = JSON.parse(readFileSync(join(folder, `${parse(name).name}.json`), 'utf8'));
  await measure(resolve(folder, name), answer).catch((error) => console.log(`${name} was not read: ${error.message}`));
}

rmSync(RUN_DIR, { recursive: true });

const share = (part = 0, whole = 0): string => `${part} (${whole ? ((100 * part) / whole).toFixed(1) : 0}%)`;
console.log(`${files.length} documents\n`);
console.log('| Field | Not printed | Right | Refused | Confirmed | Wrong | Passed | Passed as confirmed |');
console.log('|---|--:|--:|--:|--:|--:|--:|--:|');
for (const [field, { absent = 0, right = 0, refused, confirmed, wrong = 0, passed, passedConfirmed }] of counts) {
  const ofRight = [refused, confirmed].map((part) => share(part, right));
  const ofWrong = [passed, passedConfirmed].map((part) => share(part, wrong));
  console.log(`| ${[field, absent, right, ...ofRight, wrong, ...ofWrong].join(' | ')} |`);
}
