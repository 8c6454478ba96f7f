// Pairs the rows of two lists one to one: as many pairs as there can be, with the closest tried first.
import Big from 'big.js';
import { UserError } from '../system/errors.ts';

/** What a row is matched by. Rows pair only within one `key`, and where each measure is within its tolerance. */
export interface Signature {
  key: string;
  measures: number[];
}

export interface Pair {
  left: number;
  right: number;
  /** How many other rows, on either side, would have fitted in place of one of these. */
  alternatives: number;
}

/** Rows that cannot be told apart. Taking them together keeps a thousand equal fees from being a million candidates. */
interface Lot {
  measures: number[];
  rows: number[];
  unpaired: number;
  links: Link[];
}

interface Link {
  left: Lot;
  right: Lot;
  distance: number;
  pairs: number;
}

const MOST_COMPARISONS = 20_000_000;
const MOST_LINKS = 2_000_000;

/** A row without a signature pairs with nothing. The pairs are in the order of `left`. */
export function pairUp(
  left: (Signature | undefined)[],
  right: (Signature | undefined)[],
  tolerances: number[],
): Pair[] {
  const rightLots = lotsByKey(right);
  const linker = new Linker(tolerances);
  return [...lotsByKey(left)]
    .flatMap(([key, lots]) => {
      const links = linker.link(lots, rightLots.get(key) ?? []);
      for (const link of links) shift(link, Math.min(link.left.unpaired, link.right.unpaired));
      // A search that fails changes nothing, so what it has seen need not be seen again.
      let deadEnds = new Set<Lot>();
      for (const lot of lots) while (lot.unpaired > 0 && makeRoom(lot, deadEnds)) deadEnds = new Set();
      return pairsOf(links);
    })
    .sort((a, b) => a.left - b.left);
}

function lotsByKey(signatures: (Signature | undefined)[]): Map<string, Lot[]> {
  const byKey = new Map<string, Lot[]>();
  const lots = new Map<string, Lot>();
  for (const [row, signature] of signatures.entries()) {
    if (!signature) continue;
    const { key, measures } = signature;
    const identity = `${measures} ${key}`;
    const lot = lots.get(identity) ?? { measures, rows: [], unpaired: 0, links: [] };
    if (lot.rows.length === 0) {
      lots.set(identity, lot);
      if (!byKey.get(key)?.push(lot)) byKey.set(key, [lot]);
    }
    lot.unpaired = lot.rows.push(row);
  }
  return byKey;
}

class Linker {
  readonly #tolerances: number[];
  #comparisons = 0;
  #links = 0;

  constructor(tolerances: number[]) {
    this.#tolerances = tolerances;
  }

  /** Every two lots that may pair, closest first. */
  link(lefts: Lot[], rights: Lot[]): Link[] {
    const axis = this.#mostTelling(rights);
    const place = ({ measures }: Lot): number => measures[axis] ?? 0;
    const fits = (a: Lot, b: Lot, at: number): boolean =>
      isWithin(a.measures[at], b.measures[at], this.#tolerances[at]);
    const sorted = rights.toSorted((a, b) => place(a) - place(b));
    const links: Link[] = [];
    let first = 0;
    for (const left of lefts.toSorted((a, b) => place(a) - place(b))) {
      for (let at = first, right = sorted[at]; right; right = sorted[++at]) {
        if (++this.#comparisons > MOST_COMPARISONS || this.#links > MOST_LINKS)
          throw new UserError(
            'Too many rows could pair with each other. Narrow a tolerance, or match by one more field.',
          );
        if (!fits(left, right, axis)) {
          if (place(right) > place(left)) break;
          first = at + 1;
        } else if (this.#tolerances.every((_, measure) => fits(left, right as Lot, measure))) {
          links.push({ left, right, distance: this.#distance(left, right), pairs: 0 });
          this.#links++;
        }
      }
    }
    for (const link of links.sort((a, b) => a.distance - b.distance)) {
      link.left.links.push(link);
      link.right.links.push(link);
    }
    return links;
  }

  /** The measure that spreads the lots over the most tolerances, so that few need comparing. */
  #mostTelling(lots: Lot[]): number {
    const spreads = this.#tolerances.map(
      (tolerance, at) => new Set(lots.map(({ measures }) => Math.floor((measures[at] ?? 0) / tolerance))).size,
    );
    return spreads.indexOf(Math.max(...spreads));
  }

  #distance(a: Lot, b: Lot): number {
    const shares = this.#tolerances.map((most, at) => Math.abs((a.measures[at] ?? 0) - (b.measures[at] ?? 0)) / most);
    return shares.reduce((total, share) => total + share, 0);
  }
}

/** In binary, 10.01 - 10 is not 0.01, so decimal arithmetic settles a close call. */
function isWithin(a = 0, b = 0, tolerance = 0): boolean {
  const slack = tolerance - Math.abs(a - b);
  const isClose = Math.abs(slack) <= (Math.abs(a) + Math.abs(b) + tolerance) * 1e-12;
  return isClose ? new Big(a).minus(b).abs().lte(tolerance) : slack > 0;
}

function shift(link: Link, count: number): void {
  link.pairs += count;
  link.left.unpaired -= count;
  link.right.unpaired -= count;
}

/** Gives one row of `start` a partner, by moving other rows on to partners that fit them too. */
function makeRoom(start: Lot, seen: Set<Lot>): boolean {
  const reachedBy = new Map<Lot, Link>();
  const queue = [start];
  seen.add(start);
  for (const left of queue) {
    for (const link of left.links) {
      if (seen.has(link.right)) continue;
      seen.add(link.right);
      reachedBy.set(link.right, link);
      if (link.right.unpaired > 0) {
        for (let made: Link | undefined = link; made; ) {
          shift(made, 1);
          const broken = reachedBy.get(made.left);
          if (broken) shift(broken, -1);
          made = broken && reachedBy.get(broken.right);
        }
        return true;
      }
      for (const held of link.right.links.filter(({ pairs, left: holder }) => pairs > 0 && !seen.has(holder))) {
        seen.add(held.left);
        reachedBy.set(held.left, held);
        queue.push(held.left);
      }
    }
  }
  return false;
}

function pairsOf(links: Link[]): Pair[] {
  const used = new Map<Lot, number>();
  const take = (lot: Lot): number => {
    const count = used.get(lot) ?? 0;
    used.set(lot, count + 1);
    return lot.rows[count] ?? 0;
  };
  const candidates = (lot: Lot): number =>
    lot.links.reduce((count, { left, right }) => count + (left === lot ? right : left).rows.length, 0);
  return links.flatMap(({ left, right, pairs }) => {
    const alternatives = pairs > 0 ? candidates(left) + candidates(right) - 2 : 0;
    return Array.from({ length: pairs }, () => ({ left: take(left), right: take(right), alternatives }));
  });
}
