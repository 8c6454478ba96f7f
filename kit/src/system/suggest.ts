import { closest, distance } from 'fastest-levenshtein';

/** The known name that a word is probably a slip for. */
export function likelySpelling(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  // Swapped letters are the commonest slip, and edit distance counts each swap twice.
  const letters = (text: string): string => [...text].sort().join('');
  const best = known.find((each) => letters(each) === letters(word)) ?? closest(word, known);
  const most = Math.min(word.length - 1, Math.max(2, word.length / 3));
  return distance(word.toLowerCase(), best.toLowerCase()) <= most ? best : undefined;
}

/** A sentence to append to "unknown name" messages: the likely spelling, or else what is allowed. */
export function suggest(word: string, known: readonly string[]): string {
  const likely = likelySpelling(word, known);
  if (likely !== undefined) return `Did you mean "${likely}"?`;
  return known.length > 0 && known.length <= 24 ? `Use one of: ${known.join(', ')}.` : '';
}
