// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_util = require("node:util");
const require_narrowing = require("./_verify-rules-commands-narrowing.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
const SETTINGS = [
	"command",
	"args",
	"env",
	"builds"
];
function runAlike(a, b) {
	return areOfOneKind(a, b) && SETTINGS.every((key) => (0, node_util.isDeepStrictEqual)(a[key], b[key]));
}
function counterparts(suites, others) {
	const pairs = new Map();
	const spare = new Set(others);
	for (const matches of [
		runAlike,
		areOfOneKind,
		(a, b) => a.cwd === b.cwd
	]) for (const suite of suites) {
		const other = pairs.has(suite) ? void 0 : [...spare].find((each) => matches(suite, each));
		if (other && spare.delete(other)) pairs.set(suite, other);
	}
	return new Map([...pairs].filter(([{ runner }]) => runner !== "command"));
}
function updated(suite, was, is) {
	const isKept = (key) => !!was && (0, node_util.isDeepStrictEqual)(was[key], is[key]) && (suite.runner === is.runner || key === "env" || key === "builds");
	return withSettings({
		...suite,
		runner: is.runner
	}, is, (key) => !isKept(key));
}
function successorOf(held, proposed, own, { runner, project }) {
	const isOwn = (key) => own?.runner === proposed.runner && (0, node_util.isDeepStrictEqual)(own[key], proposed[key]);
	const renamed = {
		...held,
		name: proposed.name,
		runner: proposed.runner
	};
	if (proposed.runner === "command") return void 0;
	if (proposed.runner !== held.runner) {
		if (proposed.command !== void 0 && !isOwn("command")) return void 0;
		return withSettings(renamed, proposed, (key) => isOwn(key) || key === "args" || key === "command");
	}
	const next = withSettings(renamed, proposed, isOwn);
	const stepsIn = (suite) => require_programs.stepsOf(runner.rerunCommand(suite, "*"), ".", project);
	return runAlike(held, next) || require_narrowing.lossBetween(stepsIn(held), stepsIn(next), project.paths) ? void 0 : next;
}
function withSettings(suite, from, takes) {
	return {
		...suite,
		...Object.fromEntries(SETTINGS.filter(takes).map((key) => [key, from[key]]))
	};
}
function areOfOneKind(a, b) {
	return a.runner === b.runner && a.cwd === b.cwd;
}
exports.counterparts = counterparts;
exports.runAlike = runAlike;
exports.successorOf = successorOf;
exports.updated = updated;
