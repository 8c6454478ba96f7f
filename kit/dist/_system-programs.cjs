// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
function findPrograms(name, cwd) {
	const folders = (0, node_path.basename)(name) === name ? (process.env.PATH ?? "").split(node_path.delimiter) : [cwd];
	const endings = process.platform === "win32" ? ["", ...(process.env.PATHEXT ?? ".EXE;.CMD").split(";")] : [""];
	return folders.flatMap((folder) => endings.map((ending) => (0, node_path.resolve)(folder, name + ending))).filter(isExecutable);
}
function findProgram(name, cwd) {
	return findPrograms(name, cwd)[0];
}
function isExecutable(file) {
	try {
		(0, node_fs.accessSync)(file, node_fs.constants.X_OK);
		return (0, node_fs.statSync)(file).isFile();
	} catch {
		return false;
	}
}
Object.defineProperty(exports, "findProgram", {
	enumerable: true,
	get: function() {
		return findProgram;
	}
});
Object.defineProperty(exports, "findPrograms", {
	enumerable: true,
	get: function() {
		return findPrograms;
	}
});
