import {
  Document,
  ExternalHyperlink,
  type IParagraphOptions,
  type IRunOptions,
  LevelFormat,
  Packer,
  Paragraph,
  type ParagraphChild,
  Table,
  TableCell,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import type { List, PhrasingContent, Root, RootContent, Table as TableNode } from 'mdast';
import { plainText } from '../markdown.ts';
import { withoutControls } from './xml.ts';

type Block = Paragraph | Table;

// Lengths are in twentieths of a point.
const INDENT = 400;
const TEXT_WIDTH = 9000;
const DEEPEST_LIST = 8;
const CODE = { font: 'Consolas' };
const MARKS = { strong: { bold: true }, emphasis: { italics: true }, delete: { strike: true } };

export function wordFileOf(root: Root): Promise<Buffer> {
  /** Each numbered list counts by itself, from its own start. */
  const starts: number[] = [];
  const children = root.children.flatMap((node) => blocksOf(node, {}, 0, starts));
  const config = starts.map((start, at) => ({
    reference: `list-${at}`,
    levels: Array.from({ length: DEEPEST_LIST + 1 }, (_, level) => ({
      level,
      start,
      format: LevelFormat.DECIMAL,
      text: `%${level + 1}.`,
      style: { paragraph: { indent: { left: INDENT * (level + 1), hanging: INDENT } } },
    })),
  }));
  const styles = {
    default: { document: { run: { font: 'Calibri', size: 22 }, paragraph: { spacing: { after: 120 } } } },
  };
  return Packer.toBuffer(new Document({ creator: 'sopkit', styles, numbering: { config }, sections: [{ children }] }));
}

function blocksOf(node: RootContent, options: IParagraphOptions, depth: number, starts: number[]): Block[] {
  switch (node.type) {
    case 'heading':
      return [new Paragraph({ heading: `Heading${node.depth}`, children: runsOf(node.children) })];
    case 'paragraph':
      return [new Paragraph({ ...options, children: runsOf(node.children) })];
    case 'blockquote':
      return node.children.flatMap((child) => blocksOf(child, { indent: { left: INDENT } }, depth, starts));
    case 'list':
      return itemsOf(node, depth, starts);
    case 'table':
      // Word would join two tables that have nothing between them.
      return [tableOf(node), new Paragraph({})];
    case 'code': {
      const lines = node.value.split('\n').map((text, at) => textRun(text, { ...CODE, break: at > 0 ? 1 : 0 }));
      return [new Paragraph({ ...options, children: lines })];
    }
    default:
      return [new Paragraph({ thematicBreak: node.type === 'thematicBreak' })];
  }
}

function itemsOf({ ordered, start, children }: List, depth: number, starts: number[]): Block[] {
  const level = Math.min(depth, DEEPEST_LIST);
  const marker = ordered
    ? { numbering: { reference: `list-${starts.push(start ?? 1) - 1}`, level } }
    : { bullet: { level } };
  return children.flatMap(({ checked, children: parts }) => {
    const [first] = parts;
    if (typeof checked === 'boolean' && first?.type === 'paragraph')
      first.children.unshift({ type: 'text', value: checked ? '☒ ' : '☐ ' });
    const under = { indent: { left: INDENT * (level + 1) } };
    return parts.flatMap((part, at) => blocksOf(part, at === 0 ? marker : under, depth + 1, starts));
  });
}

function tableOf({ children: rows, align }: TableNode): Table {
  const lengths = (rows[0]?.children ?? []).map((_cell, column) =>
    rows.reduce(
      (most, { children }) =>
        Math.max(most, Math.min(40, children[column] ? plainText(children[column]).length + 4 : 0)),
      0,
    ),
  );
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const columnWidths = lengths.map((length) => Math.round((TEXT_WIDTH * length) / total));
  const rowOf = ({ children: cells }: TableNode['children'][number], at: number): TableRow => {
    const children = columnWidths.map((size, column) => {
      const runs = runsOf(cells[column]?.children ?? [], { bold: at === 0 });
      const paragraph = new Paragraph({ alignment: align?.[column] ?? 'left', spacing: { after: 0 }, children: runs });
      return new TableCell({ width: { size, type: WidthType.DXA }, children: [paragraph] });
    });
    return new TableRow({ ...(at === 0 && { tableHeader: true }), cantSplit: true, children });
  };
  return new Table({ columnWidths, margins: { left: 100, right: 100, top: 40, bottom: 40 }, rows: rows.map(rowOf) });
}

function runsOf(nodes: PhrasingContent[], style: IRunOptions = {}): ParagraphChild[] {
  return nodes.flatMap((node): ParagraphChild | ParagraphChild[] => {
    switch (node.type) {
      case 'strong':
      case 'emphasis':
      case 'delete':
        return runsOf(node.children, { ...style, ...MARKS[node.type] });
      case 'link':
        return new ExternalHyperlink({
          link: node.url,
          children: runsOf(node.children, { ...style, style: 'Hyperlink' }),
        });
      case 'break':
        return new TextRun({ break: 1 });
      default:
        return textRun(plainText(node).replaceAll('\n', ' '), { ...style, ...(node.type === 'inlineCode' && CODE) });
    }
  });
}

function textRun(text: string, style: IRunOptions): TextRun {
  return new TextRun({ ...style, text: withoutControls(text) });
}
