import { stateFolder } from '../config/paths.ts';
import { GATE_OFF, policyInForce } from '../config/policy.ts';
import { readLimits } from '../loop/limits.ts';
import { listSome, plural } from '../system/text.ts';
import { readHistory } from './report/history.ts';
import { listDebts } from './report/messages.ts';
import { type Debt, loadState, type State } from './state/state.ts';
import { isAbandoned, loadTurns } from './state/turns.ts';
import { takeSnapshot } from './tree/snapshot.ts';
import { Store } from './tree/store.ts';
import { changedPaths } from './tree/tree.ts';

export interface GateStatus {
  /** `passed` is said only of the very files that are here now. `changed` has not been checked since they changed. */
  verdict: 'passed' | 'failed' | 'unverified' | 'changed' | 'no baseline';
  /** The fingerprint of the present files. */
  tree: string;
  baseline: State['baseline'];
  /** Since the baseline. */
  changed: string[];
  /** Awaiting a fix or `accept`. */
  unverified: Debt[];
  /** Turns that ended with no verdict on their changes. */
  unchecked_turns: number;
  /** What the last check found, if it was of these files. */
  findings: string[];
  flaky: string[];
}

const MOST_CHANGED = 200;

/** Runs no test and writes nothing. Undefined where the gate is off. A change to a path in `aside` counts as none. */
export function gateStatus(root: string, aside: string[] = []): GateStatus | undefined {
  if (policyInForce(root) === undefined) return undefined;
  const folder = stateFolder(root);
  const { baseline, debts, outputs, latest } = loadState(root).state;
  const store = new Store(root, folder, true);
  const now = takeSnapshot(store);
  const since = (id: string | undefined): string[] | undefined => {
    const tree = store.tree(id);
    return tree && changedPaths(tree, now.tree).filter((path) => !outputs.includes(path) && !aside.includes(path));
  };
  const { flakyWindow } = readLimits(process.env);
  const history = readHistory(root, Math.max(flakyWindow, 1));
  const last = history.at(-1);
  const current = last && last.tree === latest?.tree && since(last.tree)?.length === 0 ? last : undefined;
  const changed = since(baseline?.tree);
  const unchecked = loadTurns(folder).filter(
    (turn) => (turn.phase === 'carried' || isAbandoned(turn)) && since(turn.start)?.length !== 0,
  );

  let verdict: GateStatus['verdict'] = 'passed';
  if (debts.length > 0) verdict = 'unverified';
  else if (current?.verdict === 'failed' || (changed?.length === 0 && baseline?.red && !current)) verdict = 'failed';
  else if (current?.verdict === 'unchecked' || (current?.verdict === 'health' && changed?.length !== 0))
    verdict = 'unverified';
  else if (!baseline) verdict = 'no baseline';
  else if (changed?.length !== 0 && current?.verdict !== 'passed') verdict = 'changed';
  return {
    verdict,
    tree: now.id,
    baseline,
    changed: changed?.slice(0, MOST_CHANGED) ?? [],
    unverified: debts,
    unchecked_turns: unchecked.length,
    findings: verdict === 'passed' || debts.length > 0 ? [] : (current?.findings ?? []),
    flaky: flakyWindow > 0 ? [...new Set(history.flatMap(({ flaky }) => flaky))] : [],
  };
}

export function describeGateStatus(status: GateStatus | undefined): string {
  if (!status) return GATE_OFF;
  const { verdict, baseline, changed, unverified, unchecked_turns: turns, findings, flaky } = status;
  const headlines: Record<GateStatus['verdict'], string> = {
    passed: 'passed',
    failed: 'tests are red',
    unverified: 'unverified',
    changed: 'not checked since files changed. Run `sopkit verify`',
    'no baseline': 'on, with no baseline yet. Run `sopkit verify`',
  };
  return [
    `Gate: ${headlines[verdict]}.`,
    baseline &&
      `Baseline: ${plural(baseline.tests, 'test')}${baseline.red > 0 ? `, ${baseline.red} red` : ''}, from ${baseline.at}.`,
    changed.length > 0 && `Changed since: ${listSome(changed, 6)}.`,
    ...findings,
    turns > 0 && `${plural(turns, 'turn')} ended before the changes were checked.`,
    unverified.length > 0 && `Awaiting a fix, or /sop-accept:\n${listDebts(unverified, 10_000, 20)}`,
    flaky.length > 0 && `Flaky: ${listSome(flaky, 6)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
