// The headings of a table that is laid out as text, and which of them a value stands under.
import type { Field } from './field.ts';
import { type Cell, type Extent, gapBetween, type Layout, nearest, type Span } from './layout.ts';
import { isKnown, type Senses } from './senses.ts';

export interface Heading extends Extent {
  text: string;
  senses: Senses;
}

export interface Header {
  line: number;
  /** Equal for a header that is repeated on the next page. */
  text: string;
  headings: Heading[];
}

/** How many lines above and below a header may hold more of its headings. */
const STACKED = 2;
const MOST_HEADING_WORDS = 5;
/** A heading may hold a rate or a word such as `CO2`, but no number of its own. */
const FIGURE = /(?<![\p{L}\d.,])\d+(?:[.,]\d+)*(?![\d.,]*\d| ?%)/u;

export class Headers {
  readonly #layout: Layout;
  readonly #fields: Field[];
  /** By line: the header that it stands under, or null for none. */
  readonly #above = new Map<number, Header | null>();

  /** `fields` are those of a list's elements. */
  constructor(layout: Layout, fields: Field[]) {
    this.#layout = layout;
    this.#fields = fields;
  }

  /** The nearest header at or above a line. */
  above(line: number): Header | undefined {
    let top = line;
    while (top >= 0 && !this.#above.has(top) && !this.#isHeader(top)) top--;
    const header = top < 0 ? null : this.#above.has(top) ? (this.#above.get(top) ?? null) : this.#read(top);
    for (let each = Math.max(top, 0); each <= line; each++) this.#above.set(each, header);
    return header ?? undefined;
  }

  /** The heading over a value, and whether it stands squarely under it. */
  over(value: Span): { heading: Heading; isSquare: boolean } | undefined {
    const layout = this.#layout;
    const line = layout.lineOf(value);
    const headings = this.headingsAt(line);
    const cell = headings.length > 0 ? layout.cellOf(value) : undefined;
    if (!cell) return undefined;
    if (cell.heading !== undefined) return { heading: this.#heading(cell, cell.heading), isSquare: true };
    const cells = layout.cells(line);
    // Where a row has a cell for each heading, their order tells more than a ragged alignment.
    const isRagged =
      cells.length === headings.length && new Set(cells.map((each) => nearest(headings, each))).size < cells.length;
    const spansSeveral = headings.filter((heading) => gapBetween(heading, cell) < 0).length > 1;
    const from = cell.from + Math.max(0, value.start - cell.start);
    const extent = spansSeveral ? { from, to: Math.min(cell.to, from + value.end - value.start) } : cell;
    const heading = isRagged ? headings[cells.indexOf(cell)] : nearest(headings, extent);
    return heading && { heading, isSquare: !spansSeveral && gapBetween(heading, extent) < 0 };
  }

  /** All the headings that a line's values may stand under. */
  headingsAt(line: number): Heading[] {
    if (!this.#layout.isData(line)) return this.above(line)?.headings ?? [];
    return this.#layout.cells(line).map((cell) => this.#heading(cell, cell.heading ?? ''));
  }

  #heading({ from, to }: Extent, text: string): Heading {
    return { from, to, text, senses: this.#layout.senses(text) };
  }

  #isWordsAlone(line: number): boolean {
    return !this.#layout.passagesOf(line).some(({ text }) => FIGURE.test(text));
  }

  #isHeader(line: number): boolean {
    const layout = this.#layout;
    if (layout.isData(line) || !this.#isWordsAlone(line)) return false;
    const cells = layout.cells(line);
    const texts = cells.map((cell) => layout.textOf(cell));
    if (texts.some((text) => text.includes(':'))) return false;
    const labels = texts.map((text) => layout.senses(text)).filter((senses) => senses.length > 0);
    const names = labels.filter(
      (senses) => senses.every(isKnown) || this.#fields.some((field) => field.isHeadedBy(senses)),
    );
    return names.length >= 2;
  }

  #read(line: number): Header {
    const layout = this.#layout;
    const headings = layout.cells(line).map((cell) => this.#heading(cell, layout.textOf(cell)));
    const text = headings.map((heading) => heading.text).join('\n');
    for (const step of [-1, 1]) {
      for (let near = line + step; Math.abs(near - line) <= STACKED; near += step) {
        if (layout.cells(near).length === 0 || !this.#isWordsAlone(near)) break;
        for (const cell of layout.cells(near)) this.#stack(headings, cell, step);
      }
    }
    return { line, text, headings: headings.sort((a, b) => a.from - b.from) };
  }

  /** Adds a cell from the line above or below: to a heading that it is part of (`Net` over `price`), or as another. */
  #stack(headings: Heading[], cell: Cell, step: number): void {
    const text = this.#layout.textOf(cell);
    const senses = this.#layout.senses(text);
    if (senses.length === 0 || senses.length > MOST_HEADING_WORDS || !senses.every(isKnown)) return;
    const [own, another] = headings.filter((heading) => gapBetween(heading, cell) < 0);
    if (!own) headings.push(this.#heading(cell, text));
    else if (!another) Object.assign(own, this.#heading(own, step < 0 ? `${text} ${own.text}` : `${own.text} ${text}`));
  }
}
