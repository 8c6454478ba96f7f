// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_source = require("./_verify-source.cjs");
const require_walk = require("./_verify-tree-walk.cjs");
const MOST_FILES = 20;
const FILE_CLOCK_LAG_MS = 50;
function hiddenSources(store, before, now, since) {
	const isNew = (path) => !before.has(path) && (require_base.statOf((0, node_path.join)(store.root, path))?.ctimeMs ?? 0) >= since - FILE_CLOCK_LAG_MS;
	const hidden = store.changes(before, now.tree).filter(({ path }) => node_path.posix.basename(path) === require_walk.IGNORE_FILE).flatMap((change) => newlyIgnored(change, now.ignored)).flatMap((path) => filesAt(store.root, path)).filter((path) => require_source.isSourceFile(path) && isNew(path));
	return Object.fromEntries(hidden.map((path) => [path, require_base.readTextIfPresent((0, node_path.join)(store.root, path)) ?? ""]));
}
function newlyIgnored(ignoreFile, ignored) {
	const folder = ignoreFile.path.slice(0, -require_walk.IGNORE_FILE.length);
	const [was, is] = [require_walk.parseRules(ignoreFile.before() ?? ""), require_walk.parseRules(ignoreFile.after() ?? "")];
	return ignored.filter((path) => {
		const inner = path.slice(folder.length);
		return path.startsWith(folder) && inner !== "" && is.ignores(inner) && !was.ignores(inner);
	});
}
function filesAt(root, path) {
	if (!path.endsWith("/")) return [path];
	if (path.endsWith("node_modules/")) return [];
	const files = (0, node_fs.readdirSync)((0, node_path.join)(root, path), {
		recursive: true,
		encoding: "utf8"
	});
	return files.length > MOST_FILES ? [] : files.map((file) => path + file.split(node_path.sep).join("/"));
}
exports.hiddenSources = hiddenSources;
