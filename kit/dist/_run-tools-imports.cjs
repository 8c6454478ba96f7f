// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_imports = require("./_data-imports.cjs");
const require_base = require("./_base.cjs");
const MODULE = /\.[cm]?[jt]s$/;
const TYPESCRIPT = /\.[cm]?ts$/;
const RELATIVE = /^\.{1,2}(?:\/|$)/;
const PYTHON_IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\p{L}\w.]+?)[ \t]*)?\bimport\b[ \t]*(\([^)]*\)|[^\n;]*)/gmu;
const PATH_WORD = /[\w.-]+(?:\/[\w.-]+)*/g;
const MOST_SCRIPT_BYTES = 2 ** 20;
function withImports(start, findMore) {
	const files = new Set([start]);
	for (const file of files) {
		const isParsed = MODULE.test(file) || (0, node_path.extname)(file) === ".py";
		const isScript = (0, node_path.extname)(file) === (0, node_path.extname)(start) && (0, node_fs.statSync)(file).size <= MOST_SCRIPT_BYTES;
		if (!isParsed && !isScript) continue;
		const text = require_base.readText(file);
		const ownImports = importsOf(file, text, (0, node_path.dirname)(start));
		const atTarget = [file, start].some((each) => require_base.statOf(each)?.isSymbolicLink()) ? importsOf((0, node_fs.realpathSync)(file), text, (0, node_path.dirname)((0, node_fs.realpathSync)(start))) : [];
		for (const each of [
			...ownImports,
			...atTarget,
			...findMore?.(file, text) ?? []
		]) files.add(each);
	}
	return [...files];
}
function languageOf(file, text) {
	const interpreter = (0, node_path.extname)(file) === "" ? /^#!.*/.exec(text)?.[0] ?? "" : "";
	if (MODULE.test(file) || /\bnode\b/.test(interpreter)) return "javascript";
	return (0, node_path.extname)(file) === ".py" || /\bpython/.test(interpreter) ? "python" : void 0;
}
function importsOf(file, text, toolFolder) {
	const folder = (0, node_path.dirname)(file);
	const language = languageOf(file, text);
	if (language === "javascript") return require_imports.specifiersIn(text).filter((specifier) => RELATIVE.test(specifier)).flatMap((path) => spellings((0, node_path.resolve)(folder, path)).find(isFile) ?? []);
	if (language !== "python") return scriptsNamedIn(file, text, folder);
	return pythonImportsIn(text).flatMap(({ level, paths }) => {
		const base = level === 0 ? toolFolder : (0, node_path.resolve)(folder, "../".repeat(level - 1));
		return paths.map((path) => (0, node_path.join)(base, path));
	}).filter(isFile);
}
function pythonImportsIn(text) {
	return [...text.replace(/\\\r?\n/g, " ").replace(/(?<=^|\s)#.*/gm, "").matchAll(PYTHON_IMPORT)].flatMap(([, from = "", names = ""]) => names.split(",").map((listed) => {
		const parts = `${from}.${/[\p{L}\w.]+/u.exec(listed)?.[0] ?? ""}`.split(".").filter(Boolean);
		const stems = parts.map((_, at) => parts.slice(0, at + 1).join("/"));
		const level = from.length - from.replace(/^\.+/, "").length;
		return {
			level,
			paths: [...level > 0 ? ["__init__.py"] : [], ...stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`])]
		};
	}));
}
function scriptsNamedIn(file, text, folder) {
	const ending = (0, node_path.extname)(file) || ".sh";
	return [...new Set(text.match(PATH_WORD))].flatMap((word) => [word, word.slice(word.indexOf("/") + 1)]).map((word) => (0, node_path.resolve)(folder, word.endsWith(ending) ? word : word + ending)).filter(isFile);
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
			".cjs",
			".json",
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
Object.defineProperty(exports, "RELATIVE", {
	enumerable: true,
	get: function() {
		return RELATIVE;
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
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
	}
});
Object.defineProperty(exports, "pythonImportsIn", {
	enumerable: true,
	get: function() {
		return pythonImportsIn;
	}
});
Object.defineProperty(exports, "scriptsNamedIn", {
	enumerable: true,
	get: function() {
		return scriptsNamedIn;
	}
});
Object.defineProperty(exports, "spellings", {
	enumerable: true,
	get: function() {
		return spellings;
	}
});
Object.defineProperty(exports, "withImports", {
	enumerable: true,
	get: function() {
		return withImports;
	}
});
