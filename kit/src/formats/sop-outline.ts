// Finds the parts of a .sop.md by position: its front matter, and each step's heading, prose and block.
import type { RootContent } from 'mdast';
import { findFrontMatter } from '../data/front-matter.ts';
import { fenceTag, plainText, readBlocks, spanOf } from '../data/markdown.ts';
import { ACTIONS } from '../flow/model.ts';
import { stepBlockSchema } from '../flow/shape.ts';
import { countLineBreaks } from '../system/text.ts';
import type { LineProblem } from './reader.ts';
import { parseYaml, type YamlSource } from './yaml.ts';

interface Heading {
  title: string;
  depth: number;
  start: number;
  end: number;
  lastLine: number;
  block?: YamlSource & { start: number; end: number };
}

export interface Section {
  title: string;
  prose: string;
  /** All that is under its heading, as the file has it, with the line on which that starts. */
  written: { text: string; line: number };
  block: YamlSource;
  /** What stands between it and the next step and belongs to neither, such as a section of safety rules. */
  aside: string;
}

export interface Outline {
  frontMatter: YamlSource;
  /** What stands above the title, such as a notice. Only people read it. */
  preamble: string;
  title: string | undefined;
  introduction: string;
  sections: Section[];
  problems: LineProblem[];
}

const STEP_TAG = /^yaml[ \t]+step$/;
const MISSPELT_STEP_TAG =
  /^(?:(?:ya?ml|yam|ymal|json|toml)\W*)?(?:steps?|setp|stpe|stp)(?:\W*ya?ml)?\W*$|^yaml step\b/i;
const YAML_OR_NO_TAG = /^(?:ya?ml)?$/i;
/** A step that is shown inside one of these is meant as an illustration. */
const QUOTING_FENCE = /^(?:````|~~~)/;
const COMMENT = /^\s*<!--/;
const INNER_STEP_FENCE = /^[ \t>]*(?:[-*+] +|\d+[.)] +)?(?:```|~~~)[ \t]*yaml[ \t]+step[ \t]*$/m;

export function outline(source: string): Outline {
  const text = source.replace(/\r\n?/g, '\n');
  // What was copied from a web page has no-break spaces, which neither Markdown nor YAML takes for spaces.
  const plain = text.replaceAll('\u00A0', ' ');
  const problems: LineProblem[] = [];
  const { frontMatter, bodyStart } = splitFrontMatter(plain, problems);
  const headings: Heading[] = [];

  // Blanks stand in for the front matter, so that remark's places are the file's.
  const body = plain.slice(0, bodyStart).replace(/[^\n]/g, ' ') + plain.slice(bodyStart);
  for (const node of readBlocks(body)) {
    const { start, end, line } = spanOf(node);
    const lastLine = node.position?.end.line ?? line;
    const heading = headings.at(-1);
    const isStep = node.type === 'code' && STEP_TAG.test(fenceTag(node, body) ?? '');
    if (node.type === 'heading') headings.push({ title: plainText(node), depth: node.depth, start, end, lastLine });
    else if (!isStep) problems.push(...findHiddenStep(node, body));
    else if (heading && !heading.block) heading.block = { text: node.value, line: line + 1, start, end };
    else problems.push({ line, message: 'This step block has no heading of its own. Add one above it.' });
  }

  const title = headings[0]?.depth === 1 && !headings[0].block ? headings[0] : undefined;
  const firstStep = headings.find(({ block }) => block);
  const introduction = text.slice(title?.end ?? bodyStart, firstStep?.start).trim();
  const preamble = text.slice(bodyStart, title?.start ?? bodyStart).trim();
  return { frontMatter, preamble, title: title?.title, introduction, sections: sectionsOf(text, headings), problems };
}

function splitFrontMatter(text: string, problems: LineProblem[]): { frontMatter: YamlSource; bodyStart: number } {
  const none = { frontMatter: { text: '', line: 1 }, bodyStart: 0 };
  const found = findFrontMatter(text);
  if (!found) return none;
  const { language, line, end: bodyStart } = found;
  if (bodyStart === undefined) {
    problems.push({ line, message: 'The front matter never ends. Close it with a line of "---".' });
    return none;
  }
  if (['', 'yaml', 'yml'].includes(language)) return { frontMatter: { text: found.text, line: line + 1 }, bodyStart };
  problems.push({ line, message: `Front matter is YAML only, and "---${language}" is never run. Write "---".` });
  return { ...none, bodyStart };
}

/** A step's prose runs through its subheadings, up to the next heading of its rank or the next step. */
function sectionsOf(text: string, headings: Heading[]): Section[] {
  return headings.flatMap(({ title, depth, end, lastLine, block }, index) => {
    if (!block) return [];
    let next = index + 1;
    while ((headings[next]?.depth ?? 0) > depth && !headings[next]?.block) next++;
    const parts = [text.slice(end, block.start).trim(), text.slice(block.end, headings[next]?.start).trim()];
    const written = { text: text.slice(end, headings[next]?.start), line: lastLine };
    let nextStep = next;
    while (nextStep < headings.length && !headings[nextStep]?.block) nextStep++;
    const aside = text.slice(headings[next]?.start ?? text.length, headings[nextStep]?.start).trim();
    return [{ title, prose: parts.filter(Boolean).join('\n\n'), written, block, aside }];
  });
}

/** A step that Markdown would pass over as prose, so that the flow would run without it. */
function findHiddenStep(node: RootContent, body: string): LineProblem[] {
  const { start, end, line } = spanOf(node);
  const written = body.slice(start, end);
  const tag = fenceTag(node, body);
  if (tag !== undefined && looksLikeStep(tag, plainText(node))) {
    const tagged = tag ? `tagged "${tag}"` : 'not tagged';
    const fix = 'Tag it "yaml step", or "yaml example" if it is only an illustration.';
    return [{ line, message: `This block looks like a step but is ${tagged}, so it would be skipped. ${fix}` }];
  }
  const isQuoted = (tag === undefined ? COMMENT : QUOTING_FENCE).test(written);
  const inner = isQuoted ? null : INNER_STEP_FENCE.exec(written);
  if (!inner) return [];
  const fix =
    tag === undefined
      ? 'Move it out of its list, quote or HTML, to the left margin.'
      : `Close the code block that starts on line ${line}.`;
  return [{ line: line + countLineBreaks(written, 0, inner.index), message: `This step would be skipped. ${fix}` }];
}

function looksLikeStep(tag: string, text: string): boolean {
  if (MISSPELT_STEP_TAG.test(tag)) return true;
  if (!YAML_OR_NO_TAG.test(tag)) return false;
  const parsed = parseYaml({ text, line: 1 });
  const keys = parsed.ok && typeof parsed.value === 'object' ? Object.keys(parsed.value ?? {}) : [];
  const known = keys.filter((key) => Object.hasOwn(stepBlockSchema.shape, key));
  return known.length > keys.length / 2 && [...ACTIONS, 'next', 'gates'].some((key) => known.includes(key));
}
