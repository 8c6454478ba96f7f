// Whatever a reader is given, it answers or refuses. SOPKIT_TEST_FUZZ raises the number of inputs for each.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import glob from 'fast-glob';
import { expect, test } from 'vitest';
import { parseAnswer } from '../../kit/src/data/answer.ts';
import { meaningOf } from '../../kit/src/data/column.ts';
import { parseTable } from '../../kit/src/data/table.ts';
import { readColumn } from '../../kit/src/data/tables/column-types.ts';
import { checkFlow } from '../../kit/src/flow/checks/index.ts';
import { resolveBindings } from '../../kit/src/flow/expression.ts';
import { toMermaid } from '../../kit/src/flow/mermaid.ts';
import { read } from '../../kit/src/formats/sop-markdown.ts';
import { runGates } from '../../kit/src/step-gates/index.ts';
import { UserError } from '../../kit/src/system/errors.ts';
import { REPO } from '../rig/project.ts';

const RUNS = { seed: 2027, numRuns: Number(process.env.SOPKIT_TEST_FUZZ ?? 300) };
const words = (text) => text.split(/ +|\n/).filter(Boolean);
const SPACES = [' ', '  ', '\t', '\n', '\r\n', '\n\n', '\u00A0', '\uFEFF', '\ud800'];
const NAMES = words('__proto__ constructor toString length null true');
const FIGURES = [
  ...words(`0 1 7 00 007 12 31 234 999 2027 9007199254740993 1e999 1e-999 e5 . , ' - + ( ) / : % $ € USD k million 萬 mg CR
    March Mar 4th T 00:00 年 月 日 民國 ２ ． ， ² ½ twenty five n/a 【待補】 [TBD] Total ſ İ`),
  ...SPACES,
];
const TABLE = [...FIGURES, ...NAMES, ...words('" "" ; , , | id amount sep=; ="007" ``` --- [ ] { } {"a":')];
const CEL = [
  ...NAMES,
  ...words(`a a.b a.list a.text 0 1 -1 1.5 1e308 1u b"x" "x" '{{' ( ) [ ] { } {{ }} , . ? : ! + - * / % == < && || in x
    has( latest( sum( min( round( fixed( days( size( int( string( type( .map(x, .filter(x, .matches( .split( cel.bind(x,
    timestamp("2027-03-04T00:00:00Z") duration("1h") steps.a`),
];
const MARKUP = [
  ...NAMES,
  ...SPACES,
  ...words('``` ~~~ --- ## > - <!-- : " { } [ ] {{ }} , &a *a <<: !!int ? | 1 1e999 %ff # end'),
  ...['```yaml step\n', '\nneeds: []\n', '\nnext: ', '\nid: ', '\ngates: ', '\noutput: ', '$ref: "#/%ff"', '\nset: '],
];

const soup = (parts, maxLength = 12) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: 'max' }).map((chosen) => chosen.join(''));

/** A sound text, with a few stretches cut out or written over. */
const damaged = (texts, parts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(12), soup(parts, 3)), { minLength: 1, maxLength: 4 }),
    )
    .map(([sound, edits]) =>
      edits.reduce((text, [place, cut, put]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + put + text.slice(at + cut);
      }, sound),
    );

const examples = (pattern) =>
  glob
    .sync(`kit/examples/*/${pattern}`, { cwd: REPO, absolute: true })
    .sort()
    .map((file) => readFileSync(file, 'utf8'));

function readSop(text) {
  const { flow, problems, damaged: partly, lineOf } = read(text, '/a.sop.md');
  const found = checkFlow(flow, partly);
  if (problems.length + found.length === 0) toMermaid(flow);
  return [...problems.map(({ line }) => line), ...found.map(lineOf)];
}

function readCells(text) {
  try {
    const table = parseTable(text, 'a.csv');
    return table.columns.map((_name, column) => readColumn(table, column, undefined, {}));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

const judge = (gate, output, source) => runGates({ gates: [gate], output, scope: { source }, root: '/', runDir: '/' });

test('a damaged SOP gets problems on its own lines', () => {
  const property = fc.property(damaged(examples('*.sop.md'), MARKUP), (text) => {
    const lines = text.split(/\r\n?|\n/).length;
    expect(readSop(text).filter((line) => !(line >= 1 && line <= lines))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test('a damaged table is refused, or gives JSON in columns of one length', () => {
  const property = fc.property(fc.oneof(soup(TABLE, 40), damaged(examples('*.{csv,jsonl}'), TABLE)), (text) => {
    const columns = readCells(text);
    expect(new Set(columns.map(({ length }) => length)).size).toBeLessThan(2);
    expect(columns.flat().filter((cell) => cell === undefined || Number.isNaN(cell))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test('whatever is read as a number is a plain decimal, and as a date is on the calendar', () => {
  const property = fc.property(soup(FIGURES, 6), (text) => {
    const { kind, values } = meaningOf(text, {});
    for (const value of values) {
      if (kind === 'number') expect(value).toMatch(/^(?!-0$)-?(0|[1-9]\d*)(\.\d*[1-9])?$/);
      if (kind === 'date') expect(new Date(value).toISOString().slice(0, value.length)).toBe(value);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 10 });
});

test('gates give a verdict on any answer and any source', async () => {
  const cell = fc.oneof(
    soup(FIGURES, 4),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const rows = fc.array(fc.dictionary(fc.constantFrom('id', 'amount', ...NAMES), cell, { maxKeys: 3 }), {
    maxLength: 3,
  });
  const gates = [
    { trace: { fields: ['rows'], source: 'source' } },
    { trace: { rows: 'rows', key: 'id', source: 'source' } },
    { recompute: { op: 'mean', over: 'output.rows.map(r, r.amount)', equals: 'output.total' } },
    'residual',
  ];
  const property = fc.asyncProperty(rows, cell, soup(TABLE, 30), async (list, total, text) => {
    for (const gate of gates) {
      const { kind, message } = await judge(gate, { rows: list, total }, `id,amount\n${text}`);
      expect(kind === 'passed' || message.length > 10).toBe(true);
    }
  });
  await fc.assert(property, RUNS);
});

test('an answer is read whole, however it is wrapped, and a damaged one is refused in one line', () => {
  const wrap = fc.constantFrom(['', ''], ['\uFEFF', '\r\n'], ['Here:\n```json\n', '\n```\nDone.'], ['~~~\r\n', '~~~']);
  const whole = fc.property(fc.string({ unit: fc.constantFrom(...MARKUP) }), wrap, (text, [before, after]) => {
    expect(parseAnswer(before + JSON.stringify({ text }, null, 2) + after).value.data).toEqual({ text });
  });
  fc.assert(whole, RUNS);
  const broken = fc.property(damaged(examples('*.json'), [...MARKUP, ...FIGURES]), (text) => {
    expect(parseAnswer(text).error ?? '').not.toContain('\n');
  });
  fc.assert(broken, RUNS);
});

test('an expression gives JSON or a reason', () => {
  const scope = { a: { b: 1.5, list: [1, 'x', null], text: '2027-03-04' }, steps: { a: {} } };
  const property = fc.property(soup(CEL, 7), (source) => {
    const result = resolveBindings(`{{ ${source} }}`, scope);
    if (result.ok) expect(JSON.parse(JSON.stringify(result.value))).toEqual(result.value);
    else expect(result.error).not.toMatch(/Cannot read|is not a function|undefined/);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 10 });
});
