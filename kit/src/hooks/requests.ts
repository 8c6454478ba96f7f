import { type Request, takeRequests } from '../setup/requests.ts';
import { SESSION_VARIABLE } from '../system/actor.ts';
import { attempt, messageOf } from '../system/errors.ts';
import { listSome } from '../system/text.ts';
import type { Answer } from '../verify/turn/events.ts';

/** Carries out what the agent's commands could not do from inside the sandbox. */
export async function serveRequests(root: string): Promise<Answer> {
  const told = [];
  for (const request of takeRequests(root)) {
    // One that fails must not take the Stop's own check with it.
    const admit = (error: unknown): string =>
      `sopkit: ${request.command} failed outside the sandbox. ${messageOf(error)}`;
    told.push(await serve(root, request).catch(admit));
  }
  return { message: told.filter(Boolean).join('\n') || undefined };
}

/** One that an interrupted turn left must not lie in wait for the next turn's changes. */
export function dropRequests(root: string): undefined {
  attempt(() => takeRequests(root));
}

async function serve(root: string, request: Request): Promise<string | undefined> {
  if (request.command === 'explain') {
    await (await import('../verify/by-hand.ts')).explain(root, request.reason);
    return undefined;
  }
  // This acts for the agent, so a sopkit.json that no prompt has held grants no rights yet.
  process.env[SESSION_VARIABLE] = '1';
  const { baseline } = await (await import('../setup/bootstrap.ts')).bootstrap(root, {}).finally(() => {
    delete process.env[SESSION_VARIABLE];
  });
  if (!baseline) return undefined;
  if (baseline.unchecked.length > 0) return `sopkit: no baseline could be recorded. ${baseline.unchecked.join(' ')}`;
  const red = baseline.already_red.length > 0 ? ` Already red: ${listSome(baseline.already_red, 10)}.` : '';
  return `sopkit: the baseline was recorded outside the sandbox, where the gate runs.${red}`;
}
