// Stock CEL has `"5" == 5` false, `missing && false` false and `1.5 + 1` an error. A flow needs the opposite of each, and
// the library cannot replace an operator, so these nodes are given the hooks of a macro before they are checked.
import type { ASTNode } from '@marcbachmann/cel-js';
import { isGap } from '../../data/gaps.ts';
import { isRecord, member } from '../../data/json.ts';
import { suggest } from '../../system/suggest.ts';
import { asList, COLLECTION_FUNCTIONS, KEYED } from './collections.ts';
import { DATE_FUNCTIONS, dateMethod } from './dates.ts';
import { asksForGap, comparedWithMark, known, needsKnownOperands } from './gaps.ts';
import { describe, FUNCTIONS, GapError, OPERATORS, plain, ValueError } from './operators.ts';
import { BUILT_IN_NAMES, childrenOf, writtenPath } from './reads.ts';

interface Context {
  getValue(name: string): unknown;
  /** A context in which `name` is whatever its `iterValue` holds. */
  forkWithVariable(name: string): Context;
}
interface Evaluator {
  run(node: ASTNode, context: Context): unknown;
  debugType(value: unknown): unknown;
}
interface Checker {
  check(node: ASTNode, context: unknown): unknown;
  getType(name: string): unknown;
}
type Evaluate = (evaluator: Evaluator, context: Context) => unknown;

export function applySemantics(node: ASTNode, mustBeKnown = false): void {
  const children = childrenOf(node);
  for (const child of children) applySemantics(child, needsKnownOperands(node, mustBeKnown));
  const meaning = meaningOf(node);
  if (!meaning) return;
  const evaluate: Evaluate = mustBeKnown ? (cel, context) => known(meaning(cel, context), node) : meaning;
  const open = node as unknown as { setMeta(key: string, value: unknown): void };
  open.setMeta('async', false);
  open.setMeta('macro', {
    evaluate: (evaluator: Evaluator, _macro: unknown, context: Context) => evaluate(evaluator, context),
    typeCheck(checker: Checker, _macro: unknown, context: unknown): unknown {
      for (const child of children) checker.check(child, context);
      return checker.getType('dyn');
    },
  });
}

function meaningOf(node: ASTNode): Evaluate | undefined {
  const doubted = comparedWithMark(node);
  if (doubted) return (cel, context) => isGap(cel.run(doubted, context)) === (node.op === '==');
  switch (node.op) {
    case 'id':
      return BUILT_IN_NAMES.includes(node.args) ? undefined : variable(node.args);
    case '.':
    case '[]':
      return access(node.args[0], node.args[1]);
    case '&&':
    case '||':
      return logic(node.args[0], node.args[1], node.op === '||');
    case '?:': {
      const [test, yes, no] = node.args;
      return (cel, context) => cel.run(truth(test, cel, context) ? yes : no, context);
    }
    case 'call': {
      const [name, args] = node.args;
      if (name === 'latest') return latest(args);
      if (name === 'has' && args[0] && args.length === 1) return has(args[0]);
      return callByName(name, args);
    }
    case 'rcall': {
      const [name, receiver, args] = node.args;
      if (Object.hasOwn(KEYED, name)) return keyed(name, receiver, args);
      const ofDate = dateMethod(name, args.length);
      return ofDate ? call([receiver, ...args], ofDate, `${name}() `) : callByName(name, [receiver, ...args]);
    }
    default: {
      const operation = OPERATORS[node.op];
      return operation && call(childrenOf(node), operation, 'It ');
    }
  }
}

/** `decisive` is the value of one side that settles it. `x == 'a' || is_gap(x)` has asked, although it asks last. */
function logic(left: ASTNode, right: ASTNode, decisive: boolean): Evaluate {
  const isGapAskedFor = asksForGap(right);
  return (cel, context) => {
    try {
      if (truth(left, cel, context) === decisive) return decisive;
    } catch (error) {
      if (error instanceof GapError && isGapAskedFor && truth(right, cel, context) === decisive) return decisive;
      throw error;
    }
    return truth(right, cel, context);
  };
}

function variable(name: string): Evaluate {
  return (cel, context) => {
    // The library tells an object's type by `constructor`, which in data may be the name of a field.
    if (!Object.hasOwn(cel, 'debugType')) {
      const typeOf = cel.debugType.bind(cel);
      cel.debugType = (value) => typeOf(member(value, 'constructor') === undefined ? value : {});
    }
    const value = context.getValue(name);
    const isInherited = typeof value === 'function' || value === Object.prototype;
    if (value === undefined || isInherited) throw new ValueError(`There is no "${name}" here.`);
    return value;
  };
}

