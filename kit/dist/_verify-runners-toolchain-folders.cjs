// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const WORKTREE_POINTER = /^gitdir: .*[\\/]worktrees[\\/][^\\/]+$/m;
function ancestorsOf(folder) {
	return (0, node_path.dirname)(folder) === folder ? [folder] : [folder, ...ancestorsOf((0, node_path.dirname)(folder))];
}
function pathWithPackages(folder) {
	return [...ancestorsOf(folder).map((each) => (0, node_path.join)(each, "node_modules", ".bin")).filter(node_fs.existsSync), process.env.PATH].join(node_path.delimiter);
}
function ownFilesOf(root) {
	const verdicts = new Map();
	const isOwn = (folder) => {
		if (folder.length <= root.length) return true;
		const verdict = verdicts.get(folder) ?? (isOwn((0, node_path.dirname)(folder)) && !isWorktree(folder));
		verdicts.set(folder, verdict);
		return verdict;
	};
	return (file) => isOwn((0, node_path.dirname)(file));
}
function isWorktree(folder) {
	const pointer = (0, node_path.join)(folder, ".git");
	return !!require_base.statOf(pointer)?.isFile() && WORKTREE_POINTER.test(require_base.readText(pointer));
}
Object.defineProperty(exports, "ancestorsOf", {
	enumerable: true,
	get: function() {
		return ancestorsOf;
	}
});
Object.defineProperty(exports, "ownFilesOf", {
	enumerable: true,
	get: function() {
		return ownFilesOf;
	}
});
Object.defineProperty(exports, "pathWithPackages", {
	enumerable: true,
	get: function() {
		return pathWithPackages;
	}
});
