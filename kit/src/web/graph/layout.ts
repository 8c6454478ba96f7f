// Places a flow's steps and edges. Dagre does the placing, and a position in the front matter overrules it.
import dagre from '@dagrejs/dagre';
import { member } from '../../data/json.ts';
import { graphOf, type Vertex } from '../../flow/graph.ts';
import { redact } from '../../system/redact.ts';
import { type Edge, edgesFrom, isFlowWide, type Setting } from './edges.ts';
import {
  type Box,
  crosses,
  type Point,
  STEP_SIZE,
  type Way,
  wayBetween,
  wayDown,
  wayRound,
  wayToTag,
} from './geometry.ts';
import { widthOf, wrap } from './lettering.ts';

export interface Caption extends Box {
  lines: string[];
}

export interface PlacedEdge extends Edge {
  points: Point[];
  caption?: Caption;
  /** Beside its step, in place of a line to the end of the strand or to a step that is far away or already has one. */
  tag?: Caption;
}

interface Layout {
  bounds: Box;
  steps: Map<Vertex, Box>;
  edges: PlacedEdge[];
}

export const LETTERING = { size: 11, lineHeight: 14, lines: 3 };
/** A label may be as wide as a step where it stands between two, and less at their side. */
const LABEL_WIDTH = { between: 190, aside: 116 };
/** A longer line is hard to follow, and dagre's time grows with the sum of all lengths. */
const LONGEST_SPAN = 8;
const TAG = { reach: 22, gap: 6, padding: 4 };
const LABEL_CLEARANCE = 16;
const MARGIN = 16;

export function layOut(setting: Setting, isTaken: (edge: Edge) => boolean = () => false): Layout {
  const { flow } = setting;
  const { vertices } = graphOf(flow);
  const moved = ({ step }: Vertex): Point | undefined => member(flow.positions, step.id) as Point | undefined;
  const isNear = nearnessIn(vertices);
  const near: Edge[] = [];
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 24, edgesep: 24, ranksep: 36, ranker: 'tight-tree' });
  const tagged = vertices.flatMap((vertex) => {
    const own = edgesFrom(vertex, setting);
    // Dagre keeps parallel lines apart, and a line that is not of its placing would lie on the one before.
    const wouldOverlap = (edge: Edge): boolean =>
      Boolean(edge.exit?.back || moved(vertex) || (edge.to && moved(edge.to))) &&
      own.find(({ to }) => to === edge.to) !== edge;
    const lines = own.filter((edge) => isNear(edge) && !wouldOverlap(edge));
    near.push(...lines);
    // The flow-wide intents are listed once, under the drawing.
    const edges = stackTags(own.filter((edge) => !lines.includes(edge) && (!isFlowWide(edge) || isTaken(edge))));
    const { width, height } = boundsOf([{ x: 0, y: 0, ...STEP_SIZE }, ...edges.map(({ tag }) => tag)]);
    // As much room on the left as the tags take on the right, so that a plain run of steps stays in line.
    graph.setNode(String(vertex.index), { width: 2 * width - STEP_SIZE.width, height });
    return edges;
  });
  const forward = near.filter(({ exit }) => !exit?.back);
  const keyOf = ({ from, to }: Edge, at: number): { v: string; w: string; name: string } => ({
    v: String(from.index),
    w: String(to?.index),
    name: String(at),
  });
  // Dagre puts the last of a step's edges on the left.
  for (const [at, edge] of [...forward.entries()].reverse()) {
    const { width, height } = captionOf(wrapLabel(edge));
    graph.setEdge(keyOf(edge, at), { width, height: height && height + LABEL_CLEARANCE, labelpos: 'c' });
  }
  dagre.layout(graph);

  const boxOf = (vertex: Vertex): Box => ({ ...around(graph.node(String(vertex.index)), STEP_SIZE), ...moved(vertex) });
  const steps = new Map(vertices.map((vertex) => [vertex, boxOf(vertex)]));
  const taken = [...steps.values()];
  const edges: PlacedEdge[] = [];
  const add = (edge: PlacedEdge): void => {
    edges.push(edge);
    taken.push(
      ...[edge.caption ?? [], edge.tag ?? [], edge.points.map((point) => ({ ...point, width: 0, height: 0 }))].flat(),
    );
  };
  // A line that ran behind other steps would seem to lead to them.
  const wayByHand = (from: Box, to: Box, isBack: boolean | undefined): Way => {
    const direct = wayBetween(from, to, false);
    return isBack || [...steps.values()].some((box) => crosses(direct, box))
      ? wayBetween(from, to, true, taken)
      : direct;
  };
  const addLine = (edge: Edge, route: (from: Box, to: Box, caption: Caption) => Way): void => {
    const { from, to = from, exit, label } = edge;
    const caption = captionOf(wrapLabel(edge));
    const { points, middle } =
      moved(from) || moved(to) ? wayByHand(boxOf(from), boxOf(to), exit?.back) : route(boxOf(from), boxOf(to), caption);
    add({ ...edge, points, ...(label && { caption: { ...caption, ...around(middle, caption) } }) });
  };

  for (const edge of tagged) {
    const box = boxOf(edge.from);
    const tag = { ...edge.tag, x: box.x + edge.tag.x, y: box.y + edge.tag.y };
    add({ ...edge, tag, points: wayToTag(box, tag).points });
  }
  for (const [at, edge] of forward.entries()) {
    const route = graph.edge(keyOf(edge, at));
    // A line runs straight down through its label, which would otherwise hide the bend.
    const bends = route.points.slice(1, -1).flatMap(({ x, y }: Point) =>
      (edge.label && y === route.y ? [-1, 1] : [0]).map((side) => ({
        x,
        y: y + (side * (route.height - LABEL_CLEARANCE / 2)) / 2,
      })),
    );
    addLine(edge, (from, to) => ({ points: wayDown(from, bends, to), middle: route }));
  }
  // Jumps back go round what is already there, the shortest first, so that they never push the steps out of line.
  const span = ({ from, to = from }: Edge): number => boxOf(from).y - boxOf(to).y;
  for (const edge of near.filter(({ exit }) => exit?.back).sort((a, b) => span(a) - span(b))) {
    addLine(edge, (from, to, { width }) => wayRound(from, to, taken, width));
  }
  // Tags are drawn last, so that no line crosses their text.
  edges.push(...edges.splice(0, tagged.length));
  return { steps, edges, bounds: boundsOf(taken, MARGIN) };
}

