// The one way that sopkit writes a card. Pure.
import { escapeBlocks, escapeComments } from '../system/markdown.ts';
import { MARK, redact } from '../system/redact.ts';
import { clip, indent } from '../system/text.ts';
import { type CardState, type Mode, SECTIONS } from './vocabulary.ts';

export interface Draft {
  state: CardState;
  previous?: CardState | undefined;
  mode: Mode;
  goal: string;
  /** Markdown, as are the other lists. Put what came from elsewhere through `inline` or `quoted`. */
  current: string[];
  done: string[];
  changed: string[];
  blocked?: { reason: string; owner: string; decision: string };
  verification: Record<string, string | undefined>;
  next: string;
  resume: string;
}

const MOST_FILES = 50;

export function writeCard(draft: Draft): string {
  const { state, previous = 'none', mode, changed, blocked } = draft;
  const { reason = 'none', owner = 'none', decision = 'none' } = blocked ?? {};
  const files = changed.slice(0, MOST_FILES).map((path) => `- ${code(path)}`);
  if (changed.length > MOST_FILES) files.push(`- and ${changed.length - MOST_FILES} more`);
  const sections: [string, string[]][] = [
    [SECTIONS.state[0], fields({ state, previous_state: previous, mode })],
    [SECTIONS.goal[0], [draft.goal]],
    [SECTIONS.current[0], draft.current],
    ['Done', draft.done],
    ['Changed files', files.length > 0 ? files : ['- none']],
    [SECTIONS.blocked[0], fields({ reason, owner, decision_needed: decision })],
    [SECTIONS.verification[0], fields(draft.verification)],
    [SECTIONS.next[0], [draft.next]],
    [SECTIONS.resume[0], [code(draft.resume)]],
  ];
  return `${['# Handoff', ...sections.map(([title, lines]) => `## ${title}\n\n${lines.join('\n')}`)].join('\n\n')}\n`;
}

function fields(values: Record<string, string | undefined>): string[] {
  return Object.entries(values).flatMap(([label, value]) => (value === undefined ? [] : `- ${label}: ${value}`));
}

/** A card also leaves out what its author has put between `<private>` tags. */
function withoutSecrets(text: string): string {
  return redact(text.replace(/<private>[\s\S]*?(?:<\/private>|$)/g, MARK));
}

/** Text on one line, where it can start no section, code block or comment. */
export function inline(text: string): string {
  return escapeBlocks(clip(withoutSecrets(text), 500).replace(/\s+/g, ' ').trim());
}

export function code(text: string): string {
  const line = escapeComments(text.replace(/[\r\n]+/g, ' '));
  return line.includes('`') ? `\`\` ${line} \`\`` : `\`${line}\``;
}

/** A program's output, as a code block under a list item. */
export function quoted(output: string): string {
  const text = escapeComments(clip(withoutSecrets(output).trim(), 1000).replace(/\r\n?/g, '\n'));
  return `\n${indent(text, '      ')}\n`;
}
