// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_shell = require("./_system-shell.cjs");
const require_bytecode = require("./_verify-runners-toolchain-bytecode.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_session = require("./_verify-runners-command-session.cjs");
function detect(folder) {
	const has = (file) => (0, node_fs.existsSync)((0, node_path.join)(folder, file));
	const wrapped = (wrapper, program) => {
		if (!has(wrapper)) return program;
		return process.platform === "win32" ? wrapper : `./${wrapper}`;
	};
	if (has("pom.xml")) return {
		command: `${wrapped("mvnw", "mvn")} --batch-mode test`,
		junit: "**/target/surefire-reports/TEST-*.xml"
	};
	if ([
		"build.gradle",
		"build.gradle.kts",
		"settings.gradle",
		"settings.gradle.kts"
	].some(has)) return {
		command: `${wrapped("gradlew", "gradle")} cleanTest test --continue`,
		junit: "**/build/test-results/**/TEST-*.xml"
	};
}
const runner = {
	recognise: () => void 0,
	detect,
	inspect: (_root, { junit, coverage }) => ({
		tests: !!junit,
		coverage: !!coverage,
		selection: "whole suite"
	}),
	open: (context) => ({
		select: () => ({ all: "a command cannot run a part of its suite" }),
		run: () => require_session.runCommand(context),
		close: () => require_bytecode.dropScratchBytecode(context)
	}),
	rerunCommand: (suite) => require_launch.fromRoot(suite, require_shell.shellLine(suite.command ?? "", suite.args))
};
exports.runner = runner;
