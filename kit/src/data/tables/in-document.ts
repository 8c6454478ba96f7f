// The table that a workbook or another document holds.
import { UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import { listSome } from '../../system/text.ts';
import { type Cell, type Document, type Grid, isGrid, type Merge } from '../documents/document.ts';
import type { Table, TableOptions } from '../table.ts';
import { findByNames, isNames } from './header.ts';
import { sheetOfPages } from './on-pages.ts';
import { tableOfSheet } from './records.ts';
import { isFilled, kindOf, SAMPLE_ROWS, type Sheet, type SheetRow, setAside } from './sheet.ts';

export function tableIn(document: Document, options: TableOptions): Table {
  const { name } = document;
  const grids = document.blocks.filter(isGrid);
  if (grids.length === 0) {
    const { sheet, header } = sheetOfPages(document, options);
    return tableOfSheet(sheet, { ...options, header });
  }
  const grid = chooseGrid(name, grids, options);
  const others = grids.filter((each) => each !== grid && each.rows.length > 0).map((each) => titleOf(each, grids));
  const hadChoice = options.sheet === undefined && others.length > 0;
  const notes = hadChoice ? [`${name}: read ${titleOf(grid, grids)}, and not ${listSome(others, 5)}.`] : [];
  return { ...tableOfSheet(sheetOfGrid(name, grid), options), notes };
}

function titleOf(grid: Grid, grids: Grid[]): string {
  return grid.sheet === undefined ? `table ${grids.indexOf(grid) + 1}` : `sheet ${grid.sheet}`;
}

/** The one that the SOP names, or the only one in sight, or the only one with the columns that the SOP names. */
function chooseGrid(name: string, grids: Grid[], { sheet, expected = [] }: TableOptions): Grid {
  const titles = (some: Grid[]): string =>
    listSome(
      some.map((each) => titleOf(each, grids)),
      12,
    );
  if (sheet !== undefined) {
    const named = grids.find((each) => each.sheet?.trim().toLowerCase() === String(sheet).trim().toLowerCase());
    const grid = named ?? (typeof sheet === 'number' ? grids[sheet - 1] : undefined);
    if (grid) return grid;
    const names = grids.flatMap((each) => each.sheet ?? []);
    throw new UserError(
      `${name} has no sheet "${sheet}". ${suggest(String(sheet), names) || `It has ${titles(grids)}.`}`,
    );
  }
  const visible = grids.filter(({ hidden, rows }) => !hidden && rows.length > 0);
  const fitting = visible.filter(({ rows }) => findByNames(rows.slice(0, SAMPLE_ROWS), expected) >= 0);
  const choices = fitting.length > 0 ? fitting : visible;
  const [grid, rival] = choices;
  if (!grid) throw new UserError(`${name} is empty.`);
  if (rival) throw new UserError(`${name} has ${titles(choices)}. Say which to read with "sheet".`);
  return grid;
}

function sheetOfGrid(name: string, grid: Grid): Sheet {
  const rows = grid.rows.map(({ cells, line }, at): SheetRow => {
    return { cells, line, isApart: line > (grid.rows[at - 1]?.line ?? 0) + 1 };
  });
  const sheet: Sheet = { name, rows, setAside: [], sheet: grid.sheet };
  if (grid.merges.length === 0) return sheet;
  // The cells are the document's, which others read too.
  const byLine = new Map(rows.map((row) => [row.line, Object.assign(row, { cells: [...row.cells] })]));
  for (const merge of grid.merges) fillDown(byLine, merge);
  const joined = new Set<SheetRow>();
  for (const upper of rows.slice(0, SAMPLE_ROWS)) {
    const lower = byLine.get(upper.line + 1);
    if (lower && joinHeadings(upper, lower, grid.merges)) joined.add(upper);
    else if (joined.size > 0 || (upper.cells.filter(isFilled).length > 2 && !isNames(upper))) break;
  }
  const setAsideRows = [...joined].map((row) => setAside(row, 'joined to the headings below'));
  return { ...sheet, rows: rows.filter((row) => !joined.has(row)), setAside: setAsideRows };
}

/** A name or date that spans rows holds for each of them. An amount does not, or it would be counted twice. */
function fillDown(byLine: Map<number, SheetRow>, { top, bottom, left }: Merge): void {
  const cell = byLine.get(top)?.cells[left];
  if (!isFilled(cell) || kindOf(cell) === 'number') return;
  for (let line = top + 1, row = byLine.get(line); row && line <= bottom; row = byLine.get(++line))
    put(row, left, cell);
}

/** `Q1` merged over `Plan` and `Actual` gives `Q1 Plan` and `Q1 Actual`. A title over all the columns gives nothing. */
function joinHeadings(upper: SheetRow, lower: SheetRow, merges: Merge[]): boolean {
  const under = ({ left, right }: Merge): number => lower.cells.slice(left, right + 1).filter(isFilled).length;
  const spans = merges.filter((merge) => merge.top === upper.line && merge.bottom === upper.line && under(merge) > 1);
  const isTitle = upper.cells.filter(isFilled).length === 1 && spans[0]?.left === lower.cells.findIndex(isFilled);
  if (spans.length === 0 || isTitle || !isNames(lower)) return false;
  const width = Math.max(upper.cells.length, lower.cells.length);
  for (let column = 0; column < width; column++) {
    const span = spans.find(({ left, right }) => left <= column && column <= right && isFilled(lower.cells[column]));
    const words = new Set([upper.cells[span?.left ?? column], lower.cells[column]].filter(isFilled));
    put(lower, column, [...words].join(' '));
  }
  lower.isApart = upper.isApart;
  return true;
}

function put({ cells }: SheetRow, column: number, cell: Cell): void {
  while (cells.length < column) cells.push('');
  cells[column] = cell;
}
