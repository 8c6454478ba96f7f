// A table as cases: a row each, with a column for each input and each thing expected.
import { isRecord, member } from '../../data/json.ts';
import { foldName } from '../../data/spelling.ts';
import { readTable, type Table } from '../../data/table.ts';
import { COLUMN_OF_INPUT, readColumn } from '../../data/tables/column-types.ts';
import type { InputSpec } from '../../flow/model.ts';
import { caseSchema } from '../../formats/cases-schema.ts';
import { UserError } from '../../system/errors.ts';
import { tryParseJson } from '../../system/json.ts';
import { checkShape, describeProblem } from '../../system/shape.ts';
import { suggest } from '../../system/suggest.ts';
import { Cell } from './compare.ts';
import type { Defaults, SavedCase } from './read.ts';

type Specs = Record<string, InputSpec>;

const EXPECTED = ['result', 'steps', 'state', 'path', 'error', 'check'];

export async function readCaseTable(file: string, specs: Specs | undefined, defaults: Defaults): Promise<SavedCase[]> {
  const table = await readTable(file, { expected: Object.keys(specs ?? {}), totals: 'keep', notes: 'keep' });
  const columns = table.columns.map((heading, at) => {
    const place = placeOf(heading, specs);
    return { heading, place, values: valuesOf(table, at, place, specs) };
  });
  if (table.rows.length > 0 && !columns.some(({ place }) => place[0] === 'expect')) {
    throw new UserError('No column says what to expect. Add one such as "result.total", "path" or "error".');
  }
  return table.rows.map((cells, row) => {
    const line = table.lines?.[row] ?? 1;
    const given = columns.flatMap((column, at) => (textOf(cells[at]) ? [{ ...column, text: textOf(cells[at]) }] : []));
    // Named for what it is given, a row keeps its name when rows are added or sorted.
    const setUp = given.filter(({ place }) => ['inputs', 'pins'].includes(place[0] ?? ''));
    const name = setUp.map(
      ({ place, values }) => `${place.at(-1)}=${JSON.stringify(values[row]).replace(/^"|"$/g, '')}`,
    );
    const draft = { name: name.join(', ') || 'defaults', ...structuredClone(defaults) };
    for (const { place, values } of given) put(draft, place, values[row]);
    const shaped = checkShape(caseSchema, draft);
    if (!shaped.ok) throw new UserError(`Line ${line}: ${shaped.problems.map(describeProblem).join(' ')}`);
    return { ...shaped.value, file, line };
  });
}

/** Where in a case a column's cells go. An input's own name outranks the words that a case uses. */
function placeOf(heading: string, specs: Specs | undefined): string[] {
  const inputNamed = (name: string): string | undefined =>
    Object.keys(specs ?? {}).find((input) => foldName(input) === foldName(name));
  const input = inputNamed(heading);
  if (input) return ['inputs', input];
  const [first = '', ...rest] = heading
    .trim()
    .replace(/^expect(ed)?[. ]/i, '')
    .split('.');
  const word = first.toLowerCase();
  if (EXPECTED.includes(word)) return ['expect', word, ...rest];
  if (word === 'pins' && rest.length > 0) return [word, ...rest];
  if (word === 'inputs' && rest.length > 0) return [word, inputNamed(rest[0] ?? '') ?? rest[0] ?? '', ...rest.slice(1)];
  if (rest.length === 0 && (word === 'case' || (word === 'name' && specs))) return ['name'];
  if (rest.length === 0 && specs && /^(description|notes?|comments?)$/.test(word)) return ['description'];
  if (!specs) return ['inputs', first, ...rest];
  const known = [
    ...Object.keys(specs),
    'case',
    'note',
    'result.FIELD',
    'steps.STEP.FIELD',
    'pins.STEP.FIELD',
    'path',
    'state',
    'error',
  ];
  throw new UserError(
    `The column "${heading}" is no input, and nothing that a case expects. ${suggest(heading, known)}`,
  );
}

function valuesOf(table: Table, column: number, place: string[], specs: Specs | undefined): unknown[] {
  const [part, key = '', deeper] = place;
  const texts = table.rows.map((cells) => textOf(cells[column]));
  if (part === 'expect' && key === 'path') return texts.map((text) => text.split(/[\s,>→]+/).filter(Boolean));
  if (part === 'expect' && key === 'state') return texts.map((text) => text.toUpperCase());
  if (part === 'expect' ? ['error', 'check'].includes(key) : place.length === 1) return texts;

  const spec = part === 'inputs' && !deeper ? (member(specs, key) as InputSpec | undefined) : undefined;
  const type = spec && COLUMN_OF_INPUT[spec.type];
  return readColumn(table, column, type, {}).map((typed, row) => {
    const text = texts[row] ?? '';
    const value = !type && /^[[{]|^null$/.test(text) ? (tryParseJson(text) ?? (text === 'null' ? null : typed)) : typed;
    return part === 'expect' && typeof value !== 'object' ? new Cell(text, value) : value;
  });
}

function textOf(cell: unknown): string {
  return String(cell ?? '').trim();
}

function put(target: Record<string, unknown>, [key = '', ...rest]: string[], value: unknown): void {
  const inner = member(target, key);
  const next = rest.length === 0 ? value : isRecord(inner) ? inner : {};
  Object.defineProperty(target, key, { value: next, enumerable: true, writable: true, configurable: true });
  if (rest.length > 0) put(next as Record<string, unknown>, rest, value);
}
