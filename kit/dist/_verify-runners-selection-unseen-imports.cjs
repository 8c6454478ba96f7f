// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_imports = require("./_data-imports.cjs");
const require_source = require("./_verify-source.cjs");
const require_loaded_files = require("./_verify-runners-selection-loaded-files.cjs");
let node_path = require("node:path");
const NAMES_NO_FILE = /^[./]*(index\b|\?|$)/;
function stemOf(path) {
	return path.replace(/(?<=[^/.])\.[^/]*$/, "").replace(/(^|\/)index$/, "") || ".";
}
function mayName(importer, text, path) {
	if (!text.includes(node_path.posix.basename(stemOf(path))) && !/(^|\/)index\./.test(path)) return false;
	const mayMean = specifierTest(path);
	return require_imports.specifiersIn(text).some((specifier) => mayMean(importer, specifier));
}
function specifierTest(path) {
	const stem = stemOf(path);
	const name = node_path.posix.basename(stem);
	return (importer, written) => {
		if (!written.includes(name) && !NAMES_NO_FILE.test(written)) return false;
		const specifier = written.replace(/\?.*|\/$/, "");
		return specifier.startsWith(".") ? stemOf(node_path.posix.join(node_path.posix.dirname(importer), specifier)) === stem : node_path.posix.basename(stemOf(specifier)).replace(/^(node:|[#@~$])/, "") === name;
	};
}
function unseenImports(scene, numbers) {
	return importsOf(scene.changes.filter(({ path, kind }) => kind !== "edited" || !require_source.isJavaScript(path) || !numbers.has(`code:${path}`)), scene);
}
function mayRedirectImports(scene) {
	return !importsOf(scene.changes.filter(({ kind }) => kind !== "edited"), scene).next().done;
}
function isImportable(path) {
	return require_source.isJavaScript(path) || /\.(json|node|vue|svelte)$/.test(path);
}
function* importsOf(unseen, scene) {
	if (unseen.length === 0) return;
	const added = new Map(unseen.filter(({ kind }) => kind === "added").map(({ path }) => [stemOf(path), path]));
	const computable = unseen.find(({ path, kind }) => kind !== "edited" || /\.(json|wasm)$/.test(path));
	for (const { input, path, source } of require_loaded_files.loadedFilesOf(scene)) {
		const rival = added.get(stemOf(path));
		if (rival && isImportable(rival)) yield [input, `loaded ${path}, which ${rival} may displace`];
		const imported = unseen.find((change) => mayName(path, source.text, change.path)) ?? (computable && require_imports.computesImports(source.text) ? computable : void 0);
		if (imported) yield [input, `loaded ${path}, which may import ${imported.path}`];
	}
}
exports.isImportable = isImportable;
exports.mayRedirectImports = mayRedirectImports;
exports.specifierTest = specifierTest;
exports.unseenImports = unseenImports;
