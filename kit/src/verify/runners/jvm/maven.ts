// Maven, through the reports of Surefire, Failsafe and JaCoCo.
import { join } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import { folderOf } from '../toolchain/launch.ts';
import { runnerFor } from './build-tool.ts';

export const runner = runnerFor({
  runner: 'maven',
  title: 'Maven',
  program: 'mvn',
  testTask: /^(test|verify)$/,
  needless: /^(clean|-[Bq]|--(batch-mode|quiet))$/,
  reporting(context, args) {
    const hasPlugin = readTextIfPresent(join(folderOf(context), 'pom.xml'))?.includes('jacoco-maven-plugin');
    // The report is often bound to a later phase. JaCoCo would add this run to earlier ones, whose code may be gone.
    const report =
      hasPlugin && !context.liveRoot ? ['org.jacoco:jacoco-maven-plugin:report', '-Djacoco.append=false'] : [];
    return {
      // Without the property, the modules after a failing one would not be tested.
      args: ['--batch-mode', '-Dmaven.test.failure.ignore=true', ...args, ...report],
      junit: '**/target/{surefire,failsafe}-reports/TEST-*.xml',
      coverage: '**/target/site/jacoco*/jacoco.xml',
    };
  },
  filter: (method) => [`-Dtest=*#${method}`, '-Dsurefire.failIfNoSpecifiedTests=false'],
});
