// Checks that control reaches every step, stays on its own strand, and ends.
import { suggest } from '../../system/suggest.ts';
import { ancestryOf, type Exit, type Graph, reachable, regionOf, successors, type Vertex, waysInto } from '../graph.ts';
import { END } from '../model.ts';
import type { Problem } from './problem.ts';

export function checkOrder(graph: Graph, damaged: ReadonlySet<string>): Problem[] {
  const cycles = checkCycles(graph);
  return [
    ...graph.vertices.flatMap((vertex) => [...checkNeeds(graph, vertex), ...checkJumps(graph, vertex)]),
    ...cycles,
    ...checkFallThrough(graph, damaged),
    ...(cycles.length > 0 ? [] : checkReach(graph)),
    ...(damaged.size > 0 ? [] : checkWayOut(graph)),
    ...(cycles.length > 0 || !graph.parallel ? [] : checkStrands(graph)),
  ];
}

/** Where an exit is written. */
function placeOf({ from, kind, index, intent = '' }: Exit, ...keys: string[]): Omit<Problem, 'message'> {
  if (kind === 'intent') {
    return {
      ...(Object.hasOwn(from.step.intents ?? {}, intent) && { step: from.index }),
      path: ['intents', intent, ...keys],
    };
  }
  const next = Array.isArray(from.step.next) ? ['next', index] : ['next'];
  const path = { sequence: [], next, failure: ['on_failure'], amend: ['approval', 'amend'] }[kind];
  return { step: from.index, path: [...path, ...keys] };
}

function checkNeeds({ byId }: Graph, { step, index }: Vertex): Problem[] {
  return (step.needs ?? []).flatMap((id, at) => {
    if (byId.has(id)) return [];
    const message = `It needs "${id}", which is no step. ${suggest(id, [...byId.keys()])}`;
    return [{ step: index, path: ['needs', at], message }];
  });
}

function checkJumps({ byId }: Graph, { exits }: Vertex): Problem[] {
  return exits.flatMap((exit) => {
    const { jump, to, back, kind } = exit;
    if (!jump) return [];
    const problem = (key: string, message: string): Problem[] => [{ ...placeOf(exit, key), message }];
    const above = exits[exit.index - 1];
    if (!to && jump.goto !== END) {
      return problem(
        'goto',
        `It jumps to "${jump.goto}", which is no step. ${suggest(jump.goto, [...byId.keys(), END])}`,
      );
    }
    if (back && jump.max_revisits === undefined) {
      const fix = `{ goto: ${jump.goto}, max_revisits: 3 }`;
      return problem('goto', `The jump back to "${jump.goto}" makes a cycle with no bound. Write ${fix}.`);
    }
    if (!back && jump.max_revisits !== undefined) {
      return problem(
        'max_revisits',
        `"${jump.goto}" is not above this step, so nothing is revisited. Remove max_revisits.`,
      );
    }
    if (kind === 'failure' && !to) {
      return problem(
        'goto',
        'A failure cannot end the run as a success. Jump to a step that handles it, or write "fail".',
      );
    }
    if (kind === 'next' && above && above.jump?.when === undefined) {
      return problem('goto', 'This case is never reached, because the one above has no "when". Put that one last.');
    }
    return [];
  });
}

function checkCycles({ vertices }: Graph): Problem[] {
  const trail: Vertex[] = [];
  let vertex = vertices.find(({ rank }) => rank < 0);
  for (; vertex && !trail.includes(vertex); vertex = vertex.before.find(({ rank }) => rank < 0)) trail.push(vertex);
  if (!vertex) return [];
  const cycle = trail.slice(trail.indexOf(vertex));
  const names = [...cycle, vertex].map(({ step }) => step.id).join(' waits for ');
  const message = `These steps make a cycle, so none can start: ${names}. Remove one of the needs.`;
  return [{ step: (cycle.find(({ step }) => step.needs) ?? vertex).index, path: ['needs'], message }];
}

function checkFallThrough({ vertices }: Graph, damaged: ReadonlySet<string>): Problem[] {
  return vertices.flatMap(({ step, entries }) => {
    const falling = entries.find(({ kind }) => kind === 'sequence')?.from;
    const jumper = entries.find(({ jump, back }) => jump && !back)?.from;
    if (!falling || !jumper || damaged.has(falling.step.id)) return [];
    const fix = `Give it its own next: "next: end", or "next: ${step.id}" if that is meant.`;
    const message = `It would fall through into "${step.id}", which "${jumper.step.id}" jumps to. ${fix}`;
    return [{ step: falling.index, path: [], message }];
  });
}

function checkReach({ vertices }: Graph): Problem[] {
  const roots = vertices.filter(({ root }) => root);
  const reached = reachable(roots, ({ exits }) => exits.filter(({ kind }) => kind !== 'amend').flatMap(successors));
  // The steps that follow an unreachable one are mended with it.
  const lost = vertices.filter((vertex) => !reached.has(vertex) && vertex.before.every((one) => reached.has(one)));
  return lost
    .filter(({ step, needs }) => needs.length >= new Set(step.needs).size)
    .map(({ index }) => ({
      step: index,
      path: [],
      message: 'This step is unreachable: nothing leads to it. Jump to it from another step, or remove it.',
    }));
}

