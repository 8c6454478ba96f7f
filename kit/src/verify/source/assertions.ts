// Follows a test's control flow to find the assertions that can fail it.
import { conjuncts, constantTruth, isConstant, isSelfComparison, negate, runsCode, strengthOf } from './conditions.ts';
import type { Assertion, Strength } from './outline.ts';
import { toleranceOf } from './tolerance.ts';
import { callOf, type Effect, type Node, node, type Span, shapeOf, valuesIn, visit } from './tree.ts';

export type Claim = Omit<Assertion, 'text' | 'line' | 'record'> & {
  span: Span;
  /** What it compares, and how. */
  comparison?: Node | undefined;
};

/** What a test can see of its file. */
export interface Scope {
  /** The value or function that `name` stands for at `position`. */
  lookUp(name: string, position: number): Node | undefined;
  /** The assertions of the helper in another file that this calls. */
  borrowedBy(call: Node): Assertion[] | undefined;
  /** See `strengthOf`. */
  bareValue: Strength;
}

/** How control leaves a statement. `maybe` is a return or jump under a condition; `failed` ends the test as a failure. */
type Exit = 'none' | 'maybe' | 'always' | 'failed';

interface Place {
  conditional: boolean;
  cases: number;
  shared: boolean;
  /** Inside a callback, where `throw` is more often a stub's behaviour than a verdict. */
  inCallback: boolean;
  /** The helpers being followed. */
  stack: readonly Node[];
}

const DEEPEST_HELPER = 4;
const HELPER_VERB = /^(helper$|_?assert[_A-Z]\w*$)/;
/** The whole name, in lower case and without underscores. */
const PLAIN_COMPARISON =
  /^(assert|expect|check|require|verify)?(is)?(not)?(deep|strict|almost|count|array|all)*(eq|equals?|same|true|false|ok|close|instance(of)?|regex|match(es)?|contains|includes|exists|that|type)$/;

/** `cutShort` means that the test returns or skips before it has asserted anything. */
export function findClaims(test: Node, scope: Scope): { claims: Claim[]; cutShort: boolean } {
  const walk = new Walk(test, scope);
  const body = test.type === 'function' ? (test.children.at(-1) ?? test) : test;
  walk.follow(body, { conditional: false, cases: 1, shared: false, inCallback: false, stack: [test] });
  return { claims: walk.claims, cutShort: walk.skips || (walk.leftCodeUnreached && walk.claims.length === 0) };
}

class Walk {
  readonly claims: Claim[] = [];
  skips = false;
  leftCodeUnreached = false;
  readonly #scope: Scope;
  readonly #mentions = new Map<string, number>();
  readonly #test: Node;

  constructor(test: Node, scope: Scope) {
    this.#test = test;
    this.#scope = scope;
    visit(test, ({ type, text }) => {
      if (type === 'name') this.#mentions.set(text, (this.#mentions.get(text) ?? 0) + 1);
    });
  }

  follow(current: Node, place: Place): Exit {
    if (current.effect) return this.#effect(current, current.effect, place);
    switch (current.type) {
      case 'block':
        return this.#block(current, place);
      case 'if':
        return this.#if(current, place);
      case 'case':
        return this.#all(current.children, { ...place, conditional: true }) === 'none' || endsInBreak(current)
          ? 'none'
          : 'maybe';
      case 'each':
      case 'while':
        return this.#loop(current, place);
      case 'try':
        return this.#try(current, place);
      case 'with': {
        // What is raised in it may be just what it waits for.
        const exit = this.#all(current.children, place);
        return exit === 'failed' ? 'none' : exit;
      }
      case 'function':
        this.#all(current.children.slice(-1), { ...place, inCallback: true });
        return 'none';
      case 'call':
        return this.#call(current, place);
      case 'binary':
        return this.#binary(current, place);
      case 'return':
      case 'jump':
        this.#all(current.children, place);
        return 'always';
      case 'throw':
        return 'failed';
      default:
        return this.#all(current.children, place);
    }
  }

