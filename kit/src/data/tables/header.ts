// Tells a table's header from the titles above it.
import { UserError } from '../../system/errors.ts';
import type { Row } from '../documents/document.ts';
import { foldName } from '../spelling.ts';
import { isFilled, isValue, kindOf, locateLine, SAMPLE_ROWS, type Sheet, type TableRules } from './sheet.ts';

export interface Header {
  /** Its position among the rows. */
  at: number;
  /** What settled it: the SOP's `header`, the columns that the SOP names, or the look of the rows alone. */
  by: 'line' | 'names' | 'shape';
}

export function findHeader(sheet: Sheet, { header, expected = [] }: TableRules): Header {
  const { name, rows } = sheet;
  if (rows.length === 0) throw new UserError(`${name} is empty.`);
  if (header !== undefined) {
    const at = rows.findIndex(({ line }) => line === header);
    if (at < 0) throw new UserError(`${name}, ${locateLine(sheet, header)} is empty, so it cannot be the header.`);
    return { at, by: 'line' };
  }
  const named = findByNames(rows.slice(0, SAMPLE_ROWS), expected);
  if (named >= 0) return { at: named, by: 'names' };
  const at = findByShape(sheet);
  if (at < 0) throw new UserError(`${name} has no header row. Add one, or give its line as "header".`);
  return { at, by: 'shape' };
}

/** The position of the row that has the most of these names, or -1. */
export function findByNames(rows: Row[], expected: string[]): number {
  const wanted = expected.map(foldName);
  const hits = rows.map(({ cells }) => cells.filter((cell) => wanted.includes(foldName(String(cell)))).length);
  const most = hits.reduce((a, b) => Math.max(a, b), 0);
  if (most < Math.max(1, Math.min(2, wanted.length))) return -1;
  // A title may be the name of a column too.
  const widest = rows.reduce((width, { cells }, at) => (hits[at] === most ? Math.max(width, cells.length) : width), 0);
  return rows.findIndex(({ cells }, at) => hits[at] === most && cells.length === widest);
}

export function isNames({ cells }: Row): boolean {
  return !cells.some(isValue);
}

/** The width at which the rows hold the most cells, so that a few short lines above a table do not outvote it. */
export function usualWidth(widths: number[]): number {
  const cells = (wanted: number): number => wanted * widths.filter((each) => each === wanted).length;
  return [...new Set(widths)].sort((a, b) => cells(b) - cells(a) || b - a)[0] ?? 1;
}

function findByShape(sheet: Sheet): number {
  const rows = sheet.rows.slice(0, SAMPLE_ROWS);
  const filled = ({ cells }: Row): number => cells.filter(isFilled).length;
  const width = usualWidth(rows.map(filled).filter((count) => count > 1));
  const first = rows.findIndex((row) => filled(row) >= width);
  const [above, firstRow] = [rows[first - 1], rows[first]];
  if (!firstRow) return 0;
  // A header may be too short for the row under it, or leave some columns unnamed.
  const isUnderHeader = above && !firstRow.isApart && filled(above) > 1 && isNames(above);
  if (isNames(firstRow)) return first;
  if (isUnderHeader) return first - 1;
  const below = rows.findIndex((row, at) => at > first && row.isApart && filled(row) >= width && isNames(row));
  if (below >= 0) return below;
  // Dates can be headings, and amounts cannot.
  return firstRow.cells.some((cell) => kindOf(cell) === 'number' && isValue(cell)) ? -1 : first;
}
