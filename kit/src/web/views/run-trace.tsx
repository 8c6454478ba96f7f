// Each value beside the line or cell that it came from.
import type { ComponentChildren, VNode } from 'preact';
import { STANDING_NAMES, type Standing, standingOf, type TraceEntry } from '../../data/artifact.ts';
import { meaningOf } from '../../data/column.ts';
import { TextIndex } from '../../data/text-index.ts';
import { asText } from '../../flow/expression.ts';
import { redactField } from '../../run/secrets.ts';
import { MOST_TRACED_IN_FULL } from '../../step-gates/gate.ts';
import { redact } from '../../system/redact.ts';
import { Badge, type Chapter, Fold, figure, shown } from '../parts/basics.tsx';
import { scalar } from '../parts/data.tsx';
import { cellClass, cells, Table } from '../parts/table.tsx';
import type { Tone } from '../protocol.ts';
import type { Citations } from './run-citations.ts';

/** What needs the reader's eye comes first. */
const TONES: Record<Standing, Tone> = { disputed: 'bad', found: 'wait', confirmed: 'good' };

interface Grid {
  columns: string[];
  rows: Map<string, Map<string, TraceEntry>>;
}

/** Only the trace gate sets `path`. */
function isProven({ path }: TraceEntry): boolean {
  return path !== undefined;
}

export function traceChapter(citations: Citations): Chapter | undefined {
  const traces = citations.traces.filter(({ entries }) => entries.length > 0);
  if (traces.length === 0) return undefined;
  const body = traces.map(({ step, entries }) => {
    const proven = entries.filter(isProven);
    const claimed = entries.filter((entry) => !isProven(entry));
    const grid = gridOf(proven);
    const byStanding = Object.keys(TONES).flatMap((standing) =>
      proven.filter((entry) => standingOf(entry) === standing),
    );
    const unlisted = proven.reduce((count, entry) => count + (entry.unlisted ?? 0), 0);
    return (
      <>
        {proven.length > 0 && (
          <p class="caption">
            {step}
            {grid && (
              <span class="quiet">
                {' '}
                against {shown(proven[0]?.source ?? '')}. A cell that the source spells differently is shown{' '}
                <span class="source">as written</span> below its value.
              </span>
            )}
          </p>
        )}
        {grid ? (
          <GridOfCells step={step} citations={citations} {...grid} />
        ) : (
          proven.length > 0 && (
            <Table
              name={`the values of ${step}`}
              class="traced"
              head={['Field', 'Value', 'The source says', 'Standing', 'Where']}
              items={byStanding}
              row={(entry) => provenRow(entry, citations)}
            />
          )
        )}
        {unlisted > 0 && (
          <p class="quiet">
            Another {figure(unlisted)} values were found in the source. Past {figure(MOST_TRACED_IN_FULL)}, not all are
            listed.
          </p>
        )}
        {claimed.length > 0 && (
          <Fold id={`claims-${step}`} summary={`Not checked: what ${step} says of its own sources`}>
            <Table
              name={`the claims of ${step}`}
              head={['Value', 'Source', 'Where']}
              items={claimed}
              row={({ value, source, locator }) => cells(scalar(value, ''), shown(source), shown(locator))}
            />
          </Fold>
        )}
      </>
    );
  });
  return { id: 'trace', title: 'Values and their sources', body };
}

/** The entries laid out as the source table has them, if they are all cells of one. */
function gridOf(entries: TraceEntry[]): Grid | undefined {
  const columns = new Set<string>();
  const rows: Grid['rows'] = new Map();
  for (const entry of entries) {
    const [, line, column] = /^((?:line|row) \d+), column (.+)$/s.exec(entry.locator) ?? [];
    if (entry.standing && entry.standing !== 'confirmed') return undefined;
    if (!line || !column || entry.source !== entries[0]?.source || rows.get(line)?.has(column)) return undefined;
    columns.add(column);
    rows.set(line, (rows.get(line) ?? new Map()).set(column, entry));
  }
  // Values picked from here and there are better listed under their fields.
  const isFull = rows.size > 1 && entries.length === rows.size * columns.size;
  return isFull ? { columns: [...columns], rows } : undefined;
}

function GridOfCells({ step, citations, columns, rows }: Grid & { step: string; citations: Citations }): VNode {
  const isFigure = columns.map((column) => typeof rows.values().next().value?.get(column)?.value === 'number');
  const cell = (entry: TraceEntry | undefined, at: number): VNode => {
    const { value, excerpt = '', path = '' } = entry ?? {};
    return (
      <td class={cellClass(value, isFigure[at])}>
        {scalar(value, path)}
        {excerpt !== asText(value) && <div class="source">{redactField(path, excerpt) || 'empty'}</div>}
      </td>
    );
  };
  const row = ([line, entries]: [string, Map<string, TraceEntry>]): VNode => (
    <tr>
      <th scope="row">{linked(line, citations.linkTo([...entries.values()][0]))}</th>
      {columns.map((column, at) => cell(entries.get(column), at))}
    </tr>
  );
  const head = columns.map((column, at) => <div class={isFigure[at] ? 'figure' : undefined}>{shown(column)}</div>);
  return <Table name={`the values of ${step}`} head={['Where', ...head]} items={[...rows]} row={row} />;
}

function provenRow(entry: TraceEntry, citations: Citations): VNode {
  const { path = '', value, excerpt = '', source, locator, doubt } = entry;
  const standing = standingOf(entry) ?? 'found';
  return cells(
    <code>{redact(path)}</code>,
    scalar(value, path),
    <>
      <span class="source">{withMark(redact(excerpt), value)}</span>
      {doubt && <div class="quiet">{shown(doubt)}</div>}
    </>,
    <Badge tone={TONES[standing]}>{STANDING_NAMES[standing]}</Badge>,
    <span class="quiet">{linked(`${source}, ${locator}`, citations.linkTo(entry))}</span>,
  );
}

function linked(place: string, id: string | undefined): ComponentChildren {
  return id ? <a href={`#${id}`}>{redact(place)}</a> : redact(place);
}

/** Points out the value as the line spells it, which for 2027-03-04 may be `4 March 2027`. */
function withMark(line: string, value: unknown): ComponentChildren {
  const index = new TextIndex([{ text: line, locator: '' }], true, {});
  const { kind, text, values } = meaningOf(value, {});
  const [found] = kind === 'text' ? index.findPhrase(text) : values.flatMap((each) => index.values.find(each));
  if (!found) return line;
  // The index holds the line in a plainer spelling, so a place in it is found again by what stands before it.
  const spelling = index.text.slice(found.start, found.end);
  const earlier = index.text.slice(0, found.start).split(spelling).length;
  const parts = line.split(spelling);
  if (parts.length !== index.text.split(spelling).length) return line;
  return [parts.slice(0, earlier).join(spelling), <mark>{spelling}</mark>, parts.slice(earlier).join(spelling)];
}
