// The card that is left when the Stop gate gives up.
import { join } from 'node:path';
import { GATE_CARD } from '../cards/files.ts';
import { code, inline, quoted, writeCard } from '../cards/write.ts';
import { ensureLocalFolder } from '../config/local-folder.ts';
import { CARDS_FOLDER, stateFolder } from '../config/paths.ts';
import { writeAtomic } from '../system/files.ts';
import { listSome, plural } from '../system/text.ts';
import { type HistoryEntry, readHistory } from '../verify/report/history.ts';
import type { Unverified } from '../verify/state/state.ts';
import { Store } from '../verify/tree/store.ts';
import { changedPaths } from '../verify/tree/tree.ts';

const MOST_FINDINGS = 20;
const MOST_CHECKS = 50;

/** `since` is when the turn began. Gives the card's path. */
export function writeGateCard(root: string, unverified: readonly Unverified[], since: number): string {
  const store = new Store(root, stateFolder(root));
  const between = (from: string | undefined, to: string | undefined): string[] => {
    const [before, after] = [store.tree(from), store.tree(to)];
    return before && after ? changedPaths(before, after) : [];
  };
  const [first] = unverified;
  const checks = readHistory(root, MOST_CHECKS).filter(
    ({ ts, trigger }) => trigger === 'stop' && Date.parse(ts) >= since,
  );
  const describeAttempt = ({ tree, changed, findings }: HistoryEntry, index: number): string => {
    const earlier = checks[index - 1]?.tree;
    const edited = earlier ? between(earlier, tree) : changed;
    const edit = earlier === tree ? 'changed nothing' : `changed ${listSome(edited.map(code), 6) || 'files'}`;
    return `- [ ] Attempt ${index + 1} ${edit}. The gate found: ${inline(listSome(findings, 3))}`;
  };
  const failing = unverified
    .slice(0, MOST_FINDINGS)
    .flatMap(({ finding: { summary, at, detail } }) => [
      `- ${inline(summary)}${at ? ` (${code(at)})` : ''}`,
      ...(detail ? [quoted(detail)] : []),
    ]);
  const rerun = code(first?.finding.rerun ?? 'sopkit verify');
  const card = writeCard({
    state: 'blocked',
    previous: 'in_progress',
    mode: 'durable',
    goal: 'Get the last changes through the regression gate.',
    current: [`The gate gave up at ${first?.at}. What still fails:`, '', ...failing],
    done: checks.length > 0 ? checks.map(describeAttempt) : ['- none'],
    changed: between(first?.before, first?.after),
    blocked: {
      reason: `${plural(unverified.length, 'finding')} stood when the retries were spent.`,
      owner: 'the user',
      decision: 'Ask for another attempt, undo the changes, or accept them with `/sop-accept`.',
    },
    verification: { command: code('sopkit verify'), result: 'failed', tree: first?.after },
    next: `Ask the user which they want. For another attempt, run ${rerun} and find the cause before editing.`,
    resume: 'sopkit verify',
  });
  const file = join(ensureLocalFolder(root, CARDS_FOLDER), GATE_CARD);
  writeAtomic(file, card);
  return file;
}
