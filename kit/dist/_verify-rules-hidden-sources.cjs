// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_verify-tree-stat.cjs");
const require_source = require("./_verify-source.cjs");
const require_walk = require("./_verify-tree-walk.cjs");
const MOST_FILES = 20;
const FILE_CLOCK_LAG_MS = 50;
function hiddenSources(edits, ignored, turnStartedAt) {
	const { root } = edits.store;
	return edits.all.filter(({ path }) => node_path.posix.basename(path) === require_walk.IGNORE_FILE).flatMap((change) => {
		const folder = change.path.slice(0, -require_walk.IGNORE_FILE.length);
		const [was, is] = [require_walk.parseRules(change.before() ?? ""), require_walk.parseRules(change.after() ?? "")];
		return ignored.filter((path) => path.startsWith(folder) && path !== folder).map((path) => path.slice(folder.length)).filter((path) => is.ignores(path) && !was.ignores(path)).map((path) => folder + path);
	}).flatMap((path) => {
		if (path.endsWith("node_modules/")) return [];
		const files = path.endsWith("/") ? (0, node_fs.readdirSync)((0, node_path.join)(root, path), {
			recursive: true,
			encoding: "utf8"
		}) : [""];
		return files.length > MOST_FILES ? [] : files.map((file) => path + file.split(node_path.sep).join("/"));
	}).filter((path) => require_source.isSourceFile(path) && !edits.trees.before.has(path) && (require_base.statOf((0, node_path.join)(root, path))?.ctimeMs ?? 0) >= turnStartedAt - FILE_CLOCK_LAG_MS).map((path) => ({
		path,
		kind: "added",
		before: () => void 0,
		after: () => require_base.readTextIfPresent((0, node_path.join)(root, path))
	}));
}
exports.hiddenSources = hiddenSources;
