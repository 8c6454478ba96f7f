// An elicitation form as a channel for a person's decision. The model's own arguments only say which run to show.
import type { ElicitRequestFormParams } from '@modelcontextprotocol/sdk/types.js';
import { decide, type Verdict } from '../run/approvals/decide.ts';
import { localPerson } from '../run/approvals/person.ts';
import { findRun } from '../run/ledger/locations.ts';
import { type DecisionWait, type Manifest, subjectOf } from '../run/manifest.ts';
import { runStatus } from '../run/status.ts';
import { describeRun } from '../run/text/run.ts';
import { messageOf, UserError } from '../system/errors.ts';
import { terminalCommand } from '../system/kit.ts';
import { sessionFor, viewOf } from './run-view.ts';
import type { RunView } from './shapes.ts';
import type { Context } from './tool.ts';

const CHOICES: Record<string, Verdict['decision']> = {
  Approve: 'approve',
  'Allow more attempts': 'approve',
  'Request changes': 'changes',
  'Try again': 'retry',
  'Leave out': 'leave-out',
  Reject: 'reject',
};

export async function requestApproval(input: { run: string; step?: string }, context: Context): Promise<RunView> {
  const dir = findRun(context.root, input.run);
  const shown = runStatus(dir);
  // Exceptions come first.
  const aside = subjectOf(shown, input.step, 'retry');
  const { step, subject, members } = aside.subject ? aside : subjectOf(shown, input.step);
  if (shown.tampered.length > 0 || !(subject || shown.failure?.spent)) throw new UserError(whyNothingToDecide(shown));
  const otherWays = `The user can type /sop-approve ${shown.handle}, or run \`${terminalCommand()} approve ${shown.handle}\` in their own terminal.`;
  if (!context.showForm) throw new UserError(`No form can be shown to a person from here. ${otherWays}`);

  const wait = members.length === 1 ? members[0] : undefined;
  const { action, content = {} } = await context.showForm(formFor(shown, members)).catch((error: unknown) => {
    throw new UserError(`The form failed, so nothing was decided (${messageOf(error)}). ${otherWays}`);
  });
  const typed = (field: string): string | undefined => String(content[field] ?? '').trim() || undefined;
  const decision = action === 'accept' ? CHOICES[typed('decision') ?? ''] : undefined;
  if (!decision) {
    const next = `Do not ask again. ${otherWays}`;
    return { ...viewOf(runStatus(dir)), outcome: 'The form was closed, so nothing was decided.', next };
  }
  // A failure has no subject, so the log's head stands for what was shown.
  if (!subject && runStatus(dir).log_head !== shown.log_head)
    throw new UserError('The run has moved on since the form was shown, so nothing was decided.');

  const amended = (wait?.amendable ?? []).filter(typed).map((field) => [field, typed(field)]);
  const amend = decision === 'approve' && amended.length > 0 ? Object.fromEntries(amended) : undefined;
  const verdict = { decision, step, subject, amend, note: typed('note'), by: localPerson('elicitation') };
  const { manifest, outcome } = await decide(dir, verdict, sessionFor(context));
  return { ...viewOf(manifest), outcome };
}

function whyNothingToDecide({ run_id, state, waiting, tampered }: Manifest): string {
  if (tampered.length > 0) return `Run ${run_id} was tampered with, so nobody can decide it. ${tampered.join(' ')}`;
  const steps = waiting.filter((wait) => wait.for !== 'answer').map(({ step }) => step);
  return steps.length > 0
    ? `One decision settles one step. Give "step" as one of: ${steps.join(', ')}.`
    : `Run ${run_id} is ${state}, and nothing in it waits for a decision.`;
}

/** No choice is made in advance, so that accepting the form unread decides nothing. */
function formFor(shown: Manifest, members: DecisionWait[]): ElicitRequestFormParams {
  const wait = members.length === 1 ? members[0] : undefined;
  let choices = ['Approve', ...(wait?.can_request_changes ? ['Request changes'] : []), 'Reject'];
  if (shown.state === 'FAILED') choices = ['Allow more attempts'];
  if (members[0]?.for === 'set-aside') choices = ['Try again', 'Leave out'];
  const amendments = (wait?.amendable ?? []).map((field) => [
    field,
    { type: 'string', title: `Amend ${field}`, description: 'Leave it empty to keep the value.' },
  ]);
  return {
    message: describeRun({ ...shown, gathered: [], waiting: members }, { inFull: true }),
    requestedSchema: {
      type: 'object',
      properties: {
        decision: { type: 'string', title: 'Decision', enum: choices },
        note: { type: 'string', title: 'Note', description: 'A remark for the record, or what should change.' },
        ...Object.fromEntries(amendments),
      },
      required: ['decision'],
    },
  };
}
