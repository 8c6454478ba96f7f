// Markdown as a reader sees it: with its inline markup, and GitHub's tables and task lists.
import type { Root } from 'mdast';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';

/** "~5 to ~7" holds no struck-out text. */
const reader = remark().use(remarkGfm, { singleTilde: false });

export function readMarkdown(text: string): Root {
  return reader.parse(text);
}
