// A step need not cite anything, but what it cites must be true. A true citation is also how it disputes a refusal.
import { basename } from 'node:path';
import type { TraceEntry } from '../data/artifact.ts';
import { meaningOf } from '../data/column.ts';
import { show } from '../data/json.ts';
import type { Span } from '../data/marks/layout.ts';
import { normalise } from '../data/spelling.ts';
import type { TextSource } from './trace-source.ts';

export class Citations {
  readonly #source: TextSource;
  readonly #unchecked = new Map<string, TraceEntry[]>();
  readonly #places = new Map<string, Span[]>();

  constructor(claimed: readonly TraceEntry[], source: TextSource) {
    this.#source = source;
    for (const citation of claimed) {
      const key = keyOf(citation.value);
      this.#unchecked.set(key, this.#unchecked.get(key) ?? []);
      this.#unchecked.get(key)?.push(citation);
    }
  }

  /** What is untrue in the citations of a value. Each goes on from the field's name, and is given once. */
  check(value: unknown, occurrences: Span[]): string[] {
    if (this.#unchecked.size === 0) return [];
    const { index, name, document } = this.#source;
    const key = keyOf(value);
    const citations = this.#unchecked.get(key) ?? [];
    this.#unchecked.delete(key);
    if (citations.length === 0) return [];
    const actual = `It is in ${name}, ${index.locate(occurrences[0] as Span)}.`;
    const here = citations.filter(({ source }) => !document || !source || basename(source) === name);
    if (here.length === 0) return [`cites ${citations[0]?.source}, which is not its source. ${actual}`];

    const byLine = new Map<number | undefined, Span>();
    const byLocator = new Map(occurrences.map((each) => [index.locate(each), each]));
    for (const each of occurrences) {
      for (const start of [each.start, each.end - 1]) byLine.set(linesOf(index.locate({ ...each, start }))?.[0], each);
    }
    const places: Span[] = [];
    this.#places.set(key, places);
    return here.flatMap(({ locator }) => {
      const [from, to = 0] = linesOf(locator) ?? [];
      const isInRange = ([line = 0]: [number | undefined, Span]): boolean => line >= (from ?? 1) && line <= to;
      const match = byLocator.get(locator) ?? (from && (byLine.get(from) ?? [...byLine].find(isInRange)?.[1]));
      if (match) places.push(match);
      const isUntrue = !match && from !== undefined && !byLine.has(undefined);
      return isUntrue ? `cites ${locator}, where ${show(value)} does not stand. ${actual}` : [];
    });
  }

  /** Where a value that has been checked is truly cited. */
  placesOf(value: unknown): Span[] {
    return this.#places.size === 0 ? [] : (this.#places.get(keyOf(value)) ?? []);
  }

  /** A citation with no value says that a row is left out on purpose. */
  leavesOut(place: string): boolean {
    const [line] = linesOf(place) ?? [];
    return (this.#unchecked.get('') ?? []).some(({ locator }) => {
      const [from = 0, to = -1] = linesOf(locator) ?? [];
      return locator === place || (line !== undefined && line >= from && line <= to);
    });
  }
}

function keyOf(value: unknown): string {
  return meaningOf(value, { decimal: '.' }).values[0] ?? '';
}

/** `line 3`, `lines 3-5`, `L3`, `第3行` or just `3`. Any other locator is free text. */
function linesOf(locator: string): [number, number] | undefined {
  const [, from, to = from] =
    /(?:\blines? ?|\bL|第 ?|^(?=[\d -]+$))(\d+)(?: ?- ?L?(\d+))?(?! ?[頁页段章\d])/i.exec(normalise(locator)) ?? [];
  return from ? [Number(from), Number(to)] : undefined;
}
