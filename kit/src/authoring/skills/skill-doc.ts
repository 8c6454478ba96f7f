// A tool's SKILL.md, and the rules of agentskills.io for a skill's name.

import { basename, dirname, join } from 'node:path';
import type { Nodes } from 'mdast';
import { blankFrontMatter, findFrontMatter } from '../../data/front-matter.ts';
import { member } from '../../data/json.ts';
import { descendants, plainText, spanOf } from '../../data/markdown.ts';
import { readMarkdown } from '../../data/markdown-document.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { readTextIfPresent } from '../../system/files.ts';

export const SKILL_FILE = 'SKILL.md';
export const LONGEST_DESCRIPTION = 1024;
const LONGEST_NAME = 64;
const FIELDS_HEADING = /\b(inputs?|outputs?|results?|returns)\b/i;
const FIELD_NAME = /^[\p{L}_][\p{L}\p{N}_-]*$/u;
const TOOL_FILE = /^(?:\.\/)?(tool\.(?:[cm]?[jt]s|py|sh|rb))$/;

interface Mention {
  name: string;
  line: number;
}

export interface SkillDoc {
  text: string;
  name: string | undefined;
  description: string | undefined;
  /** What lists and tables name first, as code, under a heading of inputs or outputs. */
  fields: Mention[];
  /** Each `tool.*` that it names. */
  files: Mention[];
}

/** Empty where the name has no ASCII letter or digit. */
export function asSkillName(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, LONGEST_NAME).replace(/-$/, '');
}

/** Undefined where the tool is no `NAME/tool.*`, or has no SKILL.md. */
export function readSkillDoc(tool: string): SkillDoc | undefined {
  const text = /^tool(\.|$)/.test(basename(tool)) ? readTextIfPresent(join(dirname(tool), SKILL_FILE)) : undefined;
  if (text === undefined) return undefined;
  const lines = text.replace(/\r\n?/g, '\n');
  const head = parseYaml({ text: findFrontMatter(lines)?.text ?? '', line: 1 });
  const [name, description] = ['name', 'description'].map((key) => {
    const value = head.ok ? member(head.value, key) : undefined;
    return value == null ? undefined : String(value);
  });
  const doc: SkillDoc = { text, name, description, fields: [], files: [] };
  let listsFields = false;
  for (const node of descendants(readMarkdown(blankFrontMatter(lines)).children)) {
    const { line } = spanOf(node);
    if (node.type === 'heading') listsFields = FIELDS_HEADING.test(plainText(node));
    const isEntry = node.type === 'listItem' || node.type === 'tableRow';
    const field = listsFields && isEntry ? leadingCode(node) : '';
    const file = node.type === 'inlineCode' ? TOOL_FILE.exec(node.value)?.[1] : undefined;
    if (FIELD_NAME.test(field)) doc.fields.push({ name: field, line });
    if (file) doc.files.push({ name: file, line });
  }
  return doc;
}

/** Empty where the node starts with anything but code. */
function leadingCode(node: Nodes): string {
  if (node.type === 'inlineCode') return node.value;
  return 'children' in node && node.children[0] ? leadingCode(node.children[0]) : '';
}
