// Finds the imports whose meaning can change with a file that no trace shows: one that appears, or is imported as data.
import { posix } from 'node:path';
import { specifiersIn } from '../../../data/imports.ts';

/** A path without its extensions, or its folder if it is an index. Files with the same stem compete for an import. */
export function stemOf(path: string): string {
  return path.replace(/(?<=[^/.])\.[^/]*$/, '').replace(/(^|\/)index$/, '') || '.';
}

/** Whether `text`, the file at `importer`, has an import that may mean `path`. */
export function mayName(importer: string, text: string, path: string): boolean {
  if (!text.includes(posix.basename(stemOf(path))) && !/(^|\/)index\./.test(path)) return false;
  return specifiersIn(text).some((specifier) => mayMean(importer, specifier, path));
}

export function mayMean(importer: string, written: string, path: string): boolean {
  const [specifier, stem] = [written.replace(/\?.*|\/$/, ''), stemOf(path)];
  // An alias or a base folder can put any other specifier anywhere, so only its last part tells.
  return specifier.startsWith('.')
    ? stemOf(posix.join(posix.dirname(importer), specifier)) === stem
    : posix.basename(stemOf(specifier)).replace(/^(node:|[#@~$])/, '') === posix.basename(stem);
}
