// A mail as its reader sees it: the main headers, the body, and then each attachment.
import PostalMime, { type Attachment, decodeWords } from 'postal-mime';
import { UserError } from '../../system/errors.ts';
import { type Block, type Content, linesOfText } from './document.ts';
import { readContent, type Source } from './formats.ts';

const HEADERS = ['From', 'Reply-To', 'To', 'Cc', 'Date', 'Subject'];
const MOST_DEPTH = 5;
const MOST_ATTACHMENTS = 100;
/** For an attachment that has no name. */
const ENDINGS: Record<string, string> = { 'message/rfc822': '.eml', 'application/pdf': '.pdf', 'text/html': '.html' };

export default async function readEml({ name, bytes, depth = 0 }: Source): Promise<Content> {
  if (depth > MOST_DEPTH) throw new UserError(`${name} lies inside more than the limit of ${MOST_DEPTH} mails.`);
  const { headers, html, text = '', attachments } = await PostalMime.parse(bytes, { rfc822Attachments: true });
  const head = HEADERS.flatMap((title) =>
    headers
      .filter(({ key }) => key === title.toLowerCase())
      .map(({ value }) => ({ text: `${title}: ${decodeWords(value).replace(/\s+/g, ' ')}` })),
  );
  if (head.length === 0) throw new UserError(`${name} is not a mail, though its name says so: it has no headers.`);
  // Where there are both, people are shown the HTML, and the plain text may say less, or something else.
  const body = html
    ? (await import('./html.ts')).contentOfHtml(html)
    : { blocks: linesOfText(text.trimEnd()), notes: [] };
  // A picture that the body shows is part of its design.
  const attached = attachments.filter(({ related, mimeType }) => !(related && mimeType.startsWith('image/')));
  if (attached.length > MOST_ATTACHMENTS) {
    throw new UserError(`${name} has more than the limit of ${MOST_ATTACHMENTS} attachments.`);
  }
  const parts: { blocks: Block[]; notes: string[] }[] = [
    { blocks: [...head, { text: '' }, ...body.blocks], notes: body.notes },
  ];
  for (const [at, attachment] of attached.entries()) parts.push(await readAttachment(attachment, at + 1, depth + 1));
  return { blocks: parts.flatMap(({ blocks }) => blocks), notes: parts.flatMap(({ notes }) => notes) };
}

/** One that cannot be read does not spoil the mail, and is named in the text and in the notes. */
async function readAttachment({ filename, mimeType, content }: Attachment, number: number, depth: number) {
  const part = filename?.replace(/\s+/g, ' ') ?? `attachment-${number}${ENDINGS[mimeType] ?? ''}`;
  const heading = (label: string) => [{ text: '' }, { text: `[${label}: ${part}]`, part }];
  try {
    const { blocks, notes } = await readContent({ name: part, bytes: Buffer.from(content as ArrayBuffer), depth });
    return {
      blocks: [
        ...heading('Attachment'),
        ...(typeof blocks === 'string' ? linesOfText(blocks) : blocks).map((block) => ({ part, ...block })),
      ],
      notes: notes.map((note) => `${part}: ${note}`),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { blocks: heading('Attachment, not read'), notes: [`an attachment was not read. ${error.message}`] };
  }
}
