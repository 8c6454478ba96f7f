// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_path = require("node:path");
let node_worker_threads = require("node:worker_threads");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
let node_url = require("node:url");
const require_intercept = require("./_verify-runners-js-probe-intercept.cjs");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
const require_kit = require("./_system-kit.cjs");
let node_inspector = require("node:inspector");
let node_v8 = require("node:v8");
let node_vm = require("node:vm");
const require_hash = require("./_system-hash.cjs");
const require_trace = require("./_verify-runners-selection-trace.cjs");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_module = require_rolldown_runtime.__toESM(node_module, 1);
node_worker_threads = require_rolldown_runtime.__toESM(node_worker_threads, 1);
node_child_process = require_rolldown_runtime.__toESM(node_child_process, 1);
node_vm = require_rolldown_runtime.__toESM(node_vm, 1);
const NODE_LOADERS = {
	loadsNatively: true,
	loaders: /^(tsx|ts-node|@swc-node\/register|@babel\/register|esbuild-register)$/
};
const GO_BETWEEN = /^(graceful-fs|esbuild|pirates|tinyexec)$/;
const PACKAGE = /.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;
const OWN_FOLDER = __dirname + node_path.sep;
const RealError = Error;
function callerIn({ direct, loaders, crawlers }) {
	const files = callingFiles();
	if (!files) return "crawler";
	let first = true;
	for (const file of files) {
		if (first && /^node:internal\/(modules|source_map)\//.test(file)) return "loader";
		if (file === "" || file.startsWith("node:") || file.startsWith(OWN_FOLDER)) continue;
		const name = PACKAGE.exec(file)?.[1]?.replace("\\", "/");
		if (name === void 0) return "test";
		if (crawlers?.test(name)) return "crawler";
		if (loaders.test(name) || first && direct?.test(name)) return "loader";
		first &&= GO_BETWEEN.test(name);
	}
	return "test";
}
function callingFiles() {
	const { prepareStackTrace, stackTraceLimit } = RealError;
	try {
		RealError.stackTraceLimit = Number.POSITIVE_INFINITY;
		RealError.prepareStackTrace = (_error, sites) => sites.map((site) => site.getFileName() ?? "");
		const { stack } = new RealError();
		return Array.isArray(stack) ? stack : void 0;
	} finally {
		Object.assign(RealError, {
			prepareStackTrace,
			stackTraceLimit
		});
	}
}
const CONTENT_READERS = [
	"readFile",
	"open",
	"createReadStream",
	"openAsBlob",
	"copyFile"
];
const OTHER_USES = {
	stat: "read",
	lstat: "read",
	readlink: "read",
	link: "read",
	exists: "probed",
	access: "probed",
	realpath: "probed",
	readdir: "listed",
	opendir: "listed",
	cp: "walked"
};
const READS_NO_PATH = /^([A-Z_]|f[a-z]+(Sync)?$|(read|readv|write|writev|writeFile|appendFile|createWriteStream|close|mkdir|mkdtemp\w*|rm|rmdir|unlink|rename|symlink|truncate|l?ch(mod|own)|l?utimes|statfs|(un)?watch(File)?)(Sync)?$)/;
const realPath = node_fs.default.realpathSync.native;
var FileWatch = class {
	paused = false;
	#scope;
	#company;
	#uses = emptyUses();
	constructor(scope, company) {
		this.#scope = scope;
		this.#company = company;
		for (const name of CONTENT_READERS) interceptForms(name, ([path, flags]) => {
			if (name !== "open" || !/^[wa]x?$/.test(String(flags))) this.#onUse("read", path, true);
		});
		for (const [name, use] of Object.entries(OTHER_USES)) interceptForms(name, ([path, options]) => {
			const recursive = options?.recursive;
			this.#onUse(recursive ? "walked" : use, path, false);
		});
		interceptForms("glob", ([, options]) => this.#onUse("walked", options?.cwd ?? ".", false));
		for (const name of unknownReaders()) interceptForms(name, ([path]) => {
			this.#onUse("read", path, true);
			this.#onUse("walked", path, false);
		});
		require_intercept.intercept(process, "loadEnvFile", ([path = ".env"]) => this.#onUse("read", path, true));
		require_intercept.intercept(node_module.default, "_resolveFilename", ([request]) => {
			if (typeof request === "string" && (0, node_path.isAbsolute)(request) && scope.holds(request)) this.note("probed", request);
		});
	}
	note(use, path) {
		this.#uses[use].add(path);
	}
	take() {
		const uses = Object.entries(this.#uses).map(([use, paths]) => {
			return [use, [...new Set([...paths].flatMap((path) => [path, realPathOf(path)]))].filter((path) => this.#scope.holds(path))];
		});
		this.#uses = emptyUses();
		return Object.fromEntries(uses);
	}
	#onUse(use, given, content) {
		const path = this.paused ? void 0 : pathOf(given);
		if (path === void 0) return;
		if (!this.#scope.holds(path)) {
			if (content && this.#company.loadsNatively && this.#scope.isInstalled(path)) this.note("opened", path);
			return;
		}
		if (this.#uses[use].has(path)) return;
		const caller = callerIn(this.#company);
		if (caller === "test") this.note(use, path);
		else if (caller === "loader" && content) this.note("opened", path);
	}
};
function emptyUses() {
	return {
		read: new Set(),
		opened: new Set(),
		probed: new Set(),
		listed: new Set(),
		walked: new Set()
	};
}
function unknownReaders() {
	const known = [
		...CONTENT_READERS,
		...Object.keys(OTHER_USES),
		"glob"
	];
	const names = [...Object.keys(node_fs.default), ...Object.keys(node_fs.default.promises)].map((name) => name.replace(/Sync$/, ""));
	return new Set(names.filter((name) => !known.includes(name) && !READS_NO_PATH.test(name)));
}
function interceptForms(name, before) {
	require_intercept.intercept(node_fs.default, name, before);
	require_intercept.intercept(node_fs.default, `${name}Sync`, before);
	require_intercept.intercept(node_fs.default.promises, name, before);
}
function pathOf(given) {
	if (typeof given === "string" || Buffer.isBuffer(given)) return (0, node_path.resolve)(String(given));
	const href = given?.href;
	return href?.startsWith("file:///") ? (0, node_path.resolve)((0, node_url.fileURLToPath)(href)) : void 0;
}
function realPathOf(path) {
	try {
		return realPath(path);
	} catch {
		return path;
	}
}
const PRELOAD_OPTION = `--require ${JSON.stringify((0, node_path.join)(__dirname, "js-probe.cjs"))}`;
const RUNNER_ADDON = /[\\/](@swc|@unrs|@oxc-\w+|fsevents)[\\/]/;
const NATIVE_READERS = /^NativeModule (sqlite|wasi)$/;
var ProcessWatch = class {
	paused = false;
	#plan;
	#started = 0;
	#children = [];
	#opaque;
	#addon;
	constructor(plan, company) {
		this.#plan = plan;
		const isTests = () => !this.paused && callerIn(company) === "test";
		let starting;
		require_intercept.intercept(node_child_process.default.ChildProcess.prototype, "spawn", ([given]) => {
			const options = given;
			starting = void 0;
			if (!isTests()) return;
			if (typeof options?.file !== "string" || !options.envPairs) {
				this.#opaque ??= "started a program in a way that cannot be traced";
				return;
			}
			const pairs = options.envPairs.map((pair) => pair.split(/=(.*)/s));
			const { env, note } = this.#prepare(options.file, options.args ?? [], Object.fromEntries(pairs));
			options.envPairs = Object.entries(env).map((pair) => pair.join("="));
			starting = (pid) => {
				note();
				if (options.detached) require_protocol.emit(plan, {
					type: "detached",
					pid
				});
			};
		});
		require_intercept.observe(node_child_process.default.ChildProcess.prototype, "spawn", (_result, child) => {
			if (child.pid !== void 0) starting?.(child.pid);
		});
		for (const name of [
			"spawnSync",
			"execFileSync",
			"execSync"
		]) require_intercept.intercept(node_child_process.default, name, (args) => {
			if (typeof args[0] !== "string" || !isTests()) return;
			const at = Array.isArray(args[1]) || args[2] ? 2 : 1;
			const options = args[at] ?? {};
			const program = name === "execSync" || options.shell ? "a shell" : args[0];
			const { env, note } = this.#prepare(program, Array.isArray(args[1]) ? args[1] : [], options.env ?? process.env);
			args[at] = {
				...options,
				env
			};
			note();
		});
		require_intercept.intercept(node_worker_threads.default, "Worker", (args) => {
			if (!isTests()) return;
			const options = args[1] ?? {};
			const child = this.#newChild("started a thread that did not finish");
			this.#children.push(child);
			if (options.env === node_worker_threads.default.SHARE_ENV) return;
			args[1] = {
				...options,
				env: this.#withProbe(options.env ?? process.env, child)
			};
		});
		require_intercept.intercept(process, "dlopen", ([, file]) => {
			if (!company.onlyCompiles && !RUNNER_ADDON.test(String(file))) this.#addon ??= (0, node_path.basename)(String(file));
		});
	}
	take() {
		const { moduleLoadList } = process;
		const native = this.#addon ?? moduleLoadList.find((name) => NATIVE_READERS.test(name))?.split(" ")[1];
		const taken = {
			children: this.#children,
			opaque: this.#opaque ?? (native && `loaded native code (${native})`)
		};
		this.#children = [];
		this.#opaque = void 0;
		return taken;
	}
	#prepare(program, args, env) {
		const name = (0, node_path.basename)(program);
		const isNode = /^node(\.exe)?$/.test(name) || program === process.execPath;
		const restricted = args.some((arg) => /^--(experimental-)?permission/.test(String(arg)));
		const child = this.#newChild(`started ${name}, which cannot be traced${isNode ? " to its end" : ""}`);
		return {
			env: !restricted && (isNode || env.PATH) ? this.#withProbe(env, child) : env,
			note: () => {
				if (isNode) this.#children.push(child);
				else this.#opaque ??= child.description;
			}
		};
	}
	#newChild(description) {
		return {
			id: `${process.pid}.${node_worker_threads.default.threadId}.${++this.#started}`,
			description
		};
	}
	#withProbe(env, { id }) {
		if (env["SOPKIT_TEST_PLAN"]?.includes(JSON.stringify(this.#plan.folder)) === false) return env;
		return {
			...env,
			NODE_OPTIONS: env.NODE_OPTIONS ? `${PRELOAD_OPTION} ${env.NODE_OPTIONS}` : PRELOAD_OPTION,
			[require_protocol.PLAN_VARIABLE]: JSON.stringify({
				...this.#plan,
				server: void 0,
				unit: void 0,
				child: id
			})
		};
	}
};
const INSTALLED$1 = /[\\/](node_modules|\.yarn[\\/](cache|berry|unplugged|__virtual__))([\\/]|$)/;
var Scope = class {
	#roots;
	#passing;
	#own;
	constructor({ root, liveRoot, folder, server }) {
		this.#roots = liveRoot ? [root, liveRoot] : [root];
		this.#passing = [
			(0, node_os.tmpdir)(),
			require_kit.pluginFile(),
			"/tmp",
			"/private/var/folders",
			"/dev",
			"/proc",
			"/sys"
		];
		this.#own = server ? [folder, server.cacheFolder] : [folder];
	}
	isInstalled(path) {
		return INSTALLED$1.test(path.slice(this.#roots.find((root) => isUnder(root, path))?.length));
	}
	holds(path) {
		if (this.isInstalled(path) || this.#own.some((folder) => isUnder(folder, path))) return false;
		return this.#roots.some((root) => isUnder(root, path)) || !this.#passing.some((folder) => isUnder(folder, path));
	}
};
function isUnder(folder, path) {
	return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === node_path.sep);
}
const COVERAGE = {
	callCount: true,
	detailed: true
};
const WORTH_DROPPING_BYTES = 25e7;
const MAP_COMMENT = ["//# sourceMappingURL", "data:application/json;base64,"].join("=");
const EXPORT_GETTER = /(__vite_ssr_exportName__\("[^"]*", |__vite_ssr_exports__, "[^"]*", \{[\w:, ]*)$/;
const RELOAD_QUERY = /^vitest=\d+$/;
const disk = {
	existsSync: node_fs.existsSync,
	readFileSync: node_fs.readFileSync,
	renameSync: node_fs.renameSync,
	writeFileSync: node_fs.writeFileSync
};
var ScriptWatch = class {
	sourceMapOf;
	#plan;
	#scope;
	#session = new node_inspector.Session();
	#compiled = new Map();
	#known = new Map();
	#stringified = new Set();
	#covering = false;
	#keptIn;
	#reusesScripts = false;
	#bytesAfterDropping = 0;
	constructor(plan, scope) {
		this.#plan = plan;
		this.#scope = scope;
		this.#session.connect();
		this.#session.on("Debugger.paused", () => this.#session.post("Debugger.resume"));
	}
	startCoverage() {
		if (this.#covering) return;
		this.#covering = true;
		for (const [name, at] of Object.entries({
			runInThisContext: 1,
			Script: 1,
			runInContext: 2,
			compileFunction: 2
		})) require_intercept.intercept(node_vm.default, name, (args) => {
			const { filename } = args[at] ?? {};
			if (!filename || this.#scope.isInstalled(filename)) return;
			this.#compiled.set(filename, {
				text: String(args[0]),
				map: this.sourceMapOf?.(filename)
			});
		});
		this.#ask("Profiler.enable");
		this.#ask("Profiler.startPreciseCoverage", COVERAGE);
	}
	dropFinishedScripts() {
		if (this.#reusesScripts || heapBytes() < this.#bytesAfterDropping + WORTH_DROPPING_BYTES) return;
		this.#ask("Profiler.stopPreciseCoverage");
		this.#known.clear();
		collectGarbage();
		this.#bytesAfterDropping = heapBytes();
		this.#ask("Profiler.startPreciseCoverage", COVERAGE);
	}
	watchRealm(realm) {
		require_intercept.observe(realm.Function.prototype, "toString", (text) => this.#stringified.add(text));
	}
	take(testFile) {
		if (!this.#covering) return {
			scripts: [],
			read: []
		};
		const { result } = this.#ask("Profiler.takePreciseCoverage");
		const scripts = [];
		const texts = new Map();
		const read = [];
		for (const script of result) {
			const isNew = !this.#known.has(script.scriptId);
			const known = this.#identify(script);
			if (!known) continue;
			this.#reusesScripts ||= !isNew;
			const { file, text, source, isData, wrappers } = known;
			texts.set(file, text);
			const onlyLoaded = script.functions.every(({ ranges: [whole] }, index) => {
				if (!whole?.count || index === 0 && spans(script, text)) return true;
				const isWrapper = wrappers.get(whole.startOffset) ?? isRunnersOwn(text, whole.startOffset);
				wrappers.set(whole.startOffset, isWrapper);
				return isWrapper;
			});
			if (isData) read.push(file);
			if (onlyLoaded && !isNew) continue;
			const functions = script.functions.map(({ ranges }) => ranges.flatMap(({ startOffset, endOffset, count }) => [
				startOffset,
				endOffset,
				count > 0 ? 1 : 0
			]));
			scripts.push({
				file,
				source,
				onlyLoaded,
				functions
			});
		}
		const testText = texts.get(testFile ?? "");
		for (const text of this.#stringified) {
			if (text.endsWith("[native code] }") || testText?.includes(text)) continue;
			for (const known of this.#known.values()) if (known?.text.includes(text)) read.push(known.file);
		}
		this.#stringified = new Set();
		return {
			scripts,
			read
		};
	}
	loadedFiles() {
		const session = new node_inspector.Session();
		const files = [];
		session.connect();
		session.on("Debugger.scriptParsed", ({ params }) => files.push(nameOf(params.url).split("?")[0] ?? ""));
		session.post("Debugger.enable");
		session.post("Debugger.disable");
		return files.filter((file) => file && this.#scope.holds(file));
	}
	#identify(script) {
		if (this.#known.has(script.scriptId)) return this.#known.get(script.scriptId);
		this.#known.set(script.scriptId, void 0);
		const [file = "", query] = nameOf(script.url).split("?");
		if (!file || !this.#scope.holds(file)) return void 0;
		const { text, map } = this.#textOf(script, file);
		const isData = query !== void 0 && !RELOAD_QUERY.test(query);
		const identity = {
			file,
			text,
			source: require_hash.shortHash(text + (map ?? "")),
			isData,
			wrappers: new Map()
		};
		this.#known.set(script.scriptId, identity);
		this.#keptIn ??= require_protocol.moduleCacheOf(this.#plan);
		const kept = (0, node_path.join)(this.#keptIn, `${identity.source}.js`);
		if (!this.#plan.liveRoot && !disk.existsSync(kept)) {
			const draft = `${kept}.${process.pid}.${node_worker_threads.threadId}`;
			disk.writeFileSync(draft, map ? `${text}\n${MAP_COMMENT}${Buffer.from(map).toString("base64")}` : text);
			disk.renameSync(draft, kept);
		}
		return identity;
	}
	#textOf({ url, scriptId, functions }, file) {
		const length = functions[0]?.ranges[0]?.endOffset;
		const compiled = this.#compiled.get(nameOf(url));
		if (compiled && compiled.text.length === length) return compiled;
		try {
			const stored = disk.readFileSync(file, "utf8");
			if (stored.length === length) return { text: stored };
		} catch {}
		this.#ask("Debugger.enable");
		return { text: this.#ask("Debugger.getScriptSource", { scriptId })?.scriptSource ?? "" };
	}
	#ask(method, parameters) {
		let answer;
		this.#session.post(method, parameters, (_error, result) => {
			answer = result;
		});
		return answer;
	}
};
function heapBytes() {
	return (0, node_v8.getHeapStatistics)().used_heap_size;
}
function collectGarbage() {
	const wasExposed = "gc" in globalThis;
	(0, node_v8.setFlagsFromString)("--expose-gc");
	const collect = node_vm.default.runInNewContext("gc");
	collect({
		type: "major",
		execution: "sync",
		flavor: "last-resort"
	});
	collect();
	if (!wasExposed) (0, node_v8.setFlagsFromString)("--no-expose-gc");
}
function isRunnersOwn(text, start) {
	return start < (require_trace.WRAPPER.exec(text)?.[0].length ?? 0) || EXPORT_GETTER.test(text.slice(Math.max(start - 150, 0), start));
}
function spans({ functions }, text) {
	return functions[0]?.functionName === "" && functions[0].ranges[0]?.endOffset === text.length;
}
function nameOf(url) {
	if (!url.startsWith("file:///")) return (0, node_path.isAbsolute)(url) ? url : "";
	return (0, node_url.fileURLToPath)(url) + new URL(url).search;
}
const INSTALLED = Symbol.for("sopkit.probe");
function probeFor(plan, company = NODE_LOADERS) {
	if (!(INSTALLED in node_fs.default)) Object.defineProperty(node_fs.default, INSTALLED, { value: new Probe(plan, company) });
	return Reflect.get(node_fs.default, INSTALLED);
}
var Probe = class {
	scope;
	files;
	scripts;
	#plan;
	#processes;
	#realms = new WeakSet();
	constructor(plan, company) {
		const scope = new Scope(plan);
		this.scope = scope;
		this.#plan = plan;
		this.files = new FileWatch(scope, company);
		this.scripts = new ScriptWatch(plan, scope);
		this.#processes = new ProcessWatch(plan, company);
		(0, node_module.syncBuiltinESMExports)();
	}
	cover(realm) {
		if (this.#realms.has(realm.Function)) return;
		this.#realms.add(realm.Function);
		this.scripts.startCoverage();
		this.scripts.watchRealm(realm);
		(0, node_module.syncBuiltinESMExports)();
	}
	unwatched(action) {
		const [files, processes] = [this.files.paused, this.#processes.paused];
		this.files.paused = this.#processes.paused = true;
		try {
			return action();
		} finally {
			[this.files.paused, this.#processes.paused] = [files, processes];
		}
	}
	noteArguments() {
		for (const arg of [...process.execArgv, ...process.argv.slice(1, 2)]) {
			const value = arg.replace(/^--[\w-]+=/, "");
			if (/^[^-\n][^\n]{0,200}$/.test(value)) this.files.note("opened", (0, node_path.resolve)(value));
		}
	}
	take(testFile) {
		const [{ scripts, read }, uses] = this.unwatched(() => [this.scripts.take(testFile), this.files.take()]);
		return {
			scripts,
			...uses,
			read: [...uses.read, ...read],
			...this.#processes.take()
		};
	}
	reportUnit(unit) {
		require_protocol.emit(this.#plan, {
			type: "trace",
			unit,
			trace: this.take((0, node_path.resolve)(this.#plan.root, unit))
		});
	}
	takeShared(unit, importsOf) {
		const trace = this.take((0, node_path.resolve)(this.#plan.root, unit));
		return {
			type: "trace",
			unit,
			trace,
			shared: {
				process: `${process.pid}.${node_worker_threads.threadId}`,
				imports: importsOf?.(trace)
			}
		};
	}
	reportShared(files) {
		if (files.length === 0) return;
		const trace = {
			scripts: [],
			read: files,
			opened: [],
			probed: [],
			listed: [],
			walked: [],
			children: []
		};
		require_protocol.emit(this.#plan, {
			type: "trace",
			trace
		});
	}
};
Object.defineProperty(exports, "NODE_LOADERS", {
	enumerable: true,
	get: function() {
		return NODE_LOADERS;
	}
});
Object.defineProperty(exports, "PRELOAD_OPTION", {
	enumerable: true,
	get: function() {
		return PRELOAD_OPTION;
	}
});
Object.defineProperty(exports, "probeFor", {
	enumerable: true,
	get: function() {
		return probeFor;
	}
});
