// What was let through stays listed until it is mended or a person accepts it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Assessment } from './assess.ts';
import { type Evidence, isPending } from './evidence/evidence.ts';
import { unionLines } from './evidence/merge.ts';
import type { Gate } from './gate.ts';
import { lineMarks, unloaded } from './rules/coverage.ts';
import { Edits, outlineOf } from './rules/edits.ts';
import { covers, type Finding } from './rules/finding.ts';
import { checkPolicy } from './rules/policy.ts';
import { isStillUntested } from './rules/untested-tools.ts';
import { FLOWS_SUITE } from './runners/flows/memory.ts';
import { WHOLE_SUITE } from './runners/runner.ts';
import type { Debt } from './state/state.ts';
import { branchOf } from './tree/checkout.ts';
import type { Tree } from './tree/tree.ts';

/** Beyond this many, a debt keeps its line and loses its evidence. */
const MOST_DETAILED = 50;

export function addDebts(gate: Gate, { origin, now }: Assessment, findings: Finding[], why: Debt['why']): Debt[] {
  if (findings.length === 0) return [];
  const { state, store } = gate;
  const shared = {
    at: new Date().toISOString(),
    before: store.putTree(origin.tree),
    after: now.id,
    branch: branchOf(gate.root),
  };
  const debts = findings.map((finding, position): Debt => {
    const reason = state.explanations.find((given) => covers(given.finding, finding))?.reason;
    const detail = state.debts.length + position < MOST_DETAILED ? finding.detail : undefined;
    return { finding: { ...finding, detail }, why: reason ? 'explained' : why, reason, ...shared };
  });
  state.debts.push(...debts);
  state.explanations = state.explanations.filter(
    (given) => !findings.some((finding) => covers(given.finding, finding)),
  );
  state.reminded = [];
  return debts;
}

/** Leaves out what is listed already, and the undoing of an edit that nobody had accepted. */
export async function beyondDebts(gate: Gate, findings: Finding[], tree: Tree, evidence: Evidence): Promise<Finding[]> {
  const isEdit = ({ kind }: Finding): boolean => kind === 'changed' || kind === 'weakened';
  let fresh = findings;
  for (const debt of gate.state.debts) {
    const { unit, test } = debt.finding;
    const undoes = (finding: Finding): boolean => isEdit(finding) && finding.unit === unit && finding.test === test;
    const isUndone = isEdit(debt.finding) && fresh.some(undoes) && (await isMended(gate, debt, tree, evidence));
    fresh = fresh.filter((finding) => !covers(debt.finding, finding) && !(isUndone && undoes(finding)));
  }
  return fresh;
}

export async function dropMendedDebts(gate: Gate, { now, evidence }: Assessment): Promise<void> {
  const { state, root } = gate;
  const open = [];
  for (const debt of state.debts) {
    if (!(await isMended(gate, debt, now.tree, evidence))) open.push(debt);
    // To leave a branch mends nothing on it.
    else if (debt.branch && debt.branch !== branchOf(root)) state.elsewhere = [...(state.elsewhere ?? []), debt];
  }
  state.debts = open;
}

async function isMended(gate: Gate, debt: Debt, tree: Tree, evidence: Evidence): Promise<boolean> {
  const { store } = gate;
  const { finding } = debt;
  const { kind, unit = '', test, file = '' } = finding;
  const suite = evidence.suites[finding.suite ?? ''];
  const before = store.tree(debt.before);
  const isRestored = before !== undefined && file !== '' && before.get(file) === tree.get(file);
  const outlineIn = async (side: Tree | undefined): Promise<string[]> => {
    const outline = await outlineOf(file, side && store.text(side, file));
    return outline?.tests.filter(({ name }) => test?.includes(name)).map(({ body }) => body) ?? [];
  };

  switch (kind) {
    case 'crashed':
    case 'hung':
      return suite?.end.kind === 'finished';
    case 'failed': {
      const result = suite?.units[unit];
      const isRed = result?.error || result?.tests.some(({ name, status }) => name === test && status === 'failed');
      return !!suite && !isPending(suite, unit) && !isRed;
    }
    case 'gone':
    case 'skipped': {
      const results = suite?.units[unit]?.tests ?? [];
      const isRunning = results.some(({ name, status }) => name === test && status !== 'skipped');
      // An early return runs as far as the runner can tell, and a bare command reports no tests at all.
      const isWritten = (await outlineOf(file, store.text(tree, file)))?.tests.some(
        ({ name, skipped }) => test?.includes(name) && !skipped,
      );
      return results.length === 0
        ? unit === WHOLE_SUITE && isWritten === true
        : isRunning && (kind === 'gone' || isWritten !== false);
    }
    case 'weakened':
    case 'changed': {
      const left = store.tree(debt.after);
      if (isRestored && before?.get(file) !== left?.get(file)) return true;
      const [was, became, is] = [await outlineIn(before), await outlineIn(left), await outlineIn(tree)];
      return was.length > 0 && was.join() !== became.join() && was.join() === is.join();
    }
    case 'uncovered': {
      if (finding.suite === FLOWS_SUITE) return !isStillUntested(store, tree, evidence, file);
      const text = store.text(tree, file);
      if (text === undefined) return !existsSync(join(gate.root, file));
      const { missed } =
        unionLines(Object.values(evidence.suites).map(({ lines }) => lines ?? {}))[file] ??
        (await unloaded(file, text));
      const left = lineMarks(text, missed).filter((mark) => finding.marks.includes(mark));
      return (
        left.length < finding.marks.length &&
        left.length <= finding.marks.length * (1 - gate.config.verify.coverage.changedLines / 100)
      );
    }
    case 'policy': {
      const policy = before && (await checkPolicy(new Edits(store, before, tree, new Set()), gate));
      return policy?.findings.every((other) => other.file !== file) ?? false;
    }
  }
}
