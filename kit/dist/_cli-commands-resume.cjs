// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_advance = require("./_run-advance.cjs");
const require_command = require("./_cli-command.cjs");
const require_run_reply = require("./_cli-run-reply.cjs");
const command = require_command.defineCommand({
	arguments: ["RUN"],
	options: { "allow-mutations": { help: "Allow the steps marked \"mutates\" that are still to come, as `run` does" } },
	async run([run], { "allow-mutations": allowMutations }) {
		const manifest = await require_advance.resumeRun(require_run_reply.runDirOf(run), {
			allowMutations,
			...require_run_reply.showProgress()
		});
		return require_run_reply.replyWith(manifest, require_run_reply.noteOnMutations(allowMutations));
	}
});
exports.command = command;
