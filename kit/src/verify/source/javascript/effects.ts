// The assertions of vitest, jest, chai, node:assert and their look-alikes.
import { passesOn } from '../assertions.ts';
import { strengthOf } from '../conditions.ts';
import type { Imports, Strength } from '../outline.ts';
import { callOf, contains, type Effect, type Node } from '../tree.ts';
import { chainOf, type Link, unaliased } from './chain.ts';

const TRUTHY = /^(toBeTruthy|ok|isOk|truthy|assert)$/;
const LOOSE =
  /^(toBe(Defined|TypeOf|InstanceOf)|exists?|an?|instance[oO]f|typeOf|is(Defined|Object|Array|String|Number|Function|Not\w+)|not([A-Z]\w*)?)$/;
const PARTIAL =
  /^(toBe(Greater|Less)Than\w*|toBeOneOf|toContain\w*|toMatch(Object)?|toSatisfy|toHaveBeenCalled|toBeCalled|toHaveLength|length(Of)?|includes?|contains?|match|above|below|least|most|within|oneOf|called|partialDeepStrictEqual|doesNot\w+)$/;
const THROWS = /^(toThrow\w*|throws?|rejects|rejectedWith|throwsAsync)$/;
/** Chai asserts these as they are read, with no call. */
const PROPERTIES = /^(true|false|null|undefined|NaN|ok|exist|empty|finite|frozen|sealed|rejected|fulfilled|called\w*)$/;
/** The methods of the object that ava, tap and tape hand to a test. */
const CONTEXT_METHODS = /^(is|not|ok|notOk|true|false|truthy|falsy|same|match|throws\w*|(not|deep|strict)*[eE]quals?)$/;
const CONTEXTS = /^(t|ctx|context|this)$/;

export function effectOf(expression: Node, imports: Imports): Effect | undefined {
  if (expression.type !== 'call' && expression.type !== 'member') return undefined;
  const links = unaliased(chainOf(expression), imports);
  const [first, last] = [links[0], links.at(-1)];
  if (!first || !last) return undefined;
  const path = links.map(({ name }) => name).join('.');

  if (last.args) {
    if (/^((expect|assert|t|t\.assert|done)\.)?fail$|^expect\.unreachable$/.test(path))
      return { kind: 'fails', verb: path };
    if (
      /^((t|ctx|context|this)\.(skip|todo)|pending)$/.test(path) &&
      last.args.every(({ type }) => type === 'literal')
    ) {
      return { kind: 'skips', verb: last.name };
    }
    if (last.name === 'catch' && last.args.every(isSilentHandler)) return { kind: 'swallows', verb: 'catch' };
  }

  const start = links.findIndex(({ name }) => name === 'expect' || name === 'expectTypeOf' || name === 'should');
  if (start >= 0 && start < links.length - 1) return fluent(expression, links.slice(start));
  if (!last.args) return undefined;
  if (links.some(({ name }) => name === 'assert')) return classic(last.name, last.args);
  if (links.length === 2 && CONTEXTS.test(first.name) && CONTEXT_METHODS.test(last.name)) {
    return classic(last.name, last.args);
  }
  // A helper from another file, or supertest's `request(app).get('/').expect(200)`.
  if (/^(assert|expect)[A-Z]/.test(last.name) || (last.name === 'expect' && links.length > 2)) {
    const receiver = last.name === 'expect' ? expression.children[0]?.children.slice(0, 1) : [];
    return { kind: 'matches', verb: 'helper', operands: [...(receiver ?? []), ...last.args], strength: 'exact' };
  }
  return undefined;
}

/** `expect(actual).not.toBe(expected)`, `expect.soft(actual)…` and `actual.should.equal(expected)`. */
function fluent(expression: Node, links: Link[]): Effect | undefined {
  const opening = links[0]?.name === 'should' ? 0 : links.findIndex(({ args }) => args);
  const matchers = links.slice(opening + 1);
  const last = matchers.at(-1);
  if (opening < 0 || !last || !(last.args || PROPERTIES.test(last.name))) return undefined;
  const actual = links[0]?.name === 'should' ? receiverOfShould(expression) : links[opening]?.args?.[0];
  const expected = matchers.flatMap(({ args }) => args ?? []);
  const names = matchers.map(({ name }) => name);
  const negated = names.includes('not');
  const throws = names.some((name) => THROWS.test(name));
  const isTrue = /^to(Be|Equal|StrictEqual)$/.test(last.name) && expected[0]?.text === 'true';
  let strength = matcherStrength(last.name, expected);
  if (negated) strength = /Called|Throw|throw|Contain|Property/.test(last.name) ? 'partial' : 'loose';
  else if (actual && (TRUTHY.test(last.name) || isTrue)) strength = strengthOf(actual, isTrue ? 'exact' : 'loose');
  return {
    kind: 'matches',
    verb: names.join('.'),
    operands: actual ? [actual, ...expected] : expected,
    strength,
    expectsFailure: throws && !negated,
  };
}

/** `assert.equal(actual, expected, message)`. */
function classic(method: string, args: Node[]): Effect | undefined {
  const [actual] = args;
  if (!actual) return undefined;
  if (TRUTHY.test(method)) return { kind: 'holds', verb: 'ok', condition: actual };
  const operands = args.slice(0, 2);
  const strength = matcherStrength(method, operands.slice(1));
  return { kind: 'matches', verb: method, operands, strength, expectsFailure: THROWS.test(method) };
}

function matcherStrength(matcher: string, expected: Node[]): Strength {
  const [first, second] = expected;
  const isEmpty = first?.text === '"' || (first?.type === 'ObjectExpression' && first.children.length === 0);
  if (LOOSE.test(matcher) || /^expect\.any(thing)?$/.test(callOf(first).path)) return 'loose';
  if (PARTIAL.test(matcher)) return isEmpty || (/Than/.test(matcher) && first?.text === '0') ? 'loose' : 'partial';
  if (THROWS.test(matcher) && (!first || first.text === 'Error')) return 'partial';
  if (matcher === 'toHaveProperty' && !second) return 'partial';
  if (matcher === 'toBeCloseTo' && (second?.type === 'unary' || second?.text === '0')) return 'partial';
  const isPattern = (each: Node): boolean => /^expect\.(any|\w+Containing|\w+Matching)/.test(callOf(each).path);
  return expected.some((value) => contains(value, isPattern)) ? 'partial' : 'exact';
}

function receiverOfShould({ type, children: [head, name] }: Node): Node | undefined {
  return type === 'member' && name?.text === 'should' ? head : head && receiverOfShould(head);
}

function isSilentHandler(handler: Node): boolean {
  const examines = ({ effect }: Node): boolean =>
    effect?.kind === 'holds' || (effect?.kind === 'matches' && effect.strength !== 'loose');
  if (handler.type === 'function') return !passesOn(handler) && !contains(handler, examines);
  return /^(noop|console)/.test(chainOf(handler)[0]?.name ?? '');
}