/** A loop that nothing leaves goes round until its bound is spent, and that fails the run. */
function checkWayOut({ vertices }: Graph): Problem[] {
  const open = new Set(vertices.flatMap(possibleExits));
  // A conversation may go on for as long as its user likes, and does its work on the way.
  const last = [...open].filter(({ to, from }) => !to || from.step.intents).map(({ from }) => from);
  const canEnd = reachable(last, ({ entries }) => entries.filter((exit) => open.has(exit)).map(({ from }) => from));
  // A jump with no bound is reported for that.
  const closing = [...open].findLast(({ from, back, jump }) => back && jump?.max_revisits && !canEnd.has(from));
  if (!closing) return [];
  const fix = 'Give the jump a "when", or add another way on.';
  const message = `No way leads out of the loop back to "${closing.to?.step.id}", so every run that enters it fails. ${fix}`;
  return [{ ...placeOf(closing, 'goto'), message }];
}

/** Leaves out the cases that a condition of plain `true` or `false` rules out. */
function possibleExits({ exits }: Vertex): Exit[] {
  const certain = exits.findIndex(({ jump }) => jump?.when?.trim() === 'true');
  const isShadowed = ({ kind, index }: Exit): boolean => kind === 'next' && certain >= 0 && index > certain;
  return exits.filter((exit) => exit.kind !== 'amend' && exit.jump?.when?.trim() !== 'false' && !isShadowed(exit));
}

function checkStrands({ vertices }: Graph): Problem[] {
  const firstPass = reachable(
    vertices.filter(({ root }) => root),
    ({ after }) => after,
  );
  return vertices
    .flatMap(({ exits }) => exits)
    .flatMap((exit) => {
      const message = exit.to && exit.kind !== 'sequence' && whyCrossing(exit, exit.to, firstPass);
      return message ? [{ ...placeOf(exit, 'goto'), message }] : [];
    });
}

function whyCrossing(exit: Exit, to: Vertex, firstPass: Set<Vertex>): string | undefined {
  const { from, back } = exit;
  const jump = `The jump to "${to.step.id}"`;
  if (back && !(firstPass.has(to) && regionOf(to).has(from))) {
    // Where the jump is an amendment's, the check of its keys says so.
    if (exit.kind === 'amend') return undefined;
    return `${jump} leaves this strand. With parallel strands, jump back only to a step on the way here.`;
  }
  const crossed = back ? crossedGoingBack(from, to) : crossedGoingForward(exit, to);
  if (!crossed) return undefined;
  const fix = back
    ? `Join them first: make "${from.step.id}" need "${crossed.step.id}".`
    : 'End this strand, and join the two with needs.';
  return `${jump} crosses to the parallel strand of "${crossed.step.id}". ${fix}`;
}

/** A forward jump is sound if nothing else can set its target going in the same pass, or if the target needs it. */
function crossedGoingForward(exit: Exit, to: Vertex): Vertex | undefined {
  if (to.needs.includes(exit.from)) return undefined;
  if (to.root) return to;
  return forwardWays(to).find((way) => way && way.from !== exit.from && mayBothBeTaken(way, exit))?.from;
}

/** A backward jump is sound if nothing that it archives can be under way beside it. */
function crossedGoingBack(from: Vertex, to: Vertex): Vertex | undefined {
  const earlier = ancestryOf(from);
  const later = regionOf(from);
  const own = forwardWays(from);
  return [...regionOf(to)].find(
    (other) =>
      !earlier.has(other) &&
      !later.has(other) &&
      forwardWays(other).some((way) => own.some((ownWay) => mayBothBeTaken(way, ownWay))),
  );
}

/** Null stands for the start of the run. */
type Way = Exit | null;

function forwardWays(vertex: Vertex): Way[] {
  return [...(vertex.root ? [null] : []), ...waysInto(vertex).filter(({ back }) => !back)];
}

/** Follows both ways backward, the later one first. They are on parallel strands if they meet in one exit. */
function mayBothBeTaken(first: Way, second: Way): boolean {
  const rank = (way: Way): number => way?.from.rank ?? -1;
  const name = (way: Way): string => `${way?.from.index}.${way?.index}`;
  const pairs = new Map<string, [Way, Way]>([['', [first, second]]]);
  for (const [a, b] of pairs.values()) {
    if (a === b) return true;
    const [earlier, later] = rank(a) < rank(b) ? [a, b] : [b, a];
    if (!later || later.from === earlier?.from) continue;
    for (const way of forwardWays(later.from)) pairs.set(`${name(earlier)} ${name(way)}`, [earlier, way]);
  }
  return false;
}
