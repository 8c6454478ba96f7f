// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_config = require("./_config-config.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_policy = require("./_config-policy.cjs");
const require_redact = require("./_system-redact.cjs");
const require_text = require("./_system-text.cjs");
const require_origin = require("./_verify-turn-origin.cjs");
const require_gate = require("./_verify-gate.cjs");
const require_history = require("./_verify-report-history.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const HEADLINES = {
	passed: "Passed",
	failed: "Failed",
	health: "No test fails, but there are health findings",
	unchecked: "Could not check"
};
const MOST_LISTED = 30;
function outcomeOf(gate, assessment, log) {
	const { findings, alreadyRed, unchecked, reports } = assessment;
	const { ms: _, ...tests } = require_messages.totalsOf(assessment.evidence);
	const { debts } = gate.state;
	return {
		verdict: require_history.verdictOf(tests.failed, [...findings, ...debts.map(({ finding }) => finding)], unchecked.length),
		tree: assessment.now.id,
		tests,
		findings,
		already_red: alreadyRed,
		unverified: debts,
		unchecked: unchecked.map(({ text }) => text),
		notices: [...new Set(gate.notices.map(({ text }) => text))],
		suites: reports.map(({ suite, ran, flaky, missedBySelection }) => ({
			name: suite,
			ran,
			flaky,
			missed_by_selection: missedBySelection
		})),
		log
	};
}
function headline({ verdict, tests }) {
	const counts = Object.entries(tests).flatMap(([status, count]) => count > 0 ? [`${count} ${status}`] : []);
	return counts.length > 0 ? `${HEADLINES[verdict]}: ${counts.join(", ")}.` : `${HEADLINES[verdict]}.`;
}
function describeOutcome(outcome) {
	const { findings, already_red: red, unverified, suites, verdict, log } = outcome;
	const missed = suites.flatMap((suite) => suite.missed_by_selection);
	return [
		headline(outcome),
		...suites.map(({ name, ran }) => {
			if (typeof ran === "string") return `${name}: ran everything (${ran}).`;
			const units = Object.keys(ran);
			return units.length > 0 ? `${name}: ran ${require_text.listSome(units, 4)}.` : `${name}: nothing that it depends on has changed.`;
		}),
		findings.length > 0 && `\n${require_messages.listFindings(findings, Number.POSITIVE_INFINITY, MOST_LISTED)}`,
		red.length > 0 && `\nAlready red: ${require_text.listSome(red, MOST_LISTED)}.`,
		unverified.length > 0 && `\nUnverified until fixed or accepted:\n${require_messages.listDebts(unverified, Number.POSITIVE_INFINITY, MOST_LISTED)}`,
		missed.length > 0 && `\nSelection would have missed ${require_text.plural(missed.length, "failure")}: ${require_text.listSome(missed, MOST_LISTED)}.`,
		...outcome.unchecked,
		...outcome.notices,
		verdict === "failed" && log && `Test output: ${log}`
	].filter(Boolean).join("\n");
}
var by_hand_exports = require_rolldown_runtime.__exportAll({
	explain: () => explain,
	rebaseline: () => rebaseline,
	recordFirstBaseline: () => recordFirstBaseline,
	requireGate: () => requireGate,
	verify: () => verify
});
const LONGEST_REASON = 1e3;
const MOST_EXPLANATIONS = 2e3;
function requireGate(start = process.cwd()) {
	const root = require_base.findBootstrappedRoot(start);
	if (root && (require_policy.policyInForce(root) !== void 0 || (0, node_fs.existsSync)((0, node_path.join)(root, "sopkit.json")))) return root;
	throw new require_base.UserError(`The gate is off: there is no ${require_base.CONFIG_FILE} in ${start} or above it. Run \`sopkit bootstrap\`.`, require_base.Exit.unchecked);
}
function verify(root, options) {
	return require_gate.withGate(root, require_config.loadConfig(root), options, async (gate) => {
		const assessment = await assessNow(gate, {
			all: options.all,
			retryRed: true
		});
		const log = require_history.recordCheck(gate, assessment, "verify");
		if (assessment.findings.length === 0 && !require_gate.othersAtWork(gate, void 0)) await require_gate.settle(gate, assessment);
		else await require_gate.dropMendedDebts(gate, assessment);
		return outcomeOf(gate, assessment, log);
	});
}
function recordFirstBaseline(root, onProgress) {
	return require_gate.withGate(root, require_config.loadConfig(root), { onProgress }, async (gate) => {
		return gate.state.settled !== void 0 || gate.state.debts.length > 0 ? void 0 : baselineAsItIs(gate, "bootstrap");
	});
}
function rebaseline(root, onProgress) {
	return require_gate.withGate(root, require_config.parseConfig(require_policy.readPolicyFile(root) ?? "{}"), { onProgress }, async (gate) => {
		Object.assign(gate.state, {
			debts: [],
			explanations: [],
			outputs: []
		});
		const outcome = await baselineAsItIs(gate, "verify");
		for (const turn of require_turns.loadTurns(gate.folder)) require_turns.removeTurn(gate.folder, turn);
		require_policy.holdPolicyFile(root);
		return outcome;
	});
}
async function baselineAsItIs(gate, trigger) {
	const now = require_snapshot.takeSnapshot(gate.store);
	const assessment = await require_origin.assess(gate, {
		tree: now.tree,
		reference: void 0,
		at: Date.now()
	}, now, { all: true });
	gate.state.settled = assessment.ref;
	if (assessment.unchecked.length === 0) require_gate.advanceBaseline(gate, assessment.evidence);
	return outcomeOf(gate, {
		...assessment,
		findings: []
	}, require_history.recordCheck(gate, assessment, trigger));
}
function explain(root, reason, signal) {
	if (!reason.trim()) throw new require_base.UserError("Give the reason: sopkit explain \"what the user asked for, and why the tests had to change\".");
	return require_gate.withGate(root, require_config.loadConfig(root), {
		hasDeadline: true,
		signal
	}, async (gate) => {
		const { findings } = await assessNow(gate, {});
		const { state } = gate;
		const explained = findings.filter(require_state.isExplainable);
		const isNew = (finding) => !state.explanations.some((given) => require_state.covers(given.finding, finding));
		const kept = require_text.clip(require_redact.redact(reason.trim()), LONGEST_REASON);
		state.explanations = [...(explained.some(isNew) ? explained.filter(isNew) : explained).map((finding) => ({
			finding,
			reason: kept
		})), ...state.explanations].slice(0, MOST_EXPLANATIONS);
		return {
			explained,
			refused: findings.filter((finding) => !require_state.isExplainable(finding))
		};
	});
}
async function assessNow(gate, options) {
	const now = require_snapshot.takeSnapshot(gate.store);
	return require_origin.assess(gate, await require_origin.originOf(gate, callersTurn(gate), now), now, options);
}
function callersTurn({ folder }) {
	const turns = require_turns.loadTurns(folder).filter(require_turns.isUnderWay);
	return turns.find(({ session }) => session === process.env.CLAUDE_CODE_SESSION_ID) ?? turns[0];
}
Object.defineProperty(exports, "by_hand_exports", {
	enumerable: true,
	get: function() {
		return by_hand_exports;
	}
});
Object.defineProperty(exports, "describeOutcome", {
	enumerable: true,
	get: function() {
		return describeOutcome;
	}
});
Object.defineProperty(exports, "explain", {
	enumerable: true,
	get: function() {
		return explain;
	}
});
Object.defineProperty(exports, "headline", {
	enumerable: true,
	get: function() {
		return headline;
	}
});
Object.defineProperty(exports, "outcomeOf", {
	enumerable: true,
	get: function() {
		return outcomeOf;
	}
});
Object.defineProperty(exports, "rebaseline", {
	enumerable: true,
	get: function() {
		return rebaseline;
	}
});
Object.defineProperty(exports, "recordFirstBaseline", {
	enumerable: true,
	get: function() {
		return recordFirstBaseline;
	}
});
Object.defineProperty(exports, "requireGate", {
	enumerable: true,
	get: function() {
		return requireGate;
	}
});
Object.defineProperty(exports, "verify", {
	enumerable: true,
	get: function() {
		return verify;
	}
});
