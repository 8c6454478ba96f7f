// Tests that fail, and suites that crash or hang.
import { listSome, plural } from '../../system/text.ts';
import { currentUnits, isRedIn, nameOf, type Red, redsOf, type SuiteEvidence } from '../evidence/evidence.ts';
import { type RunEnd, type UnitResult, WHOLE_SUITE } from '../runners/runner.ts';
import type { Suite } from '../suites.ts';
import type { AsFound } from './as-found.ts';
import { type Finding, type Notice, placeOf } from './finding.ts';

/** A test has hung once it has run this many times its recorded time, and this much longer. */
const HANG = { factor: 5, marginMs: 1000 };

export interface History {
  /** How the test fared when the turn began, under whatever name it had then. Undefined for a new one. */
  statusBefore(suite: string, red: Red): 'passed' | 'failed' | 'skipped' | undefined;
}

export function checkFailures(
  suite: Suite,
  now: SuiteEvidence,
  before: AsFound,
  history: History,
): { findings: Finding[]; alreadyRed: string[] } {
  const findings: Finding[] = [];
  const alreadyRed: string[] = [];
  for (const red of redsOf(currentUnits(now))) {
    const status = history.statusBefore(suite.name, red);
    if (isRedIn(before.units, red) || status === 'failed') alreadyRed.push(nameOf(suite.name, red));
    else findings.push(failure(suite, red, status === undefined && !suite.isCheck));
  }
  if (now.end.kind === 'crashed' && before.crashed) alreadyRed.push(`${suite.name}, which crashes`);
  else if (now.end.kind === 'crashed') {
    const summary = `${suite.name} crashed, or ended before its tests had finished.`;
    const rerun = suite.runner.rerunCommand(
      suite.config,
      now.pending === 'all' ? WHOLE_SUITE : (now.pending[0] ?? WHOLE_SUITE),
    );
    findings.push({ kind: 'crashed', summary, detail: now.end.message, suite: suite.name, rerun, marks: [] });
  } else if (now.end.kind === 'timed-out') findings.push(...hangs(suite, now.end, before.units));
  return { findings, alreadyRed };
}

export function alreadyRedNotice(names: string[]): Notice {
  const text = `${plural(names.length, 'test was', 'tests were')} already red before this turn, and will not block: ${listSome(names, 5)}.`;
  return { key: `red ${names.join()}`, text };
}

function failure(suite: Suite, red: Red, isNewTest: boolean): Finding {
  const { unit, test, failure } = red;
  const file = test?.file ?? (unit === WHOLE_SUITE ? undefined : unit);
  const verb = test || unit === WHOLE_SUITE ? 'fails' : 'fails outside its tests, or does not load';
  return {
    kind: 'failed',
    summary: `${nameOf(suite.name, red)} ${verb}${isNewTest ? ', and has never passed' : ''}.`,
    detail: failure.message,
    suite: suite.name,
    unit,
    test: test?.name,
    file,
    at: failure.at ?? placeOf(file, test?.line),
    rerun: suite.runner.rerunCommand(suite.config, unit, test?.name),
    isNewTest,
    marks: [],
  };
}

/** A new unit is measured against the slowest known one. With nothing recorded, nothing can be called a hang. */
function hangs(suite: Suite, end: RunEnd & { kind: 'timed-out' }, recorded: Record<string, UnitResult>): Finding[] {
  const times = Object.values(recorded).map(({ ms }) => ms);
  if (times.length === 0) return [];
  return end.running.flatMap(({ unit, test, ms }): Finding[] => {
    const fallback =
      unit === WHOLE_SUITE
        ? times.reduce((sum, time) => sum + time)
        : times.reduce((most, time) => Math.max(most, time));
    const usual = recorded[unit]?.ms ?? fallback;
    if (ms < usual * HANG.factor || ms < usual + HANG.marginMs) return [];
    const name = nameOf(suite.name, { unit, ...(test && { test: { name: test, status: 'failed' } }) });
    const summary = `${name} hangs: it was stopped after ${seconds(ms)}, and took ${seconds(usual)} before.`;
    const rerun = suite.runner.rerunCommand(suite.config, unit, test);
    return [{ kind: 'hung', summary, suite: suite.name, unit, rerun, marks: [] }];
  });
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
