import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SuiteDraft } from '../../../config/verify-config.ts';

export function detect(folder: string): SuiteDraft | undefined {
  const has = (file: string): boolean => existsSync(join(folder, file));
  const wrapped = (wrapper: string, program: string): string => {
    if (!has(wrapper)) return program;
    return process.platform === 'win32' ? wrapper : `./${wrapper}`;
  };

  if (has('pom.xml')) {
    return { command: `${wrapped('mvnw', 'mvn')} --batch-mode test`, junit: '**/target/surefire-reports/TEST-*.xml' };
  }
  if (['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'].some(has)) {
    // Without `cleanTest`, Gradle writes no report for a task that it holds to be up to date.
    const command = `${wrapped('gradlew', 'gradle')} cleanTest test --continue`;
    return { command, junit: '**/build/test-results/**/TEST-*.xml' };
  }
  return undefined;
}
