// Totals and subtotals are no records. A label only makes a row a suspect; the arithmetic decides.
import Big from 'big.js';
import { meaningOf, settleColumn } from '../column.ts';
import type { Cell, Row } from '../documents/document.ts';
import type { DecimalMark } from '../numbers.ts';
import { type Choice, faultAt, isFilled, type Sheet } from './sheet.ts';

const SUBTOTAL = 'sub[- ]?totals?|subtotale|subtotaal|sous-total|zwischensumme|小[計计]|소계';
const TOTAL =
  '(?:grand )?totals?(?: g[ée]n[ée]ral| geral| due| amount| ht| ttc)?|totale|totaal|sum|summe|gesamt(?:summe|betrag)?|[合總总総][計计]|[합총]계|итого';
const MENTION = new RegExp(`(?<![a-z])(?:${SUBTOTAL}|${TOTAL})(?![a-z])|^net(?:to)?:?$`, 'i');
const OF_SUBTOTAL = new RegExp(SUBTOTAL, 'i');
/** Unlike `Total cholesterol`, which may be a record. */
const OF_TOTAL = new RegExp(String.raw`^(?:${TOTAL})(?: ?\(.*\)| for .*)? ?[:：]?$`, 'i');
/** The whole label of a line under the total of an invoice or a statement, with any rate. `Tax advice` is none. */
const FOOT = new RegExp(
  String.raw`^(?:${TOTAL}|(?:sales )?tax|vat|gst|mwst|ust|tva|iva|(?:closing )?balance(?: due)?|amount due|(?:營業|消費)?[稅税][額额]?)[\d\s.,%@():：]*$`,
  'i',
);
/** A spreadsheet's own sum differs from that of its cells in the last digits. */
const PLACES_COMPARED = 6;

interface Suspect {
  at: number;
  /** Empty for a last row that has amounts and no name. */
  label: string;
  /** The label can hardly be a record's. */
  isPlain: boolean;
  /** The columns in which it has an amount. */
  columns: number[];
}

/** In how many of its amounts a suspect is the sum of the rows above. */
type Fit = 'all' | 'some';

export function isTotalLabel(cell: Cell): boolean {
  return OF_TOTAL.test(String(cell));
}

/** That of a total, or of the tax or balance under one. */
export function isSummaryLabel(text: string): boolean {
  return MENTION.test(text) || FOOT.test(text);
}

/** The reason for each row that is no record. If a total is wrong, a row may be missing, so the table is refused. */
export function findTotals(sheet: Sheet, rows: Row[], rule: Choice | undefined): Map<Row, string> {
  const suspects = rule === 'keep' ? [] : rows.flatMap((_row, at) => suspectAt(rows, at) ?? []);
  /** From here on, each row is one of those at the foot of an invoice. */
  const foot = rows.findLastIndex((row) => !isFoot(row)) + 1;
  const isSummary = foot <= 1 && suspects[0]?.at === 0 && suspects[0].isPlain;
  if (suspects.length === 0 || isSummary) return new Map();
  const refuse = ({ at }: Suspect, fault: string): never => {
    throw faultAt(sheet, rows[at] as Row, fault);
  };

  const plain = suspects.filter(({ isPlain }) => isPlain);
  // Elsewhere than at the foot, a lone "Total" that is no sum is somebody's name.
  const mustAddUp = ({ at, label }: Suspect): boolean => at >= foot - 1 || (at > 0 && OF_SUBTOTAL.test(label));
  const findWrong = (fits: Map<Suspect, Fit>) => plain.find((each) => !fits.has(each) && mustAddUp(each));
  let sums = findSums(sheet, rows, plain);
  // Where the plain totals are right as they stand, they prove the other suspects to be records.
  if (sums.size === 0 || findWrong(sums)) sums = findSums(sheet, rows, suspects);
  const wrong = findWrong(sums);
  if (wrong) {
    const fix = 'Correct it or remove it, or add totals: keep if it is a record.';
    refuse(wrong, `looks like a total, but the rows above do not add up to it. ${fix}`);
  }

  const totals = [...sums.keys()];
  const isProven = totals.some((each) => each.isPlain || namesItsGroup(each, rows));
  // To equal the one row above is no sign of a sum.
  if (!isProven && rule !== 'skip' && totals.every(({ at }) => at <= 1)) return new Map();
  const doubtful = totals.find(
    (each) => !isProven || (each === totals.at(-1) && each.at > 0 && isTotalLabel(each.label) && !mustAddUp(each)),
  );
  const partial = totals.find((each) => sums.get(each) === 'some');
  const choice = 'may be a total or a record. Add totals: skip or totals: keep.';
  if (rule !== 'skip' && partial) refuse(partial, `is the sum of the rows above in only some columns, and ${choice}`);
  if (rule !== 'skip' && doubtful) refuse(doubtful, `is the sum of rows above, and ${choice}`);

  const reasons = new Map<Row, string>();
  const closing = totals.find(({ at }) => at >= foot - 1);
  for (const row of closing ? rows.slice(closing.at) : []) reasons.set(row, 'tax or a balance, under the total');
  for (const [{ at }, fit] of sums)
    reasons.set(rows[at] as Row, fit === 'all' ? 'a total' : 'a total, by totals: skip');
  return reasons;
}

