// Leaves a link where a moved file stood, so that the earlier tests find it and run in earnest.
import { posix } from 'node:path';
import type { Change } from '../../runners/runner.ts';
import { isJavaScript, isSourceFile } from '../../source/index.ts';
import type { Edits } from './edits.ts';
import { isUnparsedCode } from './unparsed.ts';

/** For each moved file that an edited test names, the way from its old place to its new one. */
export function linksToMoved(edits: Edits): Map<string, string> {
  const links = new Map<string, string>();
  const ofKind = (wanted: Change['kind']): string[] =>
    edits.productSide.flatMap(({ kind, path }) => (kind === wanted && isLinkable(path) ? path : []));
  const [deleted, added] = [ofKind('deleted'), ofKind('added')];
  // Windows gives few users the right to link a file.
  if (deleted.length === 0 || added.length === 0 || process.platform === 'win32') return links;

  const tests = edits.testSide.map(({ before }) => before() ?? '').join('\n');
  for (const path of deleted.filter((each) => tests.includes(posix.parse(each).name))) {
    const home = newHome(edits, path, added);
    if (home) links.set(path, posix.relative(posix.dirname(path), home));
  }
  return links;
}

/** JavaScript's loaders follow a link to the one module. Those of other languages would load it twice. */
function isLinkable(path: string): boolean {
  return isJavaScript(path) || !(isSourceFile(path) || isUnparsedCode(path));
}

/** The one added file with the same content, or else the one that declares all that `path` did. */
function newHome(edits: Edits, path: string, added: string[]): string | undefined {
  const alike = added.filter((each) => posix.extname(each) === posix.extname(path));
  const homes = alike.filter((each) => edits.trees.after.get(each) === edits.trees.before.get(path));
  const symbols = homes.length > 0 ? [] : (edits.outline('before', path)?.symbols ?? []);
  for (const each of symbols.length > 0 ? alike : []) {
    const declared = new Set(edits.outline('after', each)?.symbols.map(({ name }) => name));
    if (symbols.every(({ name }) => declared.has(name))) homes.push(each);
  }
  return homes.length === 1 ? homes[0] : undefined;
}
