// Judges the elements of a list: each takes its values from one row of the source, and from the right columns.
import { findAnchors, firstAtOrAfter, type Whereabouts } from '../data/marks/anchors.ts';
import type { Field } from '../data/marks/field.ts';
import { Headers } from '../data/marks/headings.ts';
import { gapBetween, overlaps, type Span } from '../data/marks/layout.ts';
import { holds } from '../data/marks/marks.ts';
import { Rows } from '../data/marks/rows.ts';
import type { Finding, Located } from './trace-findings.ts';
import type { TextSource } from './trace-source.ts';

/** How many of a value's occurrences, on each side of its row, are looked at. */
const NEIGHBOURS = 8;
/** How many lines before the first row and after the last may still belong to them. */
const MARGIN = 3;

export class ListOfRows {
  readonly #source: TextSource;
  readonly #elements: Located[][];
  readonly #headers: Headers;
  readonly #rows: Rows;
  /** By element: the line of its row. */
  readonly #anchors: (number | undefined)[];
  readonly #sorted: number[];
  /** By field and value, for the values that the source has more than once. */
  readonly #whereabouts = new Map<Field, Map<unknown, Whereabouts>>();
  /** By field: how many elements give each value. */
  readonly #counts = new Map<Field, Map<unknown, number>>();

  /** `elements` has the values of each element that the source has at all. */
  constructor(elements: Located[][], source: TextSource) {
    this.#source = source;
    this.#elements = elements;
    for (const { field, value } of elements.flat()) {
      const counts = this.#counts.get(field) ?? new Map<unknown, number>();
      this.#counts.set(field, counts.set(value, (counts.get(value) ?? 0) + 1));
    }
    for (const field of this.#counts.keys()) this.#whereabouts.set(field, new Map());
    this.#headers = new Headers(source.layout, [...this.#counts.keys()]);
    this.#rows = new Rows(source.layout, source.marks, this.#headers);
    this.#anchors = findAnchors(elements, (values) => values.map((value) => this.#locate(value)));
    this.#sorted = [...new Set(this.#anchors)].filter((line) => line !== undefined).sort((a, b) => a - b);
  }

  *judge(): Generator<[Located, Finding]> {
    const firstAt = new Map<number | undefined, Located[]>();
    for (const [at, values] of this.#elements.entries()) {
      const anchor = this.#anchors[at];
      const twin = firstAt.get(anchor);
      if (!twin) firstAt.set(anchor, values);
      for (const located of values) {
        const finding = anchor === undefined ? undefined : this.#judgeValue(located, anchor);
        const doubled = anchor !== undefined && located === values[0] && twin && this.#isDoubled(values, twin, anchor);
        if (doubled && finding && 'at' in finding) {
          const objection = `but that row is already in the list: ${this.#source.showLine(anchor)}`;
          yield [located, { at: finding.at, objection }];
        } else yield [located, finding ?? { at: located.occurrences[0] as Span, standing: 'found' }];
      }
    }
  }

  /** The lines of rows that no element has. `used` are the lines that any value of the output stands on. */
  leftOut(used: Set<number>): number[] {
    return this.#anchors.includes(undefined) ? [] : this.#rows.leftOut(this.#sorted, used);
  }

  #locate({ field, value, occurrences }: Located): Whereabouts {
    const { layout } = this.#source;
    const linesOf = (some: Span[]): number[] => some.map((each) => layout.lineOf(each));
    const isFigure = field.kind === 'number';
    if (occurrences.length === 1) return { lines: linesOf(occurrences), inColumn: [], isFigure };
    const byValue = this.#whereabouts.get(field);
    const known = byValue?.get(value) ?? {
      lines: linesOf(occurrences),
      inColumn: linesOf(occurrences.filter((each) => this.#isInColumn(each, field))),
      isFigure,
    };
    byValue?.set(value, known);
    return known;
  }

  #isInColumn(at: Span, field: Field): boolean {
    const heading = this.#headers.over(at)?.heading;
    return heading !== undefined && ['exact', 'leading'].includes(field.fit(heading.senses) ?? '');
  }

  #isDoubled(values: Located[], twin: Located[], anchor: number): boolean {
    const isSame = values.length === twin.length && values.every(({ value }, at) => value === twin[at]?.value);
    const standsOnce = (value: Located): boolean =>
      this.#locate(value).lines.filter((line) => line === anchor).length === 1;
    return isSame && values.length > 1 && values.some(standsOnce) && !this.#rows.isProse(anchor);
  }

