// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_ranges = require("./_verify-runners-selection-ranges.cjs");
var select_exports = require_rolldown_runtime.__exportAll({ choose: () => choose });
const VERBS = {
	code: "loaded",
	data: "read",
	path: "looked for",
	folder: "listed",
	tree: "read files under"
};
function choose(situation) {
	const { language, memory, surroundings, changes } = situation;
	const all = (reason) => ({
		selection: { all: reason },
		edits: new Map(),
		byFunction: new Set()
	});
	const moved = Object.keys(surroundings).find((name) => surroundings[name] !== memory.surroundings[name]);
	if (moved) return all(`${moved} changed`);
	const setting = changes.find(language.isSetting);
	if (setting) return all(`${setting.path} changed`);
	const numbers = new Map(memory.inputs.map((input, number) => [input, number]));
	const edits = new Map();
	for (const change of changes) {
		const isTypeScript = memory.typed && /\.[cm]?tsx?$/.test(change.path);
		const isUnit = change.path in memory.units;
		const input = numbers.get(`code:${change.path}`);
		const edit = input !== void 0 && !isOnlyAssumed(memory, input) && !isUnit ? language.functionEdit(change, isTypeScript, situation) : void 0;
		if (edit) edits.set(change.path, edit);
		else if (isTypeScript && !isUnit && (change.kind !== "added" || /\bdeclare\b/.test(change.after() ?? ""))) return all(`the tests check types, and ${change.path} may have changed some`);
	}
	const affected = affectedInputs(situation, numbers, edits);
	const explain = (dependencies) => {
		const input = require_ranges.firstIn(dependencies.inputs, [...affected.keys()]);
		if (input !== void 0) return { text: affected.get(input) ?? "" };
		for (const { noticedBy } of edits.values()) {
			const text = noticedBy?.(dependencies);
			if (text) return { text };
		}
		for (const [path, { nameOf, changed }] of edits) {
			const ran = dependencies.ran[numbers.get(`code:${path}`) ?? -1];
			if (ran === "*") return { text: `loaded ${path}` };
			const number = require_ranges.firstIn(ran, changed);
			if (number === void 0) continue;
			const name = nameOf(number);
			return {
				text: `ran ${name ? `${name}()` : "a function"} in ${path}`,
				edit: `${path}#${number}`,
				isByFunction: true
			};
		}
		return dependencies.opaque === void 0 ? void 0 : {
			text: dependencies.opaque,
			isByFunction: true
		};
	};
	const suiteWide = explain(memory.suite);
	if (suiteWide) return all(`the suite's config or global set-up ${suiteWide.text}`);
	const reasons = [...chooseUnits(situation, explain)];
	const units = new Map(reasons.map(([unit, { text }]) => [unit, text]));
	const editsRun = new Map(reasons.flatMap(([unit, { edit }]) => edit ? [[unit, edit]] : []));
	addOneLoaderEach(units, situation, [...edits.keys()], numbers);
	const compiled = changes.find(({ path }) => language.isImportable(path));
	if (compiled) for (const unit of memory.typeTests) units.set(unit, `tests types, which ${compiled.path} may change`);
	const byFunction = new Set(reasons.flatMap(([unit, { isByFunction }]) => isByFunction ? unit : []));
	return {
		selection: {
			units,
			editsRun
		},
		edits,
		byFunction
	};
}
function chooseUnits({ memory, results, changes }, explain) {
	const changed = new Map(changes.map(({ path, kind }) => [path, { text: `was ${kind}` }]));
	const units = new Map();
	for (const unit of Object.keys({
		...results,
		...memory.units
	})) {
		const dependencies = unit in results ? memory.units[unit] : void 0;
		const reason = changed.get(unit) ?? (dependencies ? explain(dependencies) : { text: "has no record of a whole run" });
		if (reason) units.set(unit, reason);
	}
	return units;
}
function addOneLoaderEach(units, { memory, results, compiled }, paths, numbers) {
	for (const path of paths) {
		const loads = (unit) => wasSeenToLoad(memory.units[unit], numbers.get(`code:${path}`) ?? -1);
		if (compiled?.has(path) || [...units.keys()].some(loads)) continue;
		const [quickest] = Object.keys(memory.units).filter(loads).sort((a, b) => (results[a]?.ms ?? 0) - (results[b]?.ms ?? 0));
		if (quickest) units.set(quickest, `checks that ${path} still loads`);
	}
}
function wasSeenToLoad(unit, input) {
	return require_ranges.firstIn(unit?.assumed, [input]) === void 0 && require_ranges.firstIn(unit?.inputs, [input]) !== void 0;
}
function isOnlyAssumed({ units }, input) {
	const all = Object.values(units);
	return all.some((unit) => require_ranges.firstIn(unit?.assumed, [input]) !== void 0) && !all.some((unit) => wasSeenToLoad(unit, input));
}
function affectedInputs(situation, numbers, edits) {
	const { language, root, memory, changes } = situation;
	const affected = new Map();
	const add = (number) => {
		const input = memory.inputs[number ?? -1];
		if (number === void 0 || !input) return;
		const { kind, path } = require_memory.splitInput(input);
		affected.set(number, `${VERBS[kind]} ${path || "."}`);
	};
	for (const { path } of changes) {
		if (!edits.has(path)) add(numbers.get(`code:${path}`));
		add(numbers.get(`data:${path}`));
		const parts = path.split("/");
		for (let depth = 0; depth <= parts.length; depth++) add(numbers.get(`tree:${parts.slice(0, depth).join("/")}`));
	}
	require_memory.movedInputs(root, memory).forEach(add);
	for (const [number, reason] of language.unseenImports(situation, numbers, edits)) if (!affected.has(number)) affected.set(number, reason);
	return affected;
}
Object.defineProperty(exports, "choose", {
	enumerable: true,
	get: function() {
		return choose;
	}
});
Object.defineProperty(exports, "select_exports", {
	enumerable: true,
	get: function() {
		return select_exports;
	}
});
