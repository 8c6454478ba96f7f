import { stringify } from 'csv-stringify/sync';
import * as z from 'zod/mini';
import type { Produced } from '../../data/artifact.ts';
import { refuseFalseName } from '../../data/documents/formats.ts';
import { asText } from '../../flow/expression.ts';
import { UserError } from '../../system/errors.ts';
import { writeAtomic } from '../../system/files.ts';
import { fileStem, placeForCall } from '../ledger/run-files.ts';
import { type BuiltinContext, parseArguments } from './arguments.ts';
import { cellsOf } from './rows.ts';

const argumentsSchema = z.strictObject({
  rows: z.array(z.unknown()),
  file: z.optional(z.string()),
  columns: z.optional(z.array(z.string())),
  delimiter: z.optional(z.enum([',', ';', '\t'])),
});

const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const AMOUNT = /^[-+]?\d[\d.,]*$/;

export default function writeCsv(input: unknown, context: BuiltinContext): Produced {
  const { rows: records, file: name = `${fileStem(context)}.csv`, ...options } = parseArguments(argumentsSchema, input);
  const file = placeForCall(context, context.runDir, name);
  refuseFalseName(name, ['.csv', '.tsv'], 'For a workbook, use write-xlsx.');
  const isTabbed = /\.tsv$/i.test(name);
  const { delimiter = isTabbed ? '\t' : ',' } = options;
  if (isTabbed && delimiter !== '\t')
    throw new UserError(`${name} promises tabs. Name it .csv, or leave out "delimiter".`);
  const { columns, rows } = cellsOf(records, options.columns);
  writeAtomic(file, csvOf([columns, ...rows], delimiter));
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
