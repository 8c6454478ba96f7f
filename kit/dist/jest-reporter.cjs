// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_base.cjs");
const require_failure = require("./_verify-runners-js-failure.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_current_run = require("./_verify-runners-jest-current-run.cjs");
var jest_reporter_entry_default = class {
	#parts = new Map();
	onRunStart() {
		const trace = require_current_run.probe.take();
		if (require_current_run.currentRun.started) return;
		require_current_run.currentRun.started = true;
		require_protocol.emit(require_current_run.plan, {
			type: "trace",
			trace
		});
		if (require_current_run.currentRun.request.units === "all") require_current_run.probe.reportShared(require_current_run.probe.scripts.loadedFiles());
	}
	onTestFileResult({ path, context }, file) {
		const expected = require_current_run.currentRun.expected.get(path) ?? 1;
		const project = context.config.displayName?.name ?? require_base.relativePosix(require_current_run.plan.root, context.config.rootDir);
		const parts = [...this.#parts.get(path) ?? [], unitResult(file, expected > 1 ? [`[${project}]`] : [])];
		this.#parts.set(path, parts);
		if (parts.length < expected) return;
		const result = {
			tests: parts.flatMap(({ tests }) => tests),
			error: parts.find(({ error }) => error)?.error,
			ms: parts.reduce((sum, { ms }) => sum + ms, 0)
		};
		require_protocol.emit(require_current_run.plan, {
			type: "result",
			unit: require_base.relativePosix(require_current_run.plan.root, path),
			result
		});
	}
};
function unitResult({ testResults, testExecError, failureMessage, perfStats }, prefix) {
	const message = testExecError?.message || testExecError?.stack || failureMessage || "The test file failed to run.";
	return {
		tests: testResults.map((test) => testResult(test, prefix)),
		error: testExecError ? require_failure.failureOf(require_current_run.plan.root, message, testExecError.stack ?? "") : void 0,
		ms: perfStats.runtime
	};
}
function testResult(test, prefix) {
	const known = {
		name: [
			...prefix,
			...test.ancestorTitles,
			test.title
		].join(" > "),
		line: test.location?.line
	};
	if (test.status === "failed") return {
		...known,
		status: "failed",
		failure: require_failure.failureOf(require_current_run.plan.root, test.failureMessages[0] ?? "The test failed.")
	};
	if (test.status !== "passed" || test.failing) return {
		...known,
		status: "skipped"
	};
	return {
		...known,
		status: "passed",
		assertions: test.numPassingAsserts
	};
}
module.exports = jest_reporter_entry_default;
