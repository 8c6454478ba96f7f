import { diffArrays } from 'diff';
import { distance } from 'fastest-levenshtein';
import type { Change } from '../../runners/runner.ts';

/** Past this, a diff is not worth its time and the file counts as rewritten. */
const LONGEST_EDIT = 5000;
const LONGEST_RETOUCH = 200;

/** A line less its layout, so that a formatter's work is no change. */
export function gistOf(line: string): string {
  return line.replace(/[\s,;()]/g, '').replace(/["`]/g, "'");
}

export interface NewLine {
  line: number;
  /** It takes the place of a line that was much like it. */
  isRetouched: boolean;
}

/**
 * The lines of each file that hold new code. Code that was only moved, reformatted or had `renames` applied to it is as
 * tested as it ever was.
 */
export function newLines(changes: Change[], renames: ReadonlySet<string>): Map<string, NewLine[]> {
  const gists = (text: string | undefined): string[] =>
    text
      ?.replace(/[\w$]+/g, (word) => (renames.has(word) ? '_' : word))
      .split('\n')
      .map(gistOf) ?? [];
  const added = new Map<string, (NewLine & { gist: string })[]>();
  const removed: string[] = [];
  for (const change of changes) {
    const [before, after] = [gists(change.before()), gists(change.after())];
    const parts = diffArrays(before, after, { maxEditLength: LONGEST_EDIT }) ?? [
      { value: before, added: false, removed: true },
      { value: after, added: true, removed: false },
    ];
    const lines = [];
    let line = 0;
    let replaced: string[] = [];
    for (const part of parts) {
      if (part.removed) removed.push(part.value.join(''));
      else if (!part.added) line += part.value.length;
      else for (const gist of part.value) lines.push({ line: ++line, gist, isRetouched: takeLike(replaced, gist) });
      replaced = part.removed ? part.value.slice(0, LONGEST_RETOUCH) : [];
    }
    added.set(change.path, lines);
  }
  const gone = removed.join('\n');
  return new Map([...added].map(([path, lines]) => [path, lines.filter(({ gist }) => !gone.includes(gist))]));
}

/** Takes from `gists` one that differs from `gist` in at most half of its characters. */
function takeLike(gists: string[], gist: string): boolean {
  const position = gists.findIndex((other) => distance(other, gist) * 2 <= Math.max(other.length, gist.length));
  if (position >= 0) gists.splice(position, 1);
  return position >= 0;
}
