// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_verify-tree-stat.cjs");
function findCheckout(start) {
	const top = require_base.findUp(start, (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, ".git")));
	if (!top) return void 0;
	const pointer = /^gitdir: (.*)/.exec(require_base.readTextIfPresent((0, node_path.join)(top, ".git")) ?? "")?.[1];
	const gitDir = (0, node_path.resolve)(top, pointer ?? ".git");
	return {
		top,
		gitDir,
		commonDir: (0, node_path.resolve)(gitDir, require_base.readTextIfPresent((0, node_path.join)(gitDir, "commondir"))?.trim() ?? ".")
	};
}
function branchOf(root) {
	const checkout = findCheckout(root);
	return checkout && /^ref: refs\/heads\/(.*)/.exec(require_base.readTextIfPresent((0, node_path.join)(checkout.gitDir, "HEAD")) ?? "")?.[1];
}
function isLinkedWorktree(checkout) {
	return checkout !== void 0 && checkout.gitDir !== checkout.commonDir;
}
Object.defineProperty(exports, "branchOf", {
	enumerable: true,
	get: function() {
		return branchOf;
	}
});
Object.defineProperty(exports, "findCheckout", {
	enumerable: true,
	get: function() {
		return findCheckout;
	}
});
Object.defineProperty(exports, "isLinkedWorktree", {
	enumerable: true,
	get: function() {
		return isLinkedWorktree;
	}
});
