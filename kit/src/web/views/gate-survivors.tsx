// The planted bugs that no test noticed, each under the line that it changes.
import type { VNode } from 'preact';
import { redact } from '../../system/redact.ts';
import { plural } from '../../system/text.ts';
import type { FileSurvivors } from '../../verify/report/survivors.ts';
import { Section, shown } from '../parts/basics.tsx';
import { Table } from '../parts/table.tsx';

export function Survivors({ files }: { files: FileSurvivors[] }): VNode {
  const count = files.reduce((sum, { survivors }) => sum + survivors.length, 0);
  const body = (
    <>
      <p class="quiet">
        Every test still passed with each of these changes. A few are normal: some change nothing that matters.
      </p>
      {files.map((file) => (
        <InFile {...file} />
      ))}
    </>
  );
  return <Section id="survivors" title="Planted bugs that no test noticed" count={count} body={body} />;
}

function InFile({ path, caught, survivors }: FileSurvivors): VNode {
  const lines = survivors.flatMap(({ line, was, planted }, at) => [
    ...(survivors[at - 1]?.line === line ? [] : [{ line, sign: '-', text: was }]),
    { line: undefined, sign: '+', text: planted },
  ]);
  const row = ({ line, sign, text }: (typeof lines)[number]): VNode => (
    <tr class={sign === '+' ? 'added' : 'removed'}>
      <td>{line}</td>
      <td>{sign}</td>
      <td>{shown(redact(text))}</td>
    </tr>
  );
  return (
    <>
      <p class="caption">
        <code>{shown(path)}</code> <span class="quiet">{plural(caught, 'other was', 'others were')} caught</span>
      </p>
      <Table name={`the planted bugs in ${path}`} class="lines diff" items={lines} row={row} />
    </>
  );
}
