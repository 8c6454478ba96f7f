// The host fires this event only for a command that was typed, so it is where a person's decision is recorded.
import { findProjectRoot } from '../config/paths.ts';
import { UserError } from '../system/errors.ts';
import type { Answer } from '../verify/turn/events.ts';
import type { EventOf } from './events.ts';

type Typed = EventOf<'slash-command'>;

/** The commands that the hook carries out in the agent's place. Each gives what to tell the user. */
const ACTIONS: Record<string, (typed: Typed) => Promise<string>> = {
  'sop-accept': acceptFindings,
  'sop-approve': (typed) => decideRun('sop-approve', typed),
  'sop-reject': (typed) => decideRun('sop-reject', typed),
  'sop-link': async ({ args }) => (await import('../setup/link.ts')).link({ undo: hasFlag(args, '--undo') }).text,
};

export async function recordDecision(typed: Typed): Promise<Answer> {
  const { command, isAttended } = typed;
  const act = ACTIONS[command];
  if (!act) return {};
  if (!isAttended)
    return { block: `sopkit: /${command} needs a person, and this session is unattended. Nothing was recorded.` };
  try {
    const text = await act(typed);
    return { message: `sopkit: ${text}`, context: `sopkit recorded the user's /${command}:\n${text}` };
  } catch (error) {
    if (error instanceof UserError) return { block: `sopkit: ${error.message}` };
    throw error;
  }
}

function hasFlag(args: string, flag: string): boolean {
  return args.split(/\s+/).includes(flag);
}

async function decideRun(command: 'sop-approve' | 'sop-reject', { args, cwd }: Typed): Promise<string> {
  return (await import('./run-decisions.ts')).decideRun(command, args, findProjectRoot(cwd));
}

async function acceptFindings({ cwd, args }: Typed): Promise<string> {
  const [{ accept }, { requireGate }] = await Promise.all([
    import('../verify/accept.ts'),
    import('../verify/by-hand.ts'),
  ]);
  const only = args.split(/\s+/).filter((word) => word && word !== '--record');
  return (await accept(requireGate(cwd), { only, record: hasFlag(args, '--record') })).text;
}
