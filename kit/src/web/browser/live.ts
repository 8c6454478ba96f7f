// Keeps the page current, without ever changing what a person is about to decide on.
import { all, announceContent, toast } from './dom.ts';
import { fetchWithToken } from './token.ts';

const POLL_MS = 1000;

const [firstLoad] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
let version = `"${firstLoad?.serverTiming[0]?.description}"`;
/** Counts requests, so that a slow answer cannot replace a newer one. */
let newest = 0;
let isHeldBack = false;

export function keepCurrent(): void {
  const poll = async (): Promise<void> => {
    const began = performance.now();
    if (!document.hidden && !isHeldBack && !isInUse()) await refresh(false);
    // A page that is slow to make is asked for less often.
    setTimeout(poll, POLL_MS + 3 * (performance.now() - began));
  };
  setTimeout(poll, POLL_MS);
}

/** A page loads locked, since the browser asks for it with no token. This fetches what it holds. */
export async function showContent(): Promise<void> {
  const locked = document.getElementById('locked')?.closest('main');
  if (!locked) return;
  locked.hidden = true;
  await refresh(true);
  locked.hidden = false;
  // The place that the address names did not exist when the browser looked for it.
  if (location.hash) location.replace(location.hash);
}

/** `isAsked` is true after the person's own action, when they expect the page to change. */
export async function refresh(isAsked: boolean): Promise<void> {
  const turn = ++newest;
  const answer = await fetchWithToken(location.pathname, { 'if-none-match': version })
    .then(async (response) => ({ etag: response.headers.get('etag') ?? '', html: await response.text() }))
    .catch(() => undefined);
  document.body.classList.toggle('offline', !answer);
  if (!answer?.html || turn !== newest) return;
  const next = new DOMParser().parseFromString(answer.html, 'text/html');
  const asked = subjectsOf(document);
  if (!isAsked && isInUse()) return;
  if (!isAsked && asked && asked !== subjectsOf(next)) {
    isHeldBack = true;
    toast('This has changed since you opened it.', { label: 'Show the latest', act: () => refresh(true) });
    return;
  }
  if (isHeldBack) toast();
  isHeldBack = false;
  version = answer.etag;
  replaceContent(next);
}

function subjectsOf(page: Document): string {
  return all('[data-subject]', page)
    .map(({ dataset }) => dataset.subject)
    .join();
}

/** Something is being typed, dragged, selected or sent, and would be lost. */
function isInUse(): boolean {
  const isTypedIn = all<HTMLInputElement>('main input, main textarea').some(
    ({ value, defaultValue }) => value !== defaultValue,
  );
  return isTypedIn || document.querySelector('[aria-busy]') !== null || getSelection()?.isCollapsed === false;
}

/** Keeps what is unfolded, scrolled and focused. */
function replaceContent(next: Document): void {
  const [main, fresh] = [document.querySelector('main'), next.querySelector('main')];
  if (!main || !fresh) return;
  const folds = all<HTMLDetailsElement>('details[id]').map(({ id, open }) => ({ id, open }));
  const scrolls = all('.canvas').map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
  const focused = document.activeElement;
  const step = focused instanceof SVGElement ? focused.dataset.step : undefined;
  const place = focused?.closest('main [id]')?.id;

  main.replaceWith(fresh);
  document.title = next.title;
  document.querySelector('.brand')?.replaceWith(...all('.brand', next));
  for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute('open', open);
  announceContent();
  for (const [at, canvas] of all('.canvas').entries()) canvas.scrollTo(scrolls[at] ?? {});
  if (place === undefined) return;
  const home = document.getElementById(place) ?? fresh;
  const target = home.querySelector<HTMLElement>(step ? `[data-step="${CSS.escape(step)}"]` : 'summary, button, a');
  (home === fresh ? fresh : target)?.focus({ preventScroll: true });
}
