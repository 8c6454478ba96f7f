// Small facts about Babel's tree, for `structure.ts` and `edit.ts`.
import type * as Babel from '@babel/types';

/** Compilers act on these wherever they stand in a file, whether or not the code around them runs. */
export const HOISTED_CALL =
  /\b((vi|vitest|jest)\.(mock|unmock|hoisted|\w+Automock)|import\.meta\.glob|require\.context)\b/;
const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const TYPE_ONLY =
  /^(TS(InterfaceDeclaration|TypeAliasDeclaration|DeclareFunction|DeclareMethod|IndexSignature|TypeAnnotation|TypeParameter(Declaration|Instantiation))|TypeAlias|InterfaceDeclaration|TypeAnnotation)$/;
const LAYOUT_KEYS = new Set(['start', 'end', 'loc', 'range', 'extra', 'comments', 'errors']);

export function isFunction(node: Babel.Node): node is Babel.Function {
  return FUNCTION.test(node.type);
}

/** True for what compiles to nothing. */
export function isTypeOnly(node: Babel.Node): boolean {
  const { declare, importKind, exportKind } = node as { declare?: boolean; importKind?: string; exportKind?: string };
  if (node.type === 'ExportNamedDeclaration' && node.declaration) return isTypeOnly(node.declaration);
  const isDeclaration = /^(Import|Export\w+)Declaration$/.test(node.type);
  return TYPE_ONLY.test(node.type) || declare === true || (isDeclaration && (importKind ?? exportKind) === 'type');
}

export function isNode(value: unknown): value is Babel.Node {
  return typeof (value as Babel.Node | null)?.type === 'string';
}

/** All that a node holds but its place and its layout. */
export function fieldsOf(node: Babel.Node): [string, unknown][] {
  return Object.entries(node).filter(([key]) => !LAYOUT_KEYS.has(key));
}

export function forEachChild(node: Babel.Node, visit: (child: Babel.Node, key: string) => void): void {
  for (const key in node) {
    const value: unknown = node[key as keyof Babel.Node];
    if (typeof value !== 'object' || LAYOUT_KEYS.has(key)) continue;
    if (isNode(value)) visit(value, key);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) visit(item, key);
  }
}
