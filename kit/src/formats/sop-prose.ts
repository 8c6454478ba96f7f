// Text from elsewhere, made fit to stand in a .sop.md: it can add no step, hide none, and end no section.
import { fenceTag, plainText, readBlocks, spanOf } from '../data/markdown.ts';
import { fenced } from '../system/markdown.ts';
import { outline } from './sop-outline.ts';

const STEP_DEPTH = 2;

/** Changes as little as it can: nothing, or else the rank of headings and the tags of code, or else it is all quoted. */
export function asProse(source: string): string {
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/[\0\uFFFD]/g, '?')
    .trim();
  if (readsBack(text)) return text;
  const tamed = retagged(belowSteps(text));
  return readsBack(tamed) ? tamed : fenced('text', text, '~');
}

export function asTitle(text: string): string {
  return text.replace(/[\s\0\uFFFD]+/g, ' ').trim();
}

export function headingLine(depth: number, title: string): string {
  // Markdown takes a last run of "#" for decoration.
  return `${'#'.repeat(depth)} ${title}${title.endsWith('#') ? ' #' : ''}`;
}

export function headingsOf(text: string): { title: string; depth: number; start: number; end: number }[] {
  return readBlocks(text).flatMap((node) =>
    node.type === 'heading' ? [{ ...spanOf(node), title: plainText(node), depth: node.depth }] : [],
  );
}

/** A document's first-rank heading, and the text around it. */
export function splitTitle(text: string): { title: string | undefined; rest: string } {
  const heading = headingsOf(text).find(({ depth }) => depth === 1);
  const rest = heading ? text.slice(0, heading.start) + text.slice(heading.end) : text;
  return { title: heading?.title, rest: rest.trim() };
}

/** Moves every heading down, so that the highest is just below a step's. */
export function belowSteps(text: string): string {
  const headings = headingsOf(text);
  const demotion = STEP_DEPTH + 1 - headings.reduce((least, { depth }) => Math.min(least, depth), STEP_DEPTH + 1);
  return (demotion > 0 ? headings : []).reduceRight(
    (lowered, { title, depth, start, end }) =>
      lowered.slice(0, start) + headingLine(Math.min(6, depth + demotion), asTitle(title)) + lowered.slice(end),
    text,
  );
}

/** Asks the reader itself, with the text both above a step's block and below one. */
function readsBack(text: string): boolean {
  if (/^\p{L}[^\n`~]*$/u.test(text) || text === '') return true;
  const block = fenced('yaml step', 'id: a');
  const parts = ['# a', text, '## a', block, text, '## b', ...(headingsOf(text).length > 0 ? [] : [text]), block];
  const { introduction, sections, problems } = outline(parts.join('\n\n'));
  const [below, above] = sections;
  const isWhole = introduction === text && below?.prose === text && (above?.prose || text) === text;
  return problems.length === 0 && sections.length === 2 && above?.title === 'b' && isWhole;
}

/** A code block that is left open is closed, and one that would be taken for a step gets a tag that says it is none. */
function retagged(text: string): string {
  return readBlocks(text).reduceRight((result, node) => {
    const { start, end } = spanOf(node);
    const tag = fenceTag(node, text);
    if (tag === undefined || readsBack(text.slice(start, end).trim())) return result;
    const closed = fenced(tag, plainText(node));
    const harmless = /^(?:ya?ml(?: step)?)?$/.test(tag) ? 'yaml example' : `text ${tag}`;
    return (
      result.slice(0, start) + (readsBack(closed) ? closed : fenced(harmless, plainText(node))) + result.slice(end)
    );
  }, text);
}