  #all(nodes: readonly Node[], place: Place): Exit {
    let result: Exit = 'none';
    for (const each of nodes) {
      const exit = this.follow(each, place);
      if (exit !== 'none' && result !== 'maybe') result = exit;
    }
    return result;
  }

  #block({ children }: Node, place: Place): Exit {
    let result: Exit = 'none';
    for (const statement of children) {
      // A named function counts where it is called.
      if (statement.declares && functionOf(statement)) continue;
      if (repeats(statement, children[children.indexOf(statement) - 1])) continue;
      const exit = this.follow(statement, result === 'maybe' ? { ...place, conditional: true } : place);
      if (exit === 'maybe') result = exit;
      if (exit === 'failed') return result === 'maybe' ? result : exit;
      if (exit === 'always') {
        const unreached = children.slice(children.indexOf(statement) + 1).some((rest) => !functionOf(rest));
        this.leftCodeUnreached ||= unreached && isStraight(place);
        return exit;
      }
    }
    return result;
  }

  #if(statement: Node, place: Place): Exit {
    const [written, then, otherwise] = statement.children;
    if (!written || !then) return 'none';
    const condition = this.#resolve(written);
    const truth = constantTruth(condition);
    if (truth !== undefined) {
      const arm = truth ? then : otherwise;
      return arm ? this.follow(arm, place) : 'none';
    }
    this.follow(condition, place);
    if (failsOutright(then, place)) {
      this.#holds(negate(condition), { from: statement.from, to: then.from }, place);
      return otherwise ? this.follow(otherwise, place) : 'none';
    }
    if (otherwise && failsOutright(otherwise, place)) {
      this.#holds(condition, { from: statement.from, to: then.from }, place);
      return this.follow(then, place);
    }
    const exit = this.#all(statement.children.slice(1), { ...place, conditional: true });
    return exit === 'none' || exit === 'failed' ? 'none' : 'maybe';
  }

  #binary({ text, children: [first, ...rest] }: Node, place: Place): Exit {
    if (!first) return 'none';
    this.follow(first, place);
    const shortCircuits = text === '&&' || text === '||';
    if (shortCircuits && constantTruth(first) === (text === '||')) return 'none';
    this.#all(rest, { ...place, conditional: place.conditional || shortCircuits });
    return 'none';
  }

  #loop({ type, children }: Node, place: Place): Exit {
    const subject = children.at(-2);
    if (subject && type === 'while' && constantTruth(subject) === false) return 'none';
    const rows = type === 'each' ? this.#rowsOf(subject) : 1;
    if (rows > 0) this.#all(children, { ...place, cases: place.cases * rows, shared: true });
    return 'none';
  }

  /** A table that is named may be filled later, so only one written in place is known to be empty. */
  #rowsOf(collection: Node | undefined): number {
    if (collection?.type === 'list') return collection.children.length;
    const value = collection?.type === 'name' ? this.#scope.lookUp(collection.text, collection.from) : undefined;
    return value?.type === 'list' ? Math.max(1, value.children.length) : 1;
  }

  #try({ children: [body, ...clauses] }: Node, place: Place): Exit {
    if (!body) return 'none';
    const start = this.claims.length;
    const exit = this.follow(body, place);
    const inBody = this.claims.length - start;
    let swallowed = false;
    for (const clause of clauses) {
      const before = this.claims.length;
      const left = this.#all(clause.children, clause.type === 'catch' ? { ...place, conditional: true } : place);
      const examines = this.claims.slice(before).some(({ strength }) => strength !== 'loose');
      if (clause.type === 'catch') swallowed ||= clause.text === 'all' && !examines && !passesOn(clause);
      if (clause.type === 'finally') swallowed ||= left === 'always';
    }
    if (swallowed) this.claims.splice(start, inBody);
    return exit === 'failed' ? 'none' : exit;
  }

  #call(call: Node, place: Place): Exit {
    const { method, args } = callOf(call);
    const table = method === 'forEach' ? call.children[0]?.children[0] : undefined;
    const rows = this.#rowsOf(table);
    if (rows === 0) return 'none';
    const inner = { ...place, cases: place.cases * rows, shared: place.shared || !!table };
    this.#all(call.children, inner);
    for (const { shape, strength, tolerance, expected, conditional, cases, values } of this.#scope.borrowedBy(call) ??
      []) {
      const where = { conditional: conditional || place.conditional, cases: cases * place.cases, shared: true };
      this.claims.push({
        shape,
        span: call,
        strength,
        tolerance,
        expected,
        values: [...values, ...valuesIn(args)],
        ...where,
      });
    }
    for (const name of [method, ...args.filter(({ type }) => type === 'name').map(({ text }) => text)]) {
      const helper = this.#scope.lookUp(name, call.from);
      if (helper?.type !== 'function' || place.stack.includes(helper) || place.stack.length > DEEPEST_HELPER) continue;
      const start = this.claims.length;
      this.follow(helper, { ...inner, shared: true, stack: [...place.stack, helper] });
      for (const claim of this.claims.slice(start)) claim.values.push(...valuesIn(args));
    }
    return 'none';
  }

  #effect(current: Node, effect: Effect, place: Place): Exit {
    switch (effect.kind) {
      case 'holds':
        this.follow(effect.condition, place);
        this.#holds(effect.condition, current, place);
        return 'none';
      case 'matches':
        if (!effect.expectsFailure) this.#all(effect.operands, place);
        this.#matches(current, effect, place);
        return 'none';
      case 'fails':
        this.#claim([node(effect.kind, current)], current, 'loose', place);
        return 'none';
      case 'skips':
        // The runner reports whether a skip under a condition was taken.
        this.skips ||= isStraight(place);
        return 'none';
      case 'swallows':
        return 'none';
    }
  }

  #holds(condition: Node, span: Span, place: Place): void {
    for (const part of conjuncts(condition)) {
      const resolved = this.#resolve(part);
      if (isConstant(resolved) || constantTruth(resolved)) continue;
      const isCircular = /^===?$/.test(part.text) && this.#isCircular(part.children);
      this.#claim([part], span, isCircular ? 'loose' : strengthOf(part, this.#scope.bareValue), place);
    }
  }

  #matches(current: Node, { verb, operands, strength }: Effect & { kind: 'matches' }, place: Place): void {
    const [subject] = operands.map((operand) => this.#resolve(operand));
    if (subject && !maySeeMore(current) && operands.every((operand) => isConstant(this.#resolve(operand)))) return;
    if (subject?.type === 'binary' && constantTruth(subject) !== undefined) return;
    const withItself = isSelfComparison(operands);
    if (withItself && !operands.some(runsCode)) return;
    const isLoose = withItself || this.#isCircular(operands);
    this.#claim([node('matches', current, operands, verb)], current, isLoose ? 'loose' : strength, place, current);
  }

  /** One side is a variable that holds the very call on the other, or falls back on the other. */
  #isCircular(operands: Node[]): boolean {
    const values = operands.map((each) => (each.type === 'name' && this.#scope.lookUp(each.text, each.from)) || each);
    const [actual, ...expected] = values;
    const fallback = /^(&&|\|\||\?\?)$/.test(actual?.text ?? '') ? actual?.children.slice(-1) : undefined;
    return fallback ? isSelfComparison([...fallback, ...expected]) : isSelfComparison(values) && values.every(runsCode);
  }

  #claim(parts: Node[], span: Span, strength: Strength, place: Place, whole = parts[0]): void {
    const { conditional, cases, shared } = place;
    const [shape, values, tolerance] = [shapeOf(parts), valuesIn(parts), whole ? toleranceOf(whole) : 0];
    const expected = valuesIn(parts.flatMap(({ children }) => children).filter(isConstant));
    this.claims.push({
      shape,
      span,
      strength,
      tolerance,
      expected,
      conditional,
      cases,
      shared,
      values,
      comparison: parts[0],
    });
  }

  /** Puts in the literal for a variable that the test sets once and mentions nowhere else. */
  #resolve(expression: Node): Node {
    const { type, text, from, children } = expression;
    if (type === 'binary' || type === 'not') return { ...expression, children: children.map((c) => this.#resolve(c)) };
    const value = type === 'name' && this.#mentions.get(text) === 2 ? this.#scope.lookUp(text, from) : undefined;
    return value?.type === 'literal' && value.from > this.#test.from && value.to < from ? value : expression;
  }
}

/** An assertion by a helper that the source does not show, such as `expectRow('a')`, may look at more than it is handed. */
export function maySeeMore(call: Node): boolean {
  const name = callOf(call).method.toLowerCase().replaceAll('_', '');
  return HELPER_VERB.test(call.effect?.verb ?? '') && !PLAIN_COMPARISON.test(name);
}

/** The function that a declaration names. */
export function functionOf(declaration: Node): Node | undefined {
  const value = declaration.type === 'bind' ? declaration.children[1] : declaration;
  return value?.type === 'function' ? value : undefined;
}

/** In the test's own body, under no condition. */
function isStraight({ conditional, inCallback }: Place): boolean {
  return !conditional && !inCallback;
}

function failsOutright(arm: Node, { inCallback }: Place): boolean {
  for (const { type, effect } of arm.type === 'block' ? arm.children : [arm]) {
    if (effect?.kind === 'fails' || (type === 'throw' && !inCallback)) return true;
    if (type === 'return' || type === 'jump' || effect?.kind === 'skips') return false;
  }
  return false;
}

/** The same assertion twice in a row checks no more than once. */
function repeats(statement: Node, previous: Node | undefined): boolean {
  const isCheck = !!statement.effect || statement.type === 'if';
  return isCheck && previous?.type === statement.type && isSelfComparison([statement, previous]);
}

function endsInBreak({ children }: Node): boolean {
  const last = children.at(-1)?.children.at(-1);
  return last?.type === 'jump' || last?.type === 'throw';
}

/** Whether a handler throws, fails the test, or hands the error to a callback that does. */
export function passesOn(handler: Node): boolean {
  let found = false;
  visit(handler, (each) => {
    const { method, args } = callOf(each);
    found ||= each.type === 'throw' || each.effect?.kind === 'fails';
    found ||= /^(done|reject|callback|cb)$/.test(method) && args.length > 0;
  });
  return found;
}
