// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_verify-tree-stat.cjs");
const require_accept = require("./_verify-accept.cjs");
const require_by_hand = require("./_verify-by-hand.cjs");
const command = require("./_cli-command.cjs").defineCommand({
	options: { record: { help: "Also write them to sopkit.accepted.json, for CI" } },
	async run(_, { record }) {
		require_base.requirePerson("accept a finding", "/sop-accept");
		const { accepted, text } = await require_accept.accept(require_by_hand.requireGate(), { record });
		return {
			text,
			json: { accepted }
		};
	}
});
exports.command = command;
