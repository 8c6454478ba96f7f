// Reads the complaints in a type checker's or a linter's output. Tools differ in where they put the place, and in little else.
import type { Diagnostic } from '../runner.ts';

const FILE = String.raw`(?<file>(?:[A-Za-z]:)?[^\s:(][^:(]*(?:\([^:()]*\)[^:(]+)*\.\w+)`;
/** tsc, mypy, pyright, flake8, pylint, go vet, Biome, and whatever prints as compilers do. */
const PLACE_FIRST = new RegExp(
  String.raw`^(?:vet: )?\s*${FILE}(?::(?<line>\d+)(?::\d+)?|\((?<bracketed>\d+),\d+\))(?::| -|)\s+(?<message>\S.*)`,
);
/** Ruff, rustc and oxlint give the message, and then the place. */
const PLACE_BELOW = new RegExp(String.raw`^\s*(?:-->|[╭,][─-]\[)\s*${FILE}:(?<line>\d+):\d+`);
/** ESLint gives a file's name, and then a row for each complaint. */
const ROW = /^\s*(?<line>\d+):\d+\s+(?<message>(?:error|warning)\b.*)/i;
/** Biome names no line for a file that is not formatted. */
const WHOLE_FILE = /^(?<file>\S.*\.\w+) (?<message>\S+ ━+)$/;
const HEADING = /^\s*([×x!⚠] |(error|warning)\b|[A-Z]+\d+ |[a-z-]+: )/;
const ASIDE = /^(note|help|info(rmation)?|hint)\b/i;
const WARNING = /^(warning\b|[!⚠] )/i;
const DECORATION = /\s*(FIXABLE|\[\*\]|━+)/g;
const LONGEST_LINE = 1000;
const LONGEST_MESSAGE = 300;

/** `locate` gives the project's name for a path, if it is one of its files. */
export function readDiagnostics(output: string, locate: (path: string) => string | undefined): Diagnostic[] {
  const found: Diagnostic[] = [];
  const add = (file: string | undefined, line: string | undefined, text: string): void => {
    const message = text.replace(DECORATION, '').replace(/\s+/g, ' ').trim().slice(0, LONGEST_MESSAGE);
    if (!file || !message || ASIDE.test(message)) return;
    found.push({ file, line: Number(line), message, ...(WARNING.test(message) && { isWarning: true }) });
  };
  const lines = output
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => line.slice(0, LONGEST_LINE));
  let heading: string | undefined;
  for (const [at, text] of lines.entries()) {
    const [below, row] = [PLACE_BELOW.exec(text)?.groups, ROW.exec(text)?.groups];
    const first = below || row ? undefined : (PLACE_FIRST.exec(text) ?? WHOLE_FILE.exec(text))?.groups;
    const [previous = '', next = ''] = [lines[at - 1], lines[at + 1]];
    if (below) add(locate(below.file ?? ''), below.line, HEADING.test(previous) ? previous : '');
    else if (row) add(heading, row.line, row.message ?? '');
    else if (first)
      add(locate(first.file ?? ''), first.line ?? first.bracketed ?? '1', messageOf(first.message ?? '', next));
    else heading = locate(text.trim()) ?? heading;
  }
  return found;
}

/** Biome gives only the rule beside the place, and the words on the next line. */
function messageOf(beside: string, next: string): string {
  if (!beside.endsWith('━')) return beside;
  return /^\s*i /.test(next) ? '' : `${next} ${beside}`;
}
