// What an emptied function gives: values of its own kind, so that a test which only asks for a number does not notice.
import type * as Babel from '@babel/types';
import { forEachChild, isFunction } from '../../runners/selection/syntax.ts';
import { commonKind, kindByPattern, type ValueKind } from '../sites.ts';
import { isText, joinsText, type Source } from './javascript-changes.ts';

const VALUES: Record<ValueKind, string[]> = {
  number: ['0', '1'],
  string: ['""', '"planted"'],
  boolean: ['false', 'true'],
  list: ['[]', '["planted"]'],
  record: ['{}', '{ planted: 1 }'],
  unknown: ['undefined', '"planted"'],
};
const TYPES = {
  number: /^number$/,
  string: /^string$/,
  boolean: /^boolean$|^\w+ is /,
  list: /^(readonly )?[\w.]+\[\]$|^(Readonly)?Array<[^|]*>$/,
  record: /^Record<[^|]*>$|^\{[^|]*\}$/,
};
const CALLS = {
  number: /^(Math\.\w+|Number|parseInt|parseFloat)$/,
  string: /^(String|JSON\.stringify)$|\.(join|toString|toFixed|trim|to(Upper|Lower)Case|replace(All)?|pad(Start|End))$/,
  boolean: /^Boolean$|\.(includes|some|every|test|has|(starts|ends)With)$/,
  list: /^(Object\.(keys|values|entries)|Array\.from)$|\.(map|flatMap|filter|split|sort)$/,
};
const COMPARES = /^([!=]==?|[<>]=?|in|instanceof)$/;
const DEEPEST_NAME = 5;

/** None for a function that gives nothing. */
export function emptyValuesOf(node: Babel.Function, source: Source): string[] {
  const annotation = node.returnType ? source(node.returnType).replace(/^:\s*/, '') : '';
  const promised = /^Promise<(.*)>$/s.exec(annotation)?.[1];
  const { results, variables } = readBody(node);
  if (node.generator || results.length === 0 || annotation === 'void' || (promised === 'void' && node.async)) return [];

  const kindOf = (value: Babel.Node | undefined, depth = 0): ValueKind => {
    if (!value) return 'unknown';
    if (isText(value)) return 'string';
    switch (value.type) {
      case 'NumericLiteral':
        return 'number';
      case 'BooleanLiteral':
        return 'boolean';
      case 'ArrayExpression':
        return 'list';
      case 'ObjectExpression':
        return 'record';
      case 'UnaryExpression':
        return kindByPattern({ boolean: /^!$/, number: /^[-+~]$/ }, value.operator);
      case 'BinaryExpression':
        if (COMPARES.test(value.operator)) return 'boolean';
        if (value.operator !== '+') return 'number';
        return joinsText(value) ? 'string' : commonKind([value.left, value.right].map((part) => kindOf(part, depth)));
      case 'ConditionalExpression':
        return commonKind([value.consequent, value.alternate].map((part) => kindOf(part, depth)));
      case 'LogicalExpression':
        return kindOf(value.right, depth);
      case 'CallExpression':
        return kindByPattern(CALLS, source(value.callee));
      case 'Identifier':
        return depth < DEEPEST_NAME ? kindOf(variables.get(value.name), depth + 1) : 'unknown';
      default:
        return 'unknown';
    }
  };
  const kind = commonKind([kindByPattern(TYPES, promised ?? annotation), ...results.map((result) => kindOf(result))]);
  return VALUES[kind].map((value) => (promised && !node.async ? `Promise.resolve(${value})` : value));
}

function readBody({ body }: Babel.Function): { results: Babel.Node[]; variables: Map<string, Babel.Node> } {
  const results: Babel.Node[] = body.type === 'BlockStatement' ? [] : [body];
  const variables = new Map<string, Babel.Node>();
  const visit = (node: Babel.Node): void => {
    if (node.type === 'ReturnStatement' && node.argument) results.push(node.argument);
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init)
      variables.set(node.id.name, node.init);
    if (!isFunction(node)) forEachChild(node, visit);
  };
  visit(body);
  return { results, variables };
}
