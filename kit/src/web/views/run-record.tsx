// What an auditor asks for: who decided what, what happened when, and the digest of everything.
import type { VNode } from 'preact';
import type { Channel, Decision } from '../../flow/events.ts';
import { filesOf } from '../../run/integrity.ts';
import { artifactName } from '../../run/ledger/artifact-store.ts';
import type { Run } from '../../run/ledger/run.ts';
import type { Manifest } from '../../run/manifest.ts';
import { IN_WORDS, titleAt } from '../../run/text/in-words.ts';
import { tell } from '../../run/text/story.ts';
import { Badge, type Chapter, Facts, Fold, Hash, shown, Time } from '../parts/basics.tsx';
import { cells, Table } from '../parts/table.tsx';
import type { Tone } from '../protocol.ts';

const DECISIONS: Record<Decision['decision'], [name: string, tone: Tone]> = {
  approve: ['Approved', 'good'],
  reject: ['Rejected', 'bad'],
  changes: ['Changes requested', 'wait'],
  retry: ['Tried again', 'wait'],
  'leave-out': ['Left out', 'wait'],
  amend: ['Amended', 'wait'],
};
const CHANNELS: Record<Channel, string> = {
  terminal: 'at a terminal',
  'slash-command': 'by slash command',
  elicitation: 'in an MCP form',
  page: 'on the local page',
  signature: 'with an SSH signature',
};

export function approvalsChapter(run: Run, { approvals, tampered }: Manifest): Chapter | undefined {
  const votes = run.log.entries.flatMap((entry) => (entry.type === 'voted' ? [entry] : []));
  if (approvals.length + votes.length === 0) return undefined;
  const decisionRow = ({ decision, at, by, note, subject, time }: (typeof approvals)[number]): VNode => {
    const [name, tone] =
      decision === 'approve' && tampered.length > 0 ? (['Void', 'bad'] as const) : DECISIONS[decision];
    return cells(
      <Badge tone={tone}>{name}</Badge>,
      <>
        <b>{at ? shown(titleAt(run, at)) : 'The DRAFT'}</b>, by {shown(by.name)} {CHANNELS[by.channel]},{' '}
        <Time at={time} />
        {note && <blockquote>{shown(note)}</blockquote>}
        <small>
          Of the run as it stood at <Hash of={subject} />
        </small>
      </>,
    );
  };
  const body = (
    <>
      {approvals.length > 0 && <Table name="decisions" items={approvals} row={decisionRow} />}
      {votes.length > 0 && (
        <Table
          name="signatures"
          head={['Signed', 'By', 'When', 'Key']}
          items={votes}
          row={({ at, by, time, key }) => cells(at, shown(by), <Time at={time} />, <Hash of={key} />)}
        />
      )}
    </>
  );
  return { id: 'decisions', title: 'Decisions', count: approvals.length, body };
}

export function storyChapter(run: Run): Chapter {
  const story = run.log.entries.flatMap((entry) => {
    const sentence = tell(entry, run, IN_WORDS);
    return sentence ? [{ time: entry.time, sentence }] : [];
  });
  const row = ({ time, sentence }: (typeof story)[number]): VNode =>
    cells(<Time at={time} />, <span class="value">{shown(sentence)}</span>);
  return { id: 'story', title: 'What happened', body: <Table name="events" class="story" items={story} row={row} /> };
}

export function recordChapter(run: Run, { sop, version, log_head, labels }: Manifest): Chapter {
  const { state, log } = run;
  const tools = log.entries.flatMap((entry) =>
    entry.type === 'began' && entry.tool ? `${entry.at.replace(/\.\d+/g, '')} ${entry.tool}` : [],
  );
  const digests: [kind: string, name: string, digest: string][] = [
    ...Object.entries(state.start.sources).map(([name, digest]) => ['Source', name, digest]),
    ...[...new Set(tools)].map((pair) => ['Tool of', ...pair.split(' ')]),
    ...state.results.map((result) => ['Artifact', artifactName(result), result.sha256]),
    ...Object.entries(filesOf(run)).map(([name, digest]) => ['File', name, digest]),
  ] as [string, string, string][];
  const body = (
    <>
      <Facts
        of={[
          ['SOP', <code>{sop}</code>],
          ['Version', version && shown(version)],
          ...Object.entries(labels).map(([name, value]): [string, VNode] => [name, <code>{shown(value)}</code>]),
          ['The log ends at', <Hash of={log_head} />],
        ]}
      />
      <Fold id="digests" summary="The SHA-256 of each source, tool and artifact">
        <Table
          name="digests"
          items={digests}
          row={([kind, name, digest]) => cells(<span class="quiet">{kind}</span>, shown(name), <Hash of={digest} />)}
        />
      </Fold>
    </>
  );
  return { id: 'record', title: 'Record', body };
}
