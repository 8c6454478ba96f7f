// Lezer reads `not a and b` as `not (a and b)`. Brackets put around its parts would then change what the code does.
import type { Syntax } from '../../source/lezer.ts';

const LOGICAL = /^(not|and|or)$/;

export function withTruePrecedence(node: Syntax, text: string): Syntax {
  if (!isLogical(node)) return { ...node, children: node.children.map((child) => withTruePrecedence(child, text)) };
  const flatten = (part: Syntax): Syntax[] => (isLogical(part) ? part.children.flatMap(flatten) : [part]);
  return grouped(flatten(node), text);
}

function isLogical({ name, children }: Syntax): boolean {
  if (name === 'UnaryExpression') return children[0]?.name === 'not';
  return name === 'BinaryExpression' && children.length === 3 && LOGICAL.test(children[1]?.name ?? '');
}

/** `parts` are operands and the words between them. The loosest word, last, is the root. */
function grouped(parts: Syntax[], text: string): Syntax {
  const [first, last] = [parts[0], parts.at(-1)] as [Syntax, Syntax];
  if (parts.length === 1) return withTruePrecedence(first, text);
  const whole = { from: first.from, to: last.to, text: text.slice(first.from, last.to) };
  const at = ['or', 'and'].map((word) => parts.findLastIndex(({ name }) => name === word)).find((found) => found > 0);
  if (at === undefined) return { ...whole, name: 'UnaryExpression', children: [first, grouped(parts.slice(1), text)] };
  const children = [grouped(parts.slice(0, at), text), parts[at] as Syntax, grouped(parts.slice(at + 1), text)];
  return { ...whole, name: 'BinaryExpression', children };
}
