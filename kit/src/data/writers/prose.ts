// Markdown as the file that its name says. What it holds can neither run nor load anything.
import { extname } from 'node:path';
import type { Nodes, Root, RootContent } from 'mdast';

type Writer = (root: Root) => Promise<string | Uint8Array>;

const html: Writer = async (root) => (await import('./html.ts')).pageOf(root);

const WRITERS: Record<string, Writer> = {
  '.docx': async (root) => (await import('./docx.ts')).wordFileOf(root),
  '.html': html,
  '.htm': html,
  '.pdf': async (root) => (await import('./pdf.ts')).printToPdf(String(await html(root))),
};

const WEB_ADDRESS = /^(?:https?:\/\/|mailto:)/i;

export const CONVERTED_ENDINGS = Object.keys(WRITERS);

export async function documentOfMarkdown(markdown: string, name: string): Promise<string | Uint8Array> {
  const write = WRITERS[extname(name).toLowerCase()];
  if (!write) return markdown;
  const root = (await import('../markdown-document.ts')).readMarkdown(markdown);
  makeInert(root, markdown);
  return write(root);
}

/** Only a web address that the author wrote as a link stays one. Tags, pictures and the rest show as they were written. */
function makeInert(node: Nodes, source: string): void {
  if (!('children' in node)) return;
  const isBlock = ['root', 'blockquote', 'listItem'].includes(node.type);
  const children = (node.children as RootContent[]).flatMap((child): RootContent[] => {
    const written = source.slice(child.position?.start.offset ?? 0, child.position?.end.offset ?? 0);
    makeInert(child, source);
    if (child.type === 'link') return written.startsWith('[') && WEB_ADDRESS.test(child.url) ? [child] : child.children;
    if (child.type === 'html' && /^<!--(?:(?!-->).)*-->$/s.test(written)) return [];
    if (!/^(?:html|image|definition|footnote)|Reference$/.test(child.type)) return [child];
    const text = { type: 'text', value: written } as const;
    return [isBlock ? { type: 'paragraph', children: [text] } : text];
  });
  Object.assign(node, { children });
}
