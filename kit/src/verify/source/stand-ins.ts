// Tells the calls that a test makes to its own stand-ins from those to other code.
import { findClaims, functionOf, maySeeMore, type Scope } from './assertions.ts';
import type { Imports, TestOutline } from './outline.ts';
import { callOf, type Node, pathOf, stringOf, visit } from './tree.ts';

const GIVES_RESULT = /^mock(Return|Resolved|Rejected|Implementation)/;
const REPLACES = /(^|\.)(patch|patch\.object|monkeypatch\.setattr|mock\.method)$/;
/** Tests stub these to set the scene, and may call them too. */
const SURROUNDINGS =
  /^(Date|Math|console|process|performance|globalThis|window|fs|os|sys|time|datetime|random|builtins)\b/;

const MAKES_STUB = /^(vi|jest|mock)\.fn$|^(Magic)?Mock$/;
const BUILT_IN =
  /^(Math|JSON|Number|String|Boolean|Object|Array|Map|Set|Promise|Error|parseInt|parseFloat|len|sum|min|max|abs|round|sorted|range|int|float|str|list|dict|set|tuple)$/;

export function callsOf(test: Node, scope: Scope, isFree: Set<Node | undefined>): TestOutline['calls'] {
  const calls: Node[] = [];
  visit(test, (each) => void (callOf(each).method && calls.push(each)));
  const stubbed = new Set(calls.map(nameStubbedBy));
  const result: TestOutline['calls'] = { own: [], foreign: [] };
  for (const call of calls) {
    const { path, method } = callOf(call);
    const callee = path === method ? scope.lookUp(method, call.from) : undefined;
    const isInReach = isFree.has(callee) || (!!callee && callee.from > test.from && callee.to < test.to);
    if (stubbed.has(method) || (callee && isInReach && findClaims(callee, scope).claims.length === 0))
      result.own.push(method);
    else if (!callee) result.foreign.push(method);
  }
  return result;
}

/** At any name that it cannot account for, a test is taken to use the project. */
export function isSelfContained(
  { run, extras }: { run: Node; extras: Node[] },
  scope: Scope,
  imports: Imports,
): boolean {
  const followed = new Set<Node>([run]);
  const isClosed = (current: Node, locals: ReadonlySet<string>): boolean => {
    const { type, text, children, effect } = current;
    const all = (nodes: Node[], known = locals): boolean => nodes.every((each) => isClosed(each, known));
    if (effect?.kind === 'holds') return all([effect.condition]);
    if (effect?.kind === 'matches') return all(maySeeMore(current) ? children : effect.operands);
    if (MAKES_STUB.test(pathOf(current))) return true;
    if (type === 'import' || (type === 'literal' && text.includes('{'))) return false;
    if (type === 'member') return all(children.slice(0, 1));
    if (type === 'function')
      return all(children.slice(-1), new Set([...locals, ...namesOwnedBy(current, current !== run)]));
    if (type !== 'name' || locals.has(text)) return all(children);
    const helper = imports.has(text) ? undefined : scope.lookUp(text, current.from);
    if (helper?.type !== 'function') return !helper && !imports.has(text) && BUILT_IN.test(text);
    return followed.has(helper) || (followed.add(helper) && isClosed(helper, new Set()));
  };
  return extras.length === 0 && run.type === 'function' && isClosed(run, new Set());
}

/** A test's own parameters are fixtures, which come from outside. */
function namesOwnedBy(owner: Node, withParameters: boolean): string[] {
  const names: string[] = [];
  visit(owner, ({ declares }) => void (declares && names.push(declares)));
  for (const part of withParameters ? owner.children.slice(0, -1) : []) {
    visit(part, ({ type, text, children }) => {
      if (type === 'name') names.push(text);
      // A default value is no parameter.
      return type !== 'bind' && type !== 'AssignmentPattern' && !children.some((child) => child.text === '=');
    });
  }
  return names;
}

function nameStubbedBy(call: Node): string | undefined {
  const { path, method, args } = callOf(call);
  const spy = callOf(call.children[0]?.children[0]);
  const isSpy = GIVES_RESULT.test(method) && spy.method === 'spyOn';
  // With no replacement given, a spy lets the call through.
  const replaces = REPLACES.test(path) && args.length > (stringOf(args[0]) ? 1 : 2) && !args.some(isWrapping);
  const [target, name] = isSpy ? spy.args : replaces ? args : [];
  const whole = stringOf(target) ?? `${pathOf(target)}.${stringOf(name) ?? ''}`;
  return SURROUNDINGS.test(whole) ? undefined : whole.split('.').at(-1);
}

function isWrapping({ type, children }: Node): boolean {
  return type === 'keyword' && children[0]?.text === 'wraps';
}

/** Those declared in no function or class. */
export function freeFunctionsIn(roots: Node[]): Set<Node | undefined> {
  const found = new Set<Node | undefined>();
  for (const root of roots) {
    visit(root, (each) => {
      if (each.declares && functionOf(each)) found.add(functionOf(each));
      return each.type !== 'function' && each.type !== 'class';
    });
  }
  return found;
}
