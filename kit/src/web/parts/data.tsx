// A step's data, for people who would rather not read JSON.
import type { ComponentChildren, VNode } from 'preact';
import { isRecord, member } from '../../data/json.ts';
import { hideField, redactField } from '../../run/secrets.ts';
import { redact } from '../../system/redact.ts';
import { Facts, shown } from './basics.tsx';
import { Markdown } from './markdown.tsx';
import { cellClass, cells, Table } from './table.tsx';

/** Records with more keys than this between them are no table. */
const MOST_COLUMNS = 24;
/** A list of plain values that is longer than this becomes a table, which can be searched. */
const MOST_BULLETS = 20;

export function Data({ value: given, name = '' }: { value: unknown; name?: string }): VNode {
  const value = hideField(name, given);
  const document = documentOf(value);
  if (document !== undefined) return <Markdown text={document} />;
  if (Array.isArray(value) && value.length > 0) return <List items={value} name={name} />;
  if (!isRecord(value) || Object.keys(value).length === 0) return <span class="value">{scalar(value, name)}</span>;
  const entries = Object.entries(value);
  const isBroad = ([, inner]: [string, unknown]): boolean => Array.isArray(inner) && inner.some(isRecord);
  return (
    <>
      <Facts
        of={entries
          .filter((entry) => !isBroad(entry))
          .map(([key, inner]) => [redact(key), <Data value={inner} name={key} />])}
      />
      {entries.filter(isBroad).map(([key, inner]) => (
        <>
          <p class="caption">{redact(key)}</p>
          <Data value={inner} name={key} />
        </>
      ))}
    </>
  );
}

/** The text of what `render` and its like give: `{ file, text }`. */
export function documentOf(value: unknown): string | undefined {
  const text = member(value, 'text');
  const isDocument =
    typeof text === 'string' && Object.keys(value as object).every((key) => key === 'text' || key === 'file');
  return isDocument ? text : undefined;
}

export function holdsDocument(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return documentOf(value) !== undefined || Object.values(value).some(holdsDocument);
}

/** A value as text. Its name is what marks a password as one. */
export function scalar(value: unknown, name: string): ComponentChildren {
  if (value === undefined) return null;
  if (typeof value !== 'string' && typeof value !== 'number')
    return <span class="quiet">{shown(JSON.stringify(value))}</span>;
  return value === '' ? <span class="quiet">empty</span> : shown(redactField(name, String(value)));
}

function List({ items, name }: { items: unknown[]; name: string }): VNode {
  const inner = (value: unknown, key: string): ComponentChildren =>
    typeof value === 'object' && value !== null ? <Data value={value} name={key} /> : scalar(value, key);
  const label = redact(name) || 'the list';
  const columns = items.every(isRecord) ? [...new Set(items.flatMap(Object.keys))] : [];
  if (columns.length === 0 || columns.length > MOST_COLUMNS) {
    if (items.length > MOST_BULLETS)
      return <Table name={label} items={items} row={(item) => cells(inner(item, name))} />;
    return (
      <ul>
        {items.map((item) => (
          <li>{inner(item, name)}</li>
        ))}
      </ul>
    );
  }
  const isFigure = columns.map((key) => typeof member(items[0], key) === 'number');
  const head = columns.map((key, at) => <div class={isFigure[at] ? 'figure' : undefined}>{redact(key)}</div>);
  const row = (item: unknown): VNode => (
    <tr>
      {columns.map((key, at) => (
        <td class={cellClass(member(item, key), isFigure[at])}>{inner(member(item, key), key)}</td>
      ))}
    </tr>
  );
  return <Table name={label} head={head} items={items} row={row} />;
}
