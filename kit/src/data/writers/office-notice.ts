// Puts a notice into a Word file or a workbook, whichever program wrote it.
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { Zip } from '../documents/zip.ts';
import { DRAFT, type Notice } from './notice.ts';
import { escapeXml } from './xml.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const SHEET_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml';
const FIRST_PARAGRAPH = /(?<=<w:body>)<w:p>.*?<\/w:p>/s;

/** As its first paragraph, in place of the one that calls it a DRAFT. */
export async function markWordFile(bytes: Buffer, { title, text }: Notice, name: string): Promise<Uint8Array> {
  const { parts, main, edit } = await unpack(name, bytes);
  const runs = `<w:r><w:rPr><w:b/></w:rPr><w:t>${title}.</w:t></w:r><w:r><w:t xml:space="preserve"> ${escapeXml(text)}</w:t></w:r>`;
  edit(main, (xml) => {
    const rest = xml.replace(FIRST_PARAGRAPH, (paragraph) => (paragraph.includes(DRAFT.text) ? '' : paragraph));
    return rest.replace(
      /<(?:\w+:)?body(?: [^>]*)?>/,
      (body) => `${body}<w:p xmlns:w="${SCHEMAS}/wordprocessingml/2006/main">${runs}</w:p>`,
    );
  });
  return zipSync(parts);
}

/** As a last sheet, so that no cell moves. */
export async function markWorkbook(bytes: Buffer, { title, text }: Notice, name: string): Promise<Uint8Array> {
  const { parts, main, edit } = await unpack(name, bytes);
  const { dir, base } = posix.parse(main);
  const target = 'worksheets/sopkit-notice.xml';
  const path = posix.join(dir, target);
  const cell = `<c r="A1" t="inlineStr"><is><t>${title}. ${escapeXml(text)}</t></is></c>`;
  const width = '<cols><col min="1" max="1" width="100" customWidth="1"/></cols>';
  parts[path] = Buffer.from(
    `<worksheet xmlns="${SPREADSHEET}">${width}<sheetData><row r="1">${cell}</row></sheetData></worksheet>`,
  );
  const append = (part: string, list: string, element: (xml: string) => string): void =>
    edit(part, (xml) => xml.replace(new RegExp(`(?=</(?:\\w+:)?${list}>)`), () => element(xml)));
  append('[Content_Types].xml', 'Types', () => `<Override PartName="/${path}" ContentType="${SHEET_TYPE}"/>`);
  append(
    posix.join(dir, '_rels', `${base}.rels`),
    'Relationships',
    () => `<Relationship Id="notice" Type="${RELATIONSHIPS}/worksheet" Target="${target}"/>`,
  );
  append(main, 'sheets', (xml) => {
    const id = 1 + Math.max(0, ...[...xml.matchAll(/sheetId="(\d+)"/g)].map(([, each]) => Number(each)));
    const tab = new RegExp(`name="${title}"`, 'i').test(xml) ? `${title} ${id}` : title;
    return `<sheet xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIPS}" name="${tab}" sheetId="${id}" r:id="notice"/>`;
  });
  return zipSync(parts);
}

async function unpack(name: string, bytes: Buffer) {
  const zip = await Zip.open(name, bytes);
  const parts: Record<string, Buffer> = {};
  for (const path of zip.paths) parts[path] = await buffer(zip.read(path));
  const edit = (path: string, change: (xml: string) => string): void => {
    parts[path] = Buffer.from(change(String(parts[path])));
  };
  return { parts, main: await zip.mainPart(), edit };
}
