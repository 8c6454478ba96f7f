// One run, as the person who must sign it reads it: the work first, then the citations, then the record.

import type { VNode } from 'preact';
import { type Draft, describeHandled, describeUnconfirmed, draftOf } from '../../run/draft.ts';
import { type Manifest, manifestOf } from '../../run/manifest.ts';
import { secretsOf } from '../../run/secrets.ts';
import type { Inspection } from '../../run/status.ts';
import { describeException } from '../../run/steps/set-aside.ts';
import { redact } from '../../system/redact.ts';
import type { Page } from '../document.tsx';
import { Drawing } from '../graph/drawing.tsx';
import { progressOf } from '../graph/progress.ts';
import {
  Bullets,
  type Chapter,
  Contents,
  Fold,
  figure,
  Heading,
  Notice,
  Section,
  shown,
  Tiles,
  Time,
} from '../parts/basics.tsx';
import { Citations } from './run-citations.ts';
import { Decisions } from './run-decide.tsx';
import { readWritten, type Written } from './run-documents.tsx';
import { type GateResult, gateResults, gatesChapter } from './run-gates.tsx';
import { approvalsChapter, recordChapter, storyChapter } from './run-record.tsx';
import { sourcesChapter } from './run-sources.tsx';
import { RunState } from './run-state.tsx';
import { traceChapter } from './run-trace.tsx';
import { draftChapter, gapsChapter, STEP_ANCHOR, stepsChapter, visitsChapter } from './run-work.tsx';

const NOTES_IN_SIGHT = 6;

export async function runPage(inspection: Inspection, isServed: boolean): Promise<Page> {
  const { id, state } = inspection.run;
  const [citations, written] = [await Citations.of(inspection.run), await readWritten(inspection.run)];
  return {
    title: `${redact(state.main.flow.title)}: ${id}`,
    body: <RunView {...inspection} citations={citations} written={written} isServed={isServed} />,
    hide: secretsOf(inspection.run),
  };
}

interface RunViewProps extends Inspection {
  citations: Citations;
  written: Written;
  isServed: boolean;
}

function RunView({ run, tampered, citations, written, isServed }: RunViewProps): VNode {
  const { main } = run.state;
  const manifest = manifestOf(run, tampered);
  const progress = progressOf(run, main);
  const gates = gateResults(run);
  const draft = draftChapter(run, manifest, written, isServed);
  const chapters = [
    draft,
    gapsChapter(run),
    traceChapter(citations),
    gatesChapter(gates),
    visitsChapter(run),
    approvalsChapter(run, manifest),
    stepsChapter(run, progress),
    sourcesChapter(run, citations),
    storyChapter(run),
    recordChapter(run, manifest),
  ].filter((chapter): chapter is Chapter => chapter !== undefined);

  return (
    <>
      <Heading title={main.flow.title} badge={<RunState {...manifest} />}>
        <p class="quiet">
          Run <code>{run.id}</code>
          {manifest.version && ` of version ${manifest.version}`}, started <Time at={manifest.started_at} />.{' '}
          {shown(main.flow.description ?? '')}
        </p>
      </Heading>
      <div class="columns">
        <div class="lead">
          <Alerts {...manifest} isRehearsal={run.state.start.rehearsal === true} />
          {tampered.length === 0 && (
            <Summary draft={manifest.draft ?? draftOf(run)} gates={gates} chapters={chapters} />
          )}
          <Decisions run={run} manifest={manifest} isServed={isServed} />
          <Contents of={chapters} />
          {draft && <Section {...draft} />}
        </div>
        <div class="content">
          {chapters
            .filter((chapter) => chapter !== draft)
            .map((chapter) => (
              <Section {...chapter} />
            ))}
        </div>
        <Drawing setting={main} anchor={STEP_ANCHOR} progress={progress} />
      </div>
    </>
  );
}

