// CEL, and `{{ }}` bindings. Only what an SOP's author wrote is ever compiled; the values that it reads are not.
import { type ASTNode, Environment } from '@marcbachmann/cel-js';
import { eachLeaf, isRecord, type Outcome, type Path } from '../data/json.ts';
import { messageOf } from '../system/errors.ts';
import { describe, plain, ValueError } from './cel/operators.ts';
import { findReads, type Read, writtenPath } from './cel/reads.ts';
import { applySemantics } from './cel/semantics.ts';

export type { Outcome, Read };

/** What an expression can see. Any further key is a variable too. */
export interface Scope {
  inputs?: unknown;
  /** The data of each step that has written, by id. Getters are fine. */
  steps?: unknown;
  feedback?: unknown;
  item?: unknown;
  output?: unknown;
  /** Step ids in the order that they finished, for `latest()`. */
  finished?: readonly string[];
  /** `steps`, and those that a backward jump has archived, for `latest()`. */
  visited?: unknown;
  [variable: string]: unknown;
}

export interface Expression {
  source: string;
  ast: ASTNode;
  reads: Read[];
  evaluate(scope: Scope): Outcome<unknown>;
}

/** A `{{ }}` inside a value, with the path of the string that holds it. */
export interface Binding {
  path: Path;
  expression: Outcome<Expression>;
}

/** Literal text and bindings, in order. */
export type Template = (string | Outcome<Expression>)[];

const expressions = new Map<string, Outcome<Expression>>();
const templates = new Map<string, Template>();
/** `latest()` takes one argument for each step that may have written a value. */
const LIMITS = { maxCallArguments: 1024 };

let environment: Environment | undefined;

/** Refuses bad syntax and unknown functions. Each source is compiled once, so callers need keep only the text. */
export function compileExpression(source: string): Outcome<Expression> {
  const compiled = expressions.get(source) ?? compile(source.trim());
  expressions.set(source, compiled);
  return compiled;
}

export function evaluate(source: string, scope: Scope): Outcome<unknown> {
  const compiled = compileExpression(source);
  return compiled.ok ? compiled.value.evaluate(scope) : compiled;
}

/** For `when`, `skip_when` and `check`: anything but true or false is an error. */
export function evaluateCondition(source: string, scope: Scope): Outcome<boolean> {
  const result = evaluate(source, scope);
  if (!result.ok) return result;
  if (typeof result.value === 'boolean') return { ok: true, value: result.value };
  return { ok: false, error: `\`${source}\` gives ${describe(result.value)}, where true or false is needed.` };
}

/** Every binding in a JSON value, for static checks. */
export function findBindings(value: unknown): Binding[] {
  const bindings: Binding[] = [];
  eachLeaf(value, (leaf, path) => {
    if (typeof leaf !== 'string') return;
    for (const part of parseTemplate(leaf)) {
      if (typeof part !== 'string') bindings.push({ path: [...path], expression: part });
    }
  });
  return bindings;
}

/** Fills every binding in a JSON value. A string that is one whole binding keeps its type. */
export function resolveBindings(value: unknown, scope: Scope): Outcome<unknown> {
  const run = (part: Template[number]): unknown => {
    if (typeof part === 'string') return part;
    const result = part.ok ? part.value.evaluate(scope) : part;
    if (!result.ok) throw new ValueError(result.error);
    return result.value;
  };
  const fill = (each: unknown): unknown => {
    if (Array.isArray(each)) return each.map(fill);
    if (isRecord(each)) return Object.fromEntries(Object.entries(each).map(([key, inner]) => [key, fill(inner)]));
    if (typeof each !== 'string' || !each.includes('{{')) return each;
    const parts = parseTemplate(each);
    const only = soleBinding(parts);
    return only ? run(only) : parts.map((part) => asText(run(part))).join('');
  };
  try {
    return { ok: true, value: fill(value) };
  } catch (error) {
    if (error instanceof ValueError) return { ok: false, error: error.message };
    throw error;
  }
}

