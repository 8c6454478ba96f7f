// Works out how far an edit to a Python file reaches: only into some functions, or into what importing it does. Pure.
// A function's number is its first line, as Python itself reports it. One inside another counts as a part of the outer.
import type { Edit } from '../selection/language.ts';
import { type Statement, statementsOf } from './statements.ts';

/** What runs, or can be seen, without a call: a statement outside functions, or a function's head. */
export interface Part {
  /** A function's decorators, `def` line and docstring. */
  head: Statement[];
  /** Only a function has these two. */
  name?: string;
  body: Statement[];
}

const DEFINITION = /^(?:async\s+)?def\s+(\w+)/;
const DOCSTRING = /^[ru]?["']/i;
/** These change what a call gives back before any line of the function runs. */
const MAKES_GENERATOR = /\byield\b/;
const ENCODING = /^.*\n?.*coding[:=].*/;

export function partsOf(source: string | undefined): Part[] | undefined {
  const statements = source === undefined ? undefined : statementsOf(source);
  if (!statements) return undefined;
  const parts: Part[] = [];
  let decorators: Statement[] = [];
  for (const statement of statements) {
    const last = parts.at(-1);
    if (last?.name && statement.indent > (last.head[0]?.indent ?? 0)) {
      const isDocstring = last.body.length === 0 && DOCSTRING.test(statement.text);
      (isDocstring ? last.head : last.body).push(statement);
    } else if (statement.text.startsWith('@')) decorators.push(statement);
    else {
      const name = DEFINITION.exec(statement.text)?.[1];
      parts.push({ head: [...decorators, statement], body: [], ...(name && { name }) });
      decorators = [];
    }
  }
  return decorators.length === 0 ? parts : undefined;
}

export function compareFunctions(before: string | undefined, after: string | undefined): Edit | undefined {
  const [old, all] = [partsOf(before), partsOf(after)];
  if (!old || !all || before?.match(ENCODING)?.[0] !== after?.match(ENCODING)?.[0]) return undefined;
  const fresh = all.filter((part) => !isNewHelper(part, before ?? ''));
  if (old.length !== fresh.length) return undefined;

  const names = new Map<number, string | undefined>();
  const kept = new Map<number, number>();
  for (const [at, part] of old.entries()) {
    const heir = fresh[at] as Part;
    if (textOf(part.head) !== textOf(heir.head) || isGenerator(part) !== isGenerator(heir)) return undefined;
    const isSame = textOf(part.body) === textOf(heir.body);
    const [from, to] = [linesOf([...part.head, ...part.body]), linesOf([...heir.head, ...heir.body])];
    for (const [index, line] of from.entries()) {
      if (isSame) kept.set(line, to[index] as number);
      else names.set(line, part.name);
    }
  }
  return {
    changed: [...names.keys()],
    kept,
    nameOf: (number) => names.get(number),
    carry: (lines) => lines.flatMap((line) => kept.get(line) ?? []),
  };
}

/** A private function that only the edited code can call, and whose definition runs nothing. */
function isNewHelper({ name, head: [first] }: Part, before: string): boolean {
  const isPlain = first?.indent === 0 && DEFINITION.test(first.text) && first.text.split('(').length === 2;
  return !!name && isPlain && /^_[^_]/.test(name) && !before.includes(name);
}

function isGenerator({ body }: Part): boolean {
  return body.some(({ text }) => MAKES_GENERATOR.test(text));
}

function textOf(statements: Statement[]): string {
  return statements.map(({ indent, text }) => `${indent} ${text}`).join('\n');
}

function linesOf(statements: Statement[]): number[] {
  return statements.flatMap(({ lines }) => lines);
}
