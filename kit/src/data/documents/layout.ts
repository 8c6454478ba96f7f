// Turns the words of a page, which a PDF or a scan gives in any order, into lines as a person reads them.
import type { Box, Line, Page, Piece } from './document.ts';

/** Text on one baseline. The measures are taken along its own direction, and `box` is where it is on the page. */
export interface Run {
  text: string;
  left: number;
  right: number;
  baseline: number;
  /** Of the font. */
  size: number;
  box: Box;
}

/** The runs of one line, left to right, with a wide gap between each two. */
type Row = [Run, ...Run[]];

// All in font sizes.
const SAME_LINE = 0.45;
const WORD_GAP = 0.12;
const CELL_GAP = 0.8;
const PARAGRAPH_GAP = 1.9;

const WIDEST_PAGE_CHARACTERS = 400;
/** Fewer lines side by side are taken for a table or a pair of addresses. */
const FEWEST_PROSE_LINES = 5;
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{12}/u;

export function layOutPage(runs: Run[], page: Page): Line[] {
  const rows = groupRows(runs.filter(({ text }) => text.trim()));
  return splitColumns(rows).flatMap((block, at) => [...(at > 0 ? [{ text: '', page }] : []), ...write(block, page)]);
}

function groupRows(runs: Run[]): Row[] {
  const rows: Row[] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    // The smaller size counts most, or a large heading would gather the small print beside it.
    const size = row && Math.min(Math.max(run.size, row[0].size), 1.5 * Math.min(run.size, row[0].size));
    if (row && size && run.baseline - row[0].baseline <= SAME_LINE * size) row.push(run);
    else rows.push([run]);
  }
  return rows.map(joinWords);
}

function joinWords(row: Row): Row {
  const [first, ...rest] = row.sort((a, b) => a.left - b.left);
  const joined: Row = [{ ...first }];
  let previous = first;
  for (const run of rest) {
    const last = joined.at(-1) as Run;
    const size = Math.min(run.size, previous.size);
    // Some programs make bold by printing the text twice.
    if (run.text === previous.text && run.left - previous.left < 0.1 * size) continue;
    previous = run;
    const gap = (run.left - last.right) / size;
    if (Math.abs(gap) >= CELL_GAP) joined.push({ ...run });
    else {
      last.text += gap > WORD_GAP ? ` ${run.text}` : run.text;
      last.right = Math.max(last.right, run.right);
      last.box = around(last.box, run.box);
    }
  }
  return joined;
}

function around(a: Box, b: Box): Box {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/** The page's blocks in reading order. Only running prose is split, since a table's row must stay on one line. */
function splitColumns(rows: Row[]): Row[][] {
  for (const gutter of proseEdges(rows)) {
    let from = 0;
    for (let to = 0; to <= rows.length; to++) {
      const isOpen = rows[to]?.every(({ left, right }) => right <= gutter || left >= gutter);
      if (isOpen) continue;
      const runs = rows.slice(from, to).flat();
      const sides = [runs.filter(({ left }) => left < gutter), runs.filter(({ left }) => left >= gutter)];
      if (sides.every(isRunningProse)) {
        return [rows.slice(0, from), ...sides.map(groupRows), rows.slice(to)].flatMap(splitColumns);
      }
      from = to + 1;
    }
  }
  return rows.length > 0 ? [rows] : [];
}

/** Just left of each place where many lines of prose begin, but for the page's own margin. */
function proseEdges(rows: Row[]): number[] {
  const prose = rows.flat().filter(isProse);
  const counts = new Map<number, number>();
  for (const { left } of prose) counts.set(Math.round(left), (counts.get(Math.round(left)) ?? 0) + 1);
  const firstEnd = prose.reduce((least, { right }) => Math.min(least, right), Number.POSITIVE_INFINITY);
  return [...counts]
    .flatMap(([edge, count]) => (count >= FEWEST_PROSE_LINES - 2 && edge > firstEnd ? edge - 2 : []))
    .sort((a, b) => a - b);
}

function isProse({ text }: Run): boolean {
  return (text.length >= 20 && text.split(' ', 4).length === 4) || IDEOGRAPHS.test(text);
}

/** Unlike the cells of a table, its lines often begin in the middle of a sentence. */
function isRunningProse(runs: Run[]): boolean {
  const prose = runs.filter(isProse);
  const midSentence = prose.filter(({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text));
  return prose.length >= Math.max(FEWEST_PROSE_LINES, runs.length / 2) && midSentence.length >= prose.length / 3;
}

/** Starts each run at the character that stands for its place, so that a heading is over its column. */
function write(rows: Row[], page: Page): Line[] {
  const runs = rows.flat();
  const margin = runs.reduce((least, { left }) => Math.min(least, left), Number.POSITIVE_INFINITY);
  const widths = runs.map(({ left, right, text }) => (right - left) / text.length).sort((a, b) => a - b);
  const character = Math.max(widths[widths.length >> 2] ?? 0, page.width / WIDEST_PAGE_CHARACTERS);
  return rows.flatMap((row, at) => {
    let text = '';
    const pieces = row.map((run): Piece => {
      const column = Math.min(Math.round((run.left - margin) / character), WIDEST_PAGE_CHARACTERS);
      const start = Math.max(column, text ? text.length + 2 : 0);
      text = text.padEnd(start) + run.text.replace(/\s+/g, ' ').trim();
      return { start, end: text.length, box: run.box.map((edge) => Math.round(edge * 10) / 10) as Box };
    });
    const above = rows[at - 1]?.[0];
    const isApart = above && row[0].baseline - above.baseline > PARAGRAPH_GAP * Math.max(row[0].size, above.size);
    return [...(isApart ? [{ text: '', page }] : []), { text, pieces, page }];
  });
}
