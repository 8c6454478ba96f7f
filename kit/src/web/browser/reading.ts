// Local times, links into folded parts, and printing with nothing folded.
import { all, on, onContent } from './dom.ts';

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function enableReading(): void {
  onContent(() => localiseTimes(document));
  on(
    'click',
    'a[href^="#"]',
    (link, { defaultPrevented }) => defaultPrevented || unfold(link.getAttribute('href') ?? ''),
  );
  unfold(location.hash);

  let folded: HTMLDetailsElement[] = [];
  addEventListener('beforeprint', () => {
    folded = all('details:not([open])');
    for (const details of folded) details.open = true;
    // Paper travels, so it keeps the time zone.
    for (const time of all<HTMLTimeElement>('time[title]')) time.textContent = time.title;
  });
  addEventListener('afterprint', () => {
    for (const details of folded) details.open = false;
    localiseTimes(document);
  });
}

export function localiseTimes(within: ParentNode): void {
  for (const time of all<HTMLTimeElement>('time:not(:empty)', within)) {
    time.title ||= time.textContent ?? '';
    if (Date.parse(time.dateTime)) time.textContent = FORMAT.format(new Date(time.dateTime));
  }
}

function targetOf(hash: string): HTMLElement | null {
  const [id = ''] = new URLSearchParams(hash.slice(1)).keys();
  return document.getElementById(id);
}

export function unfold(hash: string): void {
  for (let part = targetOf(hash); part; part = part.parentElement) {
    if (part instanceof HTMLDetailsElement) part.open = true;
  }
}
