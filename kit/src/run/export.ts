// Copies of a run's documents that say who approved them, or that nobody has. The run's own files stay as approved.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readContent } from '../data/documents/formats.ts';
import { member } from '../data/json.ts';
import { DRAFT, markMarkdown, type Notice, withNotice } from '../data/writers/notice.ts';
import { documentOfMarkdown } from '../data/writers/prose.ts';
import { UserError } from '../system/errors.ts';
import { isInside, readTextIfPresent, writeAtomic } from '../system/files.ts';
import { sha256 } from '../system/hash.ts';
import { batchesOf, describeLeftOut } from './batch/progress.ts';
import { documentsOf, standingResults } from './draft.ts';
import type { Run } from './ledger/run.ts';
import { decidersOf } from './manifest.ts';
import type { Inspection } from './status.ts';
import { describeException, exceptionsOf } from './steps/set-aside.ts';

export interface Copy {
  /** From the run's `files/`. */
  name: string;
  bytes: Uint8Array;
  /** It has the notice in it. */
  isMarked: boolean;
}

/** Undefined for a run whose documents may leave. */
export function whyNotExported({ run, tampered }: Inspection): string | undefined {
  if (tampered.length > 0) return `was tampered with: ${tampered.join(' ')}`;
  const { name } = run.state;
  if (['REJECTED', 'FAILED', 'CANCELLED'].includes(name)) return `is ${name}, so its output must not be used.`;
  return Object.keys(documentsOf(run)).length === 0
    ? 'has written no document. `sopkit report` gives its result.'
    : undefined;
}

export function noticeOf({ run, tampered }: Inspection): Notice {
  const time = run.state.name === 'APPROVED' && run.state.verdicts.at(-1)?.time;
  const who = decidersOf(run, tampered).join(', ');
  const notice = time
    ? { title: 'Approved', text: `By ${who} on ${time.slice(0, 10)} at ${time.slice(11, 16)} UTC, in run ${run.id}.` }
    : DRAFT;
  const leftOut = describeLeftOut(batchesOf(run));
  return leftOut ? { ...notice, text: `${notice.text} ${leftOut}` } : notice;
}

/** `path` is from the run's folder. */
export async function copyOf(inspection: Inspection, path: string): Promise<Copy> {
  const { run } = inspection;
  const refusal = whyNotExported(inspection);
  if (refusal) throw new UserError(`Run ${run.id} ${refusal}`);
  const digest = member(documentsOf(run), path);
  const bytes = digest ? readFileSync(join(run.dir, path)) : undefined;
  if (!bytes || sha256(bytes) !== digest)
    throw new UserError(`Run ${run.id} has no document ${path} as it was written.`);
  const name = path.slice('files/'.length);
  const notice = noticeOf(inspection);
  const marked = /\.pdf$/i.test(name) ? await markPdf(run, path, bytes, notice) : await withNotice(name, bytes, notice);
  return { name, bytes: marked ?? bytes, isMarked: marked !== undefined };
}

/** A PDF that `render` wrote is printed again, provided that only its notice comes out different. */
async function markPdf(run: Run, path: string, bytes: Buffer, notice: Notice): Promise<Uint8Array | undefined> {
  const results = standingResults(run).map((result) => run.artifacts.read(result)?.data);
  const written = results
    .flatMap((data) => member(data, 'items') ?? data)
    .findLast((data) => member(data, 'file') === join(run.dir, path));
  const markdown = member(written, 'text');
  if (typeof markdown !== 'string') return undefined;
  const wordsBesides = async (pdf: Buffer, { title, text }: Notice): Promise<string | undefined> => {
    const { blocks } = await readContent({ name: path, bytes: pdf });
    const words = [...blocks]
      .map((line) => member(line, 'text'))
      .join('')
      .replace(/\s/g, '');
    const opening = `${title}.${text}`.replace(/\s/g, '');
    return words.startsWith(opening) ? words.slice(opening.length) : undefined;
  };
  const approved = await wordsBesides(bytes, DRAFT);
  if (approved === undefined) return undefined;
  if (notice === DRAFT) return bytes;
  const again = Buffer.from(await documentOfMarkdown(markMarkdown(markdown, notice), path));
  return (await wordsBesides(again, notice)) === approved ? again : undefined;
}

/** Writes every copy, and a record of them. It replaces no file but those that an earlier export of the run wrote. */
export async function exportRun(inspection: Inspection, folder: string): Promise<{ copies: Copy[]; record: string }> {
  const { run } = inspection;
  const refusal = whyNotExported(inspection);
  if (refusal) throw new UserError(`Run ${run.id} ${refusal}`);
  if (isInside(run.dir, folder)) throw new UserError(`${folder} is among the run's own records. Export elsewhere.`);
  const copies: Copy[] = [];
  for (const path of Object.keys(documentsOf(run))) copies.push(await copyOf(inspection, path));

  const record = join(folder, `${run.id}.approval.txt`);
  const earlier = readTextIfPresent(record) ?? '';
  const lineOf = (name: string, bytes: Uint8Array): string => `${sha256(bytes)}  ${name}\n`;
  for (const { name, bytes } of copies) {
    const file = resolve(folder, name);
    const present = existsSync(file) ? readFileSync(file) : undefined;
    if (present && !present.equals(bytes) && !earlier.includes(lineOf(name, present))) {
      throw new UserError(`${file} is there already, and differs. Move it, or export to another folder.`);
    }
  }
  for (const { name, bytes } of copies) writeAtomic(resolve(folder, name), bytes);
  const { title, text } = noticeOf(inspection);
  const opening = [`${title}. ${text}`, ...exceptionsOf(run).map(describeException)].join('\n');
  writeAtomic(record, `${opening}\n\n${copies.map(({ name, bytes }) => lineOf(name, bytes)).join('')}`);
  return { copies, record };
}