/** A row with a label that speaks of a total, and only numbers after it. */
function suspectAt(rows: Row[], at: number): Suspect | undefined {
  const cells = rows[at]?.cells ?? [];
  const labelled = cells.findIndex((cell) => typeof cell === 'string' && MENTION.test(cell));
  const isNameless = at === rows.length - 1 && cells[0] === '' && isFilled(rows[at - 1]?.cells[0]);
  if (labelled < 0 && !isNameless) return undefined;
  const after = [...cells.keys()].filter((column) => column > labelled && isFilled(cells[column]));
  if (after.some((column) => meaningOf(cells[column], {}).kind !== 'number')) return undefined;
  // Rates are not added up.
  const amounts = after.filter((column) => !String(cells[column]).endsWith('%'));
  const label = String(cells[labelled] ?? '');
  const isPlain = labelled === cells.findIndex(isFilled) && (OF_SUBTOTAL.test(label) || OF_TOTAL.test(label));
  return after.length > 0 ? { at, label, isPlain, columns: amounts.length > 0 ? amounts : after } : undefined;
}

function isFoot({ cells }: Row): boolean {
  const filled = cells.filter(isFilled);
  return filled.length === 2 && FOOT.test(String(filled[0]));
}

/** As a spreadsheet writes one: `North Total` under the rows of `North`, or `North, Subtotal`. */
function namesItsGroup({ at, label }: Suspect, rows: Row[]): boolean {
  const group = label.replace(MENTION, '').trim();
  return OF_SUBTOTAL.test(label) || (group !== '' && rows[at - 1]?.cells.includes(group) === true);
}

/** The suspects that equal the sum of the records since the top or since an earlier total, or head all the records. */
function findSums({ delimiter }: Sheet, rows: Row[], suspects: Suspect[]): Map<Suspect, Fit> {
  const table = { rows: rows.map(({ cells }) => cells), delimiter };
  const tallies = [...new Set(suspects.flatMap(({ columns }) => columns))].flatMap((column) => {
    const { decimal } = settleColumn(table, column, {});
    return (decimal ? [decimal] : (['.', ','] as const)).map((mark) => new Tally(column, mark));
  });
  const fitOf = ({ at, isPlain, columns }: Suspect): Fit | undefined => {
    const cells = table.rows[at] ?? [];
    const isSum = (column: number): boolean => tallies.some((each) => each.column === column && each.isSum(cells));
    const isProof = (column: number): boolean => isSum(column) && /[1-9]/.test(String(cells[column]));
    if (columns.every(isSum) && (isPlain || columns.some(isProof))) return 'all';
    return isPlain && columns.some(isProof) ? 'some' : undefined;
  };
  const byRow = new Map(suspects.map((suspect) => [suspect.at, suspect]));
  const heading = suspects.find(({ at, isPlain }) => at === 0 && isPlain);
  const sums = new Map<Suspect, Fit>();
  for (const [at, cells] of table.rows.entries()) {
    if (at === heading?.at) continue;
    const suspect = at > 0 ? byRow.get(at) : undefined;
    const fit = suspect && fitOf(suspect);
    if (suspect && fit) sums.set(suspect, fit);
    for (const tally of tallies) fit ? tally.endGroup() : tally.add(cells);
  }
  const headingFit = heading && rows.length > 2 ? fitOf(heading) : undefined;
  if (heading && headingFit) sums.set(heading, headingFit);
  return sums;
}

/** The running sum of one column. */
class Tally {
  readonly column: number;
  readonly #decimal: DecimalMark;
  #sum = new Big(0);
  /** What the sum was where each group began. */
  readonly #starts = new Set(['0']);

  constructor(column: number, decimal: DecimalMark) {
    this.column = column;
    this.#decimal = decimal;
  }

  add(cells: Cell[]): void {
    this.#sum = this.#sum.plus(this.#amountOf(cells));
  }

  endGroup(): void {
    this.#starts.add(keyOf(this.#sum));
  }

  isSum(cells: Cell[]): boolean {
    return this.#starts.has(keyOf(this.#sum.minus(this.#amountOf(cells))));
  }

  #amountOf(cells: Cell[]): string {
    const { kind, values } = meaningOf(cells[this.column], { decimal: this.#decimal });
    return (kind === 'number' && values[0]) || '0';
  }
}

function keyOf(sum: Big): string {
  return sum.round(PLACES_COMPARED).toFixed();
}
