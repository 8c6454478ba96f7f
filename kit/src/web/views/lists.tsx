// The two lists from which the live site starts: runs, and SOPs.
import type { VNode } from 'preact';
import { SOPS_FOLDER } from '../../config/paths.ts';
import { openNeeds, type RunSummary } from '../../run/list.ts';
import type { Plan } from '../../run/plan.ts';
import { filterRuns, type RunFilter } from '../../run/register.ts';
import { describeNeeds } from '../../run/text/list.ts';
import { redact } from '../../system/redact.ts';
import { listSome, plural } from '../../system/text.ts';
import type { Page } from '../document.tsx';
import { Badge, figure, Heading, Section, shown, Time } from '../parts/basics.tsx';
import { cells, Table } from '../parts/table.tsx';
import { RUN_STATES, RunState } from './run-state.tsx';

const GROUPS = { open: 'Waiting for a person', damaged: 'Tampered with or unreadable', others: 'Other runs' };

function groupOf(run: RunSummary): keyof typeof GROUPS {
  if (run.tampered.length > 0 || run.state === 'UNREADABLE') return 'damaged';
  return openNeeds(run).length > 0 ? 'open' : 'others';
}

export function runsPage(all: RunSummary[], filter: RunFilter): Page {
  const runs = filterRuns(all, filter);
  const sections = Object.entries(GROUPS).map(([id, name]) => {
    const items = runs.filter((run) => groupOf(run) === id);
    const title = id === 'others' && items.length === all.length ? 'All runs' : name;
    const head = ['Run', 'Procedure', 'State', 'Updated'];
    const table = <Table name={title} class="listing runs" head={head} items={items} row={runRow} />;
    return items.length > 0 && <Section id={id} title={title} count={items.length} body={table} />;
  });
  const body = (
    <>
      <Heading title="Runs" />
      {all.length === 0 ? (
        <p class="card quiet">
          There are no runs yet. Start one with <code>sopkit run FLOW</code>, or try <code>sopkit demo</code>.
        </p>
      ) : (
        <Filter all={all} filter={filter} count={runs.length} />
      )}
      {sections}
    </>
  );
  return { title: 'Runs', body };
}

function Filter({ all, filter, count }: { all: RunSummary[]; filter: RunFilter; count: number }): VNode {
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value));
  const choice = (label: string, name: 'sop' | 'state', options: Iterable<[value: string, text: string]>): VNode => (
    <label>
      {label}
      <select name={name}>
        <option value="">All</option>
        {[...options].map(([value, text]) => (
          <option value={value} selected={value === filter[name]}>
            {redact(text)}
          </option>
        ))}
      </select>
    </label>
  );
  const states = Object.entries(RUN_STATES).map(([state, [name]]): [string, string] => [state, name]);
  return (
    <form id="filter" class="card" action="/">
      <div class="fields">
        {choice('Procedure', 'sop', new Map(all.filter(({ flow }) => flow).map(({ flow, title }) => [flow, title])))}
        {choice('State', 'state', [['waiting', GROUPS.open], ...states])}
        <label>
          Started from
          <input type="date" name="since" value={filter.since} />
        </label>
        <label>
          Until
          <input type="date" name="until" value={filter.until} />
        </label>
        <button type="submit">Filter</button>
      </div>
      <p class="quiet">
        {query.size > 0 && `${figure(count)} of `}
        {plural(all.length, 'run')}. Export as a sheet:{' '}
        {['xlsx', 'csv'].map((type, at) => [
          at > 0 && ' or ',
          <a href={`/register.${type}?${query}`} download={`register.${type}`}>
            {type === 'csv' ? 'CSV' : 'Excel'}
          </a>,
        ])}
      </p>
    </form>
  );
}

function runRow(run: RunSummary): VNode {
  const { run_id, title, version, waiting, decided_by, updated_at, active } = run;
  const note =
    describeNeeds(openNeeds(run)) ||
    (waiting.length > 0 && `at ${listSome(waiting, 3)}`) ||
    (decided_by.length > 0 && `by ${decided_by.join(', ')}`);
  return cells(
    <a href={`/runs/${encodeURIComponent(run_id)}`}>{run_id}</a>,
    <>
      {shown(title)} {version && <span class="quiet">{shown(version)}</span>}
    </>,
    <>
      {active ? <Badge tone="busy">Running</Badge> : <RunState {...run} />}{' '}
      {note && <span class="quiet">{shown(note)}</span>}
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
