// The list of runners. To add one, write its folder and name it in RUNNER_NAMES: the compiler then asks for its entry here.
import type { RunnerName } from '../../config/verify-config.ts';
import type { Runner } from './runner.ts';

interface Entry {
  /** Each is loaded only for a project that uses it. */
  load(): Promise<{ runner: Runner }>;
  /** The names of the files that mark a folder as a project that may use it. */
  manifests: readonly string[];
  /** The names of its config files, which count as a part of the tests. */
  configs: RegExp | undefined;
}

const PACKAGE = ['package.json'];

export const RUNNERS: Record<RunnerName, Entry> = {
  vitest: {
    load: () => import('./vitest/index.ts'),
    manifests: PACKAGE,
    configs: /^vitest\.(config|workspace|projects)\.[\w.]+$/,
  },
  jest: { load: () => import('./jest/index.ts'), manifests: PACKAGE, configs: /^jest\.(config|projects)\.[\w.]+$/ },
  node: { load: () => import('./node/index.ts'), manifests: PACKAGE, configs: undefined },
  mocha: { load: () => import('./mocha/index.ts'), manifests: PACKAGE, configs: /^\.mocharc\.\w+$/ },
  bun: { load: () => import('./bun/index.ts'), manifests: PACKAGE, configs: /^bunfig\.toml$/ },
  pytest: {
    load: () => import('./pytest/index.ts'),
    manifests: ['pyproject.toml', 'setup.py'],
    configs: /^\.?pytest\.(ini|toml)$/,
  },
  go: { load: () => import('./go/index.ts'), manifests: ['go.mod'], configs: undefined },
  cargo: { load: () => import('./cargo/index.ts'), manifests: ['Cargo.toml'], configs: undefined },
  registry: { load: () => import('./registry/index.ts'), manifests: [], configs: undefined },
  flows: { load: () => import('./flows/index.ts'), manifests: [], configs: undefined },
  command: { load: () => import('./command/index.ts'), manifests: [], configs: /^phpunit\.xml$/ },
};

export async function loadRunner(name: RunnerName): Promise<Runner> {
  return (await RUNNERS[name].load()).runner;
}

export function isConfigOfRunner(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return Object.values(RUNNERS).some(({ configs }) => configs?.test(name));
}
