import { indent, listSome } from '../../system/text.ts';
import type { Need } from '../approvals/remaining.ts';
import { openNeeds, type RunSummary } from '../list.ts';
import { printable } from './printable.ts';

const SHOWN_RUNS = 10;

const NEEDS: Record<Need['for'], (need: Need) => string> = {
  approval: ({ at }) => `approve “${at}”`,
  mutation: ({ at }) => `allow “${at}”`,
  repeat: ({ at }) => `say whether to repeat “${at}”`,
  'set-aside': ({ at }) => `settle the items set aside at “${at}”`,
  answer: ({ at, person }) => `answer “${at}” (${person})`,
  attempts: ({ at }) => `allow more attempts at “${at}”`,
  draft: () => 'approve the DRAFT',
};

/** "A person must approve “Legal”, approve “Finance”." Empty where nobody must. */
export function describeNeeds(needs: Need[]): string {
  const tasks = [...new Set(needs.map((need) => NEEDS[need.for](need)))];
  return tasks.length > 0 ? `A person must ${listSome(tasks, 3)}.` : '';
}

export function describeRunLine({ run_id, flow, state, waiting, decided_by, tampered }: RunSummary): string {
  const notes = [
    waiting.length > 0 && `at ${listSome(waiting, 3)}`,
    decided_by.length > 0 && `by ${decided_by.join(', ')}`,
    tampered.length > 0 && `TAMPERED: ${tampered[0]}`,
  ];
  return printable([run_id, flow, state, ...notes].filter(Boolean).join('  '));
}

/** DRAFTs are left out, since a project that approves none has them by the hundred. */
function needsAttention(run: RunSummary): boolean {
  const isUnfinished = /^(WAITING|RUNNING)/.test(run.state);
  return isUnfinished || run.tampered.length > 0 || openNeeds(run).some((need) => need.for !== 'draft');
}

/** Every run that needs attention, and the newest of the rest. */
export function describeRuns(runs: RunSummary[], keep: number): string {
  if (runs.length === 0) return 'Runs: none.';
  const shown = runs.filter((run, index) => index < SHOWN_RUNS || needsAttention(run));
  const older = runs.length - shown.length;
  const hint = runs.length > keep ? ' `sopkit prune` removes old ones.' : '';
  return [
    'Runs:',
    ...shown.map((run) => indent(describeRunLine(run))),
    ...(older > 0 ? [`  And ${older} older.${hint}`] : []),
  ].join('\n');
}
