// Any program as a tool: `PROGRAM --in FILE --out FILE`.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { unwrap } from '../../data/artifact.ts';
import { isRecord, member } from '../../data/json.ts';
import { parseJson } from '../../data/json-text.ts';
import { isText, readSourceBytes } from '../../data/source-file.ts';
import { decode } from '../../system/files.ts';
import { tryParseJson } from '../../system/json.ts';
import { type Call, failure, type ToolResult, type Workplace } from '../call.ts';
import { fileStem, filesFolder, placeForCall, placeInRun } from '../ledger/run-files.ts';
import { isFile } from './imports.ts';
import type { ProgramStarter } from './program-starter.ts';
import type { FileTool } from './resolve.ts';

/**
 * The program reads an artifact whose `data` is the step's input. Where the input has the key `--in`, it reads that
 * file as it is; `--out` names the file that it writes. Both start from the run's `files/`, and `--in`
 * otherwise from the project.
 */
export async function runProgramTool(
  tool: FileTool,
  input: unknown,
  call: Call,
  { root, runDir }: Workplace,
  starter: ProgramStarter,
): Promise<ToolResult> {
  const { '--in': namedIn, '--out': namedOut, ...rest } = isRecord(input) ? input : {};
  const stem = fileStem(call);
  const outFile = placeForCall(call, runDir, String(namedOut ?? call.out ?? `${stem}.out.json`));
  const inFile = namedIn ? findInput(String(namedIn), { root, runDir }) : placeInRun(runDir, `${stem}.in.json`);
  if (!namedIn) {
    const data = (namedOut ? rest : input) ?? {};
    writeFileSync(inFile, JSON.stringify({ schema: 'input@1', produced_by: 'sopkit', data, trace: [] }));
  }
  if (inFile === outFile) return failure(`--in and --out of ${tool.name} are the same file. Give --out another name.`);
  // What an earlier attempt left must not pass for this one's work.
  rmSync(outFile, { force: true });

  const ran = await starter.run(tool, ['--in', inFile, '--out', outFile], call);
  if (!ran.ok) return ran;
  const { log } = ran;
  if (!isFile(outFile) || statSync(outFile).size === 0) {
    return failure(`${tool.name} exited with code 0 but wrote nothing to its --out file.`, log);
  }
  const bytes = readSourceBytes(outFile);
  const text = isText(bytes) ? decode(bytes) : undefined;
  if (extname(outFile) !== '.json' && member(tryParseJson(text), 'produced_by') === undefined) {
    return { ok: true, data: { file: outFile, ...(text !== undefined && { text }) }, trace: [], log, file: outFile };
  }
  const fix = 'For a document, name the file, as in with: { --out: report.md }.';
  return { ok: true, ...unwrap(parseJson(decode(bytes), 'Its --out file', fix)), log, file: outFile };
}

function findInput(name: string, { root, runDir }: Workplace): string {
  const inRun = resolve(filesFolder(runDir), name);
  return [inRun, resolve(root, name)].find(existsSync) ?? inRun;
}
