// Generated from kit/src by `npm run bundle`. Do not edit.
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_company = require("./_verify-runners-jest-company.cjs");
const plan = require_protocol.readPlan();
const probe = require_probe.probeFor(plan, require_company.JEST);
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
