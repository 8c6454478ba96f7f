import type { Imports } from '../outline.ts';
import type { Node } from '../tree.ts';

export interface Link {
  name: string;
  /** Present where the link is called. For `each(table)(name, run)`, those of both calls. */
  args?: Node[];
}

/** `expect(a).not.toBe(b)` as its three links. A start that is no name is a link with an empty one. */
export function chainOf(expression: Node): Link[] {
  const [head, ...rest] = expression.children;
  if (expression.type === 'member' && head) return [...chainOf(head), { name: rest[0]?.text ?? '' }];
  if (expression.type !== 'call' || !head) return [{ name: expression.type === 'name' ? expression.text : '' }];
  const links = chainOf(head);
  const last = links.pop();
  return [...links, { name: last?.name ?? '', args: [...(last?.args ?? []), ...rest] }];
}

/** A chain that starts with an imported name, as if that name had not been changed on the way in. */
export function unaliased([first, ...rest]: Link[], imports: Imports): Link[] {
  if (!first) return [];
  const [from = '', name = ''] = imports.get(first.name)?.split('#') ?? [];
  const whole = name === 'default' || name === '*';
  if (/^(node:)?assert(\/strict)?$/.test(from)) {
    return whole || name === 'strict'
      ? [{ ...first, name: 'assert' }, ...rest]
      : [{ name: 'assert' }, { ...first, name }, ...rest];
  }
  if (!/^(node:test|vitest|@jest\/globals|chai|bun:test)$/.test(from)) return [first, ...rest];
  if (!whole) return [{ ...first, name }, ...rest];
  return from === 'node:test' ? [{ ...first, name: 'test' }, ...rest] : rest;
}
