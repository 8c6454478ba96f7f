import { stateFolder } from '../config/paths.ts';
import { GATE_OFF, policyInForce } from '../config/policy.ts';
import { readLimits } from '../loop/limits.ts';
import { listSome, oneLine, plural } from '../system/text.ts';
import { editedPaths } from './evidence/outputs.ts';
import { type HistoryEntry, readHistory } from './report/history.ts';
import { listOffered } from './report/listing.ts';
import { type Offered, offerUnverified } from './state/staleness.ts';
import { loadState, type State } from './state/state.ts';
import { isAbandoned, loadTurns } from './state/turns.ts';
import { takeSnapshot } from './tree/snapshot.ts';
import { Store } from './tree/store.ts';

export interface GateStatus {
  /** `passed` is said only of the very files that are here now. `changed` has not been checked since they changed. */
  verdict: 'passed' | 'failed' | 'unverified' | 'changed' | 'no baseline';
  /** The fingerprint of the present files. */
  tree: string;
  baseline: State['baseline'];
  /** Since the baseline. */
  changed: string[];
  /** Awaiting a fix or `accept`. */
  unverified: readonly Offered[];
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
  const { state } = loadState(root);
  const { baseline, outputs, latest } = state;
  const store = new Store(root, folder, true);
  const now = takeSnapshot(store);
  const unverified = offerUnverified(state, store, now.tree);
  const since = (id: string | undefined): string[] | undefined => {
    const tree = store.tree(id);
    return tree && editedPaths(tree, now.tree, outputs).filter((path) => !aside.includes(path));
  };
  const { flakyWindow } = readLimits(process.env);
  const history = readHistory(root, Math.max(flakyWindow, 1));
  const last = history.at(-1);
  const current = last && last.tree === latest?.tree && since(last.tree)?.length === 0 ? last : undefined;
  const changed = since(baseline?.tree);
  const unchecked = loadTurns(folder).filter(
    (turn) => (turn.phase === 'carried' || isAbandoned(turn)) && since(turn.start)?.length !== 0,
  );

  const verdict = unverified.length > 0 ? 'unverified' : verdictOn(changed?.length === 0, baseline, current?.verdict);
  return {
    verdict,
    tree: now.id,
    baseline,
    changed: changed?.slice(0, MOST_CHANGED) ?? [],
    unverified,
    unchecked_turns: unchecked.length,
    findings: verdict === 'passed' || unverified.length > 0 ? [] : (current?.findings ?? []),
    flaky: flakyWindow > 0 ? [...new Set(history.flatMap(({ flaky }) => flaky))] : [],
  };
}

/** `checked` is the verdict of the last check, if that was of the present files. */
function verdictOn(
  isBaseline: boolean,
  baseline: State['baseline'],
  checked: HistoryEntry['verdict'] | undefined,
): GateStatus['verdict'] {
  if (checked === 'failed' || (!checked && isBaseline && baseline?.red)) return 'failed';
  if (checked === 'unchecked' || (checked === 'health' && !isBaseline)) return 'unverified';
  if (!baseline) return 'no baseline';
  return isBaseline || checked === 'passed' ? 'passed' : 'changed';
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
    changed.length > 0 && `Changed since: ${oneLine(listSome(changed, 6))}.`,
    ...findings.map(oneLine),
    turns > 0 && `${plural(turns, 'turn')} ended before the changes were checked.`,
    unverified.length > 0 && `Awaiting a fix, or /sop-accept:\n${listOffered(unverified)}`,
    flaky.length > 0 && `Flaky: ${oneLine(listSome(flaky, 6))}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