function nearnessIn(vertices: Vertex[]): (edge: Edge) => boolean {
  // How many steps lie on the longest way to each.
  const depths = new Map<Vertex, number>();
  for (const vertex of vertices.toSorted((a, b) => a.rank - b.rank)) {
    depths.set(vertex, Math.max(0, ...vertex.before.map((earlier) => (depths.get(earlier) ?? 0) + 1)));
  }
  return (edge) => {
    const { from, to } = edge;
    // A flow-wide intent leaves every step of a conversation, and so many lines would hide the rest.
    const span = Math.abs((depths.get(to ?? from) ?? 0) - (depths.get(from) ?? 0));
    return to !== undefined && span <= (isFlowWide(edge) ? 1 : LONGEST_SPAN);
  };
}

/** The tags are placed from their step's top left corner. */
function stackTags(edges: Edge[]): (Edge & { tag: Caption })[] {
  const tags = edges.map((edge) => {
    const target = edge.to ? `${edge.exit?.back ? '↑' : '↓'} ${edge.destination}` : edge.destination;
    return {
      ...edge,
      tag: captionOf(
        [...wrap(redact(target), LETTERING.size, LABEL_WIDTH.aside, 2), ...wrapLabel(edge, true)],
        TAG.padding,
      ),
    };
  });
  let y = (STEP_SIZE.height - tags.reduce((sum, { tag }) => sum + tag.height + TAG.gap, -TAG.gap)) / 2;
  for (const { tag } of tags) {
    Object.assign(tag, { x: STEP_SIZE.width + TAG.reach, y });
    y += tag.height + TAG.gap;
  }
  return tags;
}

function wrapLabel({ label, exit }: Edge, isAside = exit?.back): string[] {
  const width = isAside ? LABEL_WIDTH.aside : LABEL_WIDTH.between;
  return label ? wrap(redact(label), LETTERING.size, width, LETTERING.lines) : [];
}

function captionOf(lines: string[], padding = 0): Caption {
  const width = Math.max(0, ...lines.map((line) => Math.ceil(widthOf(line, LETTERING.size)) + 6 + 2 * padding));
  return { x: 0, y: 0, width, height: lines.length * LETTERING.lineHeight + 2 * padding, lines };
}

function around({ x, y }: Point, { width, height }: Pick<Box, 'width' | 'height'>): Box {
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
}

function boundsOf(boxes: Box[], margin = 0): Box {
  const least = (value: (box: Box) => number): number =>
    boxes.reduce((low, box) => Math.min(low, value(box)), Infinity);
  const [x, y] = [least((box) => box.x) - margin, least((box) => box.y) - margin];
  const [right, bottom] = [-least((box) => -box.x - box.width), -least((box) => -box.y - box.height)];
  return { x, y, width: right + margin - x, height: bottom + margin - y };
}
