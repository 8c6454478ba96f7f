// `run --each`: wraps an SOP in a map over the rows of a table or the files of a folder, so that it needs no wrapper of its own.
import { statSync } from 'node:fs';
import { basename, dirname, posix, resolve } from 'node:path';
import * as z from 'zod/mini';
import { isGap } from '../../data/gaps.ts';
import { findColumn, notesOnTable, readTable } from '../../data/table.ts';
import { COLUMN_OF_INPUT, type ColumnType, readColumn } from '../../data/tables/column-types.ts';
import { readingShape } from '../../flow/gate-specs.ts';
import { isPath } from '../../flow/input-values.ts';
import { type Flow, type InputSpec, isRequired, WRAPPED } from '../../flow/model.ts';
import { UserError } from '../../system/errors.ts';
import { checkShape, describeProblem } from '../../system/shape.ts';
import { likelySpelling } from '../../system/suggest.ts';
import { EACH_FILES, EACH_NOTES } from '../draft.ts';
import { listFolder } from '../folder-input.ts';
import type { Plan } from '../plan.ts';
import { EACH_ROWS, EACH_STEP } from './results.ts';

type Row = Record<string, unknown>;
type Specs = Record<string, InputSpec>;

interface Source {
  rows: Row[];
  /** The inputs that each row gives. */
  gives: string[];
  /** Where the paths in its rows start. */
  folder: string;
  /** What was chosen or set aside in reading it. */
  notes: string[];
}

/** No SOP can give an input a name with a dot, so this meets none of its own. */
const EACH_TABLE = 'each.table';
/** A shorter name is two letters away from many others. */
const SHORTEST_TO_MISSPELL = 6;
const readingSchema = z.strictObject(readingShape);

/** `path` is absolute. `shared` are the inputs that were given for every item. `read` is how to read a table. */
export async function planEach(
  plan: Plan,
  path: string,
  shared: Row,
  read?: Row,
): Promise<{ plan: Plan; inputs: Row }> {
  const { main, flows } = plan.procedure;
  const flow = flows[main];
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!flow || !stats) throw new UserError(`--each takes a table or a folder, and there is none at ${path}.`);
  if (read && stats.isDirectory()) throw new UserError(`--read is for a table, and ${path} is a folder.`);
  const open = Object.fromEntries(Object.entries(flow.inputs).filter(([name]) => !Object.hasOwn(shared, name)));
  const { rows, gives, folder, notes } = stats.isDirectory()
    ? filesIn(path, open)
    : await rowsOf(path, flow.inputs, shared, read);
  if (rows.length === 0) throw new UserError(`${path} has nothing in it to run the SOP on.`);

  // Each file or folder that a row names becomes an input of its own, so that the run pins it.
  const fileInputs = gives.filter((name) => isPath(flow.inputs[name]?.type));
  const named = new Map<string, InputSpec['type']>();
  for (const input of fileInputs) {
    for (const row of rows) if (row[input] !== null) named.set(String(row[input]), flow.inputs[input]?.type ?? 'file');
  }
  const files = [...named].map(([name, type], at) => ({
    name,
    type,
    input: `each.${at + 1}`,
    path: resolve(folder, name),
  }));
  const missing = files.find(
    (file) => statSync(file.path, { throwIfNoEntry: false })?.isDirectory() !== (file.type === 'folder'),
  );
  if (missing)
    throw new UserError(
      `${basename(path)} names the ${missing.type} "${missing.name}", and there is none at ${missing.path}.`,
    );
  const pinned = [...files, ...(stats.isDirectory() ? [] : [{ input: EACH_TABLE, type: 'file' as const, path }])];
  const bindingOf = (name: string): string => {
    const cell = `item[${JSON.stringify(name)}]`;
    if (!gives.includes(name)) return `inputs[${JSON.stringify(name)}]`;
    return fileInputs.includes(name) ? `${cell} == null ? null : inputs[inputs["${EACH_FILES}"][${cell}]]` : cell;
  };

  // The run stays one of this SOP, so the wrapper takes its place and the SOP goes beside it.
  const inner = main + WRAPPED;
  const wrapper: Flow = {
    ...{ name: flow.name, title: flow.title, introduction: '', ...(flow.version && { version: flow.version }) },
    inputs: {
      ...Object.fromEntries(Object.entries(flow.inputs).filter(([name]) => !gives.includes(name))),
      ...Object.fromEntries(pinned.map(({ input, type }) => [input, { type }])),
      [EACH_ROWS]: { type: 'array' },
      [EACH_FILES]: { type: 'object' },
      ...(notes.length > 0 && { [EACH_NOTES]: { type: 'array' } }),
    },
    steps: [
      {
        ...{ id: EACH_STEP, title: `For each of ${basename(path)}`, instruction: '' },
        flow: posix.basename(inner),
        map_over: `inputs["${EACH_ROWS}"]`,
        with: Object.fromEntries(Object.keys(flow.inputs).map((name) => [name, `{{ ${bindingOf(name)} }}`])),
      },
    ],
  };
  const inputs = {
    ...shared,
    ...Object.fromEntries(pinned.map((file) => [file.input, file.path])),
    [EACH_ROWS]: rows,
    ...(notes.length > 0 && { [EACH_NOTES]: notes }),
    [EACH_FILES]: Object.fromEntries(files.map(({ name, input }) => [name, input])),
  };
  return { plan: { ...plan, procedure: { main, flows: { ...flows, [main]: wrapper, [inner]: flow } } }, inputs };
}

