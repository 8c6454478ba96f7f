// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_verify-tree-stat.cjs");
function ensureLocalFolder(root, ...path) {
	const folder = (0, node_path.join)(root, require_base.LOCAL_FOLDER, ...path);
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	const ignoreFile = (0, node_path.join)(root, require_base.LOCAL_FOLDER, ".gitignore");
	if (!(0, node_fs.existsSync)(ignoreFile)) (0, node_fs.writeFileSync)(ignoreFile, "*\n");
	return folder;
}
Object.defineProperty(exports, "ensureLocalFolder", {
	enumerable: true,
	get: function() {
		return ensureLocalFolder;
	}
});
