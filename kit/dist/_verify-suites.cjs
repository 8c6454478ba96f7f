// Generated from kit/src by `npm run bundle`. Do not edit.
let node_util = require("node:util");
const require_base = require("./_base.cjs");
const require_policy = require("./_config-policy.cjs");
const require_schema = require("./_config-schema.cjs");
const require_sop_files = require("./_config-sop-files.cjs");
const require_verify_config = require("./_config-verify-config.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const RUNNERS = {
	vitest: () => Promise.resolve().then(() => require("./_verify-runners-vitest.cjs")),
	jest: () => Promise.resolve().then(() => require("./_verify-runners-jest.cjs")),
	node: () => Promise.resolve().then(() => require("./_verify-runners-node.cjs")),
	mocha: () => Promise.resolve().then(() => require("./_verify-runners-mocha.cjs")),
	bun: () => Promise.resolve().then(() => require("./_verify-runners-bun.cjs")),
	pytest: () => Promise.resolve().then(() => require("./_verify-runners-pytest.cjs")),
	unittest: () => Promise.resolve().then(() => require("./_verify-runners-unittest.cjs")),
	django: () => Promise.resolve().then(() => require("./_verify-runners-django.cjs")),
	go: () => Promise.resolve().then(() => require("./_verify-runners-go.cjs")),
	cargo: () => Promise.resolve().then(() => require("./_verify-runners-cargo.cjs")),
	rspec: () => Promise.resolve().then(() => require("./_verify-runners-rspec.cjs")),
	phpunit: () => Promise.resolve().then(() => require("./_verify-runners-phpunit.cjs")),
	maven: () => Promise.resolve().then(() => require("./_verify-runners-jvm-maven.cjs")),
	gradle: () => Promise.resolve().then(() => require("./_verify-runners-jvm-gradle.cjs")),
	registry: () => Promise.resolve().then(() => require("./_verify-runners-registry.cjs")),
	flows: () => Promise.resolve().then(() => require("./_verify-runners-flows.cjs")),
	command: () => Promise.resolve().then(() => require("./_verify-runners-command.cjs")).then((n) => n.command_exports)
};
async function loadRunner(name) {
	return (await RUNNERS[name]()).runner;
}
const SOPS_SUITE = {
	name: "sopkit test",
	runner: "flows",
	args: [],
	cwd: ".",
	env: {}
};
async function loadSuites({ suites: named, checks }, store, remembered) {
	const detected = named.length > 0 ? void 0 : await detect(store, remembered);
	const hasSops = remembered.hasSops || require_sop_files.hasOwnSops(store.root);
	const needsSopsSuite = hasSops && !named.some(({ runner }) => runner === "flows");
	const checkConfigs = Object.entries(checks).map(([name, command]) => ({
		name,
		runner: "command",
		command,
		args: [],
		cwd: ".",
		env: {}
	}));
	const suites = [];
	const successors = await successorsOf(detected ?? named, store);
	for (const held of [
		...needsSopsSuite ? [SOPS_SUITE] : [],
		...detected ?? named,
		...checkConfigs
	]) {
		const config = successors.get(held) ?? held;
		const wanted = config.name ?? defaultName(config);
		suites.push({
			name: suites.some(({ name }) => name === wanted) ? `${wanted} ${suites.length + 1}` : wanted,
			config,
			runner: checkConfigs.includes(config) ? (await Promise.resolve().then(() => require("./_verify-runners-command-check.cjs")).then((n) => n.check_exports)).runner : await loadRunner(config.runner),
			isCheck: checkConfigs.includes(config),
			isImplicit: config === SOPS_SUITE,
			formerly: config === held ? void 0 : held.name ?? defaultName(held)
		});
	}
	return {
		suites,
		detected,
		hasSops
	};
}
async function suitesOf(root, { verify }) {
	return (await loadSuites(verify, new require_snapshot.Store(root, require_base.stateFolder(root)), require_state.loadState(root).state)).suites;
}
async function successorsOf(held, store) {
	const proposed = require_base.attempt(() => require_schema.parseConfig(require_policy.readPolicyFile(store.root) ?? "{}").verify.suites) ?? [];
	const successors = new Map();
	if (proposed.length === 0 || (0, node_util.isDeepStrictEqual)(proposed, held)) return successors;
	const [{ surveyProject }, { counterparts, successorOf }] = await Promise.all([Promise.resolve().then(() => require("./_verify-detection-survey.cjs")).then((n) => n.survey_exports), Promise.resolve().then(() => require("./_verify-detection-succession.cjs"))]);
	const { suites: drafts, project } = await surveyProject(store.root, require_snapshot.takeSnapshot(store).tree.keys());
	const own = counterparts(proposed, drafts.map((draft) => require_verify_config.suiteSchema.parse(draft)));
	for (const [suite, next] of counterparts(held, proposed)) {
		const successor = successorOf(suite, next, own.get(next), {
			runner: await loadRunner(suite.runner),
			project
		});
		if (successor) successors.set(suite, successor);
	}
	return successors;
}
async function detect(store, { detected }) {
	if (detected?.length) return detected;
	const { detectSuites } = await Promise.resolve().then(() => require("./_verify-detection-survey.cjs")).then((n) => n.survey_exports);
	return (await detectSuites(store.root, require_snapshot.takeSnapshot(store).tree.keys())).map((draft) => require_verify_config.suiteSchema.parse(draft));
}
function defaultName({ runner, command, cwd }) {
	const what = runner === "command" ? `${command}` : runner;
	return cwd === "." ? what : `${what} in ${cwd}`;
}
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
Object.defineProperty(exports, "suitesOf", {
	enumerable: true,
	get: function() {
		return suitesOf;
	}
});
