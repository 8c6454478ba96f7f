// Generated from kit/src by `npm run bundle`. Do not edit.
const require_hash = require("./_system-hash.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const ID_LENGTH = 6;
function offerUnverified({ unverified, reference, latest }, store, now) {
	if (unverified.length === 0) return [];
	const trees = new Map();
	const treeOf = (id) => trees.get(id) ?? trees.set(id, store.tree(id)).get(id);
	const isAsIn = (tree, paths) => tree !== void 0 && paths.every((path) => tree.get(path) === now.get(path));
	const stalenessOf = (entry) => {
		const [before, after, { file = "" }] = [
			treeOf(entry.before),
			treeOf(entry.after),
			entry.finding
		];
		if (!before || !after) return void 0;
		const isOwnFile = before.get(file) !== after.get(file);
		const paths = isOwnFile ? [file] : require_snapshot.changedPaths(before, after);
		if (isAsIn(after, paths) || isAsIn(treeOf(reference?.tree), paths)) return void 0;
		if (isAsIn(before, paths)) return "undone";
		return isOwnFile && !isAsIn(treeOf(latest?.tree), paths) ? "edited" : void 0;
	};
	return unverified.map((entry) => {
		const stale = stalenessOf(entry);
		const id = require_hash.shortHash(JSON.stringify([entry.finding, entry.at])).slice(0, ID_LENGTH);
		return {
			...entry,
			id,
			...stale && { stale }
		};
	});
}
Object.defineProperty(exports, "offerUnverified", {
	enumerable: true,
	get: function() {
		return offerUnverified;
	}
});
