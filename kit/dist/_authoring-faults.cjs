// Generated from kit/src by `npm run bundle`. Do not edit.
const require_plan = require("./_run-plan.cjs");
const require_base = require("./_base.cjs");
function faultsOf({ problems }) {
	return problems.filter(({ lacking }) => !lacking);
}
async function soundPlan(root, sop) {
	const plan = await require_plan.planFlow(root, sop);
	const faults = faultsOf(plan);
	if (faults.length > 0) throw new require_base.UserError(require_plan.describeProblems(faults));
	return plan;
}
Object.defineProperty(exports, "faultsOf", {
	enumerable: true,
	get: function() {
		return faultsOf;
	}
});
Object.defineProperty(exports, "soundPlan", {
	enumerable: true,
	get: function() {
		return soundPlan;
	}
});
