// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_base = require("./_verify-tree-stat.cjs");
const require_verify_config = require("./_config-verify-config.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_checkout = require("./_verify-tree-checkout.cjs");
const require_files = require("./_verify-state-files.cjs");
const FAILURES = [
	"failed",
	"crashed",
	"hung"
];
const HEALTH = [
	"gone",
	"skipped",
	"weakened",
	"changed",
	"uncovered",
	"policy"
];
const findingSchema = require_schemas.object({
	kind: require_schemas._enum([...FAILURES, ...HEALTH]),
	summary: require_schemas.string(),
	detail: require_schemas.optional(require_schemas.string()),
	suite: require_schemas.optional(require_schemas.string()),
	unit: require_schemas.optional(require_schemas.string()),
	test: require_schemas.optional(require_schemas.string()),
	file: require_schemas.optional(require_schemas.string()),
	at: require_schemas.optional(require_schemas.string()),
	rerun: require_schemas.optional(require_schemas.string()),
	isNewTest: require_schemas.optional(require_schemas.boolean()),
	marks: require_schemas.array(require_schemas.string())
});
function isFailure({ kind }) {
	return FAILURES.includes(kind);
}
function isExplainable(finding) {
	return !isFailure(finding) || finding.isNewTest === true;
}
function subjectOf({ kind, suite, unit, file, test }) {
	return JSON.stringify([
		kind,
		suite,
		unit ?? file,
		test
	]);
}
function covers(known, finding) {
	return known.test === finding.test && subjectOf(known) === subjectOf(finding) && finding.marks.every((mark) => known.marks.includes(mark));
}
function placeOf(file, line) {
	return file && line ? `${file}:${line}` : file;
}
const STATE_VERSION = 1;
const evidenceRefSchema = require_schemas.object({
	id: require_schemas.string(),
	tree: require_schemas.string()
});
const explanationSchema = require_schemas.object({
	finding: findingSchema,
	reason: require_schemas.string()
});
const debtSchema = require_schemas.object({
	finding: findingSchema,
	why: require_schemas._enum([
		"explained",
		"retries spent",
		"session ended"
	]),
	reason: require_schemas.optional(require_schemas.string()),
	at: require_schemas.string(),
	before: require_schemas.string(),
	after: require_schemas.string(),
	branch: require_schemas.optional(require_schemas.string())
});
const stateSchema = require_schemas.object({
	version: require_schemas.literal(STATE_VERSION),
	baseline: require_schemas.optional(require_schemas.object({
		tree: require_schemas.string(),
		at: require_schemas.string(),
		tests: require_schemas.number(),
		red: require_schemas.number()
	})),
	settled: require_schemas.optional(evidenceRefSchema),
	latest: require_schemas.optional(evidenceRefSchema),
	debts: require_schemas.array(debtSchema),
	elsewhere: require_schemas.optional(require_schemas.array(debtSchema)),
	explanations: require_schemas.array(explanationSchema),
	reminded: require_schemas.array(require_schemas.string()),
	told: require_schemas.array(require_schemas.string()),
	outputs: require_schemas.array(require_schemas.string()),
	hasSops: require_schemas.optional(require_schemas.boolean()),
	detected: require_schemas.optional(require_schemas.array(require_verify_config.suiteSchema))
});
function loadState(root, folder = require_base.stateFolder(root)) {
	const text = require_base.readTextIfPresent((0, node_path.join)(folder, require_files.STATE_FILE));
	const stored = require_base.tryParseJson(text);
	const parsed = stateSchema.safeParse(stored);
	if (parsed.success) return {
		state: withBranchDebts(parsed.data, root),
		isLost: false
	};
	if (require_schemas.object({
		version: require_schemas.int().check(require_schemas._gt(STATE_VERSION)),
		debts: require_schemas.array(require_schemas.unknown())
	}).safeParse(stored).success) throw new require_base.UserError(`The baseline in ${folder} was written by a newer sopkit. Update this copy.`, require_base.Exit.unchecked);
	return {
		state: {
			version: STATE_VERSION,
			debts: [],
			explanations: [],
			reminded: [],
			told: [],
			outputs: []
		},
		isLost: text !== void 0
	};
}
function withBranchDebts(state, root) {
	if (!state.elsewhere?.length) return state;
	const here = require_checkout.branchOf(root);
	const debts = [...state.debts, ...state.elsewhere.filter(({ branch }) => branch === here)];
	const elsewhere = state.elsewhere.filter(({ branch }) => branch !== here).slice(-500);
	return {
		...state,
		debts,
		elsewhere,
		reminded: debts.length > state.debts.length ? [] : state.reminded
	};
}
function saveState(folder, state) {
	const [reminded, told, outputs] = [
		state.reminded,
		state.told,
		state.outputs
	].map((list) => list.slice(-500));
	require_base.writeAtomic((0, node_path.join)(folder, require_files.STATE_FILE), JSON.stringify({
		...state,
		reminded,
		told,
		outputs
	}));
}
Object.defineProperty(exports, "covers", {
	enumerable: true,
	get: function() {
		return covers;
	}
});
Object.defineProperty(exports, "evidenceRefSchema", {
	enumerable: true,
	get: function() {
		return evidenceRefSchema;
	}
});
Object.defineProperty(exports, "isExplainable", {
	enumerable: true,
	get: function() {
		return isExplainable;
	}
});
Object.defineProperty(exports, "isFailure", {
	enumerable: true,
	get: function() {
		return isFailure;
	}
});
Object.defineProperty(exports, "loadState", {
	enumerable: true,
	get: function() {
		return loadState;
	}
});
Object.defineProperty(exports, "placeOf", {
	enumerable: true,
	get: function() {
		return placeOf;
	}
});
Object.defineProperty(exports, "saveState", {
	enumerable: true,
	get: function() {
		return saveState;
	}
});
Object.defineProperty(exports, "subjectOf", {
	enumerable: true,
	get: function() {
		return subjectOf;
	}
});
