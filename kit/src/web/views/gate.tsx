// The regression gate: where it stands, what awaits a person, and how it has gone.
import type { VNode } from 'preact';
import { plural } from '../../system/text.ts';
import { type Acceptance, readAcceptances } from '../../verify/report/acceptances.ts';
import { type HistoryEntry, readHistory } from '../../verify/report/history.ts';
import { readSurvivors } from '../../verify/report/survivors.ts';
import { type GateStatus, gateStatus } from '../../verify/status.ts';
import type { Page } from '../document.tsx';
import { Badge, Bullets, figure, Heading, Notice, Section, shown, Tiles, Time } from '../parts/basics.tsx';
import { cells, Table } from '../parts/table.tsx';
import type { Tone } from '../protocol.ts';
import { CHECK_VERDICTS, CoverageChart, VerdictStrip } from './gate-charts.tsx';
import { Pending } from './gate-pending.tsx';
import { Survivors } from './gate-survivors.tsx';

const TITLE = 'Regression gate';
const MOST_CHECKS = 200;

const STANDINGS: Record<GateStatus['verdict'], [name: string, tone: Tone]> = {
  passed: ['Passed', 'good'],
  failed: ['Tests are red', 'bad'],
  unverified: ['Unverified', 'wait'],
  changed: ['Not checked since files changed', 'doubt'],
  'no baseline': ['No baseline yet', 'doubt'],
};

export function gatePage(root: string): Page {
  const status = gateStatus(root);
  if (!status) {
    const body = (
      <>
        <Heading title={TITLE} badge={<Badge tone="plain">Off</Badge>} />
        <p class="card quiet">
          Run <code>sopkit bootstrap</code> to turn it on.
        </p>
      </>
    );
    return { title: TITLE, body };
  }
  const { verdict, baseline, changed, findings, unverified, unchecked_turns: turns, flaky } = status;
  const [name, tone] = STANDINGS[verdict];
  const history = readHistory(root, MOST_CHECKS);
  const events = [...history, ...readAcceptances(root)].sort((a, b) => b.ts.localeCompare(a.ts));
  const survivors = readSurvivors(root);
  const { tests, coverage } = history.at(-1) ?? {};
  const body = (
    <>
      <Heading title={TITLE} badge={<Badge tone={tone}>{name}</Badge>}>
        {baseline && (
          <p class="quiet">
            The baseline has {plural(baseline.tests, 'test')}, from <Time at={baseline.at} />.{' '}
            {changed.length > 0 && `${plural(changed.length, 'file has', 'files have')} changed since.`}
          </p>
        )}
      </Heading>
      {turns > 0 && <Notice tone="doubt" title={`${plural(turns, 'turn')} ended before the changes were checked.`} />}
      {findings.length > 0 && (
        <Notice tone={tone} title="The last check found:">
          <Bullets items={findings} />
        </Notice>
      )}
      <Tiles
        of={[
          {
            value: tests ? `${figure(tests.passed)} of ${figure(tests.passed + tests.failed + tests.skipped)}` : 'No',
            label: 'tests passed at the last check',
            tone: tests?.failed ? 'bad' : 'plain',
          },
          { value: coverage === undefined ? 'Unknown' : `${coverage}%`, label: 'line coverage' },
          {
            value: figure(unverified.length),
            label: 'awaiting a person',
            tone: unverified.length > 0 ? 'wait' : 'plain',
          },
          { value: figure(flaky.length), label: flaky.length === 1 ? 'flaky test' : 'flaky tests' },
        ]}
      />
      {unverified.length > 0 && <Pending root={root} entries={unverified} />}
      {survivors.length > 0 && <Survivors files={survivors} />}
      {history.length > 0 && (
        <div class="pair">
          <Section id="verdicts" title="Verdicts over time" body={<VerdictStrip history={history} />} />
          <Section id="coverage" title="Line coverage" body={<CoverageChart history={history} />} />
        </div>
      )}
      {flaky.length > 0 && (
        <Section id="flaky" title="Flaky tests" count={flaky.length} body={<Flaky names={flaky} history={history} />} />
      )}
      {events.length > 0 && (
        <Section
          id="history"
          title="History"
          count={events.length}
          body={
            <Table
              name="checks and acceptances"
              class="listing"
              head={['When', 'Verdict', 'Tests', 'Found']}
              items={events}
              row={(event) => ('by' in event ? acceptanceRow(event) : checkRow(event))}
            />
          }
        />
      )}
    </>
  );
  return { title: TITLE, body };
}

function Flaky({ names, history }: { names: string[]; history: HistoryEntry[] }): VNode {
  const row = (name: string): VNode => {
    const checks = history.filter(({ flaky }) => flaky.includes(name));
    return cells(shown(name), plural(checks.length, 'check'), <Time at={checks.at(-1)?.ts ?? ''} />);
  };
  return <Table name="flaky tests" class="listing" head={['Test', 'Flaky in', 'Last seen']} items={names} row={row} />;
}

function acceptanceRow({ ts, by, findings }: Acceptance): VNode {
  return cells(
    <>
      <Time at={ts} />
      <small>by {shown(by)}</small>
    </>,
    <Badge tone="busy">Accepted</Badge>,
    '',
    findings.map(({ summary, reason }) => (
      <div>
        {shown(summary)} {reason && <small>{shown(reason)}</small>}
      </div>
    )),
  );
}

function checkRow({ ts, trigger, verdict, tests, findings, seconds }: HistoryEntry): VNode {
  const [name, tone] = CHECK_VERDICTS[verdict];
  const counts = Object.entries(tests).flatMap(([kind, count]) => (count > 0 ? `${figure(count)} ${kind}` : []));
  return cells(
    <>
      <Time at={ts} />
      <small>{`${trigger === 'stop' ? 'end of a turn' : trigger}, ${seconds.toFixed(1)} s`}</small>
    </>,
    <Badge tone={tone}>{name}</Badge>,
    counts.join(', '),
    findings.length === 0 && verdict === 'failed' ? (
      <span class="quiet">Nothing new. Tests were red before.</span>
    ) : (
      findings.map((finding) => <div>{shown(finding)}</div>)
    ),
  );
}
