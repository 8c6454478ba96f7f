// The card that is left when a run stalls or spends its retries.

import { runCardFile } from '../cards/files.ts';
import { code, inline, quoted, writeCard } from '../cards/write.ts';
import { ensureLocalFolder } from '../config/local-folder.ts';
import { writeAtomic } from '../system/files.ts';
import { shellWord } from '../system/shell.ts';
import type { Run } from './ledger/run.ts';
import type { Manifest } from './manifest.ts';

const MOST_LISTED = 20;

export function writeRunCard(
  run: Run,
  { flow, sop, handle, failure, path_taken, stalled, updated_at }: Manifest,
): void {
  const step = code(failure?.step ?? '');
  const attempts = run.log.entries.flatMap((entry) =>
    entry.type === 'refused' || entry.type === 'failed' ? [entry.failure] : [],
  );
  const id = shellWord(handle);
  const card = writeCard({
    state: 'blocked',
    previous: 'in_progress',
    mode: 'durable',
    goal: `Take run ${code(handle)} of ${inline(flow)} (${code(sop)}) to its end.`,
    current: [`- It stopped at ${step} at ${updated_at}. What still fails:`, quoted(failure?.message ?? '')],
    done: [
      ...[...new Set(path_taken)].slice(-MOST_LISTED).map((each) => `- [x] ${code(each)}`),
      ...attempts.slice(-MOST_LISTED).map(({ step: at, message, artifact }) => {
        const kept = artifact ? ` (kept as ${code(artifact)})` : '';
        return `- [ ] Tried ${code(at)}${kept}: ${inline(message)}`;
      }),
    ],
    changed: [],
    blocked: {
      reason: stalled ? `${step} stalled: trying again gave nothing new.` : `${step} spent its retries.`,
      owner: 'the user',
      decision: `Mend the tool or the input, or allow more attempts with ${code(`/sop-approve ${id}`)}.`,
    },
    verification: { command: code(`sopkit status ${id}`), result: 'failed' },
    next: `Tell the user what failed at ${step}. Do not start a new run to get more attempts.`,
    resume: `sopkit resume ${id}`,
  });
  ensureLocalFolder(run.root);
  writeAtomic(runCardFile(run.root, run.id), card);
}
