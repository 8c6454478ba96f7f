// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_verify-tree-stat.cjs");
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
let node_path = require("node:path");
const require_preloads = require("./_verify-runners-vitest-preloads.cjs");
var ImportGraph = class {
	#state;
	#unplaced = new Set();
	constructor(state) {
		this.#state = state;
	}
	of(testFile, { scripts }) {
		const { evaluatedModules: modules, config } = this.#state;
		if (!modules || [...modules.idToModuleMap.keys()].some((id) => id.startsWith("mock:"))) return void 0;
		const nodesOf = (file) => [...modules.getModulesByFile(file.replaceAll("\\", "/")) ?? []];
		for (const { file } of scripts) if (nodesOf(file).every(({ meta }) => meta?.externalize)) this.#unplaced.add(file);
		const reached = new Set([testFile, ...config.setupFiles].flatMap(nodesOf));
		for (const { imports } of reached) for (const id of imports) {
			const imported = modules.getModuleById(id);
			if (imported && !imported.meta?.externalize) reached.add(imported);
		}
		return [...this.#unplaced, ...Array.from(reached, ({ file }) => (0, node_path.resolve)(file))];
	}
};
const plan = require_protocol.readPlan();
const probe = require_probe.probeFor(plan);
if (require_preloads.hasPreloads(process.execArgv)) {
	probe.noteArguments();
	probe.reportShared(probe.scripts.loadedFiles());
}
probe.cover(globalThis);
const state = Reflect.get(globalThis, "__vitest_worker__");
probe.scripts.sourceMapOf = (id) => state.evaluatedModules?.getModuleById(id)?.meta?.sourceMap;
function extendRunner(Base, globalExpect, shares) {
	const imports = new ImportGraph(state);
	const report = ({ filepath }) => {
		const unit = require_base.relativePosix(plan.root, filepath);
		if (shares) require_protocol.emit(plan, probe.takeShared(unit, (trace) => imports.of(filepath, trace)));
		else probe.reportUnit(unit);
	};
	return class extends Base {
		onCollectStart(file) {
			require_protocol.emitStart(plan, require_base.relativePosix(plan.root, file.filepath));
			return super.onCollectStart?.(file);
		}
		onBeforeRunFiles(files) {
			if (shares) files.forEach(report);
			return super.onBeforeRunFiles?.(files);
		}
		onBeforeRunTask(test) {
			require_protocol.emitStart(plan, require_base.relativePosix(plan.root, test.file.filepath), require_preloads.nameOf(test));
			return super.onBeforeRunTask?.(test);
		}
		onAfterTryTask(test, options) {
			test.meta.sopkitAssertions = countAssertions(test, globalExpect);
			return super.onAfterTryTask?.(test, options);
		}
		async onAfterRunFiles(files) {
			await super.onAfterRunFiles?.(files);
			files.forEach(report);
		}
	};
}
function countAssertions({ context, concurrent }, globalExpect) {
	const own = context._local ? context.expect.getState().assertionCalls : void 0;
	return concurrent ? own : (own ?? 0) + globalExpect.getState().assertionCalls;
}
exports.extendRunner = extendRunner;
