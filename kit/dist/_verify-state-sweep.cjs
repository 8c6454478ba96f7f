// Generated from kit/src by `npm run bundle`. Do not edit.
const require_stat_index = require("./_verify-tree-stat.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const SWEEP_BATCH = 24;
function sweep(store, state) {
	const { folder } = store;
	require_turns.removeOldTurns(folder);
	const turns = require_turns.loadTurns(folder);
	const references = turns.filter((turn) => turn.phase !== "closed").map((turn) => turn.reference);
	const refs = [
		state.settled,
		state.latest,
		...references
	].filter((ref) => ref !== void 0);
	const trees = [
		require_stat_index.readStatIndex(folder)?.tree,
		state.baseline?.tree,
		...refs.map((ref) => ref.tree),
		...turns.flatMap((turn) => [turn.start, turn.left]),
		...[...state.debts, ...state.elsewhere ?? []].flatMap((debt) => [debt.before, debt.after])
	].filter((id) => id !== void 0);
	const kept = {
		trees: [...new Set(trees)],
		evidence: refs.map((ref) => ref.id)
	};
	if (store.objectCount() > kept.trees.length + kept.evidence.length + SWEEP_BATCH) store.sweep(kept.trees, kept.evidence);
}
Object.defineProperty(exports, "sweep", {
	enumerable: true,
	get: function() {
		return sweep;
	}
});
