// Zoom, and the arrow keys. A drawing is one stop for the Tab key, however many steps it has.
import { all, on, onContent } from './dom.ts';

/** Text is easy to read at `easy`. A drawing shrinks to `legible` only where that shows the whole of it. */
const ZOOM = { least: 0.1, legible: 0.75, easy: 0.85, most: 3 };
const STRIDES: Record<string, number> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};
/** By the id of each drawing that the reader has zoomed. Any other fits the room that it has. */
const scales = new Map<string, number>();

export function enableGraphs(): void {
  onContent(fitAll);
  for (const graph of all('.graph'))
    centre(
      graph,
      graph.querySelector('.step.bad, .step.doubt, .step.wait, .step.busy') ?? graph.querySelector('.step'),
    );

  on('click', '[data-zoom]', (button) => {
    const graph = button.closest<HTMLElement>('.graph');
    if (graph) zoom(graph, Number(button.dataset.zoom));
  });
  on('click', '[data-widen]', () => {
    document.body.classList.toggle('widened');
    fitAll();
  });
  // A link in the text brings its step into view in the drawing too.
  on('click', '.columns a[href^="#"]:not(.step)', (link) => {
    const step = document.querySelector(`.step[href="${CSS.escape(link.getAttribute('href') ?? '')}"]`);
    const graph = step?.closest<HTMLElement>('.graph');
    if (graph) centre(graph, step);
  });
  addEventListener('resize', fitAll);
  // A sub-flow's drawing has no width until it is unfolded.
  document.addEventListener('toggle', ({ target }) => (target as Element).querySelector('.graph') && fitAll(), true);
  on<'keydown', SVGAElement>('keydown', '.graph .step', (step, event) => {
    const stride = STRIDES[event.key];
    if (stride === undefined || event.shiftKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const steps = all<SVGAElement>('.step', step.ownerSVGElement ?? step);
    steps[Math.max(0, Math.min(steps.length - 1, steps.indexOf(step) + stride))]?.focus();
  });
  on<'focusin', SVGAElement>('focusin', '.graph .step', (step) => {
    for (const other of all<SVGAElement>('.step[tabindex="0"]', step.ownerSVGElement ?? step)) other.tabIndex = -1;
    step.tabIndex = 0;
  });
}

function fitAll(): void {
  const isWidened = document.body.classList.contains('widened');
  for (const button of all('[data-widen]')) button.ariaPressed = String(isWidened);
  for (const graph of all('.columns > .graph')) makeRoom(graph);
  for (const graph of all('.graph')) zoom(graph, 1);
}

/** A drawing that could not be read whole beside the text goes above it, across the page. */
function makeRoom(graph: HTMLElement): void {
  const width = graph.querySelector<SVGSVGElement>('.canvas > svg')?.viewBox.baseVal.width ?? 0;
  graph.parentElement?.classList.remove('stacked');
  graph.parentElement?.classList.toggle('stacked', width * ZOOM.easy > graph.clientWidth);
}

function zoom(graph: HTMLElement, factor: number): void {
  const [canvas, svg] = [graph.querySelector('.canvas'), graph.querySelector<SVGSVGElement>('.canvas > svg')];
  if (!canvas?.clientWidth || !svg) return;
  const { width } = svg.viewBox.baseVal;
  const whole = Math.min(1, canvas.clientWidth / width);
  const before = scales.get(graph.id) ?? (whole >= ZOOM.legible ? whole : ZOOM.easy);
  const scale = Math.max(ZOOM.least, Math.min(ZOOM.most, before * factor));
  const [x, y] = [canvas.scrollLeft + canvas.clientWidth / 2, canvas.scrollTop + canvas.clientHeight / 2];
  svg.style.setProperty('--width', `${Math.floor(width * scale)}px`);
  if (factor === 1) return;
  scales.set(graph.id, scale);
  canvas.scrollTo((x * scale) / before - canvas.clientWidth / 2, (y * scale) / before - canvas.clientHeight / 2);
}

function centre(graph: HTMLElement, step: Element | null): void {
  const canvas = graph.querySelector('.canvas');
  if (!canvas || !step) return;
  const [outer, inner] = [canvas.getBoundingClientRect(), step.getBoundingClientRect()];
  canvas.scrollBy(
    inner.x + inner.width / 2 - outer.x - outer.width / 2,
    inner.y + inner.height / 2 - outer.y - outer.height / 2,
  );
}
