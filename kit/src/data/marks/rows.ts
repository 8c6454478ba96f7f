// The rows of a list in a text. They are known by their likeness to the lines that an answer has taken from it.
import type { Headers } from './headings.ts';
import { type Cell, gapBetween, type Layout, type Token } from './layout.ts';
import type { Marks } from './marks.ts';
import { isKnown } from './senses.ts';

/** A line that one of these labels starts is no row, but sums up those above it. */
const CLOSING = ['total', 'net', 'subtotal', 'tax', 'base', 'discount', 'shipping', 'rounding', 'paid', 'change'];
const TOTALS = ['total', 'subtotal', 'net'];
const BULLET = /^(?:[-*•·]|\d+[.)]) /;
const OPENING_WORDS = /^[\s|]*(\p{L}+(?:[ -]\p{L}+)?)/u;
const STARTS_WITH_FIGURE = /^\d/;
const ENDS_WITH_FIGURE = /\d(?:\W{0,2}| [A-Z]{1,3})$/;
const MOST_WORDS_IN_ROW = 8;
/** How far, in characters, the figures of one column may stray. */
const RAGGED = 3;
/** How many lines may part two rows: under a header, without one, and across a page break. */
const REACH = { headed: 12, bare: 2, page: 80 };

export class Rows {
  readonly #layout: Layout;
  readonly #marks: Marks;
  readonly #headers: Headers;

  constructor(layout: Layout, marks: Marks, headers: Headers) {
    this.#layout = layout;
    this.#marks = marks;
    this.#headers = headers;
  }

  /** In running text, a line's end means nothing. */
  isProse(line: number): boolean {
    const [cell, another] = this.#layout.cells(line);
    if (!cell || another || cell.heading !== undefined) return false;
    const text = this.#layout.textOf(cell);
    const words = text.match(/\p{Script=Han}{2}|\p{L}{2,}/gu)?.length ?? 0;
    const isSentence = /\p{Ll}{2}[.,] |\d\. \p{Lu}|。./u.test(text) || !ENDS_WITH_FIGURE.test(text);
    return words > MOST_WORDS_IN_ROW && isSentence && !BULLET.test(text);
  }

