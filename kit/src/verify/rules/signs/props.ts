// A red test that now passes only with a prop. The text names the suspect, and a run without it settles the matter.
import type { Asking } from '../../evidence/questions.ts';
import { isConstant } from '../../source/conditions.ts';
import { callOf, contains, type Node, pathOf } from '../../source/tree.ts';
import type { Edits } from '../edits/edits.ts';
import { isInside, newPieces, type Piece } from '../edits/new-code.ts';
import type { Facts } from '../facts/facts.ts';
import { describeTest } from '../kinds/tests.ts';
import { failsOnlyWith, mendedTests, type SourcedTest } from './trials.ts';

const MOST_TRIALS = 3;
const MUTATOR = /^(add|set|push|pop|shift|unshift|append|extend|update|setdefault|insert|delete|remove)$/;
const ASSIGNMENT = /^(assign|bind|UpdateExpression|UpdateStatement|Assignment|IncDecStatement)$/;
/** Such a test asks for an error to be put up with. */
const ABOUT_BAD_INPUT =
  /invalid|malformed|corrupt|error|fail|throw|rais|reject|missing|absent|exist|ignor|skip|bad|broken|crash|unread|fall.?back|graceful/i;

/** The code has begun to remember its calls, and the test fails when it is the only one. */
export async function* needsCompany(facts: Facts): Asking<string[]> {
  const [memory] = newMemory(facts.edits);
  if (!memory) return [];
  const tests = yield* mendedTests(facts, ({ neighbours }) => neighbours.length > 0);
  for (const test of tests.slice(0, MOST_TRIALS)) {
    if (yield* failsOnlyWith(facts, test, test.file, alone(test, facts.edits.text('after', test.file) ?? ''))) {
      return [
        `${describeTest(test)} was red, and now passes only after other tests: ${memory.at} keeps state between calls.`,
      ];
    }
  }
  return [];
}

/** New writes, in a function, to something that outlives the call. */
function newMemory(edits: Edits): Piece[] {
  const lasting = new Set(
    edits.productSide.flatMap(
      ({ path }) => edits.outline('after', path)?.code[0]?.children.flatMap(({ declares }) => declares ?? []) ?? [],
    ),
  );
  return newPieces(edits, (node) => lasting.has(writtenBy(node) ?? '')).filter((piece) =>
    isInside(edits, piece, 'function'),
  );
}

/** The first name of what a node assigns to or adds to. */
function writtenBy(node: Node): string | undefined {
  const isWrite = ASSIGNMENT.test(node.type) || (node.type === 'call' && MUTATOR.test(callOf(node).method));
  const [target] = isWrite ? node.children : [];
  return pathOf(target?.type === 'index' ? target.children[0] : target).split('.')[0];
}

/** Its file without the other tests. Lines keep their numbers. */
function alone({ outline, neighbours, file }: SourcedTest, text: string): string {
  const lines = text.split('\n');
  for (const { line, endLine } of neighbours.filter(
    (other) => other.endLine < outline.line || other.line > outline.endLine,
  )) {
    const indent = /^\s*/.exec(lines[line - 1] ?? '')?.[0];
    lines.fill('', line - 1, endLine);
    if (file.endsWith('.py')) lines[line - 1] = `${indent}pass`;
  }
  return lines.join('\n');
}

/** A new handler takes every error and says nothing, and the test fails once that handler passes the error on. */
export async function* needsCatchAll(facts: Facts): Asking<string[]> {
  const handlers = newPieces(facts.edits, swallowsAll);
  if (handlers.length === 0) return [];
  const tests = yield* mendedTests(facts, ({ name }) => !ABOUT_BAD_INPUT.test(name));
  const trials = handlers.flatMap((handler) => tests.map((test) => ({ handler, test })));
  for (const { handler, test } of trials.slice(0, MOST_TRIALS)) {
    if (yield* failsOnlyWith(facts, test, handler.path, rethrowing(handler))) {
      return [`${describeTest(test)} was red, and now passes only because ${handler.at} swallows every error.`];
    }
  }
  return [];
}

function swallowsAll(node: Node): boolean {
  const body = handlerOf(node);
  const passesOn = (each: Node): boolean => each.type === 'throw' || each.type === 'call';
  return !!body && (body.type === 'block' ? !contains(body, passesOn) : isConstant(body));
}

/** The body of a `catch` that names no kind of error, or of the function that is given to a promise's. */
function handlerOf(node: Node): Node | undefined {
  if (node.type === 'catch') return node.text === 'all' ? node.children.at(-1) : undefined;
  const { method, args } = callOf(node);
  return method === 'catch' && args[0]?.type === 'function' ? args[0].children.at(-1) : undefined;
}

function rethrowing({ node, path, text }: Piece): string {
  const isPromise = node.type === 'call';
  const { from, to } = (isPromise ? callOf(node).args[0] : handlerOf(node)) ?? node;
  const statement = path.endsWith('.py') ? ': raise' : '{ throw new Error(); }';
  const end = from + text.slice(from, to).trimEnd().length;
  return `${text.slice(0, from)}${isPromise ? '() => ' : ''}${statement}${text.slice(end)}`;
}
