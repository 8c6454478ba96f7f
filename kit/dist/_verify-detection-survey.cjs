// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
let node_util = require("node:util");
const require_verify_config = require("./_config-verify-config.cjs");
const require_test_side = require("./_verify-rules-edits-test-side.cjs");
const require_files = require("./_verify-runners-files.cjs");
const require_suites = require("./_verify-suites.cjs");
const require_on_disk = require("./_verify-scripts-on-disk.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
const require_workspace = require("./_verify-scripts-workspace.cjs");
const OPTIONAL_ARGUMENTS = /^\$\{?(?!npm_|PWD|HOME)[A-Z_]+\}?$/;
const COMPUTED = /[$`]/;
const TEST_SCRIPT = /^(test|unit|spec|e2e)/;
const SCRIPT_FILE = /(?<!\.config)\.([cm]?[jt]s|py|sh|rb)$/;
const OUTPUT_FOLDER = /^(?:\.\/)?(dist|build|out|lib|compiled|\.?te?mp)[\w.-]*(?=\/|$)/;
function splitTestCommand(line, project, runners) {
	const steps = require_programs.followCommand(line.command, line.cwd, project);
	const splitter = new Splitter(project, runners);
	const parts = steps.some((step) => splitter.reachesRunner(step)) ? splitter.split(steps, []) : void 0;
	const scripts = withInner(steps).flatMap((step) => step.scripts.slice(-1));
	if (parts) return {
		...parts,
		scripts
	};
	const purposes = purposesIn(steps);
	if (purposes.size === 0) return {
		suites: [],
		leftOut: [],
		scripts
	};
	if (isOnly(purposes, "lint")) return {
		suites: [],
		leftOut: [line],
		scripts
	};
	return {
		suites: [{
			command: line.command,
			...line.cwd !== "." && { cwd: line.cwd }
		}],
		leftOut: [],
		scripts
	};
}
var Splitter = class {
	#project;
	#runners;
	constructor(project, runners) {
		this.#project = project;
		this.#runners = runners;
	}
	reachesRunner(step) {
		return step.inner ? step.inner.some((each) => this.reachesRunner(each)) : !!this.#recognise(step);
	}
	split(steps, earlier) {
		const parts = {
			suites: [],
			leftOut: []
		};
		const builds = [...earlier];
		const queue = [...steps];
		for (let step = queue.shift(); step; step = queue.shift()) {
			const purposes = purposesIn([step]);
			if (this.reachesRunner(step) || step.isGroup) {
				const inner = step.inner ? this.split(step.inner, builds) : this.#asSuite(step, builds);
				if (!inner && !(step.inner && standsAlone(step))) return void 0;
				parts.suites.push(...inner?.suites ?? [suiteOf(step, { command: step.line }, builds)]);
				parts.leftOut.push(...inner?.leftOut ?? []);
			} else if (runsTests(step, purposes)) {
				if (!standsAlone(step)) return void 0;
				parts.suites.push(suiteOf(step, { command: step.line }, builds));
			} else if (step.inner && purposes.has("lint") && !isOnly(purposes, "lint")) queue.unshift(...step.inner);
			else if (prepares(step, purposes) && queue.some((later) => runsTests(later, purposesIn([later])))) {
				if (!standsAlone(step)) return void 0;
				builds.push({
					command: step.line,
					cwd: step.folder,
					...environmentOf(step)
				});
			} else if (isOnly(purposes, "unknown") && this.#runsOwnScript(step)) {
				if (!standsAlone(step)) return void 0;
				parts.suites.push(suiteOf(step, { command: step.line }, builds));
			} else if (purposes.size > 0 && !isOnly(purposes, "housekeeping")) parts.leftOut.push({
				command: step.line,
				cwd: step.folder
			});
		}
		return parts;
	}
	#runsOwnScript(step) {
		const isOwn = (word, { folder }) => SCRIPT_FILE.test(word) && this.#project.paths.includes(node_path.posix.join(folder, word));
		return withInner([step]).some((each) => each.scripts.length > 0 && each.words.some((word) => isOwn(word, each)));
	}
	#recognise(step) {
		const words = step.words.filter((word) => !OPTIONAL_ARGUMENTS.test(word));
		const invocation = {
			words,
			launcher: step.launcher,
			isComputed: words.some((word) => COMPUTED.test(word))
		};
		return this.#runners.map((runner) => runner.recognise(invocation)).find(Boolean);
	}
	#asSuite(step, builds) {
		const suite = this.#recognise(step);
		const isOutput = (arg) => {
			const folder = OUTPUT_FOLDER.exec(arg)?.[0];
			return !!folder && !this.#project.paths.some((path) => require_step.isWithin(node_path.posix.join(step.folder, folder), path));
		};
		if (!suite || suite.args?.some(isOutput)) return void 0;
		return {
			suites: [suiteOf(step, suite, builds)],
			leftOut: []
		};
	}
};
function suiteOf(step, suite, builds) {
	const own = builds.map(({ cwd, ...build }) => cwd === step.folder ? build : {
		...build,
		cwd
	});
	return {
		...suite,
		...step.folder !== "." && { cwd: step.folder },
		...environmentOf(step),
		...own.length > 0 && { builds: own }
	};
}
function environmentOf({ env }) {
	const known = Object.entries(env).map(([name, value]) => [name, value.replace(`$${name}`, "").trim()]).filter(([name, value]) => !COMPUTED.test(value) && name !== "PATH");
	return known.length > 0 ? { env: Object.fromEntries(known) } : {};
}
function withInner(steps) {
	return steps.flatMap((step) => [step, ...withInner(step.inner ?? [])]);
}
function purposesIn(steps) {
	const purposes = withInner(steps).flatMap((step) => step.inner && !step.isLost ? [] : require_programs.purposeOf(step));
	return new Set(purposes.filter((purpose) => purpose !== "nothing"));
}
function isOnly(purposes, purpose) {
	return purposes.has(purpose) && [...purposes].every((each) => each === purpose || each === "housekeeping");
}
function runsTests(step, purposes) {
	const isTestScript = (each) => each.words.length === 0 && TEST_SCRIPT.test(each.scripts.at(-1)?.name ?? "");
	return purposes.has("tests") || purposes.has("unknown") && withInner([step]).some(isTestScript);
}
function prepares({ scripts }, purposes) {
	return purposes.has("build") || scripts.length > 0 && purposes.size > 0 && !purposes.has("lint");
}
function standsAlone({ line, isBackground, isGroup }) {
	return !isBackground && !isGroup && !line.includes("$");
}
var survey_exports = require_rolldown_runtime.__exportAll({
	detectSuites: () => detectSuites,
	isAside: () => isAside,
	scriptLine: () => scriptLine,
	surveyProject: () => surveyProject
});
const NOT_THE_PRODUCT = /(^|\/)(\.[^/]+|examples?|samples?|demos?|docs?|templates?|bench(marks?)?|fuzz|fixtures?|vendor|third_party)\//;
const TEST_SCRIPTS = [
	"test",
	"tests",
	"test:unit",
	"test:ci",
	"test:run",
	"unit"
];
const OWN_COMMANDS = [
	{
		command: "make test",
		files: require_programs.MAKEFILES,
		sign: /^test\s*:(?!=)/m
	},
	{
		command: "just test",
		files: require_programs.JUSTFILES,
		sign: /^@?test( [^:\n]*)?:(?!=)/m
	},
	{
		command: "tox",
		files: [
			"tox.ini",
			"tox.toml",
			"pyproject.toml"
		],
		sign: /^\[(testenv|(tool\.tox\.)?env_run_base|tool\.tox)\]/m
	},
	{
		command: "nox",
		files: ["noxfile.py"],
		sign: /test/
	},
	{
		command: "composer test",
		files: ["composer.json"],
		sign: /"test"\s*:\s*(\[|"(?![\w/@ ]*phpunit"))/
	},
	{
		command: "bin/rails test",
		files: ["test/test_helper.rb"],
		sign: /rails\/test_help/
	},
	{
		command: "bundle exec rake test",
		files: ["Rakefile"],
		sign: /TestTask/
	}
];
async function detectSuites(root, files) {
	return (await surveyProject(root, files)).suites;
}
async function surveyProject(root, files) {
	const project = require_on_disk.projectAt(root, [...files]);
	const runners = new Map(await Promise.all(require_verify_config.RUNNER_NAMES.map(async (name) => [name, await require_suites.loadRunner(name)])));
	const split = (line) => splitTestCommand(line, project, [...runners.values()]);
	const survey = {
		project,
		split,
		suites: [],
		leftOut: [],
		scripts: []
	};
	const commanded = followPackageScripts(survey);
	const own = OWN_COMMANDS.filter(({ files, sign }) => files.some((name) => sign.test(project.read(name) ?? ""))).map(({ command }) => ({
		line: {
			command,
			cwd: "."
		},
		parts: split({
			command,
			cwd: "."
		})
	}));
	const followed = own.find(({ parts }) => !isOpaque(parts));
	if (followed) add(survey, followed.parts);
	for (const [name, runner] of runners) detectByFiles(survey, root, [name, runner], commanded);
	const registered = survey.suites.flatMap(({ runner, cwd }) => runner === "registry" ? [cwd] : []);
	survey.suites = survey.suites.filter(({ runner, cwd }) => !require_files.PYTHON_RUNNERS.includes(runner) || !registered.includes(cwd));
	for (const { line, parts } of own.filter((each) => each !== followed)) if (survey.suites.length === 0) add(survey, parts);
	else survey.leftOut.push(line);
	return {
		...survey,
		suites: named(survey.suites)
	};
}
function isAside(path) {
	return NOT_THE_PRODUCT.test(path);
}
function scriptLine(project, cwd, name) {
	const manager = require_workspace.packageManagerAt(project, cwd);
	return {
		command: `${manager} ${name === "test" && manager !== "bun" ? "" : "run "}${name}`,
		cwd
	};
}
function followPackageScripts(survey) {
	const { project } = survey;
	const members = require_workspace.workspaceAround(project, ".").members.map(({ folder }) => folder);
	const commanded = [];
	for (const folder of new Set([
		".",
		...members,
		...foldersWith(project, ["package.json"])
	])) {
		const workspace = require_workspace.workspaceAround(project, folder);
		const own = workspace.members.length > 0 && commanded.includes(workspace.root.folder) ? void 0 : testCommandOf(survey, folder);
		if (!own) continue;
		const isCovered = ({ runner }) => !members.includes(folder) && survey.suites.some((outer) => isAbove(outer, folder) && (!runner || outer.runner === runner));
		add(survey, {
			...own,
			suites: own.suites.filter((suite) => !isCovered(suite))
		});
		if (own.suites.length > 0) commanded.push(folder);
	}
	return commanded;
}
function testCommandOf({ project, split }, folder) {
	const scripts = require_step.scriptsIn(project.read(node_path.posix.join(folder, "package.json")));
	const lines = TEST_SCRIPTS.filter((name) => name in scripts).map((name) => scriptLine(project, folder, name));
	const hasNx = project.read(node_path.posix.join(folder, "nx.json")) !== void 0;
	const splits = [...lines, ...hasNx ? [{
		command: "npx nx run-many -t test",
		cwd: folder
	}] : []].map(split);
	return splits.find(({ suites }) => suites.length > 0) ?? splits[0];
}
function detectByFiles({ project, suites }, root, [name, runner], commanded) {
	const { manifests } = require_files.RUNNER_FILES[name];
	const scripted = manifests.includes("package.json") ? commanded : [];
	for (const cwd of [".", ...foldersWith(project, manifests)]) {
		const covers = ({ runner: other, cwd: outer = "." }) => (other === name || require_files.PYTHON_RUNNERS.includes(other) && require_files.PYTHON_RUNNERS.includes(name)) && require_step.isWithin(outer, cwd) && (outer === cwd || (runner.reaches?.((0, node_path.join)(root, outer), (0, node_path.join)(root, cwd)) ?? true));
		const suite = scripted.some((folder) => require_step.isWithin(folder, cwd) || require_step.isWithin(cwd, folder)) || suites.some(covers) ? void 0 : runner.detect((0, node_path.join)(root, cwd));
		const folder = node_path.posix.join(cwd, suite?.cwd ?? ".");
		if (suite) suites.push({
			...suite,
			...folder !== "." && { cwd: folder }
		});
	}
}
function foldersWith({ paths }, names) {
	const found = paths.filter((path) => names.includes(node_path.posix.basename(path)) && !require_test_side.isTestPath(path) && !isAside(path));
	return [...new Set(found.map((path) => node_path.posix.dirname(path)))].filter((folder) => folder !== ".").sort();
}
function isAbove({ cwd = "." }, folder) {
	return require_step.isWithin(cwd, folder);
}
function isOpaque({ suites }) {
	return suites.length > 0 && suites.every(({ runner }) => !runner);
}
function add(survey, { suites, leftOut, scripts }) {
	const addNew = (list, items) => {
		for (const item of items) if (!list.some((other) => (0, node_util.isDeepStrictEqual)(item, other))) list.push(item);
	};
	addNew(survey.suites, suites);
	addNew(survey.leftOut, leftOut);
	survey.scripts.push(...scripts);
}
function named(suites) {
	return suites.map((suite) => {
		const { runner, cwd, args = [] } = suite;
		const hasTwin = suites.some((other) => other !== suite && other.runner === runner && other.cwd === cwd);
		if (!runner || !hasTwin || args.length === 0) return suite;
		return {
			name: [
				runner,
				...args,
				...cwd ? ["in", cwd] : []
			].join(" "),
			...suite
		};
	});
}
Object.defineProperty(exports, "detectSuites", {
	enumerable: true,
	get: function() {
		return detectSuites;
	}
});
Object.defineProperty(exports, "isAside", {
	enumerable: true,
	get: function() {
		return isAside;
	}
});
Object.defineProperty(exports, "scriptLine", {
	enumerable: true,
	get: function() {
		return scriptLine;
	}
});
Object.defineProperty(exports, "surveyProject", {
	enumerable: true,
	get: function() {
		return surveyProject;
	}
});
Object.defineProperty(exports, "survey_exports", {
	enumerable: true,
	get: function() {
		return survey_exports;
	}
});
