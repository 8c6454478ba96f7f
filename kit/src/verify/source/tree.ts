// The one syntax tree that every language is translated to. It keeps no layout, comments, brackets or quote style.
import { shortHash } from '../../system/hash.ts';
import type { Strength } from './outline.ts';

/**
 * These types mean the same in every language. Any other is the parser's own, and is only walked and digested.
 *
 *   name, literal, word     leaves; a string's text starts with `"`, and a word is a keyword or an operator
 *   member                  object, name
 *   call                    callee, ...arguments
 *   binary, not             operands; the text is the operator, with `&&`, `||`, `==` and `!=` for their synonyms
 *   list                    ...elements
 *   bind                    target, value
 *   block                   ...statements
 *   function                ...signature, body
 *   if                      condition, then, else?
 *   switch, case            ...subject and cases; ...pattern, body
 *   each, while             ...variables, collection, body; condition, body
 *   try, catch, finally     body, ...clauses; ...pattern, body, with the text `all` where it takes a failed assertion
 *   return, jump, throw     `jump` is break or continue
 *   import, type            declarations that run nothing
 *   field                   a member of a type
 *   group                   what a group of tests holds, without its name
 */
export interface Node extends Span {
  type: string;
  text: string;
  children: Node[];
  /** The name of the function, class, type or constant that this declares. */
  declares?: string | undefined;
  effect?: Effect | undefined;
}

export interface Span {
  from: number;
  to: number;
}

/** What a piece of test code does to the verdict. `verb` is the matcher or method, which no rename may change. */
export type Effect = { verb: string } & (
  | { kind: 'holds'; condition: Node }
  | { kind: 'matches'; operands: Node[]; strength: Strength; expectsFailure?: boolean }
  | { kind: 'fails' }
  | { kind: 'skips' }
  | { kind: 'swallows' }
);

export function node(type: string, { from, to }: Span, children: (Node | undefined)[] = [], text = ''): Node {
  return { type, text, children: children.filter((child) => child !== undefined), from, to };
}

export function leaf(type: 'name' | 'literal' | 'word', span: Span, text: string): Node {
  return node(type, span, [], text);
}

export function declaring(name: Node | undefined, declaration: Node): Node {
  if (name?.type === 'name') declaration.declares = name.text;
  return declaration;
}

/** Formatters drop the brackets of `a && (b && c)`, so a run of one logical operator is one node. */
export function binary(operator: string, span: Span, operands: Node[]): Node {
  const joins = (operand: Node): boolean =>
    ['&&', '||'].includes(operator) && operand.type === 'binary' && operand.text === operator;
  const flat = operands.flatMap((operand) => (joins(operand) ? operand.children : [operand]));
  return node('binary', span, flat, operator);
}

export function asBlock(body: Node): Node {
  return body.type === 'block' ? body : node('block', body, [body]);
}

/** Visits each node before its children, and leaves out the children of one for which `enter` returns false. */
export function visit(root: Node, enter: (node: Node) => unknown): void {
  if (enter(root) !== false) for (const child of root.children) visit(child, enter);
}

export function contains(root: Node, test: (node: Node) => boolean): boolean {
  return test(root) || root.children.some((child) => contains(child, test));
}

/** Whether `name` stands in it, as a name or as the key of an object. */
export function mentions(root: Node, name: string): boolean {
  return contains(root, (each) => (each.type === 'name' ? each.text : stringOf(each)) === name);
}

export function nodesIn(roots: readonly Node[], test: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  for (const root of roots) visit(root, (each) => void (test(each) && found.push(each)));
  return found;
}

export function stringOf(literal: Node | undefined): string | undefined {
  return literal?.type === 'literal' && literal.text.startsWith('"') ? literal.text.slice(1) : undefined;
}

/** `a.b.c` for a name or a chain of members, and otherwise as much of its end as is names, such as `.c`. */
export function pathOf(expression: Node | undefined): string {
  if (expression?.type === 'member') return `${pathOf(expression.children[0])}.${expression.children[1]?.text}`;
  return expression?.type === 'name' ? expression.text : '';
}

/** Empty strings and no arguments for anything that is not a call. */
export function callOf(expression: Node | undefined): { path: string; method: string; args: Node[] } {
  const [callee, ...args] = expression?.type === 'call' ? expression.children : [];
  const path = pathOf(callee);
  return { path, method: path.slice(path.lastIndexOf('.') + 1), args };
}

/** The literals that a test feeds in or expects. The messages of assertions and the keys of objects are neither. */
export function valuesIn(nodes: readonly Node[]): string[] {
  return nodes.flatMap(({ type, text, children, effect }) => {
    if (effect?.kind === 'holds') return valuesIn([effect.condition]);
    if (effect) return valuesIn(effect.kind === 'matches' ? effect.operands : []);
    return type === 'literal' ? [text] : valuesIn(type === 'property' ? children.slice(1) : children);
  });
}

export function digestOf(nodes: readonly Node[]): string {
  return shortHash(nodes.map((each) => spell(each, true)).join());
}

export function shapeOf(nodes: readonly Node[]): string {
  return shortHash(nodes.map((each) => spell(each, false)).join());
}

function spell({ type, text, children, effect }: Node, withNames: boolean): string {
  if (type === 'name' && !withNames) return '_';
  let spelling = `${type}:${effect?.verb ?? ''}:${text.length}:${text}(`;
  // A function that moves to another module may be called through that module's name.
  const isQualified = !withNames && type === 'call' && /^\w+\.\w+$/.test(pathOf(children[0]));
  for (const child of children) spelling += isQualified && child === children[0] ? '_' : spell(child, withNames);
  return `${spelling})`;
}
