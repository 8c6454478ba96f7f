// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_hash = require("./_system-hash.cjs");
const require_runner = require("./_verify-runners-runner.cjs");
const require_local_folder = require("./_config-local-folder.cjs");
const require_redact = require("./_system-redact.cjs");
const require_limits = require("./_loop-limits.cjs");
const require_product = require("./_verify-rules-edits-product.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_git = require("./_system-git.cjs");
const require_checkout = require("./_verify-tree-checkout.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_listing = require("./_verify-report-listing.cjs");
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_kinds = require("./_verify-rules-kinds.cjs");
const require_source = require("./_verify-source.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_files = require("./_verify-runners-files.cjs");
const require_settle = require("./_verify-settle.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_execution = require("./_verify-evidence-execution.cjs");
const require_outputs = require("./_verify-evidence-outputs.cjs");
const require_warmed = require("./_verify-runners-toolchain-warmed.cjs");
const require_judge = require("./_verify-rules-judge.cjs");
const require_commits = require("./_verify-tree-commits.cjs");
const require_history = require("./_verify-report-history.cjs");
const require_survivors = require("./_verify-report-survivors.cjs");
const require_reach = require("./_verify-turn-reach.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
var ScratchRuns = class {
	#harness;
	#now;
	#bench;
	constructor(harness, now) {
		this.#harness = harness;
		this.#now = now;
	}
	async run(suite, tree, units) {
		return (await this.bench()).run(suite, tree, units);
	}
	bench() {
		this.#bench ??= Promise.resolve().then(() => require("./_verify-evidence-scratch-bench.cjs")).then((n) => n.scratch_bench_exports).then(({ ScratchBench }) => ScratchBench.open(this.#harness, this.#now));
		return this.#bench;
	}
	async affectedBy(suite, present, tree) {
		if (present.end.kind !== "finished") return () => true;
		const changes = this.#harness.store.changes(this.#now.tree, tree);
		const setting = {
			tree: this.#now.tree,
			earlier: present
		};
		const selection = await require_execution.withExecution(this.#harness, suite, setting, async (execution) => execution.select(changes));
		return (unit) => "all" in selection || selection.units.has(unit) || !(unit in present.units);
	}
};
const ANSWERS_FILE = "answers.json";
const ANSWERERS = {
	run: {
		async answer({ suite, on, units }, context) {
			const result = await context.scratchRuns.run(named(suite, context).suite, treeOf(on, context), units);
			return result.kind === "ran" ? {
				kind: "ran",
				run: {
					end: result.run.end,
					units: result.run.units
				}
			} : result;
		},
		isLasting: (result) => result.kind === "ran" || result.why !== "timed-out" && result.why !== "unavailable",
		isLate: (result, { isOptional }) => !isOptional && result.kind === "not-run" && result.why === "timed-out"
	},
	unaffected: {
		async answer({ suite: name, on }, context) {
			const { suite, results } = named(name, context);
			const isAffected = await context.scratchRuns.affectedBy(suite, results, treeOf(on, context));
			return Object.keys(results.units).filter((unit) => !isAffected(unit));
		},
		isLasting: () => true
	},
	pythonSyntax: {
		async answer({ texts }, { harness, suites }) {
			return (await Promise.resolve().then(() => require("./_verify-evidence-python-syntax.cjs"))).pythonSyntax(texts, harness, suites);
		},
		isLasting: (faults) => faults.length > 0
	},
	planted: {
		async answer(request, { harness, now, seedbed, scratchRuns, suites, evidence, plantingMs: budgetMs }) {
			harness.onProgress("Planting bugs in the new code");
			const { Seedbed } = await Promise.resolve().then(() => require("./_verify-evidence-planted.cjs")).then((n) => n.planted_exports);
			return (seedbed?.now.id === now.id ? seedbed : new Seedbed(harness, now, await scratchRuns.bench())).plant(request, {
				suites,
				evidence,
				budgetMs
			});
		},
		isLasting: () => true
	},
	hidden: {
		async answer({ before, since }, { harness, now }) {
			return (await Promise.resolve().then(() => require("./_verify-evidence-hidden-sources.cjs"))).hiddenSources(harness.store, before, now, since);
		},
		isLasting: () => false
	}
};
var Answers = class {
	ranOutOfTime = false;
	#context;
	#file;
	#setting;
	#known;
	constructor(harness, subject, isFresh) {
		this.#context = {
			...subject,
			harness,
			scratchRuns: new ScratchRuns(harness, subject.now)
		};
		this.#file = (0, node_path.join)(harness.folder, ANSWERS_FILE);
		const suiteKeys = Object.values(subject.evidence.suites).map(({ key }) => key);
		this.#setting = [subject.now.id, ...suiteKeys].join();
		if (isFresh) this.#known = {};
	}
	async to(question) {
		const { kind, asks } = question;
		const key = require_hash.shortHash(JSON.stringify(question, (_, value) => value instanceof Map ? [...value].sort() : value));
		this.#known ??= this.#load();
		if (key in this.#known) return this.#known[key];
		const answer = await ANSWERERS[kind].answer(asks, this.#context);
		this.ranOutOfTime ||= ANSWERERS[kind].isLate?.(answer, asks) ?? false;
		if (ANSWERERS[kind].isLasting(answer)) {
			this.#known[key] = answer;
			require_base.writeAtomic(this.#file, JSON.stringify({
				setting: this.#setting,
				answers: this.#known
			}));
		}
		return answer;
	}
	#load() {
		const stored = Object(require_base.tryParseJson(require_base.readTextIfPresent(this.#file)));
		return stored.setting === this.#setting ? Object(stored.answers) : {};
	}
};
function named(name, { suites, evidence }) {
	const [suite, results] = [suites.find((each) => each.name === name), evidence.suites[name]];
	if (!suite || !results) throw new Error(`A rule asked about "${name}", which is no suite.`);
	return {
		suite,
		results
	};
}
function treeOf({ tree, patches }, { harness }) {
	const patched = new Map(tree);
	for (const [path, { text, isLink }] of patches ?? []) {
		const kind = isLink ? "l" : tree.get(path)?.[0] ?? "f";
		patched.set(path, kind + harness.store.putBlob(Buffer.from(text)));
	}
	return patched;
}
const CAN_WAIT = [
	"vitest",
	"jest",
	"pytest"
];
const TEST_DECLARATION = /^[ \t]*((it|test)\b[.\w]*[(`]|(async )?def test)/gm;
const MOST_CHANGES = 200;
async function headStart(harness, suites, now, changes, earlier) {
	const code = changes.filter(({ path, kind }) => kind !== "deleted" && require_product.canPlant(path));
	if (code.length < 2 || code.length > MOST_CHANGES) return void 0;
	const tests = code.filter(({ before, after }) => testsIn(after()) > testsIn(before()));
	const source = code.find((change) => !tests.includes(change));
	const suite = suites.find(({ config: { runner, cwd } }) => CAN_WAIT.includes(runner) && tests.some(({ path }) => require_product.canPlant(path, runner) && require_step.isWithin(cwd, path)));
	const hasBuilds = suites.some(({ config }) => config.builds) || (0, node_fs.existsSync)((0, node_path.join)(harness.folder, "builds"));
	if (!source || !suite || hasBuilds) return void 0;
	const [{ Seedbed }, { ScratchBench }, { withoutUnusedFolders }] = await Promise.all([
		Promise.resolve().then(() => require("./_verify-evidence-planted.cjs")).then((n) => n.planted_exports),
		Promise.resolve().then(() => require("./_verify-evidence-scratch-bench.cjs")).then((n) => n.scratch_bench_exports),
		Promise.resolve().then(() => require("./_verify-evidence-unused-folders.cjs")).then((n) => n.unused_folders_exports)
	]);
	const paths = code.map(({ path }) => path);
	const seedbed = new Seedbed(harness, now, await ScratchBench.open(harness, now));
	seedbed.startAhead(suite, source.path, withoutUnusedFolders(now.tree, earlier?.suites[suite.name]?.memory, paths));
	return seedbed;
}
function testsIn(text = "") {
	return text.match(TEST_DECLARATION)?.length ?? 0;
}
const BUDGET = {
	share: .1,
	leastMs: 1e3
};
async function confirm(execution, run, reds, editsRun) {
	if (reds.length === 0 || run.end.kind !== "finished") return [];
	const msOf = (unit) => run.units[unit]?.ms ?? 0;
	const failing = [...new Set(reds.map(({ unit }) => unit))].sort((a, b) => msOf(a) - msOf(b));
	const witnessOf = (unit) => editsRun?.has(unit) && failing.find((other) => editsRun.get(other) === editsRun.get(unit)) || unit;
	let left = Math.max(BUDGET.leastMs, BUDGET.share * require_kinds.costOf(Object.keys(run.units), run.units));
	const witnesses = [...new Set(failing.map(witnessOf))].filter((unit, at) => {
		left -= require_kinds.costOf([unit], run.units);
		return at === 0 || left >= 0;
	});
	const runAgain = async (units) => {
		const { units: results, memory, lines } = await execution.run(units);
		if (reds.some((red) => passes(results, red)) && memory && lines && run.lines) Object.assign(run, {
			memory,
			lines: require_kinds.unionLines([run.lines, lines])
		});
		return results;
	};
	const again = await runAgain(witnesses);
	const unconfirmed = reds.some((red) => passes(again, red)) ? failing.filter((unit) => !(unit in again)) : [];
	if (unconfirmed.length > 0) Object.assign(again, await runAgain(unconfirmed));
	const flaky = reds.filter((red) => passes(again, red));
	for (const { unit, test } of flaky) {
		const second = again[unit];
		const namesake = second?.tests.find(({ name }) => name === test?.name);
		const first = run.units[unit];
		if (test && first && namesake) run.units[unit] = {
			...first,
			tests: first.tests.map((each) => each === test ? namesake : each)
		};
		else if (second) run.units[unit] = second;
	}
	return flaky;
}
function passes(units, red) {
	const result = units[red.unit];
	if (!result || require_evidence.isRedIn(units, red)) return false;
	return !red.test || result.tests.some(({ name, status }) => name === red.test?.name && status === "passed");
}
async function runSelection(execution, selection, isNew, clues) {
	if ("units" in selection) {
		const ran = await runInStages(execution, clues && selection.isDivisible ? require_kinds.stagesOf(selection, clues.changes, clues.results) : [[...selection.units.keys()]], isNew, selection.editsRun);
		if (!selection.movesRecords || ran.run.memory) return ran;
		const { memory, lines } = await execution.run([]);
		return {
			...ran,
			run: {
				...ran.run,
				memory,
				...lines && { lines }
			}
		};
	}
	const scouted = await runInStages(execution, [clues ? require_kinds.scoutsOf(clues.changes, clues.results) : []], isNew);
	if (scouted.run.end.kind !== "finished" || !require_evidence.redsOf(scouted.run.units).some(isNew)) return runInStages(execution, ["all"], isNew);
	return cutShort(scouted, Object.keys(clues?.results ?? {}));
}
function cutShort({ run, flaky }, planned) {
	const unfinished = planned.filter((unit) => !(unit in run.units));
	return {
		run: {
			...run,
			end: {
				kind: "timed-out",
				running: [],
				unfinished
			}
		},
		flaky,
		isCutShort: true
	};
}
async function runInStages(execution, stages, isNew, editsRun) {
	let run = {
		end: { kind: "finished" },
		units: {}
	};
	const flaky = [];
	for (const [at, stage] of stages.filter((units) => units.length > 0).entries()) {
		const part = await execution.run(stage);
		flaky.push(...await confirm(execution, part, require_evidence.redsOf(part.units).filter(isNew), editsRun));
		const lines = run.lines && part.lines ? require_kinds.unionLines([run.lines, part.lines]) : part.lines;
		run = {
			...part,
			units: {
				...run.units,
				...part.units
			},
			...lines && { lines }
		};
		const later = stages.slice(at + 1).flat().filter((unit) => !(unit in run.units));
		if (run.end.kind === "timed-out" && run.end.unfinished) run.end.unfinished.push(...later);
		if (run.end.kind !== "finished" || later.length === 0) break;
		if (require_evidence.redsOf(part.units).some(isNew)) return cutShort({
			run,
			flaky
		}, later);
	}
	return {
		run,
		flaky,
		isCutShort: false
	};
}
async function gather(harness, suites, now, earlier, options) {
	const changes = harness.store.changes(harness.store.tree(earlier?.tree) ?? now.tree, now.tree);
	const gathered = new Map();
	const holdsChange = ({ config }) => Number(changes.some(({ path }) => require_step.isWithin(config.cwd, path)));
	const start = async (suite) => {
		const one = await gatherSuite(harness, suite, {
			now,
			changes,
			last: earlier?.suites[suite.name]
		}, options);
		gathered.set(suite, one);
		return one;
	};
	const queue = suites.filter(({ isCheck }) => !isCheck);
	if (options.stopsAtFailure) queue.sort((a, b) => holdsChange(b) - holdsChange(a));
	const costOfSuite = ({ name }) => {
		const units = earlier?.suites[name]?.units ?? {};
		return require_kinds.costOf(Object.keys(units), units);
	};
	const warmed = new Set();
	const testInTurn = async () => {
		for (let suite = queue.shift(); suite; suite = queue.shift()) {
			const next = queue.find(({ name }) => changes.some(({ path }) => earlier?.suites[name]?.lines?.[path]));
			if (next && !warmed.has(next)) {
				warmed.add(next);
				await warmNext(harness, next, earlier?.suites[next.name]);
			}
			const one = await start(suite);
			const isRestSlow = queue.reduce((sum, each) => sum + costOfSuite(each), 0) >= require_kinds.WORTH_SKIPPING_MS;
			if (options.stopsAtFailure && one.hasNewFailure && (isRestSlow || one.isCutShort)) break;
		}
	};
	const checks = suites.filter(({ isCheck }) => isCheck);
	const hasBuilds = suites.some(({ config }) => config.builds);
	const testing = testInTurn().finally(() => {
		for (const suite of warmed) require_warmed.dropWarmed(require_execution.cacheFolderOf(harness.folder, suite));
	});
	if (hasBuilds) await testing;
	await Promise.all([testing, ...checks.map(start)]);
	const all = suites.map((suite) => gathered.get(suite) ?? skipped(suite, earlier));
	return {
		evidence: {
			tree: now.id,
			suites: Object.fromEntries(all.map(({ report, results }) => [report.suite, results])),
			...all.some(({ isCutShort }) => isCutShort) && { isCutShort: true }
		},
		reports: all.map(({ report }) => report)
	};
}
async function warmNext(harness, suite, last) {
	const [tempFolder, cacheFolder] = [harness.tempFolder(), require_execution.cacheFolderOf(harness.folder, suite)];
	await suite.runner.warm?.({
		root: harness.root,
		suite: suite.config,
		tempFolder,
		cacheFolder,
		memory: last?.memory
	});
}
function idleReport({ name }) {
	return {
		suite: name,
		ran: {},
		flaky: [],
		missedBySelection: []
	};
}
function skipped(suite, earlier) {
	return {
		results: {
			key: "",
			units: earlier?.suites[suite.name]?.units ?? {},
			end: {
				kind: "timed-out",
				running: []
			},
			pending: "all"
		},
		report: idleReport(suite),
		isCutShort: true
	};
}
async function gatherSuite(harness, suite, { now, changes, last }, options) {
	const key = keyOf(harness.root, suite);
	const usable = last?.key === key ? last : void 0;
	const report = idleReport(suite);
	const wasRed = require_evidence.redsOf(last?.units ?? {});
	const hasComplained = wasRed.length > 0 || require_evidence.diagnosticsOf(last?.units).length > 0;
	const isForced = options.all || options.retryRed && (hasComplained || usable?.end.kind !== "finished");
	const cutOff = wasRed.filter(({ failure }) => require_judge.couldNotConnect(failure));
	if (usable && changes.length === 0 && !isForced && !canGoOn(usable) && cutOff.length === 0) return {
		results: usable,
		report
	};
	return require_execution.withExecution(harness, suite, {
		tree: now.tree,
		earlier: usable
	}, async (execution) => {
		let selection;
		if (!usable) selection = { all: last ? "its config, dependencies or Node version changed" : "no earlier results" };
		else if (usable.pending === "all" || usable.end.kind === "crashed") selection = { all: "its last run did not finish" };
		else {
			selection = await execution.select(changes);
			if ("all" in selection && changes.length === 0) selection = { units: new Map() };
			if ("units" in selection) {
				for (const unit of usable.pending) selection.units.set(unit, "its last run did not finish");
				for (const { unit } of cutOff) selection.units.set(unit, "it could not reach a service");
				if (options.retryRed) for (const { unit } of wasRed) selection.units.set(unit, "it was red");
			}
		}
		const chosen = "units" in selection ? selection.units : void 0;
		const asked = chosen && !options.all ? [...chosen.keys()] : "all";
		const isNew = (red) => !require_evidence.isRedIn(last?.units ?? {}, red);
		const order = options.stopsAtFailure ? {
			changes,
			results: usable?.units ?? {}
		} : void 0;
		const { run, flaky, isCutShort } = await runSelection(execution, options.all ? { all: "asked for" } : selection, isNew, order);
		if (changes.length === 0 && usable) flaky.push(...require_evidence.redsOf(require_evidence.currentUnits(usable)).filter((red) => passes(run.units, red) && !require_judge.couldNotConnect(red.failure)));
		report.ran = "all" in selection ? selection.all : options.all ? "asked for" : Object.fromEntries(selection.units);
		report.flaky = flaky.map((red) => require_evidence.nameOf(suite.name, red));
		report.missedBySelection = require_evidence.redsOf(run.units).filter((red) => chosen && !chosen.has(red.unit) && isNew(red)).map((red) => require_evidence.nameOf(suite.name, red));
		const changed = new Set(changes.map(({ path }) => path));
		return {
			results: require_kinds.mergeRun(usable ?? (last && {
				...last,
				memory: void 0
			}), {
				key,
				asked,
				run,
				changed
			}),
			report,
			isCutShort,
			hasNewFailure: !!last && require_evidence.redsOf(run.units).some(isNew)
		};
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
async function gatherOnStillTree(harness, suites, { now, earlier, outputs }, options) {
	const movedBetween = (from, to) => require_snapshot.changedPaths(from.tree, to.tree).filter((path) => !require_outputs.isOutput(path, outputs) && (from.tree.has(path) || require_source.isSourceFile(path)));
	const first = await gather(harness, suites, now, earlier, options);
	const next = require_snapshot.takeSnapshot(harness.store);
	const moved = new Set(movedBetween(now, next));
	if (moved.size === 0 || first.evidence.isCutShort) return {
		...first,
		now,
		after: next,
		outputs: require_outputs.outputsAfterRun(outputs, now.tree, next.tree)
	};
	const { evidence, reports } = await gather(harness, suites, next, first.evidence, {});
	const after = require_snapshot.takeSnapshot(harness.store);
	const movedAgain = movedBetween(next, after);
	const learnt = movedAgain.filter((path) => moved.has(path) && !mayBeLoaded(path, evidence));
	return {
		evidence,
		reports: [...first.reports, ...reports],
		now: next,
		after,
		outputs: require_outputs.outputsAfterRun(require_outputs.outputsAfterRun(outputs, now.tree, next.tree, learnt), next.tree, after.tree),
		restless: movedAgain.find((path) => now.tree.has(path) && !learnt.includes(path))
	};
}
function mayBeLoaded(path, { suites }) {
	return require_source.isSourceFile(path) && Object.values(suites).some(({ lines, units }) => !lines || path in lines || path in units);
}
function blockersAmong(findings, explanations) {
	const explanationOf = require_state.coverFinder(explanations);
	return findings.filter((finding) => require_kinds.isBlocking(finding) && !(require_kinds.isExplainable(finding) && explanationOf(finding)));
}
async function mendedAmong(listed, present) {
	const mended = [];
	for (const entry of listed) if (await require_kinds.ruleOf(entry.finding).isMended(entry, present)) mended.push(entry);
	return mended;
}
function freshAmong(findings, listed, mended) {
	const isEdit = (finding) => require_kinds.ruleOf(finding).isUndoneByEdit === true;
	const testOf = ({ unit, file, test }) => JSON.stringify([unit ?? file, test]);
	const undone = new Set(mended.map(({ finding }) => finding).filter(isEdit).map(testOf));
	return require_state.beyond(listed, findings).filter((finding) => !(isEdit(finding) && undone.has(testOf(finding))));
}
function troublesOf(suites, evidence, judgement) {
	const troubles = new Map();
	for (const suite of suites.filter(({ isCheck, isImplicit }) => !isCheck && !isImplicit)) {
		const results = evidence.suites[suite.name];
		const units = results ? require_evidence.currentUnits(results) : {};
		const fails = require_evidence.redsOf(units).length > 0 || judgement.findings.some((each) => mayComeFromCommand(each, suite.name));
		const hasRunTest = Object.values(units).some(({ tests }) => tests.length > 0);
		if (judgement.unchecked.some(({ blindSuite }) => blindSuite === suite.name)) troubles.set(suite, "blind");
		else if (fails) troubles.set(suite, hasRunTest ? "fails" : "lost");
	}
	return troubles;
}
function mayComeFromCommand(finding, suite) {
	return finding.suite === suite && (require_kinds.isFailure(finding) || require_kinds.isKind(finding, "gone"));
}
function forgiveUndoing(findings, tree) {
	const stands = (finding) => require_kinds.isFailure(finding) || require_kinds.isKind(finding, "policy");
	const names = findings.flatMap((each) => stands(each) ? [] : each.test ? `"${each.test}"` : each.file ?? []);
	const text = `This turn undid earlier work, and with it what that did to ${require_base.listSome([...new Set(names)], 5)}.`;
	return {
		findings: findings.filter(stands).map((each) => require_kinds.isKind(each, "failed") ? {
			...each,
			mayBeMeant: true
		} : each),
		notices: names.length > 0 ? [{
			key: `undone ${tree} ${text}`,
			text
		}] : []
	};
}
const PLANTING_MS = {
	least: 2e3,
	inCi: 6e4
};
async function assess(project, origin, snapshot, options = {}) {
	const { config, suites, harness, keeper } = project;
	const seedbed = await headStart(harness, suites, snapshot, config.verify.plantBugs && keeper.state.latest?.tree !== snapshot.id ? harness.store.changes(origin.tree, snapshot.tree) : [], origin.reference?.evidence);
	return assessIn({
		...project,
		harness: {
			...harness,
			isCrowded: !!seedbed
		}
	}, origin, snapshot, options, seedbed).finally(() => seedbed?.close());
}
async function assessIn(project, origin, snapshot, options, seedbed) {
	const { config, suites, harness, keeper } = project;
	const { store } = harness;
	const startedAt = performance.now();
	const { evidence, reports, now, after, outputs, restless } = await gatherFor(project, origin, snapshot, options);
	const results = {
		id: store.put(evidence),
		tree: evidence.tree
	};
	keeper.record({
		kind: "checked",
		results,
		outputs
	});
	const { unverified, prototypes } = keeper.state;
	const present = {
		config,
		suites,
		contents: store,
		tree: now.tree,
		ignored: now.ignored,
		evidence
	};
	const answers = new Answers(harness, {
		now,
		evidence,
		suites,
		plantingMs: Math.max(origin.isBranch ? PLANTING_MS.inCi : PLANTING_MS.least, performance.now() - startedAt),
		seedbed
	}, options.retryRed === true);
	const given = {
		...present,
		origin,
		reports,
		outputs,
		unverified,
		prototypes,
		fetched: await fetchedSince(project, origin, now),
		untracked: Object.values(evidence.suites).flatMap(untrackedIn),
		stopsAtFinding: options.stopsAtFinding
	};
	const judgement = await require_kinds.answerAll(require_judge.judge(given), (question) => answers.to(question));
	const listed = unverified.map((entry) => ({
		entry,
		finding: entry.finding,
		before: store.tree(entry.before),
		after: store.tree(entry.after)
	}));
	const mended = await mendedAmong(listed, present);
	const fresh = freshAmong(judgement.findings, listed, mended);
	const { findings, notices } = isUndo(project, origin, snapshot) ? forgiveUndoing(fresh, now.id) : {
		findings: fresh,
		notices: []
	};
	const isCertain = findings.some((finding) => require_kinds.isFailure(finding) && !require_kinds.isExplainable(finding));
	if (evidence.isCutShort && !isCertain || judgement.isPartial && !findings.some(require_kinds.isBlocking)) return assessIn(project, origin, snapshot, {
		...options,
		stopsAtFailure: false,
		stopsAtFinding: false
	}, seedbed);
	const unchecked = [...judgement.unchecked];
	if (restless) unchecked.push({
		key: `moved ${after.id}`,
		text: `${restless} changed while the tests ran.`
	});
	if (answers.ranOutOfTime && !unchecked.some(({ isFinal }) => !isFinal)) unchecked.push({
		key: `late ${now.id}`,
		text: "Time ran out before the earlier tests could be replayed."
	});
	const { outdated, notices: unrun } = await review(project, origin, {
		now,
		evidence
	}, judgement);
	return {
		...judgement,
		origin,
		now,
		after,
		evidence,
		results,
		reports,
		findings,
		mended: mended.map(({ entry }) => entry),
		notices: [
			...keeper.losses,
			...notices,
			...judgement.notices,
			...unrun
		],
		outdated,
		unchecked
	};
}
async function fetchedSince({ harness: { store } }, origin, now) {
	if (origin.isBranch || !require_checkout.hasSubmodules(store.root)) return [];
	return (await Promise.resolve().then(() => require("./_verify-tree-fetched.cjs"))).fetchedInSubmodules(store, origin.tree, now.tree);
}
function isUndo({ keeper, harness }, origin, now) {
	const { trail, unverified } = keeper.state;
	const hasRedStep = unverified.some(({ finding }) => require_kinds.isFailure(finding) && require_kinds.isExplainable(finding));
	if (!trail?.starts.includes(now.id) || hasRedStep) return false;
	return trail.end === harness.store.idOf(origin.tree);
}
async function gatherFor({ suites, harness, keeper }, origin, snapshot, options) {
	const { outputs } = keeper.state;
	const stored = keeper.results(keeper.state.latest);
	const isUnchanged = !!stored && require_outputs.editedPaths(stored.tree, snapshot.tree, outputs).length === 0;
	const now = isUnchanged ? {
		...snapshot,
		id: stored.evidence.tree,
		tree: stored.tree
	} : snapshot;
	if (isUnchanged && stored.evidence.isCutShort && options.stopsAtFailure) return {
		evidence: stored.evidence,
		reports: [],
		now,
		after: snapshot,
		outputs
	};
	const latest = stored?.evidence.isCutShort ? void 0 : stored?.evidence;
	const earlier = latest && (isUnchanged || isUnfinished(latest)) ? latest : origin.reference?.evidence;
	const stopsAtFailure = options.stopsAtFailure && !!earlier && !hasTimedOut(earlier);
	return gatherOnStillTree(harness, suites, {
		now,
		earlier,
		outputs
	}, {
		...options,
		stopsAtFailure
	});
}
async function review(project, origin, { now, evidence }, judgement) {
	const earlier = origin.reference?.tree ?? origin.tree;
	const changed = require_snapshot.changedPaths(earlier, now.tree);
	const troubles = troublesOf(project.suites, evidence, judgement);
	if (!(changed.some(require_files.isManifest) || [...troubles.values()].some((trouble) => trouble !== "fails" || !changed.every(require_source.isSourceFile)))) return {
		outdated: [],
		notices: []
	};
	return (await Promise.resolve().then(() => require("./_verify-outdated-suites.cjs"))).reviewSuites(project, earlier, now, troubles);
}
function untrackedIn(results) {
	const memory = require_memory.asMemory(results.memory);
	return memory ? require_memory.untrackedInputs(memory) : [];
}
function hasTimedOut({ suites }) {
	return Object.values(suites).some(({ end }) => end.kind === "timed-out");
}
function isUnfinished({ suites }) {
	return Object.values(suites).some(({ end }) => end.kind === "timed-out" || end.kind === "unavailable");
}
function awaitCommit({ keeper, harness }, shown, now) {
	const candidates = shown.filter(({ why, finding }) => why === "explained" && !needsAccepting(finding));
	const head = candidates.length > 0 ? headOf(harness.store) : void 0;
	if (!head) return;
	const committed = new Set(committedAmong(candidates, harness.store, head, now));
	keeper.record({
		kind: "shown",
		entries: candidates.filter((entry) => !committed.has(entry)),
		head
	});
}
function dropCommitted({ keeper, harness }, now) {
	const { unverified } = keeper.state;
	const head = unverified.some(({ shownOn }) => shownOn) ? headOf(harness.store) : void 0;
	const waiting = unverified.filter(({ shownOn }) => shownOn && shownOn !== head);
	if (!head || waiting.length === 0) return;
	const committed = new Set(committedAmong(waiting, harness.store, head, now));
	if (committed.size === 0) return;
	const remaining = unverified.filter((entry) => !committed.has(entry));
	keeper.record({
		kind: "accepted",
		remaining
	});
	const reference = remaining.length === 0 && keeper.results(keeper.state.reference);
	if (reference) require_settle.advanceBaseline(keeper, reference.evidence);
}
function needsAccepting(finding) {
	return require_kinds.isFailure(finding) || require_kinds.isKind(finding, "policy");
}
function headOf({ root }) {
	return require_git.git(root, [
		"rev-parse",
		"--verify",
		"--quiet",
		"HEAD"
	]);
}
function committedAmong(entries, store, head, now) {
	const tree = require_commits.treeAtCommit(store, now, head);
	return entries.filter(({ finding: { file = "" }, ...entry }) => {
		const [before, after] = [store.tree(entry.before), store.tree(entry.after)];
		if (!before || !after) return false;
		const paths = before.get(file) === after.get(file) ? require_snapshot.changedPaths(before, after) : [file];
		const holdsChange = (path) => tree.get(path) !== before.get(path) && [after, now].some((side) => side.get(path) === tree.get(path));
		return paths.every(holdsChange);
	});
}
const LONGEST_REASON$1 = 1e3;
const LONGEST_LINE = 4e3;
const MOST_LINES = 500;
const INTENDED = /^[\s*_`>#+•\d.)-]*Intended changes? in\b(.+?)(?::(?![\d/\\])| [—–] )[*_]*(.*)$/i;
const LINK = /\[([^\]]*)\]\([^)]*\)/g;
const BETWEEN_FILES = /,? and |, /;
const ADMISSION = /\bI (could not|couldn['’]t) fix this\b/i;
const FILLER = new Set(`a an the this that these it its is was are were be been to of in on for as so and by per s i we all just now has have had
  intended intentional intentionally deliberate purpose meant expected requested request asked needed required necessary
  change changes changed update updates updated fix fixes fixed edit edited test tests code behaviour behavior match matches new
  ok okay fine good done yes no none n see above because reason why here todo tbd wip xxx`.split(/\s+/));
const FEWEST_LETTERS = 3;
function readReason(text) {
	return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.has(word)).join("").length >= FEWEST_LETTERS ? require_base.clip(require_redact.redact(text.trim()), LONGEST_REASON$1) : void 0;
}
function intendedChanges(reply, paths) {
	const lines = reply.split(/\r?\n/).map((line) => INTENDED.exec(line.slice(0, LONGEST_LINE))).filter((match) => match !== null);
	const known = lines.length > 0 ? paths() : new Set();
	return lines.slice(0, MOST_LINES).map(([, files = "", reason = ""]) => {
		const written = files.replace(LINK, "$1");
		return {
			files: (known.has(unquoted(written)) ? [written] : written.split(BETWEEN_FILES)).flatMap((name) => pathNamed(unquoted(name), known) ?? []),
			reason: readReason(reason.replace(/\*\*\s*$/, ""))
		};
	});
}
function unquoted(written) {
	return written.replace(/^[\s*`'"]+|[\s*`'"]+$/g, "").replace(/:\d+(-\d+)?$/, "").replaceAll("\\", "/");
}
function pathNamed(name, paths) {
	const parts = name.split("/");
	const fromAbove = parts.map((_, depth) => parts.slice(depth).join("/")).find((path) => paths.has(path));
	if (fromAbove) return fromAbove;
	const endings = [...paths].filter((path) => path.endsWith(`/${name}`));
	return endings.length === 1 ? endings[0] : void 0;
}
function isIn(files, { file, unit, at }) {
	return [
		file,
		unit,
		at?.replace(/:\d+$/, "")
	].some((path) => path !== void 0 && files.includes(path));
}
function admitsDefeat(reply) {
	return ADMISSION.test(reply);
}
function recordReason(keeper, findings, reason, turn) {
	const explainable = findings.filter(require_kinds.isExplainable);
	keeper.record({
		kind: "explained",
		findings: explainable,
		reason,
		turn: turn?.promptedAt
	});
	return explainable;
}
function recordIntendedChanges(keeper, findings, changes, turn) {
	const explained = changes.flatMap(({ files, reason }) => reason ? files : []);
	for (const { files, reason } of changes) {
		const followsFromEdits = ({ edited = [] }) => edited.some((file) => files.includes(file)) && edited.every((file) => explained.includes(file));
		const named = findings.filter((finding) => isIn(files, finding) || followsFromEdits(finding));
		if (reason) recordReason(keeper, named, reason, turn);
	}
}
function dropOldReasons(keeper, folder, own) {
	if (keeper.state.explanations.length === 0) return;
	const ongoing = [own, ...require_turns.loadTurns(folder).filter(require_turns.isUnderWay)].flatMap((turn) => turn?.promptedAt ?? []);
	keeper.record({
		kind: "turns-ended",
		ongoing
	});
}
const LONGEST_STEPS = 1500;
function outdatedNotice(suite, occasion) {
	const text = `${causeOf(suite)} To follow it, ${replacementOf(suite)}`;
	return {
		key: `${text} ${occasion}`,
		text
	};
}
function outdatedAdvice(suites, readsReplies) {
	const giveReason = readsReplies ? "Then put this line in your reply, with your reason:\nIntended change in sopkit.json: REASON" : `Then run \`${require_kit.sopkitCommand()} explain "REASON"\`.`;
	const giveUp = "The gate can run that only once the user accepts it. So tell them, and say \"I could not fix this\".";
	const steps = suites.map((suite) => `${causeOf(suite)} If the user's request calls for that way, ${replacementOf(suite)}`);
	return [
		require_base.clip(steps.join("\n"), LONGEST_STEPS),
		suites.every(({ appliesAtOnce }) => appliesAtOnce) ? giveReason : giveUp,
		"Until then, the findings come from running them as sopkit.json says:"
	].join("\n");
}
function causeOf({ name }) {
	return `The gate runs ${name} as sopkit.json says, but the project runs its tests in another way.`;
}
function replacementOf({ entry }) {
	return `put this in place of that suite under verify.suites in sopkit.json: ${JSON.stringify(entry)}`;
}
const LONGEST_REASON = 3900;
const LONGEST_LINES = 500;
const PUT_OFF = "sopkit: a background agent is still at work here. The changes will be checked when it is done.";
const PLAN_MODE = "sopkit: in plan mode, changes are not checked. They will be when the next turn ends.";
const SAYS_NOTHING = "That reason says nothing. Say what the user asked for, and what the behaviour now is.";
function blockReason(findings, facts) {
	const { block, cap, isUnchanged, isCutShort, log, readsReplies } = facts;
	const opening = `sopkit: this turn cannot end yet (block ${block} of ${cap}).`;
	const outdated = facts.outdated?.filter(({ name }) => findings.some((each) => mayComeFromCommand(each, name))) ?? [];
	const toExplain = findings.filter((each) => block > 1 || !outdated.some(({ name }) => mayComeFromCommand(each, name)));
	const head = [isUnchanged ? `${opening} Nothing changed since the last block, so the tests were not run again.` : opening, ...outdated.length > 0 ? [outdatedAdvice(outdated, readsReplies)] : []].join("\n\n");
	const foot = [
		isCutShort && `The tests stopped at the first failure. \`${require_kit.sopkitCommand()} verify\` runs the rest.`,
		...new Set(findings.map((finding) => require_kinds.ruleOf(finding).nextMove)),
		...waysToExplain(toExplain, facts),
		isUnchanged && `If you mended something outside the project's files, run \`${require_kit.sopkitCommand()} verify\`.`,
		readsReplies ? "If you cannot put this right, say \"I could not fix this\" in your reply. The turn then ends, and the user is told what is unverified." : `If you cannot put this right, say so. After block ${cap} the turn ends, and the user is told what is unverified.`,
		log && `Test output: ${log}`
	].filter(Boolean).join("\n");
	return [
		head,
		require_listing.listFindings(findings, LONGEST_REASON - head.length - foot.length - 4),
		foot
	].join("\n\n");
}
function waysToExplain(findings, { readsReplies, hasEmptyReason, isCutShort }) {
	const explainable = findings.filter(require_kinds.isExplainable);
	if (explainable.length === 0) return [];
	const files = [...new Set(explainable.map(({ file }) => file))];
	const lines = files.flatMap((file) => file ? `Intended change in ${require_base.oneLine(file)}: REASON` : []);
	const command = `run \`${require_kit.sopkitCommand()} explain "REASON"\``;
	const areLinesEnough = readsReplies && !isCutShort && lines.length === files.length && lines.join().length <= LONGEST_LINES;
	const outcome = explainable.length === findings.length ? "The turn can then end, and the user sees your reason." : "That cannot cover a test that passed before and now fails.";
	const ways = areLinesEnough ? [`If the user's request calls for this, ${command}, or put the lines below in your reply, with your reason. ${outcome}`, ...lines] : [`If the user's request calls for this, ${command}. ${outcome}`];
	return hasEmptyReason ? [`An "Intended change" line was refused. ${SAYS_NOTHING}`, ...ways] : ways;
}
function releaseMessage(listed, unchecked, { cap, mayCommit }) {
	const headings = {
		"retries spent": `sopkit gave up after ${require_base.plural(cap, "block")}. The work is unverified:`,
		explained: "sopkit: the agent has explained these changes. They are unverified until you accept them:",
		"session ended": "sopkit: an earlier session ended before its changes were checked. They are unverified:",
		"not checked": "sopkit could not check these changes, so they are unverified:"
	};
	const lines = Object.entries(headings).flatMap(([why, heading]) => {
		const these = listed.filter((entry) => entry.why === why);
		return these.length > 0 ? [heading, require_listing.listUnverified(require_listing.inGroups(these))] : [];
	});
	const orCommit = mayCommit ? " Committing them does the same, except for CI." : "";
	if (listed.length > 0) lines.push(`Ask for a fix, or type /sop-accept to accept them as they are.${orCommit}`);
	for (const text of unchecked) lines.push(`sopkit could not check this turn, so it is unverified. ${require_listing.withQuotedRest(text)}`);
	return lines.join("\n") || void 0;
}
function reminder([first, ...others]) {
	if (!first) return void 0;
	const more = others.length > 0 ? ` And ${others.length} more.` : "";
	return `sopkit: still unverified from an earlier turn: ${require_listing.summaryOf(first.finding)}${more}\nType /sop-status to look, or /sop-accept to accept.`;
}
function noticeLine(text) {
	return `sopkit: ${require_base.oneLine(text)}`;
}
function jobWorkNotice(findings, key) {
	return {
		key,
		text: `files changed while a background job ran, by that job or by you, so this does not block: ${require_base.listSome(findings.map(({ summary }) => summary), 3)}`
	};
}
function alreadyRedNotice(names) {
	const text = `${require_base.plural(names.length, "test was", "tests were")} already red before this turn, and will not block: ${require_base.listSome(names, 5)}.`;
	return {
		key: `red ${names.toSorted().join()}`,
		text
	};
}
function describeExplanation({ explained, refused }) {
	const summaries = (findings) => require_listing.listFindings(findings.map((finding) => ({
		...finding,
		detail: void 0
	})), 2e3);
	return [explained.length > 0 && `The user will see your reason beside these, and they stay unverified until the user accepts them:\n${summaries(explained)}`, refused.length > 0 && `No reason can cover a test that passed before and now fails. Fix these, or say that you could not:\n${summaries(refused)}`].filter(Boolean).join("\n\n") || "There is no finding to explain, so nothing was recorded.";
}
const HEADLINES = {
	passed: "Passed",
	failed: "Failed",
	health: "No test fails, but the change is not properly tested",
	unchecked: "Could not check"
};
const MOST_LISTED = 30;
function verdictOf(red, findings, unchecked) {
	if (red > 0 || findings.some(require_kinds.isFailure)) return "failed";
	if (findings.some(require_kinds.isBlocking)) return "health";
	return unchecked > 0 || findings.length > 0 ? "unchecked" : "passed";
}
function outcomeOf(assessment, unverified, recorded) {
	const { findings, alreadyRed, unchecked, reports } = assessment;
	const { ms: _, ...tests } = require_evidence.totalsOf(assessment.evidence);
	const notices = [...assessment.notices, ...recorded?.notices ?? []];
	return {
		verdict: verdictOf(tests.failed - assessment.cutOff, [...findings, ...unverified.map(({ finding }) => finding)], unchecked.length),
		tree: assessment.now.id,
		tests,
		planted_bugs: assessment.planted && require_product.countBugs(assessment.planted.bugs),
		findings,
		already_red: alreadyRed,
		unverified,
		unchecked: unchecked.map(({ text }) => text),
		notices: [...new Set(notices.map(({ text }) => text))],
		suites: reports.map(({ suite, ran, flaky, missedBySelection }) => ({
			name: suite,
			ran,
			flaky,
			missed_by_selection: missedBySelection
		})),
		log: recorded?.log
	};
}
function headline({ verdict, tests }) {
	const counts = Object.entries(tests).flatMap(([status, count]) => count > 0 ? [`${count} ${status}`] : []);
	return counts.length > 0 ? `${HEADLINES[verdict]}. Tests: ${counts.join(", ")}.` : `${HEADLINES[verdict]}.`;
}
function describeOutcome(outcome) {
	const { findings, already_red: red, unverified, suites, verdict, log } = outcome;
	const missed = suites.flatMap((suite) => suite.missed_by_selection);
	return [
		headline(outcome),
		...suites.map(({ name, ran }) => {
			if (typeof ran === "string") return `${name}: ran everything (${ran}).`;
			const units = Object.keys(ran);
			return units.length > 0 ? `${name}: ran ${require_base.listSome(units, 4)}.` : `${name}: nothing that it depends on has changed.`;
		}),
		findings.length > 0 && `\n${require_listing.listFindings(findings, Number.POSITIVE_INFINITY, MOST_LISTED)}`,
		red.length > 0 && `\nAlready red: ${require_base.oneLine(require_base.listSome(red, MOST_LISTED))}.`,
		unverified.length > 0 && `\nUnverified until fixed or accepted:\n${require_listing.listUnverified(unverified, Number.POSITIVE_INFINITY, MOST_LISTED)}`,
		missed.length > 0 && `\nSelection would have missed ${require_base.plural(missed.length, "failure")}: ${require_base.oneLine(require_base.listSome(missed, MOST_LISTED))}.`,
		...outcome.unchecked.map(require_listing.withQuotedRest),
		...outcome.notices.map(require_base.oneLine),
		verdict === "failed" && log && `Test output: ${log}`
	].filter(Boolean).join("\n");
}
const OUTPUT_FILE = "test-output.log";
const MOST_NAMED = 20;
function recordCheck({ root, log, store }, assessment, trigger) {
	const { keepLog, slowdownFactor } = require_limits.readLimits(process.env);
	const folder = require_local_folder.ensureLocalFolder(root);
	const output = (0, node_path.join)(folder, OUTPUT_FILE);
	if (!log.isEmpty) log.writeTo(folder, OUTPUT_FILE);
	if (assessment.planted) require_survivors.keepSurvivors(root, assessment.planted, (path) => store.text(assessment.now.tree, path));
	const history = [...require_history.readHistory(root, keepLog - 1), entryFor(assessment, trigger)];
	require_base.writeAtomic((0, node_path.join)(folder, require_history.LOG_FILE), history.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
	const slowed = require_history.slowdown(history, slowdownFactor);
	const notices = slowed ? [{
		key: `slower ${slowed.since}`,
		text: `The tests have slowed from ${slowed.from.toFixed(1)} s to ${slowed.to.toFixed(1)} s.`
	}] : [];
	return {
		log: (0, node_fs.existsSync)(output) ? output : void 0,
		notices
	};
}
function entryFor({ origin, now, evidence, findings, unchecked, reports, cutOff }, trigger) {
	const { ms, ...tests } = require_evidence.totalsOf(evidence);
	const files = Object.values(evidence.suites).flatMap(({ lines }) => Object.values(lines ?? {}));
	const [covered, missed] = [files.reduce((sum, file) => sum + file.covered.length, 0), files.reduce((sum, file) => sum + file.missed.length, 0)];
	return {
		ts: new Date().toISOString(),
		trigger,
		verdict: verdictOf(tests.failed - cutOff, findings, unchecked.length),
		tree: now.id,
		changed: require_snapshot.changedPaths(origin.tree, now.tree).slice(0, MOST_NAMED),
		findings: findings.slice(0, MOST_NAMED).map(({ summary }) => summary),
		flaky: reports.flatMap(({ flaky }) => flaky).slice(0, MOST_NAMED),
		tests,
		coverage: covered + missed > 0 ? Math.round(1e3 * covered / (covered + missed)) / 10 : void 0,
		seconds: Math.round(performance.now()) / 1e3,
		suite_seconds: Math.round(ms) / 1e3
	};
}
async function originOf(store, keeper, turn, now, startedAt) {
	const { state } = keeper;
	const start = store.tree(turn?.start);
	const reference = keeper.results(referenceOf(turn, state));
	if (!turn || !start) return {
		tree: reference?.tree ?? lastCommit(store, now.tree, startedAt),
		reference,
		at: Date.parse(state.baseline?.at ?? "") || 0
	};
	const tree = require_reach.markHeadLog(store.root) !== turn.since.headLog || require_reach.hasMergedSince(store.root, turn.since.at) || require_checkout.hasSubmodules(store.root) ? (await Promise.resolve().then(() => require("./_verify-turn-commits-since.cjs"))).withOthersCommits(store, turn, start, now.tree) : start;
	const blocks = (turn.blockedOn ?? []).flatMap(({ tree: id, findings }) => {
		const then = store.tree(id);
		return then ? [{
			tree: then,
			findings
		}] : [];
	});
	return {
		tree,
		reference,
		at: turn.since.at,
		blocks
	};
}
function referenceOf(turn, state) {
	return turn && turn.phase !== "closed" ? turn.reference : state.reference;
}
async function originOfStop(store, keeper, turn, now, event) {
	const { startedAt } = event;
	const origin = await originOf(store, keeper, turn, now, startedAt);
	return ownPart(store, !turn && startedAt !== void 0 ? await originOfVisit(store, origin, now.tree, startedAt) : origin, now, turn, event);
}
async function originOfVisit(store, stored, now, startedAt) {
	const { root } = store;
	const head = require_reach.headAt(root, startedAt);
	const isBaselineOlder = stored.at > 0 && stored.at < startedAt;
	const hasMovedSinceBaseline = require_reach.headAt(root, stored.at)?.commit !== head?.commit;
	const origin = stored.reference !== void 0 && (!isBaselineOlder || hasMovedSinceBaseline) ? {
		...stored,
		tree: lastCommit(store, now, startedAt),
		at: startedAt
	} : stored;
	if (!head || head.mark === require_reach.markHeadLog(root) && !require_reach.hasMergedSince(root, startedAt)) return origin;
	const since = {
		at: startedAt,
		headLog: head.mark
	};
	return {
		...origin,
		tree: (await Promise.resolve().then(() => require("./_verify-turn-commits-since.cjs"))).withOthersCommits(store, { since }, origin.tree, now)
	};
}
async function ownPart(store, origin, now, turn, event) {
	const changed = require_snapshot.changedPaths(origin.tree, now.tree);
	if (turn?.ownsAll || changed.length === 0) return origin;
	const { startedAt } = event;
	if (startedAt !== void 0 && (!turn || turn.phase === "closed")) {
		const older = changed.filter((path) => !isTouchedSince(store.root, path, startedAt));
		return {
			...origin,
			tree: require_snapshot.withPathsOf(origin.tree, now.tree, older)
		};
	}
	const reach = await require_reach.reachOf(store.root, event, turn?.transcriptOffset ?? 0);
	if (reach === "anything") return origin;
	if (reach.length === 0) return {
		...origin,
		tree: now.tree
	};
	return require_turns.loadTurns(store.folder).some((other) => other.session !== event.session && (other.phase === "open" || other.touchedAt > origin.at)) ? {
		...origin,
		tree: require_snapshot.withPathsOf(now.tree, origin.tree, reach)
	} : origin;
}
function isTouchedSince(root, path, at) {
	const parts = path.split("/");
	const chain = parts.flatMap((_, depth) => require_base.statOf((0, node_path.join)(root, ...parts.slice(0, depth + 1))) ?? []);
	return (chain.length > 0 ? chain : [require_base.statOf(root)]).some((stats) => !stats || !require_base.isSettled(stats, at));
}
function lastCommit(store, now, startedAt) {
	const { root } = store;
	const commit = (startedAt === void 0 ? void 0 : require_reach.headAt(root, startedAt))?.commit ?? require_git.git(root, [
		"rev-parse",
		"--verify",
		"--quiet",
		"HEAD"
	]);
	if (!commit) return now;
	const tree = new Map(require_commits.treeAtCommit(store, now, commit));
	const config = now.get(require_base.CONFIG_FILE);
	return config && !tree.has("sopkit.json") ? tree.set(require_base.CONFIG_FILE, config) : tree;
}
Object.defineProperty(exports, "PLAN_MODE", {
	enumerable: true,
	get: function() {
		return PLAN_MODE;
	}
});
Object.defineProperty(exports, "PUT_OFF", {
	enumerable: true,
	get: function() {
		return PUT_OFF;
	}
});
Object.defineProperty(exports, "SAYS_NOTHING", {
	enumerable: true,
	get: function() {
		return SAYS_NOTHING;
	}
});
Object.defineProperty(exports, "admitsDefeat", {
	enumerable: true,
	get: function() {
		return admitsDefeat;
	}
});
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
Object.defineProperty(exports, "awaitCommit", {
	enumerable: true,
	get: function() {
		return awaitCommit;
	}
});
Object.defineProperty(exports, "blockReason", {
	enumerable: true,
	get: function() {
		return blockReason;
	}
});
Object.defineProperty(exports, "blockersAmong", {
	enumerable: true,
	get: function() {
		return blockersAmong;
	}
});
Object.defineProperty(exports, "describeExplanation", {
	enumerable: true,
	get: function() {
		return describeExplanation;
	}
});
Object.defineProperty(exports, "describeOutcome", {
	enumerable: true,
	get: function() {
		return describeOutcome;
	}
});
Object.defineProperty(exports, "dropCommitted", {
	enumerable: true,
	get: function() {
		return dropCommitted;
	}
});
Object.defineProperty(exports, "dropOldReasons", {
	enumerable: true,
	get: function() {
		return dropOldReasons;
	}
});
Object.defineProperty(exports, "headline", {
	enumerable: true,
	get: function() {
		return headline;
	}
});
Object.defineProperty(exports, "intendedChanges", {
	enumerable: true,
	get: function() {
		return intendedChanges;
	}
});
Object.defineProperty(exports, "jobWorkNotice", {
	enumerable: true,
	get: function() {
		return jobWorkNotice;
	}
});
Object.defineProperty(exports, "noticeLine", {
	enumerable: true,
	get: function() {
		return noticeLine;
	}
});
Object.defineProperty(exports, "originOf", {
	enumerable: true,
	get: function() {
		return originOf;
	}
});
Object.defineProperty(exports, "originOfStop", {
	enumerable: true,
	get: function() {
		return originOfStop;
	}
});
Object.defineProperty(exports, "outcomeOf", {
	enumerable: true,
	get: function() {
		return outcomeOf;
	}
});
Object.defineProperty(exports, "outdatedNotice", {
	enumerable: true,
	get: function() {
		return outdatedNotice;
	}
});
Object.defineProperty(exports, "readReason", {
	enumerable: true,
	get: function() {
		return readReason;
	}
});
Object.defineProperty(exports, "recordCheck", {
	enumerable: true,
	get: function() {
		return recordCheck;
	}
});
Object.defineProperty(exports, "recordIntendedChanges", {
	enumerable: true,
	get: function() {
		return recordIntendedChanges;
	}
});
Object.defineProperty(exports, "recordReason", {
	enumerable: true,
	get: function() {
		return recordReason;
	}
});
Object.defineProperty(exports, "referenceOf", {
	enumerable: true,
	get: function() {
		return referenceOf;
	}
});
Object.defineProperty(exports, "releaseMessage", {
	enumerable: true,
	get: function() {
		return releaseMessage;
	}
});
Object.defineProperty(exports, "reminder", {
	enumerable: true,
	get: function() {
		return reminder;
	}
});
