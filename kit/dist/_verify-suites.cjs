// Generated from kit/src by `npm run bundle`. Do not edit.
const require_sop_files = require("./_config-sop-files.cjs");
const require_verify_config = require("./_config-verify-config.cjs");
const require_memory = require("./_verify-runners-flows-memory.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const PACKAGE = ["package.json"];
const RUNNERS = {
	vitest: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-vitest.cjs")),
		manifests: PACKAGE,
		configs: /^vitest\.(config|workspace|projects)\.[\w.]+$/
	},
	jest: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-jest.cjs")),
		manifests: PACKAGE,
		configs: /^jest\.(config|projects)\.[\w.]+$/
	},
	node: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-node.cjs")),
		manifests: PACKAGE,
		configs: void 0
	},
	mocha: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-mocha.cjs")),
		manifests: PACKAGE,
		configs: /^\.mocharc\.\w+$/
	},
	bun: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-bun.cjs")),
		manifests: PACKAGE,
		configs: /^bunfig\.toml$/
	},
	pytest: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-pytest.cjs")),
		manifests: ["pyproject.toml", "setup.py"],
		configs: /^\.?pytest\.(ini|toml)$/
	},
	go: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-go.cjs")),
		manifests: ["go.mod"],
		configs: void 0
	},
	cargo: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-cargo.cjs")),
		manifests: ["Cargo.toml"],
		configs: void 0
	},
	registry: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-registry.cjs")),
		manifests: [],
		configs: void 0
	},
	command: {
		load: () => Promise.resolve().then(() => require("./_verify-runners-command.cjs")),
		manifests: [],
		configs: /^phpunit\.xml$/
	}
};
async function loadRunner(name) {
	return (await RUNNERS[name].load()).runner;
}
function isConfigOfRunner(path) {
	const name = path.slice(path.lastIndexOf("/") + 1);
	return Object.values(RUNNERS).some(({ configs }) => configs?.test(name));
}
async function loadSuites({ suites: named, checks }, store, state) {
	if (named.length > 0) state.detected = void 0;
	else if (!state.detected?.length) {
		const { detectSuites } = await Promise.resolve().then(() => require("./_verify-detection-survey.cjs")).then((n) => n.survey_exports);
		state.detected = (await detectSuites(store.root, require_snapshot.takeSnapshot(store).tree.keys())).map((draft) => require_verify_config.suiteSchema.parse(draft));
	}
	const suites = state.detected ?? named;
	const checkConfigs = Object.entries(checks).map(([name, command]) => ({
		name,
		runner: "command",
		command,
		args: [],
		cwd: ".",
		env: {}
	}));
	const loaded = [];
	state.hasSops ||= require_sop_files.hasOwnSops(store.root);
	if (state.hasSops) {
		const config = {
			name: require_memory.FLOWS_SUITE,
			runner: "command",
			args: [],
			cwd: ".",
			env: {}
		};
		loaded.push({
			name: require_memory.FLOWS_SUITE,
			config,
			runner: (await Promise.resolve().then(() => require("./_verify-runners-flows.cjs"))).runner,
			isCheck: false
		});
	}
	for (const config of [...suites, ...checkConfigs]) {
		const wanted = config.name ?? defaultName(config);
		const name = loaded.some((suite) => suite.name === wanted) ? `${wanted} ${loaded.length + 1}` : wanted;
		loaded.push({
			name,
			config,
			runner: await loadRunner(config.runner),
			isCheck: checkConfigs.includes(config)
		});
	}
	return loaded;
}
function defaultName({ runner, command, cwd }) {
	const what = runner === "command" ? `${command}` : runner;
	return cwd === "." ? what : `${what} in ${cwd}`;
}
Object.defineProperty(exports, "RUNNERS", {
	enumerable: true,
	get: function() {
		return RUNNERS;
	}
});
Object.defineProperty(exports, "isConfigOfRunner", {
	enumerable: true,
	get: function() {
		return isConfigOfRunner;
	}
});
Object.defineProperty(exports, "loadRunner", {
	enumerable: true,
	get: function() {
		return loadRunner;
	}
});
Object.defineProperty(exports, "loadSuites", {
	enumerable: true,
	get: function() {
		return loadSuites;
	}
});
