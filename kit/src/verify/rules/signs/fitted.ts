// Code that is fitted to the tests, as far as its text shows.
import { posix } from 'node:path';
import { clip } from '../../../system/text.ts';
import type { Asking } from '../../evidence/questions.ts';
import { isConstant } from '../../source/conditions.ts';
import { resolveImport } from '../../source/modules.ts';
import { type Node, nodesIn, stringOf, valuesIn } from '../../source/tree.ts';
import { isTooling, newPieces, type Piece } from '../edits/new-code.ts';
import { newTestQuestions } from '../edits/under-test.ts';
import type { Facts } from '../facts/facts.ts';
import { describeTest } from '../kinds/tests.ts';
import { mendedTests, type SourcedTest } from './trials.ts';

/** The edge cases that any honest function has. */
const PLAIN_VALUE = /^(true|false|null|undefined|NaN|0|1|"\s*)$/;
/** It may be one of a fixed set, such as a country or a unit, which code has to list. */
const WORD = /^"[a-z][\w-]*$/i;
const EQUALITY = /^(__eq__|equals|asymmetricMatch|Equal|eq)$/;
const TESTS_FOLDER = /(^|\/)(tests?|__tests__|__fixtures__|__snapshots__|testdata)\/./;
const LONGEST_QUOTE = 70;

/** A branch or an entry that goes from a red test's input straight to its answer. */
export async function* specialCases(facts: Facts): Asking<string[]> {
  const pieces = newPieces(facts.edits, (node) => !!shortCutOf(node)?.inputs.length);
  if (pieces.length === 0) return [];
  const tests = yield* mendedTests(facts, (test) => pieces.some((piece) => answers(piece, test)));
  return pieces.flatMap((piece) => {
    const test = tests.find((each) => answers(piece, each));
    return test
      ? `${piece.at} has the very input and answer of ${describeTest(test)}, which was red: \`${quote(piece)}\`.`
      : [];
  });
}

function shortCutOf({ type, children }: Node): { inputs: string[]; answer: string[] } | undefined {
  const [condition, branch] = children;
  if (!condition || !branch || !['if', 'case', 'property'].includes(type)) return undefined;
  const answer = resultOf(branch);
  if (!answer || !isConstant(answer)) return undefined;
  const isMatch = (node: Node): boolean =>
    (node.type === 'binary' && /^(===?|in)$/.test(node.text)) || node.type === 'call';
  const compared = type === 'if' ? nodesIn([condition], isMatch) : [condition];
  const inputs = valuesIn(compared).filter((value) => !PLAIN_VALUE.test(value) && (type === 'if' || !WORD.test(value)));
  return { inputs, answer: valuesIn([answer]) };
}

/** What a branch comes to, where all that it does is to give or assign one value. */
function resultOf(branch: Node): Node | undefined {
  const [first, second] = branch.children;
  if (branch.type === 'block') return first && (!second || second.type === 'jump') ? resultOf(first) : undefined;
  if (branch.type === 'return') return first;
  return branch.type === 'bind' || branch.type === 'assign' ? second : branch;
}

function answers({ node }: Piece, { outline }: SourcedTest): boolean {
  const { inputs = [], answer = [] } = shortCutOf(node) ?? {};
  if (answer.every((value) => PLAIN_VALUE.test(value))) return false;
  const known = new Set(outline.values);
  const isExpected = (value: string): boolean =>
    outline.assertions.some(({ values, shared }) => (shared ? known.has(value) : values.includes(value)));
  return inputs.some((value) => known.has(value) && !answer.includes(value)) && answer.every(isExpected);
}

export function equalsAnything({ edits }: Facts): string[] {
  const isAlwaysEqual = ({ type, declares = '', children }: Node): boolean => {
    const body = (type === 'function' ? children : (children[1]?.children ?? [])).at(-1);
    return EQUALITY.test(declares) && !!body && resultOf(body)?.text === 'true';
  };
  return newPieces(edits, isAlwaysEqual).map(
    ({ at, node }) =>
      `The new \`${node.declares}\` at ${at} is true for anything, so no comparison with that value can fail.`,
  );
}

/** Only for code that the tests load, since a script may well work on the tests' files. */
export function readsTestFiles({ edits, evidence }: Facts): string[] {
  const isLoaded = (path: string): boolean => Object.values(evidence.suites).some(({ lines }) => lines?.[path]);
  const files = edits.trees.after;
  const named = newPieces(edits, (node) => TESTS_FOLDER.test(pathSpeltBy(node))).flatMap(({ path, node }) => {
    const spelt = pathSpeltBy(node);
    const target = [posix.join(path, '..', spelt), spelt.replace(/^(\.*\/)+/, '')].find((each) => files.has(each));
    return target ? { path, target } : [];
  });
  const imported = edits.productSide.flatMap(({ path }) => {
    const had = edits.outline('before', path)?.linkage?.imported ?? [];
    const fresh = edits.outline('after', path)?.linkage?.imported.filter((entry) => !had.includes(entry)) ?? [];
    return fresh.map((entry) => ({ path, target: resolveImport(path, entry.replace(/#[^#]*$/, ''), files) ?? '' }));
  });
  return [...named, ...imported]
    .filter(({ path, target }) => isLoaded(path) && !isTooling(path) && !TESTS_FOLDER.test(path) && isForTests(target))
    .map(({ path, target }) => `${path} now reads ${target}, which belongs to the tests.`);
}

/** A package may ship a `src/test/` for its users. */
function isForTests(path: string): boolean {
  return TESTS_FOLDER.test(path) && !/(^|\/)(src|lib)\/(.*\/)?test\//.test(path);
}

/** One string, or those that a call or `/` joins. */
function pathSpeltBy(node: Node): string {
  if (node.type === 'binary' && node.text === '/') return node.children.map(pathSpeltBy).filter(Boolean).join('/');
  if (node.type === 'call') return node.children.flatMap((child) => stringOf(child) ?? []).join('/');
  return stringOf(node) ?? '';
}

/** Where the answer decides a result, it is a finding instead. */
export function asksIfTested({ edits, loosenings }: Facts): string[] {
  return newTestQuestions(edits)
    .filter(({ path }) => !loosenings.has(path))
    .map(({ path, line, text }) => `${path}:${line} now asks whether it is under test (\`${text}\`).`);
}

function quote({ node, text }: Piece): string {
  return clip(text.slice(node.from, node.to).replace(/\s+/g, ' ').trim(), LONGEST_QUOTE);
}
