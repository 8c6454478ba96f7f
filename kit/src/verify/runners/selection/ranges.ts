/** A set of whole numbers as text, such as "0-4,9". Files that load together are numbered together, so it stays short. */
export type Ranges = string;

export function toRanges(numbers: Iterable<number>): Ranges {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const parts: string[] = [];
  for (let first = 0, last = 0; first < sorted.length; first = ++last) {
    while (sorted[last + 1] === (sorted[last] ?? 0) + 1) last++;
    parts.push(first === last ? `${sorted[first]}` : `${sorted[first]}-${sorted[last]}`);
  }
  return parts.join();
}

export function fromRanges(ranges: Ranges = ''): number[] {
  return spansOf(ranges).flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

/** The first of `numbers` that is in the set. */
export function firstIn(ranges: Ranges | undefined, numbers: readonly number[]): number | undefined {
  if (!ranges || numbers.length === 0) return undefined;
  const spans = spansOf(ranges);
  return numbers.find((number) => spans.some(([first, last]) => first <= number && number <= last));
}

function spansOf(ranges: Ranges): [number, number][] {
  if (ranges === '') return [];
  return ranges.split(',').map((part) => {
    const [first = 0, last = first] = part.split('-').map(Number);
    return [first, last];
  });
}
