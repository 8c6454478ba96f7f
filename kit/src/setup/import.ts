// Brings other systems' procedures into a project as .sop.md files. It writes all of them or none, and replaces nothing.
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { loadConfig } from '../config/config.ts';
import type { Config } from '../config/schema.ts';
import type { Flow } from '../flow/model.ts';
import { writeSop, writeYaml } from '../formats/sop-writer.ts';
import { allowEntryFor } from '../formats/translation/command-line.ts';
import { fileStemOf } from '../formats/translation/names.ts';
import { groupNotes, type Note, Notes } from '../formats/translation/notes.ts';
import { SourceError } from '../formats/translation/source.ts';
import type { Surroundings, Translation } from '../formats/translation/translation.ts';
import { type Found, findSources, IMPORTERS } from '../interop/importers.ts';
import { type PlanProblem, pathFrom, planFlow } from '../run/plan.ts';
import { findSkills } from '../run/tools/resolve.ts';
import { whyNotAllowed } from '../system/command.ts';
import { messageOf, UserError } from '../system/errors.ts';
import { listSome } from '../system/text.ts';

interface ImportOptions {
  /** The folder to write to. It need not exist. */
  out: string;
  runtimeMap?: string | undefined;
}

/** Paths are from the project root. */
export interface Imported {
  format: string;
  source: string;
  sop: string;
  /** Every file that was written for it. */
  files: string[];
  notes: Note[];
  /** What a person must add to `sopkit.json` for it to behave as it did. */
  config: Partial<Pick<Config, 'allow' | 'roles'>>;
  /** What `--plan` says of it. */
  problems: PlanProblem[];
}

interface Draft extends Omit<Imported, 'files' | 'problems'> {
  /** By absolute path. The SOP is the first. */
  contents: [file: string, text: string][];
}

export async function importProcedures(root: string, path: string, options: ImportOptions): Promise<Imported[]> {
  const runtimeMap = options.runtimeMap && mustExist(options.runtimeMap);
  const sources = findSources(mustExist(path));
  if (sources.length === 0) {
    const formats = [...new Set(IMPORTERS.map(({ name }) => name))].join(', ');
    throw new UserError(
      `${path} holds no procedure of a format that sopkit imports: ${formats}. An .sop.md with step blocks runs as it is.`,
    );
  }
  const surroundings = {
    root,
    sopDir: realFolder(resolve(options.out)),
    skills: new Set(findSkills(root).keys()),
    runtimeMap,
  };
  const drafts: Draft[] = [];
  const faults: string[] = [];
  for (const source of sources) {
    try {
      drafts.push(await draft(source, { ...surroundings, notes: new Notes() }));
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      faults.push(...error.faults.map(({ file, line, message }) => `${pathFrom(root, file)}:${line}: ${message}`));
    }
  }
  if (faults.length > 0) throw new UserError([...faults, 'Nothing was written.'].join('\n'));
  refuseCollisions(root, drafts);
  writeAll(drafts.flatMap(({ contents }) => contents));

  const imported: Imported[] = [];
  for (const { contents, ...rest } of drafts) {
    const { problems } = await planFlow(root, resolve(root, rest.sop));
    imported.push({ ...rest, files: contents.map(([file]) => pathFrom(root, file)), problems });
  }
  return imported;
}

async function draft({ importer, file }: Found, surroundings: Surroundings): Promise<Draft> {
  const { root, sopDir, notes } = surroundings;
  const translation = (await importer.load()).translate(file, surroundings);
  const { flow, files = {}, cases } = translation;
  const stem = fileStemOf(flow.name);
  const contents = Object.entries({
    [`${stem}.sop.md`]: writeSop(withNotes(flow, importer.name, notes.all)),
    ...(cases && { [`${stem}.cases.yaml`]: writeYaml(cases) }),
    ...files,
  });
  return {
    format: importer.name,
    source: pathFrom(root, file),
    sop: pathFrom(root, join(sopDir, `${stem}.sop.md`)),
    notes: notes.all.map((note) => ({ ...note, file: pathFrom(root, note.file) })),
    config: missingConfig(translation, loadConfig(root)),
    contents: contents.map(([name, text]) => [join(sopDir, name), text]),
  };
}

/** The notes go into the SOP as well, so that they outlast the terminal. */
function withNotes(flow: Flow, format: string, notes: Note[]): Flow {
  const linesOf = (wanted: Note[]): string[] =>
    groupNotes(wanted).map(({ place, message }) => `${basename(place)}: ${message}`);
  const unresolved = linesOf(notes.filter(({ kind }) => kind === 'unresolved'));
  const others = linesOf(notes.filter(({ kind }) => kind !== 'unresolved'));
  const metadata = { imported_from: format, ...flow.metadata, ...(others.length > 0 && { import_notes: others }) };
  return { ...flow, ...(unresolved.length > 0 && { unresolved }), metadata };
}

function missingConfig({ flow, roles = {} }: Translation, config: Config): Imported['config'] {
  const refused = flow.steps.flatMap(({ cmd }) =>
    cmd && whyNotAllowed(cmd, config.allow) ? [allowEntryFor(cmd)] : [],
  );
  const unnamed = Object.entries(roles).filter(([name]) => !Object.hasOwn(config.roles, name));
  return {
    ...(refused.length > 0 && { allow: [...new Set(refused)] }),
    ...(unnamed.length > 0 && { roles: Object.fromEntries(unnamed) }),
  };
}

function refuseCollisions(root: string, drafts: Draft[]): void {
  for (const { sop, source } of drafts) {
    const first = drafts.find((other) => other.sop.toLowerCase() === sop.toLowerCase());
    if (first && first.source !== source) {
      throw new UserError(
        `${first.source} and ${source} would both be ${sop}. Import each to a folder of its own. Nothing was written.`,
      );
    }
  }
  const taken = drafts.flatMap(({ contents }) =>
    contents.filter(([file]) => lstatSync(file, { throwIfNoEntry: false })),
  );
  if (taken.length === 0) return;
  const names = listSome(
    taken.map(([file]) => pathFrom(root, file)),
    10,
  );
  throw new UserError(
    `Import never overwrites a file, and these exist: ${names}. Move them, or choose another --out. Nothing was written.`,
  );
}

function writeAll(contents: Draft['contents']): void {
  const written: string[] = [];
  try {
    for (const [file, text] of contents) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text, { flag: 'wx' });
      written.push(file);
    }
  } catch (error) {
    for (const file of written) rmSync(file);
    throw new UserError(`Nothing was written: ${messageOf(error)}.`);
  }
}

function mustExist(path: string): string {
  if (!existsSync(path)) throw new UserError(`${path} does not exist.`);
  return realpathSync.native(path);
}

/** With its links resolved, as the project's root is, so that paths between the two are right. */
function realFolder(folder: string): string {
  if (!existsSync(folder)) return join(realFolder(dirname(folder)), basename(folder));
  if (!statSync(folder).isDirectory()) throw new UserError(`${folder} is a file. Give --out a folder.`);
  return realpathSync.native(folder);
}
