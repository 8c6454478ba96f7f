// Finds the tests that `describe`, `it` and `test` define.
import { constantTruth } from '../conditions.ts';
import type { Imports } from '../outline.ts';
import type { FoundTest } from '../summarise.ts';
import { callOf, type Node, node, pathOf, stringOf, visit } from '../tree.ts';
import { chainOf, type Link, unaliased } from './chain.ts';

const TEST = /^[xf]?(it|test|specify)$/;
const GROUP = /^[xf]?(describe|suite|context)$/;
const MODIFIER =
  /^(only|skip|todo|fails|failing|fixme|concurrent|sequential|serial|shuffle|each|for|skipIf|runIf|describe|suite|it|test)$/;
const SKIPS = /^(skip|todo|fails|failing|fixme|x(it|test|specify|describe|context))$/;
const FOCUSES = /^(only|fit|fdescribe)$/;

interface Definition {
  isGroup: boolean;
  title: Node;
  run: Node | undefined;
  extras: Node[];
  options: Node[];
  skipped: boolean;
  focused: boolean;
}

interface Surroundings {
  titles: string[];
  skipped: boolean;
  focused: boolean;
  /** The parameter of the enclosing test, on which node:test defines subtests. */
  context?: string | undefined;
  /** What the enclosing loops go over: the tables of a test that is defined once for each row. */
  tables: Node[];
}

/** Also turns each `describe` into a group, in place. */
export function findTests(root: Node, text: string, imports: Imports): FoundTest[] {
  const found: (FoundTest & { focused: boolean })[] = [];
  const extended = new Set<string>();
  let anyFocused = false;

  const linksOf = (call: Node, context: string | undefined): Link[] => {
    const [first, ...rest] = unaliased(chainOf(call), imports);
    if (first?.name === context && rest[0]?.name === 'test') return rest;
    return first ? [extended.has(first.name) ? { ...first, name: 'test' } : first, ...rest] : [];
  };

  const search = (start: Node, around: Surroundings): void =>
    visit(start, (current) => {
      const value = current.type === 'bind' ? current.children[1] : undefined;
      if (current.declares && value && isExtension(linksOf(value, undefined))) extended.add(current.declares);
      const loop = loopOf(current);
      if (loop) {
        search(loop.body, { ...around, tables: [...around.tables, loop.table] });
        return false;
      }
      const definition = current.type === 'call' ? definitionOf(linksOf(current, around.context)) : undefined;
      if (!definition) return true;
      const { isGroup, title, run, extras, options } = definition;
      const titles = [...around.titles, titleOf(title, text)];
      const skipped = around.skipped || definition.skipped;
      const focused = around.focused || definition.focused;
      anyFocused ||= focused;
      const body = run?.type === 'function' ? run.children.at(-1) : undefined;
      if (isGroup) {
        const contents = body?.type === 'block' ? body.children : [body ?? run];
        Object.assign(current, node('group', current, [...extras, ...options, ...contents]));
      } else {
        const called = run?.type === 'name' ? node('call', run, [run]) : (run ?? node('block', current));
        found.push({
          name: titles.join(' > '),
          node: current,
          run: called,
          extras: [...around.tables, ...extras],
          options,
          skipped: skipped || !run,
          focused,
        });
      }
      if (body)
        search(body, { ...around, titles, skipped, focused, context: isGroup ? undefined : run?.children[0]?.text });
      return false;
    });

  search(root, { titles: [], tables: [], skipped: false, focused: false });
  return found.map(({ focused, ...test }) => ({ ...test, skipped: test.skipped || (anyFocused && !focused) }));
}

function loopOf(current: Node): { table: Node; body: Node } | undefined {
  const { method, args } = callOf(current);
  const [table, body] =
    method === 'forEach'
      ? [current.children[0]?.children[0], args[0]]
      : current.type === 'each'
        ? current.children.slice(-2)
        : [];
  return table && body && { table, body };
}

function isExtension([first, second]: Link[]): boolean {
  return TEST.test(first?.name ?? '') && second?.name === 'extend';
}

function definitionOf(links: Link[]): Definition | undefined {
  const names = links.map(({ name }) => name);
  const [base = '', ...modifiers] = names;
  if (!(TEST.test(base) || GROUP.test(base)) || !modifiers.every((name) => MODIFIER.test(name))) return undefined;
  const args = links.flatMap((link) => link.args ?? []);
  // The table of `each` and the condition of `skipIf` come before the title.
  const leading = args.splice(0, modifiers.filter((name) => /^(each|for|skipIf|runIf)$/.test(name)).length);
  const [title, ...rest] = args;
  const run =
    rest.find(({ type }) => type === 'function') ?? rest.find(({ type }) => /^(name|call|member)$/.test(type));
  const isText = stringOf(title) !== undefined || title?.type === 'template';
  if (!title || !(isText || run?.type === 'function')) return undefined;

  const options = rest.find(({ type }) => type === 'ObjectExpression')?.children ?? [];
  const switchedOn = options.flatMap(({ children: [key, value] }) =>
    value && constantTruth(value) ? [stringOf(key) ?? ''] : [],
  );
  const isMarker = ({ children: [key] }: Node): boolean => MODIFIER.test(stringOf(key) ?? '');
  const isTimeout = (argument: Node): boolean => argument !== run && argument.type !== 'ObjectExpression';
  const truth = leading[0] && constantTruth(leading[0]);
  const ruledOut = (names.includes('skipIf') && truth === true) || (names.includes('runIf') && truth === false);
  return {
    isGroup: names.some((name) => GROUP.test(name)),
    title,
    run,
    extras: leading,
    options: [...options.filter((option) => !isMarker(option)), ...rest.filter(isTimeout)],
    skipped: ruledOut || [...names, ...switchedOn].some((name) => SKIPS.test(name)),
    focused: names.some((name) => FOCUSES.test(name)),
  };
}

/** A function stands for its name. Any other expression is given as written, to be filled in by a run. */
function titleOf(title: Node, text: string): string {
  if (title.type === 'template') return text.slice(title.from + 1, title.to - 1);
  return stringOf(title) ?? (pathOf(title).replace(/\.name$/, '') || text.slice(title.from, title.to));
}
