// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
const require_verify_config = require("./_config-verify-config.cjs");
const require_test_side = require("./_verify-rules-test-side.cjs");
const require_suites = require("./_verify-suites.cjs");
var detect_exports = require_rolldown_runtime.__exportAll({ detectSuites: () => detectSuites });
const MANIFEST = /^([^/.][^/]*\/){1,2}(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml)$/;
const NOT_THE_PRODUCT = /(^|\/)(examples?|samples?|demos?|docs?|templates?|bench(marks?)?|vendor|third_party)\//;
async function detectSuites(root, files) {
	const manifests = [...files].filter((path) => MANIFEST.test(path) && !require_test_side.isTestPath(path) && !NOT_THE_PRODUCT.test(path));
	const folders = [...new Set(manifests.map((path) => node_path.posix.dirname(path)))].sort();
	const suites = [];
	for (const name of require_verify_config.RUNNER_NAMES.filter((runner) => runner !== "command")) suites.push(...await detectWith(name, root, folders));
	const registered = suites.flatMap(({ runner, cwd }) => runner === "registry" ? [cwd] : []);
	const distinct = suites.filter(({ runner, cwd }) => runner !== "pytest" || !registered.includes(cwd));
	return distinct.length > 0 ? distinct : detectWith("command", root, folders);
}
async function detectWith(name, root, folders) {
	const runner = await require_suites.loadRunner(name);
	const atRoot = runner.detect(root);
	if (atRoot) return [atRoot];
	const suites = [];
	for (const cwd of folders) {
		const suite = suites.some((outer) => cwd.startsWith(`${outer.cwd}/`)) ? void 0 : runner.detect((0, node_path.join)(root, cwd));
		if (suite) suites.push({
			...suite,
			cwd: node_path.posix.join(cwd, suite.cwd ?? ".")
		});
	}
	return suites;
}
Object.defineProperty(exports, "detectSuites", {
	enumerable: true,
	get: function() {
		return detectSuites;
	}
});
Object.defineProperty(exports, "detect_exports", {
	enumerable: true,
	get: function() {
		return detect_exports;
	}
});
