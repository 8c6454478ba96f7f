// A gap is text that stands for an unknown. It may be passed on, and nothing may be concluded from it.
import type { ASTNode } from '@marcbachmann/cel-js';
import { findGaps, isGap } from '../../data/gaps.ts';
import { GapError } from './operators.ts';
import { childrenOf } from './reads.ts';

/** Operators and functions that would answer about the mark, as if it were the value. */
const INSPECTING = '== != in size bytes contains startsWith endsWith matches indexOf lastIndexOf split substring'.split(
  ' ',
);
/** Those whose result still holds a gap that they were given. */
const CARRYING = '+ ?: string dyn trim lowerAscii upperAscii replace'.split(' ');

function nameOf(node: ASTNode): string {
  return node.op === 'call' || node.op === 'rcall' ? node.args[0] : node.op;
}

/** Whether a gap among the operands of `node` is an error. `mustBeKnown` says the same of `node` itself. */
export function needsKnownOperands(node: ASTNode, mustBeKnown: boolean): boolean {
  if (comparedWithMark(node)) return false;
  return INSPECTING.includes(nameOf(node)) || (mustBeKnown && CARRYING.includes(nameOf(node)));
}

/** `x`, where `node` is `x == '[TBD]'` or its opposite. That is another way to ask `is_gap(x)`. */
export function comparedWithMark(node: ASTNode): ASTNode | undefined {
  if (node.op !== '==' && node.op !== '!=') return undefined;
  const at = node.args.findIndex((side) => side.op === 'value' && isGap(side.args));
  return at < 0 ? undefined : node.args[1 - at];
}

export function asksForGap(node: ASTNode): boolean {
  return nameOf(node) === 'is_gap' || comparedWithMark(node) !== undefined || childrenOf(node).some(asksForGap);
}

/** `value` is what `node` gave. */
export function known<T>(value: T, node: ASTNode): T {
  // A list may hold a gap and be known, but not the text that is joined from it.
  const holdsGap = nameOf(node) === 'join' && findGaps(value).length > 0;
  if (!holdsGap && !isGap(value)) return value;
  const source = node.input.slice(node.start, node.end);
  throw new GapError(
    `${source} ${holdsGap ? 'holds' : 'is'} a gap, and the unknown decides nothing. Test for one first, with is_gap().`,
  );
}
