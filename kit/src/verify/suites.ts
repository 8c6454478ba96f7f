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
  const successors = successorsOf(detected ?? named, store.root);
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

/**
 * The one edit to `sopkit.json` that applies before a person accepts it: another runner for the same folder, since the old
 * one cannot run the tests any more. They are still compared one by one, so neither side may be a mere command.
 */
function successorsOf(held: SuiteConfig[], root: string): Map<SuiteConfig, SuiteConfig> {
  const proposed = attempt(() => parseConfig(readPolicyFile(root) ?? '{}').verify.suites) ?? [];
  const onlyIn = (these: SuiteConfig[], those: SuiteConfig[]): SuiteConfig[] =>
    these.filter(
      ({ runner, cwd }) => runner !== 'command' && !those.some((other) => other.runner === runner && other.cwd === cwd),
    );
  const newcomers = onlyIn(proposed, held).filter(({ command }) => command === undefined);
  const successors = new Map<SuiteConfig, SuiteConfig>();
  for (const suite of onlyIn(held, proposed)) {
    const next = newcomers.find((other) => other.cwd === suite.cwd && ![...successors.values()].includes(other));
    if (next)
      successors.set(suite, { ...suite, name: next.name, runner: next.runner, args: next.args, command: undefined });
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
