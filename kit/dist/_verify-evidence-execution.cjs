// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_hash = require("./_system-hash.cjs");
const require_base = require("./_base.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_product = require("./_verify-rules-edits-product.cjs");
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
	start() {
		this.#tests.start?.();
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
		const named = await needs.named();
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
const compiledIn = new WeakMap();
function cacheFolderOf(stateFolder, suite) {
	const folder = (0, node_path.join)(stateFolder, "cache", require_hash.shortHash(suite.name));
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	return folder;
}
async function withExecution(harness, suite, { tree, earlier, scratchRoot, tempFolder }, work) {
	const title = `${require_base.clip(suite.name, 40)}${scratchRoot ? ", on another version of the files" : ""}`;
	if (!compiledIn.has(tree)) compiledIn.set(tree, new Set());
	const context = {
		root: scratchRoot ?? harness.root,
		...scratchRoot && { liveRoot: harness.root },
		suite: suite.config,
		files: [...tree.keys()],
		...earlier && { earlier: {
			units: earlier.units,
			memory: earlier.memory
		} },
		compiled: scratchRoot ? void 0 : compiledIn.get(tree),
		tempFolder: tempFolder ?? harness.tempFolder(),
		cacheFolder: cacheFolderOf(harness.folder, suite),
		isCrowded: harness.isCrowded,
		deadline: harness.deadline,
		signal: harness.pause ?? harness.signal,
		log: (chunk) => harness.log.add(chunk),
		progress: (finished, total) => harness.onProgress(`${title}: ${finished}${total ? ` of ${total}` : ""} done`)
	};
	const execution = openWithBuilds(suite.runner, context, tree, (0, node_path.join)(harness.folder, "builds"));
	try {
		return await work({
			select(changes) {
				const link = changes.find(({ isLink }) => isLink);
				return link ? { all: `the link ${link.path} was ${link.kind}` } : execution.select(changes);
			},
			start: () => execution.start?.(),
			close: () => execution.close(),
			async run(units) {
				if (units.length === 0) return execution.run(units);
				if (Date.now() >= harness.deadline || harness.pause?.aborted) return {
					end: {
						kind: "timed-out",
						running: []
					},
					units: {}
				};
				if (!suite.isCheck) harness.log.add(`\n== ${suite.name}${scratchRoot ? ", in a scratch copy" : ""} ==\n`);
				if (!scratchRoot) (0, node_fs.utimesSync)(context.cacheFolder, new Date(), new Date());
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
Object.defineProperty(exports, "cacheFolderOf", {
	enumerable: true,
	get: function() {
		return cacheFolderOf;
	}
});
Object.defineProperty(exports, "withExecution", {
	enumerable: true,
	get: function() {
		return withExecution;
	}
});
