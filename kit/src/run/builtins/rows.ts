import { member } from '../../data/json.ts';
import { tableOf } from '../../data/table.ts';
import { UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';

/** A list of objects as the cells of a sheet: the chosen columns, or every key that a row has. */
export function cellsOf(records: unknown[], chosen: string[] | undefined): { columns: string[]; rows: unknown[][] } {
  const present = tableOf(records, 'rows').columns;
  const columns = chosen ?? present;
  const unknown = records.length > 0 ? columns.find((column) => !present.includes(column)) : undefined;
  if (unknown !== undefined) throw new UserError(`No row has "${unknown}". ${suggest(unknown, present)}`.trim());
  return { columns, rows: records.map((record) => columns.map((column) => member(record, column) ?? null)) };
}
