// Gives planting the scratch copy and the confinement that every run on the gate's own initiative has.
import { realpathSync } from 'node:fs';
import { type Ground, plantBugs } from '../mutation/plant.ts';
import type { Planting, Request } from '../mutation/planting.ts';
import type { Snapshot } from '../tree/snapshot.ts';
import type { Evidence, Suite } from './evidence.ts';
import type { Harness } from './harness.ts';
import { OutputLog } from './output-log.ts';
import type { ScratchBench } from './scratch-bench.ts';

export interface PlantingGround {
  harness: Harness;
  bench: ScratchBench;
  now: Snapshot;
  suites: readonly Suite[];
  evidence: Evidence | undefined;
  budgetMs: number;
}

export function plant(
  request: Request,
  { harness, bench, now, suites, evidence, budgetMs }: PlantingGround,
): Promise<Planting> {
  const { store } = harness;
  const folder = realpathSync.native(harness.tempFolder());
  const grounds = suites.map((suite): Ground => {
    const results = evidence?.suites[suite.name];
    return {
      runner: suite.config.runner,
      env: suite.config.env,
      results: results?.end.kind === 'finished' ? results : undefined,
      executionOn(files, variables) {
        const tree = new Map(now.tree);
        for (const [path, text] of Object.entries(files))
          tree.set(path, (tree.get(path)?.[0] ?? 'f') + store.putBlob(Buffer.from(text)));
        const wired = { ...suite, config: { ...suite.config, env: { ...suite.config.env, ...variables } } };
        return (stop, work) => {
          const signal = harness.signal ? AbortSignal.any([stop, harness.signal]) : stop;
          // Failures that were planted would only mislead whoever reads the log.
          const quiet = { ...harness, signal, log: new OutputLog(), onProgress: () => {} };
          return bench.withExecution(wired, tree, work, { harness: quiet, writable: [folder] });
        };
      },
    };
  });
  const project = { paths: [...now.tree.keys()], read: (path: string) => store.text(now.tree, path) };
  return plantBugs(request, { ...project, grounds, folder, budgetMs });
}
