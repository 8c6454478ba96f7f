// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_base = require("./_base.cjs");
const require_units = require("./_verify-runners-toolchain-units.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_shared_process = require("./_verify-runners-selection-shared-process.cjs");
const require_ranges = require("./_verify-runners-selection-ranges.cjs");
var recorder_exports = require_rolldown_runtime.__exportAll({ Recorder: () => Recorder });
var Recorder = class {
	#project;
	#memory;
	#numbers;
	#coverage;
	#changed;
	#paths = new Map();
	#suite = require_shared_process.emptyObservation();
	#units = new Map();
	#children = new Map();
	#processes = new Map();
	#uses = new Map();
	#scripts = new Set();
	#kinds = [];
	#modules = {
		kindOf: (input) => {
			this.#kinds[input] ??= kindOf(this.#memory, input);
			return this.#kinds[input];
		},
		stateOf: (input) => this.#coverage.keptStateOf?.(require_memory.splitInput(this.#memory.inputs[input]).path)
	};
	#measured;
	constructor(project, basis) {
		this.#project = project;
		this.#coverage = project.meter;
		this.#changed = new Set(basis?.changes.map(({ path }) => path));
		this.#memory = copyOf(basis?.memory, project.surroundings);
		this.#numbers = new Map(this.#memory.inputs.map((input, number) => [input, number]));
		if (basis) this.#bringUpToDate(basis);
		this.#measured = new Set(Object.keys(this.#memory.covered).map(Number));
	}
	plan(asked, lineup) {
		const memory = this.#memory;
		for (const unit of asked) delete memory.units[unit];
		for (const group of ["sharing", "typeTests"]) memory[group] = [...memory[group].filter((unit) => unit in memory.units), ...lineup[group] ?? []];
		for (const unit of lineup.units) memory.units[unit] = null;
		memory.typed ||= lineup.typed ?? false;
	}
	add({ unit, child, last, shared, trace }) {
		const latest = {
			...this.#observe(trace),
			ended: last
		};
		const [group, key] = child === void 0 ? [this.#units, unit] : [this.#children, child];
		const observed = key === void 0 ? this.#suite : group.get(key) ?? require_shared_process.emptyObservation();
		if (key !== void 0) group.set(key, observed);
		require_shared_process.mergeInto(observed, latest);
		for (const file of trace.opened) {
			const path = this.#pathOf(file);
			if (this.#scripts.has(path) && (shared || observed.inputs.has(this.#numberOf(`code:${path}`)))) continue;
			for (const each of [observed, latest]) each.inputs.add(this.#numberOf(`data:${path}`));
		}
		if (!shared) return;
		const process = this.#processes.get(shared.process) ?? new require_shared_process.SharedProcess(this.#modules);
		this.#processes.set(shared.process, process);
		const imports = shared.imports?.map((file) => this.#pathOf(file)).filter((path) => this.#scripts.has(path));
		const use = this.#uses.get(unit) ?? {
			reads: new Set(),
			writes: new Set(),
			writesOnLoad: new Set()
		};
		this.#uses.set(unit, use);
		process.inherit(observed, use, latest, imports && new Set(imports.map((path) => this.#numberOf(`code:${path}`))));
	}
	finish(results) {
		const memory = this.#memory;
		for (const [unit, { tests, error }] of Object.entries(results)) {
			const traced = this.#units.get(unit);
			const isSeen = traced?.inputs.has(this.#numberOf(`code:${require_units.fileOfUnit(unit)}`));
			const observed = memory.typeTests.includes(unit) ? traced ?? require_shared_process.emptyObservation() : isSeen && traced;
			const whole = observed && !(error && tests.length === 0);
			memory.units[unit] = whole ? {
				...this.#dependenciesOf(observed),
				state: stored(this.#uses.get(unit))
			} : null;
		}
		memory.suite = this.#dependenciesOf(this.#suite);
		memory.stamps = this.#stamps();
		const measurable = this.#units.size > 0 || Object.keys(results).length === 0;
		const lines = this.#lines();
		return {
			memory: copyOf(memory, memory.surroundings),
			...measurable && { lines }
		};
	}
	#bringUpToDate({ selected, partly = [], edits }) {
		const memory = this.#memory;
		const { units, covered } = memory;
		for (const path of this.#changed) {
			const input = this.#numbers.get(`code:${path}`) ?? -1;
			const edit = edits.get(path);
			if (edit) {
				this.#coverage.cover(path, edit.carry(require_ranges.fromRanges(covered[input])));
				const loads = edit.loads?.map((file) => this.#numberOf(`code:${file}`)) ?? [];
				const update = (record) => withLoads(renumber(record, input, edit), input, loads);
				for (const [unit, record] of Object.entries(units)) units[unit] = record && update(record);
				memory.suite = update(memory.suite);
			}
			delete covered[input];
		}
		require_shared_process.mergeInto(this.#suite, observationOf(memory.suite));
		for (const unit of partly) if (units[unit]) this.#units.set(unit, {
			...observationOf(units[unit]),
			opaque: void 0
		});
		for (const unit of selected) units[unit] = null;
	}
	#observe(trace) {
		const observed = {
			...require_shared_process.emptyObservation(),
			children: new Set(trace.children),
			opaque: trace.opaque
		};
		for (const script of trace.scripts) this.#addScript(observed, script);
		const uses = {
			data: trace.read,
			path: trace.probed,
			folder: trace.listed,
			tree: trace.walked
		};
		for (const [kind, files] of Object.entries(uses)) for (const file of files) observed.inputs.add(this.#numberOf(`${kind}:${this.#pathOf(file)}`));
		return observed;
	}
	#addScript(observed, script) {
		const path = this.#pathOf(script.file);
		const input = this.#numberOf(`code:${path}`);
		this.#scripts.add(path);
		observed.inputs.add(input);
		if (!this.#project.files.has(path)) return;
		if (script.onlyLoaded && this.#measured.has(input)) return;
		const functions = this.#coverage.add(path, script);
		if (!(path in this.#memory.units)) require_shared_process.addRan(observed, input, functions ?? "*");
	}
	#dependenciesOf(first) {
		const family = new Set([first]);
		const all = require_shared_process.emptyObservation();
		for (const member of family) {
			require_shared_process.mergeInto(all, member);
			for (const { id, description } of member.children) {
				const child = this.#children.get(id);
				if (child) family.add(child);
				if (!child?.ended) all.opaque ??= description;
			}
		}
		const ran = Array.from(all.ran, ([input, some]) => [input, some === "*" ? some : require_ranges.toRanges(some)]);
		return {
			inputs: require_ranges.toRanges(all.inputs),
			ran: Object.fromEntries(ran),
			opaque: all.opaque
		};
	}
	#lines() {
		const lines = this.#coverage.lines();
		const cutShort = new Set([...this.#children.values()].flatMap(({ ended, inputs }) => ended ? [] : [...inputs]));
		const { covered } = this.#memory;
		for (const [path, file] of lines) {
			const input = this.#numberOf(`code:${path}`);
			covered[input] = require_ranges.toRanges([...require_ranges.fromRanges(covered[input]), ...file.covered]);
			if (cutShort.has(input)) file.missed = [];
		}
		return Object.fromEntries(lines);
	}
	#stamps() {
		const { root, files } = this.#project;
		const stamps = {};
		for (const [number, input] of this.#memory.inputs.entries()) {
			const { kind, path } = require_memory.splitInput(input);
			if (!(kind === "tree" || (kind === "code" || kind === "data") && files.has(path))) stamps[number] = require_memory.stampOf(root, input);
		}
		return stamps;
	}
	#numberOf(input) {
		const number = this.#numbers.get(input) ?? this.#memory.inputs.push(input) - 1;
		this.#numbers.set(input, number);
		return number;
	}
	#pathOf(file) {
		const path = this.#paths.get(file) ?? require_base.relativePosix(this.#project.root, file);
		this.#paths.set(file, path);
		return path;
	}
};
function kindOf({ inputs, units }, input) {
	const { kind, path } = require_memory.splitInput(inputs[input]);
	if (path in units) return "unit";
	return kind === "code" ? "module" : "other";
}
function stored(use) {
	return use && {
		reads: require_ranges.toRanges(use.reads),
		writes: require_ranges.toRanges(use.writes),
		writesOnLoad: require_ranges.toRanges(use.writesOnLoad)
	};
}
function copyOf(memory, surroundings) {
	return {
		stamps: {},
		suite: {
			inputs: "",
			ran: {}
		},
		sharing: [],
		typeTests: [],
		typed: false,
		...memory,
		version: 1,
		surroundings,
		inputs: [...memory?.inputs ?? []],
		units: { ...memory?.units },
		covered: { ...memory?.covered }
	};
}
function renumber(record, input, { kept }) {
	const ran = record.ran[input];
	if (!ran || ran === "*") return record;
	const numbers = require_ranges.fromRanges(ran).flatMap((number) => kept.get(number) ?? []);
	return {
		...record,
		ran: {
			...record.ran,
			[input]: require_ranges.toRanges(numbers)
		}
	};
}
function withLoads(record, input, loads) {
	if (loads.length === 0 || require_ranges.firstIn(record.inputs, [input]) === void 0) return record;
	const fresh = loads.filter((load) => require_ranges.firstIn(record.inputs, [load]) === void 0);
	const plus = (ranges) => require_ranges.toRanges([...require_ranges.fromRanges(ranges), ...fresh]);
	return {
		...record,
		inputs: plus(record.inputs),
		assumed: plus(record.assumed)
	};
}
function observationOf({ inputs, ran, opaque }) {
	const observed = {
		...require_shared_process.emptyObservation(),
		inputs: new Set(require_ranges.fromRanges(inputs)),
		opaque
	};
	for (const [input, some] of Object.entries(ran)) require_shared_process.addRan(observed, Number(input), some === "*" ? some : require_ranges.fromRanges(some));
	return observed;
}
Object.defineProperty(exports, "Recorder", {
	enumerable: true,
	get: function() {
		return Recorder;
	}
});
Object.defineProperty(exports, "recorder_exports", {
	enumerable: true,
	get: function() {
		return recorder_exports;
	}
});
