// Generated from kit/src by `npm run bundle`. Do not edit.
const require_files = require("./_system-files.cjs");
const require_paths = require("./_config-paths.cjs");
let node_path = require("node:path");
const STATE_FILE = "state.json";
function turnFile(folder, session) {
	return (0, node_path.join)(folder, require_paths.TURNS_FOLDER, `${session.replace(/[^\w-]/g, "_").slice(0, 100)}.json`);
}
function lockOf(folder) {
	return (0, node_path.join)(folder, "lock");
}
function readStatIndex(folder) {
	const index = require_files.tryParseJson(require_files.readTextIfPresent((0, node_path.join)(folder, "index.json")));
	return typeof index?.tree === "string" && [
		index.paths,
		index.stamps,
		index.ignored,
		index.forced
	].every(Array.isArray) && index.paths?.[0] === "" ? index : void 0;
}
function writeStatIndex(folder, index) {
	require_files.writeAtomic((0, node_path.join)(folder, "index.json"), JSON.stringify(index));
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
Object.defineProperty(exports, "readStatIndex", {
	enumerable: true,
	get: function() {
		return readStatIndex;
	}
});
Object.defineProperty(exports, "turnFile", {
	enumerable: true,
	get: function() {
		return turnFile;
	}
});
Object.defineProperty(exports, "writeStatIndex", {
	enumerable: true,
	get: function() {
		return writeStatIndex;
	}
});
