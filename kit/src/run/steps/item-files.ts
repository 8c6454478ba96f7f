// Two items of one map must not write one file, since the second would replace the first one's document.
import { resolve } from 'node:path';
import { eachLeaf, member, type Outcome } from '../../data/json.ts';
import { outermostMapOf, type Task } from '../../flow/tasks.ts';
import { isInside, relativePosix } from '../../system/files.ts';
import { shortHash } from '../../system/hash.ts';
import type { Run } from '../ledger/run.ts';
import { filesFolder } from '../ledger/run-files.ts';
import { inputOf } from './input.ts';
import type { Output } from './output.ts';

/** macOS and Windows take `Acme.md` and `ACME.md` for one file. */
const IGNORES_CASE = process.platform !== 'linux';

/** What the log is to keep of the files that a task in a map wrote: a digest of each name, since a name may be data. */
export function claimFiles(run: Run, task: Task, output: Output): Outcome<string[]> {
  const writers = outermostMapOf(task)?.writers;
  const claims: string[] = [];
  for (const name of writers ? filesWritten(run, task, output) : []) {
    const claim = shortHash(IGNORES_CASE ? name.normalize().toLowerCase() : name);
    const rival = writers?.get(claim);
    if (rival && areDifferentItems(rival, task)) {
      const fix = 'Put something in the name that differs for every item, or leave the name out.';
      return { ok: false, error: `"${rival.address}" and "${task.address}" both write ${name}. ${fix}` };
    }
    claims.push(claim);
  }
  return { ok: true, value: claims };
}

/** From the run's `files/`. A tool names its document as `file` in its result. */
function filesWritten(run: Run, task: Task, { file, data }: Output): string[] {
  const folder = filesFolder(run.dir);
  const { tool, out } = task.step;
  const named = tool === undefined ? undefined : member(data, 'file');
  const isOwn = typeof named === 'string' && isInside(folder, resolve(run.root, named)) && !wasGiven(run, task, named);
  const files = [file, isOwn && resolve(run.root, named), task.item === undefined && out && resolve(folder, out)];
  return [...new Set(files.flatMap((each) => (each ? relativePosix(folder, each) : [])))];
}

/** A tool that hands back a path that it was given may only have read it. */
function wasGiven(run: Run, task: Task, path: string): boolean {
  let isFound = false;
  eachLeaf(inputOf(run, task), (leaf) => {
    isFound ||= leaf === path;
  });
  return isFound;
}

/** Steps of one item's sub-flow may rewrite each other's files, as those of any flow may. */
function areDifferentItems(first: Task, second: Task): boolean {
  const [a, b] = [itemAround(first), itemAround(second)];
  return a !== b && !a.startsWith(`${b}/`) && !b.startsWith(`${a}/`);
}

function itemAround({ item, parent, address }: Task): string {
  return item === undefined && parent ? itemAround(parent) : address;
}
