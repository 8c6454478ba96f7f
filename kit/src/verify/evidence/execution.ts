import { mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { shortHash } from '../../system/hash.ts';
import { clip } from '../../system/text.ts';
import { openWithBuilds } from '../builds/execution.ts';
import type { Execution, SuiteContext, SuiteRun } from '../runners/runner.ts';
import type { Tree } from '../tree/tree.ts';
import { redsOf, type Suite, type SuiteEvidence } from './evidence.ts';
import type { Harness } from './harness.ts';
import { clean } from './output-log.ts';

export interface Setting {
  tree: Tree;
  earlier?: SuiteEvidence | undefined;
  /** A scratch copy's root. Without it, the project itself is tested. */
  scratchRoot?: string | undefined;
  tempFolder?: string;
}

const compiledIn = new WeakMap<Tree, Set<string>>();

export function cacheFolderOf(stateFolder: string, suite: Suite): string {
  const folder = join(stateFolder, 'cache', shortHash(suite.name));
  mkdirSync(folder, { recursive: true });
  return folder;
}

export async function withExecution<T>(
  harness: Harness,
  suite: Suite,
  { tree, earlier, scratchRoot, tempFolder }: Setting,
  work: (execution: Execution) => Promise<T>,
): Promise<T> {
  const title = `${clip(suite.name, 40)}${scratchRoot ? ', on another version of the files' : ''}`;
  if (!compiledIn.has(tree)) compiledIn.set(tree, new Set());
  const context: SuiteContext = {
    root: scratchRoot ?? harness.root,
    ...(scratchRoot && { liveRoot: harness.root }),
    suite: suite.config,
    files: [...tree.keys()],
    ...(earlier && { earlier: { units: earlier.units, memory: earlier.memory } }),
    compiled: scratchRoot ? undefined : compiledIn.get(tree),
    tempFolder: tempFolder ?? harness.tempFolder(),
    cacheFolder: cacheFolderOf(harness.folder, suite),
    isCrowded: harness.isCrowded,
    deadline: harness.deadline,
    signal: harness.pause ?? harness.signal,
    log: (chunk) => harness.log.add(chunk),
    progress: (finished, total) => harness.onProgress(`${title}: ${finished}${total ? ` of ${total}` : ''} done`),
  };
  const execution = openWithBuilds(suite.runner, context, tree, join(harness.folder, 'builds'));
  try {
    return await work({
      select(changes) {
        // Runners know files by their real paths, which do not show who went through a link.
        const link = changes.find(({ isLink }) => isLink);
        return link ? { all: `the link ${link.path} was ${link.kind}` } : execution.select(changes);
      },
      start: () => execution.start?.(),
      close: () => execution.close(),
      async run(units) {
        if (units.length === 0) return execution.run(units);
        if (Date.now() >= harness.deadline || harness.pause?.aborted)
          return { end: { kind: 'timed-out', running: [] }, units: {} };
        if (!suite.isCheck) harness.log.add(`\n== ${suite.name}${scratchRoot ? ', in a scratch copy' : ''} ==\n`);
        // The suites that ran last are those that are warmed next.
        if (!scratchRoot) utimesSync(context.cacheFolder, new Date(), new Date());
        const run = await execution.run(units);
        harness.signal?.throwIfAborted();
        return cleaned(harness.pause?.aborted ? paused(run) : run, scratchRoot, harness.root);
      },
    });
  } finally {
    await execution.close();
  }
}

/** A program that was stopped has not crashed, and a test that was under way has not hung. */
function paused(run: SuiteRun): SuiteRun {
  if (run.end.kind === 'timed-out') return { ...run, end: { ...run.end, running: [] } };
  return { end: { kind: 'timed-out', running: [] }, units: {} };
}

/** Messages are stored and shown, so they lose their secrets here, and name the project in place of a copy. */
function cleaned(run: SuiteRun, scratchRoot: string | undefined, root: string): SuiteRun {
  const failures = redsOf(run.units).map(({ failure }) => failure);
  const diagnostics = Object.values(run.units).flatMap((unit) => unit.diagnostics ?? []);
  for (const holder of [...('message' in run.end ? [run.end] : []), ...failures, ...diagnostics]) {
    holder.message = clean(scratchRoot ? holder.message.replaceAll(scratchRoot, root) : holder.message);
  }
  return run;
}
