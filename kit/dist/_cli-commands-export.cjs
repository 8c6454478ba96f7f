// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_export = require("./_run-export.cjs");
const require_status = require("./_run-status.cjs");
const require_printable = require("./_run-text-printable.cjs");
const require_base = require("./_base.cjs");
const require_command = require("./_cli-command.cjs");
const require_run_reply = require("./_cli-run-reply.cjs");
const command = require_command.defineCommand({
	arguments: ["RUN"],
	options: { out: {
		value: "DIR",
		help: "The folder to copy them to"
	} },
	async run([run], { out }) {
		if (!out) throw new require_base.UserError("Say where to put the copies, with --out DIR.");
		const inspection = require_status.inspectRun(require_run_reply.runDirOf(run));
		const folder = (0, node_path.resolve)(out);
		const { copies, record } = await require_export.exportRun(inspection, folder);
		const { title, text } = require_export.noticeOf(inspection);
		const files = copies.map(({ name, isMarked }) => ({
			file: (0, node_path.join)(folder, name),
			marked: isMarked
		}));
		const lines = files.map(({ file, marked }) => `  ${file}${marked ? "" : " (unchanged: no notice could be put in it)"}`);
		return {
			text: require_printable.printable([
				`${title}. ${text}`,
				...lines,
				`Record: ${record}`
			].join("\n")),
			json: {
				state: inspection.run.state.name,
				files,
				record
			}
		};
	}
});
exports.command = command;
