import type { VNode } from 'preact';
import { redact } from '../../system/redact.ts';
import { clip } from '../../system/text.ts';
import { shown } from './basics.tsx';
import { Table } from './table.tsx';

const MOST_CHARACTERS = 2_000_000;

/** A text file with its line numbers. `marked` lines are pointed out, and each has an id to link to. */
export function Lines({
  name,
  text,
  marked,
}: {
  name: string;
  text: string;
  marked?: Map<number, string> | undefined;
}): VNode {
  const lines = clip(redact(text), MOST_CHARACTERS)
    .trimEnd()
    .split(/\r\n?|\n/);
  const row = (line: string, at: number): VNode => (
    <tr id={marked?.get(at + 1)} class={marked?.has(at + 1) ? 'cited' : undefined}>
      <td>{at + 1}</td>
      <td>{shown(line)}</td>
    </tr>
  );
  return (
    <>
      <Table name={name} class="lines" items={lines} row={row} />
      {text.length > MOST_CHARACTERS && <p class="quiet">This is only the start of the file.</p>}
    </>
  );
}
