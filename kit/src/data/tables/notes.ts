// Lines among a table's rows that may be no records: notes, units, and the head or foot of a page.
import type { Cell, Row } from '../documents/document.ts';
import { CURRENCY } from '../numbers.ts';
import {
  type Choice,
  faultAt,
  isFilled,
  isKnown,
  isValueKind,
  type Kind,
  kindOf,
  type Sheet,
  type SheetRow,
} from './sheet.ts';
import { isTotalLabel } from './totals.ts';

const MARKED_AS_NOTE = /^(?:[#*]+\s|\*+\p{L}|(?:notes?|sources?|[注註]|[備备][註注考])\s?[:：]|page \d)/iu;
/** As a database's client ends a result. */
const ROW_COUNT = /^\(?(\d+) (?:rows?|records?)(?: affected| selected)?[).]?$/i;
const UNIT = new RegExp(String.raw`^(?:[([]?(?:${CURRENCY}|%|°[CF]|[kmcμ]?(?:g|m|l|s|L)|h|pcs)[)\]]?|-)$`, 'u');

/**
 * The reason for each such line of one stretch of the table. Only a line with next to nothing in it is in question.
 * Around the records, two signs make it a note, and one sign is doubt. Among them it is never more than doubt.
 */
export function findNotes(sheet: Sheet, rows: SheetRow[], kinds: Kind[], rule: Choice | undefined): Map<Row, string> {
  const notes = new Map<Row, string>();
  if (rule === 'keep') return notes;
  const isSparse = ({ cells }: Row): boolean => {
    const hasLittle = sheet.isPaged || cells.filter(isFilled).length <= Math.max(1, kinds.length / 2);
    const fitsValues = (cell: Cell, column: number): boolean => isValueKind(kinds[column]) && isValueKind(kindOf(cell));
    return hasLittle && !cells.some(fitsValues);
  };
  const isMisfit = ({ cells }: Row): boolean => cells.some((cell, column) => misfits(cell, kinds[column]));
  const doubt = (row: Row): void => {
    if (rule !== 'skip') throw faultAt(sheet, row, 'may be a note or a record. Add notes: skip or notes: keep.');
    notes.set(row, 'a note, by notes: skip');
  };

  const last = rows.at(-1);
  if (last && ROW_COUNT.exec(last.cells.join())?.[1] === String(rows.length - 1))
    notes.set(last, 'a count of the rows');
  if (kinds.length < 2) return notes;
  if (rows[0] && isUnits(rows[0], kinds)) notes.set(rows[0], 'the units of the columns');

  const sparse = rows.map(isSparse);
  const [firstFull, lastFull] = [sparse.indexOf(false), sparse.lastIndexOf(false)];
  const followsTotal = rows[lastFull]?.cells.some(isTotalLabel) ?? false;
  let isApart = false;
  for (const [at, row] of rows.entries()) {
    if (!sparse[at] || notes.has(row)) continue;
    const isBelow = at > lastFull && (lastFull >= 0 || sheet.isPaged === true);
    const isAtTopOfPage = at < firstFull && rows[0]?.startsPage === true;
    if (isBelow || isAtTopOfPage) {
      isApart ||= row.isApart && isBelow;
      const isMarked = MARKED_AS_NOTE.test(String(row.cells.find(isFilled)));
      // On a page, every record has a value, or the line would have been joined to the one above.
      const signs = [isApart || isAtTopOfPage, followsTotal && isBelow, isMisfit(row), isMarked, sheet.isPaged];
      const count = signs.filter(Boolean).length;
      if (count > 1) notes.set(row, isBelow ? 'a note below the records' : 'the head of a page');
      else if (count === 1) doubt(row);
    } else if (isMisfit(row) || sheet.isPaged) doubt(row);
  }
  return notes;
}

/** Words where the column has numbers or dates, or a phrase where it has codes. */
export function misfits(cell: Cell, kind: Kind | undefined): boolean {
  if (!isKnown(cell) || kindOf(cell) !== 'text') return false;
  return isValueKind(kind) || (kind === 'code' && String(cell).includes(' '));
}

/** `, , mg, (%)` */
function isUnits({ cells }: Row, kinds: Kind[]): boolean {
  const isUnit = (cell: Cell, column: number): boolean => kinds[column] === 'number' && UNIT.test(String(cell));
  return cells.every((cell, column) => cell === '' || isUnit(cell, column));
}
