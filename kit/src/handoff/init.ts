// A new card, holding what sopkit already knows.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { CardState, Mode } from '../cards/vocabulary.ts';
import { code, type Draft, inline, writeCard } from '../cards/write.ts';
import { findProjectRoot } from '../config/paths.ts';
import { pendingRuns } from '../run/pending.ts';
import { codeOf, UserError } from '../system/errors.ts';
import { readText, relativePosix } from '../system/files.ts';
import { gitList } from '../system/git.ts';
import { pluginFile } from '../system/kit.ts';
import { shellWord } from '../system/shell.ts';
import type { GateStatus } from '../verify/status.ts';
import { filesOf } from './card-file.ts';
import { gateFor } from './evidence.ts';

interface InitOptions {
  goal?: string | undefined;
  mode: Mode;
  force?: boolean | undefined;
}

const RESULTS: Record<GateStatus['verdict'], string> = {
  passed: 'passed',
  failed: 'failed',
  unverified: 'unverified',
  changed: 'not run since the files changed',
  'no baseline': 'not run',
};

export async function initCard(file: string, options: InitOptions): Promise<{ state: CardState; gate: string | null }> {
  mkdirSync(dirname(file), { recursive: true });
  const gate = await gateFor(file);
  const draft = draftFor(file, gate, options);
  const contract = readText(pluginFile('skills', 'sop-loop', 'templates', 'contract.md'));
  try {
    writeFileSync(file, `${writeCard(draft)}\n${contract}`, { flag: options.force ? 'w' : 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw new UserError(`${file} exists. Edit it, or replace it with --force.`);
    throw error;
  }
  return { state: draft.state, gate: gate?.verdict ?? null };
}

function draftFor(file: string, gate: GateStatus | undefined, { goal, mode }: InitOptions): Draft {
  const root = findProjectRoot();
  const [name = '', log] = filesOf(file).map((path) => relativePosix(root, path));
  const changed = [...new Set([...(gate?.changed ?? []), ...uncommitted(root)])]
    .filter((path) => path !== name && path !== log)
    .sort();
  const runs = pendingRuns(root);
  const findings = [...(gate?.findings ?? []), ...(gate?.unverified ?? []).map(({ finding }) => finding.summary)];
  const known = [
    ...findings.map((finding) => `- Unverified: ${inline(finding)}`),
    ...runs.map(({ handle, says }) => `- Run ${inline(`${handle} ${says}`)}.`),
  ];
  const run = runs.at(-1);
  return {
    state: changed.length > 0 || known.length > 0 ? 'in_progress' : 'planned',
    mode,
    goal: goal?.trim() ? inline(goal) : '<the result that is wanted, in one sentence>',
    current: [
      '<what is true now, for a reader who has seen none of the work>',
      ...(known.length > 0 ? ['', ...known] : []),
    ],
    done: ['- [ ] <a step, ticked when its check has passed>'],
    changed,
    verification: gate
      ? { command: code('sopkit verify'), result: RESULTS[gate.verdict], tree: gate.tree }
      : { command: '<the command that proves the goal>', result: 'not run' },
    next: `Fill in the placeholders, then run ${code(`sopkit handoff check --contract ${shellWord(name)}`)}.`,
    resume: run ? `sopkit resume ${shellWord(run.handle)}` : `sopkit handoff status ${shellWord(name)}`,
  };
}

/** The baseline advances at each pass, so work that has passed but is not committed is known only to git. */
function uncommitted(root: string): string[] {
  return [
    ...gitList(root, ['diff-index', '--cached', '--name-only', '--relative', '-z', 'HEAD']),
    ...gitList(root, ['ls-files', '-z', '--modified', '--others', '--exclude-standard']),
  ];
}
