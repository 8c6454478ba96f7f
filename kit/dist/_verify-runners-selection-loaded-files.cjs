// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
const require_base = require("./_base.cjs");
const require_source = require("./_verify-source.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_imports = require("./_data-imports.cjs");
const QUOTED = String.raw`['"](?<specifier>[^'"\n]+)['"]`;
const LOAD = String.raw`(?:require|await\s+import)\(${QUOTED}\)`;
const KNOWN_FORMS = [
	String.raw`\b(?<verb>import|export)\b(?<clause>(?:(?!\b(?:import|export)\b)[\w$\s,{}*])*?)\bfrom\s*${QUOTED}`,
	String.raw`\b(?:const|let|var|import)\b(?<!export\s+\w+)\s*(?<clause>\{[\w$\s,:]*\}|(?<held>[\w$]+))\s*=\s*${LOAD}(?=;|,|$)(?!\s*[.[?])`,
	String.raw`\brequire\(${QUOTED}\)\.(?<clause>[\w$]+)`,
	String.raw`^(?:import\s*|require\((?=.*['"]\);?$))${QUOTED}`
].map((source) => new RegExp(source, "gm"));
const RELATIVE_PATH = /(?<=['"`])\.\.?\/[./]*[^'"`\n./][^'"`\n]*(?=['"`])/g;
const FILE_NAME = /\.[cm]?[jt]sx?(?=['"`])(?<=(?:['"`]|['"`](?![.@~])[^'"`\s]*\/)([\w-][\w.-]*))/g;
const NAMESPACE = /\*\s*as\s+([\w$]+)/;
const DEFAULT_IMPORT = /^\s*(?!type\b)[\w$]/;
const ASKS_FOR_ANY = /^(hasOwnProperty|propertyIsEnumerable|valueOf)$/;
function takingsIn(text) {
	const takings = [];
	let rest = require_imports.withoutComments(text);
	const note = (...match) => {
		const groups = match.at(-1);
		takings.push({
			specifier: groups.specifier ?? "",
			names: () => namesTaken(groups, rest)
		});
		return "";
	};
	for (const form of KNOWN_FORMS) rest = rest.replace(form, note);
	return [...takings, ...mentionsIn(rest).map((specifier) => ({
		specifier,
		names: () => "all"
	}))];
}
function mentionsIn(text) {
	const anywhere = Array.from(text.matchAll(FILE_NAME), ([, name]) => `@/${name}`);
	return [
		...require_imports.specifiersIn(text),
		...text.match(RELATIVE_PATH) ?? [],
		...anywhere
	];
}
function namesTaken({ verb, clause = "", held }, code) {
	const holder = held ?? NAMESPACE.exec(clause)?.[1];
	if (verb === "export" && clause.includes("*")) return holder ? "all" : "handed on";
	const names = holder ? membersOf(holder, code) : clause.match(/[\w$]+/g) ?? [];
	if (!names || names.some((name) => ASKS_FOR_ANY.test(name))) return "all";
	return verb && DEFAULT_IMPORT.test(clause) ? [...names, "default"] : names;
}
function membersOf(variable, code) {
	const name = require_base.escapeRegExp(variable);
	const use = new RegExp(String.raw`${name}(?![\w$])(?<!(?:[\w$/]|(?<!\.)\.)${name})(?:\s*\??\.([\w$]+))?`, "g");
	const members = Array.from(code.matchAll(use), ([, member]) => member);
	return members.every((member) => member !== void 0) ? members : void 0;
}
var Source = class {
	text;
	#mentions;
	#takings;
	constructor(text = "") {
		this.text = text;
	}
	mentions() {
		this.#mentions ??= mentionsIn(this.text);
		return this.#mentions;
	}
	takings() {
		this.#takings ??= takingsIn(this.text);
		return this.#takings;
	}
};
const MOST_CHARACTERS_AHEAD = 5e6;
const NO_SOURCE = new Source();
const sources = new Map();
const filesByMemory = new WeakMap();
function loadedFilesOf({ root, memory, changes }) {
	const files = filesByMemory.get(memory) ?? [...onDisk(root, memory)];
	filesByMemory.set(memory, files);
	const changed = new Map(changes.map((change) => [change.path, change]));
	return files.map((file) => {
		const before = file.source === NO_SOURCE ? void 0 : changed.get(file.path)?.before();
		return before === void 0 ? file : {
			...file,
			source: new Source(before)
		};
	});
}
async function readAhead(root, memory, signal) {
	let left = MOST_CHARACTERS_AHEAD;
	for (const { source } of onDisk(root, memory)) {
		source.mentions();
		source.takings();
		left -= source.text.length;
		await (0, node_timers_promises.setImmediate)();
		if (left < 0 || signal.aborted) return;
	}
}
function* onDisk(root, { inputs }) {
	for (const [input, { kind, path }] of inputs.map(require_memory.splitInput).entries()) {
		if (kind !== "code" && kind !== "data") continue;
		yield {
			input,
			path,
			source: kind === "code" || require_source.isJavaScript(path) ? sourceAt((0, node_path.join)(root, path)) : NO_SOURCE
		};
	}
}
function sourceAt(file) {
	const [stats, known] = [require_base.statOf(file), sources.get(file)];
	if (stats && known?.stamp === require_base.stampOf(stats)) return known.source;
	const isLasting = stats?.isFile() && require_base.isSettled(stats, Date.now());
	const source = new Source(require_base.readTextIfPresent(file));
	if (stats && isLasting) sources.set(file, {
		stamp: require_base.stampOf(stats),
		source
	});
	return source;
}
Object.defineProperty(exports, "loadedFilesOf", {
	enumerable: true,
	get: function() {
		return loadedFilesOf;
	}
});
Object.defineProperty(exports, "readAhead", {
	enumerable: true,
	get: function() {
		return readAhead;
	}
});
