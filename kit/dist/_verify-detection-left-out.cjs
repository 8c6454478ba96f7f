// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
let node_util = require("node:util");
const require_shell = require("./_system-shell.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_ci = require("./_verify-scripts-ci.cjs");
const require_ci_files = require("./_verify-scripts-ci-files.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
const require_survey = require("./_verify-detection-survey.cjs");
const says = (project, path, pattern) => pattern.test(project.read(path) ?? "");
const hasAny = (project, ...paths) => paths.some((path) => project.paths.includes(path));
const TOOLS = [
	{
		role: "types",
		starts: /^(vue-)?ts(c|go)\b(?!.* (-b|--build)\b)|^(vue-)?ts(c|go)\b.* --noEmit\b/,
		flag: "--noEmit",
		usual: {
			command: "tsc",
			isSetUp: (project) => hasAny(project, "tsconfig.json") && says(project, "package.json", /"typescript":/)
		}
	},
	{
		role: "types",
		starts: /^mypy\b/,
		usual: {
			command: "mypy .",
			isSetUp: (project) => hasAny(project, "mypy.ini", ".mypy.ini") || says(project, "pyproject.toml", /^\[tool\.mypy/m)
		}
	},
	{
		role: "types",
		starts: /^((based)?pyright|ty check)\b/
	},
	{
		role: "lint",
		starts: /^(eslint|oxlint|xo|standard|flake8|pylint|staticcheck|go vet|cargo clippy)( |$)/
	},
	{
		role: "lint",
		starts: /^biome (lint|check|ci)\b/,
		flag: "--max-diagnostics=none"
	},
	{
		role: "lint",
		starts: /^ruff check\b/,
		flag: "--no-fix",
		usual: {
			command: "ruff check .",
			isSetUp: (project) => hasAny(project, "ruff.toml", ".ruff.toml") || says(project, "pyproject.toml", /^\[tool\.ruff/m)
		}
	}
];
const CHECK_NAME = /^(lint|check|types?|type-?check|tsc|mypy)([:_-](types?|ts|js|lint|check|code))?$|^test:(types|lint)$/;
const WRITES = /^(--(fix\S*|write|apply\S*|unsafe|add-noqa|add-ignore|install-types|suppress-\S+|output-file\S*|watch|init)|-[wo])$/;
const FIXES_BY_SETTING = /^\s*fix-only\s*=\s*true/m;
const FETCHER = /^(npx|bunx|uvx|uv run)\b/;
const NODE_SCRIPT = /^node \S*\/bin\//;
const VIRTUALENV_FOLDERS = [".venv/bin", "venv/bin"];
function rewritesFiles({ words }) {
	return words.some((word) => WRITES.test(word));
}
function findChecks(project, isFile) {
	const scripts = Object.keys(require_step.scriptsIn(project.read("package.json")));
	const targets = require_programs.MAKEFILES.flatMap((name) => project.read(name)?.match(/^[\w-]+(?=\s*:(?!=))/gm) ?? []);
	const commands = [...scripts.filter((name) => CHECK_NAME.test(name)).map((name) => `npm run ${name}`), ...targets.filter((name) => CHECK_NAME.test(name)).map((name) => `make ${name}`)];
	const usual = TOOLS.flatMap(({ usual }) => usual?.isSetUp(project) ? usual.command : []);
	const isLint = (step) => require_programs.purposeOf(step) === "lint";
	const sources = [
		...commands.map((command) => require_programs.stepsOf(command, ".", project)),
		require_programs.stepsOf("npm test", ".", project).filter(isLint),
		...project.paths.filter(require_ci_files.isCiFile).map((path) => require_ci.ciSteps(path, project).filter(isLint)),
		...usual.map((command) => require_programs.stepsOf(command, ".", project))
	];
	const isFixer = [
		"pyproject.toml",
		"ruff.toml",
		".ruff.toml"
	].some((path) => says(project, path, FIXES_BY_SETTING));
	const drafts = new Map();
	const taken = [];
	const isTaken = (step) => taken.some((other) => nameOf(other) === nameOf(step) && (require_step.isWithin(other.folder, step.folder) || require_step.isWithin(step.folder, other.folder)));
	for (const steps of sources) {
		const fresh = steps.filter((step) => toolOf(step) && standsAlone(step) && !isTaken(step));
		for (const step of fresh.filter((each) => !(isFixer && nameOf(each) === "ruff"))) {
			const command = commandOf(step, isFile);
			const name = [
				toolOf(step)?.role ?? "",
				nameOf(step),
				`${nameOf(step)} ${drafts.size + 1}`
			].find((each) => ![...drafts.values()].some((draft) => draft.name === each)) ?? command;
			if (!drafts.has(command)) drafts.set(command, {
				name,
				command
			});
			taken.push(step);
		}
	}
	return [...drafts.values()];
}
function addsToChecks(command, checks, project) {
	const known = new Set(checks.flatMap((check) => require_programs.stepsOf(check, ".", project)).map(nameOf));
	const steps = require_programs.stepsOf(command, ".", project);
	return !steps.some((step) => require_programs.purposeOf(step) === "lint" && rewritesFiles(step)) && steps.some((step) => !known.has(nameOf(step)));
}
function lineOf(step) {
	return [require_programs.programOf(step), ...step.words.slice(1)].join(" ").replace(NODE_SCRIPT, "");
}
function nameOf(step) {
	return lineOf(step).replace(/ .*/, "");
}
function toolOf(step) {
	return TOOLS.find(({ starts }) => starts.test(lineOf(step)));
}
function standsAlone(step) {
	return step.fate !== "ignored" && !rewritesFiles(step) && !step.isBackground && !/[$`|>#]/.test(step.line + step.folder);
}
function commandOf(step, isFile) {
	const { flag = "" } = toolOf(step) ?? {};
	const fetcher = `${step.launcher.join(" ")} `.replace(/\S*python[\d.]* -m $/, "");
	const bare = FETCHER.test(fetcher) ? step.line.replace(fetcher, "") : step.line;
	const isBare = bare.startsWith(step.words[0] ?? "");
	const local = [...VIRTUALENV_FOLDERS, ...step.folder === "." ? [] : ["node_modules/.bin"]].find((folder) => isFile(node_path.posix.join(step.folder, folder, step.words[0] ?? "")));
	const start = isBare && local ? `${local}/${bare}` : bare;
	const line = step.words.some((word) => word.split("=")[0] === flag.split("=")[0]) ? start : `${start} ${flag}`.trim();
	return step.folder === "." ? line : `${require_shell.shellLine("cd", [step.folder])} && ${line}`;
}
const TEST_SCRIPT = /(^|[:_-])(tests?|e2e|integration|cypress|playwright)\b/;
const CHECK_SCRIPT = /^(lint|type-?check|check[:-]?types|types|tsc)$/;
const VARIANT = /^(pre|post)|\b(watch|ui|open|dev|debug|inspect|cov(erage)?|report|updates?|snapshots?|mutants?|mutation|fix|write|build|setup|install|codegen|release|start)\b/;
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
function offersOf(survey, configured, checks = []) {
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
		const entries = isCheck ? [] : suites.filter((suite) => !isRun(suite));
		if (entries.length === 0 && !addsToChecks(command, checks, project)) return [];
		return [{
			key: line.command,
			command,
			suites: entries
		}];
	});
	const entryOf = ({ command, suites }) => suites.length > 0 ? JSON.stringify(suites) : command;
	const byCommand = new Map();
	for (const [at, { key, ...offer }] of offers.entries()) {
		if (offers.slice(0, at).some((other) => entryOf(other) === entryOf({
			key,
			...offer
		}))) continue;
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
Object.defineProperty(exports, "addsToChecks", {
	enumerable: true,
	get: function() {
		return addsToChecks;
	}
});
Object.defineProperty(exports, "describeMissing", {
	enumerable: true,
	get: function() {
		return describeMissing;
	}
});
Object.defineProperty(exports, "findChecks", {
	enumerable: true,
	get: function() {
		return findChecks;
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
