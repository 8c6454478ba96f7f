// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const CASES_SUFFIX = /\.cases\.(ya?ml|csv|tsv|xlsx)$/;
function listSops(root) {
	return listUnder((0, node_path.join)(root, require_base.SOPS_FOLDER)).filter((file) => file.endsWith(require_base.SOP_SUFFIX));
}
function stemOf(file) {
	if (CASES_SUFFIX.test(file)) return file.replace(CASES_SUFFIX, "");
	return file.endsWith(".sop.md") ? file.slice(0, -require_base.SOP_SUFFIX.length) : file.replace(/\.\w+$/, "");
}
function hasOwnSops(root) {
	const isStarter = (file) => (require_base.readTextIfPresent(file) ?? "").replaceAll("\r", "") === require_base.readTextIfPresent(require_kit.pluginFile("kit", "templates", "starter", (0, node_path.basename)(file)));
	return listUnder((0, node_path.join)(root, require_base.SOPS_FOLDER)).some((file) => CASES_SUFFIX.test(file) || file.endsWith(".sop.md") && !isStarter(file));
}
function listUnder(top) {
	const search = (folder) => (0, node_fs.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
		const path = (0, node_path.join)(folder, entry.name);
		if (entry.isDirectory()) return /^\.|^node_modules$|\.cases$/.test(entry.name) ? [] : search(path);
		return entry.name.startsWith(".") ? [] : [path];
	});
	return (0, node_fs.statSync)(top, { throwIfNoEntry: false })?.isDirectory() ? search(top).sort() : [];
}
Object.defineProperty(exports, "CASES_SUFFIX", {
	enumerable: true,
	get: function() {
		return CASES_SUFFIX;
	}
});
Object.defineProperty(exports, "hasOwnSops", {
	enumerable: true,
	get: function() {
		return hasOwnSops;
	}
});
Object.defineProperty(exports, "listSops", {
	enumerable: true,
	get: function() {
		return listSops;
	}
});
Object.defineProperty(exports, "listUnder", {
	enumerable: true,
	get: function() {
		return listUnder;
	}
});
Object.defineProperty(exports, "stemOf", {
	enumerable: true,
	get: function() {
		return stemOf;
	}
});
