// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_folders = require("./_verify-runners-toolchain-folders.cjs");
const require_current_run = require("./_verify-runners-jest-current-run.cjs");
var jest_sequencer_entry_default = class extends require_current_run.currentRun.Sequencer {
	async sort(collected) {
		require_current_run.probe.files.paused = false;
		const { request } = require_current_run.currentRun;
		const wanted = request.units === "all" ? void 0 : new Set(request.units);
		const isOwn = require_folders.ownFilesOf(require_current_run.plan.root);
		const tests = collected.filter(({ path }) => wanted?.has(require_base.relativePosix(require_current_run.plan.root, path)) ?? isOwn(path));
		const expected = new Map();
		for (const { path } of tests) expected.set(path, (expected.get(path) ?? 0) + 1);
		require_current_run.currentRun.expected = expected;
		const units = [...expected.keys()].map((path) => require_base.relativePosix(require_current_run.plan.root, path));
		require_protocol.emit(require_current_run.plan, {
			type: "planned",
			units,
			typed: collected.some(({ context }) => checksTypes(context.config))
		});
		if (request.kind === "list") return [];
		for (const context of new Set(tests.map((test) => test.context))) {
			const { config } = context;
			context.config = {
				...config,
				testRunner: require_kit.distFile("jest-framework.cjs"),
				sopkitFramework: config.testRunner
			};
		}
		return super.sort(tests);
	}
};
function checksTypes({ transform }) {
	return transform.some(([, transformer, options]) => /ts-jest|preset-angular/.test(transformer) && options.diagnostics !== false && !options.isolatedModules);
}
module.exports = jest_sequencer_entry_default;
