// Which tests of a unit ran each function, so that a large file need not run as a whole. Pure.
import type { Edit } from '../selection/language.ts';
import { fromRanges, type Ranges, toRanges } from '../selection/ranges.ts';

/** Tests are given by their places in `names`. */
export interface TestIndex {
  names: string[];
  /** By path, and then by a function's first line. */
  ran: Record<string, Record<number, Ranges>>;
  /** Those that did something which the index does not follow, such as starting a process. */
  always: Ranges;
  /** As in `TracedTests`. */
  leans: Record<string, string[]>;
}

/** What some tests have just been seen to do. */
export interface Sighting {
  names: string[];
  ran: { path: string; line: number; tests: number[] }[];
  always: number[];
  leans: TestIndex['leans'];
}

/** The tests that ran a function for which `isMeant` holds, or may have. */
export function testsThatRan(
  index: TestIndex,
  isMeant: (path: string, line: number) => boolean,
  paths: Iterable<string>,
): Set<string> {
  const ranges = [...paths].flatMap((path) =>
    Object.entries(index.ran[path] ?? {}).flatMap(([line, tests]) => (isMeant(path, Number(line)) ? tests : [])),
  );
  return new Set([index.always, ...ranges].flatMap((tests) => fromRanges(tests)).map((at) => index.names[at] ?? ''));
}

export function renumbered(index: TestIndex, edits: ReadonlyMap<string, Edit>): TestIndex {
  const ran = { ...index.ran };
  for (const [path, { kept }] of edits) {
    const entries = Object.entries(ran[path] ?? {}).filter(([line]) => kept.has(Number(line)));
    if (ran[path]) ran[path] = Object.fromEntries(entries.map(([line, tests]) => [kept.get(Number(line)), tests]));
  }
  return { ...index, ran };
}

/** What the index had for these tests stays: it can only make them run more often, and goes with the unit's next whole run. */
export function withSighting(index: TestIndex | undefined, sighting: Sighting): TestIndex {
  const names = [...new Set([...(index?.names ?? []), ...sighting.names])];
  const places = new Map(names.map((name, at) => [name, at]));
  const joined = (earlier: Ranges | undefined, tests: number[]): Ranges =>
    toRanges([...fromRanges(earlier), ...tests.map((at) => places.get(sighting.names[at] ?? '') ?? 0)]);
  const ran = Object.fromEntries(Object.entries(index?.ran ?? {}).map(([path, lines]) => [path, { ...lines }]));
  for (const { path, line, tests } of sighting.ran) {
    const lines = ran[path] ?? {};
    ran[path] = lines;
    lines[line] = joined(lines[line], tests);
  }
  return { names, ran, always: joined(index?.always, sighting.always), leans: { ...index?.leans, ...sighting.leans } };
}
