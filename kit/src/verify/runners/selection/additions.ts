// Finds the names that an edit adds to a module without making it do more as it loads. Pure.
import type * as Babel from '@babel/types';
import { isFunction, isTypeOnly } from './syntax.ts';

/** A piece of a module's top level that only gives a name: a `local` one, or an `exported` one. */
export interface Binding {
  node: Babel.Node;
  /** What the module's own code knows it by. */
  local?: string | undefined;
  exported?: string | undefined;
  /** The module that it is taken from. With no name at all, it hands on every export of that module. */
  from?: string | undefined;
}

export interface Additions {
  bindings: Binding[];
  /** Those, and the imports and exports that hold nothing else. */
  nodes: Set<Babel.Node>;
  /** The specifiers of the modules that may not have been loaded before. */
  loads: string[];
  /** The top level as it would be if no earlier definition had gained an `export`. */
  body: Babel.Statement[];
}

/** Any use of a CommonJS module's exports, other than to name one or to list them all in a literal. */
const HOLDS_OWN_EXPORTS = /\bexports\b(?!\.\w|(?<=\bmodule\.exports)\s*=\s*\{)|\bthis\b(?![.\s]+\w)/;

export function noAdditions({ body }: Babel.Program): Additions {
  return { bindings: [], nodes: new Set(), loads: [], body: [...body] };
}

export function additionsOf(before: Babel.Program, after: Babel.Program, afterText: string): Additions {
  const known = new Set(before.body.flatMap(bindingsOf).map(keyOf));
  const holdsOwnExports = HOLDS_OWN_EXPORTS.test(afterText);
  const additions = noAdditions(after);
  for (const [at, statement] of after.body.entries()) {
    if (statement.type === 'ExpressionStatement' && holdsOwnExports) continue;
    const all = bindingsOf(statement);
    const added = all.filter((binding) => !known.has(keyOf(binding)));
    additions.bindings.push(...added);
    for (const { node } of added) additions.nodes.add(node);
    if (added.length === 0 || statement.type === 'ExpressionStatement') continue;
    const old = all.filter((binding) => !added.includes(binding));
    // A compiler has left out a statement that only passed types on.
    if (old.every(({ node }) => 'exportKind' in node && node.exportKind === 'type'))
      additions.loads.push(...sourceOf(statement));
    if (old.length === 0) additions.nodes.add(statement);
    else if ('declaration' in statement && statement.declaration)
      additions.body[at] = statement.declaration as Babel.Statement;
  }
  return additions;
}

export function bindingsOf(statement: Babel.Statement): Binding[] {
  if (isTypeOnly(statement)) return [];
  const [from] = sourceOf(statement);
  switch (statement.type) {
    case 'ImportDeclaration':
      return statement.specifiers.map((node) => ({ node, local: node.local.name, from }));
    case 'ExportAllDeclaration':
      // Only the project's own modules can be asked for their names.
      return from?.startsWith('.') ? [{ node: statement, from }] : [];
    case 'ExportNamedDeclaration': {
      const [defined] = statement.declaration ? bindingsOf(statement.declaration) : [];
      if (defined) return [defined, { node: statement, exported: defined.local }];
      return statement.specifiers.map((node) => ({ node, exported: nameOf(node.exported), from }));
    }
    case 'ExpressionStatement':
      return commonJsBindings(statement);
    default: {
      const local = nameDefinedBy(statement);
      return local ? [{ node: statement, local }] : [];
    }
  }
}

/** Whether a statement does nothing as its module loads, but to give names and to load its `sourceOf`. */
export function isQuiet(statement: Babel.Statement): boolean {
  if (statement.type === 'ExportDefaultDeclaration')
    return statement.declaration.type === 'Identifier' || isInert(statement.declaration);
  if (statement.type === 'ExportNamedDeclaration' && !statement.declaration) return true;
  return isTypeOnly(statement) || (statement.type !== 'ExpressionStatement' && bindingsOf(statement).length > 0);
}

export function sourceOf(statement: Babel.Statement): string[] {
  return 'source' in statement && statement.source && !isTypeOnly(statement) ? [statement.source.value] : [];
}

function keyOf({ local, exported, from }: Binding): string {
  return local ?? `export ${exported ?? `* from ${from}`}`;
}

function nameDefinedBy(node: Babel.Node): string | undefined {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration')
    return isInert(node) ? node.id?.name : undefined;
  const [only, ...others] = node.type === 'VariableDeclaration' ? node.declarations : [];
  return only?.id.type === 'Identifier' && others.length === 0 && isInert(only.init) ? only.id.name : undefined;
}

/** Whether this value is made without running any of the project's code, or reading any of its names. */
function isInert(node: Babel.Node | null | undefined): boolean {
  if (!node || isTypeOnly(node)) return true;
  if (('computed' in node && node.computed) || ('decorators' in node && node.decorators?.length)) return false;
  if (isFunction(node)) return node.params.every((param) => !('decorators' in param && param.decorators?.length));
  switch (node.type) {
    case 'TemplateLiteral':
      return node.expressions.every(isInert);
    case 'ArrayExpression':
      return node.elements.every(isInert);
    case 'ObjectExpression':
      return node.properties.every(isInert);
    case 'ObjectProperty':
      return isInert(node.value);
    case 'UnaryExpression':
      return node.argument.type === 'NumericLiteral';
    case 'BinaryExpression':
      return [node.left, node.right].every((side) => /^(Binary|Numeric|String)/.test(side.type) && isInert(side));
    case 'NewExpression':
      return /^(Weak)?(Set|Map)$/.test(nameOf(node.callee)) && node.arguments.every(isInert);
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
      return isInert(node.expression);
    case 'ClassDeclaration':
      return (!node.superClass || nameOf(node.superClass) === 'Error') && node.body.body.every(isInert);
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return !node.static || isInert(node.value);
    default:
      return node.type.endsWith('Literal');
  }
}

/** Of `exports.a = …` and `module.exports = { a }`. The module's own code can reach these by their names too. */
function commonJsBindings(statement: Babel.ExpressionStatement): Binding[] {
  const { expression } = statement;
  if (expression.type !== 'AssignmentExpression' || expression.operator !== '=') return [];
  const { left, right } = expression;
  const target = dottedName(left);
  const exported = /^(?:module\.)?exports\.([\w$]+)$/.exec(target)?.[1];
  if (exported) return right.type === 'Identifier' || isInert(right) ? [{ node: statement, exported }] : [];
  const properties = target === 'module.exports' && right.type === 'ObjectExpression' ? right.properties : [];
  // At any other form, Node stops looking for the names that an ES module may import.
  return properties.flatMap((node) =>
    node.type === 'ObjectProperty' && node.shorthand ? { node, exported: nameOf(node.key) } : [],
  );
}

function dottedName(node: Babel.Node): string {
  return node.type === 'MemberExpression' && !node.computed
    ? `${dottedName(node.object)}.${nameOf(node.property)}`
    : nameOf(node);
}

function nameOf(node: Babel.Node): string {
  return node.type === 'Identifier' ? node.name : node.type === 'StringLiteral' ? node.value : '';
}
