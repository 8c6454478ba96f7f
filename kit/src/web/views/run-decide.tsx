// What a run waits for, and the forms with which a person settles it.

import type { VNode } from 'preact';
import { loadConfig } from '../../config/config.ts';
import { needsSignatures, policyOf } from '../../run/approvals/policy.ts';
import type { Run } from '../../run/ledger/run.ts';
import type { AnswerWait, DecisionWait, Manifest } from '../../run/manifest.ts';
import { shortHash } from '../../system/hash.ts';
import { terminalCommand } from '../../system/kit.ts';
import { shellWord } from '../../system/shell.ts';
import { plural } from '../../system/text.ts';
import { ActionForm, Facts, Fold, LockedHint, Notice, type Parent, shown, Time } from '../parts/basics.tsx';
import { Data } from '../parts/data.tsx';
import { Markdown } from '../parts/markdown.tsx';

interface Props {
  run: Run;
  manifest: Manifest;
  isServed: boolean;
}

interface Ballot {
  step?: string;
  /** The hash of what this page shows. The decision is refused if the run has moved on from it. */
  subject: string;
  approve: string;
  canReject?: boolean;
  canRequestChanges?: boolean;
  amendable?: string[];
}

const MOST_WAITS = 20;

export function Decisions(props: Props): VNode | null {
  const { run, manifest } = props;
  const { state, subject, waiting, failure, tampered, log_head } = manifest;
  if (tampered.length > 0 || run.state.start.rehearsal) return null;
  if (state === 'OK_FOR_REVIEW' && subject) {
    return (
      <Question title="This DRAFT needs a person’s approval before it is used" subject={subject}>
        <Choices {...props} ballot={{ subject, approve: 'Approve', canReject: true }} />
      </Question>
    );
  }
  if (state === 'FAILED' && failure?.spent) {
    return (
      <Question title={`“${failure.step}” has no attempts left`} subject={log_head}>
        <p>A person can allow more. That approves nothing.</p>
        <Choices {...props} ballot={{ subject: log_head, approve: 'Allow more attempts' }} />
      </Question>
    );
  }
  const waits = waiting.toSorted((a, b) => Number(a.for === 'answer') - Number(b.for === 'answer'));
  return (
    <>
      {waits
        .slice(0, MOST_WAITS)
        .map((wait) => (wait.for === 'answer' ? <Answer {...wait} /> : <StepQuestion {...props} wait={wait} />))}
      {waits.length > MOST_WAITS && (
        <p class="quiet">{plural(waits.length - MOST_WAITS, 'more step waits', 'more steps wait')}.</p>
      )}
    </>
  );
}

function Question({ title, subject, children }: Parent & { title: string; subject: string }): VNode {
  return (
    <section class="card question" data-subject={subject}>
      <h2>{shown(title)}</h2>
      {children}
    </section>
  );
}

function Answer({ step, person, role, attempts_left, refusal }: AnswerWait): VNode {
  const who = person ?? (role ? `the agent, as ${role}` : 'the agent');
  return (
    <Notice tone="busy" title={`“${step}” waits for ${who}. ${plural(attempts_left, 'attempt')} left.`}>
      {refusal && <pre>{shown(refusal)}</pre>}
    </Notice>
  );
}

function StepQuestion({ wait, ...props }: Props & { wait: DecisionWait }): VNode {
  const { run, manifest } = props;
  const { step, title, action, instruction, subject, deadline, signed_by, escalated, amendable } = wait;
  const task = run.state.tasks.get(step);
  const isApproval = wait.for === 'approval';
  const isSigned = isApproval && task && needsSignatures(policyOf(task.step, loadConfig(run.root)));
  const headline = {
    approval: `“${title}” waits for approval`,
    mutation: `“${title}” changes things, and waits for a person to allow it`,
    repeat: `“${title}” began and did not finish, so it may have had its effect. Find out before you allow it again`,
  }[wait.for];
  const ballot = {
    step,
    subject,
    amendable,
    approve: isApproval ? 'Approve' : 'Allow',
    canReject: true,
    canRequestChanges: wait.can_request_changes,
  };
  return (
    <Question title={headline} subject={subject}>
      {instruction && <Markdown text={instruction} />}
      <Facts
        of={[
          ['Runs', !isApproval && <code>{shown(action)}</code>],
          ['Step', step.includes('.') || step.includes('/') ? <code>{step}</code> : undefined],
          [escalated ? 'Escalated' : 'Times out', deadline && <Time at={deadline} />],
          ['Signed by', signed_by.join(', ')],
        ]}
      />
      {wait.shown && task?.asked && (
        <div class="inset">
          <Data value={run.values.get(task.asked.input)} />
        </div>
      )}
      {isSigned ? (
        <p>
          This step needs an SSH signature. In your own terminal, run{' '}
          <code>
            {terminalCommand()} approve {shellWord(manifest.handle)} --step {shellWord(step)} --key ~/.ssh/id_ed25519
          </code>
        </p>
      ) : (
        <Choices {...props} ballot={ballot} />
      )}
    </Question>
  );
}

function Choices({ run, manifest, isServed, ballot }: Props & { ballot: Ballot }): VNode {
  const { step, subject, approve, canReject, canRequestChanges, amendable = [] } = ballot;
  if (!isServed) {
    const words = [manifest.handle, ...(step && manifest.waiting.length > 1 ? ['--step', step] : [])];
    const handle = words.map((word) => shellWord(word)).join(' ');
    return (
      <p class="quiet">
        To decide, type <code>/sop-approve {handle}</code> in Claude Code, or run{' '}
        <code>
          {terminalCommand()} approve {handle}
        </code>{' '}
        in your own terminal.
      </p>
    );
  }
  const id = `decide-${shortHash(subject)}`;
  return (
    <>
      <ActionForm id={id} action="decide" fixed={{ run: run.id, step, subject }}>
        {amendable.length > 0 && (
          <Fold id={`${id}-amend`} summary="Correct a value as you approve">
            {amendable.map((field) => (
              <label>
                {field}
                <textarea rows={1} name={field} data-under="amend" placeholder="Leave this empty to keep the value" />
              </label>
            ))}
          </Fold>
        )}
        <div class="choices">
          {canReject && (
            <textarea
              rows={1}
              name="note"
              aria-label="Note"
              placeholder={canRequestChanges ? 'A note, or what should change' : 'A note for the record'}
            />
          )}
          <button type="submit" name="decision" value="approve" class="primary">
            {approve}
          </button>
          {canRequestChanges && (
            <button type="submit" name="decision" value="changes">
              Request changes
            </button>
          )}
          {canReject && (
            <button
              type="submit"
              name="decision"
              value="reject"
              class="danger"
              data-confirm="Reject this run? That ends it for good."
            >
              Reject
            </button>
          )}
        </div>
      </ActionForm>
      <LockedHint to="decide" />
    </>
  );
}
