// A person approves a document's content, and not its path.
import { formatOf } from '../../data/documents/formats.ts';
import { member } from '../../data/json.ts';
import { UserError } from '../../system/errors.ts';
import { isInside } from '../../system/files.ts';
import { clip } from '../../system/text.ts';
import { filesFolder } from '../ledger/run-files.ts';

const MOST_CHARACTERS = 6000;

/** The start of the file that a tool names in its result, read back from the file itself. */
export async function previewOf(runDir: string, data: unknown): Promise<string | undefined> {
  const file = member(data, 'file');
  const isOwn = typeof file === 'string' && isInside(filesFolder(runDir), file);
  if (!isOwn || typeof member(data, 'text') === 'string') return undefined;
  if (formatOf({ name: file }).name === 'image') return undefined;
  try {
    const { readDocument } = await import('../../data/documents/index.ts');
    return clip((await readDocument(file, { runDir })).text.trimEnd(), MOST_CHARACTERS);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