function filesIn(folder: string, open: Specs): Source {
  const candidates = Object.keys(open).filter((name) => open[name]?.type === 'file');
  const required = candidates.filter((name) => isRequired(open[name] as InputSpec));
  const [input, rival] = required.length > 0 ? required : candidates;
  if (input === undefined || rival !== undefined) {
    const fix = rival ? 'Give the others with --input.' : 'Give the SOP one, or use a table.';
    throw new UserError(`With a folder, --each needs one input of type file left to fill. ${fix}`);
  }
  const files = listFolder(folder);
  if (!files.ok) throw new UserError(`The folder of --each ${files.error}`);
  return { rows: files.value.map((name) => ({ [input]: name })), gives: [input], folder, notes: [] };
}

/** A column that is no input is kept for the results. An empty cell leaves its input out. */
async function rowsOf(file: string, specs: Specs, shared: Row, read: Row = {}): Promise<Source> {
  const rules = checkShape(readingSchema, read);
  if (!rules.ok) throw new UserError(`--read: ${rules.problems.map(describeProblem).join(' ')}`);
  const options = { ...rules.value, expected: Object.keys(specs), keysIn: 'the command' };
  const table = await readTable(file, options).catch(sayHowToGiveKeys);
  const inputAt = new Map(Object.keys(specs).map((name) => [findColumn(table, name), name]));
  inputAt.delete(-1);
  const gives = [...inputAt.values()];
  const twice = gives.find((name) => Object.hasOwn(shared, name));
  if (twice) throw new UserError(`"${twice}" is both a column of ${table.name} and an --input. Give it once.`);
  if (gives.length === 0 && table.rows.length > 0) {
    const names = Object.keys(specs).join(', ') || 'it has none';
    throw new UserError(`No column of ${table.name} is headed by an input of the SOP (${names}).`);
  }
  const spare = table.columns.filter((_, at) => !inputAt.has(at));
  const unfilled = Object.keys(specs).filter((name) => !gives.includes(name) && !Object.hasOwn(shared, name));
  const doubts = spare.length > 0 ? unfilled.map((name) => noteOnUnfilled(name, spare, table.name)) : [];
  const cellsOf = (at: number, type: ColumnType | undefined): unknown[] => {
    try {
      return readColumn(table, at, type, options);
    } catch (error) {
      return sayHowToGiveKeys(error);
    }
  };
  const columns = table.columns.map((heading, at) => {
    const input = inputAt.get(at);
    const type = input === undefined ? 'text' : COLUMN_OF_INPUT[specs[input]?.type ?? 'any'];
    const cells = cellsOf(at, type);
    // A gap is not an empty cell: a default must not stand in for what is unknown.
    const keepsGaps = input === undefined || specs[input]?.default !== undefined;
    return { name: input ?? heading, cells: cells.map((cell) => (isGap(cell) && !keepsGaps ? null : cell)) };
  });
  const rows = table.rows.map((_, row) => Object.fromEntries(columns.map(({ name, cells }) => [name, cells[row]])));
  return { rows, gives, folder: dirname(file), notes: [...notesOnTable(table), ...doubts] };
}

/** The reader's refusals name keys as an SOP gives them. */
function sayHowToGiveKeys(error: unknown): never {
  if (!(error instanceof UserError)) throw error;
  throw new UserError(`${error.message} Give any key for reading this table as --read KEY=VALUE.`);
}

/** One of the `spare` columns may have been meant for the input. */
function noteOnUnfilled(input: string, spare: string[], table: string): string {
  const missing = `No column of ${table} is headed "${input}"`;
  const likely = input.length >= SHORTEST_TO_MISSPELL ? likelySpelling(input, spare) : undefined;
  if (likely)
    throw new UserError(`${missing}. Is that "${likely}"? Rename the column, or give "${input}" with --input.`);
  return `${missing}, so no item is given that input.`;
}
