import type { ASTNode } from '@marcbachmann/cel-js';

/** One path that an expression reads, as far as it is written out: `steps.extract.total`, or just `item`. */
export interface Read {
  /** `inputs`, `steps`, `feedback`, `item`, `output`, or a misspelling. */
  root: string;
  /** The keys after the root. Under `steps`, the first is a step's id and the second its field. */
  path: string[];
  /**
   * `has`: may be absent, being inside `has()`, after a `has()` that found it, or in a `latest()` with a starting value.
   * `latest`: one of several, of which any one must have been written.
   */
  guard?: 'has' | 'latest';
  /** Equal for the reads of one `latest()`. */
  group?: number;
}

type Guard = Pick<Read, 'guard' | 'group'>;

export const BUILT_IN_NAMES = 'cel google optional type int uint double string bool bytes list map null_type'.split(
  ' ',
);
/** Methods whose first argument names a variable. */
const BINDERS = ['all', 'exists', 'exists_one', 'map', 'filter', 'sortBy', 'groupBy', 'bind'];

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === 'value') return [];
  return [node.args as unknown].flat(2).filter((each): each is ASTNode => typeof each === 'object');
}

/** The root and keys of `a.b["c"]`. Undefined for anything else. */
export function writtenPath(node: ASTNode): string[] | undefined {
  if (node.op === 'id') return [node.args];
  if (node.op !== '.' && node.op !== '[]') return undefined;
  const [owner, key] = node.args;
  const name = typeof key === 'string' ? key : key.op === 'value' && key.args;
  const above = typeof name === 'string' ? writtenPath(owner) : undefined;
  return above && [...above, name as string];
}

export function findReads(ast: ASTNode): Read[] {
  const reads: Read[] = [];
  const visit = (node: ASTNode, bound: string[], proven: string[], guard: Guard): void => {
    const [root, ...path] = writtenPath(node) ?? [];
    if (root !== undefined) {
      const known = proven.includes(`${root}.${path[0]}`);
      if (!bound.includes(root)) reads.push({ root, path, ...(known && { guard: 'has' }), ...guard });
    } else if (node.op === 'call' && (node.args[0] === 'has' || node.args[0] === 'latest')) {
      const isStartingValue = (argument: ASTNode): boolean =>
        findReads(argument).every((read) => read.root !== 'steps');
      const isSafe = node.args[0] === 'has' || node.args[1].some(isStartingValue);
      const inner: Guard = isSafe ? { guard: 'has' } : { guard: 'latest', group: node.start };
      for (const argument of node.args[1]) visit(argument, bound, proven, inner);
    } else if (node.op === 'rcall' && BINDERS.includes(node.args[0]) && node.args[2][0]?.op === 'id') {
      visit(node.args[1], bound, proven, guard);
      for (const argument of node.args[2]) visit(argument, [...bound, node.args[2][0].args], proven, guard);
    } else if (node.op === '&&' || node.op === '||' || node.op === '?:') {
      const [test, first, second] = node.args;
      visit(test, bound, proven, guard);
      visit(first, bound, [...proven, ...provenBy(test, node.op !== '||')], guard);
      if (second) visit(second, bound, [...proven, ...provenBy(test, false)], guard);
    } else {
      for (const child of childrenOf(node)) visit(child, bound, proven, guard);
    }
  };
  visit(ast, BUILT_IN_NAMES, [], {});
  return reads;
}

/** The steps and inputs that must exist if `test` came out as `result`. */
function provenBy(test: ASTNode, result: boolean): string[] {
  if (test.op === '!_') return provenBy(test.args, !result);
  if (test.op === (result ? '&&' : '||')) return childrenOf(test).flatMap((side) => provenBy(side, result));
  const argument = result && test.op === 'call' && test.args[0] === 'has' ? test.args[1][0] : undefined;
  const path = argument && writtenPath(argument);
  return path ? [path.slice(0, 2).join('.')] : [];
}
