// An expected value that gains a field, which the turn wrote into the code, still pins all that it did. Pure.
import type { Change } from '../../runners/runner.ts';
import type { Assertion, Outline } from '../../source/outline.ts';
import { wordsIn } from './new-names.ts';

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`\n]*`|[\w$]+|\S/g;
const SNAPSHOT_ENTRY = /^(?=exports\[)/m;

/** The words that `changes` use more often than before. A field that leaks in through a spread is not among them. */
export function newlyWritten(changes: Change[]): Set<string> {
  const gains = new Map<string, number>();
  for (const { before, after } of changes) {
    for (const word of wordsIn(before())) gains.set(word, (gains.get(word) ?? 0) - 1);
    for (const word of wordsIn(after())) gains.set(word, (gains.get(word) ?? 0) + 1);
  }
  return new Set([...gains].flatMap(([word, gain]) => (gain > 0 ? word : [])));
}

/** Pairs each of `had` with the one of `has` that expects the same, but for any new `fields`. */
export function pairByFields(
  had: Assertion[],
  has: Assertion[],
  fields: ReadonlySet<string>,
): [Assertion, Assertion][] {
  const waiting = had.length > 0 ? [...has] : [];
  return had.flatMap((was) => {
    const position = waiting.findIndex(
      ({ record: is }) =>
        is &&
        is.verb === was.record?.verb &&
        is.subject === was.record.subject &&
        onlyGains(was.record.text, is.text, fields),
    );
    return position < 0 ? [] : waiting.splice(position, 1).map((is): [Assertion, Assertion] => [was, is]);
  });
}

/** `text`, the source of `before`, with the new fields that `after` expects and with none of its other edits. */
export function withNewFields(text: string, before: Outline, after: Outline, fields: ReadonlySet<string>): string {
  const withRecords = (assertions: Assertion[]): Assertion[] => assertions.filter(({ record }) => record);
  const byName = new Map(after.tests.toReversed().map(({ name, assertions }) => [name, assertions]));
  // A retitled test is looked for among all that have gained a field.
  const grown = withRecords(after.tests.flatMap(({ assertions }) => assertions)).filter(({ record }) =>
    wordsIn(record?.text).some((word) => fields.has(word)),
  );
  const pairs = before.tests.flatMap(({ name, assertions }) =>
    pairByFields(withRecords(assertions), byName.get(name) ?? grown, fields),
  );
  const edits = pairs.flatMap(([{ record: was }, { record: is }]) => (was && is ? [{ ...was, next: is.text }] : []));
  let [result, limit] = [text, text.length];
  // From the end, so that positions hold. Tests may share one record, which is then replaced once.
  for (const { from, to, next } of edits.sort((a, b) => b.from - a.from)) {
    if (to > limit) continue;
    result = result.slice(0, from) + next + result.slice(to);
    limit = from;
  }
  return result;
}

/** The same for a snapshot file of jest or vitest. */
export function snapshotWithNewFields(before: string, after: string, fields: ReadonlySet<string>): string {
  const titleOf = (entry: string): string | undefined => entry.split('`] = ', 1)[0];
  const entries = new Map(after.split(SNAPSHOT_ENTRY).map((entry) => [titleOf(entry), entry]));
  return before
    .split(SNAPSHOT_ENTRY)
    .map((was) => {
      const is = entries.get(titleOf(was));
      return is && onlyGains(was, is, fields) ? is : was;
    })
    .join('');
}

function onlyGains(before: string, after: string, fields: ReadonlySet<string>): boolean {
  if (before === after) return true;
  const was = tokensOf(before).filter((token) => token !== ',');
  const is = tokensOf(after);
  let [matched, gained, callDepth] = [0, 0, 0];
  for (let position = 0; position < is.length; position++) {
    const token = is[position] ?? '';
    if (token === was[matched]) {
      matched += 1;
      callDepth += Number(token === '(') - Number(token === ')');
    } else if (token !== ',') {
      // What is inside a call is an input, and a key that is repeated overrides the first.
      const isNew = fields.has(token.replace(/^"|"$/g, '')) && !was.includes(token);
      if (callDepth > 0 || is[position + 1] !== ':' || !isNew) return false;
      gained += 1;
      position = endOfField(is, position) - 1;
    }
  }
  // If no field was gained, only the layout changed. In a snapshot, that is a change of behaviour.
  return gained > 0 && matched === was.length;
}

function tokensOf(text: string): string[] {
  return (text.match(TOKEN) ?? []).map((token) => token.replace(/^'|'$/g, '"'));
}

/** The position of the comma or the bracket that ends the field at `start`. */
function endOfField(tokens: string[], start: number): number {
  let depth = 0;
  for (let position = start; position < tokens.length; position++) {
    const token = tokens[position] ?? '';
    depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
    if (depth < 0 || (depth === 0 && token === ',')) return position;
  }
  return tokens.length;
}
