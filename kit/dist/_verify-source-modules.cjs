// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const EXTENSIONS = [
	".ts",
	".tsx",
	".d.ts",
	".js",
	".jsx",
	".mts",
	".mjs",
	".cts",
	".cjs",
	".json",
	".vue",
	".svelte"
];
const WRITTEN_EXTENSION = /\.[cm]?jsx?$/;
const ALIAS = /^[@~]\//;
function resolveImport(importer, specifier, files) {
	return (importer.endsWith(".py") ? pythonFiles(importer, specifier, files) : scriptFiles(importer, specifier)).find((path) => files.has(path));
}
function scriptFiles(importer, specifier) {
	const aliased = (folder) => ["src", "."].map((root) => node_path.posix.join(folder, root, specifier.slice(2)));
	const relative = specifier.startsWith(".") ? [node_path.posix.join(importer, "..", specifier)] : [];
	return (ALIAS.test(specifier) ? foldersAbove(importer).flatMap(aliased) : relative).flatMap((path) => {
		return [path, ...[path.replace(WRITTEN_EXTENSION, ""), node_path.posix.join(path, "index")].flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))];
	});
}
function pythonFiles(importer, specifier, files) {
	const name = specifier.replace(/^\.+/, "");
	const dots = specifier.length - name.length;
	const isPackage = (folder) => files.has(node_path.posix.join(folder, "__init__.py"));
	return (dots > 0 ? foldersAbove(importer).slice(dots - 1, dots) : foldersAbove(importer).flatMap((folder) => isPackage(folder) ? [] : [folder, node_path.posix.join(folder, "src")])).map((root) => node_path.posix.join(root, ...name.split("."))).flatMap((path) => [node_path.posix.join(path, "__init__.py"), `${path}.py`]);
}
function foldersAbove(path) {
	const folder = node_path.posix.dirname(path);
	return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
Object.defineProperty(exports, "resolveImport", {
	enumerable: true,
	get: function() {
		return resolveImport;
	}
});
Object.defineProperty(exports, "scriptFiles", {
	enumerable: true,
	get: function() {
		return scriptFiles;
	}
});
