// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
require("./_config-sop-files.cjs");
const require_text = require("./_system-text.cjs");
const require_memory = require("./_verify-runners-flows-memory.cjs");
const require_source = require("./_verify-source.cjs");
const require_test_side = require("./_verify-rules-test-side.cjs");
function checkNewTools(edits, evidence) {
	const fresh = toolsNoCaseRuns(evidence).filter((use) => edits.touches(use.sop) && !wasInUse(edits, use));
	return [...new Map(fresh.map((use) => [use.file, use])).values()].filter(({ file }) => !hasCodeTest(edits.store, edits.trees.after, file)).map(({ file, sop }) => ({
		kind: "uncovered",
		summary: `${sop} now uses the tool ${file}, which no test or case runs.`,
		detail: `Add a case that reaches its step without pinning it, or give the tool cases of its own in ${file.replace(/\.\w+$/, "")}.cases.yaml.`,
		suite: require_memory.FLOWS_SUITE,
		file,
		at: file,
		marks: []
	}));
}
function isStillUntested(store, tree, evidence, tool) {
	return toolsNoCaseRuns(evidence).some(({ file }) => file === tool) && !hasCodeTest(store, tree, tool);
}
function findCodeTest(tool, paths, read) {
	const { name, dir, base } = node_path.posix.parse(tool);
	const word = require_text.escapeRegExp(name === "tool" ? node_path.posix.basename(dir) : name);
	const mention = new RegExp(`[/'"]${word}(\\.\\w+)?[/'"]|^\\s*(from|import) [\\w. ]*\\b${word}\\b`, "m");
	return [...paths].find((path) => {
		const text = path !== tool && require_test_side.isTestPath(path) && require_source.isSourceFile(path) ? read(path) ?? "" : "";
		return mention.test(text) || node_path.posix.dirname(path) === dir && text.includes(base);
	});
}
function hasCodeTest(store, tree, tool) {
	return findCodeTest(tool, tree.keys(), (path) => store.text(tree, path)) !== void 0;
}
function toolsNoCaseRuns({ suites }) {
	const suite = suites[require_memory.FLOWS_SUITE];
	const uses = Object.entries(suite?.end.kind === "finished" && suite.memory || {}).flatMap(([unit, { tools }]) => {
		const { error, tests = [] } = suite?.units[unit] ?? {};
		const isInDoubt = error !== void 0 || tests.some(({ status }) => status !== "passed");
		return tools.map((use) => ({
			...use,
			ran: use.ran || isInDoubt
		}));
	});
	const ran = new Set(uses.filter((use) => use.ran).map(({ file }) => file));
	return uses.filter(({ file }) => !ran.has(file));
}
function wasInUse(edits, { name, file }) {
	const { before, after } = edits.trees;
	const naming = new RegExp(`\\btool["']?:\\s*["']?${require_text.escapeRegExp(name)}(?![\\w./-])`);
	return [...before.keys()].some((path) => path.endsWith(".sop.md") && (before.has(file) || !after.has(path)) && naming.test(edits.text("before", path) ?? ""));
}
Object.defineProperty(exports, "checkNewTools", {
	enumerable: true,
	get: function() {
		return checkNewTools;
	}
});
Object.defineProperty(exports, "findCodeTest", {
	enumerable: true,
	get: function() {
		return findCodeTest;
	}
});
Object.defineProperty(exports, "isStillUntested", {
	enumerable: true,
	get: function() {
		return isStillUntested;
	}
});
