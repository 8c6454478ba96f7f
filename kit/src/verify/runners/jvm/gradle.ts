// Gradle, through its JUnit reports and JaCoCo's.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerFor } from './build-tool.ts';

/** Gradle writes no report for a task that it holds to be up to date, and JaCoCo's XML only when asked. */
const INIT_SCRIPT = `allprojects { project ->
  tasks.withType(Test) {
    outputs.upToDateWhen { false }
    outputs.cacheIf { false }
  }
  afterEvaluate {
    def report = project.tasks.findByName('jacocoTestReport')
    if (report && project.tasks.findByName('test')) {
      def xml = report.reports.xml
      if (xml.hasProperty('required')) xml.required.set(true) else xml.enabled = true
      report.outputs.upToDateWhen { false }
      project.tasks.test.finalizedBy(report)
    }
  }
}
`;

export const runner = runnerFor({
  runner: 'gradle',
  title: 'Gradle',
  program: 'gradle',
  testTask: /(^|:)(test\w*|(?!clean)\w+Test|check)$/,
  needless: /^(clean(Test)?|-[qi]|--(quiet|info|continue|(no-)?daemon))$/,
  reporting({ tempFolder }, args) {
    const script = join(tempFolder, 'sopkit.gradle');
    writeFileSync(script, INIT_SCRIPT);
    return {
      // A daemon would outlive the check, and run a scratch copy's tests outside their confinement.
      args: ['--init-script', script, '--no-daemon', '--continue', ...args],
      junit: '**/build/test-results/**/TEST-*.xml',
      coverage: '**/build/reports/jacoco/**/*.xml',
    };
  },
  filter: (method) => ['--tests', `*.${method}`],
});
