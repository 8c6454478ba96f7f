// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_local_folder = require("./_config-local-folder.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_state = require("./_verify-state-state.cjs");
const VERDICTS = [
	"passed",
	"failed",
	"health",
	"unchecked"
];
const EXIT_CODES = {
	passed: require_base.Exit.done,
	failed: require_base.Exit.failed,
	health: require_base.Exit.health,
	unchecked: require_base.Exit.unchecked
};
function verdictOf(red, findings, unchecked) {
	if (red > 0 || findings.some(require_state.isFailure)) return "failed";
	if (findings.length > 0) return "health";
	return unchecked > 0 ? "unchecked" : "passed";
}
const LOG_FILE = "regression_log.jsonl";
const OUTPUT_FILE = "test-output.log";
const MOST_NAMED = 20;
const SLOWDOWN = {
	recent: 3,
	earlier: 5,
	leastSeconds: 1
};
const entrySchema = require_schemas.object({
	ts: require_schemas.string(),
	trigger: require_schemas.string(),
	verdict: require_schemas._enum(VERDICTS),
	tree: require_schemas.string(),
	changed: require_schemas.array(require_schemas.string()),
	findings: require_schemas.array(require_schemas.string()),
	flaky: require_schemas.array(require_schemas.string()),
	tests: require_schemas.object({
		passed: require_schemas.number(),
		failed: require_schemas.number(),
		skipped: require_schemas.number()
	}),
	coverage: require_schemas.optional(require_schemas.number()),
	seconds: require_schemas.number(),
	suite_seconds: require_schemas.number()
});
function readHistory(root, newest) {
	return (require_base.readTextIfPresent((0, node_path.join)(root, ".sopkit", LOG_FILE))?.trimEnd().split("\n") ?? []).slice(-newest).flatMap((line) => entrySchema.safeParse(require_base.tryParseJson(line)).data ?? []);
}
function recordCheck(gate, assessment, trigger) {
	const folder = require_local_folder.ensureLocalFolder(gate.root);
	const output = (0, node_path.join)(folder, OUTPUT_FILE);
	if (!gate.log.isEmpty) gate.log.writeTo(folder, OUTPUT_FILE);
	const history = [...readHistory(gate.root, gate.limits.keepLog - 1), entryFor(assessment, trigger)];
	require_base.writeAtomic((0, node_path.join)(folder, LOG_FILE), history.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
	const slowed = slowdown(history, gate.limits.slowdownFactor);
	if (slowed) gate.notices.push({
		key: `slower ${slowed.since}`,
		text: `The tests have slowed from ${slowed.from.toFixed(1)} s to ${slowed.to.toFixed(1)} s.`
	});
	return (0, node_fs.existsSync)(output) ? output : void 0;
}
function entryFor({ origin, now, evidence, findings, unchecked, reports }, trigger) {
	const { ms, ...tests } = require_messages.totalsOf(evidence);
	const files = Object.values(evidence.suites).flatMap(({ lines }) => Object.values(lines ?? {}));
	const [covered, missed] = [files.reduce((sum, file) => sum + file.covered.length, 0), files.reduce((sum, file) => sum + file.missed.length, 0)];
	return {
		ts: new Date().toISOString(),
		trigger,
		verdict: verdictOf(tests.failed, findings, unchecked.length),
		tree: now.id,
		changed: require_snapshot.changedPaths(origin.tree, now.tree).slice(0, MOST_NAMED),
		findings: findings.slice(0, MOST_NAMED).map(({ summary }) => summary),
		flaky: reports.flatMap(({ flaky }) => flaky).slice(0, MOST_NAMED),
		tests,
		coverage: covered + missed > 0 ? Math.round(1e3 * covered / (covered + missed)) / 10 : void 0,
		seconds: Math.round(performance.now()) / 1e3,
		suite_seconds: Math.round(ms) / 1e3
	};
}
function slowdown(history, factor) {
	const window = history.filter((entry, position) => entry.verdict !== "unchecked" && entry.tree !== history[position + 1]?.tree).slice(-SLOWDOWN.recent - SLOWDOWN.earlier);
	if (factor <= 1 || window.length < SLOWDOWN.recent + SLOWDOWN.earlier) return void 0;
	const median = (entries) => entries.map((entry) => entry.suite_seconds).sort((a, b) => a - b)[entries.length >> 1] ?? 0;
	const [from, to] = [median(window.slice(0, SLOWDOWN.earlier)), median(window.slice(SLOWDOWN.earlier))];
	if (to < from * factor || to < from + SLOWDOWN.leastSeconds) return void 0;
	return {
		from,
		to,
		since: window.findLast((entry) => entry.suite_seconds < (from + to) / 2)?.ts ?? ""
	};
}
Object.defineProperty(exports, "EXIT_CODES", {
	enumerable: true,
	get: function() {
		return EXIT_CODES;
	}
});
Object.defineProperty(exports, "readHistory", {
	enumerable: true,
	get: function() {
		return readHistory;
	}
});
Object.defineProperty(exports, "recordCheck", {
	enumerable: true,
	get: function() {
		return recordCheck;
	}
});
Object.defineProperty(exports, "verdictOf", {
	enumerable: true,
	get: function() {
		return verdictOf;
	}
});
