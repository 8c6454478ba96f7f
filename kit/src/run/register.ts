// The register of runs: those that a filter picks, as rows for a sheet.
import { UserError } from '../system/errors.ts';
import { suggest } from '../system/suggest.ts';
import { openNeeds, type RunSummary } from './list.ts';
import { describeNeeds } from './text/list.ts';

/** As a person typed it. What is left out or empty picks every run. */
export interface RunFilter {
  /** An SOP's name or path. */
  sop?: string | undefined;
  state?: string | undefined;
  /** The first and the last day, month or year in which a run may have started, in local time. */
  since?: string | undefined;
  until?: string | undefined;
}

const STATES = [
  ...['RUNNING', 'WAITING_AGENT', 'WAITING_APPROVAL', 'OK_FOR_REVIEW'],
  ...['APPROVED', 'REJECTED', 'FAILED', 'CANCELLED', 'UNREADABLE'],
];
const OTHER_STATES = new Map<string, (run: RunSummary) => boolean>([
  ['WAITING', (run) => openNeeds(run).length > 0],
  ['DRAFT', ({ state }) => state === 'OK_FOR_REVIEW'],
  ['TAMPERED', ({ tampered }) => tampered.length > 0],
]);

export function filterRuns(runs: RunSummary[], { sop, state, since, until }: RunFilter): RunSummary[] {
  const isInState = state ? stateTest(state) : () => true;
  for (const period of [since, until]) if (period) checkPeriod(period);
  if (since && until && since.slice(0, until.length) > until)
    throw new UserError(`The period ends (${until}) before it begins (${since}).`);
  return runs.filter((run) => {
    const started = localTime(run.started_at);
    const isInPeriod = (!since || started >= since) && (!until || started.slice(0, until.length) <= until);
    return (!sop || run.flow === sop || run.sop === sop) && isInState(run) && isInPeriod;
  });
}

function stateTest(typed: string): (run: RunSummary) => boolean {
  const name = typed.toUpperCase().replaceAll('-', '_');
  const test = STATES.includes(name) ? (run: RunSummary) => run.state === name : OTHER_STATES.get(name);
  if (test) return test;
  throw new UserError(`There is no state "${typed}". ${suggest(name, [...STATES, ...OTHER_STATES.keys()])}`.trim());
}

function checkPeriod(period: string): void {
  // A date that does not exist, such as 30 February, comes back as another.
  const isReal = /^\d{4}(-\d\d){0,2}$/.test(period) && new Date(period).toJSON()?.startsWith(period);
  if (!isReal) throw new UserError(`"${period}" is no day, month or year. Write 2027-03-31, 2027-03 or 2027.`);
}

/** `2027-03-04 09:30:00`, or nothing for no time. */
function localTime(time: string | null): string {
  if (!time) return '';
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
}

const COLUMNS: Record<string, (run: RunSummary) => string> = {
  Run: ({ run_id }) => run_id,
  SOP: ({ flow }) => flow,
  Version: ({ version }) => version ?? '',
  State: ({ state }) => state,
  Started: ({ started_at }) => localTime(started_at),
  Updated: ({ updated_at }) => localTime(updated_at),
  'Decided by': ({ decided_by }) => decided_by.join(', '),
  Decided: ({ decided_at }) => localTime(decided_at),
  'Waits for': (run) => describeNeeds(openNeeds(run)),
  Tampering: ({ tampered }) => tampered.join(' '),
};

/** The bytes of a file called `name`, which ends in .csv or .xlsx. */
export async function registerSheet(runs: RunSummary[], name: string): Promise<string | Uint8Array> {
  const records = [Object.keys(COLUMNS), ...runs.map((run) => Object.values(COLUMNS).map((cell) => cell(run)))];
  if (/\.csv$/i.test(name)) return (await import('./builtins/write-csv.ts')).csvOf(records);
  const [columns = [], ...rows] = records;
  if (/\.xlsx$/i.test(name))
    return (await import('../data/writers/xlsx.ts')).workbookOf([{ name: 'Runs', columns, rows }]);
  throw new UserError(`The register is a sheet, so ${name} must end in .xlsx or .csv.`);
}
