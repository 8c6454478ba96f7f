// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_decide = require("./_run-approvals-decide.cjs");
const require_command = require("./_cli-command.cjs");
const require_decision = require("./_cli-decision.cjs");
const command = require_command.defineCommand({
	arguments: ["RUN"],
	options: {
		note: {
			value: "TEXT",
			help: "A remark, for the record"
		},
		amend: {
			value: "FIELD=VALUE",
			repeats: true,
			help: "Rewrite a field that the SOP lets you; its gates run again"
		},
		...require_decision.DECISION_OPTIONS
	},
	run([run = ""], options) {
		return require_decision.decideAtTerminal(run, {
			decision: "approve",
			note: options.note,
			amend: require_decide.parseAmendments(options.amend)
		}, options);
	}
});
exports.command = command;
