// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_intercept = require("./_verify-runners-js-probe-intercept.cjs");
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
const FIRST_REPORT_MS = 1;
const SLOWEST_REPORT_MS = 1e3;
const plan = process.env["SOPKIT_TEST_PLAN"] ? require_protocol.readPlan() : void 0;
if (plan?.child && (0, node_fs.existsSync)(plan.folder)) {
	delete process.env[require_protocol.PLAN_VARIABLE];
	process.env.NODE_OPTIONS = process.env.NODE_OPTIONS?.replace(require_probe.PRELOAD_OPTION, "").trim();
	if (!process.env.NODE_OPTIONS) delete process.env.NODE_OPTIONS;
	if (!process.execArgv.includes("--test")) follow(plan, plan.child);
}
function follow(plan, child) {
	const probe = require_probe.probeFor(plan);
	probe.noteArguments();
	probe.cover(globalThis);
	const report = (last) => {
		try {
			require_protocol.emit(plan, {
				type: "trace",
				child,
				last,
				trace: probe.take()
			});
		} catch {}
	};
	require_intercept.atExit(() => report(true));
	const schedule = setTimeout;
	const reportAfter = (ms) => {
		schedule(() => {
			report(false);
			reportAfter(Math.min(ms * 4, SLOWEST_REPORT_MS));
		}, ms).unref();
	};
	reportAfter(FIRST_REPORT_MS);
}
