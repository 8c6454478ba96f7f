// What the languages that are parsed with Lezer share.
import type { Parser, SyntaxNode } from '@lezer/common';
import { leaf, type Node, node, type Span } from './tree.ts';

/** A node of Lezer's tree, without comments or punctuation among its children. */
export interface Syntax extends Span {
  name: string;
  text: string;
  children: Syntax[];
  /** It is, or holds, text that the grammar has no place for. */
  hasError?: boolean;
}

const PUNCTUATION = /^([()[\]{},;.:|]|::|=>|->|\w*Comment|Escape)$/;

/**
 * Parses `masked`, which is `text` with what the grammar lacks respelled at the same length. The nodes keep the
 * real text.
 */
export function parseWith(parser: Parser, text: string, masked: string): Syntax {
  const read = (source: SyntaxNode): Syntax => {
    const children: Syntax[] = [];
    let hasError = source.type.isError;
    for (let child = source.firstChild; child; child = child.nextSibling) {
      if (!PUNCTUATION.test(child.name) && child.from < child.to) children.push(read(child));
      hasError ||= child.type.isError || !!children.at(-1)?.hasError;
    }
    const { name, from, to } = source;
    return { name, from, to, text: text.slice(from, to), children, hasError };
  };
  return read(parser.parse(masked).topNode);
}

export function blank(text: string): string {
  return ' '.repeat(text.length);
}

export function childNamed({ children }: Syntax, ...names: string[]): Syntax | undefined {
  return children.find(({ name }) => names.includes(name));
}

/** Splits the children at each one that `starts` a clause, as `elif` and `case` do. */
export function clausesOf({ children }: Syntax, starts: RegExp): { head: Syntax; rest: Syntax[] }[] {
  const clauses: { head: Syntax; rest: Syntax[] }[] = [];
  for (const child of children) {
    if (starts.test(child.name)) clauses.push({ head: child, rest: [] });
    else clauses.at(-1)?.rest.push(child);
  }
  return clauses;
}

/** For a node that means nothing special: a keyword or operator, or its translated children. */
export function plain(source: Syntax, translate: (source: Syntax) => Node): Node {
  if (source.children.length > 0) return node(source.name, source, source.children.map(translate));
  return leaf(
    'word',
    source,
    /^[([{|]./s.test(source.text) && source.name.length > 2 && !source.name.endsWith('Op') ? source.name : source.text,
  );
}

/** The same on every system, whatever git did to the line ends. */
export function stringLeaf(span: Span, content: string): Node {
  return leaf('literal', span, `"${content.replaceAll('\r\n', '\n')}`);
}
