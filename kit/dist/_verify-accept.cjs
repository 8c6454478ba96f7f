// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_config = require("./_config-config.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_policy = require("./_config-policy.cjs");
const require_hash = require("./_system-hash.cjs");
const require_text = require("./_system-text.cjs");
const require_accepted_file = require("./_verify-accepted-file.cjs");
const require_gate = require("./_verify-gate.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const require_policy$1 = require("./_verify-rules-policy.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
var accept_exports = require_rolldown_runtime.__exportAll({
	accept: () => accept,
	digestOfDebts: () => digestOfDebts
});
function accept(root, { record = false, seen } = {}) {
	return require_gate.withGate(root, require_config.heldConfig(root), { hasDeadline: true }, async (gate) => {
		const accepted = gate.state.debts;
		if (seen !== void 0 && seen !== digestOfDebts(accepted)) throw new require_base.UserError("What awaits acceptance has changed since you saw it. Look at it again first.");
		if (accepted.length === 0) return {
			accepted,
			text: "Nothing awaits acceptance. To take the project as it stands, run `sopkit verify --rebaseline`."
		};
		const isRecorded = record || (0, node_fs.existsSync)((0, node_path.join)(root, "sopkit.accepted.json"));
		if (isRecorded) {
			require_accepted_file.recordAcceptances(root, accepted);
			giveToUser(gate, require_policy$1.ACCEPTED_FILE);
		}
		if (accepted.some(({ finding }) => finding.file === "sopkit.json")) require_policy.holdPolicyFile(root);
		gate.state.debts = [];
		const evidence = require_gate.loadEvidence(gate, gate.state.settled);
		if (evidence) require_gate.advanceBaseline(gate, evidence);
		const recorded = isRecorded ? `\nCommit ${require_policy$1.ACCEPTED_FILE}, so that CI accepts them too.` : "";
		return {
			accepted,
			text: `Accepted ${require_text.plural(accepted.length, "finding")}:\n${require_messages.listDebts(accepted)}${recorded}`
		};
	});
}
function digestOfDebts(debts) {
	return require_hash.sha256(JSON.stringify(debts));
}
function giveToUser({ store, folder }, path) {
	const now = require_snapshot.takeSnapshot(store);
	for (const turn of require_turns.loadTurns(folder)) {
		const start = store.tree(turn.start);
		if (start) require_turns.saveTurn(folder, {
			...turn,
			start: store.putTree(require_snapshot.withPathsOf(start, now.tree, [path]))
		});
	}
}
Object.defineProperty(exports, "accept", {
	enumerable: true,
	get: function() {
		return accept;
	}
});
Object.defineProperty(exports, "accept_exports", {
	enumerable: true,
	get: function() {
		return accept_exports;
	}
});
Object.defineProperty(exports, "digestOfDebts", {
	enumerable: true,
	get: function() {
		return digestOfDebts;
	}
});
