// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_util = require("node:util");
const require_execution = require("./_verify-runners-command-execution.cjs");
const require_command = require("./_verify-runners-command.cjs");
const FILE = String.raw`(?<file>(?:[A-Za-z]:)?[^\s:(][^:(]*(?:\([^:()]*\)[^:(]+)*\.\w+)`;
const PLACE_FIRST = new RegExp(String.raw`^(?:vet: )?\s*${FILE}(?::(?<line>\d+)(?::\d+)?|\((?<bracketed>\d+),\d+\))(?::| -|)\s+(?<message>\S.*)`);
const PLACE_BELOW = new RegExp(String.raw`^\s*(?:-->|[╭,][─-]\[)\s*${FILE}:(?<line>\d+):\d+`);
const ROW = /^\s*(?<line>\d+):\d+\s+(?<message>(?:error|warning)\b.*)/i;
const WHOLE_FILE = /^(?<file>\S.*\.\w+) (?<message>\S+ ━+)$/;
const HEADING = /^\s*([×x!⚠] |(error|warning)\b|[A-Z]+\d+ |[a-z-]+: )/;
const ASIDE = /^(note|help|info(rmation)?|hint)\b/i;
const WARNING = /^(warning\b|[!⚠] )/i;
const DECORATION = /\s*(FIXABLE|\[\*\]|━+)/g;
const LONGEST_LINE = 1e3;
const LONGEST_MESSAGE = 300;
function readDiagnostics(output, locate) {
	const found = [];
	const add = (file, line, text) => {
		const message = text.replace(DECORATION, "").replace(/\s+/g, " ").trim().slice(0, LONGEST_MESSAGE);
		if (!file || !message || ASIDE.test(message)) return;
		found.push({
			file,
			line: Number(line),
			message,
			...WARNING.test(message) && { isWarning: true }
		});
	};
	const lines = output.split(/\r?\n/).filter((line) => line.trim()).map((line) => line.slice(0, LONGEST_LINE));
	let heading;
	for (const [at, text] of lines.entries()) {
		const [below, row] = [PLACE_BELOW.exec(text)?.groups, ROW.exec(text)?.groups];
		const first = below || row ? void 0 : (PLACE_FIRST.exec(text) ?? WHOLE_FILE.exec(text))?.groups;
		const [previous = "", next = ""] = [lines[at - 1], lines[at + 1]];
		if (below) add(locate(below.file ?? ""), below.line, HEADING.test(previous) ? previous : "");
		else if (row) add(heading, row.line, row.message ?? "");
		else if (first) add(locate(first.file ?? ""), first.line ?? first.bracketed ?? "1", messageOf(first.message ?? "", next));
		else heading = locate(text.trim()) ?? heading;
	}
	return found;
}
function messageOf(beside, next) {
	if (!beside.endsWith("━")) return beside;
	return /^\s*i /.test(next) ? "" : `${next} ${beside}`;
}
var check_exports = require_rolldown_runtime.__exportAll({ runner: () => runner });
const MOST_BYTES = 33554432;
const SETTINGS = /(^|\/)([tj]sconfig[^/]*\.json|[^/]*\.(toml|ini|cfg)|biome\.jsonc?)$/;
const runner = {
	...require_command.runner,
	open: (context) => ({
		...require_command.runner.open(context),
		run: () => runCheck(context)
	})
};
async function runCheck(context) {
	const chunks = {
		stdout: [],
		stderr: []
	};
	let bytes = 0;
	const run = await require_execution.runCommand(context, (chunk, stream) => {
		bytes += chunk.length;
		if (bytes <= MOST_BYTES) chunks[stream].push(chunk);
	});
	const output = (0, node_util.stripVTControlCharacters)(`${Buffer.concat(chunks.stdout)}\n${Buffer.concat(chunks.stderr)}`);
	context.log(`\n== ${context.suite.name} ==\n${output}`);
	const result = run.units["*"];
	if (!result?.error || bytes > MOST_BYTES) return run;
	const locator = new require_execution.Locator(context);
	const diagnostics = readDiagnostics(output, (path) => locator.file(path));
	if (diagnostics.every(({ file }) => SETTINGS.test(file))) return run;
	return {
		...run,
		units: { ["*"]: {
			tests: [],
			ms: result.ms,
			diagnostics
		} }
	};
}
Object.defineProperty(exports, "check_exports", {
	enumerable: true,
	get: function() {
		return check_exports;
	}
});
Object.defineProperty(exports, "runCheck", {
	enumerable: true,
	get: function() {
		return runCheck;
	}
});
