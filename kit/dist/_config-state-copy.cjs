// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_temp = require("./_system-temp.cjs");
var state_copy_exports = require_rolldown_runtime.__exportAll({ useStateCopy: () => useStateCopy });
const NOT_COPIED = new Set([
	"cache",
	"work",
	"lock",
	"webhook-secret"
]);
const STAMPS_FILE = "copied.json";
let isInUse = false;
function isOnStateCopy() {
	return isInUse;
}
function useStateCopy(root) {
	const real = require_base.stateFolder(root);
	const home = require_temp.ownTempFolder("state");
	if (!home) throw new require_base.UserError(`Neither ${real} nor ${(0, node_os.tmpdir)()} can hold sopkit's state. Use its MCP tools.`);
	process.env.SOPKIT_STATE_DIR = home;
	isInUse = true;
	follow(real, require_base.stateFolder(root));
}
function follow(real, copy) {
	const record = (0, node_path.join)(copy, STAMPS_FILE);
	const copied = new Map(require_base.tryParseJson(require_base.readTextIfPresent(record)));
	const present = new Map((0, node_fs.existsSync)(real) ? stampsIn(real, "") : []);
	for (const path of copied.keys()) if (!present.has(path)) (0, node_fs.rmSync)((0, node_path.join)(copy, path), { force: true });
	for (const [path, stamp] of present) {
		const target = (0, node_path.join)(copy, path);
		if (copied.get(path) === stamp && (0, node_fs.existsSync)(target)) continue;
		(0, node_fs.mkdirSync)((0, node_path.dirname)(target), { recursive: true });
		(0, node_fs.copyFileSync)((0, node_path.join)(real, path), target, node_fs.constants.COPYFILE_FICLONE);
	}
	require_base.writeAtomic(record, JSON.stringify([...present]));
}
function stampsIn(top, folder) {
	return (0, node_fs.readdirSync)((0, node_path.join)(top, folder)).flatMap((name) => {
		const path = (0, node_path.join)(folder, name);
		const stats = NOT_COPIED.has(path) || name.endsWith(".tmp") ? void 0 : require_base.statOf((0, node_path.join)(top, path));
		if (stats?.isDirectory()) return stampsIn(top, path);
		return stats?.isFile() ? [[path, require_base.stampOf(stats)]] : [];
	});
}
Object.defineProperty(exports, "isOnStateCopy", {
	enumerable: true,
	get: function() {
		return isOnStateCopy;
	}
});
Object.defineProperty(exports, "state_copy_exports", {
	enumerable: true,
	get: function() {
		return state_copy_exports;
	}
});
