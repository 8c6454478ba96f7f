// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_stream_consumers = require("node:stream/consumers");
const require_source_file = require("./_data-source-file.cjs");
const require_advance = require("./_run-advance.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_command = require("./_cli-command.cjs");
const require_run_reply = require("./_cli-run-reply.cjs");
const command = require_command.defineCommand({
	arguments: [
		"RUN",
		"STEP",
		"FILE"
	],
	async run([run, step = "", file = ""]) {
		const dir = require_run_reply.runDirOf(run);
		const answer = file === "-" ? require_source_file.textOf(await (0, node_stream_consumers.buffer)(process.stdin), "The answer") : require_source_file.readSourceText(file);
		const { manifest, refusal } = await require_advance.submitAnswer(dir, step, answer, require_run_reply.showProgress());
		return refusal ? require_run_reply.replyWith(manifest, `The answer to "${step}" was refused.`, require_base.Exit.failed) : require_run_reply.replyWith(manifest);
	}
});
exports.command = command;
