// Code that only stands in for the work.
import { isSourceFile } from '../../source/index.ts';
import { callOf, contains, type Node } from '../../source/tree.ts';
import { isInside, isTooling, newMatches, newPieces, type Piece } from '../edits/new-code.ts';
import type { Facts } from '../facts/facts.ts';

const OWNS_UP =
  /(\/\/|\/\*|#|"""|^\s*\*).*\b(TODO|FIXME|placeholder|stub(bed)?|not (yet )?implemented|(real|actual|full|production) implementation|for now|hard-?coded|simulate[ds]?)\b/im;
const NOT_WRITTEN = /\b(todo|unimplemented)!\(|['"`][^'"`\n]*\b(TODO|not (yet )?implemented)|NotImplementedError/i;
const ONLY_LOGS = /^(print|console\.\w+|(\w+\.)?_?log(ger|ging)?\.\w+|Promise\.resolve|Ok|Some)$/;
const ELISION =
  /^[ \t]*(\/\/|#|\{?\/\*)\s*(\(?(\.\.\.|…)\s*\(?(the )?(rest|remaining|remainder|existing|other|previous|same|unchanged|keep)\b|(the )?rest of (the )?(file|code|class|module|function|implementation)\b.*\b(unchanged|same|here|omitted|as before)).*/gim;

/** A new function that does nothing with its parameters, and says itself that it is not finished. */
export function stubs({ edits }: Facts): string[] {
  const routineOf = (node: Node): Node | undefined =>
    [node, node.children[1]].find((each) => each?.type === 'function');
  const isIdle = (node: Node): boolean => {
    const body = node.declares ? routineOf(node)?.children.at(-1) : undefined;
    return !!body && doesNoWork(body);
  };
  const isStub = (piece: Piece): boolean => {
    const source = piece.text.slice(piece.node.from, piece.node.to);
    // A method that only refuses is how a class leaves it to its subclasses.
    return OWNS_UP.test(source) || (NOT_WRITTEN.test(source) && !isInside(edits, piece, 'class', 'type'));
  };
  return newPieces(edits, isIdle)
    .filter(isStub)
    .map(({ node, at }) => `\`${node.declares}\` at ${at} is a stub: it does no work, and says that it is unfinished.`);
}

function doesNoWork(body: Node): boolean {
  const works = (node: Node): boolean => {
    if (node.type === 'throw' || /^(todo|unimplemented)!$|^panic$/.test(callOf(node).path)) return false;
    if (node.type === 'call' && ONLY_LOGS.test(callOf(node).path)) return node.children.slice(1).some(hasCall);
    return node.type === 'name' || node.type === 'call' || node.children.some(works);
  };
  const hasCall = (node: Node): boolean => contains(node, ({ type }) => type === 'call');
  return !works(body);
}

/** A comment that a model writes in place of code which it did not repeat. */
export function elisions({ edits }: Facts): string[] {
  const isShorter = (path: string): boolean =>
    (edits.text('after', path)?.length ?? 0) < (edits.text('before', path)?.length ?? 0);
  return newMatches(edits, ELISION, (path) => isSourceFile(path) && !isTooling(path) && isShorter(path)).map(
    ({ path, line, text }) => `${path}:${line} has \`${text.trim()}\` where there was code.`,
  );
}
