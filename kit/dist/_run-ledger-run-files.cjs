// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const EACH_SHEET = "results.csv";
const SPARES_FOLDER = ".spares";
function filesFolder(runDir) {
	return (0, node_path.join)(runDir, "files");
}
function fileStem({ step, index }) {
	return index === void 0 ? step : `${step}.item${index}`;
}
function placeForCall(call, runDir, name) {
	const file = placeInRun(runDir, name);
	call.reserve?.(file);
	return file;
}
function placeInRun(runDir, name) {
	const folder = filesFolder(runDir);
	const file = (0, node_path.resolve)(folder, name.replaceAll("\\", "/"));
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	let existing = (0, node_path.dirname)(file);
	while (!(0, node_fs.existsSync)(existing)) existing = (0, node_path.dirname)(existing);
	if (name.includes("\0") || !require_base.isInside((0, node_fs.realpathSync)(folder), (0, node_fs.realpathSync)(existing))) throw new require_base.UserError(`${JSON.stringify(name)} is outside the run's folder. Give a plain name, such as "memo.md".`);
	(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
	return file;
}
Object.defineProperty(exports, "EACH_SHEET", {
	enumerable: true,
	get: function() {
		return EACH_SHEET;
	}
});
Object.defineProperty(exports, "SPARES_FOLDER", {
	enumerable: true,
	get: function() {
		return SPARES_FOLDER;
	}
});
Object.defineProperty(exports, "fileStem", {
	enumerable: true,
	get: function() {
		return fileStem;
	}
});
Object.defineProperty(exports, "filesFolder", {
	enumerable: true,
	get: function() {
		return filesFolder;
	}
});
Object.defineProperty(exports, "placeForCall", {
	enumerable: true,
	get: function() {
		return placeForCall;
	}
});
Object.defineProperty(exports, "placeInRun", {
	enumerable: true,
	get: function() {
		return placeInRun;
	}
});
