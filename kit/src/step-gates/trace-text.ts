// `trace: { fields, source }`: each value occurs in the source.
import { basename } from 'node:path';
import { type TraceEntry, traceEntries } from '../data/artifact.ts';
import { meaningOf } from '../data/column.ts';
import { describeAmbiguity } from '../data/conventions.ts';
import { readTime } from '../data/dates.ts';
import { GAP, GAP_PATTERN } from '../data/gaps.ts';
import { eachLeaf, formatPath, isRecord, member, type Path, show } from '../data/json.ts';
import { parseJson } from '../data/json-text.ts';
import { isSameUnit } from '../data/numbers.ts';
import { SchemaView } from '../data/schema-walk.ts';
import { type Selected, select } from '../data/select.ts';
import { readSourceText } from '../data/source-file.ts';
import { normalise } from '../data/spelling.ts';
import { locateRow, parseTable } from '../data/table.ts';
import { type Passage, TextIndex } from '../data/text-index.ts';
import type { Occurrence } from '../data/value-index.ts';
import type { TraceSpec } from '../flow/gate-specs.ts';
import { UserError } from '../system/errors.ts';
import { type GateInput, type GateReport, MOST_PROBLEMS, MOST_TRACED_IN_FULL } from './gate.ts';
import type { Source } from './trace.ts';

const MAX_TEXT_MB = 16;
/** Bounds on the search for a value's best line, which decides nothing. */
const MOST_CANDIDATES = 50;
const MOST_CHOSEN = 1000;
const GAPS = new RegExp(GAP_PATTERN);

export function traceText(spec: TraceSpec, source: Source, given: GateInput): GateReport {
  const { output, outputSchema, claimed = [] } = given;
  const tracer = new Tracer(source, spec, [...claimed, ...traceEntries(member(output, 'trace'))]);
  const schema = new SchemaView(outputSchema ?? {});
  for (const field of [spec.fields ?? []].flat()) {
    for (const selected of select(output, field)) {
      if (selected.value !== undefined || !isOptional(selected.path, schema)) tracer.check(selected);
    }
  }
  const { problems, trace, ambiguity } = tracer;
  if (problems.length === 0 && ambiguity) throw new UserError(ambiguity);
  return { problems, trace };
}

/** The schema knows the field, and does not require it. */
function isOptional(path: Path, top: SchemaView): boolean {
  let view = top;
  return path.some((key) => {
    const optional = typeof key === 'string' && !view.child(key).silent && !view.required.has(key);
    view = view.child(key);
    return optional;
  });
}

/** The items of a map are often traced to one source. */
let last: { key: string; content: unknown; index: TextIndex } | undefined;

function indexOf(source: Source, name: string, spec: TraceSpec): TextIndex {
  const content = 'file' in source ? readSourceText(source.file) : source.value;
  const key = JSON.stringify([name, 'file' in source, spec.decimal, spec.dates]);
  if (last?.key !== key || last.content !== content)
    last = { key, content, index: buildIndex(content, source, name, spec) };
  return last.index;
}

function buildIndex(content: unknown, source: Source, name: string, spec: TraceSpec): TextIndex {
  if (typeof content !== 'string') return new TextIndex(leavesOf(content), false, spec);
  if (content.length > MAX_TEXT_MB * 2 ** 20) {
    throw new UserError(`${name} is over the limit of ${MAX_TEXT_MB} MB for a text. Split it, or trace it by "rows".`);
  }
  // In these, a comma between two numbers separates them.
  if ('file' in source && /\.json$/i.test(name)) return new TextIndex(leavesOf(parseJson(content, name)), false, spec);
  const lines = content.split(/\r\n?|\n/).map((text, at) => ({ text, locator: `line ${at + 1}` }));
  if (!('file' in source && /\.(csv|tsv|jsonl|ndjson)$/i.test(name))) return new TextIndex(lines, true, spec);
  const table = parseTable(content, name, [], 'keep');
  const cells = table.rows.flatMap((row, at) =>
    row.flatMap((cell, column) => leavesOf(cell, `${locateRow(table, at)}, column ${table.columns[column]}`)),
  );
  const above = lines.slice(0, (table.lines?.[0] ?? 1) - 1);
  const below = table.delimiter ? lines.slice(table.lines?.[table.rows.length - 1] ?? 0) : [];
  return new TextIndex([...above, ...cells, ...below], false, spec);
}

