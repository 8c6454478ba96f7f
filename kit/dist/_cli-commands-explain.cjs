// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_verify-tree-stat.cjs");
const require_by_hand = require("./_verify-by-hand.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const command = require("./_cli-command.cjs").defineCommand({
	arguments: ["REASON"],
	async run([reason = ""]) {
		const result = await require_by_hand.explain(require_by_hand.requireGate(), reason);
		return {
			text: require_messages.describeExplanation(result),
			json: result,
			exitCode: result.refused.length > 0 ? require_base.Exit.failed : require_base.Exit.done
		};
	}
});
exports.command = command;
