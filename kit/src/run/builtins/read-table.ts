import * as z from 'zod/mini';
import type { Produced } from '../../data/artifact.ts';
import { isPlaceholder, type Meaning, meaningOf, readTruth, settleColumn } from '../../data/column.ts';
import { type Conventions, describeAmbiguity } from '../../data/conventions.ts';
import { GAP, isGap } from '../../data/gaps.ts';
import { show } from '../../data/json.ts';
import { canonical } from '../../data/numbers.ts';
import { normalise } from '../../data/spelling.ts';
import { findColumn, locateRow, readTable, type Table } from '../../data/table.ts';
import { conventionShape, totalsShape } from '../../flow/gate-specs.ts';
import { UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import { type BuiltinContext, findFile, parseArguments } from './arguments.ts';

const typeSchema = z.enum(['text', 'number', 'date', 'boolean']);
const argumentsSchema = z.strictObject({
  file: z.string(),
  /** The columns to read, with their types. Without it, every column is read, as what all its cells are. */
  columns: z.optional(z.record(z.string(), typeSchema)),
  totals: totalsShape,
  ...conventionShape,
});

export type ColumnType = z.output<typeof typeSchema>;

export default function readTableTool(input: unknown, context: BuiltinContext): Produced {
  const { file, columns: declared, totals, ...conventions } = parseArguments(argumentsSchema, input);
  const table = readTable(findFile(file, context), Object.keys(declared ?? {}), totals);
  const names = declared ? Object.keys(declared) : fieldNames(table);
  const columns = names.map((name, at) => {
    const column = declared ? findColumn(table, name) : at;
    if (column < 0 && table.columns.length > 0) {
      throw new UserError(`${table.name} has no column "${name}". ${suggest(name, table.columns)}`.trim());
    }
    return readColumn(table, column, declared?.[name], conventions);
  });
  const rows = table.rows.map((_cells, row) => Object.fromEntries(names.map((name, at) => [name, columns[at]?.[row]])));
  return { data: { rows, count: rows.length, columns: names }, trace: [] };
}

/** `Unit Price` becomes `unit_price`, which an expression can name, however the file was saved. JSON keeps its keys. */
function fieldNames({ name, columns, delimiter }: Table): string[] {
  if (delimiter === undefined) return columns;
  const names = columns.map(
    (heading) =>
      normalise(heading)
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join('_') ?? heading,
  );
  const twice = names.find((each, at) => names.indexOf(each) !== at);
  if (twice)
    throw new UserError(`${name} has two columns that both read as "${twice}". Rename one, or give "columns".`);
  return names;
}

export function readColumn(
  table: Table,
  column: number,
  declared: ColumnType | undefined,
  given: Conventions,
): unknown[] {
  const cells = table.rows.map((row) => row[column]);
  if (!declared && table.delimiter === undefined) return cells.map((cell) => cell ?? GAP);
  const conventions = settleColumn(table, column, given);
  const meanings = cells.map((cell) => meaningOf(cell, conventions));
  const isKnown = ({ kind, text }: Meaning): boolean => kind !== 'empty' && !isGap(text);
  const type = declared ?? inferType(meanings.filter((each) => isKnown(each) && !isPlaceholder(each.text)));
  const unit = meanings.find((each) => each.unit)?.unit;
  return meanings.map((meaning, row) => {
    const cell = cells[row];
    if (!isKnown(meaning) || (type !== 'text' && isPlaceholder(meaning.text))) return GAP;
    if (type === 'text')
      return typeof cell === 'string'
        ? cell.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ').normalize()
        : meaning.text;
    const refuse = (fault: string): never => {
      throw new UserError(`${table.name}, ${locateRow(table, row)}, column ${table.columns[column]}: ${fault}`);
    };
    if (type === 'boolean') return readTruth(meaning.text) ?? refuse(`${show(cell)} is neither true nor false.`);
    const [value = '', another] = meaning.values;
    if (meaning.kind !== type) refuse(`${show(cell)} is not a ${type}. Correct it, or empty the cell to mark a gap.`);
    if (another) refuse(describeAmbiguity(meaning.text, meaning.values, '"with"'));
    if (type === 'date') return value;
    if (meaning.unit && meaning.unit !== unit)
      refuse(`${show(cell)} is in ${meaning.unit}, and rows above are in ${unit}.`);
    if (!fitsNumber(value)) refuse(`${show(cell)} has more digits than a JSON number keeps. Read the column as text.`);
    return Number(value);
  });
}

/** Text, unless nothing would be lost: `12B` and `5 mg` keep their letters, and a long id its digits. */
function inferType(meanings: Meaning[]): ColumnType {
  if (meanings.length === 0) return 'text';
  if (meanings.every(({ text }) => /^(?:true|false)$/i.test(text))) return 'boolean';
  if (meanings.every(({ kind }) => kind === 'date')) return 'date';
  const units = new Set(meanings.map(({ unit }) => unit).filter(Boolean));
  const isMoney = units.size <= 1 && [...units].every((unit) => /\p{Sc}|^[A-Z]{3}$|[元円]/u.test(unit));
  const isNumber = ({ kind, text, values }: Meaning): boolean =>
    kind === 'number' && !/^\+\d[\d ]{7,}$|^\d+[eE]\d+$/.test(text) && values.every(fitsNumber);
  return isMoney && meanings.every(isNumber) ? 'number' : 'text';
}

function fitsNumber(value: string): boolean {
  return (
    value.length <= 15 || (Number.isFinite(Number(value)) && canonical(Number(value)) === value && !/^\d+$/.test(value))
  );
}
