// Turns a language's reading of a file into its outline.
import { clip } from '../../system/text.ts';
import { type Claim, findClaims, functionOf, type Scope } from './assertions.ts';
import { lineFinder } from './lines.ts';
import type { Assertion, ExpectedRecord, Helpers, Outline, Strength, TestOutline } from './outline.ts';
import { callsOf, freeFunctionsIn, isSelfContained } from './stand-ins.ts';
import { callOf, contains, digestOf, type Effect, type Node, nodesIn, shapeOf, valuesIn, visit } from './tree.ts';

/** What a language has to say about a file. The rest is worked out from the tree. */
export interface Reading extends Pick<Outline, 'imports' | 'linkage' | 'isGuessed'> {
  /** A block. */
  root: Node;
  tests: FoundTest[];
  /** Where tests sit beside the code: the parts of `root` that exist only for them. Otherwise all of it serves them. */
  testOnly?: Node[] | undefined;
  effectOf(node: Node): Effect | undefined;
  /** See `strengthOf`. */
  bareValue: Strength;
}

export interface FoundTest {
  name: string;
  /** The whole definition. */
  node: Node;
  /** What is run: a function, where there is one. */
  run: Node;
  /** What else makes the test what it is: a table of cases, decorators. */
  extras: Node[];
  /** How it is run: its timeout, its retries. They are no part of what it checks, but can make it pass. */
  options?: Node[];
  skipped: boolean;
}