function leavesOf(data: unknown, locator?: string): Passage[] {
  const passages: Passage[] = [];
  eachLeaf(data, (leaf, path) => {
    if (leaf !== null && leaf !== undefined)
      passages.push({ text: String(leaf), locator: locator ?? formatPath(path) });
  });
  return passages;
}

class Tracer {
  readonly problems: string[] = [];
  readonly trace: TraceEntry[] = [];
  ambiguity: string | undefined;
  readonly #name: string;
  readonly #isFile: boolean;
  readonly #index: TextIndex;
  readonly #citations = new Map<string, TraceEntry[]>();
  /** Many rows repeat a value. */
  readonly #found = new Map<unknown, Occurrence[]>();

  constructor(source: Source, spec: TraceSpec, citations: TraceEntry[]) {
    this.#name = 'file' in source ? basename(source.file) : source.name;
    this.#isFile = 'file' in source;
    this.#index = indexOf(source, this.#name, spec);
    for (const citation of citations) {
      const key = citationKey(citation.value);
      this.#citations.set(key, this.#citations.get(key) ?? []);
      this.#citations.get(key)?.push(citation);
    }
  }

  check({ path, value }: Selected): void {
    const members = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : undefined;
    const blank =
      value === undefined ||
      value === null ||
      (typeof value === 'string' && !/[\p{L}\p{N}\p{S}%]/u.test(value.replaceAll('`', '')));
    if (blank || members?.length === 0) {
      const field = formatPath(path) || 'The output';
      this.problems.push(`${field} is ${show(value)}. Give what ${this.#name} says, or ${GAP} if it does not say.`);
    } else if (members) {
      for (const [key, inner] of members) this.check({ path: [...path, key], value: inner });
    } else if (typeof value === 'string' && GAPS.test(value)) {
      for (const part of value.split(GAPS))
        if (/[\p{L}\p{N}]/u.test(part))
          this.#checkValue(part.replace(/^[\s,;:，、]+|(?<![\s,;:，、])[\s,;:，、]+$/g, ''), path);
    } else {
      this.#checkValue(value, path);
    }
  }

