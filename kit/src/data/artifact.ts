import type { Box } from './documents/document.ts';
import { isRecord } from './json.ts';

/**
 * What the gate can say of a value that it passed. `confirmed`: it stands where the source marks its field. `found`: the
 * source has it, and nothing shows that it is this field's. `disputed`: the gate would refuse it, and the step cited its line.
 */
export type Standing = 'confirmed' | 'found' | 'disputed';

export const STANDING_NAMES: Record<Standing, string> = {
  confirmed: 'confirmed',
  found: 'found, not confirmed',
  disputed: 'disputed',
};

/** Where a value came from. */
export interface TraceEntry {
  value: unknown;
  /** A file's name, or the expression that gave the text or rows. */
  source: string;
  /** `line 3`, `line 3, column Amount` or `row 2, column amount`. A tool's own entries may say anything. */
  locator: string;
  /** The rest are set by the trace gate alone. This is where the value stands in the output: `invoices[2].amount`. */
  path?: string;
  /** The cell, or the words of the line around the value, as the source has them. */
  excerpt?: string;
  /** How many more values were found after this one, where there are too many to list. */
  unlisted?: number;
  /** On the page of a PDF or a scan: where the value is printed. */
  box?: Box;
  standing?: Standing;
  /** Why it is disputed, or is not confirmed although it is marked. */
  doubt?: string;
}

/** Undefined for a step's own claim. An entry that records no standing was only looked for. */
export function standingOf({ path, standing = 'found' }: TraceEntry): Standing | undefined {
  return path === undefined ? undefined : standing;
}

/** The citations without which an accepted output would not pass its gates again. */
export function disputesIn(trace: readonly TraceEntry[]): TraceEntry[] {
  return traceEntries(trace.filter(({ standing }) => standing === 'disputed'));
}

/** What a tool or an agent hands back, taken out of its envelope if it had one. */
export interface Produced {
  data: unknown;
  /** The envelope's tag, such as `invoices@1`. */
  schema?: string;
  /** Its own account of its sources, which is a claim and no evidence. */
  trace: TraceEntry[];
  /** What a built-in or a gate chose or set aside in reading a source. The draft shows them. */
  notes?: string[] | undefined;
}

const ENVELOPE_KEYS = ['schema', 'produced_by', 'data', 'trace'];

/** Accepts bare data, or `{schema, produced_by, data, trace}`. An object that merely has a `data` key is bare data. */
export function unwrap(value: unknown): Produced {
  if (!isRecord(value) || !('data' in value)) return { data: value, trace: [] };
  const { data, schema, produced_by, trace } = value;
  const tagged = typeof schema === 'string';
  const signed = tagged && typeof produced_by === 'string';
  const nothingElse = Object.keys(value).every((key) => ENVELOPE_KEYS.includes(key));
  if (!signed && !(nothingElse && (tagged || Array.isArray(trace)))) return { data: value, trace: [] };
  return { data, ...(tagged && { schema }), trace: traceEntries(trace) };
}

/** Keeps only the three keys that a step may claim, so that its entries cannot pass for a gate's. */
export function traceEntries(list: unknown): TraceEntry[] {
  return (Array.isArray(list) ? list : [])
    .filter((entry) => isRecord(entry) && 'value' in entry)
    .map(({ value, source, locator }) => ({ value, source: String(source ?? ''), locator: String(locator ?? '') }));
}