/** The binding that is the whole of a template, but for white space. */
export function soleBinding(parts: Template): Outcome<Expression> | undefined {
  const [only, ...others] = parts.filter((part) => typeof part !== 'string' || part.trim());
  return typeof only === 'object' && others.length === 0 ? only : undefined;
}

/** A value inside longer text, or as an argument of a command. */
export function asText(value: unknown): string {
  if (value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function parseTemplate(text: string): Template {
  if (!text.includes('{{')) return [text];
  const parts = templates.get(text) ?? split(text);
  templates.set(text, parts);
  return parts;
}

function split(text: string): Template {
  const parts: Template = [];
  let from = 0;
  for (let open = text.indexOf('{{'); open >= 0; open = text.indexOf('{{', from)) {
    const close = findClose(text, open + 2);
    if (close < 0) {
      const error = `"${text.slice(open, open + 40)}" has no closing }}. For the braces themselves, write {{ '{{' }}.`;
      return [...parts, { ok: false, error }];
    }
    parts.push(text.slice(from, open), compileExpression(text.slice(open + 2, close)));
    from = close + 2;
  }
  return [...parts, text.slice(from)].filter((part) => part !== '');
}

/** Passes over the braces of strings and maps inside the expression. */
function findClose(text: string, from: number): number {
  const token = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]/g;
  token.lastIndex = from;
  let depth = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (depth === 0 && text.startsWith('}}', match.index)) return match.index;
    if (match[0] === '{') depth++;
    if (match[0] === '}') depth--;
  }
  return -1;
}

function compile(source: string): Outcome<Expression> {
  const failure = (error: unknown, hint = ''): Outcome<never> => ({
    ok: false,
    error: `In \`${source}\`: ${reasonOf(error)} ${hint}`.trim(),
  });
  const misspelt = (error: unknown): Outcome<never> => {
    const code = source.replace(/"[^"]*"|'[^']*'/g, '""');
    return failure(error, HABITS.find(([habit]) => habit.test(code))?.[1]);
  };
  if (source.startsWith('{{')) return failure('This is already an expression, so leave out the {{ }}.');
  try {
    environment ??= new Environment({
      unlistedVariablesAreDyn: true,
      homogeneousAggregateLiterals: false,
      limits: LIMITS,
    });
    const program = environment.parse(source);
    applySemantics(program.ast);
    const { error } = program.check();
    if (error) return misspelt(error);
    // A path gives data as it was, which may be large and needs no conversion.
    const finish = writtenPath(program.ast) ? plain : toJson;
    const run = (scope: Scope): Outcome<unknown> => {
      try {
        return { ok: true, value: finish(program(scope)) };
      } catch (thrown) {
        return failure(thrown);
      }
    };
    return { ok: true, value: { source, ast: program.ast, reads: findReads(program.ast), evaluate: run } };
  } catch (error) {
    return misspelt(error);
  }
}

/** Habits from other languages, and what CEL has for each. */
const HABITS: [RegExp, string][] = [
  [/[“”‘’]/, 'Use straight quotes.'],
  [/(?<!\.)\b(?:and|or|not)\b/i, 'Write &&, || and ! for and, or and not.'],
  [/=>/, 'Write >= to compare, and list.map(x, x.amount) for a function.'],
  [/[=!]==|(?<![=!<>])=(?!=)|<>/, 'Compare with == and !=.'],
  [/\blen(?:gth)?\(/, 'The length is size(x).'],
  [/\.\P{ASCII}/u, 'Write a name that is not ASCII in brackets, as in steps["讀取"].'],
];

function reasonOf(error: unknown): string {
  const reason = (error as { summary?: string }).summary ?? messageOf(error);
  return reason
    .replace(/^found no matching overload for '(.*)'$/, 'There is no function $1')
    .replace(/^Unexpected token: EOF$/, 'It ends too soon')
    .replace(/(?<![.?])$/, '.');
}

function toJson(value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new ValueError(`The result is ${value}.`);
  if (typeof value !== 'object' || value === null) return plain(value);
  if (Array.isArray(value)) return value.map(toJson);
  if (value instanceof Date) return value.toISOString();
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, toJson(inner)]));
}
