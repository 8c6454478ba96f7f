// What there is to test: every SOP, and every tool that has cases of its own.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { SOP_SUFFIX } from '../../config/names.ts';
import { SOPS_FOLDER } from '../../config/paths.ts';
import { CASES_SUFFIX, listSops, listUnder, stemOf } from '../../config/sop-files.ts';
import { findSop } from '../../run/sops.ts';
import { isFile } from '../../run/tools/imports.ts';
import { findSkills } from '../../run/tools/resolve.ts';
import { UserError } from '../../system/errors.ts';

/** Paths are absolute. An `orphan` is a file of cases with nothing beside it to test. */
export interface Subject {
  kind: 'sop' | 'tool' | 'orphan';
  file: string;
  caseFiles: string[];
}

const NOT_A_TOOL = /\.(md|json|ya?ml|csv|tsv|txt|xlsx|docx|pdf)$/i;

export function subjectOf(file: string): Subject {
  const stem = stemOf(file);
  const siblings = readdirSync(dirname(file))
    .sort()
    .map((name) => join(dirname(file), name))
    .filter((path) => stemOf(path) === stem && isFile(path));
  const caseFiles = siblings.filter((path) => CASES_SUFFIX.test(path));
  const sop = siblings.find((path) => path.endsWith(SOP_SUFFIX));
  if (!CASES_SUFFIX.test(file)) {
    // Where an SOP and a tool share a name, the cases are the SOP's.
    return NOT_A_TOOL.test(file)
      ? { kind: 'sop', file, caseFiles }
      : { kind: 'tool', file, caseFiles: sop ? [] : caseFiles };
  }
  const owner = sop ?? siblings.find((path) => !NOT_A_TOOL.test(path));
  return owner ? subjectOf(owner) : { kind: 'orphan', file, caseFiles };
}

function allSubjects(root: string): Subject[] {
  const skills = [...findSkills(root).values()].filter((file) => subjectOf(file).caseFiles.length > 0);
  return distinct([...subjectsUnder(join(root, SOPS_FOLDER)), ...skills.map(subjectOf)]);
}

/** Each name is an SOP's or a skill's, or the path of an SOP, a tool, a file of cases or a folder. */
export function findSubjects(root: string, names: string[], cwd: string = process.cwd()): Subject[] {
  if (names.length === 0) return allSubjects(root);
  const find = (name: string): Subject[] => {
    const path = resolve(cwd, name);
    const isSopName = listSops(root).some((file) => basename(stemOf(file)) === name);
    if (isFile(path)) return [subjectOf(join(realpathSync.native(dirname(path)), basename(path)))];
    const skill = isSopName ? undefined : findSkills(root).get(name);
    if (skill) return [subjectOf(skill)];
    if (isSopName || !existsSync(path) || !statSync(path).isDirectory()) return [subjectOf(findSop(root, name, cwd))];
    const found = subjectsUnder(realpathSync.native(path));
    if (found.length === 0) throw new UserError(`${name} holds no SOP and no cases.`);
    return found;
  };
  return distinct(names.flatMap(find));
}

function subjectsUnder(folder: string): Subject[] {
  return listUnder(folder)
    .filter((file) => file.endsWith(SOP_SUFFIX) || CASES_SUFFIX.test(file))
    .map(subjectOf);
}

function distinct(subjects: Subject[]): Subject[] {
  return [...new Map(subjects.map((subject) => [subject.file, subject])).values()];
}
