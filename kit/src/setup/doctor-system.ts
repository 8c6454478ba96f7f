// What `doctor` checks outside the project: the programs that the hooks depend on.

import { canWriteState, stateHome } from '../config/paths.ts';
import { isOnStateCopy } from '../config/state-copy.ts';
import { isOnUsersPath, sopkitCommand } from '../system/kit.ts';
import { runProgram } from '../system/process.ts';
import { findProgram } from '../system/programs.ts';
import { claudeCodeProblem, nodeProblem, OLDEST_NODE, runningClaudeCode } from '../system/versions.ts';
import type { Diagnosis } from './doctor.ts';

const VERSION_TIMEOUT_MS = 20_000;

export async function diagnoseSystem(root: string): Promise<Diagnosis[]> {
  const [node, host] = await Promise.all([diagnoseNode(root), diagnoseClaudeCode(root)]);
  return [node, ...host, diagnoseCommand(), ...diagnoseState()];
}

/** A host starts the `node` on its PATH, which need not be the one that runs this. */
async function diagnoseNode(root: string): Promise<Diagnosis> {
  const subject = 'node';
  const version = await versionOf('node', root);
  if (!version)
    return {
      subject,
      level: 'problem',
      text: `None on the PATH, so no hook can start. Install Node ${OLDEST_NODE} or later.`,
    };
  const problem = nodeProblem(version);
  return {
    subject,
    level: problem ? 'problem' : 'ok',
    text: `${problem ?? `v${version}`} (${findProgram('node', root)})`,
  };
}

async function diagnoseClaudeCode(root: string): Promise<Diagnosis[]> {
  const version = runningClaudeCode() ?? (await versionOf('claude', root));
  if (!version) return [];
  const problem = claudeCodeProblem(version);
  return [{ subject: 'Claude Code', level: problem ? 'problem' : 'ok', text: problem ?? version }];
}

function diagnoseCommand(): Diagnosis {
  const subject = 'command';
  if (isOnUsersPath()) return { subject, level: 'ok', text: 'sopkit is on your PATH.' };
  return {
    subject,
    level: 'note',
    text: `sopkit is not on your PATH. Type /sop-link, or run \`${sopkitCommand()} link\`.`,
  };
}

function diagnoseState(): Diagnosis[] {
  const subject = 'state';
  if (isOnStateCopy())
    return [
      { subject, level: 'ok', text: 'This shell is in a sandbox, so it works on a copy. The hooks keep the real one.' },
    ];
  const text = `${stateHome()} cannot be written. Set SOPKIT_STATE_DIR to a folder that can.`;
  return canWriteState() ? [] : [{ subject, level: 'problem', text }];
}

async function versionOf(program: string, cwd: string): Promise<string | undefined> {
  if (!findProgram(program, cwd)) return undefined;
  const result = await runProgram({ command: [program, '--version'], cwd, timeoutMs: VERSION_TIMEOUT_MS });
  return result.kind === 'exited' && result.code === 0 ? /\d+\.\d+\.\d+/.exec(result.tail)?.[0] : undefined;
}
