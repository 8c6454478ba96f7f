// Seeded edits of a Python file.
import { partsOf } from '../../kit/src/verify/runners/python/edit.ts';
import type { Statement } from '../../kit/src/verify/runners/python/statements.ts';
import type { Edit } from '../gate/edits.ts';

const SWAPS: [RegExp, string][] = [
  [/^return (?!None$).*/, 'return None'],
  [/ == /, ' != '],
  [/ != /, ' == '],
  [/ < /, ' >= '],
  [/ > /, ' <= '],
  [/ and /, ' or '],
  [/ is not /, ' is '],
  [/ \+ /, ' - '],
  [/\bTrue\b/, 'False'],
  [/\bFalse\b/, 'True'],
  [/(?<=[ [(])[01](?=[,)\]]|$)/, '2'],
];

/** Each adds a statement that does nothing to one function. */
export function harmlessEdits(path: string, text: string): Edit[] {
  const firsts = partsOf(text)?.flatMap(({ body }) => body.slice(0, 1)) ?? [];
  return firsts.map((first) => replace(path, text, first, (row) => `_ = None\n${' '.repeat(first.indent)}${row}`));
}

/** Each changes one condition, operator, literal or result. Functions with a `while` are left alone, since they may hang. */
export function bugs(path: string, text: string, where: 'in functions' | 'anywhere'): Edit[] {
  const parts = partsOf(text)?.filter(({ body }) => !body.some((each) => each.text.startsWith('while '))) ?? [];
  const statements = parts.flatMap(({ head, body }) => (where === 'anywhere' ? [...head, ...body] : body));
  return statements
    .filter((statement) => statement.lines.length === 1 && !/["']/.test(statement.text))
    .flatMap((statement) =>
      SWAPS.filter(([from]) => from.test(statement.text)).map(([from, to]) =>
        replace(path, text, statement, (row) => row.replace(from, to)),
      ),
    );
}

function replace(
  path: string,
  text: string,
  { indent, lines: [line = 1] }: Statement,
  change: (row: string) => string,
): Edit {
  const rows = text.split('\n');
  rows[line - 1] = ' '.repeat(indent) + change(rows[line - 1]?.slice(indent) ?? '');
  return { at: `${path}:${line}`, text: rows.join('\n') };
}
