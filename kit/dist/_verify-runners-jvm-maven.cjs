// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
const runner = require("./_verify-runners-jvm-tool.cjs").runnerFor({
	runner: "maven",
	title: "Maven",
	program: "mvn",
	testTask: /^(test|verify)$/,
	needless: /^(clean|-[Bq]|--(batch-mode|quiet))$/,
	reporting(context, args) {
		const report = require_base.readTextIfPresent((0, node_path.join)(require_launch.folderOf(context), "pom.xml"))?.includes("jacoco-maven-plugin") && !context.liveRoot ? ["org.jacoco:jacoco-maven-plugin:report", "-Djacoco.append=false"] : [];
		return {
			args: [
				"--batch-mode",
				"-Dmaven.test.failure.ignore=true",
				...args,
				...report
			],
			junit: "**/target/{surefire,failsafe}-reports/TEST-*.xml",
			coverage: "**/target/site/jacoco*/jacoco.xml"
		};
	},
	filter: (method) => [`-Dtest=*#${method}`, "-Dsurefire.failIfNoSpecifiedTests=false"]
});
exports.runner = runner;
