// Markdown as elements. Its HTML, links and images stay text, so a document can neither run nor load anything.
import type { Parents, RootContent, Table as TableNode, TableRow } from 'mdast';
import type { ComponentChildren, VNode } from 'preact';
import { plainText, spanOf } from '../../data/markdown.ts';
import { readMarkdown } from '../../data/markdown-document.ts';
import { redact } from '../../system/redact.ts';
import { shown } from './basics.tsx';
import { cellClass, Table } from './table.tsx';

const MARKS = { strong: 'strong', emphasis: 'em', delete: 'del', blockquote: 'blockquote', paragraph: 'p' } as const;
/** The page's own headings take the first two ranks. */
const HEADINGS = ['h3', 'h4', 'h5'] as const;

export function Markdown({ text }: { text: string }): VNode {
  const source = redact(text);
  try {
    return <div class="prose">{inside(readMarkdown(source), source)}</div>;
  } catch (error) {
    // It nests deeper than the stack.
    if (error instanceof RangeError) return <pre>{shown(text)}</pre>;
    throw error;
  }
}

function inside({ children }: Parents, source: string): ComponentChildren {
  return children.map((node) => elementOf(node, source));
}

function elementOf(node: RootContent, source: string): ComponentChildren {
  const { start, end } = spanOf(node);
  switch (node.type) {
    case 'heading': {
      const Rank = HEADINGS[node.depth - 1] ?? 'h6';
      return <Rank>{inside(node, source)}</Rank>;
    }
    case 'paragraph':
    case 'blockquote':
    case 'strong':
    case 'emphasis':
    case 'delete': {
      const Mark = MARKS[node.type];
      return <Mark>{inside(node, source)}</Mark>;
    }
    case 'list':
      return node.ordered ? <ol start={node.start ?? 1}>{inside(node, source)}</ol> : <ul>{inside(node, source)}</ul>;
    case 'listItem': {
      const box = typeof node.checked === 'boolean' && (node.checked ? '☑ ' : '☐ ');
      // The first paragraph stands on the bullet's own line.
      const parts = node.children.map((child, at) =>
        at === 0 && child.type === 'paragraph' ? inside(child, source) : elementOf(child, source),
      );
      return <li>{[box, ...parts]}</li>;
    }
    case 'table':
      return tableOf(node, source);
    case 'code':
      return <pre>{shown(node.value)}</pre>;
    case 'thematicBreak':
      return <hr />;
    case 'break':
      return <br />;
    case 'inlineCode':
      return <code>{shown(node.value)}</code>;
    case 'link': {
      const hidesItsAddress = node.position !== undefined && source[start] === '[';
      return [inside(node, source), hidesItsAddress && ` (${shown(node.url)})`];
    }
    case 'text':
      return shown(node.value);
    default:
      return shown(source.slice(start, end));
  }
}

function tableOf({ children: [header, ...rows], align }: TableNode, source: string): VNode {
  const isFigure = (column: number): boolean => align?.[column] === 'right';
  const head = (header?.children ?? []).map((cell, column) =>
    isFigure(column) ? <div class="figure">{inside(cell, source)}</div> : inside(cell, source),
  );
  const row = ({ children: cells }: TableRow): VNode => (
    <tr>
      {cells.map((cell, column) => (
        <td class={cellClass(plainText(cell), isFigure(column))}>{inside(cell, source)}</td>
      ))}
    </tr>
  );
  return <Table name="the document’s table" head={head} items={rows} row={row} />;
}
