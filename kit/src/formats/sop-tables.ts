// The tables in the section of a `decide` step, as their cells read on the page.
import type { Table, TableCell } from 'mdast';
import { descendants, plainText, spanOf } from '../data/markdown.ts';
import { readMarkdown } from '../data/markdown-document.ts';
import type { WrittenTable } from '../flow/model.ts';
import type { LineProblem } from './reader.ts';
import type { Section } from './sop-outline.ts';

export interface SectionTables {
  tables: WrittenTable[];
  /** The file's line for the first table's headings, and for each row of them all. */
  lines: { headings: number | undefined; rows: number[] };
  problems: LineProblem[];
}

export function readTables({ written: { text, line: firstLine } }: Section): SectionTables {
  const lineOf = (node: Parameters<typeof spanOf>[0]): number => firstLine + spanOf(node).line - 1;
  const blocks = readMarkdown(text.replaceAll('\u00A0', ' ')).children;
  const nodes = blocks.filter((node): node is Table => node.type === 'table');
  const problems: LineProblem[] = [];
  for (const node of descendants(blocks)) {
    const isNested = node.type === 'table' && !nodes.includes(node);
    // A blank line ends a table, and Markdown takes the rows below it for a paragraph.
    const isCutOff = node.type === 'paragraph' && /^\s*\|.*\|/m.test(plainText(node));
    if (isNested || isCutOff) {
      const fix = 'A table stands at the left margin, with |---| under each heading and no blank line inside.';
      problems.push({ line: lineOf(node), message: `These rows would be skipped. ${fix}` });
    }
    if (node.type === 'tableCell' && !isPlain(node))
      problems.push({ line: lineOf(node), message: 'A cell holds struck-out text or HTML. Write only what applies.' });
  }
  const tables = nodes.map(({ children }) => {
    const [headings = [], ...rows] = children.map((row) => row.children.map((cell) => plainText(cell).trim()));
    return { headings, rows };
  });
  const rows = nodes.flatMap(({ children }) => children.slice(1).map(lineOf));
  return { tables, lines: { headings: nodes[0] && lineOf(nodes[0]), rows }, problems };
}

function isPlain(cell: TableCell): boolean {
  return [...descendants(cell.children)].every(({ type }) => type !== 'delete' && type !== 'html');
}
