// The small changes that can be made to one expression. They are those of StrykerJS, so that reports can be compared.
import type * as Babel from '@babel/types';

export type Change = [mutator: string, replacement: string];
export type Source = (node: Babel.Node) => string;

const COMPARISONS: Record<string, string[]> = {
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '==': ['!='],
  '!=': ['=='],
  '===': ['!=='],
  '!==': ['==='],
};
const ARITHMETIC: Record<string, string> = { '+': '-', '-': '+', '*': '/', '/': '*', '%': '*' };
const LOGICAL: Record<string, string> = { '&&': '||', '||': '&&', '??': '&&' };
const BITWISE: Record<string, string> = { '<<': '>>', '>>': '<<', '&': '|', '|': '&' };
const SIGNS: Record<string, string> = { '+': '-', '-': '+', '~': '' };
const DROPPED_METHODS = new Set(['charAt', 'filter', 'reverse', 'slice', 'sort', 'substr', 'substring', 'trim']);
const OPPOSITE_METHODS = new Map(
  [
    ['endsWith', 'startsWith'],
    ['every', 'some'],
    ['toLocaleLowerCase', 'toLocaleUpperCase'],
    ['toLowerCase', 'toUpperCase'],
    ['trimEnd', 'trimStart'],
    ['min', 'max'],
  ].flatMap(([a = '', b = '']): [string, string][] => [
    [a, b],
    [b, a],
  ]),
);
/** A part of a pattern, and what takes its place. */
const PATTERN_CHANGES: [RegExp, (part: string) => string][] = [
  [/^\^|(?<!\\)\$$/g, () => ''],
  [/(?<=\]|\\[dsw])[+*](?!\?)/g, () => ''],
  [/(?<!\\)\\[dsw]/g, (part) => part.toUpperCase()],
];

export function changesOf(node: Babel.Node, parent: Babel.Node | undefined, source: Source): Change[] {
  const fixed = fixedTruths(node, parent).map((truth): Change => ['ConditionalExpression', truth]);
  return [...fixed, ...ownChanges(node, source)];
}

function fixedTruths(node: Babel.Node, parent: Babel.Node | undefined): string[] {
  const decides = (parent as { test?: unknown } | undefined)?.test === node;
  if (decides && /^(For|While|DoWhile)Statement$/.test(parent?.type ?? '')) return ['false'];
  const operator = node.type === 'BinaryExpression' || node.type === 'LogicalExpression' ? node.operator : '';
  const isCondition = operator in COMPARISONS || operator === '&&' || operator === '||';
  if (!isCondition && !(decides && parent?.type === 'IfStatement')) return [];
  // The other value would be the same bug as fixing the whole condition.
  const around = parent?.type === 'LogicalExpression' ? parent.operator : undefined;
  return around === '||' ? ['false'] : around === '&&' ? ['true'] : ['true', 'false'];
}

function ownChanges(node: Babel.Node, source: Source): Change[] {
  const operand = (part: Babel.Node): string =>
    part.extra?.parenthesized || part.type === 'LogicalExpression' ? `(${source(part)})` : source(part);
  const withOperator = (mutator: string, operator: string | undefined): Change[] => {
    const { left, right } = node as Babel.BinaryExpression;
    return operator ? [[mutator, `${operand(left)} ${operator} ${operand(right)}`]] : [];
  };
  switch (node.type) {
    case 'BinaryExpression':
      if (joinsText(node)) return [];
      return [
        ...(COMPARISONS[node.operator] ?? []).flatMap((operator) => withOperator('EqualityOperator', operator)),
        ...withOperator('ArithmeticOperator', ARITHMETIC[node.operator]),
      ];
    case 'LogicalExpression':
      return withOperator('LogicalOperator', LOGICAL[node.operator]);
    case 'AssignmentExpression': {
      const operator = (isText(node.right) ? LOGICAL : { ...LOGICAL, ...ARITHMETIC, ...BITWISE })[
        node.operator.slice(0, -1)
      ];
      return withOperator('AssignmentOperator', operator && `${operator}=`);
    }
    case 'UnaryExpression':
      if (node.operator === '!') return [['BooleanLiteral', operand(node.argument)]];
      return node.operator in SIGNS ? [['UnaryOperator', `${SIGNS[node.operator]}${operand(node.argument)}`]] : [];
    case 'UpdateExpression': {
      const operator = node.operator === '++' ? '--' : '++';
      return [['UpdateOperator', node.prefix ? operator + operand(node.argument) : operand(node.argument) + operator]];
    }
    case 'BooleanLiteral':
      return [['BooleanLiteral', String(!node.value)]];
    case 'StringLiteral':
    case 'TemplateLiteral':
      return [['StringLiteral', source(node).length > 2 ? '""' : '"planted"']];
    case 'RegExpLiteral':
      return changedPatterns(node.pattern).map((pattern) => ['Regex', `/${pattern}/${node.flags}`]);
    case 'ArrayExpression':
      return [['ArrayDeclaration', node.elements.length > 0 ? '[]' : '["planted"]']];
    case 'ObjectExpression':
      return node.properties.length > 0 ? [['ObjectLiteral', '{}']] : [];
    case 'NewExpression':
      return source(node.callee) === 'Array' && node.arguments.length > 0 ? [['ArrayDeclaration', 'new Array()']] : [];
    case 'OptionalMemberExpression':
      return node.optional ? [withoutQuestionMark(node, node.object, node.computed ? '' : '.', source)] : [];
    case 'OptionalCallExpression':
      return [
        ...(node.optional ? [withoutQuestionMark(node, node.callee, '', source)] : []),
        ...methodChanges(node, source),
      ];
    case 'CallExpression':
      return methodChanges(node, source);
    default:
      return [];
  }
}

export function isText({ type }: Babel.Node): boolean {
  return type === 'StringLiteral' || type === 'TemplateLiteral';
}

export function joinsText({ operator, left, right }: Babel.BinaryExpression): boolean {
  return operator === '+' && (isText(right) || isText(left.type === 'BinaryExpression' ? left.right : left));
}

function withoutQuestionMark(node: Babel.Node, first: Babel.Node, joint: string, source: Source): Change {
  const [text, at] = [source(node), (first.end ?? 0) - (node.start ?? 0)];
  return ['OptionalChaining', text.slice(0, at) + text.slice(at).replace('?.', joint)];
}

function methodChanges(call: Babel.CallExpression | Babel.OptionalCallExpression, source: Source): Change[] {
  const { callee } = call;
  const isMethod = callee.type === 'MemberExpression' || callee.type === 'OptionalMemberExpression';
  if (!isMethod || callee.computed || callee.property.type !== 'Identifier' || callee.object.type === 'Super')
    return [];
  const { object, property } = callee;
  if (DROPPED_METHODS.has(property.name))
    return [['MethodExpression', object.extra?.parenthesized ? `(${source(object)})` : source(object)]];
  const opposite = OPPOSITE_METHODS.get(property.name);
  const [text, at] = [source(call), (property.start ?? 0) - (call.start ?? 0)];
  return opposite ? [['MethodExpression', text.slice(0, at) + opposite + text.slice(at + property.name.length)]] : [];
}

function changedPatterns(pattern: string): string[] {
  return PATTERN_CHANGES.flatMap(([part, change]) =>
    Array.from(
      pattern.matchAll(part),
      ({ 0: text, index }) => pattern.slice(0, index) + change(text) + pattern.slice(index + text.length),
    ),
  ).filter(Boolean);
}
