// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_config = require("./_config-config.cjs");
const require_base = require("./_base.cjs");
const require_temp = require("./_system-temp.cjs");
const require_execution = require("./_verify-evidence-execution.cjs");
let node_timers_promises = require("node:timers/promises");
const require_kinds = require("./_verify-rules-kinds.cjs");
const require_judge = require("./_verify-rules-judge.cjs");
const require_loaded_files = require("./_verify-runners-selection-loaded-files.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_source = require("./_verify-source.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_suites = require("./_verify-suites.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const CHARACTERS = {
	inAll: 15e4,
	longestFile: 4e4
};
async function practise(present, signal) {
	const { contents, tree, evidence } = present;
	const lists = Object.values(evidence.suites).map(({ lines = {} }) => Object.keys(lines));
	for (const paths of lists) {
		let left = CHARACTERS.inAll / lists.filter(({ length }) => length > 0).length;
		let last;
		for (const path of paths) {
			await (0, node_timers_promises.setImmediate)();
			if (signal.aborted) return;
			if (left <= 0) break;
			const text = contents.text(tree, path);
			if (!text || text.length > CHARACTERS.longestFile) continue;
			await require_kinds.outlineOf(path, text);
			left -= text.length;
			last = path;
		}
		if (last) await judgeChangeOfMode(present, last);
	}
}
async function judgeChangeOfMode(present, path) {
	const entry = present.tree.get(path) ?? "";
	const tree = new Map(present.tree).set(path, (entry.startsWith("x") ? "f" : "x") + entry.slice(1));
	const origin = {
		tree,
		reference: {
			evidence: present.evidence,
			tree
		},
		at: 0
	};
	await require_judge.judge({
		...present,
		origin,
		reports: [],
		outputs: {},
		unverified: []
	}).next();
}
const MOST_RUNNERS = 2;
const LEFT_OVER_MS = 6048e5;
async function warmUp(root, signal) {
	const folder = require_base.stateFolder(root);
	const store = new require_snapshot.Store(root, folder, true);
	const evidence = store.get(require_state.loadState(root).state.latest?.id);
	const tempFolder = ownWorkFolder();
	if (!evidence || !tempFolder) return;
	const lastRunOf = (suite) => require_base.statOf(require_execution.cacheFolderOf(folder, suite))?.mtimeMs ?? 0;
	const config = require_config.heldConfig(root);
	const suites = await require_suites.suitesOf(root, config);
	const warmable = suites.filter(({ runner }) => runner.warm);
	for (const suite of warmable.sort((a, b) => lastRunOf(b) - lastRunOf(a)).slice(0, MOST_RUNNERS)) {
		if (signal.aborted) return;
		const [cacheFolder, memory] = [require_execution.cacheFolderOf(folder, suite), evidence.suites[suite.name]?.memory];
		await suite.runner.warm?.({
			root,
			suite: suite.config,
			tempFolder,
			cacheFolder,
			memory
		});
	}
	const tree = store.tree(evidence.tree);
	if (tree) await practise({
		config,
		suites,
		contents: store,
		tree,
		ignored: [],
		evidence
	}, signal);
	for (const { memory } of Object.values(evidence.suites)) {
		const records = require_memory.asMemory(memory);
		if (records?.inputs.some(require_source.isJavaScript)) await require_loaded_files.readAhead((0, node_fs.realpathSync)(root), records, signal);
	}
	if (config.verify.plantBugs && !signal.aborted) await prepareToPlant(tempFolder);
}
async function prepareToPlant(tempFolder) {
	const [{ Confinement }] = await Promise.all([
		Promise.resolve().then(() => require("./_verify-confinement.cjs")).then((n) => n.confinement_exports),
		Promise.resolve().then(() => require("./_verify-evidence-planted.cjs")).then((n) => n.planted_exports),
		Promise.resolve().then(() => require("./_verify-evidence-scratch-bench.cjs")).then((n) => n.scratch_bench_exports)
	]);
	await new Confinement(() => tempFolder).open(void 0);
}
function ownWorkFolder() {
	const parent = require_temp.ownTempFolder("warmed");
	if (!parent) return void 0;
	const isLeftOver = (path) => Date.now() - (require_base.statOf(path)?.mtimeMs ?? 0) > LEFT_OVER_MS;
	for (const path of (0, node_fs.readdirSync)(parent).map((name) => (0, node_path.join)(parent, name))) if (isLeftOver(path)) require_base.removeFolder(path);
	const own = (0, node_fs.mkdtempSync)((0, node_path.join)(parent, `${process.pid}-`));
	process.on("exit", () => require_base.removeFolder(own));
	return own;
}
exports.warmUp = warmUp;
