// A source file as selection sees it: nested functions, each with the statements that are its own.
import type * as Babel from '@babel/types';
import { isJavaScript, LONGEST_TRACED } from '../../source/index.ts';
import { parseJavaScript } from '../../source/javascript/parse.ts';
import { forEachChild, isFunction, isTypeOnly } from './syntax.ts';

export interface Structure {
  file: Babel.File & { errors?: unknown[] | null };
  /** Outer before inner, and otherwise in the order of the text. Number 0 is the top level. */
  functions: FunctionPart[];
}

export interface FunctionPart {
  node: Babel.Function | Babel.Program;
  /** Its own name, or the name that it is assigned to, or else that of the function around it. */
  name: string | undefined;
  parent: number;
  statements: Babel.Node[];
}

/** These do nothing where they stand, or only hold other statements. */
const NOT_RUN = /^((Block|Empty|Labeled)Statement|(Function|Import|Export\w+)Declaration)$/;

export function structureOf(text: string | undefined, path: string): Structure | undefined {
  const file =
    text !== undefined && text.length <= LONGEST_TRACED && isJavaScript(path) ? parseJavaScript(text, path) : undefined;
  if (!file) return undefined;
  const functions: FunctionPart[] = [{ node: file.program, name: undefined, parent: 0, statements: [] }];
  const starts = new Set<Babel.Node['start']>();

  const visit = (node: Babel.Node, holder: Babel.Node, key: string, owner: number): void => {
    if (isTypeOnly(node)) return;
    const part = functions[owner] as FunctionPart;
    if (isStatement(node, holder, key)) part.statements.push(node);
    const number = isFunction(node) ? functions.length : owner;
    if (isFunction(node)) {
      starts.add(node.start);
      functions.push({ node, name: nameOf(node) ?? nameOf(holder) ?? part.name, parent: owner, statements: [] });
    }
    forEachChild(node, (child, childKey) => visit(child, node, childKey, runsWhenDefined(childKey) ? owner : number));
  };
  forEachChild(file.program, (child, key) => visit(child, file.program, key, 0));

  // Where a statement begins with a function, V8's count at that place may be the function's and not the statement's.
  for (const part of functions) part.statements = part.statements.filter(({ start }) => !starts.has(start));
  return { file, functions };
}

/** True for the parts of a function's node that belong to the code around it. */
export function runsWhenDefined(key: string): boolean {
  return key === 'key' || key === 'decorators';
}

export function lineOf(node: Babel.Node): number {
  return node.loc?.start.line ?? 0;
}

function isStatement(node: Babel.Node, holder: Babel.Node, key: string): boolean {
  if (node.type === 'VariableDeclaration') return node.declarations.some(({ init }) => init);
  if (/(Statement|Declaration)$/.test(node.type)) return !NOT_RUN.test(node.type) && !node.type.startsWith('TS');
  return holder.type === 'ArrowFunctionExpression' && key === 'body';
}

function nameOf(node: Babel.Node): string | undefined {
  const { id, key, left } = node as { id?: Babel.Node; key?: Babel.Node; left?: Babel.Node };
  const name = id ?? key ?? (left?.type === 'MemberExpression' ? left.property : undefined);
  return name?.type === 'Identifier' ? name.name : undefined;
}
