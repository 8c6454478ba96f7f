// Searches and extends long tables, whose later rows wait in a template.
import { ROWS_AT_ONCE } from '../protocol.ts';
import { all, on } from './dom.ts';
import { localiseTimes, unfold } from './reading.ts';

interface Listing {
  rows: Element[];
  /** Each row's text in lower case, once there has been a search. */
  texts?: string[];
  limit: number;
}

const PRINTED_ROWS = 2000;
const ROWS_AFTER_TARGET = 10;
const listings = new WeakMap<Element, Listing>();

export function enableTables(): void {
  on('input', '.long > input', ({ parentElement: table }) => table && show(table, () => ROWS_AT_ONCE));
  on('click', '.long > footer button', (button) => {
    const table = button.closest('.long');
    if (table) show(table, (limit) => limit + Math.min(limit * 3, 1000));
  });
  on('click', 'a[href^="#line-"]', (link) => showRow(link.getAttribute('href') ?? ''));
  let limits: [Element, number][] = [];
  addEventListener('beforeprint', () => {
    limits = all('.long').map((table) => [table, listingOf(table).limit]);
    for (const [table] of limits) show(table, (limit) => Math.max(limit, PRINTED_ROWS));
  });
  addEventListener('afterprint', () => {
    for (const [table, limit] of limits) show(table, () => limit);
  });
}

/** Brings out a row that a link points at, if it is still waiting or a search has hidden it. */
function showRow(hash: string): void {
  if (document.getElementById(hash.slice(1))) return;
  for (const table of all('.long')) {
    const at = listingOf(table).rows.findIndex(({ id }) => id === hash.slice(1));
    if (at < 0) continue;
    for (const search of all<HTMLInputElement>(':scope > input', table)) search.value = '';
    show(table, (limit) => Math.max(limit, at + ROWS_AFTER_TARGET));
    unfold(hash);
  }
}

function listingOf(table: Element): Listing {
  const [body, later] = all(':scope > .scroll > table > :is(tbody, template)', table);
  const listing = listings.get(table) ?? {
    rows: [...(body?.children ?? []), ...(later as HTMLTemplateElement).content.children],
    limit: ROWS_AT_ONCE,
  };
  listings.set(table, listing);
  return listing;
}

function show(table: Element, nextLimit: (limit: number) => number): void {
  const listing = listingOf(table);
  const words = fold(table.querySelector('input')?.value ?? '')
    .split(/\s+/)
    .filter(Boolean);
  if (words.length > 0)
    listing.texts ??= listing.rows.map((row) => fold([...row.children].map((cell) => cell.textContent).join(' ')));
  const found = listing.rows.filter((_, at) => words.every((word) => listing.texts?.[at]?.includes(word)));
  listing.limit = nextLimit(listing.limit);
  const shown = found.slice(0, listing.limit);
  table.querySelector('tbody')?.replaceChildren(...shown);
  localiseTimes(table);

  const [count, more] = all(':scope > footer > *', table);
  const matching = words.length > 0 ? ' that match' : '';
  if (count)
    count.textContent = `Showing ${shown.length.toLocaleString('en')} of ${found.length.toLocaleString('en')}${matching}`;
  if (more) more.hidden = shown.length === found.length;
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
