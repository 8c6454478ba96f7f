// Follows a rename through the lines that differ in nothing else. Pure.
import { diffArrays } from 'diff';

export interface Names {
  removed: ReadonlySet<string>;
  added: ReadonlySet<string>;
}

const WORD = /[\w$]+/g;
const LONGEST_EDIT = 2000;

/** `before` with the new names that `after` has, and with none of its other edits. */
export function withNewNames(before: string, after: string, names: Names): { text: string; replaced: string[] } {
  const [was, is] = [before.split('\n'), after.split('\n')];
  const mask = (line: string): string =>
    line.replace(WORD, (word) => (names.removed.has(word) || names.added.has(word) ? '_' : word));
  const replaced: string[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(was.map(mask), is.map(mask), { maxEditLength: LONGEST_EDIT }) ??
    []) {
    for (let offset = 0; !added && !removed && offset < count; offset++) {
      const line = is[to + offset] ?? '';
      const words = line.match(WORD) ?? [];
      const differing = was[from + offset]?.match(WORD)?.filter((word, position) => word !== words[position]) ?? [];
      if (!differing.every((word) => names.removed.has(word))) continue;
      was[from + offset] = line;
      replaced.push(...differing);
    }
    from += added ? 0 : count;
    to += removed ? 0 : count;
  }
  return { text: was.join('\n'), replaced };
}

export function wordsIn(text: string | undefined): string[] {
  return text?.match(WORD) ?? [];
}
