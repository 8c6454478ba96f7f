// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_base.cjs");
const require_hash = require("./_system-hash.cjs");
const require_text = require("./_system-text.cjs");
const require_local_folder = require("./_config-local-folder.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_product = require("./_verify-rules-edits-product.cjs");
const require_collections = require("./_system-collections.cjs");
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_source = require("./_verify-source.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
function openWithBuilds(runner, context, tree, folder) {
	const { builds, cwd } = context.suite;
	return builds !== false && (builds !== void 0 || tree.has(node_path.posix.join(cwd, "package.json"))) ? new BuildingExecution(runner, context, tree, folder) : runner.open(context);
}
var BuildingExecution = class {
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
		const memory = require_memory.asMemory(run.memory);
		const stillHolds = memory && signs.errors.length === 0 && require_memory.movedInputs(this.#context.root, memory).length === 0;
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
		const traced = require_memory.asMemory(memory) ?? require_memory.asMemory(this.#context.earlier?.memory);
		const errors = [...crashes, ...Object.values(units).flatMap(({ error }) => error?.message ?? [])];
		return {
			untracked: traced ? require_memory.untrackedInputs(traced) : crashes.length > 0 ? [] : void 0,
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
async function withExecution(harness, suite, { tree, earlier, scratchRoot, tempFolder }, work) {
	const context = {
		root: scratchRoot ?? harness.root,
		...scratchRoot && { liveRoot: harness.root },
		suite: suite.config,
		files: [...tree.keys()],
		...earlier && { earlier: {
			units: earlier.units,
			memory: earlier.memory
		} },
		tempFolder: tempFolder ?? harness.tempFolder(),
		cacheFolder: cacheFolderOf(harness.folder, suite),
		deadline: harness.deadline,
		signal: harness.pause ?? harness.signal,
		log: (chunk) => harness.log.add(chunk),
		progress: (finished, total) => harness.onProgress(suite.name, finished, total)
	};
	const execution = openWithBuilds(suite.runner, context, tree, (0, node_path.join)(harness.folder, "builds"));
	try {
		return await work({
			select(changes) {
				const link = changes.find(({ isLink }) => isLink);
				return link ? { all: `the link ${link.path} was ${link.kind}` } : execution.select(changes);
			},
			close: () => execution.close(),
			async run(units) {
				if (Date.now() >= harness.deadline || harness.pause?.aborted) return {
					end: {
						kind: "timed-out",
						running: []
					},
					units: {}
				};
				if (!suite.isCheck) harness.log.add(`\n== ${suite.name}${scratchRoot ? ", in a scratch copy" : ""} ==\n`);
				const run = await execution.run(units);
				harness.signal?.throwIfAborted();
				return cleaned(harness.pause?.aborted ? paused(run) : run, scratchRoot, harness.root);
			}
		});
	} finally {
		await execution.close();
	}
}
function paused(run) {
	if (run.end.kind === "timed-out") return {
		...run,
		end: {
			...run.end,
			running: []
		}
	};
	return {
		end: {
			kind: "timed-out",
			running: []
		},
		units: {}
	};
}
function cleaned(run, scratchRoot, root) {
	const failures = require_evidence.redsOf(run.units).map(({ failure }) => failure);
	const diagnostics = Object.values(run.units).flatMap((unit) => unit.diagnostics ?? []);
	for (const holder of [
		..."message" in run.end ? [run.end] : [],
		...failures,
		...diagnostics
	]) holder.message = require_product.clean(scratchRoot ? holder.message.replaceAll(scratchRoot, root) : holder.message);
	return run;
}
const LONGEST_CODE = 120;
function diffOf({ start, end, replacement, routine, emptiedTo }, text) {
	const lines = text.split("\n");
	const tidy = (code) => require_text.clip(require_text.oneLine(code.replace(/\s+/g, " ").trim()), LONGEST_CODE);
	if (emptiedTo && routine) return {
		line: routine.line,
		was: tidy(lines[routine.line - 1] ?? ""),
		planted: `${routine.name}() does only: ${emptiedTo}`
	};
	const [first = "", last = ""] = [lines[start.line - 1], lines[end.line - 1]];
	const planted = first.slice(0, start.column - 1) + replacement + last.slice(end.column - 1);
	return {
		line: start.line,
		was: tidy(end.line > start.line ? `${first} …` : first),
		planted: tidy(planted)
	};
}
const STATUSES = {
	killed: "Killed",
	timeout: "Timeout",
	survived: "Survived",
	unreached: "NoCoverage",
	untried: "Pending"
};
const LANGUAGES = {
	".js": "javascript",
	".py": "python",
	".go": "go",
	".rs": "rust"
};
function schemaReport({ bugs }, read) {
	const paths = [...new Set(bugs.map(({ path }) => path))].sort();
	const testKeys = [...new Set(bugs.flatMap(({ caughtBy }) => caughtBy))];
	const mutants = bugs.map(({ path, mutator, replacement, start, end, status, caughtBy }, id) => ({
		path,
		mutant: {
			id: String(id),
			mutatorName: mutator,
			replacement,
			location: {
				start,
				end
			},
			status: STATUSES[status],
			killedBy: [...new Set(caughtBy)].map((key) => String(testKeys.indexOf(key)))
		}
	}));
	const testFiles = {};
	for (const [id, key] of testKeys.entries()) {
		const [unit = "", ...name] = key.split("\n");
		testFiles[unit] ??= { tests: [] };
		testFiles[unit].tests.push({
			id: String(id),
			name: name.join("\n") || unit
		});
	}
	const files = paths.map((path) => {
		return [path, {
			language: /\.[cm]?tsx?$/.test(path) ? "typescript" : LANGUAGES[require_source.familyOf(path)],
			source: read(path),
			mutants: mutants.filter((each) => each.path === path).map(({ mutant }) => mutant)
		}];
	});
	return {
		schemaVersion: "2",
		thresholds: {
			high: 80,
			low: 60
		},
		framework: { name: "sopkit" },
		files: Object.fromEntries(files),
		testFiles
	};
}
const FILE = "survivors.json";
const MOST_LISTED = 100;
const survivorsSchema = require_schemas.array(require_schemas.object({
	path: require_schemas.string(),
	digest: require_schemas.string(),
	caught: require_schemas.number(),
	survivors: require_schemas.array(require_schemas.object({
		line: require_schemas.number(),
		was: require_schemas.string(),
		planted: require_schemas.string()
	}))
}));
function readSurvivors(root) {
	return (survivorsSchema.safeParse(require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(root, ".sopkit", FILE)))).data ?? []).filter(({ path, digest }) => require_hash.shortHash(require_base.readTextIfPresent((0, node_path.join)(root, path)) ?? "") === digest);
}
function keepSurvivors(root, { bugs }, read) {
	const fresh = [...require_collections.groupBy(bugs, ({ path }) => path)].map(([path, own]) => {
		const text = read(path) ?? "";
		return {
			path,
			digest: require_hash.shortHash(text),
			caught: require_product.countBugs(own).caught,
			survivors: survivorsAmong(own, text)
		};
	});
	const others = readSurvivors(root).filter(({ path }) => !fresh.some((each) => each.path === path));
	const kept = [...fresh, ...others].filter(({ survivors }) => survivors.length > 0);
	require_base.writeAtomic((0, node_path.join)(require_local_folder.ensureLocalFolder(root), FILE), JSON.stringify(kept));
}
function describePlanting({ bugs, failingInCopy, obstacle }, read) {
	if (bugs.length === 0) return "There is no code there in which a bug can be planted.";
	const { caught, survived, unreached, untried } = require_product.countBugs(bugs);
	const byFile = [...require_collections.groupBy(bugs, ({ path }) => path)];
	const diffs = byFile.flatMap(([path, own]) => survivorsAmong(own, read(path) ?? "").map(({ line, was, planted }) => `${path}:${line}\n  - ${was}\n  + ${planted}\n`));
	const unrun = byFile.flatMap(([path, own]) => {
		const lines = new Set(own.flatMap(({ status, start }) => status === "unreached" ? start.line : []));
		return lines.size > 0 ? `No test runs ${path}:${[...lines].sort((a, b) => a - b).join(", ")}.` : [];
	});
	const rest = Object.entries({
		survived,
		"in code that no test runs": unreached,
		"not tried": untried
	}).flatMap(([what, count]) => count > 0 ? `${count} ${what}` : []);
	return [
		...diffs.slice(0, MOST_LISTED),
		diffs.length > MOST_LISTED && `And ${diffs.length - MOST_LISTED} more, which --json lists.`,
		...unrun,
		failingInCopy.length > 0 && `With no bug planted, ${require_text.plural(failingInCopy.length, "test fails", "tests fail")} in the scratch copy, and so could notice none. The first is ${JSON.stringify(failingInCopy[0]?.replace("\n", " > "))}.`,
		obstacle && `Some bugs could not be tried, because ${require_product.describeObstacle(obstacle)}.`,
		`The tests caught ${caught} of ${require_text.plural(bugs.length, "planted bug")}${rest.length > 0 ? `: ${rest.join(", ")}` : ""}.`
	].filter(Boolean).join("\n");
}
function survivorsAmong(bugs, text) {
	return bugs.filter(({ status }) => status === "survived").map((bug) => diffOf(bug, text)).sort((a, b) => a.line - b.line);
}
Object.defineProperty(exports, "cacheFolderOf", {
	enumerable: true,
	get: function() {
		return cacheFolderOf;
	}
});
Object.defineProperty(exports, "describePlanting", {
	enumerable: true,
	get: function() {
		return describePlanting;
	}
});
Object.defineProperty(exports, "keepSurvivors", {
	enumerable: true,
	get: function() {
		return keepSurvivors;
	}
});
Object.defineProperty(exports, "readSurvivors", {
	enumerable: true,
	get: function() {
		return readSurvivors;
	}
});
Object.defineProperty(exports, "schemaReport", {
	enumerable: true,
	get: function() {
		return schemaReport;
	}
});
Object.defineProperty(exports, "withExecution", {
	enumerable: true,
	get: function() {
		return withExecution;
	}
});
