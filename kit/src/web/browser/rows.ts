// Adds rows to the lists of a form that was made from a schema.
import { all, on } from './dom.ts';

export function enableRows(): void {
  on('click', '[data-add-row]', ({ parentElement: list }) => {
    if (list) addRow(list)?.querySelector<HTMLElement>('[name]')?.focus();
  });
}

/** Adds the rows that must exist for a control with this name to. */
export function addRowsFor(within: Element, name: string): void {
  const list = all('[data-list]', within).find(({ dataset }) => name.startsWith(dataset.list ?? ''));
  if (!list) return;
  const number = Number.parseInt(name.slice(list.dataset.list?.length), 10);
  for (let count = rowsOf(list).length; count <= number; count++) addRow(list);
  const row = rowsOf(list)[number];
  if (row) addRowsFor(row, name);
}

function rowsOf(list: HTMLElement): HTMLElement[] {
  return all(':scope > .row', list);
}

function addRow(list: HTMLElement): HTMLElement | undefined {
  const template = list.querySelector(':scope > template');
  const row = template?.innerHTML.replaceAll(list.dataset.mark ?? '', String(rowsOf(list).length));
  template?.insertAdjacentHTML('beforebegin', row ?? '');
  return rowsOf(list).at(-1);
}
