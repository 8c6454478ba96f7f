import type { Decision, Vote } from '../../flow/events.ts';
import type { Task } from '../../flow/tasks.ts';
import { UserError } from '../../system/errors.ts';
import { terminalCommand } from '../../system/kit.ts';
import { handleOf } from '../ledger/locations.ts';
import type { Run } from '../ledger/run.ts';
import type { Context } from '../steps/context.ts';
import { keysOf, needsSignatures, policyOf, signersOf } from './policy.ts';
import { isSignedBy, statementOf } from './signatures.ts';

type Ballot = Pick<Decision, 'decision' | 'at' | 'subject'>;

export function wantsSignature({ config }: Context, { step, asked }: Task): boolean {
  return asked?.for === 'approval' && needsSignatures(policyOf(step, config));
}

/** Finds which of the step's approvers made a signature. */
export function identify({ run, config }: Context, task: Task, ballot: Ballot, signature: string | undefined): Vote {
  const signers = signersOf(policyOf(task.step, config), config, task.asked?.escalated === true);
  if (!signature) {
    const command = `${terminalCommand()} ${ballot.decision === 'approve' ? 'approve' : 'reject'} ${handleOf(run)} --key ~/.ssh/id_ed25519`;
    throw new UserError(
      `"${task.address}" needs an SSH signature from: ${signers.join(', ')}. In your own terminal, run \`${command}\`.`,
    );
  }
  const statement = statementOf(run.id, ballot);
  for (const by of signers) {
    const key = keysOf(by, config).find((each) => isSignedBy(each, statement, signature));
    if (key) return { by, key, signature };
  }
  throw new UserError(
    `That signature is not by one of ${signers.join(', ')}, or is not for this decision on this draft.`,
  );
}

/** Records a vote. Gives the voters once they make a quorum: distinct people, with distinct keys, who still qualify. */
export function castVote({ run, config }: Context, task: Task, vote: Vote): string[] | undefined {
  const policy = policyOf(task.step, config);
  const signers = signersOf(policy, config, task.asked?.escalated === true);
  const standing = (task.asked?.votes ?? []).filter(
    ({ by, key }) => signers.includes(by) && keysOf(by, config).includes(key),
  );
  const quorum = policy.quorum ?? 1;
  if (standing.some(({ by, key }) => by === vote.by || key === vote.key)) {
    throw new UserError(
      `${vote.by} has already signed "${task.address}". It has ${standing.length} of ${quorum} signatures.`,
    );
  }
  run.record({ type: 'voted', at: task.address, ...vote });
  return standing.length + 1 >= quorum ? [...standing, vote].map(({ by }) => by) : undefined;
}

/** Checks every signature in the log again. A chain can be rebuilt by anyone who can write the folder; these cannot. */
export function findFalseVotes(run: Run): string[] {
  const subjects = new Map<string, string>();
  return run.log.entries.flatMap((entry) => {
    if (entry.type === 'asked') subjects.set(entry.at, entry.hash);
    if (entry.type !== 'voted') return [];
    const statement = statementOf(run.id, { decision: 'approve', at: entry.at, subject: subjects.get(entry.at) ?? '' });
    return isSignedBy(entry.key, statement, entry.signature)
      ? []
      : [`The signature of ${entry.by} on "${entry.at}" is false.`];
  });
}
