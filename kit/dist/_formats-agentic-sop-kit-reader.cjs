// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_json = require("./_data-json.cjs");
const require_source = require("./_formats-translation-source.cjs");
const require_translate = require("./_formats-agentic-sop-kit-translate.cjs");
const KEYS = {
	next: "cases",
	gates: "gate",
	output: "gate",
	with: "in"
};
function read(text, file) {
	const notes = new require_source.Notes();
	try {
		const source = require_source.jsonSource(file, text);
		if (require_json.member(source.value, "stages") !== void 0) require_source.refuse(source.at(), "This is an sdtk workflow. Run `sopkit import` on it first.");
		const surroundings = {
			root: require_base.findProjectRoot(),
			sopDir: (0, node_path.dirname)(file),
			skills: new Set(),
			notes
		};
		const translation = new require_translate.KitTranslation(file, source, surroundings);
		const flow = translation.flow("refuse");
		return {
			flow,
			problems: notes.all.filter(({ kind }) => kind === "unresolved").map(({ line, message }) => ({
				line,
				message
			})),
			notes: notes.all.filter(({ kind }) => kind !== "unresolved"),
			lineOf({ step = -1, path: [key = ""] }) {
				return translation.placeOf(flow.steps[step]?.id, KEYS[String(key)] ?? String(key)).line;
			}
		};
	} catch (error) {
		if (!(error instanceof require_source.SourceError)) throw error;
		return {
			flow: void 0,
			problems: error.faults.map(({ line, message }) => ({
				line,
				message
			})),
			lineOf: () => 1
		};
	}
}
exports.read = read;
