// A run's inputs, with each traced value pointed out: on its page, in its cell or on its line.

import { basename } from 'node:path';
import type { VNode } from 'preact';
import type { TraceEntry } from '../../data/artifact.ts';
import type { Box, Document, Line, Page, Piece } from '../../data/documents/document.ts';
import { valueInputsOf } from '../../run/draft.ts';
import type { Run } from '../../run/ledger/run.ts';
import { redact } from '../../system/redact.ts';
import { type Chapter, Facts, Fold, Hash, shown } from '../parts/basics.tsx';
import { Data } from '../parts/data.tsx';
import { Lines } from '../parts/lines.tsx';
import { Table } from '../parts/table.tsx';
import { type Citations, lineId, type PinnedFile } from './run-citations.ts';
import { FileOfRun } from './run-work.tsx';

/** A line, and its number in the document. */
type Numbered = Line & { number: number };

/** A document that is cited on more pages than this is shown as lines of text. */
const MOST_PAGES = 30;
/** Rows shown from the top of a sheet, for their headings, and on each side of a row that is cited. */
const [HEAD_ROWS, CONTEXT_ROWS] = [5, 2];
/** Of a line's height. */
const [FONT_SIZE, BASELINE, PADDING] = [0.85, 0.8, 0.2];

export function sourcesChapter(run: Run, { files }: Citations): Chapter | undefined {
  const values = valueInputsOf(run);
  if (values.length + files.length === 0) return undefined;
  const body = (
    <>
      {values.length > 0 && <Data value={Object.fromEntries(values)} />}
      {files.map((file) => (
        <Fold
          id={`input-${file.id}`}
          summary={
            <>
              <b>{shown(basename(file.name))}</b>
              <span class="quiet">as the run pinned it</span>
            </>
          }
        >
          <Facts of={[['SHA-256', <Hash of={file.digest} />]]} />
          {file.document ? (
            <CitedDocument file={file} document={file.document} />
          ) : (
            <FileOfRun run={run} name={file.name} digest={file.digest} marked={idsOf(file)} />
          )}
        </Fold>
      ))}
    </>
  );
  return { id: 'inputs', title: 'Inputs', body };
}

function idsOf(file: PinnedFile): Map<number, string> {
  return new Map([...file.cited.keys()].map((line) => [line, lineId(file, line)]));
}

function CitedDocument({ file, document }: { file: PinnedFile; document: Document }): VNode {
  const parts = citedParts(file, document);
  const isDrawn = parts.every(([first]) => first?.page || first?.sheet !== undefined) && parts.length <= MOST_PAGES;
  if (!isDrawn) return <Lines name={redact(document.name)} text={document.text} marked={idsOf(file)} />;
  return (
    <>
      {parts.map((lines) => {
        const { page, sheet, part } = lines[0] as Numbered;
        const title = [part, page ? `Page ${page.number}, redrawn from its text` : `Sheet ${sheet}`];
        return (
          <>
            <p class="caption">{shown(title.filter(Boolean).join(', '))}</p>
            {page ? <DrawnPage file={file} page={page} lines={lines} /> : <Sheet file={file} lines={lines} />}
          </>
        );
      })}
    </>
  );
}

/** The lines of each page or sheet that a value was traced to. */
function citedParts({ cited }: PinnedFile, { lines }: Document): Numbered[][] {
  const keyOf = ({ part, page, sheet }: Partial<Line> = {}): string => JSON.stringify([part, page?.number, sheet]);
  const parts = new Map(
    [...cited.keys()].sort((a, b) => a - b).map((line) => [keyOf(lines[line - 1]), [] as Numbered[]]),
  );
  for (const [at, line] of lines.entries()) parts.get(keyOf(line))?.push({ ...line, number: at + 1 });
  return [...parts.values()];
}

function DrawnPage({ file, page, lines }: { file: PinnedFile; page: Page; lines: Numbered[] }): VNode {
  return (
    <svg class="paper" viewBox={`0 0 ${page.width} ${page.height}`} role="img" aria-label={`Page ${page.number}`}>
      {lines.map((line) => {
        const entries = file.cited.get(line.number);
        return (
          <g id={entries && lineId(file, line.number)}>
            {entries?.map((entry) => (
              <Highlight entry={entry} line={line} />
            ))}
            {printedPieces(line).map(({ text, box: [left, top, right, bottom] }) => (
              <text
                x={left}
                y={(top + (bottom - top) * BASELINE).toFixed(1)}
                font-size={((bottom - top) * FONT_SIZE).toFixed(1)}
                textLength={(right - left).toFixed(1)}
                lengthAdjust="spacingAndGlyphs"
              >
                {text}
              </text>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** A line that holds a secret is drawn as one piece, since the label that gives it away may be in another. */
function printedPieces({ text, pieces = [] }: Line): { text: string; box: Box }[] {
  const printed = pieces.flatMap(({ start, end, box }) => (box ? { text: text.slice(start, end), box } : []));
  const [first, last] = [printed[0]?.box, printed.at(-1)?.box];
  const clean = redact(text);
  return clean === text || !first || !last ? printed : [{ text: clean, box: [first[0], first[1], last[2], first[3]] }];
}

function Highlight({ entry, line }: { entry: TraceEntry; line: Line }): VNode {
  const [left, top, right, bottom] = entry.box ?? line.pieces?.[0]?.box ?? [0, 0, 0, 0];
  const pad = Math.round((bottom - top) * PADDING);
  return (
    <rect
      class={entry.standing}
      x={left - pad}
      y={top - pad}
      width={right - left + 2 * pad}
      height={bottom - top + 2 * pad}
    >
      <title>{redact(entry.path ?? '')}</title>
    </rect>
  );
}

function Sheet({ file, lines }: { file: PinnedFile; lines: Numbered[] }): VNode {
  const isNearCited = (at: number): boolean =>
    lines.slice(Math.max(0, at - CONTEXT_ROWS), at + CONTEXT_ROWS + 1).some(({ number }) => file.cited.has(number));
  const rows = lines.filter((_, at) => at < HEAD_ROWS || isNearCited(at));
  const widest = rows.reduce((most, { pieces = [] }) => (pieces.length > most.length ? pieces : most), [] as Piece[]);
  const row = ({ text, pieces = [], number }: Numbered): VNode => {
    const entries = file.cited.get(number);
    const isCited = (cell: string | undefined): boolean =>
      entries?.some(({ locator }) => locator.includes(`cell ${cell},`)) === true;
    return (
      <tr id={entries && lineId(file, number)}>
        <th scope="row">{pieces[0]?.cell?.replace(/\D+/, '')}</th>
        {redact(text) === text ? (
          pieces.map(({ start, end, cell }) => (
            <td>{isCited(cell) ? <mark>{text.slice(start, end)}</mark> : text.slice(start, end)}</td>
          ))
        ) : (
          <td colspan={widest.length}>{redact(text)}</td>
        )}
      </tr>
    );
  };
  const letters = widest.map(({ cell = '' }) => cell.replace(/\d+/, ''));
  return <Table name={redact(`sheet ${lines[0]?.sheet}`)} head={['Row', ...letters]} items={rows} row={row} />;
}
