// Markdown, read by remark.
import type { Nodes, RootContent } from 'mdast';
import { remark } from 'remark';

/** Where a node stands in the text that it was read from. `line` counts from 1. */
export interface Span {
  start: number;
  end: number;
  line: number;
}

/** Emphasis, links and the like. They are about half the work of a parse, and do not affect where blocks begin and end. */
const INLINE_SYNTAX = [
  'attention',
  'autolink',
  'characterEscape',
  'characterReference',
  'codeText',
  'hardBreakEscape',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
];

/** The top-level blocks, with the text inside each left as it is written. `without` names more syntax to take as text. */
export function readBlocks(text: string, without: string[] = []): RootContent[] {
  const disabled = { disable: { null: [...INLINE_SYNTAX, ...without] } };
  return remark().data('micromarkExtensions', [disabled]).parse(text).children;
}

export function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0, line: position?.start.line ?? 1 };
}

/** A node's words, without their markup. */
export function plainText(node: Nodes): string {
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map(plainText).join('') : '';
}

/** Every node below `nodes`, and those too, in the order of the text. */
export function* descendants(nodes: readonly RootContent[]): Generator<RootContent> {
  for (const node of nodes) {
    yield node;
    if ('children' in node) yield* descendants(node.children);
  }
}

/** A code block's whole tag, such as "yaml step". Undefined for any other block, and for code that is only indented. */
export function fenceTag(node: RootContent, text: string): string | undefined {
  if (node.type !== 'code' || !/^(?:```|~~~)/.test(text.substr(spanOf(node).start, 3))) return undefined;
  return [node.lang, node.meta].filter(Boolean).join(' ').trim();
}
