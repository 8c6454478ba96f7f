// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_imports = require("./_data-imports.cjs");
const require_base = require("./_base.cjs");
const require_source = require("./_verify-source.cjs");
const COMMENTS = /\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm;
const HANDS_ON = /\bexport\s+(type\s+)?(\*|\{[^}]*\})\s*from\s*(['"]).*?\3;?/g;
const EXPORTED = /\bexport\s+(?:async\s+)?(?:function\*?|const|let|class|enum)\s+([\w$]+)/g;
const HIDES_NAMES = /\bexport\s+(default|\{|\*|const\s*[[{])|\bexports\b/;
const TAKES_ALL = /\*\s*as\b|\b(require|import)\s*\(/;
const STARTS_PROGRAMS = /\b(child_process|execa|worker_threads)\b/;
function importersOf(origins, { paths, read }) {
	const code = new Map(paths.filter(require_source.isJavaScript).map((path) => [path, (read(path) ?? "").replace(COMMENTS, "")]));
	const packages = paths.filter((path) => node_path.posix.basename(path) === "package.json");
	const ownPackages = new Map(packages.map((path) => [Object(require_base.tryParseJson(read(path))).name, path.slice(0, -12)]));
	const importers = new Map();
	for (const [path, text] of code) {
		const keys = require_imports.specifiersIn(text).map((specifier) => keyOf(specifier, path, ownPackages));
		for (const key of STARTS_PROGRAMS.test(text) || require_imports.computesImports(text) ? [...keys, "anything"] : keys) importers.set(key, [...importers.get(key) ?? [], path]);
	}
	const reached = new Map(origins.map((path) => [path, exportsOf(code.get(path) ?? "")]));
	const queue = [...origins];
	for (const path of queue) {
		const names = reached.get(path);
		for (const importer of keysOf(path, ownPackages).flatMap((key) => importers.get(key) ?? [])) {
			const text = code.get(importer) ?? "";
			const given = namesGivenBy(text, names);
			if (given?.size === 0 && !uses(text, names)) continue;
			const known = reached.get(importer);
			if (reached.has(importer) && (!known || given && [...given].every((name) => known.has(name)))) continue;
			reached.set(importer, given && new Set([...given, ...known ?? []]));
			queue.push(importer);
		}
	}
	return [...reached.keys()];
}
function namesGivenBy(text, names) {
	if (text.replace(HANDS_ON, "").trim() === "") return names && withAliases(names, text);
	if (uses(text, names)) return exportsOf(text);
	return TAKES_ALL.test(text) && /\bexports?\b/.test(text) ? names : new Set();
}
function uses(text, names) {
	return !names || STARTS_PROGRAMS.test(text) || (text.match(/[\w$]+/g) ?? []).some((word) => names.has(word));
}
function exportsOf(text) {
	return HIDES_NAMES.test(text) ? void 0 : new Set(Array.from(text.matchAll(EXPORTED), ([, name = ""]) => name));
}
function withAliases(names, index) {
	const aliases = Array.from(index.matchAll(/([\w$]+)\s+as\s+([\w$]+)/g)).filter(([, name = ""]) => names.has(name));
	return new Set([...names, ...aliases.map(([, , alias = ""]) => alias)]);
}
function keyOf(specifier, importer, ownPackages) {
	if (specifier.startsWith(".")) return `path ${bare(node_path.posix.join(node_path.posix.dirname(importer), specifier))}`;
	const own = [...ownPackages.keys()].find((name) => specifier === name || specifier.startsWith(`${name}/`));
	return own ? `package ${own}` : `name ${node_path.posix.basename(bare(specifier))}`;
}
function keysOf(path, ownPackages) {
	const inPackages = [...ownPackages].flatMap(([name, folder]) => path.startsWith(folder) ? `package ${name}` : []);
	return [
		`path ${bare(path)}`,
		`name ${node_path.posix.basename(bare(path))}`,
		...inPackages,
		"anything"
	];
}
function bare(path) {
	return path.replace(/\.[cm]?[jt]sx?$/, "").replace(/(^|\/)index$|\/$/, "") || ".";
}
exports.importersOf = importersOf;
