// `sopkit export-skill`: a skill that has the agent run an SOP or a tool when the conversation calls for it.
// It names no path of this machine, so it can be committed.
import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listSops } from '../../config/sop-files.ts';
import { writeYaml } from '../../formats/sop-writer.ts';
import { pathFrom } from '../../run/plan.ts';
import { findSkills } from '../../run/tools/resolve.ts';
import { UserError } from '../../system/errors.ts';
import { readTextIfPresent, writeAtomic } from '../../system/files.ts';
import { shortHash } from '../../system/hash.ts';
import { shellWord } from '../../system/shell.ts';
import { clip } from '../../system/text.ts';
import { findMutation, refuseMutation } from '../call.ts';
import { findSubjects, type Subject } from '../cases/subjects.ts';
import { listingOf } from '../catalogue.ts';
import { soundPlan } from '../faults.ts';
import { asSkillName, LONGEST_DESCRIPTION, readSkillDoc, SKILL_FILE } from './skill-doc.ts';
import { fillTemplate } from './template.ts';

export interface Exported {
  /** The skill's file, or where none could be made, its source. */
  file: string;
  status: 'written' | 'unchanged' | 'removed' | 'refused';
  why?: string;
}

/** The last line. Its digest tells a file as it was written from one that a person has edited since. */
const MARK = /\n<!-- Written by `sopkit export-skill` from (.+) \(([0-9a-f]+)\)\. -->\n*$/;

type Source = Pick<Subject, 'kind' | 'file'>;

/** With no names, every SOP, and every skill that can run by itself. */
export async function exportSkills(root: string, names: string[], dest: string): Promise<Exported[]> {
  const results: Exported[] = [];
  for (const source of names.length > 0 ? findSubjects(root, names) : await everything(root)) {
    try {
      results.push(write(root, dest, pathFrom(root, source.file), await draft(root, source)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      results.push({ file: pathFrom(root, source.file), status: 'refused', why: error.message });
    }
  }
  return results;
}

async function everything(root: string): Promise<Source[]> {
  const sources = listSops(root).map((file): Source => ({ kind: 'sop', file }));
  for (const file of findSkills(root).values()) {
    if (!(await findMutation(root, file))) sources.push({ kind: 'tool', file });
  }
  return sources;
}

interface Draft {
  name: string;
  description: string;
  body: string;
}

async function draft(root: string, { kind, file }: Source): Promise<Draft> {
  if (kind !== 'sop') return draftForTool(root, file);
  const plan = await soundPlan(root, file);
  const { flow, title, description, inputs } = listingOf(plan);
  const lines = inputs.map(({ name, type, required, description: about, enum: choices }) =>
    [`- \`${name}\` (${choices?.join(' or ') ?? type}${required ? '' : ', optional'})`, about]
      .filter(Boolean)
      .join(': '),
  );
  return {
    name: asSkillName(plan.procedure.flows[plan.procedure.main]?.name ?? '') || asSkillName(flow),
    description: `${description.trim().replace(/(?<![.!?。])$/, '.')} Use when the user asks for this, or for the SOP "${title}".`,
    body: fillTemplate('export/sop.md', {
      TITLE: title,
      FLOW: flow,
      WORD: shellWord(flow),
      INPUTS: lines.join('\n') || 'It takes none.',
    }),
  };
}

async function draftForTool(root: string, file: string): Promise<Draft> {
  const name = [...findSkills(root)].find(([, tool]) => tool === file)?.[0];
  const description = readSkillDoc(file)?.description;
  if (!name || !description)
    throw new UserError(
      'A tool is exported from sops/tools/NAME/, with a SKILL.md that has a description. `sopkit new-skill` makes one.',
    );
  await refuseMutation(root, name, file);
  const doc = pathFrom(root, join(dirname(file), SKILL_FILE));
  return {
    name: asSkillName(name),
    description,
    body: fillTemplate('export/tool.md', { TOOL: name, WORD: shellWord(name), DOC: doc }),
  };
}

function write(root: string, dest: string, source: string, { name, description, body }: Draft): Exported {
  if (!name) throw new UserError(`A skill's name is ASCII. Give the SOP such a "name" in its front matter.`);
  const path = join(dest, name, SKILL_FILE);
  const file = pathFrom(root, path);
  const text = `---\n${writeYaml({ name, description: clip(description, LONGEST_DESCRIPTION) })}---\n\n${body}`;
  const found = inspect(path);
  if (found) {
    const isAnothers = found.source !== undefined && found.source !== source && existsSync(join(root, found.source));
    const why = isAnothers ? `It stands for ${found.source}. Rename one of the two.` : found.why;
    if (why) return { file, status: 'refused', why };
    if (found.text === text && found.source === source) return { file, status: 'unchanged' };
  }
  writeAtomic(path, `${text}\n<!-- Written by \`sopkit export-skill\` from ${source} (${shortHash(text)}). -->\n`);
  return { file, status: 'written' };
}

/** Undefined where there is no file. `why` says why it is not sopkit's to change. */
function inspect(path: string): { text?: string; source?: string; why?: string } | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const whole = stats.isFile() ? (readTextIfPresent(path) ?? '').replaceAll('\r\n', '\n') : '';
  const mark = MARK.exec(whole);
  if (!mark) return { why: 'sopkit did not write it, so it is left alone.' };
  const text = whole.slice(0, mark.index);
  const why = shortHash(text) === mark[2] ? undefined : 'It has been edited, so it is left alone. Delete it by hand.';
  return { text, source: mark[1], why };
}

/** With no names, every skill that was exported. A name is the skill's or its source's, which may be gone. */
export function removeSkills(root: string, names: string[], dest: string): Exported[] {
  const present = existsSync(dest)
    ? readdirSync(dest, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    : [];
  const skills = present.map(({ name }) => ({
    name,
    path: join(dest, name, SKILL_FILE),
    ...inspect(join(dest, name, SKILL_FILE)),
  }));
  const named = (wanted: string): typeof skills => {
    const direct = skills.filter(({ name }) => name === asSkillName(wanted));
    const sources = direct.length > 0 ? [] : findSubjects(root, [wanted]).map(({ file }) => pathFrom(root, file));
    return [...direct, ...skills.filter(({ source }) => source && sources.includes(source))];
  };
  const chosen = names.length > 0 ? names.flatMap(named) : skills.filter(({ source }) => source);
  return [...new Set(chosen)].flatMap(({ path, source, why }): Exported[] => {
    const file = pathFrom(root, path);
    if (why) return [{ file, status: 'refused', why }];
    if (!source) return [];
    rmSync(path);
    if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    return [{ file, status: 'removed' }];
  });
}
