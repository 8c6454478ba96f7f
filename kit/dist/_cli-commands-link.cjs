// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_link = require("./_setup-link.cjs");
const command = require("./_cli-command.cjs").defineCommand({
	options: {
		dir: {
			value: "DIR",
			help: "Where to put it (default: ~/.local/bin)"
		},
		undo: { help: "Take it out again" }
	},
	run(_args, { dir, undo }) {
		const { text, files } = require_link.link({
			folder: dir,
			undo
		});
		return {
			text,
			json: { files }
		};
	}
});
exports.command = command;
