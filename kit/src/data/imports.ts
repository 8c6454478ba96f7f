// Finds the imports in JavaScript or TypeScript text without parsing it. It may find more than there are, as in a comment.

/** What comes before a specifier: `from`, `import`, or a call that loads, resolves or mocks a module. */
const INTRODUCER = /\bfrom|\bimport|(?:\b(?:import|require\w*|resolve|importActual)|[mM]ock)\s*(?:<[^()]*>)?\(/;
const SPECIFIER = new RegExp(`(?:${INTRODUCER.source})\\s*(['"\`])([^'"\`\\n]+)\\1`, 'g');
/** A loading call whose argument is not one plain string, or a pattern of imports. */
const COMPUTED =
  /\b(?:import|require(?:Actual|\.resolve)?|importActual|meta\.resolve)\s*\((?!\s*(['"`])[^'"`$\n]*\1\s*[,)])|import\.meta\.glob/;
/** Only those that begin a line, since the same characters may stand in a string. */
const COMMENT = /^[ \t]*\/(?:\*[\s\S]*?\*\/|\/.*)/gm;

/** Each as it is written: `./rules.js`, `@/fee`, `node:fs`. */
export function specifiersIn(text: string): string[] {
  return Array.from(text.matchAll(SPECIFIER), ([, , specifier = '']) => specifier);
}

/** Whether `text` has an import whose specifier is made at run time, or is a pattern. */
export function computesImports(text: string): boolean {
  return COMPUTED.test(text) && COMPUTED.test(withoutComments(text));
}

export function withoutComments(text: string): string {
  return text.replace(COMMENT, '');
}
