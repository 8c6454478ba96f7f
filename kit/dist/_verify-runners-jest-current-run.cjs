// Generated from kit/src by `npm run bundle`. Do not edit.
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
const plan = require("./_verify-runners-js-protocol.cjs").readPlan();
const probe = require_probe.probeFor(plan, "jest");
const currentRun = {
	request: {
		kind: "list",
		units: "all"
	},
	expected: new Map()
};
Object.defineProperty(exports, "currentRun", {
	enumerable: true,
	get: function() {
		return currentRun;
	}
});
Object.defineProperty(exports, "plan", {
	enumerable: true,
	get: function() {
		return plan;
	}
});
Object.defineProperty(exports, "probe", {
	enumerable: true,
	get: function() {
		return probe;
	}
});
