// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_shape = require("./_system-shape.cjs");
const require_run_files = require("./_run-ledger-run-files.cjs");
function parseArguments(schema, input) {
	const shaped = require_shape.checkShape(schema, input ?? {});
	if (shaped.ok) return shaped.value;
	throw new require_base.UserError(shaped.problems.slice(0, 5).map((problem) => `with.${require_shape.describeProblem(problem)}`).join(" "));
}
function findFile(name, { sopDir, runDir, root }) {
	const places = [
		sopDir,
		require_run_files.filesFolder(runDir),
		root
	].map((folder) => (0, node_path.resolve)(folder, name)).filter((file) => [
		sopDir,
		runDir,
		root
	].some((folder) => require_base.isInside(folder, file)));
	const file = places.find(node_fs.existsSync) ?? places[0];
	if (file === void 0) throw new require_base.UserError(`${name} is outside the project. Make it an input of type file.`);
	return file;
}
Object.defineProperty(exports, "findFile", {
	enumerable: true,
	get: function() {
		return findFile;
	}
});
Object.defineProperty(exports, "parseArguments", {
	enumerable: true,
	get: function() {
		return parseArguments;
	}
});
