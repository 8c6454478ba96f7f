import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Outcome } from '../../data/json.ts';
import { suggest } from '../../system/suggest.ts';
import { BUILTINS } from '../builtins/index.ts';
import { isFile, MODULE } from './imports.ts';

/** `name` is as the SOP wrote it. A module runs in the warm worker, and a program by `--in` and `--out`. */
export type Tool = { kind: 'builtin'; name: string } | FileTool;
export type FileTool = { kind: 'module' | 'program'; name: string; file: string };

/** A project skill is `NAME/tool.*` in one of these. */
export const SKILL_FOLDERS = ['sops/tools', 'sops/skills', 'skills', 'agentic-sop-kit/skills'];

/** A path from the SOP file, or else the name of a project skill, or else of a built-in. `start` is what to call `sopDir`. */
export function resolveTool(
  name: string,
  { sopDir, root }: { sopDir: string; root: string },
  start = 'the SOP file',
): Outcome<Tool> {
  const found = (file: string): Outcome<Tool> => ({
    ok: true,
    value: { kind: MODULE.test(file) ? 'module' : 'program', name, file },
  });
  if (/[./\\]/.test(name)) {
    const path = resolve(sopDir, name);
    const file = isFile(path) ? path : toolIn(path);
    if (file) return found(file);
    const hint = suggest(basename(path), namesIn(dirname(path)));
    return { ok: false, error: `The tool ${name} does not exist. Its path starts from ${start}. ${hint}`.trim() };
  }
  const skills = findSkills(root);
  const skill = skills.get(name);
  if (skill) return found(skill);
  if (Object.hasOwn(BUILTINS, name)) return { ok: true, value: { kind: 'builtin', name } };
  const hint = suggest(name, [...skills.keys(), ...Object.keys(BUILTINS)]);
  return { ok: false, error: `There is no skill or built-in tool "${name}"; a path starts with "./". ${hint}`.trim() };
}

/** The project's skills, each with its tool file. */
export function findSkills(root: string): Map<string, string> {
  const skills = new Map<string, string>();
  for (const folder of SKILL_FOLDERS.map((each) => join(root, each))) {
    for (const name of namesIn(folder)) {
      const file = toolIn(join(folder, name));
      if (file && !skills.has(name)) skills.set(name, file);
    }
  }
  return skills;
}

function toolIn(folder: string): string | undefined {
  const name = namesIn(folder).find((each) => /^tool(\.(?!md$|json$)\w+)?$/.test(each));
  return name && join(folder, name);
}

function namesIn(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder).sort() : [];
}
