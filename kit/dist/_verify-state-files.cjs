// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_base = require("./_verify-tree-stat.cjs");
const STATE_FILE = "state.json";
function turnFile(folder, session) {
	return (0, node_path.join)(folder, require_base.TURNS_FOLDER, `${session.replace(/[^\w-]/g, "_").slice(0, 100)}.json`);
}
function lockOf(folder) {
	return (0, node_path.join)(folder, "lock");
}
Object.defineProperty(exports, "STATE_FILE", {
	enumerable: true,
	get: function() {
		return STATE_FILE;
	}
});
Object.defineProperty(exports, "lockOf", {
	enumerable: true,
	get: function() {
		return lockOf;
	}
});
Object.defineProperty(exports, "turnFile", {
	enumerable: true,
	get: function() {
		return turnFile;
	}
});
