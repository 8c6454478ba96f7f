import type { Produced } from '../../data/artifact.ts';
import {
  INTEGER,
  listOf,
  NUMBER,
  objectOf,
  TEXT,
  type Type,
  typeOfField,
  typeOfItems,
  UNKNOWN,
} from '../../flow/cel/types.ts';
import { suggest } from '../../system/suggest.ts';
import type { Call, Workplace } from '../call.ts';

/** Throws a `UserError` for bad input. */
export type Builtin = (input: unknown, context: Call & Workplace) => Produced | Promise<Produced>;

export interface BuiltinEntry {
  summary: string;
  /** The keys of `with`, for static checks. */
  required: string[];
  optional: string[] | 'any';
  /** The type of its result, from that of `with`. `--plan` refuses a read of any other field. */
  gives(input: Type): Type;
  load(): Promise<{ default: Builtin }>;
}

export const BUILTINS: Record<string, BuiltinEntry> = {
  match: {
    summary: 'Pairs the rows of two lists one to one, within tolerances: {pairs, left, right, count}.',
    required: ['left', 'right', 'by'],
    optional: [],
    gives(input) {
      const rowOf = (side: string): Type => typeOfItems(typeOfField(input, side) ?? UNKNOWN);
      const [left, right] = [rowOf('left'), rowOf('right')];
      const pair = objectOf({ left, right, differences: { type: 'object' }, alternatives: INTEGER });
      return objectOf({ pairs: listOf(pair), left: listOf(left), right: listOf(right), count: INTEGER });
    },
    load: () => import('./match.ts'),
  },
  'read-table': {
    summary: 'Reads a workbook, CSV or JSON, or a table in a PDF, Word file, mail or web page: {rows, count, columns}.',
    required: ['file'],
    optional: [
      'columns',
      'required',
      'sheet',
      'header',
      'totals',
      'notes',
      'encoding',
      'decimal',
      'dates',
      'first_year',
    ],
    gives: () =>
      objectOf({
        rows: listOf({ type: 'object' }),
        count: INTEGER,
        columns: listOf(TEXT),
        set_aside: listOf(objectOf({ line: INTEGER, text: TEXT, reason: TEXT })),
      }),
    load: () => import('./read-table.ts'),
  },
  'read-json': {
    summary: 'Reads a JSON file as it is, or the data of an artifact.',
    required: ['file'],
    optional: [],
    gives: () => UNKNOWN,
    load: () => import('./read-json.ts'),
  },
  'read-text': {
    summary: 'Reads a text file, PDF, Word file, workbook, mail, web page or scan as {text, name}.',
    required: ['file'],
    optional: ['encoding', 'raw'],
    gives: () => objectOf({ text: TEXT, name: TEXT }),
    load: () => import('./read-text.ts'),
  },
  render: {
    summary:
      'Fills a Markdown template with the other keys of "with", and writes a DRAFT as .md, .docx, .html or .pdf: {file, text}.',
    required: [],
    optional: 'any',
    gives: () => objectOf({ file: TEXT, text: TEXT }),
    load: () => import('./render.ts'),
  },
  wait: {
    summary: 'Waits for a number of seconds: {seconds}.',
    required: ['seconds'],
    optional: [],
    gives: () => objectOf({ seconds: NUMBER }),
    load: () => import('./wait.ts'),
  },
  'write-xlsx': {
    summary: 'Writes rows as a workbook of typed cells, on one sheet or several: {file, count}.',
    required: [],
    optional: ['rows', 'columns', 'sheet', 'sheets', 'file'],
    gives: () => objectOf({ file: TEXT, count: INTEGER }),
    load: () => import('./write-xlsx.ts'),
  },
  'write-csv': {
    summary: 'Writes rows as a CSV file that is safe to open in a spreadsheet: {file, count}.',
    required: ['rows'],
    optional: ['file', 'columns', 'delimiter'],
    gives: () => objectOf({ file: TEXT, count: INTEGER }),
    load: () => import('./write-csv.ts'),
  },
};

/** What is wrong with the keys of a built-in's `with`. */
export function checkBuiltinArguments(name: string, keys: string[]): string[] {
  const { required = [], optional = [] } = BUILTINS[name] ?? {};
  const known = [...required, ...optional];
  const unknown = optional === 'any' ? [] : keys.filter((key) => !known.includes(key));
  return [
    ...unknown.map((key) => `${name} takes no "${key}". ${suggest(key, known)}`),
    ...required.filter((key) => !keys.includes(key)).map((key) => `${name} needs "${key}" under "with".`),
  ];
}
