// To add a runner, write its folder and name it in RUNNER_NAMES. The compiler then asks for it here and in files.ts.
import type { RunnerName } from '../../config/verify-config.ts';
import type { Runner } from './runner.ts';

/** Each is loaded only for a project that uses it. */
const RUNNERS: Record<RunnerName, () => Promise<{ runner: Runner }>> = {
  vitest: () => import('./vitest/index.ts'),
  jest: () => import('./jest/index.ts'),
  node: () => import('./node/index.ts'),
  mocha: () => import('./mocha/index.ts'),
  bun: () => import('./bun/index.ts'),
  pytest: () => import('./pytest/index.ts'),
  unittest: () => import('./unittest/index.ts'),
  django: () => import('./django/index.ts'),
  go: () => import('./go/index.ts'),
  cargo: () => import('./cargo/index.ts'),
  rspec: () => import('./rspec/index.ts'),
  phpunit: () => import('./phpunit/index.ts'),
  maven: () => import('./jvm/maven.ts'),
  gradle: () => import('./jvm/gradle.ts'),
  registry: () => import('./registry/index.ts'),
  flows: () => import('./flows/index.ts'),
  command: () => import('./command/index.ts'),
};

export async function loadRunner(name: RunnerName): Promise<Runner> {
  return (await RUNNERS[name]()).runner;
}
