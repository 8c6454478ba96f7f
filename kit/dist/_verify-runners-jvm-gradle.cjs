// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_build_tool = require("./_verify-runners-jvm-tool.cjs");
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
const runner = require_build_tool.runnerFor({
	runner: "gradle",
	title: "Gradle",
	program: "gradle",
	testTask: /(^|:)(test\w*|(?!clean)\w+Test|check)$/,
	needless: /^(clean(Test)?|-[qi]|--(quiet|info|continue|(no-)?daemon))$/,
	reporting({ tempFolder }, args) {
		const script = (0, node_path.join)(tempFolder, "sopkit.gradle");
		(0, node_fs.writeFileSync)(script, INIT_SCRIPT);
		return {
			args: [
				"--init-script",
				script,
				"--no-daemon",
				"--continue",
				...args
			],
			junit: "**/build/test-results/**/TEST-*.xml",
			coverage: "**/build/reports/jacoco/**/*.xml"
		};
	},
	filter: (method) => ["--tests", `*.${method}`]
});
exports.runner = runner;
