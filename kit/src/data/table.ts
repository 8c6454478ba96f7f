// The one table reader, for gates and built-in tools alike.
import { extname } from 'node:path';
import { UserError } from '../system/errors.ts';
import { clip } from '../system/text.ts';
import { columnLetters } from './documents/document.ts';
import type { ReadOptions } from './documents/index.ts';
import { isRecord, member, show } from './json.ts';
import { parseJson } from './json-text.ts';
import { MAX_ROWS } from './source-file.ts';
import { foldName } from './spelling.ts';
import { readDelimited } from './tables/delimited.ts';
import { tableOfSheet } from './tables/records.ts';
import { locateLine, type SetAside, type TableRules } from './tables/sheet.ts';

export interface Table {
  name: string;
  /** Cells are text in a `text`, text or numbers in a `workbook`, and any value in `json`. */
  format: 'text' | 'workbook' | 'json';
  columns: string[];
  rows: unknown[][];
  /** The line on which each row starts, where the file has a line to a row. */
  lines?: number[];
  /** Where each column stands in the file, from 0. */
  positions?: number[];
  delimiter?: string | undefined;
  sheet?: string | undefined;
  /** Every line that has something in it, and is neither the header nor a record. */
  setAside: SetAside[];
  /** What had to be chosen to read it. */
  notes: string[];
}

export interface TableOptions extends TableRules, ReadOptions {
  /** A sheet's name, or the position of a sheet or of a document's table, from 1. */
  sheet?: string | number | undefined;
}

const MOST_LINES_NOTED = 20;

export async function readTable(file: string, options: TableOptions = {}): Promise<Table> {
  const document = await (await import('./documents/index.ts')).readDocument(file, options);
  const table =
    document.format === 'text'
      ? parseTable(document.text, document.name, options)
      : (await import('./tables/in-document.ts')).tableIn(document, options);
  return { ...table, notes: [...document.notes, ...table.notes] };
}

export function parseTable(text: string, name: string, rules: TableRules = {}): Table {
  const extension = extname(name).toLowerCase();
  if (['.jsonl', '.ndjson'].includes(extension) && !/^\s*\[/.test(text)) return fromJsonLines(text, name);
  if (extension !== '.json' && !/^\s*(\[\s*)?\{\s*"/.test(text)) return tableOfSheet(readDelimited(text, name), rules);
  return /^\s*\{.*\}\s*\n\s*\{/.test(text) ? fromJsonLines(text, name) : tableOf(parseJson(text, name), name);
}

/** For the draft: what was chosen, and the lines that were set aside. */
export function notesOnTable(table: Table): string[] {
  const { name, notes, setAside } = table;
  const lines = setAside.slice(0, MOST_LINES_NOTED).map(({ line, text, reason }) => {
    return `${name}, ${locateLine(table, line)} was set aside (${reason}): ${JSON.stringify(clip(text, 120))}`;
  });
  const more = setAside.length - lines.length;
  return [...notes, ...lines, ...(more > 0 ? [`${name}: ${more} more lines were set aside.`] : [])];
}

/** From a list of objects, or an object that holds one such list. */
export function tableOf(value: unknown, name: string): Table {
  const lists = isRecord(value) ? Object.values(value).filter(Array.isArray) : [value];
  const [records, another] = lists.length > 1 ? lists.filter((list) => isRecord(member(list, 0))) : lists;
  if (!Array.isArray(records) || another) throw new UserError(`${name} is ${show(value)}, and not one list of rows.`);
  if (records.length > MAX_ROWS) throw new UserError(`${name} has more than the limit of ${MAX_ROWS} rows. Split it.`);
  const names = new Set<string>();
  for (const [index, record] of records.entries()) {
    if (!isRecord(record)) throw new UserError(`${name}, row ${index + 1}: ${show(record)} is not an object.`);
    for (const key in record) names.add(key);
  }
  const columns = [...names];
  const rows = records.map((record) => columns.map((column) => member(record, column)));
  return { name, format: 'json', columns, rows, setAside: [], notes: [] };
}

export function locateRow(table: Table, row: number): string {
  return table.lines ? locateLine(table, table.lines[row]) : `row ${row + 1}`;
}

/** `line 4, column Amount`, or `sheet March, cell D4, column Amount`. */
export function locateCell(table: Table, row: number, column: number): string {
  const { sheet, lines, positions, columns } = table;
  const cell = `${columnLetters(positions?.[column] ?? column)}${lines?.[row]}`;
  return `${sheet === undefined ? locateRow(table, row) : `sheet ${sheet}, cell ${cell}`}, column ${columns[column]}`;
}

/** The position of a column, or -1. Case and punctuation may differ, and `amount` finds `Amount (USD)` if no other does. */
export function findColumn({ columns }: Table, name: string): number {
  if (columns.includes(name)) return columns.indexOf(name);
  for (const simplify of [(heading: string) => heading, (heading: string) => heading.replace(/[([（].*/, '')]) {
    const found = columns.filter((heading) => foldName(simplify(heading)) === foldName(name));
    if (found.length === 1) return columns.indexOf(found[0] ?? '');
  }
  return -1;
}

function fromJsonLines(text: string, name: string): Table {
  const records: unknown[] = [];
  const lines: number[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    records.push(parseJson(line, `${name}, line ${index + 1}`));
    lines.push(index + 1);
  }
  return { ...tableOf(records, name), lines };
}
