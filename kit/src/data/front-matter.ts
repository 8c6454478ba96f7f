// The front matter of an SOP, a skill or a card. gray-matter finds it, and evaluates nothing.
import matter from 'gray-matter';
import { countLineBreaks } from '../system/text.ts';

export interface FrontMatter {
  /** What follows the opening dashes, such as "js". Usually empty. */
  language: string;
  /** Unparsed. It starts on the line below `line`. */
  text: string;
  /** The line of the opening dashes, from 1. */
  line: number;
  /** Where the rest of the document starts. Undefined where no line of dashes closes the front matter. */
  end: number | undefined;
}

const OPENING = /^---(?!-)[ \t]*\S*[ \t]*\n/;
const CLOSING = /^\n---[ \t]*(?=\n|$)/;

/** `document` has lines that end in LF. Blank lines above the front matter are passed over. */
export function findFrontMatter(document: string): FrontMatter | undefined {
  const text = document.trimStart();
  if (!OPENING.test(text)) return undefined;
  const start = document.length - text.length;
  const { name: language } = matter.language(text);
  // Whichever language the file asks for, this engine answers, so that "---js" is never run.
  const found = matter(text, { engines: { [language || 'yaml']: () => ({}) } });
  const inside = found.matter.slice(found.matter.indexOf('\n') + 1 || found.matter.length);
  const below = text.indexOf('\n') + (found.matter.includes('\n') ? inside.length + 1 : 0);
  const closing = CLOSING.exec(text.slice(below))?.[0];
  return {
    language,
    text: `${inside}\n`,
    line: 1 + countLineBreaks(document, 0, start),
    end: closing === undefined ? undefined : start + below + closing.length,
  };
}

/** The document with blank lines in place of its front matter, so that every line keeps its number. */
export function blankFrontMatter(document: string): string {
  const end = findFrontMatter(document)?.end ?? 0;
  return '\n'.repeat(countLineBreaks(document, 0, end)) + document.slice(end);
}
