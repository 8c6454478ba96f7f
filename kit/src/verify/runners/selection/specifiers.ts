// Finds the imports whose meaning can change with a file that no trace shows: one that appears, or is imported as data.
import { posix } from 'node:path';

const SPECIFIER =
  /(?:\bfrom|\bimport|\b(?:import|require\w*|resolve|\w*[mM]ock|importActual)\s*\()\s*(['"`])([^'"`\n]+)\1/g;
const COMPUTED =
  /\b(?:import|require(?:Actual|\.resolve)?|importActual|meta\.resolve)\s*\((?!\s*(['"`])[^'"`$\n]*\1\s*[,)])|import\.meta\.glob/;
const BLOCK_COMMENT = /^\s*\/\*[\s\S]*?\*\//gm;

/** A path without its extensions, or its folder if it is an index. Files with the same stem compete for an import. */
export function stemOf(path: string): string {
  return path.replace(/(?<=[^/.])\.[^/]*$/, '').replace(/(^|\/)index$/, '') || '.';
}

/** Whether `text`, the file at `importer`, has an import that may mean `path`. */
export function mayName(importer: string, text: string, path: string): boolean {
  const stem = stemOf(path);
  const name = posix.basename(stem);
  if (!text.includes(name) && !/(^|\/)index\./.test(path)) return false;
  for (const [, , written = ''] of text.matchAll(SPECIFIER)) {
    const specifier = written.replace(/\?.*|\/$/, '');
    // An alias or a base folder can put any other specifier anywhere, so only its last part tells.
    const matches = specifier.startsWith('.')
      ? stemOf(posix.join(posix.dirname(importer), specifier)) === stem
      : posix.basename(stemOf(specifier)).replace(/^(node:|[#@~$])/, '') === name;
    if (matches) return true;
  }
  return false;
}

/** Whether `text` has an import whose specifier is made at run time, or is a pattern. */
export function computesImports(text: string): boolean {
  return COMPUTED.test(text) && COMPUTED.test(text.replace(BLOCK_COMMENT, ''));
}
