import { firstAtOrAfter } from '../../../system/collections.ts';

/** A set of whole numbers as text, such as "0-4,9". Files that load together are numbered together, so it stays short. */
export type Ranges = string;

/** Selection asks several questions in a row of each unit's inputs. */
let latest = { ranges: '', bounds: [] as number[] };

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
  const bounds = boundsOf(ranges);
  const numbers: number[] = [];
  for (let at = 0; at < bounds.length; at += 2)
    for (let number = bounds[at] as number; number < (bounds[at + 1] as number); number++) numbers.push(number);
  return numbers;
}

/** The first of `numbers` that is in the set. */
export function firstIn(ranges: Ranges | undefined, numbers: readonly number[]): number | undefined {
  if (!ranges || numbers.length === 0) return undefined;
  if (latest.ranges !== ranges) latest = { ranges, bounds: boundsOf(ranges) };
  return numbers.find((number) => firstAtOrAfter(latest.bounds, number + 1) % 2 === 1);
}

/** For each span, its first number and the one after its last. */
function boundsOf(ranges: Ranges): number[] {
  const bounds: number[] = [];
  for (const span of ranges ? ranges.split(',') : [])
    bounds.push(Number.parseInt(span, 10), Number(span.slice(span.indexOf('-') + 1)) + 1);
  return bounds;
}
