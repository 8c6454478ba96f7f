// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_git = require("./_system-git.cjs");
let node_crypto = require("node:crypto");
const require_hash = require("./_system-hash.cjs");
const require_walk = require("./_verify-tree-walk.cjs");
function changedPaths(from, to) {
	if (from === to) return [];
	const paths = [];
	for (const [path, entry] of to) if (from.get(path) !== entry) paths.push(path);
	for (const path of from.keys()) if (!to.has(path)) paths.push(path);
	return paths.sort();
}
function withPathsOf(tree, source, paths) {
	const patched = new Map(tree);
	for (const path of paths) {
		const entry = source.get(path);
		if (entry) patched.set(path, entry);
		else patched.delete(path);
	}
	return patched;
}
const SWEEP_GRACE_MS = 5e3;
function blobId(content) {
	return (0, node_crypto.createHash)("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}
var Store = class {
	root;
	folder;
	isReadOnly;
	#objects = new Map();
	#trees = new Map();
	#texts = new Map();
	constructor(root, folder, isReadOnly = false) {
		this.isReadOnly = isReadOnly;
		this.root = root;
		this.folder = folder;
		require_base.makePrivateFolder(folder);
	}
	put(value) {
		const text = JSON.stringify(value);
		const id = require_hash.shortHash(text);
		if (!this.isReadOnly) require_base.writeAtomic((0, node_path.join)(this.folder, "objects", id), text);
		return id;
	}
	get(id) {
		if (id === void 0) return void 0;
		if (!this.#objects.has(id)) {
			const bytes = require_base.readBytesIfPresent((0, node_path.join)(this.folder, "objects", id));
			if (bytes && require_hash.shortHash(bytes) === id) this.#objects.set(id, JSON.parse(bytes.toString()));
		}
		return this.#objects.get(id);
	}
	putTree(tree) {
		const id = this.put([...tree.keys()].sort().map((path) => [path, tree.get(path)]));
		this.#trees.set(id, tree);
		return id;
	}
	idOf(tree) {
		return [...this.#trees].find(([, known]) => known === tree)?.[0];
	}
	tree(id) {
		if (id !== void 0 && !this.#trees.has(id)) {
			const entries = this.get(id);
			if (entries) this.#trees.set(id, new Map(entries));
		}
		return id === void 0 ? void 0 : this.#trees.get(id);
	}
	putBlob(content, id = blobId(content)) {
		if (!this.isReadOnly && !(0, node_fs.existsSync)(this.#blobFile(id))) require_base.writeAtomic(this.#blobFile(id), content);
		return id;
	}
	bytes(path, entry) {
		const id = entry.slice(1);
		for (const file of [this.#blobFile(id), (0, node_path.join)(this.root, path)]) {
			const bytes = require_base.readBytesIfPresent(file);
			if (bytes && blobId(bytes) === id) return bytes;
		}
		return require_git.gitBytes(this.root, [
			"cat-file",
			"blob",
			id
		]);
	}
	text(tree, path) {
		const entry = tree.get(path);
		if (entry && !this.#texts.has(entry)) {
			const bytes = this.bytes(path, entry);
			this.#texts.set(entry, bytes && require_base.decode(bytes));
		}
		return entry && this.#texts.get(entry);
	}
	changes(from, to) {
		return changedPaths(from, to).map((path) => ({
			path,
			kind: !from.has(path) ? "added" : to.has(path) ? "edited" : "deleted",
			isLink: [from, to].some((tree) => tree.get(path)?.startsWith("l")),
			before: () => this.text(from, path),
			after: () => this.text(to, path)
		}));
	}
	objectCount() {
		return this.#list("objects").length;
	}
	sweep(trees, others) {
		const keep = new Set([...trees, ...others]);
		for (const id of trees) for (const entry of this.tree(id)?.values() ?? []) keep.add(entry.slice(1));
		for (const kind of ["objects", "blobs"]) for (const name of this.#list(kind).filter((id) => !keep.has(id))) {
			const file = (0, node_path.join)(this.folder, kind, name);
			if (Date.now() - ((0, node_fs.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > SWEEP_GRACE_MS) (0, node_fs.rmSync)(file, { force: true });
		}
	}
	#list(kind) {
		return (0, node_fs.existsSync)((0, node_path.join)(this.folder, kind)) ? (0, node_fs.readdirSync)((0, node_path.join)(this.folder, kind)) : [];
	}
	#blobFile(id) {
		return (0, node_path.join)(this.folder, "blobs", id);
	}
};
const LARGEST_KEPT_BYTES = 8 * 2 ** 20;
const MANY_FILES = 50;
function takeSnapshot(store) {
	const { root, folder } = store;
	const startedAt = Date.now();
	const index = require_base.readStatIndex(folder);
	const earlier = store.tree(index?.tree);
	const seen = new Map();
	if (index && earlier && require_base.isFresh(root, index, seen)) return {
		id: index.tree,
		tree: earlier,
		ignored: index.ignored
	};
	const { found, ignored, forced, isUntouched } = require_walk.walk(root, folder, earlier && index, seen);
	const tree = new Map();
	const unread = [];
	for (const [path, stats] of found) {
		if (stats.isDirectory()) continue;
		const entry = isUntouched(path, stats) ? earlier?.get(path) : void 0;
		if (entry) tree.set(path, entry);
		else unread.push([path, stats]);
	}
	const inGit = new Set(unread.length > MANY_FILES ? committedBlobs(root) : []);
	for (const [path, stats] of unread) {
		const content = read((0, node_path.join)(root, path), stats);
		const id = blobId(content ?? Buffer.from(`unread ${require_base.stampOf(stats)}`));
		if (content && !inGit.has(id)) store.putBlob(content, id);
		tree.set(path, kindOf(stats) + id);
	}
	const id = store.putTree(tree);
	const stamps = [...found.values()].map((stats) => require_base.isSettled(stats, startedAt) ? require_base.stampOf(stats) : -1);
	if (!store.isReadOnly) require_base.writeStatIndex(folder, {
		tree: id,
		paths: [...found.keys()],
		stamps,
		ignored,
		forced
	});
	return {
		id,
		tree,
		ignored
	};
}
function kindOf(stats) {
	if (stats.isSymbolicLink()) return "l";
	return stats.mode & 64 ? "x" : "f";
}
function read(file, stats) {
	if (stats.size > LARGEST_KEPT_BYTES) return void 0;
	try {
		return stats.isSymbolicLink() ? (0, node_fs.readlinkSync)(file, "buffer") : (0, node_fs.readFileSync)(file);
	} catch {
		return;
	}
}
function committedBlobs(root) {
	return require_git.gitList(root, [
		"ls-tree",
		"-r",
		"-z",
		"HEAD"
	]).map((record) => record.split(/[ \t]/)[2] ?? "");
}
Object.defineProperty(exports, "LARGEST_KEPT_BYTES", {
	enumerable: true,
	get: function() {
		return LARGEST_KEPT_BYTES;
	}
});
Object.defineProperty(exports, "Store", {
	enumerable: true,
	get: function() {
		return Store;
	}
});
Object.defineProperty(exports, "blobId", {
	enumerable: true,
	get: function() {
		return blobId;
	}
});
Object.defineProperty(exports, "changedPaths", {
	enumerable: true,
	get: function() {
		return changedPaths;
	}
});
Object.defineProperty(exports, "takeSnapshot", {
	enumerable: true,
	get: function() {
		return takeSnapshot;
	}
});
Object.defineProperty(exports, "withPathsOf", {
	enumerable: true,
	get: function() {
		return withPathsOf;
	}
});
