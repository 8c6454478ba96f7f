// `trace: { rows, source, key }`: the rows equal the source table, cell by cell.
import type { TraceEntry } from '../data/artifact.ts';
import { isPlaceholder, type Meaning, meaningOf, readTruth, settleColumn } from '../data/column.ts';
import { type Conventions, describeAmbiguity } from '../data/conventions.ts';
import { readTime } from '../data/dates.ts';
import { GAP, isGap } from '../data/gaps.ts';
import { formatPath, isRecord, member, show } from '../data/json.ts';
import { isSameUnit, valuesWithUnit } from '../data/numbers.ts';
import { select } from '../data/select.ts';
import {
  findColumn,
  locateCell,
  locateRow,
  notesOnTable,
  parseTable,
  readTable,
  type Table,
  type TableOptions,
  tableOf,
} from '../data/table.ts';
import type { TraceSpec } from '../flow/gate-specs.ts';
import { UserError } from '../system/errors.ts';
import { suggest } from '../system/suggest.ts';
import { clip, listSome } from '../system/text.ts';
import { type GateInput, type GateReport, MOST_PROBLEMS, MOST_TRACED_IN_FULL } from './gate.ts';
import type { Source } from './trace.ts';

type Row = Record<string, unknown>;

/** A field of the output's rows, and the source's column that it must equal. */
interface Link {
  field: string;
  column: number;
  conventions: Conventions;
  isKey: boolean;
}

export async function traceTable(spec: TraceSpec, source: Source, { output, runDir }: GateInput): Promise<GateReport> {
  const [selected, another] = select(output, spec.rows ?? '');
  const list = formatPath(selected?.path ?? []);
  if (another) throw new UserError(`"rows" must name one list, and ${spec.rows} names several.`);
  const rows = selected?.value;
  if (!Array.isArray(rows))
    return { problems: [`${list || 'The output'} is ${show(rows)}, and must be a list of rows.`] };
  const stray = rows.findIndex((row) => !isRecord(row));
  if (stray >= 0) return { problems: [`${list}[${stray}] is ${show(rows[stray])}, and must be an object.`] };

  const keys = [spec.key ?? []].flat();
  const fields = new Set<string>();
  for (const row of rows as Row[]) for (const field in row) fields.add(field);
  for (const field of spec.ignore ?? []) fields.delete(field);
  const headingOf = (field: string): string => (member(spec.columns, field) as string | undefined) ?? field;
  // The header is found from the SOP's words alone, or an answer could pick a later row for it.
  const expected = [...new Set([...keys.map(headingOf), ...Object.values(spec.columns ?? {})])];
  const table = await openTable(source, { ...spec, expected, runDir });
  const columnOf = (field: string): number => findColumn(table, headingOf(field));
  const noColumn = (field: string): string =>
    `${table.name} has no column "${headingOf(field)}". ${suggest(headingOf(field), table.columns)}`.trim();

  const lost = [...keys, ...Object.keys(spec.columns ?? {})].find((field) => columnOf(field) < 0);
  if (lost !== undefined && table.columns.length > 0) throw new UserError(noColumn(lost));
  const invented = [...fields].filter((field) => columnOf(field) < 0);
  if (invented.length > 0)
    return { problems: invented.map((field) => `The rows have "${field}", but ${noColumn(field)}`) };

  const keyColumns = keys.map(columnOf);
  const links = [...fields].map((field): Link => {
    const column = columnOf(field);
    return { field, column, conventions: settleColumn(table, column, spec), isKey: keyColumns.includes(column) };
  });
  const absent = keys.find((key) => !links.some(({ column }) => column === columnOf(key)));
  if (rows.length > 0 && (absent !== undefined || links.length === 0)) {
    return {
      problems: [`Each row of ${list} needs "${absent ?? table.columns[0]}", to say which row of ${table.name} it is.`],
    };
  }
  return new Comparison(table, rows, links, list).run();
}

async function openTable(source: Source, options: TableOptions): Promise<Table> {
  if ('file' in source) return readTable(source.file, options);
  const { name, value } = source;
  return typeof value === 'string' ? parseTable(value, name, options) : tableOf(value, name);
}

