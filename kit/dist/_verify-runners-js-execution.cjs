// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
const require_base = require("./_base.cjs");
const require_process = require("./_system-process.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_source = require("./_verify-source.cjs");
const require_runner = require("./_verify-runners-runner.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_shared_process = require("./_verify-runners-selection-shared-process.cjs");
const require_hash = require("./_system-hash.cjs");
const require_files = require("./_verify-runners-files.cjs");
const require_folders = require("./_verify-runners-toolchain-folders.cjs");
const require_event_log = require("./_verify-runners-js-event-log.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
let node_crypto = require("node:crypto");
let node_fs_promises = require("node:fs/promises");
const SETTINGS = [
	/^(package|package-lock|npm-shrinkwrap|deno|node\.config)\.json$/,
	/^(pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.pnp\..+|\.npmrc|\.yarnrc.*|\.nvmrc|\.node-version)$/,
	/^[tj]sconfig.*\.json$/,
	/^(vite|babel|postcss|tailwind|svelte)\.config\b/,
	/^\.(babelrc|swcrc|postcssrc|browserslistrc|env)\b/
];
const UNREPORTED_SETTINGS = [
	"package.json",
	"tsconfig.json",
	"tsconfig.base.json",
	".pnp.cjs"
];
const LOCAL_SETTINGS = [
	".env",
	".env.local",
	".env.test",
	".env.test.local"
];
const VARIABLES = [
	"NODE_ENV",
	"NODE_OPTIONS",
	"NODE_PATH",
	"TZ"
];
function isSetting({ path, kind, before, after }) {
	const name = node_path.posix.basename(path);
	if (require_files.isConfigOfRunner(path) || SETTINGS.some((pattern) => pattern.test(name)) || /(^|\/)node_modules\//.test(path)) return true;
	if (kind !== "edited" && /(^|\/)__mocks__\//.test(path)) return true;
	return name.endsWith(".json") && [before(), after()].some((text) => text?.includes("\"compilerOptions\""));
}
function isAnotherPackages(path, cwd, { inputs }) {
	if (node_path.posix.basename(path) !== "package.json" && !require_files.isConfigOfRunner(path)) return false;
	const folder = node_path.posix.dirname(path);
	const isRelated = (other) => require_step.isWithin(folder, other) || require_step.isWithin(other, folder);
	const isUsed = ({ kind, path: input }) => kind === "tree" ? isRelated(input || ".") : require_step.isWithin(folder, input);
	return !isRelated(cwd) && !inputs.map(require_memory.splitInput).some(isUsed);
}
function surroundingsOf(root, suite) {
	const cwd = (0, node_path.resolve)(root, suite.cwd);
	const stamps = (folders, names) => folders.flatMap((folder) => names.map((name) => require_memory.stampOf(folder, `data:${name}`)));
	const packageFolders = require_folders.ancestorsOf(cwd).map((folder) => (0, node_path.join)(folder, "node_modules"));
	const digest = (value) => require_hash.shortHash(JSON.stringify(value));
	return {
		"the version of Node": `${process.version} ${process.platform} ${process.arch}`,
		"the suite's entry in sopkit.json": digest(suite),
		"the environment": digest([VARIABLES.map((name) => process.env[name]), stamps([cwd], LOCAL_SETTINGS)]),
		"the installed packages": digest([stamps(packageFolders, require_runner.INSTALL_RECORDS), packageFolders.map(packagesIn)]),
		"a setting above the project": digest(stamps(require_folders.ancestorsOf(root).slice(1), UNREPORTED_SETTINGS))
	};
}
function packagesIn(folder) {
	try {
		return (0, node_fs.readdirSync)(folder).filter((name) => !name.startsWith("."));
	} catch {
		return [];
	}
}
const PREFIX = "modules-";
function cacheNameFor(files, earlier) {
	const stem = `${PREFIX}${require_hash.shortHash(files.toSorted().join("\n"))}-`;
	return earlier?.startsWith(stem) ? earlier : stem + (0, node_crypto.randomUUID)().slice(0, 8);
}
function handCacheOn(cacheFolder, earlier, files, added) {
	const before = files.filter((path) => !added.has(path));
	if (!earlier || cacheNameFor(before, earlier) !== earlier) return earlier;
	const name = cacheNameFor(files, earlier);
	require_base.attempt(() => (0, node_fs.renameSync)((0, node_path.join)(cacheFolder, earlier), (0, node_path.join)(cacheFolder, name)));
	return name;
}
function openCache(cacheFolder, name) {
	const folder = (0, node_path.join)(cacheFolder, name);
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	const others = (0, node_fs.readdirSync)(cacheFolder).filter((entry) => entry.startsWith(PREFIX) && entry !== name);
	for (const other of others) (0, node_fs_promises.rm)((0, node_path.join)(cacheFolder, other), {
		recursive: true,
		force: true
	}).catch(() => {});
	return folder;
}
const POLL_MS = {
	least: 2,
	most: 50
};
const TEARDOWN_MS = 1e4;
var JsExecution = class {
	#context;
	#plan;
	#supervisor;
	#events;
	#compiled;
	#surroundings;
	#results = {};
	#detached = new Set();
	#moduleCache;
	#blindSpot;
	#basis;
	#recorder;
	#addReaders;
	#sharing = [];
	#ranOutOfOrder = false;
	constructor(context, createSupervisor, folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_fs.realpathSync)(context.tempFolder), "run-"))) {
		const root = (0, node_fs.realpathSync)(context.root);
		this.#context = context;
		this.#plan = {
			root,
			liveRoot: context.liveRoot && (0, node_fs.realpathSync)(context.liveRoot),
			folder
		};
		this.#events = new require_event_log.EventLog(folder);
		this.#supervisor = createSupervisor(this.#plan);
		this.#compiled = this.#supervisor.hasNoLoader ? context.compiled : void 0;
		this.#surroundings = surroundingsOf(root, context.suite);
	}
	async select(changes) {
		const { earlier } = this.#context;
		const memory = require_memory.asMemory(earlier?.memory);
		if (!earlier || !memory) return { all: "there is no record of what each test runs" };
		if ("*" in memory.units) return { all: "the suite can only run as a whole" };
		if (memory.blindSpot) return { all: memory.blindSpot };
		const files = new Set([...this.#context.files, ...changes.map(({ path }) => path)]);
		const generated = Object.keys(memory.units).find((unit) => !files.has(unit) && (0, node_fs.existsSync)((0, node_path.join)(this.#plan.root, unit)));
		if (generated) return { all: `${generated} is generated, so any change may bring new tests` };
		this.#useCache(await this.#cacheAfter(memory, changes));
		const candidates = this.#mayBeNewUnits(memory, changes);
		if (candidates.length > 0 || changes.some(({ path }) => memory.inputs.includes(`code:${path}`))) this.#supervisor.warm();
		await (0, node_timers_promises.setImmediate)();
		const { choose } = await Promise.resolve().then(() => require("./_verify-runners-selection-select.cjs")).then((n) => n.select_exports);
		const { JAVASCRIPT, widenToSharers } = await Promise.resolve().then(() => require("./_verify-runners-selection-javascript.cjs"));
		const { selection, edits } = choose({
			language: JAVASCRIPT,
			root: this.#plan.root,
			memory,
			results: earlier.units,
			surroundings: this.#surroundings,
			changes: changes.filter(({ path }) => !isAnotherPackages(path, this.#context.suite.cwd, memory)),
			compiled: this.#compiled
		});
		if ("all" in selection) return selection;
		const added = await this.#unitsAmong(candidates);
		if (!added) return { all: "the runner could not list its test files" };
		for (const unit of added.units) selection.units.set(unit, "is new");
		widenToSharers(selection.units, [...memory.sharing, ...added.sharing ?? []], changes);
		const paths = changes.map(({ path }) => path);
		require_shared_process.addReaders(selection.units, memory, memory, paths);
		this.#addReaders = (after) => {
			const known = selection.units.size;
			require_shared_process.addReaders(selection.units, memory, after, paths);
			return [...selection.units.keys()].slice(known);
		};
		this.#basis = {
			memory,
			changes,
			edits,
			selected: [...selection.units.keys()]
		};
		const isDivisible = !memory.sharing.some((unit) => selection.units.has(unit));
		return {
			...selection,
			isDivisible,
			movesRecords: edits.size > 0
		};
	}
	async run(asked) {
		if (!(asked !== "all" && asked.some((unit) => this.#sharing.includes(unit) && failuresIn(this.#results[unit]) > 0))) return this.#runWithReaders(asked);
		if (this.#ranOutOfOrder) return this.#runOnce(asked, true);
		const [company, failed] = [this.#sharing, asked.map((unit) => failuresIn(this.#results[unit]))];
		const alone = await this.#runOnce(asked);
		return asked.every((unit, at) => failuresIn(alone.units[unit]) >= (failed[at] ?? 0)) ? alone : this.#runOnce([...new Set([...company, ...asked])]);
	}
	async #runWithReaders(asked) {
		const run = await this.#runOnce(asked);
		const memory = run.end.kind === "finished" ? require_memory.asMemory(run.memory) : void 0;
		if (asked === "all" || !memory) return run;
		const readers = this.#addReaders?.(memory).filter((unit) => !(unit in run.units)) ?? [];
		return readers.length > 0 ? this.#runWithReaders([...asked, ...readers]) : run;
	}
	async #runOnce(asked, withEarlier = false) {
		const idle = asked !== "all" && asked.length === 0;
		if (asked === "all" || !this.#basis && Object.keys(this.#results).length === 0) this.#useCache(void 0);
		if (!idle) this.#send({
			kind: "run",
			units: asked,
			known: !!this.#basis,
			withEarlier
		});
		const blindSpot = asked === "all" && !this.#plan.liveRoot ? this.#testProbe() : void 0;
		const recorder = await this.#recorderFor(asked);
		const units = {};
		const started = new Map();
		let planned;
		let readLiveSource = false;
		const onEvent = (event) => {
			if (event.type === "planned") {
				planned = event.units;
				if (event.ordered) started.clear();
				this.#sharing = [...new Set([...this.#sharing, ...event.sharing ?? []])];
				this.#ranOutOfOrder ||= !!event.ordered && asked !== "all" && !withEarlier && this.#leavesOutSome(event.units);
				recorder?.plan(asked === "all" ? [] : asked, event);
			} else if (event.type === "started") started.set(event.unit, event);
			else if (event.type === "trace") {
				recorder?.add(event);
				for (const { file } of event.trace.scripts) this.#compiled?.add(require_base.relativePosix(this.#plan.root, file));
				readLiveSource ||= this.#readsLiveSource(event.trace);
			} else if (event.type === "result") {
				units[event.unit] = event.result;
				started.delete(event.unit);
				this.#context.progress(Object.keys(units).length, planned?.length);
			}
		};
		const end = (idle ? { kind: "finished" } : await this.#follow(onEvent)) ?? {
			kind: "timed-out",
			running: [...started].map(([unit, { test, at }]) => ({
				unit,
				test,
				ms: Date.now() - at
			})),
			unfinished: (planned ?? (asked === "all" ? void 0 : asked))?.filter((unit) => !units[unit])
		};
		if (end.kind !== "finished") this.#supervisor.stop();
		if (this.#plan.liveRoot) return {
			end,
			units,
			readLiveSource
		};
		Object.assign(this.#results, units);
		const recorded = planned || asked !== "all" ? recorder?.finish(this.#results) : void 0;
		if (recorded) recorded.memory.moduleCache = (0, node_path.basename)(this.#moduleCache ?? "");
		if (recorded && blindSpot) this.#blindSpot = await blindSpot;
		if (recorded) recorded.memory.blindSpot = this.#blindSpot;
		const limit = this.#supervisor.limit ?? (this.#blindSpot && `${this.#blindSpot}, so every change runs the whole suite.`);
		return {
			end,
			units,
			...recorded,
			limit
		};
	}
	start() {
		this.#supervisor.warm();
	}
	async close() {
		if (this.#supervisor.needsClosing()) {
			this.#send({
				kind: "close",
				units: []
			});
			await this.#follow(() => {}, Date.now() + TEARDOWN_MS);
		}
		this.#supervisor.stop();
		this.#drain();
		this.#events.close();
		for (const pid of this.#detached) require_process.killProcessGroup(pid);
	}
	async #testProbe() {
		return (await Promise.resolve().then(() => require("./_verify-runners-js-self-test.cjs"))).findBlindSpot(this.#context);
	}
	#leavesOutSome(planned) {
		return Object.keys(this.#context.earlier?.units ?? {}).some((unit) => !planned.includes(unit));
	}
	async #cacheAfter(memory, changes) {
		const { files, cacheFolder, liveRoot } = this.#context;
		const added = changes.filter(({ kind }) => kind === "added");
		if (added.length === 0 || liveRoot) return memory.moduleCache;
		const { mayRedirectImports } = await Promise.resolve().then(() => require("./_verify-runners-selection-unseen-imports.cjs"));
		if (mayRedirectImports({
			root: this.#plan.root,
			memory,
			changes
		})) return memory.moduleCache;
		return handCacheOn(cacheFolder, memory.moduleCache, files, new Set(added.map(({ path }) => path)));
	}
	#useCache(earlier) {
		const { files, cacheFolder, liveRoot } = this.#context;
		if (liveRoot) return;
		const folder = openCache(cacheFolder, cacheNameFor(files, earlier));
		if (folder === this.#moduleCache) return;
		this.#supervisor.stop();
		this.#moduleCache = folder;
		(0, node_fs.writeFileSync)(require_protocol.cachePointer(this.#plan.folder), folder);
	}
	#drain() {
		for (const event of this.#events.fresh()) if (event.type === "detached") this.#watchGroup(event.pid);
	}
	#watchGroup(pid) {
		this.#detached.add(pid);
		require_process.tieGroup(pid);
	}
	#forgetEndedGroups() {
		for (const pid of [...this.#detached].filter((group) => !require_process.isGroupAlive(group))) {
			this.#detached.delete(pid);
			require_process.untieGroup(pid);
		}
	}
	async #recorderFor(asked) {
		const { root, liveRoot } = this.#plan;
		if (liveRoot || asked !== "all" && (this.#recorder || !this.#basis)) return this.#recorder;
		const { Recorder } = await Promise.resolve().then(() => require("./_verify-runners-selection-recorder.cjs")).then((n) => n.recorder_exports);
		const { Coverage } = await Promise.resolve().then(() => require("./_verify-runners-selection-coverage.cjs"));
		const scripts = this.#moduleCache ?? this.#plan.folder;
		const project = {
			root,
			files: new Set(this.#context.files),
			surroundings: this.#surroundings,
			meter: new Coverage(root, (source) => require_base.readBytesIfPresent((0, node_path.join)(scripts, `${source}.js`))?.toString() ?? "")
		};
		this.#recorder = new Recorder(project, asked === "all" ? void 0 : this.#basis);
		return this.#recorder;
	}
	#mayBeNewUnits(memory, changes) {
		const extensions = new Set(Object.keys(memory.units).map((unit) => (0, node_path.extname)(unit)));
		const { cwd } = this.#context.suite;
		const staysInFolder = Object.keys(memory.units).every((unit) => require_step.isWithin(cwd, unit));
		return changes.filter(({ path }) => !staysInFolder || require_step.isWithin(cwd, path)).filter(({ path }) => !(path in memory.units) && (require_source.isJavaScript(path) || extensions.has((0, node_path.extname)(path)))).filter(({ kind, after }) => kind === "added" || after()?.includes("import.meta.vitest")).map(({ path }) => path);
	}
	async #unitsAmong(candidates) {
		if (candidates.length === 0) return { units: [] };
		let lineup;
		this.#send({
			kind: "list",
			units: candidates
		});
		await this.#follow((event) => {
			if (event.type === "planned") lineup = event;
		});
		return lineup;
	}
	#readsLiveSource({ scripts, read, opened }) {
		const { root, liveRoot } = this.#plan;
		const files = [
			...scripts.map(({ file }) => file),
			...read,
			...opened
		];
		return !!liveRoot && files.some((file) => require_base.isInside(liveRoot, file) && !require_base.isInside(root, file) && (0, node_path.extname)(file) !== "");
	}
	#send(request) {
		this.#drain();
		this.#supervisor.send(request);
	}
	async #follow(onEvent, deadline = this.#context.deadline) {
		const started = performance.now();
		do {
			await (0, node_timers_promises.setTimeout)(Math.min(POLL_MS.least + (performance.now() - started) / 100, POLL_MS.most));
			this.#forgetEndedGroups();
			for (const event of this.#events.fresh()) {
				this.#supervisor.observe?.(event);
				if (event.type === "ended") return event.end;
				if (event.type === "detached") this.#watchGroup(event.pid);
				onEvent(event);
			}
		} while (Date.now() < deadline && !this.#context.signal?.aborted);
		this.#supervisor.stop();
	}
};
function failuresIn(result) {
	return (result?.tests.filter(({ status }) => status === "failed").length ?? 0) + (result?.error ? 1 : 0);
}
Object.defineProperty(exports, "JsExecution", {
	enumerable: true,
	get: function() {
		return JsExecution;
	}
});
Object.defineProperty(exports, "isSetting", {
	enumerable: true,
	get: function() {
		return isSetting;
	}
});
Object.defineProperty(exports, "surroundingsOf", {
	enumerable: true,
	get: function() {
		return surroundingsOf;
	}
});