function Summary({ draft, gates, chapters }: { draft: Draft; gates: GateResult[]; chapters: Chapter[] }): VNode {
  const link = (id: string): string | undefined =>
    chapters.some((chapter) => chapter.id === id) ? `#${id}` : undefined;
  const standing = gates.filter(({ isStanding }) => isStanding);
  const confirmed = draft.traced > 0 ? `, ${figure(draft.standings.confirmed)} confirmed` : '';
  const passed = standing.filter(({ verdict }) => verdict === 'passed').length;
  return (
    <Tiles
      of={[
        {
          value: figure(draft.traced),
          label: `${draft.traced === 1 ? 'value' : 'values'} traced to a source${confirmed}`,
          tone: draft.standings.disputed > 0 ? 'bad' : 'plain',
          href: link('trace'),
        },
        {
          value: standing.length > 0 ? `${figure(passed)} of ${figure(standing.length)}` : 'No',
          label: standing.length > 0 ? 'gates passed' : 'gates ran',
          tone: standing.length === 0 ? 'plain' : passed === standing.length ? 'good' : 'bad',
          href: link('gates'),
        },
        {
          value: figure(draft.gap_count),
          label: draft.gap_count === 1 ? 'gap' : 'gaps',
          tone: draft.gap_count > 0 ? 'wait' : 'plain',
          href: link('gaps'),
        },
      ]}
    />
  );
}

function Alerts({
  state,
  banner,
  tampered,
  drift,
  draft,
  failure,
  reason,
  approvals,
  decided_by,
  isRehearsal,
}: Manifest & { isRehearsal: boolean }): VNode {
  const last = approvals.at(-1);
  return (
    <>
      {tampered.length > 0 && (
        <Notice tone="bad" title={banner}>
          <Bullets items={tampered} />
        </Notice>
      )}
      {draft && draft.standings.disputed > 0 && (
        <Notice tone="bad" title="The source seems to say otherwise, and the step disputes that. Check these yourself.">
          <Bullets
            items={draft.unconfirmed.filter(({ standing }) => standing === 'disputed').map(describeUnconfirmed)}
          />
        </Notice>
      )}
      {draft && draft.exceptions.length > 0 && (
        <Notice tone="doubt" title="Not every item went through by itself.">
          <Bullets items={draft.exceptions.map(describeException)} />
        </Notice>
      )}
      {draft && draft.handled.length > 0 && (
        <Notice tone="doubt" title="Not every step worked.">
          <Bullets items={draft.handled.map(describeHandled)} />
        </Notice>
      )}
      {draft && draft.notes.length > 0 && (
        <Notice tone="doubt" title="How the sources were read">
          <Bullets items={draft.notes.slice(0, NOTES_IN_SIGHT)} />
          {draft.notes.length > NOTES_IN_SIGHT && (
            <Fold id="more-notes" summary={`And ${draft.notes.length - NOTES_IN_SIGHT} more`}>
              <Bullets items={draft.notes.slice(NOTES_IN_SIGHT)} />
            </Fold>
          )}
        </Notice>
      )}
      {isRehearsal && (
        <Notice tone="doubt" title="A rehearsal. Its results may be scripted, and nobody can approve it." />
      )}
      {state === 'APPROVED' && tampered.length === 0 && last && (
        <Notice tone="good" title={`Approved by ${decided_by.join(', ')}.`}>
          <p>
            <Time at={last.time} />. {shown(last.note ?? '')}
          </p>
        </Notice>
      )}
      {(state === 'REJECTED' || state === 'CANCELLED') && (
        <Notice tone="bad" title={banner}>
          {reason && <p>{shown(reason)}</p>}
        </Notice>
      )}
      {state === 'FAILED' && failure && (
        <Notice
          tone={failure.unchecked ? 'doubt' : 'bad'}
          title={`“${failure.step}” ${failure.unchecked ? 'could not be checked' : 'failed'}. Do not use this run’s output.`}
        >
          <pre>{shown(failure.message)}</pre>
        </Notice>
      )}
      {drift.length > 0 && (
        <Notice tone="plain" title="Files have changed since the run began.">
          <Bullets items={drift} />
        </Notice>
      )}
    </>
  );
}
