// To parse Markdown and YAML is a quarter of a short run, and most runs are of an SOP that has not changed. So the flow that
// was last read from each file is kept, outside the project. Every check is still made at every run.
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stateFolder } from '../config/paths.ts';
import type { Flow } from '../flow/model.ts';
import type { Reading } from '../formats/reader.ts';
import { attempt } from '../system/errors.ts';
import { makePrivateFolder, readText, writeAtomic } from '../system/files.ts';
import { sha256, shortHash } from '../system/hash.ts';
import { distFile } from '../system/kit.ts';

/** A kept reading knows no lines, so a caller that finds a problem has to read the file itself. */
export async function keptReading(
  root: string,
  file: string,
  text: string,
  read: () => Promise<Reading>,
): Promise<Reading> {
  const entry = join(stateFolder(root), 'flows', shortHash(file));
  const { ino, ctimeMs } = statSync(distFile('sopkit.cjs'));
  // It covers the flow too, so that a damaged entry is not believed.
  const sealOf = (flow: string): string => sha256(JSON.stringify([ino, ctimeMs, file, text, flow]));
  const [seal, kept = ''] = attempt(() => readText(entry).split('\n')) ?? [];
  if (seal === sealOf(kept)) return { flow: JSON.parse(kept) as Flow, problems: [], lineOf: () => 1 };

  const reading = await read();
  const flow = JSON.stringify(reading.flow);
  if (reading.problems.length > 0) return reading;
  attempt(() => {
    makePrivateFolder(dirname(entry));
    writeAtomic(entry, `${sealOf(flow)}\n${flow}`);
  });
  return reading;
}
