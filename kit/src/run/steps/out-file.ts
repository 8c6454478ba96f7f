// A step's `out`: its result under a name of the author's choosing, for program tools and scripts to read.
import { resolve } from 'node:path';
import { isRecord } from '../../data/json.ts';
import type { Step } from '../../flow/model.ts';
import type { Result } from '../../flow/tasks.ts';
import { writeAtomic } from '../../system/files.ts';
import type { Artifact } from '../ledger/artifact-store.ts';
import type { Run } from '../ledger/run.ts';
import { filesFolder, placeInRun } from '../ledger/run-files.ts';

/** `written` is the file that the step's own program wrote, which stays as it is. */
export function saveOut(runDir: string, { out, cmd }: Step, artifact: Artifact, written?: string): void {
  const file = out && placeInRun(runDir, out);
  if (!file || file === written) return;
  const { data } = artifact;
  // Programs that read `cmd@1` expect the command as one line.
  const isCommand = cmd && isRecord(data) && Array.isArray(data.command);
  const saved = isCommand ? { ...artifact, data: { ...data, command: asLine(data.command as string[]) } } : artifact;
  writeAtomic(file, `${JSON.stringify(saved, null, 2)}\n`);
}

function asLine(command: string[]): string {
  if (command.length === 3 && command[0] === 'sh' && command[1] === '-c') return command[2] ?? '';
  return command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}

/** Where to send someone who wants a step's result. */
export function outputPathOf(run: Run, result: Result): string {
  const { out } = result.step;
  return out && !result.archived ? resolve(filesFolder(run.dir), out) : run.artifacts.pathOf(result);
}
