// Does ahead of a check what no edit can spoil. It runs no test, and none of the project's code.
import { mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { heldConfig } from '../config/config.ts';
import { stateFolder } from '../config/paths.ts';
import { removeFolder, statOf } from '../system/files.ts';
import { ownTempFolder } from '../system/temp.ts';
import type { Evidence, Suite } from './evidence/evidence.ts';
import { cacheFolderOf } from './evidence/execution.ts';
import { practise } from './practice.ts';
import { readAhead } from './runners/selection/loaded-files.ts';
import { asMemory } from './runners/selection/memory.ts';
import { isJavaScript } from './source/index.ts';
import { loadState } from './state/state.ts';
import { suitesOf } from './suites.ts';
import { Store } from './tree/store.ts';

/** Each holds a hundred megabytes or more, and a workspace may have dozens. */
const MOST_RUNNERS = 2;
const LEFT_OVER_MS = 7 * 86_400_000;

/** Stops between its steps once `signal` says that the check has come. */
export async function warmUp(root: string, signal: AbortSignal): Promise<void> {
  const folder = stateFolder(root);
  const store = new Store(root, folder, true);
  const evidence = store.get<Evidence>(loadState(root).state.latest?.id);
  const tempFolder = ownWorkFolder();
  if (!evidence || !tempFolder) return;
  const lastRunOf = (suite: Suite): number => statOf(cacheFolderOf(folder, suite))?.mtimeMs ?? 0;
  const config = heldConfig(root);
  const suites = await suitesOf(root, config);
  const warmable = suites.filter(({ runner }) => runner.warm);
  for (const suite of warmable.sort((a, b) => lastRunOf(b) - lastRunOf(a)).slice(0, MOST_RUNNERS)) {
    if (signal.aborted) return;
    const [cacheFolder, memory] = [cacheFolderOf(folder, suite), evidence.suites[suite.name]?.memory];
    await suite.runner.warm?.({ root, suite: suite.config, tempFolder, cacheFolder, memory });
  }
  const tree = store.tree(evidence.tree);
  if (tree) await practise({ config, suites, contents: store, tree, ignored: [], evidence }, signal);
  for (const { memory } of Object.values(evidence.suites)) {
    const records = asMemory(memory);
    if (records?.inputs.some(isJavaScript)) await readAhead(realpathSync(root), records, signal);
  }
  if (config.verify.plantBugs && !signal.aborted) await prepareToPlant(tempFolder);
}

/** Most turns plant nothing, so this holds no process and makes no copy. */
async function prepareToPlant(tempFolder: string): Promise<void> {
  const [{ Confinement }] = await Promise.all([
    import('./confinement/index.ts'),
    import('./evidence/planted.ts'),
    import('./evidence/scratch-bench.ts'),
  ]);
  await new Confinement(() => tempFolder).open(undefined);
}

/** Not in the state folder, which is written only under the project's lock. */
function ownWorkFolder(): string | undefined {
  const parent = ownTempFolder('warmed');
  if (!parent) return undefined;
  const isLeftOver = (path: string): boolean => Date.now() - (statOf(path)?.mtimeMs ?? 0) > LEFT_OVER_MS;
  for (const path of readdirSync(parent).map((name) => join(parent, name))) if (isLeftOver(path)) removeFolder(path);
  const own = mkdtempSync(join(parent, `${process.pid}-`));
  process.on('exit', () => removeFolder(own));
  return own;
}
