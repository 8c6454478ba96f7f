// A workbook's cells, as their stored values. A number's format matters only where it changes what the number means.
import { format, getFormatDateInfo, isPercentFormat } from 'numfmt';
import { UserError } from '../../system/errors.ts';
import { listSome, plural } from '../../system/text.ts';
import { GAP } from '../gaps.ts';
import { canonical } from '../numbers.ts';
import { MAX_ROWS } from '../source-file.ts';
import { type Block, type Cell, type Content, columnLetters, type Grid, type Merge } from './document.ts';
import type { Source } from './formats.ts';
import { type Attributes, attribute, Zip } from './zip.ts';

type NumberStyle = (value: number) => Cell;

interface Workbook {
  name: string;
  zip: Zip;
  strings: string[];
  styles: NumberStyle[];
  notes: string[];
  /** So far, counting one for each empty cell. A small file can repeat a long text, or reach a far column, many times. */
  characters: number;
}

const MOST_CHARACTERS = 64_000_000;
const DAYS_FROM_1900_TO_1904 = 1462;
/** The formats that a workbook names only by number. Those from 27 up are East Asian. */
const BUILT_IN_FORMATS: [ids: number[], pattern: string][] = [
  [[9, 10], '0%'],
  [[14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58], 'yyyy-mm-dd'],
  [[18, 19, 20, 21, 32, 33, 45, 46, 47], 'hh:mm'],
];

export default async function readXlsx({ name, bytes }: Source): Promise<Content> {
  const zip = await Zip.open(name, bytes);
  const main = await zip.mainPart();
  const parts = await zip.related(main);
  const sheets: Attributes[] = [];
  let epoch = 0;
  await zip.visit(main, {
    open(tag, attributes) {
      if (tag === 'sheet') sheets.push(attributes);
      if (tag === 'workbookPr' && isOn(attributes.date1904)) epoch = DAYS_FROM_1900_TO_1904;
    },
  });
  if (sheets.length === 0) throw new Error('it has no sheets');
  const pathOf = (kind: string): string | undefined => parts.find((part) => part.kind === kind)?.path;
  const strings = await readStrings(zip, pathOf('sharedStrings'));
  const styles = (await readFormats(zip, pathOf('styles'))).map((pattern) => styleOf(pattern, epoch));
  const workbook: Workbook = { name, zip, strings, styles, notes: [], characters: 0 };

  const blocks: Block[] = [];
  for (const attributes of sheets) {
    const { name: sheet = '', state = 'visible' } = attributes;
    const part = parts.find(({ id }) => id === attribute(attributes, 'id'));
    if (part?.kind !== 'worksheet') continue;
    const grid = await readSheet(workbook, part.path, sheet);
    if (blocks.length > 0) blocks.push({ text: '' });
    if (state === 'visible') blocks.push({ text: `[Sheet: ${sheet}]`, sheet }, grid);
    else blocks.push({ text: `[Hidden sheet: ${sheet}]`, sheet }, { ...grid, hidden: true });
  }
  return { blocks, notes: workbook.notes };
}

/** Gathers the text of a cell or a shared string, less the phonetic guide that Japanese text carries. */
class Characters {
  #text = '';
  #isInText = false;
  #isInGuide = false;

  mark(tag: string, isOpen: boolean): void {
    if (tag === 'v' || tag === 't') this.#isInText = isOpen;
    else if (tag === 'rPh') this.#isInGuide = isOpen;
  }

