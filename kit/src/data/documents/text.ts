import { UserError } from '../../system/errors.ts';
import { decode } from '../../system/files.ts';
import { isText } from '../source-file.ts';
import type { Content } from './document.ts';
import type { Source } from './formats.ts';

/** Of the one-byte encodings, only the commonest: in a table's few words, the library takes one for another. */
const ENCODINGS = 'utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 big5hkscs cp932 gb18030 cp949'.split(' ');

export default async function readText(source: Source): Promise<Content> {
  const { text, notes } = await decodeText(source);
  return { blocks: text.replace(/\r\n?/g, '\n'), notes };
}

export async function decodeText({ name, bytes, encoding }: Source): Promise<{ text: string; notes: string[] }> {
  if (!encoding && isText(bytes)) return { text: decode(bytes), notes: [] };
  const { default: iconv } = await import('iconv-lite');
  const chosen = encoding ?? (await detect(bytes));
  if (!chosen) throw new UserError(`${name} is not text. Give it the ending of its real format.`);
  if (!iconv.encodingExists(chosen)) {
    throw new UserError(`"${chosen}" is no known encoding. Give one such as windows-1252, big5 or shift_jis.`);
  }
  const text = iconv.decode(bytes, chosen);
  const fault = text.search(/[\0\uFFFD]/);
  if (fault >= 0) {
    const line = text.slice(0, fault).split('\n').length;
    throw new UserError(`${name}, line ${line}: this is not ${chosen} text. Give its "encoding", or save it as UTF-8.`);
  }
  return { text, notes: encoding ? [] : [`read as ${chosen}. If letters look wrong, give its "encoding".`] };
}

async function detect(bytes: Buffer): Promise<string | null> {
  const { chardet } = await import('jschardet');
  return chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length }).encoding;
}
