// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
function distFile(name) {
	return (0, node_path.join)(__dirname, name);
}
function pluginFile(...path) {
	return (0, node_path.join)(__dirname, "..", "..", ...path);
}
function sopkitCommand() {
	return `node "${distFile("sopkit.cjs")}"`;
}
Object.defineProperty(exports, "distFile", {
	enumerable: true,
	get: function() {
		return distFile;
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
