// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_policy = require("./_config-policy.cjs");
const require_limits = require("./_loop-limits.cjs");
const require_text = require("./_system-text.cjs");
const require_history = require("./_verify-report-history.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
var status_exports = require_rolldown_runtime.__exportAll({
	describeGateStatus: () => describeGateStatus,
	gateStatus: () => gateStatus
});
const MOST_CHANGED = 200;
function gateStatus(root, aside = []) {
	if (require_policy.policyInForce(root) === void 0) return void 0;
	const folder = require_base.stateFolder(root);
	const { baseline, debts, outputs, latest } = require_state.loadState(root).state;
	const store = new require_snapshot.Store(root, folder, true);
	const now = require_snapshot.takeSnapshot(store);
	const since = (id) => {
		const tree = store.tree(id);
		return tree && require_snapshot.changedPaths(tree, now.tree).filter((path) => !outputs.includes(path) && !aside.includes(path));
	};
	const { flakyWindow } = require_limits.readLimits(process.env);
	const history = require_history.readHistory(root, Math.max(flakyWindow, 1));
	const last = history.at(-1);
	const current = last && last.tree === latest?.tree && since(last.tree)?.length === 0 ? last : void 0;
	const changed = since(baseline?.tree);
	const unchecked = require_turns.loadTurns(folder).filter((turn) => (turn.phase === "carried" || require_turns.isAbandoned(turn)) && since(turn.start)?.length !== 0);
	let verdict = "passed";
	if (debts.length > 0) verdict = "unverified";
	else if (current?.verdict === "failed" || changed?.length === 0 && baseline?.red && !current) verdict = "failed";
	else if (current?.verdict === "unchecked" || current?.verdict === "health" && changed?.length !== 0) verdict = "unverified";
	else if (!baseline) verdict = "no baseline";
	else if (changed?.length !== 0 && current?.verdict !== "passed") verdict = "changed";
	return {
		verdict,
		tree: now.id,
		baseline,
		changed: changed?.slice(0, MOST_CHANGED) ?? [],
		unverified: debts,
		unchecked_turns: unchecked.length,
		findings: verdict === "passed" || debts.length > 0 ? [] : current?.findings ?? [],
		flaky: flakyWindow > 0 ? [...new Set(history.flatMap(({ flaky }) => flaky))] : []
	};
}
function describeGateStatus(status) {
	if (!status) return require_policy.GATE_OFF;
	const { verdict, baseline, changed, unverified, unchecked_turns: turns, findings, flaky } = status;
	return [
		`Gate: ${{
			passed: "passed",
			failed: "tests are red",
			unverified: "unverified",
			changed: "not checked since files changed. Run `sopkit verify`",
			"no baseline": "on, with no baseline yet. Run `sopkit verify`"
		}[verdict]}.`,
		baseline && `Baseline: ${require_text.plural(baseline.tests, "test")}${baseline.red > 0 ? `, ${baseline.red} red` : ""}, from ${baseline.at}.`,
		changed.length > 0 && `Changed since: ${require_text.listSome(changed, 6)}.`,
		...findings,
		turns > 0 && `${require_text.plural(turns, "turn")} ended before the changes were checked.`,
		unverified.length > 0 && `Awaiting a fix, or /sop-accept:\n${require_messages.listDebts(unverified, 1e4, 20)}`,
		flaky.length > 0 && `Flaky: ${require_text.listSome(flaky, 6)}.`
	].filter(Boolean).join("\n");
}
Object.defineProperty(exports, "describeGateStatus", {
	enumerable: true,
	get: function() {
		return describeGateStatus;
	}
});
Object.defineProperty(exports, "gateStatus", {
	enumerable: true,
	get: function() {
		return gateStatus;
	}
});
Object.defineProperty(exports, "status_exports", {
	enumerable: true,
	get: function() {
		return status_exports;
	}
});
