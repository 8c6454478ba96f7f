// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_policy = require("./_config-policy.cjs");
const require_lock = require("./_system-lock.cjs");
const require_files = require("./_verify-state-files.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_sweep = require("./_verify-state-sweep.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_reflog = require("./_verify-tree-reflog.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
var begin_exports = require_rolldown_runtime.__exportAll({
	beginTurn: () => beginTurn,
	endSession: () => endSession
});
async function beginTurn(root, event) {
	const folder = require_base.stateFolder(root);
	const last = require_turns.loadTurn(folder, event.session);
	if (last?.phase === "open" && event.promptId !== void 0 && event.promptId === last.promptId) return;
	const [headline] = last?.answer?.block?.split("\n") ?? [];
	if (headline && event.text?.includes(headline)) return;
	const store = new require_snapshot.Store(root, folder);
	const now = require_snapshot.takeSnapshot(store);
	const start = last ? await withoutUncheckedWork(store, last, now.tree, event) : now.tree;
	const unchecked = require_snapshot.changedPaths(start, now.tree);
	const isContested = () => require_turns.loadTurns(folder).some((turn) => turn.session !== event.session && require_turns.isUnderWay(turn));
	if (!require_policy.readHeldPolicy(root) || !(unchecked.includes("sopkit.json") || isContested())) require_policy.refreshHeldPolicy(root);
	if (!require_policy.readHeldPolicy(root)) return;
	const { state } = require_state.loadState(root);
	const turn = {
		...newTurn(root, event, now.id),
		reference: state.latest?.tree === now.id ? state.latest : state.settled,
		ownsAll: event.isNotice || last?.phase === "open" && last.ownsAll,
		promptedAt: Date.now(),
		stoppedAt: last?.stoppedAt
	};
	if (last && unchecked.length > 0) {
		turn.start = store.putTree(start);
		turn.reference = last.phase === "closed" ? state.settled : last.reference;
		turn.since = last.phase === "carried" ? {
			...turn.since,
			at: last.since.at
		} : last.since;
		turn.ownsAll = true;
	}
	require_turns.saveTurn(folder, turn);
	if (!require_lock.isLocked(require_files.lockOf(folder))) require_sweep.sweep(store, state);
}
async function withoutUncheckedWork(store, last, now, event) {
	const start = store.tree(last.start) ?? now;
	if (event.isNotice) return start;
	if (last.phase === "closed") return now;
	if (last.phase === "carried") return require_snapshot.withPathsOf(start, now, require_snapshot.changedPaths(store.tree(last.left) ?? now, now));
	if (last.ownsAll) return start;
	const { reachSoFar } = await Promise.resolve().then(() => require("./_verify-turn-transcript.cjs")).then((n) => n.transcript_exports);
	const reach = await reachSoFar(store.root, event.transcript, last.transcriptOffset);
	return reach === "anything" ? start : require_snapshot.withPathsOf(now, start, reach);
}
function newTurn(root, { session, promptId, transcript }, start) {
	const now = Date.now();
	return {
		session,
		promptId,
		phase: "open",
		start,
		since: {
			at: now,
			headLog: require_reflog.markHeadLog(root)
		},
		transcriptOffset: transcript && require_base.statOf(transcript)?.size || 0,
		ownsAll: false,
		blocks: 0,
		pid: process.ppid,
		touchedAt: now
	};
}
function endSession(root, { session }) {
	const turn = require_turns.loadTurn(require_base.stateFolder(root), session);
	if (turn && turn.phase !== "closed") require_turns.saveTurn(require_base.stateFolder(root), {
		...turn,
		sessionEnded: true
	});
}
Object.defineProperty(exports, "begin_exports", {
	enumerable: true,
	get: function() {
		return begin_exports;
	}
});
Object.defineProperty(exports, "newTurn", {
	enumerable: true,
	get: function() {
		return newTurn;
	}
});
