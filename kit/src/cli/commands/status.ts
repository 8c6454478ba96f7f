import { resolve } from 'node:path';
import { findProjectRoot } from '../../config/paths.ts';
import { GATE_OFF, policyInForce } from '../../config/policy.ts';
import { readLimits } from '../../loop/limits.ts';
import { listRuns } from '../../run/list.ts';
import type { RunFilter } from '../../run/register.ts';
import { describeRunLine, describeRuns } from '../../run/text/list.ts';
import { Exit, type ExitCode, UserError } from '../../system/errors.ts';
import { writeAtomic } from '../../system/files.ts';
import { plural } from '../../system/text.ts';
import { defineCommand, type Reply } from '../command.ts';

export const command = defineCommand({
  arguments: ['[RUN]'],
  options: {
    sop: { value: 'FLOW', help: 'List only the runs of this SOP, by its name or path' },
    state: {
      value: 'STATE',
      help: 'List only the runs in this state, such as approved; or draft, waiting or tampered',
    },
    since: { value: 'DATE', help: 'List only the runs that started on or after this day, month or year' },
    until: { value: 'DATE', help: 'List only the runs that started on or before it' },
    out: { value: 'FILE', help: 'Write the list as a sheet: FILE.xlsx or FILE.csv' },
    share: { value: 'N/M', help: 'With RUN: of a batch, show only the items of the Nth of M agents' },
  },
  async run([run], { sop, state, since, until, out, share }) {
    if ([sop, state, since, until, out].some((option) => option !== undefined)) {
      if (run) throw new UserError('These options are for the list of runs. Leave out the run, or the options.');
      return register({ sop, state, since, until }, out);
    }
    if (run) {
      const { runStatus } = await import('../../run/status.ts');
      const { replyWith, runDirOf } = await import('../run-reply.ts');
      const manifest = runStatus(runDirOf(run));
      const { parseShare } = await import('../../run/batch/handout.ts');
      return replyWith(manifest, undefined, exitCodeFor([manifest]), { share: parseShare(share) });
    }
    const root = findProjectRoot();
    const runs = await listRuns(root);
    const { gate, told } = await lookAtGate(root);
    const text = `${told}\n\n${describeRuns(runs, readLimits(process.env).keepRuns)}`;
    return { text, json: { root, gate, runs }, exitCode: exitCodeFor(runs) };
  },
});

async function register(filter: RunFilter, out: string | undefined): Promise<Reply> {
  const { filterRuns, registerSheet } = await import('../../run/register.ts');
  const { suggest } = await import('../../system/suggest.ts');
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
  const { describeGateStatus, gateStatus } = await import('../../verify/status.ts');
  const gate = gateStatus(root);
  return { gate: gate ?? null, told: describeGateStatus(gate) };
}

function exitCodeFor(runs: { tampered: string[] }[]): ExitCode {
  return runs.some(({ tampered }) => tampered.length > 0) ? Exit.failed : Exit.done;
}
