// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_lock = require("./_system-lock.cjs");
function pendingFolder(root) {
	return (0, node_path.join)(root, require_base.LOCAL_FOLDER, "pending");
}
function pendingRuns(root) {
	const folder = pendingFolder(root);
	if (!(0, node_fs.existsSync)(folder)) return [];
	return (0, node_fs.readdirSync)(folder).filter((name) => name.endsWith(".json")).sort().flatMap((name) => readMark((0, node_path.join)(folder, name)) ?? []).filter(({ dir, lock }) => (0, node_fs.existsSync)(dir) && !(lock && require_lock.isLocked(lock)));
}
function pendingRunNotice(root) {
	const marks = pendingRuns(root);
	if (marks.length === 0) return void 0;
	const named = marks.slice(-3).map(({ handle, says }) => `Run ${handle} ${says}.`);
	const more = marks.length - named.length;
	return [...named, ...more > 0 ? [`\`sopkit status\` lists ${more} more.`] : []].join(" ");
}
function readMark(file) {
	try {
		return JSON.parse((0, node_fs.readFileSync)(file, "utf8"));
	} catch {
		return;
	}
}
Object.defineProperty(exports, "pendingFolder", {
	enumerable: true,
	get: function() {
		return pendingFolder;
	}
});
Object.defineProperty(exports, "pendingRunNotice", {
	enumerable: true,
	get: function() {
		return pendingRunNotice;
	}
});
Object.defineProperty(exports, "pendingRuns", {
	enumerable: true,
	get: function() {
		return pendingRuns;
	}
});
