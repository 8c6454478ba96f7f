// Finding and opening a card, and the log beside it.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Card, readCard } from '../cards/card.ts';
import { CARD_NAMES, CARDS_FOLDER, findProjectRoot, LOCAL_FOLDER } from '../config/paths.ts';
import { UserError } from '../system/errors.ts';
import { decode } from '../system/files.ts';

export const LOG_NAME = 'loop-log.jsonl';
const MOST_BYTES = 2 ** 18;

/** `given` is a card, or a folder that holds one. Without it: the working folder's, the project's, or sopkit's newest. */
export function findCard(given: string | undefined): string {
  const path = resolve(given ?? '.');
  if (!existsSync(path)) throw new UserError(`There is no card at ${given}. \`sopkit handoff init\` writes one.`);
  if (!statSync(path).isDirectory()) return path;
  const root = findProjectRoot();
  const card = cardIn(path) ?? (given ? undefined : (cardIn(root) ?? blockedCards(root)[0]));
  if (card) return card;
  throw new UserError(`There is no ${CARD_NAMES.join(' or ')} in ${path}. \`sopkit handoff init\` writes one.`);
}

export function cardIn(folder: string): string | undefined {
  return CARD_NAMES.map((name) => join(folder, name)).find(existsSync);
}

/** The cards that sopkit wrote itself, newest first. */
export function blockedCards(root: string): string[] {
  const folder = join(root, LOCAL_FOLDER, CARDS_FOLDER);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.md')) : [];
  return names.map((name) => join(folder, name)).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

export function openCard(file: string): Card {
  if (statSync(file).size > MOST_BYTES)
    throw new UserError(`${file} is over the limit of 256 KB for a card. Move its history to ${LOG_NAME}.`);
  const text = decode(readFileSync(file));
  if (text.includes('\0')) throw new UserError(`${file} is not UTF-8 text. Save it as UTF-8.`);
  try {
    return readCard(text);
  } catch (error) {
    if (error instanceof RangeError)
      throw new UserError(`${file} nests too deeply to read. Flatten its lists and quotes.`);
    throw error;
  }
}

/** The card and its log, with their folder's links resolved as a project's root has them. */
export function filesOf(card: string): [card: string, log: string] {
  const folder = existsSync(dirname(card)) ? realpathSync.native(dirname(card)) : dirname(card);
  return [join(folder, basename(card)), join(folder, LOG_NAME)];
}
