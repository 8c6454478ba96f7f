// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_advance = require("./_run-advance.cjs");
const require_base = require("./_base.cjs");
const require_command = require("./_cli-command.cjs");
const require_run_reply = require("./_cli-run-reply.cjs");
const command = require_command.defineCommand({
	arguments: ["RUN"],
	options: { reason: {
		value: "TEXT",
		help: "Why, for the record"
	} },
	async run([run], { reason }) {
		return require_run_reply.replyWith(await require_advance.cancelRun(require_run_reply.runDirOf(run), reason), void 0, require_base.Exit.done);
	}
});
exports.command = command;
