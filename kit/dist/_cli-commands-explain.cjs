// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_requests = require("./_setup-requests.cjs");
const require_base = require("./_base.cjs");
const require_by_hand = require("./_verify-by-hand.cjs");
const require_origin = require("./_verify-turn-origin.cjs");
const command = require("./_cli-command.cjs").defineCommand({
	arguments: ["REASON"],
	async run([reason = ""]) {
		const root = require_by_hand.requireGate();
		const result = await require_by_hand.explain(root, reason);
		require_requests.repeatOutsideSandbox(root, {
			command: "explain",
			reason
		});
		return {
			text: require_origin.describeExplanation(result),
			json: result,
			exitCode: result.refused.length > 0 ? require_base.Exit.failed : require_base.Exit.done
		};
	}
});
exports.command = command;
