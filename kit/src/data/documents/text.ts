import { UserError } from '../../system/errors.ts';
import { decode } from '../../system/files.ts';
import { isText } from '../source-file.ts';
import type { Content } from './document.ts';
import type { Source } from './formats.ts';

/** Of the one-byte encodings, only the commonest: in a table's few words, the library takes one for another. */
const ENCODINGS = 'utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 big5hkscs cp932 gb18030 cp949'.split(' ');
/** What else Excel saves. These are never chosen, but the library may think one likelier than its choice. */
const RIVALS = 'cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 cp874 koi8-r euc_jis_2004'.split(' ');
/** The library's scores mean something only beside each other, and in a few words a wrong one often leads by a little. */
const CLEAR_LEAD = 4 / 3;

export default async function readText(source: Source): Promise<Content> {
  const { text, notes } = await decodeText(source);
  return { blocks: text.replace(/\r\n?/g, '\n'), notes };
}

export async function decodeText({ name, bytes, encoding }: Source): Promise<{ text: string; notes: string[] }> {
  if (!encoding && isText(bytes)) return { text: decode(bytes), notes: [] };
  const { default: iconv } = await import('iconv-lite');
  const chosen = encoding ?? (await detect(name, bytes));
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

async function detect(name: string, bytes: Buffer): Promise<string | null> {
  const { chardet } = await import('jschardet');
  // Where nothing fits, the library would say Windows-1252. UTF-8, which the text is not, gets it refused.
  const options = { maxBytes: bytes.length, noMatchEncoding: 'utf-8' };
  const bestOf = (includeEncodings: string[]) => chardet.detect(bytes, { ...options, includeEncodings });
  const [best, rival] = [bestOf(ENCODINGS), bestOf(RIVALS)];
  if (!best.encoding || !rival.encoding || rival.confidence <= best.confidence * CLEAR_LEAD) return best.encoding;
  const fix = `Give its "encoding", such as ${rival.encoding.toLowerCase()} or ${best.encoding.toLowerCase()}, or save it as UTF-8.`;
  throw new UserError(`${name} is not UTF-8, and its encoding is in doubt. ${fix}`);
}