const LONGEST_ASSERTION_TEXT = 120;
/** An object, a list, an inline snapshot, or a struct with its type's name. */
const RECORD = /^[[`]|^[\w.:&]* ?\{/;
const RUNS_NOTHING = new Set(['import', 'type', 'function', 'class', 'decorated', 'block', 'group']);

export function summarise(text: string, reading: Reading, helpers: Helpers = () => undefined): Outline {
  const { root, imports, tests, testOnly, bareValue } = reading;
  const support = testOnly ?? [root];
  const lookUp = declarationsIn(support);
  const borrowedBy = (call: Node): Assertion[] | undefined => {
    const { path, method } = callOf(call);
    const owner = path.slice(0, -method.length - 1);
    const isReachable = path === method || owner === 'self' || imports.has(owner);
    return method && isReachable && !lookUp(method, call.from) ? helpers(method) : undefined;
  };
  const scope = { lookUp, borrowedBy, bareValue };
  let isMarked = false;
  const mark = (): void => {
    if (!isMarked) markEffects([...support, ...tests.map(({ run }) => run)], reading, scope);
    isMarked = true;
  };
  if (tests.length > 0) mark();

  const lineAt = lineFinder(text);
  const describe = ({ span, comparison, ...claim }: Claim): Assertion => ({
    ...claim,
    record: comparison && recordIn(comparison, text, scope),
    text: clip(text.slice(span.from, span.to).replace(/\s+/g, ' ').trim(), LONGEST_ASSERTION_TEXT),
    line: lineAt(span.from),
  });
  const isFree = freeFunctionsIn(support);
  const testNodes = new Set(tests.map(({ node }) => node));
  const setup = support.flatMap((part) => without(testNodes, part));
  const code = without(new Set([...testNodes, ...(testOnly ?? [])]), root);
  return {
    tests: tests.map((test) => {
      const { from, to } = test.node;
      const lines = { line: lineAt(from), endLine: lineAt(from + text.slice(from, to).trimEnd().length - 1) };
      return {
        ...outlineTest(test, scope, describe),
        calls: callsOf(test.run, scope, isFree),
        isSelfContained: isSelfContained(test, scope, imports),
        ...lines,
      };
    }),
    assertionsOf(name) {
      const helper = lookUp(name, 0);
      if (helper?.type !== 'function') return [];
      mark();
      return findClaims(helper, scope).claims.map(describe);
    },
    setup: digestOf(setup),
    setupShape: shapeOf(setup),
    setupOf(names) {
      const others = nodesIn(support, ({ type, from, to }) => {
        const held = type === 'group' ? tests.filter(({ node }) => node.from >= from && node.to <= to) : [];
        return held.length > 0 && !held.some(({ name }) => names.has(name));
      });
      return digestOf(support.flatMap((part) => without(new Set([...testNodes, ...others]), part)));
    },
    imports,
    symbols: code.flatMap(symbolsIn),
    executableLines: [...new Set(code.flatMap(statementsIn).map(({ from }) => lineAt(from)))].sort((a, b) => a - b),
    code,
    lineAt,
    linkage: reading.linkage,
    isGuessed: reading.isGuessed,
  };
}

function recordIn({ text: verb, children }: Node, source: string, { lookUp }: Scope): ExpectedRecord | undefined {
  const sides = children.map((side) => (side.type === 'name' && lookUp(side.text, side.from)) || side);
  const position = sides.findLastIndex(({ from, to }) => RECORD.test(source.slice(from, to)));
  const record = sides[position];
  if (!record || sides.length < 2) return undefined;
  const { from, to } = record;
  const subject = shapeOf(children.filter((_, other) => other !== position));
  return { from, to, text: source.slice(from, to), verb, subject };
}

function markEffects(roots: Node[], { effectOf }: Reading, { lookUp, borrowedBy }: Scope): void {
  const mark = (each: Node): void => {
    each.children.forEach(mark);
    // A helper is followed, whatever it is called.
    const { path, method } = callOf(each);
    const isHelper = /^((self|this|cls)\.)?\w+$/.test(path) && lookUp(method, each.from)?.type === 'function';
    const effect = isHelper ? undefined : effectOf(each);
    each.effect ??= effect && !(/^(helper|assert_)/.test(effect.verb) && borrowedBy(each)) ? effect : undefined;
  };
  roots.forEach(mark);
}

function outlineTest(
  test: FoundTest,
  scope: Scope,
  describe: (claim: Claim) => Assertion,
): Omit<TestOutline, 'calls' | 'isSelfContained' | 'line' | 'endLine'> {
  const { claims, cutShort } = findClaims(test.run, scope);
  // The first child of a declared function is its name.
  const run = test.run.declares ? { ...test.run, children: test.run.children.slice(1) } : test.run;
  const parts = [...test.extras, run];
  const uses = new Set<string>();
  for (const part of parts) visit(part, (each) => void (each.type === 'name' && uses.add(each.text)));
  const named = [...uses].flatMap((name) => scope.lookUp(name, test.node.to) ?? []);
  const tables = named.filter(({ type, from }) => type === 'list' && (from < test.node.from || from >= test.node.to));
  const hasTable =
    test.extras.some((extra) => contains(extra, ({ type }) => type === 'list')) ||
    (test.extras.length > 0 && tables.length > 0);
  return {
    name: test.name,
    body: digestOf([...parts, ...(test.options ?? [])]),
    shape: shapeOf(parts),
    skipped: test.skipped || cutShort,
    assertions: claims.map((claim) => describe({ ...claim, shared: claim.shared || hasTable })),
    triesToAssert: contains(test.run, ({ effect }) => effect?.kind === 'holds' || effect?.kind === 'matches'),
    uses: [...uses],
    values: valuesIn([...parts, ...tables]),
  };
}

/** Scopes are not modelled: a name means its nearest declaration above, or else its first below. */
function declarationsIn(roots: Node[]): Scope['lookUp'] {
  const declarations = new Map<string, Node[]>();
  for (const root of roots) {
    visit(root, (each) => {
      if (!each.declares || each.type === 'field') return;
      declarations.get(each.declares)?.push(each) ?? declarations.set(each.declares, [each]);
    });
  }
  return (name, position) => {
    const candidates = declarations.get(name);
    const nearest = candidates?.findLast(({ from }) => from <= position) ?? candidates?.[0];
    return nearest && (functionOf(nearest) ?? (nearest.type === 'bind' ? nearest.children[1] : undefined));
  };
}

/** A copy with none of `omitted`, no imports, and no group that this leaves empty. */
function without(omitted: Set<Node>, current: Node): Node[] {
  if (omitted.has(current) || current.type === 'import') return [];
  if (current.children.length === 0 && current.type !== 'group') return [current];
  const children = current.children.flatMap((child) => without(omitted, child));
  return current.type === 'group' && children.length === 0 ? [] : [{ ...current, children }];
}

function symbolsIn(current: Node): Outline['symbols'] {
  const own = current.declares
    ? [
        {
          name: current.declares,
          shape: shapeOf([current]),
          isField: current.type === 'field',
          isFunction: !!functionOf(current),
        },
      ]
    : [];
  return current.type === 'function' ? own : [...own, ...current.children.flatMap(symbolsIn)];
}

function statementsIn(root: Node): Node[] {
  const statements: Node[] = [];
  visit(root, ({ type, children }) => {
    if (type !== 'block') return;
    for (const child of children) if (!RUNS_NOTHING.has(child.type) && !functionOf(child)) statements.push(child);
  });
  return statements;
}
