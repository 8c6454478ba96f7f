// Accounts for every line of a table: it is the header, or a record, or is set aside with a reason.
// A line that could be a record is never set aside. The table is refused, with the key that settles it.
import { UserError } from '../../system/errors.ts';
import type { Row } from '../documents/document.ts';
import type { Table } from '../table.ts';
import { findHeader, type Header, isNames } from './header.ts';
import { findNotes, misfits } from './notes.ts';
import {
  faultAt,
  isFilled,
  isValueKind,
  type Kind,
  kindOf,
  kindsOfColumns,
  locateLine,
  type Sheet,
  type SheetRow,
  setAside,
  type TableRules,
} from './sheet.ts';
import { findTotals } from './totals.ts';

/** As under the header of a Markdown table. */
const RULE = /^[-:=_+ ]{3,}$/;

export function tableOfSheet(sheet: Sheet, rules: TableRules): Table {
  const found = findHeader(sheet, rules);
  const header = sheet.rows[found.at] as SheetRow;
  const above = sheet.rows.slice(0, found.at);
  const reasons = new Map<Row, string>(above.map((row) => [row, 'above the header']));
  const stretches = splitBody(sheet.rows.slice(found.at + 1), header, reasons);
  const body = stretches.flat();
  const kinds = kindsOfColumns(body, header.cells.length);
  if (found.by !== 'line' && !sheet.isPaged) refuseRecordAbove(sheet, above, header, kinds);
  if (found.by === 'shape' && !sheet.isPaged) refuseHeaderAbove(sheet, above.at(-1), header, kinds);

  for (const rows of stretches) {
    for (const [row, reason] of findNotes(sheet, rows, kinds, rules.notes)) reasons.set(row, reason);
  }
  const candidates = body.filter((row) => !reasons.has(row));
  if (rules.notes !== 'keep') refuseSecondHeader(sheet, candidates, found, kinds);
  refuseLongRow(sheet, candidates, header);
  for (const [row, reason] of findTotals(sheet, candidates, rules.totals)) reasons.set(row, reason);

  const records = candidates.filter((row) => !reasons.has(row));
  const { columns, positions } = nameColumns(sheet, header, records);
  const lines = [...sheet.setAside, ...[...reasons].map(([row, reason]) => setAside(row, reason))];
  return {
    name: sheet.name,
    format: sheet.sheet === undefined ? 'text' : 'workbook',
    columns,
    rows: records.map(({ cells }) => positions.map((at) => cells[at] ?? '')),
    lines: records.map(({ line }) => line),
    positions,
    delimiter: sheet.delimiter,
    sheet: sheet.sheet,
    setAside: lines.sort((a, b) => a.line - b.line),
    notes: [],
  };
}

/** The rows under the header, cut where a page starts. What is only layout goes into `reasons`. */
function splitBody(rows: SheetRow[], header: Row, reasons: Map<Row, string>): SheetRow[][] {
  const width = header.cells.length;
  const stretches: SheetRow[][] = [[]];
  for (const [at, row] of rows.entries()) {
    const { cells } = row;
    const isRepeat =
      width > 1 && cells.length === width && cells.every((cell, column) => cell === header.cells[column]);
    const mayBeRule = at === 0 || (cells.length === 1 && width > 1);
    if (isRepeat || row.startsPage) stretches.push([]);
    if (isRepeat) reasons.set(row, 'the header again');
    else if (mayBeRule && cells.filter(isFilled).every((cell) => RULE.test(String(cell)))) reasons.set(row, 'a rule');
    else stretches.at(-1)?.push(row);
  }
  return stretches;
}

/** It fills most columns, and is no label with its value. */
function isMoreThanTitle(cells: Row['cells'], kinds: Kind[]): boolean {
  const filled = cells.filter(isFilled);
  return filled.length > Math.max(1, kinds.length / 2) && !/[:：]$/.test(String(filled[0]));
}

/** Where all is text, the first record looks like a header, and is fuller than a header that leaves a column unnamed. */
function refuseHeaderAbove(sheet: Sheet, above: Row | undefined, header: SheetRow, kinds: Kind[]): void {
  const standsOut = header.cells.some((cell, column) => kinds[column] !== kindOf(cell));
  if (!above || header.isApart || standsOut || !isNames(above) || !isMoreThanTitle(above.cells, kinds)) return;
  const both = `${locateLine(sheet, above.line)} and ${locateLine(sheet, header.line)}`;
  throw new UserError(
    `${sheet.name}: ${both} could each be the header. Add header: ${above.line} or header: ${header.line}.`,
  );
}

function refuseRecordAbove(sheet: Sheet, above: Row[], header: Row, kinds: Kind[]): void {
  const looksLikeRecord = ({ cells }: Row): boolean =>
    isMoreThanTitle(cells, kinds) &&
    cells.some((cell, column) => isValueKind(kinds[column]) && kindOf(cell) === kinds[column]);
  const row = above.find(looksLikeRecord);
  if (!row) return;
  const fix = `Move it below, or add header: ${header.line} if it is none.`;
  throw faultAt(sheet, row, `looks like a record, and stands above the header. ${fix}`);
}

/** A row of words that starts a block, where the others have values. */
function refuseSecondHeader(sheet: Sheet, rows: SheetRow[], { at, by }: Header, kinds: Kind[]): void {
  const rival = rows.find(
    (row, index) =>
      (row.isApart || (index === 0 && by === 'shape')) &&
      row.cells.some((cell, column) => isValueKind(kinds[column]) && misfits(cell, kinds[column])) &&
      isNames(row),
  );
  if (!rival) return;
  const both = `${locateLine(sheet, sheet.rows[at]?.line)} and ${locateLine(sheet, rival.line)}`;
  const fix = `Add header: ${rival.line} if the second is, or notes: keep if it is a record. Keep two tables in two files or sheets.`;
  throw new UserError(`${sheet.name}: ${both} could each be the header. ${fix}`);
}

/** In a text, such a row means that a value was cut in two. A sheet's columns cannot slip. */
function refuseLongRow(sheet: Sheet, rows: Row[], header: Row): void {
  const long = sheet.delimiter && rows.find(({ cells }) => cells.length > header.cells.length);
  if (!long) return;
  const counts = `has ${long.cells.length} cells, and the header on line ${header.line} has ${header.cells.length}`;
  throw faultAt(sheet, long, `${counts}. Put quotes around any value that holds "${sheet.delimiter}".`);
}

/** Those that have a heading or a value. */
function nameColumns(sheet: Sheet, header: Row, records: Row[]): { columns: string[]; positions: number[] } {
  const width = records.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  const isUsed = (at: number): boolean =>
    isFilled(header.cells[at]) || records.some(({ cells }) => isFilled(cells[at]));
  const positions = [...Array(width).keys()].filter(isUsed);
  const columns = positions.map((at) => String(header.cells[at] ?? '') || `column ${at + 1}`);
  const twice = columns.find((column, at) => columns.indexOf(column) !== at);
  if (twice) {
    throw new UserError(
      `${sheet.name}, ${locateLine(sheet, header.line)}: two columns are named "${twice}". Rename one.`,
    );
  }
  return { columns, positions };
}
