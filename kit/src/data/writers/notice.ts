// Says in a document whether it is approved. Nothing else in it is changed.
import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import { escapeMarkdown } from '../../system/markdown.ts';
import { escapeXml } from './xml.ts';

export interface Notice {
  /** One word. */
  title: string;
  text: string;
}

export const DRAFT: Notice = { title: 'DRAFT', text: 'This is not final until a person approves it.' };

type Marker = (bytes: Buffer, notice: Notice, name: string) => Promise<Uint8Array> | Uint8Array | undefined;

/** Text in another encoding would lose its letters, so it is left as it is. */
const onText =
  (mark: (text: string, notice: Notice) => string): Marker =>
  (bytes, notice) =>
    isUtf8(bytes) ? Buffer.from(mark(bytes.toString(), notice)) : undefined;

const MARKERS: Record<string, Marker> = {
  '.md': onText(markMarkdown),
  '.markdown': onText(markMarkdown),
  '.html': onText(markHtml),
  '.htm': onText(markHtml),
  '.docx': async (...args) => (await import('./office-notice.ts')).markWordFile(...args),
  '.xlsx': async (...args) => (await import('./office-notice.ts')).markWorkbook(...args),
};

export function noticeInMarkdown({ title, text }: Notice): string {
  return `> **${title}.** ${escapeMarkdown(text)}`;
}

/** A CSV file cannot, for one, since the notice would be a row of it. */
export function canHoldNotice(name: string): boolean {
  return extname(name).toLowerCase() in MARKERS;
}

/** Undefined for a format that has no place for it. */
export async function withNotice(name: string, bytes: Buffer, notice: Notice): Promise<Uint8Array | undefined> {
  const isRendered = bytes.toString('utf8', 0, 200).startsWith(noticeInMarkdown(DRAFT));
  return MARKERS[isRendered ? '.md' : extname(name).toLowerCase()]?.(bytes, notice, name);
}

export function markMarkdown(text: string, notice: Notice): string {
  const draft = noticeInMarkdown(DRAFT);
  if (text.startsWith(draft)) return noticeInMarkdown(notice) + text.slice(draft.length);
  // Front matter counts only at the very top.
  return text.startsWith('---')
    ? `${text.trimEnd()}\n\n${noticeInMarkdown(notice)}\n`
    : `${noticeInMarkdown(notice)}\n\n${text}`;
}

function markHtml(html: string, notice: Notice): string {
  const [draft, marked] = [DRAFT, notice].map(
    ({ title, text }) => `<p><strong>${title}.</strong> ${escapeXml(text)}</p>`,
  ) as [string, string];
  if (html.includes(draft)) return html.replace(draft, () => marked);
  const body = /<body[^>]*>/i.exec(html) ?? /<!doctype[^>]*>/i.exec(html);
  const start = body ? body.index + body[0].length : 0;
  return html.slice(0, start) + marked + html.slice(start);
}
