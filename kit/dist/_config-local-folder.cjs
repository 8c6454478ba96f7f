// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
function ensureLocalFolder(root, ...path) {
	const top = require_base.makePrivateFolder((0, node_path.join)(root, require_base.LOCAL_FOLDER));
	const ignoreFile = (0, node_path.join)(top, ".gitignore");
	if (!(0, node_fs.statSync)(ignoreFile, { throwIfNoEntry: false })?.size) require_base.writeAtomic(ignoreFile, "*\n");
	const folder = (0, node_path.join)(top, ...path);
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	return folder;
}
Object.defineProperty(exports, "ensureLocalFolder", {
	enumerable: true,
	get: function() {
		return ensureLocalFolder;
	}
});
