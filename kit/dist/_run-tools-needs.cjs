// Generated from kit/src by `npm run bundle`. Do not edit.
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_path = require("node:path");
const require_dist$1 = require("./_yaml.cjs");
const require_base = require("./_base.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_kit = require("./_system-kit.cjs");
const require_shape = require("./_system-shape.cjs");
var import_dist = require_dist$1.require_dist();
const names = require_schemas._default(require_schemas.array(require_schemas.string()), []);
const needsSchema = require_schemas.strictObject({
	programs: names,
	variables: names,
	modules: names
});
const depsSchema = require_schemas.array(require_schemas.union([require_schemas.object({
	kind: require_schemas.literal("python"),
	min: require_schemas.union([require_schemas.string(), require_schemas.array(require_schemas.number())])
}), require_schemas.object({
	kind: require_schemas._enum([
		"module",
		"env",
		"exe"
	]),
	name: require_schemas.string(),
	hint: require_schemas.optional(require_schemas.string())
})]));
const DEPS_KINDS = {
	module: "module",
	env: "variable",
	exe: "program"
};
const NEEDS = /^(?:export const needs\b[^=\n]*=|(?:module\.)?exports\.needs\s*=|NEEDS\s*=|(?:#|\/\/) needs:)\s*(?=\{)/m;
const DEPS = /^DEPS\b[^=\n]*=\s*(?=\[)/m;
const WINDOWS = process.platform === "win32";
const INTERPRETERS = {
	".py": [WINDOWS ? "python" : "python3"],
	".sh": ["sh"],
	".rb": ["ruby"],
	".pl": ["perl"],
	".php": ["php"],
	".r": ["Rscript"],
	".ps1": ["pwsh", "-File"]
};
function launcher(file, root) {
	const extension = (0, node_path.extname)(file).toLowerCase();
	const ownPython = (0, node_path.join)(root, ".venv", WINDOWS ? "Scripts/python.exe" : "bin/python");
	if (extension === ".py" && (0, node_fs.existsSync)(ownPython)) return [ownPython, file];
	const shebang = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(.+)/.exec(require_base.readText(file))?.[1]?.trim().split(/\s+/);
	return [...(shebang?.[0] && require_kit.findProgram(shebang[0], root) ? shebang : void 0) ?? INTERPRETERS[extension] ?? shebang ?? [], file];
}
function declaredNeeds(tool) {
	if (tool.kind === "builtin") return {
		ok: true,
		value: []
	};
	const text = require_base.readText(tool.file);
	try {
		const { programs, variables, modules } = literalAfter(NEEDS, text, needsSchema) ?? {};
		return {
			ok: true,
			value: [
				...(programs ?? []).map((name) => ({
					kind: "program",
					name
				})),
				...(variables ?? []).map((name) => ({
					kind: "variable",
					name
				})),
				...(modules ?? []).map((name) => ({
					kind: "module",
					name
				})),
				...readDeps(text)
			]
		};
	} catch (error) {
		const reason = require_base.messageOf(error).split("\n")[0];
		return {
			ok: false,
			error: `The needs of ${tool.name} cannot be read. Write them as a plain literal. ${reason}`
		};
	}
}
function readDeps(text) {
	try {
		return (literalAfter(DEPS, text, depsSchema) ?? []).map((dep) => dep.kind === "python" ? {
			kind: "python",
			name: [dep.min].flat().join(".")
		} : {
			...dep,
			kind: DEPS_KINDS[dep.kind]
		});
	} catch {
		return [];
	}
}
function missingNeeds(tool, root) {
	if (tool.kind === "builtin") return [];
	const declared = declaredNeeds(tool);
	if (!declared.ok) return [declared.error];
	const [starter = ""] = tool.kind === "program" ? launcher(tool.file, root) : [];
	if (starter && !require_kit.findProgram(starter, root)) return starter === tool.file ? [`${tool.name} is not executable. Give it a #! line, or run chmod +x on it.`] : [`${tool.name} needs the program ${starter}, which is not on the PATH.`];
	return declared.value.filter((need) => !isMet(need, tool, starter, root)).map((need) => `${tool.name} needs ${describeMissing(need)}.${need.hint ? ` ${need.hint}` : ""}`);
}
function describeMissing({ kind, name }) {
	return {
		program: `the program ${name}, which is not on the PATH`,
		variable: `the variable ${name}, which is not set`,
		module: `the module ${name}, which is not installed`,
		python: `Python ${name} or later`
	}[kind];
}
const FIND_MODULE = "import sys, importlib.util as u; sys.path[0] = sys.argv[2]; sys.exit(not u.find_spec(sys.argv[1]))";
const CHECK_VERSION = "import sys; sys.exit(sys.version_info < tuple(map(int, sys.argv[1].split(\".\"))))";
function isMet({ kind, name }, tool, starter, root) {
	const python = (...args) => (0, node_child_process.spawnSync)(starter, ["-c", ...args], { timeout: 1e4 }).status === 0;
	if (kind === "program") return require_kit.findProgram(name, root) !== void 0;
	if (kind === "variable") return Boolean(process.env[name]);
	if (tool.kind === "module") {
		const folders = (0, node_module.createRequire)(tool.file).resolve.paths(name) ?? [];
		return (0, node_module.isBuiltin)(name) || folders.some((folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, name)));
	}
	if (!(0, node_path.basename)(starter).startsWith("python")) return true;
	if (kind === "python") return python(CHECK_VERSION, name);
	return python(FIND_MODULE, name.replace(/\..*/, ""), (0, node_path.resolve)(tool.file, ".."));
}
function literalAfter(start, text, schema) {
	const match = start.exec(text);
	if (!match) return void 0;
	const tokens = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:#|\/\/).*|\/\*[\s\S]*?\*\/|[\s\S]/g;
	const spelling = {
		"(": "[",
		")": "]",
		":": ": ",
		"\n": " ",
		"\r": " ",
		"	": " "
	};
	let literal = "";
	let depth = 0;
	for (const [token] of text.slice(match.index + match[0].length).matchAll(tokens)) {
		if (!/^(#|\/[/*])/.test(token)) literal += spelling[token] ?? token;
		if ("[{".includes(token)) depth++;
		if ("]}".includes(token) && --depth === 0) break;
	}
	const shaped = require_shape.checkShape(schema, (0, import_dist.parse)(literal));
	if (!shaped.ok) throw new Error(shaped.problems.map(require_shape.describeProblem).join(" "));
	return shaped.value;
}
Object.defineProperty(exports, "declaredNeeds", {
	enumerable: true,
	get: function() {
		return declaredNeeds;
	}
});
Object.defineProperty(exports, "launcher", {
	enumerable: true,
	get: function() {
		return launcher;
	}
});
Object.defineProperty(exports, "missingNeeds", {
	enumerable: true,
	get: function() {
		return missingNeeds;
	}
});
