// Seeded edits of a project's source files.
import { createHash } from 'node:crypto';
import type * as Babel from '@babel/types';
import { lineOf, structureOf } from '../../kit/src/verify/runners/selection/structure.ts';
import { forEachChild, isFunction, isTypeOnly } from '../../kit/src/verify/runners/selection/syntax.ts';

export interface Edit {
  /** `path:line`. */
  at: string;
  text: string;
}

const OPPOSITES: Record<string, string> = {
  '===': '!==',
  '!==': '===',
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '>': '<=',
  '&&': '||',
  '||': '&&',
  '+': '-',
  '-': '+',
};

/** Gives a function that picks from a list, the same way for the same seed. */
export function picker(seed: number): <Item>(items: Item[]) => Item | undefined {
  let draws = 0;
  return (items) => items[createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % items.length];
}

/** Each adds a statement that does nothing to one function. */
export function harmlessEdits(path: string, text: string): Edit[] {
  const bodies = structureOf(text, path)?.functions.slice(1) ?? [];
  return bodies.flatMap(({ node: { body } }) => {
    const first = !Array.isArray(body) && body.type === 'BlockStatement' ? body.body[0] : undefined;
    return first ? [replace(path, text, first, `void 0; ${text.slice(first.start ?? 0, first.end ?? 0)}`)] : [];
  });
}

/** Each changes one condition, operator, literal or result. Loops are left alone, since a hang takes long to show. */
export function bugs(path: string, text: string, where: 'in functions' | 'anywhere'): Edit[] {
  const edits: Edit[] = [];
  const textOf = (node: Babel.Node): string => text.slice(node.start ?? 0, node.end ?? 0);
  const changed = (node: Babel.Node): string | undefined => {
    if (node.type === 'ReturnStatement' && node.argument) return `return void (${textOf(node.argument)});`;
    if (node.type === 'NumericLiteral') return `${node.value + 1}`;
    if (node.type === 'BooleanLiteral') return `${!node.value}`;
    if (node.type === 'RegExpLiteral') return `/$^/${node.flags}`;
    if (node.type !== 'BinaryExpression' && node.type !== 'LogicalExpression') return undefined;
    return OPPOSITES[node.operator] && `((${textOf(node.left)}) ${OPPOSITES[node.operator]} (${textOf(node.right)}))`;
  };
  const visit = (node: Babel.Node, inFunction: boolean): void => {
    if (isTypeOnly(node) || /^(While|DoWhile|For)Statement$/.test(node.type)) return;
    const replacement = inFunction || where === 'anywhere' ? changed(node) : undefined;
    if (replacement) edits.push(replace(path, text, node, replacement));
    forEachChild(node, (child) => visit(child, inFunction || isFunction(node)));
  };
  const program = structureOf(text, path)?.file.program;
  if (program) visit(program, false);
  return edits;
}

function replace(path: string, text: string, node: Babel.Node, replacement: string): Edit {
  return {
    at: `${path}:${lineOf(node)}`,
    text: text.slice(0, node.start ?? 0) + replacement + text.slice(node.end ?? 0),
  };
}
