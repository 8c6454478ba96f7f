// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_libesm = require("./_diff-libesm.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_git = require("./_system-git.cjs");
const require_apply = require("./_diff-libesm-patch-apply.cjs");
const require_checkout = require("./_verify-tree-checkout.cjs");
const require_origin = require("./_verify-turn-origin.cjs");
const require_reflog = require("./_verify-tree-reflog.cjs");
const MOST_BRANCHES = 20;
function openMerges(root, since) {
	const file = (0, node_path.join)(require_checkout.findCheckout(root)?.gitDir ?? root, "MERGE_HEAD");
	if ((require_base.statOf(file)?.mtimeMs ?? 0) < since) return [];
	return (require_base.readTextIfPresent(file)?.match(/\w+/g) ?? []).flatMap((tip) => mergeOf(root, tip));
}
function squashedMerges(root, start, now) {
	const tips = new Set(require_git.gitList(root, [
		"for-each-ref",
		...[
			"--no-merged=HEAD",
			"--sort=-committerdate",
			`--count=${MOST_BRANCHES}`,
			"--format=%(objectname)"
		],
		"refs/heads",
		"refs/remotes"
	]));
	const hasAppeared = ({ from, to }) => {
		const changes = require_origin.commitChanges(root, from, to).filter((change) => start.get(change.path) !== change.to);
		return changes.filter((change) => now.get(change.path) === change.to).length > 0 && changes.every(({ path }) => start.get(path) !== now.get(path));
	};
	return [...tips].flatMap((tip) => mergeOf(root, tip)).filter(hasAppeared);
}
function mergeOf(root, tip) {
	const base = require_git.git(root, [
		"merge-base",
		"HEAD",
		tip
	]);
	return base ? [{
		from: base,
		to: tip
	}] : [];
}
const AUTHORS = /^(commit(?! \(merge\))|revert|am\b)/;
function withIncoming(store, start, now, since) {
	const moves = require_reflog.readMoves(require_reflog.headLog(store.root), since.headLog);
	const logged = joinRebases(moves.filter(({ from, to, action }) => from !== to && !AUTHORS.test(action)));
	const open = openMerges(store.root, since.at);
	const squashed = logged.length + open.length === 0 && require_reflog.hasMergedSince(store.root, since.at) ? squashedMerges(store.root, start, now) : [];
	const incoming = [
		...logged,
		...open,
		...squashed
	];
	if (incoming.length === 0) return start;
	const onHead = new Set(squashed.length > 0 ? require_git.gitList(store.root, [
		"rev-list",
		`--max-count=${moves.length}`,
		"HEAD"
	]) : []);
	const ownChanges = [...moves, ...branchMoves(store.root, since)].filter(({ to, action }) => AUTHORS.test(action) && !onHead.has(to)).flatMap(({ to }) => require_origin.commitChanges(store.root, to));
	const ownPaths = new Set(ownChanges.map(({ path }) => path));
	const ownVersions = new Set(ownChanges.map(({ path, to }) => `${path}\0${to}`));
	const tree = new Map(start);
	for (const { from, to } of incoming) for (const change of require_origin.commitChanges(store.root, from, to)) {
		const { path } = change;
		if (start.get(path) === now.get(path)) continue;
		if (ownVersions.has(`${path}\0${change.to}`)) continue;
		const entry = tree.get(path) === change.from ? change.to : merge(store, tree.get(path), change, ownPaths.has(path));
		if (entry) tree.set(path, entry);
		else tree.delete(path);
	}
	return tree;
}
function joinRebases(moves) {
	const joined = [];
	for (const move of moves) {
		const last = joined.at(-1);
		if (last?.to === move.from && /^[^:]*\((pick|continue)\)/.test(move.action)) last.to = move.to;
		else joined.push({ ...move });
	}
	return joined;
}
function branchMoves(root, since) {
	const logs = (0, node_path.join)(require_checkout.findCheckout(root)?.commonDir ?? root, "logs", "refs", "heads");
	if (!(0, node_fs.existsSync)(logs)) return [];
	const earlier = new Set(require_reflog.readMoves(require_reflog.headLog(root), 0, since.headLog).map(({ to }) => to));
	return (0, node_fs.readdirSync)(logs, {
		recursive: true,
		encoding: "utf8"
	}).map((branch) => (0, node_path.join)(logs, branch)).filter((log) => (require_base.statOf(log)?.mtimeMs ?? 0) >= since.at).flatMap((log) => require_reflog.readMoves(log)).filter(({ at, to }) => at + 1e3 > since.at && !earlier.has(to));
}
function merge(store, edited, change, isOwn) {
	const [mine, base, theirs] = [
		edited,
		change.from,
		change.to
	].map((entry) => entry && store.bytes(change.path, entry)?.toString());
	const merged = mine !== void 0 && base !== void 0 && theirs !== void 0 && require_apply.applyPatch(mine, require_libesm.structuredPatch("", "", base, theirs, "", "", { context: 1 }));
	if (merged === false) return isOwn ? edited : change.to;
	return `${edited?.[0]}${store.putBlob(Buffer.from(merged))}`;
}
exports.withIncoming = withIncoming;
