// Reads a project from a folder, a ZIP or a unified export.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import glob from 'fast-glob';
import { unzipSync } from 'fflate';
import { MOST } from '../../flow/model.ts';
import type { Notes } from '../../formats/translation/notes.ts';
import {
  jsonSource,
  readShape,
  readSource,
  refuse,
  type Source,
  textOf,
  yamlSource,
} from '../../formats/translation/source.ts';
import { messageOf } from '../../system/errors.ts';
import { exportSchema, fileSchema, type SourceFile } from './shape.ts';

export interface FlowFile extends SourceFile, Pick<Source, 'at'> {
  /** What `target_flow` may call it, besides its id. */
  fileName: string;
}

const YAML = /\.ya?ml$/i;
const MAIN = /(?:^|-)main(?:-flow)?(?:\.ya?ml)?$/i;

export interface Project {
  name: string;
  title: string | undefined;
  /** The main flow comes first. */
  files: [FlowFile, ...FlowFile[]];
}

interface Contents {
  sources: [fileName: string, Source][];
  /** An export names itself, and its first flow is the main one unless another is called so. */
  exported?: { id: string | null | undefined; name: string | null | undefined };
}

export function readProject(entry: string, notes: Notes): Project {
  const { sources, exported } = contentsOf(entry, notes);
  const files = sources.map(([fileName, source]) => ({
    ...readShape(source, fileSchema, notes),
    at: source.at,
    fileName,
  }));
  for (const { flow, at } of files) {
    if (Number(flow.version ?? 2) !== 2)
      refuse(at('flow', 'version'), `This is version ${flow.version}, and only version 2 can be read.`);
    if (files.find((other) => other.flow.id === flow.id)?.flow !== flow)
      refuse(at('flow', 'id'), `Two flows have the id "${flow.id}".`);
  }
  if (files.length === 0) refuse({ file: entry, line: 1 }, 'This holds no flow of ASOP Studio.');
  const choices = [
    files.filter(({ fileName }) => /^main(\.ya?ml)?$/i.test(fileName)),
    files.filter(({ fileName }) => MAIN.test(fileName)),
    files.filter(({ flow }) => MAIN.test(flow.id)),
    exported ? files.slice(0, 1) : files,
  ];
  const [main] = choices.find(({ length }) => length === 1) ?? [];
  if (!main) refuse({ file: entry, line: 1 }, 'The project needs one entry flow. Name its file main.yml.');
  // Nearly every project's entry flow is called "main", so its folder says more.
  const ownName = main.flow.id === 'main' ? basename(entry).replace(/\.(zip|json|ya?ml)$/i, '') : main.flow.id;
  return {
    name: exported?.id ?? ownName,
    title: exported?.name ?? main.flow.name ?? undefined,
    files: [main, ...files.filter((file) => file !== main)],
  };
}

function contentsOf(entry: string, notes: Notes): Contents {
  if (statSync(entry).isDirectory()) {
    const files = glob.sync('*.{yml,yaml}', { cwd: entry, absolute: true, ignore: ['*.cases.*'] }).sort();
    return flowsAmong(
      files.map((file) => [file, readSource(file)]),
      notes,
    );
  }
  if (/\.zip$/i.test(entry)) return flowsAmong(unzip(entry), notes);
  return splitExport((/\.json$/i.test(entry) ? jsonSource : yamlSource)(entry, readSource(entry)), notes);
}

function flowsAmong(files: [file: string, text: string][], notes: Notes): Contents {
  const sources = files.flatMap(([file, text]): Contents['sources'] => {
    if (/^["']?flow["']? *:/m.test(text)) return [[basename(file), yamlSource(file, text)]];
    notes.dropped({ file, line: 1 }, 'This file has no "flow", so it is no part of the project.');
    return [];
  });
  return { sources };
}

/** Nothing is written to disk, so a name inside the ZIP leads nowhere. */
function unzip(file: string): [string, string][] {
  const place = { file, line: 1 };
  let bytes = 0;
  let entries: Record<string, Uint8Array>;
  try {
    if (statSync(file).size > MOST.inputBytes) throw new Error(`it is over ${MOST.inputBytes / 2 ** 20} MB`);
    entries = unzipSync(readFileSync(file), {
      filter({ name, originalSize }) {
        if (!YAML.test(name) || /(^|\/)(_snapshots\/|__MACOSX\/|\.[^./])/.test(name)) return false;
        bytes += originalSize;
        if (bytes > MOST.sopBytes) throw new Error(`its flows are over ${MOST.sopBytes / 2 ** 20} MB`);
        return true;
      },
    });
  } catch (error) {
    return refuse(place, `This ZIP cannot be read: ${messageOf(error)}.`);
  }
  return Object.entries(entries).map(([name, content]) => [`${file}/${name}`, textOf(`${file}/${name}`, content)]);
}

/** Gives each flow the shape of a file. The journeys go with the first. */
function splitExport(source: Source, notes: Notes): Contents {
  const { id, name, version, flows, example_journeys } = readShape(source, exportSchema, notes).sop;
  const sources = Object.entries(flows).map(([key, flow], index): [string, Source] => {
    const at: Source['at'] = (first = 'flow', ...rest) =>
      first === 'flow' ? source.at('sop', 'flows', key, ...rest) : source.at('sop', first, ...rest);
    return [key, { value: { flow: { id: key, version, ...flow }, ...(index === 0 && { example_journeys }) }, at }];
  });
  return { sources, exported: { id, name } };
}
