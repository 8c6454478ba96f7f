// Test results, and what can be read from them. Pure.
import type { SuiteConfig } from '../../config/verify-config.ts';
import {
  type Diagnostic,
  type Failure,
  type LineCoverage,
  type RunEnd,
  type Runner,
  type TestResult,
  type UnitResult,
  WHOLE_SUITE,
} from '../runners/runner.ts';

export interface Suite {
  /** Unique in the project. */
  name: string;
  config: SuiteConfig;
  runner: Runner;
  /** A check, such as a type checker, runs beside the tests and has none of its own. */
  isCheck: boolean;
  /** The gate added it unasked, so it may well have no tests, and its limits are nothing for the user to mend. */
  isImplicit: boolean;
  /** The name of the suite whose tests it has taken over, with another runner or other settings. */
  formerly?: string | undefined;
}

/** What ran in one suite, and why. */
export interface SuiteReport {
  suite: string;
  /** Each unit with its reason, or one reason for the whole suite. */
  ran: Record<string, string> | string;
  flaky: string[];
  /** Failures that only a run of everything found. */
  missedBySelection: string[];
}

/** What is known about one tree: every suite's results, whether run on it or carried over from a tree that ran alike. */
export interface Evidence {
  tree: string;
  suites: Record<string, SuiteEvidence>;
  /** Tests were left unrun because one had failed. They show as out of time, and nothing is built on such results. */
  isCutShort?: true;
}

export interface SuiteEvidence {
  /** Of the suite's config and toolchain. Results under another key cannot be built on. */
  key: string;
  end: RunEnd;
  units: Record<string, UnitResult>;
  /** Units that still have to run on this tree. What `units` holds for them is from an earlier one. */
  pending: string[] | 'all';
  lines?: Record<string, LineCoverage> | undefined;
  memory?: unknown;
  /** As in `SuiteRun`. */
  limit?: string | undefined;
}

export interface Red {
  unit: string;
  /** Absent where the whole unit failed. */
  test?: TestResult;
  failure: Failure;
}

export function isPending({ pending }: SuiteEvidence, unit: string): boolean {
  return pending === 'all' || pending.includes(unit);
}

/** It names no tests: its exit code is all that is known. */
export function isBareCommand({ units }: SuiteEvidence): boolean {
  return units[WHOLE_SUITE]?.tests.length === 0;
}

/** The units whose results are true of the tree. */
export function currentUnits(suite: SuiteEvidence): Record<string, UnitResult> {
  if (suite.pending === 'all') return {};
  const pending = new Set(suite.pending);
  return Object.fromEntries(Object.entries(suite.units).filter(([unit]) => !pending.has(unit)));
}

export function redsOf(units: Record<string, UnitResult>): Red[] {
  return Object.entries(units).flatMap(([unit, { tests, error }]): Red[] => [
    ...(error ? [{ unit, failure: error }] : []),
    ...tests
      .filter((test) => test.status === 'failed')
      .map((test) => ({ unit, test, failure: test.failure ?? { message: 'It failed.' } })),
  ]);
}

/** Empty for all but a check that fails, and says where. */
export function diagnosticsOf(units: Record<string, UnitResult> | undefined): Diagnostic[] {
  return units?.[WHOLE_SUITE]?.diagnostics ?? [];
}

/** Whether `units` has the same failure. A test that its unit's failure kept from running counts. */
export function isRedIn(
  units: Record<string, UnitResult>,
  { unit, test }: { unit: string; test?: Pick<TestResult, 'name'> },
): boolean {
  const result = units[unit];
  if (!result || !test) return result?.error !== undefined;
  return rednessByName(result).get(test.name) ?? (!!result.error && result.tests.length === 0);
}

/** Whether a test that failed in a scratch copy, given by its `testKey` or as a unit, fails in the project too. */
export function isRedForReal(key: string, evidence: Evidence | undefined): boolean {
  const [unit = '', ...name] = key.split('\n');
  const test = name.length > 0 ? { name: name.join('\n') } : undefined;
  return Object.values(evidence?.suites ?? {}).some(({ units }) => isRedIn(units, { unit, test }));
}

/** A unit with thousands of failures is asked about each of them. Results do not change once they have been asked about. */
const rednessCache = new WeakMap<UnitResult, Map<string, boolean>>();

function rednessByName(result: UnitResult): Map<string, boolean> {
  const cached = rednessCache.get(result);
  if (cached) return cached;
  const redness = new Map<string, boolean>();
  for (const { name, status } of result.tests) redness.set(name, redness.get(name) || status === 'failed');
  rednessCache.set(result, redness);
  return redness;
}

export function nameOf(suite: string, { unit, test }: Pick<Red, 'unit' | 'test'>): string {
  const where = unit === WHOLE_SUITE ? suite : unit;
  return test ? `"${test.name}" (${test.file ?? where})` : where;
}

export interface Totals {
  passed: number;
  failed: number;
  skipped: number;
  /** What the whole of every suite takes, by each unit's last run. */
  ms: number;
}

/** It did not load, or its set-up failed and so kept every test from running. */
export function neverBegan({ error, tests }: UnitResult): boolean {
  return !!error && tests.every(({ status }) => status === 'skipped');
}

export function totalsOf(evidence: Evidence): Totals {
  const totals: Totals = { passed: 0, failed: 0, skipped: 0, ms: 0 };
  for (const suite of Object.values(evidence.suites)) {
    if (suite.end.kind === 'crashed') totals.failed += 1;
    for (const { tests, error, ms } of Object.values(currentUnits(suite))) {
      for (const { status } of tests) totals[status] += 1;
      if (error) totals.failed += 1;
      totals.ms += ms;
    }
  }
  return totals;
}
