// What the user should know about a check, beside its findings.
import { shortHash } from '../../system/hash.ts';
import { plural } from '../../system/text.ts';
import type { Evidence } from '../evidence/evidence.ts';
import type { SuiteReport } from '../evidence/gather.ts';
import type { Gate } from '../gate.ts';
import type { Finding, Notice } from '../rules/finding.ts';
import { FLOWS_SUITE } from '../runners/flows/memory.ts';
import { WHOLE_SUITE } from '../runners/runner.ts';
import type { State } from '../state/state.ts';

/** The texts that have not been shown yet, which from now on have. */
export function takeUntold(state: State, notices: Notice[]): string[] {
  return notices.flatMap(({ key, text }) => {
    if (state.told.includes(shortHash(key))) return [];
    state.told.push(shortHash(key));
    return [text];
  });
}

/** Flaky tests, and what the gate cannot see in this project. */
export function limitsOf({ suites }: Gate, evidence: Evidence, reports: SuiteReport[]): Notice[] {
  const texts = reports.flatMap(({ flaky }) =>
    flaky.map((name) => `${name} is flaky: it failed and then passed on the same files.`),
  );
  const tested = suites.filter((suite) => !suite.isCheck && suite.name !== FLOWS_SUITE);
  for (const { name } of tested) {
    const { end, units = {}, lines } = evidence.suites[name] ?? {};
    if (end?.kind !== 'finished' || Object.keys(units).length === 0) continue;
    if (units[WHOLE_SUITE]?.tests.length === 0) {
      texts.push(
        `${name} gives only an exit code, so the gate cannot measure coverage or tell one failure from another. Have it write JUnit XML, and name that as "junit" in sopkit.json.`,
      );
    } else if (!lines) texts.push(`Coverage cannot be measured for ${name}, so untested new lines will not be found.`);
  }
  return texts.map((text) => ({ key: text, text }));
}

/** The suites that have no verdict. */
export function unfinishedIn({ suites, config }: Gate, evidence: Evidence, findings: Finding[]): Notice[] {
  const flows = evidence.suites[FLOWS_SUITE];
  const hasNoCases =
    flows?.end.kind === 'finished' &&
    Object.values(flows.units).every(({ tests, error }) => !error && tests.length === 0);
  if (suites.length === (hasNoCases ? 1 : 0)) {
    return [
      {
        key: 'no suite',
        text: 'The project has no tests that sopkit can find. Name a command under verify.suites in sopkit.json.',
      },
    ];
  }
  return Object.entries(evidence.suites).flatMap(([name, { end, pending, units }]): Notice[] => {
    if (end.kind === 'unavailable') return [{ key: `unavailable ${name}`, text: `${name} cannot run: ${end.message}` }];
    if (end.kind !== 'timed-out' || findings.some(({ kind, suite }) => kind === 'hung' && suite === name)) return [];
    const left =
      pending === 'all' || pending.includes(WHOLE_SUITE)
        ? ''
        : ` ${plural(pending.length, 'part')} of it will run at the next stop.`;
    const text = `${name} did not finish in ${config.verify.timeout} s.${left} Run \`sopkit verify\`, which has no deadline, or raise verify.timeout in sopkit.json.`;
    return [{ key: `late ${name} ${evidence.tree} ${pending.length} ${Object.keys(units).length}`, text }];
  });
}
