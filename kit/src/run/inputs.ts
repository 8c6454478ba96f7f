// A run's inputs: from the command line to values, and from values to pinned copies.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseTyped } from '../data/json-text.ts';
import { isPath, settleInputs } from '../flow/input-values.ts';
import { MOST } from '../flow/model.ts';
import { UserError } from '../system/errors.ts';
import { listFolder } from './folder-input.ts';
import { type Plan, pathFrom } from './plan.ts';
import { isFile } from './tools/imports.ts';

export class BadInputs extends UserError {
  /** Without the advice for the command line. */
  readonly problems: string[];

  constructor(problems: string[]) {
    super([...problems, 'Give each input as --input NAME=VALUE.'].join('\n'));
    this.problems = problems;
  }
}

export interface InputFile {
  /** From the project root. */
  source: string;
  /** From the run's folder. */
  copy: string;
  bytes: Buffer;
}

/** Reads each `NAME=VALUE` as the type that the SOP declares. A bare value is for its only input, or its only file or folder. */
export function parseInputArguments({ procedure }: Plan, pairs: string[]): Record<string, unknown> {
  const specs = procedure.flows[procedure.main]?.inputs ?? {};
  const names = Object.keys(specs);
  const [sole, ...rivals] = names.length === 1 ? names : names.filter((name) => isPath(specs[name]?.type));
  const given = new Map<string, unknown>();
  for (const pair of pairs) {
    const [, name = rivals.length === 0 ? sole : undefined, text = pair] = /^([^=/\\]+)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined)
      throw new UserError(`Write --input NAME=${pair}. The inputs are: ${names.join(', ') || 'none'}.`);
    if (given.has(name)) throw new UserError(`The input "${name}" is given twice. Give it once.`);
    const isText = ['string', 'file', 'folder'].includes(specs[name]?.type ?? 'string');
    given.set(name, isText ? text : parseTyped(text, `The input "${name}"`));
  }
  return Object.fromEntries(given);
}

/**
 * A file that is given starts from `cwd`, and one that is a default from the SOP. Its value becomes its copy's path,
 * and that of a folder the list of its copies' paths.
 */
export function gatherInputs(
  { root, procedure }: Plan,
  given: Record<string, unknown>,
  cwd: string,
  standIns: Record<string, string> = {},
): { values: Record<string, unknown>; files: InputFile[] } {
  const specs = procedure.flows[procedure.main]?.inputs ?? {};
  const { values, problems } = settleInputs(specs, given);
  const files: InputFile[] = [];
  for (const [name, { type }] of Object.entries(specs)) {
    const value = values[name];
    if (type === 'folder' && Array.isArray(value)) problems.push(`The input "${name}" must be a folder's path.`);
    if (!isPath(type) || typeof value !== 'string') continue;
    const path = resolve(given[name] == null ? resolve(root, procedure.main, '..') : cwd, value);
    const content = Object.hasOwn(standIns, name) ? String(standIns[name]) : path;
    if (type === 'folder') {
      const listed = listFolder(content);
      if (!listed.ok) problems.push(`The input "${name}" ${listed.error}`);
      const copies = (listed.ok ? listed.value : []).map((inner) =>
        fileToPin(root, resolve(path, inner), `inputs/${name}/${inner}`, resolve(content, inner)),
      );
      files.push(...copies);
      values[name] = copies.map(({ copy }) => copy);
      continue;
    }
    if (!isFile(content)) problems.push(`The input "${name}" must be a file, and there is none at ${path}.`);
    else if (statSync(content).size > MOST.inputBytes) {
      problems.push(`The input "${name}" is over the limit of ${MOST.inputBytes / 2 ** 20} MB. Split ${path}.`);
    } else {
      const copy = `inputs/${name}/${basename(path)}`;
      files.push(fileToPin(root, path, copy, content));
      values[name] = copy;
    }
  }
  if (problems.length > 0) throw new BadInputs(problems);
  return { values, files };
}

function fileToPin(root: string, path: string, copy: string, content: string): InputFile {
  const source = pathFrom(root, existsSync(path) ? realpathSync.native(path) : path);
  return { source, copy, bytes: readFileSync(content) };
}
