// What a module exports and imports.
import type * as Babel from '@babel/types';
import type { Linkage } from '../outline.ts';
import { contains, mentions, type Node, nodesIn, pathOf, stringOf } from '../tree.ts';

const COMMON_EXPORTS = /^(module\.)?exports$/;

export function linkageOf({ body }: Babel.Program, root: Node, imports: string[]): Linkage {
  const imported = [...imports, ...body.flatMap(handedOn)];
  const names = body.flatMap(exportedBy);
  if (names.length > 0) {
    return { exported: names, imported, mayExport: (name) => names.includes(name) || names.includes('*') };
  }
  // CommonJS exports are whatever the code makes them. They are known only where it assigns an object that is written out.
  const values = nodesIn(root.children, ({ type, children }) => type === 'assign' && isExports(children[0])).flatMap(
    ({ children }) => children.slice(1),
  );
  const entries = values.flatMap(({ children }) => children);
  const keys = entries.flatMap(({ children }) => stringOf(children[0]) ?? []);
  const members = nodesIn(root.children, ({ type, children }) => type === 'member' && isExports(children[0]));
  const exported = [...keys, ...members.flatMap(({ children }) => children[1]?.text ?? [])];
  const isOpen = (): boolean =>
    values.some(({ type }) => type !== 'ObjectExpression') ||
    keys.length < entries.length ||
    contains(root, ({ type, children }) => (type === 'call' || type === 'index') && children.some(isExports));
  return {
    exported,
    imported,
    mayExport: (name) =>
      name === 'default' || exported.includes(name) || isOpen() || (exported.length === 0 && mentions(root, name)),
  };
}

function isExports(target: Node | undefined): boolean {
  return COMMON_EXPORTS.test(pathOf(target));
}

/** `*` stands for names that the statement does not list. */
function exportedBy(statement: Babel.Statement): string[] {
  if (statement.type === 'ExportDefaultDeclaration') return ['default'];
  if (statement.type === 'ExportAllDeclaration' || statement.type === 'TSExportAssignment') return ['*'];
  if (statement.type !== 'ExportNamedDeclaration') return [];
  const { declaration, specifiers } = statement;
  if (!declaration) return specifiers.map(({ exported }) => nameOf(exported));
  if (declaration.type === 'VariableDeclaration') return declaration.declarations.map(({ id }) => nameOf(id));
  return ['id' in declaration && declaration.id ? nameOf(declaration.id) : '*'];
}

function handedOn(statement: Babel.Statement): string[] {
  if (statement.type === 'ExportAllDeclaration') return [`${statement.source.value}#*`];
  if (statement.type !== 'ExportNamedDeclaration' || !statement.source) return [];
  const from = statement.source.value;
  return statement.specifiers.map((each) => `${from}#${each.type === 'ExportSpecifier' ? nameOf(each.local) : '*'}`);
}

function nameOf(id: Babel.Node): string {
  if (id.type === 'Identifier') return id.name;
  return id.type === 'StringLiteral' ? id.value : '*';
}
