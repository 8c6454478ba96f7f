// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_command = require("./_cli-command.cjs");
const require_decision = require("./_cli-decision.cjs");
const command = require_command.defineCommand({
	arguments: ["RUN"],
	options: {
		reason: {
			value: "TEXT",
			help: "Why, for the record"
		},
		changes: {
			value: "TEXT",
			help: "Send the work back with this feedback, in place of ending the run"
		},
		...require_decision.DECISION_OPTIONS
	},
	run([run = ""], options) {
		const { changes, reason } = options;
		return require_decision.decideAtTerminal(run, {
			decision: changes === void 0 ? "reject" : "changes",
			note: changes ?? reason
		}, options);
	}
});
exports.command = command;
