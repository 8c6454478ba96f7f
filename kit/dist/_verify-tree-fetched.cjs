// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_git = require("./_system-git.cjs");
const require_commits = require("./_verify-tree-commits.cjs");
const require_reach = require("./_verify-turn-reach.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
function fetchedInSubmodules(store, start, now) {
	const changed = require_snapshot.changedPaths(start, now);
	return require_commits.submodulesAt(store.root, "HEAD").flatMap(([folder]) => {
		const inside = changed.filter((path) => path.startsWith(`${folder}/`));
		if (inside.length === 0 || !isAtFetchedCommit((0, node_path.join)(store.root, folder))) return [];
		const committed = require_commits.treeAtCommit(store, now, "HEAD", `${folder}/`);
		return inside.filter((path) => committed.get(path) === now.get(path));
	});
}
function isAtFetchedCommit(root) {
	const head = require_git.git(root, ["rev-parse", "HEAD"]);
	return !require_reach.headMoves(root).some((move) => move.to === head && require_reach.isAuthoring(move)) && require_git.gitList(root, [
		"rev-list",
		"--max-count=1",
		"HEAD",
		"--not",
		"--remotes"
	]).length === 0;
}
exports.fetchedInSubmodules = fetchedInSubmodules;