/** Whether a value says what a cell says. */
function compare(value: unknown, cell: Meaning, link: Link): 'same' | 'different' | 'ambiguous' {
  const { conventions, isKey } = link;
  if (isGap(value)) return cell.kind === 'empty' || isGap(cell.text) || isPlaceholder(cell.text) ? 'same' : 'different';
  if (value === null && isPlaceholder(cell.text)) return 'same';
  if (typeof value === 'boolean') return readTruth(cell.text) === value ? 'same' : 'different';
  const given = meaningOf(value, conventions);
  if (given.text === cell.text && typeof value !== 'number') return 'same';
  const [, day, time] = /^(.+?)[ T](\d\d?:\d\d.*)$/.exec(cell.text) ?? [];
  const [, givenDay, givenTime] = /^(\d{4}-\d\d-\d\d)[ T](\d\d:.*)$/.exec(given.text) ?? [];
  if (time && givenTime && isSameTime(time, givenTime)) return compare(givenDay, meaningOf(day, conventions), link);
  if (day && given.kind === 'date' && cell.kind === 'text') return compare(value, meaningOf(day, conventions), link);
  if (given.kind !== cell.kind || given.kind === 'text' || (given.unit && !isSameUnit(given.unit, cell.unit)))
    return 'different';
  // As names, "1.1" and "1.10" differ, and so do 12 and 12B.
  if (isKey && given.kind === 'number' && (typeof value === 'string' || /^[a-z]/i.test(cell.unit))) return 'different';
  const stated = given.kind === 'number' ? cell.values.flatMap((each) => valuesWithUnit(each, cell.unit)) : cell.values;
  // A value given as text may be in plain notation, whatever the column's is.
  const meant =
    typeof value === 'string' && /^-?\d+\.\d+$/.test(given.text) ? meaningOf(value, { decimal: '.' }) : given;
  if (!meant.values.some((each) => stated.includes(each))) return 'different';
  return cell.values.length > 1 ? 'ambiguous' : 'same';
}

function isSameTime(...times: [string, string]): boolean {
  const [a, b] = times.map((time) => (readTime(time) ?? time).replace(/^(\d\d:\d\d):00$/, '$1'));
  return a === b;
}

/** Equal for values that say the same, which is enough to pair rows. */
function identity(value: unknown, conventions: Conventions): string {
  if (isGap(value)) return '';
  const meaning = meaningOf(value, conventions);
  if (isPlaceholder(meaning.text)) return '';
  if (meaning.kind === 'text') return String(readTruth(meaning.text) ?? meaning.text);
  return meaning.values.length > 1 ? meaning.text : (meaning.values[0] ?? '');
}

class Comparison {
  readonly #table: Table;
  readonly #rows: Row[];
  readonly #links: Link[];
  /** The columns that name a row. With no `key`, the first one. */
  readonly #keys: Link[];
  readonly #list: string;
  /** For each row of the output, its row in the source or -1, and the other way round. */
  readonly #partners: Int32Array;
  readonly #owners: Int32Array;
  readonly #problems: string[] = [];
  #ambiguity: string | undefined;

  constructor(table: Table, rows: Row[], links: Link[], list: string) {
    this.#table = table;
    this.#rows = rows;
    this.#links = links;
    this.#keys = links.some(({ isKey }) => isKey) ? links.filter(({ isKey }) => isKey) : links.slice(0, 1);
    this.#list = list;
    this.#partners = new Int32Array(rows.length).fill(-1);
    this.#owners = new Int32Array(table.rows.length).fill(-1);
  }

