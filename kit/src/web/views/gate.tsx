// The regression gate: where it stands, what awaits a person, and how it has gone.
import type { VNode } from 'preact';
import { stateFolder } from '../../config/paths.ts';
import { plural } from '../../system/text.ts';
import { digestOfUnverified } from '../../verify/accept.ts';
import { type HistoryEntry, readHistory } from '../../verify/report/history.ts';
import { isFailure, ruleOf } from '../../verify/rules/kinds/index.ts';
import type { Unverified } from '../../verify/state/state.ts';
import { type GateStatus, gateStatus } from '../../verify/status.ts';
import { Store } from '../../verify/tree/store.ts';
import type { Page } from '../document.tsx';
import {
  ActionForm,
  Badge,
  Bullets,
  Fold,
  figure,
  Heading,
  LockedHint,
  Notice,
  Section,
  shown,
  Tiles,
  Time,
} from '../parts/basics.tsx';
import { Diff } from '../parts/diff.tsx';
import { cells, Table } from '../parts/table.tsx';
import type { Tone } from '../protocol.ts';
import { CHECK_VERDICTS, CoverageChart, VerdictStrip } from './gate-charts.tsx';

const TITLE = 'Regression gate';
const MOST_CHECKS = 200;
const MOST_DIFFS = 50;
/** How many of a turn's other files are shown beside a finding. */
const MOST_OTHER_FILES = 8;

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
      {history.length > 0 && (
        <div class="pair">
          <Section id="verdicts" title="Verdicts over time" body={<VerdictStrip history={history} />} />
          <Section id="coverage" title="Line coverage" body={<CoverageChart history={history} />} />
        </div>
      )}
      {flaky.length > 0 && (
        <Section id="flaky" title="Flaky tests" count={flaky.length} body={<Flaky names={flaky} history={history} />} />
      )}
      {history.length > 0 && (
        <Section
          id="checks"
          title="Checks"
          count={history.length}
          body={
            <Table
              name="checks"
              class="listing"
              head={['When', 'Verdict', 'Tests', 'Found']}
              items={history.toReversed()}
              row={checkRow}
            />
          }
        />
      )}
    </>
  );
  return { title: TITLE, body };
}

function Pending({ root, entries }: { root: string; entries: readonly Unverified[] }): VNode {
  const store = new Store(root, stateFolder(root));
  const seen = digestOfUnverified(entries);
  return (
    <section class="card question" data-subject={seen}>
      <h2>
        Awaiting a fix, or your acceptance <span class="count">{entries.length}</span>
      </h2>
      {entries.map((entry, at) => (
        <PendingChange entry={entry} store={at < MOST_DIFFS ? store : undefined} />
      ))}
      <ActionForm id="accept" action="accept" fixed={{ seen }}>
        <div class="choices">
          <button type="submit" class="primary">
            {entries.length === 1 ? 'Accept this change' : `Accept all ${entries.length}`}
          </button>
          <span class="quiet">The baseline then moves on. To refuse a change, undo it or have the agent undo it.</span>
        </div>
      </ActionForm>
      <LockedHint to="accept" />
    </section>
  );
}

function PendingChange({ entry, store }: { entry: Unverified; store: Store | undefined }): VNode {
  const { finding, why, reason } = entry;
  const [before, after] = [store?.tree(entry.before), store?.tree(entry.after)];
  const changes = store && before && after ? store.changes(before, after) : [];
  const own = changes.filter(({ path }) => path === finding.file);
  const others = changes.filter(({ path }) => path !== finding.file);
  const diffOf = ({ path, kind, before, after }: (typeof changes)[number]): VNode => {
    const [old, now] = [kind === 'added' ? '' : before(), kind === 'deleted' ? '' : after()];
    const isShown = old !== undefined && now !== undefined && !(old + now).includes('\0');
    return (
      <>
        <p class="caption">
          <code>{shown(path)}</code> {kind !== 'edited' && <span class="quiet">{kind}</span>}
        </p>
        {isShown ? (
          <Diff name={path} before={old} after={now} />
        ) : (
          <p class="quiet">This file is too large to compare, or is not text.</p>
        )}
      </>
    );
  };
  return (
    <article class="finding">
      <h3>
        <Badge tone={isFailure(finding) ? 'bad' : 'wait'}>{ruleOf(finding).label}</Badge> {shown(finding.summary)}
      </h3>
      <div>
        {own.map(diffOf)}
        {others.length > 0 && (
          <Fold
            open={own.length === 0}
            summary={`${plural(others.length, own.length > 0 ? 'other file' : 'file')} changed in that turn`}
          >
            {others.slice(0, MOST_OTHER_FILES).map(diffOf)}
            {others.length > MOST_OTHER_FILES && <p class="quiet">And {others.length - MOST_OTHER_FILES} more.</p>}
          </Fold>
        )}
      </div>
      <div>
        <p class="caption">The agent’s reason</p>
        {reason ? <blockquote>{shown(reason)}</blockquote> : <p class="quiet">It gave none ({why}).</p>}
        {finding.detail && (
          <>
            <p class="caption">Evidence</p>
            <pre>{shown(finding.detail)}</pre>
          </>
        )}
        <small>
          <Time at={entry.at} />
        </small>
      </div>
    </article>
  );
}

function Flaky({ names, history }: { names: string[]; history: HistoryEntry[] }): VNode {
  const row = (name: string): VNode => {
    const checks = history.filter(({ flaky }) => flaky.includes(name));
    return cells(shown(name), plural(checks.length, 'check'), <Time at={checks.at(-1)?.ts ?? ''} />);
  };
  return <Table name="flaky tests" class="listing" head={['Test', 'Flaky in', 'Last seen']} items={names} row={row} />;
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
