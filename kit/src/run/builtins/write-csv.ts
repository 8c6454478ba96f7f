import { stringify } from 'csv-stringify/sync';
import * as z from 'zod/mini';
import type { Produced } from '../../data/artifact.ts';
import { member } from '../../data/json.ts';
import { tableOf } from '../../data/table.ts';
import { asText } from '../../flow/expression.ts';
import { UserError } from '../../system/errors.ts';
import { writeAtomic } from '../../system/files.ts';
import { suggest } from '../../system/suggest.ts';
import { fileStem, placeInRun } from '../ledger/run-files.ts';
import { type BuiltinContext, parseArguments } from './arguments.ts';

const argumentsSchema = z.strictObject({
  rows: z.array(z.unknown()),
  file: z.optional(z.string()),
  columns: z.optional(z.array(z.string())),
  delimiter: z._default(z.enum([',', ';', '\t']), ','),
});

const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const AMOUNT = /^[-+]?\d[\d.,]*$/;

export default function writeCsv(input: unknown, context: BuiltinContext): Produced {
  const { rows, file: name, columns: chosen, delimiter } = parseArguments(argumentsSchema, input);
  const present = tableOf(rows, 'rows').columns;
  const columns = chosen ?? present;
  const unknown = rows.length > 0 ? columns.find((column) => !present.includes(column)) : undefined;
  if (unknown !== undefined) throw new UserError(`No row has "${unknown}". ${suggest(unknown, present)}`.trim());
  const records = [columns, ...rows.map((row) => columns.map((column) => member(row, column) ?? null))];
  const file = placeInRun(context.runDir, name ?? `${fileStem(context)}.csv`);
  writeAtomic(file, csvOf(records, delimiter));
  return { data: { file, count: rows.length }, trace: [] };
}

export function csvOf(records: unknown[][], delimiter = ','): string {
  // Without the byte-order mark, Excel misreads UTF-8. Every separator is quoted, since it may pick another.
  const options = { bom: true, delimiter, record_delimiter: 'windows', quoted_match: /[,;\t\r\n]/ } as const;
  return stringify(
    records.map((record) => record.map(asCell)),
    options,
  );
}

/** An apostrophe keeps a spreadsheet from running text as a formula. A negative amount is left a number. */
function asCell(value: unknown): string {
  const text = asText(value);
  return typeof value !== 'number' && FORMULA.test(text) && !AMOUNT.test(text) ? `'${text}` : text;
}