  run(): GateReport {
    const byKey = this.#group(this.#keys);
    // Where a key repeats, rows that are equal throughout are paired first.
    if (byKey.size < this.#table.rows.length) this.#pair(this.#links, this.#group(this.#links));
    this.#pair(this.#keys, byKey);
    if (this.#partners.includes(-1)) this.#refuseAmbiguousKeys();

    for (const [at, partner] of this.#partners.entries()) {
      if (partner < 0) this.#reportExtra(at, byKey);
      else for (const link of this.#links) this.#compareCell(at, partner, link);
    }
    this.#reportDropped();
    if (this.#problems.length > 0) return { problems: this.#problems };
    if (this.#ambiguity) throw new UserError(this.#ambiguity);
    return { problems: [], trace: this.#trace(), notes: notesOnTable(this.#table) };
  }

  #identify(row: Row, links: Link[]): string {
    return links.map(({ field, conventions }) => identity(member(row, field), conventions)).join('\0');
  }

  #group(links: Link[]): Map<string, { rows: number[]; next: number }> {
    const groups = new Map<string, { rows: number[]; next: number }>();
    for (const [at, cells] of this.#table.rows.entries()) {
      const id = links.map(({ column, conventions }) => identity(cells[column], conventions)).join('\0');
      const group = groups.get(id);
      if (group) group.rows.push(at);
      else groups.set(id, { rows: [at], next: 0 });
    }
    return groups;
  }

  #pair(links: Link[], groups: Map<string, { rows: number[]; next: number }>): void {
    for (const [at, row] of this.#rows.entries()) {
      const group = this.#partners[at] === -1 ? groups.get(this.#identify(row, links)) : undefined;
      while (group && group.next < group.rows.length) {
        const candidate = group.rows[group.next++] ?? 0;
        if (this.#owners[candidate] !== -1) continue;
        this.#owners[candidate] = at;
        this.#partners[at] = candidate;
        break;
      }
    }
  }

  /** Rows cannot be called dropped or invented while it is unclear what names them. */
  #refuseAmbiguousKeys(): void {
    if (this.#rows.length !== this.#table.rows.length) return;
    for (const [at, cells] of this.#table.rows.entries()) {
      for (const link of this.#owners[at] === -1 ? this.#keys : []) {
        const cell = meaningOf(cells[link.column], link.conventions);
        if (cell.values.length > 1) throw new UserError(this.#describeDoubt(at, link, cell));
      }
    }
  }

  #describeDoubt(at: number, link: Link, { text, values }: Meaning): string {
    const doubt = describeAmbiguity(text, values, 'the gate');
    return `In ${this.#table.name}, ${this.#locate(at, link)}, ${doubt} Or give the value as it is written.`;
  }

  #locate(at: number, { column }: Link): string {
    return locateCell(this.#table, at, column);
  }

  #nameOf(row: Row): string {
    return this.#keys.map(({ field }) => `${field} ${show(member(row, field))}`).join(', ');
  }

  #compareCell(at: number, partner: number, link: Link): void {
    const row = this.#rows[at] ?? {};
    const cells = this.#table.rows[partner] ?? [];
    const [value, written] = [member(row, link.field), cells[link.column]];
    if (value === written) return;
    const cell = meaningOf(written, link.conventions);
    const result = compare(value, cell, link);
    if (result === 'ambiguous') this.#ambiguity ??= this.#describeDoubt(partner, link, cell);
    if (result !== 'different') return;
    const says = cell.kind === 'empty' ? `is empty. Give ${GAP}` : `says ${show(written)}`;
    const isFrom = (other: unknown): boolean => compare(value, meaningOf(other, link.conventions), link) === 'same';
    const other =
      value && this.#problems.length < MOST_PROBLEMS ? this.#table.columns[cells.findIndex(isFrom)] : undefined;
    this.#problems.push(
      `${this.#list}[${at}].${link.field} (${this.#nameOf(row)}) is ${show(value)}, but ${this.#table.name}, ` +
        `${this.#locate(partner, link)} ${says}.${other && !isGap(value) ? ` The value given is in column ${other}.` : ''}`,
    );
  }

  #reportExtra(at: number, byKey: Map<string, { rows: number[] }>): void {
    const row = this.#rows[at] ?? {};
    const subject = `${this.#list}[${at}] (${this.#nameOf(row)})`;
    const [twin, ...more] = byKey.get(this.#identify(row, this.#keys))?.rows.slice(0, 2) ?? [];
    const { name } = this.#table;
    if (twin === undefined) this.#problems.push(`${subject} is not in ${name}.${this.#whySetAside(row)}`);
    else if (more.length > 0) this.#problems.push(`${subject} is there more often than in ${name}.`);
    else this.#problems.push(`${subject} doubles ${this.#list}[${this.#owners[twin]}]. ${name} has it once.`);
  }

  #whySetAside(row: Row): string {
    if (this.#problems.length >= MOST_PROBLEMS) return '';
    const name = String(member(row, this.#keys[0]?.field ?? ''));
    const found = this.#table.setAside.find(({ text }) => text.split(', ').includes(name));
    return found ? ` Line ${found.line} is ${found.reason}, and no record.` : '';
  }

  #reportDropped(): void {
    const table = this.#table;
    for (const [at, cells] of table.rows.entries()) {
      if (this.#owners[at] !== -1) continue;
      const content = listSome(
        cells.map((cell, column) => `${table.columns[column]} ${show(cell)}`),
        8,
      );
      this.#problems.push(
        `${this.#list || 'The output'} lacks the row of ${table.name}, ${locateRow(table, at)}: ${content}.`,
      );
    }
  }

  #trace(): TraceEntry[] {
    const table = this.#table;
    const source = table.name;
    const inFull = this.#rows.length * this.#links.length <= MOST_TRACED_IN_FULL;
    return this.#rows.flatMap((row, at) => {
      const partner = this.#partners[at] ?? 0;
      const cells = table.rows[partner] ?? [];
      return (inFull ? this.#links : this.#keys.slice(0, 1)).map((link) => ({
        value: member(row, link.field) ?? null,
        source,
        locator: this.#locate(partner, link),
        path: `${this.#list}[${at}].${link.field}`,
        excerpt: clip(asCell(cells[link.column]), 240),
        standing: 'confirmed' as const,
        ...(!inFull && { unlisted: this.#links.length - 1 }),
      }));
    });
  }
}

function asCell(cell: unknown): string {
  return typeof cell === 'string' ? cell : (JSON.stringify(cell) ?? '');
}
