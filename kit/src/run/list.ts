// Checking a run means hashing all of it, and most runs never change again. So a list of runs checks only those whose
// files have been touched. What is remembered is kept outside the project, where an edit of a run does not reach.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../package.json';
import { stateFolder } from '../config/paths.ts';
import type { StateName } from '../flow/run-state.ts';
import { attempt } from '../system/errors.ts';
import {
  isFresh,
  isSettled,
  makePrivateFolder,
  readText,
  type Stamped,
  stampOf,
  writeAtomic,
} from '../system/files.ts';
import type { Need } from './approvals/remaining.ts';
import { runDirsIn, runsFolder } from './ledger/locations.ts';

export interface RunSummary {
  run_id: string;
  run_dir: string;
  flow: string;
  /** The SOP's path, title and `version`. */
  sop: string;
  title: string;
  version: string | null;
  /** `UNREADABLE` where the log cannot be folded. */
  state: StateName | 'UNREADABLE';
  started_at: string;
  updated_at: string;
  /** The steps that wait. */
  waiting: string[];
  /** What only a person can settle. `openNeeds` leaves out what has lapsed since. */
  needs: Need[];
  /** Who approved or rejected it, and when. */
  decided_by: string[];
  decided_at: string | null;
  /** A process is advancing it now. */
  active: boolean;
  tampered: string[];
}

interface Checked {
  summary: RunSummary;
  /** The summary holds for as long as these do. */
  stamped: Stamped | undefined;
}

interface Cache {
  version: string;
  runs: Record<string, Checked>;
}

/** Raise the number when `RunSummary` changes. */
const CACHE_VERSION = `${version} 2`;

export function openNeeds({ needs }: RunSummary): Need[] {
  return needs.filter(({ until }) => until === undefined || Date.parse(until) > Date.now());
}

/** Newest first. */
export async function listRuns(root: string, folder: string = runsFolder(root)): Promise<RunSummary[]> {
  const file = join(stateFolder(root), 'run-summaries.json');
  const saved = attempt(() => JSON.parse(readText(file)) as Cache);
  const known = saved?.version === CACHE_VERSION ? saved.runs : {};
  const runs: Cache['runs'] = {};
  const summaries: RunSummary[] = [];
  for (const dir of runDirsIn(folder)) {
    const earlier = known[dir];
    const { summary, stamped } = earlier?.stamped && isFresh(dir, earlier.stamped) ? earlier : await check(dir);
    summaries.push(summary);
    if (stamped) runs[dir] = { summary, stamped };
  }
  if (Object.keys(runs).some((dir) => runs[dir]?.stamped !== known[dir]?.stamped)) {
    attempt(() => {
      makePrivateFolder(stateFolder(root));
      writeAtomic(file, JSON.stringify({ version: CACHE_VERSION, runs }));
    });
  }
  const orderOf = ({ updated_at, run_id }: RunSummary): string => `${updated_at} ${run_id}`;
  return summaries.sort((a, b) => (orderOf(a) < orderOf(b) ? 1 : -1));
}

async function check(dir: string): Promise<Checked> {
  const { summarise } = await import('./summary.ts');
  // Stamped first, so that an edit during the check is seen next time.
  const stamped = attempt(() => stampFolder(dir));
  const summary = summarise(dir);
  const isSound = !summary.active && summary.tampered.length === 0 && summary.state !== 'UNREADABLE';
  return { summary, stamped: isSound ? stamped : undefined };
}

/** Undefined where an edit might leave every stamp as it is: just after a write, or through a link. */
function stampFolder(dir: string): Stamped | undefined {
  const now = Date.now();
  const paths = ['.'];
  const stamps: number[] = [];
  for (const path of paths) {
    const stats = lstatSync(join(dir, path));
    if (stats.isSymbolicLink() || !isSettled(stats, now)) return undefined;
    stamps.push(stampOf(stats));
    // A folder's own stamp moves when a file is added to it.
    if (stats.isDirectory()) for (const name of readdirSync(join(dir, path))) paths.push(join(path, name));
  }
  return { paths, stamps };
}
