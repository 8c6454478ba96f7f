// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
function ownTempFolder(purpose) {
	const uid = process.getuid?.();
	const folder = (0, node_path.join)((0, node_os.tmpdir)(), `sopkit-${purpose}-${uid ?? "cache"}`);
	return require_base.attempt(() => {
		(0, node_fs.mkdirSync)(folder, {
			recursive: true,
			mode: 448
		});
		const stats = (0, node_fs.lstatSync)(folder);
		return uid === void 0 || stats.uid === uid && !(stats.mode & 63) ? folder : void 0;
	});
}
Object.defineProperty(exports, "ownTempFolder", {
	enumerable: true,
	get: function() {
		return ownTempFolder;
	}
});
