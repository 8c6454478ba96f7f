// Which files a specifier may mean, under any runner's config.
import { posix } from 'node:path';
import { specifiersIn } from '../../../data/imports.ts';

/** Such as `..` and `./index.js`. */
const NAMES_NO_FILE = /^[./]*(index\b|\?|$)/;

/** A path without its extensions, or its folder if it is an index. Files with the same stem compete for an import. */
export function stemOf(path: string): string {
  return path.replace(/(?<=[^/.])\.[^/]*$/, '').replace(/(^|\/)index$/, '') || '.';
}

/** Whether `text`, the file at `importer`, has an import that may mean `path`. */
export function mayName(importer: string, text: string, path: string): boolean {
  if (!text.includes(posix.basename(stemOf(path))) && !/(^|\/)index\./.test(path)) return false;
  const mayMean = specifierTest(path);
  return specifiersIn(text).some((specifier) => mayMean(importer, specifier));
}

/** A test for the specifiers that may mean `path`. */
export function specifierTest(path: string): (importer: string, specifier: string) => boolean {
  const stem = stemOf(path);
  const name = posix.basename(stem);
  return (importer, written) => {
    if (!written.includes(name) && !NAMES_NO_FILE.test(written)) return false;
    const specifier = written.replace(/\?.*|\/$/, '');
    // An alias or a base folder can put any other specifier anywhere, so only its last part tells.
    return specifier.startsWith('.')
      ? stemOf(posix.join(posix.dirname(importer), specifier)) === stem
      : posix.basename(stemOf(specifier)).replace(/^(node:|[#@~$])/, '') === name;
  };
}
