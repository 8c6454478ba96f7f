// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_hash = require("./_system-hash.cjs");
const require_output = require("./_verify-runners-toolchain-output.cjs");
const require_source = require("./_verify-source.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_files = require("./_verify-runners-files.cjs");
const require_picomatch$1 = require("./_picomatch.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_warmed = require("./_verify-runners-toolchain-warmed.cjs");
const require_ranges = require("./_verify-runners-selection-ranges.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
const require_environment = require("./_verify-runners-python-environment.cjs");
const require_out$1 = require("./_fast-glob-out.cjs");
const require_bytecode = require("./_verify-runners-toolchain-bytecode.cjs");
const require_line_tally = require("./_verify-runners-toolchain-line-tally.cjs");
const require_units = require("./_verify-runners-toolchain-units.cjs");
const require_event_log = require("./_verify-runners-js-event-log.cjs");
const require_packages = require("./_verify-runners-toolchain-packages.cjs");
const require_recorder = require("./_verify-runners-selection-recorder.cjs");
const require_select = require("./_verify-runners-selection-select.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
function endOf(context, framework, results, result) {
	const { isOrderly, running, unfinished } = results;
	if (result?.kind === "timed-out" || result?.kind === "aborted") return {
		kind: "timed-out",
		running,
		...unfinished.length > 0 && { unfinished }
	};
	const diedEarly = isOrderly === void 0 ? result : void 0;
	if (diedEarly && (require_launch.wasNotFound(diedEarly) || framework.missing.sign.test(diedEarly.tail))) return {
		kind: "unavailable",
		message: require_environment.missingManager(context.suite) ?? framework.missing.message
	};
	const errors = Object.values(results.finished).map(({ error }) => error?.message ?? "");
	const missing = missingDependency(context, diedEarly?.tail ?? errors.join("\n"));
	if (missing) return {
		kind: "unavailable",
		message: `${missing} is not installed. Install the project's dependencies.`
	};
	if (isOrderly && unfinished.length === 0) return { kind: "finished" };
	const [last] = running;
	const when = last ? `during ${last.test} in ${last.unit}` : "before its tests finished";
	return result ? require_launch.crashed(framework.name, result, when) : {
		kind: "crashed",
		message: `${framework.name} exited ${when}.`
	};
}
function missingDependency({ root, files, earlier }, output) {
	const module = /No module named '(\w+)'/.exec(output)?.[1];
	const hasRun = Object.values(earlier?.units ?? {}).some(({ tests }) => tests.length > 0);
	if (!module || hasRun || files.some((file) => file.replace(/\.py$/, "").split("/").includes(module))) return void 0;
	return files.filter((file) => /(pyproject\.toml|setup\.(py|cfg)|requirements.*\.txt|Pipfile)$/.test(file)).map((file) => require_base.readTextIfPresent((0, node_path.join)(root, file))).join("\n").toLowerCase().replaceAll("-", "_").includes(module.toLowerCase()) ? module : void 0;
}
const NEVER_UNDER_TEST = /^[ \t]*if ((\w+\.)?TYPE_CHECKING|__name__ == .__main__.):/m;
const PLACEHOLDER = /^\s*(\.\.\.|pass|raise NotImplementedError\b.*)\s*$/;
var PythonMeter = class {
	#root;
	#tally = new require_line_tally.LineTally();
	#listed = new Set();
	constructor(root) {
		this.#root = root;
	}
	add(_path, { functions }) {
		return functions.flat();
	}
	list(path, lines) {
		if (lines.length > 0) this.#listed.add(path);
		for (const line of lines) this.#tally.add(path, line, false);
	}
	cover(path, lines) {
		for (const line of lines) this.#tally.add(path, line, true);
	}
	lines() {
		const textOf = (path) => this.#listed.has(path) && require_base.readTextIfPresent((0, node_path.join)(this.#root, path)) || "";
		return new Map(Object.entries(this.#tally.toLines((path) => runnableLinesIn(textOf(path)))));
	}
};
function traceOf(facts) {
	const trace = {
		scripts: [],
		read: [],
		opened: [],
		probed: [],
		listed: [],
		walked: [],
		children: []
	};
	const scripts = new Map();
	for (const fact of facts) if (fact[0] === "opaque") trace.opaque ??= fact[1];
	else if (fact[0] === "child") trace.children.push({
		id: fact[1],
		description: fact[2]
	});
	else if (fact[0] === "read" || fact[0] === "listed") trace[fact[0]].push(fact[1]);
	else {
		const script = scripts.get(fact[1]) ?? {
			file: fact[1],
			source: "",
			onlyLoaded: true,
			functions: []
		};
		scripts.set(fact[1], script);
		if (fact[0] !== "ran") continue;
		script.onlyLoaded = false;
		script.functions.push([fact[2]]);
	}
	return {
		...trace,
		scripts: [...scripts.values()]
	};
}
function runnableLinesIn(text) {
	const lines = text.split("\n");
	const guarded = new Set();
	let guardDepth;
	for (const [index, line] of NEVER_UNDER_TEST.test(text) ? lines.entries() : []) {
		const depth = line.search(/\S/);
		if (depth >= 0 && depth <= (guardDepth ?? -1)) guardDepth = void 0;
		if (guardDepth !== void 0) guarded.add(index + 1);
		else if (NEVER_UNDER_TEST.test(line)) guardDepth = depth;
	}
	return (line) => !guarded.has(line) && !PLACEHOLDER.test(lines[line - 1] ?? "");
}
function unitOf(context, { file, doctest }) {
	const path = require_launch.projectPath(context, file) || ".";
	return doctest ? require_units.docUnit(path) : path;
}
var Results = class {
	isOrderly;
	readLiveSource = false;
	#context;
	#known;
	#left = new Map();
	#units = new Map();
	#running = new Map();
	constructor(context, known) {
		this.#context = context;
		this.#known = known;
	}
	add(event) {
		if (event.kind === "live") this.readLiveSource = true;
		else if (event.kind === "finished") this.isOrderly = event.isOrderly;
		else if (event.kind === "collected") for (const each of event.units) this.#expect(each);
		else if (event.kind === "broken" || event.kind === "start" || event.kind === "result") this.#addToUnit(event);
	}
	get finished() {
		const finished = [...this.#units].filter(([unit]) => !this.#left.get(unit));
		return Object.fromEntries(finished.map(([unit, result]) => [unit, result.carried ? {
			...result,
			ms: Math.max(result.ms, this.#known[unit]?.ms ?? 0)
		} : result]));
	}
	get unfinished() {
		return [...this.#left].flatMap(([unit, left]) => left ? unit : []);
	}
	get running() {
		return [...this.#running.values()].map(({ unit, test, since }) => ({
			unit,
			test,
			ms: Date.now() - since
		}));
	}
	#expect({ count, omitted, ...place }) {
		const unit = unitOf(this.#context, place);
		if (this.#left.has(unit)) return;
		const names = new Set(omitted);
		const tests = this.#known[unit]?.tests.filter(({ name }) => names.has(name)) ?? [];
		this.#left.set(unit, count);
		this.#units.set(unit, {
			...this.#units.get(unit),
			tests,
			ms: 0,
			...tests.length > 0 && { carried: tests.length }
		});
	}
	#addToUnit(event) {
		const [unit, path] = [unitOf(this.#context, event), unitOf(this.#context, { file: event.file })];
		const result = this.#units.get(unit) ?? {
			tests: [],
			ms: 0
		};
		this.#units.set(unit, result);
		if (event.kind === "broken") result.error = require_output.failure(errorLines(event.message), placeIn(event.message, path));
		else if (event.kind === "start") this.#running.set(unit + event.name, {
			unit,
			test: event.name,
			since: event.time
		});
		else {
			result.ms += event.time - (this.#running.get(unit + event.name)?.since ?? event.time);
			this.#running.delete(unit + event.name);
			this.#left.set(unit, Math.max(0, (this.#left.get(unit) ?? 0) - 1));
			result.tests.push({
				...this.#testOf(event),
				...event.doctest && { file: path }
			});
		}
	}
	#testOf({ name, status, line, assertions, message, at }) {
		const place = at ? `${require_launch.projectPath(this.#context, at[0])}:${at[1]}` : void 0;
		return {
			name,
			status,
			...line && { line },
			...assertions !== void 0 && { assertions },
			...status === "failed" && { failure: require_output.failure(message ?? "Failed.", place) }
		};
	}
};
function errorLines(traceback) {
	return traceback.match(/(?<=^E {3}).*/gm)?.join("\n") ?? require_output.tellingEnd(traceback);
}
function placeIn(traceback, file) {
	const name = file.slice(file.lastIndexOf("/") + 1);
	const number = traceback.split("\n").find((each) => each.includes(`${name}:`) || each.includes(`${name}"`))?.match(/(?<=:)\d+(?=: in )|(?<=", line )\d+/)?.[0];
	return number && `${file}:${number}`;
}
function testsThatRan(index, isMeant, paths) {
	const ranges = [...paths].flatMap((path) => Object.entries(index.ran[path] ?? {}).flatMap(([line, tests]) => isMeant(path, Number(line)) ? tests : []));
	return new Set([index.always, ...ranges].flatMap((tests) => require_ranges.fromRanges(tests)).map((at) => index.names[at] ?? ""));
}
function renumbered(index, edits) {
	const ran = { ...index.ran };
	for (const [path, { kept }] of edits) {
		const entries = Object.entries(ran[path] ?? {}).filter(([line]) => kept.has(Number(line)));
		if (ran[path]) ran[path] = Object.fromEntries(entries.map(([line, tests]) => [kept.get(Number(line)), tests]));
	}
	return {
		...index,
		ran
	};
}
function withSighting(index, sighting) {
	const names = [...new Set([...index?.names ?? [], ...sighting.names])];
	const places = new Map(names.map((name, at) => [name, at]));
	const joined = (earlier, tests) => require_ranges.toRanges([...require_ranges.fromRanges(earlier), ...tests.map((at) => places.get(sighting.names[at] ?? "") ?? 0)]);
	const ran = Object.fromEntries(Object.entries(index?.ran ?? {}).map(([path, lines]) => [path, { ...lines }]));
	for (const { path, line, tests } of sighting.ran) {
		const lines = ran[path] ?? {};
		ran[path] = lines;
		lines[line] = joined(lines[line], tests);
	}
	return {
		names,
		ran,
		always: joined(index?.always, sighting.always),
		leans: {
			...index?.leans,
			...sighting.leans
		}
	};
}
function asPythonMemory(stored) {
	const memory = require_memory.asMemory(stored);
	return memory?.tests && memory.sought && memory.patterns ? memory : void 0;
}
var Records = class {
	tests = {};
	#context;
	#files;
	#meter;
	#recorder;
	#sought;
	#paths = new Map();
	#traced = new Set();
	#patterns;
	#startsClean;
	#blindSpot;
	constructor(context, surroundings, basis) {
		this.#context = context;
		this.#files = new Set(context.files);
		this.#meter = new PythonMeter(context.root);
		this.#recorder = new require_recorder.Recorder({
			root: context.root,
			files: this.#files,
			surroundings,
			meter: this.#meter
		}, basis);
		this.#sought = new Set(basis?.memory.sought);
		this.#patterns = basis?.memory.patterns ?? [];
		this.#startsClean = basis?.memory.startsClean;
		const spoilt = new Set(basis?.selected);
		for (const unit of basis?.partly ?? []) spoilt.delete(unit);
		for (const [unit, index] of Object.entries(basis?.memory.tests ?? {})) if (basis && !spoilt.has(unit)) this.tests[unit] = renumbered(index, basis.edits);
	}
	ask(units) {
		this.#recorder.plan(units, { units: [] });
	}
	add(event) {
		if (event.kind === "patterns") this.#patterns = [...new Set([...this.#patterns, ...event.patterns])];
		else if (event.kind === "tried" && event.unseen) this.#blindSpot = `sopkit cannot see ${event.unseen} on Python ${event.version}`;
		else if (event.kind === "configured") this.#startsClean = event.isClean;
		else if (event.kind === "traced") this.#addTests(event);
		else if (event.kind === "process") this.#addProcess(event);
		else if (event.kind === "collected") for (const { facts, count, ...place } of event.units) {
			const unit = unitOf(this.#context, place);
			this.#recorder.plan([], { units: [unit] });
			this.#recorder.add({
				unit,
				trace: traceOf(facts)
			});
			if (count === 0) this.#traced.add(unit);
		}
	}
	finish(results) {
		const { memory, lines = {} } = this.#recorder.finish(results);
		for (const unit of Object.keys(results)) if (!this.#traced.has(unit)) memory.units[unit] = null;
		const tests = Object.fromEntries(Object.entries(this.tests).filter(([unit]) => memory.units[unit]));
		const testFiles = new Set(Object.keys(memory.units).filter((unit) => unit === require_units.fileOfUnit(unit)));
		return {
			memory: {
				...memory,
				blindSpot: this.#blindSpot,
				tests,
				sought: [...this.#sought],
				patterns: this.#patterns,
				startsClean: this.#startsClean
			},
			lines: Object.fromEntries(Object.entries(lines).filter(([path]) => !testFiles.has(path))),
			limit: this.#blindSpot && `${this.#blindSpot}, so every change runs the whole suite.`
		};
	}
	#addTests({ names, users, facts, leans, ...place }) {
		const unit = unitOf(this.#context, place);
		this.#traced.add(unit);
		this.#recorder.add({
			unit,
			trace: traceOf([...facts, ...users.map(([fact]) => fact)])
		});
		const everyTest = [...names.keys()];
		const uses = [...users, ...facts.map((fact) => [fact, everyTest])];
		this.tests[unit] = withSighting(this.tests[unit], {
			names,
			ran: uses.flatMap(([fact, tests]) => fact[0] === "ran" ? {
				path: this.#pathOf(fact[1]),
				line: fact[2],
				tests
			} : []),
			always: uses.flatMap(([[kind], tests]) => kind === "child" || kind === "opaque" ? tests : []),
			leans: Object.fromEntries(Object.entries(leans).map(([name, files]) => [name, files.map((file) => this.#pathOf(file))]))
		});
	}
	#addProcess({ child, facts, sought, lines }) {
		this.#recorder.add({
			trace: traceOf(facts),
			...child !== null && {
				child,
				last: true
			}
		});
		for (const name of sought) this.#sought.add(name);
		for (const [file, [covered, known]] of Object.entries(lines)) {
			const path = this.#pathOf(file);
			if (!this.#files.has(path)) continue;
			this.#meter.list(path, known);
			this.#meter.cover(path, covered);
		}
	}
	#pathOf(file) {
		const path = this.#paths.get(file) ?? require_launch.projectPath(this.#context, file);
		this.#paths.set(file, path);
		return path;
	}
};
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
const TOKEN = new RegExp(`${/"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''|"(?:\\[\s\S]|[^\\"\n])*"|'(?:\\[\s\S]|[^\\'\n])*'/.source}|#.*|\\\\\\n|[^"'#()[\\]{}\\\\\\n]+|[^]`, "g");
const ENDS_IN_FIELD = /\{[^{}]*$/;
const F_PREFIX = /(^|\W)([ft]r?|r[ft])$/i;
function statementsOf(source) {
	const statements = [];
	let [rows, lines, row] = [
		[],
		[],
		""
	];
	let [line, depth] = [1, 0];
	const endRow = (isInString) => {
		if (isInString || row.trim()) {
			rows.push(isInString ? row : row.trimEnd());
			lines.push(line);
		}
		[row, line] = ["", line + 1];
	};
	for (const [token] of `${source.replaceAll("\r\n", "\n")}\n`.matchAll(TOKEN)) {
		if (token === "\"" || token === "'") return void 0;
		if (/^["']/.test(token) && F_PREFIX.test(row.slice(-3)) && ENDS_IN_FIELD.test(token.replaceAll("{{", ""))) return void 0;
		if (token.startsWith("#")) continue;
		if (token.length === 1) depth += Number("([{".includes(token)) - Number(")]}".includes(token));
		for (const [at, part] of token.split("\n").entries()) {
			if (at > 0) endRow(token !== "\n");
			row += part;
		}
		if (token !== "\n" || depth !== 0 || rows.length === 0) continue;
		const text = rows.join("\n");
		statements.push({
			indent: text.search(/\S/),
			text: text.trimStart(),
			lines
		});
		[rows, lines] = [[], []];
	}
	return depth === 0 ? statements : void 0;
}
const DEFINITION = /^(?:async\s+)?def\s+(\w+)/;
const DOCSTRING = /^[ru]?["']/i;
const MAKES_GENERATOR = /\byield\b/;
const ENCODING = /^.*\n?.*coding[:=].*/;
function partsOf(source) {
	const statements = source === void 0 ? void 0 : statementsOf(source);
	if (!statements) return void 0;
	const parts = [];
	let decorators = [];
	for (const statement of statements) {
		const last = parts.at(-1);
		if (last?.name && statement.indent > (last.head[0]?.indent ?? 0)) (last.body.length === 0 && DOCSTRING.test(statement.text) ? last.head : last.body).push(statement);
		else if (statement.text.startsWith("@")) decorators.push(statement);
		else {
			const name = DEFINITION.exec(statement.text)?.[1];
			parts.push({
				head: [...decorators, statement],
				body: [],
				...name && { name }
			});
			decorators = [];
		}
	}
	return decorators.length === 0 ? parts : void 0;
}
function compareFunctions(before, after) {
	const [old, all] = [partsOf(before), partsOf(after)];
	if (!old || !all || before?.match(ENCODING)?.[0] !== after?.match(ENCODING)?.[0]) return void 0;
	const fresh = all.filter((part) => !isNewHelper(part, before ?? ""));
	if (old.length !== fresh.length) return void 0;
	const names = new Map();
	const kept = new Map();
	for (const [at, part] of old.entries()) {
		const heir = fresh[at];
		if (textOf(part.head) !== textOf(heir.head) || isGenerator(part) !== isGenerator(heir)) return void 0;
		const isSame = textOf(part.body) === textOf(heir.body);
		const [from, to] = [linesOf([...part.head, ...part.body]), linesOf([...heir.head, ...heir.body])];
		for (const [index, line] of from.entries()) if (isSame) kept.set(line, to[index]);
		else names.set(line, part.name);
	}
	return {
		changed: [...names.keys()],
		kept,
		nameOf: (number) => names.get(number),
		carry: (lines) => lines.flatMap((line) => kept.get(line) ?? [])
	};
}
function isNewHelper({ name, head: [first] }, before) {
	const isPlain = first?.indent === 0 && DEFINITION.test(first.text) && first.text.split("(").length === 2;
	return !!name && isPlain && /^_[^_]/.test(name) && !before.includes(name);
}
function isGenerator({ body }) {
	return body.some(({ text }) => MAKES_GENERATOR.test(text));
}
function textOf(statements) {
	return statements.map(({ indent, text }) => `${indent} ${text}`).join("\n");
}
function linesOf(statements) {
	return statements.flatMap(({ lines }) => lines);
}
const SETTING = /^(pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile|.*\.(lock|pth)|requirements.*|\.python-version|\.env\b.*|sitecustomize\.py)$/;
const MARKS_FOLDER = /^(conftest|__init__)\.py$/;
const FROM_IMPORT = /\bfrom[ \t]+(\.*)[ \t]*([\w.]*)[ \t]*\bimport\b[ \t]*(\([^)]*\)|(?:\\\r?\n|.)*)/g;
const PLAIN_IMPORT = /(?:^|[;:])[ \t]*import[ \t]+((?:\\\r?\n|.)*)/gm;
const QUOTED_NAME = /(?<=["'])[a-z_]\w*(\.\w+)+(?=["':])|(?<=(importorskip|import_module|__import__)\(["'])\w+/gi;
const PYTHON = {
	isSetting({ path, kind }) {
		const name = node_path.posix.basename(path);
		return require_files.isConfigOfRunner(path) || SETTING.test(name) || kind !== "edited" && MARKS_FOLDER.test(name);
	},
	isImportable: (path) => path.endsWith(".py"),
	functionEdit: ({ path, kind, before, after }) => kind === "edited" && path.endsWith(".py") ? compareFunctions(before(), after()) : void 0,
	unseenImports
};
function* unseenImports({ root, memory, changes }, numbers, edits) {
	const rest = changes.filter(({ path }) => !edits.has(path));
	if (rest.length === 0) return;
	const loaded = memory.inputs.map(require_memory.splitInput).flatMap(({ kind, path }) => kind === "code" ? path : []);
	const texts = new Map(loaded.map((path) => [path, require_base.readTextIfPresent((0, node_path.join)(root, path)) ?? ""]));
	let importers;
	for (const { path, kind } of rest) {
		const isLoaded = numbers.has(`code:${path}`);
		const naming = kind !== "edited" || !(isLoaded || numbers.has(`data:${path}`)) ? loaded.filter((file) => texts.get(file)?.includes(node_path.posix.basename(path))) : [];
		const starts = isLoaded ? [path, ...naming] : naming;
		if (starts.length > 0) importers ??= importersAmong(texts);
		for (const file of require_packages.reachable(starts, (each) => importers?.get(each) ?? [])) yield [numbers.get(`code:${file}`) ?? -1, `loaded ${file}, which may ${isLoaded ? "import" : "use"} ${path}`];
	}
}
function importersAmong(texts) {
	const filesByName = new Map();
	const importers = new Map();
	const addTo = (map, key, file) => map.get(key)?.push(file) ?? map.set(key, [file]);
	for (const file of texts.keys()) for (const name of namesOf(file)) addTo(filesByName, name, file);
	for (const [file, text] of texts) {
		const names = new Set(importsIn(file, text).flatMap(withPackages));
		for (const name of names) for (const imported of filesByName.get(name) ?? []) addTo(importers, imported, file);
	}
	return importers;
}
function namesOf(path) {
	const parts = path.replace(/(\/__init__)?\.py$/, "").split("/");
	return parts.map((_, at) => parts.slice(at).join("."));
}
function importsIn(file, text) {
	const folders = node_path.posix.dirname(file).split("/");
	const wordsIn = (list = "") => list.replace(/#.*/g, "").match(/[\w.]+/g) ?? [];
	const from = [...text.matchAll(FROM_IMPORT)].flatMap(([, dots = "", module = "", list]) => {
		const base = [...dots ? folders.slice(0, folders.length - dots.length + 1) : [], module].filter((part) => /\w/.test(part));
		return [base.join("."), ...wordsIn(list).map((name) => [...base, name].join("."))];
	});
	const plain = [...text.matchAll(PLAIN_IMPORT)].flatMap(([, list]) => wordsIn(list));
	return [
		folders.join("."),
		...from,
		...plain,
		...text.match(QUOTED_NAME) ?? []
	];
}
function withPackages(name) {
	return name.split(".").map((_, at, parts) => parts.slice(0, at + 1).join("."));
}
const WRITE = /^(?!self\b)([\w.]+)(?:\[.*\]|(?<=\.\w+))\s*[-+|]?=(?!=)|^(global \w+|setattr\(\w+|del [\w.]+[.[])/;
const CALL = /^[\w.]+\(/;
function writesNewState({ path, before, after }) {
	if (!path.endsWith(".py")) return false;
	const [was, is] = [before(), after()].map(effectsOf);
	return [...is ?? []].some((effect) => !was?.has(effect));
}
function effectsOf(source) {
	const parts = partsOf(source) ?? [];
	const outside = parts.flatMap(({ name, head }) => name ? [] : head.map(({ text }) => text));
	const variables = new Set(outside.flatMap((text) => (/^(import|from) /.test(text) ? text.match(/\w+/g) : text.match(/^\w+/)) ?? []));
	const inside = parts.flatMap(({ body }) => body.flatMap(({ text }) => {
		const [target = "", owner] = WRITE.exec(text) ?? [];
		return target && (!owner || variables.has(owner.split(".")[0] ?? "")) ? target : [];
	}));
	return new Set([...outside.filter((text) => WRITE.test(text) || CALL.test(text)), ...inside]);
}
const PROSE = /\.(md|mdx|rst|adoc|s?css|vue|svelte)$|(^|\/)(LICENSE|NOTICE|AUTHORS|CODEOWNERS)[^/]*$|^\.(github|claude)\//;
const WORTH_SPLITTING_MS = 50;
function chooseTests({ root, files, earlier }, memory, surroundings, changes) {
	const results = earlier?.units ?? {};
	const { selection, edits, byFunction } = require_select.choose({
		language: PYTHON,
		root,
		memory,
		results,
		surroundings,
		changes
	});
	if ("all" in selection) return selection;
	const inputs = new Set(memory.inputs);
	const mayHoldTests = testFileTest(memory);
	const added = new Set(changes.flatMap(({ path, kind }) => kind === "added" ? path : []));
	const isNewFolder = (folder) => !files.some((file) => require_step.isWithin(folder, file) && !added.has(file));
	for (const change of changes) {
		const { path, kind } = change;
		const isLoaded = inputs.has(`code:${path}`);
		if (!(isLoaded || inputs.has(`data:${path}`) || require_source.isSourceFile(path) || PROSE.test(path) || mayHoldTests(path))) return { all: `native code may read ${path}` };
		if (kind === "added" && isSought(path, memory, isNewFolder)) return { all: `an import may now find ${path}` };
		if ((isLoaded || mayHoldTests(path)) && writesNewState(change)) return { all: `${path} now changes something that all tests share` };
		const isUnit = path in memory.units || require_units.docUnit(path) in memory.units;
		if (kind !== "deleted" && !edits.has(path) && !isUnit && mayHoldTests(path)) selection.units.set(path, "is new");
	}
	for (const [unit, reason] of [...selection.units]) for (const twin of [require_units.fileOfUnit(unit), require_units.docUnit(require_units.fileOfUnit(unit))]) if (twin in results && !selection.units.has(twin)) selection.units.set(twin, reason);
	const omitted = new Map();
	const isChanged = (path, line) => edits.get(path)?.changed.includes(line) ?? false;
	for (const unit of byFunction) {
		const [index, result] = [memory.tests[unit], results[unit]];
		if (!index || !result) continue;
		const affected = testsThatRan(index, isChanged, edits.keys());
		const isWhole = affected.size === 0 || result.ms < WORTH_SPLITTING_MS;
		omitted.set(unit, isWhole ? [] : notAmong(affected, result, index.names));
	}
	return {
		...selection,
		edits,
		omitted
	};
}
function notAmong(affected, { tests }, traced) {
	const settled = new Set(tests.flatMap(({ name, status }) => status === "failed" ? [] : name));
	return traced.filter((name) => settled.has(name) && !affected.has(name));
}
function testFileTest({ patterns, units }) {
	const extensions = new Set(Object.keys(units).map((unit) => node_path.posix.extname(require_units.fileOfUnit(unit))));
	let matches;
	return (path) => {
		matches ??= (0, import_picomatch.default)(patterns.map((pattern) => `**/${pattern}`), { dot: true });
		return matches(path) || !path.endsWith(".py") && extensions.has(node_path.posix.extname(path));
	};
}
function isSought(path, { sought }, isNewFolder) {
	if (!path.endsWith(".py")) return false;
	const places = [path];
	for (let folder = node_path.posix.dirname(path); folder !== "." && isNewFolder(folder); folder = node_path.posix.dirname(folder)) places.push(folder);
	return places.flatMap(namesOf).some((name) => sought.includes(name));
}
const MODULES = [
	"site",
	"base",
	"trace",
	"probe",
	"state",
	"tests",
	"pytest",
	"unittest"
];
const POLL_MS = {
	least: 2,
	most: 100
};
const TEARDOWN_MS = 1e4;
async function warmServer(context, framework) {
	const memory = asPythonMemory(context.memory);
	if (!memory?.startsClean) return;
	const place = {
		...context,
		files: []
	};
	await require_warmed.startAhead(context, require_environment.startUpStampOf(context.root, context.suite, memory), (folder) => {
		const env = {
			...environmentOf(place, folder),
			...framework.env,
			SOPKIT_AHEAD: "1",
			UV_NO_SYNC: "1"
		};
		return require_launch.inSuite(context, {
			command: framework.command(place, folder),
			env
		});
	});
}
function warmedFor(context, memory) {
	return require_warmed.takeWarmed(context, () => require_environment.startUpStampOf(context.root, context.suite, memory));
}
var Server = class {
	wasWarmed;
	plan;
	result;
	#folder;
	#events;
	#stop = new AbortController();
	#ended;
	#requests = 0;
	constructor(context, framework, warmed) {
		this.wasWarmed = !!warmed;
		this.#folder = warmed?.folder ?? (0, node_fs.mkdtempSync)((0, node_path.join)(context.tempFolder, "python-"));
		this.#events = new require_event_log.EventLog(this.#folder);
		const signal = AbortSignal.any([this.#stop.signal, ...context.signal ? [context.signal] : []]);
		const env = {
			...environmentOf(context, this.#folder),
			...framework.env
		};
		this.#ended = require_launch.launch({
			...context,
			signal
		}, {
			command: framework.command(context, this.#folder),
			env
		}, warmed?.child).then((result) => {
			this.result = result;
		});
	}
	async run(plan, request, onEvents) {
		if (!this.plan) this.#send("plan", plan);
		this.plan ??= plan;
		this.#send(`${this.#requests++}`, request);
		for (const started = performance.now();;) {
			const hasEnded = !!this.result;
			const events = [...this.#events.fresh()];
			if (events.length > 0) onEvents(events);
			if (hasEnded || events.some(({ kind }) => kind === "served")) return;
			await Promise.race([this.#ended, (0, node_timers_promises.setTimeout)(Math.min(POLL_MS.least + (performance.now() - started) / 100, POLL_MS.most))]);
		}
	}
	async close() {
		if (this.plan && !this.result) {
			this.#send(`${this.#requests++}`, null);
			await Promise.race([this.#ended, (0, node_timers_promises.setTimeout)(TEARDOWN_MS, void 0, { ref: false })]);
		}
		this.#stop.abort();
		await this.#ended;
		this.#events.close();
	}
	#send(name, order) {
		require_base.writeAtomic((0, node_path.join)(this.#folder, `${name}.json`), JSON.stringify(order));
	}
};
function environmentOf(context, folder) {
	const { root, liveRoot, suite, cacheFolder } = context;
	const environment = liveRoot && require_environment.virtualenvOf(liveRoot, suite);
	return {
		...require_bytecode.freshBytecode(context),
		PYTHONPATH: [
			installModules(cacheFolder),
			suite.env.PYTHONPATH ?? process.env.PYTHONPATH,
			require_launch.folderOf(context)
		].filter(Boolean).join(node_path.delimiter),
		PYTHONDONTWRITEBYTECODE: void 0,
		HYPOTHESIS_STORAGE_DIRECTORY: (0, node_path.join)(cacheFolder, "hypothesis"),
		SOPKIT_ROOT: root,
		SOPKIT_LIVE_ROOT: liveRoot,
		SOPKIT_EVENTS: require_protocol.eventsFile(folder),
		SOPKIT_ORDERS: folder,
		...liveRoot && { UV_NO_SYNC: "1" },
		...environment && {
			VIRTUAL_ENV: environment,
			UV_PROJECT_ENVIRONMENT: environment
		}
	};
}
function installModules(cacheFolder) {
	const sources = MODULES.map((name) => (0, node_fs.readFileSync)(require_kit.distFile(`sopkit_${name}.py`), "utf8"));
	const folder = (0, node_path.join)(cacheFolder, `python-${require_hash.shortHash(sources.join())}`);
	for (const [at, name] of MODULES.entries()) {
		const file = (0, node_path.join)(folder, name === "site" ? "sitecustomize.py" : `sopkit_${name}.py`);
		if (!(0, node_fs.existsSync)(file)) require_base.writeAtomic(file, sources[at] ?? "");
	}
	return folder;
}
const BRIEF_MS = 5e3;
var PythonExecution = class {
	#context;
	#framework;
	#results = {};
	#server;
	#selected;
	#records;
	#hasRunAll = false;
	constructor(context, framework) {
		this.#context = context;
		this.#framework = framework;
	}
	select(changes) {
		const { earlier, root, suite } = this.#context;
		const memory = asPythonMemory(earlier?.memory);
		if (!memory) return { all: "there is no record of what each test runs" };
		if (memory.blindSpot) return { all: memory.blindSpot };
		if (this.#framework.serves && changes.some(({ path }) => memory.inputs.includes(`code:${path}`))) this.#server ??= new Server(this.#context, this.#framework, warmedFor(this.#context, memory));
		const chosen = chooseTests(this.#context, memory, require_environment.surroundingsOf(root, suite), changes);
		if ("all" in chosen) return chosen;
		this.#selected = {
			memory,
			changes,
			chosen
		};
		const isDivisible = this.#framework.serves && process.platform === "linux";
		return {
			units: chosen.units,
			...chosen.editsRun && { editsRun: chosen.editsRun },
			...isDivisible && { isDivisible }
		};
	}
	async run(asked) {
		if (asked === "all" || !asked.every((unit) => node_path.posix.extname(unit))) return this.#runOnce("all");
		if (!this.#context.liveRoot && asked.every((unit) => failuresIn(this.#results[unit]).length > 0)) return this.#confirm(asked);
		return this.#runOnce(new Map(asked.map((unit) => [unit, this.#selected?.chosen.omitted.get(unit) ?? []])));
	}
	async close() {
		await this.#server?.close();
		require_bytecode.dropScratchBytecode(this.#context);
	}
	async #confirm(units) {
		if (this.#hasRunAll) {
			const failed = units.map((unit) => failuresIn(this.#results[unit]).length);
			const alone = await this.#runOnce(new Map(units.map((unit) => [unit, this.#passedIn(unit)])));
			if (units.every((unit, at) => failuresIn(alone.units[unit]).length >= (failed[at] ?? 0))) return alone;
			return this.#runOnce("all");
		}
		const byFunction = units.filter((unit) => this.#selected?.chosen.omitted.has(unit));
		if (!byFunction.every((unit) => this.#failsInEditedCode(unit))) return this.#runOnce("all");
		const traced = this.#records?.tests ?? asPythonMemory(this.#context.earlier?.memory)?.tests;
		const company = units.flatMap((unit) => failuresIn(this.#results[unit]).flatMap((name) => traced?.[unit]?.leans[name] ?? []));
		const order = new Map([...units, ...company].map((unit) => [unit, company.includes(unit) ? [] : this.#afterLastFailure(unit)]));
		return this.#runOnce(order, byFunction.length < units.length);
	}
	#failsInEditedCode(unit) {
		const [index, edits] = [this.#records?.tests[unit], this.#selected?.chosen.edits];
		if (!index || !edits || this.#results[unit]?.error) return false;
		const kept = new Map([...edits].map(([path, edit]) => [path, new Set(edit.kept.values())]));
		const reached = testsThatRan(index, (path, line) => !kept.get(path)?.has(line), edits.keys());
		return failuresIn(this.#results[unit]).some((name) => reached.has(name));
	}
	#passedIn(unit) {
		const failed = new Set(failuresIn(this.#results[unit]));
		return this.#results[unit]?.tests.flatMap(({ name }) => failed.has(name) ? [] : name) ?? [];
	}
	#afterLastFailure(unit) {
		const [names, failed] = [this.#records?.tests[unit]?.names ?? [], new Set(failuresIn(this.#results[unit]))];
		const passed = new Set(this.#passedIn(unit));
		return names.slice(names.findLastIndex((name) => failed.has(name)) + 1).filter((name) => passed.has(name));
	}
	async #runOnce(order, loadsAll = false) {
		const context = this.#context;
		const request = this.#requestFor(order);
		const plan = this.#planFor(order, request, loadsAll);
		const server = await this.#serverFor(plan);
		const records = this.#recordsFor(order);
		const results = new Results(context, {
			...context.earlier?.units,
			...this.#results
		});
		records?.ask(order === "all" ? [] : [...order.keys()]);
		await server.run(plan, request, (events) => {
			for (const event of events) {
				results.add(event);
				records?.add(event);
			}
			const done = Object.keys(results.finished).length;
			context.progress(done, done + results.unfinished.length);
		});
		const end = endOf(context, this.#framework, results, server.result);
		const units = end.kind === "unavailable" ? {} : results.finished;
		if (context.liveRoot) return {
			end,
			units,
			readLiveSource: results.readLiveSource
		};
		Object.assign(this.#results, units);
		this.#hasRunAll ||= order === "all";
		return {
			end,
			units,
			...(order !== "all" || end.kind === "finished" || results.unfinished.length > 0) && records?.finish(this.#results)
		};
	}
	#requestFor(order) {
		if (order === "all") return { files: null };
		const files = {};
		for (const [unit, omitted] of order) {
			const file = this.#fileOf(unit);
			files[file] = [...files[file] ?? [], ...omitted];
		}
		return { files };
	}
	#planFor(order, { files }, loadsAll) {
		const { liveRoot, earlier, root } = this.#context;
		const selected = order === "all" || this.#hasRunAll ? void 0 : this.#selected;
		const chosen = [...selected?.chosen.units.keys() ?? []];
		const changed = new Set(selected?.changes.map(({ path }) => path));
		const measured = Object.keys(selected?.memory.covered ?? {}).map((input) => require_memory.splitInput(selected?.memory.inputs[Number(input)] ?? "code:").path);
		const units = order === "all" ? [] : [...new Set([...order.keys(), ...chosen])];
		const ms = units.reduce((sum, unit) => sum + ((this.#results[unit] ?? earlier?.units[unit])?.ms ?? 0), 0);
		return {
			files: !files || loadsAll ? null : [...new Set(units.map((unit) => this.#fileOf(unit)))],
			serves: !!selected && !!this.#framework.serves,
			isBrief: order !== "all" && ms < BRIEF_MS,
			testsProbe: order === "all" && !liveRoot,
			measured: measured.filter((path) => !changed.has(path)).map((path) => (0, node_path.join)(root, path))
		};
	}
	async #serverFor({ files, serves }) {
		const server = this.#server;
		const loaded = server?.plan?.files;
		const hasLoaded = serves && (loaded === null || !!files?.every((file) => loaded?.includes(file)));
		const isUnused = !server?.plan && (serves || !server?.wasWarmed);
		if (server && (isUnused || !server.result && hasLoaded)) return server;
		await server?.close();
		this.#server = new Server(this.#context, this.#framework);
		return this.#server;
	}
	#recordsFor(order) {
		const { root, liveRoot, suite } = this.#context;
		if (liveRoot || order !== "all" && (this.#records || !this.#selected)) return this.#records;
		const { memory, changes, chosen } = order !== "all" && this.#selected || {};
		const partly = [...chosen?.omitted ?? []].flatMap(([unit, omitted]) => omitted.length > 0 ? unit : []);
		const basis = memory && changes && chosen && {
			memory,
			changes,
			edits: chosen.edits,
			selected: [...chosen.units.keys()],
			partly
		};
		this.#records = new Records(this.#context, require_environment.surroundingsOf(root, suite), basis);
		return this.#records;
	}
	#fileOf(unit) {
		return (0, node_path.join)(this.#context.root, require_units.fileOfUnit(unit));
	}
};
function failuresIn(result) {
	const tests = result?.tests.filter(({ status }) => status === "failed").map(({ name }) => name) ?? [];
	return result?.error ? ["", ...tests] : tests;
}
var import_out = require_rolldown_runtime.__toESM(require_out$1.require_out(), 1);
const CONFIG_FILES = [
	"pyproject.toml",
	"setup.cfg",
	"tox.ini"
];
const PYTEST_SECTION = /^\[(tool[.:])?pytest/m;
const PYTEST_FILES = [
	"pytest.ini",
	".pytest.ini",
	"pytest.toml"
];
const MANIFESTS = ["{pyproject.toml,setup.cfg,setup.py,tox.ini,Pipfile,*requirements*.{txt,in}}", "requirements/*"];
const USUAL_TESTS = ["{test_*,*_test}.py", "{test,tests,testing}/**/{test_*,*_test,test,tests}.py"];
const NEEDS_PYTEST = /^(async )?def test|^class Test\w*(\((object)?\))?:|^\s*(import|from) pytest\b/m;
const TEST_PATHS = /^testpaths\s*=\s*(\[[^\]]*\]|.*(?:\n[ \t]+.*)*)/m;
function frameworkIn(folder) {
	const read = (file) => require_base.readTextIfPresent((0, node_path.join)(folder, file)) ?? "";
	const manifests = find(folder, MANIFESTS);
	const declared = manifests.map(read).join("\n");
	const isConfigured = hasPytestConfig(folder) || (0, node_fs.existsSync)((0, node_path.join)(folder, "conftest.py"));
	const [site] = find(folder, ["manage.py", "*/manage.py"]).filter((file) => /django/i.test(read(file))).sort((a, b) => a.length - b.length);
	if (site && !/pytest[-_]django/.test(declared) && !isConfigured) return site === "manage.py" ? "django" : void 0;
	if (isConfigured) return "pytest";
	if (/^\[tool\.uv\.workspace\]/m.test(declared) && find(folder, USUAL_TESTS).length === 0) return void 0;
	const tests = find(folder, manifests.length > 0 ? [
		...USUAL_TESTS,
		"**/test_*.py",
		"{,*/}tests.py"
	] : USUAL_TESTS);
	if (tests.length === 0) return void 0;
	const isPlain = (file) => !NEEDS_PYTEST.test(read(file));
	return !/\bpytest\b/.test(declared) && tests.some((file) => /\bunittest\b/.test(read(file))) && tests.every(isPlain) && startFor(folder, tests) ? "unittest" : "pytest";
}
function unittestStartIn(folder) {
	return startFor(folder, find(folder, [...USUAL_TESTS, "**/test_*.py"]));
}
function startFor(folder, tests) {
	const isFoundFrom = (start, path) => {
		const parent = node_path.posix.dirname(path);
		return parent === start || parent !== "." && (0, node_fs.existsSync)((0, node_path.join)(folder, parent, "__init__.py")) && isFoundFrom(start, parent);
	};
	const start = [".", tests[0]?.split("/")[0] ?? "."].find((each) => tests.every((path) => node_path.posix.basename(path).startsWith("test") && isFoundFrom(each, path)));
	return start === void 0 ? void 0 : start === "." ? [] : [
		"discover",
		"-s",
		start
	];
}
function isSeparateProject(outer, inner) {
	const paths = [...PYTEST_FILES, ...CONFIG_FILES].map((file) => require_base.readTextIfPresent((0, node_path.join)(outer, file)) ?? "").map((text) => TEST_PATHS.exec(text)?.[1]).find(Boolean)?.match(/[^\s"',[\]]+/g);
	if (!paths) return false;
	const parts = require_base.relativePosix(outer, inner).split("/");
	const overlaps = (path) => node_path.posix.normalize(path).split("/").every((part, at) => /^\.?$|\*/.test(part) || (parts[at] ?? part) === part);
	return !paths.some(overlaps);
}
function hasPytestConfig(folder) {
	return PYTEST_FILES.some((file) => (0, node_fs.existsSync)((0, node_path.join)(folder, file))) || CONFIG_FILES.some((file) => PYTEST_SECTION.test(require_base.readTextIfPresent((0, node_path.join)(folder, file)) ?? ""));
}
function find(folder, patterns) {
	return import_out.default.sync(patterns, {
		cwd: folder,
		deep: 5,
		ignore: ["**/{node_modules,site-packages,fixtures}/**"],
		suppressErrors: true
	});
}
Object.defineProperty(exports, "PythonExecution", {
	enumerable: true,
	get: function() {
		return PythonExecution;
	}
});
Object.defineProperty(exports, "frameworkIn", {
	enumerable: true,
	get: function() {
		return frameworkIn;
	}
});
Object.defineProperty(exports, "isSeparateProject", {
	enumerable: true,
	get: function() {
		return isSeparateProject;
	}
});
Object.defineProperty(exports, "unittestStartIn", {
	enumerable: true,
	get: function() {
		return unittestStartIn;
	}
});
Object.defineProperty(exports, "warmServer", {
	enumerable: true,
	get: function() {
		return warmServer;
	}
});
