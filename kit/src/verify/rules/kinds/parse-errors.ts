// Tells a check's complaint that it cannot parse a file from its other complaints.
import type { Diagnostic } from '../../runners/runner.ts';

/** A wording that is missing here only makes a changed parse error count as a new one. */
const WORDINGS = [
  // ESLint, and the linters that are built on it.
  /^(error )?Parsing error: /,
  // TypeScript numbers some type errors among its syntax errors, so the number is not enough.
  /^error TS1\d{3}: (.* expected\.$|Unterminated |Unexpected (token|keyword)|Invalid character)/,
  // Biome, and then oxlint, which names the rule before any other complaint.
  /^[×x] .* parse$/,
  /^[×x] (Expected `.*` but found `.*`|Unexpected token|Unterminated [\w ]+)$/,
  // Ruff, flake8, mypy and pylint.
  /^(invalid-syntax: |E999 )| (\[syntax\]|\(syntax-error\))$/,
  // pyright.
  /^error: (".+" was not closed|Expected (expression|indented block)|Statements must be separated .*)$/,
  // go vet.
  /^expected .*, found /,
];

export function isParseError({ message }: Pick<Diagnostic, 'message'>): boolean {
  return WORDINGS.some((wording) => wording.test(message));
}
