// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
function projectAt(root, paths) {
	const read = (path) => {
		try {
			return (0, node_fs.statSync)((0, node_path.join)(root, path)).isFile() ? require_base.readText((0, node_path.join)(root, path)) : void 0;
		} catch {
			return;
		}
	};
	return {
		paths,
		read
	};
}
Object.defineProperty(exports, "projectAt", {
	enumerable: true,
	get: function() {
		return projectAt;
	}
});