  #checkValue(value: unknown, path: Path): void {
    const index = this.#index;
    const field = formatPath(path) || 'The output';
    const all = this.#found.get(value) ?? this.#find(value);
    if (all.length !== 1) this.#found.set(value, all);
    const [first] = all;
    if (!first) {
      this.problems.push(`${field} is ${show(value)}, which ${this.#name} does not say.${this.#hint(value, path)}`);
    } else if (first.ambiguous) {
      const doubt = describeAmbiguity(index.text.slice(first.start, first.end), first.ambiguous, 'the gate');
      this.ambiguity ??= `${field}: in ${this.#name}, ${index.locate(first)}, ${doubt} Or give the value as it is written.`;
    } else {
      const best = this.#cited(value, all, field) ?? this.#likeliest(all, path) ?? first;
      const last = this.trace[MOST_TRACED_IN_FULL - 1];
      if (last) {
        last.unlisted = (last.unlisted ?? 0) + 1;
        return;
      }
      this.trace.push({
        value,
        source: this.#name,
        locator: index.locate(best),
        path: field,
        excerpt: index.excerpt(best),
      });
    }
  }

  /** The sure occurrences if there are any, else the ambiguous ones. */
  #find(value: unknown): Occurrence[] {
    const index = this.#index;
    const { kind, text, values, unit } = meaningOf(
      value,
      typeof value === 'string' && /\d[.,/-]\d/.test(value) ? index.values.conventions : {},
    );
    if (kind === 'text') {
      const exact = index.findPhrase(text);
      // The T of an ISO time, and a closing full stop, are the answer's own.
      const loose = text.replace(/(?<=-\d\d)T(?=\d\d:)/, ' ').replace(/(?<=\p{L})[.。]$/u, '');
      if (exact.length > 0) return exact;
      return loose === text ? index.values.find(readTime(text) ?? text) : index.findPhrase(loose);
    }
    const quoted = (each: Occurrence): boolean =>
      typeof value === 'string' && index.text.slice(each.start, each.end).includes(text);
    const found = values
      .flatMap((each) => index.values.find(each))
      .filter((each) => !unit || isSameUnit(unit, each.unit) || quoted(each))
      // Quoting an ambiguous value as it is written takes no side.
      .map((each) => (each.ambiguous && quoted(each) ? { ...each, ambiguous: undefined } : each));
    const sure = found.filter(({ ambiguous }) => !ambiguous);
    if (sure.length > 0) return sure;
    // Text such as `12B` or `3 days` may be a name or a phrase, and no quantity.
    const asPhrase = typeof value === 'string' && /\p{L}/u.test(text) ? index.findPhrase(text) : [];
    return asPhrase.length > 0 ? asPhrase : found;
  }

  /** A step need not cite anything, but what it cites must be true. */
  #cited(value: unknown, occurrences: Occurrence[], field: string): Occurrence | undefined {
    const index = this.#index;
    if (this.#citations.size === 0) return undefined;
    const key = citationKey(value);
    const citations = this.#citations.get(key) ?? [];
    this.#citations.delete(key);
    if (citations.length === 0) return undefined;
    const byLine = new Map<number | undefined, Occurrence>();
    for (const each of occurrences) {
      for (const start of [each.start, each.end - 1]) byLine.set(linesOf(index.locate({ ...each, start }))?.[0], each);
    }
    const actual = `It is in ${this.#name}, ${index.locate(occurrences[0] as Occurrence)}.`;
    const here = citations.filter(({ source }) => !this.#isFile || !source || basename(source) === this.#name);
    if (here.length === 0)
      this.problems.push(`${field} cites ${citations[0]?.source}, which is not its source. ${actual}`);
    let chosen: Occurrence | undefined;
    for (const { locator } of here) {
      const [from, to] = linesOf(locator) ?? [];
      if (from === undefined || to === undefined || byLine.has(undefined)) continue;
      const match = byLine.get(from) ?? [...byLine].find(([line = 0]) => line >= from && line <= to)?.[1];
      if (!match) this.problems.push(`${field} cites ${locator}, where ${show(value)} does not stand. ${actual}`);
      chosen ??= match;
    }
    return chosen;
  }

  /** Of several places, the one whose line names the field. */
  #likeliest(occurrences: Occurrence[], path: Path): Occurrence | undefined {
    if (occurrences.length === 1 || this.trace.length > MOST_CHOSEN) return undefined;
    const label = new RegExp(`\\b${labelOf(path).replace(/[^\p{L}\p{N} ]/gu, '')}\\b`, 'i');
    const around = (each: Occurrence): string => `${this.#index.locate(each)} ${this.#index.excerpt(each)}`;
    return occurrences.slice(0, MOST_CANDIDATES).find((each) => label.test(around(each)));
  }

  #hint(value: unknown, path: Path): string {
    if (this.problems.length >= MOST_PROBLEMS) return '';
    const index = this.#index;
    const { kind, values } = meaningOf(value, {});
    const near =
      index.nearest(values[0] ?? '', kind === 'text' ? 'phrase' : 'value') ?? index.findPhrase(labelOf(path))[0];
    if (!near) return ` Quote the source, or give ${GAP} if it does not say.`;
    return ` The nearest is ${index.locate(near)}: ${JSON.stringify(index.excerpt(near))}`;
  }
}

function labelOf(path: Path): string {
  return normalise(String(path.findLast((key) => typeof key === 'string') ?? '').replaceAll('_', ' '));
}

function citationKey(value: unknown): string {
  return meaningOf(value, { decimal: '.' }).values[0] ?? '';
}

/** `line 3`, `lines 3-5`, `L3`, `第3行` or just `3`. Any other locator is free text. */
function linesOf(locator: string): [number, number] | undefined {
  const [, from, to = from] =
    /(?:\blines? ?|\bL|第 ?|^(?=[\d -]+$))(\d+)(?: ?- ?L?(\d+))?(?! ?[頁页段章\d])/i.exec(normalise(locator)) ?? [];
  return from ? [Number(from), Number(to)] : undefined;
}
