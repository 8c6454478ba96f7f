import { hasOwnSops } from '../config/sop-files.ts';
import { type SuiteConfig, suiteSchema, type VerifyConfig } from '../config/verify-config.ts';
import { FLOWS_SUITE } from './runners/flows/memory.ts';
import { loadRunner } from './runners/index.ts';
import type { Runner } from './runners/runner.ts';
import type { State } from './state/state.ts';
import { takeSnapshot } from './tree/snapshot.ts';
import type { Store } from './tree/store.ts';

export interface Suite {
  /** Unique in the project. */
  name: string;
  config: SuiteConfig;
  runner: Runner;
  /** A check, such as a type checker, passes or fails and has no tests to weaken. */
  isCheck: boolean;
}

export async function loadSuites(
  { suites: named, checks }: VerifyConfig,
  store: Store,
  state: State,
): Promise<Suite[]> {
  if (named.length > 0) state.detected = undefined;
  else if (!state.detected?.length) {
    const { detectSuites } = await import('./detect.ts');
    const drafts = await detectSuites(store.root, takeSnapshot(store).tree.keys());
    state.detected = drafts.map((draft) => suiteSchema.parse(draft));
  }
  const suites = state.detected ?? named;
  const checkConfigs = Object.entries(checks).map(
    ([name, command]): SuiteConfig => ({ name, runner: 'command', command, args: [], cwd: '.', env: {} }),
  );
  const loaded: Suite[] = [];
  // Once there have been SOPs the suite stays, so that cases cannot leave together with it.
  state.hasSops ||= hasOwnSops(store.root);
  if (state.hasSops) {
    const config: SuiteConfig = { name: FLOWS_SUITE, runner: 'command', args: [], cwd: '.', env: {} };
    loaded.push({
      name: FLOWS_SUITE,
      config,
      runner: (await import('./runners/flows/index.ts')).runner,
      isCheck: false,
    });
  }
  for (const config of [...suites, ...checkConfigs]) {
    const wanted = config.name ?? defaultName(config);
    const name = loaded.some((suite) => suite.name === wanted) ? `${wanted} ${loaded.length + 1}` : wanted;
    loaded.push({ name, config, runner: await loadRunner(config.runner), isCheck: checkConfigs.includes(config) });
  }
  return loaded;
}

function defaultName({ runner, command, cwd }: SuiteConfig): string {
  const what = runner === 'command' ? `${command}` : runner;
  return cwd === '.' ? what : `${what} in ${cwd}`;
}
