// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_server = require("./_verify-runners-js-server.cjs");
let node_fs = require("node:fs");
const require_folders = require("./_verify-runners-toolchain-folders.cjs");
let node_module = require("node:module");
let node_url = require("node:url");
const require_kit = require("./_system-kit.cjs");
const require_manifest = require("./_verify-runners-toolchain-manifest.cjs");
const require_results = require("./_verify-runners-vitest-results.cjs");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
let node_util = require("node:util");
const require_preloads = require("./_verify-runners-js-preloads.cjs");
node_module = require_rolldown_runtime.__toESM(node_module, 1);
node_child_process = require_rolldown_runtime.__toESM(node_child_process, 1);
const PLAIN_NAME = /^[\w.-]+$/;
function fileOf(specification) {
	return specification.moduleId ?? specification[1] ?? "";
}
async function collect(vitest, root, filters, { units, known }) {
	const glob = () => (vitest.globTestSpecifications ?? vitest.globTestFiles).call(vitest, filters);
	const isOwn = require_folders.ownFilesOf(root);
	if (units === "all") return (await glob()).filter((found) => isOwn((0, node_path.resolve)(fileOf(found))));
	const files = new Set(units.map((unit) => (0, node_path.resolve)(root, unit).replaceAll("\\", "/")));
	const [project, ...others] = vitest.projects;
	const plain = others.length === 0 && !project?.config.typecheck?.enabled && !project?.config.includeSource?.length;
	const create = project?.createSpecification?.bind(project);
	if (known && plain && create) return [...files].filter(node_fs.existsSync).map((file) => create(file));
	if (!plain || !create || !project?.globFiles || filters.length > 0) return (await glob()).filter((found) => files.has(fileOf(found)));
	const { include, exclude, dir, root: home } = project.config;
	return (await project.globFiles(include, [...exclude, ...foldersBeside([...files], dir || home)], dir || home)).filter((file) => files.has(file)).map((file) => create(file));
}
function foldersBeside(files, folder, prefix = "") {
	return (require_base.attempt(() => (0, node_fs.readdirSync)(folder, { withFileTypes: true })) ?? []).flatMap((entry) => entry.isDirectory() && PLAIN_NAME.test(entry.name) ? entry.name : []).flatMap((name) => {
		const inner = (0, node_path.resolve)(folder, name).replaceAll("\\", "/");
		const held = files.filter((file) => file.startsWith(`${inner}/`));
		return held.length > 0 ? foldersBeside(held, inner, `${prefix}${name}/`) : `${prefix}${name}/**`;
	});
}
function viteOf(project) {
	return project.vite ?? project.server;
}
function isOnlyAModule(vitest, file) {
	const nodes = nodesOf(vitest, file);
	return nodes.length > 0 && nodes.every(({ id }) => id !== null);
}
function suiteWideModules(vitest) {
	const projects = [vitest, ...vitest.projects];
	const entries = projects.flatMap(({ config }) => [...config.globalSetup, node_path.posix.resolve(config.root, config.environment)]);
	const reached = new Set(entries.flatMap((file) => nodesOf(vitest, file)));
	for (const node of reached) for (const imported of node.importedModules) reached.add(imported);
	return [...projects.flatMap((project) => viteOf(project).config.configFileDependencies), ...[...reached].flatMap(({ file }) => file ?? [])];
}
async function unbundleOwnSource(vitest, isOwn) {
	const environments = vitest.projects.flatMap((project) => Object.values(viteOf(project).environments ?? {}));
	for (const { depsOptimizer } of environments) {
		if (!depsOptimizer) continue;
		await depsOptimizer.init();
		const { metadata } = depsOptimizer;
		const isBundled = ({ src }) => !src || !isOwn((0, node_path.resolve)(src));
		metadata.optimized = Object.fromEntries(Object.entries(metadata.optimized).filter(([, info]) => isBundled(info)));
		metadata.depInfoList = metadata.depInfoList.filter(isBundled);
	}
}
function skipOwnBundles({ root, environments = {} }) {
	const locate = (0, node_module.createRequire)((0, node_path.resolve)(root, "package.json")).resolve;
	const isOwn = (name) => {
		const file = require_base.attempt(() => locate(name));
		return !!file && require_base.isInside(root, file) && !file.includes("node_modules");
	};
	for (const { optimizeDeps } of Object.values(environments)) optimizeDeps.include = optimizeDeps.include?.filter((name) => !isOwn(name)) ?? [];
}
function nodesOf(vitest, file) {
	return [...new Set([vitest, ...vitest.projects].map(viteOf))].flatMap((vite) => Object.values(vite.environments ?? { vite })).flatMap(({ moduleGraph }) => [...moduleGraph.getModulesByFile(file.replaceAll("\\", "/")) ?? []]);
}
async function loadVitest({ home, cacheFolder }) {
	Object.assign(process.env, {
		TEST: "true",
		VITEST: "true",
		NODE_ENV: process.env.NODE_ENV ?? "test"
	});
	const { resolve } = (0, node_module.createRequire)((0, node_path.join)(home, "package.json"));
	const { enableCompileCache, flushCompileCache } = node_module.default;
	enableCompileCache?.((0, node_path.join)(cacheFolder, "compiled"));
	const loaded = await import((0, node_url.pathToFileURL)(resolve("vitest/node")).href);
	flushCompileCache?.();
	return loaded;
}
async function startVitest({ parseCLI, createVitest }, plan, { home, args }, reporter) {
	const { version = "" } = require_manifest.readManifest(home);
	const { filter, options } = parseCLI([
		"vitest",
		"run",
		...args
	], { allowUnknownOptions: true });
	const { exclude, ...given } = options;
	const overrides = {
		...given,
		...exclude ? { cliExclude: [exclude].flat() } : {},
		run: true,
		watch: false,
		ui: false,
		api: false,
		update: false,
		cache: false,
		reporter: ["default"],
		coverage: { enabled: false }
	};
	const cache = {
		fsModuleCache: true,
		fsModuleCachePath: require_protocol.moduleCacheOf(plan)
	};
	const [major = 0, minor = 0] = version.split(".").map(Number);
	Object.assign(overrides, major > 4 ? cache : major === 4 ? { experimental: {
		...given.experimental,
		...cache
	} } : {});
	const vitest = await createVitest("test", overrides, { plugins: [{
		name: "sopkit",
		...plan.liveRoot && { configResolved: skipOwnBundles }
	}] });
	vitest.reporters.push(reporter);
	Object.assign(vitest.cache, {
		getFileTestResults() {},
		getTestSpecificationResult() {}
	});
	for (const { config } of [vitest, ...vitest.projects]) {
		Object.assign(config, {
			includeTaskLocation: true,
			allowOnly: true,
			bail: 0
		});
		config.snapshotOptions.updateSnapshot = "none";
		config.coverage.enabled = false;
	}
	for (const [index, project] of vitest.projects.entries()) if (!project.config.browser?.enabled) installRunner(project, home, major > 4 || major === 4 && minor > 0, (0, node_path.join)(plan.folder, `runner-${index}`));
	await vitest.report("onInit", vitest);
	return {
		vitest,
		filters: filter
	};
}
function sharesModules({ isolate, pool, poolOptions }) {
	const options = poolOptions?.[pool];
	const single = options?.singleFork || options?.singleThread;
	return !pool.startsWith("vm") && (single || (options?.isolate ?? isolate) === false);
}
function installRunner(project, home, exportsRunner, stem) {
	const { runner, experimental } = project.config;
	const isNative = experimental?.viteModuleRunner === false;
	const locate = (file, name = file) => JSON.stringify(isNative ? (0, node_url.pathToFileURL)(file).href : name);
	const vitest = locate((0, node_path.join)(home, "dist", "index.js"), "vitest");
	const builtIn = exportsRunner ? `{ TestRunner as Base } from ${vitest}` : `{ VitestTestRunner as Base } from 'vitest/runners'`;
	const worker = JSON.stringify(require_kit.distFile("vitest-worker.cjs"));
	const file = `${stem}.${isNative ? "mjs" : "js"}`;
	(0, node_fs.writeFileSync)(file, `import ${runner ? `Base from ${locate(runner)}` : builtIn};
import { expect } from ${vitest};
import { createRequire } from 'node:module';
export default createRequire(${worker})(${worker}).extendRunner(Base, expect, ${!!sharesModules(project.config)});
`);
	viteOf(project).config.server.fs.allow.push(file);
	project.config.runner = file;
}
const MOST_SPARES = (0, node_os.availableParallelism)() > 1 ? 2 : 0;
const WORKER = /[\\/]vitest[\\/]dist[\\/]workers[\\/]forks\.js$/;
const VITEST_VARIABLE = /^(VITEST\w*|TEST|NODE_ENV|FORCE_TTY|MODE|DEV|PROD|SSR|BASE_URL|VITE_USER_NODE_ENV)$/;
const DOM_PACKAGES = ["jsdom", "happy-dom"];
const { fork } = node_child_process.default;
var SpareWorkers = class {
	#home;
	#record;
	#recorded;
	#launch;
	#environment;
	#spares = [];
	#needed = 0;
	constructor({ server, liveRoot }) {
		const { home, cacheFolder } = server;
		const record = (0, node_path.join)(cacheFolder, "worker.json");
		this.#home = home;
		this.#record = liveRoot ? void 0 : record;
		this.#recorded = require_base.tryParseJson(require_base.readTextIfPresent(record));
		const earlier = this.#recorded?.launch;
		const launch = earlier && withEnvironment(earlier, {
			...process.env,
			...earlier[2].env
		});
		if (launch && canStartEarly(launch)) this.#launch = launch;
		this.#environment = this.#recorded?.environment;
		node_child_process.default.fork = ((...launch) => canStartEarly(launch) ? this.#take(launch) : fork(...launch));
		(0, node_module.syncBuiltinESMExports)();
	}
	expect(workers) {
		this.#needed = workers;
		this.#refill();
	}
	prepareFor(environments) {
		this.#environment = DOM_PACKAGES.find((name) => environments.every((each) => each === name));
	}
	#take(launch) {
		if (!(0, node_util.isDeepStrictEqual)(launch, this.#launch)) {
			for (const spare of this.#spares.splice(0)) spare.kill("SIGKILL");
			this.#launch = withEnvironment(launch, { ...launch[2].env });
		}
		this.#keepRecord(launch);
		this.#spares = this.#spares.filter(({ connected }) => connected);
		const worker = this.#spares.shift() ?? fork(...launch);
		this.#needed -= 1;
		this.#refill();
		return worker;
	}
	#keepRecord(launch) {
		const own = Object.entries(launch[2].env ?? {}).filter(([name]) => VITEST_VARIABLE.test(name));
		const latest = {
			launch: withEnvironment(launch, Object.fromEntries(own)),
			environment: this.#environment
		};
		const text = JSON.stringify(latest);
		if (this.#record && text !== JSON.stringify(this.#recorded)) require_base.writeAtomic(this.#record, text);
		this.#recorded = latest;
	}
	#refill() {
		while (this.#launch && this.#spares.length < Math.min(this.#needed, MOST_SPARES)) this.#spares.push(fork(...this.#withDom(this.#launch)).on("error", () => {}));
	}
	#withDom(launch) {
		const [[program, args, options], name] = [launch, this.#environment];
		const entry = name && require_base.attempt(() => (0, node_module.createRequire)((0, node_path.join)(this.#home, "package.json")).resolve(name));
		return entry ? [
			require_kit.distFile("vitest-spare.cjs"),
			[
				program,
				entry,
				...args
			],
			options
		] : launch;
	}
};
function canStartEarly([program, , options]) {
	const flags = [...options?.execArgv ?? [], ...options?.env?.NODE_OPTIONS?.split(" ") ?? []];
	return WORKER.test(program) && !require_preloads.hasPreloads(flags);
}
function withEnvironment([program, args, options], env) {
	return [
		program,
		args,
		{
			...options,
			env
		}
	];
}
const plan = require_protocol.readPlan();
const spares = new SpareWorkers(plan);
const probe = require_probe.probeFor(plan, {
	direct: /^(vite|vitest|vite-node|rolldown-vite|tinypool)$/,
	loaders: /^tsx$/,
	crawlers: /^(tsconfck|vite-tsconfig-paths)$/,
	onlyCompiles: true
});
const expectWorkers = (count) => probe.unwatched(() => spares.expect(count));
const sparesFor = ({ isAhead, isCrowded }) => isAhead || isCrowded ? 0 : 1;
const projectOf = (specification) => specification.project ?? specification[0];
const unitOf = (file) => require_base.relativePosix(plan.root, file);
let expected = new Map();
let stale = new Set();
require_server.serve(plan, async (options) => {
	const reporter = { onTaskUpdate(packs) {
		for (const [id] of packs) {
			const task = vitest.state.idMap.get(id);
			if (task && "filepath" in task && report(vitest, task.filepath)) reportSuiteInputs(vitest);
		}
	} };
	expectWorkers(1 + sparesFor(options));
	const loaded = await loadVitest(options);
	const spare = sparesFor(await require_server.untilNeeded(plan));
	expectWorkers(1 + spare);
	const { vitest, filters } = await startVitest(loaded, plan, options, reporter);
	await unbundleOwnSource(vitest, (file) => probe.scope.holds(file));
	const configs = vitest.projects.map(({ config }) => config);
	return async (request) => {
		if (request.kind === "close") return vitest.close().then(() => ({ kind: "finished" }));
		probe.files.paused = true;
		const specifications = await collect(vitest, plan.root, filters, request);
		probe.files.paused = false;
		expected = new Map();
		for (const file of specifications.map(fileOf)) expected.set(file, (expected.get(file) ?? 0) + 1);
		require_protocol.emit(plan, {
			type: "planned",
			...lineupOf(specifications)
		});
		if (request.kind === "list") return { kind: "finished" };
		if (request.units === "all") probe.reportShared(probe.scripts.loadedFiles());
		stale = new Set(vitest.state.getFiles());
		await vitest.cache.stats?.populateStats(vitest.config.root, specifications);
		specifications.sort((a, b) => fileOf(a) < fileOf(b) ? -1 : 1);
		spares.prepareFor(specifications.map((each) => projectOf(each).config.environment));
		expectWorkers(specifications.length + (stale.size === 0 || plan.liveRoot ? spare : 0));
		if (specifications.length > 0) await vitest.runFiles(specifications, request.units === "all");
		const hasGlobalSetup = [vitest.config, ...configs].some(({ globalSetup }) => globalSetup.length > 0);
		if (request.units === "all" && hasGlobalSetup) probe.reportShared(probe.scripts.loadedFiles());
		reportSuiteInputs(vitest);
		return conclude(vitest);
	};
});
function lineupOf(specifications) {
	const unitsOf = (some) => [...new Set(some.map(fileOf))].map(unitOf);
	const isTypeTest = ({ pool }) => pool === "typescript";
	const shares = (one) => !isTypeTest(one) && sharesModules(projectOf(one).config);
	return {
		units: unitsOf(specifications),
		sharing: unitsOf(specifications.filter(shares)),
		typeTests: unitsOf(specifications.filter(isTypeTest))
	};
}
function report(vitest, path) {
	const files = vitest.state.getFiles([path]).filter((file) => !stale.has(file));
	if (files.length !== expected.get(path) || !files.every(require_results.isFinished)) return false;
	const unhandled = vitest.state.getUnhandledErrors().filter((error) => originOf(vitest, error) === path);
	require_protocol.emit(plan, {
		type: "result",
		unit: unitOf(path),
		result: require_results.unitResult(plan.root, files, unhandled)
	});
	return true;
}
function reportSuiteInputs(vitest) {
	const trace = probe.take();
	const opened = trace.opened.filter((file) => !expected.has(file) && !isOnlyAModule(vitest, file));
	require_protocol.emit(plan, {
		type: "trace",
		trace: {
			...trace,
			opened: [...opened, ...suiteWideModules(vitest)]
		}
	});
}
function originOf(vitest, error) {
	const path = error.VITEST_TEST_PATH ?? "";
	return (0, node_path.isAbsolute)(path) ? path : node_path.posix.join(vitest.config.root, path);
}
function conclude(vitest) {
	const unfinished = [...expected.keys()].filter((path) => !report(vitest, path)).map(unitOf);
	const stray = (expected.size > 0 ? vitest.state.getUnhandledErrors() : []).find((error) => !expected.has(originOf(vitest, error)));
	if (!stray && unfinished.length === 0) return { kind: "finished" };
	return {
		kind: "crashed",
		message: `${unfinished.length > 0 ? `${require_base.listSome(unfinished, 3)} did not finish.` : ""}\n${stray ? require_results.describeError(plan.root, stray).message : ""}`.trim()
	};
}
// Imports at run time.
