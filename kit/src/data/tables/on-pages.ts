// A PDF or a scan has no cells, only words at places. Here each run of words goes to the heading that it stands under.
import { UserError } from '../../system/errors.ts';
import { clip, listSome } from '../../system/text.ts';
import { type Document, type Line, rowOf } from '../documents/document.ts';
import { findByNames, isNames } from './header.ts';
import { faultAt, isFilled, isValue, kindOf, type Sheet, type SheetRow, setAside, type TableRules } from './sheet.ts';
import { isSummaryLabel } from './totals.ts';

interface Span {
  left: number;
  right: number;
}

interface PageRow extends SheetRow {
  cells: string[];
  spans: Span[];
}

/** A header may be wrapped, so its first record can be a few lines down. */
const LINES_TO_FIRST_RECORD = 3;
const BY_AGENT = 'An agent step can read such a file, with a trace.';
/** `Date: 4 March` is a label with its value, and no heading. */
const LABEL_END = /[:：](?: |$)/;

export function sheetOfPages({ name, lines }: Document, rules: TableRules): { sheet: Sheet; header: number } {
  const all = lines.flatMap((_line, at) => rowAt(lines, at) ?? []);
  const start = findHeadings(name, all, rules);
  const header = all[start] as PageRow;
  const sheet: Sheet = { name, rows: all.slice(0, start), setAside: [], isPaged: true };
  const { own, others } = splitAtOtherTables(all.slice(start), header);
  const columns = widen(header.spans, own);
  const isFull = (row: PageRow): boolean => row.cells.length > columns.length / 2 && !isNames(row);
  const leaveOut = (row: PageRow, reason: string, mayBeRecord: boolean): void => {
    if (mayBeRecord && rules.notes !== 'skip') {
      throw faultAt(sheet, row, `may be a record, but is ${reason}. Add notes: skip if it is none. ${BY_AGENT}`);
    }
    sheet.setAside.push(setAside(row, reason));
  };

  let above: SheetRow | undefined;
  for (const row of own) {
    const cells = cellsOf(row, columns);
    if (!cells) {
      if (above && !row.isApart && isFull(row)) {
        throw faultAt(sheet, row, `has cells that run together. ${BY_AGENT}`);
      }
      const followsRecord = above && !row.isApart && row.cells.length > 1 && !isNames(row);
      leaveOut(row, 'not in line with the columns', isFull(row) || Boolean(followsRecord));
      above = undefined;
    } else if (above && isWrappedFrom(above, row, header)) {
      for (const [at, cell] of cells.entries()) above.cells[at] = [above.cells[at], cell].filter(isFilled).join(' ');
    } else {
      above = { ...row, cells };
      sheet.rows.push(above);
    }
  }
  for (const row of others) leaveOut(row, 'under other headings', isFull(row) && cellsOf(row, columns) !== undefined);
  for (const { cells, line } of sheet.rows) rowOf(cells, line);
  return { sheet, header: header.line };
}

/** The table runs until other headings begin, and again from each place where its own are repeated. */
function splitAtOtherTables(rows: PageRow[], header: PageRow): { own: PageRow[]; others: PageRow[] } {
  const [own, others]: [PageRow[], PageRow[]] = [[], []];
  let current = own;
  for (const [at, row] of rows.entries()) {
    if (startsAs(row, header)) current = own;
    else if (row.isApart && isHeadings(rows, at)) current = others;
    current.push(row);
  }
  return { own, others };
}

/** A line of words close under a record, or under the header, goes on with its cells. */
function isWrappedFrom(above: SheetRow, row: PageRow, header: PageRow): boolean {
  const isRecord = !isNames(above) && above.cells.filter(isFilled).length > 1;
  return !row.isApart && isNames(row) && !startsAs(row, header) && (isRecord || startsAs(above, header));
}

function startsAs({ cells }: SheetRow, header: PageRow): boolean {
  return header.cells.every((heading, column) => String(cells[column]).startsWith(heading));
}

