// Works out how far an edit to a source file reaches: only into some functions, or into what loading the file does.
import type * as Babel from '@babel/types';
import { type Additions, additionsOf, noAdditions } from './additions.ts';
import { type FunctionPart, runsWhenDefined, type Structure } from './structure.ts';
import { fieldsOf, forEachChild, HOISTED_CALL, isFunction, isNode, isTypeOnly } from './syntax.ts';

export interface FunctionEdit {
  before: Structure;
  after: Structure;
  /** The functions whose own code changed or that are gone, by their numbers in `before`. */
  changed: number[];
  /** For each function that is still the same, its number in `after`. */
  kept: Map<number, number>;
  additions: Additions;
}

const PRAGMA = /@(jsx|flow|vitest|jest)\b|@jsx[A-Z]/;
const EVAL = /\beval\s*\(/;

/**
 * Undefined unless the file does the same when loaded, but for its `additions`.
 * With `typed`, types count too, and so does a body from which a type is inferred.
 */
export function compareFunctions(
  [before, beforeText]: [Structure, string],
  [after, afterText]: [Structure, string],
  typed: boolean,
): FunctionEdit | undefined {
  if (before.file.errors?.length || after.file.errors?.length) return undefined;
  // A type checker can tell of any new name, and so can `eval`.
  const seesAll = typed || EVAL.test(afterText);
  const additions = seesAll
    ? noAdditions(after.file.program)
    : additionsOf(before.file.program, after.file.program, afterText);
  const old = new Digests(before, beforeText, typed, noAdditions(before.file.program));
  const fresh = new Digests(after, afterText, typed, additions);
  if (old.wholeFile !== fresh.wholeFile || old.of(0).text !== fresh.of(0).text) return undefined;

  const edit: FunctionEdit = { before, after, changed: [], kept: new Map(), additions };
  const match = (from: number, to: number | undefined): void => {
    if (to === undefined || old.of(from).text !== fresh.of(to).text) return void edit.changed.push(from);
    edit.kept.set(from, to);
    const inner = fresh.of(to).inner;
    for (const [index, number] of old.of(from).inner.entries()) match(number, inner[index]);
  };
  match(0, 0);
  for (const [name, { number }] of old.helpers) match(number, fresh.helpers.get(name)?.number);
  return edit;
}

/** Describes each function's own code, less its layout, its comments and the insides of the functions that it holds. */
class Digests {
  /** What a compiler takes from anywhere in the file. */
  readonly wholeFile: string;
  /** Top-level functions that are not exported. One can come or go unnoticed, except by code that names it. */
  readonly helpers = new Map<string, { number: number; signature: string }>();
  readonly #functions: FunctionPart[];
  readonly #numbers: Map<Babel.Node, number>;
  readonly #digests = new Map<number, { text: string; inner: number[] }>();
  readonly #typed: boolean;
  readonly #body: Babel.Statement[];
  /** These are left out, but code that has one of their names is marked, since it now means something else by it. */
  readonly #added: Set<Babel.Node>;
  readonly #addedNames: Set<string | undefined>;
  /** Decorators run when a class is defined, and can see its types and parameters. */
  #decorated = false;

  constructor({ file, functions }: Structure, text: string, typed: boolean, { nodes, bindings, body }: Additions) {
    this.#functions = functions;
    this.#numbers = new Map(functions.map(({ node }, number) => [node, number]));
    this.#typed = typed;
    this.#body = body;
    this.#added = nodes;
    const usable = bindings.filter(({ node }) => !node.type.startsWith('Export'));
    this.#addedNames = new Set(usable.map(({ local, exported }) => local ?? exported));
    this.wholeFile = this.#survey(file, text);
    for (const node of body) {
      if (node.type !== 'FunctionDeclaration' || !node.id || this.#numberOf(node) === 0) continue;
      // A function declared twice, or reached by `eval`, cannot be followed by its name.
      if (this.helpers.has(node.id.name) || EVAL.test(text)) this.wholeFile = text;
      this.helpers.set(node.id.name, { number: this.#numberOf(node), signature: this.#signature(node, text) });
    }
  }

  of(number: number): { text: string; inner: number[] } {
    let digest = this.#digests.get(number);
    if (!digest) {
      const { node } = this.#functions[number] as FunctionPart;
      const inner: number[] = [];
      const own =
        node.type === 'Program'
          ? [node.directives, node.sourceType, this.#body.filter(({ type }) => type !== 'FunctionDeclaration')]
          : [node.params, node.body];
      digest = { text: this.#describe(own, inner), inner };
      this.#digests.set(number, digest);
    }
    return digest;
  }

  #numberOf(node: Babel.Node): number {
    return this.#numbers.get(node) ?? 0;
  }

  #meaningOf(name: string): string {
    return this.#addedNames.has(name) ? 'added' : (this.helpers.get(name)?.signature ?? '');
  }

  #describe(value: unknown, inner: number[]): string {
    if (Array.isArray(value)) {
      return `[${value.map((item) => this.#describe(item, inner)).filter(Boolean)}]`;
    }
    if (!isNode(value)) return JSON.stringify(value) ?? 'null';
    if (this.#added.has(value) || (isTypeOnly(value) && !this.#typed && !this.#decorated)) return '';
    let fields = fieldsOf(value);
    let note = value.type === 'Identifier' || value.type === 'JSXIdentifier' ? this.#meaningOf(value.name) : '';
    if (isFunction(value) && this.#numberOf(value) > 0) {
      inner.push(this.#numberOf(value));
      note = this.#signature(value);
      const exposed = this.#typed || this.#decorated;
      const inferred = this.#typed && !value.returnType;
      fields = fields.filter(([key]) =>
        key === 'params' ? exposed : key === 'body' ? inferred : key !== 'expression',
      );
    }
    const parts = fields.map(([key, field]) => {
      const reaches = !isFunction(value) || runsWhenDefined(key);
      const text = this.#describe(field, reaches ? inner : []);
      return text && `${key}:${text}`;
    });
    return `{${note}${parts.filter(Boolean)}}`;
  }

  /** What can be learnt of a function without calling it. Given `text`, that includes what a type checker learns. */
  #signature(node: Babel.Function, text?: string): string {
    const optional = node.params.findIndex(({ type }) => type === 'AssignmentPattern' || type === 'RestElement');
    const types = this.#typed && text?.slice(node.start ?? 0, (node.returnType ? node.body.start : node.end) ?? 0);
    return `${node.async} ${node.generator} ${optional < 0 ? node.params.length : optional} ${types}`;
  }

  #survey(file: Babel.File, text: string): string {
    const facts = new Set(file.comments?.map(({ value }) => value).filter((comment) => PRAGMA.test(comment)));
    const imports: Babel.ImportDeclaration[] = [];
    /** The names that code uses, and those that are only exported, which may be types. */
    const [values, exported] = [new Set<string>(), new Set<string>()];
    const textOf = (node: Babel.Node): string => text.slice(node.start ?? 0, node.end ?? 0);
    const visit = (node: Babel.Node, isExported: boolean): void => {
      if (isTypeOnly(node)) return;
      if (node.type === 'ImportDeclaration') return void imports.push(node);
      if (node.type === 'Identifier' || node.type === 'JSXIdentifier') (isExported ? exported : values).add(node.name);
      if (node.type === 'Decorator') this.#decorated = true;
      if (node.type === 'JSXElement' || node.type === 'JSXFragment') facts.add('JSX');
      if (node.type === 'CallExpression' && (node.callee.type === 'Import' || HOISTED_CALL.test(textOf(node.callee)))) {
        facts.add(textOf(node));
      }
      forEachChild(node, (child, key) => {
        const isLabel = (key === 'property' || key === 'key') && !(node as { computed?: boolean }).computed;
        if (!isLabel && key !== 'typeAnnotation' && key !== 'implements') visit(child, node.type.startsWith('Export'));
      });
    };
    visit(file.program, false);
    // TypeScript drops an import that no code uses, and with it the loading of that module.
    const used = imports
      .filter((node) => !this.#added.has(node))
      .map(({ specifiers }) => specifiers.map(({ local }) => local.name))
      .map((names) => names.some((name) => values.has(name)) || names.filter((name) => exported.has(name)));
    return JSON.stringify([[...facts], used]);
  }
}
