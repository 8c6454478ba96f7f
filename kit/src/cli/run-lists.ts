// `status` without a run: the gate and the recent runs, or the register.
import { resolve } from 'node:path';
import { findProjectRoot } from '../config/paths.ts';
import { GATE_OFF, policyInForce } from '../config/policy.ts';
import { readLimits } from '../loop/limits.ts';
import { listRuns } from '../run/list.ts';
import type { RunFilter } from '../run/register.ts';
import { describeRunLine, describeRuns } from '../run/text/list.ts';
import { writeAtomic } from '../system/files.ts';
import { plural } from '../system/text.ts';
import type { Reply } from './command.ts';
import { exitCodeFor } from './tampered.ts';

export async function overview(): Promise<Reply> {
  const root = findProjectRoot();
  const runs = await listRuns(root);
  const { gate, told } = await lookAtGate(root);
  const text = `${told}\n\n${describeRuns(runs, readLimits(process.env).keepRuns)}`;
  return { text, json: { root, gate, runs }, exitCode: exitCodeFor(runs) };
}

export async function register(filter: RunFilter, out: string | undefined): Promise<Reply> {
  const { filterRuns, registerSheet } = await import('../run/register.ts');
  const { suggest } = await import('../system/suggest.ts');
  const root = findProjectRoot();
  const all = await listRuns(root);
  const runs = filterRuns(all, filter);
  const file = out === undefined ? undefined : resolve(out);
  if (file) writeAtomic(file, await registerSheet(runs, file));
  const isUnknownSop = filter.sop && filterRuns(all, { sop: filter.sop }).length === 0;
  const hint = isUnknownSop
    ? `No run is of "${filter.sop}". ${suggest(
        filter.sop ?? '',
        all.map(({ flow }) => flow),
      )}`
    : '';
  const lines = file
    ? [`Wrote ${plural(runs.length, 'run')} to ${file}`]
    : [...runs.map(describeRunLine), `${runs.length} of ${plural(all.length, 'run')}.`];
  return { text: [...lines, hint].join('\n').trim(), json: { root, runs, file }, exitCode: exitCodeFor(runs) };
}

async function lookAtGate(root: string): Promise<{ gate: object | null; told: string }> {
  if (policyInForce(root) === undefined) return { gate: null, told: GATE_OFF };
  const { describeGateStatus, gateStatus } = await import('../verify/status.ts');
  const gate = gateStatus(root);
  return { gate: gate ?? null, told: describeGateStatus(gate) };
}
