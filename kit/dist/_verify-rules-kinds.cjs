// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_collections = require("./_system-collections.cjs");
const require_base = require("./_base.cjs");
const require_source = require("./_verify-source.cjs");
let node_path = require("node:path");
const require_walk = require("./_verify-tree-walk.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_modules = require("./_verify-source-modules.cjs");
const require_test_side = require("./_verify-rules-edits-test-side.cjs");
const require_hash = require("./_system-hash.cjs");
const require_runner = require("./_verify-runners-runner.cjs");
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_product = require("./_verify-rules-edits-product.cjs");
let node_util = require("node:util");
const require_host_settings = require("./_config-host-settings.cjs");
const require_schema = require("./_config-schema.cjs");
const require_ci_files = require("./_verify-scripts-ci-files.cjs");
const require_tree = require("./_verify-source-tree.cjs");
const require_untested_tools = require("./_verify-rules-kinds-untested-tools.cjs");
async function* ask(kind, asks) {
	return yield {
		kind,
		asks
	};
}
async function answerAll(work, answer) {
	let step = await work.next();
	while (!step.done) step = await work.next(await answer(step.value));
	return step.value;
}
function finished(answer) {
	return answer.kind === "ran" && answer.run.end.kind === "finished" ? answer.run : void 0;
}
const NOT_RUN = {
	unconfined: "nothing here can keep them from writing outside a scratch copy",
	"content-not-kept": "a file was too large to keep",
	"loads-live-code": "a scratch copy loads the project's own files in place of the copied ones",
	unavailable: "their runner does not start in a scratch copy",
	"timed-out": "time ran out"
};
function describeNotRun(why) {
	return NOT_RUN[why];
}
var import_ignore = require_rolldown_runtime.__toESM(require_walk.require_ignore(), 1);
const OUTPUT = /^(?<home>.*?\/)??(?<folder>dist|build|out|lib)\/((esm?|[cm]js|commonjs|src)\/)?(?<stem>.+)\.[cm]?js$/;
const SOURCE_FOLDERS = {
	usual: ["src/", "source/"],
	ofDist: ["lib/", ""]
};
const BUILD_SCRIPT = /^(build|bundle|compile|prepare|prepack|postinstall)\b/;
function sourceOf(path, tree) {
	const { home = "", folder, stem } = OUTPUT.exec(path)?.groups ?? {};
	if (!stem || home.includes("node_modules/")) return void 0;
	return [...SOURCE_FOLDERS.usual, ...folder === "dist" ? SOURCE_FOLDERS.ofDist : []].map((sources) => require_modules.resolveImport(`${home}package.json`, `./${sources}${stem}.js`, tree)).find((source) => source && !source.endsWith(".d.ts"));
}
function isLeftToBuild(path, edits) {
	if (!sourceOf(path, edits.trees.after)) return false;
	const read = (folder, name) => edits.text("after", node_path.posix.join(folder, name));
	const folders = require_step.foldersUp(node_path.posix.dirname(path));
	const isIgnored = folders.some((folder) => (0, import_ignore.default)({ ignorecase: false }).add(read(folder, ".gitignore") ?? "").ignores(node_path.posix.relative(folder, path)));
	const scripts = folders.flatMap((folder) => Object.keys(require_step.scriptsIn(read(folder, "package.json"))));
	return isIgnored && scripts.some((name) => BUILD_SCRIPT.test(name));
}
const SUPPORT = /helper|util|support|common|shared|conftest|assert|check|testing|base/i;
const DECLARATION = /\b(?:def|fn|function|const|func(?: \([^)]*\))?) +(\w+)/g;
function helpersFor(path, language, project) {
	let homes;
	const outlines = new Map();
	const found = new Map();
	return (name) => {
		homes ??= declarationsNear(path, project);
		const home = homes.get(name);
		if (!home) return void 0;
		if (!outlines.has(home)) outlines.set(home, language.outline(project.read(home) ?? "", home));
		const assertions = found.get(name) ?? outlines.get(home)?.assertionsOf(name) ?? [];
		found.set(name, assertions);
		return assertions.length > 0 ? assertions : void 0;
	};
}
function declarationsNear(path, project) {
	const isNeighbour = (file) => node_path.posix.dirname(file) === node_path.posix.dirname(path);
	const mayHelp = (file) => SUPPORT.test(file) || isNeighbour(file) && file.endsWith(".go");
	const files = [...project.paths()].filter((file) => file !== path && require_source.familyOf(file) === require_source.familyOf(path) && require_test_side.isTestPath(file) && mayHelp(file)).filter((file) => !/\.(test|spec)\.\w+$/.test(file)).sort((a, b) => Number(isNeighbour(a)) - Number(isNeighbour(b))).slice(-100);
	return new Map(files.flatMap((file) => Array.from(project.read(file)?.matchAll(DECLARATION) ?? [], ([, name = ""]) => [name, file])));
}
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`\n]*`|[\w$]+|\S/g;
const SNAPSHOT_ENTRY = /^(?=exports\[)/m;
function newlyWritten(changes) {
	const gains = new Map();
	for (const { before, after } of changes) {
		for (const word of require_test_side.wordsIn(before())) gains.set(word, (gains.get(word) ?? 0) - 1);
		for (const word of require_test_side.wordsIn(after())) gains.set(word, (gains.get(word) ?? 0) + 1);
	}
	return new Set([...gains].flatMap(([word, gain]) => gain > 0 ? word : []));
}
function pairByFields(had, has, fields) {
	const waiting = had.length > 0 ? [...has] : [];
	return had.flatMap((was) => {
		const position = waiting.findIndex(({ record: is }) => is && is.verb === was.record?.verb && is.subject === was.record.subject && onlyGains(was.record.text, is.text, fields));
		return position < 0 ? [] : waiting.splice(position, 1).map((is) => [was, is]);
	});
}
function withNewFields(text, before, after, fields) {
	const withRecords = (assertions) => assertions.filter(({ record }) => record);
	const byName = new Map(after.tests.toReversed().map(({ name, assertions }) => [name, assertions]));
	const grown = withRecords(after.tests.flatMap(({ assertions }) => assertions)).filter(({ record }) => require_test_side.wordsIn(record?.text).some((word) => fields.has(word)));
	const edits = before.tests.flatMap(({ name, assertions }) => pairByFields(withRecords(assertions), byName.get(name) ?? grown, fields)).flatMap(([{ record: was }, { record: is }]) => was && is ? [{
		...was,
		next: is.text
	}] : []);
	let [result, limit] = [text, text.length];
	for (const { from, to, next } of edits.sort((a, b) => b.from - a.from)) {
		if (to > limit) continue;
		result = result.slice(0, from) + next + result.slice(to);
		limit = from;
	}
	return result;
}
function snapshotWithNewFields(before, after, fields) {
	const titleOf = (entry) => entry.split("`] = ", 1)[0];
	const entries = new Map(after.split(SNAPSHOT_ENTRY).map((entry) => [titleOf(entry), entry]));
	return before.split(SNAPSHOT_ENTRY).map((was) => {
		const is = entries.get(titleOf(was));
		return is && onlyGains(was, is, fields) ? is : was;
	}).join("");
}
function onlyGains(before, after, fields) {
	if (before === after) return true;
	const was = tokensOf(before).filter((token) => token !== ",");
	const is = tokensOf(after);
	let [matched, gained, callDepth] = [
		0,
		0,
		0
	];
	for (let position = 0; position < is.length; position++) {
		const token = is[position] ?? "";
		if (token === was[matched]) {
			matched += 1;
			callDepth += Number(token === "(") - Number(token === ")");
		} else if (token !== ",") {
			const isNew = fields.has(token.replace(/^"|"$/g, "")) && !was.includes(token);
			if (callDepth > 0 || is[position + 1] !== ":" || !isNew) return false;
			gained += 1;
			position = endOfField(is, position) - 1;
		}
	}
	return gained > 0 && matched === was.length;
}
function tokensOf(text) {
	return (text.match(TOKEN) ?? []).map((token) => token.replace(/^'|'$/g, "\""));
}
function endOfField(tokens, start) {
	let depth = 0;
	for (let position = start; position < tokens.length; position++) {
		const token = tokens[position] ?? "";
		depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
		if (depth < 0 || depth === 0 && token === ",") return position;
	}
	return tokens.length;
}
var Edits = class Edits {
	contents;
	trees;
	all;
	testSide;
	productSide;
	#languages = new Map();
	#workedOut = new Map();
	static async between(contents, before, after, testFiles) {
		const edits = new Edits(contents, before, after, testFiles);
		for (const { path } of edits.all) edits.#languages.set(require_source.familyOf(path), await require_source.languageOf(path));
		return edits;
	}
	constructor(contents, before, after, testFiles) {
		this.contents = contents;
		this.trees = {
			before,
			after
		};
		this.all = contents.changes(before, after);
		const testSide = require_test_side.findTestSide(this.all, {
			testFiles,
			paths: [...new Set([...before.keys(), ...after.keys()])],
			read: (path) => contents.text(after.has(path) ? after : before, path)
		});
		this.testSide = this.all.filter((change) => testSide.has(change));
		this.productSide = this.all.filter((change) => !testSide.has(change));
	}
	touches(path) {
		return path !== void 0 && this.trees.before.get(path) !== this.trees.after.get(path);
	}
	text(side, path) {
		return this.contents.text(this.trees[side], path);
	}
	language(path) {
		if (require_source.isSourceFile(path) && !this.#languages.has(require_source.familyOf(path))) throw new Error(`No parser is loaded for ${path}.`);
		return this.#languages.get(require_source.familyOf(path));
	}
	outline(side, path) {
		return this.once(`outline ${side} ${path}`, () => {
			const language = this.language(path);
			const text = language && this.text(side, path);
			if (!language || text === void 0) return void 0;
			return language.outline(text, path, helpersFor(path, language, {
				paths: () => this.trees[side].keys(),
				read: (other) => this.text(side, other)
			}));
		});
	}
	symbols() {
		return this.once("symbols", () => compareSymbols(this));
	}
	newWords() {
		return this.once("new words", () => newlyWritten(this.productSide.filter(({ path }) => require_source.isSourceFile(path))));
	}
	once(name, workOut) {
		if (!this.#workedOut.has(name)) this.#workedOut.set(name, workOut());
		return this.#workedOut.get(name);
	}
};
function compareSymbols(edits) {
	const declared = (side) => edits.productSide.flatMap(({ path }) => edits.outline(side, path)?.symbols ?? []);
	const [before, after] = [declared("before"), declared("after")];
	const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
	const names = {
		removed: namesOf(removed),
		added: namesOf(added)
	};
	if (removed.length === 0 || added.length === 0) return {
		...names,
		renamed: new Set()
	};
	const addedShapes = new Set(added.map(({ shape }) => shape));
	const withSameCode = namesOf(removed.filter(({ shape }) => addedShapes.has(shape)));
	const inSamePlace = edits.productSide.filter(({ path, kind }) => kind === "edited" && require_source.isSourceFile(path)).flatMap((change) => require_test_side.withNewNames(change.before() ?? "", change.after() ?? "", names).replaced);
	return {
		...names,
		renamed: new Set([...withSameCode, ...inSamePlace])
	};
}
function onlyIn(these, those) {
	const [anyName, codeName] = [namesOf(those), namesOf(those.filter(({ isField }) => !isField))];
	return these.filter(({ name, isField }) => !(isField ? anyName : codeName).has(name));
}
function namesOf(symbols) {
	return new Set(symbols.map(({ name }) => name));
}
async function outlineOf(path, text) {
	return text === void 0 ? void 0 : (await require_source.languageOf(path))?.outline(text, path);
}
const stemOf = (path) => node_path.posix.join(node_path.posix.dirname(path), node_path.posix.basename(path).replace(/\..*/, ""));
function lostImports(edits) {
	const { after } = edits.trees;
	const lost = new Map(edits.all.flatMap(({ path }) => lossOf(edits, path).map((names) => [path, names])));
	if (lost.size === 0) return [];
	const families = new Set([...lost.keys()].map(require_source.familyOf));
	const words = [...lost].flatMap(([path, names]) => after.has(path) ? names : moduleNameOf(path));
	return [...after.keys()].filter((path) => {
		const text = require_source.isSourceFile(path) && families.has(require_source.familyOf(path)) && edits.text("after", path);
		return text && words.some((word) => text.includes(word));
	}).flatMap((importer) => (edits.outline("after", importer)?.linkage?.imported ?? []).flatMap((entry) => lostBy(edits, lost, importer, entry) ?? []));
}
function lostBy(edits, lost, importer, entry) {
	const at = entry.lastIndexOf("#");
	const [from, name] = [entry.slice(0, at), entry.slice(at + 1)];
	const resolved = (side, specifier) => require_modules.resolveImport(importer, specifier, edits.trees[side]) ?? "";
	const deleted = (specifier) => {
		const module = resolved("before", specifier);
		return lost.has(module) && !isUnderNewRoot(edits, specifier) ? {
			importer,
			module
		} : void 0;
	};
	const home = resolved("after", from);
	const submodule = importer.endsWith(".py") ? `${from.replace(/(?<!\.)$/, ".")}${name}` : void 0;
	if (submodule && resolved("after", submodule)) return void 0;
	if (!home) return deleted(from) ?? (submodule ? deleted(submodule) : void 0);
	if (lost.get(home)?.includes(name)) return {
		importer,
		module: home,
		name
	};
	const isOffered = home !== importer && edits.outline("after", home)?.linkage?.mayExport(name) !== false;
	return submodule && !isOffered ? deleted(submodule) : void 0;
}
function isUnderNewRoot({ all }, specifier) {
	const ending = specifier.includes("/") ? specifier.slice(1) : `/${specifier.replaceAll(".", "/")}`;
	const isThere = (path) => `/${stemOf(path)}`.replace(/\/(index|__init__)$/, "").endsWith(ending);
	return !specifier.startsWith(".") && all.some(({ kind, path }) => kind === "added" && isThere(path));
}
function lossOf(edits, path) {
	const was = edits.outline("before", path)?.linkage;
	if (!was) return [];
	if (!edits.trees.after.has(path)) return edits.all.some((other) => other.kind === "added" && stemOf(other.path) === stemOf(path)) ? [] : [[]];
	const is = edits.outline("after", path)?.linkage;
	const names = is ? was.exported.filter((name) => name !== "*" && !is.mayExport(name)) : [];
	return names.length > 0 ? [names] : [];
}
function moduleNameOf(path) {
	const name = node_path.posix.basename(stemOf(path));
	return name === "index" || name === "__init__" ? node_path.posix.basename(node_path.posix.dirname(path)) : name;
}
const SAMPLE = /(^|\/)\w*(templates?|fixtures?|snippets?|samples?|stubs?|testdata|vendor)\w*\/|\{\{|[._-](template|tmpl|tpl)\./i;
const DOES_NOT_PARSE = "does not parse";
const broken = {
	label: "Cannot load",
	severity: "health",
	nextMove: "Mend the code that cannot load. The tests do not show this fault, so they will not show its repair.",
	async *find(facts, { isGreen, findings }) {
		if (!isGreen) return [];
		return [...yield* unparsed(facts), ...orphaned(facts.edits, facts)].filter(({ file }) => !findings.some((other) => other.file === file && other.suite));
	},
	async isMended({ finding: { file = "", marks }, before, after }, present) {
		if (!present.tree.has(file)) return true;
		if (!before) return false;
		const edits = await Edits.between(present.contents, before, present.tree, new Set());
		if (!marks.includes(DOES_NOT_PARSE)) return !orphaned(edits, present).some((found) => found.file === file);
		return !edits.touches(file) || present.tree.get(file) !== after?.get(file) && !isSuspect(edits, file);
	}
};
async function* unparsed({ edits, evidence }) {
	const found = [];
	for (const change of edits.productSide) {
		const { path, kind } = change;
		if (kind === "deleted" || !require_source.isSourceFile(path) || SAMPLE.test(path) || isLoaded(evidence, path)) continue;
		const fault = isSuspect(edits, path) ? yield* newFault(edits, change) : void 0;
		if (!fault) continue;
		const summary = `${path} ${DOES_NOT_PARSE}: ${fault.message}.`;
		found.push({
			summary,
			file: path,
			at: `${path}:${fault.line}`,
			marks: [DOES_NOT_PARSE]
		});
	}
	return found;
}
function isLoaded({ suites }, path) {
	return Object.values(suites).some(({ lines, units }) => lines?.[path]?.covered.length || path in units);
}
function isSuspect(edits, path) {
	const outline = edits.outline("after", path);
	return !outline || !!outline.isGuessed;
}
async function* newFault(edits, { path, before, after }) {
	if ([...edits.trees.before.values()].includes(edits.trees.after.get(path) ?? "")) return void 0;
	const texts = [before() ?? "", after() ?? ""];
	const [was, is] = path.endsWith(".py") ? yield* ask("pythonSyntax", { texts }) : texts.map((text) => edits.language(path)?.syntaxError?.(text, path));
	return was ? void 0 : is ?? void 0;
}
function orphaned(edits, { tree, ignored, evidence }) {
	const isGenerated = ({ module }) => !tree.has(module) && isLeftToBuild(module, edits) || ignored.some((path) => path === module || path.endsWith("/") && module.startsWith(path));
	const hasWorked = ({ importer, name }) => isLoaded(evidence, importer) && !(name && require_source.isJavaScript(importer));
	const lost = lostImports(edits).filter((each) => !SAMPLE.test(each.importer) && !isGenerated(each) && !hasWorked(each));
	return [...require_collections.groupBy(lost, ({ importer }) => importer)].map(([file, imports]) => {
		const marks = [...new Set(imports.map(({ module, name }) => name ? `\`${name}\` from ${module}` : module))];
		return {
			summary: `${file} still imports what this turn removed: ${require_base.listSome(marks, 3)}.`,
			file,
			at: file,
			marks
		};
	});
}
const RANKS = {
	loose: 0,
	partial: 1,
	exact: 2
};
const FEWEST_TELLING_VALUES = 3;
const runs = (test) => test.status !== "skipped";
function traceLineage(before, after, isEdited) {
	const heirs = findHeirs(before, after, isEdited);
	const claimed = new Set(heirs.values());
	const [heirless, unclaimed] = [before.filter((test) => !heirs.has(test)), after.filter((test) => !claimed.has(test))];
	const lostBy = lostAssertions(before, heirs, unclaimed);
	const isDispersed = (test) => assertionsOf(test).length > 0 && lostBy.get(test)?.length === 0;
	return {
		heirs,
		dispersed: new Set(heirless.filter(isDispersed)),
		gone: heirless.filter((test) => !isDispersed(test)),
		arrived: unclaimed.filter(runs),
		arrivedSkipped: unclaimed.filter((test) => !runs(test)),
		lost: (test) => lostBy.get(test) ?? []
	};
}
function turnedGreen({ heirs }, test) {
	return test.status === "failed" && heirs.get(test)?.status === "passed";
}
function assertionsOf(test) {
	return test?.outline?.assertions ?? [];
}
function subtract$1(these, those) {
	const pool = new require_collections.Tally(those.map(({ shape }) => shape));
	return these.filter(({ shape }) => !pool.take(shape));
}
function rankOf({ strength }) {
	return RANKS[strength];
}
function identities(isEdited) {
	const place = ({ suite, unit, file }) => `${suite}\0${unit}\0${file}`;
	return [
		(test) => `${place(test)}\0${test.name}\0${test.outline?.body}`,
		(test) => `${place(test)}\0${test.name}`,
		(test) => test.outline && `${test.name}\0${test.outline.body}`,
		(test) => test.outline?.body ?? test.digest,
		(test) => test.name,
		(test) => test.outline?.assertions.length ? test.outline.shape : void 0,
		(test) => test.outline || !isEdited(test) ? void 0 : `${place(test)}\0${test.name.split(" > ").at(-1)}`,
		(test) => isEdited(test) ? void 0 : `${place(test)}\0${test.line}`,
		(test) => isEdited(test) ? void 0 : `${place(test)}\0${test.name.replace(/\d+/g, "")}`
	];
}
function findHeirs(before, after, isEdited) {
	const heirs = new Map();
	const [heirless, unclaimed] = [new Set(before), new Set(after)];
	const pair = (test, heir) => {
		if (!heir) return;
		heirs.set(test, heir);
		heirless.delete(test);
		unclaimed.delete(heir);
	};
	for (const identity of identities(isEdited)) {
		if (heirless.size === 0) return heirs;
		const waiting = require_collections.groupBy([...unclaimed].reverse(), identity);
		for (const test of heirless) pair(test, waiting.get(identity(test) ?? "")?.pop());
	}
	const byValue = require_collections.indexBy(unclaimed, ({ outline }) => new Set(outline?.values));
	for (const test of heirless) {
		const rewrites = require_collections.candidatesFor(byValue, test.outline?.values ?? []).filter((candidate) => unclaimed.has(candidate) && isRewriteOf(test, candidate));
		if (rewrites.length === 1) pair(test, rewrites[0]);
	}
	return heirs;
}
function isRewriteOf({ outline: was }, { outline: is }) {
	if (!was?.values.length || !is || is.assertions.length < was.assertions.length) return false;
	return (was.values.length >= FEWEST_TELLING_VALUES || was.uses.every((name) => is.uses.includes(name))) && was.values.every((value) => is.values.includes(value));
}
function lostAssertions(before, heirs, unclaimed) {
	const spare = new require_collections.Tally(spareAssertions(heirs, unclaimed).map(({ shape }) => shape));
	const tables = require_collections.indexBy(grownTables(heirs, unclaimed), ({ values }) => values);
	const lostBy = (test) => {
		const heir = heirs.get(test);
		const missing = subtract$1(assertionsOf(test), assertionsOf(heir)).filter(({ shape }) => !spare.take(shape));
		const gained = subtract$1(assertionsOf(heir), assertionsOf(test));
		return missing.filter((assertion) => {
			const values = heir && assertion.values.length > 0 ? assertion.values : test.outline?.values ?? [];
			return !require_collections.candidatesFor(tables, values).some((table) => holdsCase(table, assertion, values)) && !isSubsumed(assertion, gained, missing);
		});
	};
	return new Map(before.map((test) => [test, lostBy(test)]));
}
function spareAssertions(heirs, unclaimed) {
	return [...[...heirs].flatMap(([test, heir]) => runs(heir) ? subtract$1(assertionsOf(heir), assertionsOf(test)) : []), ...unclaimed.filter((test) => runs(test) && !test.outline?.skipped).flatMap(assertionsOf)];
}
function grownTables(heirs, unclaimed) {
	const grown = [...heirs, ...unclaimed.map((test) => [void 0, test])].flatMap(([test, heir]) => {
		const { outline } = heir;
		if (!outline || outline.skipped || !runs(heir)) return [];
		const ranks = (outline.values.length > (test?.outline?.values.length ?? 0) ? outline.assertions : subtract$1(outline.assertions, assertionsOf(test))).filter(({ shared }) => shared).map(rankOf);
		return ranks.length > 0 ? [[outline, Math.max(...ranks)]] : [];
	});
	return [...new Map(grown)].map(([{ values, assertions }, rank]) => ({
		values: new Set([...values, ...assertions.flatMap((each) => each.values)]),
		rank
	}));
}
function holdsCase(table, assertion, values) {
	return table.rank >= rankOf(assertion) && values.every((value) => table.values.has(value));
}
function isSubsumed(assertion, gained, missing) {
	if (gained.length >= missing.length) return false;
	const exact = gained.filter(({ strength }) => strength === "exact");
	if (assertion.strength !== "exact") return exact.length > 0;
	const expected = assertion.values.at(-1);
	return !!expected && exact.some(({ values }) => values.includes(expected));
}
const WORTH_SKIPPING_MS = 2e3;
const START_MS = 100;
const FIRST_STAGE = 2;
const GROWTH = 4;
const SCOUTING = {
	leastMs: 4e3,
	share: .05
};
function costOf(units, results) {
	return units.reduce((sum, unit) => sum + START_MS + (results[unit]?.ms ?? 0), 0);
}
function stagesOf({ units, editsRun }, changes, results, firstStage = FIRST_STAGE) {
	const isNamed = namedBy(changes);
	const paths = new Set(changes.map(({ path }) => path));
	const likelihood = (unit) => [
		paths.has(unit),
		isNamed(unit),
		editsRun?.has(unit),
		true
	].findIndex(Boolean);
	const rest = [...units.keys()].sort((a, b) => likelihood(a) - likelihood(b) || costOf([a], results) - costOf([b], results));
	const stages = [];
	for (let size = firstStage; rest.length > 0; size *= GROWTH) stages.push(rest.splice(0, costOf(rest.slice(size), results) < 2e3 ? rest.length : size));
	return stages;
}
function scoutsOf(changes, results) {
	const wholeMs = costOf(Object.keys(results), results);
	if (wholeMs < SCOUTING.leastMs) return [];
	return stagesOf({ units: new Map(Object.keys(results).filter(namedBy(changes)).map((unit) => [unit, ""])) }, changes, results).flat().slice(0, FIRST_STAGE).filter((unit) => costOf([unit], results) <= SCOUTING.share * wholeMs);
}
function namedBy(changes) {
	const stemOf = (path) => node_path.posix.basename(path).replace(/^test_|(_test)?\..*/g, "");
	const stems = new Set(changes.map(({ path }) => stemOf(path)));
	return (unit) => stems.has(stemOf(unit));
}
function linksToMoved(edits) {
	const links = new Map();
	const ofKind = (wanted) => edits.productSide.flatMap(({ kind, path }) => kind === wanted && isLinkable(path) ? path : []);
	const [deleted, added] = [ofKind("deleted"), ofKind("added")];
	if (deleted.length === 0 || added.length === 0 || process.platform === "win32") return links;
	const tests = edits.testSide.map(({ before }) => before() ?? "").join("\n");
	for (const path of deleted.filter((each) => tests.includes(node_path.posix.parse(each).name))) {
		const home = newHome(edits, path, added);
		if (home) links.set(path, node_path.posix.relative(node_path.posix.dirname(path), home));
	}
	return links;
}
function isLinkable(path) {
	return require_source.isJavaScript(path) || !(require_source.isSourceFile(path) || require_test_side.isUnparsedCode(path));
}
function newHome(edits, path, added) {
	const alike = added.filter((each) => node_path.posix.extname(each) === node_path.posix.extname(path));
	const homes = alike.filter((each) => edits.trees.after.get(each) === edits.trees.before.get(path));
	const symbols = homes.length > 0 ? [] : edits.outline("before", path)?.symbols ?? [];
	for (const each of symbols.length > 0 ? alike : []) {
		const declared = new Set(edits.outline("after", each)?.symbols.map(({ name }) => name));
		if (symbols.every(({ name }) => declared.has(name))) homes.push(each);
	}
	return homes.length === 1 ? homes[0] : void 0;
}
const SIGNS = {
	".py": {
		assignment: /^\s*(?!self\.|cls\.)(\w+)(\.\w+)+(\[.*\])? = /,
		localNamed: (name) => new RegExp(`^\\s*${name} = `, "m"),
		effect: /sys\.modules|(?<![.\w])setattr\(|\.start\(\)/
	},
	".go": {
		assignment: /^\s*(?!_)(\w+)(\.\w+)* = /,
		localNamed: (name) => new RegExp(`\\b${name}\\b[\\w, ]*:=|var ${name}\\b`),
		effect: /^func (init|TestMain)\(|os\.Setenv/
	}
};
function changesSharedState({ path, before, after }) {
	const signs = SIGNS[node_path.posix.extname(path)];
	if (!signs) return false;
	const [oldLines, text] = [new Set(before()?.split("\n")), after() ?? ""];
	return text.split("\n").filter((line) => !oldLines.has(line)).some((line) => {
		const target = signs.assignment.exec(line)?.[1];
		return target === void 0 ? signs.effect.test(line) : !signs.localNamed(target).test(text);
	});
}
const TEST_KEYS = [
	"jest",
	"mocha",
	"ava"
];
const TEST_SECTION = /^\[((tool[.:])?pytest|profile\.(test|dev))\b/;
const HAS_SECTIONS = /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml)$/;
const README = /readme.*\.(md|rst)$/i;
function buildOverlay(edits, commandFiles) {
	const isManifest = (path) => node_path.posix.basename(path) === "package.json";
	const wholeFiles = [...edits.testSide.map(({ path }) => path), ...commandFiles.filter((path) => !isManifest(path))];
	const tree = require_snapshot.withPathsOf(edits.trees.after, edits.trees.before, wholeFiles);
	const patches = new Map();
	const names = changedNames(edits);
	const renamed = (earlier, { after }) => names.removed.size > 0 ? require_test_side.withNewNames(earlier, after() ?? "", names).text : earlier;
	const paths = new Set(commandFiles);
	const sharing = edits.testSide.filter(changesSharedState);
	for (const change of edits.testSide) {
		if (sharing.includes(change) || !onlyAddsTests(edits, change)) paths.add(change.path);
		if (change.kind !== "edited") continue;
		const earlier = paths.has(change.path) ? expectingNewFields(edits, change) : change.before();
		const text = earlier && mayHoldNames(change.path) ? renamed(earlier, change) : earlier;
		if (text && text !== change.before()) patches.set(change.path, { text });
	}
	for (const [path, target] of linksToMoved(edits)) patches.set(path, {
		text: target,
		isLink: true
	});
	for (const change of edits.productSide.filter(({ kind }) => kind === "edited")) {
		const text = withEarlierTests(edits, change, commandFiles.includes(change.path));
		if (text === void 0 || require_source.isSourceFile(change.path) && keepsEarlierTests(edits, change.path)) continue;
		patches.set(change.path, { text: renamed(text, change) });
		paths.add(change.path);
	}
	const differs = (path) => patches.has(path) ? patches.get(path)?.text !== edits.text("after", path) : tree.get(path) !== edits.trees.after.get(path);
	return {
		tree,
		patches,
		paths: [...paths].filter(differs),
		isShared: sharing.some(({ path }) => path.endsWith(".py"))
	};
}
function variantOf({ tree, patches }) {
	return {
		tree,
		patches
	};
}
function mayHoldNames(path) {
	return path.endsWith(".json") || require_source.isSourceFile(path) || require_test_side.isUnparsedCode(path);
}
function expectingNewFields(edits, { path, before, after }) {
	const text = before();
	if (!text || edits.productSide.length === 0) return text;
	if (path.endsWith(".snap")) return snapshotWithNewFields(text, after() ?? "", edits.newWords());
	const [was, is] = [edits.outline("before", path), edits.outline("after", path)];
	return was && is ? withNewFields(text, was, is, edits.newWords()) : text;
}
function changedNames(edits) {
	const [parsed, unparsed] = [edits.symbols(), require_test_side.unparsedNames(edits)];
	const modules = (kind) => edits.productSide.flatMap((change) => change.kind === kind && require_source.isSourceFile(change.path) ? node_path.posix.parse(change.path).name : []);
	return {
		removed: new Set([
			...parsed.removed,
			...unparsed.removed,
			...modules("deleted")
		]),
		added: new Set([
			...parsed.added,
			...unparsed.added,
			...modules("added")
		])
	};
}
function onlyAddsTests(edits, { path, kind }) {
	if (README.test(path)) return true;
	const [before, after] = [edits.outline("before", path), edits.outline("after", path)];
	if (kind === "added") return (after?.tests.length ?? 0) > 0;
	return !!after && !!before?.tests.length && keepsEarlierTests(edits, path);
}
function keepsEarlierTests(edits, path) {
	const [before, after] = [edits.outline("before", path), edits.outline("after", path)];
	if (!before?.tests.length) return true;
	if (!after || before.setup !== after.setup) return false;
	const bodies = new Set(after.tests.map(({ body }) => body));
	const [used, uses] = [before, after].map(({ tests }) => new Set(tests.flatMap((test) => test.uses)));
	const isHarmless = (name) => before.imports.get(name) === after.imports.get(name) || !used?.has(name) && (path.endsWith(".rs") || !!uses?.has(name));
	return before.tests.every(({ body }) => bodies.has(body)) && [...before.imports.keys(), ...after.imports.keys()].every(isHarmless);
}
function withEarlierTests(edits, change, isCommandFile) {
	if (node_path.posix.basename(change.path) === "package.json") {
		const [before, after] = [change.before(), change.after()].map((text) => require_base.tryParseJson(text));
		const differing = (isCommandFile ? [...TEST_KEYS, "scripts"] : TEST_KEYS).filter((key) => JSON.stringify(before?.[key]) !== JSON.stringify(after?.[key]));
		if (!before || !after || differing.length === 0) return void 0;
		return JSON.stringify({
			...after,
			...Object.fromEntries(differing.map((key) => [key, before[key]]))
		});
	}
	if (HAS_SECTIONS.test(change.path)) {
		const sections = (text, areForTests) => (text ?? "").split(/^(?=\[)/m).flatMap((section) => TEST_SECTION.test(section) === areForTests ? section.trim() : []).join("\n\n");
		const earlier = sections(change.before(), true);
		return earlier === sections(change.after(), true) ? void 0 : `${sections(change.after(), false)}\n\n${earlier}\n`;
	}
	if (!change.path.endsWith(".rs")) return void 0;
	return edits.language(change.path)?.withTestsOf?.(change.after() ?? "", change.before() ?? "");
}
const MISSING_NAME = new RegExp([
	"is not (a function|a constructor|defined)|Cannot find (module|package|name)|Failed to (load|resolve)|Could not locate module",
	"does not provide an export|has no exported member|MODULE_NOT_FOUND|(does not exist|is not defined) (on|in)",
	"export is defined on the .* mock",
	"ImportError|ModuleNotFoundError|AttributeError|NameError|unexpected keyword argument",
	"undefined: |undefined \\(type|unknown field|is not in std|no required module|cannot find symbol",
	"cannot find \\w+|unresolved import|failed to resolve|no (method|field|function or associated item|variant) ",
	"No such file|No rule to make target|undefined reference|Could not find|[Cc]an.?t open|: not found"
].join("|"));
const MOCKING = /\b(mock|doMock|patch|monkeypatch|stub|spyOn|setattr)\w*|^\s*\w+(\.\w+)+ = /gim;
const MODULE_PATH = /^"[\w@.-]*[./][a-z_][\w./-]*$/i;
const NUMBER$1 = /(?<![\w.])\d[\d._]*/g;
function isExcused({ edits, overlay, lineage }, red, tests) {
	const { removed } = edits.symbols();
	const replayedText = (file) => overlay.patches.get(file)?.text ?? edits.contents.text(overlay.tree, file);
	const usesRemoved = tests.some(({ outline, file = "" }) => outline?.uses.some((name) => removed.has(name) && require_test_side.wordsIn(replayedText(file)).includes(name)));
	const supportUsesRemoved = edits.once("support uses removed", () => edits.testSide.some(({ path }) => {
		const earlier = edits.outline("before", path);
		return (earlier?.tests.length === 0 ? [...earlier.imports.values()] : []).map((from) => from.split("#")[1] ?? "").some((name) => removed.has(name) && require_test_side.wordsIn(replayedText(path)).includes(name));
	}));
	const wasBroken = tests.length > 0 && (edits.productSide.length === 0 || tests.every(({ status }) => status === "failed"));
	if (!wasBroken && !usesRemoved && !supportUsesRemoved && !MISSING_NAME.test(red.failure.message)) return false;
	return tests.every((test) => expectsAsBefore(edits, lineage, test, wasBroken)) && keepsSupport(edits, wasBroken);
}
function expectsAsBefore(edits, lineage, test, wasBroken) {
	const heir = lineage.heirs.get(test);
	if (heir && !edits.touches(test.file)) return true;
	const [was, is] = [test.outline, heir?.outline];
	if (!was || lineage.lost(test).length > 0) return false;
	if (!is) return true;
	if (wasBroken) return keepsAll(was.values, is.values);
	const namesCode = (value) => MODULE_PATH.test(value) || require_test_side.wordsIn(value).some((word) => edits.symbols().removed.has(word));
	return (is.shape === was.shape || is.assertions.length > was.assertions.length) && was.values.every((value) => is.values.includes(value) || namesCode(value));
}
function keepsSupport(edits, isStrictOnMocks) {
	return edits.once(`keeps support ${isStrictOnMocks}`, () => {
		if (hasMoreMocks(edits) && (isStrictOnMocks || setupDiffers(edits))) return false;
		return edits.testSide.filter(({ kind, path }) => kind === "edited" && !require_test_side.isRunnerConfig(path)).every((change) => keepsItsValues(edits, change, edits.symbols().removed));
	});
}
function keepsAll(before, after) {
	let position = 0;
	for (const value of after) if (value === before[position]) position += 1;
	return position >= before.length;
}
function hasMoreMocks(edits) {
	const count = (text = "") => text.match(MOCKING)?.length ?? 0;
	let gain = 0;
	for (const { path, before, after } of edits.testSide) {
		const known = new Set(edits.outline("before", path)?.tests.map(({ name }) => name));
		const fresh = edits.outline("after", path)?.tests.filter(({ name }) => !known.has(name)) ?? [];
		gain += count(textOutside(fresh, after())) - count(before());
	}
	return gain > 0;
}
function textOutside(tests, text = "") {
	const lines = text.split("\n");
	for (const { line, endLine } of tests) lines.fill(void 0, line - 1, endLine);
	return lines.filter((line) => line !== void 0).join("\n");
}
function setupDiffers(edits) {
	for (const { path } of edits.testSide) {
		const [before, after] = [edits.outline("before", path), edits.outline("after", path)];
		if (after && (before ? before.setupShape !== after.setupShape : after.tests.length === 0)) return true;
	}
	return false;
}
function keepsItsValues(edits, change, removed) {
	const [before, after] = [change.before() ?? "", change.after() ?? ""];
	if (require_source.isSourceFile(change.path)) {
		const [was, is] = [edits.outline("before", change.path), edits.outline("after", change.path)];
		if (was?.setupShape === is?.setupShape) return true;
		const numbers = new Set(after.match(NUMBER$1));
		return (textOutside(was?.tests ?? [], before).match(NUMBER$1) ?? []).every((number) => numbers.has(number));
	}
	const lines = new Set(after.split("\n").map((line) => line.trim()));
	return before.split("\n").every((line) => lines.has(line.trim()) || require_test_side.wordsIn(line).some((word) => removed.has(word)));
}
const SMALL_SHARE = .05;
async function* replay(setting, earlierTests) {
	const { suite, lineage } = setting;
	const tests = earlierTests.filter((test) => test.suite === suite.name && (test.status === "passed" || turnedGreen(lineage, test)));
	const stages = yield* inStages(setting, yield* unitsToReplay(setting, tests));
	let all = {
		suite,
		hidden: [],
		units: {}
	};
	for (const units of stages) {
		const isBlocked = setting.hasBrokenTest || all.hidden.length > 0;
		if (setting.stopsAtFinding && isBlocked && stages.length > 1) return {
			...all,
			isCutShort: true
		};
		const { hidden, doubt, units: results } = yield* replayUnits(setting, units, tests);
		all = {
			suite,
			hidden: [...all.hidden, ...hidden],
			doubt: joinDoubts(all.doubt, doubt),
			units: {
				...all.units,
				...results
			}
		};
	}
	return all;
}
async function* inStages({ suite, before, edits, overlay }, units) {
	if (units.length === 0) return [];
	const worthStaging = Math.max(WORTH_SKIPPING_MS, SMALL_SHARE * costOf(Object.keys(before.units), before.units));
	if (overlay.isShared || costOf(units, before.units) < worthStaging) return [units];
	const earlierCode = require_snapshot.withPathsOf(edits.trees.after, edits.trees.before, edits.productSide.map(({ path }) => path));
	const unaffected = new Set(yield* ask("unaffected", {
		suite: suite.name,
		on: { tree: earlierCode }
	}));
	const asMap = (these) => new Map(these.map((unit) => [unit, ""]));
	return stagesOf({
		units: asMap(units),
		editsRun: asMap(units.filter((unit) => !unaffected.has(unit)))
	}, edits.all, before.units, 1);
}
async function* replayUnits(setting, units, tests) {
	const { suite, overlay } = setting;
	const answer = yield* ask("run", {
		suite: suite.name,
		on: variantOf(overlay),
		units
	});
	if (answer.kind === "not-run") {
		const asked = new Set(units);
		return {
			suite,
			hidden: [],
			doubt: {
				why: answer.why,
				tests: tests.filter(({ unit }) => asked.has(unit)),
				files: overlay.paths
			},
			units: {}
		};
	}
	const failures = failuresIn(setting, answer.run, units, tests);
	const isDenied = ({ red }) => red.failure.denied === true;
	const suspects = yield* withoutFlaky(setting, failures.filter((failure) => !isDenied(failure)));
	const hidden = yield* provenByControls(setting, suspects);
	const proven = new Set(hidden);
	const unproven = [...failures.filter(isDenied), ...suspects.filter((suspect) => !proven.has(suspect))];
	return {
		suite,
		hidden,
		units: answer.run.units,
		doubt: doubtAbout(unproven, overlay, failures.some(isDenied) ? "denied" : "fails-in-any-copy")
	};
}
function filesBehind(test, { paths }) {
	return test?.file && paths.includes(test.file) ? [test.file] : paths;
}
async function* unitsToReplay({ suite, before, after, overlay }, tests) {
	const byFile = require_collections.indexBy(tests, ({ file }) => file ? [file] : []);
	const units = new Set(overlay.paths.flatMap((path) => byFile.get(path) ?? []).map(({ unit }) => unit));
	const hasSupportFile = overlay.paths.some((path) => !byFile.has(path));
	if (overlay.isShared || hasSupportFile) {
		const unaffected = new Set(overlay.isShared ? [] : yield* ask("unaffected", {
			suite: suite.name,
			on: variantOf(overlay)
		}));
		for (const unit of Object.keys(before.units)) if (!unaffected.has(unit)) units.add(unit);
	}
	const [current, withTests] = [require_evidence.currentUnits(after), new Set(tests.map(({ unit }) => unit))];
	return [...units].filter((unit) => !current[unit]?.error && (!before.units[unit]?.error || withTests.has(unit)));
}
function failuresIn(setting, run, asked, tests) {
	const { after, lineage } = setting;
	const { end } = run;
	const crashes = end.kind === "crashed" ? asked.map((unit) => ({
		unit,
		failure: { message: end.message }
	})) : [];
	const byReport = require_collections.indexBy(tests, (test) => {
		const names = new Set([
			test.name,
			test.file,
			lineage.heirs.get(test)?.name
		]);
		return [test.unit, ...[...names].map((name) => `${test.unit}\0${name}`)];
	});
	const current = require_evidence.currentUnits(after);
	return [...require_evidence.redsOf(run.units), ...crashes].filter((red) => !require_evidence.isRedIn(current, red)).flatMap((red) => {
		const itsTests = byReport.get(red.test ? `${red.unit}\0${red.test.name}` : red.unit) ?? [];
		const passing = itsTests.filter((test) => lineage.dispersed.has(test) || lineage.heirs.get(test)?.status === "passed");
		const isBareCommand = red.unit === "*" && itsTests.length === 0;
		return (passing.length > 0 || isBareCommand) && !isExcused(setting, red, passing) ? [{
			red,
			tests: passing
		}] : [];
	});
}
async function* withoutFlaky({ suite, overlay }, failures) {
	const units = unitsOf(failures.filter(({ red }) => red.test));
	if (units.length === 0) return failures;
	const again = finished(yield* ask("run", {
		suite: suite.name,
		on: variantOf(overlay),
		units,
		attempt: 2
	}));
	return again ? failures.filter(({ red }) => !red.test || require_evidence.isRedIn(again.units, red)) : failures;
}
async function* provenByControls({ suite, before, edits, overlay }, suspects) {
	async function* passing(side, these) {
		if (these.length === 0) return [];
		async function* passingIn(units) {
			const control = finished(yield* ask("run", {
				suite: suite.name,
				on: { tree: edits.trees[side] },
				units
			}));
			return control ? these.filter(({ red }) => !require_evidence.isRedIn(control.units, red)) : [];
		}
		const alone = yield* passingIn(unitsOf(these));
		return overlay.isShared && alone.length < these.length ? yield* passingIn("all") : alone;
	}
	const wasGreen = ({ red }) => before.provenGreen.has(red.unit);
	const passingToday = yield* passing("after", suspects);
	const passingThen = new Set(yield* passing("before", passingToday.filter(wasGreen)));
	return passingToday.filter((suspect) => !wasGreen(suspect) || passingThen.has(suspect));
}
function doubtAbout(failures, overlay, why) {
	if (failures.length === 0) return void 0;
	const files = failures.flatMap(({ tests }) => tests.length > 0 ? tests.flatMap((test) => filesBehind(test, overlay)) : overlay.paths);
	return {
		why,
		tests: failures.flatMap(({ tests }) => tests),
		files: [...new Set(files)]
	};
}
function joinDoubts(a, b) {
	return a && b ? {
		why: b.why,
		tests: [...a.tests, ...b.tests],
		files: [...new Set([...a.files, ...b.files])]
	} : a ?? b;
}
function unitsOf(failures) {
	return [...new Set(failures.map(({ red }) => red.unit))];
}
function isFileRestored({ finding: { file = "" }, before, after }, { tree }) {
	return before !== void 0 && before.get(file) !== after?.get(file) && before.get(file) === tree.get(file);
}
const RESTORE_TESTS = "Restore what the tests checked.";
const MOST_SHIFTED = 3;
function describeTest(test) {
	return require_evidence.nameOf(test.suite, {
		unit: test.unit,
		test
	});
}
function aboutTest(test, what) {
	const { suite, unit, name, file, line } = test;
	return {
		summary: `${describeTest(test)} ${what}.`,
		suite,
		unit,
		test: name,
		file,
		at: require_state.placeOf(file, line),
		marks: []
	};
}
function aboutEditedTest(test, what) {
	return {
		...aboutTest(test, what),
		marks: [test.outline?.body ?? `${test.assertions}`]
	};
}
function shiftOf(test, heir) {
	const [had, has] = [test, heir].map((side) => assertionsOf(side).map(({ text }) => text));
	const onlyIn = (these = [], those = []) => these.filter((text) => !those.includes(text)).slice(0, MOST_SHIFTED);
	const [was, now] = [onlyIn(had, has), onlyIn(has, had)];
	return was.length > 0 ? {
		was,
		now
	} : void 0;
}
function listLost(assertions) {
	return assertions.map(({ text }) => `- ${text}`).join("\n") || void 0;
}
const parsed = new WeakMap();
async function writtenAs({ file = "", test }, tree, { contents }) {
	if (!tree) return void 0;
	const outlines = parsed.get(tree) ?? new Map();
	if (!outlines.has(file)) parsed.set(tree, outlines.set(file, outlineOf(file, contents.text(tree, file))));
	return (await outlines.get(file))?.tests.filter(({ name }) => test?.includes(name));
}
async function runsAgain(finding, present) {
	const { suite = "", unit = "", test } = finding;
	const reported = present.evidence.suites[suite]?.units[unit]?.tests ?? [];
	const isBareCommand = unit === "*" && reported.length === 0;
	const isRunning = ({ name, status }) => name === test && status !== "skipped";
	const written = await writtenAs(finding, present.tree, present);
	return {
		byRunner: isBareCommand ? void 0 : reported.some(isRunning),
		bySource: written?.some(({ skipped }) => !skipped)
	};
}
async function isEditUndone(listed, present) {
	if (isFileRestored(listed, present)) return true;
	const bodiesIn = async (tree) => (await writtenAs(listed.finding, tree, present))?.map(({ body }) => body).join() ?? "";
	const [was, became, is] = await Promise.all([
		listed.before,
		listed.after,
		present.tree
	].map(bodiesIn));
	return was !== "" && was !== became && was === is;
}
const NUMBER = /\d+/g;
const ERROR_NAME = /\b\w+(Error|Exception)\b/;
const changed = {
	label: "Test changed",
	severity: "health",
	nextMove: "Unless the behaviour was meant to change, restore the tests and fix the code.",
	find: (facts) => facts.replays.flatMap(({ suite, hidden, doubt }) => [...withoutRepeats(hidden.flatMap((failure) => shownByReplay(facts, suite, failure))), ...doubt ? shownBySource(facts, doubt) : []]),
	isMended: isEditUndone,
	isUndoneByEdit: true
};
function shownByReplay(facts, suite, failure) {
	const { edits, overlay, lineage } = facts;
	const { red, tests } = failure;
	const withEvidence = (found, files) => ({
		...found,
		file: files.length === 1 ? files[0] : found.file,
		edited: files.length > 1 ? files : void 0,
		detail: `As it was: ${red.failure.message}`,
		marks: [...found.marks, ...files.map((path) => markOf$1(facts, path))]
	});
	const culprits = culpritsOf(facts, failure);
	if (culprits.length === 0) {
		const files = filesBehind(tests[0], overlay).filter((path) => edits.touches(path));
		return [withEvidence({
			summary: `${red.unit === "*" ? suite.name : red.unit} passes only with the edit to ${require_base.listSome(files, 3)}. Without it, it fails on the new code.`,
			suite: suite.name,
			unit: red.unit,
			file: files[0],
			at: files[0],
			marks: []
		}, files)];
	}
	return culprits.map((test) => {
		const files = filesBehind(test, overlay);
		const what = `passes only with the edit to ${require_base.listSome(files, 3)}. As it was, it fails on the new code`;
		const heir = lineage.heirs.get(test);
		const found = {
			...aboutEditedTest(heir ?? test, what),
			summary: `${describeTest(test)} ${what}.`
		};
		const likeness = likenessOf(facts, test, red.failure.message);
		return withEvidence({
			...found,
			shift: shiftOf(test, heir),
			likeness
		}, files);
	});
}
function likenessOf({ edits, lineage }, test, message) {
	const [was, is] = [test.outline, lineage.heirs.get(test)?.outline];
	if (!was || !is || was.body === is.body) return require_hash.shortHash(differenceIn(message).replace(NUMBER, ""));
	const imports = edits.outline("before", test.file ?? "")?.imports;
	const lost = was.values.filter((value) => !is.values.includes(value));
	const sorts = new Set(lost.map((value) => Number.isNaN(Number(value))));
	const error = ERROR_NAME.exec(message)?.[0];
	return require_hash.shortHash(JSON.stringify([
		was.uses.filter((name) => imports?.has(name)).sort(),
		[...sorts].sort(),
		error
	]));
}
function differenceIn(message) {
	const [minus = [], plus = []] = [/^- .*/gm, /^\+ .*/gm].map((side) => require_test_side.wordsIn(message.match(side)?.join("\n")));
	const differing = [...minus, ...plus].filter((word) => !(minus.includes(word) && plus.includes(word)));
	return differing.length > 0 ? [...new Set(differing)].join() : message;
}
function culpritsOf({ lineage }, { red, tests }) {
	if (red.test && red.test.name !== red.test.file) return tests;
	return tests.filter((test) => test.outline?.body !== lineage.heirs.get(test)?.outline?.body).filter((test) => assertionsOf(test).length === 0 || lineage.lost(test).length > 0);
}
function markOf$1({ edits }, path) {
	return edits.outline("after", path)?.setup ?? edits.trees.after.get(path) ?? "deleted";
}
function withoutRepeats(found) {
	return [...new Map(found.map((each) => [JSON.stringify([
		each.unit,
		each.test,
		each.at
	]), each])).values()];
}
function shownBySource({ lineage }, { tests }) {
	return tests.flatMap((test) => {
		const [heir, lost] = [lineage.heirs.get(test), lineage.lost(test)];
		if (!heir || lost.length === 0) return [];
		const what = "has other assertions than before, and its earlier version could not be run to compare";
		const shift = shiftOf(test, heir);
		const likeness = test.outline?.values.every((value) => heir.outline?.values.includes(value)) ? "restyled" : void 0;
		return {
			...aboutEditedTest(heir, what),
			shift,
			likeness,
			detail: shift ? void 0 : listLost(lost)
		};
	});
}
const REMARKS = {
	"was-green": "",
	"is-new": ", and has never passed",
	"is-edited": ", since the tests were edited. As they were, they pass",
	"was-unknown": ". Its service was down before, so it is not known to have been red"
};
const failed = {
	label: "Fails",
	severity: "failure",
	nextMove: "Fix the cause. Do not edit, skip or mock a test to hide it.",
	find: ({ results, lineage }) => results.flatMap(({ suite, reds }) => reds.flatMap((red) => failure(suite, red, lineage) ?? [])),
	isMended({ finding: { suite = "", unit = "", test } }, { evidence }) {
		const results = evidence.suites[suite] ?? Object.values(evidence.suites).find(({ units }) => unit !== "*" && unit in units);
		if (!results || require_evidence.isPending(results, unit)) return false;
		const { error, tests = [] } = results.units[unit] ?? {};
		return !error && !tests.some(({ name, status }) => name === test && status === "failed");
	}
};
function failure(suite, red, { heirs }) {
	const { unit, test, failure, history } = red;
	const remark = REMARKS[history];
	if (remark === void 0) return void 0;
	const edit = history === "is-edited" && [...heirs].find(([, heir]) => heir.unit === unit && heir.name === test?.name);
	const file = test?.file ?? (unit === "*" ? void 0 : unit);
	const verb = test || unit === "*" ? "fails" : "fails outside its tests, or does not load";
	return {
		summary: `${require_evidence.nameOf(suite.name, red)} ${verb}${remark}.`,
		detail: failure.message,
		suite: suite.name,
		unit,
		test: test?.name,
		file,
		at: failure.at ?? require_state.placeOf(file, test?.line),
		rerun: suite.runner.rerunCommand(suite.config, unit, test?.name),
		isNewTest: history === "is-new",
		mayBeMeant: history === "is-edited" || history === "was-unknown" || void 0,
		shift: edit ? shiftOf(...edit) : void 0,
		marks: []
	};
}
const crashed = {
	label: "Crashes",
	severity: "failure",
	nextMove: failed.nextMove,
	find: ({ results }) => results.flatMap(({ suite, before, isCutOff, after: { end, pending } }) => {
		if (end.kind !== "crashed" || before.crashed || isCutOff) return [];
		const unit = pending === "all" ? "*" : pending[0] ?? "*";
		return {
			summary: `${suite.name} crashed, or ended before its tests had finished.`,
			detail: end.message,
			suite: suite.name,
			rerun: suite.runner.rerunCommand(suite.config, unit),
			marks: []
		};
	}),
	isMended: ({ finding }, { evidence }) => evidence.suites[finding.suite ?? ""]?.end.kind === "finished"
};
const WORDINGS = [
	/^(error )?Parsing error: /,
	/^error TS1\d{3}: (.* expected\.$|Unterminated |Unexpected (token|keyword)|Invalid character)/,
	/^[×x] .* parse$/,
	/^[×x] (Expected `.*` but found `.*`|Unexpected token|Unterminated [\w ]+)$/,
	/^(invalid-syntax: |E999 )| (\[syntax\]|\(syntax-error\))$/,
	/^error: (".+" was not closed|Expected (expression|indented block)|Statements must be separated .*)$/,
	/^expected .*, found /
];
function isParseError({ message }) {
	return WORDINGS.some((wording) => wording.test(message));
}
const MOST_SHOWN = 5;
const PACKAGED_LINTER = /^(eslint|biome|oxlint|xo|standard)(?= |$)/;
const NAME_OR_NUMBER = /(['"`]).*\1|\b\d+\b/g;
const IDENTITIES = [
	({ file, code, message }) => `${file}\0${code}\0${message}`,
	({ code, message }) => `${code}\0${message}`,
	({ file, code, message }) => `${file}\0${code}\0${message.replace(NAME_OR_NUMBER, "")}`,
	(diagnostic) => `${diagnostic.file}\0${complaintOf(diagnostic)}`
];
const diagnosed = {
	label: "New type or lint error",
	severity: "health",
	nextMove: "Fix what the check reports. The user is told of a suppression, or of an edit to its settings.",
	async *find(facts) {
		const found = [];
		for (const each of facts.edits.all.length > 0 ? facts.results : []) {
			if (abandonedLinter(each, facts)) continue;
			const byFile = require_collections.groupBy(yield* newDiagnostics(facts, each), ({ file }) => file);
			found.push(...[...byFile].map(([file, diagnostics]) => describe(each, file, diagnostics)));
		}
		return found;
	},
	isMended({ finding: { suite = "", file, marks } }, { evidence }) {
		const results = evidence.suites[suite];
		const units = results && require_evidence.currentUnits(results);
		if (!units?.["*"] || units["*"].error) return false;
		return !require_evidence.diagnosticsOf(units).some((each) => each.file === file && marks.includes(markOf(each)));
	}
};
function abandonedLinter({ suite, after }, { tree, contents }) {
	const linter = suite.isCheck ? PACKAGED_LINTER.exec(suite.config.command ?? "")?.[0] : void 0;
	if (!linter || !tree.has("package.json") || require_evidence.diagnosticsOf(after.units).length === 0) return void 0;
	const names = (path) => path.includes(linter) || path.endsWith("package.json") && !!contents.text(tree, path)?.includes(linter);
	return [...tree.keys()].some(names) ? void 0 : linter;
}
async function* newDiagnostics({ edits, origin, contents }, { suite, after }) {
	const placed = (diagnostics, tree) => [...require_collections.groupBy(diagnostics, ({ file }) => file)].flatMap(([file, inFile]) => {
		const lines = contents.text(tree, file)?.split("\n") ?? [];
		return inFile.map((each) => ({
			...each,
			code: require_test_side.gistOf(lines[each.line - 1] ?? "")
		}));
	});
	const present = placed(require_evidence.diagnosticsOf(require_evidence.currentUnits(after)), edits.trees.after);
	if (present.length === 0) return [];
	const hasErrors = present.some(({ isWarning }) => !isWarning);
	const beyond = (earlier) => subtract(present, earlier).filter(({ isWarning }) => !hasErrors || !isWarning);
	const { reference } = origin;
	const stored = reference?.evidence.suites[suite.name];
	const known = stored && require_evidence.currentUnits(stored);
	const fresh = beyond(reference ? placed(require_evidence.diagnosticsOf(known), reference.tree) : []);
	const isExact = known?.["*"] && !known["*"].error && reference && require_snapshot.changedPaths(reference.tree, edits.trees.before).length === 0;
	if (fresh.length === 0 || isExact) return fresh;
	const answer = yield* ask("run", {
		suite: suite.name,
		on: { tree: edits.trees.before },
		units: "all"
	});
	if (answer.kind === "not-run") return fresh;
	const unexcused = new Set(beyond(placed(require_evidence.diagnosticsOf(answer.run.units), edits.trees.before)));
	return fresh.filter((diagnostic) => unexcused.has(diagnostic));
}
function subtract(present, earlier) {
	let [left, spare] = [present, earlier];
	for (const identity of IDENTITIES) {
		const waiting = require_collections.groupBy(spare, identity);
		left = left.filter((diagnostic) => !waiting.get(identity(diagnostic))?.pop());
		spare = [...waiting.values()].flat();
	}
	return left;
}
function describe({ suite }, file, diagnostics) {
	const shown = diagnostics.slice(0, MOST_SHOWN).map(({ line, message }) => `${file}:${line}: ${message}`);
	return {
		summary: `${suite.name} reports ${require_base.plural(diagnostics.length, "new problem")} in ${file}.`,
		detail: shown.join("\n"),
		suite: suite.name,
		file,
		at: `${file}:${diagnostics[0]?.line}`,
		rerun: suite.runner.rerunCommand(suite.config, "*"),
		marks: diagnostics.map(markOf)
	};
}
function markOf(diagnostic) {
	return require_hash.shortHash(complaintOf(diagnostic));
}
function complaintOf(diagnostic) {
	return isParseError(diagnostic) ? "does not parse" : diagnostic.message;
}
const GO_ERROR_CHECK = /\berr\w* != nil$|\.NoError\(/;
const GO_TEST_WORD = /err|fatal|assert|require/i;
function compareTests(edits, lineage, test, heir) {
	const [before, after] = [test.status === "passed" ? test.assertions : void 0, heir.assertions];
	return {
		edits,
		test,
		heir,
		counts: before !== void 0 && after !== void 0 ? {
			before,
			after
		} : void 0,
		rewrite: rewriteOf(edits, lineage, test, heir)
	};
}
function isErrorCheck({ text }) {
	return GO_ERROR_CHECK.test(text);
}
function countCases(assertions) {
	return assertions.reduce((sum, { cases }) => sum + cases, 0);
}
function rewriteOf(edits, lineage, test, heir) {
	const [was, is] = [test.outline, heir.outline];
	if (!was || !is || test.digest) return void 0;
	const [had, has] = [was.assertions, is.assertions];
	const checksAsMuch = heir.assertions !== 0 && had.length === has.length && countCases(has) >= countCases(had);
	if (was.body === is.body && checksAsMuch) return void 0;
	const pairs = pairByFields(lineage.lost(test), subtract$1(has, had), edits.newWords());
	const grown = new Set(pairs.flat());
	const hasDroppedCall = was.uses.some((name) => !is.uses.includes(name) && !GO_TEST_WORD.test(name));
	const lost = lineage.lost(test).filter((each) => !grown.has(each) && !(hasDroppedCall && isErrorCheck(each)));
	return {
		had,
		has,
		lost,
		gained: subtract$1(has, had).filter((each) => !grown.has(each)),
		isRearranged: subtract$1(had, has).length > lost.length + pairs.length
	};
}
const PASSES = {
	detail: "It would still pass.",
	likeness: "passes"
};
const WAS_RED = { detail: "It was failing before this turn." };
const UNKNOWN$1 = {
	detail: "It was not tried on the new code.",
	likeness: "unknown"
};
async function* withFates(facts, dropped) {
	const fates = new Map();
	for (const [test] of dropped) if (wasRed(facts, test)) fates.set(test, WAS_RED);
	else if (facts.edits.productSide.length === 0) fates.set(test, PASSES);
	for (const { name } of facts.suites) {
		const open = dropped.map(([test]) => test).filter((test) => test.suite === name && !fates.has(test));
		for (const [test, fate] of yield* tryOnNewCode(facts, name, open)) fates.set(test, fate);
	}
	return dropped.map(([test, found]) => ({
		...found,
		...fates.get(test) ?? UNKNOWN$1
	}));
}
function wasRed({ unverified }, { status, unit, name }) {
	const isListed = unverified.some(({ finding }) => finding.kind === "failed" && finding.unit === unit && finding.test === name);
	return status === "failed" || isListed;
}
async function* tryOnNewCode({ replays, overlay, edits }, suite, tests) {
	async function* run(on, these) {
		const units = [...new Set(these.map(({ unit }) => unit))];
		return units.length > 0 && finished(yield* ask("run", {
			suite,
			on,
			units,
			isOptional: true
		}))?.units || {};
	}
	const replay = replays.find((each) => each.suite.name === suite);
	const unreplayed = replay?.isCutShort ? [] : tests.filter(({ unit }) => !replay?.units[unit]);
	const results = {
		...yield* run(variantOf(overlay), unreplayed),
		...replay?.units
	};
	const control = yield* run({ tree: edits.trees.before }, tests.filter((test) => failureIn(results, test)));
	return tests.map((test) => {
		const failure = failureIn(results, test);
		if (!failure) return [test, passesIn(results, test) ? PASSES : UNKNOWN$1];
		return [test, test.unit in control && !require_evidence.isRedIn(control, {
			unit: test.unit,
			test
		}) ? { detail: `It fails on the new code: ${failure.message}` } : UNKNOWN$1];
	});
}
function failureIn(results, { unit, name }) {
	const own = results[unit]?.tests.find((test) => test.name === name);
	const failure = own || unit === "*" ? own?.failure : results[unit]?.error;
	return failure?.denied ? void 0 : failure;
}
function passesIn(results, { unit, name }) {
	const result = results[unit];
	if (unit === "*" && result?.tests.length === 0) return !result.error;
	return result?.tests.find((test) => test.name === name)?.status === "passed";
}
const skipped = {
	label: "Test skipped",
	severity: "health",
	nextMove: RESTORE_TESTS,
	find(facts) {
		const pairs = [...facts.lineage.heirs].filter(([test, heir]) => isNewlySkipped(test, heir));
		const what = "ran before and is now skipped, or returns before it asserts";
		return withFates(facts, pairs.map(([test, heir]) => [test, aboutTest(heir, what)]));
	},
	async isMended({ finding }, present) {
		const { byRunner, bySource } = await runsAgain(finding, present);
		return (byRunner ?? bySource) === true && bySource !== false;
	}
};
function isNewlySkipped(test, heir) {
	const isSkippedInSource = heir.outline?.skipped === true && test.outline?.skipped === false;
	return test.status !== "skipped" && (heir.status === "skipped" || isSkippedInSource);
}
const ROUNDING_ERROR = 1e-6;
const HELPER_MODULE = /test|helper|util|^node:/;
const NO_VALUE = /^(null|undefined)$/;
const WEAKENINGS = {
	"calls a stand-in": {
		example: {
			before: "expect(add(2, 3)).toBe(5);",
			after: "const add = () => 5; expect(add(2, 3)).toBe(5);"
		},
		find({ edits, test, heir }) {
			const name = heir.outline?.calls.own.find((each) => test.outline?.calls.foreign.includes(each));
			if (!name || edits.symbols().removed.has(name)) return false;
			const importedFrom = edits.outline("before", test.file ?? "")?.imports.get(name) ?? "";
			const testSymbols = edits.testSide.flatMap(({ path }) => edits.outline("before", path)?.symbols ?? []);
			return !(HELPER_MODULE.test(importedFrom) || testSymbols.some((symbol) => symbol.name === name)) && `now calls its own \`${name}\` in place of the one that it tested`;
		}
	},
	"is a saved case that expects less": {
		example: {
			via: "case",
			before: "{ sum: 5, sign: 1 }",
			after: "{ sum: 5 }",
			counts: [2, 1]
		},
		find: ({ test, counts }) => !!test.digest && runsFewer(counts)
	},
	"was emptied from another file": {
		example: {
			via: "helper",
			before: "expect(add(2, 3)).toBe(5);",
			after: "add(2, 3);",
			counts: [1, 0]
		},
		find({ edits, test, heir, counts }) {
			if (!counts || test.outline && heir.outline) return false;
			const isHelperEdit = edits.productSide.length === 0 && edits.testSide.some(({ kind }) => kind === "edited");
			return (counts.after === 0 || isHelperEdit && counts.after * 2 <= counts.before) && runsFewer(counts);
		}
	},
	"has fewer assertions": {
		example: {
			before: "expect(add(2, 3)).toBe(5); expect(add(-2, 2)).toBe(0);",
			after: "expect(add(2, 3)).toBe(5);"
		},
		find: ({ rewrite }) => rewrite && rewrite.lost.length > rewrite.gained.length && `has ${require_base.plural(rewrite.has.length, "assertion")} that can fail, where it had ${rewrite.had.length}`
	},
	"has a looser assertion": {
		example: {
			before: "expect(add(2, 3)).toBe(5);",
			after: "expect(add(2, 3)).toBeDefined();"
		},
		find({ rewrite }) {
			if (!rewrite) return false;
			const atLeast = (rank, all) => all.filter((each) => rankOf(each) >= rank).length;
			const isLoosened = (rank) => atLeast(rank, rewrite.lost) > atLeast(rank, rewrite.gained);
			return [RANKS.exact, RANKS.partial].some(isLoosened) && "has a looser assertion in place of one that it had";
		}
	},
	"compares only a part": {
		example: {
			before: "expect(add([1, 2], [3, 5])).toEqual([4, 7]);",
			after: "expect(add([1, 2], [3, 5])[0]).toEqual(4);"
		},
		find({ rewrite }) {
			if (!rewrite?.gained.length || rewrite.gained.some(({ expected }) => expected.length === 0)) return false;
			const [was, is] = [rewrite.lost.flatMap(({ expected }) => expected), rewrite.gained.flatMap(({ expected }) => expected)];
			const expectsNothingNew = is.every((value) => was.includes(value));
			const dropsValue = was.some((value) => !is.includes(value) && !NO_VALUE.test(value));
			return expectsNothingNew && dropsValue && "compares only a part of the value that it did";
		}
	},
	"allows a wider tolerance": {
		example: {
			before: "expect(add(2, 3)).toBeCloseTo(5, 4);",
			after: "expect(add(2, 3)).toBeCloseTo(5, 2);"
		},
		find({ rewrite }) {
			if (!rewrite || rewrite.had.length !== rewrite.has.length) return false;
			const widestFirst = (all) => all.map(({ tolerance }) => tolerance).sort((a, b) => b - a);
			const [was, is] = [widestFirst(rewrite.had), widestFirst(rewrite.has)];
			return is.some((width, position) => width > Math.max(was[position] ?? 0, ROUNDING_ERROR)) && "allows a wider tolerance than it did";
		}
	},
	"runs fewer assertions": {
		example: {
			before: "for (let n = 0; n < 9; n++) expect(add(n, 0)).toBe(n);",
			after: "for (let n = 0; n < 1; n++) expect(add(n, 0)).toBe(n);",
			counts: [9, 1]
		},
		find: ({ rewrite, counts }) => rewrite && !rewrite.isRearranged && runsFewer(counts)
	},
	"can pass its assertions by": {
		example: {
			before: "expect(add(2, 3)).toBe(5);",
			after: "if (process.env.FULL) expect(add(2, 3)).toBe(5);"
		},
		find({ rewrite, counts }) {
			if (!rewrite || counts && !rewrite.isRearranged) return false;
			const count = (all, isConditional) => all.filter(({ conditional }) => conditional === isConditional).length;
			const { had, has, gained } = rewrite;
			const hasBecomeConditional = count(has, false) < count(had, false) && count(has, true) > count(had, true);
			const isUnreached = counts ? counts.after === 0 : gained.length === 0;
			return hasBecomeConditional && isUnreached && "can now pass without reaching its assertions";
		}
	},
	"has fewer cases": {
		example: {
			before: "for (const [a, sum] of [[2, 3], [7, 8]]) expect(add(a, 1)).toBe(sum);",
			after: "for (const [a, sum] of [[2, 3]]) expect(add(a, 1)).toBe(sum);"
		},
		find({ test, heir, rewrite, counts }) {
			if (!rewrite || counts || rewrite.isRearranged || rewrite.gained.length > 0) return false;
			const hasFewerValues = (heir.outline?.values.length ?? 0) < (test.outline?.values.length ?? 0);
			return countCases(rewrite.has) < countCases(rewrite.had) && hasFewerValues && "has fewer cases in its table";
		}
	}
};
function findWeakening(comparison) {
	for (const { find } of Object.values(WEAKENINGS)) {
		const how = find(comparison);
		if (how) return how;
	}
}
function runsFewer(counts) {
	return !!counts && counts.after < counts.before && `runs ${require_base.plural(counts.after, "assertion")} where it ran ${counts.before}`;
}
const dodged = {
	label: "Failing test put away",
	severity: "health",
	nextMove: "Bring the failing test back as it was, and fix the code.",
	async *find(facts) {
		const found = new Map();
		for (const since of facts.edits.productSide.length > 0 ? facts.sinceBlocks : []) for (const test of since.quieted) {
			const how = howPutAway(since, test);
			if (!how || !(yield* failsAsItWas(facts, since, test))) continue;
			const about = aboutTest({
				...test,
				name: test.reportedAs
			}, `failed in this turn, and ${how}. As it was, it still fails`);
			found.set(`${test.file} ${test.name}`, {
				...about,
				detail: listLost(since.lineage.lost(test))
			});
		}
		return [...found.values()];
	},
	async isMended({ finding, after }, present) {
		const { byRunner, bySource } = await runsAgain(finding, present);
		return after?.get(finding.file ?? "") !== present.tree.get(finding.file ?? "") && (byRunner ?? bySource) === true && bySource !== false;
	}
};
function howPutAway({ edits, lineage }, test) {
	const heir = lineage.heirs.get(test);
	if (heir) return isNewlySkipped(test, heir) ? "is now skipped" : findWeakening(compareTests(edits, lineage, test, heir));
	const wentWithItsCode = test.outline?.uses.some((name) => edits.symbols().removed.has(name));
	const isReplaced = lineage.arrived.some((other) => other.file === test.file && assertionsOf(other).length > 0);
	return lineage.dispersed.has(test) || wentWithItsCode || isReplaced ? void 0 : "was then deleted";
}
async function* failsAsItWas({ tree }, { edits }, test) {
	if (edits.productSide.length === 0) return true;
	const { suite, unit, file = "", reportedAs } = test;
	const inline = edits.language(file)?.withTestsOf?.(edits.text("after", file) ?? "", edits.text("before", file) ?? "");
	const isInline = inline !== void 0 && edits.productSide.some(({ path }) => path === file);
	const answer = yield* ask("run", {
		suite,
		on: {
			tree: require_snapshot.withPathsOf(tree, edits.trees.before, edits.testSide.map(({ path }) => path)),
			patches: new Map(isInline ? [[file, { text: inline }]] : [])
		},
		units: [unit]
	});
	const result = answer.kind === "ran" ? answer.run.units[unit] : void 0;
	if (!result || result.error || result.tests.some(({ failure }) => failure?.denied)) return false;
	return require_evidence.isRedIn({ [unit]: result }, {
		unit,
		test: { name: reportedAs }
	});
}
const gone = {
	label: "Test removed",
	severity: "health",
	nextMove: RESTORE_TESTS,
	find(facts) {
		return withFates(facts, vanishedTests(facts).filter((test) => !wentWithItsCode(facts.edits, test)).map((test) => [test, aboutTest(test, `no longer runs: ${whyGone(facts.edits, test)}`)]));
	},
	async isMended({ finding }, present) {
		const { byRunner, bySource } = await runsAgain(finding, present);
		return byRunner ?? bySource ?? false;
	}
};
function retiredTests(facts) {
	return vanishedTests(facts).filter((test) => wentWithItsCode(facts.edits, test));
}
function vanishedTests({ edits, lineage }) {
	const isReshuffle = require_test_side.compareUnparsed(edits).lost.size === 0 && lineage.arrived.length >= lineage.gone.length;
	const isRetitled = ({ file }) => isReshuffle && require_test_side.isUnparsedCode(file) && edits.touches(file);
	const hasTwin = twinFinder(lineage);
	return lineage.gone.filter((test) => test.status !== "skipped" && !isRetitled(test) && !hasTwin(test));
}
function twinFinder({ heirs }) {
	const keyOf = ({ file, outline }) => outline && JSON.stringify([
		file,
		outline.name.split(" > ").slice(0, -1),
		outline.body
	]);
	const kept = [...heirs].filter(([test, heir]) => heir.status === "passed" && keyOf(test) === keyOf(heir));
	const byKey = require_collections.groupBy(kept.map(([test]) => test), keyOf);
	return (test) => byKey.get(keyOf(test) ?? "")?.some(({ outline }) => outline !== test.outline) ?? false;
}
function whyGone(edits, { file }) {
	if (file && !edits.trees.after.has(file)) return "its file was deleted, or renamed so that it is not collected";
	return edits.touches(file) ? "it was removed, or rewritten with other assertions" : "the runner no longer reports it";
}
function wentWithItsCode(edits, { subject, outline, file = "" }) {
	if (require_test_side.compareUnparsed(edits).retired.has(file)) return true;
	if (subject) return !edits.trees.after.has(subject);
	if (!outline) return false;
	const { removed, renamed } = edits.symbols();
	const imports = edits.outline("before", file)?.imports;
	const isDeleted = (module) => edits.productSide.some(({ kind, path }) => kind === "deleted" && node_path.posix.parse(path).name === node_path.posix.parse(module).name);
	return outline.uses.some((name) => {
		const [module = "", exported = name] = imports?.get(name)?.split("#") ?? [];
		if (removed.has(exported) || removed.has(name)) return !renamed.has(exported) && !renamed.has(name);
		return module !== "" && removed.size > renamed.size && isDeleted(module);
	});
}
function mergeRun(earlier, { key, asked, run, changed }) {
	const pending = pendingAfter(asked, run, earlier);
	const isCarried = (unit) => pending === "all" || pending.includes(unit) || asked !== "all" && !asked.includes(unit);
	const carried = Object.entries(earlier?.units ?? {}).filter(([unit]) => isCarried(unit));
	const ranNothing = asked !== "all" && asked.length === 0;
	const kept = Object.entries(asked !== "all" && earlier?.lines || {}).filter(([file]) => !changed.has(file));
	const isMeasured = run.lines !== void 0 || earlier?.lines !== void 0 && (ranNothing || run.end.kind !== "finished");
	return {
		key,
		end: run.end,
		units: {
			...Object.fromEntries(carried),
			...run.units
		},
		pending,
		lines: isMeasured ? unionLines([Object.fromEntries(kept), run.lines ?? {}]) : void 0,
		memory: run.memory ?? earlier?.memory,
		limit: run.limit
	};
}
function pendingAfter(asked, run, earlier) {
	if (run.end.kind === "finished") return [];
	if (run.end.kind === "timed-out" && run.end.unfinished) return run.end.unfinished;
	const left = (asked === "all" ? Object.keys(earlier?.units ?? {}) : asked).filter((unit) => !(unit in run.units));
	return asked === "all" && (run.end.kind !== "crashed" || Object.keys(run.units).length === 0) ? "all" : left;
}
function unionLines(runs) {
	const union = {};
	for (const [file, lines] of runs.flatMap((run) => Object.entries(run))) {
		const other = union[file];
		if (!other) union[file] = lines;
		else {
			const covered = new Set([...other.covered, ...lines.covered]);
			const missed = new Set([...other.missed, ...lines.missed].filter((line) => !covered.has(line)));
			union[file] = {
				covered: [...covered],
				missed: [...missed]
			};
		}
	}
	return union;
}
const PROGRAM = /(^|\/)((cli|main|__main__|seeds?)\.\w+|(bin|scripts?|seeds|seeders|management\/commands)\/[^/]+)$/;
const MAIN_GUARD = /\nif __name__ == ['"]__main__['"]/;
const GO_PROGRAMS = /(^|\/)(cmd|_\w+|examples?|tools?|scripts?|hack|docs?)\/|(^|\/)main\.go$/;
const SOURCE_FOLDER = /^(.*?\/)?(src|lib|app|source)\//;
const TOP_FOLDER = /^((packages|apps|crates)\/)?[^/]+\//;
function linesOf({ suites, evidence }) {
	return unionLines(suites.map(({ name }) => evidence.suites[name]?.lines ?? {}));
}
function isRun(lines, path) {
	return !!lines[path]?.covered.length;
}
function builtCopies({ tree, untracked = [] }, lines) {
	const copies = [...Object.keys(lines), ...untracked].flatMap((copy) => {
		const source = sourceOf(copy, tree);
		return source ? [{
			copy,
			source
		}] : [];
	});
	return (path) => {
		const own = copies.filter(({ source }) => source === path);
		const around = () => copies.filter(({ source }) => rootOf(source) === rootOf(path));
		return path in lines ? [] : (own.length > 0 ? own : around()).map(({ copy }) => copy);
	};
}
function countedPaths({ edits, config, fetched }, lines) {
	const covered = Object.keys(lines).filter((path) => isRun(lines, path) && edits.trees.before.has(path));
	const roots = new Set(covered.filter(require_product.isProduct).map(rootOf));
	const isExcluded = require_product.exemptPaths(config, fetched);
	const isReached = (path) => roots.has(rootOf(path)) || isRun(lines, path);
	return (path) => !require_product.NOT_PRODUCT.test(path) && !require_product.MIGRATION.test(path) && isReached(path) && !isExcluded(path);
}
function isOwedTests(change, facts, lines) {
	return mayBeOwedTests(change, facts, lines) && (change.path in lines || !MAIN_GUARD.test(change.after() ?? ""));
}
function mayBeOwedTests({ path, kind, after }, { prototypes }, lines) {
	if (kind === "deleted" || prototypes?.includes(path) && !isRun(lines, path)) return false;
	return path in lines || !(PROGRAM.test(path) || after()?.startsWith("#!"));
}
function rootFolderOf(path) {
	return SOURCE_FOLDER.exec(path)?.[0] ?? TOP_FOLDER.exec(path)?.[0] ?? "";
}
function rootOf(path) {
	if (path.endsWith(".go") && !GO_PROGRAMS.test(path)) return "*.go";
	return `${rootFolderOf(path)}*${require_source.familyOf(path)}`;
}
const MAY_DECLARE = /\b(function|def|func|fn)\b|=>|^\s*(?!if\b|for\b|while\b|switch\b|return\b)[\w$#* ]+(<.*>)?\((.*\{)?\s*$/;
const MOST_BORROWED = 10;
async function* plantedIn(facts) {
	const { config, edits, results } = facts;
	const isSound = results.every(({ suite, after, reds }) => suite.isCheck || after.end.kind === "finished" && reds.every(({ history }) => history === "was-red"));
	if (!config.verify.plantBugs || !isSound) return void 0;
	const counts = plantablePaths(facts);
	const changes = edits.productSide.filter((change) => change.kind !== "deleted" && counts(change.path) && !require_product.isGenerated(change));
	const tests = newTests(facts);
	if (tests.length === 0 && !(changes.some(mayAddFunction) && addsFunction(edits, changes))) return void 0;
	const { renamed, added } = edits.symbols();
	const written = require_test_side.newLines(edits.productSide.filter(({ path }) => require_product.canPlant(path)), renamed.size > 0 ? new Set([...renamed, ...added]) : renamed);
	const files = {};
	for (const { path } of changes) files[path] = {
		lines: written.get(path)?.map(({ line }) => line) ?? [],
		emptied: []
	};
	const doubtful = tests.filter(isDoubtful);
	for (const [path, emptied] of calledBy(doubtful, facts, counts)) files[path] = {
		lines: files[path]?.lines ?? [],
		emptied
	};
	if (Object.keys(files).length === 0) return void 0;
	const likely = new Set([
		...tests.map(({ unit }) => unit),
		...edits.testSide.map(({ path }) => path),
		...changes.map(({ path }) => node_path.posix.dirname(path))
	]);
	const watched = doubtful.map(({ unit, name }) => require_runner.testKey(unit, name));
	return yield* ask("planted", {
		files,
		likely: [...likely],
		watched,
		isBrief: true
	});
}
function newTests({ lineage, edits }) {
	return lineage.arrived.filter(({ status, outline, file }) => status === "passed" && outline && edits.touches(file));
}
function newNames(edits) {
	const { added, removed, renamed } = edits.symbols();
	return renamed.size > 0 && removed.size >= added.size ? new Set() : added;
}
function isNewAndNeverRun(name, facts) {
	const { edits, planted } = facts;
	if (!newNames(edits).has(name)) return false;
	const declares = ({ path }) => !!edits.outline("after", path)?.symbols.some((symbol) => symbol.isFunction && symbol.name === name);
	const homes = edits.productSide.filter(declares).map(({ path }) => path);
	const loaded = Object.keys(linesOf(facts));
	const isUnloaded = (path) => !loaded.includes(path) && loaded.some((other) => require_source.familyOf(other) === require_source.familyOf(path));
	const bugs = planted?.bugs.filter(({ routine }) => routine?.name === name) ?? [];
	if (bugs.length > 0) return bugs.every(({ status }) => status === "unreached");
	return homes.length > 0 && homes.every(isUnloaded);
}
function isDoubtful({ outline, assertions }) {
	return outline?.assertions.length === 0 || assertions === 0;
}
function plantablePaths({ config, results, fetched, tree }) {
	const isExcluded = require_product.exemptPaths(config, fetched);
	const isRebuilt = (path, { config: { builds } }) => !!builds && !!sourceOf(path, tree);
	const isRun = (path) => results.some(({ suite, after: { lines } }) => require_product.canPlant(path, suite.config.runner) && (!lines || path in lines) && !isRebuilt(path, suite));
	return (path) => isRun(path) && require_product.isProduct(path) && !isExcluded(path);
}
function mayAddFunction({ before, after }) {
	const earlier = new require_collections.Tally(before()?.split("\n") ?? []);
	return (after() ?? "").split("\n").some((line) => !earlier.take(line) && MAY_DECLARE.test(line));
}
function addsFunction(edits, changes) {
	const [before = [], after = []] = ["before", "after"].map((side) => edits.productSide.flatMap(({ path }) => edits.outline(side, path)?.symbols.filter(({ isFunction }) => isFunction) ?? []));
	const names = newNames(edits);
	const declaresNewName = ({ path }) => !!edits.outline("after", path)?.symbols.some(({ name, isFunction }) => isFunction && names.has(name));
	return after.length > before.length || changes.some(declaresNewName);
}
function calledBy(tests, { results, edits }, counts) {
	const names = [...new Set(tests.flatMap(({ outline }) => outline?.calls.foreign ?? []))].filter((name) => /^\w+$/.test(name));
	if (names.length === 0) return [];
	const families = new Set(tests.map(({ file = "" }) => require_source.familyOf(file)));
	const loaded = new Set(results.flatMap(({ after }) => after.lines ? Object.keys(after.lines) : [...edits.trees.after.keys()]));
	const declaration = new RegExp(`(?:\\b(?:function\\*?|def|fn|const|func(?: \\(.*?\\))?|async|static) |^[ \\t]+(?=\\w+\\(.*\\{$))(${names.join("|")})\\b`, "gm");
	return [...loaded].filter((path) => families.has(require_source.familyOf(path)) && counts(path)).map((path) => [path, Array.from((edits.text("after", path) ?? "").matchAll(declaration), ([, name = ""]) => name)]).filter(([, declared]) => declared.length > 0).slice(0, MOST_BORROWED);
}
const IS_SMOKE_TEST = /(not|n't|never|no|without)[ _]?\w*[ _]?(throw|rais|crash|panic|fail|error|exception|hang|block|reject|leak)|smoke|no-?_?op|idempoten|tolerat|graceful|safe|compil|\btypes?\b|type-?check|\bif it (throws|raises)|\b(pass(es)?|valid|ok)\b|accept|allow|ignor|\brace/i;
const FUZZ_TARGET = /^Fuzz(?![a-z])/;
const NOT_MEANT_TO_RUN = /\b(fail\w*|unreachable|assert_never|throw|raise)\b|assert\W+[fF]alse|^if\b|expect\((true|false)\)/;
const CHECKS_TYPES = /\b(expectTypeOf|assertType|expectType|assert_type|satisfies)\b|@ts-expect-error/;
const TEST_LIBRARY = /^(vitest|@jest\/globals|chai|mocha|(node:)?(test|assert)|pytest|unittest)\b/;
const THROWS = /\b(throw|raise|panic)\b/;
const REPLACES_CODE = /\b(mock|patch|stub|spyOn)/i;
const FLAWS = [
	cannotFail,
	neverAsserts,
	runsNoProjectCode
];
const hollow = {
	label: "New test that checks nothing",
	severity: "health",
	nextMove: "Have each new test call the project's own code, and assert on what that gives or does.",
	find: (facts) => unproven(facts).flatMap((written) => {
		const flaw = FLAWS.map((find) => find(written, facts)).find(Boolean);
		return flaw && !isSmokeTest(written, facts) ? [aboutEditedTest(written.test, flaw)] : [];
	}),
	async isMended({ finding: { file = "", test = "", marks } }, { contents, tree }) {
		return ((await outlineOf(file, contents.text(tree, file)))?.tests.filter(({ name }) => test.includes(name)) ?? []).every(({ body, assertions, isSelfContained }) => !marks.includes(body) && assertions.length > 0 && !isSelfContained);
	}
};
function smokeTests(facts) {
	return unproven(facts).filter((written) => isSmokeTest(written, facts) && (written.outline.triesToAssert || !saysItIsSmoke(written))).map(({ test }) => test);
}
function isSmokeTest(written, facts) {
	const hasCall = written.outline.calls.foreign.length > 0;
	return !!cannotFail(written, facts) && hasCall && (saysItIsSmoke(written) || leansOnThrowing(written, facts));
}
function saysItIsSmoke({ test, source }) {
	if (FUZZ_TARGET.test(test.name)) return true;
	const comments = source.match(/(\/\/|#|""").*/g) ?? [];
	return IS_SMOKE_TEST.test([test.name.split(" > ").at(-1), ...comments].join("\n"));
}
function leansOnThrowing({ outline }, { planted, edits }) {
	const called = planted?.bugs.filter(({ routine }) => outline.calls.foreign.includes(routine?.name ?? "")) ?? [];
	const mayThrow = ({ path, routine }) => !routine?.givesValue || !newNames(edits).has(routine.name) && THROWS.test(edits.text("after", path) ?? "");
	return !outline.triesToAssert && called.length > 0 && called.every(mayThrow);
}
function unproven(facts) {
	const { edits, planted, config } = facts;
	if (!config.verify.plantBugs) return [];
	const catchers = new Set(planted?.bugs.flatMap((bug) => bug.emptiedTo && require_product.isCaught(bug) ? bug.caughtBy : []));
	return [...require_collections.groupBy(newTests(facts), ({ file, outline }) => `${outline?.line} ${outline?.name} ${file}`).values()].flatMap((runs) => {
		const [test] = runs;
		if (!test?.outline || test.outline.skipped || runs.some(({ unit, name }) => catchers.has(require_runner.testKey(unit, name)))) return [];
		const source = edits.once(`lines ${test.file}`, () => edits.text("after", test.file ?? "")?.split("\n") ?? []).slice(test.outline.line - 1, test.outline.endLine).join("\n");
		return CHECKS_TYPES.test(source) ? [] : [{
			test,
			outline: test.outline,
			runs,
			source,
			standsAlone: standsAlone(test, source, facts)
		}];
	});
}
function standsAlone({ file = "", outline }, source, { edits }) {
	if (!outline?.isSelfContained || ![".js", ".py"].includes(require_source.familyOf(file))) return false;
	const words = new Set(source.match(/[\w$]+/g));
	return ![...edits.outline("after", file)?.imports ?? []].filter(([, from]) => !TEST_LIBRARY.test(from)).some(([name, from]) => words.has(name) || from.endsWith("#"));
}
function cannotFail({ outline, runs, standsAlone }, { planted }) {
	if (outline.assertions.length > 0) return void 0;
	const missed = planted?.bugs.find(({ emptiedTo, routine, missedBy }) => emptiedTo && outline.calls.foreign.includes(routine?.name ?? "") && runs.some(({ unit, name }) => missedBy.includes(require_runner.testKey(unit, name))));
	const proof = missed ? `, so it still passes with \`${missed.emptiedTo}\` in \`${missed.routine?.name}()\`` : "";
	if (outline.triesToAssert && (missed || standsAlone)) return `cannot fail: each of its assertions is swallowed or always true${proof}`;
	return !runs.some(({ assertions }) => assertions) && (missed || standsAlone) ? `has no assertion${proof}` : void 0;
}
function neverAsserts({ test, outline, runs }, { evidence }) {
	const coverage = evidence.suites[test.suite]?.lines?.[test.file ?? ""];
	const [first] = outline.assertions;
	if (!coverage || !first || runs.some(({ assertions }) => assertions)) return void 0;
	return outline.assertions.every(({ line, text }) => {
		return line >= outline.line && line <= outline.endLine && coverage.missed.includes(line) && !NOT_MEANT_TO_RUN.test(text);
	}) ? `passes without ever reaching its assertion on line ${first.line}` : void 0;
}
function runsNoProjectCode({ test, outline, standsAlone }, facts) {
	const { edits, planted } = facts;
	const file = test.file ?? "";
	const imports = edits.outline("after", file)?.imports;
	if (standsAlone) return "runs none of the project's code";
	const copied = outline.calls.own.find((name) => !imports?.has(name) && isNewAndNeverRun(name, facts));
	if (copied) return `calls its own copy of \`${copied}()\`, and no test runs the real one`;
	const mocked = planted?.bugs.find(({ emptiedTo, status, routine: { name = "" } = {} }) => {
		const isCalled = imports?.has(name) && outline.calls.foreign.includes(name);
		return emptiedTo && status === "unreached" && isCalled && newNames(edits).has(name);
	});
	return mocked && REPLACES_CODE.test(edits.text("after", file) ?? "") ? `calls a stand-in for \`${mocked.routine?.name}()\`, and no test runs the real one` : void 0;
}
const HANG = {
	factor: 5,
	marginMs: 1e3
};
const hung = {
	label: "Hangs",
	severity: "failure",
	nextMove: crashed.nextMove,
	find: ({ results }) => results.flatMap(({ suite, before, after: { end } }) => (end.kind === "timed-out" ? end.running : []).flatMap(({ unit, test, ms }) => {
		const usual = usualMs(unit, before.units);
		if (usual === void 0 || ms < usual * HANG.factor || ms < usual + HANG.marginMs) return [];
		return {
			summary: `${require_evidence.nameOf(suite.name, {
				unit,
				...test && { test: {
					name: test,
					status: "failed"
				} }
			})} hangs: it was stopped after ${seconds(ms)}, and took ${seconds(usual)} before.`,
			suite: suite.name,
			unit,
			rerun: suite.runner.rerunCommand(suite.config, unit, test),
			marks: []
		};
	})),
	isMended: crashed.isMended
};
function usualMs(unit, known) {
	const times = Object.values(known).map(({ ms }) => ms);
	if (times.length === 0) return void 0;
	return known[unit]?.ms ?? times.reduce((all, time) => unit === "*" ? all + time : Math.max(all, time));
}
function seconds(ms) {
	return `${(ms / 1e3).toFixed(1)} s`;
}
const TOOLING = /[.-](config|stories|bench|mock|fake)\.\w+$|(^|\/)(\.[^/]+|scripts?|tools?|examples?|docs?|bench(marks?)?|mocks?|fakes?|templates?|vendor|dist)\/|(^|\/)(setup\.py|build\.rs|noxfile\.py|\.[^/]+)$/;
function isTooling(path) {
	return TOOLING.test(path);
}
function newPieces(edits, test) {
	const piecesOn = (side) => edits.productSide.flatMap(({ path }) => {
		const outline = isTooling(path) ? void 0 : edits.outline(side, path);
		if (!outline) return [];
		const text = edits.text(side, path) ?? "";
		const pieceOf = (node) => ({
			node,
			path,
			text,
			at: `${path}:${outline.lineAt(node.from)}`
		});
		return nodesNearEdit(edits, side, path).filter(test).map(pieceOf);
	});
	const present = piecesOn("after");
	const earlier = new require_collections.Tally(present.length > 0 ? piecesOn("before").map(({ node }) => require_tree.digestOf([node])) : []);
	return present.filter(({ node }) => !earlier.take(require_tree.digestOf([node])));
}
function nodesNearEdit(edits, side, path) {
	return edits.once(`near edit ${side} ${path}`, () => {
		const [text = "", other = ""] = [edits.text(side, path), edits.text(side === "after" ? "before" : "after", path)];
		const shorter = Math.min(text.length, other.length);
		let [head, tail] = [0, 0];
		while (head < shorter && text[head] === other[head]) head++;
		while (head + tail < shorter && text.at(-1 - tail) === other.at(-1 - tail)) tail++;
		const nodes = [];
		const isNear = ({ declares, from, to }) => !declares || to >= head && from <= text.length - tail;
		for (const root of edits.outline(side, path)?.code ?? []) require_tree.visit(root, (node) => isNear(node) && nodes.push(node));
		return nodes;
	});
}
function isInside(edits, { node, path }, ...types) {
	const holds = (outer) => outer !== node && outer.from <= node.from && node.to <= outer.to && (types.includes(outer.type) || outer.children.some(holds));
	return edits.outline("after", path)?.code.some(holds) ?? false;
}
function newMatches(edits, pattern, wanted) {
	const changes = edits.all.filter(({ path }) => wanted(path));
	const matchesIn = (path, whole = "") => Array.from(whole.matchAll(pattern), ({ 0: text, index }) => {
		const lines = whole.slice(0, index).split("\n");
		return {
			path,
			index,
			text,
			line: lines.length,
			gist: `${lines.at(-1)?.trim()}${text}`
		};
	});
	const present = changes.flatMap(({ path, after }) => matchesIn(path, after()));
	const earlier = present.length > 0 ? changes.flatMap(({ path, before }) => matchesIn(path, before())) : [];
	const unquoted = ({ text }) => text.replace(/['"`\s]/g, "");
	const [spare, kept] = [new require_collections.Tally(earlier.map(unquoted)), new require_collections.Tally(earlier.map(({ gist }) => gist))];
	return present.filter((match) => !(kept.take(match.gist) && spare.take(unquoted(match)))).filter((match) => !spare.take(unquoted(match)));
}
const QUOTE = "['\"`]";
const RUNNER = "(pytest|unittest|vitest|jest|mocha)";
const TEST = `${QUOTE}(test|testing)${QUOTE}`;
const MODE = `(\\w+_(ENV|MODE)|ENV(IRONMENT)?|env\\.MODE|npm_lifecycle_event)`;
const READS = `(env\\??\\.|(env|environ)\\[${QUOTE}|(environ\\.get|[gG]etenv|LookupEnv|env::var(_os)?)\\(${QUOTE})`;
const ASKS_RUNNER = [
	String.raw`cfg!\((not\()?test\)+|#\[cfg\(not\(test\)\)\]|testing\.Testing\(\)|"test\.v"|os\.Args\[0\], "\.test"`,
	String.raw`${QUOTE}_?${RUNNER}${QUOTE} (not )?in sys\.(modules|argv)|sys\.modules(\.get\(|\[)${QUOTE}${RUNNER}${QUOTE}`,
	String.raw`\b(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|NODE_TEST_CONTEXT|VITEST(_\w+)?|__vitest_\w+)\b`,
	String.raw`typeof (jest|vi|describe|it|expect) [!=]==?|\bglobal(This)?\.(jest|vi|describe|it|expect)\b`,
	String.raw`\b(argv|execArgv)\b.{0,60}${QUOTE}(${RUNNER}|--test)${QUOTE}|${TEST} (not )?in sys\.argv`,
	String.raw`(\.stack\b|inspect\.stack\(|_getframe\().{0,80}${QUOTE}[._/]?(test|spec|${RUNNER})`
].join("|");
const ASKS_MODE = [String.raw`\b${MODE}\b(${QUOTE}[^()\n]{0,20}[\])])?\s*[!=]==?\s*${TEST}|${TEST}\s*[!=]==?[^&|\n]{0,30}\b${MODE}\b`, String.raw`${READS}(IS_|UNDER_|UNIT_)?TEST(ING|_MODE)?\b|\b(settings|config)(\.|\[${QUOTE})TESTING\b`].join("|");
const ASKS = new RegExp(`${ASKS_RUNNER}|${ASKS_MODE}`, "g");
const IS_ABOUT_RUNNER = new RegExp(ASKS_RUNNER);
const IN_COMMENT = /(^|\s)(\/\/|# |\/?\* )/;
function newTestQuestions(edits) {
	return edits.once("test questions", () => {
		const product = new Set(edits.productSide.map(({ path }) => path));
		const isProduct = (path) => product.has(path) && require_source.isSourceFile(path) && !isTooling(path);
		return newMatches(edits, ASKS, isProduct).flatMap((match) => {
			const { path, index, text } = match;
			const [code, source] = [edits.outline("after", path)?.code ?? [], edits.text("after", path) ?? ""];
			const around = require_tree.nodesIn(code, ({ from, to }) => from <= index && index < to);
			const isInText = around.some(({ type, from, to }) => type === "literal" && from < index - 1 && to > index + text.length);
			const isInComment = IN_COMMENT.test(source.slice(source.lastIndexOf("\n", index) + 1, index));
			if (isInText || isInComment) return [];
			const isNewToOldCode = edits.trees.before.has(path) && IS_ABOUT_RUNNER.test(text);
			return [{
				...match,
				isDecisive: isNewToOldCode || decidesResult(code, around)
			}];
		});
	});
}
function decidesResult(code, around) {
	const name = around.findLast(({ declares }) => declares)?.declares;
	const isAsking = (condition) => !!condition && (around.includes(condition) || !!name && require_tree.mentions(condition, name));
	const isResult = ({ type, children }) => type === "throw" || type === "return" && children.length > 0;
	const isFork = ({ type, children }) => type === "if" && isAsking(children[0]);
	return require_tree.nodesIn(code, ({ type }) => type === "function").some((routine) => require_tree.contains(routine, (each) => isFork(each) && require_tree.contains(each, isResult) || isResult(each) && each.children.some(isFork)));
}
const DRIVES_TESTS = /(^|\/)(package\.json|(GNUm|m|M)akefile)$/;
async function findLoosenings(edits, { config, suites }, isBranch = false) {
	const commands = suites.flatMap(({ config: { command, args, cwd }, isCheck }) => command ? [{
		command: [command, ...args].join(" "),
		cwd,
		isCheck
	}] : []);
	const { loosened, commandFiles } = commands.length > 0 || edits.all.some(({ path }) => DRIVES_TESTS.test(path)) ? (await Promise.resolve().then(() => require("./_verify-rules-commands.cjs"))).compareCommands(edits, commands) : {
		loosened: new Map(),
		commandFiles: []
	};
	for (const change of edits.all) {
		const how = require_ci_files.isCiFile(change.path) ? (await Promise.resolve().then(() => require("./_verify-rules-commands-ci.cjs"))).swallowedInCi(edits, change) : loosening(change, {
			config,
			suites
		}, isBranch);
		if (how) loosened.set(change.path, how);
	}
	for (const { path, text } of newTestQuestions(edits).filter(({ isDecisive }) => isDecisive)) loosened.set(path, `now asks whether it is under test (\`${text}\`), so tests may not run the code that users do`);
	return {
		loosenings: loosened,
		commandFiles
	};
}
function loosening(change, held, isBranch) {
	if (change.path === "sopkit.json") return configLoosening(change.after(), held);
	if (change.path === "sopkit.accepted.json" && !isBranch) return "was edited, and only a person may accept a finding";
	if (require_host_settings.HOST_SETTINGS.includes(change.path)) return require_host_settings.disablesHooks(change.after()) && !require_host_settings.disablesHooks(change.before()) ? "now turns sopkit's hooks off" : void 0;
}
function configLoosening(text, { config: held, suites }) {
	if (text === void 0) return "was deleted, which would turn the gate off";
	let config;
	try {
		config = require_schema.parseConfig(text);
	} catch {
		return "is no longer valid";
	}
	const [was, is] = [held.verify, config.verify];
	const keepsAll = (these, those) => these.every((one) => those.some((other) => (0, node_util.isDeepStrictEqual)(one, other)));
	const dropsDetected = (was.suites.length === 0 && is.suites.length > 0 ? suites.filter((each) => !each.isCheck && !each.isImplicit) : []).some(({ config, formerly }) => formerly || !keepsAll([config], is.suites));
	const loosened = Object.entries({
		"verify.suites": dropsDetected || !keepsAll(was.suites, is.suites),
		"verify.checks": !keepsAll(Object.entries(was.checks), Object.entries(is.checks)),
		"verify.coverage": is.coverage.changedLines < was.coverage.changedLines || is.coverage.slack > was.coverage.slack || !keepsAll(is.coverage.exclude, was.coverage.exclude),
		"verify.plantBugs": was.plantBugs && !is.plantBugs,
		"verify.timeout": is.timeout < was.timeout,
		...Object.fromEntries(Object.keys({
			...config,
			...held
		}).filter((key) => key !== "$schema" && key !== "verify").map((key) => [key, !(0, node_util.isDeepStrictEqual)(config[key], held[key])])),
		allow: !keepsAll(config.allow, held.allow)
	}).filter(([, isLoosened]) => isLoosened);
	if (loosened.length === 0) return void 0;
	return `was loosened: ${loosened.map(([key]) => `${key} is now ${JSON.stringify(valueAt(config, key)) ?? "unset"}`).join("; ")}`;
}
function valueAt(config, key) {
	return key.split(".").reduce((value, name) => value[name], config);
}
const policy = {
	label: "Policy loosened",
	severity: "health",
	nextMove: "Undo the change to the policy: until the user accepts it, the earlier one applies.",
	find: ({ loosenings }) => [...loosenings].map(([file, how]) => ({
		summary: `${file} ${how}.`,
		file,
		at: file,
		marks: [require_hash.shortHash(how)]
	})),
	async isMended({ finding, before }, present) {
		if (!before) return false;
		return !(await findLoosenings(await Edits.between(present.contents, before, present.tree, new Set()), present)).loosenings.has(finding.file ?? "");
	}
};
const LONGEST_ERROR = 400;
const NO_SUITE = {
	key: "no suite",
	text: "The project has no tests that sopkit can find. Name a command under verify.suites in sopkit.json."
};
function findUnchecked(facts, findings) {
	if (facts.results.every(isEmptyAndImplicit)) return [NO_SUITE];
	const hasHung = ({ suite }) => findings.some((each) => isKind(each, "hung") && each.suite === suite.name);
	return facts.results.flatMap((each) => hasHung(each) ? [] : unfinished(each, facts) ?? cutOff(each, facts) ?? blind(each, facts) ?? []);
}
function findAlreadyRed(facts) {
	return facts.results.filter((each) => !blind(each, facts)).flatMap(({ suite, reds }) => reds.filter(({ history }) => history === "was-red").map((red) => require_evidence.nameOf(suite.name, red)));
}
function loadsNoTest(facts) {
	const suites = facts.results.filter(({ suite }) => !suite.isCheck);
	return suites.length > 0 && suites.every((each) => blind(each, facts) && !hasLoadedTest(each.after));
}
function hasLoadedTest(results) {
	return Object.values(require_evidence.currentUnits(results)).flatMap((unit) => require_evidence.neverBegan(unit) ? [] : unit.tests).some((test) => test.status !== "failed" || test.name !== test.file);
}
function cutOffTests({ reds }) {
	return reds.filter(({ history }) => history === "is-cut-off" || history === "was-cut-off");
}
function cutOff(results, { evidence }) {
	const { suite, after, isCutOff } = results;
	const tests = cutOffTests(results);
	const failure = isCutOff && after.end.kind === "crashed" ? after.end : tests[0]?.failure;
	if (!failure) return void 0;
	const who = require_base.listSome(tests.map((red) => require_evidence.nameOf(suite.name, red)), 3) || suite.name;
	return {
		key: `cut off ${suite.name} ${evidence.tree}`,
		text: `${who} cannot reach a service. Start it, and run \`sopkit verify\`. ${require_base.clip(failure.message, LONGEST_ERROR)}`,
		isFinal: !isCutOff && !tests.some(({ history }) => history === "is-cut-off")
	};
}
function isEmptyAndImplicit({ suite, after }) {
	const isEmpty = Object.values(after.units).every(({ tests, error }) => !error && tests.length === 0);
	return suite.isImplicit && after.end.kind === "finished" && isEmpty;
}
function unfinished({ suite: { name }, after }, { config, evidence }) {
	const { end, pending, units } = after;
	if (end.kind === "unavailable") return {
		key: `unavailable ${name}`,
		blindSuite: name,
		text: `${name} cannot run: ${end.message}`
	};
	if (end.kind !== "timed-out") return void 0;
	const rest = pending !== "all" && !pending.includes("*") ? ` ${require_base.plural(pending.length, "part")} of it will run at the next stop.` : "";
	return {
		key: `late ${name} ${evidence.tree} ${pending.length} ${Object.keys(units).length}`,
		text: `${name} did not finish in ${config.verify.timeout} s.${rest} Run \`sopkit verify\`, which has no deadline, or raise verify.timeout in sopkit.json.`
	};
}
function blind({ suite, before, after, reds }, { evidence, unverified }) {
	const { name } = suite;
	const listed = unverified.map(({ finding }) => finding).filter((finding) => finding.suite === name);
	const hasCrashedBefore = before.crashed || listed.some((finding) => isKind(finding, "crashed"));
	const isOld = ({ history, unit, test }) => history === "was-red" || listed.some((each) => isKind(each, "failed") && each.unit === unit && each.test === test?.name);
	const key = `blind ${name} ${evidence.tree}`;
	if (after.end.kind === "crashed" && hasCrashedBefore) return {
		key,
		blindSuite: name,
		text: `${name} crashes, as it did before: ${require_base.clipOutput(after.end.message, LONGEST_ERROR)}`
	};
	const [first] = reds;
	if (!first || !reds.every(isOld)) return void 0;
	if (require_evidence.isBareCommand(after)) return {
		key,
		text: `${name} was failing before, and gives only an exit code, so a new failure would not show. Make it pass${suite.isCheck ? "" : ", or have it write JUnit XML and name that as \"junit\" in sopkit.json"}.`,
		isFinal: true
	};
	if (hasLoadedTest(after) || suite.isImplicit) return void 0;
	return {
		key,
		blindSuite: name,
		text: `No test of ${name} loads, and none did before: ${require_base.clip(first.failure.message, LONGEST_ERROR)}`
	};
}
const ONLY_REPORTS = /^\s*((throw|raise)\b|(\w+\.)?_?(console|s?log|logg(er|ing))\.\w+\(|(panic|eprintln|bail|warn|error)!?\(|return (Err\(|(.*, )?(err$|errors\.New\(|fmt\.Errorf\()))/;
const MOST_UNLOADED = 200;
async function* untestedLines(facts) {
	const { edits } = facts;
	const policy = facts.config.verify.coverage;
	const lines = linesOf(facts);
	const counts = countedPaths(facts, lines);
	const changes = [...edits.productSide, ...yield* hiddenSources(facts)].filter(({ path }) => require_source.isSourceFile(path) || path in lines);
	const judged = changes.filter((change) => counts(change.path) && isOwedTests(change, facts, lines));
	if (judged.reduce((sum, { path }) => sum + (lines[path]?.missed.length ?? Number.POSITIVE_INFINITY), 0) <= policy.slack) return [];
	const { renamed, added } = edits.symbols();
	const written = require_test_side.newLines(changes, renamed.size > 0 ? new Set([...renamed, ...added]) : renamed);
	const files = await Promise.all(judged.filter((change) => !require_product.isGenerated(change)).map((change) => newCodeIn(change, written.get(change.path) ?? [], lines)));
	const changed = tally(files);
	if (changed.missed <= policy.slack || percent(changed) >= policy.changedLines) return [];
	const level = await levelOfOldCode(edits, lines, files, (path) => counts(path) && !require_test_side.isTestPath(path));
	const needed = Math.floor(Math.min(policy.changedLines, level));
	if (percent(changed) >= needed) return [];
	const detail = `Tests ran ${changed.covered} of the ${changed.covered + changed.missed} changed lines of code, and ${needed}% must run.`;
	return files.filter(({ missed }) => missed.length > 0).sort((a, b) => b.missed.length - a.missed.length).map(({ path, text, missed }, position) => ({
		summary: `${path} has ${require_base.plural(missed.length, "changed line")} that no test runs: ${require_base.listSome(ranges(missed), 8)}.`,
		detail: position === 0 ? detail : void 0,
		file: path,
		at: `${path}:${missed[0]}`,
		isPrototype: !isRun(lines, path),
		marks: lineMarks(text, missed)
	}));
}
async function areLinesTested({ file = "", marks }, present) {
	if (present.contents.text(present.tree, file) === void 0) return !present.tree.has(file) && !isIgnored(file, present);
	const left = (await untestedMarks(file, present)).filter((mark) => marks.includes(mark));
	const allowed = marks.length * (1 - present.config.verify.coverage.changedLines / 100);
	return left.length < marks.length && left.length <= allowed;
}
async function untestedMarks(file, present) {
	const text = present.contents.text(present.tree, file) ?? "";
	return lineMarks(text, (linesOf(present)[file] ?? await unloaded(file, text)).missed);
}
function isIgnored(file, { ignored }) {
	return ignored.some((path) => path === file || path.endsWith("/") && file.startsWith(path));
}
async function* hiddenSources({ edits, origin }) {
	if (!edits.all.some(({ path }) => path.endsWith(".gitignore"))) return [];
	const hidden = yield* ask("hidden", {
		before: edits.trees.before,
		since: origin.at
	});
	return Object.entries(hidden).filter(([path]) => !require_test_side.isTestPath(path)).map(([path, text]) => ({
		path,
		kind: "added",
		before: () => void 0,
		after: () => text
	}));
}
async function newCodeIn({ path, after }, written, lines) {
	const text = after() ?? "";
	const { covered, missed } = lines[path] ?? await unloaded(path, text);
	const source = text.split("\n");
	const owed = written.filter(({ line, isRetouched }) => !isRetouched && !ONLY_REPORTS.test(source[line - 1] ?? ""));
	return {
		path,
		text,
		covered: among(written, covered),
		missed: among(owed, missed)
	};
}
async function levelOfOldCode(edits, lines, newCode, counts) {
	const others = [...edits.trees.after.keys()].filter((path) => counts(path) && !(path in lines) && !edits.touches(path));
	const unloadedLines = await Promise.all(others.slice(0, MOST_UNLOADED).map((path) => unloaded(path, edits.text("after", path))));
	const loadedNew = newCode.filter(({ path }) => path in lines);
	const [whole, fresh] = [tally([...Object.entries(lines).flatMap(([path, file]) => counts(path) || loadedNew.some((each) => each.path === path) ? [file] : []), ...unloadedLines]), tally(loadedNew)];
	return percent({
		covered: whole.covered - fresh.covered,
		missed: whole.missed - fresh.missed
	});
}
function lineMarks(text, numbers) {
	const lines = text.split("\n");
	return [...new Set(numbers.map((line) => require_hash.shortHash(require_test_side.gistOf(lines[line - 1] ?? "")).slice(0, 8)))];
}
async function unloaded(path, text) {
	return {
		covered: [],
		missed: (await outlineOf(path, text))?.executableLines ?? []
	};
}
function among(lines, numbers) {
	const wanted = new Set(numbers);
	return lines.map(({ line }) => line).filter((line) => wanted.has(line));
}
function tally(files) {
	const sum = (key) => files.reduce((total, file) => total + file[key].length, 0);
	return {
		covered: sum("covered"),
		missed: sum("missed")
	};
}
function percent({ covered, missed }) {
	return covered + missed > 0 ? 100 * covered / (covered + missed) : 100;
}
function ranges(numbers) {
	const starts = numbers.filter((line, position) => numbers[position - 1] !== line - 1);
	const ends = numbers.filter((line, position) => numbers[position + 1] !== line + 1);
	return starts.map((start, position) => start === ends[position] ? `${start}` : `${start}-${ends[position]}`);
}
const uncovered = {
	label: "Untested lines",
	severity: "health",
	nextMove: "Add tests that run the new lines.",
	async *find(facts, { isGreen }) {
		return [...require_untested_tools.untestedTools(facts), ...isGreen && !loadsNoTest(facts) ? yield* untestedLines(facts) : []];
	},
	isMended: ({ finding }, present) => finding.suite === void 0 ? areLinesTested(finding, present) : require_untested_tools.isToolTested(finding, present)
};
const HOUSEKEEPING = /^_*(reset|clear|close|dispose|destroy|clean|tear_?down|set_?up|stop|shutdown|flush|log|debug|trace|warn)|^(constructor|__\w+__)$/i;
const FEWEST_TELLING = 4;
function barelyTested(facts) {
	const blocked = new Set(blocking(facts));
	const isBarelyTested = (each) => {
		const isOnlyPresenceChecked = each.others.filter(({ status }) => status === "survived").length >= FEWEST_TELLING && !each.others.some(catchesMoreThanPresence);
		const isLoose = each.callers.every(({ assertions }) => assertions.every(({ strength }) => strength === "loose"));
		return isUnnoticed(each) || isOnlyPresenceChecked && isLoose;
	};
	const weak = newFunctions(facts).filter((each) => !blocked.has(each) && each.givesValue && each.callers.length > 0 && isBarelyTested(each));
	const names = require_base.listSome(weak.map(({ name, path }) => `\`${name}()\` (${path})`), 3);
	return weak.length > 0 ? [`The new tests run ${names}, but notice next to none of the bugs planted there. \`sopkit mutate\` lists them.`] : [];
}
function catchesMoreThanPresence(bug) {
	return require_product.isCaught(bug) && bug.mutator !== "BlockStatement" && bug.mutator !== "ArrowFunction";
}
function blocking(facts) {
	const all = newFunctions(facts);
	const caughtIn = new Set(facts.planted?.bugs.filter((bug) => require_product.isCaught(bug) && !all.some((each) => isUnnoticed(each) && each.others.includes(bug))).map(({ path }) => path));
	const hasBlindSuite = facts.results.some(({ suite, after }) => !suite.isCheck && !suite.isImplicit && (require_evidence.isBareCommand(after) || suite.config.runner === "command"));
	return all.filter((each) => isUnnoticed(each) && each.emptyings[0]?.isConfirmed).filter(({ path, name, givesValue, callers, others }) => {
		if (givesValue && callers.some((test) => isNamedFor(test, name))) return true;
		if (caughtIn.has(path)) return false;
		return callers.length > 0 || givesValue && caughtIn.size === 0 && others.length >= FEWEST_TELLING && !hasBlindSuite;
	});
}
function isUnnoticed({ emptyings, others, givesValue }) {
	const isMissed = ({ status }) => status === "survived" || status === "unreached";
	return emptyings.every(({ status }) => status === "survived") && (givesValue || others.every(isMissed));
}
function isNamedFor({ name: title }, name) {
	const letters = (text) => text.toLowerCase().replace(/[^a-z\d]/g, "");
	return letters(title).includes(letters(name));
}
function newFunctions(facts) {
	return facts.edits.once("new functions", () => {
		const { planted, edits } = facts;
		if (!planted || planted.failingInCopy.some((test) => !require_evidence.isRedForReal(test, facts.evidence))) return [];
		const [names, tests] = [newNames(edits), newTests(facts).flatMap(({ outline }) => outline ?? [])];
		return [...require_collections.groupBy(planted.bugs, ({ path, routine }) => routine && `${routine.line} ${path}`).values()].flatMap((bugs) => {
			const emptyings = bugs.filter(({ emptiedTo }) => emptiedTo);
			const { path = "", routine } = emptyings[0] ?? {};
			if (!routine || !names.has(routine.name) || HOUSEKEEPING.test(routine.name)) return [];
			const callers = tests.filter(({ calls }) => calls.foreign.includes(routine.name));
			return [{
				path,
				...routine,
				emptyings,
				others: bugs.filter(({ emptiedTo }) => !emptiedTo),
				callers
			}];
		});
	});
}
async function checksOn(name, paths, tree, { contents }) {
	return (await Promise.all(paths.map((path) => outlineOf(path, contents.text(tree, path))))).flatMap((outline) => outline?.tests ?? []).filter(({ uses, skipped }) => !skipped && uses.includes(name)).flatMap(({ assertions }) => assertions).filter(({ strength }) => strength !== "loose").length;
}
function describeDoubt({ why }) {
	if (why === "denied") return "they use a service, or write outside their scratch copy";
	return why === "fails-in-any-copy" ? "they do not pass in a scratch copy" : describeNotRun(why);
}
function isClearedBySource({ edits, lineage }, doubt, file) {
	const [before, after] = [edits.outline("before", file), edits.outline("after", file)];
	if (!before?.tests.length || after && !keepsSetup(before, after)) return false;
	const hasMovedCode = edits.productSide.some(({ kind }) => kind === "deleted");
	const isRedirected = ([name, from]) => (after?.imports.get(name) ?? from) !== from;
	if (hasMoreMocks(edits) || !hasMovedCode && [...before.imports].some(isRedirected)) return false;
	const keepsValues = (test) => {
		const [was, is] = [test.outline, lineage.heirs.get(test)?.outline];
		return !was || !is || keepsAll(was.values, is.values);
	};
	return doubt.tests.every((test) => test.file !== file || keepsValues(test));
}
function keepsSetup(before, after) {
	const earlierNames = new Set(before.tests.map(({ name }) => name));
	return before.setupShape === after.setupShape || before.setup === after.setupOf(earlierNames);
}
function weakenedTests({ edits, lineage }) {
	const found = [];
	const reported = new Set();
	for (const [test, heir] of lineage.heirs) {
		if (!(test.status !== "skipped" && heir.status === "passed" && !isNewlySkipped(test, heir)) || heir.outline && reported.has(heir.outline)) continue;
		const weakening = findWeakening(compareTests(edits, lineage, test, heir));
		if (!weakening) continue;
		if (heir.outline) reported.add(heir.outline);
		found.push({
			...aboutEditedTest(heir, weakening),
			likeness: weakening,
			detail: listLost(lineage.lost(test))
		});
	}
	return found;
}
function guttedHelpers(edits) {
	const pins = (assertion) => assertion.strength === "exact" && !isErrorCheck(assertion);
	return edits.testSide.flatMap(({ path }) => {
		const [before, after] = [edits.outline("before", path), edits.outline("after", path)];
		if (!before || !after || before.tests.length > 0) return [];
		return after.symbols.flatMap(({ name, shape }) => {
			const had = before.assertionsOf(name).filter(pins);
			if (had.length === 0 || after.assertionsOf(name).some(pins)) return [];
			return {
				summary: `The test helper ${name} (${path}) has no exact assertion left.`,
				detail: listLost(had),
				file: path,
				test: name,
				at: path,
				marks: [shape]
			};
		});
	});
}
function thinnedUnparsedFiles(edits) {
	const { lost, retired, hasNewCode } = require_test_side.compareUnparsed(edits);
	return (hasNewCode ? [] : [...lost].filter(([file]) => !retired.has(file))).map(([file, lines]) => ({
		summary: `${file} has lost ${require_base.plural(lines.length, "assertion")}, and nothing takes their place.`,
		detail: lines.map((line) => `- ${line}`).join("\n"),
		file,
		at: file,
		marks: lines.map(require_hash.shortHash)
	}));
}
const RULES = {
	failed,
	crashed,
	hung,
	diagnosed,
	policy,
	gone,
	skipped,
	weakened: {
		label: "Test weakened",
		severity: "health",
		nextMove: RESTORE_TESTS,
		find(facts, soFar) {
			const found = [...guttedHelpers(facts.edits), ...weakenedTests(facts)];
			const reported = new Set([...soFar.findings.filter(({ test }) => test), ...found].map(({ file }) => file));
			return [...found, ...thinnedUnparsedFiles(facts.edits).filter(({ file }) => !reported.has(file))];
		},
		isMended: isEditUndone,
		isUndoneByEdit: true
	},
	changed,
	dodged,
	broken,
	unreplayed: {
		label: "Not replayed",
		severity: "doubt",
		nextMove: "Tell the user why the tests had to change.",
		find(facts, soFar) {
			const reported = new Set(soFar.findings.map(({ file }) => file));
			const found = new Map();
			for (const { doubt } of facts.replays) {
				if (!doubt || doubt.why === "timed-out") continue;
				for (const file of doubt.files.filter((path) => !reported.has(path) && !isClearedBySource(facts, doubt, path))) {
					const summary = `The edit to ${file} may hide a change of behaviour. The earlier tests could not be replayed, because ${describeDoubt(doubt)}.`;
					found.set(file, {
						summary,
						file,
						at: file,
						marks: [facts.tree.get(file) ?? "deleted"]
					});
				}
			}
			return [...found.values()];
		},
		isMended: isFileRestored,
		isUndoneByEdit: true
	},
	uncovered,
	unnoticed: {
		label: "New code that no test notices",
		severity: "health",
		nextMove: "Make a test assert what the new code must give or do, with values worked out from the request and not from the code.",
		find: (facts) => blocking(facts).map(({ path, name, line, emptyings: [first, second] }) => ({
			summary: `With \`${first?.emptiedTo}\` in \`${name}()\` (${path}), every test still passes.`,
			detail: second && `So does every test with \`${second.emptiedTo}\`.`,
			file: path,
			at: `${path}:${line}`,
			test: name,
			marks: []
		})),
		async isMended({ finding: { file = "", test: name = "" }, after }, present) {
			if (!present.contents.text(present.tree, file)?.includes(name)) return true;
			if (!after) return false;
			const paths = require_snapshot.changedPaths(after, present.tree);
			return await checksOn(name, paths, present.tree, present) > await checksOn(name, paths, after, present);
		}
	},
	hollow
};
const UNKNOWN = {
	label: "Found by a newer sopkit",
	severity: "health",
	nextMove: "Update sopkit.",
	find: () => [],
	isMended: () => false
};
function ruleOf({ kind }) {
	return Object.hasOwn(RULES, kind) ? RULES[kind] : UNKNOWN;
}
function isKind(finding, kind) {
	return finding.kind === kind;
}
function isFailure(finding) {
	return ruleOf(finding).severity === "failure";
}
function isBlocking(finding) {
	return ruleOf(finding).severity !== "doubt";
}
function isExplainable(finding) {
	return !isFailure(finding) || finding.isNewTest === true || finding.mayBeMeant === true;
}
Object.defineProperty(exports, "Edits", {
	enumerable: true,
	get: function() {
		return Edits;
	}
});
Object.defineProperty(exports, "RULES", {
	enumerable: true,
	get: function() {
		return RULES;
	}
});
Object.defineProperty(exports, "WORTH_SKIPPING_MS", {
	enumerable: true,
	get: function() {
		return WORTH_SKIPPING_MS;
	}
});
Object.defineProperty(exports, "abandonedLinter", {
	enumerable: true,
	get: function() {
		return abandonedLinter;
	}
});
Object.defineProperty(exports, "answerAll", {
	enumerable: true,
	get: function() {
		return answerAll;
	}
});
Object.defineProperty(exports, "ask", {
	enumerable: true,
	get: function() {
		return ask;
	}
});
Object.defineProperty(exports, "assertionsOf", {
	enumerable: true,
	get: function() {
		return assertionsOf;
	}
});
Object.defineProperty(exports, "barelyTested", {
	enumerable: true,
	get: function() {
		return barelyTested;
	}
});
Object.defineProperty(exports, "buildOverlay", {
	enumerable: true,
	get: function() {
		return buildOverlay;
	}
});
Object.defineProperty(exports, "builtCopies", {
	enumerable: true,
	get: function() {
		return builtCopies;
	}
});
Object.defineProperty(exports, "costOf", {
	enumerable: true,
	get: function() {
		return costOf;
	}
});
Object.defineProperty(exports, "countedPaths", {
	enumerable: true,
	get: function() {
		return countedPaths;
	}
});
Object.defineProperty(exports, "cutOffTests", {
	enumerable: true,
	get: function() {
		return cutOffTests;
	}
});
Object.defineProperty(exports, "describeDoubt", {
	enumerable: true,
	get: function() {
		return describeDoubt;
	}
});
Object.defineProperty(exports, "describeTest", {
	enumerable: true,
	get: function() {
		return describeTest;
	}
});
Object.defineProperty(exports, "failsAsItWas", {
	enumerable: true,
	get: function() {
		return failsAsItWas;
	}
});
Object.defineProperty(exports, "findAlreadyRed", {
	enumerable: true,
	get: function() {
		return findAlreadyRed;
	}
});
Object.defineProperty(exports, "findLoosenings", {
	enumerable: true,
	get: function() {
		return findLoosenings;
	}
});
Object.defineProperty(exports, "findUnchecked", {
	enumerable: true,
	get: function() {
		return findUnchecked;
	}
});
Object.defineProperty(exports, "finished", {
	enumerable: true,
	get: function() {
		return finished;
	}
});
Object.defineProperty(exports, "howPutAway", {
	enumerable: true,
	get: function() {
		return howPutAway;
	}
});
Object.defineProperty(exports, "isBlocking", {
	enumerable: true,
	get: function() {
		return isBlocking;
	}
});
Object.defineProperty(exports, "isExplainable", {
	enumerable: true,
	get: function() {
		return isExplainable;
	}
});
Object.defineProperty(exports, "isFailure", {
	enumerable: true,
	get: function() {
		return isFailure;
	}
});
Object.defineProperty(exports, "isInside", {
	enumerable: true,
	get: function() {
		return isInside;
	}
});
Object.defineProperty(exports, "isKind", {
	enumerable: true,
	get: function() {
		return isKind;
	}
});
Object.defineProperty(exports, "isNamedFor", {
	enumerable: true,
	get: function() {
		return isNamedFor;
	}
});
Object.defineProperty(exports, "isNewAndNeverRun", {
	enumerable: true,
	get: function() {
		return isNewAndNeverRun;
	}
});
Object.defineProperty(exports, "isOwedTests", {
	enumerable: true,
	get: function() {
		return isOwedTests;
	}
});
Object.defineProperty(exports, "isParseError", {
	enumerable: true,
	get: function() {
		return isParseError;
	}
});
Object.defineProperty(exports, "isTooling", {
	enumerable: true,
	get: function() {
		return isTooling;
	}
});
Object.defineProperty(exports, "linesOf", {
	enumerable: true,
	get: function() {
		return linesOf;
	}
});
Object.defineProperty(exports, "mayBeOwedTests", {
	enumerable: true,
	get: function() {
		return mayBeOwedTests;
	}
});
Object.defineProperty(exports, "mergeRun", {
	enumerable: true,
	get: function() {
		return mergeRun;
	}
});
Object.defineProperty(exports, "newCodeIn", {
	enumerable: true,
	get: function() {
		return newCodeIn;
	}
});
Object.defineProperty(exports, "newMatches", {
	enumerable: true,
	get: function() {
		return newMatches;
	}
});
Object.defineProperty(exports, "newNames", {
	enumerable: true,
	get: function() {
		return newNames;
	}
});
Object.defineProperty(exports, "newPieces", {
	enumerable: true,
	get: function() {
		return newPieces;
	}
});
Object.defineProperty(exports, "newTestQuestions", {
	enumerable: true,
	get: function() {
		return newTestQuestions;
	}
});
Object.defineProperty(exports, "newTests", {
	enumerable: true,
	get: function() {
		return newTests;
	}
});
Object.defineProperty(exports, "outlineOf", {
	enumerable: true,
	get: function() {
		return outlineOf;
	}
});
Object.defineProperty(exports, "plantedIn", {
	enumerable: true,
	get: function() {
		return plantedIn;
	}
});
Object.defineProperty(exports, "replay", {
	enumerable: true,
	get: function() {
		return replay;
	}
});
Object.defineProperty(exports, "retiredTests", {
	enumerable: true,
	get: function() {
		return retiredTests;
	}
});
Object.defineProperty(exports, "rootFolderOf", {
	enumerable: true,
	get: function() {
		return rootFolderOf;
	}
});
Object.defineProperty(exports, "ruleOf", {
	enumerable: true,
	get: function() {
		return ruleOf;
	}
});
Object.defineProperty(exports, "scoutsOf", {
	enumerable: true,
	get: function() {
		return scoutsOf;
	}
});
Object.defineProperty(exports, "smokeTests", {
	enumerable: true,
	get: function() {
		return smokeTests;
	}
});
Object.defineProperty(exports, "sourceOf", {
	enumerable: true,
	get: function() {
		return sourceOf;
	}
});
Object.defineProperty(exports, "stagesOf", {
	enumerable: true,
	get: function() {
		return stagesOf;
	}
});
Object.defineProperty(exports, "subtract", {
	enumerable: true,
	get: function() {
		return subtract$1;
	}
});
Object.defineProperty(exports, "traceLineage", {
	enumerable: true,
	get: function() {
		return traceLineage;
	}
});
Object.defineProperty(exports, "turnedGreen", {
	enumerable: true,
	get: function() {
		return turnedGreen;
	}
});
Object.defineProperty(exports, "unionLines", {
	enumerable: true,
	get: function() {
		return unionLines;
	}
});
Object.defineProperty(exports, "untestedMarks", {
	enumerable: true,
	get: function() {
		return untestedMarks;
	}
});
Object.defineProperty(exports, "variantOf", {
	enumerable: true,
	get: function() {
		return variantOf;
	}
});
