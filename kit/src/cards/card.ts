// Reads a handoff card into sections and labelled fields, each with its line. Pure.
import type { Heading } from 'mdast';
import { blankFrontMatter } from '../data/front-matter.ts';
import { descendants, fenceTag, plainText, readBlocks } from '../data/markdown.ts';
import { type FieldName, fieldNamed, LETTERS, type SectionName, sectionTitled } from './vocabulary.ts';

export interface Line {
  number: number;
  text: string;
  /** In a code block, where a line is never a field. */
  isCode: boolean;
}

export interface Section {
  line: number;
  /** Those that are not blank, a comment, a rule or a subheading. */
  lines: Line[];
}

export interface Field {
  line: number;
  value: string;
}

/** A section that is written twice is read as one. */
export type Card = Partial<Record<SectionName, Section>>;

export const LIST_MARKER = /^\s*(?:[-*+•]|\d+[.)])(?:\s+\[[ xX]\])?(?:\s+|$)/;
const LABELLED = new RegExp(`^[*_\`]*([${LETTERS}][${LETTERS} _-]{0,40})[*_\`]{0,3}\\s?[:：](?:\\*\\*|__)?(.*)$`);
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** Markdown would take `<placeholder>` for HTML that runs on over the next heading. */
const NO_HTML = ['htmlFlow'];
const DECORATION = /^\s*(?:#{1,6}\s.*|[-*_]\s*[-*_]\s*[-*_][-*_\s]*|(?:```|~~~).*)?$/;

export function readCard(source: string): Card {
  const text = blankFrontMatter(source.replace(/\r\n?/g, '\n')).replace(COMMENT, (hidden) => hidden.replace(/.+/g, ''));
  const card: Card = {};
  const known = sectionsOf(text).flatMap(({ title, section }) => {
    const match = sectionTitled(title);
    return match ? { ...match, section } : [];
  });
  for (const { name, section } of known.filter(({ isExact }) => isExact)) {
    if (card[name]) card[name].lines = card[name].lines.concat(section.lines);
    else card[name] = section;
  }
  // "State (of the art)" is the state only where no heading says just that.
  for (const { name, section } of known) card[name] ??= section;
  return card;
}

function sectionsOf(text: string): { title: string; section: Section }[] {
  const headings = new Map<number, Heading>();
  const codeLines = new Set<number>();
  for (const node of descendants(readBlocks(text, NO_HTML))) {
    const { start = { line: 0, column: 0 }, end = start } = node.position ?? {};
    if (node.type === 'heading' && start.column <= 4 && endsSection(node)) headings.set(start.line, node);
    if (fenceTag(node, text) !== undefined) for (let line = start.line; line <= end.line; line++) codeLines.add(line);
  }
  const found: { title: string; section: Section }[] = [];
  let open: Section | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    const number = index + 1;
    const heading = headings.get(number);
    if (heading) {
      open = { line: number, lines: [] };
      if (heading.depth === 2) found.push({ title: plainText(heading), section: open });
    } else if (!DECORATION.test(line)) open?.lines.push({ number, text: line, isCode: codeLines.has(number) });
  }
  return found;
}

/** Text with a rule straight under it is a heading to Markdown, and to its writer only where it names a section. */
function endsSection(heading: Heading): boolean {
  const isUnderlined = heading.position?.start.line !== heading.position?.end.line;
  return isUnderlined ? heading.depth === 2 && sectionTitled(plainText(heading)) !== undefined : heading.depth <= 2;
}

/** A line less its list marker, as `label: value` if it has a label. */
export function splitLine(text: string): { label: string | undefined; value: string } {
  const bare = text.replace(LIST_MARKER, '').trim();
  const [, label, value = bare] = LABELLED.exec(bare) ?? [];
  return { label, value: value.trim() };
}

/** Every `name: value` of a section. A value goes on over the lines that are indented under it. */
export function fieldsOf(section: Section | undefined, name: FieldName): Field[] {
  const lines = section?.lines ?? [];
  const depthOf = ({ text }: Line): number => text.search(/\S/);
  const nameOf = ({ text, isCode }: Line): FieldName | undefined =>
    isCode ? undefined : fieldNamed(splitLine(text).label);
  return lines.flatMap((line, index) => {
    if (nameOf(line) !== name) return [];
    const end = lines.findIndex((next, at) => at > index && (depthOf(next) <= depthOf(line) || nameOf(next)));
    const under = lines.slice(index + 1, end < 0 ? undefined : end).map(({ text }) => text.replace(LIST_MARKER, ''));
    const value = [splitLine(line.text).value, ...under].map((part) => part.trim()).join(' ');
    return [{ line: line.number, value: value.trim() }];
  });
}

export function textOf(section: Section | undefined): string {
  return section?.lines.map(({ text }) => text).join('\n') ?? '';
}
