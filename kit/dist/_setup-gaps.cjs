// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_base = require("./_base.cjs");
const require_text = require("./_system-text.cjs");
let node_path = require("node:path");
const require_shell = require("./_system-shell.cjs");
const require_ci = require("./_verify-scripts-ci.cjs");
const require_ci_files = require("./_verify-scripts-ci-files.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_left_out = require("./_verify-detection-left-out.cjs");
const require_survey = require("./_verify-detection-survey.cjs");
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_source = require("./_verify-source.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_walk = require("./_verify-tree-walk.cjs");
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
const FETCHER = /^(npx|bunx|uv run)( -\S+)* /;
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
	const bare = step.line.replace(FETCHER, "");
	const isBare = bare.startsWith(step.words[0] ?? "");
	const local = [...VIRTUALENV_FOLDERS, ...step.folder === "." ? [] : ["node_modules/.bin"]].find((folder) => isFile(node_path.posix.join(step.folder, folder, step.words[0] ?? "")));
	const start = isBare && local ? `${local}/${bare}` : bare;
	const line = step.words.some((word) => word.split("=")[0] === flag.split("=")[0]) ? start : `${start} ${flag}`.trim();
	return step.folder === "." ? line : `${require_shell.shellLine("cd", [step.folder])} && ${line}`;
}
var gaps_exports = require_rolldown_runtime.__exportAll({
	findLeftOut: () => findLeftOut,
	latestEvidence: () => latestEvidence,
	loadErrorOf: () => loadErrorOf
});
const SCRIPT_OR_PROGRAM = /^(?:cd .* && )?(?:(?:npm|pnpm|yarn|bun) (?:run )?)?([\w:.-]+)/;
const TEST_FILE = /[._-](test|spec)\.\w+$/;
const MOST_OFFERS = 8;
const LONGEST_ERROR = 600;
function latestEvidence(root) {
	return new require_snapshot.Store(root, require_base.stateFolder(root), true).get(require_state.loadState(root).state.latest?.id);
}
async function findLeftOut(root, suites, offered = []) {
	const files = [...require_walk.walk(root, require_base.stateFolder(root)).found.keys()];
	const survey = await require_survey.surveyProject(root, files);
	const configs = suites.map(({ config }) => config);
	const checks = [...offered, ...suites.flatMap(({ config, isCheck }) => isCheck && config.command || [])];
	const offers = require_left_out.offersOf(survey, configs).filter(({ command, suites }) => suites.length > 0 || addsToChecks(command, checks, survey.project));
	const uncollected = uncollectedAmong(files, suites, latestEvidence(root));
	return [
		...require_left_out.missingSuites(survey, suites.flatMap(({ config, isCheck }) => isCheck ? [] : config)).map(require_left_out.describeMissing),
		...offers.length > 0 ? [describeOffers(offers)] : [],
		...uncollected.length > 0 ? [`No suite runs ${require_text.plural(uncollected.length, "file")} named like tests: ${require_text.listSome(uncollected, 5)}.`] : []
	];
}
function loadErrorOf(evidence, name) {
	const suite = evidence?.suites[name];
	if (suite?.end.kind === "crashed") return {
		text: `It crashes: ${require_text.clip(suite.end.message, LONGEST_ERROR)}`,
		isTotal: true
	};
	const bare = suite && require_evidence.isBareCommand(suite) ? suite.units["*"]?.error : void 0;
	if (bare) return {
		text: require_text.clipStart(bare.message, LONGEST_ERROR),
		isTotal: false
	};
	const units = Object.entries(suite ? require_evidence.currentUnits(suite) : {}).filter(([unit]) => unit !== "*");
	const unloaded = units.filter(([, { error, tests }]) => error && tests.length === 0);
	const [unit, first] = unloaded[0] ?? [];
	if (!first?.error) return void 0;
	return {
		text: `${unloaded.length} of ${require_text.plural(units.length, "test file")} did not load. ${unit}: ${require_text.clip(first.error.message, LONGEST_ERROR)}`,
		isTotal: unloaded.length === units.length
	};
}
function describeOffers(offers) {
	const lines = offers.slice(0, MOST_OFFERS).map(({ command, suites, others }) => {
		const entries = suites.map((suite) => JSON.stringify(suite)).join(", ");
		const check = `${JSON.stringify(SCRIPT_OR_PROGRAM.exec(command)?.[1] ?? "check")}: ${JSON.stringify(command)}`;
		return `\`${command}\`${others > 0 ? ` (and in ${require_text.plural(others, "other package")})` : ""}: ${suites.length > 0 ? `to verify.suites, ${entries}` : `to verify.checks, ${check}`}`;
	});
	const rest = offers.slice(MOST_OFFERS).map(({ command }) => `\`${command}\``);
	const more = rest.length > 0 ? [`Likewise ${require_text.listSome(rest, 20)}.`] : [];
	return `The gate does not run these. To run one at every turn, add it in sopkit.json:\n${require_text.indent([...lines, ...more].join("\n"))}`;
}
function uncollectedAmong(files, suites, evidence) {
	const tested = suites.filter(({ isCheck, isImplicit }) => !isCheck && !isImplicit);
	const unitsOf = ({ name }) => evidence?.suites[name]?.end.kind === "finished" ? Object.keys(evidence.suites[name].units) : ["*"];
	const collected = new Set(tested.flatMap(unitsOf));
	const unnamed = tested.filter((suite) => unitsOf(suite).includes("*")).map(({ config }) => config.cwd);
	return files.filter((path) => require_source.isJavaScript(path) && TEST_FILE.test(path) && !require_survey.isAside(path) && !collected.has(path)).filter((path) => !unnamed.some((folder) => require_step.isWithin(folder, path)));
}
Object.defineProperty(exports, "findChecks", {
	enumerable: true,
	get: function() {
		return findChecks;
	}
});
Object.defineProperty(exports, "findLeftOut", {
	enumerable: true,
	get: function() {
		return findLeftOut;
	}
});
Object.defineProperty(exports, "gaps_exports", {
	enumerable: true,
	get: function() {
		return gaps_exports;
	}
});
Object.defineProperty(exports, "latestEvidence", {
	enumerable: true,
	get: function() {
		return latestEvidence;
	}
});
Object.defineProperty(exports, "loadErrorOf", {
	enumerable: true,
	get: function() {
		return loadErrorOf;
	}
});
