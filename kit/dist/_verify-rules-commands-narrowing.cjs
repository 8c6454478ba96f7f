// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
const require_picomatch$1 = require("./_picomatch.cjs");
const require_base = require("./_base.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
const require_shell = require("./_verify-scripts-shell.cjs");
const require_test_side = require("./_verify-rules-edits-test-side.cjs");
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
const COMPARES = /^(\[|diff|cmp|grep)$/;
const FILTER = /^(-[kgm]|-t(?! \d)|-(run|skip|short)|-D(test|skipTests|maven\.test\.\S+)|--(f?grep|filter|tests|skip|testNamePattern|test-(name|skip)-pattern|test-only|exclude|ignore(-glob)?|deselect|testPath(Ignore)?Patterns?|changed\w*|onlyChanged|lf|last-failed|shard|lib|bins?|doc))( |$)/;
const DISARMS = /^--(co|collect-only|no-run|dry-run|list(Tests)?|help|version|exit-zero|noCheck|update|updateSnapshot|(snapshot-update|test-update-snapshots)|dangerouslyIgnoreUnhandledErrors)( |$)/;
const FILTERS_BY_PROGRAM = new Map(Object.entries({
	vitest: /^(-u|--project|--dir)( |$)|^(?!run$|watch$)\w[\w-]*$/,
	jest: /^(-[uo]|--selectProjects)( |$)|^\w[\w-]*$/,
	cargo: /^(-p|--package|--test)( |$)|^(?!test$|nextest$|run$)\w[\w:]*$/,
	gradle: /^-x /,
	gradlew: /^-x /
}));
const TAKES_NO_VALUE = /^(-[vqxsu]+|--(test|run|ci|verbose|quiet|coverage|noEmit|strict|no-[\w-]+)|-race|--)$/;
function lossBetween(before, after, paths) {
	const working = before.filter((step) => step.fate !== "ignored" && doesWork(step));
	const hasTests = working.some(runsTests);
	const isCheck = (step) => hasTests ? runsTests(step) : doesWork(step);
	const isSame = (a, b) => show(a) === show(b) && a.folder === b.folder;
	const fresh = after.filter((step) => isCheck(step) && !before.some((earlier) => isSame(earlier, step)));
	const checks = working.filter(isCheck);
	for (const step of checks) {
		const candidates = [
			after.filter((each) => isSame(each, step)),
			fresh.filter((each) => require_programs.programOf(each) === require_programs.programOf(step)),
			fresh.filter((each) => !checks.some((earlier) => require_programs.programOf(earlier) === require_programs.programOf(each)))
		].find((found) => found.length > 0) ?? [];
		const heirs = candidates.filter(({ fate }) => require_shell.worse(fate, step.fate) === step.fate);
		const [heir = candidates[0]] = heirs;
		const loss = (how) => ({
			how,
			trail: [...step.trail, ...heir?.trail ?? []]
		});
		if (!heir) return loss(`no longer runs \`${show(step)}\``);
		if (heirs.length === 0 && heir.fate === "ignored") return loss(`now passes whatever \`${show(heir)}\` does`);
		if (heirs.length === 0) return loss(`now runs \`${show(heir)}\` only under a condition`);
		const had = before.flatMap(filtersOf);
		const added = heirs.map((each) => filtersOf(each).filter((filter) => !had.includes(filter)));
		if (!(heirs.length > checks.length) && added.every((filters) => filters.length > 0)) return loss(`now passes \`${added[0]?.[0]}\` to ${require_programs.programOf(heir)}`);
		const others = after.filter((each) => isCheck(each) && each.fate !== "ignored");
		const dropped = isSame(heir, step) ? [] : droppedFiles(step, heirs, others, hasTests ? paths.filter(require_test_side.isTestPath) : paths);
		if (dropped.length > 0) return loss(`no longer reaches ${require_base.listSome(dropped, 3)}`);
	}
}
function show({ words }) {
	return words.join(" ");
}
function doesWork(step) {
	return COMPARES.test(require_programs.programOf(step)) || !["nothing", "housekeeping"].includes(require_programs.purposeOf(step));
}
function runsTests(step) {
	return COMPARES.test(require_programs.programOf(step)) ? step.trail.some(require_test_side.isTestPath) : require_programs.purposeOf(step) === "tests";
}
function argumentsOf({ words, env }) {
	const passed = [
		env.PYTEST_ADDOPTS,
		env.GOFLAGS,
		env.NODE_OPTIONS
	].flatMap((text) => text?.split(/\s+/) ?? []);
	const found = [];
	for (const word of [...words.slice(1), ...passed]) {
		const last = found.at(-1) ?? "";
		if (/^-\S+$/.test(last) && !TAKES_NO_VALUE.test(last) && !word.startsWith("-")) found.push(`${found.pop()} ${word}`);
		else found.push(word.replace(/^(-[\w.-]+)=/, "$1 "));
	}
	return found;
}
function filtersOf(step) {
	const program = require_programs.programOf(step);
	const patterns = COMPARES.test(program) ? [] : [DISARMS, ...runsTests(step) ? [FILTER, FILTERS_BY_PROGRAM.get(program)] : []];
	return argumentsOf(step).filter((argument) => patterns.some((pattern) => pattern?.test(argument)));
}
function droppedFiles(step, heirs, others, paths) {
	const reached = heirs.map((heir) => namedFiles(heir, paths));
	if (reached.some((files) => files.length === 0)) return [];
	const kinds = new Set(reached.flat().map((path) => node_path.posix.extname(path)));
	const named = namedFiles(step, paths);
	const had = named.length > 0 ? named : namedFiles({
		...step,
		words: ["", "."]
	}, paths);
	const kept = new Set(others.flatMap((other) => namedFiles(other, paths)));
	const isRun = (path) => !runsTests(step) || require_test_side.isTestName(path) || step.words.some((word) => node_path.posix.join(step.folder, word) === path);
	return had.filter((path) => kinds.has(node_path.posix.extname(path)) && isRun(path) && !kept.has(path));
}
function namedFiles({ words, folder }, paths) {
	const patterns = words.filter((word, position) => word && !word.startsWith("-") && !/^(-[cr]|--(config|import|require))$/.test(words[position - 1] ?? "")).filter((word, position) => position > 1 || word.includes("/") || word.includes(".") || position === 1 && word !== "test").map((word) => node_path.posix.join(folder, word.replace(/::.*|\.\.\.$/, "")).replace(/\/$/, ""));
	const isMatch = (0, import_picomatch.default)(patterns.flatMap((pattern) => pattern === "." ? "**" : [pattern, `${pattern}/**`]));
	return paths.filter((path) => isMatch(path));
}
Object.defineProperty(exports, "lossBetween", {
	enumerable: true,
	get: function() {
		return lossBetween;
	}
});
