// Reads a handoff card into sections and labelled fields, each with its line. Pure.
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
const HEADING = /^ {0,3}(#{1,2})(?:\s(.*))?$/;
const RULE = /^ {0,3}-+\s*$/;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const DECORATION = /^\s*(?:#{1,6}\s.*|[-*_]\s*[-*_]\s*[-*_][-*_\s]*|(?:```|~~~).*)?$/;

export function readCard(source: string): Card {
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/^---\n[\s\S]*?\n---$|<!--[\s\S]*?(?:-->|$(?![\s\S]))/gm, (hidden, at) =>
      hidden.startsWith('<') || at === 0 ? hidden.replace(/.+/g, '') : hidden,
    );
  const card: Card = {};
  const known = sectionsOf(text.split('\n')).flatMap(({ title, section }) => {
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

/** By line, since Markdown takes `<placeholder>` for HTML that runs on over the next heading. */
function sectionsOf(lines: string[]): { title: string; section: Section }[] {
  const found: { title: string; section: Section }[] = [];
  let open: Section | undefined;
  let fence: string | undefined;
  for (const [index, text] of lines.entries()) {
    const mark = FENCE.exec(text)?.[1];
    if (mark) fence = fence === undefined ? mark : text.trim() === mark && mark.startsWith(fence) ? undefined : fence;
    const heading = fence ? undefined : headingAt(lines, index);
    if (heading) {
      open = { line: index + 1, lines: [] };
      if (heading.depth === 2) found.push({ title: heading.title, section: open });
    } else if (!DECORATION.test(text)) open?.lines.push({ number: index + 1, text, isCode: fence !== undefined });
  }
  return found;
}

/** Text with a rule straight under it is a heading to Markdown, and to its writer only where it names a section. */
function headingAt(lines: string[], index: number): { depth: number; title: string } | undefined {
  const text = lines[index] ?? '';
  const [, marks, title = ''] = HEADING.exec(text) ?? [];
  if (marks) return { depth: marks.length, title };
  const isUnderlined = !lines[index - 1]?.trim() && !LIST_MARKER.test(text) && RULE.test(lines[index + 1] ?? '');
  return isUnderlined && sectionTitled(text) ? { depth: 2, title: text } : undefined;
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
