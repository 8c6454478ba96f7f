// A run's log, told in sentences.
import type { Address, Entry } from '../../flow/events.ts';
import type { Exit } from '../../flow/graph.ts';
import { describeExit } from '../../flow/mermaid.ts';
import { type Flow, flowLabel } from '../../flow/model.ts';
import { unreachable } from '../../system/errors.ts';
import { redact } from '../../system/redact.ts';
import { clip, plural } from '../../system/text.ts';
import type { Run } from '../ledger/run.ts';

const QUESTIONS = {
  answer: 'waits for an answer',
  approval: 'waits for approval',
  mutation: 'mutates, and waits for a person to allow it',
  repeat: 'may already have had its effect, and waits for a person',
  'set-aside': 'is set aside for a person',
};
const DECISIONS = {
  approve: 'approved',
  reject: 'rejected',
  changes: 'requested changes to',
  amend: 'amended',
  retry: 'asked for another try at',
  'leave-out': 'left out',
};

/** How a sentence names a step, and says why an exit was taken. */
export interface Voice {
  step(run: Run, address: Address): string;
  exit(flow: Flow, exit: Exit): string;
}

/** For a terminal, where a step is known by the id that commands take. */
const BY_ID: Voice = { step: (_run, address) => address, exit: (_flow, exit) => describeExit(exit, exit.jump?.label) };

/** Undefined for an entry that adds nothing to the telling, such as a map item that went well. */
export function tell(entry: Entry, run: Run, voice = BY_ID): string | undefined {
  const address = 'at' in entry ? entry.at : undefined;
  const at = address && voice.step(run, address);
  const isItem = address !== undefined && /\.\d+(\/|$)/.test(address);
  if (isItem && ['entered', 'wrote', 'left', 'skipped', 'fanned'].includes(entry.type) && !('by' in entry))
    return undefined;
  if (isItem && entry.type === 'asked' && entry.for === 'answer' && !entry.person) return undefined;
  switch (entry.type) {
    case 'started':
      return `The run started${entry.allow_mutations ? ', with mutations allowed' : ''}.`;
    case 'resumed':
      return 'The run was resumed.';
    case 'moved':
      return `The run was picked up in ${entry.dir}.`;
    case 'mutations-allowed':
      return 'Mutations were allowed from here on.';
    case 'released':
      return `More attempts were allowed by ${entry.by}.`;
    case 'recalled':
      return `${at} is tried again.`;
    case 'began':
    case 'paused':
      return undefined;
    case 'fanned':
      return `${at} has ${plural(entry.count, 'item')}.`;
    case 'entered':
      return `${at} runs ${flowLabel(entry.flow)}.`;
    case 'asked':
      return `${at} ${QUESTIONS[entry.for]}${entry.person ? ` from ${entry.person}` : ''}.`;
    case 'refused':
      return `${at} had an answer refused. ${entry.failure.message}`;
    case 'wrote':
      return `${at} finished${entry.by ? `, by ${entry.by}` : ''}${entry.gates ? `; passed ${entry.gates.join(', ')}` : ''}.`;
    case 'skipped':
      return `${at} was skipped.`;
    case 'failed':
      return `${at} ${entry.failure.unchecked ? 'could not be checked' : 'failed'}${entry.retry ? ', and is tried again' : ''}. ${entry.failure.message}`;
    case 'left':
      return tellJump(entry, run, voice);
    case 'voted':
      return `${entry.by} signed ${at}.`;
    case 'escalated':
      return `${at} timed out, and was escalated.`;
    case 'decided':
      return `${entry.by.name} ${DECISIONS[entry.decision]} ${at ?? 'the DRAFT'} (${entry.by.channel})${entry.note ? `: ${entry.note}` : '.'}`;
    case 'ended':
      if (entry.approvals) return 'The run ended as APPROVED, since its final result had been seen and approved.';
      return `The run ended as ${entry.state}. ${entry.reason ?? ''}`.trim();
    default:
      return unreachable(entry);
  }
}

function tellJump(
  { at, exit: index, feedback }: Extract<Entry, { type: 'left' }>,
  run: Run,
  voice: Voice,
): string | undefined {
  const { state, values } = run;
  const task = state.tasks.get(at);
  const exit = task?.vertex.exits[index];
  const why = task && exit && voice.exit(task.frame.flow, exit);
  if (!exit?.jump || !why) return undefined;
  const reason =
    feedback && values.has(feedback) ? ` The reason: ${clip(redact(values.get<string>(feedback)), 1000)}` : '';
  const target = voice.step(run, exit.to ? at.replace(/[^/]*$/, exit.to.step.id) : exit.jump.goto);
  return `${voice.step(run, at)} ${exit.back ? 'sent the work back' : 'led'} to ${target} (${why}).${reason}`;
}
