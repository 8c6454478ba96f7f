// Calls of sopkit's MCP tools: which tree they are about, and which need no question to the user.
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { findProjectRoot, sessionFileName, stateHome } from '../config/paths.ts';
import { readTextIfPresent } from '../system/files.ts';
import type { EventOf, HookAnswer } from './events.ts';
import { sameProjectAt } from './worktree.ts';

const READ_ONLY = ['list', 'status'];
/** A step that mutates or needs approval still waits for a person, whoever calls these. */
const CONTINUE_A_RUN = ['submit', 'resume'];

const runsFile = (session: string): string => stateHome('allowed-runs', sessionFileName(session));

/** The server stays where the session began, and only a hook is told where the caller is now. */
export function prepareCall(call: EventOf<'tool-call'>, gated: string | undefined): HookAnswer {
  const { input, projectDir, cwd } = call;
  const home = findProjectRoot(projectDir ?? cwd);
  const project = sameProjectAt(home, cwd) ?? gated ?? home;
  // A call that names some other project is the user's to allow.
  if (input.project !== undefined && input.project !== project) return {};
  return { allow: whyAllowed(call), input: project === home ? undefined : { ...input, project } };
}

function whyAllowed({ tool, input, session, isPlanMode }: EventOf<'tool-call'>): string | undefined {
  if (READ_ONLY.includes(tool)) return 'It only reads.';
  const allowed = readTextIfPresent(runsFile(session))?.split('\n') ?? [];
  const continues = CONTINUE_A_RUN.includes(tool) && allowed.includes(JSON.stringify(input.run));
  return continues && !isPlanMode ? 'You let the agent work on this run earlier in the session.' : undefined;
}

/** The host has let a call start or continue this run, so the rest of its steps need no more questions. */
export function allowRun({ session, run }: EventOf<'tool-result'>): undefined {
  mkdirSync(dirname(runsFile(session)), { recursive: true, mode: 0o700 });
  appendFileSync(runsFile(session), `${JSON.stringify(run)}\n`);
}

export function forgetAllowedRuns(session: string): undefined {
  rmSync(runsFile(session), { force: true });
}
