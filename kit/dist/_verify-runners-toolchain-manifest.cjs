// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_folders = require("./_verify-runners-toolchain-folders.cjs");
function readManifest(folder) {
	return require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(folder, "package.json"))) ?? {};
}
function findPackage(name, folder) {
	const found = require_folders.ancestorsOf(folder).map((ancestor) => (0, node_path.join)(ancestor, "node_modules", name)).find((candidate) => (0, node_fs.existsSync)((0, node_path.join)(candidate, "package.json")));
	return found && (0, node_fs.realpathSync)(found);
}
function dependsOn(manifest, name) {
	return name in {
		...manifest.dependencies,
		...manifest.devDependencies
	};
}
Object.defineProperty(exports, "dependsOn", {
	enumerable: true,
	get: function() {
		return dependsOn;
	}
});
Object.defineProperty(exports, "findPackage", {
	enumerable: true,
	get: function() {
		return findPackage;
	}
});
Object.defineProperty(exports, "readManifest", {
	enumerable: true,
	get: function() {
		return readManifest;
	}
});
