// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_source = require("./_verify-source.cjs");
const TEST_FOLDER = /(^|\/)(tests?|specs?|e2e|__\w*(tests|mocks|snapshots|fixtures)__|fixtures|snapshots|testdata|golden)\//i;
const TEST_NAME = /([._-](test|spec|test-d)s?\.\w+|\.(snap|snapshot|golden|ambr))$|(^|\/)(test_[^/]*\.py|conftest\.py|tests?\.\w+)$|\w(Tests?|Spec)\.(java|kt|cs|scala|php|swift)$/;
const SAVED_CASES = /\.cases(\.(ya?ml|csv|tsv)$|\/)/;
const SUPPORT_NAME = /(^|\/)((vitest|jest|tests?)[._-]?(setup|utils?|helpers?)|setup[._-]?(tests?|vitest|jest)|run[_-]?tests?)\.\w+$/i;
const RUNNER_CONFIG = /(^|\/)((vitest|jest)\.(config|workspace|projects)\.[\w.]+|\.mocharc\.\w+|\.?pytest\.(ini|toml)|phpunit\.xml)$/;
const VITE_CONFIG = /(^|\/)vite\.config\.\w+$/;
const RUNNER_USE = /(from|require\(|import)\s*['"](vitest|node:test|@jest\/globals)['"]|\bjest\.(mock|doMock|spyOn)\(/;
const PROSE_OR_MANIFEST = /\.(md|mdx|rst|lock)$|(^|\/)(package(-lock)?\.json|Cargo\.toml|pyproject\.toml|go\.(mod|sum)|\.[^/]*)$/i;
const MOST_SEARCHED = 20;
function isTestPath(path) {
	return [
		SAVED_CASES,
		TEST_FOLDER,
		TEST_NAME,
		SUPPORT_NAME,
		RUNNER_CONFIG
	].some((pattern) => pattern.test(path));
}
function isTestName(path) {
	return TEST_NAME.test(path) && !path.endsWith("conftest.py");
}
function isRunnerConfig(path) {
	return RUNNER_CONFIG.test(path) || VITE_CONFIG.test(path);
}
function findTestSide(changes, testFiles, project) {
	const testSide = new Set(changes.filter((change) => servesTests(change, testFiles)));
	const data = changes.filter((change) => !testSide.has(change) && change.kind === "edited" && !require_source.isSourceFile(change.path) && !PROSE_OR_MANIFEST.test(change.path));
	if (data.length === 0 || data.length > MOST_SEARCHED || changes.length === 1) return testSide;
	const code = [...project.paths].filter(require_source.isSourceFile);
	const isTest = (path) => testFiles.has(path) || isTestPath(path);
	for (const change of data) {
		const names = (path) => project.read(path)?.includes(node_path.posix.basename(change.path)) ?? false;
		if (code.some((path) => isTest(path) && names(path)) && !code.some((path) => !isTest(path) && names(path))) testSide.add(change);
	}
	return testSide;
}
function servesTests(change, testFiles) {
	if (isTestPath(change.path)) return true;
	if (!require_source.isSourceFile(change.path)) return false;
	const text = change.before() ?? change.after() ?? "";
	if (VITE_CONFIG.test(change.path)) return !!change.after()?.includes("alias") && !change.before()?.includes("alias") || /\btest\s*:/.test(text + change.after());
	if (keepsTestsInline(change.path, text)) return false;
	return testFiles.has(change.path) || RUNNER_USE.test(text);
}
function keepsTestsInline(path, text) {
	return path.endsWith(".rs") || text.includes("import.meta.vitest");
}
Object.defineProperty(exports, "findTestSide", {
	enumerable: true,
	get: function() {
		return findTestSide;
	}
});
Object.defineProperty(exports, "isRunnerConfig", {
	enumerable: true,
	get: function() {
		return isRunnerConfig;
	}
});
Object.defineProperty(exports, "isTestName", {
	enumerable: true,
	get: function() {
		return isTestName;
	}
});
Object.defineProperty(exports, "isTestPath", {
	enumerable: true,
	get: function() {
		return isTestPath;
	}
});
Object.defineProperty(exports, "keepsTestsInline", {
	enumerable: true,
	get: function() {
		return keepsTestsInline;
	}
});
