import type { LineCoverage, SuiteRun } from '../runners/runner.ts';
import type { SuiteEvidence } from './evidence.ts';

export interface PartialRun {
  key: string;
  asked: readonly string[] | 'all';
  run: SuiteRun;
  /** The files that differ from the tree that `earlier` is about. */
  changed: ReadonlySet<string>;
}

/** Lays a run over the results that it was selected against. */
export function mergeRun(earlier: SuiteEvidence | undefined, { key, asked, run, changed }: PartialRun): SuiteEvidence {
  const pending = pendingAfter(asked, run, earlier);
  const isCarried = (unit: string): boolean =>
    pending === 'all' || pending.includes(unit) || (asked !== 'all' && !asked.includes(unit));
  const carried = Object.entries(earlier?.units ?? {}).filter(([unit]) => isCarried(unit));
  const ranNothing = asked !== 'all' && asked.length === 0;
  const kept = Object.entries((asked !== 'all' && earlier?.lines) || {}).filter(([file]) => !changed.has(file));
  const isMeasured =
    run.lines !== undefined || (earlier?.lines !== undefined && (ranNothing || run.end.kind !== 'finished'));
  return {
    key,
    end: run.end,
    units: { ...Object.fromEntries(carried), ...run.units },
    pending,
    lines: isMeasured ? unionLines([Object.fromEntries(kept), run.lines ?? {}]) : undefined,
    memory: run.memory ?? earlier?.memory,
    limit: run.limit,
  };
}

function pendingAfter(asked: PartialRun['asked'], run: SuiteRun, earlier?: SuiteEvidence): string[] | 'all' {
  if (run.end.kind === 'finished') return [];
  if (run.end.kind === 'timed-out' && run.end.unfinished) return run.end.unfinished;
  const known = asked === 'all' ? Object.keys(earlier?.units ?? {}) : asked;
  const left = known.filter((unit) => !(unit in run.units));
  // After a crash, what did finish is worth judging, but nothing says which other units there are.
  return asked === 'all' && (run.end.kind !== 'crashed' || Object.keys(run.units).length === 0) ? 'all' : left;
}

/** A line is covered if any run covered it. */
export function unionLines(runs: Record<string, LineCoverage>[]): Record<string, LineCoverage> {
  const union: Record<string, LineCoverage> = {};
  for (const [file, lines] of runs.flatMap((run) => Object.entries(run))) {
    const other = union[file];
    if (!other) union[file] = lines;
    else {
      const covered = new Set([...other.covered, ...lines.covered]);
      const missed = new Set([...other.missed, ...lines.missed].filter((line) => !covered.has(line)));
      union[file] = { covered: [...covered], missed: [...missed] };
    }
  }
  return union;
}
