// The two lists from which the live site starts: runs, and SOPs.
import type { VNode } from 'preact';
import { SOPS_FOLDER } from '../../config/paths.ts';
import type { RunSummary } from '../../run/list.ts';
import type { Plan } from '../../run/plan.ts';
import { listSome, plural } from '../../system/text.ts';
import type { Page } from '../document.tsx';
import { Badge, Heading, Section, shown, Time } from '../parts/basics.tsx';
import { cells, Table } from '../parts/table.tsx';
import { RunState } from './run-state.tsx';

export function runsPage(runs: RunSummary[]): Page {
  const needsPerson = ({ state, tampered }: RunSummary): boolean =>
    state === 'WAITING_APPROVAL' || state === 'OK_FOR_REVIEW' || tampered.length > 0;
  const groups = [
    { id: 'open', title: 'Waiting for a person', items: runs.filter(needsPerson) },
    {
      id: 'others',
      title: runs.some(needsPerson) ? 'Other runs' : 'All runs',
      items: runs.filter((run) => !needsPerson(run)),
    },
  ];
  const body = (
    <>
      <Heading title="Runs" />
      {runs.length === 0 && (
        <p class="card quiet">
          There are no runs yet. Start one with <code>sopkit run FLOW</code>, or try <code>sopkit demo</code>.
        </p>
      )}
      {groups.map(
        ({ id, title, items }) =>
          items.length > 0 && (
            <Section
              id={id}
              title={title}
              count={items.length}
              body={
                <Table
                  name={title}
                  class="listing runs"
                  head={['Run', 'Procedure', 'State', 'Updated']}
                  items={items}
                  row={runRow}
                />
              }
            />
          ),
      )}
    </>
  );
  return { title: 'Runs', body };
}

function runRow(run: RunSummary): VNode {
  const { run_id, flow, waiting, updated_at, active } = run;
  return cells(
    <a href={`/runs/${encodeURIComponent(run_id)}`}>{run_id}</a>,
    shown(flow),
    <>
      {active ? <Badge tone="busy">Running</Badge> : <RunState {...run} />}{' '}
      {waiting.length > 0 && <span class="quiet">at {listSome(waiting, 3)}</span>}
    </>,
    <Time at={updated_at} />,
  );
}

export function sopsPage(plans: Plan[]): Page {
  const body = (
    <>
      <Heading title="Procedures" />
      <div class="card">
        {plans.length > 0 ? (
          <Table
            name="procedures"
            class="listing"
            head={['Procedure', 'What it does', 'Steps', 'Checks']}
            items={plans}
            row={sopRow}
          />
        ) : (
          <p class="quiet">
            This project has no SOP. Write one as <code>{SOPS_FOLDER}/NAME.sop.md</code>.
          </p>
        )}
      </div>
    </>
  );
  return { title: 'Procedures', body };
}

function sopRow({ procedure: { main, flows }, problems }: Plan): VNode {
  const flow = flows[main];
  return cells(
    <>
      <a href={`/${main.split('/').map(encodeURIComponent).join('/')}`}>{shown(flow?.title ?? main)}</a>
      <small>{main}</small>
    </>,
    shown(flow?.description ?? ''),
    plural(flow?.steps.length ?? 0, 'step'),
    <Soundness problems={problems} />,
  );
}

export function Soundness({ problems }: Pick<Plan, 'problems'>): VNode {
  return problems.length > 0 ? (
    <Badge tone="bad">{plural(problems.length, 'problem')}</Badge>
  ) : (
    <Badge tone="good">Checks pass</Badge>
  );
}