  readonly add = (text: string): void => {
    if (this.#isInText && !this.#isInGuide) this.#text += text;
  };

  take(): string {
    const text = this.#text.trim();
    this.#text = '';
    if (!text.includes('_x')) return text;
    return text.replace(/_x([\dA-F]{4})_/gi, (_escape, code) => String.fromCharCode(Number.parseInt(code, 16))).trim();
  }
}

async function readStrings(zip: Zip, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const characters = new Characters();
  if (!path) return strings;
  await zip.visit(path, {
    open: (tag) => characters.mark(tag, true),
    text: characters.add,
    close: (tag) => (tag === 'si' ? strings.push(characters.take()) : characters.mark(tag, false)),
  });
  return strings;
}

/** The number format of each style that a cell can name. */
async function readFormats(zip: Zip, path: string | undefined): Promise<string[]> {
  const patterns = new Map(BUILT_IN_FORMATS.flatMap(([ids, pattern]) => ids.map((id) => [String(id), pattern])));
  const formats: string[] = [];
  let section = '';
  if (!path) return formats;
  await zip.visit(path, {
    open(tag, { numFmtId = '', formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) section = tag;
      else if (tag === 'numFmt' && section === 'numFmts') patterns.set(numFmtId, formatCode);
      else if (tag === 'xf' && section === 'cellXfs') formats.push(patterns.get(numFmtId) ?? 'General');
    },
  });
  return formats;
}

function styleOf(pattern: string, epoch: number): NumberStyle {
  const { year, month, day, hours, minutes, seconds } = getFormatDateInfo(pattern);
  const show = (iso: string, value: number): string => format(iso, value, { throws: false });
  const withoutZeroSeconds = (text: string): string => text.replace(/(?<=\d:\d\d):00$/, '');
  if (year || month || day) {
    const days = new Map<number, string>();
    return (value) => {
      if (!Number.isInteger(value)) return withoutZeroSeconds(show('yyyy-mm-dd hh:mm:ss', value + epoch));
      const date = days.get(value) ?? show('yyyy-mm-dd', value + epoch);
      days.set(value, date);
      return date;
    };
  }
  if (hours || minutes || seconds) return (value) => withoutZeroSeconds(show('[hh]:mm:ss', value));
  if (isPercentFormat(pattern)) return (value) => `${canonical(toExcelPrecision(value * 100))}%`;
  // Such a format pads a code, as 00000 does a postcode.
  if (/^0[0\\ -]*0$/.test(pattern)) return (value) => (Number.isInteger(value) ? show(pattern, value) : value);
  return toExcelPrecision;
}

/** A formula's 0.30000000000000004 is 0.3 to Excel, which keeps 15 digits. */
function toExcelPrecision(value: number): number {
  return Math.round(value * 100) / 100 === value ? value : Number(value.toPrecision(15));
}

async function readSheet(workbook: Workbook, path: string, sheet: string): Promise<Grid> {
  const { name, zip, notes } = workbook;
  const grid: Grid = { sheet, rows: [], merges: [] };
  const characters = new Characters();
  const uncalculated: string[] = [];
  let hiddenRows = 0;
  let row = { cells: [] as Cell[], line: 0, isHidden: false };
  let cell = { column: -1, attributes: {} as Attributes, hasFormula: false };

  const endCell = (): void => {
    const text = characters.take();
    const isUncalculated = cell.hasFormula && text === '' && cell.attributes.t !== 'str';
    if (isUncalculated) uncalculated.push(`${columnLetters(cell.column)}${row.line}`);
    const value = isUncalculated ? GAP : storedValue(text, cell.attributes, workbook);
    if (value === '') return;
    workbook.characters += Math.max(0, cell.column - row.cells.length) + (typeof value === 'string' ? value.length : 8);
    if (workbook.characters > MOST_CHARACTERS) {
      throw new UserError(`${name} holds more than the limit of ${MOST_CHARACTERS} characters. Split it.`);
    }
    while (row.cells.length < cell.column) row.cells.push('');
    row.cells[cell.column] = value;
  };
  const endRow = (): void => {
    if (row.cells.length === 0) return;
    if (row.isHidden) hiddenRows++;
    if (grid.rows.push({ cells: row.cells, line: row.line }) > MAX_ROWS) {
      throw new UserError(`${name} has more than the limit of ${MAX_ROWS} rows. Split it.`);
    }
  };
  await zip.visit(path, {
    open(tag, attributes) {
      if (tag === 'c') {
        cell = { column: attributes.r ? columnOf(attributes.r) : cell.column + 1, attributes, hasFormula: false };
      } else if (tag === 'row') {
        row = { cells: [], line: Number(attributes.r ?? row.line + 1), isHidden: isOn(attributes.hidden) };
        cell.column = -1;
      } else if (tag === 'f') cell.hasFormula = true;
      else if (tag === 'mergeCell') grid.merges.push(mergeOf(attributes.ref ?? ''));
      else characters.mark(tag, true);
    },
    text: characters.add,
    close(tag) {
      if (tag === 'c') endCell();
      else if (tag === 'row') endRow();
      else characters.mark(tag, false);
    },
  });
  if (hiddenRows > 0) notes.push(`sheet ${sheet} has ${plural(hiddenRows, 'hidden row')}, read like the others.`);
  if (uncalculated.length > 0) {
    const fix = 'Open the workbook and save it to calculate them.';
    notes.push(`sheet ${sheet} has formulas with no stored value, read as gaps: ${listSome(uncalculated, 5)}. ${fix}`);
  }
  return grid;
}

function storedValue(text: string, { t: type = 'n', s: style }: Attributes, { strings, styles }: Workbook): Cell {
  if (text === '') return '';
  if (type === 'b') return isOn(text) ? 'TRUE' : 'FALSE';
  if (type === 'd') return text.replace(/T00:00:00(?:\.0+)?Z?$/, '');
  if (type !== 'n' && type !== 's') return text;
  const number = Number(text);
  const value = type === 's' ? strings[number] : (styles[Number(style ?? 0)] ?? toExcelPrecision)(number);
  if (value === undefined || !Number.isFinite(number)) throw new Error(`a cell holds "${text}" in place of a value`);
  // A program other than Excel may store a whole number that is too long for a double.
  return typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(text) ? text : value;
}

/** 1 for `B4`. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

function mergeOf(range: string): Merge {
  const [from = '', to = from] = range.split(':');
  const rowIn = (reference: string): number => Number(reference.replace(/\D/g, ''));
  return { top: rowIn(from), bottom: rowIn(to), left: columnOf(from), right: columnOf(to) };
}

function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}
