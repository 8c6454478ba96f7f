// The values that a text trace names in an output, and the field that each belongs to.
import { meaningOf } from '../data/column.ts';
import { GAP_PATTERN } from '../data/gaps.ts';
import { isRecord, member, type Path } from '../data/json.ts';
import { Field } from '../data/marks/field.ts';
import type { Kind } from '../data/marks/senses.ts';
import { type JsonSchema, SchemaView } from '../data/schema-walk.ts';
import { type Selected, select } from '../data/select.ts';
import type { TraceSpec } from '../flow/gate-specs.ts';

const GAPS = new RegExp(GAP_PATTERN);
const SEPARATORS = /^[\s,;:，、]+|(?<![\s,;:，、])[\s,;:，、]+$/g;
/** `INV-7` or `GB29 NWBK 6016`, but not `12 High Street`. */
const CODE = /^(?=.*\d)(?:[!-~]+|[^\p{Ll}\p{Lo}]+)$/u;

export class OutputFields {
  readonly #output: unknown;
  readonly #schema: SchemaView;
  readonly #labels: TraceSpec['labels'];
  readonly #fields = new Map<string, Field>();

  constructor(output: unknown, schema: JsonSchema | undefined, labels: TraceSpec['labels']) {
    this.#output = output;
    this.#schema = new SchemaView(schema ?? {});
    this.#labels = labels;
  }

  /** Every single value at or below these paths. An empty list or object counts as one, to be refused. */
  *values(paths: string | string[] = []): Generator<Selected> {
    for (const path of [paths].flat()) {
      for (const selected of select(this.#output, path)) {
        if (selected.value !== undefined || !this.#isOptional(selected.path)) yield* leavesOf(selected);
      }
    }
  }

  fieldOf(path: Path, value: unknown): Field {
    const kind = kindOf(value);
    const name = nameOf(path);
    const known = this.#fields.get(`${kind} ${name}`);
    if (known) return known;
    const last = path.findLastIndex((key) => typeof key === 'string');
    const [key, parent] = [String(path[last] ?? ''), path[last - 1]];
    const titles = this.#viewOf(path.slice(0, last + 1)).values('title');
    const labels = [titles, member(this.#labels, name) ?? member(this.#labels, key) ?? []].flat().map(String);
    const field = new Field({ key, parent: typeof parent === 'string' ? parent : undefined, labels }, kind);
    this.#fields.set(`${kind} ${name}`, field);
    return field;
  }

  /** The list is as long as its schema lets it be, so it cannot hold another row. */
  isFull(list: Path): boolean {
    const elements = list.reduce<unknown>(member, this.#output) as unknown[];
    return this.#viewOf(list)
      .values('maxItems')
      .some((most) => elements.length >= Number(most));
  }

  #viewOf(path: Path): SchemaView {
    return path.reduce((view: SchemaView, key) => view.child(key), this.#schema);
  }

  /** The schema knows the field, and does not require it. */
  #isOptional(path: Path): boolean {
    return path.some((key, at) => {
      const view = this.#viewOf(path.slice(0, at));
      return typeof key === 'string' && !view.child(key).silent && !view.required.has(key);
    });
  }
}

/** A path without its positions: `lines.amount`. */
export function nameOf(path: Path): string {
  return path.filter((key) => typeof key === 'string').join('.');
}

/** The path of the innermost list whose elements are objects. */
export function listOf(path: Path): Path | undefined {
  const position = path.findLastIndex((key, at) => typeof key === 'number' && typeof path[at + 1] === 'string');
  return position < 0 ? undefined : path.slice(0, position);
}

export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return !/[\p{L}\p{N}\p{S}%]/u.test(value.replaceAll('`', ''));
  return value === undefined || typeof value === 'object';
}

/** The value, or what text says around its gaps. */
export function statedParts(value: unknown): unknown[] {
  if (typeof value !== 'string' || !GAPS.test(value)) return [value];
  return value.split(GAPS).flatMap((part) => (/[\p{L}\p{N}]/u.test(part) ? part.replace(SEPARATORS, '') : []));
}

function* leavesOf({ path, value }: Selected): Generator<Selected> {
  const members = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  if (members.length === 0) yield { path, value };
  for (const [key, inner] of members) yield* leavesOf({ path: [...path, key], value: inner });
}

function kindOf(value: unknown): Kind {
  if (typeof value === 'number') return 'number';
  const { kind, text } = meaningOf(value, {});
  if (kind === 'number' || kind === 'date') return kind;
  return CODE.test(text) ? 'code' : 'text';
}
