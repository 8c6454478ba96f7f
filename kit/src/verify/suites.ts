import { isDeepStrictEqual } from 'node:util';
import { stateFolder } from '../config/paths.ts';
import { readPolicyFile } from '../config/policy.ts';
import { type Config, parseConfig } from '../config/schema.ts';
import { hasOwnSops } from '../config/sop-files.ts';
import { type SuiteConfig, suiteSchema, type VerifyConfig } from '../config/verify-config.ts';
import { attempt } from '../system/errors.ts';
import type { Suite } from './evidence/evidence.ts';
import { loadRunner } from './runners/index.ts';
import { loadState, type State } from './state/state.ts';
import { takeSnapshot } from './tree/snapshot.ts';
import { Store } from './tree/store.ts';

type Remembered = Pick<State, 'detected' | 'hasSops'>;

const SOPS_SUITE: SuiteConfig = { name: 'sopkit test', runner: 'flows', args: [], cwd: '.', env: {} };

/** The project's suites, and what must be remembered of them so that none can be dropped by deleting its files. */
export async function loadSuites(
  { suites: named, checks }: VerifyConfig,
  store: Store,
  remembered: Remembered,
): Promise<{ suites: Suite[] } & Remembered> {
  const detected = named.length > 0 ? undefined : await detect(store, remembered);
  const hasSops = remembered.hasSops || hasOwnSops(store.root);
  const needsSopsSuite = hasSops && !named.some(({ runner }) => runner === 'flows');
  const checkConfigs = Object.entries(checks).map(
    ([name, command]): SuiteConfig => ({ name, runner: 'command', command, args: [], cwd: '.', env: {} }),
  );
  const suites: Suite[] = [];
  const successors = await successorsOf(detected ?? named, store);
  for (const held of [...(needsSopsSuite ? [SOPS_SUITE] : []), ...(detected ?? named), ...checkConfigs]) {
    const config = successors.get(held) ?? held;
    const wanted = config.name ?? defaultName(config);
    suites.push({
      name: suites.some(({ name }) => name === wanted) ? `${wanted} ${suites.length + 1}` : wanted,
      config,
      runner: checkConfigs.includes(config)
        ? (await import('./runners/command/check.ts')).runner
        : await loadRunner(config.runner),
      isCheck: checkConfigs.includes(config),
      isImplicit: config === SOPS_SUITE,
      formerly: config === held ? undefined : (held.name ?? defaultName(held)),
    });
  }
  return { suites, detected, hasSops };
}

/** For an operation that only looks, and so holds no lock and remembers nothing. */
export async function suitesOf(root: string, { verify }: Config): Promise<Suite[]> {
  return (await loadSuites(verify, new Store(root, stateFolder(root)), loadState(root).state)).suites;
}

/** The one edit to `sopkit.json` that applies before a person accepts it: a new way to run the same tests. */
async function successorsOf(held: SuiteConfig[], store: Store): Promise<Map<SuiteConfig, SuiteConfig>> {
  const proposed = attempt(() => parseConfig(readPolicyFile(store.root) ?? '{}').verify.suites) ?? [];
  const successors = new Map<SuiteConfig, SuiteConfig>();
  if (proposed.length === 0 || isDeepStrictEqual(proposed, held)) return successors;
  const [{ surveyProject }, { counterparts, successorOf }] = await Promise.all([
    import('./detection/survey.ts'),
    import('./detection/succession.ts'),
  ]);
  const { suites: drafts, project } = await surveyProject(store.root, takeSnapshot(store).tree.keys());
  const own = counterparts(
    proposed,
    drafts.map((draft) => suiteSchema.parse(draft)),
  );
  for (const [suite, next] of counterparts(held, proposed)) {
    const successor = successorOf(suite, next, own.get(next), { runner: await loadRunner(suite.runner), project });
    if (successor) successors.set(suite, successor);
  }
  return successors;
}

async function detect(store: Store, { detected }: Remembered): Promise<SuiteConfig[]> {
  if (detected?.length) return detected;
  const { detectSuites } = await import('./detection/survey.ts');
  const drafts = await detectSuites(store.root, takeSnapshot(store).tree.keys());
  return drafts.map((draft) => suiteSchema.parse(draft));
}

function defaultName({ runner, command, cwd }: SuiteConfig): string {
  const what = runner === 'command' ? `${command}` : runner;
  return cwd === '.' ? what : `${what} in ${cwd}`;
}
