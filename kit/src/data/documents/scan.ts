// Scans and photos, read by Tesseract where it is installed.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { captureCommand } from '../../system/command.ts';
import { UserError } from '../../system/errors.ts';
import { describeEnding } from '../../system/process.ts';
import type { Outcome } from '../json.ts';
import type { Content, Line, Page } from './document.ts';
import type { Source } from './formats.ts';
import { layOutPage, type Run } from './layout.ts';

interface Sheet {
  page: Page;
  runs: Run[];
}

const TIMEOUT_MS = 120_000;
/** Of 100. Text that is sideways, or in a script that is not installed, comes out as nonsense below this. */
const LEAST_CONFIDENCE = 50;
/** Each language slows Tesseract down. */
const MOST_LANGUAGES = 4;
/** What a row of Tesseract's TSV describes. */
const LEVEL = { page: 1, line: 4, word: 5 };

export default async function readImage({ name, bytes }: Source): Promise<Content> {
  const read = await recognise(bytes);
  if (!read.ok) throw new UserError(`${name} ${read.error}`);
  const lines = read.value.flatMap(({ runs, page }) => layOutPage(runs, page));
  return {
    blocks: lines.map((line): Line => ({ ...line, scanned: true })),
    notes: ['a picture, read by Tesseract, which can misread a character.'],
  };
}

/** An error completes "The picture …". */
export async function recognise(image: Buffer): Promise<Outcome<Sheet[]>> {
  const folder = mkdtempSync(join(tmpdir(), 'sopkit-scan-'));
  const tesseract = (...args: string[]) =>
    captureCommand(['tesseract', ...args], { cwd: folder, timeoutMs: TIMEOUT_MS, env: { OMP_THREAD_LIMIT: '1' } });
  try {
    const installed = (await tesseract('--list-langs')).output;
    if (!installed) return { ok: false, error: 'is a scan or a photo. Install Tesseract to have it read.' };
    writeFileSync(join(folder, 'picture'), image);
    // As one block, a row stays whole, and no figure that stands alone is dropped as noise.
    const options = ['--psm', '6', '-l', chooseLanguages(installed.stdout), '-c', 'tessedit_create_tsv=1'];
    const { ending, output } = await tesseract('picture', 'stdout', ...options);
    if (output?.exit === 0 && !output.truncated) return readTsv(output.stdout);
    return { ok: false, error: `could not be read: Tesseract ${describeEnding(ending)}. Get a new copy.` };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function chooseLanguages(list: string): string {
  const installed = list.split(/\r?\n/).filter((line) => /^\w+$/.test(line) && line !== 'osd');
  return process.env.SOPKIT_OCR_LANGUAGES ?? (installed.length <= MOST_LANGUAGES ? installed.join('+') : 'eng');
}

function readTsv(tsv: string): Outcome<Sheet[]> {
  const sheets: Sheet[] = [];
  let line = { baseline: 0, size: 1 };
  let [words, confidence] = [0, 0];
  for (const row of tsv.split(/\r?\n/)) {
    const fields = row.split('\t');
    const [level, number = 1, , , , , left = 0, top = 0, width = 0, height = 0, sureness = 0] = fields.map(Number);
    const text = fields[11]?.trim();
    if (level === LEVEL.page) sheets.push({ page: { number, width, height }, runs: [] });
    // Words take their line's measures, so that a line that slopes is still one line.
    if (level === LEVEL.line) line = { baseline: top + height / 2, size: height * 1.2 };
    if (level !== LEVEL.word || !text) continue;
    sheets
      .at(-1)
      ?.runs.push({ text, left, right: left + width, ...line, box: [left, top, left + width, top + height] });
    words++;
    confidence += sureness;
  }
  if (words > 0 && confidence / words >= LEAST_CONFIDENCE) return { ok: true, value: sheets };
  return { ok: false, error: "is too unclear to read. Scan it upright, or install Tesseract's data for its language." };
}
