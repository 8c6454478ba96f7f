// Connecting and disconnecting steps. Every other edge of the graph stays as it was, though it may have to be spelt out.
import type { Path } from '../../data/json.ts';
import type { Exit, Graph, Vertex } from '../../flow/graph.ts';
import { END, failureJumpOf, type Jump, type Route, routesOf } from '../../flow/model.ts';
import { UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import { EDGE_KINDS, type EdgeKind, type EditOf, type PlacedPatch } from './edits.ts';
import type { Patch } from './yaml-patch.ts';

export function stepNamed({ byId }: Graph, id: string): Vertex {
  const vertex = byId.get(id);
  if (!vertex) throw new UserError(`There is no step "${id}". ${suggest(id, [...byId.keys()])}`.trim());
  return vertex;
}

export function connect(graph: Graph, edit: EditOf<'connect'>): PlacedPatch[] {
  const { when, label, max_revisits } = edit;
  const edge = kindOfEdge(edit);
  if ((edge === 'branch') !== (when !== undefined))
    throw new UserError('A branch needs a condition, and no other edge takes one.');
  if (label !== undefined && edge !== 'branch') throw new UserError('Only a branch takes a label.');
  const from = stepNamed(graph, edit.from);
  if (edge === 'dependency') {
    if (max_revisits !== undefined) throw new UserError('A dependency revisits nothing, so it takes no bound.');
    return addNeed(from, stepNamed(graph, edit.to));
  }
  const to = edit.to === END ? undefined : stepNamed(graph, edit.to);
  const isBack = to !== undefined && to.index <= from.index;
  if (isBack && max_revisits === undefined) {
    throw new UserError(`"${edit.to}" is not below "${edit.from}", so this makes a loop. Bound it with max revisits.`);
  }
  const jump: Jump = { goto: edit.to, ...(max_revisits !== undefined && { max_revisits }) };
  const own =
    edge === 'failure'
      ? setFailure(from, jump)
      : setRoute(from, { ...(when !== undefined && { when }), ...(label && { label }), ...jump });
  // Once a jump leads to a step, the checks want the step above it to say that it falls through.
  const falling = own.length > 0 && !isBack ? to?.entries.find(({ kind }) => kind === 'sequence')?.from : undefined;
  const isStillFalling = falling && (falling !== from || edge === 'failure');
  return [
    ...inStep(from, own),
    ...(isStillFalling ? inStep(falling, [{ op: 'set', path: ['next'], value: edit.to }]) : []),
  ];
}

function kindOfEdge({ edge, when }: EditOf<'connect'>): EdgeKind {
  return edge ?? (when === undefined ? 'sequence' : 'branch');
}

/** Names the edge whose place a new one takes. A step has one way on, one on failure, and one for each condition. */
export function edgeReplacedBy({ byId }: Graph, edit: EditOf<'connect'>): string | undefined {
  const edge = kindOfEdge(edit);
  const isRival = ({ kind, jump }: Exit): boolean =>
    edge === 'failure' ? kind === 'failure' : (kind === 'sequence' || kind === 'next') && jump?.when === edit.when;
  const old = edge === 'dependency' ? undefined : byId.get(edit.from)?.exits.find(isRival)?.to?.step.id;
  return old === undefined || old === edit.to ? undefined : `the ${edge} edge from "${edit.from}" to "${old}"`;
}

/**
 * Connecting may have to spell out where steps go. Once an edge is gone, these take back what is no longer needed, in
 * its source and in the step above its target. None changes the graph.
 */
export function tidyAround({ byId, vertices }: Graph, edit: EditOf<'disconnect'>): PlacedPatch[] {
  const above = vertices[(byId.get(edit.to)?.index ?? 0) - 1];
  return [...new Set([byId.get(edit.from), above])].flatMap((vertex) => {
    const [route, another] = routesOf(vertex?.step ?? {});
    if (!vertex || !route || another || route.when !== undefined) return [];
    const below = vertices[vertex.index + 1];
    const follower = below?.step.needs ? undefined : below;
    const isJumpedTo = follower?.entries.some((exit) => !exit.back && exit !== vertex.exits[0]);
    const goesWithoutSaying = shortest(route) === (follower?.step.id ?? END) && !isJumpedTo;
    const patches: (Patch | false)[] = [
      Array.isArray(vertex.step.next) && { op: 'unwrap', path: ['next'], value: shortest(route) },
      goesWithoutSaying && { op: 'remove', path: ['next'] },
    ];
    return patches.flatMap((patch) => (patch ? { ...patch, step: vertex.index, isTidying: true } : []));
  });
}

export function disconnect(graph: Graph, edit: EditOf<'disconnect'>): PlacedPatch[] {
  const { to, when, edge = when === undefined ? undefined : 'branch' } = edit;
  // An edge to or from a name that is no step is a fault that this can mend.
  const from = graph.byId.get(edit.from);
  const ways: Record<EdgeKind, () => PlacedPatch[]> = {
    sequence: () => (from ? inStep(from, endSequence(from, to)) : []),
    branch: () => (from ? inStep(from, removeBranch(from, to, when)) : []),
    failure: () =>
      from && failureJumpOf(from.step)?.goto === to ? inStep(from, [{ op: 'remove', path: ['on_failure'] }]) : [],
    dependency: () => removeNeed(graph, edit.from, to),
  };
  const found = (edge ? [edge] : EDGE_KINDS)
    .map((kind) => ({ kind, patches: ways[kind]() }))
    .filter(({ patches }) => patches.length > 0);
  const [only, another] = found;
  if (only && !another) return only.patches;
  const pair = `from "${edit.from}" to "${to}"`;
  if (only)
    throw new UserError(`Several edges lead ${pair}. Say which: ${found.map(({ kind }) => kind).join(' or ')}.`);
  for (const id of [edit.from, to]) if (id !== END) stepNamed(graph, id);
  throw new UserError(
    `There is no ${edge ? `${edge} edge` : 'edge'} ${pair}${when ? ` with the condition ${when}` : ''}.`,
  );
}

function inStep({ index }: Vertex, patches: Patch[]): PlacedPatch[] {
  return patches.map((patch) => ({ ...patch, step: index }));
}

/** Where a step with no `next` leads. */
function fallsTo({ exits }: Vertex): string {
  return exits[0]?.to?.step.id ?? END;
}

/** A jump with nothing more to say is written as its target alone. */
function shortest(route: Route): Route | string {
  return Object.keys(route).length === 1 ? route.goto : route;
}

function setFailure({ step }: Vertex, jump: Jump): Patch[] {
  return redirect(['on_failure'], step.on_failure, jump);
}

function setRoute(from: Vertex, route: Route): Patch[] {
  const { id, next, intents } = from.step;
  if (intents) throw new UserError(`"${id}" goes on by its intents. Change their "goto" in the file.`);
  if (next === undefined) {
    if (route.when !== undefined) return [{ op: 'set', path: ['next'], value: [route, { goto: fallsTo(from) }] }];
    return route.goto === fallsTo(from) && !route.max_revisits ? [] : redirect(['next'], undefined, route);
  }
  const routes = routesOf(from.step);
  const same = routes.findIndex(({ when }) => when === route.when);
  if (same >= 0)
    return Array.isArray(next) ? redirect(['next', same], next[same], route) : redirect(['next'], next, route);

  const otherwise = routes.findIndex(({ when }) => when === undefined);
  const spellOut: Patch[] = typeof next === 'string' ? [{ op: 'set', path: ['next'], value: { goto: next } }] : [];
  const makeList: Patch[] = Array.isArray(next) ? [] : [...spellOut, { op: 'wrap', path: ['next'] }];
  return [...makeList, { op: 'insert', path: ['next', otherwise < 0 ? routes.length : otherwise], value: route }];
}

/** Points the jump at `path` elsewhere. Its condition and feedback stay, and its label unless there is a new one. */
function redirect(path: Path, old: Route | string | undefined, { when: _, ...jump }: Route): Patch[] {
  if (typeof old !== 'object') return old === shortest(jump) ? [] : [{ op: 'set', path, value: shortest(jump) }];
  return (['goto', 'max_revisits', 'label'] as const)
    .filter((key) => old[key] !== jump[key] && (key !== 'label' || jump.label))
    .map((key) =>
      jump[key] === undefined
        ? { op: 'remove', path: [...path, key] }
        : { op: 'set', path: [...path, key], value: jump[key] },
    );
}

function endSequence(from: Vertex, to: string): Patch[] {
  const leadsTo =
    from.step.next === undefined ? fallsTo(from) : routesOf(from.step).find(({ when }) => when === undefined)?.goto;
  return leadsTo === to ? setRoute(from, { goto: END }) : [];
}

function removeBranch({ step }: Vertex, to: string, condition: string | undefined): Patch[] {
  const routes = routesOf(step);
  const [route, another] = routes.filter(
    ({ when, goto }) => goto === to && when !== undefined && when === (condition ?? when),
  );
  if (!route) return [];
  if (another && condition === undefined) {
    throw new UserError(
      `Several branches lead from "${step.id}" to "${to}". Say which by its condition, such as: ${route.when}`,
    );
  }
  if (routes.length > 1) return [{ op: 'remove', path: ['next', routes.indexOf(route)] }];
  return [
    { op: 'remove', path: ['next'] },
    { op: 'set', path: ['next'], value: END },
  ];
}

function addNeed(from: Vertex, to: Vertex): PlacedPatch[] {
  const { needs } = to.step;
  const { id } = from.step;
  if (needs) return needs.includes(id) ? [] : inStep(to, [{ op: 'insert', path: ['needs', needs.length], value: id }]);
  // A step with `needs` no longer follows the one above it by itself.
  const above = to.entries.find(({ kind }) => kind === 'sequence')?.from.step.id;
  return inStep(to, [{ op: 'set', path: ['needs'], value: [...new Set([above ?? id, id])] }]);
}

function removeNeed({ byId, vertices }: Graph, id: string, toId: string): PlacedPatch[] {
  const to = byId.get(toId);
  const needs = to?.step.needs ?? [];
  if (!to || !needs.includes(id)) return [];
  const places = needs.flatMap((each, at) => (each === id ? at : [])).reverse();
  if (places.length < needs.length)
    return inStep(
      to,
      places.map((at) => ({ op: 'remove', path: ['needs', at] })),
    );
  const removal: Patch = { op: 'remove', path: ['needs'] };
  if (!to.entries.some(({ back }) => !back)) return inStep(to, [removal, { op: 'set', path: ['needs'], value: [] }]);
  // A jump still leads here, so it must neither start with the run nor begin to follow the step above.
  const above = vertices[to.index - 1];
  const isFalling = above && above.step.next === undefined;
  return [...inStep(to, [removal]), ...(isFalling ? inStep(above, [{ op: 'set', path: ['next'], value: END }]) : [])];
}
