// Whether a run that is ending still needs its DRAFT approved. It does not if a person has already approved that very work.
import { keyOf } from '../../flow/addresses.ts';
import type { Entry, Ref } from '../../flow/events.ts';
import { finalResult, type Task } from '../../flow/tasks.ts';
import type { Run } from '../ledger/run.ts';

const WORK: Entry['type'][] = ['began', 'fanned', 'wrote', 'failed'];

/** The subjects of the approvals that were asked for after all the work was done. `files` is what the run ends with. */
export function approvalsOfFinalResult(run: Run, files: Ref | undefined): string[] {
  const { entries } = run.log;
  return run.state.decisions.flatMap(({ at = '', decision, subject }) => {
    const task = run.state.tasks.get(at);
    if (decision !== 'approve' || !task?.step.approval || keyOf(at) !== '') return [];
    const since = entries.slice(entries.findLastIndex(({ hash }) => hash === subject));
    const showing = since.find((entry) => entry.type === 'paused');
    const hasOtherFiles = showing !== undefined && showing.files !== files;
    return hasOtherFiles || hasMovedOn(run, task, since) ? [] : [subject];
  });
}

function hasMovedOn({ state }: Run, approval: Task, since: Entry[]): boolean {
  // A sub-flow's step only hands on the result that was shown, provided that the run ends with it.
  const callers: string[] = [];
  for (let frame = approval.frame; frame.owner; frame = frame.owner.frame) callers.push(frame.owner.address);
  if (callers.length > 0 && finalResult(state.main)?.address !== callers.at(-1)) return true;
  return since.some((entry) => {
    if (entry.type === 'decided') return entry.decision !== 'approve';
    if (!WORK.includes(entry.type) || !('at' in entry)) return false;
    return !callers.includes(entry.at) && !state.tasks.get(entry.at)?.step.approval;
  });
}