function call(operands: ASTNode[], operation: (...values: unknown[]) => unknown, subject: string): Evaluate {
  return (cel, context) => {
    const values = operands.map((operand) => plain(cel.run(operand, context)));
    try {
      return operation(...values);
    } catch (error) {
      if (error instanceof ValueError) error.message = subject + error.message;
      throw error;
    }
  };
}

/** `sum(list)` and `list.sum()` are the same call. */
function callByName(name: string, operands: ASTNode[]): Evaluate | undefined {
  const signature = `${name}/${operands.length}`;
  const operation = FUNCTIONS[signature] ?? DATE_FUNCTIONS[signature] ?? COLLECTION_FUNCTIONS[signature];
  return operation && call(operands, operation, `${name}() `);
}

function keyed(name: string, receiver: ASTNode, [variable, key, extra]: ASTNode[]): Evaluate {
  if (variable?.op !== 'id' || !key || extra) throw new ValueError(`Write it as in rows.${name}(r, r.vendor).`);
  return (cel, context) => {
    const inner = context.forkWithVariable(variable.args);
    const keyOfElement = (element: unknown): unknown =>
      plain(cel.run(key, Object.assign(inner, { iterValue: element })));
    const operation = (list: unknown): unknown => KEYED[name]?.(asList(list), asList(list).map(keyOfElement));
    return call([receiver], operation, `${name}() `)(cel, context);
  };
}

function textOf(node: ASTNode): string {
  return node.input.slice(node.start, node.end);
}

function keyOf(key: ASTNode | string, cel: Evaluator, context: Context): string | number {
  return typeof key === 'string' ? key : (plain(known(cel.run(key, context), key)) as string | number);
}

function access(ownerNode: ASTNode, keyNode: ASTNode | string): Evaluate {
  return (cel, context) => {
    const owner = cel.run(ownerNode, context);
    const key = keyOf(keyNode, cel, context);
    const value = member(owner, key);
    if (value !== undefined) return value;
    known(owner, ownerNode);
    const name = textOf(ownerNode);
    if (name === 'steps') throw new ValueError(`Step "${key}" has no output: it was skipped, or has not run.`);
    if (!isRecord(owner)) {
      const hint = key === 'length' ? ` Write size(${name}).` : '';
      throw new ValueError(`${name} is ${describe(owner)}, which has no ${JSON.stringify(key)}.${hint}`);
    }
    throw new ValueError(`${name} has no field "${key}". ${suggest(String(key), Object.keys(owner))}`.trim());
  };
}

function truth(node: ASTNode, cel: Evaluator, context: Context): boolean {
  const value = known(cel.run(node, context), node);
  if (typeof value === 'boolean') return value;
  throw new ValueError(`${textOf(node)} is ${describe(value)}, where true or false is needed.`);
}

/** False wherever along the path something is missing, so one `has()` is enough. */
function has(argument: ASTNode): Evaluate {
  if (argument.op !== '.' && argument.op !== '[]') throw new ValueError('has() takes a path, as in has(steps.a.b).');
  const find = (node: ASTNode, cel: Evaluator, context: Context): unknown =>
    node.op === '.' || node.op === '[]'
      ? member(known(find(node.args[0], cel, context), node.args[0]), keyOf(node.args[1], cel, context))
      : cel.run(node, context);
  return (cel, context) => find(argument, cel, context) !== undefined;
}

/** An argument that reads no step counts as older than every step, so it serves as a starting value. */
function latest(args: ASTNode[]): Evaluate {
  const choices = args.map((node) => ({ node, step: stepOf(node) }));
  const steps = choices.flatMap(({ step }) => step ?? []);
  if (steps.length === 0) throw new ValueError('latest() takes paths of steps, as in latest(steps.a.x, steps.b.x).');
  return (cel, context) => {
    const order = (context.getValue('finished') ?? []) as readonly string[];
    const written = context.getValue('visited') ?? context.getValue('steps');
    const age = (step: string | undefined): number => (step === undefined ? -2 : order.lastIndexOf(step));
    const [newest] = choices
      .filter(({ step }) => step === undefined || member(written, step) !== undefined)
      .sort((a, b) => age(b.step) - age(a.step));
    if (!newest) throw new ValueError(`None of the steps ${steps.join(', ')} has run.`);
    const inner = context.forkWithVariable('steps');
    return cel.run(newest.node, Object.assign(inner, { iterValue: written }));
  };
}

function stepOf(node: ASTNode): string | undefined {
  const path = writtenPath(node);
  if (path) return path[0] === 'steps' ? path[1] : undefined;
  return childrenOf(node).map(stepOf).find(Boolean);
}
