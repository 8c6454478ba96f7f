import { findProjectRoot } from '../../config/paths.ts';
import { GATE_OFF, policyInForce } from '../../config/policy.ts';
import { readLimits } from '../../loop/limits.ts';
import { listRuns } from '../../run/list.ts';
import { describeRuns } from '../../run/text/list.ts';
import { Exit, type ExitCode } from '../../system/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand({
  arguments: ['[RUN]'],
  async run([run]) {
    if (run) {
      const { runStatus } = await import('../../run/status.ts');
      const { replyWith, runDirOf } = await import('../run-reply.ts');
      const manifest = runStatus(runDirOf(run));
      return replyWith(manifest, undefined, exitCodeFor([manifest]));
    }
    const root = findProjectRoot();
    const runs = await listRuns(root);
    const { gate, told } = await lookAtGate(root);
    const text = `${told}\n\n${describeRuns(runs, readLimits(process.env).keepRuns)}`;
    return { text, json: { root, gate, runs }, exitCode: exitCodeFor(runs) };
  },
});

async function lookAtGate(root: string): Promise<{ gate: object | null; told: string }> {
  if (policyInForce(root) === undefined) return { gate: null, told: GATE_OFF };
  const { describeGateStatus, gateStatus } = await import('../../verify/status.ts');
  const gate = gateStatus(root);
  return { gate: gate ?? null, told: describeGateStatus(gate) };
}

function exitCodeFor(runs: { tampered: string[] }[]): ExitCode {
  return runs.some(({ tampered }) => tampered.length > 0) ? Exit.failed : Exit.done;
}
