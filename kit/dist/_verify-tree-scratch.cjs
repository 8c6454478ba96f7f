// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_files = require("./_system-files.cjs");
const require_checkout = require("./_verify-tree-checkout.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const IGNORED_BUDGET = {
	bytes: 256 * 2 ** 20,
	files: 5e3
};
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
	#held = new Map();
	constructor(store, live, folder) {
		this.#store = store;
		this.#live = live;
		const top = require_checkout.findCheckout(store.root)?.top ?? store.root;
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		this.root = (0, node_path.join)((0, node_fs.realpathSync)(folder), (0, node_path.relative)((0, node_path.dirname)(top), store.root));
		(0, node_fs.mkdirSync)(this.root, { recursive: true });
		this.#linkSurroundings(top);
		const budget = { ...IGNORED_BUDGET };
		for (const path of live.ignored) this.#bringIgnored(path.replace(/\/$/, ""), budget);
	}
	hold(tree) {
		const paths = require_snapshot.changedPaths(this.#held, tree);
		this.#held = tree;
		for (const path of paths) if (!tree.has(path)) (0, node_fs.rmSync)((0, node_path.join)(this.root, path), { force: true });
		return paths.filter((path) => !this.#write(path, tree.get(path))).length === 0;
	}
	#write(path, entry) {
		if (!entry) return true;
		const [source, target] = [(0, node_path.join)(this.#store.root, path), (0, node_path.join)(this.root, path)];
		(0, node_fs.mkdirSync)((0, node_path.dirname)(target), { recursive: true });
		if (!require_files.isInside(this.root, (0, node_fs.realpathSync)((0, node_path.dirname)(target)))) return entry === this.#live.tree.get(path);
		(0, node_fs.rmSync)(target, {
			force: true,
			recursive: true
		});
		const live = entry === this.#live.tree.get(path) ? require_files.statOf(source) : void 0;
		if (live?.isFile()) (0, node_fs.copyFileSync)(source, target, node_fs.constants.COPYFILE_FICLONE);
		else if (live) (0, node_fs.symlinkSync)((0, node_fs.readlinkSync)(source), target);
		else {
			const bytes = this.#store.bytes(path, entry);
			if (!bytes) return false;
			if (entry.startsWith("l")) (0, node_fs.symlinkSync)(bytes, target);
			else (0, node_fs.writeFileSync)(target, bytes, { mode: entry.startsWith("x") ? 493 : 420 });
		}
		return true;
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
	#bringIgnored(path, budget) {
		const [source, target] = [(0, node_path.join)(this.#store.root, path), (0, node_path.join)(this.root, path)];
		const name = (0, node_path.basename)(path);
		const has = (mark) => (0, node_fs.existsSync)((0, node_path.join)(source, mark));
		if (LEFT_OUT.has(name) || !(0, node_fs.existsSync)(source) || require_files.isInside(source, this.root)) return;
		(0, node_fs.mkdirSync)((0, node_path.dirname)(target), { recursive: true });
		if (name === "node_modules") this.#mirrorPackages(source, target);
		else if (LINKED.has(name) || has("pyvenv.cfg")) link(source, target);
		else if (!has("CACHEDIR.TAG") && !has(".git")) {
			const fits = (file) => {
				const stats = require_files.statOf(file);
				if (!stats || stats.size > budget.bytes || budget.files <= 0) return false;
				budget.bytes -= stats.size;
				budget.files -= 1;
				return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
			};
			(0, node_fs.cpSync)(source, target, {
				recursive: true,
				verbatimSymlinks: true,
				preserveTimestamps: true,
				filter: fits
			});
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
			link(require_files.isInside(this.#store.root, real) && !inner.split(node_path.sep).includes("node_modules") ? (0, node_path.join)(this.root, inner) : real, (0, node_path.join)(target, name), real);
		}
	}
};
function link(to, at, like = to) {
	if (process.platform === "win32" && require_files.statOf(like)?.isFile()) (0, node_fs.copyFileSync)(like, at);
	else (0, node_fs.symlinkSync)(to, at, "junction");
}
exports.Scratch = Scratch;