  /** The best that can be said of any occurrence near the row. */
  #judgeValue(located: Located, anchor: number): Finding {
    const { lines } = this.#locate(located);
    const isShared = (this.#counts.get(located.field)?.get(located.value) ?? 0) > 1;
    const middle = firstAtOrAfter(lines, anchor);
    const from = Math.max(0, middle - NEIGHBOURS);
    const near = located.occurrences
      .slice(from, middle + NEIGHBOURS)
      .map((at, offset) => ({ at, line: lines[from + offset] ?? 0 }))
      .sort((a, b) => Math.abs(a.line - anchor) - Math.abs(b.line - anchor) || b.line - a.line);
    let best: Finding | undefined;
    for (const { at, line } of near) {
      if (best && 'standing' in best && Math.abs(line - anchor) > MARGIN) break;
      const isInRow = line === anchor || !this.#crossesRow(line, anchor);
      // That the value also stands far away does not excuse it from an objection.
      if (best && !isInRow && !this.#isRow(line, anchor)) continue;
      const objection = isInRow ? undefined : this.#whyNotShared(at, anchor, located.field, isShared);
      const finding = objection ? { at, objection } : this.#judgeColumn(at, anchor, located.field);
      if ('standing' in finding && finding.standing === 'confirmed' && isInRow) return finding;
      if ('standing' in finding && (!best || ('objection' in best && isInRow && Math.abs(line - anchor) <= MARGIN)))
        best = { at, standing: 'found' };
      best ??= finding;
    }
    return best as Finding;
  }

  #isRow(line: number, anchor: number): boolean {
    const isAnchor = this.#sorted[firstAtOrAfter(this.#sorted, line)] === line;
    return (isAnchor || this.#rows.isLike(line, anchor)) && !this.#rows.isProse(line);
  }

  /** The line is another row, or another element's row stands between it and this one. */
  #crossesRow(line: number, anchor: number): boolean {
    const between = this.#sorted[firstAtOrAfter(this.#sorted, Math.min(line, anchor) + 1)];
    const isParted = between !== undefined && between < Math.max(line, anchor) && !this.#rows.isProse(between);
    return isParted || this.#isRow(line, anchor);
  }

  /** A value from outside the row is fair where it holds for several: a date printed once for the day, or a heading. */
  #whyNotShared(at: Span, anchor: number, field: Field, isShared: boolean): string | undefined {
    const { layout } = this.#source;
    const line = layout.lineOf(at);
    const isOutside = line < (this.#sorted[0] ?? 0) - MARGIN || line > (this.#sorted.at(-1) ?? 0) + MARGIN;
    const isRow = this.#isRow(line, anchor);
    if (this.#rows.isProse(anchor) || (isOutside && !isRow)) return undefined;
    const column = layout.cellOf(at);
    const hasOwn = isRow && column && layout.cells(anchor).some((cell) => gapBetween(cell, column) < 0);
    // An amount in a row or in its column is that row's alone.
    const isTaken = field.kind === 'number' ? isRow || this.#isInColumn(at, field) : hasOwn;
    if (isShared && !isTaken) return undefined;
    const own = this.#source.showLine(anchor);
    return `which stands at ${this.#source.placeOfLine(line)}, but the rest of this element is from ${own}`;
  }

  #judgeColumn(at: Span, anchor: number, field: Field): Finding {
    const source = this.#source;
    const { layout, marks } = source;
    const line = layout.lineOf(at);
    if (this.#isInColumn(at, field)) return { at, standing: 'confirmed' };
    const labelled = [...new Set([line, anchor])]
      .flatMap((each) => marks.statementsFor(each, field))
      .filter(({ senses }) => field.fit(senses) === 'exact')
      .flatMap((statement) => marks.beside(statement, field));
    if (labelled.some((slot) => overlaps(slot, at))) return { at, standing: 'confirmed' };
    const [marked] = labelled.filter(({ statement }) => statement.hasColon);
    if (marked) return { at, objection: `but ${source.name} marks it at ${source.showLine(marked.statement.line)}` };

    const over = this.#headers.over(at);
    const own = this.#headers.headingsAt(line).find(({ senses }) => field.fit(senses) === 'exact');
    const hasOwnValue = (): boolean =>
      layout
        .tokens(anchor)
        .some(
          (token) =>
            !token.isRate &&
            (field.kind === 'text' || holds(field, token, own ?? { senses: [] })) &&
            this.#isInColumn(token, field),
        );
    // A number under `Credit` is no debit, even where the row has none.
    const isMisplaced =
      over && own && (field.kind === 'number' ? over.isSquare || hasOwnValue() : over.isSquare && hasOwnValue());
    const isInTable = line === anchor || (field.kind === 'number' && Math.abs(line - anchor) <= MARGIN);
    if (!isMisplaced || !isInTable || this.#isPartOfText(at, field)) return { at, standing: 'found' };
    const columns = `${JSON.stringify(over.heading.text)}, not under ${JSON.stringify(own.text)}`;
    return { at, objection: `which stands under ${columns}, at ${source.showLine(line)}` };
  }

  /** A name or a code may fairly be picked out of a description. */
  #isPartOfText(at: Span, field: Field): boolean {
    const cell = this.#source.layout.cellOf(at);
    return field.kind !== 'number' && cell !== undefined && (cell.start < at.start || cell.end > at.end);
  }
}
