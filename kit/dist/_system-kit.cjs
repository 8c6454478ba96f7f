// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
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
var kit_exports = require_rolldown_runtime.__exportAll({ withCommandHint: () => withCommandHint });
function distFile(name) {
	return (0, node_path.join)(__dirname, name);
}
function pluginFile(...path) {
	return (0, node_path.join)(__dirname, "..", "..", ...path);
}
function sopkitCommand() {
	return `node "${distFile("sopkit.cjs")}"`;
}
function isOnUsersPath() {
	const isLent = (folder) => folder.endsWith((0, node_path.join)("node_modules", ".bin")) || require_base.startedByAgent() && (0, node_fs.existsSync)((0, node_path.join)(folder, "..", ".claude-plugin"));
	return findPrograms("sopkit", ".").some((file) => !isLent((0, node_path.dirname)(file)));
}
function terminalCommand() {
	return isOnUsersPath() ? "sopkit" : sopkitCommand();
}
function withCommandHint(text) {
	const named = /`sopkit ([^`\n]+)`/.exec(text)?.[1];
	if (!named || isOnUsersPath()) return text;
	return `${text}\nsopkit is not on your PATH. Run \`${sopkitCommand()} ${named}\`, or put it there with /sop-link.`;
}
Object.defineProperty(exports, "distFile", {
	enumerable: true,
	get: function() {
		return distFile;
	}
});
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
Object.defineProperty(exports, "isOnUsersPath", {
	enumerable: true,
	get: function() {
		return isOnUsersPath;
	}
});
Object.defineProperty(exports, "kit_exports", {
	enumerable: true,
	get: function() {
		return kit_exports;
	}
});
Object.defineProperty(exports, "pluginFile", {
	enumerable: true,
	get: function() {
		return pluginFile;
	}
});
Object.defineProperty(exports, "sopkitCommand", {
	enumerable: true,
	get: function() {
		return sopkitCommand;
	}
});
Object.defineProperty(exports, "terminalCommand", {
	enumerable: true,
	get: function() {
		return terminalCommand;
	}
});