function rowAt(lines: Line[], at: number): PageRow | undefined {
  const { text, pieces = [], page } = lines[at] as Line;
  const spans = pieces.flatMap(({ box }) => (box ? { left: box[0], right: box[2] } : []));
  if (spans.length === 0) return undefined;
  const above = lines[at - 1];
  const cells = pieces.map(({ start, end }) => text.slice(start, end));
  return { cells, spans, line: at + 1, isApart: !above?.text, startsPage: above?.page?.number !== page?.number };
}

function findHeadings(name: string, rows: PageRow[], { header, expected = [] }: TableRules): number {
  const given = header === undefined ? findByNames(rows, expected) : rows.findIndex(({ line }) => line === header);
  if (given >= 0) return given;
  const firstOfEach = new Map<string, number>();
  for (const [at, { cells, isApart }] of header === undefined ? rows.entries() : []) {
    const isSecondLine = !isApart && isHeadings(rows, at - 1);
    if (isHeadings(rows, at) && !isSecondLine && !firstOfEach.has(cells.join(', ')))
      firstOfEach.set(cells.join(', '), at);
  }
  const [only, rival] = firstOfEach.values();
  if (only !== undefined && rival === undefined) return only;
  const choices = [...firstOfEach].map(([text, at]) => `line ${rows[at]?.line} (${clip(text, 60)})`);
  const fault = rival === undefined ? 'no table that can be told' : `tables at ${listSome(choices, 5)}`;
  throw new UserError(`${name} has ${fault}. Name the "columns" to read, or give the line of their "header".`);
}

/** A line of words in several columns, with a line of values soon under it. */
function isHeadings(rows: PageRow[], at: number): boolean {
  const row = rows[at];
  if (!row || row.cells.length < 2 || !isNames(row) || row.cells.some((cell) => LABEL_END.test(cell))) return false;
  const isRecord = (below: PageRow): boolean =>
    below.cells.length >= Math.max(2, row.cells.length / 2) && !isNames(below);
  const below = rows.slice(at + 1, at + 1 + LINES_TO_FIRST_RECORD);
  const first = below.findIndex(isRecord);
  return first >= 0 && below.slice(0, first).every(({ isApart }) => !isApart);
}

function overlapping(columns: Span[], { left, right }: Span): number[] {
  return [...columns.keys()].filter((at) => left < (columns[at] as Span).right && right > (columns[at] as Span).left);
}

/** A column is as wide as its heading and the cells that stand under that heading alone. */
function widen(headings: Span[], rows: PageRow[]): Span[] {
  const columns = headings.map((heading) => ({ ...heading }));
  for (const span of rows.flatMap(({ spans }) => (spans.length > headings.length / 2 ? spans : []))) {
    const [at = -1, another] = overlapping(columns, span);
    const column = another === undefined ? columns[at] : undefined;
    if (column)
      Object.assign(column, { left: Math.min(column.left, span.left), right: Math.max(column.right, span.right) });
  }
  return columns;
}

/** Undefined for a line that does not keep to the columns. */
function cellsOf({ cells: runs, spans }: PageRow, columns: Span[]): string[] | undefined {
  const cells = columns.map(() => '');
  for (const [at, run] of runs.entries()) {
    const span = spans[at] as Span;
    const [column = between(columns, span, run), another] = overlapping(columns, span);
    const earlier = cells[column] ?? '';
    const isAcross = another !== undefined && !isSummaryLabel(run);
    if (isAcross || (earlier && (isValue(earlier) || isValue(run)))) return undefined;
    cells[column] = earlier ? `${earlier} ${run}` : run;
  }
  return cells;
}

/** For a run under no heading. A number is set flush right, and so belongs to the heading on its left. */
function between(columns: Span[], { left, right }: Span, run: string): number {
  const before = columns.findLastIndex((column) => column.right <= left);
  const [previous, next] = [columns[before], columns[before + 1]];
  if (!previous || !next) return Math.max(0, before);
  return kindOf(run) === 'number' || left - previous.right < next.left - right ? before : before + 1;
}
