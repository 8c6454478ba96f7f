// The lines of a table before any is known to be a header, a record or something else.
import { UserError } from '../../system/errors.ts';
import { isPlaceholder, meaningOf } from '../column.ts';
import type { Cell, Row } from '../documents/document.ts';
import { isGap } from '../gaps.ts';

export interface SheetRow extends Row {
  /** An empty line or the end of a page comes before it. */
  isApart: boolean;
  startsPage?: boolean;
}

/** A line that is neither the header nor a record. */
export interface SetAside {
  line: number;
  text: string;
  reason: string;
}

export interface Sheet {
  /** The file's. */
  name: string;
  rows: SheetRow[];
  setAside: SetAside[];
  /** Its name in a workbook. */
  sheet?: string | undefined;
  delimiter?: string;
  /** It was cut from the pages of a PDF, which carry text of their own around the table. */
  isPaged?: boolean;
}

/** `keep` reads the lines in question as records, and `skip` sets them aside. */
export type Choice = 'keep' | 'skip';

/** What an SOP can say of a table. */
export interface TableRules {
  /** Names of columns that the caller will ask for, which help to find the header. */
  expected?: string[] | undefined;
  /** The header's line. */
  header?: number | undefined;
  totals?: Choice | undefined;
  notes?: Choice | undefined;
}

/** What most of a column's cells are. A code is one word with a digit in it, such as `INV-7`. */
export type Kind = 'number' | 'date' | 'code' | 'text';

/** How many rows are looked at to find the separator, the header and the kind of each column. */
export const SAMPLE_ROWS = 60;

export function kindOf(cell: Cell): Kind {
  const { kind, text } = meaningOf(cell, {});
  if (kind === 'number' || kind === 'date') return kind;
  return /^\S*\d\S*$/.test(text) ? 'code' : 'text';
}

export function isValueKind(kind: Kind | undefined): boolean {
  return kind === 'number' || kind === 'date';
}

/** A number or a date, which a heading seldom is. A year often is. */
export function isValue(cell: Cell): boolean {
  return isValueKind(kindOf(cell)) && !/^(19|20)\d\d$/.test(String(cell));
}

export function isFilled(cell: Cell | undefined): cell is Cell {
  return cell !== undefined && cell !== '';
}

/** It says something, unlike an empty cell, a gap or `n/a`. */
export function isKnown(cell: Cell | undefined): cell is Cell {
  return isFilled(cell) && !isGap(cell) && !isPlaceholder(String(cell));
}

export function kindsOfColumns(rows: Row[], width: number): Kind[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.filter(isFilled).length > 1);
  return Array.from({ length: width }, (_, column) => {
    const kinds = sample.flatMap(({ cells }) => (isKnown(cells[column]) ? kindOf(cells[column]) : []));
    const isMost = (wanted: Kind): boolean => kinds.filter((kind) => kind === wanted).length > kinds.length / 2;
    return (['number', 'date', 'code'] as const).find(isMost) ?? 'text';
  });
}

export function setAside({ line, cells }: Row, reason: string): SetAside {
  return { line, text: cells.filter(isFilled).join(', '), reason };
}

/** `line 4`, or `sheet March, row 4`. */
export function locateLine({ sheet }: Pick<Sheet, 'sheet'>, line: number | undefined): string {
  return sheet === undefined ? `line ${line}` : `sheet ${sheet}, row ${line}`;
}

/** `fault` follows the line's place. */
export function faultAt(sheet: Sheet, { line }: Row, fault: string): UserError {
  return new UserError(`${sheet.name}, ${locateLine(sheet, line)} ${fault}`);
}
