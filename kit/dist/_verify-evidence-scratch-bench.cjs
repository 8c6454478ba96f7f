// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_confinement = require("./_verify-confinement.cjs");
const require_checkout = require("./_verify-tree-checkout.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_execution = require("./_verify-evidence-execution.cjs");
const IGNORED_BUDGET = {
	bytes: 256 * 2 ** 20,
	files: 5e3
};
const LARGEST_REWRITTEN = 2 ** 20;
const LEFT_OUT = new Set([
	".git",
	".hg",
	".jj",
	".sopkit",
	"__pycache__"
]);
const LINKED = new Set([
	"vendor",
	".yarn",
	".pnp.cjs",
	"bower_components"
]);
var Scratch = class {
	root;
	#store;
	#live;
	#budget = { ...IGNORED_BUDGET };
	#held = new Map();
	constructor(store, live, folder) {
		this.#store = store;
		this.#live = live;
		const top = require_checkout.findCheckout(store.root)?.top ?? store.root;
		this.root = (0, node_path.join)(this.#linkOuterPackages(top, (0, node_fs.realpathSync)(folder)), (0, node_path.relative)((0, node_path.dirname)(top), store.root));
		(0, node_fs.mkdirSync)(this.root, { recursive: true });
		this.#linkSurroundings(top);
		for (const path of live.ignored) require_base.attempt(() => this.#bringIgnored(path.replace(/\/$/, "")));
	}
	hold(tree) {
		const paths = require_snapshot.changedPaths(this.#held, tree);
		const held = new Map(tree);
		this.#held = held;
		for (const path of paths.filter((each) => !tree.has(each) && this.#isOwn(each))) require_base.removeFolder((0, node_path.join)(this.root, path));
		const ownFolders = new Set();
		const missing = paths.filter((path) => !require_base.attempt(() => this.#write(path, tree.get(path), ownFolders)));
		for (const path of missing) held.delete(path);
		return missing.length === 0;
	}
	#isOwn(path) {
		let folder = (0, node_path.dirname)((0, node_path.join)(this.root, path));
		while (!(0, node_fs.existsSync)(folder)) folder = (0, node_path.dirname)(folder);
		return require_base.isInside(this.root, (0, node_fs.realpathSync)(folder));
	}
	#write(path, entry, ownFolders) {
		if (!entry) return true;
		const [source, target] = [(0, node_path.join)(this.#store.root, path), (0, node_path.join)(this.root, path)];
		if (!ownFolders.has((0, node_path.dirname)(target))) {
			if (!this.#isOwn(path)) return entry === this.#live.tree.get(path);
			(0, node_fs.mkdirSync)((0, node_path.dirname)(target), { recursive: true });
			ownFolders.add((0, node_path.dirname)(target));
		}
		if (require_base.statOf(target)) {
			require_base.removeFolder(target);
			ownFolders.clear();
		}
		const live = entry === this.#live.tree.get(path) ? require_base.statOf(source) : void 0;
		if (live?.isFile()) copyFile(source, target, live);
		else if (live) this.#copyLink((0, node_fs.readlinkSync)(source), target);
		else {
			const bytes = this.#store.bytes(path, entry);
			if (!bytes) return false;
			if (entry.startsWith("l")) this.#copyLink(bytes.toString(), target);
			else (0, node_fs.writeFileSync)(target, bytes, { mode: entry.startsWith("x") ? 493 : 420 });
		}
		return true;
	}
	#copyLink(to, at) {
		const { root } = this.#store;
		(0, node_fs.symlinkSync)((0, node_path.isAbsolute)(to) && require_base.isInside(root, to) ? (0, node_path.join)(this.root, (0, node_path.relative)(root, to)) : to, at);
	}
	#linkOuterPackages(top, folder) {
		if ((0, node_path.dirname)(top) === top) return folder;
		const outer = this.#linkOuterPackages((0, node_path.dirname)(top), folder);
		const packages = (0, node_path.join)((0, node_path.dirname)(top), "node_modules");
		if (!(0, node_fs.existsSync)(packages)) return outer;
		const inner = (0, node_path.join)(outer, "below");
		require_base.attempt(() => this.#mirrorPackages(packages, (0, node_path.join)(inner, "node_modules")));
		return inner;
	}
	#linkSurroundings(top) {
		let [live, copy] = [this.#store.root, this.root];
		while (live !== top) {
			const own = (0, node_path.basename)(live);
			[live, copy] = [(0, node_path.dirname)(live), (0, node_path.dirname)(copy)];
			for (const name of (0, node_fs.readdirSync)(live).filter((entry) => entry !== own && !LEFT_OUT.has(entry))) if (name === "node_modules") this.#mirrorPackages((0, node_path.join)(live, name), (0, node_path.join)(copy, name));
			else link((0, node_path.join)(live, name), (0, node_path.join)(copy, name));
		}
	}
	#bringIgnored(path) {
		const [source, target] = [(0, node_path.join)(this.#store.root, path), (0, node_path.join)(this.root, path)];
		const name = (0, node_path.basename)(path);
		const has = (mark) => (0, node_fs.existsSync)((0, node_path.join)(source, mark));
		if (LEFT_OUT.has(name) || !(0, node_fs.existsSync)(source) || require_base.isInside(source, this.root)) return;
		(0, node_fs.mkdirSync)((0, node_path.dirname)(target), { recursive: true });
		if (name === "node_modules") this.#mirrorPackages(source, target);
		else if (LINKED.has(name) || has("pyvenv.cfg")) link(source, target);
		else if (!has("CACHEDIR.TAG") && !has(".git")) this.#copy(source, target);
	}
	#copy(source, target) {
		const stats = require_base.statOf(source);
		if (!stats || stats.size > this.#budget.bytes || this.#budget.files <= 0) return;
		this.#budget.bytes -= stats.size;
		this.#budget.files -= 1;
		if (stats.isSymbolicLink()) this.#copyLink((0, node_fs.readlinkSync)(source), target);
		else if (stats.isFile()) {
			copyFile(source, target, stats);
			(0, node_fs.utimesSync)(target, stats.atime, stats.mtime);
		} else if (stats.isDirectory()) {
			(0, node_fs.mkdirSync)(target, { recursive: true });
			for (const name of (0, node_fs.readdirSync)(source)) require_base.attempt(() => this.#copy((0, node_path.join)(source, name), (0, node_path.join)(target, name)));
		}
	}
	#mirrorPackages(source, target) {
		(0, node_fs.mkdirSync)(target, { recursive: true });
		for (const name of (0, node_fs.readdirSync)(source)) {
			const from = (0, node_path.join)(source, name);
			if (/^\.(cache|vite)/.test(name) || !(0, node_fs.existsSync)(from)) continue;
			if (name.startsWith("@")) {
				this.#mirrorPackages(from, (0, node_path.join)(target, name));
				continue;
			}
			const real = (0, node_fs.realpathSync)(from);
			const inner = (0, node_path.relative)(this.#store.root, real);
			link(require_base.isInside(this.#store.root, real) && !inner.split(node_path.sep).includes("node_modules") ? (0, node_path.join)(this.root, inner) : real, (0, node_path.join)(target, name), real);
		}
	}
};
function copyFile(source, target, { size, mode }) {
	if (size > LARGEST_REWRITTEN) (0, node_fs.copyFileSync)(source, target, node_fs.constants.COPYFILE_FICLONE);
	else (0, node_fs.writeFileSync)(target, (0, node_fs.readFileSync)(source), { mode });
}
function link(to, at, like = to) {
	if (process.platform === "win32" && require_base.statOf(like)?.isFile()) (0, node_fs.copyFileSync)(like, at);
	else (0, node_fs.symlinkSync)(to, at, "junction");
}
var scratch_bench_exports = require_rolldown_runtime.__exportAll({ ScratchBench: () => ScratchBench });
const RUNTIMES = {
	vitest: "node",
	jest: "node",
	mocha: "node",
	node: "node",
	flows: "node",
	pytest: "pytest"
};
var ScratchBench = class ScratchBench {
	#harness;
	#now;
	#confinement;
	#folder;
	#scratch;
	static open(harness, now) {
		return (0, node_timers_promises.setImmediate)(new ScratchBench(harness, now));
	}
	constructor(harness, now) {
		this.#harness = harness;
		this.#now = now;
		this.#confinement = new require_confinement.Confinement(() => harness.tempFolder());
		this.#folder = harness.tempFolder();
	}
	async run(suite, tree, units) {
		const run = await this.withExecution(suite, tree, (execution) => execution.run(units));
		if (typeof run === "string") return {
			kind: "not-run",
			why: run
		};
		if (run.readLiveSource) return {
			kind: "not-run",
			why: "loads-live-code"
		};
		if (run.end.kind === "unavailable" || run.end.kind === "timed-out") return {
			kind: "not-run",
			why: run.end.kind
		};
		for (const { failure } of require_evidence.redsOf(run.units)) if (require_confinement.looksRefused(failure.message)) failure.denied = true;
		return {
			kind: "ran",
			run
		};
	}
	hold(tree) {
		this.#scratch ??= new Scratch(this.#harness.store, this.#now, this.#folder);
		return this.#scratch.hold(tree);
	}
	async untilProven() {
		await this.#confinement.open(void 0);
	}
	async withExecution(suite, tree, work, { harness = this.#harness, writable = [] } = {}) {
		if (!this.hold(tree)) return "content-not-kept";
		const confined = await this.#confinement.open(RUNTIMES[suite.config.runner]);
		if (!confined) return "unconfined";
		const real = (paths) => paths.flatMap((path) => require_base.attempt(() => node_fs.realpathSync.native(path)) ?? []);
		const [tempFolder = "", temp = ""] = real([harness.tempFolder(), harness.tempFolder()]);
		const caches = [require_execution.cacheFolderOf(harness.folder, suite), ...await suite.runner.buildCaches?.(harness.root, suite.config) ?? []];
		const bounds = {
			writable: real([
				this.#folder,
				tempFolder,
				temp,
				...caches,
				...writable
			]),
			temp,
			needed: real([
				harness.root,
				(0, node_path.join)(harness.root, "node_modules"),
				require_kit.pluginFile()
			])
		};
		const setting = {
			tree,
			scratchRoot: this.#scratch?.root,
			tempFolder
		};
		return confined(bounds, () => require_execution.withExecution(harness, suite, setting, work));
	}
};
Object.defineProperty(exports, "ScratchBench", {
	enumerable: true,
	get: function() {
		return ScratchBench;
	}
});
Object.defineProperty(exports, "scratch_bench_exports", {
	enumerable: true,
	get: function() {
		return scratch_bench_exports;
	}
});
