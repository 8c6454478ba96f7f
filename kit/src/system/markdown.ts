// Puts text from elsewhere into Markdown, so that it stays text.
import { joinLines } from './text.ts';

const MARKUP = new RegExp(
  [
    /[\\`*|~]/,
    // Inside a word, an underscore is no emphasis.
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
    // What would make a link or a definition of the brackets before it.
    /(?<=\])[([:]/,
    // What would start a heading, a quote, a task or a list.
    /^[#>=]|^\[(?=[ xX]\])|^[-+](?![\d.])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const ENTITY_START = /&(?=#?\w+;)/g;
const LIST_NUMBER = /^(\d+)([.)] )/;

/** On one line, where it opens no tag, link, cell, heading or list. */
export function escapeMarkdown(text: string): string {
  return joinLines(text.trim())
    .replace(ENTITY_START, '&amp;')
    .replaceAll('<', '&lt;')
    .replace(MARKUP, '\\$&')
    .replace(LIST_NUMBER, '$1\\$2');
}

/** For a file that is read as it stands: the text keeps its emphasis, and opens no section, code block or comment. */
export function escapeBlocks(line: string): string {
  return escapeComments(line.replace(/^[#>`~]/, '\\$&'));
}

export function escapeComments(text: string): string {
  return text.replaceAll('<!--', '<\\!--');
}

/** A code block that nothing in `text` can close. */
export function fenced(tag: string, text: string, mark: '`' | '~' = '`'): string {
  const longest = (text.match(/`{3,}|~{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = mark.repeat(longest + 1);
  return `${fence}${tag}\n${text}\n${fence}`;
}
