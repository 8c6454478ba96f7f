// What the gate needs to know about a source file, in any language. Digests ignore layout, comments and quote style.
import type { Node } from './tree.ts';

export interface Language {
  /** Undefined where the text does not parse. A parser that recovers from errors gives its best reading. */
  outline(text: string, path: string, helpers?: Helpers): Outline | undefined;
  /** For a language that keeps tests beside the code: `text`, with its tests replaced by those of `earlier`. */
  withTestsOf?(text: string, earlier: string): string;
  /** For a language whose parser knows it well enough to be believed. */
  syntaxError?(text: string, path: string): SyntaxFault | undefined;
}

export interface SyntaxFault {
  line: number;
  message: string;
}

/** What a module gives to others and takes from them, in a language where no compiler checks that. */
export interface Linkage {
  /** The names that it is sure to give. */
  exported: string[];
  /** False only where importing that name is sure to fail. */
  mayExport(name: string): boolean;
  /** Each as `./parse.js#parse`, with `*` or nothing for the whole module. */
  imported: string[];
}

/** Each imported name, and where it is from: `parse` to `./parse.js#parse`. */
export type Imports = ReadonlyMap<string, string>;

/** The assertions of the function of that name in another file, if there is one that has any. */
export type Helpers = (name: string) => Assertion[] | undefined;

export interface Outline {
  tests: TestOutline[];
  /** The assertions of a function that is declared outside tests. */
  assertionsOf(helper: string): Assertion[];
  /** Digest of all that is outside tests and can change what they see: mocks, hooks, helpers, constants. Not imports. */
  setup: string;
  /** The same with identifiers erased, so that a rename leaves it alone. */
  setupShape: string;
  /** `setup`, without the groups that hold tests but none of these names. */
  setupOf(names: ReadonlySet<string>): string;
  imports: Imports;
  /** The functions, classes, methods, types, fields and constants declared outside tests, with a digest of each shape. */
  symbols: { name: string; shape: string; isField: boolean; isFunction: boolean }[];
  /** The lines on which a statement starts, outside tests. No imports, types or bare declarations. */
  executableLines: number[];
  /** The tree of all that is outside tests, without imports. */
  code: Node[];
  lineAt(offset: number): number;
  linkage?: Linkage | undefined;
  /** The parser had to guess at some of it. The fault may be the parser's own. */
  isGuessed?: boolean | undefined;
}

export interface TestOutline {
  /** As the runner reports it, with groups joined by " > ". A parametrised test has its template here. */
  name: string;
  line: number;
  endLine: number;
  /** Digest of the test without its name, with any table of cases. */
  body: string;
  /** The same with identifiers erased. Literals, operators and matchers stay. */
  shape: string;
  /** By a marker on it or a group, by an `only` elsewhere in the file, or by a return before any assertion. */
  skipped: boolean;
  /** Those that can fail the test, also through helpers: none that is swallowed, dead or always true. */
  assertions: Assertion[];
  /** It holds an assertion, whether or not that can fail. */
  triesToAssert: boolean;
  /** All that it works with is its own, or a function of its file that is so too, or a plain built-in. */
  isSelfContained: boolean;
  /** The identifiers and property names that it uses. */
  uses: string[];
  /** The names that it calls: its own stubs and the functions of its file that assert nothing, and all others. */
  calls: { own: string[]; foreign: string[] };
  /** Its literal inputs and expected values, with those of the tables that it names. No messages. */
  values: string[];
}

export interface Assertion {
  /** Digest with identifiers erased. */
  shape: string;
  /** The source on one line, shortened, for messages. */
  text: string;
  line: number;
  strength: Strength;
  /** How far a number may be from the expected one. */
  tolerance: number;
  /** How many rows the literal tables around it have: 1 outside a loop. */
  cases: number;
  /** It can serve many inputs: it stands in a loop or a helper, or its test has a table of cases. */
  shared: boolean;
  /** The literals in it. */
  values: string[];
  /** Those of the value that it expects, where that is written out in full. */
  expected: string[];
  /** The object, list or inline snapshot that it expects, where its file has that written out. */
  record?: ExpectedRecord | undefined;
  /** It stands under a condition, or after a conditional return, so a run may pass it by. */
  conditional: boolean;
}

export interface ExpectedRecord {
  from: number;
  to: number;
  text: string;
  /** The matcher or operator. */
  verb: string;
  /** Digest of what is compared with it, with identifiers erased. */
  subject: string;
}

/**
 * An exact assertion pins a value or an error, and a partial one a part or a range. A loose one asks only for something
 * defined, truthy or of some type.
 */
export type Strength = 'exact' | 'partial' | 'loose';
