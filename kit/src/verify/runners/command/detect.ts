import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SuiteDraft } from '../../../config/verify-config.ts';
import { readTextIfPresent, tryParseJson } from '../../../system/files.ts';

const PACKAGE_MANAGERS = [
  ['pnpm-lock.yaml', 'pnpm test'],
  ['yarn.lock', 'yarn test'],
  ['bun.lock', 'bun run test'],
  ['bun.lockb', 'bun run test'],
] as const;

export function detect(folder: string): SuiteDraft | undefined {
  const has = (file: string): boolean => existsSync(join(folder, file));
  const read = (file: string): string | undefined => readTextIfPresent(join(folder, file));
  const wrapped = (wrapper: string, program: string): string => {
    if (!has(wrapper)) return program;
    return process.platform === 'win32' ? wrapper : `./${wrapper}`;
  };

  const script = (tryParseJson(read('package.json')) as { scripts?: { test?: unknown } } | undefined)?.scripts?.test;
  // `npm init` writes a script that only says there are no tests.
  if (typeof script === 'string' && !/^\s*(echo\b[^&;|]*(&& exit \d)?|exit \d|true)?\s*$/.test(script)) {
    return { command: PACKAGE_MANAGERS.find(([lockfile]) => has(lockfile))?.[1] ?? 'npm test' };
  }
  if (has('pom.xml')) {
    return { command: `${wrapped('mvnw', 'mvn')} --batch-mode test`, junit: '**/target/surefire-reports/TEST-*.xml' };
  }
  if (['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'].some(has)) {
    // Without `cleanTest`, Gradle writes no report for a task that it holds to be up to date.
    const command = `${wrapped('gradlew', 'gradle')} cleanTest test --continue`;
    return { command, junit: '**/build/test-results/**/TEST-*.xml' };
  }
  const makefile = read('GNUmakefile') ?? read('Makefile') ?? read('makefile') ?? '';
  return /^test\s*:(?!=)/m.test(makefile) ? { command: 'make test' } : undefined;
}
