// The host fires this event only for a command that was typed, so it is where a person's decision is recorded.
import { findProjectRoot } from '../config/paths.ts';
import { UserError } from '../system/errors.ts';
import type { Answer } from '../verify/turn/events.ts';
import type { EventOf } from './events.ts';

export async function recordDecision({ command, args, cwd, isAttended }: EventOf<'slash-command'>): Promise<Answer> {
  if (command !== 'sop-accept' && command !== 'sop-approve' && command !== 'sop-reject') return {};
  if (!isAttended)
    return { block: `sopkit: /${command} needs a person, and this session is unattended. Nothing was recorded.` };
  try {
    const text =
      command === 'sop-accept'
        ? await acceptFindings(cwd, args)
        : await (await import('./run-decisions.ts')).decideRun(command, args, findProjectRoot(cwd));
    return { message: `sopkit: ${text}`, context: `sopkit recorded the user's /${command}:\n${text}` };
  } catch (error) {
    if (error instanceof UserError) return { block: `sopkit: ${error.message}` };
    throw error;
  }
}

async function acceptFindings(cwd: string, args: string): Promise<string> {
  const [{ accept }, { requireGate }] = await Promise.all([
    import('../verify/accept.ts'),
    import('../verify/by-hand.ts'),
  ]);
  return (await accept(requireGate(cwd), { record: args.split(/\s+/).includes('--record') })).text;
}
