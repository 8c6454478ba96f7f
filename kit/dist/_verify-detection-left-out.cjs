// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
let node_util = require("node:util");
const require_shell = require("./_system-shell.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_survey = require("./_verify-detection-survey.cjs");
var left_out_exports = require_rolldown_runtime.__exportAll({
	describeMissing: () => describeMissing,
	missingSuites: () => missingSuites,
	offersOf: () => offersOf
});
const TEST_SCRIPT = /(^|[:_-])(tests?|e2e|integration|cypress|playwright)\b/;
const CHECK_SCRIPT = /^(lint|type-?check|check[:-]?types|types|tsc)$/;
const VARIANT = /^(pre|post)|\b(watch|ui|open|dev|debug|inspect|cov(erage)?|report|updates?|snapshots?|fix|write|build|setup)\b/;
function missingSuites({ suites, split }, configured) {
	const present = configured.flatMap((suite) => {
		const { runner, command = "", cwd } = suite;
		return runner === "command" ? [suite, ...split({
			command,
			cwd
		}).suites] : [suite];
	});
	return suites.filter(({ runner = "command", cwd = "." }) => {
		const at = present.findIndex((each) => (each.runner ?? "command") === runner && (each.cwd ?? ".") === cwd);
		if (at >= 0) present.splice(at, 1);
		return at < 0;
	});
}
function offersOf(survey, configured) {
	const { project, split } = survey;
	const commands = configured.flatMap(({ runner, command, cwd }) => runner === "command" && command ? {
		command,
		cwd
	} : []);
	const reached = [survey, ...commands.map(split)].flatMap(({ scripts }) => scripts);
	const others = [...new Set([".", ...configured.map(({ cwd }) => cwd)])].flatMap((folder) => Object.keys(require_step.scriptsIn(project.read(node_path.posix.join(folder, "package.json")))).filter((name) => (TEST_SCRIPT.test(name) || folder === "." && CHECK_SCRIPT.test(name)) && !VARIANT.test(name)).filter((name) => !reached.some((script) => script.folder === folder && script.name === name)).map((name) => require_survey.scriptLine(project, folder, name)));
	const isRun = (draft) => [...survey.suites, ...configured].some((suite) => (0, node_util.isDeepStrictEqual)(gistOf(suite), gistOf(draft)));
	const offers = [...survey.leftOut, ...others].flatMap((line) => {
		const [command, { suites }] = [fromRoot(line), split(line)];
		const isCheck = !suites.some(({ runner }) => runner) && !TEST_SCRIPT.test(line.command.split(" ").at(-1) ?? "");
		if (commands.some((each) => fromRoot(each) === command) || suites.length > 0 && suites.every(isRun)) return [];
		return [{
			key: line.command,
			command,
			suites: isCheck ? [] : suites.filter((suite) => !isRun(suite))
		}];
	});
	const byCommand = new Map();
	for (const { key, ...offer } of new Map(offers.map((each) => [each.command, each])).values()) {
		const first = byCommand.get(key);
		byCommand.set(key, first ? {
			...first,
			others: first.others + 1
		} : {
			...offer,
			others: 0
		});
	}
	return [...byCommand.values()];
}
function describeMissing(suite) {
	return `The project has tests that the gate does not run. To run them, add this to verify.suites in sopkit.json: ${JSON.stringify(suite)}`;
}
function gistOf({ runner = "command", command, cwd = ".", args = [] }) {
	return [
		runner,
		command,
		cwd,
		args
	];
}
function fromRoot({ command, cwd }) {
	return cwd === "." ? command : `${require_shell.shellLine("cd", [cwd])} && ${command}`;
}
Object.defineProperty(exports, "describeMissing", {
	enumerable: true,
	get: function() {
		return describeMissing;
	}
});
Object.defineProperty(exports, "left_out_exports", {
	enumerable: true,
	get: function() {
		return left_out_exports;
	}
});
Object.defineProperty(exports, "missingSuites", {
	enumerable: true,
	get: function() {
		return missingSuites;
	}
});
Object.defineProperty(exports, "offersOf", {
	enumerable: true,
	get: function() {
		return offersOf;
	}
});