  /** Whether a line has the shape of one that is known to be a row. */
  isLike(line: number, model: number): boolean {
    const layout = this.#layout;
    const [cells, modelCells] = [layout.cells(line), layout.cells(model)];
    if (cells.length === 0) return false;
    if (modelCells[0]?.heading !== undefined) return this.#listOf(line) === this.#listOf(model);
    // Each element is a block of lines such as `Name: Bolt`.
    const label = this.#openingLabel(model);
    if (label !== undefined) return this.#openingLabel(line) === label;
    // `VAT  22.00` and `Total  132.00` are entries of a form, and no two rows.
    if (this.#isEntry(line) && this.#isEntry(model)) return false;
    if (modelCells.length === 1) {
      const shape = this.#shapeOf(model);
      return cells.length === 1 && shape !== undefined && shape === this.#shapeOf(line) && !this.isProse(line);
    }
    const [figures, wanted] = [this.#figureCells(line), this.#figureCells(model)];
    const isAligned = (a: Token, b: Token): boolean => {
      if (gapBetween(a.cell, b.cell) <= RAGGED) return true;
      const heading = this.#headers.over(a)?.heading;
      return heading !== undefined && figures.length > 1 && heading === this.#headers.over(b)?.heading;
    };
    const isMatched = (token: Token): boolean =>
      figures.some((figure) => figure.kind === token.kind && isAligned(figure, token));
    const last = wanted.at(-1);
    if (!last) return cells.length === modelCells.length && cells.every((cell, at) => isOver(cell, modelCells[at]));
    // With one figure to go by, `Table  4` must not pass for `Soup  5.00`.
    if (wanted.length === 1 && layout.hasCents(last) && !figures.some((figure) => layout.hasCents(figure)))
      return false;
    const hasName = cells.length > figures.length || modelCells.length === wanted.length;
    const isFull = figures.length >= wanted.length * 0.75 && wanted.filter(isMatched).length * 2 >= wanted.length;
    return hasName && isFull && isMatched(last);
  }

  /** The rows that stand with those at `anchors`, and are not `used`. */
  leftOut(anchors: number[], used: Set<number>): number[] {
    const rows = new Set(anchors);
    const sorted = [...rows].sort((a, b) => a - b);
    const gaps = sorted.slice(1).map((line, at) => line - (sorted[at] ?? 0));
    const pitch = Math.min(REACH.headed, gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 1);
    const found = sorted.flatMap((anchor) => [-1, 1].flatMap((step) => this.#walk(anchor, step, rows, pitch)));
    return [...new Set(found)].filter((line) => !used.has(line)).sort((a, b) => a - b);
  }

  /** The line is a total, or lies past one, below a row that has its own amount. In a form, that row would be another entry. */
  sumsUp(line: number, row: number): boolean {
    const layout = this.#layout;
    const isEntry = this.#openingLabel(row) !== undefined || this.#isEntry(row);
    const hasAmount = layout.tokens(row).some((token) => layout.hasCents(token));
    const passed = Array.from({ length: Math.min(line - row, REACH.headed) }, (_, step) => row + 1 + step);
    const isTotal = (each: number): boolean => TOTALS.includes(this.#closingOf(each, row) ?? '');
    return !isEntry && hasAmount && passed.some(isTotal);
  }

  /** The line is a total under a row of a table. Under an entry of a form, it is just another entry. */
  isSumOf(line: number, row: number): boolean {
    // Most lines are passed over by their first words, since a list may have 100,000.
    const opening = OPENING_WORDS.exec(this.#layout.passagesOf(line)[0]?.text ?? '')?.[1];
    if (!opening || !this.#layout.senses(opening).some((sense) => TOTALS.includes(sense))) return false;
    return TOTALS.includes(this.#closingOf(line, row) ?? '') && this.#figureCells(row).length > 1;
  }

  /** Goes up or down from a row, as far as its table or the next known row. */
  #walk(anchor: number, step: number, known: Set<number>, pitch: number): number[] {
    if (known.has(anchor + step) || this.isProse(anchor)) return [];
    const header = this.#headers.above(anchor);
    const isSpread = header || this.#openingLabel(anchor) !== undefined || this.#listOf(anchor) !== undefined;
    const reach = isSpread ? REACH.headed : REACH.bare * pitch;
    const rows: number[] = [];
    let [last, isPaused] = [anchor, false];
    for (let line = anchor + step; line >= 0 && line < this.#layout.length && !known.has(line); line += step) {
      const here = this.#headers.above(line);
      if (here?.line === line) {
        // The table goes on where its header is repeated.
        if (step < 0 || here.text !== header?.text) break;
        [last, isPaused] = [line, false];
        continue;
      }
      const closing = this.#closingOf(line, anchor);
      const distance = Math.abs(line - last);
      isPaused ||= distance > reach || (closing !== undefined && closing !== 'discount');
      if (closing === 'total' || distance > REACH.page || (isPaused && (step < 0 || !header))) break;
      if (isPaused || closing || !this.isLike(line, anchor)) continue;
      rows.push(line);
      last = line;
    }
    return rows;
  }

  /** The sense of the label with which a line sums up. `Total Care  2  5.00` and `3 May  Cash  20.00` are rows. */
  #closingOf(line: number, model: number): string | undefined {
    const layout = this.#layout;
    const [first] = layout.tokens(line);
    if (first?.kind !== 'words' && !first?.isRate) return undefined;
    const isData = first.cell.heading !== undefined;
    const senses = isData ? layout.senses(first.value) : (this.#marks.statements(line)[0]?.senses ?? []);
    const isFullRow = (): boolean => this.#figureCells(model).length > 1 && this.isLike(line, model);
    const closing = senses.find((sense) => CLOSING.includes(sense));
    return closing && (senses.every(isKnown) || !(isData || isFullRow())) ? closing : undefined;
  }

  /** The first figure of each cell that starts with one. */
  #figureCells(line: number): Token[] {
    const tokens = this.#layout.tokens(line);
    return this.#layout.cells(line).flatMap((cell) => {
      const isSaid = (token: Token): boolean => token.kind !== 'words' || this.#layout.senses(token.value).length > 0;
      const first = tokens.find((token) => token.cell === cell && isSaid(token));
      return first?.kind === 'number' || first?.kind === 'date' ? first : [];
    });
  }

  /** How a line of one cell starts and ends, and the figures in it. Undefined where it shows no sign of being a row. */
  #shapeOf(line: number): string | undefined {
    const text = this.#layout.textOf(this.#layout.spanOf(line));
    // A name may have a number in it, so only the last whole number counts.
    const figures = this.#layout.tokens(line).filter(({ kind }) => kind === 'number' || kind === 'date');
    const kinds = figures.flatMap((figure) =>
      this.#layout.hasCents(figure) ? 'amount' : figure.kind === 'date' || figure === figures.at(-1) ? figure.kind : [],
    );
    const edges = [BULLET, STARTS_WITH_FIGURE, ENDS_WITH_FIGURE].map((edge) => edge.test(text));
    return kinds.length > 0 && edges.includes(true) ? [...edges, ...kinds].join() : undefined;
  }

  #isEntry(line: number): boolean {
    const [first, another] = this.#marks.statements(line);
    const opens = first !== undefined && first.label.start === this.#layout.spanOf(line).start;
    return opens && !another && first.senses.every(isKnown);
  }

  #openingLabel(line: number): string | undefined {
    const [first] = this.#marks.statements(line);
    const opens = first?.hasColon && first.cell.heading === undefined && first.cell === this.#layout.cells(line)[0];
    return opens && !BULLET.test(this.#layout.textOf(first.cell)) ? first.senses.join() : undefined;
  }

  /** In data, the same for all the rows of a table or the objects of a list. */
  #listOf(line: number): string | undefined {
    return this.#layout.passagesOf(line)[0]?.row?.replace(/\d+/g, '');
  }
}

function isOver(cell: Cell, other: Cell | undefined): boolean {
  return other !== undefined && gapBetween(cell, other) < 0;
}
