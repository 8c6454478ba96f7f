// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_paths = require("./_config-paths.cjs");
const require_policy = require("./_config-policy.cjs");
const require_limits = require("./_loop-limits.cjs");
const require_list = require("./_run-list.cjs");
const require_list$1 = require("./_run-text-list.cjs");
const require_errors = require("./_system-errors.cjs");
const command = require("./_cli-command.cjs").defineCommand({
	arguments: ["[RUN]"],
	async run([run]) {
		if (run) {
			const { runStatus } = await Promise.resolve().then(() => require("./_run-status.cjs")).then((n) => n.status_exports);
			const { replyWith, runDirOf } = await Promise.resolve().then(() => require("./_cli-run-reply.cjs")).then((n) => n.run_reply_exports);
			const manifest = runStatus(runDirOf(run));
			return replyWith(manifest, void 0, exitCodeFor([manifest]));
		}
		const root = require_paths.findProjectRoot();
		const runs = await require_list.listRuns(root);
		const { gate, told } = await lookAtGate(root);
		return {
			text: `${told}\n\n${require_list$1.describeRuns(runs, require_limits.readLimits(process.env).keepRuns)}`,
			json: {
				root,
				gate,
				runs
			},
			exitCode: exitCodeFor(runs)
		};
	}
});
async function lookAtGate(root) {
	if (require_policy.policyInForce(root) === void 0) return {
		gate: null,
		told: require_policy.GATE_OFF
	};
	const { describeGateStatus, gateStatus } = await Promise.resolve().then(() => require("./_verify-status.cjs")).then((n) => n.status_exports);
	const gate = gateStatus(root);
	return {
		gate: gate ?? null,
		told: describeGateStatus(gate)
	};
}
function exitCodeFor(runs) {
	return runs.some(({ tampered }) => tampered.length > 0) ? require_errors.Exit.failed : require_errors.Exit.done;
}
exports.command = command;
