// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_base.cjs");
const require_doctor = require("./_setup-doctor.cjs");
const require_command = require("./_cli-command.cjs");
const MARKS = {
	ok: "ok     ",
	note: "note   ",
	problem: "PROBLEM"
};
const command = require_command.defineCommand({ async run() {
	const root = require_base.findProjectRoot();
	const checks = await require_doctor.diagnose(root);
	const text = [root, ...checks.map(({ subject, level, text }) => `${MARKS[level]} ${subject}: ${text}`)].join("\n");
	const exitCode = checks.some(({ level }) => level === "problem") ? require_base.Exit.unchecked : require_base.Exit.done;
	return {
		text,
		json: {
			root,
			checks
		},
		exitCode
	};
} });
exports.command = command;
