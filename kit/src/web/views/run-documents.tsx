// The documents that a run wrote: what is in each, and a copy to send on.
import { basename } from 'node:path';
import type { VNode } from 'preact';
import { type Block, type Document, isGrid } from '../../data/documents/document.ts';
import { formatOf } from '../../data/documents/formats.ts';
import { canHoldNotice } from '../../data/writers/notice.ts';
import { documentsOf } from '../../run/draft.ts';
import { whyNotExported } from '../../run/export.ts';
import type { Run } from '../../run/ledger/run.ts';
import type { Inspection } from '../../run/status.ts';
import { redact } from '../../system/redact.ts';
import { shown } from '../parts/basics.tsx';
import { cellClass, Table } from '../parts/table.tsx';
import { readPinned } from './run-citations.ts';

export const MOST_DOCUMENTS = 20;

/** Those that are not plain text, by their path from the run's folder. */
export type Written = Map<string, Document | undefined>;

export async function readWritten(run: Run): Promise<Written> {
  const written: Written = new Map();
  for (const [name, digest] of Object.entries(documentsOf(run)).slice(0, MOST_DOCUMENTS)) {
    if (['xlsx', 'docx', 'pdf', 'html'].includes(formatOf({ name }).name))
      written.set(name, await readPinned(run, { name, digest }));
  }
  return written;
}

export function Downloads(inspection: Inspection): VNode | null {
  const { run } = inspection;
  if (whyNotExported(inspection)) return null;
  const links = Object.keys(documentsOf(run))
    .slice(0, MOST_DOCUMENTS)
    .map((path) => {
      const mustSayInName = run.state.name !== 'APPROVED' && !canHoldNotice(path);
      const query = new URLSearchParams({ run: run.id, file: path });
      return (
        <a
          class="button"
          href={`/download?${query}`}
          download={redact(`${mustSayInName ? 'DRAFT ' : ''}${basename(path)}`)}
        >
          Download {shown(basename(path))}
        </a>
      );
    });
  return <p class="downloads">{links}</p>;
}

export function DocumentContent({ document }: { document: Document }): VNode {
  const sections: Block[][] = [];
  for (const block of document.blocks) {
    const last = sections.at(-1);
    if (last?.[0] && !isGrid(last[0]) && !isGrid(block)) last.push(block);
    else sections.push([block]);
  }
  return <>{sections.map((blocks) => sectionOf(blocks, document.name))}</>;
}

/** One table, or the lines between two. */
function sectionOf(blocks: Block[], name: string): VNode | null {
  const [grid] = blocks.filter(isGrid);
  if (!grid) {
    // A sheet's title is left to its table.
    const lines = blocks.flatMap((block) => (isGrid(block) || block.sheet !== undefined ? [] : block.text));
    const text = lines.join('\n').trim();
    return text ? <pre>{shown(text)}</pre> : null;
  }
  const [header, ...rows] = grid.rows;
  const width = grid.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const padded = (cells: unknown[] = []): unknown[] => Array.from({ length: width }, (_, at) => cells[at] ?? '');
  const headingOf = (cell: unknown, at: number): VNode => (
    <div class={cellClass('', typeof rows[0]?.cells[at] === 'number')}>{shown(String(cell))}</div>
  );
  const table = (
    <Table
      name={redact(grid.sheet ?? name)}
      head={padded(header?.cells).map(headingOf)}
      items={rows}
      row={({ cells }) => (
        <tr>
          {padded(cells).map((cell) => (
            <td class={cellClass(cell, typeof cell === 'number')}>{shown(String(cell))}</td>
          ))}
        </tr>
      )}
    />
  );
  return (
    <>
      {grid.sheet !== undefined && (
        <p class="caption">
          Sheet {shown(grid.sheet)}
          {grid.hidden && ' (hidden)'}
        </p>
      )}
      {table}
    </>
  );
}
