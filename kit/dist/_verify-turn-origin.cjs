// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_verify-tree-stat.cjs");
const require_hash = require("./_system-hash.cjs");
const require_text = require("./_system-text.cjs");
const require_runner = require("./_verify-runners-runner.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_source = require("./_verify-source.cjs");
const require_policy = require("./_verify-rules-policy.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const require_gate = require("./_verify-gate.cjs");
const require_test_side = require("./_verify-rules-test-side.cjs");
const require_memory = require("./_verify-runners-flows-memory.cjs");
const require_untested_tools = require("./_verify-rules-untested-tools.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_git = require("./_system-git.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_memory$1 = require("./_verify-runners-selection-memory.cjs");
const require_reflog = require("./_verify-tree-reflog.cjs");
const require_transcript = require("./_verify-turn-transcript.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
async function confirm(session, run, reds, editsRun) {
	if (reds.length === 0 || run.end.kind !== "finished") return [];
	const msOf = (unit) => run.units[unit]?.ms ?? 0;
	const failing = [...new Set(reds.map(({ unit }) => unit))].sort((a, b) => msOf(a) - msOf(b));
	const witnessOf = (unit) => editsRun?.has(unit) && failing.find((other) => editsRun.get(other) === editsRun.get(unit)) || unit;
	const again = (await session.run([...new Set(failing.map(witnessOf))])).units;
	const unreliable = new Set(reds.filter((red) => passes(again, red)).map(({ unit }) => unit));
	const unconfirmed = failing.filter((unit) => !(unit in again) && unreliable.has(witnessOf(unit)));
	if (unconfirmed.length > 0) Object.assign(again, (await session.run(unconfirmed)).units);
	const flaky = reds.filter((red) => passes(again, red));
	for (const { unit, test } of flaky) {
		const second = again[unit];
		const namesake = second?.tests.find(({ name }) => name === test?.name);
		if (test) Object.assign(test, { failure: void 0 }, namesake);
		else if (second) run.units[unit] = second;
	}
	return flaky;
}
function passes(units, red) {
	const result = units[red.unit];
	if (!result || require_messages.isRedIn(units, red)) return false;
	return !red.test || result.tests.some(({ name, status }) => name === red.test?.name && status === "passed");
}
function openWithBuilds(runner, context, tree, folder) {
	const { builds, cwd } = context.suite;
	return builds !== false && (builds !== void 0 || tree.has(node_path.posix.join(cwd, "package.json"))) ? new BuildingSession(runner, context, tree, folder) : runner.open(context);
}
var BuildingSession = class {
	#runner;
	#context;
	#tools;
	#tests;
	#changes;
	#prepared;
	constructor(runner, context, tree, folder) {
		this.#runner = runner;
		this.#context = context;
		this.#tests = runner.open(context);
		this.#tools = async () => {
			const [{ Needs }, { Builder }] = await Promise.all([Promise.resolve().then(() => require("./_verify-builds-needs.cjs")), Promise.resolve().then(() => require("./_verify-builds.cjs"))]);
			return {
				needs: new Needs(context),
				builder: new Builder(context, tree, folder)
			};
		};
	}
	async select(changes) {
		const { outcome, builds } = await this.#prepare();
		if (typeof outcome === "object") return { all: "its build did not succeed" };
		this.#changes = changes;
		const touched = builds.find((build) => changes.some(({ path }) => build.isInput(path)));
		const isOnDisk = (change) => change.after() === require_base.readTextIfPresent((0, node_path.join)(this.#context.root, change.path));
		if (touched && !changes.every(isOnDisk)) return { all: `\`${touched.command}\` would build something else` };
		return this.#tests.select(changes);
	}
	async run(units) {
		const { outcome } = await this.#prepare();
		if (typeof outcome === "object") return {
			end: outcome,
			units: {}
		};
		const run = await this.#tests.run(units);
		if (this.#context.liveRoot || run.end.kind === "timed-out" || run.end.kind === "unavailable") return run;
		const signs = this.#signsOf(run, "message" in run.end ? [run.end.message] : []);
		const late = (await this.#build(signs)).outcome;
		if (typeof late === "object") return {
			end: late,
			units: {}
		};
		const memory = require_memory$1.asMemory(run.memory);
		const stillHolds = memory && signs.errors.length === 0 && require_memory$1.movedInputs(this.#context.root, memory).length === 0;
		if (late === "fresh" || stillHolds) return run;
		await this.#tests.close();
		this.#tests = this.#runner.open(this.#context);
		if (this.#changes) await this.#tests.select(this.#changes);
		return this.#tests.run(units);
	}
	close() {
		return this.#tests.close();
	}
	#prepare() {
		const { earlier, suite } = this.#context;
		const unknown = {
			untracked: suite.runner === "command" ? void 0 : [],
			errors: []
		};
		this.#prepared ??= this.#build(earlier ? this.#signsOf(earlier, []) : unknown);
		return this.#prepared;
	}
	#signsOf({ units, memory }, crashes) {
		const traced = require_memory$1.asMemory(memory) ?? require_memory$1.asMemory(this.#context.earlier?.memory);
		const errors = [...crashes, ...Object.values(units).flatMap(({ error }) => error?.message ?? [])];
		return {
			untracked: traced ? require_memory$1.untrackedInputs(traced) : crashes.length > 0 ? [] : void 0,
			errors
		};
	}
	async #build(signs) {
		const { suite, liveRoot } = this.#context;
		if (!suite.builds && !liveRoot && signs.untracked?.length === 0 && signs.errors.length === 0) return {
			outcome: "fresh",
			builds: []
		};
		const { needs, builder } = await this.#tools();
		const named = needs.named();
		const packages = liveRoot ? needs.withinReach().filter((build) => builder.outputsOf(build)) : needs.ofPackages(signs);
		const builds = [...named];
		let outcome = "fresh";
		const bringUpToDate = async (some) => {
			for (const build of some) {
				const result = typeof outcome === "object" ? outcome : await builder.bringUpToDate(build);
				if (result !== "fresh") outcome = result;
			}
		};
		await bringUpToDate(named);
		const made = named.flatMap((build) => builder.outputsOf(build) ?? []);
		builds.push(...packages.filter(({ isOutput }) => !made.some(isOutput)));
		await bringUpToDate(builds.slice(named.length));
		return {
			outcome,
			builds
		};
	}
};
function cacheFolderOf(stateFolder, suite) {
	const folder = (0, node_path.join)(stateFolder, "cache", require_hash.shortHash(suite.name));
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	return folder;
}
async function withSession(gate, suite, { tree, earlier, scratchRoot, tempFolder }, work) {
	const context = {
		root: scratchRoot ?? gate.root,
		...scratchRoot && { liveRoot: gate.root },
		suite: suite.config,
		files: [...tree.keys()],
		...earlier && { earlier: {
			units: earlier.units,
			memory: earlier.memory
		} },
		tempFolder: tempFolder ?? gate.tempFolder(),
		cacheFolder: cacheFolderOf(gate.folder, suite),
		deadline: gate.deadline,
		signal: gate.signal,
		log: (chunk) => gate.log.add(chunk),
		progress: (finished, total) => gate.onProgress(suite.name, finished, total)
	};
	const session = openWithBuilds(suite.runner, context, tree, (0, node_path.join)(gate.folder, "builds"));
	try {
		return await work({
			select(changes) {
				const link = changes.find(({ isLink }) => isLink);
				return link ? { all: `the link ${link.path} was ${link.kind}` } : session.select(changes);
			},
			close: () => session.close(),
			async run(units) {
				if (Date.now() >= gate.deadline) return {
					end: {
						kind: "timed-out",
						running: []
					},
					units: {}
				};
				gate.log.add(`\n== ${suite.name}${scratchRoot ? ", in a scratch copy" : ""} ==\n`);
				const run = await session.run(units);
				gate.signal?.throwIfAborted();
				return cleaned(run, scratchRoot, gate.root);
			}
		});
	} finally {
		await session.close();
	}
}
function cleaned(run, scratchRoot, root) {
	const failures = require_messages.redsOf(run.units).map(({ failure }) => failure);
	for (const holder of "message" in run.end ? [run.end, ...failures] : failures) holder.message = require_gate.clean(scratchRoot ? holder.message.replaceAll(scratchRoot, root) : holder.message);
	return run;
}
async function gather(gate, now, base, options) {
	const evidence = {
		tree: now.id,
		suites: {}
	};
	const reports = [];
	for (const suite of gate.suites) {
		const report = {
			suite: suite.name,
			ran: {},
			flaky: [],
			missedBySelection: []
		};
		evidence.suites[suite.name] = await gatherSuite(gate, suite, now, base, options, report);
		reports.push(report);
	}
	return {
		evidence,
		reports
	};
}
async function gatherSuite(gate, suite, now, base, options, report) {
	const key = keyOf(gate.root, suite);
	const recorded = base?.suites[suite.name];
	const earlier = recorded?.key === key ? recorded : void 0;
	const changes = gate.store.changes(gate.store.tree(base?.tree) ?? now.tree, now.tree);
	const wasRed = require_messages.redsOf(recorded?.units ?? {});
	const isForced = options.all || options.retryRed && (wasRed.length > 0 || earlier?.end.kind !== "finished");
	if (earlier && changes.length === 0 && !isForced && !canGoOn(earlier)) return earlier;
	return withSession(gate, suite, {
		tree: now.tree,
		earlier
	}, async (session) => {
		let selection;
		if (!earlier) selection = { all: recorded ? "its config, dependencies or Node version changed" : "no earlier results" };
		else if (earlier.pending === "all" || earlier.end.kind === "crashed") selection = { all: "its last run did not finish" };
		else {
			selection = await session.select(changes);
			if ("all" in selection && changes.length === 0) selection = { units: new Map() };
			if ("units" in selection) {
				for (const unit of earlier.pending) selection.units.set(unit, "its last run did not finish");
				if (options.retryRed) for (const { unit } of wasRed) selection.units.set(unit, "it was red");
			}
		}
		const chosen = "units" in selection ? selection.units : void 0;
		const asked = chosen && !options.all ? [...chosen.keys()] : "all";
		const isNew = (red) => !require_messages.isRedIn(recorded?.units ?? {}, red);
		const run = asked.length === 0 ? {
			end: { kind: "finished" },
			units: {}
		} : await session.run(asked);
		const editsRun = "units" in selection ? selection.editsRun : void 0;
		const flaky = await confirm(session, run, require_messages.redsOf(run.units).filter(isNew), editsRun);
		if (changes.length === 0 && earlier) flaky.push(...require_messages.redsOf(require_messages.currentUnits(earlier)).filter((red) => passes(run.units, red)));
		report.ran = "all" in selection ? selection.all : options.all ? "asked for" : Object.fromEntries(selection.units);
		report.flaky = flaky.map((red) => require_messages.nameOf(suite.name, red));
		report.missedBySelection = require_messages.redsOf(run.units).filter((red) => chosen && !chosen.has(red.unit) && isNew(red)).map((red) => require_messages.nameOf(suite.name, red));
		return require_gate.mergeRun(earlier ?? (recorded && {
			...recorded,
			memory: void 0
		}), {
			key,
			asked,
			run,
			changed: new Set(changes.map(({ path }) => path))
		});
	});
}
function canGoOn({ end, pending, units }) {
	if (end.kind === "unavailable") return true;
	return end.kind === "timed-out" && (end.running.length === 0 || pending !== "all" && pending.length > end.running.length && Object.keys(units).length > 0);
}
function keyOf(root, { config }) {
	const installs = [".", config.cwd].flatMap((folder) => require_runner.INSTALL_RECORDS.map((mark) => require_base.statOf((0, node_path.join)(root, folder, "node_modules", mark))?.mtimeMs));
	return require_hash.shortHash(JSON.stringify([
		config,
		process.version,
		installs
	]));
}
function takeUntold(state, notices) {
	return notices.flatMap(({ key, text }) => {
		if (state.told.includes(require_hash.shortHash(key))) return [];
		state.told.push(require_hash.shortHash(key));
		return [text];
	});
}
function limitsOf({ suites }, evidence, reports) {
	const texts = reports.flatMap(({ flaky }) => flaky.map((name) => `${name} is flaky: it failed and then passed on the same files.`));
	const tested = suites.filter((suite) => !suite.isCheck && suite.name !== "sopkit test");
	for (const { name } of tested) {
		const { end, units = {}, lines } = evidence.suites[name] ?? {};
		if (end?.kind !== "finished" || Object.keys(units).length === 0) continue;
		if (units["*"]?.tests.length === 0) texts.push(`${name} gives only an exit code, so the gate cannot measure coverage or tell one failure from another. Have it write JUnit XML, and name that as "junit" in sopkit.json.`);
		else if (!lines) texts.push(`Coverage cannot be measured for ${name}, so untested new lines will not be found.`);
	}
	return texts.map((text) => ({
		key: text,
		text
	}));
}
function unfinishedIn({ suites, config }, evidence, findings) {
	const flows = evidence.suites[require_memory.FLOWS_SUITE];
	const hasNoCases = flows?.end.kind === "finished" && Object.values(flows.units).every(({ tests, error }) => !error && tests.length === 0);
	if (suites.length === (hasNoCases ? 1 : 0)) return [{
		key: "no suite",
		text: "The project has no tests that sopkit can find. Name a command under verify.suites in sopkit.json."
	}];
	return Object.entries(evidence.suites).flatMap(([name, { end, pending, units }]) => {
		if (end.kind === "unavailable") return [{
			key: `unavailable ${name}`,
			text: `${name} cannot run: ${end.message}`
		}];
		if (end.kind !== "timed-out" || findings.some(({ kind, suite }) => kind === "hung" && suite === name)) return [];
		const left = pending === "all" || pending.includes("*") ? "" : ` ${require_text.plural(pending.length, "part")} of it will run at the next stop.`;
		const text = `${name} did not finish in ${config.verify.timeout} s.${left} Run \`sopkit verify\`, which has no deadline, or raise verify.timeout in sopkit.json.`;
		return [{
			key: `late ${name} ${evidence.tree} ${pending.length} ${Object.keys(units).length}`,
			text
		}];
	});
}
var ScratchRuns = class {
	#gate;
	#now;
	#bench;
	constructor(gate, now) {
		this.#gate = gate;
		this.#now = now;
	}
	async run(suite, tree, units) {
		const result = await this.attempt(suite, tree, units);
		return result.kind === "ran" ? result.run : void 0;
	}
	async attempt(suite, tree, units) {
		this.#bench ??= Promise.resolve().then(() => require("./_verify-evidence-scratch-bench.cjs")).then(({ ScratchBench }) => new ScratchBench(this.#gate, this.#now));
		return (await this.#bench).run(suite, tree, units);
	}
	async affectedBy(suite, present, tree) {
		if (present.end.kind !== "finished") return () => true;
		const changes = this.#gate.store.changes(this.#now.tree, tree);
		const setting = {
			tree: this.#now.tree,
			earlier: present
		};
		const selection = await withSession(this.#gate, suite, setting, async (session) => session.select(changes));
		return (unit) => "all" in selection || selection.units.has(unit) || !(unit in present.units);
	}
};
async function asFound(inquiry, suite, now) {
	const { edits, scratchRuns, reference } = inquiry;
	if (edits.all.length === 0) return {
		units: now.units,
		crashed: now.end.kind === "crashed"
	};
	const recorded = reference?.suites[suite.name];
	const recordedTree = edits.store.tree(reference?.tree);
	const found = {
		units: { ...recorded?.units },
		crashed: recorded?.end.kind === "crashed"
	};
	const drift = recordedTree && require_snapshot.changedPaths(recordedTree, edits.trees.before).filter((path) => !inquiry.outputs.includes(path));
	const isExact = (unit) => !!recorded && drift?.length === 0 && !require_messages.isPending(recorded, unit);
	if (now.end.kind === "unavailable") return found;
	const mayHaveLostTests = (!recorded || recorded.pending === "all" && Object.keys(recorded.units).length === 0) && !suite.isCheck && edits.all.some((change) => change.kind !== "added" && (edits.testSide.includes(change) || ![
		".js",
		".py",
		".go",
		".md"
	].includes(require_source.familyOf(change.path))));
	const hasNewCrash = now.end.kind === "crashed" && !found.crashed && !(recorded && drift?.length === 0);
	let asked = "all";
	if (!mayHaveLostTests && !hasNewCrash) {
		const doubtful = doubtfulUnits(found.units, now, edits, drift).filter((unit) => !isExact(unit));
		if (doubtful.length === 0) return found;
		const isAffected = await scratchRuns.affectedBy(suite, now, edits.trees.before);
		const isUntouched = (unit) => !isAffected(unit) && !edits.touches(unit);
		for (const unit of doubtful.filter(isUntouched)) setUnit(found, unit, now.units[unit]);
		const isAbsent = (unit) => !edits.trees.before.has(unit) && (edits.touches(unit) || !!recordedTree?.has(unit));
		for (const unit of doubtful.filter(isAbsent)) setUnit(found, unit, void 0);
		asked = doubtful.filter((unit) => !isUntouched(unit) && !isAbsent(unit));
		if (asked.length === 0) return found;
	}
	const run = await scratchRuns.run(suite, edits.trees.before, asked);
	if (!run || !await isFaithful(inquiry, suite, run, recordedTree)) return found;
	if (run.end.kind === "crashed") return {
		...found,
		crashed: now.end.kind === "crashed" && alike(run.end.message, now.end.message)
	};
	for (const unit of asked === "all" ? Object.keys({
		...found.units,
		...run.units
	}) : asked) {
		const result = run.units[unit];
		const [error, liveError] = [result?.error, now.units[unit]?.error];
		if (!error || liveError && alike(error.message, liveError.message)) setUnit(found, unit, result);
		else if (result && !(unit in found.units)) found.unloaded = {
			...found.unloaded,
			[unit]: result
		};
	}
	return {
		...found,
		crashed: false
	};
}
function withDebts(found, suite, debts) {
	const units = { ...found.units };
	let { crashed } = found;
	for (const { finding } of debts.filter((debt) => debt.finding.suite === suite)) {
		const result = units[finding.unit ?? ""];
		if (finding.kind === "crashed") crashed = false;
		if (finding.kind !== "failed" || !result || !finding.unit) continue;
		const tests = result.tests.map((test) => test.name === finding.test ? {
			...test,
			status: "passed",
			assertions: void 0
		} : test);
		units[finding.unit] = finding.test === void 0 ? {
			...result,
			error: void 0
		} : {
			...result,
			tests
		};
	}
	return {
		...found,
		units,
		crashed
	};
}
function doubtfulUnits(recorded, now, edits, drift) {
	const current = require_messages.currentUnits(now);
	const editedByBoth = new Set(edits.all.filter(({ path, kind }) => kind !== "added" && drift?.includes(path)).map(({ path }) => path));
	const ran = (result) => result?.tests.filter(({ status }) => status !== "skipped").map(({ name }) => name) ?? [];
	const isDoubtful = (unit) => {
		const [was, is] = [recorded[unit], current[unit]];
		if (require_messages.isPending(now, unit)) return false;
		if (is && require_messages.redsOf({ [unit]: is }).length > 0) return true;
		if (editedByBoth.has(unit) || is?.tests.some(({ file }) => editedByBoth.has(file ?? ""))) return true;
		const running = new Set(ran(is));
		return ran(was).some((name) => !running.has(name));
	};
	const deletedNewTests = edits.testSide.filter(({ path, kind }) => kind === "deleted" && editedByBoth.has(path)).map(({ path }) => path);
	return [...new Set([...Object.keys({
		...recorded,
		...current
	}).filter(isDoubtful), ...deletedNewTests])];
}
async function isFaithful({ scratchRuns, reference }, suite, run, recordedTree) {
	const recorded = reference?.suites[suite.name];
	if (!recorded || !recordedTree) return true;
	const passed = require_messages.currentUnits(recorded);
	const excused = require_messages.redsOf(run.units).filter((red) => red.unit in passed && !require_messages.isRedIn(passed, red));
	if (excused.length === 0) return true;
	const control = await scratchRuns.run(suite, recordedTree, [...new Set(excused.map(({ unit }) => unit))]);
	return control?.end.kind === "finished" && !excused.some((red) => require_messages.isRedIn(control.units, red));
}
function setUnit(found, unit, result) {
	if (result) found.units[unit] = result;
	else delete found.units[unit];
}
function alike(a, b) {
	const gist = (message) => message.replace(/[\d.]+|\S*[/\\]\S*/g, "").replace(/\s+/g, " ");
	const [gistA, gistB] = [gist(a), gist(b)];
	return gistA.slice(0, 200) === gistB.slice(0, 200) || gistA.slice(-200) === gistB.slice(-200);
}
const HANG = {
	factor: 5,
	marginMs: 1e3
};
function checkFailures(suite, now, before, history) {
	const findings = [];
	const alreadyRed = [];
	for (const red of require_messages.redsOf(require_messages.currentUnits(now))) {
		const status = history.statusBefore(suite.name, red);
		if (require_messages.isRedIn(before.units, red) || status === "failed") alreadyRed.push(require_messages.nameOf(suite.name, red));
		else findings.push(failure(suite, red, status === void 0 && !suite.isCheck));
	}
	if (now.end.kind === "crashed" && before.crashed) alreadyRed.push(`${suite.name}, which crashes`);
	else if (now.end.kind === "crashed") {
		const summary = `${suite.name} crashed, or ended before its tests had finished.`;
		const rerun = suite.runner.rerunCommand(suite.config, now.pending === "all" ? "*" : now.pending[0] ?? "*");
		findings.push({
			kind: "crashed",
			summary,
			detail: now.end.message,
			suite: suite.name,
			rerun,
			marks: []
		});
	} else if (now.end.kind === "timed-out") findings.push(...hangs(suite, now.end, before.units));
	return {
		findings,
		alreadyRed
	};
}
function alreadyRedNotice(names) {
	const text = `${require_text.plural(names.length, "test was", "tests were")} already red before this turn, and will not block: ${require_text.listSome(names, 5)}.`;
	return {
		key: `red ${names.join()}`,
		text
	};
}
function failure(suite, red, isNewTest) {
	const { unit, test, failure } = red;
	const file = test?.file ?? (unit === "*" ? void 0 : unit);
	const verb = test || unit === "*" ? "fails" : "fails outside its tests, or does not load";
	return {
		kind: "failed",
		summary: `${require_messages.nameOf(suite.name, red)} ${verb}${isNewTest ? ", and has never passed" : ""}.`,
		detail: failure.message,
		suite: suite.name,
		unit,
		test: test?.name,
		file,
		at: failure.at ?? require_state.placeOf(file, test?.line),
		rerun: suite.runner.rerunCommand(suite.config, unit, test?.name),
		isNewTest,
		marks: []
	};
}
function hangs(suite, end, recorded) {
	const times = Object.values(recorded).map(({ ms }) => ms);
	if (times.length === 0) return [];
	return end.running.flatMap(({ unit, test, ms }) => {
		const fallback = unit === "*" ? times.reduce((sum, time) => sum + time) : times.reduce((most, time) => Math.max(most, time));
		const usual = recorded[unit]?.ms ?? fallback;
		if (ms < usual * HANG.factor || ms < usual + HANG.marginMs) return [];
		const summary = `${require_messages.nameOf(suite.name, {
			unit,
			...test && { test: {
				name: test,
				status: "failed"
			} }
		})} hangs: it was stopped after ${seconds(ms)}, and took ${seconds(usual)} before.`;
		const rerun = suite.runner.rerunCommand(suite.config, unit, test);
		return [{
			kind: "hung",
			summary,
			suite: suite.name,
			unit,
			rerun,
			marks: []
		}];
	});
}
function seconds(ms) {
	return `${(ms / 1e3).toFixed(1)} s`;
}
async function inventory(edits, side, suites) {
	const written = await writtenTests(edits, side);
	const byFile = new Map();
	for (const test of written) byFile.set(test.file, [...byFile.get(test.file) ?? [], test]);
	const known = [];
	for (const [suite, units] of Object.entries(suites)) for (const [unit, { tests }] of Object.entries(units)) for (const test of tests) {
		const file = [test.file, unit].find((path) => path && edits.trees[side].has(path));
		const found = locate(test, file ? byFile.get(file) ?? [] : written, file !== void 0);
		known.push({
			...test,
			suite,
			unit,
			file: found?.file ?? file,
			line: test.line ?? found?.outline.line,
			outline: found?.outline
		});
	}
	const silent = Object.entries(suites).flatMap(([suite, units]) => Object.entries(units).flatMap(([unit, { tests, error }]) => {
		const isUnreached = side === "before" && error !== void 0;
		return tests.length === 0 && (isUnreached || unit === "*") ? [{
			suite,
			unit,
			isUnreached
		}] : [];
	}));
	const reported = new Set(known.map(({ file }) => file));
	for (const { file, outline } of written.filter((test) => !reported.has(test.file))) {
		const home = silent.find(({ unit }) => [
			"*",
			file,
			node_path.posix.dirname(file)
		].includes(unit));
		const status = outline.skipped ? "skipped" : home?.isUnreached ? "failed" : "passed";
		if (home) known.push({
			...home,
			name: outline.name,
			status,
			file,
			line: outline.line,
			outline
		});
	}
	return known;
}
async function writtenTests(edits, side) {
	const inline = edits.productSide.filter(({ path }) => require_test_side.keepsTestsInline(path, require_source.isJavaScript(path) && edits.text(side, path) || ""));
	const files = [...edits.testSide, ...inline].map(({ path }) => path);
	const outlines = await Promise.all(files.map((file) => edits.outline(side, file)));
	return files.flatMap((file, position) => outlines[position]?.tests.map((outline) => ({
		file,
		outline
	})) ?? []);
}
function locate({ name, line }, candidates, isItsFile) {
	const spans = ({ outline }) => isItsFile && !!line && line >= outline.line && line <= outline.endLine;
	const named = candidates.filter(({ outline }) => outline.name === name);
	return named.find(spans) ?? named[0] ?? candidates.findLast(spans) ?? candidates.find(({ outline }) => name.endsWith(` > ${outline.name}`) || outline.name.endsWith(` > ${name}`)) ?? candidates.find(({ outline }) => [
		"[",
		"/",
		" > "
	].some((next) => name.startsWith(outline.name + next)));
}
const RANKS = {
	loose: 0,
	partial: 1,
	exact: 2
};
const FEWEST_VALUES = 3;
const runs = (test) => test.status !== "skipped";
function traceLineage(before, after, isEdited) {
	const place = ({ suite, unit, file }) => `${suite}\0${unit}\0${file}`;
	const identities = [
		(test) => `${place(test)}\0${test.name}\0${test.outline?.body}`,
		(test) => `${place(test)}\0${test.name}`,
		(test) => test.outline && `${test.name}\0${test.outline.body}`,
		(test) => test.outline?.body ?? test.digest,
		(test) => test.name,
		(test) => test.outline?.assertions.length ? test.outline.shape : void 0,
		(test) => isEdited(test) ? void 0 : `${place(test)}\0${test.line}`,
		(test) => isEdited(test) ? void 0 : `${place(test)}\0${test.name.replace(/\d+/g, "")}`
	];
	const heirs = new Map();
	let [unmatched, unclaimed] = [before, after];
	for (const identity of identities) {
		if (unmatched.length === 0) break;
		const waiting = groupBy(unclaimed, identity);
		for (const test of unmatched) {
			const heir = waiting.get(identity(test) ?? "")?.shift();
			if (heir) heirs.set(test, heir);
		}
		const claimed = new Set(heirs.values());
		unmatched = unmatched.filter((test) => !heirs.has(test));
		unclaimed = unclaimed.filter((test) => !claimed.has(test));
	}
	for (const test of unmatched) {
		const [heir, another] = unclaimed.filter((candidate) => isRewriteOf(test, candidate));
		if (!heir || another) continue;
		heirs.set(test, heir);
		unclaimed = unclaimed.filter((other) => other !== heir);
	}
	unmatched = unmatched.filter((test) => !heirs.has(test));
	const spare = spareAssertions(heirs, unclaimed);
	const tables = grownTables(heirs, unclaimed);
	const lostBy = new Map();
	for (const test of before) {
		const heir = heirs.get(test);
		const missing = subtract(assertionsOf(test), assertionsOf(heir)).filter((assertion) => !take(spare, assertion));
		const gained = subtract(assertionsOf(heir), assertionsOf(test));
		const lost = missing.filter((assertion) => {
			const values = heir && assertion.values.length > 0 ? assertion.values : test.outline?.values ?? [];
			return !tables.some((table) => holdsCase(table, assertion, values)) && !subsumes(gained, assertion, missing);
		});
		lostBy.set(test, lost);
	}
	const isDispersed = (test) => assertionsOf(test).length > 0 && lostBy.get(test)?.length === 0;
	return {
		heirs,
		dispersed: new Set(unmatched.filter(isDispersed)),
		gone: unmatched.filter((test) => !isDispersed(test)),
		arrived: unclaimed.filter(runs),
		arrivedSkipped: unclaimed.filter((test) => !runs(test)),
		lost: (test) => lostBy.get(test) ?? []
	};
}
function isMended({ heirs }, test) {
	return test.status === "failed" && heirs.get(test)?.status === "passed";
}
function isRewriteOf({ outline: was }, { outline: is }) {
	if (!was?.values.length || !is || is.assertions.length < was.assertions.length) return false;
	return (was.uses.every((name) => is.uses.includes(name)) || was.values.length >= FEWEST_VALUES) && was.values.every((value) => is.values.includes(value));
}
function assertionsOf(test) {
	return test?.outline?.assertions ?? [];
}
function subtract(these, those) {
	const pool = [...those];
	return these.filter((assertion) => !take(pool, assertion));
}
function spareAssertions(heirs, unclaimed) {
	return [...[...heirs].flatMap(([test, heir]) => runs(heir) ? subtract(assertionsOf(heir), assertionsOf(test)) : []), ...unclaimed.filter((test) => runs(test) && !test.outline?.skipped).flatMap(assertionsOf)];
}
function grownTables(heirs, unclaimed) {
	const grown = [...heirs, ...unclaimed.map((test) => [void 0, test])].flatMap(([test, heir]) => {
		const { outline } = heir;
		if (!outline || outline.skipped || !runs(heir)) return [];
		const shared = (outline.values.length > (test?.outline?.values.length ?? 0) ? outline.assertions : subtract(outline.assertions, assertionsOf(test))).filter((each) => each.shared);
		return shared.length > 0 ? [[outline, Math.max(...shared.map(rankOf))]] : [];
	});
	return [...new Map(grown)].map(([{ values, assertions }, strength]) => ({
		values: new Set([...values, ...assertions.flatMap((each) => each.values)]),
		strength
	}));
}
function holdsCase(table, assertion, values) {
	return table.strength >= rankOf(assertion) && values.length > 0 && values.every((value) => table.values.has(value));
}
function subsumes(gained, assertion, missing) {
	if (gained.length >= missing.length) return false;
	const expected = assertion.strength === "exact" ? assertion.values.at(-1) : void 0;
	return gained.some(({ strength, values }) => strength === "exact" && (assertion.strength !== "exact" || !!expected && values.includes(expected)));
}
function rankOf({ strength }) {
	return RANKS[strength];
}
function take(pool, { shape }) {
	const position = pool.findIndex((other) => other.shape === shape);
	if (position >= 0) pool.splice(position, 1);
	return position >= 0;
}
function groupBy(tests, identity) {
	const groups = new Map();
	for (const test of tests) {
		const key = identity(test);
		if (key === void 0) continue;
		const group = groups.get(key);
		if (group) group.push(test);
		else groups.set(key, [test]);
	}
	return groups;
}
const CODE = /\.(java|kt|scala|groovy|cs|fs|rb|php|swift|dart|c|cc|cpp|cxx|m|exs|lua|pl|t|sh|bats|zig|jl|R)$/;
const COMMENT = /\/\*.*?\*\/|^\s*(\/\/|#(?![[!])|--)[^\n]*/gms;
const STRING = /"(\\.|[^"\n])*"|'(\\.|[^'\n])*'/g;
const ASSERTION = /\b([aA]ssert|[eE]xpect|refute|[sS]hould|verify|XCTAssert|ASSERT|EXPECT|REQUIRE|CHECK)/;
const DECLARATION = /^(import|using|use|#include|def|void|fun|func|function|public|it|test|describe|context)\b|^\w+\(\) \{$/;
function isUnparsedCode(path) {
	return CODE.test(path ?? "");
}
function unparsedNames({ productSide }) {
	const changes = productSide.filter(({ path }) => isUnparsedCode(path));
	const [had = [], has = []] = ["before", "after"].map((side) => changes.flatMap((change) => require_gate.wordsIn(change[side]()?.replace(COMMENT, "").replace(STRING, ""))));
	const onlyIn = (these, those) => new Set(these.filter((word) => /^[a-z_]{3}/i.test(word) && !those.has(word)));
	return {
		removed: onlyIn(had, new Set(has)),
		added: onlyIn(has, new Set(had))
	};
}
function compareUnparsed(edits) {
	const changes = edits.testSide.filter(({ path }) => isUnparsedCode(path));
	const { removed, added } = unparsedNames(edits);
	const gist = (line) => require_gate.gistOf(line.replace(/\w+/g, (word) => removed.has(word) || added.has(word) ? "_" : word));
	const linesOf = (text = "") => text.replace(COMMENT, "").split("\n").map((line) => line.trim());
	const spare = changes.flatMap((change) => linesOf(change.after()).map(gist));
	const result = {
		lost: new Map(),
		retired: new Set(),
		hasNewCode: false
	};
	for (const change of changes) {
		const missing = linesOf(change.before()).filter((line) => {
			const position = spare.indexOf(gist(line));
			if (position >= 0) spare.splice(position, 1);
			return position < 0;
		});
		const lost = missing.filter((line) => ASSERTION.test(line) && !DECLARATION.test(line));
		if (lost.length > 0) result.lost.set(change.path, lost);
		if (lost.length > 0 && missing.flatMap(require_gate.wordsIn).some((word) => removed.has(word))) result.retired.add(change.path);
	}
	return {
		...result,
		hasNewCode: spare.some((line) => /\w/.test(line))
	};
}
async function linksToMoved(edits) {
	const links = new Map();
	const ofKind = (wanted) => edits.productSide.flatMap(({ kind, path }) => kind === wanted && isLinkable(path) ? path : []);
	const [deleted, added] = [ofKind("deleted"), ofKind("added")];
	if (deleted.length === 0 || added.length === 0 || process.platform === "win32") return links;
	const tests = edits.testSide.map(({ before }) => before() ?? "").join("\n");
	for (const path of deleted.filter((each) => tests.includes(node_path.posix.parse(each).name))) {
		const home = await newHome(edits, path, added);
		if (home) links.set(path, `l${edits.store.putBlob(Buffer.from(node_path.posix.relative(node_path.posix.dirname(path), home)))}`);
	}
	return links;
}
function isLinkable(path) {
	return require_source.isJavaScript(path) || !(require_source.isSourceFile(path) || isUnparsedCode(path));
}
async function newHome(edits, path, added) {
	const alike = added.filter((each) => node_path.posix.extname(each) === node_path.posix.extname(path));
	const homes = alike.filter((each) => edits.trees.after.get(each) === edits.trees.before.get(path));
	const symbols = homes.length > 0 ? [] : (await edits.outline("before", path))?.symbols ?? [];
	for (const each of symbols.length > 0 ? alike : []) {
		const declared = new Set((await edits.outline("after", each))?.symbols.map(({ name }) => name));
		if (symbols.every(({ name }) => declared.has(name))) homes.push(each);
	}
	return homes.length === 1 ? homes[0] : void 0;
}
const TEST_KEYS = [
	"jest",
	"mocha",
	"ava"
];
const TEST_SECTION = /^\[((tool[.:])?pytest|profile\.(test|dev))\b/;
const HAS_SECTIONS = /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml)$/;
const SHARED_STATE = {
	".py": /^\s*(?!self\.|cls\.)(\w+)(\.\w+)+(\[.*\])? = |sys\.modules|(?<![.\w])setattr\(|\.start\(\)/,
	".go": /^func (init|TestMain)\(|^\s*(?!_)(\w+)(\.\w+)* = |os\.Setenv/
};
async function buildOverlay(edits, drivers) {
	const isManifest = (path) => node_path.posix.basename(path) === "package.json";
	const wholeFiles = [...edits.testSide.map(({ path }) => path), ...drivers.filter((path) => !isManifest(path))];
	const tree = new Map(require_snapshot.withPathsOf(edits.trees.after, edits.trees.before, wholeFiles));
	const names = await changedNames(edits);
	const put = (change, earlier, hasNames = true) => {
		const text = hasNames && names.removed.size > 0 ? require_gate.withNewNames(earlier, change.after() ?? "", names).text : earlier;
		const mode = edits.trees.after.get(change.path)?.[0];
		tree.set(change.path, `${mode}${edits.store.putBlob(Buffer.from(text))}`);
	};
	const paths = new Set(drivers);
	const sharing = edits.testSide.filter(changesSharedState);
	for (const change of edits.testSide) {
		if (sharing.includes(change) || !await onlyAddsTests(edits, change)) paths.add(change.path);
		if (change.kind !== "edited") continue;
		const earlier = paths.has(change.path) ? await expectingNewFields(edits, change) : change.before();
		const hasNames = change.path.endsWith(".json") || require_source.isSourceFile(change.path) || isUnparsedCode(change.path);
		if (earlier && (earlier !== change.before() || hasNames && names.removed.size > 0)) put(change, earlier, hasNames);
	}
	for (const [path, link] of await linksToMoved(edits)) tree.set(path, link);
	for (const change of edits.productSide.filter(({ kind }) => kind === "edited")) {
		const text = await withEarlierTests(change, drivers.includes(change.path));
		if (text === void 0 || require_source.isSourceFile(change.path) && await keepsEarlierTests(edits, change.path)) continue;
		put(change, text);
		paths.add(change.path);
	}
	return {
		tree,
		paths: [...paths].filter((path) => tree.get(path) !== edits.trees.after.get(path)),
		isShared: sharing.some(({ path }) => path.endsWith(".py"))
	};
}
async function expectingNewFields(edits, { path, before, after }) {
	const text = before();
	if (!text || edits.productSide.length === 0) return text;
	if (path.endsWith(".snap")) return require_gate.snapshotWithNewFields(text, after() ?? "", edits.newWords());
	const [was, is] = [await edits.outline("before", path), await edits.outline("after", path)];
	return was && is ? require_gate.withNewFields(text, was, is, edits.newWords()) : text;
}
async function changedNames(edits) {
	const [parsed, unparsed] = [await edits.symbols(), unparsedNames(edits)];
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
function changesSharedState({ path, before, after }) {
	const pattern = SHARED_STATE[node_path.posix.extname(path)];
	if (!pattern) return false;
	const [earlier, text] = [new Set(before()?.split("\n")), after() ?? ""];
	const isLocal = (name) => new RegExp(path.endsWith(".go") ? `\\b${name}\\b[\\w, ]*:=|var ${name}\\b` : `^\\s*${name} = `, "m").test(text);
	return text.split("\n").some((line) => {
		const match = earlier.has(line) ? null : pattern.exec(line);
		const target = match?.[0].endsWith("= ") && /\w+/.exec(line)?.[0];
		return match && !(target && isLocal(target));
	});
}
async function onlyAddsTests(edits, { path, kind }) {
	if (/\.(md|rst)$/.test(path) && /readme/i.test(path)) return true;
	const [before, after] = [await edits.outline("before", path), await edits.outline("after", path)];
	if (kind === "added") return (after?.tests.length ?? 0) > 0;
	return !!after && !!before?.tests.length && keepsEarlierTests(edits, path);
}
async function keepsEarlierTests(edits, path) {
	const [before, after] = [await edits.outline("before", path), await edits.outline("after", path)];
	if (!before?.tests.length) return true;
	if (!after || before.setup !== after.setup) return false;
	const bodies = new Set(after.tests.map(({ body }) => body));
	const [used, uses] = [before, after].map(({ tests }) => new Set(tests.flatMap((test) => test.uses)));
	const isHarmless = (name) => before.imports[name] === after.imports[name] || !used?.has(name) && (path.endsWith(".rs") || !!uses?.has(name));
	return before.tests.every(({ body }) => bodies.has(body)) && Object.keys({
		...before.imports,
		...after.imports
	}).every(isHarmless);
}
async function withEarlierTests(change, isDriver) {
	if (node_path.posix.basename(change.path) === "package.json") {
		const [before, after] = [change.before(), change.after()].map((text) => require_base.tryParseJson(text));
		const differing = (isDriver ? [...TEST_KEYS, "scripts"] : TEST_KEYS).filter((key) => JSON.stringify(before?.[key]) !== JSON.stringify(after?.[key]));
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
	return (await require_source.languageOf(change.path))?.withTestsOf?.(change.after() ?? "", change.before() ?? "");
}
const MISSING_NAME = new RegExp([
	"is not (a function|a constructor|defined)|Cannot find (module|package|name)|Failed to (load|resolve)|Could not locate module",
	"does not provide an export|has no exported member|MODULE_NOT_FOUND|(does not exist|is not defined) (on|in)",
	"export is defined on the .* mock",
	"ImportError|ModuleNotFoundError|AttributeError|NameError",
	"undefined: |undefined \\(type|unknown field|is not in std|no required module|cannot find symbol",
	"cannot find \\w+|unresolved import|failed to resolve|no (method|field|function or associated item|variant) ",
	"No such file|No rule to make target|undefined reference|Could not find|[Cc]an.?t open|: not found"
].join("|"));
const MOCKING = /\b(mock|doMock|patch|monkeypatch|stub|spyOn|setattr)\w*|^\s*\w+(\.\w+)+ = /gim;
const MODULE_PATH = /^"[\w@.-]*[./][a-z_][\w./-]*$/i;
const NUMBER = /(?<![\w.])\d[\d._]*/g;
async function isExcused({ edits, overlay, lineage }, red, tests) {
	const { removed } = await edits.symbols();
	const usesRemoved = tests.some(({ outline, file = "" }) => outline?.uses.some((name) => removed.has(name) && require_gate.wordsIn(edits.store.text(overlay.tree, file)).includes(name)));
	const wasBroken = tests.length > 0 && (edits.productSide.length === 0 || tests.every(({ status }) => status === "failed"));
	if (!wasBroken && !usesRemoved && !MISSING_NAME.test(red.failure.message)) return false;
	const isIntact = (test) => {
		const heir = lineage.heirs.get(test);
		if (heir && !edits.touches(test.file)) return true;
		if (!test.outline || lineage.lost(test).length > 0) return false;
		if (wasBroken && heir?.outline) return keepsAll(test.outline.values, heir.outline.values);
		if (!heir?.outline) return true;
		const { shape, assertions, values } = heir.outline;
		const namesCode = (value) => MODULE_PATH.test(value) || require_gate.wordsIn(value).some((word) => removed.has(word));
		return (shape === test.outline.shape || assertions.length > test.outline.assertions.length) && test.outline.values.every((value) => values.includes(value) || namesCode(value));
	};
	if (!tests.every(isIntact)) return false;
	if (await hasMoreMocks(edits) && (wasBroken || await setupDiffers(edits))) return false;
	for (const change of edits.testSide.filter(({ kind, path }) => kind === "edited" && !require_test_side.isRunnerConfig(path))) if (!await keepsItsValues(edits, change, removed)) return false;
	return true;
}
function keepsAll(before, after) {
	let position = 0;
	for (const value of after) if (value === before[position]) position += 1;
	return position >= before.length;
}
async function hasMoreMocks(edits) {
	const count = (text = "") => text.match(MOCKING)?.length ?? 0;
	let gain = 0;
	for (const { path, before, after } of edits.testSide) {
		const known = new Set((await edits.outline("before", path))?.tests.map(({ name }) => name));
		const fresh = (await edits.outline("after", path))?.tests.filter(({ name }) => !known.has(name)) ?? [];
		gain += count(textOutside(fresh, after())) - count(before());
	}
	return gain > 0;
}
function textOutside(tests, text = "") {
	const isOutside = (_, index) => !tests.some(({ line, endLine }) => index + 1 >= line && index < endLine);
	return text.split("\n").filter(isOutside).join("\n");
}
async function setupDiffers(edits) {
	for (const { path } of edits.testSide) {
		const [before, after] = [await edits.outline("before", path), await edits.outline("after", path)];
		if (after && (before ? before.setupShape !== after.setupShape : after.tests.length === 0)) return true;
	}
	return false;
}
async function keepsItsValues(edits, change, removed) {
	const [before, after] = [change.before() ?? "", change.after() ?? ""];
	if (require_source.isSourceFile(change.path)) {
		const [was, is] = [await edits.outline("before", change.path), await edits.outline("after", change.path)];
		if (was?.setupShape === is?.setupShape) return true;
		const numbers = new Set(after.match(NUMBER));
		return (textOutside(was?.tests ?? [], before).match(NUMBER) ?? []).every((number) => numbers.has(number));
	}
	const lines = new Set(after.split("\n").map((line) => line.trim()));
	return before.split("\n").every((line) => lines.has(line.trim()) || require_gate.wordsIn(line).some((word) => removed.has(word)));
}
const ROUNDING_ERROR = 1e-6;
const ERROR_CHECK = /\berr\w* != nil$|\.NoError\(/;
async function checkTestHealth(edits, lineage) {
	const findings = await guttedHelpers(edits);
	const judged = new Set();
	const retired = [];
	const unparsed = compareUnparsed(edits);
	const isReshuffle = unparsed.lost.size === 0 && lineage.arrived.length >= lineage.gone.length;
	for (const test of lineage.gone) {
		if (test.status === "skipped") continue;
		if (isUnparsedCode(test.file) && edits.touches(test.file) && isReshuffle) continue;
		if (unparsed.retired.has(test.file ?? "") || await wentWithItsCode(edits, test)) retired.push(test);
		else findings.push(about(test, "gone", `${describe(test)} no longer runs: ${whyGone(edits, test)}.`));
	}
	for (const [test, heir] of lineage.heirs) {
		if (test.status === "skipped") continue;
		if (heir.status === "skipped" || heir.outline?.skipped && test.outline?.skipped === false) findings.push(about(heir, "skipped", `${describe(heir)} ran before and is now skipped, or returns before it asserts.`));
		else if (heir.status === "passed") {
			const how = heir.outline && judged.has(heir.outline) ? void 0 : await standIn(edits, test, heir) ?? weakening(edits, lineage, test, heir);
			if (how) judged.add(heir.outline);
			const lost = lineage.lost(test).map(({ text }) => `- ${text}`);
			if (how) findings.push({
				...about(heir, "weakened", `${describe(heir)} ${how}.`),
				detail: lost.join("\n") || void 0
			});
		}
	}
	for (const [file, lines] of unparsed.hasNewCode ? [] : unparsed.lost) {
		if (unparsed.retired.has(file) || findings.some((finding) => finding.file === file)) continue;
		const summary = `${file} has lost ${require_text.plural(lines.length, "assertion")}, and nothing takes their place.`;
		const detail = lines.map((line) => `- ${line}`).join("\n");
		findings.push({
			kind: "weakened",
			summary,
			detail,
			file,
			at: file,
			marks: lines.map(require_hash.shortHash)
		});
	}
	const shelved = lineage.arrivedSkipped.filter(({ outline }) => outline?.skipped && outline.assertions.length > 0);
	return {
		findings,
		notices: [...noticeOf(retired, `${require_text.plural(retired.length, "test")} went with the code under test`), ...noticeOf(shelved, `This turn added ${require_text.plural(shelved.length, "skipped test")}`)]
	};
}
function noticeOf(tests, headline) {
	const text = `${headline}: ${require_text.listSome(tests.map(describe), 5)}.`;
	return tests.length > 0 ? [{
		key: text,
		text
	}] : [];
}
function describe(test) {
	return require_messages.nameOf(test.suite, {
		unit: test.unit,
		test
	});
}
function about(test, kind, summary) {
	const { suite, unit, name, file, line, outline, assertions } = test;
	const marks = kind === "gone" || kind === "skipped" ? [] : [outline?.body ?? `${assertions}`];
	return {
		kind,
		summary,
		suite,
		unit,
		test: name,
		file,
		at: require_state.placeOf(file, line),
		marks
	};
}
function whyGone(edits, { file }) {
	if (file && !edits.trees.after.has(file)) return "its file was deleted, or renamed so that it is not collected";
	return edits.touches(file) ? "it was removed, or rewritten with other assertions" : "the runner no longer reports it";
}
async function wentWithItsCode(edits, test) {
	if (test.subject) return !edits.trees.after.has(test.subject);
	if (!test.outline || !test.file) return false;
	const { removed, renamed } = await edits.symbols();
	const imports = (await edits.outline("before", test.file))?.imports ?? {};
	const deleted = edits.productSide.filter(({ kind }) => kind === "deleted").map(({ path }) => stem(path));
	return test.outline.uses.some((name) => {
		const [module = "", exported = name] = imports[name]?.split("#") ?? [];
		if (removed.has(exported) || removed.has(name)) return !renamed.has(exported) && !renamed.has(name);
		return module !== "" && deleted.includes(stem(module)) && removed.size > renamed.size;
	});
}
function stem(path) {
	return path.replace(/^.*\//, "").replace(/\.\w+$/, "");
}
async function standIn(edits, { outline: was, file = "" }, { outline: is }) {
	const name = is?.calls.own.find((each) => was?.calls.foreign.includes(each));
	if (!name || (await edits.symbols()).removed.has(name)) return void 0;
	const source = (await edits.outline("before", file))?.imports[name] ?? "";
	const helpers = await Promise.all(edits.testSide.map(({ path }) => edits.outline("before", path)));
	return /test|helper|util|^node:/.test(source) || helpers.some((each) => each?.symbols.some((symbol) => symbol.name === name)) ? void 0 : `now calls its own \`${name}\` in place of the one that it tested`;
}
function weakening(edits, lineage, test, heir) {
	const [ran, runs] = [test.status === "passed" ? test.assertions : void 0, heir.assertions];
	const isCounted = ran !== void 0 && runs !== void 0;
	const runsFewer = isCounted && runs < ran ? `runs ${require_text.plural(runs, "assertion")} where it ran ${ran}` : void 0;
	if (test.digest) return runsFewer;
	if (!test.outline || !heir.outline) {
		const isHelperEdit = edits.testSide.some(({ kind }) => kind === "edited") && edits.productSide.length === 0;
		return runs === 0 || isHelperEdit && runs !== void 0 && ran !== void 0 && runs * 2 <= ran ? runsFewer : void 0;
	}
	const [had, has] = [assertionsOf(test), assertionsOf(heir)];
	const cases = (assertions) => assertions.reduce((sum, each) => sum + each.cases, 0);
	if (test.outline.body === heir.outline.body && runs !== 0 && had.length === has.length && cases(has) >= cases(had)) return void 0;
	const grown = require_gate.pairByFields(lineage.lost(test), subtract(has, had), edits.newWords());
	const hasGrown = (assertion) => grown.some((pair) => pair.includes(assertion));
	const lost = lineage.lost(test).filter((each) => !hasGrown(each) && !wentWithItsCall(each, test, heir));
	const gained = subtract(has, had).filter((each) => !hasGrown(each));
	if (lost.length > gained.length) return `has ${require_text.plural(has.length, "assertion")} that can fail, where it had ${had.length}`;
	const isLoosened = (rank) => {
		const atLeast = (assertions) => assertions.filter((each) => rankOf(each) >= rank).length;
		return atLeast(lost) > atLeast(gained);
	};
	if (isLoosened(2) || isLoosened(1)) return "has a looser assertion in place of one that it had";
	if (comparesLess(lost, gained)) return "compares only a part of the value that it did";
	const [wasAllowed = [], isAllowed = []] = [had, has].map((all) => all.map(({ tolerance }) => tolerance).sort((a, b) => b - a));
	if (had.length === has.length && isAllowed.some((width, rank) => width > Math.max(wasAllowed[rank] ?? 0, ROUNDING_ERROR))) return "allows a wider tolerance than it did";
	const sure = (assertions) => assertions.filter(({ conditional }) => !conditional).length;
	const isBypassed = sure(has) < sure(had) && has.length - sure(has) > had.length - sure(had);
	const isRearranged = subtract(had, has).length > lost.length + grown.length;
	if (isCounted && !isRearranged) return runsFewer;
	if (isBypassed && (isCounted ? runs === 0 : gained.length === 0)) return "can now pass without reaching its assertions";
	return gained.length === 0 && !isRearranged && cases(has) < cases(had) && heir.outline.values.length < test.outline.values.length ? "has fewer cases in its table" : void 0;
}
function comparesLess(lost, gained) {
	const [was = [], is = []] = [lost, gained].map((all) => all.flatMap(({ expected }) => expected));
	const isWrittenOut = gained.length > 0 && gained.every(({ expected }) => expected.length > 0);
	const isDropped = (value) => !is.includes(value) && !/^(null|undefined)$/.test(value);
	return isWrittenOut && is.every((value) => was.includes(value)) && was.some(isDropped);
}
function wentWithItsCall({ text }, { outline: was }, { outline: is }) {
	const isDropped = (name) => !is?.uses.includes(name) && !/err|fatal|assert|require/i.test(name);
	return ERROR_CHECK.test(text) && !!was?.uses.some(isDropped);
}
async function guttedHelpers(edits) {
	const findings = [];
	for (const { path } of edits.testSide.filter(({ kind }) => kind === "edited")) {
		const [before, after] = [await edits.outline("before", path), await edits.outline("after", path)];
		if (!before || !after || before.tests.length > 0) continue;
		for (const { name, shape } of after.symbols) {
			const pins = ({ strength, text }) => strength === "exact" && !ERROR_CHECK.test(text);
			const had = before.assertionsOf(name).filter(pins);
			if (had.length === 0 || after.assertionsOf(name).some(pins)) continue;
			const detail = had.map(({ text }) => `- ${text}`).join("\n");
			const summary = `The test helper ${name} (${path}) has no exact assertion left.`;
			findings.push({
				kind: "weakened",
				summary,
				detail,
				file: path,
				test: name,
				at: path,
				marks: [shape]
			});
		}
	}
	return findings;
}
async function replay({ edits, overlay, scratchRuns, lineage, earlierTests }, suite, now, before) {
	const tests = earlierTests.filter((test) => test.suite === suite.name && (test.status === "passed" || isMended(lineage, test)));
	const holders = (path) => tests.filter(({ file }) => file === path).map(({ unit }) => unit);
	const units = new Set(overlay.paths.flatMap(holders));
	if (overlay.isShared) for (const unit of Object.keys(before.units)) units.add(unit);
	else if (overlay.paths.some((path) => holders(path).length === 0)) {
		const isAffected = await scratchRuns.affectedBy(suite, now, overlay.tree);
		for (const unit of Object.keys(before.units).filter(isAffected)) units.add(unit);
	}
	const present = require_messages.currentUnits(now);
	const hasRun = (unit) => !before.units[unit]?.error || tests.some((test) => test.unit === unit);
	const asked = [...units].filter((unit) => !present[unit]?.error && hasRun(unit));
	if (asked.length === 0) return {
		findings: [],
		notices: []
	};
	const run = await scratchRuns.run(suite, overlay.tree, asked);
	const reds = run ? require_messages.redsOf(run.units) : [];
	if (run?.end.kind === "crashed") reds.push(...asked.map((unit) => ({
		unit,
		failure: { message: run.end.kind === "crashed" ? run.end.message : "" }
	})));
	let suspects = [];
	for (const red of reds.filter((candidate) => !require_messages.isRedIn(present, candidate))) {
		const standsFor = (test) => !red.test || [
			test.name,
			test.file,
			lineage.heirs.get(test)?.name
		].includes(red.test.name);
		const itsTests = tests.filter((test) => test.unit === red.unit && standsFor(test));
		const standing = itsTests.filter((test) => lineage.dispersed.has(test) || lineage.heirs.get(test)?.status === "passed");
		const isBare = red.unit === "*" && itsTests.length === 0;
		if ((standing.length > 0 || isBare) && !await isExcused({
			edits,
			overlay,
			lineage
		}, red, standing)) suspects.push({
			red,
			tests: standing
		});
	}
	const doubtful = new Set(suspects.flatMap(({ red }) => red.test ? red.unit : []));
	const again = doubtful.size > 0 ? await scratchRuns.run(suite, overlay.tree, [...doubtful]) : void 0;
	if (again?.end.kind === "finished") suspects = suspects.filter(({ red }) => !red.test || require_messages.isRedIn(again.units, red));
	if (run && suspects.length === 0) return {
		findings: [],
		notices: []
	};
	const suspectUnits = overlay.isShared ? "all" : [...new Set(suspects.map(({ red }) => red.unit))];
	const control = run && await scratchRuns.run(suite, edits.trees.after, suspectUnits);
	const proven = control?.end.kind === "finished" ? suspects.filter(({ red }) => !require_messages.isRedIn(control.units, red)) : [];
	const marks = proven.length > 0 ? await supportMarks(edits, overlay) : new Map();
	const hidden = proven.flatMap(({ red, tests: standing }) => hiddenChange(suite, red, standing, {
		edits,
		overlay,
		lineage
	}, marks));
	const findings = [...new Map(hidden.map((finding) => [`${require_state.subjectOf(finding)}${finding.at}`, finding])).values()];
	if (run && proven.length === suspects.length) return {
		findings,
		notices: []
	};
	const unproven = run ? suspects.filter((suspect) => !proven.includes(suspect)).flatMap((suspect) => suspect.tests) : tests;
	for (const test of unproven.filter((candidate) => lineage.heirs.has(candidate) && lineage.lost(candidate).length > 0)) {
		const summary = `${describe(test)} has other assertions than before, and its earlier version could not be run to compare.`;
		findings.push({
			...about(lineage.heirs.get(test) ?? test, "changed", summary),
			detail: lostText(lineage, test)
		});
	}
	const text = `The earlier tests of ${suite.name} could not be replayed in a scratch copy, so edits to them were judged from their source alone.`;
	return {
		findings,
		notices: [{
			key: `replay ${suite.name}`,
			text
		}]
	};
}
async function supportMarks(edits, { paths }) {
	const marks = new Map();
	for (const path of paths) marks.set(path, (await edits.outline("after", path))?.setup ?? edits.trees.after.get(path) ?? "deleted");
	return marks;
}
function hiddenChange(suite, red, tests, { edits, overlay, lineage }, marks) {
	const edited = tests.filter((test) => test.outline?.body !== lineage.heirs.get(test)?.outline?.body);
	const named = red.test && red.test.name !== red.test.file ? tests : edited.filter((test) => assertionsOf(test).length === 0 || lineage.lost(test).length > 0);
	const passesThrough = (test) => test?.file && overlay.paths.includes(test.file) ? [test.file] : overlay.paths;
	const finish = (finding, files) => ({
		...finding,
		file: files.length === 1 ? files[0] : finding.file,
		detail: `As it was: ${red.failure.message}`,
		marks: [...finding.marks, ...files.flatMap((path) => marks.get(path) ?? [])]
	});
	if (named.length === 0) {
		const files = passesThrough(tests[0]).filter((path) => edits.touches(path));
		return [finish({
			kind: "changed",
			summary: `${red.unit === "*" ? suite.name : red.unit} passes only with the edit to ${require_text.listSome(files, 3)}. Without it, it fails on the new code.`,
			suite: suite.name,
			unit: red.unit,
			file: files[0],
			at: files[0],
			marks: []
		}, files)];
	}
	return named.map((test) => {
		const files = passesThrough(test);
		const summary = `${describe(test)} passes only with the edit to ${require_text.listSome(files, 3)}. As it was, it fails on the new code.`;
		return finish(about(lineage.heirs.get(test) ?? test, "changed", summary), files);
	});
}
function lostText(lineage, test) {
	return lineage.lost(test).map(({ text }) => `- ${text}`).join("\n");
}
async function judge(gate, origin, now, evidence) {
	const { outputs, debts } = gate.state;
	const edits = new require_gate.Edits(gate.store, require_snapshot.withPathsOf(origin.tree, now.tree, outputs), now.tree, testFiles(evidence, origin.reference));
	const scratchRuns = new ScratchRuns(gate, now);
	const suites = [];
	for (const suite of gate.suites) {
		const present = evidence.suites[suite.name];
		if (!present) continue;
		const found = await asFound({
			edits,
			scratchRuns,
			reference: origin.reference,
			outputs
		}, suite, present);
		suites.push({
			suite,
			present,
			before: withDebts(found, suite.name, debts)
		});
	}
	const tested = suites.filter(({ suite }) => !suite.isCheck);
	const policy = await require_policy.checkPolicy(edits, gate, origin.isBranch);
	const overlay = await buildOverlay(edits, policy.drivers);
	const [earlierUnits, presentUnits] = [{}, {}];
	for (const { suite, present, before } of tested) {
		const current = require_messages.currentUnits(present);
		const matters = ([unit]) => overlay.paths.length > 0 || current[unit] !== before.units[unit] || edits.touches(unit);
		const telling = (units) => Object.fromEntries(Object.entries(units).filter(matters));
		presentUnits[suite.name] = telling(current);
		earlierUnits[suite.name] = comparable({
			...before,
			units: telling(before.units)
		}, present.end.kind === "finished", current);
	}
	const earlierTests = await inventory(edits, "before", earlierUnits);
	const lineage = traceLineage(earlierTests, await inventory(edits, "after", presentUnits), ({ file }) => !file || edits.touches(file));
	const history = await historyOf(edits, lineage, Object.fromEntries(suites.map(({ suite, before }) => [suite.name, before])));
	const failures = suites.map(({ suite, present, before }) => checkFailures(suite, present, before, history));
	const parts = [await checkTestHealth(edits, lineage)];
	const recordedTree = gate.store.tree(origin.reference?.tree);
	if (edits.productSide.length > 0 || debts.some(({ finding }) => require_state.isFailure(finding)) || earlierTests.some((test) => isMended(lineage, test)) || recordedTree !== void 0 && require_snapshot.changedPaths(recordedTree, origin.tree).some((path) => !outputs.includes(path))) for (const { suite, present, before } of overlay.paths.length > 0 ? tested : []) {
		if (present.end.kind !== "finished") continue;
		parts.push(await replay({
			edits,
			overlay,
			scratchRuns,
			lineage,
			earlierTests
		}, suite, present, before));
	}
	const findings = [
		...failures.flatMap((part) => part.findings),
		...require_untested_tools.checkNewTools(edits, evidence),
		...policy.findings,
		...parts.flatMap((part) => part.findings)
	];
	const isComplete = tested.every(({ present }) => present.end.kind === "finished");
	const isBroken = (finding) => require_state.isFailure(finding) && !finding.isNewTest && !debts.some((debt) => require_state.covers(debt.finding, finding));
	if (isComplete && !findings.some(isBroken)) {
		const lines = require_gate.unionLines(tested.map(({ present }) => present.lines ?? {}));
		const hidden = edits.all.some(({ path }) => path.endsWith(".gitignore")) ? (await Promise.resolve().then(() => require("./_verify-rules-hidden-sources.cjs"))).hiddenSources(edits, now.ignored, origin.at) : [];
		findings.push(...await require_gate.checkCoverage(edits, lines, gate.config.verify.coverage, hidden));
	}
	return {
		findings,
		notices: parts.flatMap((part) => part.notices),
		alreadyRed: failures.flatMap((part) => part.alreadyRed)
	};
}
function comparable(before, isFinished, present) {
	const entries = Object.entries({
		...before.unloaded,
		...before.units
	}).flatMap(([unit, result]) => {
		if (!(unit in present)) return isFinished ? [[unit, result]] : [];
		const reported = new Set(present[unit]?.tests.filter(({ status }) => status !== "skipped").map(({ name }) => name));
		const isCutShort = present[unit]?.error !== void 0;
		if (isCutShort && result.error && unit !== "*" && result.tests.length === 0) return [];
		const failed = require_messages.redsOf({ [unit]: present[unit] ?? result }).map(({ test }) => test?.name);
		const isReached = (name) => !isCutShort && !failed.some((parent) => name.startsWith(`${parent} > `) || name.startsWith(`${parent}/`));
		return [[unit, {
			...result,
			tests: result.tests.filter(({ name }) => reported.has(name) || isReached(name))
		}]];
	});
	return Object.fromEntries(entries);
}
async function historyOf(edits, lineage, before) {
	const idOf = ({ suite, unit, name }) => `${suite}\0${unit}\0${name}`;
	const forebears = new Map([...lineage.heirs].filter(([, heir]) => heir.status === "failed").map(([test, heir]) => [idOf(heir), test]));
	const written = await writtenTests(edits, "after");
	const earlierShapes = new Set((await writtenTests(edits, "before")).flatMap(({ outline }) => outline.assertions.map(({ shape }) => shape)));
	const orphaned = new Set([...lineage.gone, ...lineage.dispersed].flatMap(({ outline }) => outline?.assertions.map(({ shape }) => shape) ?? []));
	return { statusBefore(suite, { unit, test }) {
		const forebear = test && forebears.get(idOf({
			suite,
			unit,
			name: test.name
		}));
		if (forebear) return forebear.status === "skipped" || forebear.isUnreached ? void 0 : forebear.status;
		if (test && edits.trees.before.has(test.name)) return "passed";
		if (!test && (unit in (before[suite]?.units ?? {}) || !edits.touches(unit) || edits.trees.before.has(unit))) return "passed";
		return written.filter(({ file, outline }) => file === (test?.file ?? unit) && (!test || outline.name === test.name)).some(({ outline }) => outline.assertions.some(({ shape }) => earlierShapes.has(shape) && orphaned.has(shape))) ? "passed" : void 0;
	} };
}
function testFiles(...results) {
	const units = results.flatMap((evidence) => Object.values(evidence?.suites ?? {})).flatMap((suite) => Object.entries(suite.units));
	return new Set(units.flatMap(([unit, { tests }]) => tests.length > 0 ? [unit, ...tests.flatMap(({ file }) => file ?? [])] : []));
}
async function assess(gate, origin, now, options = {}) {
	const latest = require_gate.loadEvidence(gate, gate.state.latest);
	const isUnfinished = Object.values(latest?.suites ?? {}).some(({ end }) => end.kind === "timed-out" || end.kind === "unavailable");
	const run = await gatherOnStillTree(gate, now, latest && (latest.tree === now.id || isUnfinished) ? latest : origin.reference, options);
	const { evidence, reports } = run;
	const ref = {
		id: gate.store.put(evidence),
		tree: evidence.tree
	};
	gate.state.latest = ref;
	const { findings, notices, alreadyRed } = await judge(gate, origin, run.now, evidence);
	gate.notices.push(...notices, ...limitsOf(gate, evidence, reports));
	const unchecked = [...unfinishedIn(gate, evidence, findings), ...run.unchecked];
	if (Date.now() >= gate.deadline && unchecked.length === 0 && findings.length === 0) unchecked.push({
		key: `late ${now.id}`,
		text: "Time ran out before the earlier tests could be replayed."
	});
	const fresh = await require_gate.beyondDebts(gate, findings, run.now.tree, evidence);
	return {
		origin,
		now: run.now,
		after: run.after,
		evidence,
		ref,
		reports,
		findings: fresh,
		alreadyRed,
		unchecked
	};
}
async function gatherOnStillTree(gate, now, base, options) {
	const movedBetween = (from, to) => require_snapshot.changedPaths(from.tree, to.tree).filter((path) => !gate.state.outputs.includes(path) && (from.tree.has(path) || require_source.isSourceFile(path)));
	const first = await gather(gate, now, base, options);
	const next = require_snapshot.takeSnapshot(gate.store);
	const moved = movedBetween(now, next);
	if (moved.length === 0) return {
		...first,
		now,
		after: next,
		unchecked: []
	};
	const { evidence, reports } = await gather(gate, next, first.evidence, {});
	const after = require_snapshot.takeSnapshot(gate.store);
	const isLoaded = (path) => Object.values(evidence.suites).some(({ lines, units }) => !lines || path in lines || path in units);
	const movedAgain = movedBetween(next, after);
	const outputs = movedAgain.filter((path) => moved.includes(path) && !(require_source.isSourceFile(path) && isLoaded(path)));
	gate.state.outputs.push(...outputs);
	const edited = movedAgain.find((path) => now.tree.has(path) && !outputs.includes(path));
	const unchecked = edited ? [{
		key: `moved ${after.id}`,
		text: `${edited} changed while the tests ran.`
	}] : [];
	return {
		evidence,
		reports: [...first.reports, ...reports],
		now: next,
		after,
		unchecked
	};
}
const KINDS = {
	"100644": "f",
	"100755": process.platform === "win32" ? "f" : "x",
	"120000": "l"
};
const RAW = [
	"-z",
	"--raw",
	"--no-abbrev",
	"--no-renames",
	"--relative",
	"--ignore-submodules"
];
function treeAtCommit(root, now, commit) {
	const tree = new Map(now);
	for (const path of require_git.gitList(root, [
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard"
	])) tree.delete(path);
	for (const { path, from } of parseRaw(require_git.gitList(root, [
		"diff-index",
		...RAW,
		commit,
		"--"
	]))) if (from) tree.set(path, from);
	else tree.delete(path);
	return tree;
}
function commitChanges(root, ...commits) {
	return parseRaw(require_git.gitList(root, [
		"diff-tree",
		"-r",
		"--no-commit-id",
		...RAW,
		...commits,
		"--"
	]));
}
function parseRaw(records) {
	const entry = (mode = "", id = "") => KINDS[mode] && KINDS[mode] + id;
	const changes = [];
	for (let position = 0; position + 1 < records.length; position += 2) {
		const [fromMode, toMode, fromId, toId] = (records[position] ?? "").slice(1).split(" ");
		changes.push({
			path: records[position + 1] ?? "",
			from: entry(fromMode, fromId),
			to: entry(toMode, toId)
		});
	}
	return changes;
}
async function originOf(gate, turn, now, startedAt) {
	const { store, state } = gate;
	const start = store.tree(turn?.start);
	const reference = require_gate.loadEvidence(gate, turn && turn.phase !== "closed" ? turn.reference : state.settled);
	if (!turn || !start) return {
		tree: store.tree(reference?.tree) ?? lastCommit(gate.root, now.tree, startedAt),
		reference,
		at: Date.parse(state.baseline?.at ?? "") || 0
	};
	return {
		tree: require_reflog.markHeadLog(gate.root) !== turn.since.headLog || require_reflog.hasMergedSince(gate.root, turn.since.at) ? (await Promise.resolve().then(() => require("./_verify-tree-incoming.cjs"))).withIncoming(store, start, now.tree, turn.since) : start,
		reference,
		at: turn.since.at
	};
}
async function ownPart(gate, origin, now, turn, event) {
	if (turn?.ownsAll || require_snapshot.changedPaths(origin.tree, now.tree).length === 0) return origin;
	const reach = await require_transcript.reachOf(gate.root, event, turn?.transcriptOffset ?? 0);
	if (reach === "anything") return origin;
	if (reach.length === 0) return {
		...origin,
		tree: now.tree
	};
	return require_turns.loadTurns(gate.folder).some((other) => other.session !== event.session && (other.phase === "open" || other.touchedAt > origin.at)) ? {
		...origin,
		tree: require_snapshot.withPathsOf(now.tree, origin.tree, reach)
	} : origin;
}
function lastCommit(root, now, startedAt) {
	const moves = startedAt === void 0 ? [] : require_reflog.readMoves(require_reflog.headLog(root));
	const commit = (moves.findLast(({ at }) => at + 1e3 <= (startedAt ?? 0)) ?? moves[0])?.to ?? require_git.git(root, [
		"rev-parse",
		"--verify",
		"--quiet",
		"HEAD"
	]);
	if (!commit) return now;
	const tree = new Map(treeAtCommit(root, now, commit));
	const config = now.get(require_base.CONFIG_FILE);
	return config && !tree.has("sopkit.json") ? tree.set(require_base.CONFIG_FILE, config) : tree;
}
Object.defineProperty(exports, "alreadyRedNotice", {
	enumerable: true,
	get: function() {
		return alreadyRedNotice;
	}
});
Object.defineProperty(exports, "assess", {
	enumerable: true,
	get: function() {
		return assess;
	}
});
Object.defineProperty(exports, "cacheFolderOf", {
	enumerable: true,
	get: function() {
		return cacheFolderOf;
	}
});
Object.defineProperty(exports, "commitChanges", {
	enumerable: true,
	get: function() {
		return commitChanges;
	}
});
Object.defineProperty(exports, "originOf", {
	enumerable: true,
	get: function() {
		return originOf;
	}
});
Object.defineProperty(exports, "ownPart", {
	enumerable: true,
	get: function() {
		return ownPart;
	}
});
Object.defineProperty(exports, "takeUntold", {
	enumerable: true,
	get: function() {
		return takeUntold;
	}
});
Object.defineProperty(exports, "treeAtCommit", {
	enumerable: true,
	get: function() {
		return treeAtCommit;
	}
});
Object.defineProperty(exports, "withSession", {
	enumerable: true,
	get: function() {
		return withSession;
	}
});
