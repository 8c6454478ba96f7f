// A workbook of typed cells. Text is stored as text, so no value is ever a formula.
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { UserError } from '../../system/errors.ts';
import { columnLetters } from '../documents/document.ts';
import { isGap } from '../gaps.ts';
import { withoutControls } from './xml.ts';

export interface SheetToWrite {
  name: string;
  columns: string[];
  rows: unknown[][];
}

/** Excel's own. */
const MOST = { rows: 1_048_575, columns: 16_384, characters: 32_767, nameCharacters: 31 };
const BARRED_IN_NAME = /[[\]:*?/\\]|^'|'$/;
/** Programs count the days before March 1900 differently. */
const ISO_DATE = /^(?:19(?!00)|[2-9]\d)\d\d-\d\d-\d\d(?:[T ](\d\d:\d\d(?::\d\d)?))?$/;
const WIDTH = { least: 10, most: 60 };

export async function workbookOf(sheets: SheetToWrite[]): Promise<Buffer> {
  const names = new Set<string>();
  for (const { name, columns, rows } of sheets) {
    if (!name.trim() || name.length > MOST.nameCharacters || BARRED_IN_NAME.test(name)) {
      throw new UserError(
        `"${name}" cannot name a sheet. Give up to ${MOST.nameCharacters} characters, and none of [ ] : * ? / \\`,
      );
    }
    if (names.has(name.toLowerCase())) throw new UserError(`Two sheets are named "${name}". Rename one.`);
    names.add(name.toLowerCase());
    if (rows.length > MOST.rows || columns.length > MOST.columns) {
      throw new UserError(
        `A sheet holds ${MOST.rows} rows of ${MOST.columns} columns, and "${name}" has more. Split it.`,
      );
    }
  }
  return writeExcelFile(sheets.map(layOut)).toBuffer();
}

function layOut({ name, columns, rows }: SheetToWrite) {
  const valuesIn = (column: number): unknown[] => rows.map((cells) => cells[column]);
  const formats = columns.map((_heading, column) => numberFormat(valuesIn(column)));
  const cellAt = (value: unknown, column: number, row: number): Cell => {
    if (value === null || value === undefined || value === '') return null;
    if (typeof value === 'number') return { value, type: Number, ...formats[column] };
    if (typeof value === 'boolean') return { value, type: Boolean };
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if (text.length > MOST.characters) {
      const place = `Sheet ${name}, cell ${columnLetters(column)}${row + 2}`;
      throw new UserError(
        `${place} would have more than the ${MOST.characters} characters that a cell holds. Shorten it.`,
      );
    }
    return dateCell(text) ?? { ...textCell(text), ...(isGap(text) && { backgroundColor: '#FFF2A8' }) };
  };
  const header = columns.map((heading): Cell => ({ ...textCell(heading), fontWeight: 'bold' }));
  return {
    sheet: withoutControls(name),
    data: [header, ...rows.map((cells, row) => cells.map((value, column) => cellAt(value, column, row)))],
    columns: columns.map((heading, column) => ({ width: widthOf([heading, ...valuesIn(column)]) })),
    stickyRowsCount: 1,
  };
}

/** The text format keeps a cell text when someone edits it. A workbook spells a character as `_x000D_`. */
function textCell(text: string) {
  const value = withoutControls(text).replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_');
  return { value, type: String, format: '@', wrap: text.includes('\n') };
}

function dateCell(text: string): Cell | undefined {
  const [iso, time] = ISO_DATE.exec(text) ?? [];
  const value = iso ? new Date(time ? `${iso.replace(' ', 'T')}Z` : iso) : undefined;
  // 30 February would come back as a day in March.
  if (!value || value.toJSON()?.slice(0, 10) !== text.slice(0, 10)) return undefined;
  return { value, type: Date, format: time ? 'yyyy-mm-dd hh:mm:ss' : 'yyyy-mm-dd' };
}

/** Amounts show their cents, and a long whole number all its digits. No format hides a digit. */
function numberFormat(values: unknown[]): { format?: string } {
  const numbers = values.filter((value) => typeof value === 'number');
  if (numbers.every(Number.isInteger)) return { format: '0' };
  return numbers.every((number) => Number(number.toFixed(2)) === number) ? { format: '#,##0.00' } : {};
}

function widthOf(values: unknown[]): number {
  const room = (value: unknown): number => String(value ?? '').length + (typeof value === 'number' ? 7 : 3);
  return Math.min(
    WIDTH.most,
    values.reduce<number>((most, value) => Math.max(most, room(value)), WIDTH.least),
  );
}
