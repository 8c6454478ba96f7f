// Keeps the page current, without ever changing what a person is about to decide on. A page that is not current says so.
import { replaceContent } from './content.ts';
import { all } from './dom.ts';
import { say } from './messages.ts';
import { fetchWithToken } from './token.ts';
import { hasUnsentText } from './typed.ts';

const POLL_MS = 1000;
export const STANDING_EVENT = 'sopkit-standing';
const WARNINGS = {
  current: '',
  behind: 'This has changed since you opened it.',
  offline: 'Server stopped. This page is no longer kept current. Run `sopkit serve` again, and open its new link.',
  'shut-out':
    'This page’s link is from an earlier server, so it is no longer kept current. Open the link that `sopkit serve` shows now.',
};
type Standing = keyof typeof WARNINGS;

let standing: Standing = 'current';
/** The newest version that the server has sent, and its page for as long as that is not the one on show. */
let version = '';
let unshown: Document | undefined;
/** One request at a time, so that a slow answer cannot replace a newer one. */
let lastLook = Promise.resolve();
const holds = { taken: 0, released: 0 };

export function isCurrent(): boolean {
  return standing === 'current';
}

export function keepCurrent(): void {
  const poll = async (): Promise<void> => {
    const began = performance.now();
    if (!document.hidden) await refresh(false);
    // A page that is slow to make is asked for less often.
    setTimeout(poll, POLL_MS + 3 * (performance.now() - began));
  };
  setTimeout(poll, POLL_MS);
  document.addEventListener('visibilitychange', () => document.hidden || refresh(false));
  document.addEventListener('compositionstart', () => addEventListener('compositionend', holdStill(), { once: true }));
}

/** Keeps the content in place, as during a drag or a request, until the function that this gives is called. */
export function holdStill(): () => void {
  holds.taken++;
  return () => void holds.released++;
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
export function refresh(isAsked: boolean): Promise<void> {
  lastLook = lastLook.then(() => look(isAsked)).catch(reportError);
  return lastLook;
}

async function look(isAsked: boolean): Promise<void> {
  const { released } = holds;
  // A question that times out changes the page, though no file has changed.
  for (const question of all('[data-until]').filter(({ dataset }) => Date.parse(dataset.until ?? '') <= Date.now())) {
    delete question.dataset.until;
    version = '';
  }
  const answer = await fetchWithToken(location.pathname + location.search, { 'if-none-match': version })
    .then(async (response) => ({ response, html: await response.text() }))
    .catch(() => undefined);
  if (!answer) return stand('offline');
  const { response, html } = answer;
  // The locked page explains itself.
  if (response.status === 401) return stand(document.getElementById('locked') ? 'current' : 'shut-out');
  if (html) {
    version = response.headers.get('etag') ?? '';
    unshown = new DOMParser().parseFromString(html, 'text/html');
  }
  // An answer that was on its way during a hold may be older than what was done in it.
  if (holds.taken > released) return;
  if (unshown && !isAsked && wouldDisturb(unshown)) return stand('behind');
  if (unshown) replaceContent(unshown);
  unshown = undefined;
  stand('current');
}

function stand(now: Standing): void {
  if (now === standing) return;
  standing = now;
  say('standing', WARNINGS[now], now === 'behind' ? { label: 'Show the latest', act: () => refresh(true) } : undefined);
  document.dispatchEvent(new Event(STANDING_EVENT));
}

/** The person may be deciding on what is shown, editing it, or copying from it. */
function wouldDisturb(next: Document): boolean {
  const differs = (key: 'subject' | 'base'): boolean => {
    const shown = marksOf(document, key);
    return shown !== '' && shown !== marksOf(next, key);
  };
  return differs('subject') || (differs('base') && hasUnsentText()) || getSelection()?.isCollapsed === false;
}

/** The hashes of what a page asks about, or of the file that it edits. */
export function marksOf(page: Document, key: 'subject' | 'base'): string {
  return all(`[data-${key}]`, page)
    .map(({ dataset }) => dataset[key])
    .join();
}
