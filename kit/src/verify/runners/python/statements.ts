// Splits Python source into statements by its brackets, strings and indentation alone, which every version shares. Pure.

/** One logical line: a simple statement, a decorator, or the head of a block. */
export interface Statement {
  indent: number;
  /** Without comments. */
  text: string;
  /** The number of each line of `text`. Lines that are blank or only a comment are left out. */
  lines: number[];
}

const STRING =
  /"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''|"(?:\\[\s\S]|[^\\"\n])*"|'(?:\\[\s\S]|[^\\'\n])*'/;
const TOKEN = new RegExp(`${STRING.source}|#.*|\\\\\\n|[^"'#()[\\]{}\\\\\\n]+|[^]`, 'g');
/** From Python 3.12 an f-string's field may hold any quote, so a string that seems to end inside one may go on. */
const ENDS_IN_FIELD = /\{[^{}]*$/;
const F_PREFIX = /(^|\W)([ft]r?|r[ft])$/i;

/** Undefined where the text is not well formed, or cannot be split with certainty. */
export function statementsOf(source: string): Statement[] | undefined {
  const statements: Statement[] = [];
  let [rows, lines, row] = [[] as string[], [] as number[], ''];
  let [line, depth] = [1, 0];
  const endRow = (isInString: boolean): void => {
    if (isInString || row.trim()) {
      rows.push(isInString ? row : row.trimEnd());
      lines.push(line);
    }
    [row, line] = ['', line + 1];
  };
  for (const [token] of `${source.replaceAll('\r\n', '\n')}\n`.matchAll(TOKEN)) {
    if (token === '"' || token === "'") return undefined;
    if (/^["']/.test(token) && F_PREFIX.test(row.slice(-3)) && ENDS_IN_FIELD.test(token.replaceAll('{{', '')))
      return undefined;
    if (token.startsWith('#')) continue;
    if (token.length === 1) depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    for (const [at, part] of token.split('\n').entries()) {
      if (at > 0) endRow(token !== '\n');
      row += part;
    }
    if (token !== '\n' || depth !== 0 || rows.length === 0) continue;
    const text = rows.join('\n');
    statements.push({ indent: text.search(/\S/), text: text.trimStart(), lines });
    [rows, lines] = [[], []];
  }
  return depth === 0 ? statements : undefined;
}
