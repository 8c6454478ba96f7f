// A PDF or a scan has no cells, only words at places. Here each run of words goes to the heading that it stands under.
import { UserError } from '../../system/errors.ts';
import { type Document, type Line, rowOf } from '../documents/document.ts';
import { findByNames, isNames } from './header.ts';
import { faultAt, isFilled, isValue, kindOf, type Sheet, type SheetRow, type TableRules } from './sheet.ts';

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

export function sheetOfPages({ name, lines }: Document, rules: TableRules): { sheet: Sheet; header: number } {
  const all = lines.flatMap((_line, at) => rowAt(lines, at) ?? []);
  const start = findHeadings(all, rules);
  const header = all[start];
  if (!header) throw new UserError(`${name} has no table that can be told. Name its "columns", or give its "header".`);
  const sheet: Sheet = { name, rows: all.slice(0, start), setAside: [], isPaged: true };
  const body = all.slice(start);
  const columns = widen(header.spans, body);
  for (const row of body) {
    const cells = cellsOf(row, columns);
    const hasValues = row.cells.length > 1 && !isNames(row);
    if (!cells && hasValues && !row.isApart) {
      throw faultAt(sheet, row, 'has values whose columns cannot be told. Have an agent step read it, with a trace.');
    }
    const above = row === header ? undefined : sheet.rows.at(-1);
    const isWrapped = cells && above && !row.isApart && isNames(row) && above.cells.filter(isFilled).length > 1;
    if (isWrapped && (!isNames(above) || isHeader(above, header))) {
      for (const [column, cell] of cells.entries())
        above.cells[column] = [above.cells[column], cell].filter(isFilled).join(' ');
    } else sheet.rows.push({ ...row, cells: cells ?? [row.cells.join(' ')] });
  }
  for (const { cells, line } of sheet.rows) rowOf(cells, line);
  return { sheet, header: header.line };
}

function isHeader({ cells }: SheetRow, header: PageRow): boolean {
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

/** Where the SOP does not say: the widest line of words that has a line of values soon under it. */
function findHeadings(rows: PageRow[], { header, expected = [] }: TableRules): number {
  if (header !== undefined) return rows.findIndex(({ line }) => line === header);
  const named = findByNames(rows, expected);
  if (named >= 0) return named;
  const widths = rows.map((row, at) => {
    const isRecord = (below: PageRow): boolean => below.cells.length > row.cells.length / 2 && !isNames(below);
    return isNames(row) && rows.slice(at + 1, at + 1 + LINES_TO_FIRST_RECORD).some(isRecord) ? row.cells.length : 0;
  });
  return widths.indexOf(widths.reduce((most, width) => Math.max(most, width), 2));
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
    if (another !== undefined || (earlier && (isValue(earlier) || isValue(run)))) return undefined;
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
