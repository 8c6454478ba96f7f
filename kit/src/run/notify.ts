// Tells the command that `notify` names when a run starts to wait or ends.
import type { Config } from '../config/schema.ts';
import type { Entry } from '../flow/events.ts';
import { describeEnding, runProgram } from '../system/process.ts';
import { redact } from '../system/redact.ts';
import { needsOf } from './approvals/remaining.ts';
import type { Run } from './ledger/run.ts';
import { manifestOf } from './manifest.ts';
import { describeNeeds } from './text/list.ts';
import { printable } from './text/printable.ts';

const TIMEOUT_MS = 10_000;
const LATER_ITEM = /\.[1-9]\d*(\/|$)/;

/** `entries` are what one operation logged. A command that fails is reported, and never fails the run. */
export async function notify(command: NonNullable<Config['notify']>, run: Run, entries: Entry[]): Promise<void> {
  if (run.state.start.rehearsal || !entries.some(isNews)) return;
  const { run_id, run_dir, flow, sop, version, state, banner, waiting, decided_by, failure } = manifestOf(run);
  const needs = needsOf(run);
  const text = printable(redact(`Run ${run_id} of ${flow}: ${describeNeeds(needs) || banner}`));
  const event = run.state.ended ? 'ended' : 'waiting';
  const news = {
    ...{ event, run_id, run_dir, flow, sop, version, state, decided_by, text },
    needs_person: needs.length > 0,
    waiting: waiting.map(({ step, for: question }) => ({ step, for: question })),
    failed_step: state === 'FAILED' ? failure?.step : undefined,
  };
  const result = await runProgram({
    command,
    cwd: run.root,
    env: { SOPKIT_EVENT: event, SOPKIT_RUN: run_id, SOPKIT_RUN_STATE: state, SOPKIT_TEXT: text },
    input: `${JSON.stringify(news)}\n`,
    timeoutMs: TIMEOUT_MS,
  });
  if (result.kind === 'exited' && result.code === 0) return;
  const complaint = `"notify" in sopkit.json ${describeEnding(result)}, so nobody may know that ${run_id} is ${state}.`;
  process.stderr.write(`${printable(redact(`${complaint} ${result.tail.slice(-500)}`)).trim()}\n`);
}

function isNews(entry: Entry): boolean {
  if (entry.type === 'decided') return entry.at === undefined;
  // An agent that works through a map would otherwise be announced at every item.
  if (entry.type === 'asked') return entry.for !== 'answer' || entry.person !== undefined || !LATER_ITEM.test(entry.at);
  return entry.type === 'ended' || entry.type === 'escalated';
}
