// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_files = require("./_system-files.cjs");
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_preloads = require("./_verify-runners-vitest-preloads.cjs");
const plan = require_protocol.readPlan();
const probe = require_probe.probeFor(plan, "none");
if (require_preloads.hasPreloads(process.execArgv)) {
	probe.noteArguments();
	probe.reportShared(probe.scripts.loadedFiles());
}
probe.cover(globalThis);
const { evaluatedModules } = Reflect.get(globalThis, "__vitest_worker__");
probe.scripts.sourceMapOf = (id) => evaluatedModules?.getModuleById(id)?.meta?.sourceMap;
function extendRunner(Base, globalExpect) {
	return class extends Base {
		onCollectStart(file) {
			require_protocol.emitStart(plan, require_files.relativePosix(plan.root, file.filepath));
			return super.onCollectStart?.(file);
		}
		onBeforeRunTask(test) {
			require_protocol.emitStart(plan, require_files.relativePosix(plan.root, test.file.filepath), require_preloads.nameOf(test));
			return super.onBeforeRunTask?.(test);
		}
		onAfterTryTask(test, options) {
			test.meta.sopkitAssertions = countAssertions(test, globalExpect);
			return super.onAfterTryTask?.(test, options);
		}
		async onAfterRunFiles(files) {
			await super.onAfterRunFiles?.(files);
			for (const { filepath } of files) probe.reportUnit(require_files.relativePosix(plan.root, filepath));
		}
	};
}
function countAssertions({ context, concurrent }, globalExpect) {
	const own = context._local ? context.expect.getState().assertionCalls : void 0;
	return concurrent ? own : (own ?? 0) + globalExpect.getState().assertionCalls;
}
exports.extendRunner = extendRunner;
