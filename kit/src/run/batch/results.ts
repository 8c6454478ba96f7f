// The sheet that `run --each` keeps: for each item, its inputs, then its state, then its result.
import type { Produced } from '../../data/artifact.ts';
import { isRecord, member } from '../../data/json.ts';
import { finalResult, isSetAside, subtree, type Task } from '../../flow/tasks.ts';
import { groupBy } from '../../system/collections.ts';
import { writeAtomic } from '../../system/files.ts';
import { csvOf } from '../builtins/write-csv.ts';
import type { Run } from '../ledger/run.ts';
import { EACH_SHEET, placeInRun } from '../ledger/run-files.ts';
import { hideField } from '../secrets.ts';
import { describeException, type Exception, exceptionsOf } from '../steps/set-aside.ts';

export const EACH_STEP = 'each';
export const EACH_ROWS = 'each.rows';

type Row = Record<string, unknown>;

interface Outcome {
  state: string;
  note?: string | undefined;
  result?: unknown;
}

export function writeResults(run: Run): void {
  const rows = run.inputs[EACH_ROWS] as Row[];
  const items = run.state.tasks.get(EACH_STEP)?.map?.tasks ?? [];
  const exceptions = groupBy(exceptionsOf(run), ({ step }) => step.split('/')[0] ?? '');
  const outcomes = rows.map((_, at) => outcomeOf(run, items[at], exceptions.get(`${EACH_STEP}.${at}`)));
  const results = outcomes.map(
    ({ result }): Row => (isRecord(result) ? result : result === undefined ? {} : { result }),
  );
  const inputNames = Object.keys(rows[0] ?? {});
  const resultNames = [...new Set(results.flatMap(Object.keys))];
  const hasNotes = outcomes.some(({ note }) => note);

  const taken = new Set(inputNames);
  const heading = (name: string, prefix: string): string => {
    const free = taken.has(name) ? `${prefix}.${name}` : name;
    taken.add(free);
    return free;
  };
  const headings = [...inputNames, heading('state', 'run'), ...resultNames.map((name) => heading(name, 'result'))];
  const records = rows.map((row, at) => [
    ...inputNames.map((name) => hideField(name, row[name])),
    outcomes[at]?.state,
    ...resultNames.map((name) => hideField(name, member(results[at], name) ?? null)),
    ...(hasNotes ? [outcomes[at]?.note ?? null] : []),
  ]);
  // The log must already say that the sheet is no longer the one that it sealed.
  run.flush();
  writeAtomic(
    placeInRun(run.dir, EACH_SHEET),
    csvOf([[...headings, ...(hasNotes ? [heading('note', 'run')] : [])], ...records]),
  );
}

function outcomeOf(run: Run, item: Task | undefined, exceptions: Exception[] = []): Outcome {
  if (!item) return { state: 'not started' };
  if (item.leftOut) return { state: 'left out', note: item.leftOut.failure?.message };
  const tasks = [...subtree(item)];
  const note = exceptions.map(describeException).join(' ') || undefined;
  if (item.sha256) {
    const isWhole = exceptions.every(({ settled }) => settled !== 'left out');
    return { state: isWhole ? 'done' : 'done in part', note, result: run.values.get<Produced>(item.sha256).data };
  }
  const stuck = tasks.find((task) => isSetAside(task) || task.status === 'failed');
  if (stuck) return { state: isSetAside(stuck) ? 'set aside' : 'failed', note: stuck.failure?.message };
  const soFar = item.inner && finalResult(item.inner);
  return { state: 'waiting', note, result: soFar && run.artifacts.read(soFar)?.data };
}
