// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_files = require("./_system-files.cjs");
const MODULE = /\.[cm]?[jt]s$/;
const TYPESCRIPT = /\.[cm]?ts$/;
const LOCAL_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"](\.{1,2}\/[^'"\n]+)['"]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from|import)[ \t]+(\w+)/gm;
function withImports(start) {
	const files = new Set([start]);
	for (const file of files) {
		const python = (0, node_path.extname)(file) === ".py";
		if (!python && !MODULE.test(file)) continue;
		for (const [, name = ""] of require_files.readText(file).matchAll(python ? PYTHON_IMPORT : LOCAL_IMPORT)) {
			const path = (0, node_path.resolve)((0, node_path.dirname)(file), name);
			const imported = (python ? [`${path}.py`] : spellings(path)).find(isFile);
			if (imported) files.add(imported);
		}
	}
	return [...files];
}
function spellings(path) {
	return [
		path,
		path.replace(/js$/, "ts"),
		...[
			".ts",
			".mts",
			".js",
			".mjs",
			"/index.ts",
			"/index.js"
		].map((ending) => path + ending)
	];
}
function isFile(path) {
	return (0, node_fs.existsSync)(path) && (0, node_fs.statSync)(path).isFile();
}
Object.defineProperty(exports, "MODULE", {
	enumerable: true,
	get: function() {
		return MODULE;
	}
});
Object.defineProperty(exports, "TYPESCRIPT", {
	enumerable: true,
	get: function() {
		return TYPESCRIPT;
	}
});
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "withImports", {
	enumerable: true,
	get: function() {
		return withImports;
	}
});
