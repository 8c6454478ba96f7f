// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
let node_util = require("node:util");
const require_collections = require("./_system-collections.cjs");
const require_kit = require("./_system-kit.cjs");
const require_protocol = require("./_verify-runners-js-planted-protocol.cjs");
const require_lines = require("./_verify-source-lines.cjs");
const require_product = require("./_verify-rules-edits-product.cjs");
const require_sites = require("./_verify-mutation-sites.cjs");
const require_runner = require("./_verify-runners-runner.cjs");
let node_path = require("node:path");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_ranges = require("./_verify-runners-selection-ranges.cjs");
const require_source = require("./_verify-source.cjs");
const require_event_log = require("./_verify-runners-js-event-log.cjs");
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_unused_folders = require("./_verify-evidence-unused-folders.cjs");
var Field = class Field {
	plots = [];
	#files = new Map();
	static async of({ files }, read) {
		const field = new Field();
		for (const [path, target] of Object.entries(files)) {
			const [planter, text] = [await require_product.planterOf(path), read(path)];
			if (planter && text !== void 0) field.#add(path, text, planter, target);
		}
		field.plots.sort((a, b) => Number(!a.site.emptiedTo) - Number(!b.site.emptiedTo));
		for (const [id, plot] of field.plots.entries()) plot.id = id;
		return field;
	}
	plant(plots, wiring) {
		const files = {};
		for (const [path, { text, planter }] of this.#files) {
			const switches = plots.filter(({ bug }) => bug.path === path).map(({ site, id }) => ({
				site,
				isOn: planter.isOn(id, wiring)
			}));
			if (switches.length === 0) continue;
			Object.assign(files, planter.finish(require_sites.withSwitches(text, switches), path, wiring));
		}
		return files;
	}
	#add(path, text, planter, { lines, emptied }) {
		const { routines = [], sites = [] } = planter.survey(text, path) ?? {};
		this.#files.set(path, {
			text,
			planter
		});
		const lineAt = require_lines.lineFinder(text);
		const positionOf = (offset) => ({
			line: lineAt(offset),
			column: offset - (offset > 0 ? text.lastIndexOf("\n", offset - 1) : -1)
		});
		const wanted = lines === "all" ? void 0 : new Set(lines);
		const groups = new Map();
		for (const site of sites) {
			const routine = routines.find((each) => require_sites.encloses(each, site));
			const line = lineAt(site.emptiedTo && routine ? routine.from : site.from);
			if (wanted && !wanted.has(line) && !(site.emptiedTo && emptied.includes(routine?.name ?? ""))) continue;
			if (!groups.has(routine)) groups.set(routine, this.plots.length);
			const { mutator, replacement, emptiedTo } = site;
			const bug = {
				path,
				mutator,
				start: positionOf(site.from),
				end: positionOf(site.to),
				replacement,
				emptiedTo,
				routine: routine && {
					name: routine.name,
					line: lineAt(routine.from),
					givesValue: routine.givesValue
				},
				status: "untried",
				caughtBy: [],
				missedBy: []
			};
			this.plots.push({
				id: 0,
				bug,
				site,
				group: groups.get(routine) ?? 0
			});
		}
	}
};
const QUICK_MS = 25;
var Pass = class {
	failing = new Set();
	#units;
	#plots;
	#request;
	#trails = new Map();
	#shunned = new Set();
	#troubled = new Set();
	#stage = "repeat";
	#hasRepeated = false;
	#isSecondRepeat = false;
	#hasCrashed = false;
	constructor(units, plots, open, request) {
		[this.#units, this.#plots, this.#request] = [
			units,
			plots,
			request
		];
		for (const { id } of open) this.#trails.set(id, {
			owed: new Set(),
			units: new Set(),
			needsOwnRun: false
		});
	}
	get hasTriedBugs() {
		return this.#stage === "repeat" && this.#hasRepeated;
	}
	next() {
		if (this.isSettled()) return void 0;
		if (this.#stage === "repeat") return {
			kind: "repeat",
			units: this.#units
		};
		if (this.#stage === "watch") return {
			kind: "watch",
			units: this.#hasCrashed ? this.#units : [...this.#troubled]
		};
		const plot = this.#plots.find((each) => this.#isDueOwnRun(each));
		const units = [...this.#trails.get(plot?.id ?? -1)?.units ?? []];
		const known = units.filter((unit) => unit !== void 0);
		return plot && {
			kind: "alone",
			plot,
			units: known.length === units.length ? known : this.#units
		};
	}
	isSettled() {
		return !(this.#request.watched.length > 0 && this.#stage === "repeat") && this.#plots.every(({ id, bug }) => !this.#trails.has(id) || require_product.isCaught(bug));
	}
	orders() {
		const { watched, isBrief } = this.#request;
		const isOpen = ({ id, bug }) => this.#trails.has(id) && !this.#shunned.has(id) && !require_product.isCaught(bug);
		return {
			settled: this.#plots.filter((plot) => !isOpen(plot)).map(({ id }) => id),
			bugs: this.#plots.map(({ id, group, bug }) => ({
				routine: group,
				empties: !!bug.emptiedTo && bug.status !== "timeout" && !this.#shunned.has(id)
			})),
			watched,
			quickMs: isBrief ? QUICK_MS : Number.MAX_SAFE_INTEGER
		};
	}
	observe(event) {
		if (event.type === "reached") {
			const trail = this.#trails.get(event.id);
			trail?.units.add(event.unit);
			if (trail) trail.needsOwnRun = true;
		} else if (event.type === "test") {
			this.#hasRepeated = true;
			if (!event.passed) this.#troubled.add(unitOf(event.test));
			for (const trail of event.passed ? event.reached.map((id) => this.#trails.get(id)) : []) {
				trail?.owed.add(event.test);
				trail?.units.add(unitOf(event.test));
			}
		} else if (event.type === "disturbed") this.#shunned.add(event.id);
		else if (event.type === "tried") {
			if (event.outcome === "passed") this.#trails.get(event.id)?.owed.delete(event.test);
			this.record(event.id, event.outcome, event.test);
		}
	}
	record(id, outcome, test) {
		const bug = this.#plots[id]?.bug;
		if (!bug) return;
		if (outcome !== "passed" && !require_product.isCaught(bug)) bug.status = outcome;
		if (test !== void 0 && outcome !== "passed") bug.caughtBy.push(test);
		else if (test !== void 0 && this.#request.watched.includes(test)) bug.missedBy.push(test);
	}
	shun(ids) {
		for (const id of ids) this.#shunned.add(id);
	}
	finish(run) {
		if (this.#isWorthRepeating()) {
			this.#isSecondRepeat = true;
			return;
		}
		const failures = failuresIn(run);
		this.#hasCrashed = run.end.kind === "crashed";
		if (this.hasTriedBugs) for (const key of failures) this.#troubled.add(unitOf(key));
		else for (const key of failures) this.failing.add(key);
		this.#stage = this.#stage === "repeat" && (this.#hasCrashed || this.#troubled.size > 0) ? "watch" : "alone";
	}
	finishAlone({ id }, run, wasReached) {
		const trail = this.#trails.get(id);
		if (trail) trail.alone = wasReached ? "survived" : "untried";
		if (!wasReached) return;
		if (run?.end.kind !== "finished") this.record(id, run ? "killed" : "timeout");
		for (const key of run ? failuresIn(run) : []) if (!this.failing.has(key)) this.record(id, "killed", key);
		for (const [unit, { tests }] of Object.entries(run?.units ?? {})) for (const { name, status } of tests) if (status === "passed") this.record(id, "passed", require_runner.testKey(unit, name));
	}
	statusOf({ id }) {
		const trail = this.#trails.get(id);
		if (!trail || this.#stage !== "alone") return "untried";
		if (trail.units.size === 0) return this.failing.size > 0 ? "untried" : "unreached";
		return trail.alone ?? (isDecidedByRepeats(trail) ? "survived" : "untried");
	}
	hasSurvivedOwnRun({ id }) {
		return this.#trails.get(id)?.alone === "survived";
	}
	isUnnoticed({ group }) {
		return !this.#plots.some((other) => other.group === group && other.bug.emptiedTo && require_product.isCaught(other.bug));
	}
	#isWorthRepeating() {
		if (this.#stage !== "repeat" || this.#isSecondRepeat || this.#request.isBrief || this.#shunned.size === 0) return false;
		return this.#plots.filter((plot) => this.#isDueOwnRun(plot) && !this.#shunned.has(plot.id) && !this.#trails.get(plot.id)?.needsOwnRun).length > 1;
	}
	#isDueOwnRun(plot) {
		const trail = this.#trails.get(plot.id);
		if (!trail || trail.alone || trail.units.size === 0 || require_product.isCaught(plot.bug)) return false;
		if (!this.#request.isBrief) return !isDecidedByRepeats(trail);
		if (!this.isUnnoticed(plot)) return false;
		const siblings = this.#plots.filter(({ group }) => group === plot.group);
		if (plot.bug.emptiedTo) return plot === siblings[0] || !isDecidedByRepeats(trail);
		return !siblings.some(({ bug }) => bug.emptiedTo && bug.routine?.givesValue) && !siblings.some(({ bug }) => require_product.isCaught(bug)) && !isDecidedByRepeats(trail);
	}
};
function isDecidedByRepeats({ owed, needsOwnRun }) {
	return owed.size === 0 && !needsOwnRun;
}
function unitOf(test) {
	return test.split("\n", 1)[0] ?? "";
}
function failuresIn({ units }) {
	return Object.entries(units).flatMap(([unit, { tests, error }]) => [...error ? [unit] : [], ...tests.filter(({ status }) => status === "failed").map(({ name }) => require_runner.testKey(unit, name))]);
}
const FEW = {
	units: 2,
	ms: 300
};
async function unitsInOrder(plots, likely, { results }, project) {
	const paths = [...new Set(plots.map(({ bug }) => bug.path))];
	const stems = paths.map((path) => node_path.posix.parse(path).name);
	const isLikely = (unit) => likely.includes(unit) || stems.some((stem) => node_path.posix.basename(unit).replace(/^test_|_test\b/, "").startsWith(`${stem}.`));
	const reaching = results ? await unitsThatRun(plots, results, project) : await unitsThatImport(paths, project);
	if (reaching === "all") {
		const named = project.paths.filter((path) => isLikely(path) && !paths.includes(path) && require_source.familyOf(path) === ".py");
		return named.length > 0 ? [named, "all"] : ["all"];
	}
	const [first, rest] = [reaching.filter(isLikely), reaching.filter((unit) => !isLikely(unit))];
	const restMs = rest.reduce((sum, unit) => sum + (results?.units[unit]?.ms ?? FEW.ms), 0);
	return (rest.length <= FEW.units && restMs < FEW.ms ? [reaching] : [first, rest]).filter((units) => units.length > 0);
}
async function unitsThatImport(paths, project) {
	return paths.every(require_source.isJavaScript) ? (await Promise.resolve().then(() => require("./_verify-mutation-importers.cjs"))).importersOf(paths, project) : "all";
}
async function unitsThatRun(plots, { units, lines, memory }, project) {
	const all = Object.keys(units).filter((unit) => units[unit]?.tests.length);
	const run = plots.filter(({ bug }) => !lines || bug.path in lines);
	const records = require_memory.asMemory(memory);
	if (run.length === 0) return [];
	if (!records || records.blindSpot) return all;
	const tests = await Promise.all([...new Set(run.map(({ bug }) => bug.path))].map((path) => reachTest(path, run, records, project)));
	return all.filter((unit) => {
		const dependencies = records.units[unit];
		return !dependencies || dependencies.opaque || tests.some((reaches) => reaches(dependencies));
	});
}
async function reachTest(path, plots, { inputs }, { read }) {
	const { structureOf } = await Promise.resolve().then(() => require("./_verify-runners-selection-structure.cjs"));
	const functions = structureOf(read(path), path)?.functions ?? [];
	const numbers = plots.filter(({ bug }) => bug.path === path).map(({ site: { enclosing } }) => functions.findLastIndex(({ node }) => (node.start ?? 0) <= enclosing.from && enclosing.to <= (node.end ?? 0)));
	const input = inputs.indexOf(`code:${path}`);
	const isAtTopLevel = numbers.some((number) => number <= 0);
	return ({ inputs: loaded, ran }) => require_ranges.firstIn(loaded, [input]) !== void 0 && (isAtTopLevel || ran[input] === "*" || require_ranges.firstIn(ran[input], numbers) !== void 0);
}
const POLL_MS = 10;
const HUNG = {
	times: 3,
	moreMs: 2e3
};
var Trials = class {
	obstacle;
	#folder;
	#events;
	#budgetMs;
	#deadline;
	#hasTestsBegun = false;
	#longestRunMs = 0;
	constructor(folder, budgetMs) {
		this.#folder = folder;
		this.#events = new require_event_log.EventLog(folder);
		this.#budgetMs = budgetMs;
	}
	get hasTime() {
		return performance.now() < (this.#deadline ?? Number.POSITIVE_INFINITY);
	}
	async take(passes, open) {
		let pass = passes.next().value;
		let obstacle;
		const nextStep = () => {
			while (pass && !pass.next()) pass = passes.next().value;
			return this.hasTime && !obstacle ? pass?.next() : void 0;
		};
		while (nextStep()) {
			const stop = new AbortController();
			const opened = await open(stop.signal, async (execution) => {
				for (let step = nextStep(); step && pass; step = nextStep()) obstacle = await this.#run(step, pass, execution, stop);
				return {};
			}).catch((error) => {
				if (error !== stop.signal.reason || !stop.signal.aborted) throw error;
			});
			if (typeof opened === "string") obstacle = opened;
		}
		this.obstacle ??= obstacle;
	}
	close() {
		this.#events.close();
	}
	#beginBudget() {
		if (!this.#hasTestsBegun) this.#deadline = performance.now() + this.#budgetMs;
		this.#hasTestsBegun = true;
	}
	async #run(step, pass, execution, stop) {
		const startedAt = performance.now();
		this.#deadline ??= startedAt + this.#budgetMs;
		const active = step.kind === "alone" ? step.plot.id : step.kind === "repeat" ? -1 : -2;
		(0, node_fs.writeFileSync)(require_protocol.activeFile(this.#folder), String(active));
		(0, node_fs.writeFileSync)(require_protocol.ordersFile(this.#folder), JSON.stringify(pass.orders()));
		Array.from(this.#events.fresh());
		const trying = new Map();
		let wasReached = false;
		const catchUp = () => {
			for (const event of this.#events.fresh()) {
				this.#beginBudget();
				if (step.kind === "alone") wasReached ||= event.type === "reached" && event.id === active;
				else pass.observe(event);
				if (event.type === "trying") trying.set(event.worker, {
					...event,
					due: performance.now() + event.mostMs
				});
				else trying.delete(event.worker);
			}
		};
		const watch = () => {
			catchUp();
			const hung = [...trying.values()].find(({ due }) => due < performance.now());
			const isOverdue = step.kind === "alone" && performance.now() - startedAt > this.#longestRunMs * HUNG.times + HUNG.moreMs;
			if (hung) pass.record(hung.id, "timeout", hung.test);
			if (hung) pass.shun([hung.id]);
			if (isOverdue) pass.finishAlone(step.plot, void 0, wasReached);
			if (!hung && !isOverdue && this.hasTime && !pass.isSettled()) return;
			clearInterval(timer);
			stop.abort();
		};
		const timer = setInterval(watch, POLL_MS);
		const run = await execution.run(step.units).finally(() => clearInterval(timer));
		catchUp();
		const obstacle = obstacleIn(run);
		if (obstacle) return obstacle;
		if (run.end.kind === "timed-out") this.#deadline = 0;
		else if (step.kind === "alone") pass.finishAlone(step.plot, run, wasReached);
		else if (trying.size > 0) pass.shun([...trying.values()].map(({ id }) => id));
		else if (run.end.kind === "crashed" && !pass.hasTriedBugs) return "crashed";
		else pass.finish(run);
		if (step.kind !== "alone") this.#longestRunMs = Math.max(this.#longestRunMs, performance.now() - startedAt);
	}
};
function obstacleIn({ end, readLiveSource }) {
	if (readLiveSource) return "loads-live-code";
	return end.kind === "unavailable" ? "unavailable" : void 0;
}
const PRECEDENCE = [
	"untried",
	"survived",
	"unreached"
];
const FEWEST_TELLING = 2;
async function plantBugs(request, setting) {
	const field = await Field.of(request, setting.read);
	const trials = new Trials(setting.folder, setting.budgetMs);
	const rounds = [];
	try {
		for (const ground of setting.grounds) {
			const plots = field.plots.filter(({ bug }) => require_product.canPlant(bug.path, ground.runner) && !require_product.isCaught(bug));
			if (plots.length === 0) continue;
			const own = (await unitsInOrder(plots, request.likely, ground, setting)).map((units) => ({
				units,
				plots
			}));
			rounds.push(...own);
			const variables = await variablesFor([...new Set(plots.map(({ bug }) => bug.path))], setting.folder, ground.env);
			const open = ground.executionOn(field.plant(plots, wiringOf(setting.folder)), variables);
			await trials.take(passesOf(own, field, request), open);
		}
	} finally {
		trials.close();
	}
	for (const plot of field.plots.filter(({ bug }) => !require_product.isCaught(bug))) {
		const passes = rounds.filter(({ plots }) => plots.includes(plot)).map(({ pass }) => pass);
		const answers = passes.map((pass) => pass?.statusOf(plot) ?? "untried");
		plot.bug.isConfirmed = passes.every((pass, at) => answers[at] === "unreached" || pass?.hasSurvivedOwnRun(plot));
		const hasRunner = setting.grounds.some(({ runner }) => require_product.canPlant(plot.bug.path, runner));
		plot.bug.status = PRECEDENCE.find((status) => answers.includes(status)) ?? (hasRunner ? "unreached" : "untried");
	}
	const failingInCopy = [...new Set(rounds.flatMap(({ pass }) => [...pass?.failing ?? []]))];
	const bugs = field.plots.map(({ bug }) => bug);
	const bypassed = [...require_collections.groupBy(bugs, ({ path }) => path).values()].filter((own) => isBypassed(own, setting.grounds));
	for (const bug of bypassed.flat()) bug.status = "untried";
	return {
		bugs,
		failingInCopy,
		obstacle: trials.obstacle ?? (bypassed.length > 0 ? "loads-built-code" : void 0)
	};
}
async function variablesFor(paths, folder, env) {
	const own = (await Promise.all(paths.map(require_product.planterOf))).map((planter) => planter?.variables?.(wiringOf(folder), {
		...process.env,
		...env
	}));
	return Object.assign({ [require_protocol.PLANTED_VARIABLE]: folder }, ...own);
}
function wiringOf(folder) {
	return {
		folder,
		dist: require_kit.distFile(".")
	};
}
function isBypassed(bugs, grounds) {
	const isRun = ({ path, start: { line }, routine }) => line > (routine?.line ?? line) && grounds.some(({ results }) => results?.lines?.[path]?.covered.includes(line));
	const linesRun = () => new Set(bugs.filter(isRun).map(({ start }) => start.line)).size;
	return bugs.every(({ status }) => status === "unreached") && linesRun() >= FEWEST_TELLING;
}
function* passesOf(rounds, field, request) {
	let last;
	for (const round of rounds) {
		const open = round.plots.filter((plot) => !require_product.isCaught(plot.bug) && (!request.isBrief || (last?.isUnnoticed(plot) ?? true)));
		last = new Pass(round.units, field.plots, open, last ? {
			...request,
			watched: []
		} : request);
		round.pass = last;
		yield last;
	}
}
var planted_exports = require_rolldown_runtime.__exportAll({ Seedbed: () => Seedbed });
var Seedbed = class {
	now;
	#harness;
	#bench;
	#folder;
	#starting;
	#waiting;
	#hasBegun = false;
	constructor(harness, now, bench) {
		this.now = now;
		this.#harness = harness;
		this.#bench = bench;
		this.#folder = node_fs.realpathSync.native(harness.tempFolder());
	}
	startAhead(suite, path, tree) {
		this.#starting = this.#start(suite, path, tree).catch(() => {});
	}
	async plant(request, plan) {
		await this.#starting;
		this.#hasBegun = true;
		const ahead = this.#waiting?.suite;
		const results = ahead && plan.evidence?.suites[ahead.name];
		const whole = this.now.tree;
		const part = require_unused_folders.withoutUnusedFolders(whole, results?.memory, [...Object.keys(request.files), ...request.likely]);
		const planting = await this.#plantIn((suite) => suite === ahead ? part : whole, request, plan);
		const isHampered = planting.obstacle || planting.failingInCopy.some((key) => !require_evidence.isRedForReal(key, plan.evidence));
		return part.size < whole.size && isHampered ? this.#plantIn(() => whole, request, plan) : planting;
	}
	#plantIn(treeOf, request, plan) {
		const { suites, evidence, budgetMs } = plan;
		const { store } = this.#harness;
		const grounds = suites.map((suite) => {
			const results = evidence?.suites[suite.name];
			return {
				runner: suite.config.runner,
				env: suite.config.env,
				results: results?.end.kind === "finished" ? results : void 0,
				executionOn: (files, variables) => {
					const tree = new Map(treeOf(suite));
					for (const [path, text] of Object.entries(files)) tree.set(path, (tree.get(path)?.[0] ?? "f") + store.putBlob(Buffer.from(text)));
					return (stop, work) => this.#takeOver(suite, tree, variables, stop, work);
				}
			};
		});
		return plantBugs(request, {
			paths: [...this.now.tree.keys()],
			read: (path) => store.text(this.now.tree, path),
			grounds,
			folder: this.#folder,
			budgetMs
		});
	}
	async close() {
		await this.#starting;
		const waiting = this.#waiting;
		this.#waiting = void 0;
		waiting?.give(async () => ({}));
		await waiting?.ended.catch(() => {});
	}
	async #start(suite, path, tree) {
		await Promise.all([this.#bench.untilProven(), (0, node_timers_promises.setImmediate)()]);
		const variables = await variablesFor([path], this.#folder, suite.config.env);
		const stop = new AbortController();
		let give = () => {};
		const given = new Promise((resolve) => {
			give = resolve;
		});
		await new Promise((started) => {
			const ended = this.#open(suite, tree, variables, stop.signal, async (execution) => {
				execution.start?.();
				this.#waiting = {
					suite,
					variables,
					stop,
					give,
					ended
				};
				started(void 0);
				return (await given)(execution);
			});
			ended.then(started, started);
		});
	}
	async #takeOver(suite, tree, variables, stop, work) {
		const waiting = this.#waiting;
		if (waiting?.suite !== suite || !(0, node_util.isDeepStrictEqual)(waiting.variables, variables) || !this.#bench.hold(tree)) {
			await this.close();
			return this.#open(suite, tree, variables, stop, work);
		}
		this.#waiting = void 0;
		stop.addEventListener("abort", () => waiting.stop.abort(stop.reason));
		waiting.give(work);
		return waiting.ended;
	}
	#open(suite, tree, variables, stop, work) {
		const wired = {
			...suite,
			config: {
				...suite.config,
				env: {
					...suite.config.env,
					...variables
				}
			}
		};
		const signal = this.#harness.signal ? AbortSignal.any([stop, this.#harness.signal]) : stop;
		const isCrowded = !this.#hasBegun;
		const quiet = {
			...this.#harness,
			signal,
			isCrowded,
			log: new require_product.OutputLog(),
			onProgress: () => {}
		};
		return this.#bench.withExecution(wired, tree, work, {
			harness: quiet,
			writable: [this.#folder]
		});
	}
};
Object.defineProperty(exports, "Seedbed", {
	enumerable: true,
	get: function() {
		return Seedbed;
	}
});
Object.defineProperty(exports, "planted_exports", {
	enumerable: true,
	get: function() {
		return planted_exports;
	}
});
