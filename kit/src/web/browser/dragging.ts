// Moving a step, by pointer or by Shift and an arrow key, and drawing a new edge from its port.
import { type Box, centreOf, curveThrough, type Point, wayBetween, wayToTag } from '../graph/geometry.ts';
import { canAct, refusalOf } from './actions.ts';
import { all, on } from './dom.ts';
import { sendEdits } from './editing.ts';
import { holdStill, refresh } from './live.ts';
import { say } from './messages.ts';

const EDITABLE_STEP = '.graph.editable .step';
/** A pointer that moves less than this has clicked. */
const LEAST_DRAG = 4;
const GRID = 8;
const NUDGES: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const SAVE_AFTER_MS = 500;

/** The steps that have been moved and not yet sent, each with the hold that keeps it where it was put. */
const unsaved = new Map<SVGAElement, () => void>();
let timer: number | undefined;

export function enableDragging(): void {
  on<'pointerdown', SVGAElement>('pointerdown', EDITABLE_STEP, (step, event) => {
    // A finger scrolls the drawing.
    if (!canAct() || event.button !== 0 || event.pointerType === 'touch') return;
    event.preventDefault();
    if ((event.target as Element).matches('.port')) drawEdge(step, event);
    else drag(step, event);
  });
  on<'keydown', SVGAElement>('keydown', EDITABLE_STEP, (step, event) => {
    const nudge = NUDGES[event.key];
    if (!canAct() || !nudge || !event.shiftKey) return;
    event.preventDefault();
    const { x, y } = boxOf(step);
    place(step, { x: x + nudge.x * GRID * 2, y: y + nudge.y * GRID * 2 });
    saveSoon(step, SAVE_AFTER_MS);
  });
}

/** Calls `move` with each point in the drawing's own units, and `drop` unless the pointer only clicked. */
function follow(
  step: SVGAElement,
  start: PointerEvent,
  move: (at: Point, from: Point) => void,
  drop: (event: PointerEvent) => unknown,
): void {
  const pointOf = ({ clientX, clientY }: PointerEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(step.ownerSVGElement?.getScreenCTM()?.inverse());
  const from = pointOf(start);
  const tracking = new AbortController();
  const { signal } = tracking;
  signal.addEventListener('abort', holdStill());
  let hasMoved = false;
  const onMove = (event: PointerEvent): void => {
    hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) >= LEAST_DRAG;
    if (hasMoved) move(pointOf(event), from);
  };
  const onUp = (event: PointerEvent): void => {
    // The click that ends a drag must not follow the step's link.
    setTimeout(() => tracking.abort());
    if (hasMoved) drop(event);
  };
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
  addEventListener('click', (event) => hasMoved && event.preventDefault(), { signal, capture: true });
}

function drag(step: SVGAElement, event: PointerEvent): void {
  const { x, y } = boxOf(step);
  const snap = (distance: number): number => Math.round(distance / GRID) * GRID;
  follow(
    step,
    event,
    (at, from) => place(step, { x: x + snap(at.x - from.x), y: y + snap(at.y - from.y) }),
    () => saveSoon(step, 0),
  );
}

/** Opens the step's form with the edge filled in, since its kind is still to be chosen. */
function drawEdge(step: SVGAElement, event: PointerEvent): void {
  const line = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  line.classList.add('sketch');
  const move = (at: Point, from: Point): void => {
    line.setAttribute('d', curveThrough([from, at]));
    step.ownerSVGElement?.append(line);
  };
  follow(step, event, move, ({ clientX, clientY }) => {
    line.remove();
    const to = document.elementFromPoint(clientX, clientY)?.closest<SVGElement>('.step')?.dataset.step;
    const form = document.getElementById(`connect-${step.dataset.step}`);
    const target = form?.querySelector<HTMLInputElement>('[name=to]');
    if (!to || !form || !target) return;
    form.closest('details')?.setAttribute('open', '');
    target.value = to;
    target.dispatchEvent(new Event('input', { bubbles: true }));
    form.scrollIntoView({ block: 'center' });
    form.querySelector('select')?.focus();
  });
}

/** Of a step, or of a tag. */
function boxOf(shape: Element): Box {
  const rect = shape.querySelector('rect');
  const { e = 0, f = 0 } = (rect?.parentNode as SVGGElement | null)?.transform.baseVal.getItem(0).matrix ?? {};
  const { x = 0, y = 0, width = 0, height = 0 } = rect?.getBBox() ?? {};
  return { x: x + e, y: y + f, width, height };
}

function place(step: SVGAElement, to: Point): void {
  const svg = step.ownerSVGElement ?? step;
  const translate = (group: Element | null, { x, y }: Point): void =>
    group?.setAttribute('transform', `translate(${x} ${y})`);
  const boxNamed = (id = ''): Box => boxOf(svg.querySelector(`[data-step="${CSS.escape(id)}"]`) ?? step);
  const before = boxOf(step);
  const id = CSS.escape(step.dataset.step ?? '');
  translate(step.querySelector('g'), to);
  for (const edge of all<SVGGElement>(`.edge:is([data-from="${id}"], [data-to="${id}"])`, svg)) {
    const tag = edge.querySelector('.tag');
    if (tag) {
      const { x, y } = centreOf(boxOf(tag));
      translate(tag, { x: x + to.x - before.x, y: y + to.y - before.y });
    }
    const from = boxNamed(edge.dataset.from);
    const way = tag ? wayToTag(from, boxOf(tag)) : wayBetween(from, boxNamed(edge.dataset.to), 'back' in edge.dataset);
    edge.querySelector('path')?.setAttribute('d', curveThrough(way.points));
    translate(edge.querySelector('.caption'), way.middle);
  }
}

function saveSoon(step: SVGAElement, delay: number): void {
  if (!unsaved.has(step)) unsaved.set(step, holdStill());
  clearTimeout(timer);
  timer = setTimeout(saveMoves, delay);
}

async function saveMoves(): Promise<void> {
  const moves = [...unsaved];
  unsaved.clear();
  const reply = await sendEdits(
    moves.map(([step]) => {
      const { x, y } = boxOf(step);
      return { op: 'move', step: step.dataset.step, x, y };
    }),
  );
  for (const [, release] of moves) release();
  const refusal = refusalOf(reply);
  if (refusal) return say('outcome', refusal, { label: 'Put it back', act: () => location.reload() });
  await refresh(true);
  say('outcome', reply.message);
}
