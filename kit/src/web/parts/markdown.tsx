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

interface Page {
  source: string;
  chosen: ReadonlySet<TableRow>;
}

/** `chosenRows` are highlighted. They count from 1, through all of the text's tables. */
export function Markdown({ text, chosenRows = [] }: { text: string; chosenRows?: number[] }): VNode {
  const source = redact(text);
  try {
    const root = readMarkdown(source);
    const rows = root.children.flatMap((node) => (node.type === 'table' ? node.children.slice(1) : []));
    const chosen = new Set(chosenRows.flatMap((row) => rows[row - 1] ?? []));
    return <div class="prose">{inside(root, { source, chosen })}</div>;
  } catch (error) {
    // It nests deeper than the stack.
    if (error instanceof RangeError) return <pre>{shown(text)}</pre>;
    throw error;
  }
}

function inside({ children }: Parents, page: Page): ComponentChildren {
  return children.map((node) => elementOf(node, page));
}

function elementOf(node: RootContent, page: Page): ComponentChildren {
  const { start, end } = spanOf(node);
  switch (node.type) {
    case 'heading': {
      const Rank = HEADINGS[node.depth - 1] ?? 'h6';
      return <Rank>{inside(node, page)}</Rank>;
    }
    case 'paragraph':
    case 'blockquote':
    case 'strong':
    case 'emphasis':
    case 'delete': {
      const Mark = MARKS[node.type];
      return <Mark>{inside(node, page)}</Mark>;
    }
    case 'list':
      return node.ordered ? <ol start={node.start ?? 1}>{inside(node, page)}</ol> : <ul>{inside(node, page)}</ul>;
    case 'listItem': {
      const box = typeof node.checked === 'boolean' && (node.checked ? '☑ ' : '☐ ');
      // The first paragraph stands on the bullet's own line.
      const parts = node.children.map((child, at) =>
        at === 0 && child.type === 'paragraph' ? inside(child, page) : elementOf(child, page),
      );
      return <li>{[box, ...parts]}</li>;
    }
    case 'table':
      return tableOf(node, page);
    case 'code':
      return <pre>{shown(node.value)}</pre>;
    case 'thematicBreak':
      return <hr />;
    case 'break':
      return <br />;
    case 'inlineCode':
      return <code>{shown(node.value)}</code>;
    case 'link': {
      const hidesItsAddress = node.position !== undefined && page.source[start] === '[';
      return [inside(node, page), hidesItsAddress && ` (${shown(node.url)})`];
    }
    case 'text':
      return shown(node.value);
    default:
      return shown(page.source.slice(start, end));
  }
}

function tableOf({ children: [header, ...rows], align }: TableNode, page: Page): VNode {
  const isFigure = (column: number): boolean => align?.[column] === 'right';
  const head = (header?.children ?? []).map((cell, column) =>
    isFigure(column) ? <div class="figure">{inside(cell, page)}</div> : inside(cell, page),
  );
  const row = (node: TableRow): VNode => (
    <tr aria-current={page.chosen.has(node) || undefined}>
      {node.children.map((cell, column) => (
        <td class={cellClass(plainText(cell), isFigure(column))}>{inside(cell, page)}</td>
      ))}
    </tr>
  );
  return <Table name="the document’s table" head={head} items={rows} row={row} />;
}
